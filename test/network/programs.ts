import { Daemon, tokenFor } from '@napwake/sandbox';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import http from 'node:http';
import https from 'node:https';
import path from 'node:path';
import { WebSocketServer } from 'ws';
import { entrypointOf } from '../harness/entrypoint';
import { root } from '../harness/root';
import { call } from '../harness/services';
import { eventually } from '../harness/waiting';

/** PostgreSQL refuses to run as root, which is what this namespace makes us. */
const AS_NOBODY = ['--user', '--map-user=65534', '--map-group=65534'];

/** What runs in the pods: real servers, each on its pod's own address. `sandbox` is a promise. */
export function realPrograms(sandbox) {
  const doormen = new Map();
  const arrivals = [];

  async function daemon(program, args, address, port) {
    const started = new Daemon(program, args, (await sandbox).plane.folder);
    await started.untilReady(async () => {
      const probe = call({ host: address, port });
      await probe.connected();
      probe.socket.destroy();
    });
    return () => started.stop();
  }

  async function web({ name, sockets }) {
    const { folder } = (await sandbox).plane;
    const answer = (request, response) => {
      arrivals.push(performance.now());
      response.setHeader('content-type', 'text/html');
      request.pipe(response, { end: false });
      request.on('end', () => response.end(`<h1>served by ${name}</h1>`));
    };
    const [cert, key] = ['crt', 'key'].map(type =>
      readFileSync(path.join(folder, `certs/apiserver.${type}`)),
    );
    const servers = [
      http.createServer(answer),
      https.createServer({ cert, key }, answer),
    ];
    new WebSocketServer({ server: servers[0] }).on('connection', socket =>
      socket.on('message', text => socket.send(`echo ${text}`)),
    );
    await Promise.all([
      sockets.listen(servers[0], 8080),
      sockets.listen(servers[1], 8443),
    ]);
    return () =>
      servers.forEach(server => server.close().closeAllConnections());
  }

  async function postgres({ name, address }) {
    const data = path.join((await sandbox).plane.folder, name);
    execFileSync(
      'unshare',
      [
        ...AS_NOBODY,
        'initdb',
        '-D',
        data,
        '-U',
        'postgres',
        '--no-sync',
        '--no-locale',
      ],
      { stdio: 'pipe' },
    );
    writeFileSync(path.join(data, 'pg_hba.conf'), 'host all all all trust\n');
    const stop = await daemon(
      'unshare',
      [...AS_NOBODY, 'postgres', '-D', data, '-h', address, '-k', ''],
      address,
      5432,
    );
    await eventually(() => execFileSync('pg_isready', ['-h', address]));
    return stop;
  }

  const redis = ({ address }) =>
    daemon(
      'redis-server',
      ['--bind', address, '--save', '', '--protected-mode', 'no'],
      address,
      6379,
    );

  /** The built program, started as its Dockerfile and the chart start it. */
  async function doorman({ name, address, args }) {
    const { plane } = await sandbox;
    const account = path.join(plane.folder, name);
    mkdirSync(account);
    copyFileSync(plane.caFile, path.join(account, 'ca.crt'));
    writeFileSync(
      path.join(account, 'token'),
      await tokenFor(plane, 'napwake-system', 'napwake-doorman'),
    );
    const { flags, program } = entrypointOf('doorman');
    const child = spawn(
      process.execPath,
      [...flags, path.join(root, 'packages/doorman/dist', program), ...args],
      {
        stdio: [
          'ignore',
          process.env.LOG_LEVEL ? 'inherit' : 'ignore',
          'inherit',
        ],
        env: {
          POD_IP: address,
          KUBERNETES_SERVICE_HOST: '127.0.0.1',
          KUBERNETES_SERVICE_PORT: new URL(plane.server).port,
          NAPWAKE_SERVICE_ACCOUNT_DIR: account,
        },
      },
    );
    const exited = once(child, 'exit');
    doormen.set(address, { name, pid: child.pid, exited });
    await eventually(
      async () =>
        (await fetch(`http://${address}:8080/readyz`)).ok ||
        Promise.reject(new Error('The doorman is not ready.')),
    );
    return () => child.kill('SIGTERM') && exited;
  }

  return {
    programs: { web, postgres, redis, 'napwake-doorman': doorman },
    doormen,
    arrivals,
  };
}
