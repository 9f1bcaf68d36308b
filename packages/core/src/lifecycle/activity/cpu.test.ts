import { readWorkload } from '../../model';
import { cpuReading, readPodMetrics } from './cpu';

const APP = { name: 'app', resources: { requests: { cpu: '200m' } } };

const OWN = {
  name: 'shop-5d8f7c9b6-x2x4z',
  labels: { app: 'shop', 'pod-template-hash': '5d8f7c9b6' },
};

function readingOf(containers, ...pods) {
  const workload = readWorkload('Deployment', {
    metadata: { name: 'shop' },
    spec: {
      selector: { matchLabels: { app: 'shop' } },
      template: { spec: { containers } },
    },
    status: { readyReplicas: 2 },
  });
  const metrics = pods.map(({ of = OWN, ...use }) =>
    readPodMetrics({
      metadata: { namespace: 'default', ...of },
      containers: Object.entries(use).map(([name, cpu]) => ({
        name,
        usage: { cpu },
      })),
    }),
  );
  return cpuReading(workload, metrics, 10).reading.kind;
}

it.each([
  [
    'use at the threshold',
    'quiet',
    [APP],
    { app: '20m' },
    { app: '20000000n' },
  ],
  ['one busy pod', 'active', [APP], { app: '21m' }, { app: '0' }],
  [
    'a busy injected sidecar',
    'quiet',
    [APP],
    { app: '1m', mesh: '900m' },
    { app: '1m' },
  ],
  [
    'a busy sidecar that istioctl wrote into the template',
    'quiet',
    [APP, { name: 'istio-proxy' }],
    { app: '1m', 'istio-proxy': '900m' },
    { app: '1m' },
  ],
  [
    'a busy container of its own that requests nothing',
    'active',
    [APP, { name: 'worker' }],
    { app: '1m', worker: '90m' },
    { app: '1m', worker: '0' },
  ],
  [
    "another workload's busy pod",
    'quiet',
    [APP],
    { app: '1m' },
    { app: '1m' },
    { of: { ...OWN, labels: { app: 'other' } }, app: '1' },
  ],
  [
    'a limit and no request',
    'active',
    [{ name: 'app', resources: { limits: { cpu: 1 } } }],
    { app: '101m' },
    { app: '0' },
  ],
  ['no request', 'blind', [{ name: 'app' }], { app: '0' }, { app: '0' }],
  ['a pod without metrics', 'unreadable', [APP], { app: '0' }],
  [
    'a container without metrics',
    'unreadable',
    [APP],
    { app: '0' },
    { mesh: '0' },
  ],
])('%s is %s', (_case, kind, containers, ...pods) => {
  expect(readingOf(containers, ...pods)).toBe(kind);
});

describe.each([
  [
    'a Deployment',
    'shop-worker-6b7c8d9f5-x2x4z',
    { 'pod-template-hash': '6b7c8d9f5' },
  ],
  ['a Job', 'shop-migrate-x2x4z', { 'job-name': 'shop-migrate' }],
  [
    'a CronJob of the same name',
    'shop-29456789-x2x4z',
    { 'job-name': 'shop-29456789' },
  ],
  ['a StatefulSet', 'shop-0', { 'controller-revision-hash': 'shop-6b7c' }],
  ['nobody', 'debug', {}],
])('a pod of %s that its selector matches', (_owner, name, labels) => {
  const of = { name, labels: { app: 'shop', ...labels } };

  it('does not keep it awake', () => {
    expect(readingOf([APP], { app: '0' }, { app: '0' }, { of, app: '1' })).toBe(
      'quiet',
    );
  });

  it('does not stand in for one of its own that has no metrics', () => {
    expect(readingOf([APP], { app: '0' }, { of, app: '0' })).toBe('unreadable');
  });
});
