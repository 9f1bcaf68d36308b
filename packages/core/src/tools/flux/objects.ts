import { z } from 'zod';
import {
  conditionsSchema,
  dig,
  listOf,
  Located,
  metadataSchema,
  objectSource,
  optional,
  optionalFlag,
  optionalText,
  parseDuration,
  StringMap,
  stringMap,
  workloadKey,
} from '../../model';
import { Assessment, sourceKey } from '../../repository';

const targetSchema = z.object({
  group: optionalText,
  version: optionalText,
  kind: optionalText,
  name: optionalText,
  namespace: optionalText,
  labelSelector: optionalText,
  annotationSelector: optionalText,
});
export type PatchTarget = z.infer<typeof targetSchema>;

const ignoreRules = listOf(
  z.object({ paths: listOf(z.string()), target: optional(targetSchema) }),
);
export type IgnoreRule = z.infer<typeof ignoreRules>[number];

const patchSchema = z.object({
  target: optional(targetSchema),
  patch: z.string().default(''),
});
export type Patch = z.infer<typeof patchSchema>;

const commonSchema = z.object({
  apiVersion: optionalText,
  metadata: metadataSchema,
  spec: z.object({
    interval: optionalText,
    suspend: optionalFlag,
    kubeConfig: z.unknown().optional(),
  }),
  status: optional(
    z.object({
      conditions: conditionsSchema,
      observedGeneration: optional(z.number()),
      lastAppliedRevision: optionalText,
      lastAttemptedRevision: optionalText,
      history: listOf(z.object({ version: optional(z.number()) })).catch([]),
    }),
  ),
});

export const FLUX = {
  name: 'Flux',
  managers: ['kustomize-controller', 'helm-controller'],
};

/** The Kustomization that applied an object, as `namespace/name`. */
const fluxParentOf = (labels: StringMap) => {
  const name = labels['kustomize.toolkit.fluxcd.io/name'];
  return name && `${labels['kustomize.toolkit.fluxcd.io/namespace']}/${name}`;
};

function readCommon(object: unknown) {
  const {
    apiVersion,
    metadata: { namespace, name, labels, generation },
    spec,
    status,
  } = commonSchema.parse(object);
  const interval = parseDuration(spec.interval ?? '');
  const condition = (wanted: string) =>
    status?.conditions.find(({ type }) => type === wanted);
  const {
    status: ready,
    reason,
    lastTransitionTime,
  } = condition('Ready') ?? {};
  const reconciling = condition('Reconciling');
  const isDone = ready === 'True' && status?.observedGeneration === generation;
  return {
    apiVersion,
    namespace,
    name,
    keys: [`${namespace}/${name}`],
    parent: fluxParentOf(labels),
    interval: interval.ok ? interval.value : undefined,
    suspended: spec.suspend === true,
    deploysElsewhere: Boolean(spec.kubeConfig),
    ready,
    failing: ready === 'False',
    readySince: lastTransitionTime,
    progress: {
      generation,
      isSpecNew: (status?.observedGeneration ?? generation) !== generation,
      applied: status?.lastAppliedRevision,
      attempted: status?.lastAttemptedRevision,
      /** What the controller is doing just now, in its own words. */
      step:
        reconciling?.status === 'True' && reconciling.reason === 'Progressing'
          ? reconciling.message
          : undefined,
      awaitsDependency: reason === 'DependencyNotReady',
    },
    appliedRevision: isDone
      ? `${generation}/${status.lastAppliedRevision}`
      : undefined,
    releaseVersion: isDone ? status.history[0]?.version?.toString() : undefined,
  };
}
type FluxObject = ReturnType<typeof readCommon>;

const references = listOf(
  z.object({
    kind: z.string().default(''),
    name: z.string().default(''),
    namespace: optionalText,
  }),
);

const kustomizationSchema = z.object({
  spec: z.object({
    wait: optionalFlag,
    healthChecks: references,
    dependsOn: references,
    path: optionalText,
    sourceRef: optional(
      z.object({
        kind: optionalText,
        name: optionalText,
        namespace: optionalText,
      }),
    ),
    namePrefix: optionalText,
    nameSuffix: optionalText,
    ignore: ignoreRules,
    patches: listOf(patchSchema),
  }),
});

export function readKustomization(object: unknown) {
  const common = readCommon(object);
  const { sourceRef, wait, healthChecks, dependsOn, ...spec } =
    kustomizationSchema.parse(object).spec;
  const nameOf = (ref: { namespace?: string; name?: string }) =>
    `${ref.namespace ?? common.namespace}/${ref.name}`;
  // With `wait`, Flux checks all that it applies, and not this list.
  const checked = (wait ? [] : healthChecks).map(ref =>
    workloadKey({ ...ref, namespace: ref.namespace ?? common.namespace }),
  );
  const [source, needs] = [
    sourceRef && nameOf(sourceRef),
    dependsOn.map(nameOf),
  ];
  return {
    ...common,
    ...spec,
    keys: [
      ...common.keys,
      sourceKey('', spec.path),
      `from:${source}`,
      ...checked.map(key => `checks:${key}`),
      ...needs.map(name => `needs:${name}`),
    ],
    sourceKind: sourceRef?.kind ?? 'GitRepository',
    sourceRef: source,
    waitsForAll: wait === true,
    checked,
    needs,
  };
}

export type Kustomization = Located<ReturnType<typeof readKustomization>>;

const helmReleaseSchema = z.object({
  spec: z.object({
    install: optional(
      z.object({
        createNamespace: optionalFlag,
        serverSideApply: optionalFlag,
      }),
    ),
    upgrade: optional(
      z.object({ force: optionalFlag, serverSideApply: optionalText }),
    ),
    driftDetection: optional(
      z.object({ mode: optionalText, ignore: ignoreRules }),
    ),
    // Loose, since a fix repeats the existing list.
    postRenderers: listOf(
      z.looseObject({
        kustomize: optional(
          z.looseObject({ patches: optional(z.array(patchSchema)) }),
        ),
      }),
    ),
  }),
});

export const readHelmRelease = (object: unknown) => ({
  ...readCommon(object),
  ...helmReleaseSchema.parse(object).spec,
});

const crdSchema = z.object({
  metadata: metadataSchema,
  spec: z.object({ versions: listOf(z.unknown()) }),
});

function readKustomizationCrd(object: unknown) {
  const { metadata, spec } = crdSchema.parse(object);
  const hasIgnore = spec.versions.some(version =>
    dig(
      version,
      'schema',
      'openAPIV3Schema',
      'properties',
      'spec',
      'properties',
      'ignore',
    ),
  );
  return {
    namespace: '',
    name: metadata.name,
    keys: ['kustomizations'],
    hasIgnore,
  };
}

const repositorySchema = z.object({
  metadata: metadataSchema,
  spec: z.object({ url: optionalText, ref: stringMap }),
});

function readGitRepository(object: unknown) {
  const { metadata, spec } = repositorySchema.parse(object);
  const { namespace, name } = metadata;
  const { commit, name: reference = '', semver, tag, branch } = spec.ref;
  const named = /^refs\/heads\/(.+)/.exec(reference)?.[1];
  // In the order in which Flux prefers them.
  const release =
    [
      commit && `the commit ${commit}`,
      reference && !named && `the reference ${reference}`,
      !named && semver && `the newest tag in ${semver}`,
      !named && tag && `the tag ${tag}`,
    ].find(Boolean) || undefined;
  const revision = named ?? (release ? undefined : (branch ?? 'master'));
  return {
    namespace,
    name,
    keys: [`${namespace}/${name}`],
    url: spec.url,
    fetched: optionalText
      .catch(undefined)
      .parse(dig(object, 'status', 'artifact', 'revision')),
    revision,
    release,
  };
}

export const KUSTOMIZATIONS = objectSource(
  'Kustomization',
  'kustomizations.kustomize.toolkit.fluxcd.io',
  ['v1', 'v1beta2'],
  readKustomization,
);
export const HELM_RELEASES = objectSource(
  'HelmRelease',
  'helmreleases.helm.toolkit.fluxcd.io',
  ['v2', 'v2beta2', 'v2beta1'],
  readHelmRelease,
);
export const GIT_REPOSITORIES = objectSource(
  'GitRepository',
  'gitrepositories.source.toolkit.fluxcd.io',
  ['v1', 'v1beta2'],
  readGitRepository,
);
export const KUSTOMIZATION_CRD = {
  ...objectSource(
    'CustomResourceDefinition',
    'customresourcedefinitions.apiextensions.k8s.io',
    ['v1'],
    readKustomizationCrd,
  ),
  onlyNamed: 'kustomizations.kustomize.toolkit.fluxcd.io',
};

/** The one in the workload's own cluster, or else the only one that deploys from a hub. */
export function pickOwner<T extends FluxObject>(
  candidates: Located<T>[],
  cluster: string,
): Located<T> | undefined {
  const local = candidates.find(
    candidate => candidate.cluster === cluster && !candidate.deploysElsewhere,
  );
  const remote = candidates.filter(candidate => candidate.deploysElsewhere);
  return local ?? (remote.length === 1 ? remote[0] : undefined);
}

export function deployedBy(
  kind: string,
  owner: Located<FluxObject> | undefined,
): Assessment['deployedBy'] {
  if (!owner) return undefined;
  const { cluster, namespace, name, suspended, ready } = owner;
  const health =
    ready && ({ True: 'Ready', False: 'Not ready' }[ready] ?? 'Reconciling');
  return {
    kind,
    cluster,
    namespace,
    name,
    syncStatus: suspended ? 'Suspended' : 'Active',
    health,
  };
}
