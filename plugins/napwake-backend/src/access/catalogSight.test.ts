import { catalogServiceMock } from '@backstage/plugin-catalog-node/testUtils';
import { shownByCatalog } from './catalogSight';

const entity = (kind, namespace, name) => ({
  apiVersion: 'backstage.io/v1alpha1',
  kind,
  metadata: { namespace, name },
});

it.each([3, 2500])(
  'of %d entities, a name that only another kind or namespace shows stays hidden',
  async count => {
    const names = Array.from({ length: count }, (_, number) => `Api-${number}`);
    const catalog = catalogServiceMock({
      entities: [
        ...names.slice(2).map(name => entity('Component', 'default', name)),
        entity('Resource', 'default', names[0]),
        entity('Component', 'other', names[1]),
      ],
    });
    const refs = names.map(name => `component:default/${name.toLowerCase()}`);
    const shown = await shownByCatalog(catalog, {}, [
      'resource:default/api-0',
      ...refs,
    ]);
    expect(shown).toEqual(['resource:default/api-0', ...refs.slice(2)]);
  },
);
