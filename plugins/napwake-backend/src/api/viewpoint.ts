import { Claim, neighbourName, withoutNeighbours } from '@napwake/core';
import { Identity, idOf, relatedTo } from './sighting';

const HIDDEN = '(hidden)';

/** The entities that an answer about these workloads may name. */
export const refsAround = (sightings: Identity[]) =>
  sightings
    .flatMap(sighting => [sighting, ...relatedTo(sighting)])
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
  censorOf(sighting: Identity): (text: string) => string {
    const entities = sighting.claims.filter(({ ref }) => !this.seesEntity(ref));
    const neighbours = relatedTo(sighting)
      .filter(neighbour => !this.seesWorkload(neighbour))
      .map(neighbour => neighbourName(neighbour, idOf(sighting)));
    return text =>
      entities.reduce(
        (shown, { ref }) =>
          shown
            .replaceAll(ref, HIDDEN)
            .replace(/\S+\/catalog\/\S+\/napwake$/, 'this tab'),
        withoutNeighbours(text, neighbours, HIDDEN),
      );
  }
}
