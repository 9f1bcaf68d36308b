import { answerFor, freedBy, sleepStateOf } from '@napwake/core';
import fc from 'fast-check';
import { HOUR, MINUTE } from '../harness/waiting';
import { World } from './world';

export const RULES = {
  promise: 'a wake time or a keep-awake was neither kept nor withdrawn',
  pods: 'a report went against what the pods show',
};

const WITHDRAWALS = [
  'keep-awake-overridden',
  'keep-awake-stopped',
  'wake-time-replaced',
  'wake-time-missed',
];

const person = fc.constantFrom('first', 'second');
const hours = fc.constantFrom(undefined, 1, 5, 30);
const event = fc.oneof(
  ...[
    [10, 'wait', fc.constantFrom(1, 20, 70, 200, 600)],
    [4, 'pause', fc.tuple(person, hours)],
    [3, 'wake', fc.tuple(person, hours)],
    [1, 'wakeTogether', fc.tuple(hours, hours)],
    [3, 'sync', fc.constant()],
    [1, 'scale', fc.nat(3)],
    [1, 'deploy', fc.constant()],
    [1, 'use', fc.boolean()],
    [1, 'hang', fc.boolean()],
    [1, 'crash', fc.constantFrom(true, false, false)],
    [1, 'dryRun', fc.constantFrom('true', undefined, undefined)],
    [1, 'optOut', fc.constantFrom(true, false, false)],
    [1, 'outage', fc.constantFrom(5, 300)],
  ].map(([weight, name, argument]) => ({
    weight,
    arbitrary: fc.tuple(fc.constant(name), fc.nat(1), argument),
  })),
);

/** Each event, after how many writes the controller is then killed, and whether the next event comes before it is back. */
export const week = fc.array(
  fc.tuple(
    event,
    fc.constantFrom(Infinity, Infinity, 1, 2, 3, 4),
    fc.boolean(),
  ),
  { minLength: 80, maxLength: 120 },
);

/** What the people around one workload have asked for and have been told, apart from anything that Napwake records. */
class Ledger {
  asked = [];
  promises = [];
  #eventsRead = 0;

  constructor(world, service, seen) {
    Object.assign(this, { world, service, seen });
  }

  ask(kind, by, length) {
    const { world, service } = this;
    const value = world.ask(service, kind, { by, for: length && `${length}h` });
    if (value)
      this.asked.push({
        kind,
        by,
        value,
        until: length && world.now + length * HOUR,
      });
  }

  #listen() {
    const { service, world } = this;
    const [resource] = service.read().resources;
    this.asked = this.asked.filter(({ kind, by, value, until }) => {
      const answer = resource && answerFor(resource, kind, value);
      if (!answer || answer.outcome === 'refused') return resource && !answer;
      // People need not be told what they have withdrawn themselves.
      this.promises = this.promises.filter(
        one =>
          !(
            one.kind === 'pause' &&
            (kind === 'wake' ? one.by === by : one.until <= world.now)
          ),
      );
      if (until && answer.fact.code !== 'already-stopped')
        this.promises.push({ kind, by, until });
      return false;
    });
    for (const { fact } of service.events.slice(this.#eventsRead))
      if (WITHDRAWALS.includes(fact.code)) {
        const { whose, until } = fact.values;
        const kind = fact.code.startsWith('keep') ? 'wake' : 'pause';
        const isMeant = one =>
          one.kind === kind &&
          one.by === whose &&
          (kind === 'wake'
            ? one.until <= Date.parse(until)
            : one.until === Date.parse(until));
        this.seen.withdrawn += this.promises.filter(isMeant).length;
        this.promises = this.promises.filter(one => !isMeant(one));
      }
    this.#eventsRead = service.events.length;
  }

  /** While the controller is down it owes nothing, but a wake time may have come true. */
  glance() {
    this.#listen();
    if (this.service.replicas > 0)
      this.promises = this.promises.filter(
        ({ until }) => until > this.world.now,
      );
  }

  check() {
    this.#listen();
    const { service, world, seen } = this;
    const fail = (rule, detail) => {
      throw new Error(
        `${RULES[rule]}: ${JSON.stringify([detail, service.status])}`,
      );
    };
    const isComing = service.replicas > 0 || service.status.waking;
    for (const promise of this.promises) {
      const isOver = promise.until <= world.now;
      // A keep-awake is owed until its time, and a wake time at it.
      const isOwed =
        promise.kind === 'wake' ? !isOver && service.status.pause : isOver;
      if (isOwed && !isComing) fail('promise', promise);
      seen[promise.kind] += Number(isOver);
    }
    this.promises = this.promises.filter(({ until }) => until > world.now);

    const pods = service.replicas + service.leftOver;
    const state = sleepStateOf(service.read().workload, service.status);
    seen[state] = (seen[state] ?? 0) + 1;
    if (
      state === 'asleep'
        ? pods > 0
        : ['awake', 'idle'].includes(state) && !service.ready
    )
      fail('pods', { state, pods });
    const { pause, phase } = service.status;
    if (phase === 'Paused' && world.now > Date.parse(pause.pausedAt) + MINUTE) {
      const { cpu } = freedBy(world.observe(service));
      if (cpu !== Math.max(0, pause.previousReplicas - pods))
        fail('pods', { cpu, pods });
    }
  }
}

/** Throws if a rule is broken. `seen` counts what has come up. */
export function liveThrough(events, seen) {
  const world = new World(45 * MINUTE);
  const ledgers = [
    world.add('web', 2, {
      'awake-hours': 'Mon-Fri 08:00-19:00 UTC',
      'off-hours': 'sleep',
    }),
    world.add('worker', 3),
  ].map(service => new Ledger(world, service, seen));
  const check = () => ledgers.forEach(ledger => ledger.check());

  const happenings = {
    wait(_ledger, minutes) {
      for (let left = minutes; left > 0; left -= 40) {
        world.step(Math.min(left, 40) * MINUTE);
        check();
      }
    },
    pause: (ledger, [by, length]) => ledger.ask('pause', by, length),
    wake: (ledger, [by, length]) => ledger.ask('wake', by, length),
    wakeTogether(ledger, [first, second]) {
      ledger.ask('wake', 'first', first);
      ledger.ask('wake', 'second', second);
    },
    sync: ({ service }) => service.apply('kustomize-controller', 2, world.now),
    scale: ({ service }, replicas) => service.scale(replicas),
    deploy: ({ service }) => service.deploy(),
    use: ({ service }, isBusy) => (service.isBusy = isBusy),
    hang: ({ service }, hangs) =>
      hangs ? (service.podsHang = true) : service.letPodsGo(),
    crash({ service }, crashes) {
      service.startsSlowly = crashes;
      service.ready = crashes ? 0 : service.replicas;
    },
    dryRun: ({ service }, value) => service.set('dry-run', value),
    optOut: ({ service }, out) =>
      (service.labels['napwake.dev/managed'] = String(!out)),
    outage(_ledger, minutes) {
      world.now += minutes * MINUTE;
      world.restart();
    },
  };

  world.settle();
  for (const [[name, index, argument], killAfter, staysDown] of events) {
    happenings[name](ledgers[index], argument);
    world.settle(killAfter);
    if (staysDown && killAfter < Infinity) {
      for (const ledger of ledgers) ledger.glance();
      continue;
    }
    world.settle();
    check();
  }
}
