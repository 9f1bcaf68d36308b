import { autoscalersOf, pointerOf, SCALED_OBJECTS, someOf } from '../../model';
import { isRefTo, namespaceOf, Place } from '../deployMap/places';
import { Deployed, DeployedWorkload } from '../descriptors/descriptor';
import { Toolbox } from '../descriptors/toolbox';
import { fact } from '../files/reasons';
import { Refusal } from '../files/refusal';
import { isTemplated, Repository } from '../files/repository';
import { keyOfRef, Leniency, refTo } from '../rendering/delivery';
import { Gap } from '../rendering/gaps';
import { describeDifference, Difference } from './differences';
import { Effect, spotOf } from './effects';
import { FixTarget, isOwnerOf, manifestIn, verdictAfter } from './fixTarget';
import { namer } from './summary';

export interface Trial {
  repository: Repository;
  before: Deployed[];
  after: Deployed[];
  /** The paths of the edited files. */
  edited: string[];
  targets: FixTarget[];
  /** The workloads whose count a shared rule may leave alone. */
  peers: DeployedWorkload[];
  /** Whether the user chose the whole of a place, and not only some workloads in it. */
  isChosen?(place: Place): boolean;
}

/** Compares all that the repository deploys, before and after an edit. */
export class Comparison {
  readonly changes = new Map<string, Set<string>>();
  readonly unchecked = new Set<string>();
  readonly gaps: Gap[] = [];
  readonly doubts = new Set<string>();

  readonly nameOf: (one: Deployed) => string;
  readonly #peers: Map<string, DeployedWorkload[]>;

  constructor(
    private readonly trial: Trial,
    private readonly tools: Toolbox,
  ) {
    this.nameOf = namer(trial.after);
    this.#peers = Map.groupBy(
      trial.peers,
      ({ workload }) => workload.namespace,
    );
  }

  requireHolds(target: FixTarget, effect: Effect | undefined): void {
    const { workload, gitops } = target.deployed;
    if (!effect)
      throw new Refusal(
        'not-found',
        fact('edit-has-no-effect', { name: workload.name }),
      );
    if (
      !effect.after.parent &&
      !effect.after.deploys?.roots &&
      target.deployed.origins.owner
    )
      this.unchecked.add(
        `The ${gitops.deployedBy?.kind} ${gitops.deployedBy?.name} is not in this repository, so ${effect.after.name} was built without its settings.`,
      );
    if (this.tools.get(gitops.tool)?.alwaysOwnsField) {
      this.unchecked.add(
        `${gitops.toolName} was not run, so Napwake will know that the fix works only once the workload stays asleep through a deploy.`,
      );
      this.#note(effect, `a rule keeps ${workload.way.field}`);
      return;
    }
    const { verdict, reason } = verdictAfter(effect, target, this.tools);
    if (verdict !== 'holds')
      throw new Refusal(
        'ambiguous',
        fact('edit-does-not-fix', { verdict, reason }),
        [spotOf(effect.after)],
      );
    const seen = manifestIn(effect, workload) ? '' : ' (not rendered)';
    this.#note(
      effect,
      `${workload.way.field} ${target.fix.removesField ? `no longer set${seen}` : `ignored by ${gitops.toolName}`}`,
    );
  }

  /** `own` are the targets that it deploys. */
  requireNothingElse(effect: Effect, own: FixTarget[]): void {
    const { after, rendered, differences, leniencies, isRebuilt } = effect;
    const isMeant = ({ of, pointer, after: value }: Difference) =>
      this.tools.all.some(({ deploys }) =>
        deploys?.settings?.[of.kind]?.some(field =>
          `${pointer}/`.startsWith(`${field}/`),
        ),
      ) ||
      (value === undefined &&
        own.some(
          ({ deployed: { workload } }) =>
            pointer === pointerOf(workload) &&
            isRefTo(after.by ? of : { ...of, namespace: '' }, workload),
        ));
    const strays = [
      ...differences.filter(one => !isMeant(one)).map(describeDifference),
      ...leniencies
        .filter(one => !this.#isWanted(one, effect, own))
        .map(({ of, what }) => `for ${of.kind} ${of.name} ${what}`),
    ];
    if (strays.length > 0)
      throw new Refusal(
        'shared',
        fact('edit-changes-others', {
          environment: this.nameOf(after),
          name: after.name,
          changes: someOf([...new Set(strays)]),
        }),
        [spotOf(after)],
      );

    const gaps = [
      ...rendered.unseen,
      ...rendered.unrendered,
      ...(after.unsure ?? []),
    ];
    if (own.length > 0 || isRebuilt) this.gaps.push(...gaps);
    const isChosen = own.some(
      ({ deployed }) => deployed.chosenBy === 'environment',
    );
    if (isRebuilt && after.manyBecause && !after.recipe.given && !isChosen)
      this.doubts.add(
        `${after.name} may stand for several environments: ${after.manyBecause}.`,
      );
    if (
      isRebuilt &&
      own.length === 0 &&
      differences.length === 0 &&
      // A chart that rendered shows what an edit to its own templates does, whatever else it lacks.
      gaps.length > 0 &&
      (after.isLeaf || !after.recipe.chart || after.recipe.unsure?.length)
    ) {
      this.doubts.add(
        `${after.name} reads the edited files too, and could not be rendered.`,
      );
      this.#note(effect, 'unknown');
    }
  }

  /** A fix for all of a tool's apps is meant to reach them, so it is only told. */
  tell(effect: Effect): void {
    const { rendered, differences, after } = effect;
    if (effect.isRebuilt)
      this.gaps.push(...rendered.unseen, ...rendered.unrendered);
    if (!after.recipe.given)
      differences.forEach(one => this.#note(effect, describeDifference(one)));
  }

  #isWanted(
    { of, what, isByOption }: Leniency,
    effect: Effect,
    own: FixTarget[],
  ): boolean {
    const isOpen = !of.namespace || isTemplated({ text: of.namespace });
    const { after, rendered } = effect;
    const isChosen =
      this.trial.isChosen?.({
        environment: after.environment,
        namespace: namespaceOf(after),
      }) === true;
    // A rule for a peer may reach its namesake in a chosen place that could not be rendered.
    const isUnseen = !rendered.objects.some(
      ({ value }) => keyOfRef(refTo(value, after.namespace)) === keyOfRef(of),
    );
    const peers = (this.#peers.get(of.namespace) ?? []).filter(
      peer =>
        (own.length > 0 && !peer.chosenBy) ||
        isOwnerOf(effect, peer) ||
        (isChosen && isUnseen),
    );
    const neighbours = isOpen
      ? [...peers, ...own.map(({ deployed }) => deployed)]
      : peers;
    const isPeers = neighbours.some(
      peer =>
        (of.kind === peer.workload.kind &&
          ['*', peer.workload.name].includes(of.name)) ||
        (of.kind === SCALED_OBJECTS.kind &&
          of.name === autoscalersOf(peer, peer.workload).keda?.name),
    );
    if (isPeers) {
      if (of.name === '*')
        this.unchecked.add(
          `The rule covers every ${of.kind} of ${effect.after.name}, also any that could not be seen.`,
        );
      return true;
    }
    const isOwnOption =
      isByOption === true &&
      (isChosen || (own.length > 0 && neighbours.length > 0));
    if (isOwnOption) this.#note(effect, `for ${of.kind} ${of.name} ${what}`);
    return isOwnOption;
  }

  #note({ after }: Effect, change: string): void {
    const name = this.nameOf(after);
    this.changes.set(name, (this.changes.get(name) ?? new Set()).add(change));
  }
}
