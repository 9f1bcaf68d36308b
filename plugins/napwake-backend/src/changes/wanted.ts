import { NotFoundError } from '@backstage/errors';
import { Claim, DeployedWorkload, originsOf, placeKey } from '@napwake/core';
import { idOf, Sighting } from '../api/sighting';
import { Wanted } from './proposal';
import { sourceAt } from './repositories';

const WHY_OPT_IN =
  'Napwake pauses workloads while nobody uses them, and wakes them again.';

const sourcesOf = (claims: Claim[]) =>
  claims.flatMap(({ sourceLocation, file }) => [
    ...sourceAt(sourceLocation),
    ...sourceAt(file),
  ]);

export function onboardingOf(claim: Claim): Wanted {
  const name = claim.ref.replace(/^.*\//, '');
  return {
    id: 'onboard',
    change: { type: 'onboard', entity: { ref: claim.ref } },
    sources: sourceAt(claim.file),
    subject: claim.ref,
    name,
    title: `Onboard ${name} to Napwake`,
    why: WHY_OPT_IN,
  };
}

/** `id` is that of one of its fixes, `end-dry-run` or `opt-in-namespace`. `claims` are those that the caller may see. */
export function changeOf(
  sighting: Sighting,
  claims: Claim[],
  id: string,
): Wanted {
  const { cluster, workload, settings } = sighting;
  const gitops = sighting.gitops();
  const origins = originsOf(
    { cluster: cluster.name, index: cluster.services.index, workload },
    gitops,
  );
  const deployed: DeployedWorkload = {
    workload,
    gitops,
    origins,
    ownedMode: settings.values['owned-mode'],
  };
  const [ofWorkload, ofOwner] = [
    [...origins.workload, ...origins.ofOwner],
    [...origins.ofOwner, ...origins.workload],
  ];
  const place = `${workload.name} in ${workload.namespace}`;
  const about = { id, subject: placeKey(idOf(sighting)), name: workload.name };

  if (id === 'opt-in-namespace')
    return {
      ...about,
      change: { type: id, deployed },
      sources: [...ofWorkload, ...sourcesOf(claims)],
      title: `Opt the namespace ${workload.namespace} in to Napwake`,
      why: WHY_OPT_IN,
    };
  const setBy = settings.shown.find(({ name }) => name === 'dry-run')?.source;
  const entity = claims.find(({ ref }) => ref === setBy?.name);
  if (
    id === 'end-dry-run' &&
    setBy &&
    settings.values['dry-run'] &&
    (setBy.kind !== 'entity' || entity)
  )
    return {
      ...about,
      change: { type: id, setBy, deployed },
      sources: entity
        ? sourceAt(entity.file)
        : [...ofWorkload, ...sourcesOf(claims)],
      title: `End Napwake's dry-run for ${place}`,
      why: 'From now on it is really paused while nobody uses it.',
    };
  if (!gitops.fixes.some(fix => fix.id === id))
    throw new NotFoundError(
      `${workload.name} needs no change named ${id}. Its fixes are: ${gitops.fixes.map(fix => fix.id).join(', ') || 'none'}.`,
    );
  const isConfig = id === 'argocd-cm' || id === 'argocd-helm-values';
  return {
    ...about,
    change: { type: 'fix', id, deployed },
    sources: [
      ...((isConfig && origins.ofConfig) || []),
      ...(id === 'omit-replicas' ? ofWorkload : ofOwner),
      ...sourcesOf(claims),
    ],
    title: `Let pauses of ${place} hold`,
    why: gitops.reason,
  };
}
