import {
  builtInKind,
  encodeRequest,
  HPAS,
  inWakeOrder,
  isAsleep,
  ManagedWorkload,
  pendingRequest,
  readManagedWorkload,
  readScale,
  SCALED_OBJECTS,
  Visitor,
  WakeScene,
  Workload,
  workloadKey,
  WorkloadRef,
} from '@napwake/core';
import {
  carryOutWake,
  dependenciesOf,
  describeError,
  getObject,
  KubeClient,
  leaveRequest,
  listAll,
  MANAGED_WORKLOADS,
  pathOf,
  workloadPath,
} from '@napwake/kube';
import { Door } from './door';

/** The doorman may write only the plain annotation. */
export const askForWake = (
  client: KubeClient,
  { namespace, name }: { namespace: string; name: string },
  details: { service?: string; visitor?: Visitor; restored?: boolean },
) =>
  leaveRequest(
    client,
    { namespace, name },
    'wake',
    encodeRequest({ at: Date.now(), by: 'the doorman', ...details }),
  );

export const resourceOf = ({ namespace, mark }: Door) => ({
  namespace,
  name: mark.resource,
});

/** What the doorman does itself while Backstage is down. It wakes only what a status records as paused. */
export class TakeOver {
  constructor(
    private readonly client: KubeClient,
    private readonly log: (message: string) => void,
  ) {}

  async readResource(door: Door): Promise<ManagedWorkload> {
    return readManagedWorkload(
      await this.client.request({
        path: pathOf(MANAGED_WORKLOADS, resourceOf(door)),
      }),
    );
  }

  async findResource(door: Door): Promise<ManagedWorkload | undefined> {
    const object = await getObject(
      this.client,
      MANAGED_WORKLOADS,
      resourceOf(door),
    );
    return object ? readManagedWorkload(object) : undefined;
  }

  async readWorkload(ref: WorkloadRef): Promise<Workload> {
    const ofKind = builtInKind(ref.kind);
    if (!ofKind)
      throw new Error(`only Backstage and restore can wake a ${ref.kind}`);
    return readScale(
      ref.kind,
      await this.client.request({
        path: `${workloadPath({ ...ref, ofKind })}/scale`,
      }),
    );
  }

  /** Up to the running pods. KEDA stays pinned at their count while they start. */
  wake(door: Door, first: ManagedWorkload, visitor: Visitor): Promise<void> {
    return this.#withDependencies(door, first, async (resource, workload) => {
      if (!resource.status.pause || !isAsleep(workload)) return;
      // First, so that a controller which returns takes the new count for a wake that was asked for.
      await askForWake(this.client, resource, {
        ...(resource === first && { service: door.service, visitor }),
        restored: true,
      });
      await this.#carryOut(resource, {
        workload,
        status: resource.status,
        isStarting: true,
      });
    });
  }

  /** The rest of that wake, once the door has pods. */
  async finish(door: Door): Promise<void> {
    const first = await this.findResource(door);
    if (!first) return;
    await this.#withDependencies(door, first, async (resource, workload) => {
      if (pendingRequest(resource, 'wake')?.restored && !isAsleep(workload))
        await this.#carryOut(resource, { workload });
    });
  }

  async #withDependencies(
    door: Door,
    first: ManagedWorkload,
    act: (resource: ManagedWorkload, workload: Workload) => Promise<void>,
  ): Promise<void> {
    // Trouble with a dependency must not keep this one asleep.
    const report = (error: unknown) => {
      this.log(
        `A dependency of ${workloadKey(first.target)} could not be woken: ${describeError(error)}.`,
      );
      return [];
    };
    const actOn = async (resource: ManagedWorkload) =>
      act(resource, await this.readWorkload(resource.target));
    const dependencies = await dependenciesOf(
      this.client,
      [first],
      door.mark.cluster,
    ).catch(report);
    for (const dependency of inWakeOrder(dependencies).flat())
      if (dependency.status.pause || builtInKind(dependency.target.kind))
        await actOn(dependency).catch(report);
    await actOn(first);
  }

  async #carryOut(
    { namespace, target, status }: ManagedWorkload,
    scene: Omit<WakeScene, 'autoscalers'>,
  ): Promise<void> {
    const name = status.pause?.scaledObject;
    let canSeeKeda = true;
    const [keda, hpas] = await Promise.all([
      name &&
        getObject(this.client, SCALED_OBJECTS, { namespace, name }).catch(
          () => void (canSeeKeda = false),
        ),
      // A wake must not fail over these, and an HPA corrects the count by itself.
      listAll(this.client, HPAS, HPAS.read, { namespace }).catch(() => []),
    ]);
    const autoscalers = {
      hpa: hpas?.find(({ keys }) => keys.includes(workloadKey(target))),
      keda: keda ? SCALED_OBJECTS.read(keda) : undefined,
      canSeeKeda,
    };
    await carryOutWake(this.client, { ...scene, autoscalers }, () =>
      this.readWorkload(target),
    );
  }
}
