import { ConflictError, NotAllowedError } from '@backstage/errors';
import { Branch, GitHost } from '@napwake/backstage-plugin-napwake-node';
import {
  dropWarning,
  Edit,
  idOfChange,
  planEdits,
  Planned,
  Toolbox,
} from '@napwake/core';
import { hashOf } from '../runtime/hash';
import { Proposed, RequestedChange } from './proposal';

const MOST_BRANCHES = 20;
const MOST_LISTED = 100;

/** The same for the same change of the same subject, which is how a second press finds the first's request. */
const branchStem = ({ id, name, subject }: RequestedChange) =>
  `napwake/${id}-${name
    .toLowerCase()
    .replace(/[^a-z0-9]+/g, '-')
    .slice(0, 40)}-${hashOf(subject).slice(0, 8)}`;

/** Names come from clusters and catalogs, and must mention nobody and run no quick action. */
const asText = (text: string) =>
  text
    .replace(/\s+/g, ' ')
    .replace(/[\\`*_[\]<>#!|~]/g, '\\$&')
    .replaceAll('@', '@\u200B');

/** Whether a branch has all that is proposed, so that planning on its files leaves nothing to do. */
async function covers(
  name: string,
  { host, edits, repository, attempts }: Proposed,
  { peers }: RequestedChange,
  tools: Toolbox,
): Promise<boolean> {
  const branch = await host.branch(name);
  const texts = await Promise.all(
    edits.map(({ path }) => branch && host.fileAt(path, branch.commit)),
  );
  if (edits.every(({ after }, at) => texts[at] === after)) return true;
  if (
    edits.some(
      ({ before }, at) => texts[at] === undefined || texts[at] === before,
    )
  )
    return false;
  const theirs = edits.reduce(
    (files, { path }, at) => files.withFile(path, texts[at] ?? ''),
    repository,
  );
  return attempts.flat().every(({ change, plan }) => {
    const again =
      plan.ok && planEdits(theirs, change, tools, { peers, isNarrow: false });
    return !again || (again.ok && again.edits.length === 0);
  });
}

/** The request for this change, or another of Napwake's that has the same edit. */
export async function findOpenRequest(
  proposed: Proposed,
  requested: RequestedChange,
  base: Branch,
  tools: Toolbox,
): Promise<{ url: string; isOwn: boolean } | undefined> {
  const ours = (await proposed.host.openRequests()).filter(
    one =>
      one.branch.startsWith('napwake/') &&
      (one.base ?? base.name) === base.name,
  );
  const own = ours.find(({ branch }) =>
    branch.startsWith(branchStem(requested)),
  );
  if (own) return { url: own.url, isOwn: true };
  for (const { branch, url } of ours.slice(0, MOST_BRANCHES))
    if (await covers(branch, proposed, requested, tools))
      return { url, isOwn: false };
  return undefined;
}

export const notesOf = ({ attempts }: Planned) => [
  ...new Set(
    attempts
      .flat()
      .flatMap(({ plan }) =>
        plan.ok && plan.edits.length > 0 ? plan.notes : [],
      ),
  ),
];

/** Each item that the edits do something for, with the change that does it. */
export const madeBy = ({ attempts }: Planned, { items }: RequestedChange) =>
  items.flatMap((item, at) => {
    const { change, plan, isShared } = attempts[at]?.at(-1) ?? {};
    return change && plan?.ok && (plan.edits.length > 0 || isShared)
      ? [{ ...item, id: idOfChange(change) }]
      : [];
  });

function bodyOf(proposed: Proposed, requested: RequestedChange): string[] {
  const { drops, proof } = proposed;
  const list = (lines: string[]) =>
    lines
      .slice(0, MOST_LISTED)
      .map(line => `- ${asText(line)}`)
      .concat(
        lines.length > MOST_LISTED
          ? `- and ${lines.length - MOST_LISTED} more`
          : [],
      )
      .join('\n');
  const warning = dropWarning(drops);
  return [
    warning && `**${asText(warning)}**`,
    asText(requested.why),
    requested.items.length > 1 &&
      list(madeBy(proposed, requested).map(({ label }) => label)),
    proof?.summary && `Proof: ${asText(proof.summary)}.`,
    list([
      ...(proof?.unchecked ?? []).map(gap => `Not checked: ${gap}`),
      ...notesOf(proposed),
    ]),
  ].flatMap(part => part || []);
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

async function holds(
  host: GitHost,
  { commit }: Branch,
  edits: Edit[],
  side: 'before' | 'after',
): Promise<boolean> {
  const texts = await Promise.all(
    edits.map(({ path }) => host.fileAt(path, commit)),
  );
  return edits.every((edit, index) => texts[index] === edit[side]);
}

/** A branch that is there is used if it has these edits, as after a failure halfway. Any other may hold somebody's work. */
async function branchWithEdits(
  host: GitHost,
  requested: RequestedChange,
  base: Branch,
  edits: Edit[],
  message: string,
): Promise<string> {
  for (let number = 1; number <= MOST_BRANCHES; number++) {
    const name =
      number === 1
        ? branchStem(requested)
        : `${branchStem(requested)}-${number}`;
    const existing = await host.branch(name);
    if (!existing) await host.commitToNewBranch(name, base, message, edits);
    if (!existing || (await holds(host, existing, edits, 'after'))) return name;
  }
  throw new ConflictError(
    `${host.name} has ${MOST_BRANCHES} old branches named ${branchStem(requested)}. Delete some.`,
  );
}

export async function openPullRequest(
  proposed: Proposed,
  requested: RequestedChange,
  user: string,
): Promise<string> {
  const { host, edits, revision } = proposed;
  const base = await baseBranch(host, revision);
  if (!(await holds(host, base, edits, 'before')))
    throw new ConflictError(
      'A file has changed since it was read. Look at the diff again.',
    );
  const askedBy = (name: string) => `Asked for in Backstage by ${name}.`;
  const branch = await branchWithEdits(
    host,
    requested,
    base,
    edits,
    `${requested.title}\n\n${askedBy(user)}`,
  );
  const body = [...bodyOf(proposed, requested), askedBy(asText(user))].join(
    '\n\n',
  );
  return host.openRequest({
    branch,
    base: base.name,
    title: requested.title,
    body,
  });
}
