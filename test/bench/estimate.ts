import { DAY, HOUR, isoTime, MINUTE } from '@napwake/core';
import fc from 'fast-check';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { timedCli } from './measuring';

const DAYS = 30;
const USES_A_DAY = 8;
const MONDAY = Date.parse('2030-01-07T00:00:00Z');

/** Each workload is used eight times a day, at random between 07:00 and 19:00. */
function estimateOf(folder, workloads) {
  const draws = fc.sample(fc.noBias(fc.nat(12 * 60)), {
    seed: 1,
    numRuns: 10_007,
  });
  const rows = Array.from(
    { length: workloads * DAYS * USES_A_DAY },
    (_, at) => {
      const day = Math.floor(at / USES_A_DAY) % DAYS;
      const start =
        MONDAY + day * DAY + 7 * HOUR + draws[at % draws.length] * MINUTE;
      return `service-${Math.floor(at / USES_A_DAY / DAYS)},${isoTime(start)},${isoTime(start + 10 * MINUTE)}\n`;
    },
  );
  const file = path.join(folder, 'use.csv');
  writeFileSync(file, `workload,start,end\n${rows.join('')}`);
  const { stdout, ...figures } = timedCli([
    'estimate',
    '--activity',
    file,
    '-o',
    'json',
  ]);
  if (JSON.parse(stdout).workloads.length !== workloads)
    throw new Error('Some workloads are missing from the estimate.');
  return figures;
}

export function measureEstimate() {
  const folder = mkdtempSync(path.join(tmpdir(), 'napwake-bench-'));
  try {
    // On both sides of the long run, since shared cores change their speed.
    const smallRuns = [estimateOf(folder, 1000), estimateOf(folder, 1000)];
    const large = estimateOf(folder, 10_000);
    smallRuns.push(estimateOf(folder, 1000), estimateOf(folder, 1000));
    const [seconds, megabytes] = ['seconds', 'megabytes'].map(
      key =>
        smallRuns.reduce((sum, run) => sum + run[key], 0) / smallRuns.length,
    );
    const small = { seconds, megabytes };
    return [
      {
        name: 'estimate, 1,000 workloads over 30 days',
        value: small.seconds,
        unit: 's',
      },
      {
        name: 'estimate: peak memory',
        value: small.megabytes,
        unit: 'MB',
      },
      {
        name: 'estimate: time for ten times that',
        value: large.seconds / small.seconds,
        unit: 'times',
      },
      {
        name: 'estimate: memory for ten times that',
        value: large.megabytes / small.megabytes,
        unit: 'times',
      },
    ];
  } finally {
    rmSync(folder, { recursive: true });
  }
}
