import { dig, listAt, matchesGlob } from '../../model';
import {
  folderOf,
  fromRoot,
  isUnder,
  nameOf,
  Repository,
  textAt,
} from '../../repository';
import { normalized } from './variables';

/** As Go matches a path: `*` stays within one part, and so does `**`. Hidden folders are passed over. */
export const foldersLike = (
  repository: Repository,
  pattern: string,
): string[] =>
  (fromRoot(pattern) ?? '')
    .split('/')
    .reduce(
      (folders, part) =>
        folders
          .flatMap(folder => repository.foldersIn(folder))
          .filter(
            path =>
              !nameOf(path).startsWith('.') && matchesGlob(part, nameOf(path)),
          ),
      [''],
    );

/** As `git ls-files` matches: `*` crosses folders, and a plain path stands for all that is under it. */
function filesLike(repository: Repository, pattern: string): string[] {
  const glob = (fromRoot(pattern) ?? '\0').replace(/\*+/g, '*');
  return repository
    .filesUnder(folderOf(glob.replace(/[*?[].*/, 'x')))
    .filter(path => isUnder(path, glob) || matchesGlob(glob, path));
}

function aboutPath(
  git: unknown,
  isGo: boolean,
  path: string,
  filename?: string,
): object {
  const segments = path.split('/');
  const names = {
    basename: nameOf(path),
    basenameNormalized: normalized(nameOf(path)),
    ...(filename && { filename, filenameNormalized: normalized(filename) }),
  };
  const about = isGo
    ? { path: { path, segments, ...names } }
    : Object.fromEntries([
        ['path', path],
        ...Object.entries(names).map(([key, value]) => [`path.${key}`, value]),
        ...segments.map((segment, index) => [`path[${index}]`, segment]),
      ]);
  const prefix = textAt(git, 'pathParamPrefix');
  return prefix ? { [prefix]: about } : about;
}

/** `undefined` if one of its files cannot be read. */
export function parametersFromGit(
  repository: Repository,
  git: unknown,
  isGo: boolean,
): object[] | undefined {
  const matching = (list: string, find: typeof filesLike) => {
    const paths = (isExcluded: boolean) =>
      listAt(git, list)
        .filter(one => Boolean(dig(one, 'exclude')) === isExcluded)
        .flatMap(one => find(repository, textAt(one, 'path') ?? ''));
    const excluded = new Set(paths(true));
    return [...new Set(paths(false))]
      .filter(path => !excluded.has(path))
      .sort();
  };
  if (listAt(git, 'directories').length > 0)
    return matching('directories', foldersLike).map(path =>
      aboutPath(git, isGo, path),
    );
  const files = matching('files', filesLike).map(path => ({
    path,
    document: repository.documentsAt(path)[0],
  }));
  return files.some(({ document }) => document?.problem)
    ? undefined
    : files.flatMap(({ path, document }) =>
        [document?.value ?? {}].flat().map(content => ({
          ...content,
          ...aboutPath(git, isGo, folderOf(path) || '.', nameOf(path)),
        })),
      );
}
