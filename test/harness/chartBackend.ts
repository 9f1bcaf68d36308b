import { freePorts, installNapwake } from '@napwake/sandbox';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { eventually } from './waiting';

/** Installs the chart with its backend, and returns a way to start a process as the kubelet would start that pod's. */
export async function installChartBackend(
  sandbox,
  { postgres, portalUrl, napwake },
) {
  const [port, metricsPort] = await freePorts(2);
  const url = `http://localhost:${port}`;
  const token = await installNapwake(sandbox.plane, {
    backend: {
      enabled: true,
      image: 'napwake-backend',
      replicas: 1,
      portalUrl,
      publicUrl: url,
      appConfig: {
        backend: {
          // A pod has an address of its own, and a process here does not.
          listen: { host: '127.0.0.1', port },
          database: {
            connection: postgres.connection,
          },
        },
        napwake: {
          writes: [{ clusters: ['*'], namespaces: ['*'] }],
          ...napwake,
        },
      },
    },
  });
  const get = (apiVersion, kind) =>
    sandbox.api.get({
      apiVersion,
      kind,
      metadata: { namespace: 'napwake-system', name: 'napwake-backend' },
    });
  const [container] = (await get('apps/v1', 'Deployment')).spec.template.spec
    .containers;
  const { data } = await get('v1', 'ConfigMap');

  /** Its volumes go under `folder`. With `isRoot` the command sees that as `/`. */
  async function start(command, folder, { isRoot = false, ...options } = {}) {
    const [config, account] = [
      container.volumeMounts[0].mountPath,
      '/var/run/secrets/kubernetes.io/serviceaccount',
    ];
    const seen = file => (isRoot ? file : path.join(folder, file));
    for (const name of [config, account])
      mkdirSync(path.join(folder, name), { recursive: true });
    for (const [name, text] of Object.entries(data))
      writeFileSync(path.join(folder, config, name), text);
    writeFileSync(path.join(folder, account, 'token'), token);
    cpSync(sandbox.plane.caFile, path.join(folder, account, 'ca.crt'));
    const args = container.args.map(arg => (arg[0] === '/' ? seen(arg) : arg));
    const child = spawn(command[0], [...command.slice(1), ...args], {
      ...options,
      env: {
        PATH: process.env.PATH,
        ...options.env,
        KUBERNETES_SERVICE_HOST: '127.0.0.1',
        KUBERNETES_SERVICE_PORT: new URL(sandbox.plane.server).port,
        NAPWAKE_SERVICE_ACCOUNT_DIR: seen(account),
        OTEL_EXPORTER_PROMETHEUS_HOST: '127.0.0.1',
        OTEL_EXPORTER_PROMETHEUS_PORT: metricsPort,
      },
    });
    const output = [];
    for (const stream of [child.stdout, child.stderr])
      stream.on('data', chunk => output.push(chunk));
    const closed = once(child, 'close');
    const stop = () => {
      child.kill();
      return closed;
    };
    await eventually(async () => {
      for (const { httpGet } of [
        container.readinessProbe,
        container.livenessProbe,
      ]) {
        const answer = await fetch(url + httpGet.path).catch(() => undefined);
        if (!answer?.ok)
          throw new Error(`It is not ready:\n${output.join('')}`);
      }
    }, 120_000).catch(error => stop().then(() => Promise.reject(error)));
    return { pid: child.pid, stop };
  }
  return { url, metricsAddress: `127.0.0.1:${metricsPort}`, start };
}
