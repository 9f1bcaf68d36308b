import { tokenFor } from '@napwake/sandbox';
import { createServer } from 'node:http';
import { withBackend } from '../harness/backend';
import { napwake, restoreByCli } from '../harness/cli';
import { startFaultProxy } from '../harness/faultProxy';
import { since } from '../harness/kubernetes';
import { withSandbox } from '../harness/sandbox';
import {
  BROWSER,
  call,
  createService,
  httpRequest,
  keepPodsFromStarting,
  routesOf,
  untilPodsAreGone,
} from '../harness/services';
import { eventually, HOUR, MINUTE, throughout } from '../harness/waiting';
import {
  createWorkload,
  ensureNamespace,
  handleOf,
  uniqueName,
} from '../harness/workloads';

// The real doorman and Kubernetes' own EndpointSlices, on a simulated pod network. test/network has a real one.

async function web({ name, sockets }) {
  const server = createServer((_request, response) =>
    response.end(`served by ${name}`),
  );
  await sockets.listen(server, 8080);
  return () => server.close().closeAllConnections();
}

const LINGER_MS = 3000;

const sandbox = withSandbox({
  doorman: { args: ['--take-over-after=4s', `--linger=${LINGER_MS}ms`] },
  programs: { web },
});
const backend = withBackend(sandbox, () => ({
  napwake: { doorman: { settle: '200ms' } },
}));

const untilCondition = (workload, expected) =>
  eventually(async () =>
    expect(await workload.condition('WakeOnRequest')).toMatchObject(expected),
  );
const untilRoutes = (workload, count) =>
  eventually(async () =>
    expect(await routesOf(sandbox, workload)).toHaveLength(count),
  );

async function served({ service = {}, ...options } = {}) {
  const workload = await backend.managed({
    image: 'web',
    replicas: 2,
    ...options,
  });
  await createService(sandbox, workload, service);
  await workload.untilReady();
  const port = await sandbox.expose({
    namespace: workload.namespace,
    service: workload.name,
    port: 'http',
  });
  return {
    ...workload,
    get: (...request) => call(port, httpRequest(...request)).answer,
  };
}

async function asleep(options) {
  const workload = await served(options);
  await untilCondition(workload, { status: 'True' });
  await backend.pause(workload);
  await untilPodsAreGone(sandbox, workload);
  return workload;
}

it('the slice comes before the scale and goes after the wake, a hundred callers cause one wake, and the Service is untouched', async () => {
  const workload = await served();
  const serviceNow = () =>
    sandbox.api.get({
      apiVersion: 'v1',
      kind: 'Service',
      metadata: workload.manifest.metadata,
    });
  const before = await serviceNow();
  await untilCondition(workload, {
    reason: 'Routed',
    message: `A request to Service ${workload.name} wakes it.`,
  });
  await workload.ask('pause');
  await workload.untilReplicas(0);
  const [route] = await routesOf(sandbox, workload);
  expect(route).toMatchObject({
    ports: [{ name: 'http' }],
    endpoints: [{ targetRef: { namespace: 'napwake-system' } }],
  });
  await untilPodsAreGone(sandbox, workload);

  const answers = await Promise.all(
    Array.from({ length: 100 }, () => workload.get()),
  );
  expect(
    answers.filter(answer => !answer.includes(`served by ${workload.name}-`)),
  ).toEqual([]);
  await untilRoutes(workload, 0);
  await backend.untilView(workload, {
    replicas: 2,
    lastWake: {
      reason: 'request',
      service: workload.name,
      waitedSeconds: expect.any(Number),
    },
  });
  await eventually(async () =>
    expect(
      (await backend.get(`${workload.route}/history`)).body.events.map(
        ({ message }) => message,
      ),
    ).toEqual([
      expect.stringMatching(
        /^The caller of Service \S+ waited [\d.]+ seconds? for it to wake\.$/,
      ),
      `Scaled up to 2 replicas. It was woken by a request to Service ${workload.name}. It came from 127.0.0.1, for /.`,
      expect.stringContaining('Scaled down from 2 replicas'),
    ]),
  );
  expect(await serviceNow()).toEqual(before);
});

it('with wake: ask, only a click wakes it', async () => {
  const workload = await asleep({ entity: { 'napwake.dev/wake': ' Ask ' } });
  expect(await workload.get()).toContain('Open it in a browser');
  expect(await workload.get('/cart', BROWSER)).toContain('<button>');
  await throughout(async () => expect(await workload.replicas()).toBe(0));
  expect(await workload.get('/cart?napwake-wake', BROWSER, 'POST')).toContain(
    '303 See Other',
  );
  await workload.untilReplicas(2);
});

it.each([
  [
    'a headless Service',
    { clusterIP: 'None' },
    { status: 'False', reason: 'Headless' },
  ],
  [
    'UDP',
    { ports: [{ name: 'dns', port: 53, protocol: 'UDP' }] },
    {
      status: 'False',
      reason: 'NotTcp',
      message: expect.stringContaining('Port 53'),
    },
  ],
  [
    'a Service of other pods',
    { selector: { app: 'other' } },
    { status: 'False', reason: 'NoService' },
  ],
])(
  '%s cannot be routed, which a condition says before the pause',
  async (_what, service, condition) => {
    const workload = await served({ service });
    await untilCondition(workload, condition);
    await backend.pause(workload);
    expect(await routesOf(sandbox, workload)).toEqual([]);
  },
);

it('excluded ports and UDP are left out of the slice, and each other port gets its own', async () => {
  const ports = [
    { name: 'http', port: 80 },
    { name: 'admin', port: 81 },
    { name: 'metrics', port: 9090 },
    { name: 'debug', port: 6060 },
    { name: 'stats', port: 8125, protocol: 'UDP' },
  ];
  const workload = await asleep({
    service: {
      ports,
      annotations: { 'napwake.dev/ignore-ports': ' Metrics, 6060,nope' },
    },
  });
  const [route] = await routesOf(sandbox, workload);
  expect(route.ports.map(({ name }) => name)).toEqual(['http', 'admin']);
  expect(route.ports[0].port).not.toBe(route.ports[1].port);
  await untilCondition(workload, {
    reason: 'PartlyRouted',
    message: expect.stringMatching(/UDP.*"nope"/),
  });
});

it('a Service that other pods serve is left out, until those go too', async () => {
  const podLabels = { group: uniqueName('group') };
  const other = await createWorkload(sandbox, {
    image: 'web',
    replicas: 1,
    podLabels,
  });
  const workload = await served({
    podLabels,
    service: { selector: podLabels },
  });
  await untilCondition(workload, { reason: 'ServedByOthers' });
  await backend.pause(workload);
  expect(await routesOf(sandbox, workload)).toEqual([]);
  await other.scale(0);
  await untilRoutes(workload, 1);
  await other.scale(1);
  await untilRoutes(workload, 0);
});

it('with Backstage down the doorman restores it and what it needs, tidies up, and is later taken for a request', async () => {
  const database = await backend.managed({ replicas: 1 });
  const workload = await asleep({
    dependsOn: [database.name],
    manager: 'kluctl',
  });
  await backend.pause(database);
  await backend.restart(async () => {
    expect(await workload.get()).toContain('served by');
    expect([await workload.replicas(), await database.replicas()]).toEqual([
      2, 1,
    ]);
    await untilRoutes(workload, 0);
    await workload.scale(5);
  });
  await workload.untilStatus({
    phase: 'Running',
    lastWake: { reason: 'request', service: workload.name },
  });
  expect(await workload.status()).not.toHaveProperty('lastScaledUp');
  await database.untilStatus({
    phase: 'Running',
    lastWake: { reason: 'request' },
  });
});

it('the waking page says why a quota refuses its pods', async () => {
  const workload = await asleep({ namespace: uniqueName('quota') });
  await keepPodsFromStarting(sandbox, workload);
  await eventually(async () =>
    expect(await workload.get('/', BROWSER)).toMatch(
      /Cannot start[^]*quota: no-pods/,
    ),
  );
});

async function underKeda(name = uniqueName()) {
  const scaledObject = {
    apiVersion: 'keda.sh/v1alpha1',
    kind: 'ScaledObject',
    metadata: { name, namespace: 'staging' },
    spec: { scaleTargetRef: { name } },
  };
  await sandbox.api.create(scaledObject);
  const marks = async () =>
    (await sandbox.api.get(scaledObject)).metadata.annotations ?? {};
  return {
    name,
    marks,
    pin: async () => (await marks())['autoscaling.keda.sh/paused-replicas'],
  };
}

it('with Backstage down, the doorman pins KEDA at the count, and lets it go once the pods are ready, for a dependency too', async () => {
  const [keda, databaseKeda] = [await underKeda(), await underKeda()];
  const database = await backend.managed({
    name: databaseKeda.name,
    replicas: 1,
  });
  const workload = await asleep({
    name: keda.name,
    dependsOn: [database.name],
  });
  await backend.pause(database);
  await backend.restart(async () => {
    expect(await workload.get()).toContain('served by');
    expect([await keda.pin(), await databaseKeda.pin()]).toEqual(['2', '1']);
    await untilRoutes(workload, 0);
    expect([await keda.marks(), await databaseKeda.marks()]).toEqual([{}, {}]);
  });
});

it('restore finishes a wake that the doorman began, and whose pods never got ready', async () => {
  const keda = await underKeda();
  const workload = await asleep({ name: keda.name });
  await backend.restart(async () => {
    await workload.patch({
      spec: {
        template: {
          metadata: {
            annotations: { 'sandbox.napwake.dev/never-ready': 'true' },
          },
        },
      },
    });
    const reloading = setInterval(() => workload.get('/', BROWSER), 1000);
    await workload.untilReplicas(2).finally(() => clearInterval(reloading));
    expect(await keda.pin()).toBe('2');
    const { stdout } = await napwake(
      `restore -n staging -l backstage.io/kubernetes-id=${keda.name} --kubeconfig ${sandbox.plane.adminKubeconfig}`,
    );
    expect(stdout).toContain(
      `${keda.name} in staging: woken. Scaled up to 2 replicas.`,
    );
    expect([
      await keda.marks(),
      await workload.record(),
      (await workload.status()).pause,
      await routesOf(sandbox, workload),
    ]).toEqual([{}, undefined, undefined, []]);
  });
});

it("with Backstage down, the doorman wakes within an HPA's range, as the controller does", async () => {
  const workload = await asleep();
  const { name, namespace } = workload;
  await backend.restart(async () => {
    await sandbox.api.create({
      apiVersion: 'autoscaling/v2',
      kind: 'HorizontalPodAutoscaler',
      metadata: { name, namespace },
      spec: {
        minReplicas: 3,
        maxReplicas: 4,
        scaleTargetRef: { apiVersion: 'apps/v1', kind: 'Deployment', name },
      },
    });
    const { generation } = (await workload.read()).metadata;
    expect(await workload.get()).toContain('served by');
    // One change, so it was not the HPA that corrected the count.
    const { metadata, spec } = await workload.read();
    expect([spec.replicas, metadata.generation]).toEqual([3, generation + 1]);
  });
});

it('restore wakes what a workload needs, first', async () => {
  const database = await backend.managed({ replicas: 1 });
  const workload = await asleep({ dependsOn: [database.name] });
  await backend.pause(database);
  await backend.restart(async () => {
    expect((await restoreByCli(sandbox, workload)).stdout.split('\n')).toEqual([
      `deployment/${database.name} in staging: woken. Scaled up to 1 replica.`,
      `deployment/${workload.name} in staging: woken. Scaled up to 2 replicas.`,
      '',
    ]);
  });
});

it('restore removes the slice, which nobody else might', async () => {
  const workload = await asleep();
  await backend.restart(async () => {
    await restoreByCli(sandbox, workload);
    expect([
      await workload.replicas(),
      await routesOf(sandbox, workload),
    ]).toEqual([2, []]);
  });
});

describe('a copy of a sleeping namespace', () => {
  /** As a backup tool does it: without uid, status or owners. */
  async function copyOf(workload, edit = route => route) {
    const namespace = uniqueName('copy');
    await ensureNamespace(sandbox, namespace);
    const [route] = await routesOf(sandbox, workload);
    const copy = ({ metadata: { name, labels, annotations }, ...rest }) => ({
      ...rest,
      status: undefined,
      metadata: { namespace, name, labels, annotations },
    });
    const deployment = copy(await workload.read());
    deployment.metadata.labels = {};
    await sandbox.api.create(deployment);
    await createService(sandbox, { name: workload.name, namespace });
    await sandbox.api.create(edit(copy(route)));
    const port = await sandbox.expose({
      namespace,
      service: workload.name,
      port: 'http',
    });
    return {
      ...handleOf(sandbox, deployment),
      get: () => call(port, httpRequest()).answer,
    };
  }
  const portOf = async workload =>
    (await routesOf(sandbox, workload))[0].ports[0].port;

  it('loses its route and wakes nothing of the original, with Backstage down too', async () => {
    const original = await asleep();
    await backend.restart(async () => {
      const copy = await copyOf(original);
      expect(await copy.get()).toBe('');
      await untilRoutes(copy, 0);
      expect(await original.replicas()).toBe(0);
      await eventually(async () =>
        expect(await original.get()).toContain('served by'),
      );
    });
  });

  it('whose route stays makes the original move to another port', async () => {
    const original = await asleep();
    const before = await portOf(original);
    const copy = await copyOf(original, route => {
      route.metadata.labels['endpointslice.kubernetes.io/managed-by'] = 'other';
      route.metadata.annotations = {};
      return route;
    });
    await eventually(async () =>
      expect(await portOf(original)).not.toBe(before),
    );
    await throughout(async () => {
      await copy.get();
      expect(await original.replicas()).toBe(0);
    }, 1.5 * LINGER_MS);
    expect(await original.get()).toContain('served by');
  });
});

it('a NetworkPolicy that shuts the doorman out is named with the rule to add, and with that rule only its own callers get through', async () => {
  const namespace = uniqueName('fenced');
  const workload = await asleep({ namespace });
  const policies = `/apis/networking.k8s.io/v1/namespaces/${namespace}/networkpolicies`;
  await sandbox.api.send('POST', policies, {
    metadata: { name: 'only-front' },
    spec: {
      podSelector: { matchLabels: { app: workload.name } },
      ingress: [{ from: [{ podSelector: { matchLabels: { app: 'front' } } }] }],
    },
  });
  await untilCondition(workload, {
    status: 'False',
    reason: 'NetworkPolicy',
    message: expect.stringContaining(
      `A request will not wake it. The NetworkPolicy ${namespace}/only-front keeps the doorman`,
    ),
  });
  await untilRoutes(workload, 0);

  const { message } = await workload.condition('WakeOnRequest');
  const value = JSON.parse(message.slice(message.indexOf('{')));
  await sandbox.api.send(
    'PATCH',
    `${policies}/only-front`,
    [{ op: 'add', path: '/spec/ingress/-', value }],
    'application/json-patch+json',
  );
  await untilCondition(workload, { status: 'True', reason: 'Routed' });
  await untilRoutes(workload, 1);

  // On the simulated network, every call comes from the loopback address.
  const caller = await sandbox.api.create({
    apiVersion: 'v1',
    kind: 'Pod',
    metadata: { name: 'caller', namespace, labels: { app: 'stranger' } },
    spec: { containers: [{ name: 'main', image: 'example/caller' }] },
  });
  const ref = { ...caller, metadata: { name: 'caller', namespace } };
  await sandbox.api.patch(
    ref,
    { status: { podIP: '127.0.0.1' } },
    { subresource: 'status' },
  );
  expect([await workload.get(), await workload.replicas()]).toEqual(['', 0]);
  await sandbox.api.patch(ref, { metadata: { labels: { app: 'front' } } });
  expect(await workload.get()).toContain('served by');
  await sandbox.api.delete(ref);
});

it('without the right to read NetworkPolicies, the condition says that it is unknown', async () => {
  const proxy = await startFaultProxy(sandbox);
  proxy.intercept = ({ url }) =>
    url.includes('/networkpolicies') ? 403 : undefined;
  await backend.restart(undefined, { kubeconfig: proxy.kubeconfig });
  await untilCondition(await served(), {
    status: 'False',
    message: expect.stringContaining('cannot tell whether a NetworkPolicy'),
  });
  await backend.restart();
  proxy.close();
});

since(30, () => {
  it("the doorman's rights reach no further than a wake", async () => {
    const [awake, sleeping] = [await served(), await asleep()];
    const kubeconfig = sandbox.plane.writeKubeconfig('doorman', {
      token: await tokenFor(sandbox.plane, 'napwake-system', 'napwake-doorman'),
    });
    const asDoorman = command =>
      sandbox.kubectl(
        '--kubeconfig',
        kubeconfig,
        '-n',
        'staging',
        ...command.split(' '),
      );
    const resource = `mwl/deployment-${sleeping.name}`;
    const scale = replicas =>
      `patch deploy/${awake.name} --subresource=scale --type=merge -p {"spec":{"replicas":${replicas}}}`;
    for (const [command, why] of [
      [scale(0), 'only scale up from zero'],
      [scale(9), 'only scale up from zero'],
      [
        `annotate ${resource} --overwrite napwake.dev/pause-requested=now`,
        'only the annotations that wake',
      ],
      [
        `patch ${resource} --type=merge -p {"spec":{"idleAfter":"1s"}}`,
        'only the annotations that wake',
      ],
      [
        `delete endpointslices -l kubernetes.io/service-name=${awake.name}`,
        "only Napwake's own",
      ],
      [`get deploy/${awake.name}`, 'Forbidden'],
      ['get secrets', 'Forbidden'],
    ])
      await expect(asDoorman(command)).rejects.toThrow(why);
  });
});

it('a request just after an automatic pause doubles the wait, and tells the owner what to change', async () => {
  const workload = await served({
    entity: { 'napwake.dev/idle-after': '30m' },
  });
  await untilCondition(workload, { status: 'True' });
  await backend.pass(1000);
  await backend.pass(31 * MINUTE);
  await workload.untilStatus({ phase: 'Paused', pause: { reason: 'idle' } });
  await untilPodsAreGone(sandbox, workload);
  await workload.get();
  await eventually(async () =>
    expect((await workload.condition('PausedTooSoon')).message).toMatch(
      /now waits 1h before it pauses it again\. To avoid this, set idle-after to 1h/,
    ),
  );
  await workload.untilReady();
  await backend.pass(40 * MINUTE);
  await throughout(async () => expect(await workload.replicas()).toBe(2));
  // Napwake may hear of the wake's end or of the request only after the clock has moved.
  await backend.pass(HOUR + MINUTE);
  await workload.untilReplicas(0);

  backend.catalog.put(workload.name, { 'napwake.dev/idle-after': '1h' });
  await eventually(async () =>
    expect(await workload.condition('PausedTooSoon')).toBeUndefined(),
  );
});

it('while the doorman has no pod no rule pauses, and the slices follow its next one', async () => {
  const [sleeping, awake] = [
    await asleep({ entity: { 'napwake.dev/idle-after': 'never' } }),
    await served(),
  ];
  const scaleDoorman = replicas =>
    sandbox.kubectl(
      'scale',
      '-n',
      'napwake-system',
      'deploy/napwake-doorman',
      `--replicas=${replicas}`,
    );
  await scaleDoorman(0);
  await untilCondition(awake, { reason: 'DoormanDown' });
  await backend.pass(90 * MINUTE);
  await awake.untilStatus({
    phase: 'Running',
    message: expect.stringContaining('no ready pod'),
  });
  await scaleDoorman(1);
  await eventually(async () =>
    expect((await routesOf(sandbox, sleeping))[0].endpoints).toHaveLength(1),
  );
  expect(await sleeping.get()).toContain('served by');
});

it('the route of a pause that is under way stays, until it leads to a doorman that is gone', async () => {
  const workload = await served();
  await backend.restart(undefined, { napwake: { doorman: { settle: '1m' } } });
  await workload.ask('pause');
  await untilRoutes(workload, 1);
  const routes = await routesOf(sandbox, workload);
  await throughout(
    async () => expect(await routesOf(sandbox, workload)).toEqual(routes),
    2.5 * LINGER_MS,
  );
  await backend.restart(async () => {
    await sandbox.kubectl(
      'rollout',
      'restart',
      '-n',
      'napwake-system',
      'deploy/napwake-doorman',
    );
    await untilRoutes(workload, 0);
    expect(await workload.get()).toContain('served by');
  });
  await workload.untilStatus({ phase: 'Paused' });
  await untilRoutes(workload, 1);
});
