import { replay, SET_UPS } from './officeWeek';

// Tuesday from 10:00 to 11:00, and from 21:00 to 21:30.
const inUse = new Set([
  ...Array.from({ length: 60 }, (_, minute) => 2040 + minute),
  ...Array.from({ length: 30 }, (_, minute) => 2700 + minute),
]);
const IDLE = 7 * 24 * 60 - 90;

it.each([
  // Awake for 55 hours, and for an hour after the evening's use.
  ['fixed timetable', 55 * 60 - 60 + 60, 1],
  // Awake for the first hour, and for an hour after each of the two uses.
  ['idle-after 1h', 3 * 60, 2],
  ['idle-after 1h with awake-hours', 55 * 60 - 60 + 2 * 60, 1],
])(
  'with %s, a week worked out by hand is awake for %i idle minutes',
  (name, awake, foundAsleep) => {
    const result = replay(inUse, SET_UPS[name]);
    expect(result.foundAsleep).toBe(foundAsleep);
    expect(Math.abs((1 - result.sleptShare) * IDLE - awake)).toBeLessThan(4);
  },
);
