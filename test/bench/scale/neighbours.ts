import { setTimeout as sleep } from 'node:timers/promises';
import { tokenOfNewAccount } from '../accounts';
import { figure, percentile, timeOf } from '../measuring';
import { withConnection } from './floors';
import { verify } from './population';
import { call, readTab } from './requests';

// What others notice while Napwake is busy: another client of the API server, and a reader of the portal.

/** The times of `read`, made one after another until `done`. */
export async function timesUntil(done, read, pause = 10) {
  let isDone = false;
  const end = () => (isDone = true);
  done.then(end, end);
  const times = [];
  while (!isDone) {
    times.push(await timeOf(() => read(times.length)));
    await sleep(pause);
  }
  return times;
}

export const p99 = times => percentile(times, 0.99);

/** A controller with a service account of its own, which lists the Deployments of a namespace. */
export async function secondClient(sandbox) {
  const { plane } = sandbox;
  const token = await tokenOfNewAccount(sandbox, 'neighbour', 'napwake-read');
  return done =>
    withConnection({ plane, napwakeToken: token }, async send => {
      const list = () =>
        send('GET', '/apis/apps/v1/namespaces/team-0/deployments');
      await list();
      return timesUntil(done, list);
    });
}

const IDLE_MS = 15_000;
/** Ten seconds for the controller, and one for the way there and back. */
const DOCUMENTED_WAIT_MS = 11_000;

/** Pauses and then wakes the first thousand, in ten calls at once. */
export async function* readsAmidBulkCalls({ backend, sandbox }, services) {
  const reads = {
    'The tab': number => readTab(backend, services, number),
    'The fleet list': () => call(backend, 'GET', '/workloads?limit=25'),
  };
  const readAll = done =>
    Promise.all(Object.values(reads).map(read => timesUntil(done, read, 50)));
  await reads['The fleet list']();
  const idle = await readAll(sleep(IDLE_MS));

  const thousand = services.slice(0, 1000);
  const [busy, calls] = [[], []];
  for (const kind of ['pause', 'wake']) {
    const askHundred = (_, number) =>
      timeOf(async () => {
        const workloads = thousand
          .slice(number * 100, (number + 1) * 100)
          .map(({ namespace, name }) => ({
            cluster: 'sandbox',
            namespace,
            kind: 'Deployment',
            name,
          }));
        await call(backend, 'POST', `/workloads/${kind}`, { workloads });
      });
    const done = Promise.all(Array.from({ length: 10 }, askHundred));
    busy.push(await readAll(done));
    calls.push(...(await done));
    await backend.untilQuiet(services.length);
    await verify(sandbox.api, thousand, kind === 'pause' ? 'asleep' : 'awake');
  }
  for (const [index, name] of Object.keys(reads).entries()) {
    const amid = p99(busy.flatMap(times => times[index]));
    yield figure(`${name} amid ten bulk calls of 100, p99`, amid, 'ms');
    yield figure('  against its idle p99', amid / p99(idle[index]), 'times');
  }
  yield figure(
    'The slowest of those calls',
    Math.max(...calls) / 1000,
    's',
    DOCUMENTED_WAIT_MS / 1000,
  );
}
