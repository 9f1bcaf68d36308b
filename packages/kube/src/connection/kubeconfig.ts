import { decodeText, describeReadError, parseYaml, quote } from '@napwake/core';
import { existsSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import path from 'node:path';
import { z } from 'zod';
import { askAuthProvider } from './authProvider';
import {
  cachedCredentials,
  contentOf,
  Credentials,
  Endpoint,
  readToken,
} from './credentials';
import { execSchema, withExecPlugin } from './execPlugin';
import { proxyFromEnvironment } from './proxy';

/** The kubeconfig cannot be used. The message says why. */
export class KubeconfigError extends Error {}

const text = z.string().nullish();
const named = <Shape extends z.ZodRawShape>(shape: Shape) =>
  z.array(z.object({ name: z.coerce.string(), ...shape })).nullish();

const fileSchema = z.object({
  'current-context': z.coerce.string().nullish(),
  contexts: named({
    context: z.object({
      cluster: z.coerce.string(),
      user: z.coerce.string().nullish(),
      namespace: text,
    }),
  }),
  clusters: named({ cluster: z.looseObject({ server: z.string() }) }),
  users: named({
    user: z
      .looseObject({
        tokenFile: text,
        exec: execSchema.nullish(),
      })
      .nullish(),
  }),
});

function readFile(file: string) {
  const documents = parseYaml(decodeText(readFileSync(file)));
  if (!documents.ok)
    throw new KubeconfigError(
      `The kubeconfig ${file} is not YAML: ${documents.problem}`,
    );
  const content = fileSchema.safeParse(documents.value[0] ?? {});
  if (!content.success)
    throw new KubeconfigError(
      `The kubeconfig ${file} cannot be read: ${describeReadError(content.error)}`,
    );
  return { ...content.data, folder: path.dirname(path.resolve(file)) };
}

function filesMeant(given: string | undefined): string[] {
  const listed = (given ?? process.env.KUBECONFIG ?? '')
    .split(path.delimiter)
    .filter(Boolean);
  return listed.length > 0 ? listed : [path.join(homedir(), '.kube', 'config')];
}

function readFiles(given: string | undefined) {
  const wanted = filesMeant(given);
  const present = wanted.filter(file => existsSync(file));
  if (present.length === 0)
    throw new KubeconfigError(
      `There is no kubeconfig at ${wanted.join(' or ')}.`,
    );
  return present.map(readFile);
}

export const hasKubeconfig = () =>
  filesMeant(undefined).some(file => existsSync(file));

export const contextNames = (file: string | undefined) =>
  readFiles(file)
    .flatMap(({ contexts }) => contexts ?? [])
    .map(({ name }) => name);

/** Merges as kubectl does: of equal names, the first file's wins. The library would refuse them. */
function selectInFiles(
  file: string | undefined,
  wantedContext: string | undefined,
) {
  const files = readFiles(file);
  const name =
    wantedContext ??
    files.map(content => content['current-context']).find(Boolean);
  const contexts = files.flatMap(content => content.contexts ?? []);
  const context = contexts.find(entry => entry.name === name)?.context;
  if (!name || !context) {
    const problem = name
      ? `has no context ${quote(name)}`
      : 'has no current context';
    throw new KubeconfigError(
      `The kubeconfig ${problem}. Its contexts are: ${contexts.map(entry => entry.name).join(', ') || 'none'}.`,
    );
  }
  const cluster = files
    .flatMap(({ clusters, folder }) =>
      (clusters ?? []).map(entry => ({ ...entry, folder })),
    )
    .find(entry => entry.name === context.cluster);
  if (!cluster)
    throw new KubeconfigError(
      `The context ${name} names the cluster ${quote(context.cluster)}, which the kubeconfig does not have.`,
    );
  const user = files
    .flatMap(({ users, folder }) =>
      (users ?? []).map(entry => ({ ...entry, folder })),
    )
    .find(entry => entry.name === context.user);
  return { name, namespace: context.namespace || 'default', cluster, user };
}

/** kubectl's flags of these names. */
export interface Overrides {
  server?: string;
  certificateAuthority?: string;
  token?: string;
}

function select(
  file: string | undefined,
  context: string | undefined,
  { server, certificateAuthority, token }: Overrides,
): ReturnType<typeof selectInFiles> {
  const needsNoFile =
    server &&
    !file &&
    !context &&
    !filesMeant(file).some(one => existsSync(one));
  const { cluster, user, ...rest } = needsNoFile
    ? {
        name: server,
        namespace: 'default',
        cluster: { name: server, cluster: { server }, folder: '.' },
        user: undefined,
      }
    : selectInFiles(file, context);
  const authority = certificateAuthority && {
    'certificate-authority': path.resolve(certificateAuthority),
    'certificate-authority-data': undefined,
    'insecure-skip-tls-verify': false,
  };
  if (certificateAuthority && !existsSync(certificateAuthority))
    throw new KubeconfigError(`${certificateAuthority} does not exist.`);
  const signedIn = token ? { name: '', user: { token }, folder: '.' } : user;
  return {
    ...rest,
    cluster: {
      ...cluster,
      cluster: {
        ...cluster.cluster,
        ...authority,
        server: server ?? cluster.cluster.server,
      },
    },
    // As with kubectl, an address without TLS that a flag names gets no credentials.
    user: /^http:/i.test(server ?? '') ? undefined : signedIn,
  };
}

function withAbsolutePaths(fields: Record<string, unknown>, folder: string) {
  const paths = [
    'certificate-authority',
    'client-certificate',
    'client-key',
    'tokenFile',
  ];
  return Object.fromEntries(
    Object.entries(fields).map(([key, value]) => [
      key,
      paths.includes(key) && value && typeof value === 'string'
        ? path.resolve(folder, value)
        : value,
    ]),
  );
}

const textOf = (value: unknown) => (value ? String(value).trim() : undefined);

async function authorizationOf(
  user: Record<string, unknown>,
): Promise<string | undefined> {
  const token = user.tokenFile
    ? await readToken(String(user.tokenFile))
    : textOf(user.token);
  if (token) return `Bearer ${token}`;
  if (user['auth-provider']) return askAuthProvider(user['auth-provider']);
  return user.username
    ? `Basic ${Buffer.from(`${user.username}:${user.password ?? ''}`).toString('base64')}`
    : undefined;
}

async function endpointOf(
  selected: ReturnType<typeof select>,
): Promise<Endpoint> {
  const cluster = withAbsolutePaths(
    selected.cluster.cluster,
    selected.cluster.folder,
  );
  const user = withAbsolutePaths(
    selected.user?.user ?? {},
    selected.user?.folder ?? '.',
  );
  const pem = (fields: Record<string, unknown>, key: string) =>
    contentOf(fields[`${key}-data`], fields[key]);
  const authorization = await authorizationOf(user);
  const impersonated = textOf(user.as);
  return {
    server: selected.cluster.cluster.server,
    headers: {
      ...(authorization && { authorization }),
      ...(impersonated && { 'impersonate-user': impersonated }),
    },
    tls: {
      ca: await pem(cluster, 'certificate-authority'),
      cert: await pem(user, 'client-certificate'),
      key: await pem(user, 'client-key'),
      rejectUnauthorized: cluster['insecure-skip-tls-verify'] !== true,
      servername: textOf(cluster['tls-server-name']),
    },
    proxyUrl:
      textOf(cluster['proxy-url']) ??
      proxyFromEnvironment(selected.cluster.cluster.server),
  };
}

export interface KubeconfigContext {
  name: string;
  namespace: string;
  server: string;
  credentials: Credentials;
}

/** Without `file`, follows KUBECONFIG and then `~/.kube/config`. Throws a `KubeconfigError`. */
export function openKubeconfig(
  file?: string,
  context?: string,
  overrides: Overrides = {},
): KubeconfigContext {
  const selected = select(file, context, overrides);
  const { name, namespace, cluster, user } = selected;
  const again = () =>
    select(file, name === overrides.server ? undefined : name, overrides);
  // Read again after a refusal, since a login may have rewritten the file.
  let latest: typeof selected | undefined = selected;
  const base = cachedCredentials(
    async () => endpointOf((latest ??= again())),
    () => (latest = undefined),
  );
  const exec = user?.user?.exec;
  const credentials = exec
    ? withExecPlugin(
        base,
        {
          ...exec,
          command: exec.command.includes('/')
            ? path.resolve(user.folder, exec.command)
            : exec.command,
        },
        cluster.cluster,
      )
    : base;
  return { name, namespace, server: cluster.cluster.server, credentials };
}
