import { LoggerService } from '@backstage/backend-plugin-api';
import { DAY, dig, HOUR, MINUTE, SECOND } from '@napwake/core';
import {
  CONFIG_MAPS,
  Credentials,
  describeError,
  Endpoint,
  hasStatus,
  KubeClient,
  NAMESPACES,
  pathOf,
} from '@napwake/kube';

/** Where a cluster's API server is, by app-config or the catalog. */
export interface Address {
  server: string;
  /** The Kubernetes plugin sends this server no credentials, as with `kubectl proxy`. */
  anonymous?: Pick<Endpoint, 'tls'>;
}

interface Direct {
  endpoint: Endpoint;
  /** By the wall clock. */
  expiresAt: number;
}

const SERVICE_ACCOUNT = 'napwake';
/** Wakes outlast an outage of the catalog by nearly this long. */
const TOKEN_LIFETIME = DAY;
const RENEW_AFTER = HOUR;
const RETRY_AFTER = 10 * MINUTE;

async function using<T>(
  credentials: Credentials,
  work: (client: KubeClient) => Promise<T>,
): Promise<T> {
  const client = new KubeClient(credentials);
  try {
    return await work(client);
  } finally {
    await client.close();
  }
}

/** The uid of kube-system is what tells one cluster from another. */
async function clusterIdOf(client: KubeClient): Promise<unknown> {
  const list = await client.request({
    path: pathOf(NAMESPACES),
    query: { fieldSelector: 'metadata.name=kube-system' },
  });
  const items = dig(list, 'items');
  return Array.isArray(items) ? dig(items[0], 'metadata', 'uid') : undefined;
}

/**
 * The way to a cluster of the Kubernetes plugin. For each request, that plugin's proxy reads the catalog, writes
 * audit lines and may fetch a cloud credential. So the proxy is used to get a token of Napwake's own service account,
 * and for all other requests only while the API server cannot be reached with that.
 */
export class DirectRoute implements Credentials {
  readonly isMetered = true;
  #direct: Direct | undefined;
  #nextAt = 0;
  #isRenewing = false;
  #logged = '';

  constructor(
    private readonly proxy: Credentials,
    private readonly services: { logger: LoggerService; namespace: string },
  ) {}

  async endpoint(): Promise<Endpoint> {
    return this.#direct && Date.now() < this.#direct.expiresAt
      ? this.#direct.endpoint
      : this.proxy.endpoint();
  }

  forget(): void {
    this.proxy.forget();
    this.onNoAnswer();
    this.#direct = undefined;
  }

  onNoAnswer(): void {
    if (this.#direct) this.#nextAt = 0;
  }

  /** Sets up the direct route or renews its token, if that is due. While the proxy or the catalog is down, what works is kept. */
  async renew(locate: () => Promise<Address | undefined>): Promise<void> {
    if (this.#isRenewing || performance.now() < this.#nextAt) return;
    this.#isRenewing = true;
    try {
      const address = await locate();
      if (address)
        await using(this.proxy, client => this.#renewThrough(client, address));
      else if (!this.#direct)
        this.#useProxy('its address is unknown, or the catalog has several');
    } catch (error) {
      if (hasStatus(error, 400, 401, 403, 404, 422))
        this.#useProxy(
          `it gives no token of the service account ${SERVICE_ACCOUNT} (${describeError(error)}). Upgrade the chart, and list Backstage's identity in its value subjects`,
        );
    } finally {
      this.#isRenewing = false;
    }
  }

  async #renewThrough(client: KubeClient, { server, anonymous }: Address) {
    if (!anonymous && !/^https:/i.test(server))
      return this.#useProxy(`its address ${server} does not use HTTPS`);
    const direct = anonymous
      ? { endpoint: { server, headers: {}, ...anonymous }, expiresAt: Infinity }
      : await this.#signIn(client, server);
    const id = await clusterIdOf(client);
    const problem = await using(
      { endpoint: async () => direct.endpoint, forget() {} },
      clusterIdOf,
    ).then(
      found => (id && found === id ? undefined : 'it is another cluster'),
      describeError,
    );
    if (problem)
      return this.#useProxy(`${server} cannot be used directly (${problem})`);
    this.#direct = direct;
    this.#nextAt =
      performance.now() +
      Math.min(RENEW_AFTER, (direct.expiresAt - Date.now()) / 4);
    return this.#log('info', `Napwake reaches this cluster at ${server}.`);
  }

  /** Anybody may write a catalog file, so the token goes only to a server whose certificate the cluster's own authority signed. */
  async #signIn(client: KubeClient, server: string): Promise<Direct> {
    const { namespace } = this.services;
    const authority = await client.request({
      path: pathOf(CONFIG_MAPS, { namespace, name: 'kube-root-ca.crt' }),
    });
    const answer = await client.request({
      method: 'POST',
      path: `/api/v1/namespaces/${namespace}/serviceaccounts/${SERVICE_ACCOUNT}/token`,
      body: { spec: { expirationSeconds: TOKEN_LIFETIME / SECOND } },
    });
    const expiry = String(dig(answer, 'status', 'expirationTimestamp'));
    return {
      endpoint: {
        server,
        headers: { authorization: `Bearer ${dig(answer, 'status', 'token')}` },
        // With an empty value, Node.js would trust the public authorities.
        tls: {
          ca: [String(dig(authority, 'data', 'ca.crt'))],
          rejectUnauthorized: true,
        },
      },
      expiresAt: Date.parse(expiry) - MINUTE,
    };
  }

  #useProxy(why: string): void {
    // A route that worked until now may only have had a hiccup.
    this.#nextAt = this.#direct ? 0 : performance.now() + RETRY_AFTER;
    this.#direct = undefined;
    this.#log(
      'warn',
      `Napwake reaches this cluster through the Kubernetes plugin's proxy, so its wakes wait whenever that plugin or its catalog is down. The reason is that ${why}.`,
    );
  }

  #log(level: 'info' | 'warn', message: string): void {
    if (message !== this.#logged) this.services.logger[level](message);
    this.#logged = message;
  }
}
