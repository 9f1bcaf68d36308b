import { MetricsService } from '@backstage/backend-plugin-api/alpha';
import {
  DISRUPTION_BUDGETS,
  isAsleep,
  matchesSelector,
  ObjectIndex,
  Workload,
} from '@napwake/core';
import { KnownCluster } from '../connections/knownCluster';
import { Tally } from './tally';

type Attributes = Record<string, string>;
type Sleepy = Pick<KnownCluster, 'name' | 'cache' | 'lease'> & { tally: Tally };

function sleepersIn({ cache, lease, tally }: Sleepy): Workload[] {
  return lease.isHeld
    ? [...tally.asleep].flatMap(
        ({ target }) => cache.workloads.get(target) ?? [],
      )
    : [];
}

/** What alerts name in place of a workload. It counts only if nothing else runs behind it, since that may really be down. */
function silentParts(cluster: Sleepy, index: ObjectIndex): Attributes[] {
  const { cache, name } = cluster;
  const stopped = new Set(
    sleepersIn(cluster).filter(
      one => !one.way.stillServes && !one.ofKind.isScheduled,
    ),
  );
  const namespaces = new Set(Array.from(stopped, ({ namespace }) => namespace));
  const [silent, running] = [new Map<string, Attributes>(), new Set<string>()];
  for (const workload of stopped.size > 0 ? cache.workloads.all() : []) {
    const { namespace, podLabels, ofKind, partOf } = workload;
    if (!namespaces.has(namespace) || ofKind.isScheduled) continue;
    const whole = partOf
      ? cache.workloads.get({ namespace, ...partOf })
      : workload;
    const parts: Attributes[] = [
      ...cache.network
        .servicesSelecting(workload)
        .map(service => ({ namespace, kind: 'Service', name: service.name })),
      ...index
        .find(DISRUPTION_BUDGETS, namespace, name)
        .filter(({ selector }) => matchesSelector(selector, podLabels))
        .map(budget => ({
          namespace,
          kind: DISRUPTION_BUDGETS.kind,
          name: budget.name,
        })),
    ];
    for (const part of parts)
      if (whole && stopped.has(whole)) silent.set(JSON.stringify(part), part);
      else if (!isAsleep(workload)) running.add(JSON.stringify(part));
  }
  return [...silent]
    .filter(([key]) => !running.has(key))
    .map(([, part]) => part);
}

/** One series for each thing that sleeps, by which its alerts can be silenced. */
export function addSleeperGauges(
  service: MetricsService,
  index: ObjectIndex,
  clusters: () => Sleepy[],
): void {
  function gauge(
    name: string,
    description: string,
    read: (cluster: Sleepy) => Attributes[],
  ) {
    let last = new Map<string, Attributes>();
    service.createObservableGauge(name, { description }).addCallback(result => {
      const all = clusters().flatMap(cluster =>
        read(cluster).map(one => ({ cluster: cluster.name, ...one })),
      );
      const current = new Map(all.map(one => [JSON.stringify(one), one]));
      // The SDK goes on exporting the last value of a series that is no longer observed.
      for (const [key, one] of last)
        if (!current.has(key)) result.observe(0, one);
      for (const one of all) result.observe(1, one);
      last = current;
    });
  }
  gauge(
    'napwake.asleep',
    'It is 1 for each workload that Napwake has put to sleep',
    cluster =>
      sleepersIn(cluster).map(({ namespace, kind, name, way }) => ({
        namespace,
        kind,
        name,
        serving: String(way.stillServes === true),
      })),
  );
  gauge(
    'napwake.asleep.related',
    'It is 1 for each Service and PodDisruptionBudget whose workloads all sleep',
    cluster => silentParts(cluster, index),
  );
}
