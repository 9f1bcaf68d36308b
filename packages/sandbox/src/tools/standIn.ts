import { Api, KubeObject } from '../cluster/api';
import { ControlPlane } from '../cluster/controlPlane';
import { Repository } from './repository';

export interface SyncOptions {
  /** Acts as if every interval and delay had run out. */
  waited?: boolean;
  /** A pipeline deploys although nothing has changed. */
  again?: boolean;
  /** Looks only at the app, release or folder of this name. */
  only?: string;
  /** Goes by the objects as it last read them, as a tool does whose cache is behind. */
  stale?: boolean;
  /** The tool says on its own object that it has begun, and this runs before it reads and writes. */
  meanwhile?(): Promise<unknown>;
}

/** A simulated GitOps tool. It follows that tool's own rules, and knows nothing of Napwake's. */
export abstract class StandIn<
  Item extends { metadata: { name: string; namespace?: string } },
> {
  protected readonly api: Api;
  readonly #last = new Map<string, { revision: string; time: number }>();
  readonly #cache = new Map<string, KubeObject | undefined>();

  constructor(
    protected readonly plane: ControlPlane,
    protected readonly repository: Repository,
  ) {
    this.api = plane.api;
  }

  /** One broken item does not hold up the others. */
  async runOnce(asked: SyncOptions = {}): Promise<void> {
    const failures: unknown[] = [];
    for (const item of await this.items()) {
      if ((asked.only ?? item.metadata.name) === item.metadata.name)
        await this.reconcile(item, asked).catch(error => failures.push(error));
    }
    if (failures.length > 0) throw failures[0];
  }

  protected abstract items(): Promise<Item[]>;

  protected abstract reconcile(item: Item, asked: SyncOptions): Promise<void>;

  /** The live object from which it copies the fields that it ignores. */
  protected async read(wanted: KubeObject, { stale }: SyncOptions) {
    const { namespace, name } = wanted.metadata;
    const key = `${namespace}/${wanted.kind}/${name}`;
    if (!stale) this.#cache.set(key, await this.api.get(wanted));
    return this.#cache.get(key);
  }

  /** Runs `act` if the revision is new or the interval has passed, and tells it which. */
  protected async whenDue(
    item: Item,
    {
      revision,
      interval,
      waited,
    }: SyncOptions & { revision: string; interval?: string },
    act: (changed: boolean) => Promise<void>,
  ): Promise<void> {
    const key = `${item.metadata.namespace}/${item.metadata.name}`;
    const last = this.#last.get(key);
    const changed = last?.revision !== revision;
    if (
      !changed &&
      !(
        interval &&
        (waited || Date.now() - last.time >= millisecondsIn(interval))
      )
    )
      return;
    await act(changed);
    this.#last.set(key, { revision, time: Date.now() });
  }
}

function millisecondsIn(goDuration: string): number {
  const sizes: Record<string, number> = { h: 3_600_000, m: 60_000, s: 1000 };
  return [...goDuration.matchAll(/([\d.]+)([hms])/g)].reduce(
    (sum, [, amount, unit = '']) => sum + Number(amount) * (sizes[unit] ?? 0),
    0,
  );
}

export const READY = { conditions: [{ type: 'Ready', status: 'True' }] };

/** The stand-ins' kinds have no status subresource, so the write of a status raises the generation. */
export const readyAtGeneration = ({ metadata }: KubeObject) => ({
  ...READY,
  observedGeneration: Number(metadata.generation) + 1,
});
