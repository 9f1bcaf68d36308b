import { ClusterView } from '@napwake/backstage-plugin-napwake-common';
import { isoTime } from '@napwake/core';
import { FOREIGN_REMEDY, INSTALL_REMEDY } from '@napwake/kube';
import type { Cluster } from './cluster';

function troubleOf({ cache, lease }: Cluster): string | undefined {
  if (cache.foreignDefinition)
    return `${cache.foreignDefinition} So Napwake only reads here. ${FOREIGN_REMEDY}`;
  if (cache.resourceState.kind === 'absent')
    return `The ManagedWorkload CRD is not installed, so nothing can be paused. ${INSTALL_REMEDY}`;
  const problem =
    cache.obstacle ??
    (!lease.isHeld &&
      lease.problem &&
      `it cannot take its Lease (${lease.problem})`);
  return problem
    ? `Napwake cannot work in this cluster: ${problem}. ${INSTALL_REMEDY}`
    : undefined;
}

function isCrdInstalled({ cache }: Cluster): boolean | undefined {
  const { kind } = cache.resourceState;
  if (cache.foreignDefinition || kind === 'absent') return false;
  return kind === 'live' || undefined;
}

export function clusterView(cluster: Cluster): ClusterView {
  const { name, note, cache, sampler } = cluster;
  const { state } = cache;
  if ('why' in state)
    return {
      name,
      note,
      state: state.kind === 'forbidden' ? 'forbidden' : 'unreachable',
      message: state.why,
    };
  if (state.kind === 'connecting' || (!cache.isWhole && !cache.obstacle))
    return { name, note, state: 'connecting' };
  return {
    name,
    note,
    state: 'ready',
    crdInstalled: isCrdInstalled(cluster),
    signalsReadAt:
      sampler.lastRoundAt === undefined
        ? undefined
        : isoTime(sampler.lastRoundAt),
    message: troubleOf(cluster),
  };
}
