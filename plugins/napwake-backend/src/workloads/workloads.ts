import { NotFoundError, ServiceUnavailableError } from '@backstage/errors';
import {
  Allowance,
  Outcome,
  WorkloadView,
} from '@napwake/backstage-plugin-napwake-common';
import { factIn, parseKind } from '@napwake/core';
import { mapInSlices } from '@napwake/kube';
import { insist } from '../access/allowance';
import { Caller } from '../access/caller';
import { ObservedWorkload, observeIn } from '../access/observedWorkload';
import { refsAround, Viewpoint } from '../access/viewpoint';
import { Clusters } from '../clusters/clusters';
import { ANSWER_TIMEOUT_MS } from '../runtime/until';
import { Ask, whyTooLong } from './ask';
import { requestAll } from './requests';
import { workloadView } from './workloadView';

export type WorkloadAddress = Record<
  'cluster' | 'namespace' | 'kind' | 'name',
  string
>;

const notFound = ({ cluster, namespace, kind, name }: WorkloadAddress) =>
  new NotFoundError(`There is no ${kind} ${namespace}/${name} in ${cluster}.`);

/** Reads and requests for single workloads. */
export class WorkloadApi {
  constructor(private readonly services: { clusters: Clusters }) {}

  async view(caller: Caller, address: WorkloadAddress): Promise<WorkloadView> {
    const { observed, viewpoint } = await this.find(caller, address);
    return this.services.clusters.jq.settle(() =>
      workloadView(observeIn(observed.cluster, observed.workload), viewpoint),
    );
  }

  async request(
    caller: Caller,
    address: WorkloadAddress,
    ask: Ask,
  ): Promise<Outcome> {
    const { observed, viewpoint } = await this.find(caller, address);
    insist(await caller.may(ask.kind, viewpoint.among(observed.claims)));
    const [outcome] = await this.requestOf(caller, [observed], ask, viewpoint);
    return outcome as Outcome;
  }

  /** One that cannot be found or may not be changed gets a refusal, and the rest go on. */
  async requestEach(
    caller: Caller,
    addresses: WorkloadAddress[],
    ask: Ask,
  ): Promise<Outcome[]> {
    const located = await mapInSlices(addresses, address => ({
      address,
      found: this.#locate(address),
    }));
    const existing = located.flatMap(({ found }) =>
      found instanceof Error ? [] : found,
    );
    const viewpoint = await caller.viewpoint(refsAround(existing));
    const seen = existing.filter(observed => viewpoint.seesWorkload(observed));
    const answers = await this.requestOf(caller, seen, ask, viewpoint);
    const outcomes = new Map<unknown, Outcome | undefined>(
      seen.map((observed, at) => [observed, answers[at]]),
    );
    return located.map(
      ({ address, found }) =>
        outcomes.get(found) ?? {
          ...address,
          outcome: 'refused',
          message: (found instanceof Error ? found : notFound(address)).message,
          ready: ask.wait === undefined ? undefined : false,
        },
    );
  }

  /** Each workload has its own owners. */
  async requestOf(
    caller: Caller,
    workloads: ObservedWorkload[],
    ask: Ask,
    viewpoint: Viewpoint,
  ): Promise<Outcome[]> {
    const allowances = new Map<string, Promise<Allowance>>();
    const asked = workloads.map(async observed => {
      const claims = viewpoint.among(observed.claims);
      const key = claims.map(({ ref }) => ref).join();
      const asking = allowances.get(key) ?? caller.may(ask.kind, claims);
      allowances.set(key, asking);
      const allowance = await asking;
      return {
        observed,
        denial: allowance.allowed
          ? whyTooLong(caller, claims, ask)
          : factIn({ message: allowance.reason, fact: allowance.fact }),
      };
    });
    return requestAll(
      await Promise.all(asked),
      { ...ask, by: caller.name },
      viewpoint,
      this.services.clusters,
      caller.calledAt + ANSWER_TIMEOUT_MS,
    );
  }

  /** One that the caller may not see gets the same answer as one that does not exist. */
  async find(
    caller: Caller,
    address: WorkloadAddress,
  ): Promise<{ observed: ObservedWorkload; viewpoint: Viewpoint }> {
    const observed = this.#locate(address);
    if (observed instanceof Error) throw observed;
    const viewpoint = await caller.viewpoint(refsAround([observed]));
    if (!viewpoint.seesWorkload(observed)) throw notFound(address);
    return { observed, viewpoint };
  }

  #locate(address: WorkloadAddress): ObservedWorkload | Error {
    const { clusters } = this.services;
    const cluster = clusters.get(address.cluster);
    const kind = parseKind(address.kind, cluster?.cache.workloads.kinds);
    const workload =
      kind &&
      cluster?.cache.workloads.get({
        kind,
        namespace: address.namespace.toLowerCase(),
        name: address.name.toLowerCase(),
      });
    if (cluster && workload) return observeIn(cluster, workload);
    const view = clusters.views().find(({ name }) => name === address.cluster);
    if (!view)
      return new NotFoundError(
        `There is no cluster ${address.cluster}. The known clusters are: ${clusters.names().join(', ') || 'none'}.`,
      );
    return view.state === 'ready'
      ? notFound(address)
      : new ServiceUnavailableError(
          `The cluster ${view.name} is ${view.state}. ${view.message ?? ''}`.trim(),
        );
  }
}
