const WITHDRAWALS = {
  'keep-awake-overridden': 'wake',
  'keep-awake-stopped': 'wake',
  'wake-time-replaced': 'pause',
  'wake-time-missed': 'pause',
};

const authorOf = ({ request }) =>
  request.startsWith('{') ? JSON.parse(request).by : undefined;

/** The wake times and keep-awakes that people were given for one workload. Times are the controller's own, since its clock may jump. */
export class Promises {
  #standing = [];
  #answered = new Set();
  #lastChange;
  #activity;

  constructor(violate, tally) {
    Object.assign(this, { violate, tally });
  }

  /** Whether a wake time has come by `time`. */
  isWakeDue(time) {
    return this.#standing.some(
      ({ kind, until }) => kind === 'pause' && until <= time,
    );
  }

  /** The workload is up at `time`, so the wake times until then have come true. */
  isUpAt(time) {
    this.#end(
      ({ kind, until }) => kind === 'pause' && until <= time,
      'promisesKept',
    );
  }

  /** Whoever deletes a ManagedWorkload withdraws what it held. */
  forget() {
    this.#standing = [];
  }

  statusWritten({
    activity,
    answers = {},
    lastChange,
    phase,
    pause,
    pauseIntent,
  }) {
    const stated = Date.parse(lastChange?.time);
    if (lastChange?.time !== this.#lastChange)
      for (const { fact } of lastChange?.events ?? []) this.#hear(fact);
    this.#lastChange = lastChange?.time;
    // A wake time that finds it awake leaves no Event, and a clock that has jumped brings it early.
    if (
      activity?.reason === 'the end of a pause' &&
      activity.time !== this.#activity &&
      !pause
    )
      this.isUpAt(Date.parse(activity.time));
    this.#activity = activity?.time;
    for (const [key, answer] of Object.entries(answers))
      this.#note(key.split('.')[0], answer);
    this.#end(
      ({ kind, until }) => until <= stated && (kind === 'wake' || !pause),
      'promisesKept',
    );
    if (phase !== 'Paused') return;
    const wakesAt = Date.parse(pause.until ?? pauseIntent?.until);
    const broken = this.#standing.filter(({ kind, until }) =>
      kind === 'wake'
        ? Date.parse(pause.pausedAt) < until
        : Date.parse(pause.pausedAt) < until && wakesAt !== until,
    );
    for (const { kind, by, until } of broken)
      this.violate(
        'broken',
        `${by} was told that it ${kind === 'wake' ? 'stays awake until' : 'wakes at'} ${new Date(until).toISOString()}`,
      );
    this.#end(one => broken.includes(one));
  }

  #hear({ code, values: { whose, until } }) {
    this.#end(
      one =>
        one.kind === WITHDRAWALS[code] &&
        one.by === whose &&
        one.until <= Date.parse(until),
      'promisesWithdrawn',
    );
  }

  #note(kind, answer) {
    if (this.#answered.has(answer.request) || answer.outcome === 'refused')
      return;
    this.#answered.add(answer.request);
    const by = authorOf(answer);
    if (kind === 'wake')
      this.#end(one => one.kind === 'pause' && one.by === by);
    if (!answer.request.includes('"for"')) return;
    const { code, values } = answer.fact;
    // The answer to a wake has the longest of everybody's ends, and this caller's own is its length after the answer.
    const until =
      kind === 'wake'
        ? Date.parse(answer.time) +
          1000 * Number.parseInt(JSON.parse(answer.request).for, 10)
        : Date.parse(values.until);
    if (['awake-until', 'asleep-until'].includes(code))
      this.#standing.push({ kind, by, until });
  }

  #end(isOver, counter = undefined) {
    const left = this.#standing.filter(one => !isOver(one));
    if (counter) this.tally[counter] += this.#standing.length - left.length;
    this.#standing = left;
  }
}
