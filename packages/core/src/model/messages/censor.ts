import { isSameJson } from '../parsing/json';
import { Fact } from './fact';
import { factIn, Said, said } from './say';

const HIDDEN = '(hidden)';

/** Entity refs, and workloads as messages name them. */
interface Secrets {
  entities: string[];
  neighbours: string[];
}

function masked(value: unknown, secrets: Secrets, key?: string): unknown {
  if (Array.isArray(value))
    return value.map(item => masked(item, secrets, key));
  if (value && typeof value === 'object')
    return Object.fromEntries(
      Object.entries(value).map(([name, item]) => [
        name,
        masked(item, secrets, name),
      ]),
    );
  if (typeof value !== 'string' || key === 'code') return value;
  const { entities, neighbours } = secrets;
  // The address of the fix has an entity's name in it.
  const isTab = (word: string) =>
    entities.length > 0 &&
    word.endsWith('/napwake') &&
    word.includes('/catalog/');
  // Of a message that was stored without its fact, any word may be a name.
  const mayNameOthers = key === 'names' || key === 'text';
  return entities
    .reduce((text, ref) => text.replaceAll(ref, HIDDEN), value)
    .replace(/[^\s,]*[^\s,.]/g, word => {
      if (isTab(word)) return 'this tab';
      return mayNameOthers && neighbours.includes(word) ? HIDDEN : word;
    });
}

/** The fact without what a reader may not know, and its sentence made anew if anything had to go. */
export function censored(
  what: Said,
  secrets: Secrets,
  now: number,
): Required<Said> {
  const whole = factIn(what);
  const hasSecrets = secrets.entities.length + secrets.neighbours.length > 0;
  const shown = hasSecrets ? (masked(whole, secrets) as Fact) : whole;
  return isSameJson(shown, whole)
    ? { message: what.message, fact: whole }
    : said(shown, now);
}
