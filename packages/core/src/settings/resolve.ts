import { LRUCache } from 'lru-cache';
import { ANNOTATION_PREFIX } from '../names';
import { StringMap } from '../objects/schema';
import { clip } from '../text/clip';
import { quote } from '../text/parsed';
import { closest } from '../text/suggest';
import {
  SettingName,
  settingNames,
  SETTINGS,
  SettingValues,
} from './definitions';
import { OTHER_KEYS } from './otherKeys';
import { describeSource, Setting, SettingSource } from './source';

/** What one source says, by setting name as it was typed. */
export interface SettingLayer {
  source: SettingSource;
  values: StringMap;
}

export interface Settings {
  values: SettingValues;
  shown: Setting[];
  problems: string[];
  /** A setting that may forbid automatic pauses could not be honoured. */
  inDoubt: boolean;
}

export function annotationLayer(
  source: SettingSource,
  annotations: StringMap,
): SettingLayer {
  const values: [string, string][] = [];
  for (const [key, value] of Object.entries(annotations)) {
    const name = key.slice(ANNOTATION_PREFIX.length);
    if (
      key.toLowerCase().startsWith(ANNOTATION_PREFIX) &&
      !OTHER_KEYS.includes(name)
    )
      values.push([name, value]);
  }
  return { source, values: Object.fromEntries(values) };
}

const ALL_KEYS = [...settingNames, ...OTHER_KEYS];
const squeeze = (key: string) => key.toLowerCase().replace(/[-_.]/g, '');
const KEY_BY_SPELLING = new Map(ALL_KEYS.map(key => [squeeze(key), key]));
/** The key that a spelling such as `idleAfter` stands for. */
export const keySpelt = (spelling: string) =>
  KEY_BY_SPELLING.get(squeeze(spelling));
const isSetting = (key: string | undefined): key is SettingName =>
  key !== undefined && Object.hasOwn(SETTINGS, key);

/** The annotations that count as this setting, however they are spelt. */
export const annotationKeysOf = (name: SettingName, annotations: StringMap) =>
  Object.keys(annotations).filter(key => {
    const spelling = key.slice(ANNOTATION_PREFIX.length);
    return (
      key.toLowerCase().startsWith(ANNOTATION_PREFIX) &&
      (keySpelt(spelling) ?? closest(spelling, ALL_KEYS)) === name
    );
  });

// Every look needs them, and thousands of workloads have the same few.
const known = new LRUCache<string, Settings, SettingLayer[]>({
  max: 500,
  memoMethod: (_key, _stale, { context }) => resolve(context),
});

/** `layers` come strongest first. The result is shared, and must not be changed. */
export function resolveSettings(layers: SettingLayer[]): Settings {
  const given = layers.filter(({ values }) => Object.keys(values).length > 0);
  return known.memo(JSON.stringify(given), { context: given });
}

function resolve(layers: SettingLayer[]): Settings {
  const values: Partial<Record<SettingName, unknown>> = {};
  const shown = new Map<SettingName, Setting>();
  const problems: string[] = [];
  let inDoubt = false;

  for (const { source, values: typed } of layers) {
    for (const [spelling, text] of Object.entries(typed)) {
      const where = `${ANNOTATION_PREFIX}${spelling} on ${describeSource(source)}`;
      const key = keySpelt(spelling);
      const meant = key ?? closest(spelling, ALL_KEYS);
      let problem: string | undefined;
      if (!key) {
        problem = `${where} is not a setting.${meant ? ` Did you mean ${ANNOTATION_PREFIX}${meant}?` : ''}`;
      }

      if (isSetting(meant) && !shown.has(meant)) {
        const value = SETTINGS[meant].parse(text);
        if (!value.ok)
          problem ??= `${where} is ${quote(text)}. ${value.problem}`;
        values[meant] = value.ok && key ? value.value : SETTINGS[meant].inDoubt;
        shown.set(meant, {
          name: meant,
          value: clip(text.trim(), 1024),
          source,
        });
      }
      if (problem) {
        problems.push(problem);
        inDoubt ||= meant !== undefined && !OTHER_KEYS.includes(meant);
      }
    }
  }

  for (const name of settingNames.filter(setting => !shown.has(setting))) {
    values[name] = SETTINGS[name].byDefault.value;
    shown.set(name, {
      name,
      value: SETTINGS[name].byDefault.text,
      source: { kind: 'default' },
    });
  }
  return {
    values: values as SettingValues,
    shown: settingNames.flatMap(name => shown.get(name) ?? []),
    problems,
    inDoubt,
  };
}
