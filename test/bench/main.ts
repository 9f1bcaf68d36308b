import { measureApplication } from './application';
import { measureBundle } from './bundle';
import { measureDoorman } from './doorman';
import { measureEstimate } from './estimate';
import { measureFailover } from './failover';
import { measureFix } from './fix';
import { measureFleet } from './fleet';
import { measureLatency } from './latency';
import { measurePeers } from './peers';
import { SCALE_BENCHMARKS } from './scale';
import { measureScan } from './scan';
import { measureShrink } from './shrink';
import { measureStart } from './start';
import { measureTraces } from './traces';
import { measureUse } from './use';
import { measureWeek } from './week';

const BENCHMARKS = {
  ...SCALE_BENCHMARKS,
  peers: measurePeers,
  start: measureStart,
  shrink: measureShrink,
  failover: measureFailover,
  latency: measureLatency,
  application: measureApplication,
  scan: measureScan,
  estimate: measureEstimate,
  fix: measureFix,
  use: measureUse,
  week: measureWeek,
  traces: measureTraces,
  fleet: measureFleet,
  bundle: measureBundle,
  doorman: measureDoorman,
};

const print = line => process.stdout.write(`${line}\n`);

/** Each benchmark returns figures: `{ name, value, unit, below? }`. */
async function main(names) {
  const unknown = names.find(name => !Object.hasOwn(BENCHMARKS, name));
  if (unknown)
    throw new Error(
      `There is no benchmark "${unknown}". There are: ${Object.keys(BENCHMARKS).join(', ')}.`,
    );
  let missed = 0;
  // `npm run bench` runs these two apart, in a network namespace.
  const usual = Object.keys(BENCHMARKS).filter(
    name =>
      !['doorman', 'peers'].includes(name) &&
      (name !== 'traces' || process.env.NAPWAKE_TRACES),
  );
  for (const name of names.length > 0 ? names : usual) {
    for await (const { name: figure, value, unit, below } of await BENCHMARKS[
      name
    ]()) {
      const met = below === undefined || value <= below;
      missed += Number(!met);
      const target =
        below === undefined
          ? ''
          : `target: at most ${Number(below.toPrecision(3))} ${unit}, ${met ? 'met' : 'MISSED'}`;
      print(
        `${figure.padEnd(64)} ${`${Number(value.toPrecision(3))} ${unit}`.padEnd(12)} ${target}`,
      );
    }
  }
  return missed > 0 ? 1 : 0;
}

main(process.argv.slice(2)).then(process.exit, error => {
  process.stderr.write(`${error.stack}\n`);
  process.exit(1);
});
