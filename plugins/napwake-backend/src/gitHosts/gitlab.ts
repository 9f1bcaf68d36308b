import { GitLabIntegrationConfig } from '@backstage/integration';
import { Gitlab } from '@gitbeaker/rest';
import { GitHost, HostError } from '@napwake/backstage-plugin-napwake-node';
import { dig } from '@napwake/core';
import { HOST_TIMEOUT_MS, numberIn, orUndefined } from './hostErrors';

const DEVELOPER = 30;

function asHostError(error: Error): Error {
  // The library has tried again by itself, ten times.
  if (error.name === 'GitbeakerRetryError' && /\b429\b/.test(error.message))
    return new HostError('try again in a minute', 429);
  const response = dig(error, 'cause', 'response') as Response | undefined;
  return response
    ? new HostError(String(dig(error, 'cause', 'description')), response.status)
    : error;
}

export function gitlab(
  { host, baseUrl, apiBaseUrl, token }: GitLabIntegrationConfig,
  path: string,
): GitHost {
  // GitLab may live under a path of its host.
  const project = `/${path}`.replace(
    new URL(baseUrl).pathname.replace(/\/?$/, '/'),
    '',
  );
  const url = `${baseUrl}/${project}`;
  const client = new Gitlab({
    host: apiBaseUrl.replace(/\/api\/v4$/, ''),
    token: token ?? '',
    queryTimeout: HOST_TIMEOUT_MS,
  });
  const call = <T>(request: Promise<T>) =>
    request.catch(error => Promise.reject(asHostError(error)));

  return {
    name: `${host}/${path}`,
    treeUrl: revision => (revision ? `${url}/-/tree/${revision}` : url),
    hasCredentials: async () => Boolean(token),
    async details() {
      const details = await call(client.Projects.show(project));
      const levels = ['project_access', 'group_access'].flatMap(
        access => dig(details, 'permissions', access, 'access_level') ?? [],
      );
      // An administrator, or a member through another group, has neither.
      return {
        defaultBranch: String(details.default_branch),
        mayPush:
          levels.length === 0 ||
          levels.some(level => Number(level) >= DEVELOPER),
      };
    },
    async branch(name) {
      const found = await orUndefined(
        call(client.Branches.show(project, name)),
      );
      return found && { name, commit: found.commit.id };
    },
    async fileAt(file, commit) {
      const found = await orUndefined(
        call(client.RepositoryFiles.show(project, file, commit)),
      );
      return found && Buffer.from(found.content, 'base64').toString();
    },
    async openRequests() {
      const requests = await call(
        client.MergeRequests.all({
          projectId: project,
          state: 'opened',
          perPage: 100,
        }),
      );
      return requests
        .filter(
          request => request.source_project_id === request.target_project_id,
        )
        .map(request => ({
          branch: String(request.source_branch),
          base: request.target_branch && String(request.target_branch),
          url: String(request.web_url),
        }));
    },
    async stateOf(request) {
      const { state } = await call(
        client.MergeRequests.show(project, numberIn(request)),
      );
      // It is `locked` while it is being merged.
      return state === 'merged' || state === 'closed' ? state : 'open';
    },
    forkPointOf: async ({ branch }, base) =>
      (await call(client.Repositories.mergeBase(project, [base, branch]))).id,
    async commitToNewBranch(name, from, message, edits) {
      const actions = edits.map(({ path: filePath, before, after }) => ({
        action:
          before === undefined ? ('create' as const) : ('update' as const),
        filePath,
        // As text, GitLab would change the line endings.
        encoding: 'base64',
        content: Buffer.from(after).toString('base64'),
      }));
      await call(
        client.Commits.create(project, name, message, actions, {
          startSha: from.commit,
        }),
      );
    },
    async openRequest({ branch, base, title, body }) {
      const request = await call(
        client.MergeRequests.create(project, branch, base, title, {
          description: body,
          removeSourceBranch: true,
        }),
      );
      return String(request.web_url);
    },
  };
}
