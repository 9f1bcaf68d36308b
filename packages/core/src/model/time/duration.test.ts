import fc from 'fast-check';
import { formatDuration, HOUR, MINUTE, parseDuration } from './duration';

it.each([
  ['90m', 90 * MINUTE],
  ['1h30m', 90 * MINUTE],
  ['1.5h', 90 * MINUTE],
  [' 1H 30M\r\n', 90 * MINUTE],
  ['1 hour and 30 minutes', 90 * MINUTE],
  ['2 hours', 2 * HOUR],
  ['2 hrs', 2 * HOUR],
  ['1d', 24 * HOUR],
])('%j is a duration', (text, value) => {
  expect(parseDuration(text)).toEqual({ ok: true, value });
});

it.each([
  ['30', /ambiguous: write "30m" for minutes or "30h" for hours/],
  ['', /Use a duration/],
  ['-1h', /Use a duration/],
  ['1h30', /Use a duration/],
  ['1,5h', /Use a duration/],
  ['1 month', /Use a duration/],
  ['about 1h', /Use a duration/],
  ['0s', /longer than zero/],
  ['400d', /at most 365 days/],
])('%j is refused', (text, problem) => {
  expect(parseDuration(text)).toEqual({
    ok: false,
    problem: expect.stringMatching(problem),
  });
});

it('reads back what it writes', () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 365 * 86_400 }), seconds => {
      expect(parseDuration(formatDuration(seconds * 1000))).toEqual({
        ok: true,
        value: seconds * 1000,
      });
    }),
    { seed: 1 },
  );
});
