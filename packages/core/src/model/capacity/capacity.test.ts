import { reservedFor } from '../objects/resources';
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
const pod = (nodeName, cpu, { spec = {}, ...metadata } = {}) =>
  readPlacedPod({
    metadata: {
      name: 'p',
      namespace: 'shop',
      ownerReferences: ownedBy('ReplicaSet'),
      ...metadata,
    },
    spec: { nodeName, containers: [asking(cpu)], ...spec },
  });

it.each([
  [
    'a DaemonSet',
    pod('a', '1', { ownerReferences: ownedBy('DaemonSet') }),
    'empties',
    undefined,
  ],
  ['a pod that fits elsewhere', pod('a', '1'), 'drainable', undefined],
  ['one that does not', pod('a', '1500m'), 'pinned', 'fits on no node'],
  [
    'one that selects its node',
    pod('a', '1', { spec: { nodeSelector: { pool: 'a' } } }),
    'pinned',
    'fits on no node',
  ],
  [
    'a bare pod',
    pod('a', '1', { ownerReferences: [] }),
    'pinned',
    'no controller',
  ],
  [
    'local storage',
    pod('a', '1', { spec: { volumes: [{ name: 'v', emptyDir: {} }] } }),
    'pinned',
    'local storage',
  ],
  [
    'a mark',
    pod('a', '1', { annotations: { 'karpenter.sh/do-not-disrupt': 'true' } }),
    'pinned',
    'do-not-disrupt',
  ],
  [
    'a spent budget',
    pod('a', '1', { labels: { app: 'kept' } }),
    'pinned',
    'PodDisruptionBudget kept',
  ],
  [
    'a volume of some zone',
    pod('a', '1', { spec: { volumes: [{ persistentVolumeClaim: {} }] } }),
    'unknown',
    'a volume',
  ],
])('a node that is left with %s', (_name, left, outlook, reason) => {
  const sleeper = pod('a', '2');
  const budgets = [
    {
      namespace: 'shop',
      name: 'kept',
      selector: [{ key: 'app', operator: 'in', values: ['kept'] }],
    },
  ];
  expect(
    outlookOf(
      [node('a'), node('b')],
      [sleeper, left, pod('b', '3')],
      new Set([sleeper]),
      budgets,
    )[0],
  ).toEqual({
    name: 'a',
    outlook,
    sleepingPods: 1,
    reasons: (reason ? [reason] : []).map(text =>
      expect.stringContaining(text),
    ),
  });
});

it('two nodes do not count on the same room, nor on a tainted node', () => {
  const tainted = node('d', {
    spec: { taints: [{ key: 'gpu', effect: 'NoSchedule' }] },
    labels: { 'node-role.kubernetes.io/control-plane': '' },
  });
  const pods = [pod('a', '2'), pod('b', '2'), pod('c', '2')];
  expect(
    outlookOf(
      [node('a'), node('b'), node('c'), tainted],
      pods,
      new Set(),
      [],
    ).map(({ outlook }) => outlook),
  ).toEqual(['drainable', 'pinned', 'pinned', 'pinned']);
});
