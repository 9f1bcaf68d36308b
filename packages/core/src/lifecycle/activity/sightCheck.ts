import { someOf } from '../../model';
import { ReadinessCheck } from '../../repository';
import { ManagedWorkload } from '../record/managedWorkload';

/** For each signal, how many managed workloads it can see. The CLI and the portal both show this. */
export function sightChecks(
  resources: Iterable<ManagedWorkload>,
): ReadinessCheck[] {
  const asked = [...resources].filter(({ status }) => status.signals?.length);
  if (asked.length === 0) return [];
  const namesOfSome = (some: ManagedWorkload[]) =>
    someOf(some.map(({ target }) => `${target.namespace}/${target.name}`));
  const sights = asked.flatMap(resource =>
    (resource.status.signals ?? []).map(sight => ({ ...sight, resource })),
  );
  const lines = Array.from(
    Map.groupBy(sights, ({ name }) => name),
    ([name, all]) => {
      const blind = all
        .filter(one => one.blind)
        .map(({ resource }) => resource);
      return `${name} can see ${all.length - blind.length} of ${all.length} workloads${blind.length > 0 ? `, and not ${namesOfSome(blind)}` : ''}.`;
    },
  );
  const unseen = asked.filter(({ status }) =>
    status.signals?.every(({ blind }) => blind),
  );
  return [
    {
      id: 'signals',
      status: unseen.length > 0 ? 'warning' : 'ok',
      message: lines.join(' '),
      remedy:
        unseen.length > 0
          ? `Napwake cannot measure the activity of ${namesOfSome(unseen)}, so they are not paused for being idle. kubectl napwake status says why.`
          : undefined,
    },
  ];
}
