import { autoscalersOf, ScaledObject } from '../../model';
import { ToolDescriptor } from '../descriptors/descriptor';
import { isAmong, Judgement, Subject, wroteTo } from '../descriptors/tool';
import { Toolbox } from '../descriptors/toolbox';
import { mayRevert, reverts, revertsOnSync } from './judgement';
import { leavePinOutFix, pinStep } from './pinFixes';
import { fact } from './reasons';
import { isPerson } from './unknownManagers';

/** The tool that applies a ScaledObject. */
export const applierOf = (keda: ScaledObject, tools: Toolbox) =>
  tools.all.find(tool => !tool.isPassive && wroteTo(keda, tool.managers));

/** Under KEDA a pause is a pin on the ScaledObject, which Git can take back too. */
export function judgePin(
  subject: Subject,
  tools: Toolbox,
  own: (Judgement & { by: ToolDescriptor }) | undefined,
): Judgement | undefined {
  const { keda } = autoscalersOf(subject, subject.workload);
  const tool = keda && (applierOf(keda, tools) ?? own?.by);
  if (!keda || !tool || tool.isPassive) return undefined;
  if (tool.judgePin) return tool.judgePin(subject, keda);
  const { name, usersValue, usersValueBy = '' } = keda;
  if (
    usersValue === undefined ||
    isPerson(usersValueBy) ||
    !wroteTo(keda, tool.managers)
  )
    return undefined;
  const undone =
    own?.by === tool && own.activity?.correctsWithin ? reverts : revertsOnSync;
  return {
    ...(isAmong(tool.managers, usersValueBy)
      ? undone(fact('pin-in-git', { tool: tool.name, name }))
      : mayRevert(fact('pin-perhaps-in-git', { tool: tool.name, name }))),
    fixes: [leavePinOutFix(keda)],
    checklist: [pinStep(keda)],
  };
}
