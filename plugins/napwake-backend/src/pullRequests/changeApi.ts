import { ConflictError } from '@backstage/errors';
import {
  ChangePreview,
  PullRequest,
} from '@napwake/backstage-plugin-napwake-common';
import { Branch } from '@napwake/backstage-plugin-napwake-node';
import { diffOf, dropWarning, isoTime, Toolbox } from '@napwake/core';
import { installedRenderer, liveObjectsIn } from '@napwake/kube';
import pLimit from 'p-limit';
import { httpError } from '../access/input';
import { Clusters } from '../clusters/clusters';
import { explainHostError } from '../gitHosts/hostErrors';
import { Clock } from '../runtime/clock';
import { Database } from '../runtime/database';
import { hashOf } from '../runtime/hash';
import {
  Proposal,
  propose,
  Proposed,
  refusalOf,
  refusalsIn,
  RequestedChange,
} from './proposal';
import { baseBranch, findOpenRequest, openPullRequest } from './pullRequest';
import { PullRequestStore } from './pullRequestStore';
import { Repositories } from './repositories';
import { RequestStates } from './requestStates';
import { madeBy, notesOf } from './requestText';

/** Each may hold a whole repository in the portal's memory. */
const MOST_AT_ONCE = 3;

/** Shows a change to a repository, and opens a pull request with it. */
export class ChangeApi {
  readonly #repositories: Repositories;
  readonly #store: PullRequestStore;
  readonly #states: RequestStates;
  /** One at a time, so that two workloads with the same edit cannot both find no request. */
  readonly #opening = pLimit(1);
  readonly #renderer = installedRenderer();
  #underWay = 0;

  constructor(
    private readonly services: ConstructorParameters<typeof Repositories>[0] & {
      clock: Clock;
      clusters: Clusters;
      database: Database;
      tools: Toolbox;
    },
  ) {
    this.#repositories = new Repositories(services);
    this.#store = new PullRequestStore(services.database);
    this.#states = new RequestStates(this.#repositories, this.#store);
  }

  async preview(
    requested: RequestedChange,
    mayReachOthers?: boolean,
  ): Promise<ChangePreview> {
    const proposal = await this.#propose(requested, mayReachOthers);
    if ('unavailable' in proposal)
      return {
        outcome: 'refused',
        reason: 'unreachable',
        why: proposal.unavailable,
        candidates: [],
      };
    const { edits, attempts, drops, proof, host, revision } = proposal;
    const repository = host.name;
    const refusal = refusalOf(proposal);
    if (refusal) {
      const { ok: _ok, ...about } = refusal;
      return { outcome: 'refused', repository, ...about };
    }
    if (edits.length === 0) return { outcome: 'unchanged', repository };

    const skipped = requested.items.flatMap(({ label }, at) => {
      const tried = attempts[at] ?? [];
      return tried.at(-1)?.plan.ok
        ? []
        : refusalsIn(tried)
            .slice(0, 1)
            .map(({ why }) => ({ workload: label, why }));
    });
    const shown = {
      outcome: 'edits' as const,
      repository,
      title: requested.title,
      warning: dropWarning(drops),
      diff: diffOf(edits),
      digest: hashOf(edits),
      proof,
      notes: notesOf(proposal),
      skipped: skipped.length > 0 ? skipped : undefined,
    };
    try {
      const base = await baseBranch(host, revision);
      const found = await findOpenRequest(
        proposal,
        requested,
        base,
        this.services.config.pullRequests,
      );
      // The tab of a workload that shares another's request follows it too.
      if (found && !found.isOwn)
        await this.#remember(proposal, requested, { ...found, base }, true);
      return { ...shown, open: { allowed: true }, url: found?.url };
    } catch (error) {
      return {
        ...shown,
        open: {
          allowed: false,
          reason: explainHostError(host, error as Error).message,
        },
      };
    }
  }

  /** `digest` is the preview's, so that nobody opens what they have not seen. */
  async open(
    requested: RequestedChange,
    { digest, mayReachOthers }: { digest: string; mayReachOthers?: boolean },
    user: string,
  ): Promise<PullRequest & { isNew: boolean }> {
    const proposal = await this.#propose(requested, mayReachOthers);
    if ('unavailable' in proposal)
      throw new ConflictError(proposal.unavailable);
    const { edits, host, revision } = proposal;
    if (edits.length === 0)
      throw new ConflictError(
        refusalOf(proposal)?.why ?? `${host.name} has this change already.`,
      );

    const naming = this.services.config.pullRequests;
    const findOrCreate = async () => {
      const base = await baseBranch(host, revision);
      const find = () => findOpenRequest(proposal, requested, base, naming);
      const existing = await find();
      if (existing)
        return {
          url: existing.url,
          base,
          isNew: false,
          isWhole: !existing.isOwn,
        };
      if (hashOf(edits) !== digest)
        throw new ConflictError(
          'A file has changed since the preview. Look at the diff again.',
        );
      // Another replica may have won the race, or the host may have opened it and failed to say so.
      const url = await openPullRequest(
        proposal,
        requested,
        user,
        naming,
      ).catch(
        async error =>
          (await find().catch(() => undefined))?.url ??
          Promise.reject<string>(error),
      );
      return { url, base, isNew: true, isWhole: true };
    };
    const { url, base, isNew, isWhole } = await this.#opening(
      findOrCreate,
    ).catch(error => Promise.reject(explainHostError(host, error)));
    return {
      change: requested.id,
      url,
      time: await this.#remember(proposal, requested, { url, base }, isWhole),
      isNew,
    };
  }

  defaultBranchOf = (url: string) => this.#repositories.defaultBranchOf(url);

  /** The links are a convenience, so without the database there are none. */
  async pullRequests(
    subject: string,
    isInPlace: (change: string) => boolean,
  ): Promise<{ pullRequests: PullRequest[] }> {
    const stored = await this.#store.of(subject).catch(() => []);
    return {
      pullRequests: await Promise.all(
        stored.map(request => this.#states.follow(request, isInPlace)),
      ),
    };
  }

  /** `isWhole` if the request is known to have all these edits. An older one for a repository may lack some workloads. */
  async #remember(
    proposal: Proposed,
    requested: RequestedChange,
    { url, base }: { url: string; base: Branch },
    isWhole: boolean,
  ): Promise<string> {
    const time = isoTime(this.services.clock.now());
    for (const { subject, id } of [
      requested,
      ...(isWhole ? madeBy(proposal, requested) : []),
    ])
      await this.#store
        .save(subject, {
          change: id,
          url,
          time,
          base,
          repository: proposal.host.name,
          diff: diffOf(proposal.edits.slice(0, 1)),
        })
        .catch(() => {});
    return time;
  }

  async #propose(
    requested: RequestedChange,
    mayReachOthers: boolean | undefined,
  ): Promise<Proposal> {
    if (this.#underWay >= MOST_AT_ONCE)
      throw httpError(
        429,
        'TooManyRequestsError',
        `Napwake reads at most ${MOST_AT_ONCE} repositories at a time. Try again in a moment.`,
      );
    this.#underWay++;
    const { tools, clusters } = this.services;
    const homes = new Set(
      requested.peers.map(
        ({ gitops, cluster }) => gitops.deployedBy?.cluster ?? cluster,
      ),
    );
    const live = liveObjectsIn(
      [...homes].flatMap(name => clusters.get(name)?.client ?? []),
    );
    // A preview is shown to people who may not read the cluster's Secrets. A cluster that does not answer leaves a gap.
    const objects: typeof live = async query =>
      query.kind === 'Secret' ? undefined : live(query).catch(() => undefined);
    return propose(
      this.#repositories,
      requested,
      { tools, renderer: this.#renderer, outside: { objects } },
      mayReachOthers,
    ).finally(() => this.#underWay--);
  }
}
