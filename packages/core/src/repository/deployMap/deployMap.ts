import { ToolDeploys } from '../descriptors/descriptor';
import { Toolbox } from '../descriptors/toolbox';
import { nameOf } from '../files/paths';
import { fact } from '../files/reasons';
import { Refusal } from '../files/refusal';
import {
  ChartMade,
  isTemplated,
  Reader,
  Repository,
  Uses,
} from '../files/repository';
import { repositoryName } from '../files/sources';
import { isKustomizationFile } from '../kustomize/kustomization';
import { Delivery, keyOfRef, Placed, refTo, Site } from '../rendering/delivery';
import { Rendering } from '../rendering/rendering';
import { Root, rootsIn } from '../rendering/roots';
import { textAt } from '../yaml/operations';

const MOST_NESTING = 20;
const MOST_DELIVERIES = 200_000;

/** A delivery in its place. */
export interface Deployed extends Delivery {
  /** The same before and after an edit. */
  id: string;
  cluster: string;
  parent?: Deployed;
  /** The tool's object that deploys it. */
  by?: Placed;
  deploys?: ToolDeploys;
  isLeaf: boolean;
}

export interface Means {
  tools: Toolbox;
  rendering: Rendering;
  /** The repository's own names, as `repositoryName` gives them, where they are known. */
  remotes: string[];
}

/** A mirror has another host or owner, and the same name. */
const shortName = (url: string) => nameOf(repositoryName(url)).toLowerCase();

function siteOf(repository: Repository, remotes: string[]): Site {
  // Every repository has a root, so that path alone is no sign that this one is meant.
  const deploysRoot = repository
    .filesIn('')
    .some(
      path =>
        isKustomizationFile(path) ||
        path === 'Chart.yaml' ||
        repository
          .documentsAt(path)
          .some(({ value }) =>
            /^(?!backstage\.io)./.test(textAt(value, 'apiVersion') ?? ''),
          ),
    );
  return {
    repository,
    isHere(url, folder): folder is string {
      if (folder === undefined || !repository.hasFolder(folder)) return false;
      return url && remotes.length > 0 && !isTemplated({ text: url })
        ? remotes.map(shortName).includes(shortName(url))
        : folder !== '' || deploysRoot;
    },
  };
}

/** Follows the tools' objects from one root. */
class Tree {
  readonly all: Deployed[] = [];

  constructor(
    private readonly site: Site,
    private readonly means: Means,
  ) {}

  /** `above` has the objects of each delivery on the way to it. */
  async add(one: Deployed, above: Set<string>[] = []): Promise<this> {
    if (above.length > MOST_NESTING || this.all.push(one) > MOST_DELIVERIES)
      throw new Refusal(
        'unreadable',
        fact('too-many-deliveries', { limit: MOST_NESTING }),
      );
    const { given, files } = one.recipe;
    const texts = [...files.files.values()];
    const followers = this.means.tools.all.flatMap(({ deploys }) =>
      deploys?.follows &&
      (given || texts.some(text => deploys.follows?.pattern.test(text)))
        ? [deploys]
        : [],
    );
    if (followers.length === 0) return this;
    const { objects } = await this.means.rendering.read(one.recipe);
    const keyOf = ({ value, from }: Placed) =>
      `${refTo(value).kind} ${refTo(value).name} ${from?.path}:${from?.line}`;
    const path = [
      ...above,
      new Set(objects.map(by => one.cluster + keyOf(by))),
    ];
    for (const by of objects) {
      // A tool often deploys the folder that holds its own object.
      if (above.some(seen => seen.has(one.cluster + keyOf(by)))) continue;
      const key = `${keyOfRef(refTo(by.value, one.namespace))} ${by.from?.path}`;
      for (const deploys of followers)
        for (const child of deploys.follows?.from(
          by,
          this.site,
          one.namespace,
        ) ?? []) {
          one.isLeaf = false;
          await this.add(
            {
              ...child,
              id: `${one.id} > ${key} ${child.name}`,
              cluster: child.cluster ?? one.cluster,
              manyBecause:
                child.manyBecause ?? by.manyBecause ?? one.manyBecause,
              unsure: [...(by.unsure ?? []), ...(child.unsure ?? [])],
              parent: one,
              by,
              deploys,
              isLeaf: true,
            },
            path,
          );
        }
    }
    return this;
  }
}

const pathsReadBy = ({ recipe }: Deployed) => recipe.reads.values();

/** A tool that deploys the folder with its own object reads the root again, and it still goes to one place. */
function withoutEcho(tree: Deployed[]): Deployed[] {
  const [top, ...below] = tree;
  if (!top || top.deploys || below.length === 0) return tree;
  const read = new Set(
    below
      .filter(({ cluster }) => cluster === top.cluster)
      .flatMap(one => [...pathsReadBy(one)]),
  );
  return [...pathsReadBy(top)].every(
    path => read.has(path) || isKustomizationFile(path),
  )
    ? below
    : tree;
}

/** What a repository deploys where: the tools' own objects, their generators and sources, and the files that each ends at. */
export async function deployMapOf(
  repository: Repository,
  means: Means,
): Promise<Deployed[]> {
  const site = siteOf(repository, means.remotes);
  const all = means.tools.all.flatMap(({ deploys }) => deploys ?? []);
  const trees = new Map<Root | Delivery, Deployed[]>();
  const readers = new Map<string, Set<Root | Delivery>>();
  const plant = async (
    root: Root | Delivery,
    delivery: Delivery,
    deploys?: ToolDeploys,
  ) => {
    const top = {
      cluster: delivery.name,
      ...delivery,
      id: delivery.name,
      deploys,
      isLeaf: true,
    };
    const tree = (await new Tree(site, means).add(top)).all;
    trees.set(root, withoutEcho(tree));
    // A guessed root says nothing of what is deployed: only a tool does.
    for (const one of tree.filter(({ deploys: tool }) => tool))
      for (const path of pathsReadBy(one))
        readers.set(path, (readers.get(path) ?? new Set()).add(root));
  };
  const isReached = (root: Root) =>
    root.files.every(path =>
      [...(readers.get(path) ?? [])].some(
        other => other !== root && trees.has(other),
      ),
    );

  for (const deploys of all)
    for (const delivery of deploys.roots?.(site) ?? [])
      await plant(delivery, delivery, deploys);
  const roots = rootsIn(repository);
  for (const root of roots.filter(one => !isReached(one))) {
    if (isReached(root)) continue;
    const guessed = root.delivery();
    await plant(
      root,
      all.reduce(
        (delivery, { adopt }) => adopt?.(delivery, site) ?? delivery,
        guessed,
      ),
    );
  }
  for (const root of roots) if (isReached(root)) trees.delete(root);
  return [...trees.values()].flat();
}

export async function usesIn(
  deployMap: Deployed[],
  { rendering }: Means,
): Promise<Uses> {
  const readers = new Map<string, Reader[]>();
  for (const one of deployMap) {
    const { path = one.folder ?? '', line = undefined } = one.by?.from ?? {};
    const reader = { path, line };
    for (const file of new Set(pathsReadBy(one)))
      if (!readers.get(file)?.push(reader)) readers.set(file, [reader]);
  }
  const folders = new Set(
    deployMap.filter(({ deploys }) => deploys).map(({ folder }) => folder),
  );
  const made: ChartMade[] = [];
  for (const recipe of new Set(
    deployMap.flatMap(({ parent }) =>
      parent?.recipe.chart ? [parent.recipe] : [],
    ),
  ))
    for (const { value, from } of (await rendering.read(recipe)).objects)
      if (from)
        made.push({
          value,
          template: from.path,
          valueFiles: recipe.chart?.valueFiles ?? [],
        });
  return {
    readersOf: path => readers.get(path) ?? [],
    isDeployed: folder => folders.has(folder),
    chartMade: (kind, name) =>
      made.filter(
        ({ value }) => refTo(value).kind === kind && refTo(value).name === name,
      ),
  };
}
