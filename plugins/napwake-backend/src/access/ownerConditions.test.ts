import { judgeByOwners } from './ownerConditions';

const rule = (name, params) => ({
  rule: name,
  resourceType: 'catalog-entity',
  params,
});
const ours = rule('IS_ENTITY_OWNER', { claims: ['group:default/shop'] });
const resources = rule('IS_ENTITY_KIND', { kinds: ['Resource'] });
const labelled = rule('HAS_LABEL', { label: 'tier' });
const judgeOf = (conditions, pluginId = 'catalog') =>
  judgeByOwners({
    result: 'CONDITIONAL',
    pluginId,
    resourceType: 'catalog-entity',
    conditions,
  });

const ENTITIES = [
  ['component:default/web', ['group:default/shop']],
  ['resource:default/orders', ['group:default/data', 'group:default/shop']],
  ['component:default/ledger', ['group:default/data']],
  ['resource:default/queue', ['group:default/data']],
  ['component:default/stray', []],
];

it.each([
  [ours, 'web orders'],
  [{ anyOf: [ours, resources] }, 'web orders queue'],
  [{ allOf: [ours, { not: resources }] }, 'web'],
])('%j allows %s', (conditions, allowed) => {
  const judge = judgeOf(conditions);
  expect(
    ENTITIES.filter(entity => judge(...entity))
      .map(([ref]) => ref.split('/')[1])
      .join(' '),
  ).toBe(allowed);
});

it.each([
  ['a rule about something else', { anyOf: [ours, labelled] }, 'catalog'],
  ['such a rule under a not', { allOf: [{ not: labelled }] }, 'napwake'],
  ["another plugin's rule of the same name", ours, 'scaffolder'],
])('%s is left to the permission backend', (_what, conditions, pluginId) =>
  expect(judgeOf(conditions, pluginId)).toBeUndefined(),
);
