import { startBackend } from '../harness/backend';
import { testCatalog } from '../harness/catalog';
import { restoreByCli } from '../harness/cli';
import { startFaultProxy } from '../harness/faultProxy';
import { killAfter } from '../harness/kills';
import { podsOf, SHRINK, SHRUNK_FROM } from '../harness/pods';
import { skipFileBefore } from '../harness/kubernetes';
import { withSandbox } from '../harness/sandbox';
import { eventually } from '../harness/waiting';

skipFileBefore(33);
const sandbox = withSandbox({ values: { shrink: { enabled: true } } });
const options = {
  catalog: testCatalog(),
  napwake: { lease: { duration: '1s' } },
};
const describeWrite = ({ url }) =>
  /\/(resize|status|events)\b/.exec(url)?.[1] ?? 'annotation';

async function running(backend) {
  const workload = await backend.managed({ replicas: 2, entity: SHRINK });
  await workload.untilReady();
  await backend.untilView(workload, { state: 'awake' });
  return workload;
}

async function shrunk(backend) {
  const workload = await running(backend);
  await backend.pause(workload);
  return workload;
}

/** Either home may be wiped, so a pod that is shrunk must be in both. */
async function expectSizesKept(workload) {
  const { shrunkPods } = await workload.status();
  const homes = (await podsOf(sandbox, workload).list())
    .filter(({ spec }) => spec.containers[0].resources.requests.cpu !== '100m')
    .flatMap(({ metadata }) => [
      JSON.parse(metadata.annotations[SHRUNK_FROM]).sizes,
      JSON.parse(shrunkPods[metadata.uid]),
    ]);
  expect(homes.filter(({ main }) => main.cpu !== '100m')).toEqual([]);
}

const PAUSE = [
  'annotation',
  'annotation',
  'status',
  'resize',
  'resize',
  'status',
];

it.each([...PAUSE.keys()].map(index => index + 1))(
  'killed after %i writes of a shrink, the next backend finishes it, and restore gives the sizes back',
  async count => {
    const { workload, landed } = await killAfter(sandbox, options, {
      count,
      prepare: running,
      request: 'pause',
      describeWrite,
    });
    const pods = podsOf(sandbox, workload);
    expect(landed).toEqual(PAUSE.slice(0, count));
    await expectSizesKept(workload);
    const backend = await startBackend(sandbox, options);
    await workload.untilStatus({
      phase: 'Paused',
      answers: { pause: { outcome: 'paused' } },
    });
    expect(await pods.cpu()).toEqual(['10m', '10m']);
    await backend.stop();

    expect((await restoreByCli(sandbox, workload)).code).toBe(0);
    expect([await pods.cpu(), await pods.records()]).toEqual([
      ['100m', '100m'],
      [],
    ]);
  },
);

it('killed between the two resizes, restore alone gives the sizes back', async () => {
  const { workload } = await killAfter(sandbox, options, {
    count: 4,
    prepare: running,
    request: 'pause',
    describeWrite,
  });
  const pods = podsOf(sandbox, workload);
  expect((await pods.cpu()).sort()).toEqual(['100m', '10m']);
  expect((await restoreByCli(sandbox, workload)).stdout).toContain(
    'Its pods have their full resource requests back',
  );
  expect([await pods.cpu(), await pods.records()]).toEqual([
    ['100m', '100m'],
    [],
  ]);
  expect((await workload.status()).pause).toBeUndefined();
});

// Two resizes, two statuses, an event and two annotations. The kubelet's own writes may add a conflict.
it.each([1, 2, 3, 4, 5, 6])(
  'killed after %i writes of a wake, the next backend finishes it',
  async count => {
    const { workload, landed } = await killAfter(sandbox, options, {
      count,
      prepare: shrunk,
      request: 'wake',
      describeWrite,
    });
    const pods = podsOf(sandbox, workload);
    expect(landed[0]).toBe('resize');
    await expectSizesKept(workload);
    const backend = await startBackend(sandbox, options);
    await workload.untilStatus({
      phase: 'Running',
      answers: { wake: { outcome: 'woken' } },
    });
    await pods.untilNoRecord();
    expect(await pods.cpu()).toEqual(['100m', '100m']);
    await eventually(async () =>
      expect(await workload.events('Woken')).toHaveLength(1),
    );
    await backend.stop();
  },
);

it('a wake whose statuses land without a reply never writes to the workload', async () => {
  const proxy = await startFaultProxy(sandbox);
  const backend = await startBackend(sandbox, {
    ...options,
    kubeconfig: proxy.kubeconfig,
  });
  const workload = await shrunk(backend);
  proxy.intercept = seen =>
    seen.isWrite && describeWrite(seen) === 'status' ? 'drop-reply' : undefined;
  await workload.ask('wake');
  await workload.untilStatus({ phase: 'Running' });
  await podsOf(sandbox, workload).untilNoRecord();
  await backend.stop();
  proxy.close();
  expect(
    proxy.requests
      .filter(({ isWrite, url }) => isWrite && url.includes('/deployments/'))
      .map(({ url }) => url),
  ).toEqual([]);
});
