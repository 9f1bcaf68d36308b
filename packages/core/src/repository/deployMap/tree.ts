import { Deployed, ToolDeploys } from '../descriptors/descriptor';
import { nameOf } from '../files/paths';
import { fact } from '../files/reasons';
import { Refusal } from '../files/refusal';
import { isOfKind, isTemplated } from '../files/repository';
import { isKustomizationFile } from '../kustomize/kustomization';
import { variantAt } from '../rendering/charts';
import {
  Delivery,
  keyOfRef,
  pathsReadBy,
  Placed,
  refTo,
  Site,
  Vicinity,
} from '../rendering/delivery';
import { mentions } from '../rendering/mentions';
import { Means } from './site';
import { deliveriesOfLive, isOtherThan, twinOf } from './twins';

const MOST_NESTING = 20;
const MOST_DELIVERIES = 200_000;

export const NOT_RENDERED = {
  objects: [],
  unseen: [],
  unrendered: [],
  unsure: [],
};

/** What is known on the way down to a delivery. */
interface Way {
  /** The objects of each delivery above it. */
  above: Set<string>[];
  neighbours: unknown[];
  /** A file of values has named the environment already. */
  isNamed: boolean;
}

interface Branch {
  by: Placed;
  deploys: ToolDeploys;
  child: Delivery;
}

const keyOf = ({ value, from }: Placed) =>
  `${refTo(value).kind} ${refTo(value).name} ${from?.path}:${from?.line}`;

export const variantOf = ({ recipe }: Delivery) =>
  recipe.chart?.valueFiles
    .map(
      path =>
        variantAt(nameOf(path)) ??
        variantAt(path.split('/').slice(-2).join('/')),
    )
    .findLast(Boolean);

/** Whether it deploys the root again. */
const isEchoOf = (root: Deployed, { folder, cluster, recipe }: Delivery) =>
  !root.deploys &&
  folder === root.folder &&
  !cluster &&
  !recipe.chart &&
  [...root.recipe.reads.values()].every(
    path => recipe.files.hasFile(path) || isKustomizationFile(path),
  );

/** A tool that deploys the folder with its own object reads the root again, and it still goes to one place. */
function withoutEcho(tree: Deployed[]): Deployed[] {
  const [top, ...below] = tree;
  if (!top || top.deploys || below.length === 0) return tree;
  const read = new Set(
    below
      .filter(({ cluster }) => cluster === top.cluster)
      .flatMap(one => pathsReadBy(one.recipe)),
  );
  return !top.recipe.chart &&
    pathsReadBy(top.recipe).every(
      path => read.has(path) || isKustomizationFile(path),
    )
    ? below
    : tree;
}

/** Follows the tools' objects from one root. Only what may hold such objects is rendered. */
export class Tree {
  #size = 0;
  #isOfCluster: Promise<boolean> | undefined;

  constructor(
    private readonly site: Site,
    private readonly means: Means,
    private readonly root: Deployed,
  ) {}

  async grow(isNamed: boolean): Promise<Deployed[]> {
    return withoutEcho(
      await this.#below(this.root, { above: [], neighbours: [], isNamed }),
    );
  }

  #followersOf({ recipe }: Delivery): ToolDeploys[] {
    return this.means.tools.all.flatMap(({ deploys }) =>
      deploys?.follows &&
      (recipe.given || mentions(recipe, deploys.follows.pattern))
        ? [deploys]
        : [],
    );
  }

  async #toolObjectsIn(one: Deployed) {
    const followers = this.#followersOf(one);
    const { objects } =
      followers.length > 0
        ? await this.means.rendering.read(one.recipe)
        : NOT_RENDERED;
    const owners = objects.flatMap(by =>
      followers
        .filter(({ follows }) =>
          follows?.kinds.some(kind => isOfKind(by.value, kind)),
        )
        .map(deploys => ({ by, deploys })),
    );
    return { objects, owners };
  }

  async #below(one: Deployed, way: Way): Promise<Deployed[]> {
    if (way.above.length > MOST_NESTING || ++this.#size > MOST_DELIVERIES)
      throw new Refusal(
        'unreadable',
        fact('too-many-deliveries', { limit: MOST_NESTING }),
      );
    const { objects, owners } = await this.#toolObjectsIn(one);
    // Most end here, and must not each copy the objects of all above them.
    if (owners.length === 0) return [Object.assign(one, { isLeaf: true })];
    const neighbours = [
      ...objects.map(({ value }) => value),
      ...way.neighbours,
    ];
    const all = await Promise.all(
      owners
        // A tool often deploys the folder that holds its own object.
        .filter(
          ({ by }) =>
            !way.above.some(seen => seen.has(one.cluster + keyOf(by))),
        )
        .map(async ({ by, deploys }) =>
          (
            await this.#deliveriesOf(by, deploys, {
              namespace: one.namespace,
              neighbours,
            })
          ).map((child): Branch => ({ by, deploys, child })),
        ),
    );
    // Only as the tool deploys the root do its other objects have their variables and patches.
    const echo = all.flat().find(({ child }) => isEchoOf(one, child));
    const branches = echo ? [echo] : all.flat();
    const seen = new Set(
      (echo ? [echo.by] : objects).map(by => one.cluster + keyOf(by)),
    );
    one.isLeaf = branches.length === 0;
    const trees = branches.map(branch => {
      const variant =
        !way.isNamed && this.#followersOf(branch.child).length > 0
          ? variantOf(branch.child)
          : undefined;
      return this.#below(placed(one, branch, variant), {
        above: [...way.above, seen],
        neighbours,
        isNamed: way.isNamed || variant !== undefined,
      });
    });
    return [one, ...(await Promise.all(trees)).flat()];
  }

  #from(
    by: Placed,
    { follows }: ToolDeploys,
    vicinity: Vicinity,
  ): Promise<Delivery[]> {
    return this.site.answers.settle(
      () => follows?.from(by, this.site, vicinity) ?? [],
    );
  }

  async #deliveriesOf(
    by: Placed,
    deploys: ToolDeploys,
    vicinity: Vicinity,
  ): Promise<Delivery[]> {
    const alone = await this.#from(by, deploys, vicinity);
    if (
      !this.site.answers.outside.objects ||
      !alone.some(({ wantsCluster }) => wantsCluster)
    )
      return alone;
    const isOfCluster = await (this.#isOfCluster ??= this.#agreesWithCluster());
    return isOfCluster && !(await this.#contradicts(by, deploys, alone))
      ? this.#from(by, deploys, {
          ...vicinity,
          live: { twin: await twinOf(by.value, deploys, this.site) },
        })
      : alone;
  }

  async #contradicts(
    by: Placed,
    deploys: ToolDeploys,
    ours: Delivery[],
  ): Promise<boolean> {
    const twin = await twinOf(by.value, deploys, this.site);
    return (
      twin !== undefined &&
      isOtherThan(ours, await deliveriesOfLive(twin, deploys, this.site))
    );
  }

  /** Production's root has the names that staging's has, and must not get the values of staging's cluster. */
  async #agreesWithCluster(): Promise<boolean> {
    const { owners } = await this.#toolObjectsIn(this.root);
    const contradictions = owners.map(async ({ by, deploys }) =>
      this.#contradicts(
        by,
        deploys,
        await this.#from(by, deploys, { neighbours: [] }),
      ),
    );
    return !(await Promise.all(contradictions)).includes(true);
  }
}

function placed(
  parent: Deployed,
  { by, deploys, child }: Branch,
  variant: string | undefined,
): Deployed {
  const { cluster } = child;
  const isChartRoot = !parent.deploys && parent.recipe.chart;
  const parts = [
    variant && isChartRoot ? undefined : parent.environment,
    variant,
    cluster && !isTemplated({ text: cluster })
      ? cluster.replace(/^https?:\/\/([^/]+).*/, '$1')
      : undefined,
  ];
  return {
    ...child,
    id: `${parent.id} > ${keyOfRef(refTo(by.value, parent.namespace))} ${by.from?.path} ${child.name}`,
    cluster: cluster ?? parent.cluster,
    environment:
      [...new Set(parts)].filter(part => part && part !== '.').join('/') || '.',
    manyBecause: child.manyBecause ?? by.manyBecause ?? parent.manyBecause,
    unsure: [...(by.unsure ?? []), ...(child.unsure ?? [])],
    parent,
    by,
    deploys,
    isLeaf: true,
    rendered: NOT_RENDERED,
  };
}
