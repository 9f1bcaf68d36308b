import { z } from 'zod';
import {
  isCoveredBy,
  listOf,
  metadataSchema,
  objectSource,
  optional,
  optionalFlag,
  optionalText,
  resourcesSchema,
  workloadKey,
} from '../../model';
import { Subject } from '../../repository';
import { HELM_RELEASE_NAME } from '../helm/tool';

const correctDrift = optional(
  z.object({ enabled: optionalFlag, force: optionalFlag }),
);

const bundleSchema = z.object({
  metadata: metadataSchema,
  spec: z.object({
    paused: optionalFlag,
    offSchedule: optionalFlag,
    deploymentID: optionalText,
    correctDrift,
    options: optional(
      z.object({
        correctDrift,
        kustomize: optional(z.object({ dir: optionalText })),
        helm: optional(z.object({ force: optionalFlag })),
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
      appliedDeploymentID: optionalText,
      ready: optionalFlag,
      display: optional(z.object({ state: optionalText })),
      resources: resourcesSchema,
    }),
  ),
});

function readBundleDeployment(object: unknown) {
  const {
    metadata: { namespace, name, labels },
    spec,
    status,
  } = bundleSchema.parse(object);
  const workspace = labels['fleet.cattle.io/bundle-namespace'];
  const drift = spec.correctDrift ?? spec.options?.correctDrift;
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
    correctsDrift: !spec.paused && !spec.offSchedule && drift?.enabled === true,
    forcesCorrection: drift?.enabled === true && drift.force === true,
    forcesUpgrade: spec.options?.helm?.force === true,
    deployMark:
      spec.deploymentID === status?.appliedDeploymentID
        ? spec.deploymentID
        : undefined,
    hiddenFromDiff: (spec.options?.diff?.comparePatches ?? []).map(patch => ({
      kind: patch.kind,
      namespace: patch.namespace,
      name: patch.name,
      isWhole: patch.operations.some(({ op }) => op === 'ignore'),
      pointers: [
        ...patch.jsonPointers,
        ...patch.operations.flatMap(({ path }) => path ?? []),
      ],
    })),
    kustomizeDir: spec.options?.kustomize?.dir,
    state: status?.display?.state,
    ready: status?.ready,
  };
}

const repoSchema = z.object({
  metadata: metadataSchema,
  spec: z.object({
    repo: optionalText,
    branch: optionalText,
    revision: optionalText,
  }),
});

function readGitRepo(object: unknown) {
  const { metadata, spec } = repoSchema.parse(object);
  const { namespace, name } = metadata;
  const source = {
    url: spec.repo,
    revision: spec.revision ? undefined : (spec.branch ?? 'master'),
    release: spec.revision && `the revision ${spec.revision}`,
  };
  return { namespace, name, keys: [`${namespace}/${name}`], source };
}

export const BUNDLES = objectSource(
  'BundleDeployment',
  'bundledeployments.fleet.cattle.io',
  ['v1alpha1'],
  readBundleDeployment,
);
export const GIT_REPOS = objectSource(
  'GitRepo',
  'gitrepos.fleet.cattle.io',
  ['v1alpha1'],
  readGitRepo,
);

/** BundleDeployments live in Fleet's management cluster, one for each cluster that gets the bundle. */
export function bundlesOf({ workload, index }: Subject) {
  const listing = index.find(BUNDLES, workloadKey(workload));
  const release = `${workload.annotations['meta.helm.sh/release-namespace']}/${workload.annotations[HELM_RELEASE_NAME]}`;
  const all =
    listing.length > 0 ? listing : index.find(BUNDLES, `release:${release}`);
  const correcting = all.filter(
    ({ correctsDrift, hiddenFromDiff }) =>
      correctsDrift &&
      !hiddenFromDiff.some(
        ({ kind, namespace, name, isWhole, pointers }) =>
          kind === workload.kind &&
          (isWhole ||
            pointers.some(
              pointer => pointer && isCoveredBy(pointer, workload),
            )) &&
          (namespace || workload.namespace) === workload.namespace &&
          (name || workload.name) === workload.name,
      ),
  );
  return { all, correcting, bundle: correcting[0] ?? all[0] };
}
