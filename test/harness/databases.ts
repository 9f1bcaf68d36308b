import {
  coreServices,
  createServiceFactory,
} from '@backstage/backend-plugin-api';
import { freePorts } from '@napwake/sandbox';
import knex from 'knex';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { eventually } from './waiting';

const NOBODY = 65_534;

const serviceFor = client =>
  createServiceFactory({
    service: coreServices.database,
    deps: {},
    factory: () => ({ getClient: async () => client }),
  });

/** It outlives a backend's restart, unlike the test backend's own. */
export async function startSqlite() {
  const client = knex({
    client: 'better-sqlite3',
    connection: ':memory:',
    useNullAsDefault: true,
  });
  return {
    client,
    factory: serviceFor(client),
    remove: () => client.destroy(),
  };
}

/** For one backend. Backstage never closes a SQLite pool, whose timer would keep a Jest worker from exiting. */
export const sqliteUntilShutdown = createServiceFactory({
  service: coreServices.database,
  deps: { lifecycle: coreServices.rootLifecycle },
  async factory({ lifecycle }) {
    const { client, remove } = await startSqlite();
    lifecycle.addShutdownHook(remove);
    return { getClient: async () => client };
  },
});

/** A real server on loopback, which can be stopped and started. */
export async function startPostgres() {
  const folder = mkdtempSync(path.join(tmpdir(), 'napwake-postgres-'));
  // PostgreSQL refuses to run as root.
  const user = process.getuid() === 0 ? { uid: NOBODY, gid: NOBODY } : {};
  if (user.uid) chownSync(folder, NOBODY, NOBODY);
  const options = {
    ...user,
    cwd: folder,
    stdio: 'ignore',
    env: { ...process.env },
  };
  execFileSync(
    'initdb',
    [
      '-D',
      'data',
      '-U',
      'postgres',
      '--auth=trust',
      '--no-sync',
      '--no-locale',
      '--encoding=UTF8',
    ],
    { ...options, stdio: 'pipe' },
  );
  const [port] = await freePorts(1);
  const connection = { host: '127.0.0.1', port, user: 'postgres' };
  const client = knex({
    client: 'pg',
    connection,
    pool: { min: 0 },
    log: { warn() {}, error() {} },
  });

  let server;
  const start = async () => {
    server = spawn(
      'postgres',
      ['-D', 'data', '-F', '-h', '127.0.0.1', '-p', String(port), '-k', ''],
      options,
    );
    await eventually(() => client.raw('select 1'));
  };
  const stop = async () => server.kill('SIGINT') && once(server, 'exit');
  const remove = async () => {
    await client.destroy();
    await stop();
    rmSync(folder, { recursive: true });
  };
  await start();
  return {
    client,
    connection,
    port,
    factory: serviceFor(client),
    start,
    stop,
    remove,
  };
}
