import { setTimeout as sleep } from 'node:timers/promises';
import { eventually } from '../harness/waiting';
import { INTERVAL_SECONDS, SETUPS } from './setups';
import {
  backend,
  cluster,
  forEach,
  has,
  isReal,
  onboard,
  pause,
  report,
  withoutNapwake,
} from './stage';

const setups = SETUPS.filter(({ tool, needs = [] }) =>
  [tool, ...needs].every(one => (one === 'real' ? isReal : has(one))),
);

/** Two of Flux's intervals, and more than Argo CD takes to heal. The stand-ins are told that the time is over. */
const letTimePass = () => sleep(isReal ? 2.5 * INTERVAL_SECONDS * 1000 : 0);

async function verdictOn({ route }) {
  const { gitops } = (await backend.get(route)).body;
  expect(gitops.reason).not.toContain('still being evaluated');
  return gitops;
}

async function isAsleep(service) {
  const { kind, spec } = await service.read();
  if (kind === 'DaemonSet')
    return 'napwake.dev/asleep' in (spec.template.spec.nodeSelector ?? {});
  return spec.suspend ?? spec.replicas <= service.floor;
}

const allowForRevert = service =>
  eventually(async () => {
    if (await isAsleep(service)) throw new Error('It is still asleep.');
  }).catch(() => {});

async function deploy({
  tool,
  name: _name,
  truth: _truth,
  needs: _needs,
  prepare,
  runs,
  ...options
}) {
  const service = await onboard(tool, options);
  // The stand-in looks at health only when it is told to.
  if (options.wait) await service.untilReady().then(service.wait);
  if (runs) await service.untilReplicas(runs);
  const floor = Number(options.settings?.['napwake.dev/sleep-replicas'] ?? 0);
  return { ...service, floor, letThrough: await prepare?.(service) };
}

/** A set-up that fails takes no part in the later steps, and holds up no other. */
const withEach = (trials, step) =>
  forEach(trials, async trial => {
    if (!trial.error) await step(trial).catch(error => (trial.error = error));
  });

describe('the verdict on each set-up is what the tool then does', () => {
  const trials = setups.map(setup => ({ setup }));
  beforeAll(async () => {
    await withEach(
      trials,
      async trial => (trial.service = await deploy(trial.setup)),
    );
    await letTimePass();
    await withEach(trials, async trial => {
      Object.assign(trial, await eventually(() => verdictOn(trial.service)));
      await pause(trial.service);
    });
    await withoutNapwake(async () => {
      await withEach(trials, ({ service }) => service.wait());
      await letTimePass();
      await withEach(trials, async trial => {
        // A tool that is busy may be late, so one that is said to undo it gets all the time that a test waits.
        if (trial.verdict === 'reverts') await allowForRevert(trial.service);
        if (!(await isAsleep(trial.service))) trial.seen = 'reverts';
      });
      const standing = trials.filter(({ seen }) => !seen);
      await withEach(standing, async ({ service }) => {
        await service.letThrough?.();
        await service.deploy();
      });
      await letTimePass();
      await withEach(standing, async trial => {
        trial.seen = (await isAsleep(trial.service))
          ? 'holds'
          : 'reverts-on-sync';
      });
    });
    await withEach(trials, async ({ service }) => cluster.retire?.(service));
    const rows = trials.map(({ setup, verdict, seen }) => ({
      tool: setup.tool,
      setup: setup.name,
      verdict,
      seen,
    }));
    report('verdicts', rows);
  });

  it.each(trials)(
    '$setup.tool: $setup.name',
    ({ setup: { truth }, error, seen, verdict, reason }) => {
      expect(error).toBeUndefined();
      expect({ seen, said: `${verdict}: ${reason}` }).toEqual({
        seen: truth,
        said: expect.stringMatching(`^(${truth}|unknown):`),
      });
    },
  );

  it('at most one in twenty of all set-ups is unknown', () =>
    expect(
      trials.filter(({ verdict }) => verdict === 'unknown').length,
    ).toBeLessThanOrEqual(SETUPS.length / 20));
});
