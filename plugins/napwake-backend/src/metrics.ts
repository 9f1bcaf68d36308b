import { MetricsService } from '@backstage/backend-plugin-api/alpha';
import {
  Action,
  gitOpsTools,
  isGitOps,
  SECOND,
  WorkloadStatus,
} from '@napwake/core';
import type { Cluster } from './clusters/cluster';
import { Lane } from './controller/lanes';

type Reading = [value: number, attributes?: Record<string, string>];

const PHASES = ['Running', 'Idle', 'Pausing', 'Paused', 'Resuming'];
const TOOLS = gitOpsTools.filter(isGitOps);

/** The leader alone counts, so that a sum over replicas is right. */
function countBy(
  { cache, lease }: Cluster,
  attribute: string,
  values: string[],
  valueOf: (status: WorkloadStatus) => string | undefined,
): Reading[] {
  const statuses = lease.isHeld ? [...cache.resources()] : [];
  return values.map(value => [
    statuses.filter(({ status }) => valueOf(status) === value).length,
    { [attribute]: value },
  ]);
}

const GAUGES: {
  name: string;
  description: string;
  unit?: string;
  read(cluster: Cluster): Reading[];
}[] = [
  {
    name: 'napwake.workloads',
    description: 'Managed workloads, by phase',
    read: cluster => countBy(cluster, 'phase', PHASES, ({ phase }) => phase),
  },
  {
    name: 'napwake.conflicts',
    description: 'Workloads in a GitOps conflict, by tool',
    read: cluster =>
      countBy(cluster, 'tool', TOOLS, ({ conflict }) => conflict?.tool),
  },
  {
    name: 'napwake.queue.depth',
    description: 'Workloads that wait for a look or a write, by lane',
    read: ({ controller }) =>
      controller.depths().map(([lane, depth]) => [depth, { lane }]),
  },
  {
    name: 'napwake.cache.age',
    description: 'Time since the quietest watch last heard from the API server',
    unit: 's',
    read: ({ cache }) => [[cache.age / SECOND]],
  },
  {
    name: 'napwake.leader',
    description: 'Whether this replica is the one that writes',
    read: ({ lease }) => [[Number(lease.isHeld)]],
  },
];

/** Without an OpenTelemetry SDK in the backend, none of this is ever read. */
export class Metrics {
  readonly #wakeDuration;
  readonly #wakeDueAt = new Map<string, number>();

  constructor(service: MetricsService, clusters: () => Cluster[]) {
    for (const { name, read, ...options } of GAUGES) {
      service.createObservableGauge(name, options).addCallback(result => {
        for (const cluster of clusters())
          for (const [value, attributes] of read(cluster))
            result.observe(value, { cluster: cluster.name, ...attributes });
      });
    }
    this.#wakeDuration = service.createHistogram('napwake.wake.duration', {
      description:
        'From a wake being due to its scale, and from its scale to ready pods',
      unit: 's',
      advice: {
        explicitBucketBoundaries: [0.05, 0.25, 1, 5, 15, 30, 60, 120, 300, 600],
      },
    });
  }

  noteLane({ name }: Cluster, key: string, lane: Lane | undefined): void {
    const place = `${name}/${key}`;
    if (lane !== 'wake') this.#wakeDueAt.delete(place);
    else if (!this.#wakeDueAt.has(place))
      this.#wakeDueAt.set(place, performance.now());
  }

  noteWrite({ name, services }: Cluster, key: string, action: Action): void {
    const record = (stage: string, milliseconds: number) =>
      this.#wakeDuration.record(Math.max(0, milliseconds) / SECOND, {
        cluster: name,
        stage,
      });
    if (action.type === 'scale' && action.replicas > 0) {
      const now = performance.now();
      record('scale', now - (this.#wakeDueAt.get(`${name}/${key}`) ?? now));
    } else if (action.type === 'write-status') {
      const { phase, lastWake, pause } = action.resource.status;
      const hasStarted =
        phase === 'Resuming' && !pause && action.status.phase !== 'Resuming';
      if (hasStarted && lastWake)
        record('ready', services.clock.now() - Date.parse(lastWake.time));
    }
  }
}
