import {
  GithubCredentialsProvider,
  GithubIntegrationConfig,
} from '@backstage/integration';
import { GitHost, HostError } from '@napwake/backstage-plugin-napwake-node';
import { dig, folderOf, isoTime } from '@napwake/core';
import { Octokit } from '@octokit/rest';
import { HOST_TIMEOUT_MS, numberIn, orUndefined } from './hostErrors';

function asHostError(error: Error & { status?: number }): Error {
  if (!error.status) return error;
  const header = (name: string) => dig(error, 'response', 'headers', name);
  const isRateLimit =
    error.status === 429 ||
    header('x-ratelimit-remaining') === '0' ||
    header('retry-after') !== undefined ||
    // The secondary limit may come with no header at all.
    /secondary rate limit|abuse detection/i.test(error.message);
  // The time of the reset is the primary limit's, and GitHub asks for a minute where it names none.
  const reset =
    header('x-ratelimit-remaining') === '0' && !header('retry-after')
      ? Number(header('x-ratelimit-reset')) * 1000
      : Date.now() + Number(header('retry-after') ?? 60) * 1000;
  return new HostError(
    isRateLimit && reset ? `try again at ${isoTime(reset)}` : error.message,
    error.status,
    isRateLimit,
  );
}

export function github(
  config: GithubIntegrationConfig,
  credentials: GithubCredentialsProvider,
  path: string,
): GitHost {
  const [owner = '', repo = ''] = path.split('/');
  const at = { owner, repo };
  const url = `https://${config.host}/${owner}/${repo}`;
  const token = async () => (await credentials.getCredentials({ url })).token;
  const quiet = { debug() {}, info() {}, warn() {}, error() {} };
  const call = async <T>(request: (client: Octokit) => Promise<T>) =>
    request(
      new Octokit({
        baseUrl: config.apiBaseUrl,
        auth: await token(),
        log: quiet,
        request: { signal: AbortSignal.timeout(HOST_TIMEOUT_MS) },
      }),
    ).catch(error => Promise.reject(asHostError(error)));

  /** A tree that is given without them would lose the bit that makes a file executable. */
  async function executablesAmong(
    commit: string,
    files: string[],
  ): Promise<Set<string>> {
    const found = new Set<string>();
    // One at a time, as GitHub asks.
    for (const folder of new Set(files.map(folderOf))) {
      const { data } = await call(client =>
        client.git.getTree({
          ...at,
          tree_sha: folder ? `${commit}:${folder}` : commit,
        }),
      );
      for (const entry of data.tree)
        if (entry.mode === '100755')
          found.add([folder, entry.path].filter(Boolean).join('/'));
    }
    return found;
  }

  return {
    name: `${config.host}/${owner}/${repo}`,
    treeUrl: revision => (revision ? `${url}/tree/${revision}` : url),
    hasCredentials: async () => Boolean(await token()),
    async details() {
      const { data } = await call(client => client.repos.get(at));
      // A GitHub App's own rights are not in `permissions`, so only the attempt can tell.
      const isApp = (await credentials.getCredentials({ url })).type === 'app';
      return {
        defaultBranch: data.default_branch,
        mayPush: isApp || data.permissions?.push !== false,
      };
    },
    async branch(name) {
      const found = await orUndefined(
        call(client => client.git.getRef({ ...at, ref: `heads/${name}` })),
      );
      return found && { name, commit: found.data.object.sha };
    },
    async fileAt(file, ref) {
      const found = await orUndefined(
        call(async client => {
          const { data } = await client.repos.getContent({
            ...at,
            path: file,
            ref,
          });
          // Past a megabyte the content comes only as a blob.
          return dig(data, 'encoding') === 'none'
            ? (
                await client.git.getBlob({
                  ...at,
                  file_sha: String(dig(data, 'sha')),
                })
              ).data
            : data;
        }),
      );
      return (
        found && Buffer.from(String(dig(found, 'content')), 'base64').toString()
      );
    },
    async openRequests() {
      const pulls = await call(client =>
        client.paginate(client.pulls.list, {
          ...at,
          state: 'open',
          per_page: 100,
        }),
      );
      return pulls
        .filter(({ head, base }) => head.repo?.id === base.repo.id)
        .map(({ head, base, html_url }) => ({
          branch: head.ref,
          base: base.ref,
          url: html_url,
        }));
    },
    async stateOf(request) {
      const { data } = await call(client =>
        client.pulls.get({ ...at, pull_number: numberIn(request) }),
      );
      return data.merged ? 'merged' : data.state;
    },
    async forkPointOf({ branch }, base) {
      const { data } = await call(client =>
        client.repos.compareCommitsWithBasehead({
          ...at,
          basehead: `${base}...${branch}`,
          per_page: 1,
        }),
      );
      return data.merge_base_commit.sha;
    },
    async commitToNewBranch(name, from, message, edits) {
      const executables = await executablesAmong(
        from.commit,
        edits.map(edit => edit.path),
      );
      await call(async client => {
        const { data: parent } = await client.git.getCommit({
          ...at,
          commit_sha: from.commit,
        });
        const entries = edits.map(edit => ({
          path: edit.path,
          type: 'blob' as const,
          mode: executables.has(edit.path)
            ? ('100755' as const)
            : ('100644' as const),
          content: edit.after,
        }));
        const { data: tree } = await client.git.createTree({
          ...at,
          base_tree: parent.tree.sha,
          tree: entries,
        });
        const { data: commit } = await client.git.createCommit({
          ...at,
          message,
          tree: tree.sha,
          parents: [from.commit],
        });
        await client.git.createRef({
          ...at,
          ref: `refs/heads/${name}`,
          sha: commit.sha,
        });
      });
    },
    openRequest: async ({ branch, ...rest }) =>
      (
        await call(client =>
          client.pulls.create({ ...at, ...rest, head: branch }),
        )
      ).data.html_url,
  };
}
