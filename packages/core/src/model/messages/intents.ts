import { Fact } from './fact';
import { Sentences, Texts, Why } from './voice';

/** `whose` is the person who had asked, and who is notified. */
type Intent = { whose?: string; until: string };

const who = (name: string | undefined) => name ?? 'an unknown user';

/** What has become of a person's pause or keep-awake. */
export const INTENT_SENTENCES = {
  'would-end-keep-awakes': ({
    all,
  }: {
    all: { by?: string; left: string }[];
  }) =>
    `It is being kept awake for ${all.map(({ by, left }) => `${who(by)} (${left} left)`).join(' and ')}. This pause ends that.`,
  'keep-awake-overridden': (
    { whose, until, why }: Intent & Why & { by?: string },
    { say, time },
  ) =>
    `It was to stay awake for ${who(whose)} until ${time(until)}, but it has been paused. ${say(why)}`,
  'keep-awake-stopped': ({ whose, until }: Intent, { time }) =>
    `It was to stay awake for ${who(whose)} until ${time(until)}, but something other than Napwake has stopped it. Napwake wakes only what it has paused itself.`,
  'pause-cut-short': ({ whose, until, why }: Intent & Why, { say, time }) =>
    `It was paused for ${who(whose)} until ${time(until)}, but has woken early. ${say(why)} If it sleeps again, it still wakes at that time.`,
  'wake-time-replaced': (
    { whose, until, by, instead }: Intent & { by?: string; instead: string },
    { time },
  ) =>
    `It was to wake for ${who(whose)} at ${time(until)}. ${by ?? 'An annotation'} has moved that to ${time(instead)}.`,
  'wake-time-missed': ({ whose, until }: Intent, { time }) =>
    `It was to wake for ${who(whose)} at ${time(until)}, but something other than Napwake has stopped it. Napwake wakes only what it has paused itself.`,
  'intent-deleted': ({ whose, until }: Intent, { time }) =>
    `Its ManagedWorkload was deleted, and with it the request of ${who(whose)} that was to last until ${time(until)}. Ask again if you still want that.`,
  'scaled-by-others': () => 'Something other than Napwake scaled it up.',
  'retry-cancelled': () =>
    'It is already awake, and Napwake will not retry the pause that ended when it was scaled back up. It sleeps again by its usual rules.',
  'freeze-began': ({ by }: { by: Fact }, { say }) =>
    `Nothing sleeps during ${say(by)}.`,
  'as-before-maintenance': () => 'it was asleep before its operator needed it',
  'after-night-use': ({ idleAfter }: Texts<'idleAfter'>) =>
    `${idleAfter} after it was woken outside its awake-hours; Napwake cannot see whether it is in use`,
  'would-sleep-in-use': ({ since, by }: Texts<'since' | 'by'>, { time }) =>
    `would be asleep since ${time(since)} (dry-run), but it was used in that time (${by})`,
  'would-sleep-unseen': ({ since }: Texts<'since'>, { time }) =>
    `would be asleep since ${time(since)} (dry-run). Napwake cannot see whether it is in use`,
  'would-meet-use': ({ by }: Texts<'by'>) =>
    `Dry-run: its schedule would have it asleep now, but it is in use (${by}). Extend its awake-hours, or set off-hours to "idle" so that it sleeps only when it is unused.`,
} satisfies Sentences;
