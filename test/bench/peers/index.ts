import { setTimeout as sleep } from 'node:timers/promises';
import { figure, median } from '../measuring';
import { bareWrites } from '../scale/floors';
import { p99, secondClient } from '../scale/neighbours';
import { grow, installArgoCd, servicesUpTo, verify } from '../scale/population';
import { onRig, seconds, takeOn } from '../scale/rounds';
import { NAPWAKE, PEERS } from './contenders';
import { watchingCounts, writesSoFar } from './witness';

const SIZES = (process.env.NAPWAKE_PEER_SIZES ?? '1000,10000')
  .split(',')
  .map(Number);
const MOST_WRITES = 3;
/** From one reading of all signals to the next. */
const ROUND_MS = 60_000;

function turnOf({ sandbox }, services, makeDue) {
  return async (state, meanwhile = async _done => undefined) => {
    const before = await writesSoFar(sandbox);
    const { time, finish, noticed } = await watchingCounts(
      sandbox,
      services,
      state,
      async done => {
        const due = await makeDue(state);
        const [doneAt, result] = await Promise.all([done, meanwhile(done)]);
        return { ...due, time: doneAt - due.dueAt, noticed: result };
      },
    );
    await finish();
    const writes = (await writesSoFar(sandbox)) - before;
    return { time, noticed, writes: writes / services.length };
  };
}

const medianOf = (rounds, read) => median(rounds.map(read));

/** The second client takes processor time, so it has a round of its own. */
async function race(rig, services, { contender, rounds, listUntil }) {
  const program = process.env[contender.variable];
  const turn = turnOf(
    rig,
    services,
    await contender.start(rig, services, program),
  );
  const all = [];
  while (all.length < rounds) {
    const pause = await turn('asleep');
    if (contender === NAPWAKE)
      await verify(rig.sandbox.api, services, 'asleep');
    all.push({ pause, wake: await turn('awake') });
  }
  const lists = [];
  for (let round = 0; listUntil && round < rounds; round++) {
    await turn('asleep');
    lists.push(...(await turn('awake', listUntil)).noticed);
  }
  return {
    name: contender.name,
    pause: medianOf(all, ({ pause }) => pause.time),
    wake: medianOf(all, ({ wake }) => wake.time),
    pauseWrites: medianOf(all, ({ pause }) => pause.writes),
    wakeWrites: medianOf(all, ({ wake }) => wake.writes),
    neighbour: listUntil && p99(lists),
  };
}

function* compare(size, ours, theirs, bare) {
  const fastestAt = what => theirs.toSorted((a, b) => a[what] - b[what])[0];
  for (const [what, share] of [
    ['pause', 1],
    ['wake', 0.5],
  ]) {
    for (const one of [ours, ...theirs]) {
      yield seconds(`To ${what} ${size}: ${one.name}`, one[what]);
      yield figure(
        '  writes for each',
        one[`${what}Writes`],
        '',
        one === ours ? MOST_WRITES : undefined,
      );
    }
    yield seconds('The bare writes that safety needs', bare[what]);
    const fastest = fastestAt(what)[what];
    yield figure(
      'Napwake against the fastest peer',
      ours[what] / fastest,
      'times',
      share,
    );
    yield figure('  those writes against it', bare[what] / fastest, 'times');
  }
  for (const one of ours.neighbour ? [ours, ...theirs] : [])
    yield figure(
      `A second client's p99 during the wake: ${one.name}`,
      one.neighbour,
      'ms',
      one === ours ? fastestAt('wake').neighbour : undefined,
    );
}

/** It has taken them on, and nothing changes. */
async function* writesAtRest(rig, size) {
  await takeOn(rig, size);
  // Only the next round tells which signals can see those that are new.
  await sleep(ROUND_MS);
  await rig.backend.untilQuiet(size);
  const before = await writesSoFar(rig.sandbox);
  await rig.backend.stop();
  await takeOn(rig, size);
  await sleep(ROUND_MS);
  yield figure(
    `Writes of a new leader over ${size}, to its second round`,
    (await writesSoFar(rig.sandbox)) - before,
    '',
    0,
  );
}

async function* measureSize(rig, size, peers) {
  const services = servicesUpTo(size);
  await installArgoCd(rig.sandbox.api);
  await grow(rig, services);
  const terms =
    size > 1000
      ? { rounds: 1 }
      : { rounds: 3, listUntil: await secondClient(rig.sandbox) };
  yield* writesAtRest(rig, size);
  // Napwake comes first, since it keeps away from what another scaler has marked.
  const ours = await race(rig, services, { ...terms, contender: NAPWAKE });
  await rig.backend.stop();
  const bare = [];
  while (bare.length < terms.rounds)
    bare.push(await bareWrites(rig.sandbox, services));
  const theirs = [];
  for (const contender of peers)
    theirs.push(await race(rig, services, { ...terms, contender }));
  yield* compare(size, ours, theirs, {
    pause: medianOf(bare, ({ pause }) => pause),
    wake: medianOf(bare, ({ wake }) => wake),
  });
}

export async function* measurePeers() {
  const peers = PEERS.filter(({ variable }) => process.env[variable]);
  for (const { name, variable } of PEERS)
    if (!process.env[variable])
      process.stdout.write(
        `${name} is left out. To race it, set ${variable} to the path of its program.\n`,
      );
  for (const size of peers.length > 0 ? SIZES : [])
    yield* onRig(rig => measureSize(rig, size, peers))();
}
