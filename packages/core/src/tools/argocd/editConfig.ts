import { dig, FIELD_MANAGER, listAt, parseYaml, pointerOf } from '../../model';
import {
  DeployedWorkload,
  Document,
  editDeployed,
  Environments,
  folderOf,
  inFolder,
  isOwned,
  nameOf,
  Operation,
  Path,
  Refusal,
  Repository,
  rewrite,
  styleOf,
  textAt,
  theOnly,
  valueAt,
} from '../../repository';
import { IGNORE_KEY_PREFIX, readArgoConfig } from './config';
import { globalEntry, ownedModeEntry } from './configEntries';
import { globalKeyFor } from './nearMisses';
import { fact } from './reasons';

const CHART = 'argo-cd';

/** For the entries of argocd-cm at `path`. Each value is YAML in a string, and is extended as that. */
function entryOperations(
  object: unknown,
  path: Path,
  deployed: DeployedWorkload,
): Operation[] {
  const { workload } = deployed;
  const [key, list, item] = isOwned(deployed)
    ? [`${IGNORE_KEY_PREFIX}all`, 'managedFieldsManagers', FIELD_MANAGER]
    : [globalKeyFor(workload), 'jsonPointers', pointerOf(workload)];
  const existing = textAt(object, ...path, key);
  const set = (value: unknown): Operation[] => [
    { op: 'set', path: [...path, key], value },
  ];
  if (!existing?.trim()) {
    const data = {
      'resource.customizations': textAt(
        object,
        ...path,
        'resource.customizations',
      ),
    };
    const config = {
      ...readArgoConfig({
        metadata: { name: '' },
        data: JSON.parse(JSON.stringify(data)),
      }),
      cluster: '',
    };
    return set(
      (isOwned(deployed)
        ? ownedModeEntry(config)
        : globalEntry(workload, config))[key],
    );
  }
  const fields = parseYaml(existing);
  if (fields.ok && listAt(fields.value[0], list).includes(item)) return [];
  const extended = rewrite(
    existing,
    { op: 'append', path: [list], value: item },
    styleOf(existing),
  );
  if (extended === undefined)
    throw new Refusal('unreadable', fact('argocd.config-not-a-map', { key }));
  return set(extended);
}

export function fixConfigMap(
  repository: Repository,
  deployed: DeployedWorkload,
): Repository {
  const sought = {
    group: '',
    kind: 'ConfigMap',
    name: 'argocd-cm',
    namespace: deployed.origins.configNamespace,
  };
  return editDeployed(repository, sought, object =>
    entryOperations(object, ['data'], deployed),
  );
}

/** Where in the document the values of Argo CD's chart begin, if they are in it. */
function valuesIn(
  repository: Repository,
  { path, value }: Document,
): Path | undefined {
  const kind = dig(value, 'kind');
  if (kind === 'HelmRelease')
    return textAt(value, 'spec', 'chart', 'spec', 'chart') === CHART
      ? ['spec', 'values']
      : undefined;
  if (kind === 'Application') {
    const sources: Path[] = [
      ['spec', 'source'],
      ...listAt(value, 'spec', 'sources').map((_, index) => [
        'spec',
        'sources',
        index,
      ]),
    ];
    const source = sources.find(at => textAt(value, ...at, 'chart') === CHART);
    // valuesObject would replace values that are kept as text.
    const isElsewhere =
      source &&
      ['values', 'valueFiles'].some(field =>
        valueAt(value, [...source, 'helm', field]),
      );
    return source &&
      (!isElsewhere || valueAt(value, [...source, 'helm', 'valuesObject']))
      ? [...source, 'helm', 'valuesObject']
      : undefined;
  }
  if (kind || nameOf(path) === 'Chart.yaml') return undefined;
  const [chart] = repository.documentsAt(
    inFolder(folderOf(path), 'Chart.yaml'),
  );
  const dependency = listAt(chart?.value, 'dependencies').find(
    entry => textAt(entry, 'name') === CHART,
  );
  if (dependency && /^values/.test(nameOf(path)))
    return [textAt(dependency, 'alias') ?? CHART];
  return ['cm', 'params', 'rbac'].some(key => dig(value, 'configs', key))
    ? []
    : undefined;
}

export function fixHelmValues(
  repository: Repository,
  deployed: DeployedWorkload,
): Repository {
  const documents = new Set([
    ...repository.mentioning(CHART),
    ...repository.mentioning('configs'),
  ]);
  const { values, ...document } = theOnly(
    [...documents].flatMap(candidate => {
      const found = valuesIn(repository, candidate);
      return found ? [{ ...candidate, values: found }] : [];
    }),
    "The file with Argo CD's Helm values",
  );
  const operations = entryOperations(
    document.value,
    [...values, 'configs', 'cm'],
    deployed,
  );
  if (operations.length > 0)
    new Environments(repository).refuseIfShared(document.path);
  return repository.withOperations(document, operations);
}
