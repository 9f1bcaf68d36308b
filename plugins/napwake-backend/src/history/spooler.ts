import { LoggerService } from '@backstage/backend-plugin-api';
import { rest } from '@napwake/kube';
import { KnownCluster } from '../connections/knownCluster';
import { NapwakeConfig } from '../runtime/config';
import { Recorder } from './recorder';
import { Spool } from './spool';

const POLL_MS = 1000;
/** Packing may take at most a tenth of the time. */
const REST_FACTOR = 10;

/** Moves one cluster's waiting history between the backlog and that cluster. */
export class HistorySpooler {
  readonly #spool: Spool;
  #mayHaveOrphans = false;
  #closing: Promise<void> | undefined;

  constructor(
    private readonly cluster: KnownCluster,
    private readonly services: {
      config: NapwakeConfig;
      logger: LoggerService;
      recorder: Recorder;
    },
  ) {
    const { config, logger } = services;
    this.#spool = new Spool(cluster.client, config.lease.namespace, logger);
  }

  /** Before a new leader records anything, since the order of spans matters. */
  takeOver(): void {
    this.services.recorder.resume(this.cluster, this.#spool.adopt());
    this.#mayHaveOrphans = true;
  }

  async run(signal: AbortSignal): Promise<void> {
    const { backlog } = this.services.recorder;
    while (!signal.aborted) {
      this.#closeOrphans();
      const began = performance.now();
      if (backlog.isStuck || this.#spool.holdsAny) await this.#writeSpool();
      await rest(
        Math.max(POLL_MS, (performance.now() - began) * REST_FACTOR),
        signal,
      );
    }
  }

  /** Once the controller has made its last write, and before another may lead. */
  async handOver(): Promise<void> {
    await this.services.recorder.backlog.flush();
    await this.#writeSpool();
  }

  /** Once for each term, as soon as the cluster and the database allow. Spooling must not wait for a database that hangs. */
  #closeOrphans(): void {
    if (!this.#mayHaveOrphans || this.#closing || !this.cluster.cache.isFresh)
      return;
    this.#mayHaveOrphans = false;
    this.#closing = this.services.recorder
      .closeOrphans(this.cluster)
      .catch(() => void (this.#mayHaveOrphans = true))
      .finally(() => (this.#closing = undefined));
  }

  async #writeSpool(): Promise<void> {
    const { backlog } = this.services.recorder;
    await this.#spool.keep(await backlog.waitingIn(this.cluster.name));
  }
}
