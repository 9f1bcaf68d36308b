import { someOf } from '../../model';
import { gapsOf, namespaceOf, workloadsOf } from '../deployMap/places';
import { Deployed } from '../descriptors/descriptor';
import { Gap, GAP_CAUSES, gapsByCause } from '../rendering/gaps';

/**
 * A comparison of what the repository deploys before and after a fix.
 * @public
 */
export interface Proof {
  /** The result in words, such as "In staging: replicas no longer set. Nothing changes in production". */
  summary: string;
  /** What changes in each environment. One that lists no changes stays as it is. */
  environments: { name: string; changes: string[] }[];
  /** What Napwake could not check, and why. */
  unchecked: string[];
}

const MOST_OF_A_CAUSE = 2;
const PARTLY_RENDERED = 'the same as far as it was rendered';
const NOT_RENDERED = 'not rendered';

/** Where a delivery's workloads end up, as people call it. */
const placeOf = (one: Deployed) => namespaceOf(one) ?? (one.folder || one.name);

/** A namespace that several environments have gets the name of its own. */
export function namer(deployMap: Deployed[]): (one: Deployed) => string {
  const byPlace = Map.groupBy(
    deployMap.filter(({ deploys }) => deploys),
    placeOf,
  );
  const isRepeated = new Set(
    [...byPlace]
      .filter(([, all]) =>
        all.some(({ environment }) => environment !== all[0]?.environment),
      )
      .map(([place]) => place),
  );
  return one =>
    one.deploys && isRepeated.has(placeOf(one))
      ? `${placeOf(one)} in ${one.environment}`
      : placeOf(one);
}

const isWhole = (one: Deployed) =>
  gapsOf(one).every(({ cause }) => cause === 'undeployed-chart');

function doubtsAbout(some: Deployed[]): string[] {
  if (some.every(isWhole)) return [];
  return [
    some.some(one => workloadsOf(one).length > 0)
      ? PARTLY_RENDERED
      : NOT_RENDERED,
  ];
}

/** Only what was rendered whole is unchanged. An environment that the edit is not in, and in which all is alike, stands as one. */
export function untouchedIn(
  deployMap: Deployed[],
  touched: ReadonlyMap<string, unknown>,
): Proof['environments'] {
  const nameOf = namer(deployMap);
  const places = deployMap.filter(
    one => !isWhole(one) || workloadsOf(one).length > 0,
  );
  const isEdited = new Set(
    places
      .filter(one => touched.has(nameOf(one)))
      .map(({ environment }) => environment),
  );
  const sizes = Map.groupBy(places, ({ environment }) => environment);
  const standsAsOne = ({ environment }: Deployed) =>
    !isEdited.has(environment) &&
    new Set(sizes.get(environment)?.map(nameOf)).size > MOST_OF_A_CAUSE;
  const groups = Map.groupBy(places, one =>
    standsAsOne(one) ? one.environment : nameOf(one),
  );
  return [...groups]
    .filter(([name]) => !touched.has(name))
    .map(([name, some]) => ({
      name,
      changes: doubtsAbout(some),
    }));
}

/** A few sentences for any number of gaps. */
export const inShort = (gaps: Gap[]) =>
  gapsByCause(gaps).flatMap(([cause, texts]) =>
    texts.length > MOST_OF_A_CAUSE
      ? `${GAP_CAUSES[cause]}: ${texts.length}. One of them: ${texts[0]}`
      : texts,
  );

function sentenceOn(places: string, changes: string): string {
  if (!changes) return `Nothing changes in ${places}`;
  if (changes === PARTLY_RENDERED)
    return `No change was found in ${places}, which could be rendered only in part`;
  return changes === NOT_RENDERED
    ? `Napwake could not render ${places}`
    : `In ${places}: ${changes}`;
}

/** The summary for a reader who does not know how it came about. */
export const describeProof = (summary: string) =>
  `Napwake compared what the repository deploys before and after this change. ${summary}.`;

/** Sentences, of which the last has no full stop. */
export function summaryOf(environments: Proof['environments']): string {
  const groups = Map.groupBy(environments, ({ changes }) => someOf(changes));
  return Array.from(groups, ([what, all]) =>
    sentenceOn(someOf(all.map(({ name }) => name)), what),
  ).join('. ');
}
