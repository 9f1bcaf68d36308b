import { http, HttpResponse } from 'msw';
import { found, guard, json, page, tarball, TOKEN } from './answers';
import { repositoryOf } from './repository';

/** Simulated: the routes that Napwake and Backstage's URL reader call, after GitLab's documentation. */
export function fakeGitlab(files, api = 'https://git.example.com/api/v4') {
  const repository = repositoryOf(files);

  const query = (request, name) => new URL(request.url).searchParams.get(name);
  const project = `${api}/projects/:project`;
  const handlers = [
    guard(repository, api),
    http.get(project, ({ params }) =>
      found(
        params.project === 'shop/deploy' && {
          default_branch: 'main',
          permissions: {
            project_access: { access_level: repository.mayPush ? 30 : 20 },
          },
        },
      ),
    ),
    http.get(`${project}/repository/commits`, ({ request }) =>
      json([{ id: repository.idOf(query(request, 'ref_name')) }]),
    ),
    http.get(`${project}/repository/merge_base`, ({ request }) =>
      json({
        id: repository.mergeBaseOf(
          ...new URL(request.url).searchParams.getAll('refs[]'),
        ),
      }),
    ),
    http.get(`${project}/repository/archive`, ({ request }) =>
      tarball(repository.at(query(request, 'sha')).files),
    ),
    http.get(`${project}/repository/branches/:name`, ({ params }) =>
      found(
        repository.branches.has(params.name) && {
          commit: { id: repository.idOf(params.name) },
        },
      ),
    ),
    http.get(`${project}/repository/files/:path`, ({ params, request }) => {
      const text = repository.at(query(request, 'ref')).files[params.path];
      return found(
        text !== undefined && { content: Buffer.from(text).toString('base64') },
      );
    }),
    http.post(`${project}/repository/commits`, async ({ request }) => {
      const {
        branch,
        start_sha: parent,
        commit_message: message,
        actions,
      } = await request.json();
      if (repository.branches.has(branch))
        return json(
          { message: `A branch called '${branch}' already exists.` },
          400,
        );
      const changed = Object.fromEntries(
        actions.map(({ file_path: path, content, encoding }) => [
          path,
          Buffer.from(content, encoding).toString(),
        ]),
      );
      repository.branches.set(
        branch,
        repository.commit(parent, changed, message),
      );
      return json({}, 201);
    }),
    http.get(`${project}/merge_requests`, ({ request }) =>
      page(
        request,
        repository.requests.map(({ branch, url, isFork }) => ({
          web_url: url,
          source_branch: branch,
          source_project_id: isFork ? 2 : 1,
          target_project_id: 1,
        })),
      ),
    ),
    http.get(`${project}/merge_requests/:number`, ({ params }) =>
      json({ state: repository.requests[params.number - 1].state ?? 'opened' }),
    ),
    http.post(`${project}/merge_requests`, async ({ request }) => {
      const {
        source_branch: branch,
        target_branch: base,
        title,
        description: body,
      } = await request.json();
      return json(
        { web_url: repository.open({ branch, base, title, body }).url },
        201,
      );
    }),
  ];
  const rateLimited = () =>
    new HttpResponse('Retry later', {
      status: 429,
      headers: { 'retry-after': '60' },
    });
  return Object.assign(repository, {
    handlers,
    rateLimited,
    type: 'gitlab',
    integration: { host: 'git.example.com', apiBaseUrl: api, token: TOKEN },
  });
}
