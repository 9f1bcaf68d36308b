import { LRUCache } from 'lru-cache';
import {
  describeSource,
  Setting,
  SettingSource,
} from '../messages/settingSource';
import { ANNOTATION_PREFIX, IGNORE_PORTS } from '../objects/names';
import { StringMap } from '../objects/schema';
import { isSameJson } from '../parsing/json';
import { quote } from '../parsing/parsed';
import { clip } from '../printing/clip';
import {
  SettingName,
  settingNames,
  SETTINGS,
  SettingValues,
} from './definitions';
import { isOurKey, keyMeant, keySpelt, Marked, withoutPrefix } from './keys';
import { OTHER_KEYS } from './otherKeys';

export { keySpelt };

/** What one source says, by setting name as it was typed. */
export interface SettingLayer {
  source: SettingSource;
  values: StringMap;
  /** What the same object says in its labels. */
  labels?: StringMap;
}

export interface Settings {
  values: SettingValues;
  shown: Setting[];
  problems: string[];
  /** Something under `napwake.dev/` could not be read, and it may forbid automatic pauses. */
  inDoubt: boolean;
}

/** Keys that Napwake does not know stay in, so that they are reported. */
function settingsAmong(marks: StringMap = {}): StringMap {
  const values: [string, string][] = [];
  for (const [key, value] of Object.entries(marks)) {
    if (!isOurKey(key)) continue;
    const name = withoutPrefix(key);
    if (!OTHER_KEYS.includes(keySpelt(name) ?? '')) values.push([name, value]);
  }
  return Object.fromEntries(values);
}

export const layerOf = (
  source: SettingSource,
  { annotations, labels }: Marked = {},
): SettingLayer => ({
  source,
  values: settingsAmong(annotations),
  labels: settingsAmong(labels),
});

const isSetting = (key: string | undefined): key is SettingName =>
  key !== undefined && Object.hasOwn(SETTINGS, key);

/** The labels or annotations that count as this setting, however they are spelt. */
export const annotationKeysOf = (name: SettingName, marks: StringMap) =>
  Object.keys(marks).filter(
    key => isOurKey(key) && keyMeant(withoutPrefix(key)) === name,
  );

const entriesOf = ({ values, labels = {} }: SettingLayer) => [
  ...Object.entries(values),
  ...Object.entries(labels),
];

// Every reconcile needs them, and thousands of workloads have the same few.
const known = new LRUCache<string, Settings, SettingLayer[]>({
  max: 500,
  memoMethod: (_key, _stale, { context }) => resolve(context),
});

/** `layers` come strongest first. The result is shared, and must not be changed. */
export function resolveSettings(layers: SettingLayer[]): Settings {
  const given = layers.filter(layer => entriesOf(layer).length > 0);
  return known.memo(JSON.stringify(given), { context: given });
}

function adviceOn(spelling: string): string {
  if (ANNOTATION_PREFIX + spelling === IGNORE_PORTS)
    return 'Put it on the Service.';
  const meant = keyMeant(spelling);
  if (!meant) return 'Correct or remove it.';
  return keySpelt(spelling)
    ? `Put ${ANNOTATION_PREFIX}${meant} on the workload or its Namespace.`
    : `Did you mean ${ANNOTATION_PREFIX}${meant}?`;
}

function resolve(layers: SettingLayer[]): Settings {
  const values: Partial<Record<SettingName, unknown>> = {};
  const shown = new Map<SettingName, Setting>();
  const problems: string[] = [];

  for (const layer of layers) {
    const { source } = layer;
    const overridden = new Set(shown.keys());
    for (const [spelling, text] of entriesOf(layer)) {
      const where = `${ANNOTATION_PREFIX}${spelling} on ${describeSource(source)}`;
      const isKnown = isSetting(keySpelt(spelling));
      if (!isKnown)
        problems.push(`${where} is not a setting. ${adviceOn(spelling)}`);
      const name = keyMeant(spelling);
      if (!isSetting(name) || overridden.has(name)) continue;

      const { parse, inDoubt } = SETTINGS[name];
      const read = parse(text);
      if (isKnown && !read.ok)
        problems.push(`${where} is ${quote(text)}. ${read.problem}`);
      const value = isKnown && read.ok ? read.value : inDoubt;
      const earlier = shown.get(name);
      if (!earlier) {
        values[name] = value;
        shown.set(name, { name, value: clip(text.trim(), 1024), source });
      } else if (!isSameJson(values[name], value)) {
        values[name] = inDoubt;
        problems.push(
          `${where} is set twice, to ${quote(earlier.value)} and to ${quote(text)}. Look at its labels and its annotations, and keep one.`,
        );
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
    inDoubt: problems.length > 0,
  };
}
