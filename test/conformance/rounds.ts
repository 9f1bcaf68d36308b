import { setTimeout as sleep } from 'node:timers/promises';
import { seededRandom } from '../harness/random';
import { eventually } from '../harness/waiting';
import { COUNT, FIXED, merge, onboardFixed, untilToolSucceeds } from './fixed';
import { NEVER_READY } from './manifests';
import { REPORTS_SUCCESS } from './realTools';
import {
  backend,
  cluster,
  forEach,
  has,
  hasSimulatedNodes,
  isReal,
  pause,
  report,
} from './stage';

// These are races, so each is run many times.

const ROUNDS = Number(process.env.NAPWAKE_CONFORMANCE_ROUNDS ?? 20);
const SIDE_BY_SIDE = 20;
/** A second sync follows the first within a second or two. */
const SETTLE_MS = 3000;
/** Flux looks at health every five seconds. */
const WATCHED_MS = 12_000;

const available = (...names) =>
  names.filter(
    name =>
      isReal &&
      has(FIXED[name].tool, ...(FIXED[name].workload ? ['rollouts'] : [])),
  );
const ARGO_CD = available('Argo CD, client-side', 'Argo CD, server-side');
const FLUX = available(
  'a Kustomization',
  'a Kustomization with wait',
  'a HelmRelease',
);

const tallies = [];
afterAll(() => tallies.length > 0 && report('rounds', tallies));

function tally(scenario, results) {
  const groups = Map.groupBy(
    results,
    ({ setup, outcome }) => `${setup}\n${outcome}`,
  );
  for (const [{ setup, outcome }, ...more] of groups.values())
    tallies.push({ scenario, setup, outcome, times: more.length + 1 });
}

/** Runs `round` so many times in all, on services that take the set-ups in turn. */
async function inRounds(scenario, setups, round) {
  const lanes = Array.from(
    { length: Math.min(SIDE_BY_SIDE, ROUNDS) },
    (_, at) => setups[at % setups.length],
  );
  const results = [];
  let left = ROUNDS;
  await forEach(
    lanes,
    async setup => {
      const service = await onboardFixed(setup);
      while (left-- > 0) results.push({ setup, outcome: await round(service) });
      await cluster.retire(service);
    },
    SIDE_BY_SIDE,
  );
  tally(scenario, results);
}

/** It comes to be so, and still is once the tool has had time for a second sync. */
async function endsAs(service, check) {
  await untilToolSucceeds(service);
  await eventually(check);
  await sleep(SETTLE_MS);
  await eventually(check);
}

const isAwake = service => async () => {
  const { spec, status } = await service.read();
  expect({
    name: service.name,
    ...(await service.status()),
    counts: [spec.replicas, status.readyReplicas],
  }).toMatchObject({
    phase: 'Running',
    counts: [COUNT, COUNT],
  });
  expect((await service.status()).conflict).toBeUndefined();
};

async function wakeOutcome(service) {
  const { lastPause } = await service.status();
  return lastPause?.echoes ? 'awake, after an echo' : 'awake';
}

for (const [tool, setups] of [
  ['Argo CD', ARGO_CD],
  ['Flux', FLUX],
])
  if (setups.length > 0)
    it(`rounds: a release to a sleeping app of ${tool} ends awake at its count`, () =>
      inRounds('a release during sleep', setups, async service => {
        await pause(service);
        expect(await service.replicas()).toBe(0);
        await backend.untilView(service, { state: 'asleep' });
        service.release();
        await merge(service);
        await endsAs(service, isAwake(service));
        return wakeOutcome(service);
      }));

if (ARGO_CD.length + FLUX.length > 0)
  it('rounds: a wake or a pause that is asked for during a sync ends as asked, or as a named conflict', () => {
    const random = seededRandom(27);
    return inRounds(
      'a request during a sync',
      [...ARGO_CD, ...FLUX],
      async service => {
        const kind = (await service.replicas()) === 0 ? 'wake' : 'pause';
        await merge(service);
        await sleep(random.below(1500));
        const { body } = await backend.post(`${service.route}/${kind}`);
        expect({ kind, ...body }).not.toMatchObject({ outcome: 'refused' });
        if (kind === 'wake') {
          await endsAs(service, isAwake(service));
          return wakeOutcome(service);
        }
        const isConflict = async () =>
          (await service.condition('GitOpsConflict'))?.status === 'True';
        await endsAs(service, async () => {
          if (await isConflict()) return;
          expect({
            name: service.name,
            ...(await service.status()),
            replicas: await service.replicas(),
          }).toMatchObject({
            replicas: 0,
            pause: { previousReplicas: COUNT, reason: 'request' },
          });
        });
        return (await isConflict()) ? 'a conflict' : 'asleep';
      },
    );
  });

/** Every state that the object goes through while `work` runs. */
async function statesOf({ apiVersion, kind, metadata }, work) {
  const [states, done] = [[], new AbortController()];
  const watching = (async () => {
    const all = {
      apiVersion,
      kind,
      metadata: { namespace: metadata.namespace },
    };
    for await (const object of cluster.api.watch(all, done.signal))
      if (object.metadata.name === metadata.name) states.push(object);
  })().catch(error => {
    if (!done.signal.aborted) throw error;
  });
  await work();
  done.abort();
  await watching;
  return states;
}

async function brokenRelease(setup) {
  // A health check that fails holds one of Flux's workers until it times out.
  const service = await onboardFixed(setup, { timeout: '30s' });
  await untilToolSucceeds(service);
  await pause(service);
  await backend.untilView(service, { state: 'asleep' });
  const { status: before } = await service.read();
  service.release(NEVER_READY);
  let own;
  const owners = await statesOf(service.owner, async () => {
    own = await statesOf(service.manifest, async () => {
      await merge(service);
      await service.untilStatus({ release: {} });
      await sleep(WATCHED_MS);
    });
  });
  const { spec, status } = await service.read();
  await cluster.retire(service);
  // Without `wait`, a Kustomization reports only that it has applied the commit.
  const checksHealth = service.tool !== 'kustomization' || FIXED[setup].wait;
  if (
    checksHealth &&
    owners.some(one => REPORTS_SUCCESS[service.tool](one, service.head()))
  )
    return 'reported as healthy';
  if (
    own.some(
      ({ status: { currentPodHash, currentStepIndex } }) =>
        currentPodHash !== before.currentPodHash && currentStepIndex > 0,
    )
  )
    return 'passed a canary step';
  if (status.stableRS !== before.stableRS) return 'promoted';
  if (spec.replicas !== COUNT) return 'left asleep';
  return status.readyReplicas
    ? 'not healthy, and the old version serves'
    : 'not healthy, and nothing serves';
}

const CHECKING = [
  ...ARGO_CD,
  ...available(
    'a Kustomization with wait',
    'a HelmRelease',
    'a canary under Argo CD',
    'a canary under Flux',
    'blue-green under Argo CD',
  ),
];

if (hasSimulatedNodes && CHECKING.length > 0)
  it('rounds: a broken release to a sleeping app is never reported as healthy', async () => {
    const setups = Array.from(
      { length: Math.max(ROUNDS / 5, CHECKING.length) },
      (_, at) => CHECKING[at % CHECKING.length],
    );
    const results = await forEach(setups, async setup => ({
      setup,
      outcome: await brokenRelease(setup),
    }));
    tally('a broken release during sleep', results);
    expect(
      results.filter(({ outcome }) => !outcome.startsWith('not healthy')),
    ).toEqual([]);
  });
