import { LoggerService } from '@backstage/backend-plugin-api';
import {
  CountSeen,
  countSeen,
  DROPPED_FROM,
  hasDropped,
  ManagedWorkload,
  Toolbox,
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
    if (isNew || (now.count > 1 && DROPPED_FROM in resource.annotations))
      noteDrop(cluster, resource, isNew ? before.count : undefined).catch(
        error =>
          services.logger.warn(
            `Could not note the old count of ${key}: ${describeError(error)}`,
          ),
      );
  }
}
