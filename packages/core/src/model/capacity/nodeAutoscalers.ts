import { REPLICATING_KINDS } from '../kinds/kinds';
import { sumOfResources } from '../objects/resources';
import { dig, listAt } from '../objects/schema';
import { Selector } from '../objects/selector';
import { parseDuration } from '../time/duration';
import { ClusterNode, PlacedPod } from './placement';

export interface Budget {
  namespace: string;
  name: string;
  selector: Selector;
  /** It allows no eviction just now. */
  isSpent: boolean;
}

/** A node, with all pods that are on it once the sleepers have gone. */
interface Scene {
  node: ClusterNode;
  pods: PlacedPod[];
  budgetsOf(pod: PlacedPod): Budget[];
  /** By name. `undefined` if they cannot be read. */
  nodePools: Map<string, NodePool> | undefined;
  now: number;
}

interface NodeAutoscaler {
  name: string;
  /** Why it would keep the node. */
  pins(scene: Scene): string[];
  /** Why that cannot be told. */
  doubts(scene: Scene): string[];
  /** It goes with its node, and needs no other. */
  isExpendable(pod: PlacedPod): boolean;
}

export const nameOfPod = ({ namespace, name }: PlacedPod) =>
  `${namespace}/${name}`;

const eachPod = (
  pods: PlacedPod[],
  whyOf: (pod: PlacedPod) => string | false | undefined,
) =>
  pods.flatMap(pod => {
    const why = whyOf(pod);
    return why ? `${nameOfPod(pod)} ${why}` : [];
  });

function whySpent(budgets: Budget[]): string | undefined {
  const spent = budgets.find(({ isSpent }) => isSpent);
  return spent && `is held by the PodDisruptionBudget ${spent.name}`;
}

const SAFE_TO_EVICT = 'cluster-autoscaler.kubernetes.io/safe-to-evict';
const NO_SCALE_DOWN = 'cluster-autoscaler.kubernetes.io/scale-down-disabled';
const MOST_REQUESTED = 0.5;
const GPU = 'nvidia.com/gpu';
const isExpendable = ({ priority }: PlacedPod) => priority < -10;

/** In the order of its own rules, of which the first that has a word decides. */
function whyNotDrained(pod: PlacedPod, budgets: Budget[]): string | undefined {
  const { annotations, controller, namespace, localVolumes } = pod;
  const mark = annotations[SAFE_TO_EVICT];
  if (mark === 'true') return whySpent(budgets);
  if (mark === 'on-completion')
    return `has ${SAFE_TO_EVICT}: on-completion, and still runs`;
  if (!controller) return 'has no controller to make it again';
  if (!REPLICATING_KINDS.includes(controller))
    return `is run by a ${controller}, which Cluster Autoscaler does not know`;
  // Such a pod holds its node only in its first hour.
  if (namespace === 'kube-system' && budgets.length === 0) return undefined;
  if (mark === 'false') return `has ${SAFE_TO_EVICT}: false`;
  const mayBeLost = annotations[`${SAFE_TO_EVICT}-local-volumes`]?.split(',');
  return localVolumes.some(name => !mayBeLost?.includes(name))
    ? 'has local storage'
    : whySpent(budgets);
}

/** DaemonSets count. Of a node with GPUs only those do. */
function whyTooFull({ node: { allocatable }, pods }: Scene): string[] {
  const requested = sumOfResources(
    pods.filter(pod => !isExpendable(pod)).map(pod => pod.reserved),
  );
  return (allocatable[GPU] ? [GPU] : ['cpu', 'memory']).flatMap(name => {
    const share = (requested[name] ?? 0) / (allocatable[name] || Infinity);
    return share > MOST_REQUESTED
      ? `${Math.ceil(100 * share)}% of its ${name} stays requested, and Cluster Autoscaler keeps a node above 50%`
      : [];
  });
}

/** Version 1.36, with its default flags. */
const clusterAutoscaler: NodeAutoscaler = {
  name: 'Cluster Autoscaler',
  isExpendable,
  doubts: () => [],
  pins: scene => [
    ...(scene.node.annotations[NO_SCALE_DOWN] === 'true'
      ? [`it has ${NO_SCALE_DOWN}`]
      : []),
    ...eachPod(
      scene.pods,
      pod =>
        !pod.belongsToNode &&
        !isExpendable(pod) &&
        whyNotDrained(pod, scene.budgetsOf(pod)),
    ),
    ...whyTooFull(scene),
  ],
};

const NODE_POOL = 'karpenter.sh/nodepool';
const DO_NOT_DISRUPT = 'karpenter.sh/do-not-disrupt';

export function readNodePool(object: unknown) {
  const disruption = dig(object, 'spec', 'disruption');
  const isClosed = listAt(disruption, 'budgets').some(
    budget =>
      /^0%?$/.test(String(dig(budget, 'nodes'))) &&
      !dig(budget, 'schedule') &&
      !dig(budget, 'reasons'),
  );
  return {
    name: String(dig(object, 'metadata', 'name')),
    keepsNodes:
      isClosed ||
      dig(object, 'spec', 'replicas') !== undefined ||
      dig(disruption, 'consolidateAfter') === 'Never',
    waitsUntilEmpty: dig(disruption, 'consolidationPolicy') === 'WhenEmpty',
  };
}

type NodePool = ReturnType<typeof readNodePool>;

/** The mark may be a duration, which counts from the pod's start. */
function isProtected(
  { annotations, startedAt }: PlacedPod,
  now: number,
): boolean {
  const mark = annotations[DO_NOT_DISRUPT] ?? '';
  const duration = /^([\d.]+[hms])+$/.test(mark)
    ? parseDuration(mark)
    : undefined;
  return (
    mark === 'true' ||
    (duration?.ok === true && (startedAt ?? now) + duration.value > now)
  );
}

const poolOf = ({ node, nodePools }: Scene) =>
  nodePools?.get(node.labels[NODE_POOL] ?? '');

function whyPoolKeeps(scene: Scene): string[] {
  const { name, keepsNodes, waitsUntilEmpty } = poolOf(scene) ?? {};
  if (keepsNodes)
    return [`its NodePool ${name} never removes a node to save money`];
  return waitsUntilEmpty && scene.pods.some(pod => !pod.belongsToNode)
    ? [`its NodePool ${name} removes only empty nodes`]
    : [];
}

/** Version 1.14. It has no threshold, and minds neither local storage nor a pod without a controller. */
const karpenter: NodeAutoscaler = {
  name: 'Karpenter',
  isExpendable: () => false,
  doubts: scene =>
    poolOf(scene)
      ? []
      : [`its NodePool ${scene.node.labels[NODE_POOL]} cannot be read`],
  pins: scene => [
    ...(scene.node.annotations[DO_NOT_DISRUPT] === 'true'
      ? [`it has ${DO_NOT_DISRUPT}`]
      : []),
    ...whyPoolKeeps(scene),
    ...eachPod(scene.pods, pod => {
      if (isProtected(pod, scene.now)) return `has ${DO_NOT_DISRUPT}`;
      const budgets = pod.belongsToNode ? [] : scene.budgetsOf(pod);
      return budgets.length > 1
        ? 'has several PodDisruptionBudgets, so it cannot be evicted'
        : whySpent(budgets);
    }),
  ],
};

export const autoscalerOf = ({ labels }: ClusterNode) =>
  NODE_POOL in labels ? karpenter : clusterAutoscaler;

export type NodeRules = Pick<Scene, 'nodePools' | 'now'> & {
  budgets: Budget[];
};
