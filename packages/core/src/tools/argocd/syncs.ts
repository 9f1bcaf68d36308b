import { autoscalersOf, refIn, SCALED_OBJECTS, workloadKey } from '../../model';
import { changeOf, Subject, Sync, ToolSyncs } from '../../repository';
import { Application, APPLICATIONS } from './application';
import { APPLICATION_SETS } from './applicationSet';
import { trackingOf } from './findApplication';
import { Operation } from './operation';

const { kind } = APPLICATIONS;

function needOf(operation: Operation, subject: Subject): Sync['need'] {
  const { workload } = subject;
  const { keda } = autoscalersOf(subject, workload);
  const own = [
    workload,
    ...(keda ? [{ ...keda, kind: SCALED_OBJECTS.kind }] : []),
  ];
  if (own.some(one => operation.awaited.includes(workloadKey(one))))
    return 'waits-for-it';
  if (operation.runsHook) return 'runs-hook';
  if (operation.outOfSync.includes(workloadKey(workload))) return 'changes-it';
  return operation.awaited.length > 0 ? 'may-need-it' : 'none';
}

function ownSync({ name, operation }: Application, subject: Subject): Sync[] {
  if (!operation) return [];
  const { workload } = subject;
  const need = needOf(operation, subject);
  const isLeftOut =
    operation.only.length > 0 &&
    !operation.only.includes(`${workload.kind}/${workload.name}`);
  return isLeftOut && ['changes-it', 'none'].includes(need)
    ? []
    : [{ by: { kind, name }, id: operation.id, need }];
}

/** An app of apps and an ApplicationSet wait for a whole app, which one sleeping database leaves Suspended. */
function syncsAwaiting(app: Application, { index }: Subject): Sync[] {
  const need = app.health === 'Healthy' ? 'none' : 'may-need-it';
  const parents = index
    .find(APPLICATIONS, `awaits:${workloadKey({ ...app, kind })}`, app.cluster)
    .map(({ name, operation }) => ({
      by: { kind, name },
      id: operation?.id ?? '',
    }));
  const sets = index
    .find(
      APPLICATION_SETS,
      `${app.namespace}/${app.applicationSet}`,
      app.cluster,
    )
    .flatMap(({ name, awaited }) =>
      awaited
        .filter(one => one.app === app.name)
        .map(({ id }) => ({ by: { kind: APPLICATION_SETS.kind, name }, id })),
    );
  return [...parents, ...sets].map(sync => ({ ...sync, need }));
}

export const argoSyncs: ToolSyncs = {
  of: subject =>
    (trackingOf(subject)?.applications ?? []).flatMap(app => [
      ...ownSync(app, subject),
      ...syncsAwaiting(app, subject),
    ]),
  touchedBy(change) {
    const named = (name: string) =>
      change.index.find(APPLICATIONS, `id:${name}`, change.cluster);
    const apps = changeOf(change, APPLICATIONS, app => [
      app.operation,
      app.health,
    ]);
    const children = apps
      .flatMap(app => (app.operation?.awaited ?? []).map(refIn))
      .filter(one => one.kind === kind)
      .flatMap(({ name }) => named(name));
    const members = changeOf(change, APPLICATION_SETS, set => set.awaited)
      .flatMap(set => set.awaited)
      .flatMap(({ app }) => named(app));
    return [...apps, ...children, ...members].flatMap(app =>
      Array.from(app.workloads, refIn),
    );
  },
};
