import { load, loadAll } from 'js-yaml';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { startBackend } from '../harness/backend';
import { startSqlite } from '../harness/databases';
import { root } from '../harness/root';
import { withSandbox } from '../harness/sandbox';
import { eventually, movableClock } from '../harness/waiting';
import { ensureNamespace, handleOf } from '../harness/workloads';

const sandbox = withSandbox({ controllers: false });
const stored = name =>
  readFileSync(path.join(root, 'test/promises/v1', name), 'utf8');
const objects = loadAll(stored('cluster.yaml'));
const workloads = {};
let backend;
let database;

beforeAll(async () => {
  database = await startSqlite();
  for (const statement of stored('database.sql').split(';\n').filter(Boolean))
    await database.client.raw(statement);

  await ensureNamespace(sandbox, 'staging');
  for (const { status, ...object } of objects) {
    const created = await sandbox.api.create(object);
    if (object.kind === 'Deployment')
      workloads[object.metadata.name] = handleOf(sandbox, object);
    if (object.kind !== 'ManagedWorkload') continue;
    // These two are the API server's to give.
    const { uid, generation } = (
      await workloads[object.spec.target.name].read()
    ).metadata;
    await sandbox.api.patch(
      created,
      { status: { ...status, observed: { uid, generation } } },
      { subresource: 'status' },
    );
  }
});
afterAll(() => backend.stop().then(() => database.remove()));

it('the CRDs keep every stored field', async () => {
  for (const { status, ...object } of objects.filter(({ apiVersion }) =>
    apiVersion.startsWith('napwake'),
  )) {
    const { observed: _given, ...kept } = status ?? {};
    expect({ status: {}, ...(await sandbox.api.get(object)) }).toMatchObject({
      spec: object.spec,
      status: kept,
    });
  }
});

describe('a backend with every config key of that format', () => {
  beforeAll(async () => {
    const clock = movableClock();
    clock.set(
      objects.find(({ status }) => status?.pause).status.pause.pausedAt,
    );
    clock.advance(60_000);
    const { napwake } = load(stored('app-config.yaml'));
    napwake.clusters[0].kubeconfig = sandbox.napwakeKubeconfig;
    backend = await startBackend(sandbox, {
      clock,
      napwake,
      features: [database.factory],
    });
  });
  const asAdmin = async route =>
    (await backend.get(route, { as: 'admin' })).body;

  it('shows the history, the savings and the pull requests', async () => {
    const { route } = workloads.asleep;
    expect(
      (await asAdmin(`${route}/history`)).events.map(({ reason }) => reason),
    ).toEqual(expect.arrayContaining(['Paused', 'Woken']));
    expect(
      JSON.stringify(await asAdmin('/savings/report?from=2020-01&by=workload')),
    ).toContain('asleep');
    expect((await asAdmin(`${route}/pull-requests`)).pullRequests).toHaveLength(
      1,
    );
  });

  it('gives each event that was stored without a fact its sentence as one', async () => {
    const { events, facts } = await asAdmin(
      `${workloads.asleep.route}/history`,
    );
    const oldest = events.length - 1;
    expect(facts[oldest]).toEqual({
      code: 'text',
      values: { text: events[oldest].message },
    });
  });

  it('reads every setting', async () => {
    // The stored status has this warning, until the controller first writes a new one.
    const { settings } = await eventually(async () => {
      const view = await asAdmin(workloads['with-settings'].route);
      expect(view.conditions.map(({ type }) => type)).toEqual(['Paused']);
      return view;
    });
    const addedSince = [
      'cold-start-cost',
      'days-off',
      'infer-dependencies',
      'ignore-dependencies',
      'together',
      'owner',
      'abandoned-after',
      'robots',
      'data',
      'sleep-mode',
      'sleep-replicas',
      'shrink-to',
    ];
    expect(
      settings
        .filter(({ source }) => source.kind !== 'workload')
        .map(({ name }) => name),
    ).toEqual(addedSince);
  });

  it('wakes to the count in the status', async () => {
    expect(await workloads.asleep.replicas()).toBe(0);
    await workloads.asleep.ask('wake');
    await workloads.asleep.untilReplicas(4);
  });

  it('wakes to the count in the annotation, where that is all there is', async () => {
    const workload = workloads['annotation-only'];
    await workload.untilReplicas(7);
  });
});
