import fc from 'fast-check';
import { parseInstant } from './instant';
import { isoTime } from './time';

it('a time is written as Date writes it, and read back', () => {
  fc.assert(
    fc.property(
      fc.date({
        min: new Date('0001-01-01T00:00:00Z'),
        max: new Date('9999-12-31T00:00:00Z'),
        noInvalidDate: true,
      }),
      date => {
        expect(isoTime(date.getTime())).toBe(date.toISOString());
        expect(parseInstant(date.toISOString()).value).toBe(date.getTime());
      },
    ),
    { seed: 1, numRuns: 500 },
  );
});
