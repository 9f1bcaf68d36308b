/** `field` is what a pause changes in the spec. */
export const WORKLOAD_KINDS = {
  Deployment: {
    group: 'apps',
    version: 'v1',
    plural: 'deployments',
    shortName: 'deploy',
    field: 'replicas',
  },
  StatefulSet: {
    group: 'apps',
    version: 'v1',
    plural: 'statefulsets',
    shortName: 'sts',
    field: 'replicas',
  },
  Rollout: {
    group: 'argoproj.io',
    version: 'v1alpha1',
    plural: 'rollouts',
    shortName: 'ro',
    field: 'replicas',
  },
  CronJob: {
    group: 'batch',
    version: 'v1',
    plural: 'cronjobs',
    shortName: 'cj',
    field: 'suspend',
  },
} as const;

/** @public */
export type WorkloadKind = keyof typeof WORKLOAD_KINDS;

export const workloadKinds = Object.keys(WORKLOAD_KINDS) as WorkloadKind[];

/** A kind that a cluster may lack, or keep from us, without stopping the rest. */
export const isOptionalKind = (kind: WorkloadKind) =>
  WORKLOAD_KINDS[kind].group !== 'apps';

export const fieldOf = ({ kind }: { kind: WorkloadKind }) =>
  WORKLOAD_KINDS[kind].field;
export const pointerOf = (workload: { kind: WorkloadKind }) =>
  `/spec/${fieldOf(workload)}`;

export interface WorkloadRef {
  namespace: string;
  kind: WorkloadKind;
  name: string;
}

/** Without the other fields of what is given. */
export const refOf = ({ namespace, kind, name }: WorkloadRef): WorkloadRef => ({
  namespace,
  kind,
  name,
});

/** As kubectl takes and prints it. */
export const kindAndName = ({ kind, name }: { kind: string; name: string }) =>
  `${kind.toLowerCase()}/${name}`;

export const workloadKey = ({
  namespace,
  kind,
  name,
}: {
  namespace: string;
  kind: string;
  name: string;
}) => `${namespace}/${kind}/${name}`;

export function apiVersionOf(kind: WorkloadKind): string {
  const { group, version } = WORKLOAD_KINDS[kind];
  return `${group}/${version}`;
}

/** Takes what kubectl takes: `Deployment`, `deploy`, `deployments.apps`. */
export function parseKind(text: string): WorkloadKind | undefined {
  const typed = text.trim().toLowerCase();
  return workloadKinds.find(kind => {
    const { group, plural, shortName } = WORKLOAD_KINDS[kind];
    return [kind.toLowerCase(), plural, shortName].some(
      name => typed === name || typed === `${name}.${group}`,
    );
  });
}

/** Empty for the core group. */
export const groupOf = (apiVersion: string) =>
  apiVersion.replace(/\/?[^/]*$/, '');
