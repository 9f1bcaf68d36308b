import { ClusterView } from '@napwake/backstage-plugin-napwake-common';
import { isoTime } from '@napwake/core';
import { FOREIGN_REMEDY, INSTALL_REMEDY } from '@napwake/kube';
import { KnownCluster } from './knownCluster';

type Watched = Pick<KnownCluster, 'cache' | 'lease'>;

function troubleOf({ cache, lease }: Watched): string | undefined {
  if (cache.foreignDefinition)
    return `${cache.foreignDefinition} So Napwake only reads here. ${FOREIGN_REMEDY}`;
  if (cache.resources.informer.state.kind === 'absent')
    return `The ManagedWorkload CRD is not installed, so nothing can be paused. ${INSTALL_REMEDY}`;
  const cannotWork = (why: string, mayLackRights: boolean) =>
    `Napwake cannot work in this cluster: ${why}.${mayLackRights ? ` ${INSTALL_REMEDY}` : ''}`;
  const { obstacle } = cache;
  if (obstacle) return cannotWork(obstacle.why, obstacle.isForbidden);
  return lease.problem && !lease.isHeld
    ? cannotWork(
        `it cannot take its Lease (${lease.problem.why})`,
        lease.problem.isRefused,
      )
    : undefined;
}

/** What is wrong, and does not stop the work elsewhere. */
function warningsOf({ cache, lease }: Watched): string[] | undefined {
  const refused = cache.refusedNamespaces.filter(name => cache.namespace(name));
  const warnings = [
    refused.length > 0 &&
      `Napwake may not read in ${refused.join(', ')}, though napwake.reads lists that. Nothing there is shown, paused or woken until the chart's namespaces has it too.`,
    lease.rivalry,
  ].filter(warning => typeof warning === 'string');
  return warnings.length > 0 ? warnings : undefined;
}

function isCrdInstalled({ cache }: Watched): boolean | undefined {
  const { kind } = cache.resources.informer.state;
  if (cache.foreignDefinition || kind === 'absent') return false;
  return kind === 'live' || undefined;
}

export function healthOf(
  cluster: Watched,
  signalsReadAt: number | undefined,
): Omit<ClusterView, 'name'> {
  const { state, isWhole, obstacle } = cluster.cache;
  if ('why' in state)
    return {
      state: state.kind === 'forbidden' ? 'forbidden' : 'unreachable',
      message: state.why,
    };
  if (state.kind === 'connecting' || (!isWhole && !obstacle))
    return { state: 'connecting' };
  return {
    state: 'ready',
    crdInstalled: isCrdInstalled(cluster),
    signalsReadAt:
      signalsReadAt === undefined ? undefined : isoTime(signalsReadAt),
    message: troubleOf(cluster),
    warnings: warningsOf(cluster),
  };
}
