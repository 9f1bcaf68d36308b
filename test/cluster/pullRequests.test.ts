import { load } from 'js-yaml';
import { http, HttpResponse } from 'msw';
import { setupServer } from 'msw/node';
import { setTimeout as sleep } from 'node:timers/promises';
import { application, component, SELF_HEAL } from '../edits/pieces';
import { startBackend } from '../harness/backend';
import { tarball } from '../harness/gitHosts/answers';
import { fakeGithub } from '../harness/gitHosts/github';
import { fakeGitlab } from '../harness/gitHosts/gitlab';
import { argoConfig, trackedBy } from '../harness/objects';
import { permissionPolicy } from '../harness/permissions';
import { withSandbox } from '../harness/sandbox';
import { eventually } from '../harness/waiting';
import {
  createWorkload,
  ensureNamespace,
  uniqueName,
} from '../harness/workloads';

const sandbox = withSandbox({ controllers: false });
const server = setupServer();
const FILE = 'apps/app.yaml';
const { denied, factory: permissions } = permissionPolicy();

beforeAll(async () => {
  server.listen({
    onUnhandledRequest: ({ url }, print) =>
      ['localhost', '127.0.0.1'].includes(new URL(url).hostname) ||
      print.error(),
  });
  await ensureNamespace(sandbox, 'argocd');
  await sandbox.api.create(argoConfig());
});
afterAll(() => server.close());

const start = ({ type, integration }, fields = {}, napwake = {}) =>
  startBackend(sandbox, {
    napwake,
    config: { integrations: { [type]: [{ ...integration, ...fields }] } },
    features: [permissions],
  });

/** A workload whose Application is in the repository of a host of its own. */
async function deployed(backend, fake, source = {}) {
  const name = uniqueName();
  const text =
    `# Café\n${application(name, 'api', 'staging', SELF_HEAL)}`.replaceAll(
      '\n',
      '\r\n',
    );
  const app = load(text);
  await sandbox.api.create({
    ...app,
    spec: { ...app.spec, source: { ...app.spec.source, ...source } },
  });
  const workload = await createWorkload(sandbox, {
    name,
    manager: 'argocd-controller',
    annotations: trackedBy(name, `apps/Deployment:staging/${name}`),
  });
  const blob = fake === fakeGitlab ? '-/blob' : 'blob';
  backend.catalog.put(name, {
    'napwake.dev/managed': undefined,
    'backstage.io/managed-by-location': `url:https://${source.repoURL ? 'elsewhere' : 'git'}.example.com/shop/deploy/${blob}/main/catalog-info.yaml`,
  });
  await backend.untilView(workload, {
    entities: [expect.any(String)],
    gitops: { verdict: 'reverts' },
  });
  const host = fake({
    [FILE]: text,
    'catalog-info.yaml': component(name),
    'README.md': 'Not read.',
  });
  server.resetHandlers(...host.handlers);
  const route = `${workload.route}/changes/argocd-application`;
  const preview = async () => (await backend.get(route)).body;
  const open = async digest =>
    backend.call('POST', route, {
      body: { digest: digest ?? (await preview()).digest },
    });
  return { workload, host, text, route, preview, open };
}

describe.each([
  ['GitHub', fakeGithub],
  ['GitLab', fakeGitlab],
])('on %s', (_name, fake) => {
  let backend;
  beforeAll(async () => (backend = await start(fake({}))));
  afterAll(() => backend.stop());

  it('the diff comes first, the request is on a branch of its own and names the user, and a second press finds it', async () => {
    const { workload, host, text, preview, open } = await deployed(
      backend,
      fake,
    );
    const main = host.idOf('main');
    expect(await preview()).toMatchObject({
      repository: 'git.example.com/shop/deploy',
      diff: expect.stringContaining('+  ignoreDifferences:\r\n'),
      open: { allowed: true },
    });
    expect([host.requests, host.branches.size]).toEqual([[], 1]);

    const { body: opened } = await open();
    const [{ branch, ...request }] = host.requests;
    expect(request).toMatchObject({
      base: 'main',
      url: opened.url,
      body: expect.stringContaining('by user:default/owner'),
    });
    expect(host.at(branch)).toMatchObject({
      parent: main,
      message: expect.stringContaining('user:default/owner'),
      files: { 'README.md': 'Not read.' },
    });
    expect(
      host.at(branch).files[FILE].startsWith(`${text}    syncOptions:\r\n`),
    ).toBe(true);
    expect(host.idOf('main')).toBe(main);

    // On the third page, behind one from a fork with the same branch.
    host.requests.unshift(
      ...['a', 'b', 'c', branch].map(name => ({
        branch: name,
        url: 'other',
        isFork: name === branch,
      })),
    );
    expect([(await open()).body, host.requests.length]).toMatchObject([
      { url: opened.url, isNew: false },
      5,
    ]);
    expect((await preview()).url).toBe(opened.url);
    expect(
      (await backend.get(`${workload.route}/pull-requests`)).body.pullRequests,
    ).toMatchObject([{ change: 'argocd-application', url: opened.url }]);
  });

  it('a merged request is followed', async () => {
    const { workload, host, open } = await deployed(backend, fake);
    // The backend remembers a state by its URL.
    host.requests.push(
      ...Array.from({ length: 6 }, () => ({ branch: 'other', url: 'other' })),
    );
    await open();
    host.requests.at(-1).state = 'merged';
    expect(
      (await backend.get(`${workload.route}/pull-requests`)).body.pullRequests,
    ).toMatchObject([{ state: 'merged' }]);
  });

  it("after a merge and a revert the tab says so, and neither the old branch nor another's request is taken for the fix", async () => {
    const { workload, host, text, open } = await deployed(backend, fake);
    host.requests.push(
      ...Array.from({ length: 12 }, () => ({ branch: 'other', url: 'other' })),
    );
    const first = (await open()).body;
    const merged = Object.assign(host.requests.at(-1), {
      state: 'merged',
      isFork: true,
    });
    host.branches.set('main', host.idOf(merged.branch));
    host.push('napwake/another', { 'another.yaml': 'a: b' });
    host.open({ branch: 'napwake/another' });
    host.push('main', { [FILE]: text });
    expect(
      (await backend.get(`${workload.route}/pull-requests`)).body.pullRequests,
    ).toMatchObject([{ url: first.url, state: 'reverted' }]);
    expect((await open()).body.isNew).toBe(true);
    expect(host.at(host.requests.at(-1).branch).parent).toBe(host.idOf('main'));
  });

  it('another request whose own diff has the fix is shared', async () => {
    const { host, preview, open } = await deployed(backend, fake);
    const { url } = (await open()).body;
    host.branches.set('napwake/another', host.idOf(host.requests[0].branch));
    host.requests[0].branch = 'napwake/another';
    expect((await preview()).url).toBe(url);
  });

  it('one archive does for every preview of a commit, and no two requests overlap', async () => {
    const { host, preview, open } = await deployed(backend, fake);
    const seen = { archives: 0, open: 0, most: 0 };
    host.beforeRequest = async ({ url }) => {
      seen.archives += Number(/tarball|archive/.test(url));
      seen.most = Math.max(seen.most, ++seen.open);
      await sleep(10);
      seen.open--;
    };
    await preview();
    expect([(await open()).status, seen]).toMatchObject([
      200,
      { archives: 1, most: 1 },
    ]);
    host.push('main', { 'other.yaml': '' });
    await preview();
    expect(seen.archives).toBe(2);
  });

  it("the branch and the commit can follow a repository's rules, and SSH may have another host", async () => {
    const pullRequests = {
      branchPrefix: 'chore/OPS-1-',
      commitMessage: 'chore: {{title}}\n\nRequested-by: {{ user }}',
      sshHosts: [{ ssh: 'ssh.example.com', host: 'git.example.com' }],
    };
    const own = await start(fake({}), {}, { pullRequests });
    const { host, open } = await deployed(own, fake, {
      repoURL: 'git@ssh.example.com:shop/deploy.git',
    });
    expect([(await open()).body.isNew, (await open()).body.isNew]).toEqual([
      true,
      false,
    ]);
    const [{ branch, title }] = host.requests;
    expect([branch, host.at(branch).message]).toEqual([
      expect.stringMatching(/^chore\/OPS-1-/),
      `${title}\n\nRequested-by: user:default/owner`,
    ]);
    expect(title).toMatch(/^chore: Let .* stay asleep/);
    await own.stop();
  });

  it("a branch that is left over is used if it has the edits, and somebody's work on one is not touched", async () => {
    const { host, open } = await deployed(backend, fake);
    await open();
    const [{ branch }] = host.requests.splice(0);
    await open();
    expect(host.requests.splice(0)).toMatchObject([{ branch }]);
    host.push(branch, { [FILE]: 'theirs' });
    await open();
    expect([host.requests, host.at(branch).files[FILE]]).toMatchObject([
      [{ branch: `${branch}-2` }],
      'theirs',
    ]);
  });

  it('a file that changes after the preview, or while the request is being made, opens nothing', async () => {
    const { host, text, preview, open } = await deployed(backend, fake);
    const { digest } = await preview();
    host.push('main', { [FILE]: `# One\r\n${text}` });
    expect(await open(digest)).toMatchObject({
      status: 409,
      body: { error: { message: expect.stringContaining('has changed') } },
    });
    const second = await preview();
    host.beforeRequest = ({ url }) =>
      void (
        /pulls|merge_requests/.test(url) &&
        host.push('main', { [FILE]: `# Two\r\n${text}` })
      );
    expect((await open(second.digest)).status).toBe(409);
    expect([host.requests, host.branches.size]).toEqual([[], 1]);
  });

  it('without the right to push there is the patch, and a clear refusal', async () => {
    const { host, preview, open } = await deployed(backend, fake);
    host.mayPush = false;
    expect(await preview()).toMatchObject({
      diff: expect.stringContaining('/spec/replicas'),
      open: {
        allowed: false,
        reason: expect.stringContaining('may not write'),
      },
    });
    expect((await open()).status).toBe(403);
  });

  it('without credentials there is the patch', async () => {
    const anonymous = await start(fake({}), { token: undefined });
    expect(await (await deployed(anonymous, fake)).preview()).toMatchObject({
      outcome: 'edits',
      open: {
        allowed: false,
        reason: expect.stringContaining('no credentials'),
      },
    });
    await anonymous.stop();
  });

  it('a rate limit is named', async () => {
    const { host, open } = await deployed(backend, fake);
    host.beforeRequest = ({ method }) =>
      method === 'POST' ? host.rateLimited() : undefined;
    expect(await open()).toMatchObject({
      status: 503,
      body: {
        error: { message: expect.stringMatching(/rate limit.*try again/) },
      },
    });
  });

  it('the request goes to the branch that is deployed, from an SSH address too', async () => {
    const { host, open } = await deployed(backend, fake, {
      repoURL: 'git@Git.example.com:shop/deploy.git',
      targetRevision: 'env/staging',
    });
    host.push('env/staging', { 'other.yaml': '' });
    await open();
    expect(host.requests).toMatchObject([{ base: 'env/staging' }]);
  });

  it('an entity is onboarded in its own file', async () => {
    const { workload, host } = await deployed(backend, fake);
    const route = `/entities/component/default/${workload.name}/changes/onboard`;
    await backend.call('POST', route, {
      body: { digest: (await backend.get(route)).body.digest },
    });
    expect(
      load(host.at(host.requests[0].branch).files['catalog-info.yaml']).metadata
        .annotations,
    ).toMatchObject({
      'napwake.dev/managed': 'true',
      'napwake.dev/dry-run': 'true',
    });
  });
});

describe('on any host', () => {
  let backend;
  beforeAll(async () => (backend = await start(fakeGithub({}))));
  afterAll(() => backend.stop());

  it('the diff and the request need the owner floor and a permission of their own', async () => {
    const { route } = await deployed(backend, fakeGithub);
    const statuses = async as => [
      (await backend.get(route, { as })).status,
      (await backend.call('POST', route, { as, body: { digest: '' } })).status,
    ];
    expect(await statuses('outsider')).toEqual([403, 403]);
    denied.add('napwake.pull-request.create');
    expect(await statuses('owner')).toEqual([403, 403]);
    denied.clear();
    expect(await statuses('owner')).toEqual([200, 409]);
  });

  it.each([
    ['https://github.com/shop/deploy', 'integrations'],
    ['https://unknown.example.com/shop/deploy', 'integrations'],
    ['https://git.example.com/shop/../../admin', 'no repository'],
  ])('%s is not called', async (repoURL, why) => {
    const { host, preview } = await deployed(backend, fakeGithub, { repoURL });
    host.beforeRequest = jest.fn();
    expect(await preview()).toMatchObject({
      outcome: 'refused',
      reason: 'unreachable',
      why: expect.stringContaining(why),
    });
    expect(host.beforeRequest).not.toHaveBeenCalled();
  });

  it('one that Backstage can only read gives the diff and the patch', async () => {
    const reader = await startBackend(sandbox, {
      config: {
        integrations: {
          bitbucketServer: [{ host: 'git.example.com', token: 'a' }],
        },
      },
    });
    const { text, preview, open } = await deployed(reader, fakeGithub, {
      repoURL: 'https://git.example.com/scm/shop/deploy.git',
    });
    const api =
      'https://git.example.com/rest/api/1.0/projects/shop/repos/deploy';
    server.resetHandlers(
      http.get(`${api}/branches/default`, () =>
        HttpResponse.json({ displayId: 'main', latestCommit: 'a'.repeat(40) }),
      ),
      http.get(`${api}/default-branch`, () =>
        HttpResponse.json({ displayId: 'main' }),
      ),
      http.get(`${api}/archive`, () => tarball({ [FILE]: text })),
    );
    expect(await preview()).toMatchObject({
      diff: expect.stringContaining('/spec/replicas'),
      open: {
        allowed: false,
        reason: 'Napwake opens no pull requests on git.example.com.',
      },
    });
    expect((await open()).status).toBe(403);
    await reader.stop();
  });

  it("GitHub's secondary limit is not blamed on the credentials", async () => {
    const { host, open } = await deployed(backend, fakeGithub);
    const refusal = { message: 'You have exceeded a secondary rate limit.' };
    host.beforeRequest = ({ method }) =>
      method === 'POST'
        ? HttpResponse.json(refusal, { status: 403 })
        : undefined;
    expect(await open()).toMatchObject({
      status: 503,
      body: {
        error: { message: expect.stringMatching(/rate limit.*try again at/) },
      },
    });
  });

  it("a symbolic link in the host's archive is followed, so a file that another environment reads is left alone", async () => {
    const { host, preview } = await deployed(backend, fakeGithub);
    host.push('main', {
      'production/app.yaml': { link: `../${FILE}` },
      'root/apps.yaml': ['apps', 'production']
        .map(name => application(name, name, 'argocd'))
        .join('---\n'),
    });
    expect(await preview()).toMatchObject({
      outcome: 'refused',
      reason: 'shared',
    });
  });

  it('no change is proposed for a namespace in which Napwake may not write', async () => {
    const reader = await start(
      fakeGithub({}),
      {},
      { writes: [{ clusters: ['*'], namespaces: ['preview'] }] },
    );
    const { workload, host, open } = await deployed(reader, fakeGithub);
    for (const change of ['argocd-application', 'opt-in-namespace'])
      expect(
        (await reader.get(`${workload.route}/changes/${change}`)).body,
      ).toMatchObject({
        outcome: 'refused',
        why: expect.stringContaining(
          'not allowed to change the namespace staging',
        ),
      });
    expect([(await open('any')).status, host.requests]).toEqual([409, []]);
    await reader.stop();
  });

  it('a repository past the limit is refused', async () => {
    const { host, preview } = await deployed(backend, fakeGithub);
    host.push('main', { 'huge.yaml': ' '.repeat(65 * 2 ** 20) });
    await eventually(async () =>
      expect((await preview()).why).toContain('64 MB'),
    );
  });
});
