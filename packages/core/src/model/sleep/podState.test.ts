import { ownerOfPod } from '../workloads/ownPods';
import { readPod } from '../workloads/pod';
import { readPodState } from '../workloads/podState';
import { freedOf } from './shrinkSizes';

const troubleOf = status =>
  readPodState({
    metadata: { name: 'api-0' },
    status: {
      containerStatuses: [{ name: 'main', image: 'api:2', ...status }],
    },
  }).trouble;

it("a pod's trouble stays the same through the kubelet's retries", () => {
  const ended = { terminated: { exitCode: 137, reason: 'OOMKilled' } };
  const waiting = (reason, message = '') => ({ waiting: { reason, message } });
  expect([
    troubleOf({ state: waiting('ErrImagePull', 'not found') }),
    troubleOf({ state: waiting('ImagePullBackOff', 'backing off') }),
    troubleOf({ state: waiting('CrashLoopBackOff', '10s'), lastState: ended }),
    troubleOf({ state: { running: {} }, lastState: ended, restartCount: 2 }),
    troubleOf({ state: waiting('CreateContainerConfigError', 'no secret') }),
    troubleOf({ state: waiting('ContainerCreating') }),
  ]).toEqual([
    ...Array(2).fill('ImagePullBackOff: the image api:2 cannot be pulled'),
    ...Array(2).fill(
      'CrashLoopBackOff: the container main keeps ending with exit code 137 (OOMKilled)',
    ),
    'CreateContainerConfigError: no secret',
    undefined,
  ]);
});

it.each([
  [
    'ReplicaSet',
    'front-worker-5d8',
    { 'pod-template-hash': '5d8' },
    'Deployment/front-worker',
  ],
  [
    'ReplicaSet',
    'front-5d8',
    { 'rollouts-pod-template-hash': '5d8' },
    'Rollout/front',
  ],
  ['StatefulSet', 'db', {}, 'StatefulSet/db'],
  ['ReplicaSet', 'bare', {}, undefined],
  ['Job', 'front-123', {}, undefined],
])('a pod of the %s %s with %j belongs to %s', (kind, name, labels, owner) => {
  const found = ownerOfPod({
    metadata: { labels, ownerReferences: [{ kind, name, controller: true }] },
  });
  expect(found && `${found.kind}/${found.name}`).toBe(owner);
});

it.each([
  ['none', [], 0.99],
  ['one as large as its containers', [{ cpu: '1' }], 0],
  ['one half as large', [{ cpu: '500m' }], 0.5],
  ['a sidecar', [{ cpu: '500m', restartPolicy: 'Always' }], 0.99],
  [
    'a sidecar, and then one as large as its containers',
    [{ cpu: '500m', restartPolicy: 'Always' }, { cpu: '1' }],
    0,
  ],
])(
  'of init containers %s, shrinking a core to 10m frees what the scheduler gets back',
  (_what, inits, cores) => {
    const containerOf = ({ cpu, ...rest }) => ({
      name: 'main',
      resources: { requests: { cpu } },
      ...rest,
    });
    const pod = readPod({
      metadata: { name: 'api-0' },
      spec: {
        containers: [containerOf({ cpu: '1' })],
        initContainers: inits.map(containerOf),
      },
      status: {},
    });
    expect(freedOf([pod], () => ({ main: { cpu: '10m' } })).cpu).toBeCloseTo(
      cores,
    );
  },
);
