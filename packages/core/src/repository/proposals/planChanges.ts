import { recordedCount, someOf, Workload } from '../../model';
import { deployMapOf, usesIn } from '../deployMap/deployMap';
import { placerIn } from '../deployMap/places';
import { siteOf } from '../deployMap/site';
import { Deployed } from '../descriptors/descriptor';
import { Refusal } from '../files/refusal';
import { Edit, Repository } from '../files/repository';
import { FixTarget } from '../proof/fixTarget';
import { prove } from '../proof/proof';
import { Proof } from '../proof/summary';
import { Change, planEdits, refusedPlan } from './planEdits';
import { Attempt, Planner, targetOf, Terms, Wish } from './planner';

export interface Planned {
  edits: Edit[];
  /** For each list of changes, those that were tried. Only the last can have worked. */
  attempts: Attempt[][];
  /** Absent unless a fix was made. */
  proof?: Proof;
  /** Whether the repository with these texts, by path, would need none of the edits. */
  isDoneBy(texts: Map<string, string>): boolean;
  /** The workloads that the edits take down to one replica, each with its count. */
  drops: { workload: Workload; from: number }[];
}

function dropOf({ deployed: { workload }, fix }: FixTarget): Planned['drops'] {
  const from = recordedCount(workload, undefined) ?? workload.replicas;
  return fix.removesField && workload.way.countsPods && from > 1
    ? [{ workload, from }]
    : [];
}

/** The first line of the output, and of a pull request. */
export const dropWarning = (drops: Planned['drops']) =>
  drops.length === 0
    ? undefined
    : `The deploy of this change takes ${someOf(drops.map(({ workload, from }) => `${workload.name} in ${workload.namespace} from ${from} replicas to 1`))}. It stays at 1 until you or an autoscaler scale it back.`;

const removesField = (change: Change) =>
  Number(targetOf(change)?.fix.removesField === true);

/** Makes one change of each list, and proves the fixes among them by what the repository then deploys. */
export async function planChanges(
  original: Repository,
  lists: Change[][],
  terms: Terms,
): Promise<Planned> {
  const { means } = terms;
  const { tools } = means;
  let before: Deployed[];
  try {
    before = lists.flat().every(({ type }) => type === 'onboard')
      ? []
      : await deployMapOf(original, means);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const refusal = error;
    return {
      isDoneBy: () => false,
      edits: [],
      drops: [],
      attempts: lists.map(changes =>
        changes.map(change => ({
          change,
          plan: refusedPlan(refusal, change, tools),
        })),
      ),
    };
  }
  const site = siteOf(original, means);
  const place = placerIn(before, site);
  const named = lists
    .flat()
    .flatMap(change => ('deployed' in change ? change.deployed : []));
  const placed = new Map(
    await Promise.all(
      [...new Set([...terms.peers, ...named])].map(
        async one => [one, await place(one)] as const,
      ),
    ),
  );
  const peers = terms.peers.map(one => placed.get(one) ?? one);
  // A fix that leaves the running count alone comes first.
  const wishes = lists.map((changes): Wish => ({
    left: changes
      .map(change =>
        'deployed' in change
          ? {
              ...change,
              deployed: placed.get(change.deployed) ?? change.deployed,
            }
          : change,
      )
      .toSorted((a, b) => removesField(a) - removesField(b)),
    tried: [],
  }));
  const repository = original.withUses(usesIn(before, peers));
  const planner = new Planner(repository, before, site, { ...terms, peers });
  await planner.settle(wishes);

  const {
    accepted: targets,
    deployMap: after,
    lastProof,
    allowedDoubts,
  } = planner;
  const edits = planner.repository.editsSince(original);
  const attempts = wishes.map(({ tried }) => tried);
  const { proof = undefined } =
    (lastProof && lastProof.of < targets.length
      ? await prove(
          {
            repository,
            before,
            after,
            targets,
            peers,
            isChosen: terms.isChosen,
            edited: edits.map(({ path }) => path),
          },
          means,
        )
      : lastProof) ?? {};
  return {
    edits,
    attempts,
    isDoneBy(texts) {
      const theirs = [...texts].reduce(
        (files, [path, text]) => files.withFile(path, text),
        repository,
      );
      return attempts.flat().every(({ change, plan }) => {
        const again =
          plan.ok &&
          planEdits(theirs, change, tools, {
            peers,
            isNarrow: false,
            deployMap: before,
            site,
          });
        return !again || (again.ok && again.edits.length === 0);
      });
    },
    proof: proof && {
      ...proof,
      unchecked: [...allowedDoubts, ...proof.unchecked],
    },
    drops: targets.flatMap(dropOf),
  };
}
