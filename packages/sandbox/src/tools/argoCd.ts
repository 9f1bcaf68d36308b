import { groupBy, isEqual, pick } from 'lodash';
import { KubeObject } from '../cluster/api';
import { ArgoRule, ignoredPaths, rulesInConfigMap } from './argoIgnore';
import { isInside, withLiveValues, without } from './fields';
import { hashOf } from './hash';
import { isHealthy } from './health';
import { withMarks } from './marks';
import { StandIn, SyncOptions } from './standIn';

type Application = KubeObject & {
  operation?: { sync?: { syncOptions?: string[] } };
  spec: {
    source: { path: string };
    destination: { namespace: string };
    ignoreDifferences?: ArgoRule[];
    syncPolicy?: {
      automated?: { enabled?: boolean; selfHeal?: boolean };
      syncOptions?: string[];
    };
  };
  status?: {
    operationState?: {
      phase?: string;
      message?: string;
      operation?: { sync?: { syncOptions?: string[] } };
      syncResult?: { revision?: string; resources?: object[] };
    };
  };
};

interface Comparison {
  wanted: KubeObject;
  live?: KubeObject;
  ignored: string[][];
  synced: boolean;
}

const manager = 'argocd-controller';
const SELF_HEAL_DELAY_MS = 5000;

const WAVE = 'argocd.argoproj.io/sync-wave';

const refOf = ({ wanted }: Comparison) => ({
  group: wanted.apiVersion.replace(/\/?v\d.*/, ''),
  kind: wanted.kind,
  ...pick(wanted.metadata, 'namespace', 'name'),
});

const statusOf = (comparisons: Comparison[]) => ({
  sync: {
    status: comparisons.every(({ synced }) => synced) ? 'Synced' : 'OutOfSync',
  },
  health: {
    status: comparisons.every(({ live }) => isHealthy(live))
      ? 'Healthy'
      : 'Progressing',
  },
  resources: comparisons.map(one => ({
    ...refOf(one),
    status: one.synced ? 'Synced' : 'OutOfSync',
  })),
});

const wavesIn = (comparisons: Comparison[]) =>
  Object.entries(
    groupBy(
      comparisons,
      ({ wanted }) => wanted.metadata.annotations?.[WAVE] ?? 0,
    ),
  )
    .sort(([a], [b]) => Number(a) - Number(b))
    .map(([, wave]) => wave);

/** Syncs when asked through `.operation`, on a new revision if automated, and after drift if it self-heals. A wave waits until the one before it is healthy. */
export class ArgoCd extends StandIn<Application> {
  readonly #driftedAt = new Map<string, number>();

  protected items() {
    return this.api.list<Application>({
      apiVersion: 'argoproj.io/v1alpha1',
      kind: 'Application',
    });
  }

  protected async reconcile(
    app: Application,
    asked: SyncOptions,
  ): Promise<void> {
    const { waited, again, meanwhile } = asked;
    let comparisons = await this.#compare(app, asked);
    const revision = hashOf(comparisons.map(({ wanted }) => wanted));
    const { automated } = app.spec.syncPolicy ?? {};
    const isAutomated = Boolean(automated) && automated?.enabled !== false;

    const drifted = comparisons.some(({ synced }) => !synced);
    const driftedAt =
      (drifted && this.#driftedAt.get(app.metadata.name)) || Date.now();
    if (drifted) this.#driftedAt.set(app.metadata.name, driftedAt);
    else this.#driftedAt.delete(app.metadata.name);
    const isNew = app.status?.operationState?.syncResult?.revision !== revision;
    const heals =
      drifted &&
      automated?.selfHeal &&
      (waited || Date.now() - driftedAt >= SELF_HEAL_DELAY_MS);

    let operationState = app.status?.operationState;
    const isRunning = operationState?.phase === 'Running';
    if (
      app.operation ||
      isRunning ||
      again ||
      (isAutomated && (isNew || heals))
    ) {
      // The options of one sync replace the app's own.
      const syncOptions =
        (isRunning ? operationState?.operation : app.operation)?.sync
          ?.syncOptions ??
        app.spec.syncPolicy?.syncOptions ??
        [];
      const operation = { sync: { syncOptions } };
      if (meanwhile) {
        const begun = { phase: 'Running', operation };
        await this.api.patch(
          app,
          { status: { ...statusOf(comparisons), operationState: begun } },
          { manager },
        );
        await meanwhile();
        comparisons = await this.#compare(app, asked);
      }
      const awaited = await this.#syncWaves(syncOptions, comparisons);
      operationState = {
        phase: awaited.length > 0 ? 'Running' : 'Succeeded',
        message:
          awaited.length > 0
            ? 'waiting for healthy state'
            : 'successfully synced',
        operation,
        syncResult: {
          revision,
          resources: awaited.map(one => ({
            ...refOf(one),
            hookPhase: 'Running',
          })),
        },
      };
      this.#driftedAt.delete(app.metadata.name);
      comparisons = await this.#compare(app);
    }
    const status = { operationState, ...statusOf(comparisons) };
    if (
      app.operation ||
      !isEqual(JSON.parse(JSON.stringify(status)), app.status)
    )
      await this.api.patch(
        app,
        { operation: app.operation && null, status },
        { manager },
      );
  }

  /** Returns the objects that it has to wait for. */
  async #syncWaves(options: string[], comparisons: Comparison[]) {
    const waves = wavesIn(comparisons);
    for (const wave of waves) {
      const awaited = [];
      for (const comparison of wave) {
        await this.#sync(options, comparison);
        if (
          wave !== waves.at(-1) &&
          !isHealthy(await this.api.get(comparison.wanted))
        )
          awaited.push(comparison);
      }
      if (awaited.length > 0) return awaited;
    }
    return [];
  }

  /** Without `asked` it only reports, and what it reads stays out of its cache. */
  async #compare(
    { metadata, spec }: Application,
    asked?: SyncOptions,
  ): Promise<Comparison[]> {
    const config = await this.api.get<{ data?: Record<string, string> }>({
      apiVersion: 'v1',
      kind: 'ConfigMap',
      metadata: { name: 'argocd-cm', namespace: metadata.namespace },
    });
    const rules = [
      ...(spec.ignoreDifferences ?? []),
      ...rulesInConfigMap(config?.data),
    ];
    const { namespace } = spec.destination;
    const objects = await this.repository.render(spec.source.path, {
      name: metadata.name,
      namespace,
    });
    return Promise.all(
      objects.map(async object => {
        const id = `${metadata.name}:${object.apiVersion.replace(/\/?v\d.*/, '')}/${object.kind}:${object.metadata.namespace ?? namespace}/${object.metadata.name}`;
        const wanted = withMarks(object, {
          namespace,
          annotations: { 'argocd.argoproj.io/tracking-id': id },
        });
        const live = await (asked
          ? this.read(wanted, asked)
          : this.api.get(wanted));
        const ignored = live ? await ignoredPaths(rules, live, wanted) : [];
        return {
          wanted,
          live,
          ignored,
          synced: isInside(without(wanted, ignored), live),
        };
      }),
    );
  }

  /** Argo CD applies and replaces through kubectl's own code. */
  async #sync(
    options: string[],
    { wanted, live, ignored }: Comparison,
  ): Promise<void> {
    const has = (option: string) => options.includes(`${option}=true`);
    const object = has('RespectIgnoreDifferences')
      ? withLiveValues(wanted, live, ignored, true)
      : wanted;
    if (has('ServerSideApply') && !has('Replace')) {
      await this.api.apply(object, { manager, force: true });
      return;
    }
    const verb = has('Replace') && live ? 'replace' : 'apply';
    await this.plane.kubectl(
      [verb, `--field-manager=${manager}`, '--validate=false', '-f', '-'],
      JSON.stringify(object),
    );
  }
}
