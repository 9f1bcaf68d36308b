import { Toolbox } from '../descriptors/toolbox';
import { nameOf } from '../files/paths';
import { isTemplated, Repository } from '../files/repository';
import { repositoryName } from '../files/sources';
import { isKustomizationFile } from '../kustomize/kustomization';
import { Site } from '../rendering/delivery';
import { Answers, Outside } from '../rendering/outside';
import { Renderer } from '../rendering/renderer';
import { Rendering } from '../rendering/rendering';
import { textAt } from '../yaml/operations';

/** What a repository is read with. */
export interface Equipment {
  tools: Toolbox;
  renderer: Renderer;
  /** The repository's own names, as `repositoryName` gives them, where they are known. */
  remotes: string[];
  outside?: Outside;
  onProgress?(rendered: number, known: number): void;
  /** Edits are about to be proved, which may happen many times. */
  onProof?(): void;
}

/** With all that has been rendered and asked for, which every later reading of the repository shares. */
export interface Means extends Equipment {
  rendering: Rendering;
  answers: Answers;
}

export const meansFor = (given: Equipment): Means => ({
  ...given,
  rendering: new Rendering(given.renderer),
  answers: new Answers(given.outside ?? {}, given.renderer),
});

/** A mirror has another host or owner, and the same name. */
const shortName = (url: string) => nameOf(repositoryName(url)).toLowerCase();

export function siteOf(
  repository: Repository,
  { remotes, answers }: Means,
): Site {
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
  const isOurs: Site['isOurs'] = url =>
    url && remotes.length > 0 && !isTemplated({ text: url })
      ? remotes.map(shortName).includes(shortName(url))
      : undefined;
  return {
    repository,
    answers,
    isOurs,
    isHere: (url, folder): folder is string =>
      folder !== undefined &&
      repository.hasFolder(folder) &&
      (isOurs(url) ?? (folder !== '' || deploysRoot)),
  };
}
