import { parseBoolean } from '../parsing/boolean';
import { Parsed, parsed, unreadable } from '../parsing/parsed';
import { DaysOff, parseDaysOff } from '../schedules/daysOff';
import { Hours, parseHours } from '../schedules/parseHours';
import { DAY, HOUR, parseDuration } from '../time/duration';
import { parseInstant } from '../time/instant';
import {
  DEFAULT_TARGET,
  parseShrinkTarget,
  ShrinkTarget,
} from '../ways/shrinkTarget';
import { CpuThreshold, parseCpuThreshold } from './cpuThreshold';
import { DependencyName, parseDependsOn } from './dependsOn';
import { parseOwners } from './owner';
import { parseRobots } from './robots';

/** Durations and times are in milliseconds. */
export interface SettingValues {
  'dry-run': boolean;
  'idle-after': number | 'never' | 'auto';
  'cold-start-cost': number;
  'cpu-threshold': CpuThreshold;
  'awake-hours': Hours | undefined;
  'off-hours': 'idle' | 'sleep';
  'days-off': DaysOff | undefined;
  'last-activity': number | undefined;
  'active-until': number | undefined;
  'depends-on': DependencyName[];
  'infer-dependencies': boolean;
  'ignore-dependencies': DependencyName[];
  together: boolean;
  owner: string[];
  'abandoned-after': number | 'never';
  robots: string[];
  'owned-mode': boolean;
  wake: 'request' | 'ask';
  data: 'keep' | 'disposable';
  /** These three are `undefined` when they cannot be read, and then nothing is paused. */
  'sleep-mode': 'scale' | 'shrink' | 'auto' | undefined;
  'sleep-replicas': number | undefined;
  'shrink-to': ShrinkTarget | undefined;
}

export type SettingName = keyof SettingValues;

interface Definition<T> {
  parse(text: string): Parsed<T>;
  byDefault: { text: string; value: T };
  /** What an unreadable value means: whatever makes a pause least likely. */
  inDoubt: T;
}

const word = (text: string) => text.trim().toLowerCase();

/** An empty value or `none` takes back what a weaker source sets. */
const orNone = <T>(
  parse: (text: string) => Parsed<T>,
): Definition<T | undefined> => ({
  parse: text =>
    ['', 'none'].includes(word(text)) ? parsed(undefined) : parse(text),
  byDefault: { text: '', value: undefined },
  inDoubt: undefined,
});

/** The first is the default. */
const either = <T extends string>(first: T, ...others: T[]): Definition<T> => ({
  parse(text) {
    const choice = [first, ...others].find(one => one === word(text));
    return choice
      ? parsed(choice)
      : unreadable(`Use "${[first, ...others].join('" or "')}".`);
  },
  byDefault: { text: first, value: first },
  inDoubt: first,
});

const flag = (value: boolean): Definition<boolean> => ({
  parse: parseBoolean,
  byDefault: { text: String(value), value },
  inDoubt: value,
});

const list = <T>(parse: (text: string) => Parsed<T[]>): Definition<T[]> => ({
  parse,
  byDefault: { text: '', value: [] },
  inDoubt: [],
});

export const SOONEST_ABANDONED = 4 * DAY;

function parseAbandonedAfter(text: string): Parsed<number | 'never'> {
  if (word(text) === 'never') return parsed('never');
  const duration = parseDuration(text);
  return duration.ok && duration.value < SOONEST_ABANDONED
    ? unreadable(
        'It must be at least 4d, so that a long weekend does not count, or "never".',
      )
    : duration;
}

export const SETTINGS: {
  [Name in SettingName]: Definition<SettingValues[Name]>;
} = {
  'dry-run': { ...flag(false), inDoubt: true },
  'idle-after': {
    parse: text => {
      const name = (['never', 'auto'] as const).find(one => one === word(text));
      return name ? parsed(name) : parseDuration(text);
    },
    byDefault: { text: '1h', value: HOUR },
    inDoubt: 'never',
  },
  'cold-start-cost': {
    parse: parseDuration,
    byDefault: { text: '8h', value: 8 * HOUR },
    inDoubt: 365 * DAY,
  },
  'cpu-threshold': {
    parse: parseCpuThreshold,
    byDefault: { text: 'auto', value: 'auto' },
    inDoubt: 0,
  },
  'awake-hours': orNone(parseHours),
  'off-hours': either('idle', 'sleep'),
  'days-off': orNone(parseDaysOff),
  'last-activity': orNone(parseInstant),
  'active-until': orNone(parseInstant),
  'depends-on': list(parseDependsOn),
  'infer-dependencies': flag(true),
  'ignore-dependencies': list(parseDependsOn),
  together: flag(false),
  owner: list(parseOwners),
  'abandoned-after': {
    parse: parseAbandonedAfter,
    byDefault: { text: '14d', value: 14 * DAY },
    inDoubt: 'never',
  },
  robots: list(parseRobots),
  'owned-mode': flag(false),
  wake: either('request', 'ask'),
  data: either('keep', 'disposable'),
  'sleep-mode': { ...either('scale', 'shrink', 'auto'), inDoubt: undefined },
  'sleep-replicas': {
    parse: text =>
      /^\d{1,6}$/.test(text.trim())
        ? parsed(Number(text))
        : unreadable('Use a whole number, such as "1".'),
    byDefault: { text: '0', value: 0 },
    inDoubt: undefined,
  },
  'shrink-to': {
    parse: parseShrinkTarget,
    byDefault: { text: 'cpu=10m', value: DEFAULT_TARGET },
    inDoubt: undefined,
  },
};

export const settingNames = Object.keys(SETTINGS) as SettingName[];
