import { runKeda } from '@napwake/sandbox';
import { randomBytes } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { startBackend } from '../harness/backend';
import { deployService } from '../harness/gitServices';
import { root } from '../harness/root';
import { startSandbox } from '../harness/sandbox';
import { eventually, HOUR } from '../harness/waiting';
import { uniqueName } from '../harness/workloads';
import { hasNoNodes, openRealCluster, toolsIn } from './realCluster';
import { REAL_TOOLS } from './realTools';

// The scenarios run against the stand-ins, or with a context against the real tools.
const {
  NAPWAKE_CONFORMANCE_CONTEXT: context,
  NAPWAKE_CONFORMANCE_TOOLS: chosen,
} = process.env;
const WITHOUT_STAND_IN = ['applicationSet', 'rollouts', 'flagger'];

export const isReal = Boolean(context);
/** Only there does a pod do as its annotations say, and fail or wait for a database. */
export const hasSimulatedNodes = isReal && hasNoNodes(context);
export const tools =
  chosen?.split(',') ??
  (context
    ? toolsIn(context)
    : Object.keys(REAL_TOOLS).filter(tool => !WITHOUT_STAND_IN.includes(tool)));
export const has = (...names) => names.every(name => tools.includes(name));
export const namespace = `napwake-test-${randomBytes(3).toString('hex')}`;
export const AN_IMAGE_THAT_RUNS = 'nginx:alpine';
jest.setTimeout(context ? HOUR : 240_000);

export const [cluster, backend] = [{}, {}];

async function start(kept = {}) {
  const napwake = {
    defaults: { 'idle-after': 'never' },
    writes: [{ clusters: ['*'], namespaces: [`${namespace}-*`] }],
    ...(context && {
      clusters: [{ name: 'sandbox', context }],
      lease: { namespace },
      activity: {},
      catalog: { refresh: '1s', removalGrace: '1s' },
    }),
  };
  Object.assign(backend, await startBackend(cluster, { napwake, ...kept }));
}

beforeAll(async () => {
  process.stderr.write(
    context ? `Against ${context}, with: ${tools.join(', ')}.\n` : '',
  );
  Object.assign(
    cluster,
    await (context
      ? openRealCluster(context, namespace, tools)
      : startSandbox()),
  );
  await cluster.prepare?.();
  cluster.tools.keda ??= { runOnce: ({ only }) => runKeda(cluster.api, only) };
  await start();
});

afterAll(async () => {
  await backend.stop?.();
  await cluster.remove?.();
});

/** So that what the tools do is theirs alone. */
export async function withoutNapwake(work) {
  const { catalog, clock } = backend;
  await backend.stop();
  try {
    return await work();
  } finally {
    await start({ catalog, clock });
  }
}

export async function onboard(
  tool,
  { workload = {}, settings = {}, ...options } = {},
) {
  const service = await deployService(cluster, tool, {
    name: uniqueName(namespace),
    replicas: 2,
    workload: { image: AN_IMAGE_THAT_RUNS, ...workload },
    ...options,
  });
  backend.catalog.put(service.name, settings);
  await service.untilStatus({ entities: [expect.any(String)] });
  return service;
}

/** Once it has seen the workload run. */
export async function pause(service) {
  const replicas = (await service.replicas()) ?? 1;
  await backend.untilView(service, {
    replicas,
    phase: expect.stringMatching(/Running|Resuming/),
    actions: { pause: { allowed: true } },
  });
  const answer = async () => (await service.status()).answers?.pause;
  const before = await answer();
  const { body } = await backend.post(`${service.route}/pause`);
  expect(body).not.toMatchObject({ outcome: 'refused' });
  // One that is asked for during a sync waits for its end.
  await eventually(async () => expect(await answer()).not.toEqual(before));
  expect(await answer()).toMatchObject({ outcome: 'paused' });
}

/** The real tools work side by side, and the stand-ins share one repository. */
export async function forEach(items, work, atOnce = isReal ? 10 : 1) {
  const waiting = items.entries();
  const results = [];
  const worker = async () => {
    for (const [index, item] of waiting)
      results[index] = await work(item, index);
  };
  await Promise.all(Array.from({ length: atOnce }, worker));
  return results;
}

/** Writes a table of what was seen into test-results. */
export function report(name, rows) {
  const folder = path.join(root, 'test-results');
  const columns = Object.keys(rows[0] ?? {});
  const lines = [columns, columns.map(() => '---'), ...rows.map(Object.values)];
  mkdirSync(folder, { recursive: true });
  writeFileSync(
    path.join(folder, `conformance-${name}.md`),
    lines.map(cells => `| ${cells.join(' | ')} |\n`).join(''),
  );
}
