import { isSameJson } from '../../model';
import { Means } from '../deployMap/site';
import { Deployed } from '../descriptors/descriptor';
import { Surroundings } from '../descriptors/tool';
import { fact } from '../files/reasons';
import { Refusal, Spot } from '../files/refusal';
import {
  chartsOf,
  keyOfRef,
  Leniency,
  whyUnreadable,
} from '../rendering/delivery';
import { textOfGaps } from '../rendering/gaps';
import { Rendered, Rendering } from '../rendering/rendering';
import { Difference, differencesBetween } from './differences';

/** What an edit does to one delivery. */
export interface Effect {
  before: Deployed;
  after: Deployed;
  /** After the edit. */
  rendered: Rendered;
  /** What it reads has changed, and not only the object that deploys it. */
  isRebuilt: boolean;
  differences: Difference[];
  leniencies: Leniency[];
}

export const spotOf = ({ by, folder = '' }: Deployed): Spot =>
  by?.from ?? { path: folder };

async function effectOn(
  before: Deployed,
  after: Deployed,
  { rendering }: Means,
  around: Surroundings,
): Promise<Effect | undefined> {
  const isRebuilt = !rendering.isSame(before.recipe, after.recipe);
  if (!isRebuilt && isSameJson(before.by?.value, after.by?.value))
    return undefined;
  const rendered = await (isRebuilt
    ? rendering.render(after.recipe)
    : rendering.read(after.recipe));
  const earlier = isRebuilt ? await rendering.render(before.recipe) : rendered;
  let differences = differencesBetween(
    earlier.objects,
    rendered.objects,
    after.namespace,
  );
  if (chartsOf(before.recipe).length > 0 && differences.length > 0) {
    // A chart may make up a password each time.
    const again = await new Rendering(rendering.renderer).render(before.recipe);
    const keyOf = ({ of, pointer }: Difference) => keyOfRef(of) + pointer;
    const random = new Set(
      differencesBetween(earlier.objects, again.objects, after.namespace).map(
        keyOf,
      ),
    );
    differences = differences.filter(one => !random.has(keyOf(one)));
  }
  const leniencies = ({ deploys, by, namespace }: Deployed) => {
    try {
      return (
        deploys?.leniencies?.(by?.value, {
          objects: rendered.objects.map(({ value }) => value),
          namespace,
          hasUnseen: rendered.unseen.length > 0,
          around,
        }) ?? []
      );
    } catch (error) {
      throw new Refusal(
        'unreadable',
        fact('owner-unreadable', { problem: whyUnreadable(by, error).text }),
        [spotOf(after)],
      );
    }
  };
  const keyOf = ({ of, what }: Leniency) => keyOfRef(of) + what;
  const known = new Set(leniencies(before).map(keyOf));
  const broken =
    rendered.unrendered.length + rendered.unseen.length >
    earlier.unrendered.length + earlier.unseen.length;
  if (broken)
    throw new Refusal(
      'ambiguous',
      fact('edit-breaks-build', {
        name: after.name,
        problem: textOfGaps([...rendered.unseen, ...rendered.unrendered]),
      }),
      [spotOf(after)],
    );
  return {
    before,
    after,
    rendered,
    isRebuilt,
    differences,
    leniencies: leniencies(after).filter(one => !known.has(keyOf(one))),
  };
}

/** A delivery whose files and whose tool's object are the same is not among them, and needs no rendering. */
export async function effectsBetween(
  before: Deployed[],
  after: Deployed[],
  means: Means,
  around: Surroundings,
): Promise<Effect[]> {
  const earlier = new Map(before.map(one => [one.id, one]));
  const ids = new Set(after.map(({ id }) => id));
  const gone = before.filter(({ id }) => !ids.has(id));
  const pairs = after.map(one => {
    // A new fleet.yaml gives a folder another name.
    const at = gone.findIndex(
      ({ folder, parent }) => !parent && folder === one.folder,
    );
    const old =
      earlier.get(one.id) ?? (at < 0 ? undefined : gone.splice(at, 1)[0]);
    if (!old)
      throw new Refusal(
        'shared',
        fact('edit-deploys-more', { name: one.name }),
        [spotOf(one)],
      );
    return [old, one] as const;
  });
  if (gone[0])
    throw new Refusal(
      'shared',
      fact('edit-deploys-less', { name: gone[0].name }),
      [spotOf(gone[0])],
    );
  const effects = await Promise.all(
    pairs.map(([old, one]) => effectOn(old, one, means, around)),
  );
  return effects.filter(effect => effect !== undefined);
}
