import { dig, toYaml } from '../../model';
import { Deployed, ToolDeploys } from '../descriptors/descriptor';
import { isOfKind } from '../files/repository';
import { Delivery, refTo, Site } from '../rendering/delivery';

/** A tool's objects in the cluster at hand. */
export const liveObjectsOf = (
  { follows }: ToolDeploys,
  { answers }: Site,
  like?: unknown,
) =>
  answers.settle(() =>
    (follows?.kinds ?? [])
      .filter(kind => !like || isOfKind(like, kind))
      .flatMap(
        ({ kind, group, versions, plural }) =>
          answers.live({ kind, group, versions, plural }) ?? [],
      ),
  );

/** The cluster's object of that kind and name. A file often leaves its namespace to whatever applies it. */
export async function twinOf(
  object: unknown,
  deploys: ToolDeploys,
  site: Site,
): Promise<unknown> {
  const { name, namespace } = refTo(object);
  const named = (await liveObjectsOf(deploys, site, object)).filter(
    one => refTo(one).name === name,
  );
  return named.length === 1
    ? named[0]
    : named.find(one => refTo(one).namespace === namespace);
}

export const deliveriesOfLive = (
  value: unknown,
  { follows }: ToolDeploys,
  site: Site,
) =>
  site.answers.settle(
    () => follows?.from({ value }, site, { neighbours: [], live: {} }) ?? [],
  );

/** Whether both are known to read other files, so that they cannot be one deployment. */
export const isOtherThan = (ours: Delivery[], theirs: Delivery[]) =>
  ours.some(({ folder, recipe: { chart } }, index) => {
    const other = theirs[index];
    const files = [chart, other?.recipe.chart].map(one =>
      one?.valueFiles.join(),
    );
    return [[folder, other?.folder], files].some(
      ([a, b]) => a !== undefined && b !== undefined && a !== b,
    );
  });

const linesOf = (object: unknown) =>
  new Set(
    toYaml(dig(object, 'spec'))
      .split('\n')
      .map(line => line.trim()),
  );

/** Those whose object is the most like the cluster's, by the lines in which they differ. All, if none is like it. */
export function nearestTo(twin: unknown, candidates: Deployed[]): Deployed[] {
  const live = linesOf(twin);
  const all = candidates.map(({ by }) => linesOf(by?.value));
  const likeness = all.map(lines => {
    const own = [...lines].filter(line => !all.every(other => other.has(line)));
    return own.filter(line => live.has(line)).length / own.length || 0;
  });
  const best = Math.max(...likeness);
  return best > 0.5
    ? candidates.filter((_, index) => likeness[index] === best)
    : candidates;
}
