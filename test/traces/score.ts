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
  'express',
  'h2',
  'prometheus',
];
export const HELD_OUT = Object.keys(PROGRAMS).filter(
  name => !TUNED_ON.includes(name),
);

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

const isStore = program => Boolean(program.client ?? program.isStore);

/** From a run's readings, `judgeOf` makes a function that says whether each next reading is use. Unused hours are counted from every reading on. */
export function scoreOf(
  name,
  judgeOf = _microcores => replayedUse(FIXED, isStore(PROGRAMS[name])),
) {
  const score = { sessions: 0, seen: 0, hours: 0, cleanHours: 0 };
  for (const { microcores, sessions } of traceOf(name).runs) {
    const judge = judgeOf(microcores);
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

/** Use is two minutes, without their highest reading, at `rise` times what is usual in the whole run. */
const byRise = rise => microcores => {
  const windows = microcores.map((_, at) =>
    microcores
      .slice(Math.max(0, at - 7), at + 1)
      .sort((a, b) => a - b)
      .slice(0, -1)
      .reduce((sum, used) => sum + used, 0),
  );
  const usual = windows.toSorted((a, b) => a - b)[windows.length >> 1];
  const next = windows.values();
  return () => next.next().value > rise * usual;
};

/** With hindsight: the lowest threshold for this one program that leaves 90% of its unused hours without use. */
export function bestScoreOf(name) {
  for (let rise = 1; ; rise += 0.01) {
    const score = scoreOf(name, byRise(rise));
    if (score.cleanHours >= 0.9 * score.hours) return score;
  }
}
