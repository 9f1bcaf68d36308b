import {
  Deployed,
  DeployedWorkload,
  ToolDeploys,
} from '../descriptors/descriptor';
import { Reader, Repository, Uses } from '../files/repository';
import { chartsOf, Delivery, pathsReadBy, Site } from '../rendering/delivery';
import { mentions } from '../rendering/mentions';
import { Root, rootsIn } from '../rendering/roots';
import { Place, placesOf } from './places';
import { Means, siteOf } from './site';
import { NOT_RENDERED, Tree, variantOf } from './tree';
import { deliveriesOfLive, liveObjectsOf } from './twins';
import { whyGuessed } from './undeployed';

/** The files by which it stands for a root. A chart's other files may be another environment's values. */
const pathsReachedBy = ({ recipe }: Deployed) => [
  ...recipe.reads.values(),
  ...chartsOf(recipe).flatMap(({ homes, valueFiles }) => [
    ...valueFiles,
    ...[...homes.values()].filter(path => path.endsWith('Chart.yaml')),
  ]),
];

/** The trees of a repository's roots, and which of those another tree reaches. */
class Forest {
  readonly trees = new Map<Root | Delivery, Deployed[]>();
  readonly #readers = new Map<
    string,
    { root: Root | Delivery; lacksValues: boolean }[]
  >();

  constructor(
    private readonly site: Site,
    private readonly means: Means,
  ) {}

  async plant(
    root: Root | Delivery,
    delivery: Delivery & Partial<Deployed>,
  ): Promise<void> {
    const { name, cluster = name, environment } = delivery;
    const top = {
      id: name,
      ...delivery,
      cluster,
      environment: environment ?? cluster,
      isLeaf: true,
      rendered: NOT_RENDERED,
    };
    // Its place is taken first, so that the order does not turn on which is rendered sooner.
    this.trees.set(root, []);
    const tree = await new Tree(this.site, this.means, top).grow(
      environment !== undefined,
    );
    this.trees.set(root, tree);
    // A guessed root says nothing of what is deployed: only a tool does.
    for (const one of tree.filter(({ deploys }) => deploys))
      for (const path of pathsReachedBy(one)) {
        const readers = this.#readers.get(path) ?? [];
        readers.push({ root, lacksValues: Boolean(one.recipe.unsure?.length) });
        this.#readers.set(path, readers);
      }
  }

  isReached(root: Root): boolean {
    return root.files.every(path =>
      this.#readers
        .get(path)
        ?.some(
          other =>
            other.root !== root &&
            this.trees.has(other.root) &&
            !(root.isGiven && other.lacksValues),
        ),
    );
  }

  /** What installed a chart that nothing here deploys, such as Terraform, has left its values in the cluster. */
  async plantLive(roots: Root[], deploys: ToolDeploys): Promise<void> {
    const folders = new Set(
      roots
        .filter(root => root.delivery.recipe.chart && !this.isReached(root))
        .map(({ delivery }) => delivery.folder),
    );
    if (folders.size === 0) return;
    const known = new Set(
      [...this.trees.values()]
        .flat()
        .map(({ name, folder }) => `${name} ${folder}`),
    );
    const found = await Promise.all(
      (await liveObjectsOf(deploys, this.site)).map(async value =>
        (await deliveriesOfLive(value, deploys, this.site)).map(delivery => ({
          ...delivery,
          deploys,
          by: { value },
        })),
      ),
    );
    for (const one of found.flat())
      if (
        one.recipe.chart &&
        folders.has(one.folder) &&
        !known.has(`${one.name} ${one.folder}`)
      )
        await this.plant(one, {
          ...one,
          environment: variantOf(one) ?? (one.folder || '.'),
        });
  }
}

/** What a repository deploys where: the tools' own objects, their generators and sources, and what each renders. `narrow` may spare charts that nobody asks about. */
export async function deployMapOf(
  repository: Repository,
  means: Means,
  narrow?: (known: Place[]) => (place: Place) => boolean,
): Promise<Deployed[]> {
  const site = siteOf(repository, means);
  const tools = means.tools.all.flatMap(({ deploys }) => deploys ?? []);
  const patterns = tools.flatMap(({ follows }) => follows?.pattern ?? []);
  const forest = new Forest(site, means);
  const plant = (some: Root[]) =>
    Promise.all(
      some
        .filter(root => !forest.isReached(root))
        .map(root =>
          forest.plant(
            root,
            tools.reduce(
              (delivery, { adopt }) => adopt?.(delivery, site) ?? delivery,
              root.delivery,
            ),
          ),
        ),
    );

  for (const deploys of tools)
    for (const delivery of await site.answers.settle(
      () => deploys.roots?.(site) ?? [],
    ))
      await forest.plant(delivery, { ...delivery, deploys });
  const roots = await site.answers.settle(() => rootsIn(site, patterns));
  await plant(roots.filter(({ isParent }) => isParent));
  for (const deploys of tools) await forest.plantLive(roots, deploys);
  await plant(roots.filter(({ isParent }) => !isParent));
  for (const root of roots)
    if (forest.isReached(root)) forest.trees.delete(root);

  const all = [...forest.trees.values()].flat();
  let done = 0;
  const render = (some: Deployed[]) =>
    Promise.all(
      some.map(async one => {
        one.rendered = await means.rendering.read(one.recipe);
        means.onProgress?.(++done, all.length);
      }),
    );
  // A chart with a tool's config counts for the apps of other environments too.
  const configs = means.tools.objects.flatMap(({ onlyNamed }) =>
    onlyNamed ? new RegExp(`name: ["']?${onlyNamed}\\b`) : [],
  );
  const { charts = [], others = [] } = Object.groupBy(
    all,
    ({ deploys, isLeaf, recipe }) =>
      narrow &&
      deploys &&
      isLeaf &&
      recipe.chart &&
      !configs.some(config => mentions(recipe, config))
        ? 'charts'
        : 'others',
  );
  await render(others);
  const isWanted = narrow?.(all.flatMap(placesOf));
  await render(charts.filter(({ environment }) => isWanted?.({ environment })));
  for (const root of roots) {
    const tree = forest.trees.get(root) ?? [];
    const gaps = whyGuessed(
      root,
      tree,
      () => all.filter(one => !tree.includes(one)),
      patterns,
    );
    if (tree[0] && gaps.length > 0)
      tree[0].rendered = {
        ...tree[0].rendered,
        unseen: [...tree[0].rendered.unseen, ...gaps],
      };
  }
  return all;
}

/** `chosen` are those that the user means. Where all that read a folder are meant, it is shared with nobody else. */
export function usesIn(
  deployMap: Deployed[],
  chosen: DeployedWorkload[],
): Uses {
  const ids = new Set(
    chosen.flatMap(({ chosenBy, deliveries = [] }) =>
      chosenBy ? deliveries : [],
    ),
  );
  const meant = new Set(deployMap.filter(({ id }) => ids.has(id)));
  for (const { parent } of meant) if (parent) meant.add(parent);
  const readers = new Map<string, Set<Reader>>();
  const ofMeant = new Map<string | undefined, Reader>();
  for (const one of deployMap) {
    const { path = one.folder ?? '', line = undefined } = one.by?.from ?? {};
    const reader = (meant.has(one) && ofMeant.get(one.folder)) || {
      path,
      line,
    };
    if (meant.has(one)) ofMeant.set(one.folder, reader);
    for (const file of pathsReadBy(one.recipe))
      readers.set(file, (readers.get(file) ?? new Set()).add(reader));
  }
  const folders = new Set(
    deployMap.filter(({ deploys }) => deploys).map(({ folder }) => folder),
  );
  return {
    readersOf: path => [...(readers.get(path) ?? [])],
    isDeployed: folder => folders.has(folder),
  };
}
