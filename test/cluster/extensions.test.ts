import { writeFile } from 'node:fs/promises';
import { createBackendModule } from '@backstage/backend-plugin-api';
import { mockServices } from '@backstage/backend-test-utils';
import * as napwakeNode from '@napwake/backstage-plugin-napwake-node';
import { installKinds } from '@napwake/sandbox';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { compileFunction } from 'node:vm';
import ts from 'typescript';
import { withBackendsPerTest } from '../harness/backend';
import { stepsOf } from '../harness/manual';
import { withSandbox } from '../harness/sandbox';
import { eventually, HOUR, MINUTE } from '../harness/waiting';
import { ensureNamespace } from '../harness/workloads';

const sandbox = withSandbox();
const start = withBackendsPerTest(sandbox);

const moduleWith = (extensionPoint, add) =>
  createBackendModule({
    pluginId: 'napwake',
    moduleId: extensionPoint.id.replace('.', '-').toLowerCase(),
    register: env =>
      env.registerInit({
        deps: { point: extensionPoint },
        init: async ({ point }) => add(point),
      }),
  });
const fail = () => {
  throw new Error('it is broken');
};

describe("the manual's example module", () => {
  const depths = {};
  const queues = createServer((_request, response) =>
    response.end(JSON.stringify(depths)),
  );
  beforeAll(() => once(queues.listen(0, '127.0.0.1'), 'listening'));
  afterAll(() => queues.close().closeAllConnections());

  function startWithExample() {
    const [source] = stepsOf('docs/extending.md', 'An example', 'ts');
    const exported = {};
    compileFunction(
      ts.transpile(source, { module: 'commonjs', target: 'es2022' }),
      ['exports', 'require', 'fetch'],
    )(exported, require, fetch);
    return start({
      features: [exported.default],
      config: {
        acme: { queuesUrl: `http://127.0.0.1:${queues.address().port}` },
      },
    });
  }

  it('wakes a worker for its queue, and prices its sleep', async () => {
    const backend = await startWithExample();
    const worker = await backend.paused({ replicas: 1 });
    await backend.untilView(worker, { state: 'asleep' });
    await backend.pass(10 * HOUR);
    depths[`staging/${worker.name}`] = 7;
    await backend.pass(MINUTE);
    await worker.untilStatus({ lastWake: { reason: 'activity' } });
    await eventually(async () =>
      expect(
        (await backend.get('/savings/report?from=2020-01&by=workload')).body,
      ).toMatchObject({
        currency: 'EUR',
        total: { freed: { cost: expect.closeTo(0.0244, 3) } },
      }),
    );
  });

  it('has its tool judged, named in a conflict, and listed', async () => {
    const backend = await startWithExample();
    const workload = await backend.paused({
      manager: 'acme-deployer',
      labels: { 'acme.example.com/app': 'shop' },
    });
    await workload.applyAs('acme-deployer');
    await backend.untilView(workload, {
      gitops: {
        tool: 'acme',
        verdict: 'reverts',
        fact: { code: 'acme.redeploys', values: { app: 'shop' } },
        fixes: [{ id: 'omit-replicas' }],
      },
      facts: {
        conditions: {
          GitOpsConflict: {
            code: 'conflict',
            values: { toolName: 'Acme Deployer' },
          },
        },
      },
    });
    expect((await backend.get('/tools')).body.tools).toContainEqual({
      id: 'acme',
      name: 'Acme Deployer',
    });
    expect((await backend.get('/workloads?tool=acme')).body.total).toBe(1);
    expect((await backend.get('/manual/acme')).body.markdown).toContain(
      '# Acme Deployer',
    );
  });
});

it('modules that fail start no pause, claim nothing, and stop no wake', async () => {
  const backend = await start({
    napwake: { prices: { cpuHour: 1, memoryGibHour: 1 } },
    features: [
      moduleWith(napwakeNode.activitySignalsExtensionPoint, point =>
        point.addSignal({ name: 'The broker', beginRound: fail }),
      ),
      moduleWith(napwakeNode.priceSourcesExtensionPoint, point =>
        point.addPriceSource({ load: fail }),
      ),
      moduleWith(napwakeNode.gitOpsToolsExtensionPoint, point =>
        point.addTool({
          id: 'odd',
          name: 'Odd',
          managers: ['odd'],
          recognise: fail,
          judge: fail,
        }),
      ),
    ],
  });
  const workload = await backend.running({ replicas: 1 });
  await backend.pass(2 * HOUR);
  await backend.untilView(workload, {
    replicas: 1,
    message: 'stays awake. The broker cannot be read: it is broken.',
    gitops: {
      verdict: 'unknown',
      reason: 'The rules of Odd failed: it is broken.',
    },
  });
  await backend.pause(workload);
  expect(await backend.wake(workload)).toMatchObject({ outcome: 'woken' });
  expect(
    (await backend.get('/savings/report?from=2020-01&by=workload')).body.total
      .freed.cost,
  ).toBeUndefined();
});

it.each([
  [{ id: 'flux', managers: [] }, 'the id or a field manager of Flux'],
  [{ id: 'mine', managers: ['kapp'] }, 'the id or a field manager of kapp'],
  [{ id: 'My Tool', managers: [] }, 'cannot have the id "My Tool"'],
])("the tool %j stops the backend's start", (tool, why) =>
  expect(
    start({
      // Half started, it would keep the Lease.
      napwake: { clusters: [] },
      features: [
        moduleWith(napwakeNode.gitOpsToolsExtensionPoint, point =>
          point.addTool({ name: 'Mine', ...tool }),
        ),
      ],
    }),
  ).rejects.toThrow(why),
);

it("a module's Git host is read, and its refusal is explained", async () => {
  const text =
    'apiVersion: backstage.io/v1alpha1\nkind: Component\nmetadata:\n  name: wiki\n';
  const readTree = jest.fn(async () => ({
    async dir({ targetDir }) {
      await writeFile(`${targetDir}/catalog-info.yaml`, text);
      return targetDir;
    },
  }));
  const provider = (host, path) => ({
    name: `${host}/${path}`,
    treeUrl: () => 'the tree',
    hasCredentials: async () => true,
    details: () =>
      Promise.reject(new napwakeNode.HostError('read-only token', 403)),
  });
  const backend = await start({
    features: [
      mockServices.urlReader.mock({ readTree }).factory,
      moduleWith(napwakeNode.gitHostsExtensionPoint, point =>
        point.addGitHost(provider),
      ),
    ],
  });
  backend.catalog.put('wiki', {
    'backstage.io/managed-by-location':
      'url:https://git.example.com/docs/wiki/blob/main/catalog-info.yaml',
  });
  expect(
    (await backend.get('/entities/component/default/wiki/changes/onboard'))
      .body,
  ).toMatchObject({
    repository: 'git.example.com/docs/wiki',
    diff: expect.stringContaining('napwake.dev/managed'),
    open: {
      allowed: false,
      reason: expect.stringContaining(
        'may not write to git.example.com/docs/wiki (read-only token)',
      ),
    },
  });
  expect(readTree).toHaveBeenCalledWith('the tree', expect.anything());
});

it("a built-in tool's objects are read with the chart's rights, from its descriptor alone", async () => {
  const set = { apiVersion: 'fluxcd.controlplane.io/v1', kind: 'ResourceSet' };
  await installKinds(sandbox.plane, [set]);
  await ensureNamespace(sandbox, 'sets');
  await sandbox.api.create({
    ...set,
    metadata: { name: 'apps', namespace: 'sets' },
  });
  const backend = await start();
  const workload = await backend.paused({
    manager: 'flux-operator',
    labels: {
      'resourceset.fluxcd.controlplane.io/name': 'apps',
      'resourceset.fluxcd.controlplane.io/namespace': 'sets',
    },
  });
  await workload.applyAs('flux-operator');
  await workload.untilStatus({ conflict: { tool: 'resourceset' } });
  await backend.untilView(workload, {
    gitops: {
      verdict: 'reverts',
      deployedBy: { kind: 'ResourceSet', name: 'apps' },
    },
  });
});
