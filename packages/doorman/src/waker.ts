import {
  CALLER_WAITED,
  isAsleep,
  MINUTE,
  pendingRequest,
  Visitor,
} from '@napwake/core';
import {
  annotate,
  describeError,
  KubeClient,
  MANAGED_WORKLOADS,
  pathOf,
} from '@napwake/kube';
import { Door, workloadOf } from './door';
import { Progress, progressIn } from './progress';
import { Party, Quota } from './quota';
import { Wakes } from './reception';
import { Settings } from './settings';
import { askForWake, resourceOf, TakeOver } from './takeOver';

/** Longer than the time between two reloads of the waking page. */
const WANTED_FOR_MS = 5000;
const RETRY_MS = 500;
const RECHECK_MS = 1000;

/** Resolves when the door has a pod, or after that long. */
function untilPods(door: Door, milliseconds: number): Promise<void> {
  return new Promise(resolve => {
    const timer = setTimeout(finish, door.pods().length > 0 ? 0 : milliseconds);
    const stopWatching = door.watch(() => door.pods().length > 0 && finish());
    function finish() {
      clearTimeout(timer);
      stopWatching();
      resolve();
    }
  });
}

/** One wake for each workload, however many callers want it. */
export class Waker implements Wakes {
  readonly #wantedUntil = new Map<string, number>();
  readonly #progress = new Map<string, Progress>();
  readonly #quota: Quota;
  readonly #takeOver: TakeOver;

  constructor(
    private readonly client: KubeClient,
    private readonly settings: Settings,
    private readonly log: (message: string) => void,
  ) {
    const { limits } = settings;
    this.#takeOver = new TakeOver(client, log);
    this.#quota = new Quota({
      source: limits['wakes-per-source'],
      workload: limits['wakes-per-workload'],
      all: limits.wakes,
    });
  }

  isUnderWay(door: Door): boolean {
    return this.#wantedUntil.has(workloadOf(door));
  }

  progressOf(door: Door): Progress {
    return this.#progress.get(workloadOf(door)) ?? {};
  }

  want(door: Door, party: Party, visitor: Visitor): boolean {
    if (door.pods().length > 0) return true;
    const isNew = !this.isUnderWay(door);
    if (isNew && !this.#quota.take(party)) return false;
    this.#wantedUntil.set(workloadOf(door), performance.now() + WANTED_FOR_MS);
    if (isNew) {
      setTimeout(() => this.#quota.giveBack(party), MINUTE).unref();
      this.#wake(door, visitor);
    }
    return true;
  }

  async #wake(door: Door, visitor: Visitor): Promise<void> {
    const workload = workloadOf(door);
    const began = performance.now();
    this.log(`A request to Service ${door.service} wakes ${workload}.`);
    let mustAsk = true;
    do {
      try {
        if (mustAsk)
          await askForWake(this.client, resourceOf(door), {
            service: door.service,
            visitor,
          });
        mustAsk = false;
        await this.#watchStart(door);
        if (door.pods().length === 0)
          mustAsk = await this.#followUp(door, visitor);
      } catch (error) {
        this.log(`${workload} could not be woken: ${describeError(error)}.`);
        await untilPods(door, RETRY_MS);
      }
    } while (
      door.pods().length === 0 &&
      performance.now() < (this.#wantedUntil.get(workload) ?? 0)
    );
    this.#wantedUntil.delete(workload);
    this.#progress.delete(workload);

    if (door.pods().length === 0) return;
    const seconds = ((performance.now() - began) / 1000).toFixed(1);
    await annotate(this.client, pathOf(MANAGED_WORKLOADS, resourceOf(door)), {
      [CALLER_WAITED]: seconds,
    }).catch(error =>
      this.log(
        `The wait for ${workload} could not be reported: ${describeError(error)}.`,
      ),
    );
  }

  /** Until it has a pod, or it is time to take over. */
  async #watchStart(door: Door): Promise<void> {
    const end = performance.now() + this.settings['take-over-after'];
    for (;;) {
      await untilPods(door, Math.min(RECHECK_MS, end - performance.now()));
      if (door.pods().length > 0) return;
      const { status } = await this.#takeOver.readResource(door);
      this.#progress.set(workloadOf(door), progressIn(status));
      if (performance.now() >= end) return;
    }
  }

  /** Returns whether to ask again: a controller that answered, and waits for dependencies, may have died since. */
  async #followUp(door: Door, visitor: Visitor): Promise<boolean> {
    const resource = await this.#takeOver.readResource(door);
    if (
      !resource.status.pause ||
      !isAsleep(await this.#takeOver.readWorkload(resource.target))
    )
      return false;
    if (!pendingRequest(resource, 'wake')) return true;
    this.log(
      `No controller has answered, so the doorman wakes ${workloadOf(door)} itself.`,
    );
    await this.#takeOver.wake(door, resource, visitor);
    return false;
  }
}
