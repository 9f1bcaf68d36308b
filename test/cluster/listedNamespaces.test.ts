import { installNapwake } from '@napwake/sandbox';
import { withBackendsPerTest } from '../harness/backend';
import { napwake } from '../harness/cli';
import { startFaultProxy } from '../harness/faultProxy';
import { application, argoConfig, RULE, trackedBy } from '../harness/objects';
import { MINOR } from '../harness/kubernetes';
import { withSandbox } from '../harness/sandbox';
import { eventually, HOUR, throughout } from '../harness/waiting';
import {
  createWorkload,
  ensureNamespace,
  uniqueName,
} from '../harness/workloads';

const sandbox = withSandbox();
const start = withBackendsPerTest(sandbox);
const LISTED = ['first', 'second'];
const reading = (namespaces = LISTED, toolNamespaces = ['argocd']) => ({
  napwake: { reads: [{ clusters: ['*'], namespaces, toolNamespaces }] },
});
const grant = namespaces =>
  installNapwake(sandbox.plane, {
    access: 'namespaces',
    namespaces,
    read: { everywhere: false, toolNamespaces: ['argocd'] },
  });
const clusterOf = async backend =>
  (await backend.get('/clusters')).body.clusters[0];
const troubleIn = checks =>
  checks
    .filter(({ id, status }) => status !== 'ok' && id !== 'argocd-cm')
    .filter(({ id }) => id !== 'admission-policy' || MINOR >= 30)
    .map(({ id }) => id);

beforeAll(async () => {
  for (const name of [...LISTED, 'argocd', 'unlisted'])
    await ensureNamespace(sandbox, name);
  await sandbox.api.apply(argoConfig());
  await grant(LISTED);
});

it('with no cluster-wide read of anything in a namespace, it pauses an idle workload in each, and wakes it', async () => {
  for (const where of [['-A'], ['-n', 'unlisted'], ['-n', 'argocd']])
    await expect(
      sandbox.kubectl(
        'get',
        'deployments',
        ...where,
        '--kubeconfig',
        sandbox.napwakeKubeconfig,
      ),
    ).rejects.toThrow('Forbidden');
  const proxy = await startFaultProxy(sandbox);
  const backend = await start({ ...reading(), kubeconfig: proxy.kubeconfig });
  const workloads = [];
  for (const namespace of LISTED)
    workloads.push(await backend.running({ namespace }));
  await backend.pass(1.5 * HOUR);
  for (const workload of workloads) {
    await workload.untilReplicas(0);
    expect(await backend.wake(workload)).toMatchObject({ outcome: 'woken' });
  }
  expect(
    proxy.requests.filter(({ url }) =>
      /v1\w*\/(deployments|statefulsets|services|managedworkloads|applications)\?/.test(
        url,
      ),
    ),
  ).toEqual([]);
  const { checks, ...cluster } = await clusterOf(backend);
  expect(checks.find(({ id }) => id === 'argocd-cm').message).toContain(
    'argocd-cm in argocd does not ignore',
  );
  expect(cluster).toMatchObject({ state: 'ready', namespaces: LISTED });
  expect([cluster.message, cluster.warnings]).toEqual([undefined, undefined]);
  expect(troubleIn(checks)).toEqual(['scope', 'resize']);
  await backend.stop();
  proxy.close();
});

it('a verdict needs its Application in a namespace that is read, and says so where it is not', async () => {
  const [name, namespace] = [uniqueName(), 'first'];
  await sandbox.api.create(
    application({ name, destination: { namespace }, rules: [RULE] }),
  );
  const workload = await createWorkload(sandbox, {
    name,
    namespace,
    manager: 'argocd-controller',
    annotations: trackedBy(name, `apps/Deployment:${namespace}/${name}`),
  });
  const seeing = await start(reading());
  await seeing.untilView(workload, { gitops: { verdict: 'holds' } });
  const blind = await start(reading(LISTED, []));
  await blind.untilView(workload, {
    gitops: {
      verdict: 'unknown',
      reason: expect.stringContaining(
        'reads applications.argoproj.io only in first, second of sandbox',
      ),
    },
  });
});

it('without napwake.reads the remedy names it, and doctor checks the namespace that it is given', async () => {
  const { state, checks } = await clusterOf(await start());
  expect(state).toBe('forbidden');
  expect(checks.find(({ id }) => id === 'rbac-read').remedy).toContain(
    'napwake.reads',
  );
  const doctor = await napwake(
    `doctor -n second -o json --kubeconfig ${sandbox.napwakeKubeconfig}`,
  );
  expect([doctor.code, troubleIn(doctor.json().checks)]).toEqual([
    0,
    ['scope', 'resize'],
  ]);
});

it('a namespace that is gone, or that refuses, stops no other, and what sleeps there keeps its records', async () => {
  const first = await start(reading());
  const [open, shut] = [
    await first.paused({ namespace: 'first' }),
    await first.paused({ namespace: 'second' }),
  ];
  await first.stop();
  await grant(['first']);
  const { catalog } = first;
  const backend = await start({ ...reading([...LISTED, 'gone']), catalog });
  await eventually(async () =>
    expect(await clusterOf(backend)).toMatchObject({
      state: 'ready',
      warnings: [expect.stringContaining('may not read in second, though')],
    }),
  );
  expect(await backend.wake(open)).toMatchObject({ outcome: 'woken' });
  await backend.pause(open);
  await throughout(async () =>
    expect((await shut.status()).pause.previousReplicas).toBe(3),
  );

  await grant(LISTED);
  await backend.untilView(shut, { state: 'asleep' });
  await eventually(async () =>
    expect((await clusterOf(backend)).warnings).toBeUndefined(),
  );
  expect(await backend.wake(shut)).toMatchObject({ outcome: 'woken' });
});
