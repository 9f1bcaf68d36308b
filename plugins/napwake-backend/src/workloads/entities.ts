import {
  CompoundEntityRef,
  stringifyEntityRef,
} from '@backstage/catalog-model';
import { InputError, NotFoundError } from '@backstage/errors';
import {
  EntityOutcomes,
  EntityView,
} from '@napwake/backstage-plugin-napwake-common';
import {
  Claim,
  claimsOnlyItsPods,
  claimsWorkload,
  entityLayer,
  fact,
  holdersOf,
  resolveSettings,
  workloadKey,
} from '@napwake/core';
import { insist, refused } from '../access/allowance';
import { Caller } from '../access/caller';
import { idOf, ObservedWorkload, observeIn } from '../access/observedWorkload';
import { refsAround, Viewpoint } from '../access/viewpoint';
import { EntityDirectory } from '../catalog/directory';
import { CLAIMING_KINDS } from '../catalog/entities';
import { Clusters } from '../clusters/clusters';
import { Prices, unlessSlow } from '../prices/prices';
import { Ask } from './ask';
import { onlySelectedOutcome, onlySelectedView } from './onlySelected';
import { WorkloadApi } from './workloads';
import { pricedView } from './workloadView';

type Found = Pick<ObservedWorkload, 'cluster' | 'workload'>;

/** An entity with its own claim, or a System with those of its parts. */
interface ClaimingEntity {
  ref: string;
  own?: Claim;
  claims: Claim[];
}

/** Reads and requests for all of an entity's workloads. */
export class EntityApi {
  constructor(
    private readonly services: {
      clusters: Clusters;
      directory: EntityDirectory;
      prices: Prices;
      workloads: WorkloadApi;
    },
  ) {}

  async view(caller: Caller, ref: CompoundEntityRef): Promise<EntityView> {
    const target = await this.targetOf(caller, ref);
    const { own, claims } = target;
    const matching = this.#find(claims);
    const may = (kind: Ask['kind']) =>
      claims.length > 0
        ? caller.may(kind, claims)
        : refused(fact('no-workloads'));
    const [viewpoint, pause, wake, prices] = await Promise.all([
      this.#viewpointOn(caller, claims, matching),
      may('pause'),
      may('wake'),
      unlessSlow(this.services.prices),
    ]);
    const { selectorText, namespaces, cluster: onlyCluster } = own?.scope ?? {};
    return {
      entityRef: target.ref,
      onboarding: {
        managed: claims.some(({ managed }) => managed),
        selector: selectorText,
        namespaces,
        cluster: onlyCluster,
        file: own?.file,
        problems: own
          ? [...own.problems, ...resolveSettings([entityLayer(own)]).problems]
          : [],
      },
      workloads: await this.services.clusters.jq.settle(() =>
        matching.map(found => {
          const observed = observeIn(found.cluster, found.workload);
          const view = pricedView(observed, viewpoint, prices);
          const selector = this.#onlySelectedBy(claims, found);
          return selector ? onlySelectedView(view, observed, selector) : view;
        }),
      ),
      labelledOnPodsOnly:
        matching.length > 0 ? [] : this.#find(claims, 'podLabels').map(idOf),
      clusters: this.#clustersOf(target),
      permissions: { pause, wake },
      caller: caller.view(claims),
      currency: prices?.currency,
    };
  }

  /** `cluster` and `namespace` narrow it to one environment. */
  async request(
    caller: Caller,
    ref: CompoundEntityRef,
    ask: Ask,
    within: { cluster?: string; namespace?: string },
  ): Promise<EntityOutcomes> {
    const target = await this.targetOf(caller, ref);
    const { own, claims } = target;
    if (claims.length > 0) insist(await caller.may(ask.kind, claims));
    if (own && !own.scope && own.problems.length > 0)
      throw new InputError(
        `${own.ref} has an annotation that cannot be read: ${own.problems.join(' ')}`,
      );
    if (within.cluster) this.services.clusters.require(within.cluster);
    const matching = this.#find(claims).filter(
      ({ cluster, workload }) =>
        (within.cluster ?? cluster.name) === cluster.name &&
        (within.namespace ?? workload.namespace) === workload.namespace,
    );
    const asked = within.cluster
      ? [within.cluster]
      : this.#clustersOf(target).map(({ name }) => name);
    const silent =
      ask.wait === undefined || ask.dryRun
        ? []
        : this.services.clusters.silentAmong(asked);
    // A CI job must not take a misspelt environment for one that is ready.
    if (
      matching.length === 0 &&
      (await silent).length === 0 &&
      (within.cluster || within.namespace || ask.wait)
    )
      throw new NotFoundError(
        `${target.ref} has no workload there, in any cluster that answers.`,
      );

    const viewpoint = await this.#viewpointOn(caller, claims, matching);
    const refusals = new Map(
      matching.flatMap(found => {
        const selector = this.#onlySelectedBy(claims, found);
        return selector
          ? [[found, onlySelectedOutcome(found, selector, ask)] as const]
          : [];
      }),
    );
    const [answers, unanswered] = await Promise.all([
      this.services.workloads.requestOf(
        caller,
        matching
          .filter(found => !refusals.has(found))
          .map(({ cluster, workload }) => observeIn(cluster, workload)),
        ask,
        viewpoint,
      ),
      silent,
    ]);
    return {
      outcomes: [...answers, ...refusals.values()],
      clusters: this.#clustersOf(target),
      unanswered: unanswered.length > 0 ? unanswered : undefined,
    };
  }

  async targetOf(
    caller: Caller,
    entityRef: CompoundEntityRef,
  ): Promise<ClaimingEntity> {
    const { directory } = this.services;
    const entity = await caller.entity(entityRef);
    const ref = stringifyEntityRef(entity);
    if (entity.kind.toLowerCase() === 'system') {
      const parts = directory.partsOf(ref);
      const visible = await caller.visible(parts.map(part => part.ref));
      return { ref, claims: parts.filter(part => visible.has(part.ref)) };
    }
    if (!CLAIMING_KINDS.includes(entity.kind.toLowerCase()))
      throw new InputError(
        `A ${entity.kind} has no workloads. Name a Component, a Resource or a System.`,
      );
    const own = directory.remember(entity);
    return { ref, own, claims: [own] };
  }

  /** One of these entities that selects the workload, unless any of them owns it. */
  #onlySelectedBy(claims: Claim[], { cluster, workload }: Found) {
    const owners = this.services.directory.claimsOn(cluster.name, workload);
    return owners.some(owner => claims.some(({ ref }) => ref === owner.ref))
      ? undefined
      : claims.find(claim => claimsWorkload(claim, cluster.name, workload));
  }

  #viewpointOn(
    caller: Caller,
    known: Claim[],
    workloads: Found[],
  ): Promise<Viewpoint> {
    const observations = workloads.map(found => ({
      ...found,
      claims: holdersOf(
        this.services.directory.claimsOn(found.cluster.name, found.workload),
        found.cluster.settingsOf(found.workload),
      ),
    }));
    return caller.viewpoint(
      refsAround(observations),
      known.map(({ ref }) => ref),
    );
  }

  #clustersOf({ own }: ClaimingEntity) {
    return this.services.clusters
      .views()
      .filter(({ name }) => (own?.scope?.cluster ?? name) === name);
  }

  #find(claims: Claim[], by: 'labels' | 'podLabels' = 'labels'): Found[] {
    const test = by === 'labels' ? claimsWorkload : claimsOnlyItsPods;
    return this.services.clusters.all().flatMap(cluster => {
      const { cache, name } = cluster;
      const workloads = claims.flatMap(claim =>
        (claim.scope
          ? cache.workloads.matching(claim.scope.selector, by)
          : []
        ).filter(workload => test(claim, name, workload)),
      );
      const keys = new Set(workloads.map(workloadKey));
      // The parts of an operator's resource are shown under it.
      return [...new Set(workloads)]
        .filter(
          ({ namespace, partOf }) =>
            !partOf || !keys.has(workloadKey({ namespace, ...partOf })),
        )
        .map(workload => ({ cluster, workload }))
        .sort((a, b) =>
          workloadKey(a.workload).localeCompare(workloadKey(b.workload)),
        );
    });
  }
}
