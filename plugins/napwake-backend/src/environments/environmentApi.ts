import {
  InputError,
  NotFoundError,
  ServiceUnavailableError,
} from '@backstage/errors';
import {
  DAY,
  EntityOutcomes,
  entityRefsOf,
  EnvironmentDetails,
  EnvironmentId,
  EnvironmentList,
  EnvironmentView,
  MINUTE,
  Responses,
  stateOfAll,
  workloadKey,
} from '@napwake/core';
import { mapInSlices } from '@napwake/kube';
import { insist } from '../access/allowance';
import { Caller } from '../access/caller';
import { observeIn } from '../access/observedWorkload';
import { refsAround } from '../access/viewpoint';
import { Visibility } from '../access/visibility';
import { Clusters } from '../clusters/clusters';
import { Prices, unlessSlow } from '../prices/prices';
import { Row, rowOf } from '../rows/rows';
import { NapwakeConfig } from '../runtime/config';
import { Ask } from '../workloads/ask';
import { WorkloadApi } from '../workloads/workloads';
import { pricedView } from '../workloads/workloadView';
import { environmentView, ownersOf } from './environmentView';
import { enableAll } from './goingLive';
import { Leftovers } from './leftovers';
import { EnvironmentNotices } from './notices';

/** Reads and requests for whole namespaces. */
export class EnvironmentApi {
  readonly #leftovers: Leftovers;

  constructor(
    private readonly services: {
      clusters: Clusters;
      config: NapwakeConfig;
      notices: EnvironmentNotices;
      prices: Prices;
      visibility: Visibility;
      workloads: WorkloadApi;
    },
  ) {
    this.#leftovers = new Leftovers(services.config.prices);
  }

  async list(caller: Caller): Promise<EnvironmentList> {
    const { clusters } = this.services;
    const [{ rows, viewpoint }, prices, enable] = await Promise.all([
      this.#managedRows(caller),
      unlessSlow(this.services.prices),
      caller.mayWritePolicies(),
    ]);
    const groups = Map.groupBy(
      rows,
      ({ cluster, namespace }) => `${namespace}/${cluster}`,
    );
    const views = await mapInSlices([...groups.keys()].sort(), key => {
      const own = groups.get(key) as [Row, ...Row[]];
      return environmentView(
        clusters.require(own[0].cluster),
        own[0].namespace,
        own,
        viewpoint,
        prices,
      );
    });
    return {
      environments: await Promise.all(
        views.map(view => this.#withLeftovers(view)),
      ),
      clusters: clusters.views(),
      enable,
      currency: prices?.currency,
    };
  }

  async entityStates(caller: Caller): Promise<Responses['listEntityStates']> {
    const { rows, viewpoint } = await this.#managedRows(caller);
    const unheard = this.services.clusters
      .views()
      .filter(({ lastHeardAt }) => lastHeardAt)
      .map(({ name }) => name);
    const pairs = rows.flatMap(row =>
      entityRefsOf(viewpoint.among(row.claims)).map(ref => ({ ref, row })),
    );
    const states = Array.from(
      Map.groupBy(pairs, ({ ref }) => ref),
      ([ref, own]) => [
        ref,
        own.some(({ row }) => unheard.includes(row.cluster))
          ? 'unknown'
          : stateOfAll(own.map(({ row }) => row.state)),
      ],
    );
    return { states: Object.fromEntries(states) };
  }

  async view(caller: Caller, id: EnvironmentId): Promise<EnvironmentDetails> {
    const { cluster, namespace, members, viewpoint, claims } = await this.#find(
      caller,
      id,
    );
    const [pause, wake, enable, prices] = await Promise.all([
      caller.may('pause', claims),
      caller.may('wake', claims),
      caller.mayWritePolicies(),
      unlessSlow(this.services.prices),
    ]);
    const { environment, workloads } = await this.services.clusters.jq.settle(
      () => ({
        environment: environmentView(
          cluster,
          namespace,
          members.map(({ workload }) => rowOf(cluster, workload)),
          viewpoint,
          prices,
        ),
        workloads: members.map(({ workload }) =>
          pricedView(observeIn(cluster, workload), viewpoint, prices),
        ),
      }),
    );
    return {
      environment: await this.#withLeftovers(environment),
      workloads,
      clusters: [cluster.view()],
      permissions: { pause, wake },
      enable,
      caller: caller.view(claims),
      currency: prices?.currency,
    };
  }

  async request(
    caller: Caller,
    id: EnvironmentId,
    ask: Ask,
  ): Promise<EntityOutcomes> {
    const { cluster, members, viewpoint, claims } = await this.#find(
      caller,
      id,
    );
    insist(await caller.may(ask.kind, claims));
    return {
      outcomes: await this.services.workloads.requestOf(
        caller,
        members,
        ask,
        viewpoint,
      ),
      clusters: [cluster.view()],
    };
  }

  async enable(
    caller: Caller,
    id: EnvironmentId,
    asked: Parameters<typeof enableAll>[1],
  ): Promise<Responses['enableEnvironment']> {
    const { cluster, namespace, members } = await this.#find(caller, id);
    if (asked.at !== undefined && asked.at > cluster.now() + 365 * DAY)
      throw new InputError('Invalid body: at: It must be within 365 days.');
    if (asked.at !== undefined && asked.at < cluster.now() - MINUTE)
      throw new InputError(
        'Invalid body: at: That time has passed. Leave it out to end dry-run now.',
      );
    const outcomes = await enableAll(members, asked);
    const changed = members.filter(
      (_, at) =>
        !['unchanged', 'refused'].includes(outcomes[at]?.outcome ?? ''),
    );
    if (changed.length > 0 && !asked.dryRun)
      this.services.notices.goesLive(
        { cluster: cluster.name, namespace },
        ownersOf(changed.flatMap(({ claims }) => claims)),
        caller.name,
        asked,
      );
    return { outcomes };
  }

  async #managedRows(caller: Caller) {
    const { clusters, visibility } = this.services;
    const { rows, viewpoint } = await visibility.ofRows(
      caller,
      clusters.rowIndex,
    );
    return {
      viewpoint,
      rows: rows.filter(row => row.managed && viewpoint.seesWorkload(row)),
    };
  }

  async #withLeftovers(view: EnvironmentView): Promise<EnvironmentView> {
    if (!view.abandoned) return view;
    const leftovers = await this.#leftovers.of(
      this.services.clusters.require(view.cluster),
      view.namespace,
    );
    return { ...view, abandoned: { ...view.abandoned, leftovers } };
  }

  /** One in which the caller may see nothing gets the same answer as one that does not exist. */
  async #find(caller: Caller, id: EnvironmentId) {
    const cluster = this.services.clusters.require(id.cluster);
    const namespace = id.namespace.trim().toLowerCase();
    const managed = [...cluster.cache.workloads.all()]
      .filter(
        workload =>
          workload.namespace === namespace && cluster.mayWriteIn(namespace),
      )
      .sort((a, b) => workloadKey(a).localeCompare(workloadKey(b)))
      .map(workload => observeIn(cluster, workload))
      .filter(({ enrolment }) => enrolment.kind !== 'left-out');
    const viewpoint = await caller.viewpoint(refsAround(managed));
    const members = managed.filter(observed =>
      viewpoint.seesWorkload(observed),
    );
    if (members.length > 0)
      return {
        cluster,
        namespace,
        members,
        viewpoint,
        claims: viewpoint.among(members.flatMap(({ claims }) => claims)),
      };
    const { state, message = '' } = cluster.view();
    throw state === 'ready'
      ? new NotFoundError(
          `Napwake manages no workload that you may see in the namespace ${namespace} of ${cluster.name}.`,
        )
      : new ServiceUnavailableError(
          `The cluster ${cluster.name} is ${state}. ${message}`.trim(),
        );
  }
}
