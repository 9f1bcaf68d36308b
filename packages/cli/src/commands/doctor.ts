import {
  builtInTools,
  ReadinessCheck,
  readManagedWorkload,
  sightChecks,
} from '@napwake/core';
import { JqEvaluator } from '@napwake/jq';
import {
  checkCluster,
  deniedOf,
  listAll,
  MANAGED_WORKLOADS,
  ReadScope,
  TO_READ,
  toReadTools,
  USUAL_NAMESPACES,
  within,
} from '@napwake/kube';
import { ClusterReader } from '../inventory/fromCluster';
import { Session } from '../session/session';
import { indented, table } from '../session/terminal';

async function toolChecks(session: Session): Promise<ReadinessCheck[]> {
  const reader = new ClusterReader(session);
  await reader.tools();
  const { cluster, index } = reader.inventory;
  const jq = new JqEvaluator();
  return jq
    .settle(() => builtInTools.check({ cluster, index, jq }))
    .finally(() => jq.close());
}

/** Credentials that may read the namespace of `-n`, and not the whole cluster, are checked as such. */
async function scopeOf({
  home,
  options: { namespace },
}: Session): Promise<ReadScope | undefined> {
  if (!namespace) return undefined;
  const mayRead = async (namespaces?: string[]) =>
    (await deniedOf(home.client, within(TO_READ.slice(0, 1), namespaces)))
      .length === 0;
  if ((await mayRead()) || !(await mayRead([namespace]))) return undefined;
  const denied = await Promise.all(
    USUAL_NAMESPACES.map(name =>
      deniedOf(
        home.client,
        within(toReadTools(builtInTools).slice(0, 1), [name]),
      ),
    ),
  );
  return {
    namespaces: [namespace],
    toolNamespaces: USUAL_NAMESPACES.filter(
      (_, index) => denied[index]?.length === 0,
    ),
  };
}

export async function doctor(
  session: Session,
  { leaseNamespace }: { leaseNamespace: string },
): Promise<number> {
  const checks = await checkCluster(
    session.home.client,
    {
      leaseNamespace,
      // A cluster that does not answer is the first check's to report.
      scope: await scopeOf(session).catch(() => undefined),
      namespaces: session.options.namespace ? [session.options.namespace] : [],
    },
    builtInTools,
  );
  if (checks[0]?.status === 'ok') {
    // The other checks say why if these cannot be listed.
    const resources = await listAll(
      session.home.client,
      MANAGED_WORKLOADS,
      readManagedWorkload,
      { namespace: session.options.namespace },
    ).catch(() => []);
    checks.push(
      ...(await toolChecks(session)),
      ...sightChecks(resources ?? []),
    );
  }
  const rows = table(
    checks.map(({ status, id, message }) => [status, id, message]),
  );
  session.terminal.result({ checks }, () =>
    checks.flatMap(({ remedy }, index) => [
      rows[index] ?? '',
      ...(remedy ? indented(remedy, 4) : []),
    ]),
  );
  return checks.some(({ status }) => status === 'failed') ? 1 : 0;
}
