import { parseDependsOn, placeKey } from '../../model';
import { readClaim } from '../onboarding/claim';
import { DependencyGraph } from './graph';

/** `place` is `cluster/namespace/name`, and the entity has the workload's name. */
function node(
  place,
  { needs = [], setting = '', annotations = {}, kind = 'Deployment' } = {},
) {
  const [cluster, namespace, name] = place.split('/');
  const claim = readClaim(
    {
      ref: name,
      owners: [],
      dependsOn: needs,
      annotations: { 'backstage.io/kubernetes-id': name, ...annotations },
    },
    ['eu', 'us'],
  );
  return {
    cluster,
    namespace,
    kind,
    name,
    claims: [claim],
    dependsOn: parseDependsOn(setting).value,
  };
}

const relationsOfFirst = (...nodes) =>
  new DependencyGraph(nodes).relationsOf(nodes[0]);
const names = places =>
  places.map(place => placeKey(place).replace('/Deployment', ''));
const databases = annotations =>
  ['eu/staging/db', 'eu/shared/db', 'us/staging/db'].map(place =>
    node(place, { annotations }),
  );

it.each([
  ['its own environment', {}, ['eu/staging/db']],
  [
    'its own namespace, when the entity names that among others',
    { 'backstage.io/kubernetes-namespace': 'staging,shared' },
    ['eu/staging/db'],
  ],
  [
    'the namespace that the entity names',
    { 'backstage.io/kubernetes-namespace': 'shared' },
    ['eu/shared/db'],
  ],
])('dependsOn reaches into %s', (_where, annotations, expected) => {
  const claimed = databases(annotations).filter(
    ({ namespace, claims }) =>
      claims[0].scope.namespaces?.includes(namespace) ?? true,
  );
  expect(
    names(
      relationsOfFirst(node('eu/staging/api', { needs: ['db'] }), ...claimed)
        .dependencies,
    ),
  ).toEqual(expected);
});

it.each([
  ['db', ['eu/staging/db']],
  [' Deploy/DB ', ['eu/staging/db']],
  ['shared/db', ['eu/shared/db']],
  ['["us/staging/deployment/db", "db"]', ['us/staging/db', 'eu/staging/db']],
  ['api', []],
])('depends-on %j', (setting, expected) => {
  expect(
    names(
      relationsOfFirst(node('eu/staging/api', { setting }), ...databases({}))
        .dependencies,
    ),
  ).toEqual(expected);
});

it('a name that matches nothing is reported', () => {
  expect(
    relationsOfFirst(
      node('eu/staging/api', { setting: 'sts/db' }),
      ...databases({}),
    ).unresolved,
  ).toEqual(['sts/db']);
});

it('a cycle is one group, which needs what any member needs', () => {
  const { cycle, dependencies, dependents } = relationsOfFirst(
    node('eu/s/a', { needs: ['b'] }),
    node('eu/s/b', { needs: ['c'] }),
    node('eu/s/c', { needs: ['a', 'db'] }),
    node('eu/s/db'),
    node('eu/s/web', { needs: ['a'] }),
  );
  expect(
    [cycle, dependencies, dependents].map(places => names(places).sort()),
  ).toEqual([['eu/s/b', 'eu/s/c'], ['eu/s/db'], ['eu/s/web']]);
});

it('a chain of thousands does not overflow the stack', () => {
  const chain = Array.from({ length: 20_000 }, (_, index) =>
    node(`eu/s/n${index}`, { needs: [`n${index + 1}`] }),
  );
  expect(new DependencyGraph(chain).relationsOf(chain[0]).depth).toBe(19_999);
});

it('those that sleep together are one cycle, and keep the order of their own dependencies', () => {
  const tied = (...about) => ({ ...node(...about), together: 'live' });
  const nodes = [
    tied('eu/s/web', { setting: 'db' }),
    tied('eu/s/db'),
    tied('eu/s/worker'),
    tied('eu/other/web'),
    node('eu/s/apart'),
  ];
  const graph = new DependencyGraph(nodes);
  const relationsOf = at =>
    ['cycle', 'dependencies'].map(key =>
      names(graph.relationsOf(nodes[at])[key]).sort(),
    );
  expect(relationsOf(0)).toEqual([['eu/s/db', 'eu/s/worker'], ['eu/s/db']]);
  expect(relationsOf(2)).toEqual([['eu/s/db', 'eu/s/web'], []]);
  expect([relationsOf(3), relationsOf(4)].flat(2)).toEqual([]);
});

it('a change names all that are linked to it, and no others', () => {
  const apart = [node('eu/o/a', { setting: 'b' }), node('eu/o/b')];
  const withApi = setting =>
    new DependencyGraph([
      node('eu/s/web', { setting: 'api' }),
      node('eu/s/api', { setting }),
      node('eu/s/db'),
      ...apart,
    ]);
  expect(names(withApi('').changedSince(withApi('db'))).sort()).toEqual([
    'eu/s/api',
    'eu/s/db',
    'eu/s/web',
  ]);
  expect(withApi('db').changedSince(withApi('db'))).toEqual([]);
});
