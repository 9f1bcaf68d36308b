import { dig, listAt, matchesGlob, StringMap } from '../../model';
import {
  folderOf,
  fromRoot,
  nameOf,
  Refusal,
  Repository,
  stringsAt,
  textAt,
} from '../../repository';
import { fact } from './reasons';
import {
  fill,
  fillAll,
  flattened,
  isFilledIn,
  valuesGiving,
  variablesIn,
} from './variables';

const MOST_APPLICATIONS = 20_000;
const KNOWN_BY_NAME = ['name', 'nameNormalized'];

/** The values of one Application of a set. `open` is the kind of generator that only a cluster or a Git host can run. */
export interface Generated {
  values: StringMap;
  open?: string;
}

/** `*` stays within one part of a path, and `**` does not. */
function pathsLike(
  repository: Repository,
  pattern: string,
  among: 'folders' | 'files',
): string[] {
  const parts = (fromRoot(pattern) ?? '').split('/');
  const from = (folder: string, [part, ...rest]: string[]): string[] => {
    if (part === undefined) return [folder];
    if (part === '**')
      return [
        ...from(folder, rest.length > 0 ? rest : ['*']),
        ...repository
          .foldersIn(folder)
          .flatMap(inner => from(inner, [part, ...rest])),
      ];
    const inside =
      rest.length === 0 && among === 'files'
        ? repository.filesIn(folder)
        : repository.foldersIn(folder);
    return inside
      .filter(path => matchesGlob(part, nameOf(path)))
      .flatMap(path => from(path, rest));
  };
  return [
    ...new Set(
      from(
        '',
        parts.filter((part, at) => part !== '**' || parts.indexOf('**') === at),
      ),
    ),
  ];
}

const aboutPath = (path: string, prefix: string | undefined) =>
  flattened(
    {
      path,
      'path.basename': nameOf(path),
      'path.basenameNormalized': nameOf(path)
        .toLowerCase()
        .replace(/[^a-z0-9.-]/g, '-'),
      'path.segments': path.split('/'),
    },
    prefix,
  );

function fromGit(repository: Repository, git: unknown): Generated[] {
  const prefix = textAt(git, 'pathParamPrefix');
  const matching = (list: 'directories' | 'files') => {
    const paths = (isExcluded: boolean) =>
      listAt(git, list)
        .filter(one => Boolean(dig(one, 'exclude')) === isExcluded)
        .flatMap(one =>
          pathsLike(
            repository,
            textAt(one, 'path') ?? '',
            list === 'files' ? 'files' : 'folders',
          ),
        );
    const excluded = new Set(paths(true));
    return [...new Set(paths(false))].filter(path => !excluded.has(path));
  };
  const found = [
    ...matching('directories').map(path => aboutPath(path, prefix)),
    ...matching('files').flatMap(path =>
      [repository.documentsAt(path)[0]?.value ?? {}].flat().map(content => ({
        ...aboutPath(folderOf(path), prefix),
        ...flattened(content),
      })),
    ),
  ];
  // With no match, it reads another repository.
  return found.length > 0
    ? found.map(values => ({ values }))
    : [{ values: {}, open: 'git' }];
}

function ofKind(
  repository: Repository,
  kind: string,
  spec: unknown,
): Generated[] {
  const [first, ...others] = listAt(spec, 'generators');
  const both = (a: Generated, b: Generated | undefined) => ({
    values: { ...a.values, ...b?.values },
    open: a.open ?? b?.open,
  });
  if (kind === 'list' && !dig(spec, 'elementsYaml'))
    return listAt(spec, 'elements').map(element => ({
      values: flattened(element),
    }));
  if (kind === 'git') return fromGit(repository, spec);
  if (kind === 'matrix') {
    let count = 0;
    return generate(repository, first).flatMap(outer => {
      const inner = generate(repository, fillAll(others[0], outer.values));
      count += inner.length;
      if (count > MOST_APPLICATIONS)
        throw new Refusal('unreadable', fact('argocd.too-many-applications'));
      return inner.map(one => both(outer, one));
    });
  }
  if (kind !== 'merge') return [{ values: {}, open: kind }];
  const keyOf = ({ values }: Generated) =>
    listAt(spec, 'mergeKeys')
      .map(key => values[String(key)])
      .join();
  return others.reduce<Generated[]>(
    (merged, other) => {
      const overrides = new Map(
        generate(repository, other).map(one => [keyOf(one), one]),
      );
      return merged.map(one => both(one, overrides.get(keyOf(one))));
    },
    generate(repository, first),
  );
}

function generate(repository: Repository, generator: unknown): Generated[] {
  const [kind = '', spec] =
    Object.entries(generator ?? {}).find(([key]) => key !== 'selector') ?? [];
  const wanted = Object.entries(
    stringsAt(generator, 'selector', 'matchLabels'),
  );
  return ofKind(repository, kind, spec)
    .map(one => ({
      ...one,
      values: {
        ...one.values,
        ...flattened(fillAll(stringsAt(spec, 'values'), one.values), 'values'),
      },
    }))
    .filter(
      ({ values, open }) =>
        open || wanted.every(([key, value]) => values[key] === value),
    );
}

/** A generator that cannot be run still gives only those values for which the set's path exists. */
function byFolder(
  repository: Repository,
  set: unknown,
  one: Generated,
): Generated[] {
  const spec = dig(set, 'spec', 'template', 'spec');
  const [template = ''] = [
    dig(spec, 'source'),
    ...listAt(spec, 'sources'),
  ].flatMap(source => textAt(source, 'path') ?? []);
  const path = fromRoot(fill(template, one.values)) ?? '';
  const pattern = fill(
    path,
    Object.fromEntries(variablesIn(path).map(name => [name, '*'])),
  );
  if (isFilledIn(path) || !/[^*/.]/.test(pattern)) return [one];
  const found = pathsLike(repository, pattern, 'folders').map(folder => {
    const values = valuesGiving(path, folder) ?? {};
    const isOneCluster =
      one.open === 'clusters' && KNOWN_BY_NAME.some(name => name in values);
    return {
      values: { ...one.values, ...values },
      open: isOneCluster ? undefined : one.open,
    };
  });
  return found.length > 0 ? found : [one];
}

export const generatedBy = (
  repository: Repository,
  set: unknown,
): Generated[] =>
  listAt(set, 'spec', 'generators')
    .flatMap(generator => generate(repository, generator))
    .flatMap(one => byFolder(repository, set, one));

/** Every pull request's environment is one and the same to whoever fixes them. */
export const isPreview = ({ open }: Generated) => open === 'pullRequest';

export const namesCluster = (template: string) =>
  variablesIn(template).some(name => KNOWN_BY_NAME.includes(name));

/** Why a change to these fields of the set's template would not reach the Applications that exist. */
export function whyNotPassedOn(
  set: unknown,
  fields: string[],
): string | undefined {
  const policy = textAt(set, 'spec', 'syncPolicy', 'applicationsSync');
  if (policy === 'create-only' || policy === 'create-delete')
    return `applicationsSync: ${policy}`;
  const ignored = listAt(set, 'spec', 'ignoreApplicationDifferences')
    .flatMap(rule => [
      ...listAt(rule, 'jsonPointers'),
      ...listAt(rule, 'jqPathExpressions'),
    ])
    .map(path => `${String(path).replaceAll('.', '/')}/`);
  return fields.some(field =>
    ignored.some(path => `/spec/${field}/`.startsWith(path)),
  )
    ? 'ignoreApplicationDifferences for that field'
    : undefined;
}
