import { dig, INSTALL_COMMAND, ReadinessCheck, Toolbox } from '@napwake/core';
import { KubeClient } from '../connection/client';
import { describeError, hasStatus } from '../connection/errors';
import { readKinds, rightsProblemOf } from '../reading/kinds';
import { getObject, serves } from '../reading/list';
import { ReadScope, withToolNamespaces } from '../reading/scope';
import { DEFINITIONS, FOREIGN_REMEDY } from '../resources/definitions';
import {
  ENDPOINT_SLICES,
  LEASE_NAME,
  LEASES,
  MANAGED_WORKLOADS,
  OPENSHIFT_ROUTES,
  POD_METRICS,
  PODS,
  SLEEP_POLICIES,
} from '../resources/resources';
import {
  deniedIn,
  deniedOf,
  Right,
  TO_READ,
  toLead,
  toReadTools,
  toShrink,
  toWrite,
  within,
} from '../resources/rights';
import { LeaseObject } from '../writing/lease';
import { describeRivalry, portalsOn } from '../writing/portals';
import { checkAdmissionPolicy } from './admissionPolicy';

interface Places {
  leaseNamespace: string;
  /** Where Napwake is meant to write. */
  namespaces: string[];
  scope?: ReadScope;
}

export const INSTALL_REMEDY = `Install the CRDs and RBAC, from Napwake's repository: ${INSTALL_COMMAND}`;

export const CONNECTION_REMEDY =
  'Check its address, its certificate authority and the credentials.';

async function checkRights(
  client: KubeClient,
  id: string,
  rights: Right[],
  purpose: string,
  ifDenied: ReadinessCheck['status'],
): Promise<ReadinessCheck> {
  const denied = await deniedOf(client, rights);
  if (denied.length === 0)
    return { id, status: 'ok', message: `These credentials may ${purpose}.` };
  return {
    id,
    status: ifDenied,
    message: `To ${purpose}, these credentials lack: ${denied.join(', ')}.`,
    remedy: `Add this identity to \`subjects\` in the values of Napwake's Helm chart, and check the value \`access\`. ${INSTALL_REMEDY}`,
  };
}

/** Each namespace costs a request. */
const MOST_NAMESPACES_CHECKED = 100;

/** Rights that are not cluster-wide will do, if they cover `namespaces`. */
async function checkWriteRights(
  client: KubeClient,
  { leaseNamespace, namespaces }: Places,
): Promise<ReadinessCheck> {
  const check = (rights: Right[], purpose: string) =>
    checkRights(
      client,
      'rbac-write',
      [...rights, toLead(leaseNamespace)],
      purpose,
      'failed',
    );
  const everywhere = await check(toWrite(), 'pause and wake');
  const checked = namespaces.slice(0, MOST_NAMESPACES_CHECKED);
  if (everywhere.status === 'ok' || checked.length === 0) return everywhere;
  return check(
    within(toWrite(), checked),
    `pause and wake in ${checked.join(', ')}`,
  );
}

async function checkReadRights(
  client: KubeClient,
  { scope }: Places,
  tools: Toolbox,
): Promise<ReadinessCheck[]> {
  const forTools = withToolNamespaces(scope);
  const [workloads, objects] = await Promise.all([
    checkRights(
      client,
      'rbac-read',
      within(TO_READ, scope?.namespaces),
      `read workloads${scope ? ` in ${scope.namespaces.join(', ')}` : ''}`,
      'failed',
    ),
    checkRights(
      client,
      'rbac-tools',
      within(toReadTools(tools), forTools),
      "read the GitOps tools' objects and the webhooks",
      'warning',
    ),
  ]);
  if (!forTools)
    return [
      workloads.remedy
        ? {
            ...workloads,
            remedy: `${workloads.remedy}. If they are meant to read only some namespaces, list those under napwake.reads in app-config.`,
          }
        : workloads,
      objects,
    ];
  return [
    workloads,
    objects,
    {
      id: 'scope',
      status: 'warning',
      message: `The GitOps tools' objects are read only in ${forTools.join(', ')}. Napwake cannot tell whether a workload will stay asleep if its Application, Kustomization, HelmRelease, bundle or argocd-cm is elsewhere, and it does not see workloads in other namespaces that depend on these.`,
      remedy:
        "Add the tool's namespace to the chart's read.toolNamespaces, and to toolNamespaces under napwake.reads.",
    },
  ];
}

/** Says nothing while there is one portal, or the Lease cannot be read. */
async function checkPortals(
  client: KubeClient,
  { leaseNamespace }: Places,
): Promise<ReadinessCheck[]> {
  const lease = await getObject(client, LEASES, {
    namespace: leaseNamespace,
    name: LEASE_NAME,
  }).catch(error =>
    hasStatus(error, 403) ? undefined : Promise.reject(error),
  );
  const message = describeRivalry(portalsOn(lease as LeaseObject | undefined));
  return message ? [{ id: 'portals', status: 'warning', message }] : [];
}

async function checkCrds(client: KubeClient): Promise<ReadinessCheck> {
  const id = 'crds';
  let isOld = false;
  for (const { resource, read } of DEFINITIONS) {
    const crd = await getObject(client, resource, {
      name: resource.onlyNamed,
    }).catch(error => {
      if (!hasStatus(error, 403)) throw error;
    });
    const definition = crd ? read(crd) : undefined;
    const message = definition?.foreign;
    isOld ||= definition?.isOld ?? false;
    if (message)
      return { id, status: 'failed', message, remedy: FOREIGN_REMEDY };
  }
  if (!(await serves(client, MANAGED_WORKLOADS)))
    return {
      id,
      status: 'failed',
      message:
        'The ManagedWorkload CRD is not installed, so nothing can be paused.',
      remedy: INSTALL_REMEDY,
    };
  if (isOld)
    return {
      id,
      status: 'failed',
      message:
        'The CRDs are of an older release, so nothing is paused. Wakes still work.',
      remedy: `Upgrade the chart. ${INSTALL_REMEDY}`,
    };
  if (!(await serves(client, SLEEP_POLICIES)))
    return {
      id,
      status: 'warning',
      message: 'The SleepPolicy CRD is not installed.',
      remedy: INSTALL_REMEDY,
    };
  return {
    id,
    status: 'ok',
    message: 'The ManagedWorkload and SleepPolicy CRDs are installed.',
  };
}

async function checkMetrics(client: KubeClient): Promise<ReadinessCheck> {
  const answers = await serves(client, POD_METRICS).catch(error =>
    hasStatus(error, 503) ? false : Promise.reject(error),
  );
  return answers
    ? { id: 'metrics', status: 'ok', message: 'metrics.k8s.io answers.' }
    : {
        id: 'metrics',
        status: 'warning',
        message:
          'metrics.k8s.io does not answer, so nothing is paused for being idle.',
        remedy: 'Install metrics-server, or repair it.',
      };
}

/** OpenShift admits an EndpointSlice with pods' addresses only from holders of one more right. */
async function checkRouteRights(
  client: KubeClient,
  { namespaces: [namespace] }: Places,
): Promise<ReadinessCheck[]> {
  if (!(await serves(client, OPENSHIFT_ROUTES))) return [];
  const right = {
    resource: ENDPOINT_SLICES,
    subresource: 'restricted',
    verb: 'create',
    namespace,
  };
  return [
    await checkRights(
      client,
      'rbac-routes',
      [right],
      'route Services to the doorman on OpenShift',
      'warning',
    ),
  ];
}

async function checkResize(
  client: KubeClient,
  { namespaces: [namespace] }: Places,
): Promise<ReadinessCheck> {
  const id = 'resize';
  if (!(await serves(client, { ...PODS, plural: 'pods/resize' })))
    return {
      id,
      status: 'warning',
      message:
        'The cluster cannot resize pods in place (it has no pods/resize), so sleep-mode: shrink does not work.',
      remedy: 'For sleep-mode: shrink, upgrade to Kubernetes 1.33 or later.',
    };
  const denied = await deniedIn(client, toShrink, namespace);
  return denied.length === 0
    ? {
        id,
        status: 'ok',
        message:
          'The cluster can resize pods in place, and these credentials may do so.',
      }
    : {
        id,
        status: 'warning',
        message: `Nothing can be shrunk, since these credentials lack: ${denied.join(', ')}.`,
        remedy:
          "For sleep-mode: shrink, set the chart's shrink.enabled to true.",
      };
}

/** One for each WorkloadKind. Credentials that may not list them can use none. */
async function checkKinds(
  client: KubeClient,
  { namespaces: [namespace] }: Places,
): Promise<ReadinessCheck[]> {
  const all = await readKinds(client).catch(error =>
    hasStatus(error, 403) ? [] : Promise.reject(error),
  );
  return Promise.all(
    all.map(async ({ resource: { name }, resolved }) => {
      const id = `kind/${name}`;
      const problem =
        'problem' in resolved
          ? resolved.problem
          : await rightsProblemOf(client, resolved.definition, namespace);
      return problem
        ? {
            id,
            status: 'warning',
            message: problem.message,
            remedy: `Nothing of this kind is paused until that is fixed. See: kubectl describe workloadkind ${name}`,
          }
        : {
            id,
            status: 'ok',
            message:
              'Its CRD is installed, and these credentials may pause and wake it.',
          };
    }),
  );
}

/** The checks that ask the API server. */
export async function checkCluster(
  client: KubeClient,
  places: Places,
  tools: Toolbox,
): Promise<ReadinessCheck[]> {
  try {
    const version = await client.request({ path: '/version', timeout: 5000 });
    const checks = await Promise.all([
      checkCrds(client),
      checkReadRights(client, places, tools),
      checkWriteRights(client, places),
      checkAdmissionPolicy(client, places.namespaces[0]),
      checkPortals(client, places),
      checkMetrics(client),
      checkRouteRights(client, places),
      checkResize(client, places),
      checkKinds(client, places),
    ]);
    return [
      {
        id: 'connection',
        status: 'ok',
        message: `Kubernetes ${dig(version, 'gitVersion')} answers.`,
      },
      ...checks.flat(),
    ];
  } catch (error) {
    return [
      {
        id: 'connection',
        status: 'failed',
        message: `The cluster did not answer: ${describeError(error)}.`,
        remedy: CONNECTION_REMEDY,
      },
    ];
  }
}
