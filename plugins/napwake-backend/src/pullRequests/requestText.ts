import { describeProof, dropWarning, idOfChange, Planned } from '@napwake/core';
import { Proposed, RequestedChange } from './proposal';

const MOST_LISTED = 100;
/** Whoever reviews it may never have heard of Napwake. */
const ABOUT =
  'Napwake is a Backstage plugin that saves money by pausing Kubernetes workloads while nobody uses them, and waking them when they are needed.';

/** Names come from clusters and catalogs, and must mention nobody and run no quick action. */
const asText = (text: string) =>
  text
    .replace(/\s+/g, ' ')
    .replace(/[\\`*_[\]<>#!|~]/g, '\\$&')
    .replaceAll('@', '@\u200B');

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

export function bodyOf(
  proposed: Proposed,
  requested: RequestedChange,
  user: string,
): string {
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
    proof?.summary && describeProof(asText(proof.summary)),
    list([
      ...(proof?.unchecked ?? []).map(gap => `Not checked: ${gap}`),
      ...notesOf(proposed),
    ]),
    `Asked for in Backstage by ${asText(user)}. ${ABOUT}`,
  ]
    .filter(Boolean)
    .join('\n\n');
}
