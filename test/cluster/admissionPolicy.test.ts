import { Api, installKinds, installNapwake, tokenFor } from '@napwake/sandbox';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:https';
import { json } from 'node:stream/consumers';
import { withBackend } from '../harness/backend';
import { napwake } from '../harness/cli';
import { startFaultProxy } from '../harness/faultProxy';
import { MINOR, since } from '../harness/kubernetes';
import { podsOf, SHRINK } from '../harness/pods';
import { root } from '../harness/root';
import { withSandbox } from '../harness/sandbox';
import { createService, routesOf } from '../harness/services';
import { eventually } from '../harness/waiting';
import {
  createCronJob,
  ensureNamespace,
  handleOf,
  manifest,
  uniqueName,
} from '../harness/workloads';

const broker = (pointer, value) => ({
  group: 'example.com',
  version: 'v1',
  kind: 'Broker',
  plural: 'brokers',
  sleep: { pointer, value },
});
const VALUES = {
  shrink: { enabled: true },
  kinds: ['cloudnative-pg', broker('/spec/power/size', 0)],
  subjects: [
    { kind: 'ServiceAccount', namespace: 'default', name: 'portal' },
    { kind: 'User', name: "o'brien@example.com" },
    { kind: 'Group', name: 'system:serviceaccounts:staff' },
  ],
};
const sandbox = withSandbox({ values: VALUES, doorman: { args: [] } });
const upgrade = values =>
  installNapwake(sandbox.plane, {
    ...VALUES,
    doorman: { enabled: true, image: 'napwake-doorman', replicas: 1 },
    ...values,
  });
const policyCheck = async () =>
  (await napwake(`doctor -o json --kubeconfig ${sandbox.napwakeKubeconfig}`))
    .json()
    .checks.find(({ id }) => id === 'admission-policy');

const PROTECTED = 'napwake.dev/protected';
const RECORD = 'napwake.dev/paused-from';
const PIN = 'autoscaling.keda.sh/paused-replicas';
const MARK = 'napwake.dev/keda-hold';
const HIBERNATION = 'cnpg.io/hibernation';
const OURS = { 'endpointslice.kubernetes.io/managed-by': 'napwake.dev' };
const GENERATED = { 'napwake.dev/generated': 'true' };
const PORTALS = { 'napwake.dev/source': 'portal' };

const NO_NODE = 'napwake.dev/asleep';
const PLACES = {
  open: {},
  guarded: { labels: { [PROTECTED]: 'true' } },
  'kube-tools': {},
};

const custom = (apiVersion, kind) => (name, spec, metadata) => ({
  apiVersion,
  kind,
  metadata: { name, ...metadata },
  spec,
});
const database = custom('postgresql.cnpg.io/v1', 'Cluster');
const scaledObject = (name, annotations, target = 'none') =>
  custom('keda.sh/v1alpha1', 'ScaledObject')(
    name,
    { scaleTargetRef: { name: target } },
    { annotations },
  );
const resource = (name, labels) =>
  custom('napwake.dev/v1alpha1', 'ManagedWorkload')(
    name,
    { target: { kind: 'Deployment', name } },
    { labels },
  );
const policy = (name, labels) =>
  custom('napwake.dev/v1alpha1', 'SleepPolicy')(name, {}, { labels });
const slice = (
  name,
  labels,
  { port = 10_001, to = 'napwake-system' } = {},
) => ({
  apiVersion: 'discovery.k8s.io/v1',
  kind: 'EndpointSlice',
  metadata: { name, labels },
  addressType: 'IPv4',
  ports: [{ port }],
  endpoints: [{ addresses: ['10.0.0.9'], targetRef: { namespace: to } }],
});

const OBJECTS = [
  manifest({ name: 'up', annotations: { team: 'shop' } }),
  manifest({ name: 'down', replicas: 0, annotations: { [RECORD]: '3' } }),
  manifest({ name: 'up', kind: 'StatefulSet' }),
  manifest({ name: 'up', kind: 'Rollout' }),
  manifest({ name: 'up', kind: 'CronJob' }),
  manifest({ name: 'down', kind: 'CronJob', spec: { suspend: true } }),
  manifest({
    name: 'up',
    kind: 'DaemonSet',
    labels: { 'napwake.dev/managed': 'true' },
  }),
  manifest({
    name: 'down',
    kind: 'DaemonSet',
    nodeSelector: { [NO_NODE]: 'true', pool: 'a' },
  }),
  manifest({ name: 'unlabelled', kind: 'DaemonSet' }),
  database('up', { instances: 1 }),
  database('down', { instances: 1 }, { annotations: { [HIBERNATION]: 'on' } }),
  custom('example.com/v1', 'Broker')('up', { power: { size: 3, plug: 'a' } }),
  custom('example.com/v1', 'Broker')('down', { power: { size: 0 } }),
  scaledObject('up'),
  scaledObject('down', { [PIN]: '0', [MARK]: '{"held":"0"}' }),
  scaledObject('starting', { [PIN]: '2', [MARK]: '{"held":"2"}' }),
  scaledObject('theirs', { [PIN]: '2', [MARK]: '{"held":"2","own":"0"}' }),
  resource('ours', GENERATED),
  resource('theirs'),
  slice('ours', OURS),
  slice('theirs'),
  {
    apiVersion: 'v1',
    kind: 'Pod',
    metadata: { name: 'one', annotations: { 'napwake.dev/shrunk-from': '{}' } },
    spec: manifest({ name: 'one' }).spec.template.spec,
  },
];

const GROUPS = {
  deployments: 'apis/apps/v1',
  statefulsets: 'apis/apps/v1',
  daemonsets: 'apis/apps/v1',
  rollouts: 'apis/argoproj.io/v1alpha1',
  cronjobs: 'apis/batch/v1',
  clusters: 'apis/postgresql.cnpg.io/v1',
  brokers: 'apis/example.com/v1',
  scaledobjects: 'apis/keda.sh/v1alpha1',
  managedworkloads: 'apis/napwake.dev/v1alpha1',
  sleeppolicies: 'apis/napwake.dev/v1alpha1',
  endpointslices: 'apis/discovery.k8s.io/v1',
  pods: 'api/v1',
};

const write = (method, type) => (path, body) => ({ method, type, path, body });
const [post, put, remove] = ['POST', 'PUT', 'DELETE'].map(one => write(one));
const patch = write('PATCH', 'application/merge-patch+json');
const edit = write('PATCH', 'application/json-patch+json');
const meta = (path, metadata) => patch(path, { metadata });
const annotate = (path, annotations) => meta(path, { annotations });
const spec = (path, fields) => patch(path, { spec: fields });
const scale = (path, replicas) => spec(`${path}/scale`, { replicas });
const resize = resources =>
  write('PATCH', 'application/strategic-merge-patch+json')('pods/one/resize', {
    spec: { containers: [{ name: 'main', resources }] },
  });
const select = (name, nodeSelector) =>
  spec(`daemonsets/${name}`, { template: { spec: { nodeSelector } } });
const NEW_IMAGE = {
  template: { spec: { containers: [{ name: 'main', image: 'other' }] } },
};

const HARMLESS = {
  'erase a record': annotate('deployments/down', { [RECORD]: null }),
  "erase a pod's record": annotate('pods/one', {
    'napwake.dev/shrunk-from': null,
  }),
  'remove its route': remove('endpointslices/ours'),
  'leave a request': annotate('managedworkloads/theirs', {
    'requests.napwake.dev/wake.k3j2h4g5': 'now',
    'napwake.dev/sleep-mode': 'auto',
  }),
  'delete its ManagedWorkload': remove('managedworkloads/ours'),
};
const WAKES = {
  'scale up from zero': scale('deployments/down', 3),
  'scale up from a floor': scale('statefulsets/up', 5),
  'scale a Rollout up': scale('rollouts/up', 5),
  'resume a CronJob': spec('cronjobs/down', { suspend: false }),
  'wake a DaemonSet': select('down', { [NO_NODE]: null }),
  'remove a switch': annotate('clusters/down', { [HIBERNATION]: null }),
  'put a switch back': spec('brokers/down', { power: { size: 3 } }),
  'end a record': annotate('deployments/down', {
    [RECORD]: null,
    'napwake.dev/pause-ended': 'then',
  }),
  'raise its pin': annotate('scaledobjects/down', {
    [PIN]: '2',
    [MARK]: '{"held":"2"}',
  }),
  unpin: annotate('scaledobjects/starting', { [PIN]: null, [MARK]: null }),
  "give the user's pin back": annotate('scaledobjects/theirs', {
    [PIN]: '0',
    [MARK]: null,
  }),
  'update its route': put('endpointslices/ours', slice('ours', OURS)),
  ...(MINOR >= 33 && { 'grow a pod': resize({ requests: { cpu: '1' } }) }),
};
const PAUSES = {
  'scale to zero': scale('deployments/up', 0),
  'scale to a floor': scale('statefulsets/up', 1),
  'scale a Rollout down': scale('rollouts/up', 0),
  'suspend a CronJob': spec('cronjobs/up', { suspend: true }),
  'pause a DaemonSet': select('up', { [NO_NODE]: 'true' }),
  hibernate: annotate('clusters/up', { [HIBERNATION]: 'on' }),
  'turn a switch': spec('brokers/up', { power: { size: 0 } }),
  'record a pause': annotate('deployments/up', {
    [RECORD]: '3',
    'napwake.dev/paused-way': '{}',
    'napwake.dev/deploy-probe': 'true',
  }),
  "record a pod's sizes": annotate('pods/one', {
    'napwake.dev/shrunk-from': '{"sizes":{}}',
  }),
  pin: annotate('scaledobjects/up', { [PIN]: '0', [MARK]: '{"held":"0"}' }),
  'pin at a floor': annotate('scaledobjects/up', {
    [PIN]: '1',
    [MARK]: '{"held":"1"}',
  }),
  'unpin to zero': annotate('scaledobjects/starting', {
    [PIN]: '0',
    [MARK]: null,
  }),
  "make up the user's pin": annotate('scaledobjects/starting', {
    [MARK]: '{"held":"2","own":"0"}',
  }),
  'add a route': post('endpointslices', slice('new', OURS)),
  'move its route to another Service': put(
    'endpointslices/ours',
    slice('ours', { ...OURS, 'kubernetes.io/service-name': 'other' }),
  ),
  'create its ManagedWorkload': post(
    'managedworkloads',
    resource('new', GENERATED),
  ),
  'evict a pod': post('pods/one/eviction', {
    apiVersion: 'policy/v1',
    kind: 'Eviction',
    metadata: { name: 'one' },
  }),
  ...(MINOR >= 33 && {
    'shrink a pod': resize({ requests: { cpu: '10m' } }),
    'give a pod a limit': resize({ limits: { cpu: '100m' } }),
  }),
};
const FORBIDDEN = {
  "change a Deployment's image": spec('deployments/up', NEW_IMAGE),
  "change a StatefulSet's image": spec('statefulsets/up', NEW_IMAGE),
  "change a Rollout's image": spec('rollouts/up', NEW_IMAGE),
  "change a DaemonSet's image": spec('daemonsets/down', NEW_IMAGE),
  "change a DaemonSet's own selector": select('down', {
    [NO_NODE]: null,
    pool: 'b',
  }),
  'pause a DaemonSet without the label': select('unlabelled', {
    [NO_NODE]: 'true',
  }),
  'change a service account': spec('deployments/up', {
    template: { spec: { serviceAccountName: 'admin' } },
  }),
  'stop a rollout': spec('deployments/up', { paused: true }),
  'add a label': meta('deployments/up', { labels: { a: 'b' } }),
  'remove a label': meta('deployments/up', { labels: null }),
  'add a label and wipe its owner': meta('deployments/up', {
    labels: { a: 'b' },
    managedFields: [{}],
  }),
  'add an annotation and wipe its owner': meta('deployments/up', {
    annotations: { a: 'b' },
    managedFields: [{}],
  }),
  'add a finalizer': meta('deployments/up', { finalizers: ['a.io/b'] }),
  'add an owner': meta('deployments/up', {
    ownerReferences: [{ apiVersion: 'v1', kind: 'Pod', name: 'a', uid: 'b' }],
  }),
  "add another's annotation": annotate('deployments/up', { a: 'b' }),
  "change another's annotation": annotate('deployments/up', { team: 'b' }),
  "remove another's annotation": annotate('deployments/up', { team: null }),
  'write a setting': annotate('deployments/up', {
    'napwake.dev/sleep-mode': 'auto',
  }),
  "take away another's ownership": meta('deployments/up', {
    managedFields: [{}],
  }),
  'change a schedule with the switch': spec('cronjobs/down', {
    suspend: false,
    schedule: '* * * * *',
  }),
  "use another kind's switch": annotate('deployments/up', {
    [HIBERNATION]: 'on',
  }),
  "change a database's spec with the switch": patch('clusters/down', {
    metadata: { annotations: { [HIBERNATION]: null } },
    spec: { instances: 9 },
  }),
  'change the field beside a switch': spec('brokers/up', {
    power: { size: 0, plug: null },
  }),
  'resize by a switch': spec('brokers/up', { power: { size: 1 } }),
  'change a ScaledObject': spec('scaledobjects/up', { maxReplicaCount: 0 }),
  "change a pod's image": edit('pods/one', [
    { op: 'replace', path: '/spec/containers/0/image', value: 'other' },
  ]),
  'label a pod': meta('pods/one', { labels: { app: 'up' } }),
  "add a slice in another's name": post('endpointslices', slice('new')),
  "take another's slice over": put(
    'endpointslices/theirs',
    slice('theirs', OURS),
  ),
  "delete another's slice": remove('endpointslices/theirs'),
  'route to other pods': put(
    'endpointslices/ours',
    slice('ours', OURS, { to: 'open' }),
  ),
  'route to another port': put(
    'endpointslices/ours',
    slice('ours', OURS, { port: 443 }),
  ),
  "change a ManagedWorkload's spec": spec('managedworkloads/theirs', {
    idleAfter: '1m',
  }),
  'take a ManagedWorkload over': meta('managedworkloads/theirs', {
    labels: GENERATED,
  }),
  "delete a user's ManagedWorkload": remove('managedworkloads/theirs'),
  "create a user's ManagedWorkload": post('managedworkloads', resource('new')),
};

since(30, () => {
  const clients = {};
  async function signIn(namespace, name) {
    const { plane } = sandbox;
    await sandbox.api.apply({
      apiVersion: 'v1',
      kind: 'ServiceAccount',
      metadata: { namespace, name },
    });
    const token = await tokenFor(plane, namespace, name);
    clients[name] = new Api(
      plane.server,
      token,
      readFileSync(plane.caFile, 'utf8'),
    );
  }

  /** As a dry run, so that each write meets the same objects. Any error but the policy's own refusal is returned whole. */
  const attempt = ({ method, type, path, body }, namespace, as = 'napwake') =>
    clients[as]
      .send(
        method,
        `/${GROUPS[path.split('/')[0]]}/${namespace ? `namespaces/${namespace}/` : ''}${path}?dryRun=All`,
        body,
        type,
      )
      .then(
        () => 'allowed',
        ({ message }) =>
          /'napwake-controller'.* denied request: (Napwake|In a|An End)/.test(
            message,
          )
            ? 'refused'
            : message,
      );

  const untilRefused = (...what) =>
    eventually(async () => expect(await attempt(...what)).toBe('refused'));

  beforeAll(async () => {
    await installKinds(sandbox.plane, [
      { apiVersion: 'example.com/v1', kind: 'Broker' },
    ]);
    await ensureNamespace(sandbox, 'staff');
    await signIn('napwake-system', 'napwake');
    await signIn('default', 'portal');
    await signIn('staff', 'member');
    await signIn('staff', 'administrator');
    await sandbox.kubectl(
      ...'create clusterrolebinding administrator --clusterrole=cluster-admin --serviceaccount=staff:administrator'.split(
        ' ',
      ),
    );
    for (const [namespace, metadata] of Object.entries(PLACES)) {
      await ensureNamespace(sandbox, namespace, metadata);
      for (const object of OBJECTS)
        await eventually(() =>
          sandbox.api.create({
            ...object,
            metadata: { ...object.metadata, namespace },
          }),
        );
    }
    await untilRefused(PAUSES['turn a switch'], 'guarded');
  });
  afterAll(() => Promise.all(Object.values(clients).map(one => one.close())));

  describe.each([
    ['everywhere', HARMLESS, ['allowed', 'allowed', 'allowed']],
    ['outside system namespaces', WAKES, ['allowed', 'allowed', 'refused']],
    ['only in open namespaces', PAUSES, ['allowed', 'refused', 'refused']],
    ['nowhere', FORBIDDEN, ['refused', 'refused', 'refused']],
  ])('%s, the controller may', (_where, writes, expected) => {
    it.each(Object.entries(writes))('%s', async (_what, one) =>
      expect(
        await Promise.all(Object.keys(PLACES).map(name => attempt(one, name))),
      ).toEqual(expected),
    );
  });

  it.each([
    ['labels', 'Yes', 'refused'],
    ['labels', '', 'refused'],
    ['labels', 'ture', 'refused'],
    ['labels', 'False', 'allowed'],
    ['annotations', 'true', 'refused'],
    ['annotations', ' Off ', 'allowed'],
  ])(
    'with the marker in its %s as "%s", a pause is %s',
    async (where, value, expected) => {
      const namespace = uniqueName('marked');
      await ensureNamespace(sandbox, namespace, {
        [where]: { [PROTECTED]: value },
      });
      await sandbox.api.create(manifest({ name: 'up', namespace }));
      await eventually(async () =>
        expect(await attempt(PAUSES['scale to zero'], namespace)).toBe(
          expected,
        ),
      );
    },
  );

  it("the controller writes the portal's SleepPolicies, and none from Git", async () => {
    const [ours, theirs] = [policy('ours', PORTALS), policy('theirs')];
    for (const one of [ours, theirs]) await sandbox.api.create(one);
    const answers = await Promise.all(
      [
        post('sleeppolicies', policy('new', PORTALS)),
        remove('sleeppolicies/ours'),
        post('sleeppolicies', policy('new')),
        remove('sleeppolicies/theirs'),
      ].map(one => attempt(one)),
    );
    for (const one of [ours, theirs]) await sandbox.api.delete(one);
    expect(answers).toEqual(['allowed', 'allowed', 'refused', 'refused']);
  });

  it('the policy limits each subject, but not an administrator who is in a listed group', async () => {
    for (const name of [
      "change a Deployment's image",
      "delete another's slice",
    ])
      expect(
        await Promise.all(
          ['portal', 'member', 'administrator'].map(as =>
            attempt(FORBIDDEN[name], 'open', as),
          ),
        ),
      ).toEqual(['refused', 'refused', 'allowed']);
    expect(await attempt(PAUSES['scale to zero'], 'open', 'member')).toBe(
      'allowed',
    );
    await expect(
      sandbox.kubectl(
        ...'label deploy/up a=b -n open'.split(' '),
        "--as=o'brien@example.com",
      ),
    ).rejects.toThrow('may not change labels');
  });

  it("a webhook's stamp on the object stops no wake", async () => {
    const [cert, key] = ['crt', 'key'].map(type =>
      readFileSync(`${sandbox.plane.folder}/certs/apiserver.${type}`),
    );
    const stamps = [
      { op: 'add', path: '/metadata/labels/stamp', value: 'a' },
      { op: 'add', path: '/metadata/annotations', value: { stamp: 'a' } },
    ];
    let calls = 0;
    const server = createServer({ cert, key }, async (request, response) => {
      const review = await json(request);
      calls++;
      const answer = {
        uid: review.request.uid,
        allowed: true,
        patchType: 'JSONPatch',
        patch: btoa(JSON.stringify(stamps)),
      };
      response.setHeader('content-type', 'application/json');
      response.end(JSON.stringify({ ...review, response: answer }));
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const configuration = await sandbox.api.create({
      apiVersion: 'admissionregistration.k8s.io/v1',
      kind: 'MutatingWebhookConfiguration',
      metadata: { name: 'stamp' },
      webhooks: [
        {
          name: 'stamp.example.com',
          clientConfig: {
            url: `https://127.0.0.1:${server.address().port}`,
            caBundle: cert.toString('base64'),
          },
          rules: [
            {
              apiGroups: ['batch'],
              apiVersions: ['v1'],
              operations: ['UPDATE'],
              resources: ['cronjobs'],
            },
          ],
          namespaceSelector: { matchLabels: PLACES.guarded.labels },
          failurePolicy: 'Ignore',
          sideEffects: 'None',
          admissionReviewVersions: ['v1'],
        },
      ],
    });
    try {
      const wake = () => attempt(WAKES['resume a CronJob'], 'guarded');
      await eventually(async () => expect((await wake()) && calls).not.toBe(0));
      expect(await wake()).toBe('allowed');
    } finally {
      await sandbox.api.delete(configuration);
      server.close().closeAllConnections();
    }
  });

  describe('with the controller running', () => {
    const backend = withBackend(sandbox, () => ({
      napwake: { doorman: { settle: '200ms' } },
    }));

    it('what sleeps in a namespace that becomes protected wakes, and nothing of Napwake is left', async () => {
      const namespace = 'late';
      await ensureNamespace(sandbox, namespace);
      const [plain, floor, pinned, owned, shrunk] = await Promise.all(
        [
          {},
          { entity: { 'napwake.dev/sleep-replicas': '1' } },
          {},
          {
            manager: 'kustomize-controller',
            entity: { 'napwake.dev/owned-mode': 'true' },
          },
          { entity: MINOR >= 33 ? SHRINK : {} },
        ].map(options => backend.managed({ namespace, ...options })),
      );
      const keda = scaledObject('keda', undefined, pinned.name);
      keda.spec.minReplicaCount = 3;
      keda.metadata.namespace = namespace;
      await sandbox.api.create(keda);
      await createService(sandbox, plain);
      const job = await createCronJob(sandbox, { namespace, id: 'job' });
      const db = handleOf(
        sandbox,
        database(
          'db',
          { instances: 1 },
          { namespace, labels: { 'backstage.io/kubernetes-id': 'db' } },
        ),
      );
      await db.applyAs('kubectl');
      for (const name of ['job', 'db']) backend.catalog.put(name);
      const all = [plain, floor, pinned, owned, shrunk, job, db];
      await shrunk.untilReady();
      for (const one of all) await eventually(() => backend.pause(one));
      const pods = podsOf(sandbox, shrunk);
      const now = async () => ({
        replicas: await Promise.all(all.slice(0, 4).map(one => one.replicas())),
        suspended: await job.isSuspended(),
        hibernation: (await db.read()).metadata.annotations?.[HIBERNATION],
        pin: (await sandbox.api.get(keda)).metadata.annotations?.[PIN],
        routes: (await routesOf(sandbox, plain)).length,
      });
      await eventually(async () =>
        expect(await now()).toEqual({
          replicas: [0, 1, 0, 0],
          suspended: true,
          hibernation: 'on',
          pin: '0',
          routes: 1,
        }),
      );

      // The API server knows of the marker before the controller makes its first write.
      await backend.restart(async () => {
        await ensureNamespace(sandbox, namespace, PLACES.guarded);
        await eventually(async () =>
          expect(
            await attempt(scale(`deployments/${floor.name}`, 0), namespace),
          ).toBe('refused'),
        );
      });
      await eventually(async () =>
        expect(await now()).toEqual({
          replicas: [3, 3, 3, 3],
          suspended: false,
          routes: 0,
        }),
      );
      await pods.untilCpu('100m', '100m', '100m');
      await pods.untilNoRecord();
      for (const one of all)
        await eventually(async () => {
          const { annotations = {}, managedFields } = (await one.read())
            .metadata;
          expect(JSON.stringify(annotations)).not.toContain('napwake');
          expect(
            JSON.stringify(
              managedFields.filter(({ manager }) => manager === 'napwake'),
            ),
          ).not.toMatch(/f:(replicas|suspend)/);
          expect(await one.resources()).toEqual([]);
          expect(await one.events('Woken')).toHaveLength(1);
        });
    }, 120_000);
  });

  it('after a kind has changed its switch, what sleeps by the old one can still be woken', async () => {
    await upgrade({ kinds: [broker('/spec/off', true)] });
    await eventually(async () =>
      expect(await attempt(spec('brokers/up', { off: true }), 'open')).toBe(
        'allowed',
      ),
    );
    expect([
      await attempt(WAKES['put a switch back'], 'guarded'),
      await attempt(WAKES['remove a switch'], 'guarded'),
      await attempt(spec('clusters/up', { instances: 9 }), 'open'),
    ]).toEqual(['allowed', 'allowed', 'refused']);
  });

  it('doctor names a kind that the policy does not know, and says when the policy is off', async () => {
    expect(await policyCheck()).toMatchObject({ status: 'ok' });
    await sandbox.api.create(
      custom('napwake.dev/v1alpha1', 'WorkloadKind')('queues.example.com', {
        ...broker('/spec/off', true),
        kind: 'Queue',
        plural: 'queues',
      }),
    );
    expect(await policyCheck()).toMatchObject({
      status: 'warning',
      message: expect.stringContaining('now: queues.example.com.'),
    });
    await upgrade({ admissionPolicy: false });
    expect(await policyCheck()).toMatchObject({
      status: 'warning',
      message: expect.stringContaining('is not in force'),
    });
  });

  it("a group with Kubernetes' own programs in it is refused as a subject", () =>
    expect(
      upgrade({
        subjects: [{ kind: 'Group', name: 'system:serviceaccounts' }],
      }),
    ).rejects.toThrow('Name the account that Backstage signs in as'));
});

it('for a cluster without admission policies, the chart has none', async () => {
  const rendered = version =>
    sandbox.plane.helm([
      ...`template ${root}/deploy --kube-version ${version}`.split(' '),
      '--set=doorman.enabled=true,doorman.image=doorman',
    ]);
  expect(await rendered('1.25.0')).not.toContain('kind: ValidatingAdmission');
  expect(
    (await rendered('1.30.2-eks-1')).match(/kind: ValidatingAdmission/g),
  ).toHaveLength(4);
});

it('for a cluster without admission policies, doctor says what that means', async () => {
  const proxy = await startFaultProxy(sandbox);
  proxy.intercept = ({ url }) =>
    url === '/apis/admissionregistration.k8s.io/v1'
      ? { body: { resources: [] } }
      : undefined;
  expect(
    (await napwake(['doctor', '--kubeconfig', proxy.kubeconfig])).stdout,
  ).toMatch(/warning +admission-policy .*can change any field/);
  proxy.close();
});
