import { isDayOff, parseDaysOff } from './daysOff';

it.each([
  ['DE', '2030-10-03', true],
  ['de', '2030-04-19', true],
  ['DE', '2030-11-01', false],
  ['DE-BY', '2030-11-01', true],
  ['US', '2030-11-28', true],
  // An observance, on which people work.
  ['US', '2030-02-14', false],
  ['GB, 12-24', '2030-12-24', true],
])('with %s, whether %s is a day off is %s', (text, date, expected) => {
  expect(isDayOff(parseDaysOff(text).value, date)).toBe(expected);
});

it.each(['XX', 'DE-XX'])('%s is refused', text => {
  expect(parseDaysOff(text)).toMatchObject({
    ok: false,
    problem: expect.stringContaining('"XX"'),
  });
});
