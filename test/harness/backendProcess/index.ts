import { freePorts } from '@napwake/sandbox';
import { fork } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { entrypointOf } from '../entrypoint';
import { root } from '../root';
import { callerAt, CALLERS, tokenOf } from './calls';

export { bundleBackend } from './bundle';
export { component, startCatalogServer } from './catalogServer';

const START_TIMEOUT_MS = 120_000;

function configOf(port, { catalog, postgres, kubeconfig, napwake }) {
  return {
    backend: {
      baseUrl: `http://127.0.0.1:${port}`,
      listen: { host: '127.0.0.1', port },
      database: postgres
        ? {
            client: 'pg',
            connection: postgres.connection,
          }
        : { client: 'better-sqlite3', connection: ':memory:' },
      auth: {
        externalAccess: [...CALLERS, 'greedy'].map(subject => ({
          type: 'static',
          options: { subject, token: tokenOf(subject) },
        })),
      },
      logger: {
        level: 'warn',
        overrides: [{ matchers: { plugin: 'napwake' }, level: 'info' }],
      },
    },
    discovery: {
      endpoints: [
        { target: catalog.url, plugins: ['catalog', 'notifications'] },
      ],
    },
    events: { useEventBus: 'never' },
    napwake: {
      admins: CALLERS.map(caller => `service:${caller}`),
      clusters: [{ name: 'sandbox', kubeconfig }],
      writes: [{ clusters: ['*'], namespaces: ['*'], except: ['*production'] }],
      ...napwake,
    },
  };
}

/** A backend in a process of its own. `log` emits each line that it prints. */
export async function startBackendProcess(options) {
  const [port, metricsPort] = await freePorts(2);
  const config = path.join(path.dirname(options.bundle.file), `${port}.yaml`);
  writeFileSync(config, JSON.stringify(configOf(port, options)));
  const child = fork(options.bundle.file, ['--config', config], {
    cwd: path.join(root, 'packages/backend'),
    execArgv: [
      '--expose-gc',
      ...(options.nodeFlags ?? entrypointOf('standalone').flags),
      ...(process.env.NAPWAKE_NODE_ARGS?.split(' ') ?? []),
    ],
    env: {
      PATH: process.env.PATH,
      NODE_ENV: 'production',
      METRICS_PORT: metricsPort,
    },
    stdio: ['ignore', 'pipe', 'pipe', 'ipc'],
  });
  const log = options.log ?? new EventEmitter();
  const lastLines = [];
  for (const input of [child.stdout, child.stderr])
    createInterface({ input }).on('line', line => {
      if (lastLines.push(line) > 20) lastLines.shift();
      if (process.env.LOG_LEVEL) process.stderr.write(`${port} ${line}\n`);
      log.emit('line', line);
    });

  const replies = new EventEmitter();
  child.on('message', ({ id, result }) => replies.emit(id, result));
  const exited = once(child, 'close');
  let fate;
  const crashed = exited.then(([code, signal]) => {
    fate ??= `ended with ${signal ?? `code ${code}`}`;
    throw new Error(`The backend ${fate}:\n${lastLines.join('\n')}`);
  });
  const tooLate = setTimeout(() => {
    fate = `did not start within ${START_TIMEOUT_MS / 1000} seconds`;
    child.kill('SIGKILL');
  }, START_TIMEOUT_MS);
  const reply = async id =>
    (await Promise.race([once(replies, id), crashed]))[0];
  const [loadedAt] = await Promise.all([
    reply('loaded').then(() => performance.now()),
    reply('started'),
  ]).finally(() => clearTimeout(tooLate));

  let questions = 0;
  const backend = {
    port,
    loadedAt,
    log,
    crashed,
    ask(command, argument = undefined) {
      const id = String(++questions);
      child.send({ id, command, argument });
      return reply(id);
    },
    call: callerAt(port),
    /** The sum of the Prometheus series of this name that have these labels. */
    async metric(name, labels = {}) {
      const lines = (
        await (await fetch(`http://127.0.0.1:${metricsPort}/metrics`)).text()
      ).split('\n');
      const wanted = Object.entries(labels).map(
        ([key, value]) => `${key}="${value}"`,
      );
      const series = lines.filter(
        line =>
          line.startsWith(`${name}{`) &&
          wanted.every(label => line.includes(label)),
      );
      return series.length > 0
        ? series.reduce((sum, line) => sum + Number(line.split(' ').at(-1)), 0)
        : undefined;
    },
    isLeader: async () =>
      (await backend.metric('napwake_leader', { cluster: 'sandbox' })) === 1,
    signal: name => child.kill(name),
    async stop(signal = 'SIGTERM') {
      child.kill(signal);
      await exited;
    },
  };
  return backend;
}

export async function leaderAmong(backends) {
  const leads = await Promise.all(backends.map(backend => backend.isLeader()));
  const leaders = backends.filter((_, index) => leads[index]);
  if (leaders.length !== 1)
    throw new Error(`There are ${leaders.length} leaders.`);
  return leaders[0];
}
