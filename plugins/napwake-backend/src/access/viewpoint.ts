import { censored, Claim, neighbourName, Said } from '@napwake/core';
import { Identity, idOf } from './observedWorkload';

/** The entities that an answer about these workloads may name. */
export const refsAround = (observations: Identity[]) =>
  observations
    .flatMap(observed => [
      observed,
      ...observed.cluster.relatedTo(observed.workload),
    ])
    .flatMap(({ claims }) => claims.map(({ ref }) => ref));

/** What one caller may see, of the entities that were asked about. */
export class Viewpoint {
  constructor(
    private readonly visible: ReadonlySet<string>,
    /** Workloads that belong to no entity. */
    readonly seesUnclaimed: boolean,
  ) {}

  seesEntity(ref: string): boolean {
    return this.visible.has(ref);
  }

  seesWorkload({ claims }: { claims: Claim[] }): boolean {
    return claims.length > 0
      ? claims.some(({ ref }) => this.seesEntity(ref))
      : this.seesUnclaimed;
  }

  among(claims: Claim[]): Claim[] {
    return claims.filter(({ ref }) => this.seesEntity(ref));
  }

  /** For the messages of a workload. Another team's entity may claim it too, or need it, and those names are not for everyone. */
  censorOf(observed: Identity): (what: Said, now?: number) => Required<Said> {
    const { cluster, workload, claims } = observed;
    const entities = claims
      .map(({ ref }) => ref)
      .filter(ref => !this.seesEntity(ref));
    const neighbours = cluster
      .relatedTo(workload)
      .filter(neighbour => !this.seesWorkload(neighbour))
      .map(neighbour => neighbourName(neighbour, idOf(observed)));
    return (what, now = cluster.now()) =>
      censored(what, { entities, neighbours }, now);
  }
}
