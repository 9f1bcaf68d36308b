import { ConfigReader } from '@backstage/config';
import { readNapwakeConfig } from './config';

const read = napwake => readNapwakeConfig(new ConfigReader({ napwake }));

it('with no config it writes nowhere, and waits an hour after a conflict', () => {
  expect(readNapwakeConfig(new ConfigReader({}))).toMatchObject({
    writes: [],
    ownerFloor: true,
    gitops: { retryAfter: 3_600_000, holdFor: 3_600_000 },
  });
});

it('takes values as people and environment variables write them', () => {
  expect(
    read({
      ownerFloor: 'False',
      admins: ['Group:Platform'],
      gitops: { retryAfter: '90 minutes', holdFor: { hours: 2 } },
      defaults: { dryRun: true },
    }),
  ).toMatchObject({
    ownerFloor: false,
    admins: ['group:default/platform'],
    gitops: { retryAfter: 5_400_000, holdFor: 7_200_000 },
    defaults: { dryRun: 'true' },
  });
});

it.each([
  [
    { writes: [{ clusters: ['*'], namespaces: ['*'], exept: ['production'] }] },
    /napwake\.writes\.0: .*"exept"/,
  ],
  [{ writes: [{ clusters: ['*'] }] }, /napwake\.writes\.0\.namespaces/],
  [
    { gitops: { retryAfter: 30 } },
    /napwake\.gitops\.retryAfter: A bare number is ambiguous/,
  ],
  [{ admins: ['platform'] }, /napwake\.admins\.0: "platform" needs its kind/],
  [
    { clusters: [{ name: 'a' }, { name: 'a' }] },
    /napwake\.clusters: Two clusters/,
  ],
  [
    { clusters: [{ name: 'a', inCluster: true, context: 'b' }] },
    /napwake\.clusters\.0: Give inCluster, or/,
  ],
  [
    { defaults: { 'idle-afer': '1h' } },
    /napwake\.defaults: .*Did you mean napwake.dev\/idle-after/,
  ],
])('a mistake is named by its key (%#)', (napwake, message) => {
  expect(() => read(napwake)).toThrow(message);
});
