import { createHash } from 'node:crypto';

/** One repository, `shop/deploy`. `beforeRequest` sees each request, and may answer in its place. */
export function repositoryOf(files) {
  const repository = {
    commits: new Map(),
    branches: new Map(),
    requests: [],
    mayPush: true,
    beforeRequest: () => undefined,
    commit(parent, changed, message = '') {
      const commit = {
        files: { ...repository.commits.get(parent)?.files, ...changed },
        message,
        parent,
      };
      const id = createHash('sha1')
        .update(JSON.stringify(commit))
        .digest('hex');
      repository.commits.set(id, commit);
      return id;
    },
    push: (branch, changed) =>
      repository.branches.set(
        branch,
        repository.commit(
          repository.branches.get(branch) ?? repository.branches.get('main'),
          changed,
        ),
      ),
    idOf: ref =>
      repository.branches.get(ref) ??
      (repository.commits.has(ref) ? ref : undefined),
    at: ref => repository.commits.get(repository.idOf(ref)),
    mergeBaseOf(one, other) {
      const lineOf = id =>
        id ? [id, ...lineOf(repository.commits.get(id).parent)] : [];
      return lineOf(repository.idOf(one)).find(id =>
        lineOf(repository.idOf(other)).includes(id),
      );
    },
    open: request =>
      repository.requests.push({
        ...request,
        url: `https://git.example.com/shop/deploy/pull/${repository.requests.length + 1}`,
      }) && repository.requests.at(-1),
  };
  repository.push('main', files);
  return repository;
}
