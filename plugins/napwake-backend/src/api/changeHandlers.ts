import { NotFoundError } from '@backstage/errors';
import { Allowance, fact, ParamsOf, placeKey } from '@napwake/core';
import { insist, refused } from '../access/allowance';
import { Caller } from '../access/caller';
import { Call } from '../access/gate';
import { idOf, observeIn } from '../access/observedWorkload';
import { RequestedChange } from '../pullRequests/proposal';
import { byBranch, fixesIn } from '../pullRequests/repositoryFixes';
import {
  changeOf,
  isInPlace,
  onboardingOf,
} from '../pullRequests/requestedChange';
import { WorkloadAddress } from '../workloads/workloads';
import { Api } from './services';

/** What a route is about. `requested` throws unless the caller may propose changes to it. */
type Subject<Params> = (
  caller: Caller,
  params: Params,
) => Promise<{
  key: string;
  mayPropose(): Promise<Allowance>;
  requested(id: string): Promise<RequestedChange>;
  isInPlace(id: string): boolean;
}>;

type Opening = { digest: string; mayReachOthers?: boolean };
type Branch = {
  repository: string;
  revision?: string;
  mayReachOthers?: boolean;
};

export function changeHandlers({
  clusters,
  changes,
  entities,
  gate,
  lists,
  workloads,
}: Api) {
  const ofWorkload: Subject<WorkloadAddress> = async (caller, params) => {
    const { observed, viewpoint } = await workloads.find(caller, params);
    const claims = viewpoint.among(observed.claims);
    const afresh = () => observeIn(observed.cluster, observed.workload);
    return {
      key: placeKey(idOf(observed)),
      mayPropose: () => caller.may('propose', claims),
      isInPlace: id => isInPlace(observed, id),
      async requested(id) {
        insist(await caller.may('propose', claims));
        await clusters.jq.settle(() => afresh().gitops());
        return changeOf(afresh(), claims, id);
      },
    };
  };

  const ofEntity: Subject<ParamsOf<'getEntity'>> = async (caller, params) => {
    const { ref, own } = await entities.targetOf(caller, params);
    return {
      key: ref,
      mayPropose: () => caller.may('propose', own ? [own] : []),
      isInPlace: () => own?.managed === true,
      async requested(id) {
        if (id !== 'onboard' || !own)
          throw new NotFoundError(
            'The one change for an entity is onboard, of a Component or a Resource.',
          );
        insist(await caller.may('propose', [own]));
        return onboardingOf(own);
      },
    };
  };

  function handlersFor<Params>(subjectOf: Subject<Params>) {
    type OfChange = Call & { params: Params & { change: string } };
    const requestedIn = async ({ caller, params }: OfChange) =>
      (await subjectOf(caller, params)).requested(params.change);
    return {
      async list({ caller, params }: Call & { params: Params }) {
        const subject = await subjectOf(caller, params);
        return {
          ...(await changes.pullRequests(subject.key, subject.isInPlace)),
          propose: await subject.mayPropose(),
        };
      },
      // A preview shows the repository's content, so it needs the same permission.
      async preview(call: OfChange & { query?: { mayReachOthers?: boolean } }) {
        await gate.limitReads(call.caller);
        return changes.preview(
          await requestedIn(call),
          call.query?.mayReachOthers,
        );
      },
      open: (call: OfChange & { body: Opening }) =>
        gate.propose({ ...call, details: call.params }, async () =>
          changes.open(await requestedIn(call), call.body, call.caller.name),
        ),
    };
  }

  const mayProposeAll = async (caller: Caller) =>
    caller.isAdmin
      ? caller.may('propose', [])
      : refused(fact('all-fixes-for-admins'));

  async function allFixesIn(caller: Caller, branch: Branch) {
    insist(await mayProposeAll(caller));
    return fixesIn(
      branch,
      await lists.aroundFixes(caller),
      changes.defaultBranchOf,
    );
  }

  const [workload, entity] = [handlersFor(ofWorkload), handlersFor(ofEntity)];
  return {
    listWorkloadPullRequests: workload.list,
    previewWorkloadChange: workload.preview,
    openWorkloadPullRequest: workload.open,
    async listRepositories({ caller }: Call) {
      const branches = await byBranch(
        await lists.sourcesToFix(caller),
        changes.defaultBranchOf,
      );
      const repositories = branches.map(
        async ({ repository, revision, subject, items }) => ({
          repository,
          revision,
          count: items.length,
          pullRequest: (
            await changes.pullRequests(subject, () => false)
          ).pullRequests.at(-1),
        }),
      );
      return {
        repositories: await Promise.all(repositories),
        propose: await mayProposeAll(caller),
      };
    },
    async previewRepositoryFixes({ caller, query }: Call & { query: Branch }) {
      await gate.limitReads(caller);
      return changes.preview(
        await allFixesIn(caller, query),
        query.mayReachOthers,
      );
    },
    openRepositoryPullRequest: (call: Call & { body: Branch & Opening }) =>
      gate.propose({ ...call, details: call.body }, async () =>
        changes.open(
          await allFixesIn(call.caller, call.body),
          call.body,
          call.caller.name,
        ),
      ),
    listEntityPullRequests: entity.list,
    previewEntityChange: entity.preview,
    openEntityPullRequest: entity.open,
  };
}
