import {
  RequestKind,
  WorkloadView,
} from '@napwake/backstage-plugin-napwake-common';
import { PriceList } from '@napwake/backstage-plugin-napwake-node';
import {
  dateOf,
  DAY,
  droppedFrom,
  entityRefsOf,
  fact,
  fieldOwners,
  floorIn,
  forecastOf,
  freedBy,
  hasNoReadyPod,
  headlineIn,
  holidayAmong,
  hoursOf,
  hoursUnlessAbandoned,
  inComingWeek,
  isAsleep,
  isDayOff,
  keepAwakesIn,
  lastKnownCount,
  notReady,
  recordedCount,
  reportOf,
  Said,
  said,
  whyNotGrown,
  whyStopped,
} from '@napwake/core';
import { ALLOWED, refused, whyRefused } from '../access/allowance';
import { idOf, ObservedWorkload } from '../access/observedWorkload';
import { Viewpoint } from '../access/viewpoint';
import { amountOf, hourOf, reservedAwake } from '../prices/prices';
import { shrinkUntilFixedOf, unGrownPodsOf } from './shrinking';

export function headlineOf({
  cluster,
  workload,
  resource,
  enrolment,
}: ObservedWorkload): Said {
  const isWritable = cluster.mayWriteIn(workload.namespace);
  const stored = isWritable && headlineIn(workload, resource?.status);
  if (stored) return stored;
  if (isAsleep(workload))
    return said(
      recordedCount(workload, resource?.status) === undefined
        ? whyStopped(workload)
        : fact('asleep'),
      0,
    );
  if (hasNoReadyPod(workload)) return said(notReady(workload), 0);
  return said(
    fact(enrolment.kind === 'managed' && isWritable ? 'awake' : 'left-alone'),
    0,
  );
}

export function freesOf(observed: ObservedWorkload): WorkloadView['frees'] {
  const { cpu, memory } = freedBy(observed);
  return cpu > 0 || memory > 0 ? { cpu, memory } : undefined;
}

export function workloadView(
  observed: ObservedWorkload,
  viewpoint: Viewpoint,
): WorkloadView {
  const { cluster, workload, resource, claims, enrolment, settings } = observed;
  const now = cluster.now();
  const entities = viewpoint.among(claims);
  const hours = hoursOf(settings);
  const daysOff = settings.values['days-off'];
  const pausedUntil = Date.parse(resource?.status.pause?.until ?? '') || 0;
  const keptAwake = keepAwakesIn(resource?.status, now);
  const censor = viewpoint.censorOf(observed);
  const headline = censor(headlineOf(observed));
  const conditions = (resource?.status.conditions ?? []).map(condition => ({
    ...condition,
    ...censor(condition),
  }));
  const isHidden = (name?: string) =>
    claims.some(({ ref }) => ref === name && !viewpoint.seesEntity(ref));
  const allowanceOf = (kind: RequestKind) => {
    const why = whyRefused(observed, kind);
    return why ? refused(censor(said(why, now)).fact, now) : ALLOWED;
  };
  return {
    ...idOf(observed),
    ...reportOf(workload, resource?.status, now),
    readyReplicas: workload.readyReplicas,
    way: observed.way().id,
    floor: floorIn(observed.way().record) || undefined,
    frees: freesOf(observed),
    shrinkUntilFixed: shrinkUntilFixedOf(observed),
    droppedFrom: droppedFrom(workload, resource),
    lastKnownReplicas: lastKnownCount(workload, resource?.status),
    stuckPods: unGrownPodsOf(observed)?.map(pod => ({
      name: pod.name,
      problem: whyNotGrown(pod),
    })),
    parts: workload.parts && [
      ...workload.parts,
      ...(workload.pods ?? []).map(({ name }) => ({ kind: 'Pod', name })),
    ],
    isRunning: !isAsleep(workload),
    message: headline.message,
    asOf: cluster.view().lastHeardAt,
    keptAwake: keptAwake.length > 0 ? keptAwake : undefined,
    managed: enrolment.kind !== 'left-out',
    writable: cluster.mayWriteIn(workload.namespace),
    isPreview: cluster.isPreview(workload.namespace) || undefined,
    signals: resource?.status.signals,
    entities: entityRefsOf(entities),
    owners: [...new Set(entities.flatMap(({ owners }) => owners))],
    awakePeriods:
      hours &&
      inComingWeek(
        hoursUnlessAbandoned(
          { ...observed, status: resource?.status ?? {} },
          now,
        ).map(({ start, end }) => ({
          start: Math.max(start, pausedUntil),
          end,
        })),
        now,
      ),
    daysOff:
      daysOff &&
      Array.from({ length: 9 }, (_, day) => dateOf(now + (day - 1) * DAY))
        .filter(date => isDayOff(daysOff, date))
        .map(date => ({ date, name: holidayAmong(daysOff, date) })),
    forecast: forecastOf(observed, now),
    conditions: conditions.map(({ fact: _fact, ...condition }) => condition),
    facts: {
      message: headline.fact,
      conditions: Object.fromEntries(
        conditions.map(one => [one.type, one.fact]),
      ),
    },
    settings: settings.shown.map(setting =>
      isHidden(setting.source.name)
        ? { ...setting, source: { kind: 'entity' } }
        : setting,
    ),
    gitops: observed.gitops(),
    fieldOwners: fieldOwners(workload, observed.tools),
    actions: { pause: allowanceOf('pause'), wake: allowanceOf('wake') },
  };
}

export const pricedView = (
  observed: ObservedWorkload,
  viewpoint: Viewpoint,
  prices: PriceList | undefined,
): WorkloadView => ({
  ...workloadView(observed, viewpoint),
  perHour: amountOf([hourOf(idOf(observed), reservedAwake(observed))], prices),
});
