import { CARRIED_AT, isoTime } from '@napwake/core';
import {
  annotate,
  describeError,
  KubeClient,
  MANAGED_WORKLOADS,
  pathOf,
} from '@napwake/kube';
import { Door, workloadOf } from './door';
import { resourceOf } from './takeOver';

/** Well within the controller's round, and far below any `idle-after`. */
const REPORT_EVERY_MS = 20_000;

/** A connection stays with the doorman after the wake. Its traffic is use that may be too light for any other signal. */
export class Traffic {
  readonly #reported = new Set<string>();

  constructor(
    private readonly client: KubeClient,
    private readonly log: (message: string) => void,
  ) {}

  readonly carried = (door: Door): void => {
    const workload = workloadOf(door);
    if (this.#reported.has(workload)) return;
    this.#reported.add(workload);
    setTimeout(() => this.#reported.delete(workload), REPORT_EVERY_MS).unref();
    annotate(this.client, pathOf(MANAGED_WORKLOADS, resourceOf(door)), {
      [CARRIED_AT]: isoTime(Date.now()),
    }).catch(error =>
      this.log(
        `The traffic to ${workload} could not be reported: ${describeError(error)}.`,
      ),
    );
  };
}
