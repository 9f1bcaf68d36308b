import { z } from 'zod';
import { MINUTE } from '../text/duration';
import { toYaml } from '../text/yaml';
import { parseKind, pointerOf, workloadKey } from '../workloads/kinds';
import {
  listOf,
  metadataSchema,
  optional,
  optionalFlag,
  optionalText,
  resourcesSchema,
} from '../workloads/schema';
import { Workload } from '../workloads/workload';
import { MANAGED } from '../names';
import { Fix } from './assessment';
import { HELM_RELEASE_NAME } from './helm';
import { judgeByOwnership } from './judgement';
import { leaveOutFix, removalPatch } from './omitReplicas';
import { ownershipOf } from './ownership';
import { DIP_TO_ONE, REPLICAS_LIST, STARTS_AT_ONE } from './sideEffects';
import { Subject, Tool, wroteTo } from './tool';

const correctDrift = optional(z.object({ enabled: optionalFlag }));

const bundleSchema = z.object({
  metadata: metadataSchema,
  spec: z.object({
    paused: optionalFlag,
    correctDrift,
    options: optional(
      z.object({
        correctDrift,
        kustomize: optional(z.object({ dir: optionalText })),
        diff: optional(
          z.object({
            comparePatches: listOf(
              z.object({
                kind: optionalText,
                namespace: optionalText,
                name: optionalText,
                jsonPointers: listOf(z.string()),
                operations: listOf(
                  z.object({ op: optionalText, path: optionalText }),
                ),
              }),
            ),
          }),
        ),
      }),
    ),
  }),
  status: optional(
    z.object({
      release: optionalText,
      ready: optionalFlag,
      display: optional(z.object({ state: optionalText })),
      resources: resourcesSchema,
    }),
  ),
});

export function readBundleDeployment(object: unknown) {
  const {
    metadata: { namespace, name, labels },
    spec,
    status,
  } = bundleSchema.parse(object);
  const workspace = labels['fleet.cattle.io/bundle-namespace'];
  const hidesReplicas = (spec.options?.diff?.comparePatches ?? []).filter(
    ({ kind, jsonPointers, operations }) =>
      operations.some(({ op }) => op === 'ignore') ||
      [...jsonPointers, ...operations.map(({ path }) => path)].some(
        path =>
          path === pointerOf({ kind: parseKind(kind ?? '') ?? 'Deployment' }) ||
          path === '/spec',
      ),
  );
  return {
    namespace,
    name,
    keys: [
      ...(status?.resources ?? []).map(workloadKey),
      `release:${status?.release?.replace(/:\d+$/, '')}`,
      `bundle:${workspace}/${name}`,
    ],
    workspace,
    repoName: labels['fleet.cattle.io/repo-name'],
    correctsDrift:
      !spec.paused &&
      (spec.correctDrift ?? spec.options?.correctDrift)?.enabled === true,
    hiddenFromDiff: hidesReplicas.map(patch => ({
      kind: patch.kind,
      namespace: patch.namespace,
      name: patch.name,
    })),
    kustomizeDir: spec.options?.kustomize?.dir,
    state: status?.display?.state,
    ready: status?.ready,
  };
}

/** BundleDeployments live in Fleet's management cluster, one for each cluster that gets the bundle. */
function bundlesOf({ workload, index }: Subject) {
  const listing = index.find('BundleDeployment', workloadKey(workload));
  const release = `${workload.annotations['meta.helm.sh/release-namespace']}/${workload.annotations[HELM_RELEASE_NAME]}`;
  return listing.length > 0
    ? listing
    : index.find('BundleDeployment', `release:${release}`);
}

function fixes(workload: Workload, kustomizeDir: string | undefined): Fix[] {
  const dir = kustomizeDir ?? '.';
  const patches = `# ${dir.replace(/[^\w./-]/g, '?')}/kustomization.yaml\n${toYaml({ patches: [removalPatch(workload)] })}`;
  return [
    {
      id: 'fleet-patch',
      title: 'Patch replicas out',
      where: kustomizeDir
        ? `kustomization.yaml in the bundle's folder ${dir}: add to its patches`
        : "The bundle's fleet.yaml, and a kustomization.yaml beside it",
      yaml: kustomizeDir
        ? patches
        : `# fleet.yaml\n${toYaml({ kustomize: { dir } })}---\n${patches}`,
      sideEffects: [
        DIP_TO_ONE,
        STARTS_AT_ONE,
        REPLICAS_LIST,
        "Fleet adds a chart's output to the kustomization by itself. In a bundle of plain manifests, list the files under `resources:`.",
      ],
    },
    leaveOutFix(
      workload,
      "The workload's manifest or chart template in the bundle",
    ),
  ];
}

export const fleet: Tool = {
  id: 'fleet',
  managers: ['fleetagent'],
  // Other Rancher controllers set the objectset marks too, but do not install through Helm.
  recognise: ({ workload }) =>
    ('objectset.rio.cattle.io/hash' in workload.labels ||
      'objectset.rio.cattle.io/id' in workload.annotations) &&
    HELM_RELEASE_NAME in workload.annotations &&
    !wroteTo(workload, ['helm']),
  judge(subject) {
    const { workload, index } = subject;
    const bundles = bundlesOf(subject);
    const correcting = bundles.filter(
      ({ correctsDrift, hiddenFromDiff }) =>
        correctsDrift &&
        !hiddenFromDiff.some(
          ({ kind, namespace, name }) =>
            kind === workload.kind &&
            (namespace || workload.namespace) === workload.namespace &&
            (name || workload.name) === workload.name,
        ),
    );
    const bundle = correcting[0] ?? bundles[0];
    const onSync = bundle
      ? `Fleet will undo a pause at the next deploy of the bundle ${bundle.name}.`
      : `Fleet will undo a pause at its next deploy, or at once if the bundle has correctDrift: its BundleDeployment ${index.whyMissing('BundleDeployment')}.`;
    const judgement = judgeByOwnership(
      ownershipOf(
        subject,
        'fleet',
        bundle && correcting.length === bundles.length ? MINUTE : undefined,
      ),
      correcting[0]
        ? {
            verdict: 'reverts',
            reason: `Fleet will undo a pause: the bundle ${correcting[0].name} has correctDrift enabled.`,
          }
        : { verdict: 'reverts-on-sync', reason: onSync },
      () => fixes(workload, bundle?.kustomizeDir),
    );
    return {
      ...judgement,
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
