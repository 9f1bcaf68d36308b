import picomatch from 'picomatch/posix';
import { listAt } from '../../model';
import {
  folderOf,
  fromRoot,
  inFolder,
  isKustomizationFile,
  isUnder,
  nameOf,
  relativePath,
  Repository,
  resolvePath,
  textAt,
} from '../../repository';

const GENERATORS = {
  kind: 'ArtifactGenerator',
  group: 'source.extensions.fluxcd.io',
};

/** The files that one copy step takes, each with its path in the artifact. */
function copiedBy(
  repository: Repository,
  step: unknown,
): [to: string, from: string][] {
  const [from = '', to = ''] = ['from', 'to'].map(field =>
    textAt(step, field)?.replace(/^@[^/]*\/?/, ''),
  );
  const target = fromRoot(to) ?? '';
  const isIntoFolder = to === '' || to.endsWith('/');
  const source = fromRoot(from) ?? '\0';
  if (repository.hasFile(source))
    return [[isIntoFolder ? inFolder(target, nameOf(source)) : target, source]];
  const isGlob = /[*?[]/.test(source);
  // A glob loses the folders before it, and a plain folder is copied whole, as cp does.
  const home = isGlob ? folderOf(source.replace(/[*?[].*/, 'x')) : source;
  const into = isGlob ? target : inFolder(target, nameOf(source));
  const isLike = (glob: unknown, path: string) =>
    picomatch.isMatch(path, String(glob).slice(0, 256), { dot: true });
  return repository
    .filesUnder(home)
    .filter(
      path =>
        (!isGlob || isLike(source, path)) &&
        !listAt(step, 'exclude').some(
          glob => isLike(glob, path) || isLike(glob, nameOf(path)),
        ),
    )
    .map(path => [inFolder(into, relativePath(home, path)), path]);
}

/** Each artifact of that name that a generator here makes: for every file in it, the one that it is a copy of. */
export const artifactsNamed = (repository: Repository, name: string) =>
  repository.ofKind(GENERATORS.kind, GENERATORS.group).flatMap(document =>
    listAt(document.value, 'spec', 'artifacts')
      .filter(artifact => textAt(artifact, 'name') === name)
      .map(artifact => ({
        path: document.path,
        copies: new Map(
          listAt(artifact, 'copy').flatMap(step => copiedBy(repository, step)),
        ),
      })),
  );

/** The folder of the repository that a folder of the artifact is a copy of. */
export function homeOf(
  copies: Map<string, string>,
  folder: string,
): string | undefined {
  const inside = [...copies].filter(([to]) => isUnder(to, folder));
  const [to, from] =
    inside.find(
      ([path]) => folderOf(path) === folder && isKustomizationFile(path),
    ) ??
    inside[0] ??
    [];
  return (
    to &&
    from &&
    resolvePath(folderOf(from), relativePath(folderOf(to), folder))
  );
}

/** With no generator to tell, an artifact may be made of any folder, so its path stands for every one that ends so. */
export const foldersEndingIn = (repository: Repository, folder: string) =>
  folder === ''
    ? []
    : repository.folders.filter(
        one => one === folder || one.endsWith(`/${folder}`),
      );

export function foldersOfArtifact(
  repository: Repository,
  name: string,
  path: string | undefined,
): string[] {
  const folder = fromRoot(path ?? '') ?? '';
  const made = artifactsNamed(repository, name).flatMap(
    ({ copies }) => homeOf(copies, folder) ?? [],
  );
  return made.length > 0
    ? [...new Set(made)]
    : foldersEndingIn(repository, folder);
}
