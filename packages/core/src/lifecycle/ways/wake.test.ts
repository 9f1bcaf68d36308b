import { inWakeOrder } from './wake';

const ref = name => ({
  cluster: 'c',
  namespace: 'shop',
  kind: 'Deployment',
  name,
});

it.each([
  ['a chain', { web: 'api', api: 'db', db: '' }, ['db', 'api', 'web']],
  ['a need that is not among them', { web: 'api', other: '' }, ['web other']],
  [
    'a cycle above a database',
    { web: 'a', a: 'b db', b: 'a db', db: '' },
    ['db', 'a b', 'web'],
  ],
  [
    'a circle of statuses of different ages',
    { a: 'b', b: 'c', c: 'a', db: '' },
    ['db', 'a b c'],
  ],
])('%s wakes in rounds', (_case, needs, rounds) => {
  const sleepers = Object.entries(needs).map(([name, others]) => ({
    target: ref(name),
    status: { needs: others.split(' ').map(ref) },
  }));
  expect(
    inWakeOrder(sleepers).map(round =>
      round.map(({ target }) => target.name).join(' '),
    ),
  ).toEqual(rounds);
});
