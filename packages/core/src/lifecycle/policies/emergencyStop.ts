import { Policy } from './policy';

/** The last turn of the portal's switch. `by` is absent once it is off. */
export interface StopSwitch {
  at: number;
  by?: string;
}

/** Every cluster keeps a copy, and the newest counts. So one that was away cannot bring an old state back. Of two as new, on wins. */
export function lastSwitch(policies: Iterable<Policy>): StopSwitch | undefined {
  let last: StopSwitch | undefined;
  for (const { switchedAt: at, emergencyStop: by } of policies)
    if (at !== undefined && (!last || at > last.at || (at === last.at && by)))
      last = { at, by };
  return last;
}

/** Stops that somebody wrote as policies of their own, from Git or by hand. */
export const writtenStops = (policies: readonly Policy[]) =>
  policies.filter(
    ({ emergencyStop, switchedAt }) =>
      emergencyStop !== undefined && switchedAt === undefined,
  );

/** Who has it on, if it is on. */
export const stoppedBy = (policies: Policy[]) =>
  lastSwitch(policies)?.by ?? writtenStops(policies)[0]?.emergencyStop;
