import picomatch from 'picomatch/posix';
import { dig, listAt, StringMap } from '../../model';
import {
  ChartSource,
  fixedPartOf,
  folderOf,
  fromRoot,
  gap,
  Gap,
  Installation,
  ofChart,
  Recipe,
  refTo,
  Repository,
  resolvePath,
  Site,
  textAt,
  ValueFile,
  valueFileAt,
} from '../../repository';
import { isFilledIn } from './variables';

/** What Argo CD puts in place of `$NAME` in a value file's path and in a parameter. It is not known which commit is deployed. */
const buildEnvironment = (app: unknown, source: unknown): StringMap => ({
  ARGOCD_APP_NAME: refTo(app).name,
  ARGOCD_APP_NAMESPACE: textAt(app, 'spec', 'destination', 'namespace') ?? '',
  ARGOCD_APP_PROJECT_NAME: textAt(app, 'spec', 'project') ?? 'default',
  ARGOCD_APP_SOURCE_REPO_URL: textAt(source, 'repoURL') ?? '',
  ARGOCD_APP_SOURCE_PATH: textAt(source, 'path') ?? '',
  ARGOCD_APP_SOURCE_TARGET_REVISION: textAt(source, 'targetRevision') ?? '',
});

const isGlob = (path: string) => /[*?[]/.test(path);

function pathsLike(files: Repository, pattern: string): string[] {
  if (!isGlob(pattern)) return files.hasFile(pattern) ? [pattern] : [];
  const isLike = picomatch(pattern.slice(0, 256), { dot: true });
  return files
    .filesUnder(folderOf(pattern.replace(/[*?[].*/, 'x')))
    .filter(path => isLike(path))
    .sort();
}

/** Finds the files that one source of an Application names for Helm. */
class HelmFiles {
  /** Values that exist, and cannot be seen. */
  readonly unsure: Gap[] = [];
  /** Without these Argo CD itself renders nothing. */
  readonly missing: Gap[] = [];
  readonly #environment: StringMap;

  constructor(
    private readonly site: Site,
    private readonly app: unknown,
    private readonly source: unknown,
    private readonly chart: ChartSource | Gap,
  ) {
    this.#environment = buildEnvironment(app, source);
  }

  expanded(text: string): string {
    return text.replace(/\$\$|\$\{?(ARGOCD_\w+)\}?/g, (whole, name?: string) =>
      name ? (this.#environment[name] ?? whole) : '$',
    );
  }

  /** A file that is named outright keeps its own place, though a glob has it too. */
  all(names: string[]): ValueFile[] {
    const found = names.map(name => ({ name, files: this.at(name) }));
    const named = new Set(
      found.flatMap(({ name, files }) =>
        isGlob(name) ? [] : files.map(({ path }) => path),
      ),
    );
    return found.flatMap(({ name, files }) =>
      files.filter(({ path }) => !isGlob(name) || !path || !named.has(path)),
    );
  }

  at(written: string): ValueFile[] {
    const { site, app, chart } = this;
    const name = this.expanded(written);
    const subject = `The Application ${refTo(app).name} takes values from ${name}`;
    const unseen = (why: string, cause: Gap['cause'] = 'outside-values') => {
      this.unsure.push(gap(cause, `${subject}, ${why}.`));
      return [];
    };
    if (!isFilledIn(name))
      return unseen('which only its generator can fill in', 'generator');
    if (/^[\w+-]+:\/\//.test(name))
      return unseen('which is not a file that Napwake reads');
    const [, ref, rest = ''] = /^\$([^/]+)\/(.*)/.exec(name) ?? [];
    const url = textAt(
      listAt(app, 'spec', 'sources').find(
        one => ref && dig(one, 'ref') === ref,
      ),
      'repoURL',
    );
    const [top = ''] = rest.split('/');
    if (
      ref &&
      !(
        site.isOurs(url) ??
        (site.repository.hasFile(top) || site.repository.hasFolder(top))
      )
    )
      return unseen(`which is in ${url ?? 'a source that it does not have'}`);
    if (!ref && 'cause' in chart) return [];
    const { files, folder, remote } =
      ref || 'cause' in chart
        ? { files: site.repository, folder: '', remote: undefined }
        : chart;
    const path =
      ref || name.startsWith('/')
        ? fromRoot(rest || name)
        : resolvePath(folder, name);
    const found = pathsLike(files, path ?? '\0').flatMap(
      one => valueFileAt(files, one, Boolean(remote)) ?? [],
    );
    if (found.length > 0 || dig(this.source, 'helm', 'ignoreMissingValueFiles'))
      return found;
    // A stand-in may lack a file that the real chart has.
    if (remote)
      return unseen('which the chart version that was rendered does not have');
    this.missing.push(
      gap('outside-values', `${subject}, which does not exist.`),
    );
    return [];
  }
}

/** As Argo CD calls Helm. */
export function ofHelmSource(
  site: Site,
  app: unknown,
  source: unknown,
  chart: ChartSource | Gap,
): Recipe {
  const helm = dig(source, 'helm');
  const files = new HelmFiles(site, app, source, chart);
  const valueFiles = files.all(listAt(helm, 'valueFiles').map(String));
  const options: Installation['options'] = [
    ...listAt(helm, 'parameters').map(one => {
      const value = files.expanded(
        textAt(one, 'value') ?? String(dig(one, 'value') ?? ''),
      );
      // A variable of a generator must not be taken for Helm's list.
      if (!isFilledIn(value))
        return ['set-literal', `${textAt(one, 'name')}=${value}`] as const;
      const escaped = /^\{.*\}$/s.test(value)
        ? value
        : value.replace(/(?<!\\),/g, '\\,');
      return [
        dig(one, 'forceString') ? 'set-string' : 'set',
        `${textAt(one, 'name')}=${escaped}`,
      ] as const;
    }),
    ...listAt(helm, 'fileParameters').flatMap(one =>
      files
        .at(textAt(one, 'path') ?? '')
        .map(
          ({ text }) =>
            ['set-literal', `${textAt(one, 'name')}=${text}`] as const,
        ),
    ),
    ...[textAt(helm, 'kubeVersion') ?? []]
      .flat()
      .map(version => ['kube-version', version] as const),
    ...listAt(helm, 'apiVersions').map(
      version => ['api-versions', String(version)] as const,
    ),
  ];
  const plain = (text: string | undefined) =>
    text?.replace(/\{\{.*?\}\}/g, 'x');
  const [missing] = files.missing;
  const path = textAt(source, 'path');
  return ofChart(
    site,
    missing && !('cause' in chart)
      ? {
          ...missing,
          mayRead: path && !chart.remote ? fixedPartOf(path) : undefined,
        }
      : chart,
    {
      name: plain(textAt(helm, 'releaseName') ?? refTo(app).name) ?? '',
      namespace: plain(
        textAt(helm, 'namespace') ??
          textAt(app, 'spec', 'destination', 'namespace'),
      ),
      valueFiles,
      values: [dig(helm, 'valuesObject') ?? dig(helm, 'values')],
      options,
      unsure: files.unsure,
    },
  );
}
