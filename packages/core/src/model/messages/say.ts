import { clip } from '../printing/clip';
import { clockTime } from '../time/time';
import { DROP_SENTENCES } from './drops';
import { CROWD_SENTENCES } from './crowds';
import { EVENT_SENTENCES } from './events';
import { Fact, ValuesOf } from './fact';
import { INTENT_SENTENCES } from './intents';
import { LOSS_SENTENCES } from './losses';
import { ONBOARDING_SENTENCES } from './onboarding';
import { OPERATOR_SENTENCES } from './operators';
import { POD_SENTENCES } from './pods';
import { REFUSAL_SENTENCES } from './refusals';
import { RELEASE_SENTENCES } from './releases';
import { ROUTING_SENTENCES } from './routing';
import { STATE_SENTENCES } from './state';
import { Sentences, Texts, Voice } from './voice';
import { WAY_SENTENCES } from './ways';

export const LONGEST_MESSAGE = 4096;

const SENTENCES = {
  ...STATE_SENTENCES,
  ...ONBOARDING_SENTENCES,
  ...OPERATOR_SENTENCES,
  ...LOSS_SENTENCES,
  ...POD_SENTENCES,
  ...INTENT_SENTENCES,
  ...REFUSAL_SENTENCES,
  ...RELEASE_SENTENCES,
  ...EVENT_SENTENCES,
  ...DROP_SENTENCES,
  ...ROUTING_SENTENCES,
  ...CROWD_SENTENCES,
  ...WAY_SENTENCES,
  /** All that is known of a message that was stored without its fact. */
  text: ({ text }: Texts<'text'>) => text,
} satisfies Sentences;

type Code = keyof typeof SENTENCES;

export const fact = <C extends Code>(
  code: C,
  ...[values]: ValuesOf<(typeof SENTENCES)[C]>
): Fact => ({ code, values: (values ?? {}) as Fact['values'] });

/** Throws for a fact that this release does not know. */
export function say(what: Fact, now: number, clock = clockTime): string {
  const voice: Voice = {
    say: ({ code, values }) =>
      (SENTENCES[code as Code] as Sentences[string])(values as never, voice),
    time: (iso, reference) =>
      clock(Date.parse(iso), reference ? Date.parse(reference) : now),
  };
  return clip(voice.say(what), LONGEST_MESSAGE);
}

/** A fact beside its sentence, as a status and the history keep them. The first release stored no facts. */
export interface Said {
  message: string;
  fact?: Fact;
}

export const said = (what: Fact, now: number) => ({
  message: say(what, now),
  fact: what,
});

/** The stored fact, if there is one that this release can say. */
export function factIn({ message, fact: stored }: Said): Fact {
  try {
    if (stored && say(stored, 0)) return stored;
  } catch {
    // A later release wrote it, and its sentence still serves.
  }
  return fact('text', { text: message });
}

/** For a place that has its own link, or is the tab itself. */
export function withoutLinks(
  what: Said,
  now: number,
  clock = clockTime,
): string {
  const { code, values } = factIn(what);
  return say({ code, values: { ...values, fixUrl: undefined } }, now, clock);
}
