import { LoggerService } from '@backstage/backend-plugin-api';
import {
  CountSeen,
  countSeen,
  DROPPED_FROM,
  fact,
  hasDropped,
  ManagedWorkload,
  said,
  Toolbox,
  Workload,
  WorkloadEvent,
  workloadKey,
  WorkloadRef,
} from '@napwake/core';
import { describeError } from '@napwake/kube';
import { annotateResource } from '../connections/annotateResource';
import { KnownCluster } from '../connections/knownCluster';

type Watched = Pick<
  KnownCluster,
  'cache' | 'client' | 'observe' | 'mayWriteIn'
>;

export async function noteDrop(
  cluster: Pick<Watched, 'cache' | 'client'>,
  resource: ManagedWorkload,
  from: number | undefined,
): Promise<void> {
  await annotateResource(cluster, resource, {
    [DROPPED_FROM]: from ? String(from) : null,
  });
}

/** Sees a fix take a workload down to one replica, and keeps the old count on its ManagedWorkload until the count moves again. */
export class DropWatch {
  readonly #seen = new Map<string, CountSeen>();

  constructor(
    private readonly cluster: Watched,
    private readonly services: { tools: Toolbox; logger: LoggerService },
    /** May be told of one change to a workload several times. */
    private readonly onEvent: (
      workload: Workload,
      event: WorkloadEvent,
    ) => void,
  ) {}

  notice(ref: WorkloadRef): void {
    const { cluster, services } = this;
    const [key, workload, [resource]] = [
      workloadKey(ref),
      cluster.cache.workloads.get(ref),
      cluster.cache.resources.of(ref),
    ];
    const before = this.#seen.get(key);
    this.#seen.delete(key);
    if (!workload || !resource || !cluster.mayWriteIn(ref.namespace)) return;
    const now = countSeen(workload, resource.status);
    if (now.count > 1) this.#seen.set(key, now);
    const isNew =
      before &&
      hasDropped(
        before,
        workload,
        services.tools,
        () => cluster.observe(workload).gitops().verdict === 'holds',
      );
    const isRepaired = now.count > 1 && DROPPED_FROM in resource.annotations;
    if (isNew)
      this.onEvent(workload, {
        type: 'Warning',
        reason: 'ReplicasDropped',
        ...said(fact('replicas-dropped', { from: before.count }), 0),
      });
    if (isRepaired)
      this.onEvent(workload, {
        type: 'Normal',
        reason: 'ReplicasRestored',
        ...said(fact('replicas-restored', { replicas: now.count }), 0),
      });
    if (isNew || isRepaired)
      noteDrop(cluster, resource, isNew ? before.count : undefined).catch(
        error =>
          services.logger.warn(
            `Could not note the old count of ${key}: ${describeError(error)}`,
          ),
      );
  }
}
