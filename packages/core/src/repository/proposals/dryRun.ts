import {
  annotationKeysOf,
  API_GROUP,
  DRY_RUN,
  isSetInDoubt,
  SettingSource,
} from '../../model';
import { refuseIfDeployedTwice, theWorkload } from '../deployMap/editTargets';
import { DeployedWorkload } from '../descriptors/descriptor';
import { editDeployed } from '../editing/editDeployed';
import { Repository } from '../files/repository';
import { ensure, Operation, stringsAt, valueAt } from '../yaml/operations';

const PLACES = [
  ['metadata', 'annotations'],
  ['metadata', 'labels'],
];

/** To "false" and not away, since a weaker source may say "true" too. */
const turnOff = (object: unknown): Operation[] =>
  PLACES.flatMap(path => {
    const marks = stringsAt(object, ...path);
    return annotationKeysOf('dry-run', marks)
      .filter(key => isSetInDoubt(marks[key]))
      .flatMap(key => ensure(object, [...path, key], 'false'));
  });

const setsDryRun = (object: unknown) =>
  PLACES.some(
    path => annotationKeysOf('dry-run', stringsAt(object, ...path)).length > 0,
  );

/** For this workload alone. An entity, a Namespace or a policy speaks for others too, so the workload overrides it. */
export function endDryRun(
  repository: Repository,
  setBy: SettingSource,
  deployed: DeployedWorkload,
): Repository {
  const { workload, origins } = deployed;
  if (setBy.kind === 'ManagedWorkload')
    return editDeployed(
      repository,
      {
        group: API_GROUP,
        kind: setBy.kind,
        name: setBy.name ?? '',
        namespace: workload.namespace,
      },
      object => [
        ...(valueAt(object, ['spec', 'dryRun'])
          ? ensure(object, ['spec', 'dryRun'], false)
          : []),
        ...turnOff(object),
      ],
    );
  refuseIfDeployedTwice(origins.workload);
  return editDeployed(repository, theWorkload(repository, deployed), object =>
    setsDryRun(object)
      ? turnOff(object)
      : ensure(object, ['metadata', 'annotations', DRY_RUN], 'false'),
  );
}
