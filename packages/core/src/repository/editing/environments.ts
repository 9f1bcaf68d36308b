import { isUnder } from '../files/paths';
import { fact } from '../files/reasons';
import { Refusal, Spot } from '../files/refusal';
import { Repository } from '../files/repository';
import { kustomizationIn, pathsNamedBy } from '../kustomize/kustomization';

type Includers = Map<string, string[]>;

const includersOf = new WeakMap<object, Includers>();

function includersIn(repository: Repository): Includers {
  const includers: Includers = new Map();
  for (const folder of repository.folders) {
    const kustomization = kustomizationIn(repository, folder);
    for (const path of kustomization
      ? pathsNamedBy(repository, kustomization)
      : [])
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

  /** Whether it lies in that folder, or something there includes it. */
  isReachedFrom(folder: string, path: string): boolean {
    return this.#withIncluders(path).some(one => isUnder(one, folder));
  }

  #withIncluders(path: string): string[] {
    const reached = new Set([this.repository.real(path) ?? path]);
    for (const one of reached)
      this.#includers.get(one)?.forEach(folder => reached.add(folder));
    return [...reached];
  }

  #usersOf(path: string, entry?: string): Spot[] {
    const { repository } = this;
    const { uses } = repository.extras;
    const own = repository.hasFile(path)
      ? path
      : kustomizationIn(repository, path)?.path;
    const files = own === undefined ? repository.filesIn(path) : [own];
    const readers = new Set(
      files.flatMap(
        file => uses?.readersOf(repository.real(file) ?? file) ?? [],
      ),
    );
    const isUnlisted =
      entry !== undefined &&
      this.#includers.has(entry) &&
      !uses?.isDeployed(entry);
    // A link to a folder beside it is a second name, by which something unseen may deploy it.
    const links = repository.linkedFolders.filter(
      ([link, folder]) =>
        !isUnder(link, folder) && this.isReachedFrom(folder, path),
    );
    return [
      ...readers,
      ...(isUnlisted ? [{ path: entry }] : []),
      ...links.flat().map(name => ({ path: name })),
    ];
  }
}
