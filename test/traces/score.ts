import { replayedUse } from '@napwake/core';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { root } from '../harness/root';
import { PROGRAMS } from './programs';

export const TUNED_ON = [
  'nginx',
  'tomcat',
  'gitea',
  'django',
  'json-server',
  'postgresql',
];
export const HELD_OUT = [
  'express',
  'h2',
  'prometheus',
  'datasette',
  'mysql',
  'redis',
];

/** Ten percent of a request of 100m. */
const FIXED = 0.01;
const HOUR = 240;
/** People come only after this many readings, and so does the count of false use. */
const FIRST = 100;
/** A session is seen if a use is reported within two minutes of its last click. */
const GRACE = 8;

export const traceOf = name =>
  JSON.parse(
    readFileSync(
      path.join(
        process.env.NAPWAKE_TRACES_INTO ?? path.join(root, 'test/traces/cpu'),
        `${name}.json`,
      ),
      'utf8',
    ),
  );

/** `judgeOf` makes a function that says whether each next reading is use. Unused hours are counted from every reading on. */
export function scoreOf(
  name,
  judgeOf = () => replayedUse(FIXED, PROGRAMS[name].client !== undefined),
) {
  const score = { sessions: 0, seen: 0, hours: 0, cleanHours: 0 };
  for (const { microcores, sessions } of traceOf(name).runs) {
    const judge = judgeOf();
    const isUse = microcores.map(used => judge(used / 1e6) === true);
    for (const [first, last] of sessions.filter(
      ([, end]) => end + GRACE < isUse.length,
    )) {
      score.sessions++;
      score.seen += Number(isUse.slice(first, last + GRACE + 1).includes(true));
    }
    for (
      let start = FIRST;
      sessions.length === 0 && start + HOUR <= isUse.length;
      start++
    ) {
      score.hours++;
      score.cleanHours += Number(
        !isUse.slice(start, start + HOUR).includes(true),
      );
    }
  }
  return score;
}

export const byFixedRule = () => cores => cores > FIXED;
