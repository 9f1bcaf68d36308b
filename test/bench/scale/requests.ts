import { once } from 'node:events';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { percentile, timeUntil } from '../measuring';

export const sync = (api, { ref, replicas }) =>
  api.patch(ref, { spec: { replicas } }, { manager: 'argocd-controller' });

export async function call(backend, method, route, sent = undefined) {
  const { status, body } = await backend.call(method, route, { body: sent });
  if (status >= 300)
    throw new Error(`${route} answered ${status}: ${JSON.stringify(body)}`);
  return body;
}

/** The slowest of these wakes, from the call until the count is back, each made while at least a thousand pauses wait. */
export async function wakesAmidPauses(backend, asleep) {
  const waiting = () =>
    backend.metric('napwake_queue_depth', { lane: 'routine' });
  const times = [];
  for (const { route } of asleep) {
    while ((await call(backend, 'GET', route)).state !== 'asleep')
      await sleep(500);
    let answer;
    times.push(
      await backend.timeScaling(
        'up',
        1,
        () =>
          (answer = backend.call('POST', `${route}/wake`, {
            body: { for: '1h' },
          })),
      ),
    );
    if ((await answer).body.outcome !== 'woken')
      throw new Error(`${route} was not woken.`);
    await sleep(1000);
  }
  if ((await waiting()) < 1000)
    throw new Error('Fewer than 1,000 pauses were still waiting.');
  return Math.max(...times);
}

export async function syncToConflict({ api }, backend, asleep) {
  const times = [];
  for (const one of asleep) {
    const showsConflict = async () =>
      (await call(backend, 'GET', one.route)).conditions.some(
        ({ reason }) => reason === 'PauseUndone',
      );
    times.push(await timeUntil(() => sync(api, one), showsConflict));
  }
  return percentile(times, 0.99);
}

export async function readTab(backend, services, number) {
  const { entity } = services[(number * 7919) % services.length];
  const { workloads } = await call(
    backend,
    'GET',
    `/entities/component/default/${entity}`,
  );
  if (workloads.length !== 5)
    throw new Error(`${entity} has ${workloads.length} workloads.`);
}

/** In a thread of its own: collecting this one's garbage takes longer than a call, and would count as the backend's time. */
export async function tabCalls({ port }, services) {
  const reader = new Worker(path.join(__dirname, 'tabReader.ts'), {
    workerData: { port, services: services.map(({ entity }) => ({ entity })) },
  });
  const [times] = await once(reader, 'message');
  await reader.terminate();
  return percentile(times, 0.99);
}

/** By the API server's own count. Its watches, the Lease and the list of pod metrics are left out. */
export async function requestsDuring({ api }, work) {
  const count = async () => {
    const lines = (await api.send('GET', '/metrics'))
      .split('\n')
      .filter(line =>
        /^apiserver_request_total\{.*(group="(apps|napwake\.dev|argoproj\.io)"|resource="events")/.test(
          line,
        ),
      );
    const sum = verbs =>
      lines
        .filter(line => verbs.test(line))
        .reduce((total, line) => total + Number(line.split(' ').at(-1)), 0);
    return {
      reads: sum(/verb="(GET|LIST)"/),
      writes: sum(/verb="(POST|PUT|PATCH|APPLY|DELETE)"/),
    };
  };
  const before = await count();
  if (before.reads === 0 || before.writes === 0)
    throw new Error('The API server does not count requests.');
  const result = await work();
  const after = await count();
  return {
    result,
    reads: after.reads - before.reads,
    writes: after.writes - before.writes,
  };
}
