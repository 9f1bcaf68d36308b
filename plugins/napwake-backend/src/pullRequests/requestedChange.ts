import { NotFoundError } from '@backstage/errors';
import {
  asDeployed,
  assess,
  Change,
  Claim,
  GitSource,
  hasOptInLabel,
  placeKey,
  whyFixIsUnsafe,
} from '@napwake/core';
import { idOf, ObservedWorkload } from '../access/observedWorkload';
import { neverPaused, originsFor, ownFixesOf } from '../rows/ownFixes';
import { RequestedChange } from './proposal';
import { sourceAt } from './repositories';

const WHY_OPT_IN = 'This change lets Napwake manage these workloads.';

const sourcesOf = (claims: Claim[]) =>
  claims.flatMap(({ sourceLocation, file }) => [
    ...sourceAt(sourceLocation),
    ...sourceAt(file),
  ]);

const alone = (subject: string, label: string, change: Change) => ({
  subject,
  items: [{ subject, label, changes: [change] }],
  peers: 'deployed' in change ? [change.deployed] : [],
});

/** Such a namespace is often production's, where the tool is meant to enforce Git. */
const whyReadOnly = ({ cluster, workload }: ObservedWorkload) =>
  cluster.mayWriteIn(workload.namespace)
    ? undefined
    : `Napwake is not allowed to change the namespace ${workload.namespace} of ${cluster.name}, so it proposes no change for it. An admin can allow that in napwake.writes.`;

/** Where its tool names no repository, that of an entity which the caller may see is taken. */
export const sourceToFix = (toFix: GitSource | undefined, claims: Claim[]) =>
  !toFix || toFix.url ? toFix : sourcesOf(claims).find(({ url }) => url);

/** A workload's part in the fixes for a whole repository. */
export function partOf(observed: ObservedWorkload, claims: Claim[]) {
  const { workload } = observed;
  const { deployed, fixes, toFix } = ownFixesOf(observed);
  return {
    deployed,
    isWritable: !whyReadOnly(observed),
    source: sourceToFix(toFix, claims),
    subject: placeKey(idOf(observed)),
    label: `${workload.name} in ${workload.namespace}`,
    changes: fixes.map(({ id }): Change => ({ type: 'fix', id, deployed })),
  };
}

export function onboardingOf(claim: Claim): RequestedChange {
  const name = claim.ref.replace(/^.*\//, '');
  return {
    id: 'onboard',
    ...alone(claim.ref, name, { type: 'onboard', entity: { ref: claim.ref } }),
    sources: sourceAt(claim.file),
    name,
    title: `Onboard ${name} to Napwake`,
    why: WHY_OPT_IN,
  };
}

/** `id` is that of one of its fixes, `end-dry-run` or `opt-in-namespace`. `claims` are those that the caller may see. */
export function changeOf(
  observed: ObservedWorkload,
  claims: Claim[],
  id: string,
): RequestedChange {
  const { workload, settings, subject, tools } = observed;
  const gitops = observed.gitops();
  const deployed = asDeployed(subject, gitops, tools);
  const { origins } = deployed;
  const ofWorkload = [...origins.workload, ...origins.ofOwner];
  const place = `${workload.name} in ${workload.namespace}`;
  const about = (change: Change) => ({
    id,
    name: workload.name,
    unsafe: whyReadOnly(observed),
    ...alone(placeKey(idOf(observed)), place, change),
  });

  if (id === 'opt-in-namespace')
    return {
      ...about({ type: id, deployed }),
      sources: [...ofWorkload, ...sourcesOf(claims)],
      title: `Opt the namespace ${workload.namespace} in to Napwake`,
      why: WHY_OPT_IN,
    };
  const setBy = settings.shown.find(({ name }) => name === 'dry-run')?.source;
  if (id === 'end-dry-run' && setBy && settings.values['dry-run'])
    return {
      // The caller may not see the entity that sets it.
      ...about({
        type: id,
        setBy: setBy.kind === 'entity' ? { kind: 'entity' } : setBy,
        deployed,
      }),
      sources: [...ofWorkload, ...sourcesOf(claims)],
      title: `End Napwake's dry-run for ${place}`,
      why: 'So far Napwake has only reported when it would pause this workload. With this change, it pauses it while nobody uses it.',
    };
  const chosen = gitops.fixes.find(fix => fix.id === id);
  if (!chosen)
    throw new NotFoundError(
      `${workload.name} needs no change named ${id}. Its fixes are: ${gitops.fixes.map(fix => fix.id).join(', ') || 'none'}.`,
    );

  return {
    ...about({ type: 'fix', id, deployed }),
    sources: [...originsFor(deployed, chosen), ...sourcesOf(claims)],
    title: `Let ${place} stay asleep when Napwake pauses it`,
    why: gitops.reason,
    unsafe:
      whyReadOnly(observed) ??
      whyFixIsUnsafe(deployed, id, neverPaused(observed)),
  };
}

/** Whether the cluster shows that a change is deployed. */
export function isInPlace(
  { gitops, settings, subject, tools, cluster, workload }: ObservedWorkload,
  id: string,
): boolean {
  if (id === 'end-dry-run') return !settings.values['dry-run'];
  if (id === 'opt-in-namespace')
    return hasOptInLabel(cluster.cache.namespace(workload.namespace));
  // One that shrinks holds with or without its fix.
  return (
    (gitops().shrinks
      ? assess({ ...subject, sleepMode: 'scale' }, tools)
      : gitops()
    ).verdict === 'holds'
  );
}
