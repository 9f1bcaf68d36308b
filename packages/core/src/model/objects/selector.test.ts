import { matchesSelector, parseSelector } from './selector';

const labels = { app: 'shop', tier: 'web', 'example.com/rank': '7', empty: '' };

it.each([
  ['app=shop', true],
  ['app==shop', true],
  [' app = shop , tier = web ', true],
  ['app=Shop', false],
  ['app!=shop', false],
  ['absent!=shop', true],
  ['tier in (web, api),app', true],
  ['tier IN (api)', false],
  ['tier notin (api),absent notin (x)', true],
  ['!absent', true],
  ['!app', false],
  ['empty=', true],
  ['example.com/rank>5', true],
  ['example.com/rank<5', false],
  ['constructor', false],
])('%j matches: %s', (text, expected) => {
  expect(matchesSelector(parseSelector(text).value, labels)).toBe(expected);
});

it.each([
  '',
  'app=shop,',
  'app: shop',
  'app in (a',
  'app=a b',
  '!app=shop',
  'a/b/c=d',
  'rank>high',
  'app="shop"',
  'a'.repeat(5000),
])('%.30j is refused, and never read as "everything"', text => {
  expect(parseSelector(text)).toEqual({
    ok: false,
    problem: expect.any(String),
  });
});
