import { ClusterNode, PlacedPod, readNode, readPlacedPod } from '@napwake/core';
import { KubeClient } from '../connection/client';
import { PODS, Resource } from '../resources/resources';
import { listAll } from './list';

const NODES: Resource = { group: '', versions: ['v1'], plural: 'nodes' };

/** All nodes, and the pods that hold room on them. */
export async function readPlacement(
  client: KubeClient,
): Promise<{ nodes: ClusterNode[]; pods: PlacedPod[] }> {
  const nodes = (await listAll(client, NODES, readNode)) ?? [];
  const pods = (await listAll(client, PODS, readPlacedPod)) ?? [];
  return { nodes, pods: pods.filter(pod => pod !== undefined) };
}
