import { MetricsService } from '@backstage/backend-plugin-api/alpha';
import { Action, SECOND, Toolbox } from '@napwake/core';
import { KnownCluster } from '../connections/knownCluster';
import { Clock } from '../runtime/clock';
import { Priority } from './priority';
import { Tally } from './tally';

type Reading = [value: number, attributes?: Record<string, string>];

const PHASES = ['Running', 'Idle', 'Pausing', 'Paused', 'Resuming'];
type Measured = Pick<
  KnownCluster,
  'name' | 'cache' | 'lease' | 'controller'
> & { hasWrites: boolean; tally: Tally };

/** The leader alone counts, so that a sum over replicas is right. */
const countsOf = (
  { lease }: Measured,
  counts: Map<string, number>,
  attribute: string,
  values: string[],
): Reading[] =>
  values.map(value => [
    lease.isHeld ? (counts.get(value) ?? 0) : 0,
    { [attribute]: value },
  ]);

const GAUGES: {
  name: string;
  description: string;
  unit?: string;
  read(cluster: Measured, tools: Toolbox): Reading[];
}[] = [
  {
    name: 'napwake.workloads',
    description: 'Managed workloads, by phase',
    read: cluster => countsOf(cluster, cluster.tally.byPhase, 'phase', PHASES),
  },
  {
    name: 'napwake.conflicts',
    description: 'Workloads in a GitOps conflict, by tool',
    read: (cluster, { all }) =>
      countsOf(
        cluster,
        cluster.tally.conflictsByTool,
        'tool',
        all.flatMap(tool => (tool.isPassive ? [] : tool.id)),
      ),
  },
  {
    name: 'napwake.queue.depth',
    description: 'Workloads that wait to be reconciled or written, by lane',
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
    // A cluster that is only read has no leader, and must not look as if it had lost one.
    read: ({ lease, hasWrites }) => (hasWrites ? [[Number(lease.isHeld)]] : []),
  },
];

/** Without an OpenTelemetry SDK in the backend, none of this is ever read. */
export class Metrics {
  readonly #wakeDuration;
  readonly #clock: Clock;
  /** By cluster and workload: since when a write that wakes has waited. */
  readonly #dueAt = new Map<string, Map<string, number>>();

  constructor(
    {
      metricsService: service,
      clock,
      tools,
    }: { metricsService: MetricsService; clock: Clock; tools: Toolbox },
    clusters: () => Measured[],
  ) {
    this.#clock = clock;
    const wakeAge: (typeof GAUGES)[number] = {
      name: 'napwake.wake.age',
      description: 'How long the oldest unfinished wake has taken so far',
      unit: 's',
      read: cluster => [
        [cluster.lease.isHeld ? this.#oldestWakeIn(cluster) / SECOND : 0],
      ],
    };
    for (const { name, read, ...options } of [...GAUGES, wakeAge]) {
      service.createObservableGauge(name, options).addCallback(result => {
        for (const cluster of clusters())
          for (const [value, attributes] of read(cluster, tools))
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

  /** Times one cluster's wakes, from what its controller queues and writes. */
  wakeTimer(cluster: string) {
    const dueAt = new Map<string, number>();
    this.#dueAt.set(cluster, dueAt);
    const record = (stage: string, milliseconds: number) =>
      this.#wakeDuration.record(Math.max(0, milliseconds) / SECOND, {
        cluster,
        stage,
      });
    return {
      onQueued: (key: string, priority: Priority | undefined) => {
        if (priority !== 'wake') dueAt.delete(key);
        else if (!dueAt.has(key)) dueAt.set(key, performance.now());
      },
      onWritten: (key: string, action: Action) => {
        const now = performance.now();
        if (action.type === 'up')
          record('scale', now - (dueAt.get(key) ?? now));
        if (action.type !== 'write-status') return;
        const { phase, lastWake, pause } = action.resource.status;
        const hasStarted =
          phase === 'Resuming' && !pause && action.status.phase !== 'Resuming';
        if (hasStarted && lastWake)
          record('ready', this.#clock.now() - Date.parse(lastWake.time));
      },
    };
  }

  #oldestWakeIn({ name, tally }: Measured): number {
    let oldest = 0;
    for (const dueAt of this.#dueAt.get(name)?.values() ?? [])
      oldest = Math.max(oldest, performance.now() - dueAt);
    for (const since of tally.waking.values())
      oldest = Math.max(oldest, this.#clock.now() - since);
    return oldest;
  }
}
