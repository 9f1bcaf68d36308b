import { z } from 'zod';
import {
  builtInKind,
  describeSchemaError,
  dig,
  listOf,
  Located,
  metadataSchema,
  objectSource,
  optional,
  optionalFlag,
  optionalText,
  resourcesSchema,
  stringMap,
  StringMap,
  workloadKey,
} from '../../model';
import {
  GitSource,
  repositoryName,
  revisionIn,
  sourceKey,
} from '../../repository';
import { isSelfHeal, readOperation } from './operation';

export const ARGO_CD = {
  name: 'Argo CD',
  managers: ['argocd-controller', 'argocd-application-controller'],
};
export const TRACKING_ID = 'argocd.argoproj.io/tracking-id';
export const INSTANCE_LABEL = 'argocd.argoproj.io/instance';
export const SHARED_INSTANCE_LABEL = 'app.kubernetes.io/instance';
const LONGEST_LABEL = 63;

const texts = optional(z.array(z.string()));

export const ignoredFieldsSchema = z.object({
  jsonPointers: texts,
  jqPathExpressions: texts,
  managedFieldsManagers: texts,
});
export type IgnoredFields = z.infer<typeof ignoredFieldsSchema>;

const ruleSchema = z.object({
  group: optionalText,
  kind: optionalText,
  name: optionalText,
  namespace: optionalText,
  ...ignoredFieldsSchema.shape,
});
export type IgnoreRule = z.infer<typeof ruleSchema>;

const sourceSchema = z.object({
  repoURL: optionalText,
  targetRevision: optional(z.coerce.string()),
  path: optionalText,
  kustomize: z.unknown().optional(),
});

const identitySchema = z.object({
  metadata: metadataSchema,
  spec: optional(
    z.object({
      project: optionalText.catch(undefined),
      source: optional(sourceSchema).catch(undefined),
      sources: listOf(sourceSchema).catch([]),
      sourceHydrator: optional(
        z.object({ drySource: optional(sourceSchema) }),
      ).catch(undefined),
      destination: optional(
        z.object({
          server: optionalText,
          name: optionalText,
          namespace: optionalText,
        }),
      ),
    }),
  ),
  status: optional(
    z.object({
      controllerNamespace: optionalText,
      sync: optional(z.object({ status: optionalText })),
      health: optional(z.object({ status: optionalText })),
      resources: resourcesSchema,
      operationState: optional(
        z.object({
          operation: optional(
            z.object({
              sync: optional(z.object({ syncOptions: listOf(z.string()) })),
            }),
          ),
        }),
      ).catch(undefined),
    }),
  ),
});

const policySchema = z.object({
  spec: z.object({
    ignoreDifferences: listOf(ruleSchema),
    syncPolicy: optional(
      z.object({
        automated: optional(
          z.object({ enabled: optionalFlag, selfHeal: optionalFlag }),
        ),
        syncOptions: listOf(z.string()),
        managedNamespaceMetadata: optional(z.object({ labels: stringMap })),
      }),
    ),
  }),
});

/** As a label cuts it: at 63 characters, and never ending in punctuation. */
const asLabel = (name: string) =>
  name.slice(0, LONGEST_LABEL).replace(/[^A-Za-z0-9]+$/, '');

export function readApplication(object: unknown) {
  const { metadata, spec, status } = identitySchema.parse(object);
  const { namespace, name, annotations, labels, ownerReferences } = metadata;
  // A malformed policy still leaves an Application that can be named.
  const policy = policySchema.safeParse(object);
  const { ignoreDifferences = [], syncPolicy } = policy.data?.spec ?? {};
  const automated =
    syncPolicy?.automated !== undefined &&
    syncPolicy.automated.enabled !== false;
  const resources = status?.resources ?? [];
  const workloads = resources
    // Any operator's kind may be taught later.
    .filter(
      ({ kind, group }) =>
        builtInKind(kind) ??
        (group.includes('.') && !group.endsWith('.k8s.io')),
    )
    .map(workloadKey);
  // With a hydrator, the deployed branch is generated, and people edit the dry one.
  const single = spec?.sourceHydrator?.drySource ?? spec?.source;
  const sources = (spec?.sources.length ? spec.sources : [single]).flatMap(
    (source): GitSource[] =>
      source?.path === undefined
        ? []
        : [
            {
              url: source.repoURL,
              ...revisionIn(source.targetRevision),
              path: source.path,
              overridesReplicas: JSON.stringify(source.kustomize)?.includes(
                'replicas',
              ),
            },
          ],
  );
  const operation = readOperation(object);
  const names = [name, `${namespace}_${name}`];
  const [, parentById, parentKind, parentTarget] =
    /^([^:]+):([^:]+):(.+)$/.exec(annotations[TRACKING_ID] ?? '') ?? [];
  const tracked =
    parentKind === 'argoproj.io/Application' &&
    parentTarget === `${namespace}/${name}`;

  return {
    namespace,
    name,
    keys: [
      ...new Set([
        ...names.map(id => `id:${id}`),
        ...names.map(id => `label:${asLabel(id)}`),
        ...workloads,
        ...(operation?.awaited ?? []).map(key => `awaits:${key}`),
        ...sources.map(({ url = '', path }) =>
          sourceKey(repositoryName(url), path),
        ),
      ]),
    ],
    sources,
    malformed: policy.error && describeSchemaError(policy.error),
    project: spec?.project,
    destination: spec?.destination ?? {},
    listsResources: resources.length > 0,
    resources: resources.filter(({ kind }) => builtInKind(kind)),
    workloads: new Set(workloads),
    ignoreDifferences,
    syncOptions: syncPolicy?.syncOptions ?? [],
    lastSyncOptions:
      operation?.options ??
      status?.operationState?.operation?.sync?.syncOptions,
    lastSyncHealed: isSelfHeal(
      dig(object, 'status', 'operationState', 'operation'),
    ),
    operation,
    automated,
    selfHeal:
      automated &&
      syncPolicy?.automated?.selfHeal === true &&
      annotations['argocd.argoproj.io/skip-reconcile'] !== 'true',
    namespaceLabels: syncPolicy?.managedNamespaceMetadata?.labels ?? {},
    controllerNamespace: status?.controllerNamespace,
    syncStatus: status?.sync?.status,
    health: status?.health?.status,
    applicationSet: ownerReferences.find(
      owner => owner.kind === 'ApplicationSet',
    )?.name,
    parent: (tracked ? parentById : undefined) ?? labels[INSTANCE_LABEL],
    /** Names a parent only if an Application of that name exists. */
    instanceLabel: labels[SHARED_INSTANCE_LABEL],
  };
}

export const APPLICATIONS = objectSource(
  'Application',
  'applications.argoproj.io',
  ['v1alpha1'],
  readApplication,
);

export type Application = Located<ReturnType<typeof readApplication>>;

export const createsNamespace = (app: Application, namespace: string) =>
  app.syncOptions.includes('CreateNamespace=true') &&
  app.destination.namespace === namespace;

/** An object can switch either option on, but only server-side apply off. */
export function syncsWith(
  option: 'Replace' | 'ServerSideApply',
  app: Application,
  { annotations }: { annotations: StringMap },
): boolean {
  const own = (annotations['argocd.argoproj.io/sync-options'] ?? '')
    .split(',')
    .map(text => text.trim());
  if (option === 'ServerSideApply' && own.includes('ServerSideApply=false'))
    return false;
  return [...own, ...app.syncOptions].includes(`${option}=true`);
}
