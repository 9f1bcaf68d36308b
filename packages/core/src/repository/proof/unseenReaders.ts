import { gapsOf } from '../deployMap/places';
import { Deployed } from '../descriptors/descriptor';
import { Toolbox } from '../descriptors/toolbox';
import { Environments } from '../editing/environments';
import { fixedPartOf } from '../files/paths';
import { Repository } from '../files/repository';
import { Gap } from '../rendering/gaps';

/** The folders that a tool's object in a file that cannot be read may deploy, going by its lines. */
function foldersNamedIn(text: string, tools: Toolbox): string[] {
  if (!tools.all.some(({ deploys }) => deploys?.follows?.pattern.test(text)))
    return [];
  const paths = Array.from(
    text.matchAll(/^[\s-]*["']?(?:path|chart)["']?\s*[:=]\s*(["']?)(.+)/gm),
    ([, mark, rest = '']) =>
      // What follows a quoted part may be joined to it.
      mark
        ? rest.replace(/["'][\s,]*(#.*)?$/, '').replace(/["'].*/, '$')
        : rest.replace(/\s+#.*|[\s,]+$/, '').replace(/^[\w.]+[.(].*/, '$'),
  );
  return paths.flatMap(path => fixedPartOf(path) ?? []);
}

/** The gaps through which something unseen may deploy an edited file. Where its path is wholly unknown, only a workload's own files count. */
export function gapsReaching(
  edited: string[],
  editsWorkloads: boolean,
  deployMap: Deployed[],
  repository: Repository,
  tools: Toolbox,
): Gap[] {
  const environments = new Environments(repository);
  // Whichever of its value files was meant, each has been rendered.
  const withEveryVariant = new Set(
    deployMap.flatMap(({ parent, recipe, folder, isLeaf }) =>
      !parent && !isLeaf && recipe.chart?.valueFiles.length ? [folder] : [],
    ),
  );
  return deployMap
    .flatMap(gapsOf)
    .filter(
      ({ cause, mayRead }) =>
        cause !== 'outside-values' || !withEveryVariant.has(mayRead),
    )
    .filter(({ mayRead, file }) =>
      [
        ...(mayRead === undefined ? [] : [mayRead]),
        ...foldersNamedIn((file && repository.textOf(file)) ?? '', tools),
      ].some(folder =>
        folder === ''
          ? editsWorkloads
          : edited.some(path =>
              environments.isReachedFrom(
                repository.real(folder) ?? folder,
                path,
              ),
            ),
      ),
    );
}
