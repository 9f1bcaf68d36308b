import fc from 'fast-check';
import { parseHours } from './parseHours';
import { periodAt } from './periods';
import { periodsAround } from './timetable';

const periodOf = (text, iso) => {
  const period = periodAt(
    periodsAround(parseHours(text).value, Date.parse(iso)),
    Date.parse(iso),
  );
  return (
    period &&
    [period.start, period.end]
      .map(time => new Date(time).toISOString().slice(5, 16))
      .join(' ')
  );
};

// 7 January 2030 is a Monday.
it.each([
  [
    'Sun-Thu 07:00-21:00 Asia/Dubai',
    '2030-01-06T08:00Z',
    '01-06T03:00 01-06T17:00',
  ],
  [
    'Sun-Thu 07:00-21:00 Asia/Dubai',
    '2030-01-10T08:00Z',
    '01-10T03:00 01-10T17:00',
  ],
  ['Sun-Thu 07:00-21:00 Asia/Dubai', '2030-01-11T08:00Z', undefined],
  [
    'Mon-Fri 07:00-18:00 Pacific/Auckland',
    '2030-01-06T20:00Z',
    '01-06T18:00 01-07T05:00',
  ],
  ['Mon-Sun 13:00-00:00 UTC', '2030-01-07T23:59Z', '01-07T13:00 01-08T00:00'],
  ['Mon-Sun 13:00-24:00 UTC', '2030-01-07T23:59Z', '01-07T13:00 01-08T00:00'],
  ['Mon-Sun 13:00-24:00 UTC', '2030-01-08T00:00Z', undefined],
  [
    'Mon-Fri 22:00-06:00 Europe/Lisbon',
    '2030-01-12T03:00Z',
    '01-11T22:00 01-12T06:00',
  ],
  ['Mon-Fri 22:00-06:00 Europe/Lisbon', '2030-01-07T03:00Z', undefined],
  ['Sat-Sun 00:00-24:00 UTC', '2030-01-12T03:00Z', '01-12T00:00 01-14T00:00'],
  [
    'Mon 08:00-12:00 UTC, Mon 12:00-16:00 Europe/Berlin',
    '2030-01-07T09:00Z',
    '01-07T08:00 01-07T15:00',
  ],
  [
    'Mon-Fri 08:00-12:00, 13:00-17:00 Asia/Kolkata',
    '2030-01-08T08:00Z',
    '01-08T07:30 01-08T11:30',
  ],
  ['Tue 08:00-09:00 UTC+2', '2030-01-08T06:30Z', '01-08T06:00 01-08T07:00'],
  // Berlin's clocks go forward on 31 March 2030, and back on 27 October.
  [
    'daily 08:00-19:00 Europe/Berlin',
    '2030-03-30T12:00Z',
    '03-30T07:00 03-30T18:00',
  ],
  [
    'daily 08:00-19:00 Europe/Berlin',
    '2030-03-31T12:00Z',
    '03-31T06:00 03-31T17:00',
  ],
  [
    'Sat 22:00-06:00 Europe/Berlin',
    '2030-10-27T00:00Z',
    '10-26T20:00 10-27T05:00',
  ],
  [
    'Sun 02:15-02:45 Europe/Berlin',
    '2030-10-27T01:00Z',
    '10-27T00:15 10-27T01:45',
  ],
  [
    'Sun 02:15-02:45 Europe/Berlin',
    '2030-03-31T01:00Z',
    '03-31T00:15 03-31T01:45',
  ],
])('%s at %s is in the period %s', (text, time, period) => {
  expect(periodOf(text, time)).toBe(period);
});

it.each([
  'mon-fri 8:00-19:00 europe/berlin',
  'MONDAY-FRIDAY 08:00-19:00 EUROPE/BERLIN',
  'Mon,Tue,Wed, Thu, Fri 08:00-19:00 Europe/Berlin',
  'Mon-Tues, Wednesdays and Thurs-Fri 08:00-19:00 Europe/Berlin',
  '  Mon – Fri   08:00 – 19:00  Europe/Berlin\r\n',
  'Monday to Friday: 8am to 7pm (Europe/Berlin)',
  'weekdays 08.00-19.00 Europe/Berlin,',
  'Mon 08:00-19:00 Europe/Berlin\nTue-Fri 08:00-19:00 Europe/Berlin',
])('%j is the office week', text => {
  const periods = hours =>
    periodsAround(parseHours(hours).value, Date.parse('2030-01-07T00:00Z'));
  expect(periods(text)).toEqual(periods('Mon-Fri 08:00-19:00 Europe/Berlin'));
});

it.each([
  [
    'Sat-Sun 04:00-04:00 UTC',
    /either empty or a whole day. For a whole day write 00:00-24:00, and for none leave the span out/,
  ],
  [
    'Mon-Fri 08:00-19:00 IST',
    /Asia\/Kolkata, Europe\/Dublin or Asia\/Jerusalem/,
  ],
  ['Mon-Fri 08:00-19:00 cet', /Europe\/Berlin/],
  ['Mon-Fri 08:00-19:00 Europe/Berlim', /"Europe\/Berlim" is not a time zone/],
  ['Mon-Fri 08:00-19:00', /needs a time zone/],
  ['Mon-Fry 08:00-19:00 UTC', /"mon-fry" is not a day/],
  ['T 08:00-19:00 UTC', /is not a day/],
  ['Mon-Fri 9-5 UTC', /cannot be read/],
  ['Mon-Fri 08:00-25:00 UTC', /between 00:00 and 24:00/],
  ['0 8 * * 1-5', /cannot be read/],
  ['Mon '.repeat(300), /at most 1024/],
])('%.40j is refused', (text, problem) => {
  expect(parseHours(text)).toEqual({
    ok: false,
    problem: expect.stringMatching(problem),
  });
});

it("agrees with the platform's own wall clock, in any zone and season", () => {
  const zone = fc.constantFrom(...Intl.supportedValuesOf('timeZone'));
  const time = fc
    .integer({
      min: Date.parse('2030-01-01') / 60_000,
      max: Date.parse('2031-01-01') / 60_000,
    })
    .map(minutes => minutes * 60_000);
  fc.assert(
    fc.property(zone, time, (timeZone, now) => {
      const [day, hour] = new Intl.DateTimeFormat('en-GB', {
        timeZone,
        weekday: 'short',
        hour: '2-digit',
        hourCycle: 'h23',
      })
        .format(now)
        .split(/,? /);
      const isInside =
        ['Fri', 'Sat', 'Sun', 'Mon'].includes(day) && hour >= 7 && hour < 19;
      expect(
        periodAt(
          periodsAround(
            parseHours(`Fri-Mon 07:00-19:00 ${timeZone}`).value,
            now,
          ),
          now,
        ) !== undefined,
      ).toBe(isInside);
    }),
    { seed: 1, numRuns: 300 },
  );
});
