import {
  annotationKeysOf,
  API_VERSION,
  apiVersionOf,
  asMarked,
  builtInTools,
  DRY_RUN,
  isSetInDoubt,
  layerOf,
  ManagedWorkload,
  Marked,
  Namespace,
  resolveSettings,
  ToolDescriptor,
  toYaml,
  Workload,
} from '@napwake/core';
import {
  MANAGED_WORKLOADS,
  NAMESPACES,
  pathOf,
  workloadPath,
} from '@napwake/kube';

/** An object in the cluster that says something about dry-run. */
export interface Switch {
  isOn: boolean;
  description: string;
  path: string;
  /** A merge patch that turns it off. */
  patch: object;
  /** The same change, for a manifest. */
  yaml: string;
  setBy?: ToolDescriptor;
}

type Holder = Marked & Pick<Workload, 'managers'>;
type Identity = {
  apiVersion: string;
  kind: string;
  metadata: { name: string; namespace?: string };
};

const turnedOff = (keys: string[]) => ({
  ...Object.fromEntries(keys.map(key => [key, null])),
  [DRY_RUN]: 'false',
});

function metadataSwitch(
  holder: Holder,
  identity: Identity,
  path: string,
): Switch & { isSet: boolean } {
  const annotations = annotationKeysOf('dry-run', holder.annotations ?? {});
  const labels = annotationKeysOf('dry-run', holder.labels ?? {});
  const owners = holder.managers.filter(
    manager =>
      annotations.some(key => manager.annotations.includes(key)) ||
      labels.some(key => manager.labels?.includes(key)),
  );
  // Each place that has it is turned off. With neither, it becomes an annotation.
  const places = Object.entries({ annotations, labels }).filter(
    ([place, keys]) =>
      keys.length > 0 || (place === 'annotations' && labels.length === 0),
  );
  const metadata = (valueFor: (keys: string[]) => object) =>
    Object.fromEntries(places.map(([place, keys]) => [place, valueFor(keys)]));
  return {
    isSet: annotations.length + labels.length > 0,
    isOn: resolveSettings([layerOf({ kind: 'workload' }, holder)]).values[
      'dry-run'
    ],
    description: `the ${identity.kind} ${identity.metadata.name}`,
    path,
    patch: { metadata: metadata(turnedOff) },
    yaml: toYaml({
      ...identity,
      metadata: { ...identity.metadata, ...metadata(() => turnedOff([])) },
    }),
    setBy: owners.map(({ name }) => builtInTools.ofManager(name)).find(Boolean),
  };
}

const workloadSwitch = (workload: Workload) =>
  metadataSwitch(
    { ...asMarked(workload), managers: workload.managers },
    {
      apiVersion: apiVersionOf(workload),
      kind: workload.kind,
      metadata: { name: workload.name, namespace: workload.namespace },
    },
    workloadPath(workload),
  );

function resourceSwitches(resource: ManagedWorkload) {
  const { name, namespace, settings, specOwners } = resource;
  const identity = {
    apiVersion: API_VERSION,
    kind: 'ManagedWorkload',
    metadata: { name, namespace },
  };
  const annotation = metadataSwitch(
    resource,
    identity,
    pathOf(MANAGED_WORKLOADS, resource),
  );
  const patch = { spec: { dryRun: false } };
  const spec = {
    isSet: 'dryRun' in settings,
    isOn: settings.dryRun === 'true',
    patch,
    yaml: toYaml({ ...identity, ...patch }),
    setBy: builtInTools.ofManager(specOwners.dryRun ?? ''),
  };
  return [{ ...annotation, ...spec }, annotation];
}

/**
 * What must be turned off for dry-run to end. A wider source stays as it is, since other workloads depend on it,
 * and the workload overrides it. The Namespace is changed only if `wholeNamespace` is meant.
 */
export function dryRunSources(
  workload: Workload,
  resource: ManagedWorkload | undefined,
  namespace: Namespace | undefined,
  wholeNamespace: boolean,
): Switch[] {
  const own = [
    ...(resource ? resourceSwitches(resource) : []),
    workloadSwitch(workload),
  ].filter(({ isSet }) => isSet);
  const shared =
    namespace &&
    metadataSwitch(
      namespace,
      {
        apiVersion: 'v1',
        kind: 'Namespace',
        metadata: { name: namespace.name },
      },
      pathOf(NAMESPACES, { name: namespace.name }),
    );
  const ofNamespace = wholeNamespace && shared?.isOn ? [shared] : [];
  if (own.length > 0)
    return [
      ...(own[0]?.isOn ? own.filter(({ isOn }) => isOn) : []),
      ...ofNamespace,
    ];

  // Only the controller's status knows of entities, policies and defaults.
  const reported = resource?.status.settings?.find(
    ({ name }) => name === 'dry-run',
  );
  const override = [workloadSwitch(workload)];
  const ifReported = isSetInDoubt(reported?.value) ? override : [];
  if (reported?.source.kind === 'entity')
    return [...ifReported, ...ofNamespace];
  if (!shared?.isSet) return ifReported;
  return shared.isOn && !wholeNamespace ? override : ofNamespace;
}
