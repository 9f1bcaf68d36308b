import { freePorts } from '@napwake/sandbox';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync } from 'node:fs';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { tokenOfNewAccount } from '../accounts';
import { inParallel } from '../measuring';
import { setTimetable } from '../scale/population';

// `start` gives a function that makes all workloads due to be `asleep` or `awake`.
// That gives the moment at which they were due, and `finish`, which waits for the last write.

const kubeconfigFor = async (sandbox, name) =>
  sandbox.plane.writeKubeconfig(name, {
    token: await tokenOfNewAccount(sandbox, name, 'cluster-admin'),
  });

/** Its start-up does not count: the time runs from the first line that says `begins`. */
function run(program, args, begins) {
  const child = spawn(program, args, { stdio: ['ignore', 'ignore', 'pipe'] });
  const exited = once(child, 'exit');
  let last;
  const dueAt = new Promise((resolve, reject) => {
    createInterface({ input: child.stderr }).on('line', line => {
      last = line;
      if (line.includes(begins)) resolve(performance.now());
    });
    exited.then(() => reject(new Error(`${program} ended: ${last}`)), reject);
  });
  return { child, exited, dueAt };
}

/** Its backend is running already. */
export const NAPWAKE = {
  name: 'Napwake',
  async start(rig, services) {
    return async state => {
      const dueAt = performance.now();
      await setTimetable(rig.sandbox.api, state);
      return { dueAt, finish: () => rig.backend.untilQuiet(services.length) };
    };
  },
};

export const PEERS = [
  {
    name: 'GoKubeDownscaler',
    variable: 'NAPWAKE_KUBE_DOWNSCALER',
    async start({ sandbox }, _services, program) {
      const kubeconfig = await kubeconfigFor(sandbox, 'downscaler');
      return async state => {
        const uptime = state === 'asleep' ? 'never' : 'always';
        const { dueAt, exited } = run(
          program,
          [
            ...['-k', kubeconfig, '--once', '--grace-period', '0s'],
            ...['--default-uptime', uptime],
          ],
          'scanning workloads',
        );
        return { dueAt: await dueAt, finish: () => exited };
      };
    },
  },
  {
    name: 'kube-green',
    variable: 'NAPWAKE_KUBE_GREEN',
    async start({ sandbox }, services, program) {
      const { api, plane } = sandbox;
      const kubeconfig = await kubeconfigFor(sandbox, 'kube-green');
      const certificates = path.join(plane.folder, 'kube-green');
      mkdirSync(certificates);
      execFileSync(
        'openssl',
        'req -x509 -newkey rsa:2048 -nodes -subj /CN=kube-green -keyout tls.key -out tls.crt'.split(
          ' ',
        ),
        { cwd: certificates, stdio: 'ignore' },
      );
      const namespaces = [...new Set(services.map(one => one.namespace))];
      // With every minute for both, each start does the opposite of the last.
      await inParallel(namespaces, namespace =>
        api.create({
          apiVersion: 'kube-green.com/v1alpha1',
          kind: 'SleepInfo',
          metadata: { namespace, name: 'timetable' },
          spec: { weekdays: '*', sleepAt: '*:*', wakeUpAt: '*:*' },
        }),
      );
      const [port] = await freePorts(1);
      return async state => {
        const { dueAt, exited, child } = run(
          program,
          [
            `--kubeconfig=${kubeconfig}`,
            '--health-probe-bind-address=0',
            '--webhook-host=127.0.0.1',
            `--webhook-server-port=${port}`,
            `--webhook-cert-path=${certificates}`,
          ],
          'Starting workers',
        );
        const operation = btoa(state === 'asleep' ? 'SLEEP' : 'WAKE_UP');
        const hasStored = async () =>
          (await api.list({ apiVersion: 'v1', kind: 'Secret' })).filter(
            ({ data }) => data?.['operation-type'] === operation,
          ).length === namespaces.length;
        async function finish() {
          while (!(await hasStored())) await sleep(100);
          child.kill();
          await exited;
        }
        return { dueAt: await dueAt, finish };
      };
    },
  },
];
