import { Application, createsNamespace } from './argocd/application';
import { configOf, parentOf } from './argocd/findApplication';
import { Assessment } from './assessment';
import { GitSource, repositoryName, sourceKey } from './sources';
import { Subject } from './tool';
import { ToolIndex } from './toolIndex';
import { ToolSource } from './toolObjects';

/** Where in Git a workload, and the object that deploys it, come from. A list is empty where the cluster does not tell. */
export interface Origins {
  workload: GitSource[];
  owner?: { group: string; kind: string; namespace: string; name: string };
  ofOwner: GitSource[];
  /** Of Argo CD's own config. */
  ofConfig?: GitSource[];
  argoNamespace?: string;
  createsNamespace?: boolean;
  bundle?: {
    name: string;
    repoName?: string;
    kustomizeDir?: string;
    clusters: number;
  };
}

type Surroundings = Pick<Subject, 'cluster' | 'index' | 'workload'>;
type Owner = NonNullable<Assessment['deployedBy']>;

const named = (
  kind: string,
  { name, cluster }: { name: string; cluster: string },
) => `${kind} ${name} in ${cluster}`;

const sourcesOfApp = (
  app: Application | undefined,
  index: ToolIndex,
): GitSource[] =>
  (app?.sources ?? []).map(source => ({
    ...source,
    deployers: index
      .find(
        'Application',
        sourceKey(repositoryName(source.url ?? ''), source.path),
      )
      .map(other => named('Application', other)),
  }));

function underArgoCd(app: Application, subject: Surroundings): Origins {
  const { index, workload } = subject;
  const appNamed = (id: string | undefined) =>
    id ? index.find('Application', `id:${id}`, app.cluster)[0] : undefined;
  const config = configOf(app, subject);
  return {
    workload: sourcesOfApp(app, index),
    owner: {
      group: 'argoproj.io',
      kind: app.applicationSet ? 'ApplicationSet' : 'Application',
      namespace: app.namespace,
      name: app.applicationSet ?? app.name,
    },
    ofOwner: app.applicationSet
      ? []
      : sourcesOfApp(appNamed(parentOf(app, subject)), index),
    ofConfig: sourcesOfApp(appNamed(config?.deployedBy), index),
    argoNamespace: config?.namespace,
    createsNamespace: createsNamespace(app, workload.namespace),
  };
}

function sourcesOfKustomization(
  key: string | undefined,
  cluster: string,
  index: ToolIndex,
): GitSource[] {
  const repositoryOf = (one: { sourceRef?: string; cluster: string }) =>
    index.find('GitRepository', one.sourceRef ?? '', one.cluster)[0];
  return index.find('Kustomization', key ?? '', cluster).map(kustomization => {
    const { url, revision } = repositoryOf(kustomization) ?? {};
    const others = index
      .find('Kustomization', sourceKey('', kustomization.path))
      .filter(
        other =>
          repositoryName(repositoryOf(other)?.url ?? other.sourceRef ?? '') ===
          repositoryName(url ?? kustomization.sourceRef ?? ''),
      );
    return {
      url,
      revision,
      path: kustomization.path ?? '',
      deployers: others.map(other => named('Kustomization', other)),
    };
  });
}

function underFlux(
  { kind, cluster, namespace, name }: Owner,
  index: ToolIndex,
): Origins {
  const key = `${namespace}/${name}`;
  const [release] =
    kind === 'HelmRelease' ? index.find('HelmRelease', key, cluster) : [];
  const parent = (release ?? index.find('Kustomization', key, cluster)[0])
    ?.parent;
  return {
    workload: release ? [] : sourcesOfKustomization(key, cluster, index),
    owner: {
      group: `${release ? 'helm' : 'kustomize'}.toolkit.fluxcd.io`,
      kind,
      namespace,
      name,
    },
    ofOwner: sourcesOfKustomization(parent, cluster, index),
    createsNamespace: release?.install?.createNamespace,
  };
}

export function originsOf(
  subject: Surroundings,
  { deployedBy }: Assessment,
): Origins {
  const { index } = subject;
  const unknown = { workload: [], ofOwner: [] };
  if (!deployedBy) return unknown;
  const { kind, cluster, namespace, name } = deployedBy;
  const its = <Source extends ToolSource>(source: Source) =>
    index.get(cluster, source, { namespace, name });

  const app = kind === 'Application' && its('Application');
  if (app) return underArgoCd(app, subject);
  const bundle = kind === 'BundleDeployment' && its('BundleDeployment');
  if (bundle) {
    const [{ url, revision } = {} as GitSource] = index.find(
      'GitRepo',
      `${bundle.workspace}/${bundle.repoName}`,
      cluster,
    );
    const clusters = index.find(
      'BundleDeployment',
      `bundle:${bundle.workspace}/${name}`,
      cluster,
    ).length;
    return {
      workload: [{ url, revision }],
      ofOwner: [],
      bundle: {
        name,
        repoName: bundle.repoName,
        kustomizeDir: bundle.kustomizeDir,
        clusters,
      },
    };
  }
  const kluctl = kind === 'KluctlDeployment' && its('KluctlDeployment');
  if (kluctl) return { workload: [kluctl.source], ofOwner: [] };
  return kind === 'Kustomization' || kind === 'HelmRelease'
    ? underFlux(deployedBy, index)
    : unknown;
}
