import {
  dig,
  labelSelectorSchema,
  listAt,
  matchesSelector,
  parseYaml,
} from '../../model';
import {
  fixedPartOf,
  fromRoot,
  isSameRepository,
  merge,
  refTo,
  Refusal,
  repositoryName,
  Site,
  stringsAt,
  textAt,
  Vicinity,
} from '../../repository';
import {
  parametersFromClusters,
  parametersFromDecisions,
} from './clusterGenerator';
import { foldersLike, parametersFromGit } from './gitGenerator';
import { fact } from './reasons';
import { Generated, SetLanguage } from './setLanguage';
import {
  fill,
  fillAll,
  isFilledIn,
  valuesGiving,
  variablesIn,
} from './variables';

const MOST_APPLICATIONS = 20_000;
const KNOWN_BY_NAME = ['name', 'nameNormalized'];

/** Its kind and its settings. */
export const partsOf = (generator: unknown): [string, unknown] =>
  Object.entries(generator ?? {}).find(([key]) => key !== 'selector') ?? [
    '',
    undefined,
  ];

/** Runs the generators of one ApplicationSet as Argo CD's controller does. */
export class Generators {
  readonly language: SetLanguage;
  /** The first of the template's sources that is a folder. */
  readonly #source: unknown;

  constructor(
    private readonly site: Site,
    private readonly set: unknown,
    private readonly vicinity: Vicinity,
  ) {
    const spec = dig(set, 'spec', 'template', 'spec');
    this.language = new SetLanguage(site, set);
    this.#source = [dig(spec, 'source'), ...listAt(spec, 'sources')].find(
      source => dig(source, 'path'),
    );
  }

  run(generator: unknown): Generated[] {
    return this.#generate(generator).flatMap(one => this.#byFolder(one));
  }

  #joined(base: Generated, ...over: object[]): Generated {
    return this.language.generated(
      over.reduce<unknown>(merge, base.parameters) as object,
      {
        open: base.open,
        isGuess: base.isGuess,
      },
    );
  }

  #generate(generator: unknown, outer?: Generated): Generated[] {
    const [kind, written] = partsOf(generator);
    // Its own values are filled in later, with its own parameters too.
    const spec = outer
      ? this.language.fillAll(
          { ...(written as object), values: undefined, template: undefined },
          outer,
        )
      : written;
    const selector =
      labelSelectorSchema.safeParse(dig(generator, 'selector')).data ?? [];
    const all = this.#ofKind(kind, spec).map(one => {
      const scope = outer
        ? {
            ...this.#joined(one, outer.parameters),
            open: one.open ?? outer.open,
          }
        : one;
      const values = this.language.fillAll(
        stringsAt(written, 'values'),
        scope,
      ) as object;
      return Object.keys(values).length > 0
        ? this.#joined(one, { values })
        : one;
    });
    const isList = dig(spec, 'flatList') && !all.some(({ open }) => open);
    return (
      isList
        ? [
            this.language.generated({
              clusters: all.map(({ parameters }) => parameters),
            }),
          ]
        : all
    ).filter(({ values, open, isGuess }) =>
      matchesSelector(
        open || isGuess
          ? selector.filter(({ key }) => key in values)
          : selector,
        values,
      ),
    );
  }

  #ofKind(kind: string, spec: unknown): Generated[] {
    const { site, vicinity, language } = this;
    if (kind === 'matrix') return this.#matrix(listAt(spec, 'generators'));
    if (kind === 'merge')
      return this.#merge(
        listAt(spec, 'generators'),
        listAt(spec, 'mergeKeys').map(String),
      );
    const run: Record<string, () => unknown[] | undefined> = {
      list() {
        const text = textAt(spec, 'elementsYaml') ?? '';
        const more = parseYaml(text);
        return more.ok && !text.trimStart().startsWith('{{')
          ? [...listAt(spec, 'elements'), ...listAt(more.value[0])]
          : undefined;
      },
      git: () => this.#fromGit(spec),
      clusters: () =>
        parametersFromClusters(site, vicinity, dig(spec, 'selector')),
      clusterDecisionResource: () =>
        parametersFromDecisions(
          site,
          vicinity,
          spec,
          refTo(this.set, vicinity.namespace ?? 'argocd').namespace,
        ),
    };
    return (
      (Object.hasOwn(run, kind) &&
        run[kind]?.()?.map(one => language.generated(Object(one)))) || [
        language.generated({}, { open: kind }),
      ]
    );
  }

  #fromGit(git: unknown): object[] | undefined {
    const { repository, isOurs } = this.site;
    const [own, deployed] = [git, this.#source].map(
      one => textAt(one, 'repoURL') ?? '',
    );
    const isAnother =
      own &&
      deployed &&
      isFilledIn(deployed) &&
      !isSameRepository(repositoryName(own), repositoryName(deployed));
    // With no remote to go by, the repository that has the template's folder is this one.
    const isForeign =
      isAnother &&
      repository.hasFolder(
        fixedPartOf(textAt(this.#source, 'path') ?? '') ?? '\0',
      );
    if (
      !(isOurs(own) ?? !isForeign) ||
      !isFilledIn(JSON.stringify([dig(git, 'files'), dig(git, 'directories')]))
    )
      return undefined;
    const found = parametersFromGit(repository, git, this.language.isGo);
    return found?.length === 0 && !isOurs(own) ? undefined : found;
  }

  /** Where both have a parameter, the first wins. */
  #matrix([first, second]: unknown[]): Generated[] {
    let count = 0;
    return this.#generate(first).flatMap(outer => {
      const inner = this.#generate(second, outer);
      count += inner.length;
      if (count > MOST_APPLICATIONS)
        throw new Refusal('unreadable', fact('argocd.too-many-applications'));
      return inner.map(one => ({
        ...this.#joined(one, outer.parameters),
        open: outer.open ?? one.open,
        isGuess: outer.isGuess ?? one.isGuess,
      }));
    });
  }

  #merge([first, ...others]: unknown[], keys: string[]): Generated[] {
    const keyOf = ({ parameters }: Generated) =>
      JSON.stringify(keys.map(key => dig(parameters, key)));
    return others.reduce<Generated[]>((merged, other) => {
      const overrides = this.#generate(other);
      const byKey = new Map(overrides.map(one => [keyOf(one), one]));
      const open = overrides.find(one => one.open)?.open;
      return merged.flatMap(one => {
        const over = byKey.get(keyOf(one));
        if (!one.open || keys.every(key => key in one.parameters))
          return {
            ...this.#joined(one, over?.parameters ?? {}),
            open: one.open ?? open,
          };
        // Each entry of the other generator is a cluster that may be there. The rest get the defaults.
        return [
          ...overrides
            .filter(entry => !entry.open)
            .map(entry => ({
              ...this.#named(this.#joined(one, entry.parameters)),
              isGuess: true,
            })),
          one,
        ];
      });
    }, this.#generate(first));
  }

  /** One cluster whose name is known needs no generator. The name stands for its address. */
  #named(one: Generated): Generated {
    const name = one.values.name ?? one.values.nameNormalized;
    if (one.open !== 'clusters' || !name) return one;
    const known = { name, nameNormalized: name, server: name };
    return this.language.generated(
      merge(known, fillAll(one.parameters, known)) as object,
      { isGuess: true },
    );
  }

  /** A generator that cannot be run still gives only those values for which the set's path exists. */
  #byFolder(one: Generated): Generated[] {
    const { repository } = this.site;
    const path =
      fromRoot(this.language.fill(textAt(this.#source, 'path') ?? '', one)) ??
      '';
    if (isFilledIn(path))
      return one.isGuess &&
        this.site.isOurs(textAt(this.#source, 'repoURL')) !== false &&
        !repository.hasFolder(path)
        ? []
        : [one];
    const pattern = fill(
      path,
      Object.fromEntries(variablesIn(path).map(name => [name, '*'])),
    );
    const found = (
      /[^*/.]/.test(pattern) && (one.open || one.isGuess)
        ? foldersLike(repository, pattern)
        : []
    ).map(folder =>
      this.#named(
        this.#joined(
          one,
          ...this.language.parametersOf(valuesGiving(path, folder) ?? {}),
        ),
      ),
    );
    return found.length > 0 ? found : [one];
  }
}

export function generatedBy(site: Site, set: unknown): Generated[] {
  const generators = new Generators(site, set, { neighbours: [] });
  return listAt(set, 'spec', 'generators').flatMap(generator =>
    generators.run(generator),
  );
}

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
