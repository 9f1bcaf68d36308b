import {
  apiVersionOf,
  autoscalersOf,
  PAUSE_ENDED,
  PAUSED_FROM,
  PAUSED_WAY,
  PIN_ANNOTATIONS,
  SCALED_OBJECTS,
} from '../../model';
import { Subject } from '../../repository';

/** kapp writes under the name of its file, and a release's is `kapp-linux-amd64`. */
export const KAPP_MANAGERS = ['kapp', 'kapp-*', 'kapp_*', 'kapp.*'];

function keep(
  what: { path: string[] } | { paths: string[][] },
  apiVersion: string,
  { kind, namespace, name }: { kind: string; namespace: string; name: string },
) {
  const matchers = [
    { apiVersionKindMatcher: { apiVersion, kind } },
    { kindNamespaceNameMatcher: { kind, namespace, name } },
  ];
  return {
    ...what,
    type: 'copy',
    sources: ['existing', 'new'],
    resourceMatchers: [{ andMatcher: { matchers } }],
  };
}

const annotations = (keys: string[]) => ({
  paths: keys.map(key => ['metadata', 'annotations', key]),
});

/** kapp writes whole objects, so it must be told to keep the count, its record, and KEDA's pin. */
export function rebaseConfig(subject: Subject) {
  const { workload } = subject;
  const { keda } = autoscalersOf(subject, workload);
  const apiVersion = apiVersionOf(workload);
  const { group, versions, kind } = SCALED_OBJECTS;
  return {
    apiVersion: 'kapp.k14s.io/v1alpha1',
    kind: 'Config',
    rebaseRules: [
      keep({ path: workload.way.path }, apiVersion, workload),
      keep(
        annotations([PAUSED_FROM, PAUSED_WAY, PAUSE_ENDED]),
        apiVersion,
        workload,
      ),
      ...(keda
        ? [
            keep(annotations(PIN_ANNOTATIONS), `${group}/${versions[0]}`, {
              ...keda,
              kind,
            }),
          ]
        : []),
    ],
  };
}
