import { folderOf, isUnder } from '../files/paths';
import { fact } from '../files/reasons';
import { Refusal, Spot } from '../files/refusal';
import { Repository } from '../files/repository';
import {
  isKustomizationFile,
  kustomizationIn,
  pathsNamedBy,
} from '../kustomize/kustomization';

type Includers = Map<string, string[]>;

const includersOf = new WeakMap<object, Includers>();

function includersIn(repository: Repository): Includers {
  const includers: Includers = new Map();
  for (const folder of [...repository.files.keys()]
    .filter(isKustomizationFile)
    .map(folderOf)) {
    const kustomization = kustomizationIn(repository, folder);
    for (const path of kustomization ? pathsNamedBy(kustomization, folder) : [])
      if (!includers.get(path)?.push(folder)) includers.set(path, [folder]);
  }
  return includers;
}

/** Who deploys each file and folder, which tells an editor where to look and what to leave alone. */
export class Environments {
  readonly #includers: Includers;

  constructor(private readonly repository: Repository) {
    // No edit makes one kustomization include another, so all that follow from one reading can share this.
    const key = repository.extras.uses ?? repository;
    this.#includers = includersOf.get(key) ?? includersIn(repository);
    includersOf.set(key, this.#includers);
  }

  /** The outermost kustomizations that include it, and any on the way that a tool deploys. */
  entriesOf(path: string): string[] {
    return this.#withIncluders(path)
      .slice(1)
      .filter(
        folder =>
          !this.#includers.has(folder) ||
          this.repository.extras.uses?.isDeployed(folder),
      );
  }

  /** `entry` is the folder that is known to be deployed here, whether or not anything in the repository says so. */
  isShared(path: string, entry?: string): boolean {
    return this.#usersOf(path, entry).length > 1;
  }

  refuseIfShared(path: string, entry?: string): void {
    if (this.isShared(path, entry))
      throw new Refusal(
        'shared',
        fact('environments-share', { path: path || 'the root folder' }),
        this.#usersOf(path, entry),
      );
  }

  #withIncluders(path: string): string[] {
    const reached = new Set([path]);
    for (const one of reached)
      this.#includers.get(one)?.forEach(folder => reached.add(folder));
    return [...reached];
  }

  #usersOf(path: string, entry?: string): Spot[] {
    const { repository } = this;
    const { uses, linked = [] } = repository.extras;
    const own = repository.hasFile(path)
      ? path
      : kustomizationIn(repository, path)?.path;
    const files = own === undefined ? repository.filesIn(path) : [own];
    const readers = new Set(files.flatMap(file => uses?.readersOf(file) ?? []));
    const isUnlisted =
      entry !== undefined &&
      this.#includers.has(entry) &&
      !uses?.isDeployed(entry);
    const reached = this.#withIncluders(path);
    const links = linked.filter(target =>
      reached.some(one => isUnder(one, target)),
    );
    return [
      ...readers,
      ...(isUnlisted ? [{ path: entry }] : []),
      ...links.flatMap(target => [{ path: target }, { path: target }]),
    ];
  }
}
