import { EndpointSlice, isAsleep, pendingRequest } from '@napwake/core';
import { deleteRoute, describeError, KubeClient } from '@napwake/kube';
import { Door } from './door';
import { Doors } from './doors';
import { TakeOver } from './takeOver';

/**
 * The controller removes a slice as soon as its workload is ready. One that outlasts two rounds has no controller,
 * and would send a share of a running Service's traffic to this address for ever.
 */
export class Tidier {
  readonly #takeOver: TakeOver;
  #served = new Map<EndpointSlice, Door>();
  readonly #copiesTried = new Set<string>();

  constructor(
    private readonly client: KubeClient,
    private readonly doors: Doors,
    private readonly log: (message: string) => void,
  ) {
    this.#takeOver = new TakeOver(client, log);
  }

  /** A copy serves nobody, and blocks its original's port. One try in each round, so that a tool which brings it back is not fought. */
  async removeIfCopy(slice: EndpointSlice): Promise<void> {
    const key = `${slice.namespace}/${slice.name}`;
    if (!slice.isCopy || this.#copiesTried.has(key)) return;
    this.#copiesTried.add(key);
    await deleteRoute(this.client, slice).catch(error =>
      this.log(
        `The EndpointSlice ${key} is a copy of a route, and could not be deleted: ${describeError(error)}.`,
      ),
    );
  }

  async round(
    slices: readonly EndpointSlice[],
    isCurrent: () => boolean,
  ): Promise<void> {
    this.#copiesTried.clear();
    for (const slice of slices) this.removeIfCopy(slice);
    const earlier = this.#served;
    this.#served = new Map(
      this.doors
        .all()
        .flatMap(door =>
          door.slice && door.pods().length > 0 ? [[door.slice, door]] : [],
        ),
    );
    for (const [slice, door] of this.#served) {
      if (!earlier.has(slice) || !isCurrent()) continue;
      try {
        if (await this.#isNeeded(slice, door)) continue;
        // The slice goes last, since it is what brings the next round back here.
        await this.#takeOver.finish(door);
        await deleteRoute(this.client, slice);
      } catch (error) {
        this.log(
          `The EndpointSlice ${slice.namespace}/${slice.name} stays for now: ${describeError(error)}.`,
        );
      }
    }
  }

  /** The status is read first, so that a pause which ends between the two reads shows in one of them. */
  async #isNeeded(slice: EndpointSlice, door: Door): Promise<boolean> {
    // A pause may wait any time for proxies or for its turn. A live controller would have dropped a dead address.
    if (this.doors.leadsToDoormen(slice) && (await this.#isPausing(door)))
      return true;
    return isAsleep(
      await this.#takeOver.readWorkload({
        ...door.mark,
        namespace: door.namespace,
      }),
    );
  }

  async #isPausing(door: Door): Promise<boolean> {
    const resource = await this.#takeOver.findResource(door);
    return (
      resource?.status.phase === 'Pausing' &&
      !pendingRequest(resource, 'wake')?.restored
    );
  }
}
