import { dig } from '@napwake/core';
import {
  Credentials,
  KubeClient,
  openKubeconfig,
  Overrides,
} from '@napwake/kube';
import { Terminal } from './terminal';

export interface GlobalOptions extends Overrides {
  kubeconfig?: string;
  context?: string;
  hubContext?: string[];
  as?: string;
  /** Milliseconds. */
  requestTimeout?: number;
  namespace?: string;
  allNamespaces?: boolean;
  selector?: string;
}

export interface Connection {
  name: string;
  server: string;
  namespace: string;
  client: KubeClient;
}

function actingAs(
  user: string | undefined,
  credentials: Credentials,
): Credentials {
  if (!user) return credentials;
  return {
    ...credentials,
    endpoint: () =>
      credentials.endpoint().then(endpoint => ({
        ...endpoint,
        headers: { ...endpoint.headers, 'impersonate-user': user },
      })),
  };
}

/** One run of a command. It opens the kubeconfig only if the command needs a cluster. */
export class Session {
  readonly #connections = new Map<string | undefined, Connection>();

  constructor(
    readonly options: GlobalOptions,
    readonly terminal: Terminal,
  ) {}

  get home(): Connection {
    return this.#connect(this.options.context, this.options);
  }

  get hubs(): Connection[] {
    return (this.options.hubContext ?? [])
      .filter(name => name !== this.home.name)
      .map(name => this.#connect(name));
  }

  /** `undefined` for all of them. */
  get namespace(): string | undefined {
    return this.options.allNamespaces
      ? undefined
      : (this.options.namespace ?? this.home.namespace);
  }

  /** For the record of who asked. An API server older than 1.28 cannot say. */
  async user(): Promise<string> {
    const review = await this.home.client
      .request({
        method: 'POST',
        path: '/apis/authentication.k8s.io/v1/selfsubjectreviews',
        body: {},
      })
      .catch(() => undefined);
    return `${dig(review, 'status', 'userInfo', 'username') ?? 'someone'} (kubectl)`;
  }

  async close(): Promise<void> {
    await Promise.all(
      [...this.#connections.values()].map(({ client }) => client.close()),
    );
  }

  /** A hub gets no overrides: a token for one cluster must not be sent to another. */
  #connect(context: string | undefined, overrides?: Overrides): Connection {
    let connection = this.#connections.get(context);
    if (!connection) {
      const { credentials, ...rest } = openKubeconfig(
        this.options.kubeconfig,
        context,
        overrides,
      );
      connection = {
        ...rest,
        client: new KubeClient(
          actingAs(this.options.as, credentials),
          this.options.requestTimeout,
        ),
      };
      this.#connections.set(context, connection);
    }
    return connection;
  }
}
