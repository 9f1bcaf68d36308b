import { Api } from '@napwake/sandbox';
import { load } from 'js-yaml';
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { guestOf, startPortal } from '../harness/npmStart';
import { percentile, timeUntil } from './measuring';

const ROUNDS = 30;
const CHECKOUT = {
  apiVersion: 'apps/v1',
  kind: 'Deployment',
  metadata: { name: 'checkout', namespace: 'shop-staging' },
};

/** Against `npm start`: the real portal, and the sandbox with all its samples running. */
export async function measureLatency() {
  const { url, kubeconfig, pressCtrlC } = await startPortal();
  const {
    clusters: [{ cluster }],
    users: [{ user }],
  } = load(readFileSync(kubeconfig, 'utf8'));
  const api = new Api(
    cluster.server,
    user.token,
    readFileSync(cluster['certificate-authority'], 'utf8'),
  );
  try {
    const guest = await guestOf(url);
    const call = (method, route = '') =>
      guest(method, `/entities/component/default/checkout${route}`);
    const staging = async () =>
      (await call('GET')).workloads.find(({ writable }) => writable);
    await timeUntil(
      () => {},
      async () => (await staging())?.phase === 'Running',
    );

    const [pauses, conflicts] = [[], []];
    for (let round = 0; round < ROUNDS; round++) {
      pauses.push(
        await timeUntil(
          () => call('POST', '/pause'),
          async () => (await api.get(CHECKOUT)).spec.replicas === 0,
        ),
      );
      const syncedAt = new Date().toISOString();
      const sync = () =>
        api.patch(
          CHECKOUT,
          { spec: { replicas: 3 } },
          { manager: 'argocd-controller' },
        );
      const showsConflict = ({ lastScaledUp, conditions }) =>
        lastScaledUp?.time >= syncedAt &&
        conditions.some(({ reason }) => reason === 'PauseUndone');
      conflicts.push(
        await timeUntil(sync, async () => showsConflict(await staging())),
      );
      await sleep(1000);
    }
    return [
      ['Pause to replicas at zero', pauses],
      ['Sync to the conflict in the API', conflicts],
    ].flatMap(([name, times]) => [
      {
        name: `${name}, median of ${ROUNDS}`,
        value: percentile(times, 0.5),
        unit: 'ms',
      },
      {
        name: `${name}, slowest`,
        value: Math.max(...times),
        unit: 'ms',
        below: 1000,
      },
    ]);
  } finally {
    await Promise.all([api.close(), pressCtrlC()]);
  }
}
