import { PAUSED_FROM } from '../objects/names';
import { Fact } from './fact';
import { describeSource, SettingSource } from './settingSource';
import { listed, Names, Sentences, Texts, Why } from './voice';

type Next = { time: string; dryRun: boolean } & Why;
const verb = (dryRun: boolean) => (dryRun ? 'would pause' : 'pauses');

/** What is so and what happens next, and the parts of that. */
export const STATE_SENTENCES = {
  awake: () => 'awake',
  'left-alone': () => 'awake, and Napwake leaves it alone',
  restored: () => 'awake: restored without a controller',
  'stays-awake': ({ why }: Why, { say }) => `stays awake. ${say(why)}`,
  'never-idle': () => 'awake until somebody pauses it (idle-after is never)',
  'follows-component': () => 'awake until it or its component is paused',
  'in-use': ({ by, idleAfter }: Texts<'by' | 'idleAfter'>) =>
    `in use (${by}), and pauses after ${idleAfter} without activity`,
  'kept-by-dependents': (names: Names) => `held awake by ${listed(names)}`,
  'kept-until': ({ by, until }: { by: Fact; until: string }, { say, time }) =>
    `held awake by ${say(by)} until ${time(until)}`,
  'pauses-at': (next: Next, { say, time }) =>
    `${verb(next.dryRun)} at ${time(next.time)} (${say(next.why)})`,
  'pauses-after': (next: Next & { kept: Fact }, { say, time }) =>
    `${say(next.kept)}, and ${verb(next.dryRun)} ${next.time === next.kept.values.until ? 'then' : `at ${time(next.time)}`} (${say(next.why)})`,
  'pauses-shortly': ({ dryRun, why }: Next, { say }) =>
    `${verb(dryRun)} shortly. ${say(why)}`,
  'would-be-asleep': ({ since }: Texts<'since'>, { time }) =>
    `would be asleep since ${time(since)} (dry-run)`,
  'falling-asleep': () => 'falling asleep',
  asleep: () => 'asleep',
  'wakes-at': (
    next: { time: string; onDeploy: boolean; by?: string },
    { time },
  ) =>
    `wakes at ${time(next.time)} (${next.by ?? 'awake-hours'}), or sooner when asked${next.onDeploy ? ' or on a deploy' : ''}`,
  'wakes-with-component': () => 'resumes with its component',
  'wakes-with-dependents': () =>
    'wakes when asked, on a deploy, or when a dependent wakes',
  'wakes-when-asked': ({ onDeploy }: { onDeploy: boolean }) =>
    `wakes when asked${onDeploy ? ', or on a deploy' : ''}`,
  abandoned: ({ since }: Texts<'since'>, { time }) =>
    `wakes when asked or on a deploy, and no longer by its hours: nobody has used its namespace since ${time(since)}`,
  'wakes-once': ({ why }: Why, { say }) => `wakes once ${say(why)}`,
  waking: () => 'waking',
  starting: () => 'waking: its pods are starting',
  'pods-refused': ({ problem }: Texts<'problem'>) =>
    `waking, but the cluster refuses its pods: ${problem}`,
  'part-of': ({ kind, name }: Texts<'kind' | 'name'>) =>
    `part of the ${kind} ${name}, which runs its pod template`,
  stopped: ({ way, rolledBack }: { way: string; rolledBack?: string }) =>
    (way === 'switch'
      ? 'suspended by something else, so Napwake leaves it so'
      : 'scaled to zero by something else, so Napwake leaves it there') +
    (rolledBack
      ? ` (a rollback brought back an old ${PAUSED_FROM} of ${rolledBack})`
      : ''),
  'record-unreadable': ({ record }: Texts<'record'>) =>
    `at zero, and ${PAUSED_FROM} is ${record}, which is not a count: scale it by hand`,
  missing: ({ kind, name }: Texts<'kind' | 'name'>) =>
    `The ${kind} ${name} does not exist.`,

  'by-setting': (by: { setting: string; source: SettingSource }) =>
    `${by.setting} of ${describeSource(by.source)}`,

  'by-forecast': () => 'expected use',
  'still-learning': ({ why, until }: Why & { until: string }, { say, time }) =>
    `${say(why)}; auto is still learning, until ${time(until)}`,
  'by-wake-request': () => 'a wake request',
  'freeze-window': ({ policy, reason }: { policy: string; reason?: string }) =>
    `a freeze window of SleepPolicy ${policy}${reason ? ` (${reason})` : ''}`,

  'quiet-since': ({ since, until }: Texts<'since' | 'until'>, { time }) =>
    `no activity since ${time(since, until)}`,
  'outside-hours': () => 'outside its awake-hours',
  'used-outside-hours': ({ idleAfter }: Texts<'idleAfter'>) =>
    `${idleAfter} after its last use outside its awake-hours`,
  'with-component': () => 'with its component',
  'component-asleep': () => 'its component is asleep',
  'as-before-wake': () => 'as it was before the wake',
  'after-conflict': () => 'after GitOps conflict',

  'dependencies-ready': (wait: Names & Texts<'since' | 'until'>, { time }) =>
    `${listed(wait)} ${wait.names.length > 1 ? 'are' : 'is'} ready, or at ${time(wait.until, wait.since)}`,
  'keda-readable': ({ name }: Texts<'name'>) =>
    `its ScaledObject ${name} can be read, or within a minute`,
} satisfies Sentences;
