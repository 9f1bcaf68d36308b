import { leaderAmong, startBackendProcess } from '../harness/backendProcess';
import { startSurroundings } from '../harness/backendProcess/surroundings';
import { eventually } from '../harness/waiting';
import { timeOf } from './measuring';

/** Three backends with the default Lease. */
export async function* measureFailover() {
  const shared = await startSurroundings({ controllers: false });
  const start = () =>
    startBackendProcess({
      ...shared,
      kubeconfig: shared.sandbox.napwakeKubeconfig,
    });
  let backends = await Promise.all([start(), start(), start()]);
  const leader = () => eventually(() => leaderAmong(backends), 60_000);
  async function takeOverAfter(signal) {
    const old = await leader();
    backends = backends.filter(backend => backend !== old);
    old.signal(signal);
    return (await timeOf(leader)) / 1000;
  }
  try {
    yield {
      name: 'Another leads, after kill -9',
      value: await takeOverAfter('SIGKILL'),
      unit: 's',
      below: 20,
    };
    yield {
      name: 'Another leads, after a clean stop',
      value: await takeOverAfter('SIGTERM'),
      unit: 's',
      below: 2,
    };
  } finally {
    await Promise.all(backends.map(backend => backend.stop()));
    await shared.remove();
  }
}
