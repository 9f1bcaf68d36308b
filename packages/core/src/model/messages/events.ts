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
  shrink: 'Shrunk: its pods keep running, with lower resource requests.',
};
const WOKEN: Record<string, string> = {
  switch: 'Resumed.',
  shrink: 'Its pods have their full resource requests back.',
};

const WOULD_SLEEP: Record<string, string> = {
  switch: 'It is suspended.',
  shrink: 'Its pods keep running, with lower resource requests.',
};
const WOULD_RESTORE: Record<string, string> = {
  switch: 'It is resumed.',
  shrink: 'Its pods get their full resource requests back.',
};

const count = (replicas: number) => counted(replicas, 'replica');
const then = (more: Fact | undefined, { say }: Voice) =>
  more ? ` ${say(more)}` : '';

type Cut = { by: string; whose?: string };
const keepAwakeOf = ({ by, whose }: Cut) => {
  if (by === whose) return 'their request to keep it awake';
  return `${whose ? `${whose}'s` : 'a'} request to keep it awake`;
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
    ? `To let it stay asleep${place}, ${actions.join(', and ')}.`
    : (doubt ??
        'The fix is in place. This warning clears once the workload stays asleep through a pause.');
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
  return `${values.toolName} scaled it back up at ${time(values.time)}, after Napwake had paused it. ${next} ${remedy(values)}${links}`;
}

/** What has happened, and its causes. */
export const EVENT_SENTENCES = {
  paused: (
    { way, replicas, floor, why, until }: PauseOrWake & { until?: string },
    voice,
  ) =>
    (PAUSED[way] ?? `Scaled down from ${count(replicas)} to ${floor ?? 0}.`) +
    then(why, voice) +
    (until ? ` It wakes at ${voice.time(until)}.` : ''),
  woken: ({ way, replicas, why }: PauseOrWake, voice) =>
    (WOKEN[way] ?? `Scaled up to ${count(replicas)}.`) + then(why, voice),
  'would-sleep': ({
    way,
    replicas,
    floor = 0,
    hasParts,
  }: PauseOrWake & { hasParts: boolean }) =>
    (hasParts && way === 'switch'
      ? 'Its operator is told to stop its pods.'
      : WOULD_SLEEP[way]) ??
    `It is scaled down from ${count(replicas)} to ${floor}.`,
  'would-restore': ({ way, replicas }: PauseOrWake) =>
    WOULD_RESTORE[way] ?? `It is scaled up to ${count(replicas)}.`,
  'already-awake': () => 'It is already awake.',
  'already-asleep': () => 'It is already asleep.',
  'already-stopped': () => 'It is already at zero replicas.',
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
    `${who.by} shortened ${keepAwakeOf(who)}, which now ends at ${time(until)}.`,
  'keep-awake-ended': (who: Cut) => `${who.by} ended ${keepAwakeOf(who)}.`,
  'plain-wake': ({ typed, problem }: Texts<'typed' | 'problem'>) =>
    `The duration ${typed} in "for" cannot be used, so it is woken but not kept awake. ${problem}`,
  'woken-unseen': ({ name }: Texts<'name'>) =>
    `It was woken while its ScaledObject ${name} could not be read. KEDA may keep it at a fixed number of replicas, or at zero, until Napwake can read the ScaledObject or you remove the annotation ${PAUSED_REPLICAS} from it.`,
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
    `${by ?? 'Something else'} scaled it from ${floor} to ${count(replicas)}.${before ? ` It had ${before} before the pause.` : ''}`,
  released: ({ field, replicas }: { field: string; replicas: number }) =>
    `Napwake no longer owns spec.${field}, which stays at ${replicas}.`,
  conflict,
  'conflict-notice': (values: Conflict) =>
    `${values.toolName} scaled it back up after Napwake had paused it. ${remedy(values)}`,
  'pause-held': ({ duration, toolName }: Texts<'duration' | 'toolName'>) =>
    `It has stayed asleep for ${duration}, and ${toolName} did not wake it.`,
  'conflict-lapsed': ({ toolName }: Texts<'toolName'>) =>
    `${toolName} has not scaled it back up for a week. Napwake does not know whether it still would.`,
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
    `A request to Service ${service} woke it ${slept} after an automatic pause, so Napwake now waits ${wait} before it pauses it again. ${rule === 'off-hours' ? 'To avoid this, extend its awake-hours setting' : `To avoid this, set idle-after to ${wait}, or lower cpu-threshold so that light use keeps it awake`}. If the caller is a monitor, list its port in the annotation ${IGNORE_PORTS} on the Service.`,
  'caller-served': ({
    service,
    seconds,
  }: {
    service: string;
    seconds: number;
  }) =>
    `The caller of Service ${service} waited ${counted(seconds, 'second')} for it to wake.`,

  asked: ({ by }: { by?: string }) => `Requested by ${by ?? 'an annotation'}.`,
  'was-idle': () => 'It was idle.',
  'was-off-hours': () => 'It is outside its awake-hours.',
  'was-component': () => 'The catalog component that it belongs to is asleep.',
  'was-conflict': () =>
    'It had been scaled back up, and Napwake is trying the pause again.',
  'was-wake-expired': () => 'It was woken for a limited time, which has ended.',

  called: ({ service, visitor }: { service: string; visitor?: Visitor }) =>
    `It was woken by a request to Service ${service}.${visitor ? ` ${describeVisitor(visitor)}` : ''}`,
  'restored-by': ({ by }: Texts<'by'>) => `Restored by ${by}.`,
  deployed: () => 'A deploy changed its pod template.',
  'setting-changed': ({ setting }: Texts<'setting'>) =>
    `Its setting ${setting} changed.`,
  'use-expected': () => 'It is usually used at about this time.',
  'pause-over': () => 'Its pause has reached the end time that was set.',
  'asleep-until': (
    { done, until }: { done: Fact; until: string },
    { say, time },
  ) => `${say(done)} It wakes at ${time(until)}.`,
  'hours-began': () => 'Its awake-hours have begun.',
  'needed-by': (names: Names) => `It is needed by ${listed(names)}.`,
  'in-demand': ({ by }: Texts<'by'>) => `It is in use (${by}).`,
  'was-used': ({ by }: Texts<'by'>) => `It was used (${by}).`,
  'component-gone': () =>
    'It slept together with a catalog component, and no longer belongs to one.',
  'setting-unreadable': () => 'One of its settings has become invalid.',
  'now-never-idle': () => 'Its idle-after setting is now "never".',
  'timetable-gone': () => 'It no longer sleeps on a schedule.',
  'kept-awake': () => 'Somebody asked for it to stay awake.',
  'dry-run-ended': () => 'Dry-run has ended.',
  'resource-deleted': () => 'Its ManagedWorkload was deleted.',
} satisfies Sentences;
