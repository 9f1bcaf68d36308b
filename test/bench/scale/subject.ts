import { EventEmitter } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { startBackendProcess } from '../../harness/backendProcess';

/** No rule pauses before the catalog has settled. Rounds that start one backend after another cannot wait for the defaults. */
const HURRIED_CATALOG = {
  config: { removalGrace: '1ms', refresh: '10s' },
  settlesIn: 10_000,
};
export const DEFAULT_CATALOG = { config: {}, settlesIn: 150_000 };

function untilLogged(log, pattern, times = 1) {
  return new Promise(resolve => {
    let left = times;
    log.on('line', function count(line) {
      if (!pattern.test(line) || --left > 0) return;
      log.off('line', count);
      resolve(performance.now());
    });
  });
}

/** The backend under measurement. Its log tells when a step is done, since polling would take a share of the processor. */
export async function startSubject(rig) {
  const log = new EventEmitter();
  const { config, settlesIn } = rig.catalogReading ?? HURRIED_CATALOG;
  const clusters = [rig.sandbox, ...(rig.others ?? [])].map(
    ({ napwakeKubeconfig }, index) => ({
      name: index === 0 ? 'sandbox' : `other-${index}`,
      kubeconfig: napwakeKubeconfig,
    }),
  );
  const readyAt = untilLogged(log, /The cluster \S+ is ready/, clusters.length);
  const backend = await startBackendProcess({
    ...rig,
    log,
    napwake: {
      clusters,
      catalog: config,
      defaults: { 'idle-after': '8h' },
    },
  });
  const orCrash = work => Promise.race([work, backend.crashed]);
  return Object.assign(backend, {
    timeToReady: (await orCrash(readyAt)) - backend.loadedAt,
    /** Milliseconds from `trigger` until that many workloads were scaled to zero, or from it. */
    async timeScaling(direction, count, trigger) {
      const done = untilLogged(
        log,
        direction === 'down' ? /Scaled .* to 0/ : /Scaled .* from 0 /,
        count,
      );
      const began = performance.now();
      await trigger();
      return (await orCrash(done)) - began;
    },
    async untilQuiet(managed) {
      await sleep(
        Math.max(0, backend.loadedAt + settlesIn + 3000 - performance.now()),
      );
      for (let calm = 0; calm < 3;) {
        await sleep(500);
        const isCalm =
          (await backend.metric('napwake_queue_depth')) === 0 &&
          (await backend.metric('napwake_workloads')) >= managed;
        calm = isCalm ? calm + 1 : 0;
      }
    },
  });
}
