import { copyFileSync, mkdirSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { root } from '../harness/root';
import { eventually } from '../harness/waiting';
import { check, RULES } from './checker';
import { FAULTS, SLOW_FAULTS } from './faults';
import { LIMITS } from './limits';
import { startRig } from './rig';
import { SABOTAGE } from './sabotage';
import { endStopWhileAway, stopWhileAway } from './secondCluster';

const print = line => process.stdout.write(`${line}\n`);

/** Every fault once, and then at random. */
function* deck(random) {
  const all = Object.keys(FAULTS);
  const quick = all.filter(name => !SLOW_FAULTS.includes(name));
  yield* random.shuffled(all);
  for (;;) yield* random.shuffled([...all, ...quick, ...quick]);
}

/** The emergency stop makes every wake due, so whatever was lost on the way shows. */
async function wakeEverything({ sandbox }) {
  await sandbox.api.create({
    apiVersion: 'napwake.dev/v1alpha1',
    kind: 'SleepPolicy',
    metadata: { name: 'end-of-the-run' },
    spec: { emergencyStop: { by: 'the test' } },
  });
}

/** What is still under way may pass, and nothing else does. */
async function checkOnceSettled(rig) {
  const deadline = Date.now() + LIMITS.wakeWithin;
  for (;;) {
    const result = await check(rig, LIMITS);
    if (result.violations.length === 0 || Date.now() > deadline) return result;
    await sleep(2000);
  }
}

async function withRig(options, work) {
  const rig = await startRig(options);
  try {
    await rig.leader();
    return await Promise.race([work(rig), rig.crashed]);
  } finally {
    await rig.stop();
  }
}

/** A seed does not repeat the timing, so this is the only account of a violation. */
function keepAuditLog({ sandbox }) {
  const file = path.join(root, 'test-results/faults-audit.log');
  mkdirSync(path.dirname(file), { recursive: true });
  copyFileSync(sandbox.plane.auditLog, file);
  print(`The API server's audit log is in ${file}.`);
}

async function runFaults(rig, count) {
  const began = Date.now();
  const done = {};
  await rig.duringEverydayUse(async () => {
    let number = 0;
    for (const name of deck(rig.random).take(count)) {
      await FAULTS[name](rig);
      done[name] = (done[name] ?? 0) + 1;
      if (++number % 50 === 0)
        print(`${number} faults, ${Math.round((Date.now() - began) / 1000)} s`);
      await sleep(300);
    }
  });
  for (const [name, times] of Object.entries(done))
    print(`${String(times).padStart(5)}  ${name}`);

  const before = await checkOnceSettled(rig);
  await wakeEverything(rig);
  const { violations, tally } =
    before.violations.length > 0 ? before : await checkOnceSettled(rig);
  for (const { rule, detail } of violations)
    print(`VIOLATION, ${RULES[rule]}: ${detail}`);
  if (violations.length > 0) keepAuditLog(rig);
  print(
    `${count} faults, ${violations.length} violations. Checked ${tally.pauses} pauses (${tally.onFloor} to a floor and ${tally.bySwitch} by a switch), ${tally.shrinks} shrunk pods, ${tally.wakes} wakes, ${tally.echoes} stale zeros, ${tally.conflicts} conflicts and ${tally.pausesAfterConflicts} automatic pauses after one, ${tally.promisesKept} promises that were kept and ${tally.promisesWithdrawn} that were withdrawn, and ${tally.reports} reports. The longest wake took ${(tally.longestWake / 1000).toFixed(1)} s.`,
  );
  const wasIdle =
    Math.min(tally.pauses, tally.wakes) < count / 5 ||
    Math.min(tally.onFloor, tally.bySwitch, tally.shrinks) < count / 25;
  if (wasIdle) print('Too little happened for that to prove anything.');
  return violations.length === 0 && !wasIdle;
}

/** The checker must object to a controller that is broken in nine ways, once for each of its rules. */
async function runSabotaged(rig) {
  const untilBroken = rules =>
    eventually(async () => {
      await sleep(1000);
      const { violations } = await check(rig, LIMITS);
      return rules.map(rule => {
        const found = violations.find(violation => violation.rule === rule);
        if (!found) throw new Error(`The checker missed that ${RULES[rule]}.`);
        return found;
      });
    }, 120_000);
  // Before anybody has paused the service whose pods never get ready.
  const found = await untilBroken(['untrue']);
  const timed = rig.services.find(({ name }) => name === 'timed-a');
  await rig.backends[0].call('POST', `${timed.route}/pause`, {
    body: { for: '1h' },
  });
  await timed.deployNewImage();
  await rig.duringEverydayUse(async () =>
    found.push(
      ...(await untilBroken([
        'lost',
        'unrecorded',
        'outside',
        'fought',
        'broken',
      ])),
    ),
  );
  await stopWhileAway(() => 'drop')(rig);
  await endStopWhileAway(() => 'drop')(rig);
  found.push(...(await untilBroken(['misled', 'stuck'])));
  await wakeEverything(rig);
  // A sound controller would have woken everything long before this.
  await sleep(5000);
  found.push(...(await untilBroken(['overslept'])));
  for (const { rule, detail } of found)
    print(`Broken on purpose, and caught: ${RULES[rule]} (${detail})`);
}

async function main() {
  const { values } = parseArgs({
    options: {
      faults: { type: 'string', default: '500' },
      seed: { type: 'string', default: String(Date.now() % 1e6) },
    },
  });
  const [count, seed] = [Number(values.faults), Number(values.seed)];
  if (!Number.isInteger(count) || count < 1 || !Number.isInteger(seed))
    throw new Error(
      '--faults takes a count of at least 1, and --seed a whole number.',
    );
  print(
    `Seed ${seed}. It fixes the order of faults and actions, and not their timing.`,
  );
  await withRig(
    { seed, replicas: 1, sabotage: Object.values(SABOTAGE) },
    runSabotaged,
  );
  return (await withRig({ seed, replicas: 3 }, rig => runFaults(rig, count)))
    ? 0
    : 1;
}

main().then(process.exit, error => {
  process.stderr.write(`${error.stack}\n`);
  process.exit(1);
});
