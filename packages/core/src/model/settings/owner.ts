import { Parsed, parsed, quote, unreadable } from '../parsing/parsed';

const REF =
  /^(?:(user|group):)?(?:([a-z0-9-]{1,63})\/)?([a-z0-9][\w.-]{0,62})$/;
const MOST_OWNERS = 20;

/** Entity refs. As in the catalog, a bare name is that of a group. */
export function parseOwners(typed: string): Parsed<string[]> {
  const entries = typed
    .toLowerCase()
    .split(/[\s,;[\]"']+/)
    .filter(entry => entry && entry !== 'none');
  if (entries.length > MOST_OWNERS)
    return unreadable(`It may name at most ${MOST_OWNERS} owners.`);
  const bad = entries.find(entry => !REF.test(entry));
  if (bad)
    return unreadable(
      `${quote(bad)} is not a user or a group. Write group:default/NAME or user:default/NAME, and several with commas.`,
    );
  return parsed(
    entries.map(entry =>
      entry.replace(
        REF,
        (_all, kind = 'group', namespace = 'default', name = '') =>
          `${kind}:${namespace}/${name}`,
      ),
    ),
  );
}
