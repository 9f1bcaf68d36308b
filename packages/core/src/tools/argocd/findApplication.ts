import { kindOf, StringMap, workloadKey } from '../../model';
import { Subject, wroteTo } from '../../repository';
import { HELM_RELEASE_NAME } from '../helm/tool';
import {
  Application,
  APPLICATIONS,
  ARGO_CD,
  INSTANCE_LABEL,
  SHARED_INSTANCE_LABEL,
  TRACKING_ID,
} from './application';
import { ARGO_CONFIGS, ArgoConfig } from './config';

export interface Tracking {
  /** As the marks spell it: `NAME` or `NAMESPACE_NAME`. */
  appId?: string;
  /** More than one when nothing tells them apart. */
  applications: Application[];
}

export function appInTrackingId(
  group: string,
  {
    kind,
    namespace,
    name,
    annotations,
  }: { kind: string; namespace: string; name: string; annotations: StringMap },
): string | undefined {
  const suffix = `:${group}/${kind}:${namespace}/${name}`;
  const id = annotations[TRACKING_ID];
  // An id that names another object was copied here, and tracks nothing.
  return id?.endsWith(suffix) ? id.slice(0, -suffix.length) : undefined;
}

function destinationOf(
  { destination, cluster }: Application,
  { index }: Pick<Subject, 'index'>,
): string | undefined {
  const inCluster = destination.server
    ? /^https:\/\/kubernetes\.default\.svc\b/.test(destination.server)
    : destination.name === 'in-cluster';
  return inCluster ? cluster : index.clusterAt(destination);
}

function narrow(
  candidates: Application[],
  subject: Omit<Subject, 'jq'>,
): Application[] {
  const { cluster, workload } = subject;
  const lists = (app: Application) => app.workloads.has(workloadKey(workload));
  const sameNamespace = (app: Application) =>
    app.destination.namespace === workload.namespace;
  const possible = candidates.filter(
    app =>
      (destinationOf(app, subject) ?? cluster) === cluster &&
      (lists(app) || !app.listsResources || sameNamespace(app)),
  );
  return [
    (app: Application) => destinationOf(app, subject) === cluster,
    lists,
    sameNamespace,
    (app: Application) => app.namespace === 'argocd',
  ].reduce(
    (remaining, prefer) =>
      remaining.some(prefer) ? remaining.filter(prefer) : remaining,
    possible,
  );
}

/** `undefined` when nothing says that Argo CD deploys the workload. */
export function trackingOf(subject: Omit<Subject, 'jq'>): Tracking | undefined {
  const { workload, index } = subject;
  const named = (key: string) => narrow(index.find(APPLICATIONS, key), subject);

  const byId = appInTrackingId(kindOf(workload).group, workload);
  if (byId) return { appId: byId, applications: named(`id:${byId}`) };

  const ownKeys = [
    INSTANCE_LABEL,
    ...index
      .find(ARGO_CONFIGS, 'argocd-cm')
      .map(config => config.instanceLabelKey),
  ];
  const byOwnLabel = ownKeys
    .filter(key => key !== SHARED_INSTANCE_LABEL)
    .map(key => workload.labels[key ?? ''])
    .find(Boolean);
  if (byOwnLabel)
    return { appId: byOwnLabel, applications: named(`label:${byOwnLabel}`) };

  // Most Helm charts set this label themselves, so it needs more evidence.
  const bySharedLabel = workload.labels[SHARED_INSTANCE_LABEL];
  const written = wroteTo(workload, ARGO_CD.managers);
  const deploysIt = (app: Application) =>
    app.workloads.has(workloadKey(workload)) ||
    (!app.listsResources &&
      app.destination.namespace === workload.namespace &&
      !(HELM_RELEASE_NAME in workload.annotations));
  const labelled = bySharedLabel
    ? named(`label:${bySharedLabel}`).filter(app => written || deploysIt(app))
    : [];
  if (labelled.length > 0)
    return { appId: bySharedLabel, applications: labelled };

  return written
    ? { appId: bySharedLabel, applications: named(workloadKey(workload)) }
    : undefined;
}

export function configOf(
  app: Application,
  { index }: Pick<Subject, 'index'>,
): ArgoConfig | undefined {
  const configs = index.find(ARGO_CONFIGS, 'argocd-cm', app.cluster);
  const inNamespace = (namespace: string | undefined) =>
    configs.find(config => config.namespace === namespace);
  if (app.controllerNamespace) return inNamespace(app.controllerNamespace);
  return inNamespace(app.namespace) ?? inNamespace('argocd');
}

export function parentOf(
  app: Application,
  { index }: Pick<Subject, 'index'>,
): string | undefined {
  const { parent, instanceLabel, name, cluster } = app;
  const labelled =
    instanceLabel !== name &&
    index.find(APPLICATIONS, `label:${instanceLabel}`, cluster).length > 0;
  return parent ?? (labelled ? instanceLabel : undefined);
}
