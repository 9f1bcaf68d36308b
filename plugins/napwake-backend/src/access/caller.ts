import {
  BackstageCredentials,
  UserInfoService,
} from '@backstage/backend-plugin-api';
import {
  CompoundEntityRef,
  Entity,
  stringifyEntityRef,
} from '@backstage/catalog-model';
import { NotFoundError } from '@backstage/errors';
import { catalogEntityReadPermission } from '@backstage/plugin-catalog-common/alpha';
import { CatalogService } from '@backstage/plugin-catalog-node';
import { AuthorizeResult } from '@backstage/plugin-permission-common';
import {
  Allowance,
  napwakePolicyWritePermission,
  napwakePullRequestCreatePermission,
  napwakeWorkloadPausePermission,
  napwakeWorkloadReadPermission,
  napwakeWorkloadWakePermission,
} from '@napwake/backstage-plugin-napwake-common';
import {
  CatalogEntity,
  entityRefsOf,
  fact,
  ownersIn,
  SECOND,
} from '@napwake/core';
import { NapwakeConfig } from '../runtime/config';
import { ALLOWED, insist, refused } from './allowance';
import { shownByCatalog } from './catalogSight';
import { Decisions, DecisionServices } from './decisions';
import { judgeByOwners } from './ownerConditions';
import { Viewpoint } from './viewpoint';

export interface CallerServices extends DecisionServices {
  catalog: CatalogService;
  config: NapwakeConfig;
  userInfo: UserInfoService;
}

const PERMISSIONS = {
  read: napwakeWorkloadReadPermission,
  pause: napwakeWorkloadPausePermission,
  wake: napwakeWorkloadWakePermission,
  propose: napwakePullRequestCreatePermission,
  readEntity: catalogEntityReadPermission,
};
/** What only owners and admins may do, while the floor is on. */
const FOR_OWNERS = ['pause', 'propose'];

/** Whoever made a request, and what they may see and do. */
export class Caller {
  /** By `performance.now()`. Each call has a Caller of its own. */
  readonly calledAt = performance.now();
  readonly #decisions: Partial<Record<keyof typeof PERMISSIONS, Decisions>> =
    {};

  private constructor(
    private readonly services: CallerServices,
    readonly credentials: BackstageCredentials,
    readonly name: string,
    /** Themselves and their groups. */
    readonly identities: string[],
  ) {}

  static async of(
    services: CallerServices,
    credentials: BackstageCredentials,
  ): Promise<Caller> {
    const { auth, userInfo } = services;
    if (auth.isPrincipal(credentials, 'service')) {
      const name = `service:${credentials.principal.subject}`;
      return new Caller(services, credentials, name, [name]);
    }
    const { userEntityRef, ownershipEntityRefs } =
      await userInfo.getUserInfo(credentials);
    return new Caller(
      services,
      credentials,
      userEntityRef,
      [userEntityRef, ...ownershipEntityRefs].map(ref => ref.toLowerCase()),
    );
  }

  get isAdmin(): boolean {
    return this.services.config.admins.some(admin =>
      this.identities.includes(admin),
    );
  }

  /** An entity that the catalog hides from them does not exist. */
  async entity(ref: CompoundEntityRef): Promise<Entity> {
    const entity = await this.services.catalog.getEntityByRef(ref, {
      credentials: this.credentials,
    });
    if (!entity)
      throw new NotFoundError(
        `The catalog has no entity ${stringifyEntityRef(ref)}.`,
      );
    insist(await this.#askPolicy('read', [stringifyEntityRef(entity)]));
    return entity;
  }

  /** Those whose workloads they may see. With `ownersOf`, owners that were read a while ago will do. */
  async visible(
    refs: Iterable<string>,
    ownersOf?: (ref: string) => string[] | undefined,
  ): Promise<Set<string>> {
    const narrow = async (
      action: 'read' | 'readEntity',
      some: string[],
      ask: (rest: string[]) => Promise<string[]>,
    ) => {
      if (some.length === 0) return [];
      const judge =
        ownersOf && judgeByOwners(await this.#decisionsOn(action).overall());
      const { judged = [], rest = [] } = Object.groupBy(some, ref => {
        const owners = judge && ownersOf(ref);
        if (!owners) return 'rest';
        return judge(ref, owners) ? 'judged' : 'refused';
      });
      return [...judged, ...(await ask(rest))];
    };
    const allowed = await narrow('read', [...new Set(refs)], rest =>
      this.#allowedAmong('read', rest),
    );
    const shown = await narrow(
      'readEntity',
      allowed.filter(ref => !ownersIn(ref)),
      rest => shownByCatalog(this.services.catalog, this.credentials, rest),
    );
    return new Set([...allowed.filter(ownersIn), ...shown]);
  }

  /** `known` are entities that they have been seen to see. */
  async viewpoint(refs: string[], known: string[] = []): Promise<Viewpoint> {
    const [visible, seesUnclaimed] = await Promise.all([
      this.visible(refs.filter(ref => !known.includes(ref))),
      this.seesUnclaimed(),
    ]);
    return new Viewpoint(new Set([...known, ...visible]), seesUnclaimed);
  }

  async seesUnclaimed(): Promise<boolean> {
    return (await this.#mayWithoutEntity('read')).allowed;
  }

  /** For a workload of these entities, or with none, for one that belongs to no entity. */
  async may(
    action: Exclude<keyof typeof PERMISSIONS, 'readEntity'>,
    entities: CatalogEntity[],
  ): Promise<Allowance> {
    // Only an entity says which repository is theirs.
    if ((action === 'propose' ? entityRefsOf(entities) : entities).length === 0)
      return this.#mayWithoutEntity(action);
    const floorApplies =
      FOR_OWNERS.includes(action) &&
      this.services.config.ownerFloor &&
      !this.isAdmin;
    const candidates = floorApplies
      ? entities.filter(entity => this.#owns(entity))
      : entities;
    if (candidates.length === 0) {
      const owners = [...new Set(entities.flatMap(entity => entity.owners))];
      return refused(fact('owners-only', { owners, action }));
    }
    return this.#askPolicy(
      action,
      candidates.map(({ ref }) => ref),
    );
  }

  /** In milliseconds, if there is a cap for them. */
  longestKeepAwake(entities: CatalogEntity[]): number | undefined {
    const { owners, others = owners } = this.services.config.keepAwake;
    if (this.isAdmin) return undefined;
    return entities.some(entity => this.#owns(entity)) ? owners : others;
  }

  /** What a page needs to know of whoever looks at it. */
  view(entities: CatalogEntity[]) {
    const longest = this.longestKeepAwake(entities);
    return {
      name: this.name,
      longestKeepAwakeSeconds: longest && longest / SECOND,
    };
  }

  async mayWritePolicies(): Promise<Allowance> {
    if (this.services.config.ownerFloor && !this.isAdmin)
      return refused(fact('policies-for-admins'));
    const [decision] = await this.services.permissions.authorize(
      [{ permission: napwakePolicyWritePermission }],
      { credentials: this.credentials },
    );
    return decision?.result === AuthorizeResult.ALLOW
      ? ALLOWED
      : refused(
          fact('permission-denied', {
            permission: napwakePolicyWritePermission.name,
          }),
        );
  }

  #owns({ owners }: Pick<CatalogEntity, 'owners'>): boolean {
    return owners.some(owner => this.identities.includes(owner));
  }

  async #mayWithoutEntity(
    action: keyof typeof PERMISSIONS,
  ): Promise<Allowance> {
    if (!this.isAdmin) return refused(fact('unclaimed-for-admins'));
    // Conditions are about entities, so only an outright no counts here.
    const decision = await this.#decisionsOn(action).overall();
    return decision && decision.result !== AuthorizeResult.DENY
      ? ALLOWED
      : refused(
          fact('permission-denied', { permission: PERMISSIONS[action].name }),
        );
  }

  async #askPolicy(
    action: keyof typeof PERMISSIONS,
    refs: string[],
  ): Promise<Allowance> {
    const allowed = await this.#allowedAmong(action, refs);
    return allowed.length > 0
      ? ALLOWED
      : refused(
          fact('permission-denied', {
            permission: PERMISSIONS[action].name,
            on: refs.flatMap(ref => ownersIn(ref) ?? ref),
          }),
        );
  }

  /** Conditions are about entities. Where the policy sets any, what has owners and no entity is for those owners and the admins. */
  async #allowedAmong(
    action: keyof typeof PERMISSIONS,
    refs: string[],
  ): Promise<string[]> {
    const decisions = this.#decisionsOn(action);
    const owned = refs.filter(ownersIn);
    const [entities, decision] = await Promise.all([
      decisions.allowedAmong(refs.filter(ref => !ownersIn(ref))),
      owned.length > 0 ? decisions.overall() : undefined,
    ]);
    const isAllowed = (ref: string) =>
      decision?.result === AuthorizeResult.CONDITIONAL
        ? this.isAdmin || this.#owns({ owners: ownersIn(ref) ?? [] })
        : decision?.result === AuthorizeResult.ALLOW;
    return [...entities, ...owned.filter(isAllowed)];
  }

  #decisionsOn(action: keyof typeof PERMISSIONS): Decisions {
    return (this.#decisions[action] ??= new Decisions(
      this.services,
      this.credentials,
      PERMISSIONS[action],
    ));
  }
}
