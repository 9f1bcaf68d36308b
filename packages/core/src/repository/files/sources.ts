import { Repository } from './repository';

/** A folder of a Git repository, as a tool's own object names it. */
export interface GitSource {
  url?: string;
  /** The branch. It is absent for the default branch. */
  revision?: string;
  path?: string;
  /** Every object in any known cluster that deploys this same folder. */
  deployers?: string[];
  overridesReplicas?: boolean;
  /** In place of `path`, where only the repository can tell which of its folders is meant. */
  foldersIn?(repository: Repository): string[];
  /** What is deployed in place of a branch, such as "the tag v1". A merge alone then changes nothing. */
  release?: string;
}

/** The same for the HTTPS and the SSH form, as `host/owner/name`. The large hosts have a second name for SSH on port 443. */
export const repositoryName = (url: string) =>
  url
    .trim()
    .replace(/^ssh:\/\/(?:[^@/]*@)?([^/:]+)(:\d+)?/i, '$1')
    .replace(/^https?:\/\/([^@/]*@)?/i, '')
    .replace(/^[^@/]*@([^/:]+)(:\/?|\/)/, '$1/')
    .replace(/^(?:ssh(?=\.github\.com)|altssh)\./i, '')
    .replace(/(\.git)?\/*$/, '')
    .replace(/^ssh\.(dev\.azure\.com)\/v3\/(.+)\/([^/]+)$/i, '$1/$2/_git/$3');

/** SSH and HTTPS reach one host on different ports, and Bitbucket Server has `/scm` in only one of them. */
export const repositoryKey = (name: string) =>
  name.toLowerCase().replace(/^([^/:]+)(:\d+)?(\/scm(?=\/.+\/))?/, '$1');

/** Of two names that `repositoryName` gave. */
export const isSameRepository = (a: string, b: string) =>
  repositoryKey(a) === repositoryKey(b);

export const sourceKey = (
  repository: string | undefined,
  path: string | undefined,
) =>
  `source:${repository?.toLowerCase()}:${path?.replace(/^\.?\/|^\.$|\/$/g, '')}`;

/** For a field that takes a branch, a tag, a commit or a range of versions alike. */
export const revisionIn = (
  text: string | undefined,
): Pick<GitSource, 'revision' | 'release'> =>
  text &&
  /^([0-9a-f]{40}$|refs\/tags\/|v?\d+\.[\dx*]+\.[\dx*]+|v?\d+\.\*|[<>=~^*])/.test(
    text,
  )
    ? { release: `the revision ${text}` }
    : { revision: text?.replace(/^HEAD$|^refs\/heads\//, '') || undefined };
