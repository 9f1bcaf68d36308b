import { someSentences, workloadKey } from '../../model';
import { deployMapOf } from '../deployMap/deployMap';
import { editedObjectOf } from '../deployMap/places';
import { Means } from '../deployMap/site';
import { Deployed, DeployedWorkload } from '../descriptors/descriptor';
import { fact } from '../files/reasons';
import { Refusal } from '../files/refusal';
import { Repository } from '../files/repository';
import { Trial } from '../proof/comparison';
import { FixTarget } from '../proof/fixTarget';
import { Disproof, prove } from '../proof/proof';
import { Proof } from '../proof/summary';
import { refTo, Site } from '../rendering/delivery';
import { Change, EditPlan, planEdits, refusedPlan } from './planEdits';

export interface Attempt {
  change: Change;
  plan: EditPlan;
  /** Another workload's edit does for this one too. */
  isShared?: boolean;
}

export interface Terms {
  means: Means;
  /** The workloads that the user means, whether or not they need a fix. */
  peers: DeployedWorkload[];
  mayReachOthers?: boolean;
  isChosen?: Trial['isChosen'];
  /** Why this change does not belong in this repository. */
  whyNotHere?(change: Change): string | undefined;
}

export interface Wish {
  /** Best first. */
  left: Change[];
  tried: Attempt[];
}

export function targetOf(change: Change): FixTarget | undefined {
  if (change.type !== 'fix') return undefined;
  const fix = change.deployed.gitops.fixes.find(({ id }) => id === change.id);
  return fix && { deployed: change.deployed, fix };
}

/** A change that an editor has made, and that is yet to be proved. */
interface Drafted extends Attempt {
  /** The files of its edit, or of the one that it shares. */
  files: string;
}

const halvesOf = (groups: Wish[][]) =>
  [
    groups.slice(0, Math.ceil(groups.length / 2)),
    groups.slice(Math.ceil(groups.length / 2)),
  ].map(half => half.flat());

const nameOf = (object?: { kind: string; name: string }) =>
  `${object?.kind} ${object?.name}`;

const doubtful = (doubts: string[]) =>
  new Refusal(
    'shared',
    fact('edit-may-reach-others', { doubts: someSentences(doubts) }),
  );

/** Finds the edits that can be proved. */
export class Planner {
  readonly accepted: FixTarget[] = [];
  readonly allowedDoubts = new Set<string>();
  lastProof: { proof: Proof; of: number } | undefined;

  constructor(
    public repository: Repository,
    public deployMap: Deployed[],
    private readonly site: Site,
    private readonly terms: Terms,
  ) {}

  /** All together if that can be proved, since one rule may do for many. Else in parts, with narrow rules, and at last one by one. */
  async settle(wishes: Wish[], isNarrow = false): Promise<void> {
    const { after, made } = this.#draft(wishes, isNarrow);
    const open = [...made.keys()];
    const failure = await this.#tryToAccept(after, [...made.values()]);
    if (!failure) {
      for (const [wish, { files: _files, ...attempt }] of made)
        wish.tried.push(attempt);
      return;
    }
    const { refusal, isDoubt } = failure;
    const groupsBy = (keyOf: (attempt: Drafted) => unknown) =>
      [...Map.groupBy(made, ([, attempt]) => keyOf(attempt)).values()].map(
        some => some.map(([wish]) => wish),
      );
    const blamed = new Set(
      refusal instanceof Disproof
        ? refusal.failed.map(one => nameOf(refTo(editedObjectOf(one)?.value)))
        : [],
    );
    const byBlame = groupsBy(({ change }) => {
      const owner = nameOf(targetOf(change)?.deployed.origins.owner);
      return blamed.has(owner) && owner;
    });
    const byFiles = groupsBy(({ files }) => files);
    // Environments that share a file have the same workloads, and get the same edit.
    const byWorkload = groupsBy(({ change }) =>
      'deployed' in change ? workloadKey(change.deployed.workload) : change,
    );
    const inTurn = async (parts: Wish[][], isEachNarrow: boolean) => {
      for (const part of parts) await this.settle(part, isEachNarrow);
    };
    if (byBlame.length > 1) await inTurn(byBlame, isNarrow);
    else if (byFiles.length > 1) await inTurn(halvesOf(byFiles), isNarrow);
    else if (
      !isDoubt &&
      !isNarrow &&
      after.editsSince(this.#draft(open, true).after).length > 0
    )
      await this.settle(open, true);
    else if (!isDoubt && byWorkload.length > 1)
      await inTurn(halvesOf(byWorkload), true);
    else {
      // A doubt is about the files, so it holds for all who need them.
      for (const wish of open) this.#giveUp(wish, refusal, isDoubt);
      await this.settle(open);
    }
  }

  /** Its best change, so that the next is tried. */
  #giveUp(
    { left, tried }: Wish,
    refusal: Refusal,
    mayReachOthers: true | undefined,
  ): void {
    const change = left.shift() as Change;
    tried.push({
      change,
      plan: {
        ...refusedPlan(refusal, change, this.terms.means.tools),
        mayReachOthers,
      },
    });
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
    const made = new Map<Wish, Drafted>();
    for (const wish of wishes)
      for (let [change] = wish.left; change; [change] = wish.left) {
        const plan = this.#plan(after, change, isNarrow);
        if (!plan.ok) {
          wish.tried.push({ change, plan });
          wish.left.shift();
          continue;
        }
        const alone =
          plan.edits.length === 0 && after !== this.repository
            ? this.#plan(this.repository, change, isNarrow)
            : plan;
        const { edits, doubts } = alone.ok ? alone : plan;
        if (
          edits.length > 0 &&
          doubts.length > 0 &&
          !this.terms.mayReachOthers
        ) {
          this.#giveUp(wish, doubtful(doubts), true);
          continue;
        }
        const files = edits.map(({ path }) => path).join();
        made.set(wish, {
          change,
          plan,
          files,
          isShared: alone === plan ? undefined : edits.length > 0,
        });
        after = plan.after;
        break;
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
        const deployMap = await deployMapOf(after, {
          ...means,
          onProgress: undefined,
        });
        means.onProof?.();
        const proved = await prove(
          {
            repository,
            before: this.deployMap,
            after: deployMap,
            edited: after.editsSince(repository).map(({ path }) => path),
            targets,
            peers: terms.peers,
            isChosen: terms.isChosen,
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
            refusal: doubtful(doubts),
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
