import { installKinds } from '@napwake/sandbox';
import { once } from 'node:events';

import { createServer } from 'node:http';

import { withBackend } from '../harness/backend';
import { startPrometheus } from '../harness/prometheus';
import { createService } from '../harness/services';
import { withSandbox } from '../harness/sandbox';
import { eventually, HOUR, MINUTE, throughout } from '../harness/waiting';

const sandbox = withSandbox({ values: { read: { routes: true } } });

/** What the real Prometheus scrapes: series, and their values. */
const series = new Map();
const exporter = createServer((_request, response) =>
  response.end(
    // With a time of its own, a series outlasts a scrape that timed out. Otherwise it would fall and rise again.
    [...series]
      .map(([name, value]) => `${name} ${value} ${Date.now()}\n`)
      .join(''),
  ),
);
let prometheus;
let url;

async function report(name, value) {
  series.set(name, value);
  await eventually(async () =>
    expect(await prometheus.ask(name)).toBe(String(value)),
  );
}

beforeAll(async () => {
  await once(exporter.listen(0, '127.0.0.1'), 'listening');
  prometheus = await startPrometheus(sandbox.plane.folder, {
    target: `127.0.0.1:${exporter.address().port}`,
  });
  url = prometheus.url;
});
afterAll(() =>
  Promise.all([prometheus?.stop(), exporter.close().closeAllConnections()]),
);

const withQueries = (...queries) => ({
  napwake: {
    activity: {
      interval: '1s',
      longestGap: '45m',
      prometheus: queries.map(([name, query]) => ({ name, url, query })),
    },
  },
});
const backend = withBackend(sandbox, () =>
  withQueries(
    ['sessions', 'sum by (namespace, workload) (open_sessions)'],
    ['queue', 'sum(queue_depth{namespace="{{namespace}}",queue="{{ name }}"})'],
  ),
);

it.each([
  [
    'one query for all',
    'sessions',
    name => `open_sessions{namespace="staging",workload="${name}"}`,
  ],
  [
    'a query for each',
    'queue',
    name => `queue_depth{namespace="staging",queue="${name}"}`,
  ],
])(
  'with %s, a value above zero keeps it awake, zero lets it sleep, and one above zero wakes it again',
  async (_form, query, seriesOf) => {
    const [used, unused] = [
      await backend.running({ replicas: 1 }),
      await backend.running({ replicas: 1 }),
    ];
    await report(seriesOf(used.name), 0.5);
    await backend.pass(HOUR + MINUTE);
    await unused.untilReplicas(0);
    expect(await used.status()).toMatchObject({
      message: expect.stringContaining(
        `in use (the Prometheus query ${query})`,
      ),
    });

    await report(seriesOf(used.name), 0);
    await backend.pass(HOUR + MINUTE);
    await used.untilReplicas(0);
    await report(seriesOf(used.name), 2);
    await used.untilStatus({ lastWake: { reason: 'activity' } });

    // A value that is still up must not undo a person's pause.
    await backend.pause(used);
    await backend.pass(MINUTE);
    await throughout(async () => expect(await used.replicas()).toBe(0));
  },
);

it('a queue that filled while the controller was down wakes its worker', async () => {
  const worker = await backend.running({ replicas: 1 });
  await backend.pass(HOUR + MINUTE);
  await worker.untilStatus({ phase: 'Paused' });
  await backend.restart(() =>
    report(`queue_depth{namespace="staging",queue="${worker.name}"}`, 40),
  );
  await worker.untilStatus({ lastWake: { reason: 'activity', replicas: 1 } });
});

describe("a preset, on series spelt as in its project's manual,", () => {
  const httpRoute = name => ({
    apiVersion: 'gateway.networking.k8s.io/v1',
    kind: 'HTTPRoute',
    metadata: { name: `to-${name}`, namespace: 'staging' },
    spec: { rules: [{ backendRefs: [{ name: `${name}-web`, port: 80 }] }] },
  });
  beforeAll(() =>
    installKinds(sandbox.plane, [
      { apiVersion: 'gateway.networking.k8s.io/v1', kind: 'HTTPRoute' },
    ]),
  );

  it.each([
    [
      'ingress-nginx',
      (name, isProbe) =>
        `nginx_ingress_controller_requests{namespace="ingress",exported_namespace="staging",service="${name}-web",method="GET",path="${isProbe ? '/healthz' : '/'}"}`,
    ],
    [
      'istio',
      (name, isProbe) =>
        `istio_requests_total{destination_workload="unknown",destination_service_namespace="staging",destination_service_name="${name}-web",source_workload="${isProbe ? 'blackbox-exporter' : 'web'}"}`,
    ],
    [
      'envoy-gateway',
      (name, isProbe) =>
        `envoy_cluster_upstream_rq_total{envoy_cluster_name="${isProbe ? 'prometheus_stats' : `httproute/staging/to-${name}/rule/0`}"}`,
    ],
  ])(
    'of %s is unreadable without its metric, wakes on the first request, and not on a probe',
    async (preset, seriesOf) => {
      await backend.restart(undefined, {
        napwake: {
          activity: {
            interval: '200ms',
            longestGap: '45m',
            prometheus: [{ url, preset }],
          },
        },
      });
      const [used, probed] = [
        await backend.running({ replicas: 1 }),
        await backend.running({ replicas: 1 }),
      ];
      await eventually(async () =>
        expect((await used.condition('SignalUnreadable')).message).toContain(
          'there is no series of',
        ),
      );
      for (const workload of [used, probed]) {
        await createService(sandbox, workload, {
          serviceName: `${workload.name}-web`,
        });
        await sandbox.api.create(httpRoute(workload.name));
      }
      await report(seriesOf(probed.name, true), 1);
      await used.untilStatus({
        signals: [
          {
            name: expect.stringContaining(preset),
            blind: expect.stringContaining('no series'),
          },
          { name: 'CPU use' },
        ],
      });
      await eventually(async () =>
        expect((await used.condition('SignalUnreadable'))?.status).not.toBe(
          'True',
        ),
      );
      for (const workload of [used, probed]) await backend.pause(workload);
      await throughout(async () => expect(await used.replicas()).toBe(0));
      await report(seriesOf(used.name, false), 1);
      await used.untilReplicas(1);
      await throughout(async () => expect(await probed.replicas()).toBe(0));
    },
  );
});

it("in a store of several clusters, a preset needs labels, and another cluster's traffic then wakes nothing", async () => {
  const withLabels = labels => ({
    napwake: {
      activity: {
        interval: '200ms',
        longestGap: '45m',
        prometheus: [{ url, preset: 'traefik', labels }],
      },
    },
  });
  await backend.restart(undefined, withLabels({}));
  const workload = await backend.running({ replicas: 1 });
  await createService(sandbox, workload);
  const requestsIn = cluster =>
    `traefik_service_requests_total{cluster="${cluster}",service="staging-${workload.name}-80@kubernetes"}`;
  await report(requestsIn('sandbox'), 0);
  await report(requestsIn('production'), 0);
  await eventually(async () =>
    expect((await workload.condition('SignalUnreadable')).message).toContain(
      'several clusters (production, sandbox)',
    ),
  );
  await backend.restart(undefined, withLabels({ cluster: '{{cluster}}' }));
  await eventually(async () =>
    expect((await workload.status()).signals).toEqual([
      { name: 'The Prometheus query traefik' },
      { name: 'CPU use' },
    ]),
  );
  await backend.pause(workload);
  await report(requestsIn('production'), 5);
  await throughout(async () => expect(await workload.replicas()).toBe(0));
  await report(requestsIn('sandbox'), 1);
  await workload.untilReplicas(1);
});

it.each([
  ['a query that does not parse', 'sum(', /parse error/],
  ['a range', 'up[1m]', /not an instant vector/],
  ['series that name no namespace', 'up', /no namespace label/],
  ['a server that is down', 'open_sessions', /ECONNREFUSED|closed/],
])('%s keeps it awake, and a condition says why', async (what, query, why) => {
  await backend.restart(
    () => what.includes('down') && prometheus.stop(),
    withQueries(['broken', query]),
  );
  const workload = await backend.running({ replicas: 1 });
  await backend.pass(HOUR + MINUTE);
  await eventually(async () =>
    expect((await workload.condition('SignalUnreadable')).message).toMatch(why),
  );
  expect(await workload.replicas()).toBe(1);
});
