import {
  DAY,
  fact,
  isoTime,
  keySpelt,
  MINUTE,
  parseInstant,
  withoutPrefix,
} from '../../model';
import { amend, warnWhile } from '../decision/statusSteps';
import { run, Step } from '../decision/step';
import { Reconcile } from '../observation/observation';
import { Marker } from '../record/status';

/** A tool removes a marker within moments of taking it over. One that stays longer is in Git. */
const REMOVED_WITHIN = MINUTE;
/** `last-activity` puts a pause off for as long as `idle-after` says. */
const TIME_COUNTS_FOR = 7 * DAY;

/** The time that a marker names, if it is one that does. */
function timeIn({ key, value }: Marker): number {
  const name = keySpelt(withoutPrefix(key));
  const time =
    name === 'active-until' || name === 'last-activity'
      ? parseInstant(value)
      : undefined;
  return time?.ok ? time.value : Infinity;
}

const endOf = (marker: Marker) =>
  marker.takenAt
    ? Date.parse(marker.takenAt) + REMOVED_WITHIN
    : timeIn(marker) + TIME_COUNTS_FOR;

function objectOf({ carrier }: Marker, { workload, resource }: Reconcile) {
  if (carrier === 'namespace')
    return { kind: 'Namespace', name: workload.namespace };
  return carrier === 'workload'
    ? { kind: workload.kind, name: workload.name }
    : { kind: 'ManagedWorkload', name: resource?.name ?? '' };
}

/** Remembers the markers that a GitOps tool may remove, and tells of those that it has. */
export const noteMarkers: Step = reconcile => {
  const { now, tools } = reconcile;
  const markers = reconcile.markers
    .map(one =>
      one.state === 'taken' ? { takenAt: isoTime(now), ...one } : one,
    )
    .filter(one => endOf(one) > now);
  const removed = markers
    .filter(one => one.state === 'removed' && timeIn(one) > now)
    .map(one => ({
      ...objectOf(one, reconcile),
      field: one.field,
      key: one.key,
      value: one.value,
      tool: tools.nameOf(one.tool),
    }));
  return run(
    reconcile,
    amend({ markers: markers.length > 0 ? markers : undefined }),
    warnWhile(
      'MarkerRemoved',
      'StillCounts',
      removed.length > 0 ? fact('markers-removed', { removed }) : undefined,
    ),
    ...markers
      .flatMap(one => [endOf(one), timeIn(one)])
      .map(requeueAt => ({ requeueAt })),
  );
};
