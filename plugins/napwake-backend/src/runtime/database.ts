import {
  DatabaseService,
  resolvePackagePath,
} from '@backstage/backend-plugin-api';
import { Knex } from 'knex';

/** Replicas that start together on an empty database may each add knex's one lock row. With two, it is locked for ever. */
async function dropExtraLockRows(db: Knex): Promise<number> {
  const locks = () => db('knex_migrations_lock');
  const [, ...extra] = await locks().orderBy('index').pluck('index');
  return locks().whereIn('index', extra).delete();
}

/** Connects on first use and again after a failure, so that the controller starts without a database. */
export class Database {
  #connection: Promise<Knex> | undefined;

  constructor(private readonly service: DatabaseService) {}

  connect(): Promise<Knex> {
    this.#connection ??= this.#migrated().catch(error => {
      this.#connection = undefined;
      throw error;
    });
    return this.#connection;
  }

  async #migrated(): Promise<Knex> {
    const db = await this.service.getClient();
    if (this.service.migrations?.skip) return db;
    const directory = resolvePackagePath(
      '@napwake/backstage-plugin-napwake-backend',
      'migrations',
    );
    // Migrations only add, so a replica that restarts during an upgrade, or after a rollback, can work with newer tables.
    const migrate = () =>
      db.migrate.latest({ directory, disableMigrationsListValidation: true });
    try {
      await migrate();
    } catch (error) {
      if (!(await dropExtraLockRows(db).catch(() => 0))) throw error;
      await migrate();
    }
    return db;
  }
}
