import { LoggerService } from '@backstage/backend-plugin-api';
import {
  crdNameOf,
  isoTime,
  isSameJson,
  KindDefinition,
  KindProblem,
  Resolved,
  WorkloadKindResource,
} from '@napwake/core';
import {
  describeError,
  hasStatus,
  rest,
  rightsProblemOf,
  writeKindStatus,
} from '@napwake/kube';
import { KnownCluster } from '../connections/knownCluster';
import { Clock } from '../runtime/clock';

const TICK_MS = 500;
/** No watch tells of a change of rights. */
const RECHECK_RIGHTS_MS = 15_000;

/** Keeps each WorkloadKind's condition true, on the replica that leads. */
export class KindReporter {
  #rights = new Map<string, KindProblem | undefined>();
  #recheckAt = 0;

  constructor(
    private readonly cluster: Pick<
      KnownCluster,
      'client' | 'cache' | 'lease' | 'mayWriteIn'
    >,
    private readonly services: { clock: Clock; logger: LoggerService },
  ) {}

  async run(signal: AbortSignal): Promise<void> {
    const { cache, lease } = this.cluster;
    while (!signal.aborted) {
      if (performance.now() > this.#recheckAt) {
        this.#rights = new Map();
        this.#recheckAt = performance.now() + RECHECK_RIGHTS_MS;
      }
      const all = lease.isHeld && cache.isWhole ? cache.kinds.resolved() : [];
      const reports = await Promise.allSettled(
        all.map(({ resource, resolved }) => this.#report(resource, resolved)),
      );
      const failure = reports
        .filter(report => report.status === 'rejected')
        .find(({ reason }) => !hasStatus(reason, 404, 409));
      if (failure && !signal.aborted)
        this.services.logger.warn(
          `A WorkloadKind has no current status: ${describeError(failure.reason)}`,
        );
      await rest(failure ? RECHECK_RIGHTS_MS : TICK_MS, signal);
    }
  }

  async #problemOf(
    definition: KindDefinition,
  ): Promise<KindProblem | undefined> {
    const { cache, client } = this.cluster;
    const key = JSON.stringify(definition);
    if (!this.#rights.has(key)) {
      const places = Array.from(cache.workloads.all()).filter(({ namespace }) =>
        this.cluster.mayWriteIn(namespace),
      );
      const place =
        places.find(({ kind }) => kind === definition.kind) ??
        places.find(one => cache.resources.of(one)[0]);
      this.#rights.set(
        key,
        await rightsProblemOf(client, definition, place?.namespace),
      );
    }
    const state = cache.workloads.stateOf(definition.kind);
    const unreadable =
      state && 'why' in state
        ? `${crdNameOf(definition)} cannot be read: ${state.why}.`
        : undefined;
    return (
      this.#rights.get(key) ??
      (unreadable ? { reason: 'Unreadable', message: unreadable } : undefined)
    );
  }

  /** An older operator lacks some kinds, and so does a definition with a typo. */
  #inUse(resolved: Resolved): string {
    const absent =
      'definition' in resolved
        ? this.cluster.cache.workloads.absentSourcesOf(resolved.definition.kind)
        : [];
    return absent.length > 0
      ? `Napwake can pause and wake this kind. The cluster does not serve ${absent.join(', ')}, so Napwake expects no backups, restores or upgrades from those.`
      : 'Napwake can pause and wake this kind.';
  }

  async #report(
    resource: WorkloadKindResource,
    resolved: Resolved,
  ): Promise<void> {
    const { cache, client } = this.cluster;
    const problem =
      'problem' in resolved
        ? resolved.problem
        : await this.#problemOf(resolved.definition);
    const [before] = resource.status.conditions ?? [];
    const status = problem ? 'False' : 'True';
    const condition = {
      type: 'Ready',
      status,
      reason: problem?.reason ?? 'InUse',
      message: problem?.message ?? this.#inUse(resolved),
      observedGeneration: resource.generation,
      lastTransitionTime:
        before?.status === status
          ? before.lastTransitionTime
          : isoTime(this.services.clock.now()),
    };
    const scale =
      'definition' in resolved ? resolved.definition.scale : undefined;
    if (isSameJson({ conditions: [condition], scale }, resource.status)) return;
    // A merge patch keeps what it does not name.
    const paths = scale
      ? { statusReplicasPath: null, labelSelectorPath: null, ...scale }
      : null;
    cache.kinds.informer.store.remember(
      await writeKindStatus(client, resource, {
        conditions: [condition],
        scale: paths,
      }),
    );
  }
}
