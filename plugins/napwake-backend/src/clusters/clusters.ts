import { MetricsService } from '@backstage/backend-plugin-api/alpha';
import { NotFoundError } from '@backstage/errors';
import {
  ClusterView,
  WorkloadId,
} from '@napwake/backstage-plugin-napwake-common';
import { ObjectIndex, Policy, stoppedBy, Touched } from '@napwake/core';
import { JqEvaluator } from '@napwake/jq';
import { ClusterAccess } from '../connections/locator';
import { Metrics } from '../controller/metrics';
import { addSleeperGauges } from '../controller/sleeperGauges';
import { RowIndex } from '../rows/rowIndex';
import { Cluster, ClusterServices } from './cluster';
import { Dependencies } from './dependencies';

const JQ_ANSWERS_KEPT = 50_000;

/** Every cluster, and what they share: a GitOps hub in one may deploy to another. */
export class Clusters {
  readonly index = new ObjectIndex();
  readonly jq = new JqEvaluator({
    capacity: JQ_ANSWERS_KEPT,
    onAnswers: () => this.#toolsChanged(),
  });
  readonly #running = new Map<string, Cluster>();
  readonly #unsupported = new Map<string, ClusterView>();
  readonly #dependencies: Dependencies;
  readonly rowIndex = new RowIndex(this.#running, () =>
    this.services.onChange(),
  );
  readonly #metrics: Metrics;
  #stopped = false;

  constructor(
    private readonly services: Pick<
      ClusterServices,
      | 'clock'
      | 'config'
      | 'cpuDays'
      | 'directory'
      | 'extensions'
      | 'links'
      | 'logger'
      | 'recorder'
      | 'tools'
    > & { metricsService: MetricsService; onChange(): void },
  ) {
    this.#metrics = new Metrics(services, () => this.all());
    addSleeperGauges(services.metricsService, this.index, () => this.all());
    this.#dependencies = new Dependencies(
      this.#running,
      services.directory,
      services.config.defaults,
    );
    services.directory.onChange = () => this.#rulesChanged();
  }

  /** None is ever removed: a list that lacks a cluster may only be partial, and its workloads may be asleep. */
  add(accesses: ClusterAccess[]): void {
    const known = this.names().length;
    for (const access of accesses) {
      const { name, note } = access;
      if (this.#stopped || this.names().includes(name)) continue;
      if ('unsupported' in access) {
        this.#unsupported.set(name, {
          name,
          note,
          state: 'unsupported',
          message: access.unsupported,
        });
        continue;
      }
      this.index.setServer(name, access.server ?? '');
      const { index, jq } = this;
      const logger = this.services.logger.child({ cluster: name });
      this.#running.set(
        name,
        new Cluster(access, {
          ...this.services,
          logger,
          index,
          jq,
          metrics: this.#metrics,
          dependencies: this.#dependencies,
          emergencyStop: () => this.emergencyStop(),
          onWorkload: place => this.#workloadChanged(place),
          onSurroundings: () => this.#surroundingsChanged(),
          onPolicy: () => this.#rulesChanged(),
          onToolObject: touched => this.#toolsChanged(touched),
        }),
      );
    }
    if (this.names().length > known)
      this.services.directory.setClusters(this.names());
  }

  names(): string[] {
    return [...this.#running.keys(), ...this.#unsupported.keys()];
  }

  all(): Cluster[] {
    return [...this.#running.values()];
  }

  get(name: string): Cluster | undefined {
    return this.#running.get(name);
  }

  require(name: string): Cluster {
    const cluster = this.#running.get(name);
    if (!cluster)
      throw new NotFoundError(
        `There is no cluster ${name} that Napwake can reach. The known clusters are: ${this.names().join(', ') || 'none'}.`,
      );
    return cluster;
  }

  /** The policies of all clusters that Napwake may write to. Others have no say in the emergency stop. */
  stopRecords(): Policy[] {
    return this.all().flatMap(({ cache, hasWrites }) =>
      hasWrites ? cache.policies() : [],
    );
  }

  /** Who has it on, if it is on. */
  emergencyStop(): string | undefined {
    return this.services.config.emergencyStop
      ? 'app-config'
      : stoppedBy(this.stopRecords());
  }

  /** Those among `names` that cannot be seen into just now. One that Napwake cannot sign in to has nothing of its. */
  async silentAmong(names: string[]): Promise<string[]> {
    const silent = await Promise.all(
      names
        .flatMap(name => this.get(name) ?? [])
        .map(async cluster =>
          cluster.view().state === 'ready' &&
          (await cluster.cache.healthProbe.answers())
            ? []
            : [cluster.name],
        ),
    );
    return silent.flat();
  }

  /** Not while all is still being read, or the first query would get a part for the whole. Nor while a write waits. */
  async prepareRows(): Promise<void> {
    if (
      this.services.directory.state !== 'unread' &&
      this.views().every(({ state }) => state !== 'connecting') &&
      this.all().every(({ controller }) => controller.isIdle)
    )
      await this.rowIndex.prepare();
  }

  views(): ClusterView[] {
    return [
      ...this.all().map(cluster => cluster.view()),
      ...this.#unsupported.values(),
    ];
  }

  async stop(): Promise<void> {
    this.#stopped = true;
    await Promise.all(this.all().map(cluster => cluster.stop()));
    await this.jq.close();
  }

  #workloadChanged(place: WorkloadId): void {
    this.#dependencies.workloadChanged(place);
    this.rowIndex.workloadChanged(place);
    this.services.onChange();
  }

  #surroundingsChanged(): void {
    this.#dependencies.invalidate();
    this.rowIndex.invalidate();
    this.services.onChange();
  }

  #rulesChanged(): void {
    this.#surroundingsChanged();
    for (const cluster of this.#running.values())
      cluster.controller.enqueueAll();
  }

  #toolsChanged(touched?: Touched[]): void {
    this.rowIndex.invalidate();
    this.services.onChange();
    for (const cluster of this.#running.values())
      cluster.controller.toolsChanged(touched);
  }
}
