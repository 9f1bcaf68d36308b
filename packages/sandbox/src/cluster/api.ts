import { createInterface } from 'node:readline';
import { Agent, Dispatcher, interceptors } from 'undici';

/** The sandbox handles objects of any kind as plain JSON. */
export type KubeObject = {
  apiVersion: string;
  kind: string;
  metadata: {
    name: string;
    namespace?: string;
    labels?: Record<string, string>;
    annotations?: Record<string, string>;
    [field: string]: unknown;
  };
  [field: string]: unknown;
};

export interface Ref {
  apiVersion: string;
  kind: string;
  metadata?: { name?: string; namespace?: string };
}

export class ApiError extends Error {
  constructor(
    message: string,
    readonly status: number,
  ) {
    super(message);
  }
}

const IRREGULAR_PLURALS: Record<string, string> = {
  Canary: 'canaries',
  Ingress: 'ingresses',
  PodMetrics: 'pods',
  SleepPolicy: 'sleeppolicies',
  GitRepository: 'gitrepositories',
};

function pathOf(
  { apiVersion, kind, metadata: { namespace, name } = {} }: Ref,
  subresource?: string,
): string {
  const plural = IRREGULAR_PLURALS[kind] ?? `${kind.toLowerCase()}s`;
  const root = apiVersion.includes('/') ? '/apis' : '/api';
  return [
    root,
    apiVersion,
    namespace && `namespaces/${namespace}`,
    plural,
    name,
    subresource,
  ]
    .filter(Boolean)
    .join('/');
}

const PATCH_TYPES = {
  merge: 'application/merge-patch+json',
  strategic: 'application/strategic-merge-patch+json',
  json: 'application/json-patch+json',
  apply: 'application/apply-patch+yaml',
};

export interface WriteOptions {
  manager?: string;
  subresource?: string;
  force?: boolean;
  type?: keyof typeof PATCH_TYPES;
}

/** A request whose connection the server dropped goes again, unless it creates something. */
const againWhenDropped = interceptors.retry({
  errorCodes: ['UND_ERR_SOCKET', 'ECONNRESET', 'EPIPE'],
  methods: ['GET', 'PUT', 'PATCH', 'DELETE'],
  statusCodes: [],
  maxRetries: 2,
  resume: false,
});

/** An administrator's client. It shares nothing with Napwake's, so that tests see the cluster for themselves. */
export class Api {
  readonly #agent: Dispatcher;

  constructor(
    readonly server: string,
    private readonly token: string,
    ca: string,
  ) {
    this.#agent = new Agent({
      connect: { ca },
      allowH2: false,
      connections: 16,
    }).compose(againWhenDropped);
  }

  async send<T = KubeObject>(
    method: string,
    path: string,
    body?: unknown,
    contentType = 'application/json',
  ): Promise<T> {
    const headers = {
      ...(this.token && { authorization: `Bearer ${this.token}` }),
      'content-type': contentType,
      'user-agent': 'sandbox',
    };
    const response = await this.#agent
      .request({
        origin: this.server,
        method,
        path,
        headers,
        body: body === undefined ? body : JSON.stringify(body),
      })
      .catch(({ message, code }) => {
        throw Object.assign(new Error(`${method} ${path}: ${message}`), {
          code,
        });
      });
    const text = await response.body.text();
    const json = text.startsWith('{') ? JSON.parse(text) : text;
    if (response.statusCode >= 300)
      throw new ApiError(
        `${method} ${path}: ${json.message ?? text}`,
        response.statusCode,
      );
    return json;
  }

  async get<T = KubeObject>(
    ref: Ref,
    subresource?: string,
  ): Promise<T | undefined> {
    try {
      return await this.send<T>('GET', pathOf(ref, subresource));
    } catch (error) {
      if (error instanceof ApiError && error.status === 404) return undefined;
      throw error;
    }
  }

  async list<T = KubeObject>(
    ref: Ref,
    query: Record<string, string> = {},
  ): Promise<T[]> {
    const { items } = await this.send<{ items: T[] }>(
      'GET',
      `${pathOf(ref)}?${new URLSearchParams(query)}`,
    );
    return items.map(item => ({
      apiVersion: ref.apiVersion,
      kind: ref.kind,
      ...item,
    }));
  }

  create(
    object: KubeObject,
    { manager = 'sandbox' }: WriteOptions = {},
  ): Promise<KubeObject> {
    return this.send(
      'POST',
      `${pathOf({ ...object, metadata: { namespace: object.metadata.namespace } })}?fieldManager=${manager}`,
      object,
    );
  }

  replace(
    object: KubeObject,
    { manager = 'sandbox', subresource }: WriteOptions = {},
  ): Promise<KubeObject> {
    return this.send(
      'PUT',
      `${pathOf(object, subresource)}?fieldManager=${manager}`,
      object,
    );
  }

  patch(
    ref: Ref,
    patch: unknown,
    {
      manager = 'sandbox',
      subresource,
      force,
      type = 'merge',
    }: WriteOptions = {},
  ): Promise<KubeObject> {
    return this.send(
      'PATCH',
      `${pathOf(ref, subresource)}?fieldManager=${encodeURIComponent(manager)}${force ? '&force=true' : ''}`,
      patch,
      PATCH_TYPES[type],
    );
  }

  apply(object: KubeObject, options: WriteOptions = {}): Promise<KubeObject> {
    return this.patch(object, object, { ...options, type: 'apply' });
  }

  /** Gives each object as it is now, and again at each change, until the server or `signal` ends that. */
  async *watch<T = KubeObject>(
    ref: Ref,
    signal: AbortSignal,
  ): AsyncGenerator<T> {
    const { body } = await this.#agent.request({
      origin: this.server,
      method: 'GET',
      path: `${pathOf(ref)}?watch=true`,
      headers: { authorization: `Bearer ${this.token}` },
      bodyTimeout: 0,
      signal,
    });
    for await (const line of createInterface({ input: body })) {
      const { type, object } = JSON.parse(line);
      if (type === 'ADDED' || type === 'MODIFIED') yield object;
    }
  }

  delete(ref: Ref, options?: object): Promise<unknown> {
    return this.send('DELETE', pathOf(ref), options);
  }

  close(): Promise<void> {
    return this.#agent.destroy();
  }
}
