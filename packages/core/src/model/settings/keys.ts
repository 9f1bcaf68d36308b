import {
  ANNOTATION_PREFIX,
  IGNORE_LABEL,
  IGNORE_PORTS,
  MANAGED,
  PROTECTED_LABEL,
} from '../objects/names';
import { StringMap } from '../objects/schema';
import { closest } from '../parsing/suggest';
import { Workload } from '../workloads/workload';
import { settingNames } from './definitions';
import { OTHER_KEYS } from './otherKeys';

/** An object that can carry Napwake's keys. People mix up labels and annotations, so both are read. */
export interface Marked {
  labels?: StringMap;
  annotations?: StringMap;
}

/** Many charts can label only the pod template. */
export const asMarked = ({
  labels,
  podLabels,
  annotations,
}: Workload): Marked => ({ labels: { ...podLabels, ...labels }, annotations });

export const isOurKey = (key: string) =>
  key.toLowerCase().startsWith(ANNOTATION_PREFIX);

export const withoutPrefix = (key: string) =>
  key.slice(ANNOTATION_PREFIX.length);

const squeeze = (key: string) => key.toLowerCase().replace(/[-_.]/g, '');

const KEY_BY_SPELLING = new Map(
  [...settingNames, ...OTHER_KEYS].map(key => [squeeze(key), key]),
);

/** The key that a spelling such as `idleAfter` stands for. */
export const keySpelt = (spelling: string) =>
  KEY_BY_SPELLING.get(squeeze(spelling));

const TYPED_BY_PEOPLE = [
  ...settingNames,
  ...[MANAGED, IGNORE_LABEL, PROTECTED_LABEL].map(withoutPrefix),
];

/** What other tools, and people who guess, call our keys. */
const SYNONYMS: [RegExp, string][] = [
  [
    /^(exclu|skip|disable|exempt|ignore|optout|unmanaged|bypass|off$|pinned|(keep|stay|always)(awake|on|up|alive|running)|(no|never|dont|donot)(sleep|nap|pause|scale|downscale|touch|disrupt))/,
    'ignore',
  ],
  [/^(enable|optin|include)/, 'managed'],
  [/^(uptime|schedule|hours|officehours|workinghours)$/, 'awake-hours'],
];

/** The key that was probably meant, also by one that is misspelt or guessed. */
export function keyMeant(spelling: string): string | undefined {
  if (ANNOTATION_PREFIX + spelling === IGNORE_PORTS) return undefined;
  return (
    keySpelt(spelling) ??
    SYNONYMS.find(([pattern]) => pattern.test(squeeze(spelling)))?.[1] ??
    closest(spelling, TYPED_BY_PEOPLE) ??
    closest(spelling, OTHER_KEYS)
  );
}

/** What an object says under one key, such as `napwake.dev/ignore`, in any spelling. */
export function valuesOf(key: string, { labels, annotations }: Marked) {
  const values: string[] = [];
  for (const marks of [labels, annotations])
    for (const [typed, value] of Object.entries(marks ?? {}))
      if (
        isOurKey(typed) &&
        keySpelt(withoutPrefix(typed)) === withoutPrefix(key)
      )
        values.push(value);
  return values;
}
