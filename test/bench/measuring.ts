import { spawnSync } from 'node:child_process';
import path from 'node:path';
import { root } from '../harness/root';
import { setTimeout as sleep } from 'node:timers/promises';

export const percentile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];

export const median = values => percentile(values, 0.5);

export const figure = (name, value, unit, below = undefined) => ({
  name,
  value,
  unit,
  below,
});

/** Milliseconds from calling `start` until `isDone`. */
export async function timeUntil(start, isDone) {
  const began = performance.now();
  const started = start();
  while (!(await isDone())) {
    if (performance.now() - began > 60_000)
      throw new Error('It did not happen within a minute.');
    await sleep(5);
  }
  const elapsed = performance.now() - began;
  await started;
  return elapsed;
}

export async function timeOf(work) {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

export async function inParallel(items, work, atOnce = 16) {
  const waiting = items.values();
  await Promise.all(
    Array.from({ length: atOnce }, async () => {
      for (const item of waiting) await work(item);
    }),
  );
}

export const CLI = path.join(root, 'packages/cli/dist/kubectl-napwake.js');
const REPORT_MEMORY =
  'data:text/javascript,process.on("exit",()=>console.error("peak",process.resourceUsage().maxRSS))';

/** Runs the built CLI, for its time and its peak memory. */
export function timedCli(args, env = process.env) {
  const began = performance.now();
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    ['--import', REPORT_MEMORY, CLI, ...args],
    { maxBuffer: 1 << 30, env },
  );
  return {
    status,
    stdout,
    stderr,
    seconds: (performance.now() - began) / 1000,
    megabytes: Number(/peak (\d+)/.exec(stderr)[1]) / 1024,
  };
}
