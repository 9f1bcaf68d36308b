import { Period, periodsAround, SettingValues } from '../../model';
import { Reconcile } from '../observation/observation';
import { hoursOf } from '../onboarding/settingsOf';

/** When a namespace whose managed workloads were last used at `unusedSince` counts as abandoned. */
export function abandonedFrom(
  unusedSince: number,
  { values }: { values: Pick<SettingValues, 'abandoned-after'> },
): number {
  const after = values['abandoned-after'];
  return after === 'never' ? Infinity : unusedSince + after;
}

type Seen = Pick<Reconcile, 'status' | 'settings' | 'namespaceUnusedSince'>;

/** Its own status may be ahead of what is known of its namespace. */
export const unusedSinceIn = ({ status, namespaceUnusedSince }: Seen) =>
  Math.max(
    namespaceUnusedSince?.() ?? Infinity,
    Date.parse(status.unusedSince ?? '') || 0,
  );

/** No hours begin once nobody has used its namespace for `abandoned-after`. */
export function hoursUnlessAbandoned(seen: Seen, now: number): Period[] {
  const hours = periodsAround(hoursOf(seen.settings), now);
  if (hours.length === 0) return hours;
  const end = abandonedFrom(unusedSinceIn(seen), seen.settings);
  return hours.filter(({ start }) => start < end);
}
