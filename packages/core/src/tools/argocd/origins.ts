import { ObjectLookup } from '../../model';
import {
  DeployedBy,
  Origins,
  repositoryName,
  sourceKey,
  Subject,
} from '../../repository';
import { Application, APPLICATIONS, createsNamespace } from './application';
import { configOf, parentOf, trackingOf } from './findApplication';

const sourcesOf = (app: Application | undefined, index: ObjectLookup) =>
  (app?.sources ?? []).map(source => ({
    ...source,
    // Only when an edit is planned, since thousands of apps may share a folder.
    get deployers() {
      return index
        .find(
          APPLICATIONS,
          sourceKey(repositoryName(source.url ?? ''), source.path),
        )
        .map(({ name, cluster }) => `Application ${name} in ${cluster}`);
    },
  }));

export function argoOrigins(
  subject: Subject,
  deployer: DeployedBy | undefined,
): Origins | undefined {
  const { index, workload } = subject;
  const app = deployer && trackingOf(subject)?.applications[0];
  if (!app) return undefined;
  const sourcesOfApp = (id: string | undefined) =>
    id
      ? sourcesOf(index.find(APPLICATIONS, `id:${id}`, app.cluster)[0], index)
      : [];
  const config = configOf(app, subject);
  return {
    workload: sourcesOf(app, index),
    owner: {
      group: APPLICATIONS.group,
      kind: app.applicationSet ? 'ApplicationSet' : 'Application',
      namespace: app.namespace,
      name: app.applicationSet ?? app.name,
    },
    ofOwner: app.applicationSet ? [] : sourcesOfApp(parentOf(app, subject)),
    ofConfig: sourcesOfApp(config?.deployedBy),
    configNamespace: config?.namespace,
    configOwner: config?.operatorResource,
    createsNamespace: createsNamespace(app, workload.namespace),
  };
}
