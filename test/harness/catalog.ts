import { createServiceFactory } from '@backstage/backend-plugin-api';
import { catalogServiceRef } from '@backstage/plugin-catalog-node';
import { catalogServiceMock } from '@backstage/plugin-catalog-node/testUtils';

/** Simulated: Backstage's in-memory catalog, whose content, health and visibility a test can change. */
export function testCatalog() {
  const entities = new Map();
  const catalog = {
    broken: false,
    /** Names that users may not see. */
    hidden: new Set(),
    remove: name => entities.delete(name),
    /** An annotation set to `undefined` is left out. */
    put(
      name,
      annotations = {},
      { owner = 'shop-team', kind = 'Component', relations = [] } = {},
    ) {
      const all = {
        'backstage.io/kubernetes-id': name,
        'napwake.dev/managed': 'true',
        'backstage.io/managed-by-location': `url:https://git.example.com/${name}/catalog-info.yaml`,
        ...annotations,
      };
      entities.set(name, {
        apiVersion: 'backstage.io/v1alpha1',
        kind,
        metadata: {
          name,
          namespace: 'default',
          annotations: JSON.parse(JSON.stringify(all)),
        },
        spec: { owner },
        relations: [
          { type: 'ownedBy', targetRef: `group:default/${owner}` },
          ...relations,
        ],
      });
    },
  };

  const forward = method => (request, options) => {
    if (catalog.broken) throw new Error('the catalog is down');
    const seesAll = options.credentials.principal.type === 'service';
    return catalogServiceMock({
      entities: [...entities.values()].filter(
        ({ metadata }) => seesAll || !catalog.hidden.has(metadata.name),
      ),
    })[method](request, options);
  };
  const service = Object.fromEntries(
    [
      'getEntityByRef',
      'getEntitiesByRefs',
      'getEntities',
      'getEntityFacets',
      'streamEntities',
    ].map(method => [method, forward(method)]),
  );
  return Object.assign(catalog, {
    factory: createServiceFactory({
      service: catalogServiceRef,
      deps: {},
      factory: () => service,
    }),
  });
}
