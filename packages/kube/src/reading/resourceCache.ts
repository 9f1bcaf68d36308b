import {
  dig,
  inOrderOfCharge,
  ManagedWorkload,
  readManagedWorkload,
  workloadKey,
  WorkloadRef,
  WorkloadStatus,
} from '@napwake/core';
import { MANAGED_WORKLOADS } from '../resources/resources';
import { Groups } from './groups';
import { Informer, Watch } from './informer';

/** The ManagedWorkloads of one cluster. */
export class ResourceCache {
  readonly informer: Informer<ManagedWorkload>;
  readonly #byTarget = new Groups<ManagedWorkload>(({ target }) =>
    workloadKey(target),
  );
  readonly #withMarkers = new Groups<ManagedWorkload>(
    ({ namespace }) => namespace,
  );

  constructor(
    watch: Watch,
    onChange: (now?: ManagedWorkload, before?: ManagedWorkload) => void,
  ) {
    this.informer = watch(
      MANAGED_WORKLOADS,
      readManagedWorkload,
      (now, before) => {
        this.#byTarget.replace(before, now);
        this.#withMarkers.replace(
          before?.status.markers && before,
          now?.status.markers && now,
        );
        onChange(now, before);
      },
    );
  }

  /** The one in charge comes first. */
  of(workload: WorkloadRef): ManagedWorkload[] {
    return inOrderOfCharge(this.#byTarget.get(workloadKey(workload)));
  }

  /** Those that remember a marker which a person set by hand. */
  withMarkersIn(namespace: string): Iterable<ManagedWorkload> {
    return this.#withMarkers.get(namespace);
  }

  named(namespace: string, name: string): ManagedWorkload | undefined {
    return this.informer.store.get({ namespace, name });
  }

  all(): Iterable<ManagedWorkload> {
    return this.informer.store.values();
  }

  *targets(): Generator<WorkloadRef> {
    for (const [{ target }] of this.#byTarget.values()) yield target;
  }

  remember(object: unknown): void {
    this.informer.store.remember(object);
  }

  /** A write that made no new version had only fields that the server drops. It counts as made, or it would be repeated for ever. */
  rememberStatus(
    reply: unknown,
    { resource, status }: { resource: ManagedWorkload; status: WorkloadStatus },
  ): void {
    if (dig(reply, 'metadata', 'resourceVersion') === resource.resourceVersion)
      this.informer.store.assume({ ...(reply as object), status });
    else this.remember(reply);
  }

  forget(resource: ManagedWorkload): void {
    this.informer.store.forget(resource);
  }
}
