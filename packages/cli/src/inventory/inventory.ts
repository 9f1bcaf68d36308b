import {
  annotationKeysOf,
  assess,
  Assessment,
  DeployedWorkload,
  inOrderOfCharge,
  originsOf,
  ManagedWorkload,
  Namespace,
  readManagedWorkload,
  readNamespace,
  readWorkload,
  settingsOf,
  TOOL_SOURCES,
  ToolIndex,
  ToolSource,
  Workload,
  workloadKey,
  WorkloadKind,
  workloadKinds,
} from '@napwake/core';
import { JqEvaluator } from '@napwake/jq';

export type InventoryKind =
  WorkloadKind | ToolSource | 'ManagedWorkload' | 'Namespace';

export const isWorkloadKind = (kind: string): kind is WorkloadKind =>
  workloadKinds.some(known => known === kind);

/** One reading of a cluster, or of files. Of two objects with the same name, the later counts. */
export class Inventory {
  readonly index = new ToolIndex();
  readonly namespaces = new Map<string, Namespace>();
  readonly workloads = new Map<string, Workload>();
  readonly #resources = new Map<string, Map<string, ManagedWorkload>>();

  constructor(readonly cluster: string) {}

  /** Throws for an object of another shape. */
  add(kind: InventoryKind, object: unknown, cluster = this.cluster): void {
    if (isWorkloadKind(kind)) {
      const workload = readWorkload(kind, object);
      this.workloads.set(workloadKey(workload), workload);
    } else if (kind === 'ManagedWorkload') {
      const resource = readManagedWorkload(object);
      const key = workloadKey(resource.target);
      this.#resources.set(
        key,
        (this.#resources.get(key) ?? new Map()).set(resource.name, resource),
      );
    } else if (kind === 'Namespace') {
      const namespace = readNamespace(object);
      this.namespaces.set(namespace.name, namespace);
    } else {
      this.index.set(cluster, kind, TOOL_SOURCES[kind].read(object));
    }
  }

  /** The one in charge comes first. */
  resourcesFor(workload: Workload): ManagedWorkload[] {
    return inOrderOfCharge(
      this.#resources.get(workloadKey(workload))?.values() ?? [],
    );
  }

  /** What the controller last resolved, or where there is none, what the objects themselves say. */
  #isInOwnedMode(workload: Workload): boolean {
    const [resource] = this.resourcesFor(workload);
    const namespace = this.namespaces.get(workload.namespace);
    // Most workloads of a large scan have no settings to resolve.
    if (
      !resource &&
      ![workload, namespace].some(
        holder =>
          holder &&
          annotationKeysOf('owned-mode', holder.annotations).length > 0,
      )
    )
      return false;
    const defaults = Object.fromEntries(
      (resource?.status.settings ?? []).map(({ name, value }) => [name, value]),
    );
    return settingsOf({
      workload,
      resource,
      namespace,
      claims: [],
      policies: [],
      defaults,
    }).values['owned-mode'];
  }

  async asDeployed(workloads: Workload[]): Promise<DeployedWorkload[]> {
    const { cluster, index } = this;
    return (await this.assess(workloads)).map(({ workload, gitops }) => ({
      workload,
      gitops,
      origins: originsOf({ cluster, index, workload }, gitops),
      ownedMode: this.#isInOwnedMode(workload),
    }));
  }

  async assess(
    workloads: Workload[],
    onProgress?: (done: number) => void,
  ): Promise<{ workload: Workload; gitops: Assessment }[]> {
    const { cluster, index } = this;
    const evaluator = new JqEvaluator();
    const known = new Map<Workload, Assessment>();
    const judge = (workload: Workload) => {
      let isFinal = true;
      const jq = {
        delete(expression: string, inputs: unknown[]) {
          const answer = evaluator.delete(expression, inputs);
          isFinal &&= answer.state !== 'pending';
          return answer;
        },
      };
      const gitops =
        known.get(workload) ??
        assess({
          cluster,
          index,
          jq,
          workload,
          evidence: this.resourcesFor(workload)[0]?.status.evidence,
          ownedMode: this.#isInOwnedMode(workload),
        });
      if (isFinal) onProgress?.(known.set(workload, gitops).size);
      return { workload, gitops };
    };
    try {
      return await evaluator.settle(() => workloads.map(judge));
    } finally {
      await evaluator.close();
    }
  }
}
