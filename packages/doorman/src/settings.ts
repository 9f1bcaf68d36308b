import { parseDuration, quote } from '@napwake/core';
import { parseArgs } from 'node:util';
import {
  Branding,
  BRANDING_FLAGS,
  BRANDING_USAGE,
  readBranding,
} from './branding';

const DURATIONS = {
  hold: ['2m', 'How long a connection is held for a wake'],
  silence: ['3s', 'After this long a caller that has said nothing counts'],
  'take-over-after': [
    '5s',
    'How long the controller has to answer, before the doorman scales',
  ],
  linger: [
    '1m',
    'How long a port still forwards once its EndpointSlice or this pod is on its way out',
  ],
} as const;

const MEBIBYTE = 2 ** 20;
/** Everyone behind an ingress is one source, so its limits are wide. */
const LIMITS = {
  'held-per-source': 2500,
  'held-per-workload': 5000,
  held: 10_000,
  'bytes-per-source': 32 * MEBIBYTE,
  'bytes-per-workload': 32 * MEBIBYTE,
  bytes: 64 * MEBIBYTE,
  'wakes-per-source': 120,
  'wakes-per-workload': 20,
  wakes: 600,
  connections: 15_000,
};

export interface Settings extends Record<keyof typeof DURATIONS, number> {
  /** Parts of user agents, in lower case. */
  robots: string[];
  limits: typeof LIMITS;
  branding: Branding;
}

export const USAGE = `Usage: napwake-doorman [flags]

${Object.entries(DURATIONS)
  .map(
    ([name, [value, meaning]]) =>
      `  ${`--${name}=${value}`.padEnd(22)}${meaning}\n`,
  )
  .join(
    '',
  )}${BRANDING_USAGE}  --robot=TEXT          A user agent that holds this text wakes nothing. May be repeated
  --limit=NAME=NUMBER   May be repeated. Wakes are counted by the minute. The defaults:
${Object.entries(LIMITS)
  .map(([name, value]) => `      ${name}=${value}\n`)
  .join('')}`;

function readLimit(text: string): [string, number] {
  const [name = '', value = ''] = text
    .split('=')
    .map(part => part.trim().toLowerCase());
  if (!Object.hasOwn(LIMITS, name) || !/^[1-9]\d*$/.test(value))
    throw new Error(
      `--limit is ${quote(text)}. Write NAME=NUMBER, where NAME is one of: ${Object.keys(LIMITS).join(', ')}.`,
    );
  return [name, Number(value)];
}

/** Durations are in milliseconds. Throws for a flag that cannot be read. */
export function readSettings(args: string[]): Settings {
  const one = { type: 'string' } as const;
  const many = { type: 'string', multiple: true } as const;
  const { values } = parseArgs({
    args,
    options: {
      hold: one,
      silence: one,
      'take-over-after': one,
      linger: one,
      robot: many,
      limit: many,
      ...BRANDING_FLAGS,
    },
  });
  const duration = (name: keyof typeof DURATIONS) => {
    const text = values[name] ?? DURATIONS[name][0];
    const result = parseDuration(text);
    if (!result.ok)
      throw new Error(`--${name} is ${quote(text)}. ${result.problem}`);
    return result.value;
  };
  const robots = (values.robot ?? []).map(text => text.trim().toLowerCase());
  if (robots.includes(''))
    throw new Error('--robot is empty, which would match every caller.');
  return {
    hold: duration('hold'),
    silence: duration('silence'),
    'take-over-after': duration('take-over-after'),
    linger: duration('linger'),
    robots,
    branding: readBranding(values),
    limits: {
      ...LIMITS,
      ...Object.fromEntries((values.limit ?? []).map(readLimit)),
    },
  };
}
