import {
  crdNameOf,
  definitionsInForce,
  invalidDefinition,
  isSameJson,
  KindDefinition,
  ManagedWorkload,
  readWorkloadKind,
  Resolved,
  resolveDefinition,
  resolveUnseen,
  withoutDuplicates,
  WorkloadKindResource,
} from '@napwake/core';
import { CRDS, WORKLOAD_KINDS } from '../resources/resources';
import { Informer, Watch } from './informer';
import { Transients } from './transient';

export interface KindCacheOptions {
  watch: Watch;
  transients: Transients;
  onDefinitions(inForce: ReturnType<typeof definitionsInForce>): void;
}

const hasAnswered = ({ hasListed, problem }: Informer<unknown>) =>
  hasListed || problem !== undefined;

/** The WorkloadKinds, each held against its CRD, and the definitions that follow from them and from what sleeps. */
export class KindCache {
  readonly informer: Informer<WorkloadKindResource>;
  /** It has given its first definitions. */
  hasDecided = false;
  readonly #crds = new Map<
    string,
    { spec: KindDefinition; informer: Informer<Resolved> }
  >();
  /** By the uid of the ManagedWorkload. */
  readonly #remembered = new Map<
    string,
    { definition: KindDefinition; pause: boolean }
  >();

  constructor(private readonly options: KindCacheOptions) {
    this.informer = options.watch(
      WORKLOAD_KINDS,
      readWorkloadKind,
      (now, before) => {
        this.#watchCrd(
          (now ?? before)?.name ?? '',
          now?.spec.ok ? now.spec.value : undefined,
        );
        this.#decide();
      },
      { onState: () => this.#decide() },
    );
  }

  /** Those whose CRD has not been asked for in vain yet are left out. */
  resolved(): { resource: WorkloadKindResource; resolved: Resolved }[] {
    return withoutDuplicates(
      [...this.informer.store.values()].flatMap(resource => {
        const resolved = this.#resolve(resource);
        return resolved ? [{ resource, resolved }] : [];
      }),
    );
  }

  resourceChanged(
    now: ManagedWorkload | undefined,
    before: ManagedWorkload | undefined,
  ): void {
    const [was, is] = [before, now].map(
      one =>
        one?.status.definition && {
          definition: one.status.definition,
          pause: one.status.pause !== undefined,
        },
    );
    if (before) this.#remembered.delete(before.uid);
    if (now && is) this.#remembered.set(now.uid, is);
    if (!isSameJson(was, is)) this.#decide();
  }

  #resolve(resource: WorkloadKindResource): Resolved | undefined {
    if (!resource.spec.ok) return invalidDefinition(resource.spec.problem);
    const spec = resource.spec.value;
    const crd = this.#crds.get(resource.name)?.informer;
    if (!crd?.hasListed)
      return crd?.problem
        ? resolveUnseen(resource, spec, crd.problem)
        : undefined;
    const [resolved] = crd.store.values();
    return resolved ?? resolveDefinition(spec, undefined);
  }

  #watchCrd(name: string, spec: KindDefinition | undefined): void {
    const { watch, transients } = this.options;
    const known = this.#crds.get(name);
    if (isSameJson(known?.spec, spec)) return;
    if (known) transients.stop(known.informer);
    this.#crds.delete(name);
    if (!spec) return;
    const decide = () => this.#decide();
    const informer = watch(
      { ...CRDS, onlyNamed: crdNameOf(spec) },
      crd => resolveDefinition(spec, crd),
      decide,
      { onState: decide },
    );
    this.#crds.set(name, { spec, informer: transients.start(informer) });
  }

  #decide(): void {
    const informers = [
      this.informer,
      ...Array.from(this.#crds.values(), ({ informer }) => informer),
    ];
    if (!informers.every(hasAnswered)) return;
    const declared = this.resolved().flatMap(({ resolved }) =>
      'definition' in resolved ? resolved.definition : [],
    );
    const inForce = definitionsInForce(declared, this.#remembered.values());
    this.hasDecided = true;
    // A list that could not be read says of no definition that it is gone.
    this.options.onDefinitions(
      inForce.map(one => ({
        ...one,
        isRetired: one.isRetired && this.informer.hasListed,
      })),
    );
  }
}
