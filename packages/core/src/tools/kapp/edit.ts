import { isSameJson, listAt } from '../../model';
import {
  DeployedWorkload,
  Environments,
  folderOf,
  locate,
  Refusal,
  Repository,
  theOnly,
  theWorkload,
} from '../../repository';
import { fact } from './reasons';
import { rebaseConfig } from './rebaseRule';

/** The rule names the workload's namespace, so it is safe in files that other environments deploy too. */
export function fixKapp(
  repository: Repository,
  deployed: DeployedWorkload,
): Repository {
  const whole = rebaseConfig(deployed);
  const configs = repository.ofKind('Config', 'kapp.k14s.io');
  const present = configs.flatMap(({ value }) => listAt(value, 'rebaseRules'));
  const rebaseRules = whole.rebaseRules.filter(
    rule => !present.some(other => isSameJson(other, rule)),
  );
  if (rebaseRules.length === 0) return repository;

  const found = locate(
    repository,
    theWorkload(repository, deployed),
    new Environments(repository),
  );
  const { document } = found.object;
  if (
    !document ||
    found.entry !== undefined ||
    !/\.ya?ml$/i.test(document.path)
  )
    throw new Refusal('ambiguous', fact('kapp.files-unknown'), [
      found,
      ...configs,
    ]);
  const beside = configs.filter(
    ({ path }) => folderOf(path) === folderOf(document.path),
  );
  // The workload's own file is the one that kapp is sure to read.
  return beside.length === 0
    ? repository.withDocument(
        document.path,
        { ...whole, rebaseRules },
        document,
      )
    : repository.withOperations(
        theOnly(beside, 'A kapp Config'),
        rebaseRules.map(value => ({
          op: 'append',
          path: ['rebaseRules'],
          value,
        })),
      );
}
