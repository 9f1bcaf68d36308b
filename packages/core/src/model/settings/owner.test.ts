import { parseOwners } from './owner';

it.each([
  ['Shop-Team', ['group:default/shop-team']],
  [' user:ada , GROUP:eu/ops\r\n', ['user:default/ada', 'group:eu/ops']],
  ['["a", "b"]', ['group:default/a', 'group:default/b']],
  ['None', []],
])('the owner %j is %j', (typed, value) =>
  expect(parseOwners(typed)).toEqual({ ok: true, value }),
);

it.each(['ada@example.com', 'component:default/web', 'a '.repeat(21)])(
  '%j is refused',
  typed => expect(parseOwners(typed).ok).toBe(false),
);
