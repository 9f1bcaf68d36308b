import { InputError } from '@backstage/errors';
import { isGlob, ListQuery, matchesGlob, SORT_FIELDS } from '@napwake/core';
import { Viewpoint } from '../access/viewpoint';
import { Row } from '../rows/rows';

function anyAmong(wanted: string[]): (text: string) => boolean {
  const [exact, globs] = [new Set(wanted), wanted.filter(isGlob)];
  return text => exact.has(text) || globs.some(glob => matchesGlob(glob, text));
}

/** `identities` are the caller's, for `owner=mine`. Only entities that they see count, or a filter would reveal the others. */
export function filterFor(
  query: ListQuery,
  identities: string[],
  viewpoint: Viewpoint,
): (row: Row) => boolean {
  const fields = SORT_FIELDS.flatMap(field =>
    query[field]?.length ? [{ field, isWanted: anyAmong(query[field]) }] : [],
  );
  const { search = '' } = query;
  const isFound = isGlob(search)
    ? anyAmong([search])
    : (name: string) => name.includes(search);
  const owners =
    query.owner?.flatMap(owner => (owner === 'mine' ? identities : [owner])) ??
    [];
  const systems = query.system ?? [];
  const someClaim = (
    row: Row,
    test: (claim: Row['claims'][number]) => boolean,
  ) => row.claims.some(claim => viewpoint.seesEntity(claim.ref) && test(claim));
  return row =>
    fields.every(({ field, isWanted }) =>
      isWanted(String(row[field]).toLowerCase()),
    ) &&
    (!search || isFound(row.name)) &&
    (owners.length === 0 ||
      someClaim(row, claim =>
        claim.owners.some(owner => owners.includes(owner)),
      )) &&
    (systems.length === 0 ||
      someClaim(row, claim => systems.includes(claim.system ?? '')));
}

/** A cursor is the last row's place in the order, so rows that come and go shift no page. */
export function pageOf(
  { sort, order, limit, cursor }: ListQuery,
  rows: Row[],
): { rows: Row[]; nextCursor?: string } {
  const [cursorSort, cursorOrder, value = '', ...place] = Buffer.from(
    cursor ?? '',
    'base64url',
  )
    .toString()
    .split('\0');
  if (cursor && (cursorSort !== sort || cursorOrder !== order))
    throw new InputError(
      'The cursor is not one that this list gave for this sort order.',
    );
  const after = { value, place: place.join('\0') };
  const direction = order === 'asc' ? 1 : -1;
  const compare = (a: typeof after, b: typeof after) => {
    const [first, second] =
      a.value === b.value ? [a.place, b.place] : [a.value, b.value];
    return first === second ? 0 : direction * (first < second ? -1 : 1);
  };

  // Sorting ten thousand rows to keep 25 would be most of a query's time, so those beyond the page are dropped on the way.
  const placed: (typeof after & { row: Row })[] = [];
  let bound: typeof after | undefined;
  for (const row of rows) {
    const entry = { row, value: String(row[sort]), place: row.place };
    if (
      (cursor && compare(entry, after) <= 0) ||
      (bound && compare(entry, bound) > 0)
    )
      continue;
    if (placed.push(entry) <= 4 * limit) continue;
    placed.sort(compare).length = limit + 1;
    bound = placed[limit];
  }
  placed.sort(compare);
  const last = placed.length > limit ? placed[limit - 1] : undefined;
  return {
    rows: placed.slice(0, limit).map(({ row }) => row),
    nextCursor:
      last &&
      Buffer.from([sort, order, last.value, last.place].join('\0')).toString(
        'base64url',
      ),
  };
}
