import { AuthService, LoggerService } from '@backstage/backend-plugin-api';
import { CATALOG_FILTER_EXISTS } from '@backstage/catalog-client';
import { Entity } from '@backstage/catalog-model';
import { CatalogService } from '@backstage/plugin-catalog-node';
import {
  CatalogEntity,
  CatalogView,
  Claim,
  ClaimIndex,
  KUBERNETES_ID,
  KUBERNETES_SELECTOR,
  readClaim,
  Workload,
} from '@napwake/core';
import { describeError, inSlices } from '@napwake/kube';
import { isDeepStrictEqual } from 'node:util';
import { Clock } from '../runtime/clock';
import { NapwakeConfig } from '../runtime/config';
import { CLAIMING_KINDS, ENTITY_FIELDS, readEntity } from './entities';

interface Known {
  entity: CatalogEntity;
  claim: Claim;
  missingSince?: number;
}

const FILTER = [KUBERNETES_ID, KUBERNETES_SELECTOR].map(key => ({
  kind: CLAIMING_KINDS,
  [`metadata.annotations.${key}`]: CATALOG_FILTER_EXISTS,
}));

/** The catalog's claims on workloads, as last read whole. */
export class EntityDirectory implements CatalogView {
  state: CatalogView['state'] = 'unread';
  onChange = () => {};
  readonly #known = new Map<string, Known>();
  readonly #judges = new Map<string, (workload: Workload) => Claim[]>();
  #index: ClaimIndex | undefined;
  #clusters: string[] = [];
  #firstReadAt: number | undefined;

  constructor(
    private readonly services: {
      auth: AuthService;
      catalog: CatalogService;
      clock: Clock;
      config: NapwakeConfig;
      logger: LoggerService;
    },
  ) {}

  has(ref: string): boolean {
    return this.#known.has(ref);
  }

  ownersOf(ref: string): string[] | undefined {
    return this.#known.get(ref)?.entity.owners;
  }

  partsOf(system: string): Claim[] {
    return [...this.#known.values()]
      .map(({ claim }) => claim)
      .filter(claim => claim.system === system);
  }

  /** Only a cluster knows which claims on its workloads are accepted. */
  letJudge(cluster: string, accepted: (workload: Workload) => Claim[]): void {
    this.#judges.set(cluster, accepted);
  }

  /** The entities that own a workload. */
  claimsOn(cluster: string, workload: Workload): Claim[] {
    return this.#judges.get(cluster)?.(workload) ?? [];
  }

  /** The entities whose selectors match a workload, which gives them no say in it. */
  selecting(cluster: string, workload: Workload): Claim[] {
    this.#index ??= new ClaimIndex(
      [...this.#known.values()].map(({ claim }) => claim),
    );
    return this.#index.claimsOn(cluster, workload);
  }

  setClusters(names: string[]): void {
    this.#clusters = names;
    for (const known of this.#known.values())
      known.claim = readClaim(known.entity, names);
    this.#changed();
  }

  /** For an entity that a request has just read, so that its tab never waits for the next refresh. */
  remember(entity: Entity): Claim {
    const read = readEntity(entity);
    const claim = readClaim(read, this.#clusters);
    if ((claim.scope || this.has(read.ref)) && this.#set(read)) this.#changed();
    return claim;
  }

  /** A read that fails, even on its last page, changes nothing. */
  async refresh(): Promise<void> {
    const { clock, config, logger } = this.services;
    let entities: Map<string, CatalogEntity>;
    try {
      entities = await this.#readAll();
    } catch (error) {
      logger.warn(
        `The catalog could not be read, so Napwake keeps what it knew: ${describeError(error)}`,
      );
      return;
    }

    const now = clock.now();
    let changed =
      [...entities.values()].filter(entity => this.#set(entity)).length > 0;
    for (const [ref, known] of this.#known) {
      if (entities.has(ref)) continue;
      // A catalog that is being rebuilt lacks entities for a while.
      known.missingSince ??= now;
      if (now - known.missingSince >= config.catalog.removalGrace)
        changed = this.#known.delete(ref);
    }

    this.#firstReadAt ??= now;
    const state =
      this.state === 'settled' ||
      now - this.#firstReadAt >= config.catalog.removalGrace
        ? 'settled'
        : 'settling';
    changed ||= state !== this.state;
    this.state = state;
    if (changed) this.#changed();
  }

  async #readAll(): Promise<Map<string, CatalogEntity>> {
    const { auth, catalog } = this.services;
    const options = { credentials: await auth.getOwnServiceCredentials() };
    const entities = new Map<string, CatalogEntity>();
    const add = (page: (Entity | undefined)[]) =>
      inSlices(page, entity => {
        const read = entity && readEntity(entity);
        if (read) entities.set(read.ref, this.#asKnown(read));
      });
    for await (const page of catalog.streamEntities(
      { filter: FILTER, fields: ENTITY_FIELDS },
      options,
    ))
      await add(page);
    // Paging through a catalog that changes can skip an entity, so each absence is confirmed.
    const entityRefs = [...this.#known.keys()].filter(
      ref => !entities.has(ref),
    );
    if (entityRefs.length > 0)
      await add(
        (
          await catalog.getEntitiesByRefs(
            { entityRefs, fields: ENTITY_FIELDS },
            options,
          )
        ).items,
      );
    return entities;
  }

  /** The known copy, if that is the same. Comparing a whole catalog at once would hold up the portal. */
  #asKnown(entity: CatalogEntity): CatalogEntity {
    const known = this.#known.get(entity.ref)?.entity;
    return known && isDeepStrictEqual(known, entity) ? known : entity;
  }

  /** Returns whether it differs from what was known. */
  #set(entity: CatalogEntity): boolean {
    const known = this.#known.get(entity.ref);
    const same = known !== undefined && isDeepStrictEqual(known.entity, entity);
    if (same) known.missingSince = undefined;
    else
      this.#known.set(entity.ref, {
        entity,
        claim: readClaim(entity, this.#clusters),
      });
    return !same;
  }

  #changed(): void {
    this.#index = undefined;
    this.onChange();
  }
}
