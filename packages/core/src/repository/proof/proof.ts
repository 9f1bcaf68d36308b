import { gapsOf } from '../deployMap/places';
import { Means } from '../deployMap/site';
import { Deployed } from '../descriptors/descriptor';
import { Refusal } from '../files/refusal';
import { Comparison, Trial } from './comparison';
import { Effect, effectsBetween } from './effects';
import { ownEffect } from './fixTarget';
import { inShort, Proof, summaryOf, untouchedIn } from './summary';
import { gapsReaching } from './unseenReaders';

/** The first of the refusals, with every delivery that had one. */
export class Disproof extends Refusal {
  constructor(
    first: Refusal,
    readonly failed: Deployed[],
  ) {
    super(first.reason, first.why);
    this.candidates.push(...first.candidates);
  }
}

/** Throws a `Refusal` unless each target's verdict becomes `holds` and nothing else changes. `doubts` are what may reach further. */
export async function prove(
  trial: Trial,
  means: Means,
): Promise<{ proof: Proof; doubts: string[] }> {
  const { before, after, targets, repository } = trial;
  const comparison = new Comparison(trial, means.tools);
  const effects = targets[0]
    ? await effectsBetween(before, after, means, targets[0].deployed)
    : [];
  const isForAll = targets.some(({ fix }) => fix.forAll);
  if (isForAll) {
    effects.forEach(effect => comparison.tell(effect));
    comparison.unchecked.add(
      "This fix is for all of the tool's apps, production included. Napwake did not check each of them.",
    );
  } else {
    const owners = new Map(
      targets.map(target => [target, ownEffect(effects, target, repository)]),
    );
    const own = Map.groupBy(targets, target => owners.get(target));

    const refusals: { refusal: Refusal; at?: Deployed }[] = [];
    const attempt = (effect: Effect | undefined, check: () => void) => {
      try {
        check();
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        refusals.push({ refusal: error, at: effect?.after });
      }
    };
    for (const effect of effects)
      attempt(effect, () =>
        comparison.requireNothingElse(effect, own.get(effect) ?? []),
      );
    for (const [target, effect] of owners)
      attempt(effect, () => comparison.requireHolds(target, effect));
    if (refusals[0])
      throw new Disproof(
        refusals[0].refusal,
        refusals.flatMap(({ at }) => at ?? []),
      );
  }
  const editsWorkloads = effects.some(
    ({ isRebuilt, after: one }) => isRebuilt && one.isLeaf,
  );
  const reaching = isForAll
    ? []
    : gapsReaching(
        trial.edited,
        editsWorkloads,
        after,
        repository,
        means.tools,
      );
  for (const { text } of reaching)
    comparison.doubts.add(`${text} It may deploy the edited files too.`);
  const environments = [
    ...Array.from(comparison.changes, ([name, changes]) => ({
      name,
      changes: [...changes],
    })),
    ...(isForAll ? [] : untouchedIn(after, comparison.changes)),
  ];
  const gaps = [
    ...comparison.gaps,
    ...after.flatMap(gapsOf).filter(one => !reaching.includes(one)),
  ];
  return {
    proof: {
      summary: summaryOf(environments),
      environments,
      unchecked: [...comparison.unchecked, ...inShort(gaps)],
    },
    doubts: [...comparison.doubts],
  };
}
