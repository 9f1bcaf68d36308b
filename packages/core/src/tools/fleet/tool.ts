import { MANAGED, MINUTE, toYaml, Workload } from '../../model';
import {
  effectsOfRemoval,
  Fix,
  judgeByOwnership,
  judgeForced,
  Judgement,
  leaveOutFix,
  Outlook,
  removalPatch,
  REPLICAS_LIST,
  reverts,
  revertsOnSync,
  Subject,
  ToolDescriptor,
  withDoubts,
  wroteTo,
} from '../../repository';
import { helm, HELM_RELEASE_NAME } from '../helm/tool';
import { fleetDeploys } from './deploys';
import { fixFleet, labelInBundle } from './edit';
import { BUNDLES, bundlesOf, GIT_REPOS } from './objects';
import { fact } from './reasons';

function fixes(workload: Workload, kustomizeDir: string | undefined): Fix[] {
  const dir = kustomizeDir ?? '.';
  const patches = `# ${dir.replace(/[^\w./-]/g, '?')}/kustomization.yaml\n${toYaml({ patches: [removalPatch(workload)] })}`;
  return [
    {
      id: 'fleet-patch',
      removesField: true,
      title: `Remove ${workload.way.field} with a patch`,
      where: kustomizeDir
        ? `kustomization.yaml in the bundle's folder ${dir}: add to its patches`
        : "The bundle's fleet.yaml, and a kustomization.yaml beside it",
      yaml: kustomizeDir
        ? patches
        : `# fleet.yaml\n${toYaml({ kustomize: { dir } })}---\n${patches}`,
      sideEffects: [
        ...effectsOfRemoval(workload, REPLICAS_LIST),
        "The patch suits a chart. For a bundle of plain manifests, Napwake's pull request removes the line from the manifest where it can.",
        "To patch plain manifests by hand, also list them as the kustomization's resources. Fleet adds a chart's output by itself.",
      ],
    },
    leaveOutFix(
      workload,
      "The workload's manifest or chart template in the bundle",
      "If the bundle is a chart, Napwake's pull request adds the patch instead, because Napwake does not edit templates.",
    ),
  ];
}

function ifGitSets(subject: Subject): Outlook {
  const { bundle, correcting } = bundlesOf(subject);
  if (!bundle)
    return revertsOnSync(
      fact('fleet.bundle-unseen', {
        problem: subject.index.whyMissing(BUNDLES),
      }),
    );
  const { name } = bundle;
  return correcting.length > 0
    ? reverts(fact('fleet.corrects-drift', { name }))
    : revertsOnSync(fact('fleet.deploys', { name }));
}

function judgeForce(subject: Subject): Judgement | undefined {
  const { all } = bundlesOf(subject);
  const forced = (key: string, where: string, correctsDrift?: boolean) =>
    judgeForced(subject.workload, 'Fleet', {
      option: `${key}.force`,
      where,
      off: { [key]: { force: false } },
      correctsDrift,
    });
  const correcting = all.find(one => one.forcesCorrection);
  if (correcting)
    return forced(
      'correctDrift',
      "The bundle's fleet.yaml, or the spec of its GitRepo",
      correcting.correctsDrift,
    );
  return all.some(one => one.forcesUpgrade)
    ? forced('helm', "The bundle's fleet.yaml")
    : undefined;
}

export const fleet: ToolDescriptor = {
  id: 'fleet',
  name: 'Fleet',
  managers: ['fleetagent', 'fleetagent-*'],
  objects: [GIT_REPOS, BUNDLES],
  images: /(^|\/)rancher\/fleet(-agent)?$/,
  bulkyAnnotations: ['objectset.rio.cattle.io/applied'],
  editors: { 'fleet-patch': fixFleet, 'omit-replicas': fixFleet },
  labelNamespace: labelInBundle,
  deploys: fleetDeploys,
  origins(subject) {
    const { bundle } = bundlesOf(subject);
    if (!bundle) return undefined;
    const key = `${bundle.workspace}/${bundle.repoName}`;
    const [repo] = subject.index.find(GIT_REPOS, key, bundle.cluster);
    return { workload: [repo?.source ?? {}], ofOwner: [] };
  },
  // Other Rancher controllers set the objectset marks too, but do not install through Helm.
  recognise: ({ workload }) =>
    ('objectset.rio.cattle.io/hash' in workload.labels ||
      'objectset.rio.cattle.io/id' in workload.annotations) &&
    HELM_RELEASE_NAME in workload.annotations &&
    !wroteTo(workload, helm.managers),
  judge(subject) {
    const { all, correcting, bundle } = bundlesOf(subject);
    return {
      ...withDoubts(
        judgeByOwnership(subject, fleet, {
          ifGitSets: ifGitSets(subject),
          fixes: () => fixes(subject.workload, bundle?.kustomizeDir),
          correctsWithin:
            bundle && correcting.length === all.length ? MINUTE : undefined,
          // Of several, nothing tells which is this cluster's.
          deployMark: all.length === 1 ? bundle?.deployMark : undefined,
        }),
        judgeForce(subject),
      ),
      deployedBy: bundle && {
        kind: 'BundleDeployment',
        cluster: bundle.cluster,
        namespace: bundle.namespace,
        name: bundle.name,
        syncStatus: bundle.state,
        health: bundle.ready ? 'Ready' : 'Not ready',
      },
      namespaceOptIn: {
        where: "The bundle's fleet.yaml",
        yaml: toYaml({ namespaceLabels: { [MANAGED]: 'true' } }),
      },
    };
  },
};
