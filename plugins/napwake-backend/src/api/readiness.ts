import {
  ClusterReadiness,
  ClusterView,
  ReadinessCheck,
} from '@napwake/backstage-plugin-napwake-common';
import { sightChecks, Toolbox } from '@napwake/core';
import { checkCluster, CONNECTION_REMEDY } from '@napwake/kube';
import { Cluster } from '../clusters/cluster';
import { Clusters } from '../clusters/clusters';
import { BackgroundValue } from '../runtime/backgroundValue';
import { NapwakeConfig } from '../runtime/config';
import { until } from '../runtime/until';

/** The checks cost the API server some fifty requests, so a page that polls reuses them. */
const FRESHNESS = {
  refreshAfter: 10_000,
  retryAfter: 10_000,
  keptFor: 0,
  timeout: 120_000,
  patience: 5000,
};
const METERED_FRESHNESS = { ...FRESHNESS, refreshAfter: 300_000 };
/** A metered cluster that has answered this recently is not asked again for a page. */
const METERED_HEARD_MS = 30_000;
/** A cluster that is slower does not hold up the others. */
const PATIENCE_MS = 1000;
const recent = new WeakMap<Cluster, BackgroundValue<ReadinessCheck[]>>();

type Services = { clusters: Clusters; config: NapwakeConfig; tools: Toolbox };

function runChecks(
  cluster: Cluster,
  { config, tools }: Services,
): Promise<ReadinessCheck[]> {
  const inUse = new Set(cluster.scope?.namespaces);
  for (const { namespace } of cluster.cache.workloads.all())
    inUse.add(namespace);
  return checkCluster(
    cluster.client,
    {
      leaseNamespace: config.lease.namespace,
      scope: cluster.scope,
      namespaces: [...inUse].filter(name => cluster.mayWriteIn(name)).sort(),
    },
    tools,
  );
}

/** `undefined` while the first checks of a slow cluster are under way. */
async function askApiServer(cluster: Cluster, services: Services) {
  const { isMetered } = cluster.client;
  const known =
    recent.get(cluster) ??
    new BackgroundValue(
      () => runChecks(cluster, services),
      isMetered ? METERED_FRESHNESS : FRESHNESS,
    );
  recent.set(cluster, known);
  const checks = await known.get();
  // A failed connection must not be shown for minutes after it is back.
  if (isMetered && checks?.[0]?.status === 'failed') recent.delete(cluster);
  return checks;
}

const writesCheck = ({ name, hasWrites, cache }: Cluster): ReadinessCheck =>
  hasWrites
    ? {
        id: 'writes',
        status: 'ok',
        message:
          'Napwake is allowed to pause and wake workloads in this cluster (napwake.writes).',
      }
    : {
        id: 'writes',
        status: 'warning',
        message:
          'This cluster is read-only: Napwake shows its workloads, and pauses none.',
        remedy:
          cache.foreignDefinition ??
          `To pause here, list ${name} and its namespaces under napwake.writes in app-config.`,
      };

const noConnection = (
  status: ReadinessCheck['status'],
  message: string,
  remedy?: string,
): ReadinessCheck[] => [{ id: 'connection', status, message, remedy }];

/** In place of the checks, for a cluster that would keep them waiting. */
async function ifSilent(
  { cache: { healthProbe }, client }: Cluster,
  view: ClusterView,
): Promise<ClusterReadiness | undefined> {
  if (healthProbe.problem)
    return {
      ...view,
      checks: noConnection(
        'failed',
        `The cluster did not answer: ${healthProbe.problem}.`,
        CONNECTION_REMEDY,
      ),
    };
  const silence = performance.now() - client.answeredAt;
  if (client.isMetered && silence < METERED_HEARD_MS) return undefined;
  let answers: boolean | undefined;
  healthProbe.answers().then(result => (answers = result));
  if (await until(() => answers, performance.now() + PATIENCE_MS))
    return undefined;
  // A cluster that is known to be in trouble fails fast, and its checks say why.
  if (answers === false && view.state !== 'ready') return undefined;
  return {
    ...view,
    state: view.state === 'ready' ? 'connecting' : view.state,
    checks: noConnection(
      'warning',
      'The cluster has not answered within a second.',
    ),
  };
}

export function readinessOf(services: Services): Promise<ClusterReadiness[]> {
  const { clusters, tools } = services;
  const { index, jq } = clusters;
  return Promise.all(
    clusters.views().map(async view => {
      const cluster = clusters.get(view.name);
      if (!cluster)
        return {
          ...view,
          checks: noConnection(
            'failed',
            'Napwake cannot sign in to this cluster.',
            view.message,
          ),
        };
      const silent = await ifSilent(cluster, view);
      if (silent) return silent;
      const checks = await askApiServer(cluster, services);
      if (!checks)
        return {
          ...view,
          checks: noConnection(
            'warning',
            'The cluster answers slowly, so its checks have not finished yet.',
          ),
        };
      if (checks[0]?.status === 'failed') return { ...view, checks };
      return {
        ...view,
        checks: [
          ...checks,
          ...(await jq.settle(() =>
            tools.check({ cluster: view.name, index, jq }),
          )),
          ...sightChecks(cluster.cache.resources.all()),
          writesCheck(cluster),
        ],
      };
    }),
  );
}
