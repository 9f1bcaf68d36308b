import {
  AuthService,
  BackstageCredentials,
  DiscoveryService,
  PermissionsService,
} from '@backstage/backend-plugin-api';
import { ConfigReader } from '@backstage/config';
import {
  AuthorizeResult,
  PermissionClient,
  PolicyDecision,
  ResourcePermission,
} from '@backstage/plugin-permission-common';
import { setImmediate as nextTurn } from 'node:timers/promises';

export interface DecisionServices {
  auth: AuthService;
  discovery: DiscoveryService;
  permissions: PermissionsService;
}

/** The permission backend refuses a body over 100 KB. So does the catalog, to which it passes the policy's conditions. */
const BODY_BYTES = 90_000;
/** For a request's id, and the keys and quotes around its parts. */
const FRAME_BYTES = 100;
const REFS_PER_CALL = 1000;

const bytesOf = (value: unknown) => Buffer.byteLength(JSON.stringify(value));

/** Splits refs into lists of at most `room` bytes. No list is empty. */
function listsWithin(room: number, refs: string[]): string[][] {
  const lists: string[][] = [];
  let used = 0;
  for (const ref of refs) {
    const [last, size] = [lists.at(-1), bytesOf(ref) + 1];
    used += size;
    if (last && used <= room && last.length < REFS_PER_CALL) last.push(ref);
    else {
      lists.push([ref]);
      used = size;
    }
  }
  return lists;
}

/** What the permission policy decides on one permission, for one caller and any number of entities. */
export class Decisions {
  #overall: Promise<PolicyDecision | undefined> | undefined;
  #next: { refs: Set<string>; allowed: Promise<Set<string>> } | undefined;

  constructor(
    private readonly services: DecisionServices,
    private readonly credentials: BackstageCredentials,
    private readonly permission: ResourcePermission,
  ) {}

  /** A policy is never told the entity. It allows, denies, or gives conditions that an entity must meet. */
  overall(): Promise<PolicyDecision | undefined> {
    const { credentials, permission } = this;
    return (this.#overall ??= this.services.permissions
      .authorizeConditional([{ permission }], { credentials })
      .then(([decision]) => decision));
  }

  /** Questions that come together, as for the workloads of a bulk call, are asked together. */
  async allowedAmong(refs: string[]): Promise<string[]> {
    if (refs.length === 0) return [];
    const batch = (this.#next ??= {
      refs: new Set(),
      allowed: nextTurn().then(async (): Promise<Set<string>> => {
        this.#next = undefined;
        return new Set(await this.#decide([...batch.refs]));
      }),
    });
    for (const ref of refs) batch.refs.add(ref);
    const allowed = await batch.allowed;
    return refs.filter(ref => allowed.has(ref));
  }

  async #decide(refs: string[]): Promise<string[]> {
    if (refs.length === 1) return this.#ask(refs);
    const decision = await this.overall();
    if (!decision) return [];
    const besideRef = bytesOf([this.permission, decision]) + FRAME_BYTES;
    if (refs.length * besideRef + bytesOf(refs) <= BODY_BYTES)
      return this.#ask(refs);
    if (decision.result !== AuthorizeResult.CONDITIONAL)
      return decision.result === AuthorizeResult.ALLOW ? refs : [];
    const allowed = [];
    for (const list of listsWithin(BODY_BYTES - besideRef, refs))
      allowed.push(...(await this.#askAsList(list)));
    return allowed;
  }

  /** The portal's permissions service makes one request for each entity, and each carries all the conditions. */
  async #ask(refs: string[]): Promise<string[]> {
    const decisions = await this.services.permissions.authorize(
      this.#requestsFor(refs),
      { credentials: this.credentials },
    );
    return allowedBy(decisions, refs);
  }

  /** Backstage's batched form runs the policy once and sends its conditions once. For a user in 200 groups, the other form fits a dozen entities in a call. */
  async #askAsList(refs: string[]): Promise<string[]> {
    const { auth, discovery } = this.services;
    const config = new ConfigReader({
      permission: { enabled: true, EXPERIMENTAL_enableBatchedRequests: true },
    });
    const decisions = await new PermissionClient({
      config,
      discovery,
    }).authorize(
      this.#requestsFor(refs),
      await auth.getPluginRequestToken({
        onBehalfOf: this.credentials,
        targetPluginId: 'permission',
      }),
    );
    return allowedBy(decisions, refs);
  }

  #requestsFor(refs: string[]) {
    const { permission } = this;
    return refs.map(resourceRef => ({ permission, resourceRef }));
  }
}

function allowedBy(decisions: { result: AuthorizeResult }[], refs: string[]) {
  return refs.filter(
    (_, index) => decisions[index]?.result === AuthorizeResult.ALLOW,
  );
}
