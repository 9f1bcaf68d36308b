import { toYaml } from '../text/yaml';
import { apiVersionOf, fieldOf } from '../workloads/kinds';
import { Workload } from '../workloads/workload';
import { Fix } from './assessment';
import { ONLY_AT_CREATION } from './sideEffects';
import { Tool } from './tool';

export function rebaseConfig({ kind, namespace, name }: Workload) {
  const matchers = [
    { apiVersionKindMatcher: { apiVersion: apiVersionOf(kind), kind } },
    { kindNamespaceNameMatcher: { kind, namespace, name } },
  ];
  return {
    apiVersion: 'kapp.k14s.io/v1alpha1',
    kind: 'Config',
    rebaseRules: [
      {
        path: ['spec', fieldOf({ kind })],
        type: 'copy',
        sources: ['existing', 'new'],
        resourceMatchers: [{ andMatcher: { matchers } }],
      },
    ],
  };
}

function rebaseFix(workload: Workload): Fix {
  const { kind } = workload;
  return {
    id: 'kapp-rebase-rule',
    title: 'Add a rebase rule',
    where:
      'A file among those that kapp deploy reads. If a kapp Config is there, add the rule to its list',
    yaml: toYaml(rebaseConfig(workload)),
    sideEffects: [
      ONLY_AT_CREATION,
      `Without the kindNamespaceNameMatcher, the rule covers every ${kind} of the app.`,
    ],
  };
}

export const kapp: Tool = {
  id: 'kapp',
  managers: ['kapp'],
  recognise: ({ workload }) => 'kapp.k14s.io/app' in workload.labels,
  judge({ workload, evidence }) {
    const done = evidence?.survivedApply === true;
    const checklist = [
      {
        step: 'rebase-rule' as const,
        done,
        text: "A rebase rule keeps the cluster's replicas",
      },
    ];
    return done
      ? {
          verdict: 'holds',
          reason: 'A pause has survived a kapp deploy.',
          fixes: [],
          checklist,
        }
      : {
          verdict: 'unknown',
          reason:
            'The next kapp deploy will undo a pause unless the app has a rebase rule for replicas. That rule cannot be read from the cluster, so this stays unknown until a pause survives a deploy.',
          fixes: [rebaseFix(workload)],
          checklist,
        };
  },
};
