import {
  ANNOTATION_PREFIX,
  DependencyName,
  toYaml,
  WorkloadRef,
} from '../../model';

/** How `depends-on` names `target`, seen from `dependent`. */
export const asDependency = (
  dependent: WorkloadRef,
  { namespace, kind, name }: WorkloadRef,
) =>
  [...(namespace === dependent.namespace ? [] : [namespace]), kind, name].join(
    '/',
  );

/** The annotation that declares the suggested ones too. */
export const dependsOnLines = (
  declared: DependencyName[],
  suggested: string[],
) =>
  toYaml({
    metadata: {
      annotations: {
        [`${ANNOTATION_PREFIX}depends-on`]: [
          ...declared.map(({ text }) => text),
          ...suggested,
        ].join(', '),
      },
    },
  });

/** Whether `entries`, the `ignore-dependencies` of `dependent`, name `target`. */
export const isIgnoredDependency = (
  entries: DependencyName[],
  dependent: WorkloadRef,
  target: WorkloadRef,
) =>
  entries.some(
    ({ namespace, kind, name }) =>
      name === target.name &&
      (kind ?? target.kind).toLowerCase() === target.kind.toLowerCase() &&
      // A taught kind passes for a namespace.
      [target.namespace, target.kind.toLowerCase()].includes(
        namespace ?? dependent.namespace,
      ),
  );
