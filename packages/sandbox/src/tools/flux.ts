import { merge } from 'lodash';
import { KubeObject } from '../cluster/api';
import { isInside, pathsAt, withLiveValues, without } from './fields';
import { hashOf } from './hash';
import { isHealthy } from './health';
import { asHelmRelease, withMarks } from './marks';
import { kustomize } from './repository';
import { READY, readyAtGeneration, StandIn, SyncOptions } from './standIn';

interface IgnoreRule {
  paths: string[];
  target?: { kind?: string; name?: string };
}

type Kustomization = KubeObject & {
  spec: {
    path: string;
    interval: string;
    targetNamespace: string;
    suspend?: boolean;
    wait?: boolean;
    patches?: object[];
    ignore?: IgnoreRule[];
  };
};

type HelmRelease = KubeObject & {
  status?: { history?: { version: number }[] };
  spec: {
    chart: { spec: { chart: string } };
    interval: string;
    suspend?: boolean;
    values?: object;
    postRenderers?: { kustomize: object }[];
    driftDetection?: { mode?: string; ignore?: IgnoreRule[] };
  };
};

function ignoredPaths(
  rules: IgnoreRule[] | undefined,
  { kind, metadata }: KubeObject,
): string[][] {
  const matches = (pattern: string | undefined, text: string) =>
    new RegExp(`^(?:${pattern || '.*'})$`).test(text);
  return (rules ?? [])
    .filter(
      ({ target }) =>
        matches(target?.kind, kind) && matches(target?.name, metadata.name),
    )
    .flatMap(({ paths }) => pathsAt(paths));
}

const ownerLabels = (group: string, { metadata }: KubeObject) => ({
  [`${group}/name`]: metadata.name,
  [`${group}/namespace`]: metadata.namespace ?? '',
});
const requestedAt = ({ metadata }: KubeObject) =>
  metadata.annotations?.['reconcile.fluxcd.io/requestedAt'];

const progressing = (message: string) => ({
  conditions: [
    { type: 'Reconciling', status: 'True', reason: 'Progressing', message },
    { type: 'Ready', status: 'Unknown' },
  ],
});

interface ManagedFields {
  manager: string;
  operation: string;
  subresource?: string;
}

/** Its own entry with the fields of kubectl's, so that its next apply removes them. */
function withKubectlsFields(live: KubeObject | undefined, manager: string) {
  const entries = (live?.metadata.managedFields ?? []) as ManagedFields[];
  const taken = entries.filter(
    one => one.manager.startsWith('kubectl') && !one.subresource,
  );
  const own = entries.find(
    one => one.manager === manager && one.operation === 'Apply',
  );
  return own && taken.length > 0
    ? [
        merge({}, ...taken, own),
        ...entries.filter(one => one !== own && !taken.includes(one)),
      ]
    : undefined;
}

/** Applies server-side, with force, at each interval. With `wait`, it then looks once whether all is healthy. */
export class FluxKustomizations extends StandIn<Kustomization> {
  protected items() {
    return this.api.list<Kustomization>({
      apiVersion: 'kustomize.toolkit.fluxcd.io/v1',
      kind: 'Kustomization',
    });
  }

  protected async reconcile(
    item: Kustomization,
    asked: SyncOptions,
  ): Promise<void> {
    const { spec } = item;
    if (spec.suspend) return;
    const manager = 'kustomize-controller';
    const revision = hashOf(
      this.repository.revisionOf(spec.path),
      spec,
      requestedAt(item),
    );
    await this.whenDue(
      item,
      { ...asked, revision, interval: spec.interval },
      async changed => {
        const namespace = spec.targetNamespace;
        const report = async (status: object) => {
          const current = (await this.api.get(item)) ?? item;
          const { observedGeneration } = readyAtGeneration(current);
          await this.api.patch(
            item,
            { status: { ...status, observedGeneration } },
            { manager },
          );
        };
        if (asked.meanwhile) {
          await report(
            progressing(
              `Fetching manifests for revision ${revision} with a timeout of 5m0s`,
            ),
          );
          await asked.meanwhile();
        }
        let isAllHealthy = true;
        for (const object of await this.repository.renderWithPatches(
          spec.path,
          spec.patches,
        )) {
          const wanted = withMarks(object, {
            namespace: object.kind === 'Namespace' ? undefined : namespace,
            labels: ownerLabels('kustomize.toolkit.fluxcd.io', item),
          });
          const live = await this.read(wanted, asked);
          const mark = (key: string, from = wanted) =>
            from.metadata.annotations?.[
              `kustomize.toolkit.fluxcd.io/${key}`
            ]?.toLowerCase();
          if (
            mark('ssa') === 'ignore' ||
            mark('ssa', live) === 'ignore' ||
            mark('reconcile', live) === 'disabled' ||
            (live && mark('ssa') === 'ifnotpresent')
          )
            continue;
          const managedFields = withKubectlsFields(live, manager);
          if (managedFields)
            await this.api.patch(
              wanted,
              { metadata: { managedFields } },
              { manager },
            );
          const applied = await this.api.apply(
            withLiveValues(wanted, live, ignoredPaths(spec.ignore, wanted)),
            { manager, force: true },
          );
          isAllHealthy &&= isHealthy(applied);
        }
        if (spec.wait && !isAllHealthy)
          await report(
            progressing(
              `Running health checks for revision ${revision} with a timeout of 5m0s`,
            ),
          );
        else if (changed || spec.wait || asked.meanwhile)
          await report({ ...READY, lastAppliedRevision: revision });
      },
    );
  }
}

/** Upgrades when the chart or its values change, and in between corrects drift only if told to. */
export class FluxHelmReleases extends StandIn<HelmRelease> {
  protected items() {
    return this.api.list<HelmRelease>({
      apiVersion: 'helm.toolkit.fluxcd.io/v2',
      kind: 'HelmRelease',
    });
  }

  protected async reconcile(
    item: HelmRelease,
    asked: SyncOptions,
  ): Promise<void> {
    const {
      spec,
      metadata: { name, namespace = '' },
    } = item;
    if (spec.suspend) return;
    const manager = 'helm-controller';
    const { chart } = spec.chart.spec;
    const revision = hashOf(
      this.repository.revisionOf(chart),
      spec.values,
      spec.postRenderers,
    );
    const interval =
      spec.driftDetection?.mode === 'enabled' ? spec.interval : undefined;
    await this.whenDue(
      item,
      { ...asked, revision, interval },
      async upgrade => {
        let objects = await this.repository.render(chart, {
          name,
          namespace,
          values: spec.values,
        });
        for (const renderer of spec.postRenderers ?? [])
          objects = await kustomize(objects, renderer.kustomize);
        for (const object of objects) {
          const wanted = withMarks(asHelmRelease(object, name, namespace), {
            labels: ownerLabels('helm.toolkit.fluxcd.io', item),
          });
          const compared = without(
            wanted,
            ignoredPaths(spec.driftDetection?.ignore, wanted),
          );
          if (upgrade) await this.api.apply(wanted, { manager, force: true });
          else if (!isInside(compared, await this.api.get(wanted)))
            await this.api.patch(wanted, compared, {
              manager,
              type: 'strategic',
            });
        }
        const history = [
          { version: (item.status?.history?.[0]?.version ?? 0) + 1 },
        ];
        if (upgrade)
          await this.api.patch(
            item,
            { status: { ...readyAtGeneration(item), history } },
            { manager },
          );
      },
    );
  }
}
