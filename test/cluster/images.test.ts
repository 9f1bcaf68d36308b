import { freePorts } from '@napwake/sandbox';
import knex from 'knex';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { startPostgres } from '../harness/databases';
import { entrypointOf } from '../harness/entrypoint';
import { layOutBackendApp, layOutDoormanImage } from '../harness/images';
import { eventually, throughout } from '../harness/waiting';

// The programs that the images hold, built as a release builds them and started by their Dockerfiles' entry points.

let folder;
beforeEach(() => {
  folder = mkdtempSync(path.join(tmpdir(), 'napwake-image-'));
});
afterEach(() => rmSync(folder, { recursive: true }));

it("the doorman's image loads with nothing beside it", async () => {
  await layOutDoormanImage(folder);
  const { flags, program } = entrypointOf('doorman');
  expect(
    execFileSync(
      process.execPath,
      [...flags, path.join(folder, program), '--help'],
      { cwd: folder, env: {}, encoding: 'utf8' },
    ),
  ).toContain('napwake-doorman');
}, 120_000);

async function startBackendImage(postgres) {
  const [port, metricsPort] = await freePorts(2);
  const url = `http://127.0.0.1:${port}`;
  const token = 'token-of-the-test';
  const config = {
    backend: {
      baseUrl: url,
      listen: { host: '127.0.0.1', port },
      database: {
        client: 'pg',
        connection: postgres.connection,
      },
      auth: {
        externalAccess: [
          { type: 'static', options: { subject: 'test', token } },
        ],
      },
    },
  };
  writeFileSync(path.join(folder, 'config.yaml'), JSON.stringify(config));
  const { flags, program } = entrypointOf('standalone');
  const child = spawn(
    process.execPath,
    [...flags, program, '--config', path.join(folder, 'config.yaml')],
    {
      cwd: folder,
      env: {
        NODE_ENV: 'production',
        OTEL_EXPORTER_PROMETHEUS_HOST: '127.0.0.1',
        OTEL_EXPORTER_PROMETHEUS_PORT: metricsPort,
      },
    },
  );
  const output = [];
  for (const stream of [child.stdout, child.stderr])
    stream.on('data', chunk => output.push(chunk));
  const closed = once(child, 'close');
  return {
    /** As `eventually`, but it fails at once, with the log, if the backend ends. */
    async until(check) {
      await eventually(() => child.exitCode ?? check(), 90_000);
      if (child.exitCode !== null)
        throw new Error(`The backend ended:\n${output.join('')}`);
    },
    statusOf: async route =>
      (
        await fetch(url + route, {
          headers: { authorization: `Bearer ${token}` },
        })
      ).status,
    stop: () => child.kill('SIGKILL') && closed,
  };
}

it("the backend's image waits while another replica starts, and then serves from its database", async () => {
  await layOutBackendApp(folder);
  const postgres = await startPostgres();
  await postgres.client.raw('create database backstage_plugin_napwake');
  const database = knex({
    client: 'pg',
    connection: `postgres://postgres@127.0.0.1:${postgres.port}/backstage_plugin_napwake`,
  });
  const otherReplica = await database.transaction();
  await otherReplica.raw(
    "select pg_advisory_xact_lock(hashtext('start of napwake'))",
  );
  const backend = await startBackendImage(postgres);
  try {
    await backend.until(async () =>
      expect(await database('pg_locks').where({ granted: false })).toHaveLength(
        1,
      ),
    );
    await throughout(async () =>
      expect(
        await database('pg_tables').where({ schemaname: 'public' }),
      ).toEqual([]),
    );
    await otherReplica.commit();
    await backend.until(async () =>
      expect([
        await backend.statusOf('/.backstage/health/v1/readiness'),
        await backend.statusOf('/api/napwake/v1/savings/report'),
      ]).toEqual([200, 200]),
    );
    // The next replica can start.
    await backend.until(async () =>
      expect(
        await database('pg_locks').where({ locktype: 'advisory' }),
      ).toEqual([]),
    );
  } finally {
    await backend.stop();
    if (!otherReplica.isCompleted()) await otherReplica.rollback();
    await database.destroy();
    await postgres.remove();
  }
}, 240_000);
