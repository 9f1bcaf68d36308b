import { readFile } from 'node:fs/promises';
import type { RequestOptions } from 'node:https';
import { isIPv6 } from 'node:net';
import path from 'node:path';

/** Where a request goes, and as whom. */
export interface Endpoint {
  /** May end in a path, as behind a proxy. */
  server: string;
  headers: Record<string, string>;
  tls?: Pick<
    RequestOptions,
    'ca' | 'cert' | 'key' | 'rejectUnauthorized' | 'servername'
  >;
  proxyUrl?: string;
}

export interface Credentials {
  endpoint(): Promise<Endpoint>;
  /** The server refused the last endpoint, so nothing cached may be used again. */
  forget(): void;
  /** A request got no answer from the last endpoint. */
  onNoAnswer?(): void;
  /** Each request may cost more than the API server's work, as through a proxy that audits it. So few are made while nothing happens. */
  readonly isMetered?: boolean;
}

const REUSE_MS = 30_000;

/** Asks `fetch` at most every 30 seconds, which is soon enough for a token file that rotates. */
export function cachedCredentials(
  fetch: () => Promise<Endpoint>,
  onForget?: () => void,
): Credentials {
  let cached: { endpoint: Promise<Endpoint>; until: number } | undefined;
  const forget = () => {
    cached = undefined;
    onForget?.();
  };
  return {
    forget,
    endpoint() {
      if (!cached || cached.until < performance.now()) {
        cached = { endpoint: fetch(), until: performance.now() + REUSE_MS };
        cached.endpoint.catch(forget);
      }
      return cached.endpoint;
    },
  };
}

/** A file that is being rewritten is empty for a moment. Requests without a token get a 403, which renews nothing. */
export async function readToken(file: string): Promise<string> {
  const token = (await readFile(file, 'utf8')).trim();
  if (!token) throw new Error(`The token file ${file} is empty.`);
  return token;
}

export const serviceAccountFolder = (env = process.env) =>
  env.NAPWAKE_SERVICE_ACCOUNT_DIR ??
  '/var/run/secrets/kubernetes.io/serviceaccount';

export const inClusterCredentials = (env = process.env) =>
  cachedCredentials(async () => {
    const {
      KUBERNETES_SERVICE_HOST: host,
      KUBERNETES_SERVICE_PORT: port = '443',
    } = env;
    if (!host)
      throw new Error(
        'This process does not run in a pod: KUBERNETES_SERVICE_HOST is not set.',
      );
    const file = (name: string) => path.join(serviceAccountFolder(env), name);
    return {
      server: `https://${isIPv6(host) ? `[${host}]` : host}:${port}`,
      headers: { authorization: `Bearer ${await readToken(file('token'))}` },
      tls: { ca: await readFile(file('ca.crt'), 'utf8') },
    };
  });

/** Base64 text, or else a file. */
export const contentOf = async (data: unknown, file: unknown) =>
  (typeof data === 'string' && data
    ? Buffer.from(data, 'base64')
    : undefined) ??
  (typeof file === 'string' && file ? readFile(file) : undefined);

export const tokenCredentials = ({
  server,
  token,
  caData,
  caFile,
  skipTLSVerify,
}: {
  server: string;
  token: string;
  caData?: string;
  caFile?: string;
  skipTLSVerify: boolean;
}) =>
  cachedCredentials(async () => ({
    server,
    headers: { authorization: `Bearer ${token.trim()}` },
    tls: {
      ca: await contentOf(caData, caFile),
      rejectUnauthorized: !skipTLSVerify,
    },
  }));

/** For credentials that cannot be opened yet. Each request tries again, and fails with the cause. */
export function whenOpened(open: () => Credentials): Credentials {
  let opened: Credentials | undefined;
  return {
    endpoint: async () => (opened ??= open()).endpoint(),
    forget: () => opened?.forget(),
  };
}
