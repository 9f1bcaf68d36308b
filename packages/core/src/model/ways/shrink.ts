import { SleepWay } from './way';

/** It leaves the count, and the field that `way` would change, alone. Its pods tell whether it sleeps. */
export const shrinkInPlace = (way: SleepWay, isShrunk: boolean): SleepWay => ({
  ...way,
  id: 'shrink',
  writesField: false,
  stopsPods: false,
  isOwnRecord: true,
  stillServes: true,
  record: { way: 'shrink' },
  isAsleep: () => isShrunk,
});
