import { GitHost } from '@napwake/sandbox';
import { dump, load } from 'js-yaml';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { startBackend } from '../harness/backend';
import { deployService } from '../harness/gitServices';
import { withSandbox } from '../harness/sandbox';
import { eventually, throughout } from '../harness/waiting';
import { createWorkload } from '../harness/workloads';

// Gitea, git, kustomize and the API server are real. Argo CD is simulated, and so are the host's failures.

const sandbox = withSandbox();
let host;
let backend;

beforeAll(async () => {
  host = await GitHost.listen(path.join(sandbox.plane.folder, 'gitea'));
  await host.gitea.start();
  mkdirSync(path.join(sandbox.repository, 'apps'));
  backend = await startBackend(sandbox, {
    config: { integrations: { gitea: [host.gitea.integration] } },
  });
}, 120_000);
afterEach(() => (host.intercept = () => false));
afterAll(() => Promise.all([backend.stop(), host.stop()]));

const exchange = () => sandbox.git.exchangeWith(host.gitea.cloneUrl);
const pulls = () =>
  host.gitea.call('GET', '/repos/shop/deploy/pulls?state=all');
const pullAt = async url => (await pulls()).find(pull => pull.html_url === url);
const apiOf = url => `/repos/shop/deploy/pulls/${url.split('/').at(-1)}`;

/** A service under Argo CD whose Application is in the repository too. */
async function service(
  options = {},
  repoURL = `${host.gitea.url}/shop/deploy.git`,
) {
  const workload = await deployService(sandbox, 'argocd', options);
  const { apiVersion, kind, spec } = workload.owner;
  const { name } = workload;
  const file = path.join(sandbox.repository, 'apps', `${name}.yaml`);
  const app = {
    apiVersion,
    kind,
    metadata: { name, namespace: name },
    spec: { ...spec, source: { ...spec.source, repoURL } },
  };
  writeFileSync(
    file,
    `\uFEFF# Café\n${dump(app, { skipInvalid: true })}`.replaceAll(
      '\n',
      '\r\n',
    ),
  );
  await sandbox.api.patch(app, app);
  await sandbox.git.commit(`Add ${name}`);
  await exchange();
  // Gitea takes note of a first push in the background, and has no branch until then.
  await eventually(() =>
    Promise.all([
      pulls(),
      host.gitea.call('GET', '/repos/shop/deploy/branches/main'),
    ]),
  );
  backend.catalog.put(name);
  await backend.untilView(workload, {
    managed: true,
    gitops: { verdict: 'reverts' },
  });
  await eventually(async () =>
    expect(
      (await backend.get(`${workload.route}/changes/omit-replicas`)).body
        .outcome,
    ).toBe('edits'),
  );
  const sync = async () => {
    await exchange();
    const merged = load(readFileSync(file, 'utf8'));
    await sandbox.api.patch(merged, merged);
    await workload.wait();
  };
  return { ...workload, sync };
}

function changeTo({ route }, id = 'argocd-application') {
  const preview = async () =>
    (await backend.get(`${route}/changes/${id}`, { as: 'admin' })).body;
  return {
    preview,
    open: async digest =>
      backend.post(`${route}/changes/${id}`, {
        body: { digest: digest ?? (await preview()).digest },
      }),
    untilState: expected =>
      eventually(async () =>
        expect(
          (await backend.get(`${route}/pull-requests`)).body.pullRequests,
        ).toMatchObject([expected]),
      ),
  };
}

/** Gitea first works out whether it can be merged. */
const merge = url =>
  eventually(() =>
    host.gitea.call('POST', `${apiOf(url)}/merge`, { Do: 'merge' }),
  );

it('goes the whole way: diff, branch, pull request, merge, sync, and a pause that holds', async () => {
  const workload = await service();
  const { preview, open, untilState } = changeTo(workload);
  expect(await preview()).toMatchObject({
    diff: expect.stringContaining('RespectIgnoreDifferences=true\r\n'),
    proof: {
      summary: `In ${workload.name}: replicas ignored by Argo CD`,
      unchecked: [],
    },
    open: { allowed: true },
  });
  const { url } = (await open()).body;
  expect(await pullAt(url)).toMatchObject({
    head: { ref: expect.stringMatching(/^napwake\//) },
    base: { ref: 'main' },
    body: expect.stringContaining(
      'Napwake compared what the repository deploys',
    ),
  });
  await untilState({ url, state: 'open' });
  await merge(url);
  await untilState({ state: 'merged' });
  expect(await preview()).toMatchObject({ outcome: 'unchanged' });
  await workload.sync();
  await untilState({ state: 'in-place' });

  await backend.pause(workload);
  await workload.wait();
  await workload.deploy();
  await throughout(async () =>
    expect((await workload.read()).spec.replicas).toBe(0),
  );
});

it('a fix that drops the count says so first, and afterwards offers the old one', async () => {
  const workload = await service();
  const { url } = (await changeTo(workload, 'omit-replicas').open()).body;
  expect((await pullAt(url)).body).toMatch(
    /^\*\*The deploy of this change takes .* from 3 replicas to 1/,
  );
  await merge(url);
  await workload.sync();
  await backend.untilView(workload, { replicas: 1, droppedFrom: 3 });
  const answer = (as = undefined) =>
    backend.call('POST', `${workload.route}/dropped-count`, {
      as,
      body: { restore: true },
    });
  expect((await answer('outsider')).status).toBe(403);
  expect((await answer()).body).toEqual({ replicas: 3 });
  await backend.untilView(workload, { replicas: 3 });
  expect((await answer()).status).toBe(409);
});

it('a scale to one by hand or by Git is no drop, and one under server-side apply is', async () => {
  const workload = await backend.managed({ manager: 'kustomize-controller' });
  const applied = replicas =>
    sandbox.api.apply(
      { ...workload.manifest, spec: { ...workload.manifest.spec, replicas } },
      { manager: 'kustomize-controller', force: true },
    );
  const droppedFrom = async () =>
    (await backend.get(workload.route)).body.droppedFrom;
  for (const toOne of [
    () => applied(1),
    () =>
      sandbox.kubectl(
        'scale',
        'deploy',
        workload.name,
        '-n',
        'staging',
        '--replicas=1',
      ),
  ]) {
    await toOne();
    await throughout(
      async () => expect(await droppedFrom()).toBeUndefined(),
      600,
    );
    await applied(4);
    await throughout(
      async () => expect(await droppedFrom()).toBeUndefined(),
      600,
    );
  }
  await applied(undefined);
  await backend.untilView(workload, { droppedFrom: 4 });
  await backend.post(`${workload.route}/dropped-count`, {
    body: { restore: false },
  });
  expect([await droppedFrom(), (await workload.read()).spec.replicas]).toEqual([
    undefined,
    1,
  ]);
});

it('a closed request is said to be, and the next press opens another', async () => {
  const { open, untilState } = changeTo(
    await service({}, 'ssh://git@127.0.0.1:2222/shop/deploy.git'),
  );
  const { url } = (await open()).body;
  await host.gitea.call('PATCH', apiOf(url), { state: 'closed' });
  await untilState({ state: 'closed' });
  const again = (await open()).body;
  expect([again.isNew, again.url === url]).toEqual([true, false]);
  await host.gitea.call('PATCH', apiOf(again.url), { state: 'closed' });
});

it('a host in trouble gets a clear message, and a retry never opens a second request', async () => {
  const { preview, open, untilState } = changeTo(await service());
  const { digest } = await preview();
  const count = (await pulls()).length;
  const failures = [
    [
      response => response.writeHead(429, { 'retry-after': '7' }).end(),
      /rate limit/,
    ],
    [
      response => response.writeHead(502).end('<html>'),
      /is not working.*Try again/,
    ],
    [response => response.destroy(), /did not answer.*Try again/],
  ];
  for (const [fail, message] of failures) {
    host.intercept = (_request, response) => Boolean(fail(response));
    expect(await preview()).toMatchObject({
      reason: 'unreachable',
      why: expect.stringMatching(message),
    });
    host.intercept = ({ method }, response) =>
      method === 'POST' && Boolean(fail(response));
    expect(await open(digest)).toMatchObject({
      status: 503,
      body: { error: { message: expect.stringMatching(message) } },
    });
  }

  // It opens the request, and then goes down before it can say so.
  let isDown = false;
  host.intercept = ({ method, url }, response) => {
    if (isDown) return Boolean(response.destroy());
    if (method === 'POST' && url.endsWith('/pulls'))
      response.writeHead = () => (isDown = true) && response.destroy();
    return false;
  };
  expect((await open(digest)).status).toBe(503);
  host.intercept = () => false;
  const answers = await Promise.all([open(digest), open(digest)]);
  expect(answers.map(({ body }) => body.isNew)).toEqual([false, false]);
  expect(await pulls()).toHaveLength(count + 1);

  host.intercept = (_request, response) => Boolean(response.destroy());
  await untilState({
    state: 'unknown',
    problem: expect.stringContaining('did not answer'),
  });
  await host.gitea.call('PATCH', apiOf(answers[0].body.url), {
    state: 'closed',
  });
});

it('two workloads that need the same edit share a request, and an admin opens one for the repository', async () => {
  const rule = {
    group: 'apps',
    kind: 'Deployment',
    jsonPointers: ['/spec/replicas'],
  };
  const first = await service();
  const app = {
    ...first.owner,
    operation: undefined,
    spec: { ignoreDifferences: [rule] },
  };
  const file = path.join(sandbox.repository, 'apps', `${first.name}.yaml`);
  writeFileSync(
    file,
    readFileSync(file, 'utf8')
      .replace(/ {2}ignoreDifferences:.*\r\n|$(?![^])/, '')
      .concat(`  ignoreDifferences: [${JSON.stringify(rule)}]\r\n`),
  );
  await sandbox.api.patch(app, app);
  const second = await createWorkload(sandbox, {
    name: `${first.name}-b`,
    namespace: first.name,
    manager: 'argocd-controller',
    annotations: {
      'argocd.argoproj.io/tracking-id': `${first.name}:apps/Deployment:${first.name}/${first.name}-b`,
    },
  });
  backend.catalog.put(second.name);
  await sandbox.git.commit('Ignore replicas');
  await exchange();
  for (const workload of [first, second])
    await backend.untilView(workload, {
      managed: true,
      gitops: { missing: ['respect-ignore-differences'] },
    });
  const opened = await Promise.all(
    [first, second].map(workload => changeTo(workload).open()),
  );
  expect(opened.map(({ body }) => body.isNew).sort()).toEqual([false, true]);
  expect(opened[0].body.url).toBe(opened[1].body.url);

  const other = await service();
  const listed = as =>
    backend.get('/fixes/repositories', { as }).then(({ body }) => body);
  const { repository } = await eventually(async () => {
    const { repositories } = await listed('admin');
    expect(repositories).toMatchObject([{ count: 5 }]);
    return repositories[0];
  });
  const route = `/fixes/changes?repository=${repository}`;
  expect([
    (await listed('owner')).propose.allowed,
    (await backend.get(route)).status,
  ]).toEqual([false, 403]);
  const { diff, digest } = (await backend.get(route, { as: 'admin' })).body;
  expect(diff.match(/^\+\+\+ /gm)).toHaveLength(4);
  const { url } = (
    await backend.call('POST', '/fixes/changes', {
      as: 'admin',
      body: { repository, digest },
    })
  ).body;
  expect((await pullAt(url)).body).toContain(other.name);
  await changeTo(other).untilState({ url, state: 'open' });
  expect((await changeTo(other).open()).body).toMatchObject({
    url,
    isNew: false,
  });
});
