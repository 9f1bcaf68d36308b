import { recordedCount, someOf, Workload } from '../../model';
import { deployMapOf, usesIn } from '../deployMap/deployMap';
import { placerIn } from '../deployMap/places';
import { Means, siteOf } from '../deployMap/site';
import { Deployed, DeployedWorkload } from '../descriptors/descriptor';
import { fact } from '../files/reasons';
import { Refusal } from '../files/refusal';
import { Edit, Repository } from '../files/repository';
import { FixTarget } from '../proof/fixTarget';
import { prove } from '../proof/proof';
import { Proof } from '../proof/summary';
import { Site } from '../rendering/delivery';
import { Change, EditPlan, planEdits, refusedPlan } from './planEdits';

export interface Attempt {
  change: Change;
  plan: EditPlan;
  /** Another workload's edit does for this one too. */
  isShared?: boolean;
}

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

export interface Terms {
  means: Means;
  /** The workloads that the user means, whether or not they need a fix. */
  peers: DeployedWorkload[];
  mayReachOthers?: boolean;
  /** Why this change does not belong in this repository. */
  whyNotHere?(change: Change): string | undefined;
}

interface Wish {
  /** Best first. */
  left: Change[];
  tried: Attempt[];
}

function targetOf(change: Change): FixTarget | undefined {
  if (change.type !== 'fix') return undefined;
  const fix = change.deployed.gitops.fixes.find(({ id }) => id === change.id);
  return fix && { deployed: change.deployed, fix };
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

class Planner {
  readonly accepted: FixTarget[] = [];
  readonly allowedDoubts = new Set<string>();
  lastProof: { proof: Proof; of: number } | undefined;

  constructor(
    public repository: Repository,
    public deployMap: Deployed[],
    private readonly site: Site,
    private readonly terms: Terms,
  ) {}

  /** All together if that can be proved, since one rule may do for many. Else each half by itself. */
  async settle(wishes: Wish[], isNarrow = false): Promise<void> {
    const { after, made } = this.#draft(wishes, isNarrow);
    const open = [...made.keys()];
    const refusal = await this.#tryToAccept(after, [...made.values()]);
    const [only, second] = open;
    if (!refusal) {
      for (const [wish, attempt] of made) wish.tried.push(attempt);
    } else if (
      !isNarrow &&
      after.editsSince(this.#draft(open, true).after).length > 0
    ) {
      await this.settle(open, true);
    } else if (second) {
      const half = Math.ceil(open.length / 2);
      for (const part of [open.slice(0, half), open.slice(half)])
        await this.settle(part, true);
    } else if (only) {
      const change = only.left.shift() as Change;
      only.tried.push({
        change,
        plan: {
          ...refusedPlan(refusal.refusal, change, this.terms.means.tools),
          mayReachOthers: refusal.isDoubt,
        },
      });
      await this.settle(open);
    }
  }

  #plan(repository: Repository, change: Change, isNarrow: boolean): EditPlan {
    const {
      means: { tools },
      peers,
      whyNotHere,
    } = this.terms;
    const { deployMap, site } = this;
    const why = whyNotHere?.(change);
    return why
      ? refusedPlan(
          new Refusal('not-found', fact('elsewhere', { why })),
          change,
          tools,
        )
      : planEdits(repository, change, tools, {
          peers,
          isNarrow,
          deployMap,
          site,
        });
  }

  /** With the best change of each wish that an editor can make. */
  #draft(wishes: Wish[], isNarrow: boolean) {
    let after = this.repository;
    const made = new Map<Wish, Attempt>();
    for (const wish of wishes)
      for (let [change] = wish.left; change; [change] = wish.left) {
        const plan = this.#plan(after, change, isNarrow);
        if (plan.ok) {
          const alone =
            plan.edits.length === 0 && after !== this.repository
              ? this.#plan(this.repository, change, isNarrow)
              : undefined;
          made.set(wish, {
            change,
            plan,
            isShared: alone?.ok && alone.edits.length > 0,
          });
          after = plan.after;
          break;
        }
        wish.tried.push({ change, plan });
        wish.left.shift();
      }
    return { after, made };
  }

  async #tryToAccept(
    after: Repository,
    attempts: Attempt[],
  ): Promise<{ refusal: Refusal; isDoubt?: true } | undefined> {
    const targets = attempts.flatMap(({ change, plan, isShared }) =>
      plan.ok && (plan.edits.length > 0 || isShared)
        ? (targetOf(change) ?? [])
        : [],
    );
    if (targets.length > 0)
      try {
        const { repository, terms } = this;
        const { means } = terms;
        const deployMap = await deployMapOf(after, means);
        const proved = await prove(
          {
            repository,
            before: this.deployMap,
            after: deployMap,
            edited: after.editsSince(repository).map(({ path }) => path),
            targets,
            peers: terms.peers,
          },
          means,
        );
        const doubts = [
          ...new Set([
            ...attempts.flatMap(({ plan }) =>
              plan.ok && plan.edits.length > 0 ? plan.doubts : [],
            ),
            ...proved.doubts,
          ]),
        ];
        if (doubts.length > 0 && !terms.mayReachOthers)
          return {
            refusal: new Refusal(
              'shared',
              fact('edit-may-reach-others', { doubts: doubts.join(' ') }),
            ),
            isDoubt: true,
          };
        doubts.forEach(doubt => this.allowedDoubts.add(doubt));
        this.accepted.push(...targets);
        this.deployMap = deployMap;
        this.lastProof = { proof: proved.proof, of: targets.length };
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        return { refusal: error };
      }
    this.repository = after;
    return undefined;
  }
}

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
