import { fact, periodAt, SettingName } from '../../model';
import { SleepRule, WakeRule } from '../decision/rule';
import { Reconcile } from '../observation/observation';
import { sourceOf } from '../onboarding/settingsOf';
import { freezesAround } from '../policies/policy';
import { interruptedPauseIn } from '../record/status';
import { hoursUnlessAbandoned } from './abandoned';
import { isAwakeOnlyForSync } from './release';
import { timeOf } from './use';

const bySetting = ({ settings }: Reconcile, setting: SettingName) =>
  fact('by-setting', { setting, source: sourceOf(settings, setting) });

export const hoursAround = (reconcile: Reconcile) =>
  hoursUnlessAbandoned(reconcile, reconcile.now);

/** Hours that would not have ended a person's pause do not keep it up after a backup or a sync has. */
function hoursThatCount(reconcile: Reconcile) {
  const { status } = reconcile;
  const intent = interruptedPauseIn(status);
  const reason = intent && status.lastWake?.reason;
  if (reason !== 'maintenance' && reason !== 'sync')
    return hoursAround(reconcile);
  if (intent?.until !== undefined) return [];
  return hoursAround(reconcile).filter(
    ({ start }) => reason !== 'sync' || start > timeOf(status.lastWake),
  );
}

export const awakeHours: SleepRule = reconcile =>
  hoursThatCount(reconcile).map(period => ({
    kind: 'window',
    ...period,
    by: bySetting(reconcile, 'awake-hours'),
  }));

export const freezes: SleepRule = ({ policies, now }) =>
  freezesAround(policies, now).map(freeze => ({
    kind: 'window',
    ...freeze,
    isFreeze: true,
  }));

export const activeUntil: SleepRule = reconcile => {
  const end = reconcile.settings.values['active-until'];
  return end === undefined
    ? []
    : [
        {
          kind: 'window',
          start: 0,
          end,
          by: bySetting(reconcile, 'active-until'),
        },
      ];
};

export const isKeptAwake = ({
  status,
  now,
}: Pick<Reconcile, 'status' | 'now'>) =>
  Date.parse(status.awakeUntil?.time ?? '') > now;

export const wakeForATime: SleepRule = ({ status: { awakeUntil } }) => {
  if (!awakeUntil) return [];
  const [end, by] = [Date.parse(awakeUntil.time), fact('by-wake-request')];
  return [{ kind: 'window', start: 0, end, by, reason: 'wake-expired' }];
};

export const backOff: SleepRule = ({ status, waits, way }) => {
  const { conflict, lastPause } = status;
  if (!conflict || !way().writesField) return [];
  // A later pause that Napwake itself interrupted for a sync is no new attempt.
  if (isAwakeOnlyForSync(status) && (lastPause?.pausedAt ?? '') > conflict.time)
    return [];
  const end = Date.parse(conflict.time) + waits.retryAfter;
  return [
    { kind: 'wait', end, reason: 'conflict', why: fact('after-conflict') },
  ];
};

export const endOfPauseWakes: WakeRule = ({ status }, pause) => {
  const until = pause.until ?? status.pauseIntent?.until;
  return until
    ? { reason: 'pause-ended', why: fact('pause-over'), at: Date.parse(until) }
    : undefined;
};

/** A freeze ends what a rule has paused. A person's pause stands, and so does what follows that. */
export const freezeWakes: WakeRule = (
  { policies, settings, now },
  { reason = 'request', until },
) => {
  const isPersons =
    reason === 'request' ||
    until !== undefined ||
    (reason === 'wake-expired' && settings.values['idle-after'] === 'never');
  if (isPersons || reason === 'component') return undefined;
  const [freeze] = freezesAround(policies, now)
    .filter(({ end }) => end > now)
    .sort((a, b) => a.start - b.start);
  return (
    freeze && {
      reason: 'freeze',
      why: fact('freeze-began', { by: freeze.by }),
      at: freeze.start,
    }
  );
};

export const hoursWake: WakeRule = (
  reconcile,
  { pausedAt, reason = 'request', until },
) => {
  if (until) return undefined;
  const hours = hoursAround(reconcile);
  const current = periodAt(hours, reconcile.now);
  // A person's pause inside the hours lasts until the next period starts.
  const isDue =
    current &&
    reason !== 'component' &&
    (Date.parse(pausedAt) < current.start || reason !== 'request');
  const period = isDue
    ? current
    : hours.find(({ start }) => start > reconcile.now);
  return (
    period && { reason: 'hours', why: fact('hours-began'), at: period.start }
  );
};
