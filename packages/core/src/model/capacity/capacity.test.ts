import { reservedFor } from '../objects/resources';
import { readNodePool } from './nodeAutoscalers';
import { outlookOf } from './outlook';
import { readNode, readPlacedPod } from './placement';

const asking = (cpu, more = {}) => ({
  resources: { requests: { cpu } },
  ...more,
});
const SIDECAR = { restartPolicy: 'Always' };

it.each([
  ['containers', { containers: [asking('1'), asking('500m')] }, { cpu: 1.5 }],
  [
    'a sidecar',
    { containers: [asking('1')], initContainers: [asking('1', SIDECAR)] },
    { cpu: 2 },
  ],
  [
    'a small init container',
    { containers: [asking('2')], initContainers: [asking('1')] },
    { cpu: 2 },
  ],
  [
    'a large one after a sidecar',
    {
      containers: [asking('1')],
      initContainers: [asking('1', SIDECAR), asking('3')],
    },
    { cpu: 4 },
  ],
  [
    'overhead',
    { containers: [asking('1')], overhead: { cpu: '250m' } },
    { cpu: 1.25 },
  ],
  [
    'requests of the whole pod',
    { containers: [asking('1')], ...asking('3') },
    { cpu: 3 },
  ],
  [
    'a GPU, which has only a limit',
    { containers: [{ resources: { limits: { 'nvidia.com/gpu': 2 } } }] },
    { 'nvidia.com/gpu': 2 },
  ],
])('a pod reserves room for %s', (_name, spec, expected) => {
  expect(reservedFor(spec)).toEqual(expected);
});

const node = (name, { spec = {}, ...metadata } = {}) =>
  readNode({
    metadata: { name, ...metadata },
    spec,
    status: {
      allocatable: { cpu: '4', pods: '110' },
      conditions: [{ type: 'Ready', status: 'True' }],
    },
  });
const ownedBy = kind => [
  { apiVersion: 'apps/v1', kind, name: 'owner', uid: '1', controller: true },
];
const pod = (nodeName, cpu, { spec = {}, status = {}, ...metadata } = {}) =>
  readPlacedPod({
    status,
    metadata: {
      name: 'p',
      namespace: 'shop',
      ownerReferences: ownedBy('ReplicaSet'),
      ...metadata,
    },
    spec: { nodeName, containers: [asking(cpu)], ...spec },
  });

const NOW = Date.parse('2030-01-01T12:00:00Z');
const budget = (name, app, isSpent) => ({
  namespace: 'shop',
  name,
  isSpent,
  selector: [{ key: 'app', operator: 'in', values: [app] }],
});
const budgets = [
  budget('kept', 'kept', true),
  budget('one', 'twice', false),
  budget('two', 'twice', false),
];
const poolWith = disruption =>
  new Map([
    [
      'usual',
      readNodePool({ metadata: { name: 'usual' }, spec: { disruption } }),
    ],
  ]);
const KARPENTER = { labels: { 'karpenter.sh/nodepool': 'usual' } };

/** The outlook of the node `a`, with its first reason. */
function outlookWith(
  left,
  metadata = {},
  nodePools = poolWith({}),
  load = '1',
) {
  const sleeper = pod('a', '1');
  const { outlook, reasons } = outlookOf(
    [
      node('a', metadata),
      node('b', { labels: { 'node-role.kubernetes.io/control-plane': '' } }),
    ],
    [sleeper, left, pod('b', load)],
    new Set([sleeper]),
    { budgets, nodePools, now: NOW },
  ).find(({ name }) => name === 'a');
  return `${outlook}: ${reasons[0]}`;
}

const marked = (key, value, more = {}) =>
  pod('a', '1', { annotations: { [key]: value }, ...more });
const protectedFor = duration =>
  marked('karpenter.sh/do-not-disrupt', duration, {
    status: { startTime: '2030-01-01T11:00:00Z' },
  });

it.each([
  [
    'a DaemonSet',
    pod('a', '1', { ownerReferences: ownedBy('DaemonSet') }),
    'empties',
    'empties',
  ],
  ['a pod that fits elsewhere', pod('a', '1'), 'drainable', 'drainable'],
  [
    'over half of its CPU requested',
    pod('a', '2500m'),
    'pinned.*63% of its cpu',
    'drainable',
  ],
  [
    'one that selects its node',
    pod('a', '1', { spec: { nodeSelector: { pool: 'a' } } }),
    'pinned.*fits on no node',
    'pinned.*fits on no node',
  ],
  [
    'a bare pod',
    pod('a', '1', { ownerReferences: [] }),
    'pinned.*no controller',
    'drainable',
  ],
  [
    'a placeholder of low priority',
    pod('a', '1', { ownerReferences: [], spec: { priority: -11 } }),
    'empties',
    'drainable',
  ],
  [
    'local storage',
    pod('a', '1', { spec: { volumes: [{ name: 'v', emptyDir: {} }] } }),
    'pinned.*local storage',
    'drainable',
  ],
  [
    'a system pod',
    pod('a', '1', { namespace: 'kube-system' }),
    'drainable',
    'drainable',
  ],
  [
    "Cluster Autoscaler's mark",
    marked('cluster-autoscaler.kubernetes.io/safe-to-evict', 'false'),
    'pinned.*safe-to-evict',
    'drainable',
  ],
  [
    "Karpenter's mark",
    protectedFor('true'),
    'drainable',
    'pinned.*do-not-disrupt',
  ],
  [
    'that mark for longer than it has run',
    protectedFor('2h'),
    'drainable',
    'pinned.*do-not-disrupt',
  ],
  [
    'that mark for a time that is over',
    protectedFor('30m'),
    'drainable',
    'drainable',
  ],
  [
    'a spent budget',
    pod('a', '1', { labels: { app: 'kept' } }),
    'pinned.*PodDisruptionBudget kept',
    'pinned.*PodDisruptionBudget kept',
  ],
  [
    'two budgets',
    pod('a', '1', { labels: { app: 'twice' } }),
    'drainable',
    'pinned.*several',
  ],
  [
    'a volume of some zone',
    pod('a', '1', { spec: { volumes: [{ persistentVolumeClaim: {} }] } }),
    'unknown.*a volume',
    'unknown.*a volume',
  ],
])(
  'a node that is left with %s, under Cluster Autoscaler and under Karpenter',
  (_name, left, byAutoscaler, byKarpenter) => {
    expect(outlookWith(left)).toMatch(new RegExp(`^${byAutoscaler}`));
    expect(outlookWith(left, KARPENTER)).toMatch(new RegExp(`^${byKarpenter}`));
  },
);

it.each([
  [poolWith({ consolidationPolicy: 'WhenEmpty' }), /^pinned.*only empty nodes/],
  [poolWith({ consolidateAfter: 'Never' }), /^pinned.*never removes/],
  [poolWith({ budgets: [{ nodes: '0%' }] }), /^pinned.*never removes/],
  [
    poolWith({ budgets: [{ nodes: '0', schedule: '0 9 * * *' }] }),
    /^drainable/,
  ],
  [new Map(), /^unknown.*cannot be read/],
])("Karpenter's NodePool has its say: %#", (pools, expected) => {
  expect(outlookWith(pod('a', '1'), KARPENTER, pools)).toMatch(expected);
});

it('a pod that fits nowhere else keeps its node', () => {
  expect(outlookWith(pod('a', '1500m'), {}, undefined, '3')).toMatch(
    /^pinned.*fits on no node/,
  );
});

it('two nodes do not count on the same room, nor on a tainted node', () => {
  const tainted = node('d', {
    spec: { taints: [{ key: 'gpu', effect: 'NoSchedule' }] },
    labels: { 'node-role.kubernetes.io/control-plane': '' },
  });
  const pods = [pod('a', '2'), pod('b', '2'), pod('c', '2')];
  expect(
    outlookOf([node('a'), node('b'), node('c'), tainted], pods, new Set(), {
      budgets: [],
      now: NOW,
    }).map(({ outlook }) => outlook),
  ).toEqual(['drainable', 'pinned', 'pinned', 'pinned']);
});
