// A path is relative to the repository's root, which is the empty path.

/** `undefined` for one that leads out of the repository, or is a URL. */
export function resolvePath(
  folder: string,
  relative: string,
): string | undefined {
  if (/^(\/|[\w+]+:|git@|github\.com\/)/.test(relative)) return undefined;
  const parts: string[] = [];
  for (const part of `${folder}/${relative}`.split('/')) {
    if (part !== '..' && part !== '.' && part !== '') parts.push(part);
    else if (part === '..' && parts.pop() === undefined) return undefined;
  }
  return parts.join('/');
}

/** For a path that a tool's object gives, which may begin with a slash. */
export const fromRoot = (path: string) =>
  resolvePath('', path.replace(/^\//, ''));

export const inFolder = (folder: string, name: string) =>
  folder ? `${folder}/${name}` : name;
export const folderOf = (path: string) => path.replace(/\/?[^/]*$/, '');
export const nameOf = (path: string) => path.replace(/^.*\//, '');
export const isUnder = (path: string, folder: string) =>
  folder === '' || path === folder || path.startsWith(`${folder}/`);

/** The folder that a path is sure to be in, whatever its variables come to. */
export const fixedPartOf = (path: string) =>
  fromRoot(
    /[{$%<]/.test(path) ? folderOf(path.replace(/[{$%<].*/s, 'x')) : path,
  );

export function relativePath(from: string, to: string): string {
  return isUnder(to, from)
    ? to.slice(from ? from.length + 1 : 0) || '.'
    : `../${relativePath(folderOf(from), to)}`;
}
