import {
  getGiteaRequestOptions,
  GiteaIntegrationConfig,
} from '@backstage/integration';
import { GitHost, HostError } from '@napwake/backstage-plugin-napwake-node';
import { clip, dig, listAt, parseJson } from '@napwake/core';
import { HOST_TIMEOUT_MS, numberIn, orUndefined } from './hostErrors';

/** The most that Gitea gives, unless its admin has changed that. */
const PAGE_SIZE = 50;

const inUrl = (path: string) =>
  path.split('/').map(encodeURIComponent).join('/');

export function gitea(config: GiteaIntegrationConfig, path: string): GitHost {
  const baseUrl = config.baseUrl ?? `https://${config.host}`;
  // Gitea may live under a path of its host.
  const repository = path.split('/').slice(-2).join('/');

  async function send(route: string, body?: object): Promise<Response> {
    const response = await fetch(
      `${baseUrl}/api/v1/repos/${repository}${route}`,
      {
        method: body ? 'POST' : 'GET',
        headers: {
          ...getGiteaRequestOptions(config).headers,
          'content-type': 'application/json',
        },
        body: body && JSON.stringify(body),
        signal: AbortSignal.timeout(HOST_TIMEOUT_MS),
      },
    );
    if (response.ok) return response;
    const said =
      dig(parseJson(await response.text()), 'message') ||
      `status ${response.status}`;
    const wait = response.headers.get('retry-after');
    throw new HostError(
      response.status === 429
        ? `try again in ${Number(wait) || 60} seconds`
        : clip(String(said), 200),
      response.status,
    );
  }
  const call = async (route: string, body?: object): Promise<unknown> =>
    (await send(route, body)).json();
  const fileAt = (file: string, commit: string) =>
    call(`/contents/${inUrl(file)}?ref=${commit}`);

  return {
    name: `${config.host}/${path}`,
    treeUrl: revision =>
      `${baseUrl}/${repository}/src/branch/${revision ?? 'HEAD'}`,
    hasCredentials: async () => Boolean(config.password),
    async details() {
      const details = await call('');
      return {
        defaultBranch: String(dig(details, 'default_branch')),
        mayPush: dig(details, 'permissions', 'push') === true,
      };
    },
    async branch(name) {
      const found = await orUndefined(call(`/branches/${inUrl(name)}`));
      return found
        ? { name, commit: String(dig(found, 'commit', 'id')) }
        : undefined;
    },
    async fileAt(file, commit) {
      const found = await orUndefined(
        send(`/raw/${inUrl(file)}?ref=${commit}`),
      );
      // `text()` would drop a byte order mark.
      return found && Buffer.from(await found.arrayBuffer()).toString();
    },
    async openRequests() {
      const pulls: unknown[] = [];
      for (let [page, hasMore] = [1, true]; hasMore; page++) {
        const response = await send(
          `/pulls?state=open&limit=${PAGE_SIZE}&page=${page}`,
        );
        pulls.push(...listAt(await response.json()));
        hasMore = /rel="next"/.test(response.headers.get('link') ?? '');
      }
      return pulls
        .filter(
          pull => dig(pull, 'head', 'repo_id') === dig(pull, 'base', 'repo_id'),
        )
        .map(pull => ({
          branch: String(dig(pull, 'head', 'ref')),
          base: String(dig(pull, 'base', 'ref')),
          url: String(dig(pull, 'html_url')),
        }));
    },
    async stateOf(url) {
      const pull = await call(`/pulls/${numberIn(url)}`);
      if (dig(pull, 'merged')) return 'merged';
      return dig(pull, 'state') === 'closed' ? 'closed' : 'open';
    },
    forkPointOf: async ({ url }) =>
      String(dig(await call(`/pulls/${numberIn(url)}`), 'merge_base')),
    async commitToNewBranch(name, from, message, edits) {
      // It branches from the tip, and refuses a file whose hash is no longer this one.
      const files = [];
      for (const { path: file, before, after } of edits)
        files.push({
          path: file,
          content: Buffer.from(after).toString('base64'),
          ...(before === undefined
            ? { operation: 'create' }
            : {
                operation: 'update',
                sha: dig(await fileAt(file, from.commit), 'sha'),
              }),
        });
      await call('/contents', {
        branch: from.name,
        new_branch: name,
        message,
        files,
      });
    },
    openRequest: async ({ branch, ...rest }) =>
      String(dig(await call('/pulls', { ...rest, head: branch }), 'html_url')),
  };
}
