import { parseQuantity } from '../objects/quantity';
import { Parsed, parsed, quote, unreadable } from '../parsing/parsed';

/** A share is of the pod's own request. An amount is in cores or bytes. */
type Amount = { share: number } | { amount: number };

/** The requests while shrunk. */
export interface ShrinkTarget {
  cpu: Amount;
  memory?: Amount;
}

export const DEFAULT_TARGET: ShrinkTarget = { cpu: { amount: 0.01 } };

const HOW = 'Write it as cpu=10m or cpu=10%,memory=50%.';
const UNITS = {
  // A capital M would be a million cores, and a small one a thousandth of a byte.
  cpu: /^\d*\.?\d+m?$/,
  memory: /^\d*\.?\d+([kMG]|[KMG]i)?$/,
};
const LEAST = { cpu: 0.001, memory: 2 ** 20 };

function parseAmount(
  resource: 'cpu' | 'memory',
  typed: string,
): Parsed<Amount> {
  if (typed.endsWith('%')) {
    const share = Number(typed.slice(0, -1)) / 100;
    return share > 0 && share <= 1
      ? parsed({ share })
      : unreadable(
          `A percentage of ${resource} must be above 0, and at most 100.`,
        );
  }
  const text = typed.replace(
    /([kmg])ib?$/i,
    (_all, size: string) => `${size.toUpperCase()}i`,
  );
  const amount = UNITS[resource].test(text) ? parseQuantity(text) : undefined;
  return amount !== undefined && amount >= LEAST[resource]
    ? parsed({ amount })
    : unreadable(
        `${quote(typed)} is not an amount of ${resource}, which is ${resource === 'cpu' ? 'at least 1m, such as 10m or 0.1' : 'at least 1Mi, such as 64Mi'}.`,
      );
}

export function parseShrinkTarget(typed: string): Parsed<ShrinkTarget> {
  const entries = typed
    .replace(/[{}"']/g, ' ')
    .replace(/\s*[=:]\s*/g, '=')
    .replace(/(\d)\s+(?=%|[kmg]i?b?\b)/gi, '$1')
    .split(/[\s,;]+/)
    .filter(Boolean);
  const target: Partial<ShrinkTarget> = {};
  for (const entry of entries) {
    const [, name = '', value = ''] = /^(\w+)=(.+)$/.exec(entry) ?? [];
    const resource = (['cpu', 'memory'] as const).find(
      one => one === name.toLowerCase(),
    );
    if (!resource) return unreadable(HOW);
    if (target[resource]) return unreadable(`It names ${resource} twice.`);
    const amount = parseAmount(resource, value);
    if (!amount.ok) return amount;
    target[resource] = amount.value;
  }
  return entries.length > 0
    ? parsed({ ...DEFAULT_TARGET, ...target })
    : unreadable(HOW);
}

export const amountFor = (target: Amount, request: number) =>
  'share' in target ? request * target.share : target.amount;
