import { inFolder, nameOf } from '../files/paths';
import { Repository } from '../files/repository';
import { kustomizationIn, pathsNamedBy } from '../kustomize/kustomization';
import { textAt } from '../yaml/operations';
import { Delivery, Recipe } from './delivery';
import {
  isChartFolder,
  ofChart,
  ofKustomization,
  ofManifests,
} from './recipes';

/** Something that may be deployed although nothing in the repository says so. It is dropped once a tool's object is seen to read `files`. */
export interface Root {
  files: string[];
  delivery(): Delivery;
}

function chartRoots(repository: Repository, folder: string): Root[] {
  const variants = repository
    .filesIn(folder)
    .filter(path => /^values.+\.ya?ml$/.test(nameOf(path)));
  const [about] = repository.documentsAt(inFolder(folder, 'Chart.yaml'));
  if (textAt(about?.value, 'type') === 'library') return [];
  return (variants.length > 0 ? variants.map(path => [path]) : [[]]).map(
    valueFiles => ({
      files: [inFolder(folder, 'Chart.yaml')],
      delivery: () => ({
        name: valueFiles[0] ?? (folder || '.'),
        folder,
        recipe: ofChart(repository, folder, {
          name: textAt(about?.value, 'name') ?? 'release',
          valueFiles,
        }),
      }),
    }),
  );
}

/** Each chart, each kustomization that no other includes, and each folder of files that no kustomization names. */
export function rootsIn(repository: Repository): Root[] {
  const named = new Set(
    repository.folders.flatMap(folder => {
      const own = kustomizationIn(repository, folder);
      return own ? pathsNamedBy(own, folder) : [];
    }),
  );
  const under = (folder: string): Root[] => {
    const own = kustomizationIn(repository, folder);
    if (!own && isChartFolder(repository, folder))
      return chartRoots(repository, folder);
    const loose = repository
      .filesIn(folder)
      .filter(
        path =>
          path !== own?.path &&
          !named.has(path) &&
          /\bapiVersion\b/.test(repository.files.get(path) ?? ''),
      );
    const root = (name: string, files: string[], recipe: () => Recipe) => ({
      files,
      delivery: () => ({ name, folder, recipe: recipe() }),
    });
    return [
      ...(own && !named.has(folder)
        ? [
            root(folder || '.', [own.path], () =>
              ofKustomization(repository, folder),
            ),
          ]
        : []),
      ...(loose.length > 0
        ? [
            root(own ? `${folder}/*` : folder || '.', loose, () =>
              ofManifests(repository, loose),
            ),
          ]
        : []),
      ...repository.foldersIn(folder).flatMap(under),
    ];
  };
  return under('');
}
