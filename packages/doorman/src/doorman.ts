import {
  EndpointSlice,
  NetworkPolicy,
  readEndpointSlice,
  readNetworkPolicy,
} from '@napwake/core';
import {
  Credentials,
  DEFAULT_TIMING,
  describeError,
  ENDPOINT_SLICES,
  Informer,
  KubeClient,
  NETWORK_POLICIES,
  NetworkPolicyIndex,
  Resource,
  resourceName,
  Store,
  StoreOptions,
} from '@napwake/kube';
import { createServer, Server, Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { Door } from './door';
import { Doors } from './doors';
import { Identities } from './identities';
import { PolicyCheck } from './policyCheck';
import { Reception } from './reception';
import { Settings } from './settings';
import { Sockets } from './sockets';
import { Tidier } from './tidier';
import { Traffic } from './traffic';
import { Waker } from './waker';

const KEEP_ALIVE_MS = 30_000;

export interface DoormanOptions {
  settings: Settings;
  credentials: Credentials;
  sockets: Sockets;
  log(message: string): void;
}

/** Listens on the ports that Napwake's EndpointSlices name, from its construction until it has drained. */
export class Doorman {
  readonly #client: KubeClient;
  readonly #doors: Doors;
  readonly #reception: Reception;
  readonly #informer: Informer<EndpointSlice>;
  readonly #policies: Informer<NetworkPolicy>;
  readonly #servers = new Map<number, Server>();
  readonly #connections = new Set<Socket>();
  readonly #stopping = new AbortController();
  readonly #tidying: NodeJS.Timeout;
  #state: 'open' | 'leaving' | 'closed' = 'open';

  constructor(private readonly options: DoormanOptions) {
    const { settings, credentials, sockets, log } = options;
    this.#client = new KubeClient(credentials);
    const policies = new NetworkPolicyIndex();
    this.#policies = this.#watch(
      NETWORK_POLICIES,
      readNetworkPolicy,
      (now, before) => policies.replace(before, now),
    );
    this.#reception = new Reception(
      settings,
      sockets,
      new Waker(this.#client, settings, log),
      new PolicyCheck(
        policies,
        () =>
          this.#policies.hasListed && this.#policies.state.kind !== 'forbidden'
            ? undefined
            : (this.#policies.problem ?? 'they have not been read yet'),
        new Identities(this.#client),
        log,
      ),
      new Traffic(this.#client, log).carried,
    );
    this.#doors = new Doors({
      linger: settings.linger,
      onOpen: port => this.#open(port),
      onClose: port => {
        this.#servers.get(port)?.close();
        this.#servers.delete(port);
      },
    });
    const tidier = new Tidier(this.#client, this.#doors, log);
    this.#informer = this.#watch(
      ENDPOINT_SLICES,
      readEndpointSlice,
      (now, before) => {
        this.#doors.replace(before, now);
        if (now) tidier.removeIfCopy(now);
      },
    );
    this.#tidying = setInterval(
      () =>
        tidier.round(this.#informer.store.all, () => this.#informer.isCurrent),
      settings.linger,
    );
  }

  /** It stays ready through an outage of the API server, since what it knows still serves. */
  get isReady(): boolean {
    return (
      this.#informer.hasListed &&
      (this.#policies.hasListed || this.#policies.isSettled) &&
      this.#state === 'open'
    );
  }

  /** Takes callers for as long as proxies may still send some, and then lets those that it has finish. */
  async drain(): Promise<void> {
    const { linger, hold } = this.options.settings;
    this.#state = 'leaving';
    clearInterval(this.#tidying);
    if (this.#servers.size > 0) await sleep(linger);
    this.#state = 'closed';
    for (const server of this.#servers.values()) server.close();
    const deadline = performance.now() + hold;
    while (this.#connections.size > 0 && performance.now() < deadline)
      await sleep(50);
    await this.stop();
  }

  async stop(): Promise<void> {
    this.#state = 'closed';
    clearInterval(this.#tidying);
    for (const server of this.#servers.values()) server.close();
    for (const socket of this.#connections) socket.destroy();
    this.#stopping.abort();
    await this.#client.close();
  }

  #watch<T>(
    resource: Resource,
    read: StoreOptions<T>['read'],
    onChange: StoreOptions<T>['onChange'],
  ): Informer<T> {
    const [{ log }, name] = [this.options, resourceName(resource)];
    const store = new Store<T>({
      read,
      onChange,
      onBadObject: (key, why) => log(`Left out ${key} of ${name}: ${why}`),
    });
    const informer = new Informer(this.#client, resource, store, {
      timing: DEFAULT_TIMING,
      onState: state =>
        'why' in state && log(`${name} cannot be read: ${state.why}`),
    });
    informer.run(this.#stopping.signal);
    return informer;
  }

  #open(port: number): void {
    if (this.#state === 'closed') return;
    const { sockets, log } = this.options;
    const report = (error: unknown) =>
      log(`Port ${port}: ${describeError(error)}.`);
    const options = {
      allowHalfOpen: true,
      noDelay: true,
      keepAlive: true,
      keepAliveInitialDelay: KEEP_ALIVE_MS,
      highWaterMark: 1024,
    };
    const server = createServer(options, socket =>
      this.#accept(socket, this.#doors.at(port)),
    ).on('error', report);
    this.#servers.set(port, server);
    sockets.listen(server, port).catch(() => {});
  }

  #accept(socket: Socket, door: Door | undefined): void {
    if (
      !door ||
      this.#connections.size >= this.options.settings.limits.connections
    ) {
      socket.destroy();
      return;
    }
    this.#connections.add(
      socket.on('close', () => this.#connections.delete(socket)),
    );
    this.#reception.receive(socket, door).catch(error => {
      this.options.log(`A connection failed: ${describeError(error)}.`);
      socket.destroy();
    });
  }
}
