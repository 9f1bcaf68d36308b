import { startPostgres } from '../databases';
import { startSandbox } from '../sandbox';
import { bundleBackend } from './bundle';
import { startCatalogServer } from './catalogServer';

/** All that backend processes share: a sandbox, PostgreSQL, a simulated catalog and their program. */
export async function startSurroundings(
  sandboxOptions,
  { entities = [], sabotage = [] } = {},
) {
  const [sandbox, postgres, catalog, bundle] = await Promise.all([
    startSandbox(sandboxOptions),
    startPostgres(),
    startCatalogServer(entities),
    bundleBackend(sabotage),
  ]);
  async function remove() {
    catalog.close();
    bundle.remove();
    await postgres.remove();
    if (!process.env.NAPWAKE_KEEP_SANDBOX) await sandbox.remove();
  }
  return { sandbox, postgres, catalog, bundle, remove };
}
