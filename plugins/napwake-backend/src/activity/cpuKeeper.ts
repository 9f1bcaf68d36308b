import { LoggerService } from '@backstage/backend-plugin-api';
import {
  CpuMemory,
  CpuThreshold,
  memoryFor,
  Workload,
  workloadKey,
} from '@napwake/core';
import { describeError } from '@napwake/kube';
import { KnownCluster } from '../connections/knownCluster';
import { Clock } from '../runtime/clock';
import { NapwakeConfig } from '../runtime/config';
import { CpuKeeper } from './cpu';
import { CpuDays, CpuStep } from './cpuDays';

const ROUNDS_IN_A_STEP = 10;

/** Keeps what was learned of each workload's CPU, and writes its readings to the database in steps. */
export class CpuMemories implements CpuKeeper {
  readonly #known = new Map<
    string,
    { threshold: CpuThreshold; memory?: CpuMemory }
  >();
  #steps = new Map<string, CpuStep>();
  #stepStart: number | undefined;

  constructor(
    private readonly cluster: Pick<
      KnownCluster,
      'name' | 'cache' | 'settingsOf'
    >,
    private readonly services: {
      clock: Clock;
      logger: LoggerService;
      activity: NapwakeConfig['activity'];
      cpuDays: CpuDays;
    },
  ) {}

  memoryOf({ uid }: Workload): CpuMemory | undefined {
    return this.#known.get(uid)?.memory;
  }

  /** At each round, so that the readings between rounds need not work out settings. */
  setThreshold(workload: Workload, threshold: CpuThreshold): void {
    this.#known.set(workload.uid, {
      threshold,
      memory: this.memoryOf(workload),
    });
  }

  forget(uid: string): void {
    this.#known.delete(uid);
  }

  termsOf(workload: Workload) {
    const {
      threshold = this.cluster.settingsOf(workload).values['cpu-threshold'],
      memory,
    } = this.#known.get(workload.uid) ?? {};
    return {
      threshold,
      memory: memoryFor(
        workload,
        memory,
        this.cluster.cache.resources.of(workload)[0]?.status,
      ),
      now: this.services.clock.now(),
    };
  }

  keep(workload: Workload, memory: CpuMemory, isUse: boolean): void {
    const known = this.#known.get(workload.uid);
    if (!known || memory === known.memory) return;
    known.memory = memory;
    if (memory.readAt === 0) return;
    const step = this.#steps.get(workloadKey(workload)) ?? {
      sum: 0,
      count: 0,
      isUse,
    };
    this.#steps.set(workloadKey(workload), {
      sum: step.sum + memory.cores,
      count: step.count + 1,
      isUse: step.isUse || isUse,
    });
  }

  /** No round waits for the database, and what it does not take is dropped. */
  endStepIfDue(end: number): void {
    const { activity, cpuDays, logger } = this.services;
    const length = ROUNDS_IN_A_STEP * activity.interval;
    this.#stepStart ??= end;
    if (Math.abs(end - this.#stepStart) < length) return;
    // After a gap, its readings are from its start.
    const period = {
      start: this.#stepStart,
      end: Math.min(
        Math.max(end, this.#stepStart),
        this.#stepStart + 2 * length,
      ),
    };
    cpuDays
      .add(this.cluster.name, period, this.#steps)
      .catch(error =>
        logger.debug(
          `The readings of CPU were not kept: ${describeError(error)}`,
        ),
      );
    [this.#steps, this.#stepStart] = [new Map(), end];
  }
}
