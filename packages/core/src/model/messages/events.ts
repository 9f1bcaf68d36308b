import { IGNORE_PORTS, PAUSED_REPLICAS } from '../objects/names';
import { Fact } from './fact';
import { describeVisitor, Visitor } from './visitor';
import { counted, listed, Names, Sentences, Texts, Voice, Why } from './voice';

type PauseOrWake = {
  way: string;
  replicas: number;
  floor?: number;
  why?: Fact;
};

const PAUSED: Record<string, string> = {
  switch: 'Suspended.',
  shrink: 'Shrunk in place.',
};
const WOKEN: Record<string, string> = {
  switch: 'Resumed.',
  shrink: 'Its pods have their sizes back.',
};

const WOULD_SLEEP: Record<string, string> = {
  switch: 'It is suspended.',
  shrink: 'Its pods keep serving, with lower requests.',
};
const WOULD_RESTORE: Record<string, string> = {
  switch: 'It is resumed.',
  shrink: 'Its pods get their sizes back.',
};

const count = (replicas: number) => counted(replicas, 'replica');
const then = (more: Fact | undefined, { say }: Voice) =>
  more ? ` ${say(more)}` : '';

type Cut = { by: string; whose?: string };
const keepAwakeOf = ({ by, whose }: Cut) => {
  if (by === whose) return 'their keep-awake';
  return whose ? `the keep-awake of ${whose}` : 'a keep-awake';
};

export interface Conflict
  extends
    Texts<'tool' | 'toolName' | 'time'>,
    Partial<Texts<'nextPause' | 'manualUrl' | 'fixUrl'>> {
  isPausedAgain: boolean;
  /** What is still to do in Git. */
  actions: string[];
  deployedBy?: Texts<'kind' | 'name'>;
  /** With nothing to do in Git, why the fix is not known to work. */
  doubt?: string;
}

function remedy({ actions, deployedBy, doubt }: Conflict): string {
  const place = deployedBy
    ? ` in the ${deployedBy.kind} ${deployedBy.name}`
    : '';
  return actions.length > 0
    ? `To make pauses hold${place}, ${actions.join(', and ')}.`
    : (doubt ?? 'The fix is in place, and this clears once a pause has held.');
}

function conflict(values: Conflict, { time }: Voice): string {
  const { nextPause, manualUrl, fixUrl } = values;
  const unplanned = values.isPausedAgain
    ? 'It has been paused again.'
    : 'No pause is planned for now.';
  const next = nextPause
    ? `Napwake pauses it again at ${time(nextPause, values.time)}.`
    : unplanned;
  const links = fixUrl ? ` Manual: ${manualUrl} The fix: ${fixUrl}` : '';
  return `${values.toolName} undid a pause at ${time(values.time)}. ${next} ${remedy(values)}${links}`;
}

/** What has happened, and its causes. */
export const EVENT_SENTENCES = {
  paused: ({ way, replicas, floor, why }: PauseOrWake, voice) =>
    (PAUSED[way] ??
      `Paused from ${count(replicas)}${floor ? ` to ${floor}` : ''}.`) +
    then(why, voice),
  woken: ({ way, replicas, why }: PauseOrWake, voice) =>
    (WOKEN[way] ?? `Woken to ${count(replicas)}.`) + then(why, voice),
  'would-sleep': ({
    way,
    replicas,
    floor = 0,
    hasParts,
  }: PauseOrWake & { hasParts: boolean }) =>
    (hasParts && way === 'switch'
      ? 'Its operator is told to stop its pods.'
      : WOULD_SLEEP[way]) ?? `${count(replicas)} to ${floor}.`,
  'would-restore': ({ way, replicas }: PauseOrWake) =>
    WOULD_RESTORE[way] ?? `Back to ${count(replicas)}.`,
  'already-awake': () => 'It is already awake.',
  'already-asleep': () => 'It is already asleep.',
  'already-stopped': () => 'It is already at zero.',
  'will-wake': ({ why }: Why, { say }) => `It wakes once ${say(why)}.`,
  'awake-until': (
    { done, until }: { done: Fact; until: string },
    { say, time },
  ) => `${say(done)} It stays awake until ${time(until)}.`,
  'keep-awake-begun': (
    { by, until }: { by?: string; until: string },
    { time },
  ) => `${by ?? 'An annotation'} asked to keep it awake until ${time(until)}.`,
  'keep-awake-shortened': ({ until, ...who }: Cut & Texts<'until'>, { time }) =>
    `${who.by} shortened ${keepAwakeOf(who)} to ${time(until)}.`,
  'keep-awake-ended': (who: Cut) => `${who.by} ended ${keepAwakeOf(who)}.`,
  'plain-wake': ({ typed, problem }: Texts<'typed' | 'problem'>) =>
    `"for" is ${typed}, so this is a plain wake. ${problem}`,
  'woken-unseen': ({ name }: Texts<'name'>) =>
    `It was woken while its ScaledObject ${name} could not be read. KEDA may keep it at one count, or at zero, until that can be read, or until you remove ${PAUSED_REPLICAS} from it.`,
  'no-pods': ({ problem }: Texts<'problem'>) =>
    `Its replicas are restored, but the cluster refuses its pods: ${problem}`,
  'never-ready': () =>
    'Its replicas were restored, but no pod has become ready in ten minutes.',
  'template-changed': () => 'Its pod template changed.',
  'scaled-up': ({
    by,
    replicas,
    before,
    floor = 0,
  }: {
    floor?: number;
    by?: string;
    replicas: number;
    before?: number;
  }) =>
    `${by ?? 'Something else'} scaled it from ${floor} to ${replicas}.${before ? ` It had ${before} before the pause.` : ''}`,
  released: ({ field, replicas }: { field: string; replicas: number }) =>
    `Napwake no longer owns spec.${field}, which stays at ${replicas}.`,
  conflict,
  'conflict-notice': (values: Conflict) =>
    `${values.toolName} undid a pause. ${remedy(values)}`,
  'pause-held': ({ duration, toolName }: Texts<'duration' | 'toolName'>) =>
    `A pause has held for ${duration}, and ${toolName} did not undo it.`,
  'conflict-lapsed': ({ toolName }: Texts<'toolName'>) =>
    `${toolName} has undone no pause for a week. Whether it would is not known.`,
  'would-pause': ({ why }: Why, { say }) =>
    `Dry-run: it would be paused now. ${say(why)}`,
  'would-wake': ({ slept, why }: Why & Texts<'slept'>, { say }) =>
    `Dry-run: it would wake now, after ${slept} asleep. ${say(why)}`,
  'paused-too-soon': ({
    service,
    slept,
    wait,
    rule,
  }: Texts<'service' | 'slept' | 'wait' | 'rule'>) =>
    `A request to Service ${service} woke it ${slept} after an automatic pause, so Napwake now waits ${wait} before the next. ${rule === 'off-hours' ? 'Extend its awake-hours' : `Set idle-after to ${wait}, or lower cpu-threshold so that such use counts`}. If the caller is a monitor, put its port in ${IGNORE_PORTS} on the Service.`,
  'caller-served': ({
    service,
    seconds,
  }: {
    service: string;
    seconds: number;
  }) => `The caller of Service ${service} waited ${seconds} s.`,

  asked: ({ by }: { by?: string }) => `Asked for by ${by ?? 'an annotation'}.`,
  'was-idle': () => 'It was idle.',
  'was-off-hours': () => 'It is outside its awake-hours.',
  'was-component': () => 'Its component is asleep.',
  'was-conflict': () => 'The wait after a GitOps conflict was over.',
  'was-wake-expired': () => 'The time that it was woken for was up.',

  called: ({ service, visitor }: { service: string; visitor?: Visitor }) =>
    `It was woken by a request to Service ${service}.${visitor ? ` ${describeVisitor(visitor)}` : ''}`,
  'restored-by': ({ by }: Texts<'by'>) => `Restored by ${by}.`,
  deployed: () => 'A deploy changed its pod template.',
  'setting-changed': ({ setting }: Texts<'setting'>) => `${setting} changed.`,
  'use-expected': () => 'Use is expected.',
  'pause-over': () => 'The time that it was paused for is up.',
  'asleep-until': (
    { done, until }: { done: Fact; until: string },
    { say, time },
  ) => `${say(done)} It wakes at ${time(until)}.`,
  'hours-began': () => 'Its awake-hours have begun.',
  'needed-by': (names: Names) => `It is needed by ${listed(names)}.`,
  'in-demand': ({ by }: Texts<'by'>) => `It is in use (${by}).`,
  'was-used': ({ by }: Texts<'by'>) => `It was used (${by}).`,
  'component-gone': () => 'It no longer has a component to follow.',
  'setting-unreadable': () => 'A setting can no longer be read.',
  'now-never-idle': () => 'idle-after is now never.',
  'timetable-gone': () => 'It no longer sleeps by a timetable.',
  'kept-awake': () => 'Somebody asked for it to stay awake.',
  'dry-run-ended': () => 'Dry-run has ended.',
  'resource-deleted': () => 'Its ManagedWorkload was deleted.',
} satisfies Sentences;
