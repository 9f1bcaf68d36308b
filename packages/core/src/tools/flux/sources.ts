import { dig } from '../../model';
import {
  ChartRef,
  declaredObject,
  Delivery,
  fromRoot,
  gap,
  inFolder,
  nameOf,
  nearest,
  Placed,
  Recipe,
  refTo,
  repositoryName,
  Site,
  stringsAt,
  textAt,
  Vicinity,
} from '../../repository';
import { artifactsNamed, foldersEndingIn, homeOf } from './artifacts';
import { GIT_REPOSITORIES } from './objects';

export type Found = Pick<Delivery, 'recipe' | 'folder' | 'unsure'>;

/** The sources that one of Flux's objects refers to. */
export class Sources {
  constructor(
    private readonly owner: Placed,
    private readonly site: Site,
    private readonly vicinity: Vicinity,
  ) {}

  /** A file may leave its namespace to a kustomization, so one in another namespace is better than none. */
  specOf(ref: unknown): unknown {
    const { owner, site, vicinity } = this;
    const {
      kind = GIT_REPOSITORIES.kind,
      name = '',
      namespace = refTo(owner.value).namespace,
    } = stringsAt(ref);
    const find = (where?: string) =>
      declaredObject(
        site,
        vicinity,
        { kind, group: GIT_REPOSITORIES.group },
        { name, namespace: where, from: owner.from },
      );
    return dig(find(namespace) ?? find(), 'spec');
  }

  isOurs(ref: unknown): boolean | undefined {
    return (
      textAt(ref, 'kind') === GIT_REPOSITORIES.kind &&
      this.site.isOurs(textAt(this.specOf(ref), 'url'))
    );
  }

  /** A chart in a Git repository or a bucket goes by the name of its folder. */
  chartIn(ref: unknown, chart: string, version: string | undefined): ChartRef {
    const spec = this.specOf(ref);
    const url = textAt(spec, 'url')?.replace(/\/+$/, '');
    if (textAt(ref, 'kind') === 'HelmRepository')
      return { name: chart, version, repository: url };
    if (textAt(ref, 'kind') === 'OCIRepository' && url)
      return {
        name: nameOf(url),
        version: textAt(spec, 'ref', 'semver') ?? textAt(spec, 'ref', 'tag'),
        repository: url.replace(/\/[^/]+$/, ''),
      };
    return {
      name: nameOf(
        fromRoot(chart) ||
          repositoryName(
            url ?? textAt(ref, 'name') ?? refTo(this.owner.value).name,
          ),
      ),
    };
  }

  /** The files that a source has at `path`, and what `make` makes of them. */
  at(
    ref: unknown,
    path: string,
    make: (site: Site, folder: string) => Recipe | undefined,
  ): Found[] {
    const { site, owner } = this;
    const { repository } = site;
    const { kind = GIT_REPOSITORIES.kind, name = '' } = stringsAt(ref);
    const folder = fromRoot(path) ?? '\0';
    const at = (home: string, unsure: Found['unsure'] = []) => {
      const recipe = make(site, home);
      return recipe ? [{ recipe, folder: home, unsure }] : [];
    };
    if (kind === GIT_REPOSITORIES.kind) {
      // `flux bootstrap` gives that name to the repository that holds its own files.
      const isBootstrapped =
        name === 'flux-system' &&
        repository.hasFolder(folder) &&
        repository.hasFolder(inFolder(folder, name));
      return site.isHere(textAt(this.specOf(ref), 'url'), folder) ||
        isBootstrapped
        ? at(repository.real(folder) ?? folder)
        : [];
    }
    if (kind === 'HelmRepository') return [];
    const artifact =
      kind === 'ExternalArtifact'
        ? nearest(artifactsNamed(repository, name), owner.from)
        : undefined;
    if (!artifact)
      return foldersEndingIn(repository, folder).flatMap(home =>
        at(home, [
          gap(
            'remote-source',
            `Nothing here says what the ${kind} ${name} is made of. Its ${path} was taken to be ${home}.`,
          ),
        ]),
      );
    const { copies } = artifact;
    const files = repository.only(copies);
    const recipe = files.hasFolder(folder)
      ? make({ ...site, repository: files }, folder)
      : undefined;
    const atHome = (paths: ReadonlyMap<string, string>) =>
      new Map([...paths].map(([to, from]) => [to, copies.get(from) ?? from]));
    return recipe
      ? [
          {
            folder: homeOf(copies, folder),
            recipe: {
              ...recipe,
              reads: atHome(recipe.reads),
              chart: recipe.chart && {
                ...recipe.chart,
                homes: atHome(recipe.chart.homes),
              },
            },
          },
        ]
      : [];
  }
}
