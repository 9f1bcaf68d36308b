import {
  asMarked,
  Hours,
  kindOf,
  layerOf,
  Namespace,
  resolveSettings,
  servesAsleep,
  SettingLayer,
  SettingName,
  Settings,
  SettingSource,
  StringMap,
  Workload,
} from '../../model';
import { Policy } from '../policies/policy';
import { ManagedWorkload } from '../record/managedWorkload';
import { Claim } from './claim';

export interface SettingSources {
  workload: Workload;
  resource?: ManagedWorkload;
  claims: Claim[];
  /** Its entities cannot be read just now. What they last said stands, or it would sleep through its hours. */
  entitiesUnknown?: boolean;
  namespace?: Namespace;
  /** Those that match, the winner first. */
  policies: Policy[];
  defaults: StringMap;
}

export const entityLayer = (claim: Claim) =>
  layerOf({ kind: 'entity', name: claim.ref, file: claim.file }, claim);

export const policyLayer = ({ name, settings }: Policy): SettingLayer => ({
  source: { kind: 'SleepPolicy', name },
  values: settings,
});

function resourceLayers(resource: ManagedWorkload | undefined): SettingLayer[] {
  if (!resource) return [];
  const source = { kind: 'ManagedWorkload', name: resource.name } as const;
  return [{ source, values: resource.settings }, layerOf(source, resource)];
}

const rememberedEntityLayers = (
  resource: ManagedWorkload | undefined,
): SettingLayer[] =>
  (resource?.status.settings ?? [])
    .filter(({ source }) => source.kind === 'entity')
    .map(({ name, value, source }) => ({ source, values: { [name]: value } }));

/** With one pod left, no canary step passes and no traffic is switched until the new version has a ready pod. */
const KEEP_ONE_POD: SettingLayer = {
  source: { kind: 'default' },
  values: { 'sleep-replicas': '1' },
};

export function settingsOf({
  workload,
  resource,
  claims,
  entitiesUnknown,
  namespace,
  policies,
  defaults,
}: SettingSources): Settings {
  const settings = resolveSettings([
    ...resourceLayers(resource),
    layerOf({ kind: 'workload' }, asMarked(workload)),
    ...claims.map(entityLayer),
    ...(entitiesUnknown ? rememberedEntityLayers(resource) : []),
    layerOf({ kind: 'Namespace', name: workload.namespace }, namespace),
    ...policies.slice(0, 1).map(policyLayer),
    { source: { kind: 'app-config' }, values: defaults },
    ...(workload.promotesReleases ? [KEEP_ONE_POD] : []),
  ]);
  const problems = policies.flatMap(policy => policy.problems);
  return problems.length === 0
    ? settings
    : {
        ...settings,
        problems: [...settings.problems, ...problems],
        inDoubt: true,
      };
}

export const shownSetting = (
  settings: Settings,
  name: keyof Settings['values'],
) =>
  settings.shown.find(setting => setting.name === name) ?? {
    name,
    value: '',
    source: { kind: 'default' as const },
  };

/** With `off-hours: sleep` the timetable decides, and no signal is needed. */
export const sleepsByTimetable = ({ values }: Settings) =>
  values['off-hours'] === 'sleep' && values['awake-hours'] !== undefined;

/** Use ends a shrink under any rule, and a floor unless a timetable decides. */
export function needsSignals(workload: Workload, settings: Settings): boolean {
  if (kindOf(workload).isScheduled) return false;
  if (workload.pods && kindOf(workload).podsMadeBy) return true;
  return (
    !sleepsByTimetable(settings) &&
    (settings.values['idle-after'] !== 'never' || servesAsleep(workload))
  );
}

/** Without an entity's file, which a reader who may not see the entity must not learn. */
export function sourceOf(
  settings: Settings,
  setting: SettingName,
): SettingSource {
  const { kind, name } = shownSetting(settings, setting).source;
  return { kind, name };
}

/** Its `awake-hours`, less its `days-off`. */
export const hoursOf = ({ values }: Settings): Hours | undefined =>
  values['awake-hours'] && {
    ...values['awake-hours'],
    daysOff: values['days-off'],
  };
