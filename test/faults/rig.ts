import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { leaderAmong, startBackendProcess } from '../harness/backendProcess';
import { startSurroundings } from '../harness/backendProcess/surroundings';
import { startFaultProxy } from '../harness/faultProxy';
import { seededRandom } from '../harness/random';
import { eventually } from '../harness/waiting';
import { AUDIT_RULES } from './auditLog';
import { LIMITS } from './limits';
import { reportOn } from './reports';
import { startSecondCluster } from './secondCluster';
import {
  createServices,
  ENTITIES,
  everydayActions,
  staleSync,
} from './services';

const LEASE_MS = 4000;

/** Real backends, PostgreSQL and control plane, with a proxy before the API server and a simulated catalog. */
export async function startRig({ seed, replicas, sabotage = [] }) {
  const [{ sandbox, postgres, catalog, bundle, remove }, second] =
    await Promise.all([
      startSurroundings(
        {
          auditRules: AUDIT_RULES,
          values: { shrink: { enabled: true }, kinds: ['cloudnative-pg'] },
        },
        { entities: ENTITIES, sabotage },
      ),
      startSecondCluster(),
    ]);
  const tokenFile = path.join(sandbox.plane.folder, 'token');
  writeFileSync(tokenFile, sandbox.napwakeToken);
  const proxy = await startFaultProxy(sandbox, { tokenFile });
  const wait = `${LIMITS.retryAfter}ms`;
  const napwake = {
    clusters: [
      { name: 'sandbox', kubeconfig: proxy.kubeconfig },
      { name: 'second', kubeconfig: second.proxy.kubeconfig },
    ],
    lease: { duration: `${LEASE_MS}ms` },
    catalog: { refresh: '400ms', removalGrace: '4s' },
    gitops: { retryAfter: wait, holdFor: wait },
  };
  const crash = Promise.withResolvers();
  const backends = [];
  async function addBackend() {
    const backend = await startBackendProcess({
      bundle,
      catalog,
      postgres,
      napwake,
      kubeconfig: proxy.kubeconfig,
    });
    backends.push(backend);
    backend.crashed.catch(
      error => backends.includes(backend) && crash.reject(error),
    );
  }
  const [services] = await Promise.all([
    createServices(sandbox),
    ...Array.from({ length: replicas }, addBackend),
  ]);

  const reporters = seededRandom(seed + 2);
  let acting = Promise.resolve();
  let background = Promise.resolve();
  const rig = {
    sandbox,
    second,
    postgres,
    catalog,
    proxy,
    services,
    backends,
    tokenFile,
    leaseDuration: LEASE_MS,
    random: seededRandom(seed),
    reports: [],
    /** A call that meets a fault has reported nothing. */
    takeReport: service =>
      reportOn({ sandbox, backends, random: reporters }, service).then(
        report => rig.reports.push(report),
        () => {},
      ),
    /** Rejects if a backend ends by itself. */
    crashed: crash.promise,
    leader: () => eventually(() => leaderAmong(backends), 60_000),
    async replace(backend, signal) {
      backends.splice(backends.indexOf(backend), 1);
      await backend.stop(signal);
      await addBackend();
    },
    /** With no everyday action under way. */
    quietly(work) {
      const done = acting.then(work);
      acting = done.catch(() => {});
      return done;
    },
    /** After the last such job has ended, does `begin`, and tries `finish` in the background until it works. */
    async inBackground(begin, finish) {
      await background;
      await begin();
      background = eventually(
        () => sleep(500).then(() => rig.quietly(finish)),
        180_000,
      );
    },
    /** Pauses, wakes, syncs and deploys at random, for as long as `work` takes. */
    async duringEverydayUse(work) {
      const random = seededRandom(seed + 1);
      const actions = everydayActions({ random, backends, sandbox });
      let isOver = false;
      const done = work().finally(() => (isOver = true));
      done.catch(() => {});
      const staleSyncs = (async () => {
        const own = { random: seededRandom(seed + 2), backends, sandbox };
        while (!isOver) {
          await rig.quietly(() => staleSync(own, services)).catch(() => {});
          await sleep(4000);
        }
      })();
      while (!isOver) {
        const [action, service] = [random.pick(actions), random.pick(services)];
        // It may meet a fault, or a workload that is being deleted.
        await rig.quietly(() => action(service)).catch(() => {});
        rig.takeReport(service);
        await sleep(random.below(300));
      }
      await Promise.all([done, staleSyncs]);
      await background;
    },
    async stop() {
      await Promise.all(
        backends.splice(0).map(backend => backend.stop('SIGKILL')),
      );
      proxy.close();
      await Promise.all([remove(), second.remove()]);
    },
  };
  return rig;
}
