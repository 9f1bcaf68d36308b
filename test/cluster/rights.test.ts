import { tokenFor } from '@napwake/sandbox';
import { withBackendsPerTest } from '../harness/backend';
import { startFaultProxy } from '../harness/faultProxy';
import { MINOR } from '../harness/kubernetes';
import { withSandbox } from '../harness/sandbox';
import { eventually, throughout } from '../harness/waiting';
import { createWorkload } from '../harness/workloads';

const sandbox = withSandbox({ controllers: false });
const start = withBackendsPerTest(sandbox);

async function kubeconfigWithRights(name, ...rule) {
  await sandbox.kubectl('create', 'serviceaccount', name);
  if (rule.length > 0) {
    await sandbox.kubectl('create', 'clusterrole', name, ...rule);
    await sandbox.kubectl(
      'create',
      'clusterrolebinding',
      name,
      `--clusterrole=${name}`,
      `--serviceaccount=default:${name}`,
    );
  }
  return sandbox.plane.writeKubeconfig(name, {
    token: await tokenFor(sandbox.plane, 'default', name),
  });
}

it('with read rights alone, the tab shows state, owner and fix, and says what to install', async () => {
  const backend = await start({
    kubeconfig: await kubeconfigWithRights(
      'reader',
      '--verb=get,list,watch',
      '--resource=deployments,statefulsets,namespaces',
    ),
  });
  const { name } = await createWorkload(sandbox, {
    manager: 'argocd-controller',
    labels: { 'argocd.argoproj.io/instance': 'shop' },
  });
  backend.catalog.put(name);
  await eventually(async () =>
    expect((await backend.tab(name)).workloads).toMatchObject([
      {
        state: 'awake',
        fieldOwners: expect.arrayContaining([
          expect.objectContaining({
            field: 'replicas',
            manager: 'argocd-controller',
          }),
        ]),
        gitops: {
          tool: 'argocd',
          verdict: 'unknown',
          reason: expect.stringContaining(
            'may not list applications.argoproj.io',
          ),
          fixes: expect.arrayContaining([
            expect.objectContaining({ id: 'argocd-application' }),
          ]),
        },
        actions: {
          pause: {
            allowed: false,
            reason: expect.stringContaining('helm upgrade --install'),
          },
        },
      },
    ]),
  );
  const { checks } = (await backend.get('/clusters')).body.clusters[0];
  expect(checks.find(({ id }) => id === 'rbac-write')).toMatchObject({
    status: 'failed',
    message: expect.stringContaining('patch deployments.apps/scale'),
    remedy: expect.any(String),
  });
});

it('with no rights, the cluster is said to be forbidden', async () => {
  const backend = await start({
    kubeconfig: await kubeconfigWithRights('stranger'),
  });
  backend.catalog.put('shop');
  await eventually(async () =>
    expect((await backend.tab('shop')).clusters).toMatchObject([
      {
        state: 'forbidden',
        message: expect.stringContaining('cannot list resource'),
      },
    ]),
  );
});

it("Napwake's own account passes every check of rights but the optional one to shrink, and may neither read Secrets nor delete workloads", async () => {
  const backend = await start();
  await eventually(async () =>
    expect(
      (await backend.get('/clusters')).body.clusters[0].checks.filter(
        ({ status }) => status !== 'ok',
      ),
    ).toMatchObject([
      ...(MINOR < 30 ? [{ id: 'admission-policy' }] : []),
      { id: 'resize', status: 'warning' },
    ]),
  );
  for (const right of [
    'get secrets',
    'list configmaps',
    'delete deployments',
    'patch applications.argoproj.io',
  ]) {
    await expect(
      sandbox.kubectl(
        'auth',
        'can-i',
        ...right.split(' '),
        '-A',
        '--as=system:serviceaccount:napwake-system:napwake',
      ),
    ).rejects.toThrow('can-i');
  }
});

it('a cluster that napwake.writes does not list gets no write at all', async () => {
  const proxy = await startFaultProxy(sandbox);
  const backend = await start({
    kubeconfig: proxy.kubeconfig,
    napwake: { writes: [] },
  });
  const workload = await createWorkload(sandbox, {
    labels: { 'napwake.dev/managed': 'true' },
  });
  await backend.untilView(workload, { writable: false });
  expect(
    (await backend.post(`${workload.route}/pause`, { as: 'admin' })).status,
  ).toBe(409);
  // An access review is a question, though it is sent as a POST.
  await throughout(() =>
    expect(
      proxy.requests.filter(
        ({ method, url }) => method !== 'GET' && !url.endsWith('accessreviews'),
      ),
    ).toEqual([]),
  );
  proxy.close();
});
