import { dig, listAt } from '../../model';
import {
  DeployedWorkload,
  folderOf,
  isUnder,
  nameOf,
  omitReplicas,
  Refusal,
  refusalToRead,
  Repository,
  resolvePath,
  textAt,
  theOnly,
} from '../../repository';
import { fact } from './reasons';

const filesNamed = (repository: Repository, pattern: RegExp) =>
  [...repository.files.keys()].filter(path => pattern.test(nameOf(path)));

/** In a project with several targets, an item is this one's alone only if a condition or a template chooses it. */
function refuseIfForAllTargets(repository: Repository, item: string): void {
  const project = filesNamed(repository, /^\.kluctl\.ya?ml$/)
    .filter(path => isUnder(item, folderOf(path)))
    .sort((a, b) => b.length - a.length)
    .flatMap(path => repository.documentsAt(path))[0];
  if (project?.problem) throw refusalToRead(project);
  if (!project || listAt(project.value, 'targets').length < 2) return;

  const steps = filesNamed(repository, /^deployment\.ya?ml$/)
    .filter(
      path =>
        isUnder(item, folderOf(path)) && isUnder(path, folderOf(project.path)),
    )
    .flatMap(path => repository.documentsAt(path))
    .flatMap(({ path, value, text, problem }) => {
      const entries = problem
        ? [...text.matchAll(/-\s*(?:path|include):\s*(.*\S)/g)].map(
            ([, folder]) => ({ path: folder }),
          )
        : listAt(value, 'deployments');
      return entries.map(entry => ({
        from: folderOf(path),
        to: textAt(entry, 'path') ?? textAt(entry, 'include') ?? '',
        when: dig(entry, 'when'),
      }));
    });
  const isChosen = steps.some(({ from, to, when }) => {
    const [fixed = '', template] = to.split('{{');
    const start = resolvePath(from, fixed) ?? '\0';
    return template
      ? /target\.name/.test(template) && item.startsWith(start)
      : /target\.name\s*==/.test(String(when)) &&
          !/\bor\b/.test(String(when)) &&
          isUnder(item, start);
  });
  const isAlways =
    steps.some(
      ({ from, to, when }) => !when && resolvePath(from, to) === item,
    ) && !steps.some(({ when }) => when);
  if (!isChosen || isAlways)
    throw new Refusal('shared', fact('kluctl.shared-by-targets', { item }), [
      project,
    ]);
}

function fixItem(
  repository: Repository,
  deployed: DeployedWorkload,
  prefersPatch: boolean,
): Repository {
  const item =
    deployed.workload.annotations['kluctl.io/deployment-item-dir'] ?? '';
  const known = deployed.origins.workload.map(({ path }) => path ?? '');
  const projects =
    known.length > 0
      ? known
      : filesNamed(repository, /^\.kluctl\.ya?ml$/).map(folderOf);
  const folders = projects
    .flatMap(project => resolvePath(project, item) ?? [])
    .filter(folder => repository.hasFolder(folder));
  const { path } = theOnly(
    folders.map(folder => ({ path: folder })),
    `The deployment item ${item}`,
  );
  refuseIfForAllTargets(repository, path);
  return omitReplicas(
    repository,
    deployed,
    { folders: [path] },
    { prefersPatch },
  );
}

export const patchKluctlItem = (
  repository: Repository,
  deployed: DeployedWorkload,
) => fixItem(repository, deployed, true);

export const editKluctlItem = (
  repository: Repository,
  deployed: DeployedWorkload,
) => fixItem(repository, deployed, false);
