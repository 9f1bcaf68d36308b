import { dig, listAt, matchesGlob, nested, parseJson } from '../../model';
import {
  Delivery,
  folderOf,
  fromRoot,
  isChartFolder,
  isOfKind,
  kustomizationIn,
  Leniency,
  merge,
  ofChart,
  ofFiles,
  ofKustomization,
  ofManifests,
  ofUnseen,
  Placed,
  Recipe,
  refTo,
  relativePath,
  resolvePath,
  Site,
  stringsAt,
  textAt,
  ToolDeploys,
} from '../../repository';
import {
  APPLICATIONS,
  IgnoreRule,
  readApplication,
  TRACKING_ID,
} from './application';
import { ARGO_CONFIGS } from './config';
import { trackingOf } from './findApplication';
import { generatedBy, isPreview } from './generators';
import { RESPECT_OPTION } from './reasons';
import { fillAll, isFilledIn, valuesGiving } from './variables';

const SETTINGS = ['/ignoreDifferences', '/syncPolicy/syncOptions'];
const KUSTOMIZE_FIELDS = [
  'namePrefix',
  'nameSuffix',
  'namespace',
  'commonLabels',
  'commonAnnotations',
  'patches',
  'components',
];

const isA = (kind: string, value: unknown) =>
  isOfKind(value, { kind, group: APPLICATIONS.group });

function applicationsOf(
  { value: set, from }: Placed,
  { repository }: Site,
  namespace: string | undefined,
): Delivery[] {
  const { name, namespace: home } = refTo(set, namespace);
  const overrides = JSON.stringify([
    dig(set, 'spec', 'templatePatch'),
    dig(set, 'spec', 'generators'),
  ]);
  const unsure = /ignoreDifferences|syncPolicy|"template"|source\b/.test(
    overrides,
  )
    ? [
        `The ApplicationSet ${name} changes its template with a templatePatch or in a generator, which was not run.`,
      ]
    : [];
  const given = generatedBy(repository, set).map((one): Placed => ({
    value: merge(fillAll(dig(set, 'spec', 'template'), one.values), {
      apiVersion: dig(set, 'apiVersion'),
      kind: 'Application',
      metadata: {
        namespace: home,
        ownerReferences: [{ kind: 'ApplicationSet', name }],
      },
    }),
    from,
    unsure,
    manyBecause:
      one.open && !isPreview(one)
        ? `the ApplicationSet ${name} has a ${one.open} generator, which cannot be run here`
        : undefined,
  }));
  // Each by itself, since those of a generator that cannot be run may have the same name.
  return given.map((app, index) => ({
    name: `${index}`,
    recipe: { ...ofFiles(repository, []), given: [app] },
  }));
}

function helmValuesOf(helm: unknown): unknown[] {
  const parameters = listAt(helm, 'parameters').map(parameter => {
    const text = textAt(parameter, 'value') ?? '';
    const value = dig(parameter, 'forceString')
      ? text
      : (parseJson(text) ?? text);
    return nested(
      (textAt(parameter, 'name') ?? '')
        .split(/(?<!\\)\./)
        .map(key => key.replaceAll('\\.', '.')),
      value,
    );
  });
  return [dig(helm, 'valuesObject') ?? dig(helm, 'values'), ...parameters];
}

function recipeOf(
  source: unknown,
  app: unknown,
  site: Site,
): { recipe: Recipe; folder?: string } {
  const { repository } = site;
  const [url, path] = [textAt(source, 'repoURL'), textAt(source, 'path')];
  const folder = path === undefined ? undefined : fromRoot(path);
  const valueFiles = listAt(source, 'helm', 'valueFiles').flatMap(
    file =>
      (/^[$/]/.test(String(file))
        ? fromRoot(String(file).replace(/^\$[^/]*/, ''))
        : resolvePath(folder ?? '\0', String(file))) ?? [],
  );
  const { name } = refTo(app);
  const unseen = (why: string, paths: string[]) => ({
    recipe: ofUnseen(repository, `The Application ${name} ${why}.`, [
      ...paths,
      ...valueFiles,
    ]),
  });
  if (path?.includes('{{')) {
    const fixed = fromRoot(folderOf(path.replace(/\{\{.*/s, 'x')));
    return unseen(
      `deploys ${path}, which only its generator can fill in`,
      site.isHere(url, fixed) ? repository.filesUnder(fixed) : [],
    );
  }
  if (!site.isHere(url, folder))
    return unseen(
      `deploys ${path ?? `the chart ${textAt(source, 'chart')}`} from ${url}, which is not in this repository`,
      [],
    );
  if (dig(source, 'plugin'))
    return {
      ...unseen(
        'is rendered by a plugin, which was not run',
        repository.filesUnder(folder),
      ),
      folder,
    };
  if (kustomizationIn(repository, folder)) {
    const extra = Object.fromEntries(
      KUSTOMIZE_FIELDS.map(field => [field, dig(source, 'kustomize', field)]),
    );
    const replicas = listAt(source, 'kustomize', 'replicas').map(one => ({
      name: dig(one, 'name'),
      count: Number(dig(one, 'count')),
    }));
    return {
      folder,
      recipe: ofKustomization(repository, folder, { ...extra, replicas }),
    };
  }
  if (isChartFolder(repository, folder)) {
    const helm = dig(source, 'helm');
    const release = textAt(helm, 'releaseName') ?? name;
    const plain = (text: string | undefined) =>
      text?.replace(/\{\{.*?\}\}/g, 'x');
    return {
      folder,
      recipe: ofChart(repository, folder, {
        name: plain(release) ?? '',
        namespace: plain(textAt(app, 'spec', 'destination', 'namespace')),
        valueFiles,
        values: helmValuesOf(helm),
      }),
    };
  }
  const paths = dig(source, 'directory', 'recurse')
    ? repository.filesUnder(folder)
    : repository.filesIn(folder);
  const isNamedBy = (field: string, file: string) => {
    const glob = textAt(source, 'directory', field);
    return glob ? matchesGlob(glob, relativePath(folder, file)) : undefined;
  };
  const jsonnet = paths
    .filter(file => file.endsWith('.jsonnet'))
    .map(file => `${file} is Jsonnet, which was not run.`);
  return {
    folder,
    recipe: {
      ...ofManifests(
        repository,
        paths.filter(
          file =>
            isNamedBy('include', file) !== false && !isNamedBy('exclude', file),
        ),
      ),
      unseen: jsonnet,
    },
  };
}

function sourcesDeployedBy({ value: app }: Placed, site: Site): Delivery[] {
  const spec = dig(app, 'spec');
  const several = listAt(spec, 'sources').filter(
    source => dig(source, 'path') ?? dig(source, 'chart'),
  );
  const { server, name: named, namespace } = stringsAt(spec, 'destination');
  const isLocal =
    /^https:\/\/kubernetes\.default\.svc\b/.test(server ?? '') ||
    named === 'in-cluster';
  const { name } = refTo(app);
  return (
    several.length > 0
      ? several
      : [dig(spec, 'sourceHydrator', 'drySource') ?? dig(spec, 'source')]
  ).map((source, index) => ({
    ...recipeOf(source, app, site),
    name: `Application ${name}${index > 0 ? `, source ${index + 1}` : ''}`,
    cluster: isLocal ? undefined : (named ?? server),
    namespace,
    marks: object => ({
      manager: 'argocd-controller',
      annotations: {
        [TRACKING_ID]: `${name}:${object.group}/${object.kind}:${object.namespace}/${object.name}`,
      },
    }),
  }));
}

function leniencies(
  ...[object, { objects, namespace = '', hasUnseen, around }]: Parameters<
    NonNullable<ToolDeploys['leniencies']>
  >
): Leniency[] {
  if (!isA('Application', object)) return [];
  const app = readApplication(object);
  const respects = app.syncOptions.includes(RESPECT_OPTION);
  const forAll = around.index
    .find(ARGO_CONFIGS, 'argocd-cm')
    .flatMap(({ rules }) => rules)
    .flatMap(({ group, kind, fields, unused }): IgnoreRule[] =>
      fields.ok && !unused ? [{ group, kind, ...fields.value }] : [],
    );
  const refs = objects.map(one => refTo(one, namespace));
  return [...app.ignoreDifferences, ...forAll].flatMap(rule => {
    const { group = '', kind = '', name, namespace: only, ...fields } = rule;
    const what = Object.values(fields).flat().filter(Boolean).join(', ');
    const possible = hasUnseen
      ? [{ group, kind, namespace, name: name ?? '*' }]
      : [];
    return [...refs, ...possible]
      .filter(
        ref =>
          matchesGlob(group, ref.group) &&
          matchesGlob(kind, ref.kind) &&
          (name || ref.name) === ref.name &&
          (!ref.namespace || (only || ref.namespace) === ref.namespace),
      )
      .flatMap(of => [
        { of, what: `Argo CD ignores ${what}` },
        ...(respects
          ? [{ of, what: `a sync leaves ${what} alone`, isByOption: true }]
          : []),
      ]);
  });
}

export const argoDeploys: ToolDeploys = {
  home: 'argocd',
  follows: {
    pattern: /kind["']?:\s*["']?Application/,
    from(object, site, namespace) {
      if (isA('ApplicationSet', object.value))
        return applicationsOf(object, site, namespace);
      return isA('Application', object.value)
        ? sourcesDeployedBy(object, site)
        : [];
    },
  },
  settings: {
    Application: SETTINGS.map(path => `/spec${path}`),
    ApplicationSet: SETTINGS.map(path => `/spec/template/spec${path}`),
  },
  asInCluster(object, deployed) {
    const [app] = trackingOf(deployed)?.applications ?? [];
    const { name } = refTo(object);
    if (
      isFilledIn(name) ||
      !app ||
      textAt(object, 'metadata', 'ownerReferences', 0, 'name') !==
        app.applicationSet
    )
      return object;
    const values = {
      ...valuesGiving(
        textAt(object, 'spec', 'destination', 'namespace') ?? '',
        app.destination.namespace ?? '',
      ),
      ...valuesGiving(name, app.name),
    };
    return merge(fillAll(object, values), {
      spec: { destination: app.destination },
    });
  },
  leniencies,
  // With the option on, a rule for all apps would make a pause hold, and so must not be assumed away.
  assumed: object =>
    isA('Application', object) &&
    !readApplication(object).syncOptions.includes(RESPECT_OPTION)
      ? {
          object: {
            apiVersion: 'v1',
            kind: 'ConfigMap',
            metadata: { name: 'argocd-cm', namespace: 'argocd' },
          },
          note: 'argocd-cm is not in this repository. With a rule for all apps in it, a pause would last until the next sync.',
        }
      : undefined,
};
