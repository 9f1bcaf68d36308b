import { calendarParts, monthStart } from './calendar';
import { parseZone } from './zones';

const berlin = parseZone('Europe/Berlin').value;

it("days and months are the zone's, over a change of month and of clock", () => {
  const range = {
    start: Date.parse('2030-03-30T12:00:00Z'),
    end: Date.parse('2030-03-31T23:00:00Z'),
  };
  const parts = (unit, zone) =>
    calendarParts(range, unit, zone).map(({ name, start, end }) => [
      name,
      (end - start) / 3_600_000,
    ]);
  expect(parts('day', berlin)).toEqual([
    ['2030-03-30', 11],
    ['2030-03-31', 23],
    ['2030-04-01', 1],
  ]);
  expect(parts('month', berlin)).toEqual([
    ['2030-03', 34],
    ['2030-04', 1],
  ]);
  expect(parts('month')).toEqual([['2030-03', 35]]);
  expect(monthStart(range.end, berlin)).toBe(
    Date.parse('2030-03-31T22:00:00Z'),
  );
});
