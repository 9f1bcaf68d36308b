import { reportMetrics } from '@napwake/sandbox';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { createServer } from 'node:https';
import path from 'node:path';
import { napwake } from '../harness/cli';
import { startPrometheus } from '../harness/prometheus';
import { withSandbox } from '../harness/sandbox';
import { createService } from '../harness/services';
import { eventually, HOUR, MINUTE } from '../harness/waiting';
import { createWorkload } from '../harness/workloads';

const DAY = 24 * HOUR;
// More than the 11,000 points that one query may have.
const DAYS = 40;
const END = Math.floor(Date.now() / DAY) * DAY - DAY;
const START = END - DAYS * DAY;
const iso = time => new Date(time).toISOString();
const RANGE = `--from ${iso(START)} --to ${iso(END)}`;
const LONG_NAME = 'a-service-whose-name-is-so-long-that-its-pods-are-cut';
const sandbox = withSandbox();
const cli = args =>
  napwake(`${args} -n staging --kubeconfig ${sandbox.plane.adminKubeconfig}`);
let prometheus;

/** A counter that is scraped every 150 seconds, and rises by `perSecond` unless that is missing. */
function counter(perSecond) {
  const points = [];
  for (
    let time = START - 10 * MINUTE, total = 0;
    time <= END;
    time += 150_000
  ) {
    const rate = perSecond(
      ((time - 1) % DAY) / HOUR,
      Math.floor((time - 1 - START) / DAY),
    );
    if (rate !== undefined)
      points.push({ timestamp: time, value: (total += 150 * rate) });
  }
  return points;
}

beforeAll(async () => {
  // Too few for a whole query, which must then be split.
  prometheus = await startPrometheus(sandbox.plane.folder, {
    flags: ['--query.max-samples=30000'],
  });
  const cpu = (pod, perSecond, container = 'main') => ({
    labels: {
      __name__: 'container_cpu_usage_seconds_total',
      namespace: 'staging',
      pod,
      container,
    },
    samples: counter(perSecond),
  });
  const officeHours = hour => (hour >= 9 && hour < 17 ? 0.09 : 0.001);
  await prometheus.load([
    cpu('web-5d8f7c-abcde', officeHours),
    cpu('web-5d8f7c-abcde', () => 1, 'istio-proxy'),
    cpu('web-migrate-x2x4z', () => 1),
    cpu('web-db-0', () => 0.001),
    cpu('patchy-5d8f7c-abcde', (_hour, day) =>
      day === 10 ? undefined : 0.001,
    ),
    cpu('synced-5d8f7c-abcde', officeHours),
    // Six hours at a sample every 15 seconds, with light use in the fourth.
    {
      labels: {
        __name__: 'container_cpu_usage_seconds_total',
        cluster: 'one',
        namespace: 'fine',
        pod: `${`${LONG_NAME}-5d8f7c9b6-`.slice(0, 58)}x2x4z`,
        container: 'main',
      },
      samples: Array.from({ length: 6 * 240 + 1 }, (_, at) => ({
        timestamp: END - 6 * HOUR + at * 15_000,
        value: 0.015 * (at + Math.max(0, Math.min(240, at - 720))),
      })),
    },
    {
      labels: {
        __name__: 'traefik_service_requests_total',
        service: 'staging-patchy-80@kubernetes',
        method: 'GET',
      },
      samples: counter((hour, day) =>
        Number(day === 20 && hour >= 12 && hour < 13),
      ),
    },
  ]);
  await createWorkload(sandbox, {
    name: 'web',
    annotations: { 'napwake.dev/depends-on': 'web-db' },
  });
  await createWorkload(sandbox, {
    name: 'web-db',
    kind: 'StatefulSet',
    replicas: 1,
  });
  await createService(
    sandbox,
    await createWorkload(sandbox, { name: 'patchy', replicas: 1 }),
  );
  await createWorkload(sandbox, { name: 'synced', manager: 'kluctl' });
  await createWorkload(sandbox, { name: 'unseen' });
  await createWorkload(sandbox, { name: 'backstage' });
});
afterAll(() => prometheus?.stop());

const byName = list => Object.fromEntries(list.map(one => [one.name, one]));

it('sees light use where the samples are fine enough, also under a long name, and says where they are not', async () => {
  await createWorkload(sandbox, {
    name: LONG_NAME,
    namespace: 'fine',
    replicas: 1,
  });
  const estimate = flags =>
    napwake(
      `estimate -n fine --prometheus ${prometheus.url} --from ${iso(END - 6 * HOUR)} --to ${iso(END)} -o json ${flags} --kubeconfig ${sandbox.plane.adminKubeconfig}`,
    ).then(({ json }) => json());
  expect(await estimate('--match cluster=one')).toMatchObject({
    judgedCoarsely: [],
    workloads: [{ coldStarts: 1, hoursAsleep: expect.closeTo(3, 0) }],
  });
  expect(await estimate('--set cpu-threshold=10')).toMatchObject({
    workloads: [{ coldStarts: 0 }],
  });
  expect(await estimate('--match cluster=other')).toMatchObject({
    workloads: [],
    leftOut: [{ name: LONG_NAME }],
  });
  expect(
    (await cli(`estimate web --prometheus ${prometheus.url} ${RANGE}`)).stdout,
  ).toContain('less than one sample of CPU every 30 seconds');
});

it('counts a dependency that only the configuration names, and together', async () => {
  const hoursOfPatchy = async (flags = '--currency USD') =>
    byName(
      (
        await cli(
          `estimate --prometheus ${prometheus.url} --from ${iso(END - DAY)} --to ${iso(END)} -o json ${flags}`,
        )
      ).json().workloads,
    ).patchy.hoursAsleep;
  expect([
    await hoursOfPatchy(),
    await hoursOfPatchy('--set together=true'),
  ]).toEqual([23, 14]);
  await sandbox.kubectl(
    'set',
    'env',
    'deploy/web',
    '-n',
    'staging',
    'SEARCH_URL=http://patchy',
  );
  const held = await hoursOfPatchy();
  await sandbox.kubectl(
    'set',
    'env',
    'deploy/web',
    '-n',
    'staging',
    'SEARCH_URL-',
  );
  expect(held).toBe(14);
});

it('replays forty days of a real Prometheus', async () => {
  const { stderr, json } = await cli(
    `estimate --prometheus ${prometheus.url} ${RANGE} --price cpu=1 --price memory=0 -o json`,
  );
  expect(stderr).not.toContain('error');
  const { workloads, total, setAside, leftOut, namespaces } = json();
  const { web, patchy, synced, 'web-db': database } = byName(workloads);
  // From 18:00 to 09:00, but for the first hour.
  expect(web).toMatchObject({
    hoursAsleep: 15 * DAYS - 1,
    coldStarts: DAYS,
    money: expect.closeTo(0.3 * (15 * DAYS - 1)),
  });
  expect(database).toMatchObject({
    hoursAsleep: web.hoursAsleep,
    coldStarts: 0,
  });
  expect(patchy).toMatchObject({
    hoursUnknown: expect.closeTo(24, 0),
    hoursAsleep: expect.closeTo(24 * DAYS - 26, 0),
  });
  expect(synced.setAside).toBe('reverts-on-sync');
  expect(setAside.hoursAsleep).toBe(web.hoursAsleep);
  expect(total.hoursAsleep).toBeCloseTo(
    2 * web.hoursAsleep + patchy.hoursAsleep,
  );
  expect(namespaces).toMatchObject([
    { namespace: 'staging', coldStarts: DAYS },
  ]);
  expect(leftOut).toMatchObject([
    { name: 'backstage' },
    { name: 'unseen', why: expect.stringContaining('Prometheus has no') },
  ]);
  expect(json().recommendation.idleAfter).toBe('auto');
});

it('counts requests with a preset, and says when its metric is missing', async () => {
  const withPreset = preset =>
    cli(
      `estimate patchy --prometheus ${prometheus.url} ${RANGE} --preset ${preset} -o json`,
    );
  expect((await withPreset('traefik')).json().workloads).toMatchObject([
    { coldStarts: 1, hoursAsleep: expect.closeTo(24 * DAYS - 28, 0) },
  ]);
  expect(await withPreset('istio')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('no series of istio_requests_total'),
  });
});

it('passes a token and trusts a CA, and names what is wrong without them', async () => {
  const { caFile, folder } = sandbox.plane;
  const tls = {
    cert: readFileSync(caFile),
    key: readFileSync(caFile.replace(/crt$/, 'key')),
  };
  const gate = createServer(tls, (incoming, response) => {
    if (incoming.headers.authorization !== 'Bearer sesame')
      response.writeHead(401).end();
    else
      incoming.pipe(
        request(
          prometheus.url + incoming.url,
          { method: incoming.method, headers: incoming.headers },
          reply =>
            reply.pipe(response.writeHead(reply.statusCode, reply.headers)),
        ),
      );
  });
  await once(gate.listen(0, '127.0.0.1'), 'listening');
  const tokenFile = path.join(folder, 'token');
  writeFileSync(tokenFile, 'sesame\r\n');
  const command = `estimate web --prometheus https://127.0.0.1:${gate.address().port}/ ${RANGE} -o json`;
  try {
    expect(await cli(command)).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/Prometheus cannot be read: .*certificate/),
    });
    expect((await cli(`${command} --ca-file ${caFile}`)).stderr).toContain(
      'HTTP 401',
    );
    expect(
      (
        await cli(`${command} --ca-file ${caFile} --token-file ${tokenFile}`)
      ).json().total.coldStarts,
    ).toBe(DAYS);
  } finally {
    gate.close().closeAllConnections();
  }
});

it('without a past, it calls its answer a snapshot and claims no cold starts', async () => {
  await eventually(async () => {
    await reportMetrics(sandbox.api);
    const { stdout } = await cli('estimate patchy');
    expect(stdout).toMatch(/^This is a rough guess/);
    expect(stdout).toMatch(/patchy +167 +0.62 USD +unknown/);
    expect(stdout).not.toContain('Recommended');
  });
  expect((await cli('estimate patchy -o json')).json()).toMatchObject({
    total: { coldStarts: null },
    workloads: [{ coldStarts: null }],
  });
});
