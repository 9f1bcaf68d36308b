import { Session } from '../session/session';
import { ClusterReader } from './fromCluster';
import { readFiles } from './fromFiles';
import { Inventory } from './inventory';

/** All that the advisor needs, from these files or else from the cluster, and the namespace that is meant. */
export async function readInventory(
  session: Session,
  files: string[] | undefined,
  refusesEmpty: boolean,
  whole?: unknown[],
): Promise<{ inventory: Inventory; namespace?: string }> {
  if (files) {
    // Files have no context, and so no namespace of their own.
    const namespace = session.options.namespace && session.namespace;
    return {
      inventory: await readFiles(files, session.terminal, refusesEmpty, whole),
      namespace,
    };
  }
  const reader = new ClusterReader(session);
  // The last two only add settings, and what earlier pauses showed.
  await Promise.all([
    reader.workloads(),
    reader.tools(),
    reader.managedWorkloads().catch(() => false),
    reader.namespaces().catch(() => {}),
  ]);
  return { inventory: reader.inventory, namespace: session.namespace };
}
