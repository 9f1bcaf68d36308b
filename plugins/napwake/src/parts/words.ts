import {
  SleepState,
  Verdict,
  WorkloadId,
} from '@napwake/backstage-plugin-napwake-common';

export const STATE_WORDS: Record<SleepState, string> = {
  awake: 'Awake',
  idle: 'Idle',
  'falling-asleep': 'Falling asleep',
  asleep: 'Asleep',
  waking: 'Waking',
  stopped: 'Stopped by others',
};

export const VERDICT_WORDS: Record<Verdict, string> = {
  holds: 'A pause holds',
  reverts: 'Undoes a pause',
  'reverts-on-sync': 'Undoes a pause at the next deploy',
  unknown: 'May undo a pause',
};

export const fullName = ({ cluster, namespace, kind, name }: WorkloadId) =>
  `${kind} ${name} in ${namespace} (${cluster})`;

/** `group:default/shop` is `shop`. */
export const shortRef = (ref: string) => ref.replace(/^[^:]+:(default\/)?/, '');

export const counted = (count: number, noun: string) =>
  `${count} ${noun}${count === 1 ? '' : 's'}`;

export const capitalised = (text: string) =>
  text.charAt(0).toLocaleUpperCase('en-US') + text.slice(1);
