import { listAt } from '../../model';
import { folderOf, inFolder, nameOf } from '../files/paths';
import { Repository } from '../files/repository';
import { Document } from '../yaml/documents';
import { textAt } from '../yaml/operations';

export const isManifestFile = (path: string) => /\.(ya?ml|json)$/i.test(path);

const FILE_NAMES = ['kustomization.yaml', 'kustomization.yml', 'Kustomization'];

export const isKustomizationFile = (path: string) =>
  FILE_NAMES.includes(nameOf(path));

export function kustomizationIn(
  repository: Repository,
  folder: string,
): Document | undefined {
  const path = FILE_NAMES.map(name => inFolder(folder, name)).find(file =>
    repository.hasFile(file),
  );
  return path === undefined ? undefined : repository.documentsAt(path)[0];
}

/** As Flux reads a folder: all the way down, but not past a kustomization. */
export const resourcesUnder = (
  repository: Repository,
  folder: string,
): string[] => [
  ...repository.filesIn(folder).filter(isManifestFile),
  ...repository
    .foldersIn(folder)
    .flatMap(inner =>
      kustomizationIn(repository, inner)
        ? inner
        : resourcesUnder(repository, inner),
    ),
];

/** The files and folders of this repository that it names. */
export function pathsNamedBy(
  repository: Repository,
  { path, value, text, problem }: Document,
): string[] {
  // Of a templated one only the lines can be read, and what it shares must still be known.
  const names = problem
    ? [...text.matchAll(/^\s*-\s*(?:path:\s*)?["']?([\w./-]+)["']?\s*$/gm)].map(
        ([, name]) => name,
      )
    : [
        'resources',
        'bases',
        'components',
        'patches',
        'patchesStrategicMerge',
        'patchesJson6902',
      ]
        .flatMap(field => listAt(value, field))
        .map(entry => textAt(entry) ?? textAt(entry, 'path'));
  return names.flatMap(
    name => (name && repository.resolve(folderOf(path), name)) ?? [],
  );
}
