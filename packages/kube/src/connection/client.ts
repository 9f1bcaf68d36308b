import { counted } from '@napwake/core';
import { text as readText } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { Agent, Dispatcher, ProxyAgent } from 'undici';
import { Credentials, Endpoint } from './credentials';
import { errorFromResponse } from './errors';

export interface KubeRequest {
  method?: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';
  path: string;
  query?: Record<string, string | number | boolean | undefined>;
  body?: unknown;
  /** A PATCH is a merge patch unless this says otherwise. */
  contentType?: string;
  timeout?: number;
  signal?: AbortSignal;
  heedsThrottling?: boolean;
}

type Answer = { statusCode: number; retryAfter: unknown; text: string };

const REQUEST_TIMEOUT_MS = 15_000;
const THROTTLED_TRIES = 4;
const LONGEST_THROTTLE_SECONDS = 10;

function connect(
  { tls = {}, proxyUrl }: Endpoint,
  allowH2: boolean,
): Dispatcher {
  const given = Object.fromEntries(
    Object.entries(tls).filter(([, value]) => value !== undefined),
  );
  // Each caller sets a deadline of its own, and a watch may be silent for long.
  const options = {
    allowH2,
    bodyTimeout: 0,
    headersTimeout: 0,
    keepAliveTimeout: 60_000,
  };
  return proxyUrl
    ? new ProxyAgent({ ...options, uri: proxyUrl, requestTls: given })
    : new Agent({ ...options, connect: { ...given, allowH2 } });
}

/** Requests share one HTTP/2 connection where the server has it. Each watch has a connection of its own. */
export class KubeClient {
  /** By `performance.now()`: until then the server's flow control has asked for quiet. */
  throttledUntil = 0;
  /** By `performance.now()`: when a request last succeeded. */
  answeredAt = -Infinity;
  readonly #credentials: Credentials;
  readonly #closed = new AbortController();
  #shared?: { endpoint: Endpoint; identity: string; dispatcher: Dispatcher };

  /** `timeout`, in milliseconds, replaces that of every request but a watch. */
  constructor(
    credentials: Credentials,
    private readonly timeout?: number,
  ) {
    this.#credentials = credentials;
  }

  get isMetered(): boolean {
    return this.#credentials.isMetered ?? false;
  }

  async request(request: KubeRequest): Promise<unknown> {
    const timeout = this.timeout ?? request.timeout ?? REQUEST_TIMEOUT_MS;
    // An API server that refuses credentials also ends the connection, under every other request on it.
    let goesAlone = false;
    for (let attempt = 1; ; attempt++) {
      const { statusCode, retryAfter, text }: Answer = await this.#attempt(
        request,
        timeout,
        goesAlone,
      ).catch(error =>
        (request.method ?? 'GET') === 'GET' && /GOAWAY/.test(String(error))
          ? this.#attempt(request, timeout, true)
          : Promise.reject(error),
      );
      goesAlone = statusCode === 401;
      if (statusCode < 300) {
        this.answeredAt = performance.now();
        return text ? JSON.parse(text) : undefined;
      }
      if (statusCode === 429 && request.heedsThrottling === false)
        throw errorFromResponse(statusCode, text);
      this.#heed(statusCode, retryAfter);
      const again =
        statusCode === 429
          ? attempt < THROTTLED_TRIES
          : statusCode === 401 && attempt === 1;
      if (!again) throw errorFromResponse(statusCode, text);
      if (statusCode === 429)
        await sleep(this.throttledUntil - performance.now(), undefined, {
          signal: this.#signalOf(request),
        });
    }
  }

  /** The lines of a watch. It ends when the server ends it, and throws when `timeout` comes first. */
  async *lines(
    request: KubeRequest & { timeout: number },
    onOpen: () => void,
  ): AsyncGenerator<string> {
    const deadline = startDeadline(request.timeout);
    let dispatcher: Dispatcher | undefined;
    try {
      const signal = AbortSignal.any([
        this.#signalOf(request),
        deadline.signal,
      ]);
      const endpoint = await unlessAborted(
        this.#credentials.endpoint(),
        signal,
      );
      dispatcher = connect(endpoint, false);
      const { statusCode, headers, body } = await unlessAborted(
        send(dispatcher, endpoint, request, signal),
        signal,
      );
      this.#heed(statusCode, headers['retry-after']);
      if (statusCode >= 300)
        throw errorFromResponse(statusCode, await body.text());
      onOpen();
      const decoder = new TextDecoder();
      let partial = '';
      for await (const chunk of body) {
        const lines = (partial + decoder.decode(chunk, { stream: true })).split(
          '\n',
        );
        partial = lines.pop() ?? '';
        yield* lines.filter(Boolean);
      }
    } finally {
      deadline.clear();
      await dispatcher?.destroy();
    }
  }

  async close(): Promise<void> {
    this.#closed.abort(new Error('The connection was closed.'));
    await this.#shared?.dispatcher.destroy();
  }

  #heed(statusCode: number, retryAfter: unknown): void {
    if (statusCode === 401) this.#credentials.forget();
    if (statusCode !== 429) return;
    const seconds = Math.min(Number(retryAfter) || 1, LONGEST_THROTTLE_SECONDS);
    this.throttledUntil = Math.max(
      this.throttledUntil,
      performance.now() + seconds * 1000,
    );
  }

  #signalOf({ signal }: KubeRequest): AbortSignal {
    return signal ?? this.#closed.signal;
  }

  async #attempt(request: KubeRequest, timeout: number, goesAlone: boolean) {
    this.#closed.signal.throwIfAborted();
    const deadline = startDeadline(timeout);
    const signal = request.signal
      ? AbortSignal.any([request.signal, deadline.signal])
      : deadline.signal;
    let dispatcher: Dispatcher | undefined;
    try {
      const endpoint = await unlessAborted(
        this.#credentials.endpoint(),
        signal,
      );
      this.#closed.signal.throwIfAborted();
      dispatcher = goesAlone
        ? connect(endpoint, false)
        : this.#dispatcherFor(endpoint);
      const { statusCode, headers, body } = await unlessAborted(
        send(dispatcher, endpoint, request, signal),
        signal,
      );
      // With `body.text()`, the stream would keep the text until the next full garbage collection.
      const text = await readText(body);
      return { statusCode, retryAfter: headers['retry-after'], text };
    } catch (error) {
      // A connection that died in silence would swallow every later request too.
      if (deadline.signal.aborted && dispatcher === this.#shared?.dispatcher)
        this.#dropShared();
      if (!request.signal?.aborted) this.#credentials.onNoAnswer?.();
      throw error;
    } finally {
      deadline.clear();
      if (goesAlone) await dispatcher?.destroy();
    }
  }

  #dispatcherFor(endpoint: Endpoint): Dispatcher {
    if (this.#shared?.endpoint === endpoint) return this.#shared.dispatcher;
    const identity = JSON.stringify([endpoint.tls, endpoint.proxyUrl]);
    if (this.#shared?.identity !== identity) this.#dropShared();
    this.#shared = {
      endpoint,
      identity,
      dispatcher: this.#shared?.dispatcher ?? connect(endpoint, true),
    };
    return this.#shared.dispatcher;
  }

  #dropShared(): void {
    const dispatcher = this.#shared?.dispatcher;
    this.#shared = undefined;
    // Requests still under way on it get their own time to end.
    if (dispatcher)
      setTimeout(() => dispatcher.destroy(), REQUEST_TIMEOUT_MS).unref();
  }
}

function startDeadline(milliseconds: number) {
  const controller = new AbortController();
  const seconds = Math.round(milliseconds / 100) / 10;
  const message = `no answer within ${counted(seconds, 'second')}`;
  const abort = () =>
    controller.abort(Object.assign(new Error(message), { code: 'ETIMEDOUT' }));
  const timer = setTimeout(abort, milliseconds);
  return { signal: controller.signal, clear: () => clearTimeout(timer) };
}

/** Neither a credential plugin nor a connection that is still being made heeds a signal. */
function unlessAborted<T>(work: Promise<T>, signal: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    const abort = () => reject(signal.reason);
    if (signal.aborted) abort();
    signal.addEventListener('abort', abort);
    work
      .then(resolve, reject)
      .finally(() => signal.removeEventListener('abort', abort));
  });
}

function send(
  dispatcher: Dispatcher,
  endpoint: Endpoint,
  request: KubeRequest,
  signal: AbortSignal,
) {
  const { method = 'GET', query = {}, body } = request;
  const { origin, pathname } = new URL(endpoint.server);
  const search = new URLSearchParams(
    Object.entries(query).flatMap(([key, value]): [string, string][] =>
      value === undefined ? [] : [[key, String(value)]],
    ),
  ).toString();
  const contentType =
    request.contentType ??
    (method === 'PATCH' ? 'application/merge-patch+json' : 'application/json');
  return dispatcher.request({
    origin,
    path: `${pathname.replace(/\/+$/, '')}${request.path}${search && `?${search}`}`,
    method,
    headers: {
      ...endpoint.headers,
      accept: 'application/json',
      'user-agent': 'napwake',
      ...(body !== undefined && { 'content-type': contentType }),
    },
    body: body === undefined ? undefined : JSON.stringify(body),
    // Otherwise undici holds back every request behind one that is not idempotent.
    idempotent: true,
    blocking: false,
    signal,
  });
}
