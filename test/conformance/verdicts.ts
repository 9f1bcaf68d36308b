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
  const { spec } = await service.read();
  return spec.suspend ?? spec.replicas <= service.floor;
}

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
  if (runs) await service.untilReplicas(runs);
  const floor = Number(options.settings?.['napwake.dev/sleep-replicas'] ?? 0);
  return { ...service, floor, letThrough: await prepare?.(service) };
}

describe('the verdict on each set-up is what the tool then does', () => {
  let rows;
  beforeAll(async () => {
    const services = await forEach(setups, deploy);
    await letTimePass();
    const verdicts = await forEach(services, async service => {
      const gitops = await eventually(() => verdictOn(service));
      await pause(service);
      return gitops;
    });
    const seen = await withoutNapwake(async () => {
      await forEach(services, service => service.wait());
      await letTimePass();
      const stood = await forEach(services, isAsleep);
      await forEach(services, async (service, at) => {
        if (!stood[at]) return;
        await service.letThrough?.();
        await service.deploy();
      });
      await letTimePass();
      return forEach(services, async (service, at) => {
        if (!stood[at]) return 'reverts';
        return (await isAsleep(service)) ? 'holds' : 'reverts-on-sync';
      });
    });
    await forEach(services, service => cluster.retire?.(service));
    rows = setups.map(({ tool, name }, at) => ({
      tool,
      setup: name,
      verdict: verdicts[at].verdict,
      seen: seen[at],
      reason: verdicts[at].reason,
    }));
    report('verdicts', rows);
  });

  it.each(setups.map((setup, at) => ({ ...setup, at })))(
    '$tool: $name',
    ({ truth, at }) =>
      expect(rows[at]).toMatchObject({
        seen: truth,
        verdict: expect.stringMatching(`^(${truth}|unknown)$`),
      }),
  );

  it('at most one in twenty of all set-ups is unknown', () =>
    expect(
      rows.filter(({ verdict }) => verdict === 'unknown').length,
    ).toBeLessThanOrEqual(SETUPS.length / 20));
});
