import { toYaml, Workload } from '../../model';
import { Judgement } from '../descriptors/tool';
import { reverts, revertsOnSync } from './judgement';
import { fact } from './reasons';

/** A tool that replaces the object brings the default back where the chart has no count, and drops Napwake's annotations. */
export function judgeForced(
  { way: { field } }: Workload,
  tool: string,
  force: {
    option: string;
    where: string;
    off: object;
    correctsDrift?: boolean;
  },
): Judgement {
  const { option, where, off, correctsDrift } = force;
  const reason = fact('forced', { tool, field, option });
  return {
    ...(correctsDrift ? reverts(reason) : revertsOnSync(reason)),
    checklist: [
      {
        step: 'no-force',
        done: false,
        text: `${option} is off`,
        action: `turn ${option} off`,
      },
    ],
    fixes: [
      {
        id: 'no-force',
        title: `Turn ${option} off`,
        where,
        yaml: toYaml(off),
        sideEffects: [
          'It then patches objects, and no longer removes fields that others added.',
        ],
      },
    ],
  };
}
