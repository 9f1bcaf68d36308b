import { runsBetween } from './cronRuns';

// A Monday.
const from = Date.parse('2026-03-02T00:00:00Z');
const year = from + 365 * 86_400_000;
const runs = (schedule, zone?, dialect?) =>
  runsBetween(schedule, zone, from, year, 2, dialect)?.map(at =>
    new Date(at).toISOString().slice(5, 19),
  );

describe('the runs of a cron schedule', () => {
  it.each([
    ['0 2 * * *', '03-02T02:00:00', '03-03T02:00:00'],
    ['  0  2 ? * * ', '03-02T02:00:00', '03-03T02:00:00'],
    ['*/20 * * * *', '03-02T00:20:00', '03-02T00:40:00'],
    ['0 0 * * SAT', '03-07T00:00:00', '03-14T00:00:00'],
    ['0 0 * * 5/2', '03-06T00:00:00', '03-13T00:00:00'],
    ['0 0 4 * 5', '03-04T00:00:00', '03-06T00:00:00'],
    ['0 0 1-31 * 5', '03-03T00:00:00', '03-04T00:00:00'],
    ['@midnight', '03-03T00:00:00', '03-04T00:00:00'],
    ['@weekly', '03-08T00:00:00', '03-15T00:00:00'],
    ['CRON_TZ=Asia/Tokyo 0 2 * * *', '03-02T17:00:00', '03-03T17:00:00'],
  ])('reads %j', (schedule, ...expected) => {
    expect(runs(schedule)).toEqual(expected);
  });

  it('follows the zone through a change of the clocks', () => {
    expect(runs('0 9 * * 6', 'America/New_York')).toEqual([
      '03-07T14:00:00',
      '03-14T13:00:00',
    ]);
  });

  it('takes the first field for seconds where the dialect says so, also of five', () => {
    expect(runs('30 0 2 * * *', 'UTC', 'secondsFirst')?.[0]).toBe(
      '03-02T02:00:30',
    );
    expect(runs('0 2 * * *', 'UTC', 'secondsFirst')).toEqual([
      '03-02T00:02:00',
      '03-02T01:02:00',
    ]);
  });

  it('leaves out the start, and includes the end', () => {
    expect(runsBetween('@hourly', 'UTC', from, from + 3_600_000, 9)).toEqual([
      from + 3_600_000,
    ]);
  });

  it('has none for a day that never comes', () => {
    expect(runs('0 0 30 2 *')).toEqual([]);
  });

  it.each([[''], ['nightly'], ['0 25 * * *'], ['0 0 2 * * *'], ['@every 1h']])(
    'cannot read %j',
    schedule => expect(runs(schedule)).toBeUndefined(),
  );

  it('cannot read a zone that does not exist', () => {
    expect(runs('@daily', 'Mars/Olympus')).toBeUndefined();
  });
});
