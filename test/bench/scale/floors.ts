import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { connect } from 'node:http2';
import { text } from 'node:stream/consumers';
import { inParallel, percentile, timeOf } from '../measuring';
import { MANAGED_WORKLOADS } from './population';

/** One bare HTTP/2 connection, as Napwake's own service account. */
export async function withConnection({ plane, napwakeToken }, work) {
  const session = connect(plane.server, { ca: readFileSync(plane.caFile) });
  async function send(method, path, body = undefined, type = 'merge') {
    const stream = session.request({
      ':method': method,
      ':path': path,
      authorization: `Bearer ${napwakeToken}`,
      'content-type':
        method === 'PATCH'
          ? `application/${type}-patch+json`
          : 'application/json',
    });
    if (body) stream.end(JSON.stringify(body));
    const [[headers], reply] = await Promise.all([
      once(stream, 'response'),
      text(stream),
    ]);
    if (headers[':status'] >= 300) throw new Error(`${path}: ${reply}`);
    return JSON.parse(reply);
  }
  async function watch(path, resourceVersion) {
    const stream = session.request({
      ':path': `${path}?watch=true&resourceVersion=${resourceVersion}`,
      authorization: `Bearer ${napwakeToken}`,
    });
    await once(stream, 'response');
    return stream;
  }
  try {
    return await work(send, watch);
  } finally {
    session.close();
  }
}

async function medianTime(runs, work) {
  const times = [];
  for (let run = 0; run < runs; run++) times.push(await timeOf(() => work()));
  return percentile(times, 0.5);
}

const workloadPath = ({ namespace, name }) =>
  `/apis/apps/v1/namespaces/${namespace}/deployments/${name}`;

const bareWakes = (sandbox, services) =>
  withConnection(sandbox, send =>
    timeOf(() =>
      inParallel(services, one =>
        send('PATCH', `${workloadPath(one)}/scale`, {
          spec: { replicas: one.replicas },
        }),
      ),
    ),
  );

/** A pause cannot do with fewer than its two records and the scale. These records are of the same size, in places that the controller ignores. */
async function barePauses(sandbox, services) {
  const time = new Date().toISOString();
  const resources = new Map(
    (await sandbox.api.list(MANAGED_WORKLOADS)).map(
      ({ metadata: { managedFields: _unsent, ...metadata }, ...rest }) => [
        metadata.name,
        { ...rest, metadata },
      ],
    ),
  );
  return withConnection(sandbox, send =>
    timeOf(() =>
      inParallel(services, async one => {
        const resource = resources.get(one.resource.metadata.name);
        const answer = {
          request: time,
          outcome: 'paused',
          message: 'A record.',
          time,
        };
        await send('PATCH', workloadPath(one), {
          metadata: { annotations: { 'napwake.dev/deploy-probe': time } },
        });
        await send(
          'PUT',
          `/apis/napwake.dev/v1alpha1/namespaces/${one.namespace}/managedworkloads/${resource.metadata.name}/status`,
          {
            ...resource,
            status: { ...resource.status, answers: { pause: answer } },
          },
        );
        await send('PATCH', `${workloadPath(one)}/scale`, {
          spec: { replicas: 0 },
        });
      }),
    ),
  );
}

/** Milliseconds, with no backend running. */
export async function bareWrites(sandbox, services) {
  const pause = await barePauses(sandbox, services);
  return { pause, wake: await bareWakes(sandbox, services) };
}

/** The workloads, their ManagedWorkloads and their Applications, side by side and 500 to a page. */
export const bareListing = sandbox =>
  withConnection(sandbox, send => {
    async function list(path) {
      let next = '';
      do
        next = (await send('GET', `${path}?limit=500&continue=${next}`))
          .metadata.continue;
      while (next);
    }
    const paths = [
      '/apis/apps/v1/deployments',
      '/apis/napwake.dev/v1alpha1/managedworkloads',
      '/apis/argoproj.io/v1alpha1/applications',
    ];
    return medianTime(3, () => Promise.all(paths.map(list)));
  });
