import { Located, toYaml, withNotes } from '../../model';
import {
  effectsOfRemoval,
  Fix,
  holds,
  Judge,
  judgeByOwnership,
  judgeForced,
  Judgement,
  leaveOutFix,
  mayRevert,
  namespaceManifest,
  Outlook,
  removalPatch,
  reverts,
  revertsOnSync,
  Subject,
  withDoubts,
} from '../../repository';
import {
  deployedBy,
  FLUX,
  HELM_RELEASES,
  pickOwner,
  readHelmRelease,
} from './objects';
import { fact } from './reasons';
import {
  hasSwitch,
  ignoresReplicas,
  postRenderersRemoveReplicas,
} from './targets';

const GROUP = 'helm.toolkit.fluxcd.io';

type HelmRelease = Located<ReturnType<typeof readHelmRelease>>;

function nameIn({ workload }: Subject) {
  return {
    name: workload.labels[`${GROUP}/name`] ?? '',
    namespace: workload.labels[`${GROUP}/namespace`] ?? workload.namespace,
  };
}

/** Unless it is told how, an upgrade applies as the release before it did. */
function upgradesServerSide(
  { workload }: Subject,
  { install, upgrade }: HelmRelease,
) {
  const mode = upgrade?.serverSideApply ?? 'auto';
  if (mode !== 'auto') return mode === 'enabled';
  return (
    install?.serverSideApply !== false &&
    workload.managers.some(one => one.name === 'helm-controller' && one.applies)
  );
}

/** With server-side apply, helm-controller takes `force` for forcing conflicts only. */
const judgeForce = (subject: Subject, release: HelmRelease | undefined) =>
  release?.upgrade?.force && !upgradesServerSide(subject, release)
    ? judgeForced(subject.workload, 'Flux', {
        option: 'upgrade.force',
        where: `The HelmRelease ${release.namespace}/${release.name}`,
        off: {
          apiVersion: release.apiVersion,
          kind: 'HelmRelease',
          metadata: { name: release.name, namespace: release.namespace },
          spec: { upgrade: { force: false } },
        },
      })
    : undefined;

function fixes(subject: Subject, release: HelmRelease | undefined): Fix[] {
  const { workload } = subject;
  const metadata = nameIn(subject);
  const leaveOut = leaveOutFix(
    workload,
    "The workload's template in the chart. Many charts leave it out when autoscaling.enabled is set",
  );
  if (!metadata.name) return [leaveOut];
  const postRenderers = [
    ...(release?.postRenderers ?? []),
    { kustomize: { patches: [removalPatch(workload)] } },
  ];
  return [
    {
      id: 'flux-post-renderer',
      removesField: true,
      title: `Remove ${workload.way.field} with a post-renderer`,
      where: `The HelmRelease ${metadata.namespace}/${metadata.name}${release ? '' : ': add to the list if it has one'}`,
      yaml: toYaml({
        apiVersion: release?.apiVersion ?? `${GROUP}/v2`,
        kind: 'HelmRelease',
        metadata,
        spec: {
          postRenderers,
          ...(judgeForce(subject, release) && { upgrade: { force: false } }),
        },
      }),
      sideEffects: effectsOfRemoval(workload),
    },
    leaveOut,
  ];
}

function ifChartSets(
  subject: Subject,
  release: HelmRelease | undefined,
): Outlook {
  const { workload, index } = subject;
  const { namespace, name } = nameIn(subject);
  if (!release) {
    return mayRevert(
      fact('flux.release-unseen', {
        name: name && `${namespace}/${name}`,
        problem: index.whyMissing(HELM_RELEASES),
      }),
    );
  }
  const atUpgrade = fact('flux.upgrades', { name });
  if (release.suspended || release.driftDetection?.mode !== 'enabled')
    return revertsOnSync(atUpgrade);
  const { field } = workload.way;
  const ignored = fact('flux.drift-ignored', {
    field,
  });
  return ignoresReplicas(release.driftDetection.ignore, workload) ||
    hasSwitch(workload, `${GROUP}/driftDetection`, 'disabled')
    ? revertsOnSync(withNotes(atUpgrade, ignored))
    : reverts(fact('flux.corrects-drift', { name }));
}

function judgeUnder(
  subject: Subject,
  release: HelmRelease | undefined,
): Judgement {
  const { workload } = subject;
  // An apply that still owns the field has not run with the patch. A client-side install owns even a default.
  const stillApplied = workload.managers.some(
    manager =>
      manager.name === 'helm-controller' &&
      manager.applies &&
      manager.ownsReplicas,
  );
  if (
    release &&
    !release.failing &&
    !release.suspended &&
    !stillApplied &&
    postRenderersRemoveReplicas(release, workload)
  ) {
    return holds(
      workload,
      fact('flux.post-renderer', {
        name: release.name,
        field: workload.way.field,
      }),
    );
  }
  const ifGitSets = ifChartSets(subject, release);
  const corrects = ifGitSets.verdict === 'reverts' && !release?.failing;
  return judgeByOwnership(subject, FLUX, {
    ifGitSets,
    fixes: () => fixes(subject, release),
    correctsWithin: corrects ? release?.interval : undefined,
    deployMark: release?.releaseVersion,
    patchesAround: release?.driftDetection?.mode === 'enabled' && !corrects,
  });
}

export function helmReleaseOf(subject: Subject) {
  const { namespace, name } = nameIn(subject);
  return pickOwner(
    subject.index.find(HELM_RELEASES, `${namespace}/${name}`),
    subject.cluster,
  );
}

export const helmController: Judge = {
  managers: ['helm-controller'],
  recognise: ({ workload }) => `${GROUP}/name` in workload.labels,
  judge(subject) {
    const release = helmReleaseOf(subject);
    return {
      ...withDoubts(judgeUnder(subject, release), judgeForce(subject, release)),
      deployedBy: deployedBy('HelmRelease', release),
      namespaceOptIn: release?.install?.createNamespace
        ? namespaceManifest(
            subject.workload.namespace,
            'A new file in the kustomization that holds the HelmRelease, since install.createNamespace cannot set labels',
          )
        : undefined,
    };
  },
};
