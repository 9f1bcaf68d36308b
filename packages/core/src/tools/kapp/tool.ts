import { toYaml } from '../../model';
import { Fix, onlyAtCreation, Subject, ToolDescriptor } from '../../repository';
import { fixKapp } from './edit';
import { fact } from './reasons';
import { KAPP_MANAGERS, rebaseConfig } from './rebaseRule';

function rebaseFix(subject: Subject): Fix {
  const { workload } = subject;
  const { kind } = workload;
  return {
    id: 'kapp-rebase-rule',
    title: 'Add a kapp rebase rule',
    where:
      'A file among those that kapp deploy reads. If a kapp Config is there, add the rule to its list',
    yaml: toYaml(rebaseConfig(subject)),
    sideEffects: [
      onlyAtCreation(workload),
      `Without the kindNamespaceNameMatcher, a rule covers every ${kind} of the app.`,
      'The cluster does not show this rule, so the workload counts as fixed only once a pause has lasted through a kapp deploy.',
    ],
  };
}

export const kapp: ToolDescriptor = {
  id: 'kapp',
  name: 'kapp',
  managers: KAPP_MANAGERS,
  images: /(^|\/)kapp-controller$/,
  alwaysOwnsField: true,
  writesWholeObjects: true,
  removesMarksOf: () => true,
  // Its rebase rules cover the pin, and a deploy counts as survived only if that stays too.
  judgePin: () => undefined,
  bulkyAnnotations: ['kapp.k14s.io/original', 'kapp.k14s.io/original-diff'],
  editors: { 'kapp-rebase-rule': fixKapp },
  deploys: { settings: { Config: [''] } },
  recognise: ({ workload }) => 'kapp.k14s.io/app' in workload.labels,
  judge(subject) {
    const { workload, evidence } = subject;
    const { field } = workload.way;
    const done = evidence?.survivedApply === true;
    const checklist = [
      {
        step: 'rebase-rule',
        done,
        text: `A rebase rule keeps the cluster's ${field}`,
        action: `add a kapp rebase rule for ${subject.workload.way.parent}.${field}`,
      },
    ];
    const reason = done
      ? fact('kapp.survived-deploy')
      : fact('kapp.unproven', { field });
    const fixes = done ? [] : [rebaseFix(subject)];
    return { verdict: done ? 'holds' : 'unknown', reason, fixes, checklist };
  },
};
