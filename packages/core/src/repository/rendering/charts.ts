import { dig, listAt, toYaml } from '../../model';
import { inFolder, nameOf, resolvePath } from '../files/paths';
import { Repository } from '../files/repository';
import { textAt } from '../yaml/operations';
import { Chart, Recipe, Site } from './delivery';
import { brokenLink, gap, Gap } from './gaps';
import { ChartRef } from './outside';
import { Release } from './renderer';

/** The kind of the one object that an empty chart renders, by which Helm tells that it is turned on. */
export const ABSENT_CHART = 'NapwakeAbsentChart';
const MOST_NESTING = 10;

/** Where a chart's files are. */
export interface ChartSource {
  files: Repository;
  folder: string;
  /** What it is called, if it is not in the repository. */
  remote?: string;
  unseen?: Gap[];
}

/** `path` is set if the file is in the repository. */
export interface ValueFile {
  text: string;
  path?: string;
}

export const isChartFolder = (repository: Repository, folder: string) =>
  repository.hasFile(inFolder(folder, 'Chart.yaml'));

/** `staging` for values-staging.yaml, staging-values.yaml or values/staging.yaml, each a path from a chart's folder. */
export const variantAt = (path: string) =>
  /^(?:values[-_./]([^/]+)|([^/]+)[-_.]values)\.ya?ml$/
    .exec(path)
    ?.slice(1)
    .find(Boolean);

export function valueFileAt(
  files: Repository,
  path: string,
  isRemote = false,
): ValueFile | undefined {
  const text = files.textOf(path);
  return text === undefined
    ? undefined
    : { text, path: isRemote ? undefined : files.real(path) };
}

/** A stand-in for a chart that the repository does not have. `subject` ends in the verb, as "The Application x deploys". */
export function remoteChart(
  { answers }: Site,
  ref: ChartRef,
  subject: string,
): ChartSource | Gap {
  const found = answers.chart(ref);
  const what = `${subject} the chart ${ref.name}${ref.repository ? ` from ${ref.repository}` : ''}`;
  if (!found.ok)
    return gap(
      'remote-chart',
      `${what}, which is not in this repository.${found.problem && ` ${found.problem}`}`,
    );
  const { files, otherVersion } = found.value;
  return {
    files,
    folder: '',
    remote: ref.name,
    unseen: otherVersion
      ? [
          gap(
            'chart-version',
            `${what}. Version ${otherVersion} was rendered instead of ${ref.version}.`,
          ),
        ]
      : [],
  };
}

const aboutChart = ({ files, folder }: ChartSource, name = 'Chart.yaml') =>
  files.documentsAt(inFolder(folder, name))[0]?.value;

function isVendored({ files, folder }: ChartSource, name: string): boolean {
  const charts = inFolder(folder, 'charts');
  return files
    .filesThrough(charts)
    .some(([inner, path]) =>
      /^[^/]+\/Chart\.yaml$/.test(inner)
        ? textAt(files.documentsAt(path)[0]?.value, 'name') === name
        : inner.startsWith(name) &&
          /^(-v?\d[^/]*)?\.tgz$/.test(inner.slice(name.length)),
    );
}

/** A chart as `helm dependency build` would leave it. */
class Assembly {
  readonly texts = new Map<string, string>();
  readonly attachments = new Map<string, () => Uint8Array>();
  readonly homes = new Map<string, string>();
  readonly unseen: Gap[] = [];
  readonly absent: Gap[] = [];

  constructor(private readonly site: Site) {}

  add(source: ChartSource, at = '', depth = 0): this {
    const { files, folder, remote, unseen = [] } = source;
    const all = files.filesThrough(folder);
    // Helm reads no other environment's values, unless a template asks for files.
    const readsFiles = all.some(
      ([name, path]) =>
        name.startsWith('templates/') && files.textOf(path)?.includes('.Files'),
    );
    this.unseen.push(...unseen);
    for (const [name, path] of all) {
      if (variantAt(name) && !readsFiles) continue;
      const [to, real] = [inFolder(at, name), files.real(path) ?? '\0'];
      const [text, read] = [
        files.files.get(real),
        files.extras.attachments?.get(real),
      ];
      if (text !== undefined) this.texts.set(to, text);
      else if (read) this.attachments.set(to, read);
      else this.unseen.push(brokenLink(path));
      if (!remote) this.homes.set(to, real);
    }
    for (const file of ['Chart.yaml', 'requirements.yaml']) {
      const about = aboutChart(source, file);
      const named = listAt(about, 'dependencies');
      const dependencies = named.map(one =>
        this.#withDependency(source, one, at, depth),
      );
      if (dependencies.some((one, index) => one !== named[index]))
        this.texts.set(
          inFolder(at, file),
          toYaml({ ...(about as object), dependencies }),
        );
    }
    return this;
  }

  /** Returns the entry with the version that is there, since Helm heeds an alias and a condition only if that fits. */
  #withDependency(
    parent: ChartSource,
    entry: unknown,
    at: string,
    depth: number,
  ): unknown {
    const name = textAt(entry, 'name') ?? '';
    if (isVendored(parent, name)) return entry;
    const source = this.#sourceOf(parent, entry, depth);
    const version =
      'cause' in source ? '0.0.0' : textAt(aboutChart(source), 'version');
    const to = inFolder(
      at,
      `charts/${`${name}-${version}`.replace(/[^\w.+-]/g, '')}`,
    );
    if (!this.texts.has(`${to}/Chart.yaml`)) {
      if ('cause' in source) {
        const index = this.absent.push(source) - 1;
        this.texts.set(
          `${to}/Chart.yaml`,
          toYaml({ apiVersion: 'v2', name, version }),
        );
        this.texts.set(
          `${to}/templates/absent.yaml`,
          toYaml({ kind: ABSENT_CHART, index }),
        );
      } else this.add(source, to, depth + 1);
    }
    return { ...(entry as object), version };
  }

  #sourceOf(
    parent: ChartSource,
    entry: unknown,
    depth: number,
  ): ChartSource | Gap {
    const [name = '', version, repository] = [
      'name',
      'version',
      'repository',
    ].map(field => textAt(entry, field));
    const subject = `The chart ${parent.remote ?? `in ${parent.folder || '.'}`} needs`;
    if (depth >= MOST_NESTING)
      return gap(
        'not-built',
        `${subject} charts that nest more than ${MOST_NESTING} deep.`,
      );
    const [, relative] = /^file:\/\/(.+)/.exec(repository ?? '') ?? [];
    const folder = relative && resolvePath(parent.folder, relative);
    return folder !== undefined && isChartFolder(parent.files, folder)
      ? { files: parent.files, folder, remote: parent.remote && name }
      : remoteChart(this.site, { name, version, repository }, subject);
  }
}

type Assembled = Pick<Chart, 'files' | 'homes' | 'absent'> & { unseen: Gap[] };
const assembled = new WeakMap<Site, Map<Repository, Map<string, Assembled>>>();

/** Once for each chart, which hundreds of apps may deploy. */
function assemble(site: Site, source: ChartSource): Assembled {
  const byFiles =
    assembled.get(site) ?? new Map<Repository, Map<string, Assembled>>();
  const byFolder = byFiles.get(source.files) ?? new Map<string, Assembled>();
  assembled.set(site, byFiles.set(source.files, byFolder));
  let chart = byFolder.get(source.folder);
  if (!chart) {
    const { texts, attachments, homes, absent, unseen } = new Assembly(
      site,
    ).add({ ...source, unseen: [] });
    chart = {
      files: new Repository(texts, { attachments }),
      homes,
      absent,
      unseen,
    };
    if (site.answers.isSettled) byFolder.set(source.folder, chart);
  }
  return chart;
}

export interface Installation extends Partial<
  Pick<Release, 'namespace' | 'options'>
> {
  name: string;
  valueFiles?: ValueFile[];
  /** They come after the files, as YAML or as values. */
  values?: unknown[];
  /** The files take the place of the chart's own values.yaml. */
  replacesDefaults?: boolean;
  unsure?: Gap[];
}

/** With a gap in place of the chart, it still reads the value files. */
export function ofChart(
  site: Site,
  source: ChartSource | Gap,
  {
    name,
    namespace = 'default',
    valueFiles = [],
    values = [],
    options = [],
    replacesDefaults,
    unsure,
  }: Installation,
): Recipe {
  const paths = valueFiles.flatMap(({ path }) => path ?? []);
  const own = {
    files: site.repository.only(paths),
    reads: new Map(paths.map(path => [path, path])),
  };
  if ('cause' in source) return { ...own, unseen: [source] };
  const { files, unseen, ...rest } = assemble(site, source);
  return {
    ...own,
    unseen: [...(source.unseen ?? []), ...unseen],
    unsure,
    chart: {
      ...rest,
      title: source.remote ?? `in ${source.folder || '.'}`,
      files: replacesDefaults ? files.withFile('values.yaml', '') : files,
      name,
      namespace,
      options,
      valueFiles: paths,
      values: [
        ...valueFiles.map(({ text }) => text),
        ...values.flatMap(value =>
          value ? [typeof value === 'string' ? value : toYaml(value)] : [],
        ),
      ],
    },
  };
}

export const isLibraryChart = (files: Repository, folder: string) =>
  dig(aboutChart({ files, folder }), 'type') === 'library';

export const nameOfChart = (files: Repository, folder: string) =>
  textAt(aboutChart({ files, folder }), 'name') ??
  (nameOf(folder) || 'release');
