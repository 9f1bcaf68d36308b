import { tokenFor } from '@napwake/sandbox';
import { withBackend } from '../harness/backend';
import { napwake } from '../harness/cli';
import { MINOR } from '../harness/kubernetes';
import { application, argoConfig, RULE, trackedBy } from '../harness/objects';
import { withSandbox } from '../harness/sandbox';
import { eventually, throughout } from '../harness/waiting';
import {
  createWorkload,
  ensureNamespace,
  uniqueName,
  usersResource,
} from '../harness/workloads';

const sandbox = withSandbox({ controllers: false });
const hub = withSandbox({ controllers: false });
const clusters = () => [
  { name: 'sandbox', kubeconfig: sandbox.napwakeKubeconfig },
  { name: 'hub', kubeconfig: hub.napwakeKubeconfig },
];
const backend = withBackend(sandbox, () => ({
  napwake: { clusters: clusters() },
}));

const cli = (args, kubeconfig = sandbox.plane.adminKubeconfig) =>
  napwake([
    ...(/ -[nA]\b/.test(args) ? [] : ['-n', 'staging']),
    ...args.split(' '),
    '--kubeconfig',
    kubeconfig,
  ]);
const DRY_RUN = { 'napwake.dev/dry-run': 'true' };
const dryRunOf = async object =>
  (await sandbox.api.get(object)).metadata.annotations['napwake.dev/dry-run'];

beforeAll(async () => {
  for (const place of [sandbox, hub]) {
    await ensureNamespace(place, 'argocd');
    await place.api.apply(argoConfig());
  }
});

async function underArgo(place = sandbox, destination = {}) {
  const name = uniqueName();
  const app = application({
    name,
    destination: { namespace: 'staging', ...destination },
  });
  await place.api.apply(app);
  const workload = await backend.managed({
    name,
    manager: 'argocd-controller',
    annotations: trackedBy(name, `apps/Deployment:staging/${name}`),
  });
  return {
    workload,
    fix: () => place.api.patch(app, { spec: { ignoreDifferences: [RULE] } }),
  };
}

it("pause and wake wait for the controller's answer, and status shows it", async () => {
  const workload = await backend.managed();
  expect(await cli(`pause deploy/${workload.name}`)).toMatchObject({
    code: 0,
    stderr: '',
    stdout: `deployment/${workload.name} in staging: paused. Scaled down from 3 replicas to 0.\n`,
  });
  expect((await cli('status')).stdout).toMatch(
    new RegExp(`deployment/${workload.name} +asleep +0 of 3`),
  );
  expect(
    (await cli(`status ${workload.name} -o json`)).json().workloads,
  ).toMatchObject([
    {
      state: 'asleep',
      pause: {
        previousReplicas: 3,
        requestedBy: `${MINOR < 28 ? 'someone' : 'admin'} (kubectl)`,
      },
    },
  ]);

  expect(
    (await cli(`wake ${workload.name} --for 2h -o json`)).json().outcomes,
  ).toMatchObject([
    { outcome: 'woken', message: expect.stringContaining('until') },
  ]);
  expect(await workload.replicas()).toBe(3);
});

it('wake --wait tells a log once what it waits for', async () => {
  const workload = await backend.managed();
  await backend.pause(workload);
  // This cluster starts no pods, so it waits to the end.
  expect(await cli(`wake ${workload.name} --wait --timeout 12s`)).toMatchObject(
    {
      code: 1,
      stderr: expect.stringMatching(
        /^(Read \d+ objects\n)?(Waiting for Napwake to act\n)?Waiting for the pods to become ready\n$/,
      ),
    },
  );
});

it("status warns once of a Namespace's bad setting, and names its workloads", async () => {
  const namespace = 'misspelt';
  const workloads = [
    await backend.managed({ namespace }),
    await backend.managed({ namespace }),
  ];
  await sandbox.api.patch(
    { apiVersion: 'v1', kind: 'Namespace', metadata: { name: namespace } },
    { metadata: { annotations: { 'napwake.dev/idle-after': 'soon' } } },
  );
  await eventually(async () => {
    const { stderr } = await cli(`status -n ${namespace}`);
    const warnings = stderr.split('\n').filter(line => line.includes('"soon"'));
    expect(warnings).toHaveLength(1);
    for (const { name } of workloads)
      expect(warnings[0]).toContain(`deployment/${name} in ${namespace}`);
  });
});

it('-l and --all take many', async () => {
  const workloads = [
    await backend.managed({ namespace: 'many', labels: { tier: 'web' } }),
    await backend.managed({ namespace: 'many' }),
  ];
  const counts = () => Promise.all(workloads.map(({ replicas }) => replicas()));
  await cli('pause -n many -l tier=web');
  expect(await counts()).toEqual([0, 3]);
  await cli('pause -n many --all');
  expect(await counts()).toEqual([0, 0]);
});

it('a refusal, an unmanaged workload, an unknown name and an ambiguous one each say so', async () => {
  const dry = await backend.managed({ annotations: DRY_RUN });
  await createWorkload(sandbox, { name: 'twin' });
  await createWorkload(sandbox, { name: 'twin', kind: 'StatefulSet' });
  expect(await cli(`pause ${dry.name}`)).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('refused. It is in dry-run'),
  });
  expect(await cli('pause sts/twin')).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('does not manage it'),
  });
  expect(await cli('pause twim')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('Did you mean twin?'),
  });
  expect(await cli('pause twin')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('ambiguous'),
  });
});

it('pause and enable warn while a tool will undo pauses, and say nothing once it is fixed', async () => {
  const { workload, fix } = await underArgo();
  const warnings = async () => {
    await backend.wake(workload);
    return [
      (await cli(`enable ${workload.name}`)).stderr,
      (await cli(`pause ${workload.name}`)).stderr,
    ];
  };
  expect(await warnings()).toEqual(
    Array(2).fill(
      expect.stringMatching(
        /^Warning: .*Argo CD will wake it.*kubectl napwake scan/,
      ),
    ),
  );
  await workload.applyAs('argocd-controller');
  await workload.untilStatus({ conflict: {} });
  await fix();
  await backend.untilView(workload, { gitops: { verdict: 'holds' } });
  expect(await warnings()).toEqual(['', '']);
});

it('an Application in a hub cluster is found by the backend, and by scan with --hub-context', async () => {
  const { workload, fix } = await underArgo(hub, {
    server: sandbox.plane.server,
  });
  // The hub's own app of the same name deploys to the hub, and must not be taken for it.
  await hub.api.apply(
    application({
      name: workload.name,
      namespace: 'default',
      rules: [RULE],
      destination: { namespace: 'staging' },
    }),
  );
  await backend.untilView(workload, {
    gitops: {
      verdict: 'reverts',
      deployedBy: { cluster: 'hub', namespace: 'argocd' },
    },
  });

  const hubConfig = hub.plane.writeKubeconfig(
    'hub',
    { token: hub.napwakeToken },
    hub.plane.server,
    'hub',
  );
  const verdict = async flags =>
    (
      await cli(
        `scan ${workload.name} -o json${flags}`,
        `${sandbox.plane.adminKubeconfig}:${hubConfig}`,
      )
    ).json().workloads[0].gitops.verdict;
  expect([await verdict(''), await verdict(' --hub-context hub')]).toEqual([
    'unknown',
    'reverts',
  ]);
  await fix();
  await backend.untilView(workload, { gitops: { verdict: 'holds' } });
});

it('scan gives the same for the cluster as for what kubectl prints of it', async () => {
  const printed = await sandbox.kubectl(
    'get',
    'deploy,sts,applications,cm,managedworkloads',
    '-A',
    '-o',
    'yaml',
    '--show-managed-fields',
  );
  const summary = result =>
    result
      .json()
      .workloads.map(({ name, gitops }) => [
        name,
        gitops.verdict,
        gitops.fixes,
      ]);
  const live = summary(await cli('scan -A -o json'));
  expect(live.length).toBeGreaterThan(3);
  expect(summary(await napwake('scan -f - -o json', printed))).toEqual(live);
});

it('scan needs only the right to list workloads, and says what it could not read', async () => {
  const { workload } = await underArgo();
  await sandbox.kubectl('create', 'serviceaccount', 'dev');
  await sandbox.kubectl(
    'create',
    'role',
    'dev',
    '-n',
    'staging',
    '--verb=list',
    '--resource=deployments,statefulsets',
  );
  await sandbox.kubectl(
    'create',
    'rolebinding',
    'dev',
    '-n',
    'staging',
    '--role=dev',
    '--serviceaccount=default:dev',
  );
  const kubeconfig = sandbox.plane.writeKubeconfig('dev', {
    token: await tokenFor(sandbox.plane, 'default', 'dev'),
  });
  const { gitops } = await eventually(
    async () =>
      (await cli(`scan ${workload.name} -o json`, kubeconfig)).json()
        .workloads[0],
  );
  expect(gitops).toMatchObject({
    verdict: 'unknown',
    reason: expect.stringContaining(
      'you may not list applications.argoproj.io',
    ),
    fixes: expect.arrayContaining([expect.anything()]),
  });
});

describe('enable', () => {
  it('ends dry-run on the workload and its ManagedWorkload, in any spelling', async () => {
    const workload = await createWorkload(sandbox, {
      annotations: { 'napwake.dev/dryRun': 'yes' },
    });
    const own = await sandbox.api.create(
      usersResource(workload, { dryRun: true }),
    );
    expect(await cli(`enable ${workload.name}`)).toMatchObject({
      code: 0,
      stderr: '',
    });
    expect([
      (await workload.read()).metadata.annotations,
      (await sandbox.api.get(own)).spec.dryRun,
    ]).toEqual([{ 'napwake.dev/dry-run': 'false' }, false]);
    await eventually(async () =>
      expect((await cli(`pause ${workload.name}`)).code).toBe(0),
    );
  });

  it.each(['annotations', 'labels'])(
    "ends what a Namespace's %s set for the named workload alone, and with --all on the Namespace",
    async place => {
      const namespace = `dry-${place}`;
      const shared = await ensureNamespace(sandbox, namespace, {
        [place]: DRY_RUN,
      });
      const onNamespace = async () =>
        (await sandbox.api.get(shared)).metadata[place]['napwake.dev/dry-run'];
      const api = await backend.managed({ namespace });
      const db = await backend.managed({ namespace });
      expect(
        (await cli(`enable -n ${namespace} ${api.name}`)).stdout,
      ).toContain(`off on the Deployment ${api.name}`);
      await eventually(async () =>
        expect((await cli(`pause -n ${namespace} ${api.name}`)).code).toBe(0),
      );
      expect((await cli(`pause -n ${namespace} ${db.name}`)).code).toBe(1);
      expect(await onNamespace()).toBe('true');

      await cli(`enable -n ${namespace} --all`);
      expect(await onNamespace()).toBe('false');
    },
  );

  it('turns a label off as a label, unless Git set it', async () => {
    const fromGit = await backend.managed({
      manager: 'kustomize-controller',
      labels: DRY_RUN,
    });
    expect(await cli(`enable ${fromGit.name}`)).toMatchObject({
      code: 1,
      stdout: expect.stringMatching(/Flux sets dry-run[^]*labels:/),
    });
    await cli(`enable ${fromGit.name} --force`);
    expect((await fromGit.read()).metadata.labels).toMatchObject({
      'napwake.dev/dry-run': 'false',
    });
  });

  it('changes nothing that Git set, prints the change, and with --force changes it anyway', async () => {
    const fromGit = await backend.managed({
      manager: 'kustomize-controller',
      annotations: DRY_RUN,
    });
    const byHand = await backend.managed({ annotations: DRY_RUN });
    const refusal = await cli(`enable ${fromGit.name} ${byHand.name}`);
    expect(refusal).toMatchObject({
      code: 1,
      stdout: expect.stringMatching(
        /Flux sets dry-run[^]*napwake.dev\/dry-run: ['"]false['"]/,
      ),
    });
    expect([
      await dryRunOf(fromGit.manifest),
      await dryRunOf(byHand.manifest),
    ]).toEqual(['true', 'true']);
    expect(await cli(`enable ${fromGit.name} --force`)).toMatchObject({
      code: 0,
      stderr: expect.stringContaining('until Git says "false" too'),
    });
    expect(await dryRunOf(fromGit.manifest)).toBe('false');
  });

  it("changes what plain Helm set, and warns about the chart's values", async () => {
    const workload = await backend.managed({
      manager: 'helm',
      annotations: DRY_RUN,
    });
    expect(await cli(`enable ${workload.name}`)).toMatchObject({
      code: 0,
      stderr: expect.stringContaining('values need "false" too'),
    });
    expect(await dryRunOf(workload.manifest)).toBe('false');
  });

  it('overrides on the workload what its entity set', async () => {
    const workload = await backend.managed({ entity: DRY_RUN });
    expect((await cli(`enable ${workload.name}`)).code).toBe(0);
    expect(await dryRunOf(workload.manifest)).toBe('false');
  });
});

it('a kind that the cluster has not taught is bad usage', async () => {
  expect(await cli('pause pod/api')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('"pod/api" is not a workload'),
  });
});

it('doctor gives the checks that GET /clusters gives, each problem with its remedy', async () => {
  const result = await cli(
    'doctor -o json --as system:serviceaccount:napwake-system:napwake',
  );
  const { checks } = result.json();
  expect([
    result.code,
    checks.filter(({ status }) => status !== 'ok'),
  ]).toMatchObject([
    0,
    [
      ...(MINOR < 30 ? [{ id: 'admission-policy' }] : []),
      {
        id: 'resize',
        remedy: expect.stringContaining(
          MINOR < 33 ? 'Kubernetes 1.33' : 'shrink.enabled',
        ),
      },
      {
        id: 'argocd-cm',
        remedy: expect.stringContaining('ignoreDifferences.apps_Deployment'),
      },
    ],
  ]);
  expect((await backend.get('/clusters')).body.clusters[0].checks).toEqual(
    // That one names the namespace that was asked about.
    expect.arrayContaining(checks.filter(({ id }) => id !== 'resize')),
  );
  expect(await cli('doctor --as nobody')).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/failed +rbac-write .*\n +Add this identity/),
  });
});

it('with Backstage down, wake says that nobody answers, and restore wakes from either record and nothing else', async () => {
  const [both, statusOnly, annotationOnly] = [
    await backend.paused({ namespace: 'down', replicas: 2 }),
    await backend.paused({ namespace: 'down', replicas: 4 }),
    await backend.paused({ namespace: 'down', replicas: 5 }),
  ];
  const stopped = await backend.managed({ namespace: 'down', replicas: 0 });
  const counts = () =>
    Promise.all(
      [both, statusOnly, annotationOnly, stopped].map(({ replicas }) =>
        replicas(),
      ),
    );
  await backend.restart(async () => {
    await statusOnly.annotate({ 'napwake.dev/paused-from': null });
    await sandbox.api.delete(await annotationOnly.resource());
    expect(await cli(`wake -n down ${both.name} --timeout 1s`)).toMatchObject({
      code: 1,
      stdout: expect.stringMatching(
        /Napwake did not answer.*kubectl napwake restore/,
      ),
    });

    expect((await cli('restore -n down')).code).toBe(0);
    expect(await counts()).toEqual([2, 4, 5, 0]);
    expect([await both.record(), (await both.status()).pause]).toEqual([
      undefined,
      undefined,
    ]);
    expect((await cli('restore -n down')).stdout).toContain(
      'has paused nothing',
    );
  });
  await both.untilStatus({
    lastWake: { reason: 'restore' },
    message: expect.not.stringContaining('restored'),
  });
  await throughout(async () => expect(await counts()).toEqual([2, 4, 5, 0]));
  expect((await both.status()).lastScaledUp).toBeUndefined();
});

it('with Napwake gone from the cluster, restore still wakes, scan still works, and doctor says what to install', async () => {
  const workload = await backend.paused({ replicas: 6 });
  await backend.stop();
  await sandbox.kubectl('delete', 'crd', 'managedworkloads.napwake.dev');
  expect((await cli('restore -A')).code).toBe(0);
  expect(await workload.replicas()).toBe(6);
  expect((await cli('scan')).code).toBe(0);
  await eventually(async () =>
    expect(await cli('doctor')).toMatchObject({
      code: 1,
      stdout: expect.stringMatching(/failed +crds .*\n +Install the CRDs/),
    }),
  );
});

it('a cluster that does not answer is exit 1', async () => {
  await hub.plane.stopApiServer();
  expect(await cli('status', hub.plane.adminKubeconfig)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('ECONNREFUSED'),
  });
});
