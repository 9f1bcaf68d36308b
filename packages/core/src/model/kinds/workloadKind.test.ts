import { parseDefinition } from './workloadKind';

const withSwitch = (pointer, value = 'on') =>
  parseDefinition({
    group: 'example.com',
    version: 'v1',
    kind: 'Broker',
    plural: 'brokers',
    sleep: { pointer, value },
  });

it.each([
  '/spec/pause',
  '/spec/cluster/suspended',
  '/metadata/annotations/example.com~1hibernate',
])('%s may be a switch', pointer => expect(withSwitch(pointer).ok).toBe(true));

it.each([
  '',
  'spec/pause',
  '/spec',
  '/spec/',
  '/status/paused',
  '/metadata/finalizers',
  '/metadata/finalizers/0',
  '/metadata/ownerReferences/0/name',
  '/metadata/labels/paused',
  '/metadata/annotations',
  '/metadata/annotations/example.com/hibernate',
  '/metadata/annotations/napwake.dev~1paused-from',
  '/spec/template/spec/hostPID',
  '/spec/podTemplate/metadata/labels/a',
  '/spec/jobTargetRef/parallelism',
  '/spec/pxc/image',
  '/spec/override/statefulSet/spec/replicas',
  '/spec/serviceAccountName',
  '/spec/nodeSets/0/count',
  '/spec/__proto__/paused',
])('%j may not', pointer =>
  expect(withSwitch(pointer)).toMatchObject({
    ok: false,
    problem: expect.stringContaining('sleep.pointer'),
  }),
);

it.each([[{}], [[]], [null], [true]])(
  'an annotation does not take the value %j',
  value =>
    expect(withSwitch('/metadata/annotations/paused', value).ok).toBe(false),
);

it.each([
  [{ kind: 'statefulset' }, 'its own rules'],
  [{ group: 'apps' }, "an operator's CRD"],
  [{ plural: '../secrets' }, 'plural'],
  [{ pods: { matchLabels: { app: 'broker' } } }, '{{name}}'],
  [{ ready: { pointer: '/status/state' } }, 'with its value'],
])('%j is refused', (fields, words) =>
  expect(
    parseDefinition({
      group: 'example.com',
      version: 'v1',
      kind: 'Broker',
      plural: 'brokers',
      ...fields,
    }),
  ).toMatchObject({
    problem: expect.stringContaining(words),
  }),
);
