import { DatabaseManager } from '@backstage/backend-defaults/database';
import {
  coreServices,
  createServiceFactory,
} from '@backstage/backend-plugin-api';

/**
 * Backstage's database service, except that replicas on one PostgreSQL start one after another. Backstage creates
 * the tables for its signing keys at the start, and a replica fails if another is creating them at the same moment.
 */
export const databaseWithStartLock = createServiceFactory({
  service: coreServices.database,
  deps: {
    config: coreServices.rootConfig,
    lifecycle: coreServices.lifecycle,
    logger: coreServices.logger,
    plugin: coreServices.pluginMetadata,
    rootLifecycle: coreServices.rootLifecycle,
    rootLogger: coreServices.rootLogger,
  },
  createRootContext: ({ config, rootLifecycle, rootLogger }) =>
    DatabaseManager.fromConfig(config, { rootLifecycle, rootLogger }),
  async factory({ lifecycle, logger, plugin }, manager) {
    const database = manager.forPlugin(plugin.getId(), { lifecycle, logger });
    const client = await database.getClient();
    if (client.client.dialect === 'postgresql') {
      // PostgreSQL also frees the lock when a replica dies while it starts.
      const lock = await client.transaction();
      await lock.raw('select pg_advisory_xact_lock(hashtext(?))', [
        `start of ${plugin.getId()}`,
      ]);
      lifecycle.addStartupHook(async () => void (await lock.commit()));
    }
    return database;
  },
});
