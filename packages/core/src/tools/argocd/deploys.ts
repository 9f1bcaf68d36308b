import { matchesGlob } from '../../model';
import {
  gap,
  isOfKind,
  Leniency,
  merge,
  refTo,
  textAt,
  ToolDeploys,
} from '../../repository';
import { APPLICATIONS, IgnoreRule, readApplication } from './application';
import { APPLICATION_SETS } from './applicationSet';
import { ARGO_CONFIGS } from './config';
import { applicationsOf } from './expansion';
import { trackingOf } from './findApplication';
import { RESPECT_OPTION } from './reasons';
import { sourcesDeployedBy } from './sources';
import { fillAll, isFilledIn, valuesGiving } from './variables';

const SETTINGS = ['/ignoreDifferences', '/syncPolicy/syncOptions'];

function leniencies(
  ...[object, { objects, namespace = '', hasUnseen, around }]: Parameters<
    NonNullable<ToolDeploys['leniencies']>
  >
): Leniency[] {
  if (!isOfKind(object, APPLICATIONS)) return [];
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
    pattern: /kind["']?\s*[:=]\s*["']?Application|"argocd_application/,
    kinds: [APPLICATIONS, APPLICATION_SETS],
    from: (object, site, vicinity) =>
      (isOfKind(object.value, APPLICATIONS)
        ? sourcesDeployedBy
        : applicationsOf)(object, site, vicinity),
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
  assumed(object) {
    if (!isOfKind(object, APPLICATIONS)) return undefined;
    const { syncOptions, ignoreDifferences } = readApplication(object);
    const hasOption = syncOptions.includes(RESPECT_OPTION);
    // With the option on, a rule for all apps would make a pause hold. Nobody who has one writes another for a count.
    if (
      hasOption &&
      !/replicas|suspend/.test(JSON.stringify(ignoreDifferences))
    )
      return gap(
        'tool-config',
        'argocd-cm is not in this repository, and may have a rule for all apps.',
      );
    return {
      object: {
        apiVersion: 'v1',
        kind: 'ConfigMap',
        metadata: { name: 'argocd-cm', namespace: 'argocd' },
      },
      note: `argocd-cm is not in this repository. With a rule for all apps in it, the workload would stay asleep${hasOption ? '' : ' until the next sync'}.`,
    };
  },
};
