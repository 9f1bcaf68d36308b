import {
  Resources,
  resourcesTimes,
  sumOfResources,
} from '../objects/resources';
import { matchesSelector, selectorOf } from '../objects/selector';
import { autoscalerOf, nameOfPod, NodeRules } from './nodeAutoscalers';
import { ClusterNode, PlacedPod } from './placement';

export interface NodeOutlook {
  name: string;
  /** `drainable`: its other pods fit elsewhere. `unknown`: they would, but for rules that are not worked out. */
  outlook: 'empties' | 'drainable' | 'pinned' | 'unknown';
  /** Whose rules it was judged by. */
  autoscaler: string;
  sleepingPods: number;
  reasons: string[];
}

const CONTROL_PLANE = 'node-role.kubernetes.io/control-plane';

const roomFor = (pod: PlacedPod): Resources => ({ ...pod.reserved, pods: 1 });
const without = (room: Resources, pods: PlacedPod[]) =>
  sumOfResources([room, ...pods.map(pod => resourcesTimes(roomFor(pod), -1))]);

const mayRunOn = (
  { nodeSelector, tolerations }: PlacedPod,
  node: ClusterNode,
) =>
  node.takesPods &&
  matchesSelector(selectorOf(nodeSelector), node.labels) &&
  node.taints.every(taint =>
    tolerations.some(
      ({ key, operator, value, effect }) =>
        (!key || key === taint.key) &&
        (!effect || effect === taint.effect) &&
        (operator === 'Exists' || (value ?? '') === (taint.value ?? '')),
    ),
  );

const fitsIn = (pod: PlacedPod, room: Resources) =>
  Object.entries(roomFor(pod)).every(
    ([name, amount]) => amount <= (room[name] ?? 0) + 1e-9,
  );

/** What could become of each node once the `sleeping` pods are gone. The emptiest is tried first, and all answers hold together. */
export function outlookOf(
  nodes: ClusterNode[],
  pods: PlacedPod[],
  sleeping: Set<PlacedPod>,
  { budgets, ...rules }: NodeRules,
): NodeOutlook[] {
  const byNode = Map.groupBy(pods, pod => pod.node);
  const budgetsOf = (pod: PlacedPod) =>
    budgets.filter(
      ({ namespace, selector }) =>
        namespace === pod.namespace && matchesSelector(selector, pod.labels),
    );
  const all = nodes
    .map(node => {
      const own = byNode.get(node.name) ?? [];
      const awake = own.filter(pod => !sleeping.has(pod));
      const autoscaler = autoscalerOf(node);
      const staying = awake
        .filter(pod => !pod.belongsToNode && !autoscaler.isExpendable(pod))
        .sort((a, b) => (b.reserved.cpu ?? 0) - (a.reserved.cpu ?? 0));
      return {
        node,
        autoscaler,
        scene: { ...rules, node, pods: awake, budgetsOf },
        staying,
        load: sumOfResources(staying.map(pod => pod.reserved)).cpu ?? 0,
        room: without(node.allocatable, awake),
        sleepingPods: own.length - awake.length,
        goes: false,
        hasTakenIn: false,
      };
    })
    .sort((a, b) => a.load - b.load || a.staying.length - b.staying.length);
  type Entry = (typeof all)[number];

  function pinsOf({ node, autoscaler, scene, hasTakenIn }: Entry): string[] {
    const pins =
      CONTROL_PLANE in node.labels
        ? [`it has ${CONTROL_PLANE}`]
        : autoscaler.pins(scene);
    return pins.length === 0 && hasTakenIn
      ? ['it takes in the pods of a node that goes']
      : pins;
  }

  function judge(entry: Entry): Pick<NodeOutlook, 'outlook' | 'reasons'> {
    const pins = pinsOf(entry);
    if (pins.length > 0) return { outlook: 'pinned', reasons: pins };
    const rooms = new Map<Entry, Resources>();
    for (const pod of entry.staying) {
      const target = all.findLast(
        other =>
          other !== entry &&
          !other.goes &&
          fitsIn(pod, rooms.get(other) ?? other.room) &&
          mayRunOn(pod, other.node),
      );
      if (!target)
        return {
          outlook: 'pinned',
          reasons: [`${nameOfPod(pod)} fits on no node that stays`],
        };
      rooms.set(target, without(rooms.get(target) ?? target.room, [pod]));
    }
    const doubts = [
      ...entry.autoscaler.doubts(entry.scene),
      ...entry.staying
        .filter(pod => pod.hasOtherRules)
        .map(
          pod =>
            `${nameOfPod(pod)} has a volume, a host port or placement rules`,
        ),
    ];
    if (doubts.length > 0) return { outlook: 'unknown', reasons: doubts };
    for (const [target, room] of rooms)
      Object.assign(target, { room, hasTakenIn: true });
    entry.goes = true;
    return {
      outlook: entry.staying.length === 0 ? 'empties' : 'drainable',
      reasons: [],
    };
  }

  return all
    .map(entry => ({
      name: entry.node.name,
      autoscaler: entry.autoscaler.name,
      sleepingPods: entry.sleepingPods,
      ...judge(entry),
    }))
    .sort((a, b) => a.name.localeCompare(b.name));
}
