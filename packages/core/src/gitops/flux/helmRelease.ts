import { toYaml } from '../../text/yaml';
import { Fix } from '../assessment';
import { holds, judgeByOwnership } from '../judgement';
import { namespaceManifest } from '../namespaceOptIn';
import { leaveOutFix, removalPatch } from '../omitReplicas';
import { ownershipOf } from '../ownership';
import { DIP_TO_ONE, STARTS_AT_ONE } from '../sideEffects';
import { Judgement, Subject, Tool } from '../tool';
import { Located } from '../toolIndex';
import { deployedBy, pickOwner, readHelmRelease } from './objects';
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
      title: 'Add a post-renderer',
      where: `The HelmRelease ${metadata.namespace}/${metadata.name}${release ? '' : ': add to the list if it has one'}`,
      yaml: toYaml({
        apiVersion: release?.apiVersion ?? `${GROUP}/v2`,
        kind: 'HelmRelease',
        metadata,
        spec: { postRenderers },
      }),
      sideEffects: [DIP_TO_ONE, STARTS_AT_ONE],
    },
    leaveOut,
  ];
}

function ifChartSets(
  subject: Subject,
  release: HelmRelease | undefined,
): Pick<Judgement, 'verdict' | 'reason'> {
  const { workload, index } = subject;
  if (!release) {
    const { namespace, name } = nameIn(subject);
    const which = name
      ? `The HelmRelease ${namespace}/${name}`
      : 'Its HelmRelease';
    return {
      verdict: 'unknown',
      reason: `${which} ${index.whyMissing('HelmRelease')}. Flux will undo a pause at the next upgrade, or sooner if it corrects drift.`,
    };
  }
  const atUpgrade = `Flux will undo a pause at the next upgrade of the HelmRelease ${release.name}.`;
  if (release.suspended || release.driftDetection?.mode !== 'enabled')
    return { verdict: 'reverts-on-sync', reason: atUpgrade };
  if (
    ignoresReplicas(release.driftDetection.ignore, workload) ||
    hasSwitch(workload, `${GROUP}/driftDetection`, 'disabled')
  ) {
    return {
      verdict: 'reverts-on-sync',
      reason: `${atUpgrade} Drift detection ignores replicas, but an upgrade still sets them.`,
    };
  }
  return {
    verdict: 'reverts',
    reason: `Flux will undo a pause: the HelmRelease ${release.name} corrects drift.`,
  };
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
    !stillApplied &&
    postRenderersRemoveReplicas(release, workload)
  ) {
    return holds(
      `A post-renderer of the HelmRelease ${release.name} removes replicas, so a pause holds.`,
    );
  }
  const outcome = ifChartSets(subject, release);
  const correctsWithin =
    outcome.verdict === 'reverts' && !release?.failing
      ? release?.interval
      : undefined;
  return judgeByOwnership(
    ownershipOf(subject, 'flux', correctsWithin),
    outcome,
    () => fixes(subject, release),
  );
}

export const fluxHelmRelease: Tool = {
  id: 'flux',
  managers: ['helm-controller'],
  recognise: ({ workload }) => `${GROUP}/name` in workload.labels,
  judge(subject) {
    const { namespace, name } = nameIn(subject);
    const release = pickOwner(
      subject.index.find('HelmRelease', `${namespace}/${name}`),
      subject.cluster,
    );
    return {
      ...judgeUnder(subject, release),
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
