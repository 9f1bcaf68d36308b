import { http } from 'msw';
import { found, guard, json, page, tarball, TOKEN } from './answers';
import { repositoryOf } from './repository';

/** Simulated: the routes that Napwake and Backstage's URL reader call, after GitHub's documentation. */
export function fakeGithub(files, api = 'https://git.example.com/api/v3') {
  const repository = repositoryOf(files);
  const at = `${api}/repos/shop/deploy`;
  const trees = [];
  const fileOf = text =>
    text !== undefined && {
      encoding: 'base64',
      content: Buffer.from(text).toString('base64'),
    };
  const handlers = [
    guard(repository, api),
    http.get(at, () =>
      json({
        default_branch: 'main',
        permissions: { push: repository.mayPush },
      }),
    ),
    http.get(`${at}/commits/:ref/status`, ({ params }) =>
      found(
        repository.at(params.ref) && {
          sha: repository.idOf(params.ref),
          repository: { archive_url: `${at}/{archive_format}{/ref}` },
        },
      ),
    ),
    http.get(`${at}/tarball/:ref`, ({ params }) =>
      tarball(repository.at(params.ref).files),
    ),
    http.get(`${at}/contents/:path`, ({ params, request }) =>
      found(
        fileOf(
          repository.at(new URL(request.url).searchParams.get('ref')).files[
            params.path
          ],
        ),
      ),
    ),
    http.get(`${at}/git/ref/:ref`, ({ params }) => {
      const sha = repository.branches.get(params.ref.replace('heads/', ''));
      return found(sha && { object: { sha } });
    }),
    http.get(`${at}/compare/:refs`, ({ params }) =>
      json({
        merge_base_commit: {
          sha: repository.mergeBaseOf(...params.refs.split('...')),
        },
      }),
    ),
    http.get(`${at}/git/commits/:sha`, ({ params }) =>
      json({ tree: { sha: params.sha } }),
    ),
    http.get(`${at}/git/trees/:tree`, () => json({ tree: [] })),
    http.post(`${at}/git/trees`, async ({ request }) =>
      json({ sha: trees.push(await request.json()) - 1 }, 201),
    ),
    http.post(`${at}/git/commits`, async ({ request }) => {
      const { tree, parents, message } = await request.json();
      const changed = Object.fromEntries(
        trees[tree].tree.map(({ path, content }) => [path, content]),
      );
      return json(
        {
          sha: repository.commit(
            trees[tree].base_tree === parents[0] && parents[0],
            changed,
            message,
          ),
        },
        201,
      );
    }),
    http.post(`${at}/git/refs`, async ({ request }) => {
      const { ref, sha } = await request.json();
      const branch = ref.replace('refs/heads/', '');
      if (repository.branches.has(branch))
        return json({ message: 'Reference already exists' }, 422);
      repository.branches.set(branch, sha);
      return json({}, 201);
    }),
    http.get(`${at}/pulls`, ({ request }) =>
      page(
        request,
        repository.requests.map(({ branch, url, isFork }) => ({
          html_url: url,
          head: { ref: branch, repo: { id: isFork ? 2 : 1 } },
          base: { repo: { id: 1 } },
        })),
      ),
    ),
    http.get(`${at}/pulls/:number`, ({ params }) => {
      const { state = 'open' } = repository.requests[params.number - 1];
      return json({
        state: state === 'open' ? state : 'closed',
        merged: state === 'merged',
      });
    }),
    http.post(`${at}/pulls`, async ({ request }) => {
      const { head: branch, ...rest } = await request.json();
      return json({ html_url: repository.open({ branch, ...rest }).url }, 201);
    }),
  ];
  const rateLimited = () =>
    json({ message: 'API rate limit exceeded' }, 403, {
      'x-ratelimit-remaining': '0',
      'x-ratelimit-reset': '1893456000',
    });
  return Object.assign(repository, {
    handlers,
    rateLimited,
    type: 'github',
    integration: { host: 'git.example.com', apiBaseUrl: api, token: TOKEN },
  });
}
