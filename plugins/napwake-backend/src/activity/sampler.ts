import { LoggerService } from '@backstage/backend-plugin-api';
import { ActivitySignal } from '@napwake/backstage-plugin-napwake-node';
import {
  CARRIED_AT,
  firstSignals,
  isAsleep,
  ManagedWorkload,
  percentIn,
  Reading,
  readsSignals,
  refOf,
  servesAsleep,
  sightAfter,
  Signals,
  withReadings,
  Workload,
  WorkloadRef,
} from '@napwake/core';
import { describeError, inBatches, listAllIn, rest } from '@napwake/kube';
import { KnownCluster } from '../connections/knownCluster';
import { Clock } from '../runtime/clock';
import { NapwakeConfig } from '../runtime/config';
import { cpuSignal } from './cpu';
import { CpuDays } from './cpuDays';
import { CpuMemories } from './cpuKeeper';
import { roundOf } from './round';

const TICK_MS = 200;
const BATCH_SIZE = 8;

/** Reads the activity signals of a cluster's managed workloads, on the replica that leads. */
export class Sampler {
  /** By the decisions' clock. */
  lastRoundAt: number | undefined;
  /** By uid, so that a workload created anew starts from nothing. */
  readonly #signals = new Map<string, Signals>();
  #inheritedUntil = -Infinity;
  #lastGlanceAt = -Infinity;
  /** Those that the last round read, so that a glance need not work out ten thousand workloads' settings again. */
  #watched: { ref: WorkloadRef; threshold: number }[] = [];
  readonly #cpu: CpuMemories;
  readonly #sources: ActivitySignal[];
  /** By uid, what the doorman last said of the traffic that it carries. */
  readonly #carried = new Map<string, string>();

  constructor(
    private readonly cluster: Pick<
      KnownCluster,
      | 'name'
      | 'scope'
      | 'client'
      | 'cache'
      | 'lease'
      | 'mayWriteIn'
      | 'settingsOf'
    >,
    private readonly services: {
      clock: Clock;
      logger: LoggerService;
      activity: NapwakeConfig['activity'];
      signals: ActivitySignal[];
      cpuDays: CpuDays;
      onRead(workload: Workload): void;
    },
  ) {
    this.#cpu = new CpuMemories(cluster, services);
    this.#sources = [...services.signals, cpuSignal(this.#cpu)];
  }

  /** For a new leader, whose first round is due at once. The last one read the signals until `inheritedUntil`. */
  takeOver(inheritedUntil: number): void {
    this.#inheritedUntil = inheritedUntil;
    this.lastRoundAt = undefined;
  }

  signalsOf(workload: Workload): Signals {
    const { cache, lease } = this.cluster;
    const signals =
      this.#signals.get(workload.uid) ??
      firstSignals(
        cache.resources.of(workload)[0]?.status,
        this.#inheritedUntil,
        this.services.clock.now(),
        this.services.activity.longestGap,
      );
    if (lease.isHeld) this.#signals.set(workload.uid, signals);
    return signals;
  }

  async run(signal: AbortSignal): Promise<void> {
    const { cache, lease } = this.cluster;
    const { services } = this;
    while (!signal.aborted) {
      if (lease.isHeld && cache.isWhole)
        await this.#readWhatIsDue().catch(error =>
          services.logger.warn(
            `The activity signals could not be read: ${describeError(error)}`,
          ),
        );
      await rest(TICK_MS, signal);
    }
  }

  async #readWhatIsDue(): Promise<void> {
    const { activity, clock } = this.services;
    const now = clock.now();
    const isDue = (last = -Infinity, every = Infinity) =>
      Math.abs(now - last) >= every;
    const isRound = isDue(this.lastRoundAt, activity.interval);
    const brief = this.#sources.filter(({ resolution }) =>
      isDue(this.#lastGlanceAt, resolution),
    );
    if (!isRound && brief.length === 0) return;
    this.#lastGlanceAt = now;
    await (isRound ? this.#round(now) : this.#glance(brief, now));
  }

  #readersOf(signals: ActivitySignal[]) {
    const { client, name, scope } = this.cluster;
    return signals.map(signal =>
      roundOf(signal, {
        name,
        list: (resource, read) =>
          listAllIn(client, resource, read, scope?.namespaces),
      }),
    );
  }

  /** Between two rounds, only use counts. Unless it wakes, the next round tells the controller, and no pause comes before that. */
  #glance(signals: ActivitySignal[], time: number): Promise<void> {
    const readers = this.#readersOf(signals);
    return inBatches(this.#watched, BATCH_SIZE, async ({ ref, threshold }) => {
      const workload = this.cluster.cache.workloads.get(ref);
      if (!workload) return;
      const readings = await Promise.all(
        readers.map(read => read(workload, { 'cpu-threshold': threshold })),
      );
      const use = readings.find(reading => reading?.kind === 'active');
      if (!use) return;
      const [before, active] = [this.signalsOf(workload), { time, by: use.by }];
      this.#signals.set(workload.uid, {
        ...before,
        active,
        demand: use.wakes ? active : before.demand,
      });
      if (use.wakes) this.services.onRead(workload);
    });
  }

  async #round(now: number): Promise<void> {
    const { cache } = this.cluster;
    const { activity, onRead } = this.services;
    const readers = this.#readersOf(this.#sources);
    const gone = new Set(this.#signals.keys());
    const sample = async (workload: Workload) => {
      gone.delete(workload.uid);
      if (!this.cluster.mayWriteIn(workload.namespace)) return;
      const settings = this.cluster.settingsOf(workload);
      if (!readsSignals(workload, settings)) {
        this.#forget(workload.uid);
        return;
      }
      const [resource] = cache.resources.of(workload);
      const threshold = percentIn(settings.values['cpu-threshold']);
      this.#cpu.setThreshold(workload, settings.values['cpu-threshold']);
      this.#watched.push({
        ref: resource?.target ?? refOf(workload),
        threshold,
      });
      const answers = await Promise.all(
        readers.map(read => read(workload, { 'cpu-threshold': threshold })),
      );
      const hasPods = !isAsleep(workload) || servesAsleep(workload);
      // Without pods there is nothing to be blind to.
      const readings = [
        ...answers,
        this.#carriedTo(workload, resource),
      ].flatMap(reading =>
        reading && (hasPods || reading.kind !== 'blind') ? reading : [],
      );
      const before = this.signalsOf(workload);
      const named = this.#sources.map(({ name }, at) => ({
        name,
        reading: answers[at],
      }));
      const sight = hasPods
        ? sightAfter(before.sight ?? resource?.status.signals, named)
        : before.sight;
      this.#signals.set(workload.uid, {
        ...withReadings(before, readings, now, activity.longestGap),
        sight: sight?.length ? sight : undefined,
        cpu: this.#cpu.memoryOf(workload),
      });
      onRead(workload);
    };
    this.#watched = [];
    try {
      await inBatches(cache.managedWorkloads(), BATCH_SIZE, sample);
      for (const uid of gone) this.#forget(uid);
    } finally {
      this.lastRoundAt = now;
      this.#cpu.endStepIfDue(now);
    }
  }

  /** It goes by a change, since the doorman has a clock of its own. */
  #carriedTo(
    { uid }: Workload,
    resource: ManagedWorkload | undefined,
  ): Reading | undefined {
    const [before, mark] = [
      this.#carried.get(uid),
      resource?.annotations[CARRIED_AT] ?? '',
    ];
    this.#carried.set(uid, mark);
    return before === undefined || before === mark
      ? undefined
      : { kind: 'active', by: 'traffic through the doorman' };
  }

  #forget(uid: string): void {
    this.#signals.delete(uid);
    this.#cpu.forget(uid);
    this.#carried.delete(uid);
  }
}
