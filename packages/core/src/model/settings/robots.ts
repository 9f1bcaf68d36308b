import { Visitor } from '../messages/visitor';
import { Parsed, parsed, unreadable } from '../parsing/parsed';

const MOST_ROBOTS = 20;
export const LONGEST_VISITOR_TEXT = 200;

/** The entry of `robots` for this caller, and for as few others as can be. A pod's address changes, so it counts only without HTTP. */
export const robotOf = ({ address, agent, path }: Visitor) =>
  path ? `${path} ${agent ?? ''}`.trim() : address;

const isAddress = (entry: string) =>
  /^([\d.]+|[\da-f]*:[\da-f:.]+)$/i.test(entry);

export function isRobot(robots: string[], visitor: Visitor): boolean {
  const { address, forwardedFor, agent = '' } = visitor;
  return robots.some(entry => {
    if (entry.startsWith('/')) return entry === robotOf(visitor);
    return isAddress(entry)
      ? [address, forwardedFor].includes(entry.toLowerCase())
      : agent.toLowerCase().includes(entry.toLowerCase());
  });
}

/** One on each line, since user agents have commas and semicolons. */
export function parseRobots(typed: string): Parsed<string[]> {
  const entries = typed
    .split('\n')
    .map(line => line.trim())
    .filter(line => line && line.toLowerCase() !== 'none');
  return entries.length > MOST_ROBOTS ||
    entries.some(entry => entry.length > 2 * LONGEST_VISITOR_TEXT + 1)
    ? unreadable(
        `It may have at most ${MOST_ROBOTS} lines, of ${2 * LONGEST_VISITOR_TEXT} characters each.`,
      )
    : parsed(entries);
}
