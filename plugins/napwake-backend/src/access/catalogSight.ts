import { BackstageCredentials } from '@backstage/backend-plugin-api';
import { parseEntityRef } from '@backstage/catalog-model';
import { CatalogService } from '@backstage/plugin-catalog-node';

/** From so many on, asking for all names costs the catalog less than loading these entities. */
const MANY = 2000;
const NAME = 'metadata.name';

const kindAndNamespaceOf = (ref: string) => ref.slice(0, ref.indexOf('/'));

/** Those of these entities that the catalog shows to the holder of `credentials`. */
export async function shownByCatalog(
  catalog: CatalogService,
  credentials: BackstageCredentials,
  refs: string[],
): Promise<string[]> {
  async function byName(alike: string[]) {
    const { kind, namespace } = parseEntityRef(alike[0] ?? '');
    const { facets } = await catalog.getEntityFacets(
      { filter: { kind, 'metadata.namespace': namespace }, facets: [NAME] },
      { credentials },
    );
    const names = new Set(
      facets[NAME]?.map(({ value }) => value.toLowerCase()),
    );
    return alike.filter(ref => names.has(ref.slice(ref.indexOf('/') + 1)));
  }
  async function byRef(entityRefs: string[]) {
    if (entityRefs.length === 0) return [];
    // The catalog's client splits a long list by itself.
    const { items } = await catalog.getEntitiesByRefs(
      { entityRefs, fields: ['kind'] },
      { credentials },
    );
    return entityRefs.filter((_, index) => items[index]);
  }
  const groups = [...Map.groupBy(refs, kindAndNamespaceOf).values()];
  const shown = await Promise.all([
    byRef(groups.filter(({ length }) => length < MANY).flat()),
    ...groups.filter(({ length }) => length >= MANY).map(byName),
  ]);
  return shown.flat();
}
