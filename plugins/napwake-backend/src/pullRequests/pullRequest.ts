import { ConflictError, NotAllowedError } from '@backstage/errors';
import { Branch, GitHost } from '@napwake/backstage-plugin-napwake-node';
import { Edit } from '@napwake/core';
import { NapwakeConfig } from '../runtime/config';
import { hashOf } from '../runtime/hash';
import { Proposed, RequestedChange } from './proposal';
import { bodyOf } from './requestText';

type Naming = NapwakeConfig['pullRequests'];

const MOST_BRANCHES = 20;

/** The same for the same change of the same subject, which is how a second press finds the first's request. */
const branchStem = (
  { id, name, subject }: RequestedChange,
  { branchPrefix }: Naming,
) =>
  `${branchPrefix}${id}-${name
    .toLowerCase()
    .replace(/[^a-z0-9]+/g, '-')
    .slice(0, 40)}-${hashOf(subject).slice(0, 8)}`;

/** The edited files at a commit, unless one does not fit. One at a time, since hosts limit the requests that overlap. */
async function textsAt(
  host: GitHost,
  commit: string,
  edits: Edit[],
  fits: (text: string | undefined, edit: Edit) => boolean,
): Promise<Map<string, string> | undefined> {
  const texts = new Map<string, string>();
  for (const edit of edits) {
    const text = await host.fileAt(edit.path, commit);
    if (!fits(text, edit)) return undefined;
    if (text !== undefined) texts.set(edit.path, text);
  }
  return texts;
}

const holds = async (
  host: GitHost,
  { commit }: Branch,
  edits: Edit[],
  side: 'before' | 'after',
) =>
  (await textsAt(host, commit, edits, (text, edit) => text === edit[side])) !==
  undefined;

/** Whether a request's own diff does all that is proposed. Its branch may have the change only from where it was cut. */
async function covers(
  request: { branch: string; url: string },
  base: Branch,
  { host, edits, isDoneBy }: Proposed,
): Promise<boolean> {
  const branch = host.forkPointOf && (await host.branch(request.branch));
  const theirs =
    branch &&
    (await textsAt(
      host,
      branch.commit,
      edits,
      (text, { before }) => text !== undefined && text !== before,
    ));
  if (!theirs || !isDoneBy(theirs)) return false;
  const forkPoint = await host.forkPointOf?.(request, base.name);
  const earlier =
    forkPoint &&
    (await textsAt(
      host,
      forkPoint,
      edits,
      (text, { path }) => text !== theirs.get(path),
    ));
  return Boolean(earlier && !isDoneBy(earlier));
}

/** The request for this change, or another of Napwake's that has the same edit. */
export async function findOpenRequest(
  proposed: Proposed,
  requested: RequestedChange,
  base: Branch,
  naming: Naming,
): Promise<{ url: string; isOwn: boolean } | undefined> {
  const ours = (await proposed.host.openRequests()).filter(
    one =>
      one.branch.startsWith(naming.branchPrefix) &&
      (one.base ?? base.name) === base.name,
  );
  const own = ours.find(({ branch }) =>
    branch.startsWith(branchStem(requested, naming)),
  );
  if (own) return { url: own.url, isOwn: true };
  for (const request of ours.slice(0, MOST_BRANCHES))
    if (await covers(request, base, proposed))
      return { url: request.url, isOwn: false };
  return undefined;
}

/** The branch to merge into. Throws unless a request can be opened. */
export async function baseBranch(
  host: GitHost,
  revision: string | undefined,
): Promise<Branch> {
  if (!(await host.hasCredentials()))
    throw new NotAllowedError(`Backstage has no credentials for ${host.name}.`);
  const { defaultBranch, mayPush } = await host.details();
  if (!mayPush)
    throw new NotAllowedError(
      `Backstage's credentials may not write to ${host.name}.`,
    );
  const base = await host.branch(revision ?? defaultBranch);
  if (!base)
    throw new ConflictError(
      `It is deployed from ${revision}, which is not a branch.`,
    );
  return base;
}

/** A branch that is there is used if it has these edits, as after a failure halfway. Any other may hold somebody's work. */
async function branchWithEdits(
  { host, edits }: Proposed,
  stem: string,
  base: Branch,
  message: string,
): Promise<string> {
  for (let number = 1; number <= MOST_BRANCHES; number++) {
    const name = number === 1 ? stem : `${stem}-${number}`;
    const existing = await host.branch(name);
    if (!existing) await host.commitToNewBranch(name, base, message, edits);
    if (!existing || (await holds(host, existing, edits, 'after'))) return name;
  }
  throw new ConflictError(
    `${host.name} has ${MOST_BRANCHES} old branches named ${stem}. Delete some.`,
  );
}

export async function openPullRequest(
  proposed: Proposed,
  requested: RequestedChange,
  user: string,
  naming: Naming,
): Promise<string> {
  const { host, edits, revision, etag } = proposed;
  const base = await baseBranch(host, revision);
  if (base.commit !== etag && !(await holds(host, base, edits, 'before')))
    throw new ConflictError(
      'A file has changed since it was read. Look at the diff again.',
    );
  const message = naming.commitMessage.replace(
    /\{\{\s*(title|user)\s*\}\}/g,
    (_, name) => (name === 'title' ? requested.title : user),
  );
  // With the commit in its name, a branch that was merged and reverted is never used again.
  const stem = `${branchStem(requested, naming)}-${base.commit.slice(0, 7)}`;
  return host.openRequest({
    branch: await branchWithEdits(proposed, stem, base, message),
    base: base.name,
    title: message.replace(/\n.*/s, ''),
    body: bodyOf(proposed, requested, user),
  });
}
