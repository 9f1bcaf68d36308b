import { isRelevantFile, Repository } from '@napwake/core';

export function repositoryOf(
  files: { path: string; bytes: Buffer }[],
  links?: ReadonlyMap<string, string>,
): Repository {
  const { texts = [], others = [] } = Object.groupBy(files, ({ path }) =>
    isRelevantFile(path) ? 'texts' : 'others',
  );
  // With a byte order mark, so that an edit changes nothing else.
  return new Repository(
    new Map(texts.map(({ path, bytes }) => [path, bytes.toString()])),
    {
      links,
      attachments: new Map(
        others.map(({ path, bytes }) => [path, () => bytes]),
      ),
    },
  );
}
