import { parseQuantity } from './quantity';

it.each([
  ['2', 2],
  [0.5, 0.5],
  ['.5', 0.5],
  ['+1.', 1],
  ['250m', 0.25],
  ['1500u', 0.0015],
  ['123456789n', 0.123456789],
  ['1k', 1e3],
  ['1.5M', 1.5e6],
  ['1G', 1e9],
  ['1E', 1e18],
  ['1E3', 1e3],
  ['12e-3', 0.012],
  ['1Ki', 1024],
  ['1.5Gi', 1.5 * 2 ** 30],
  ['1Ei', 2 ** 60],
  ['1K', undefined],
  ['1 Gi', undefined],
  ['', undefined],
  [undefined, undefined],
])('%j is %s', (text, value) => {
  expect(parseQuantity(text)).toBe(value);
});
