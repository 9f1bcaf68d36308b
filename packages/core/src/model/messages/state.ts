import { PAUSED_FROM } from '../objects/names';
import { Fact } from './fact';
import { describeSource, SettingSource } from './settingSource';
import { listed, Names, Sentences, Texts, Why } from './voice';

type Next = { time: string; dryRun: boolean } & Why;
const verb = (dryRun: boolean) => (dryRun ? 'would pause' : 'pauses');

/** What is so and what happens next, and the parts of that. */
export const STATE_SENTENCES = {
  awake: () => 'awake',
  'left-alone': () => 'awake, and not managed by Napwake',
  restored: () => 'awake: it was woken by kubectl napwake restore',
  'stays-awake': ({ why }: Why, { say }) => `stays awake. ${say(why)}`,
  'never-idle': () =>
    'awake until somebody pauses it (its idle-after setting is "never")',
  'follows-component': () =>
    'awake until it, or the catalog component that it belongs to, is paused',
  'in-use': ({ by, idleAfter }: Texts<'by' | 'idleAfter'>) =>
    `in use (${by}), and pauses after ${idleAfter} without activity`,
  'kept-by-dependents': (names: Names) =>
    `kept awake because it is needed by ${listed(names)}`,
  'kept-until': ({ by, until }: { by: Fact; until: string }, { say, time }) =>
    `kept awake by ${say(by)} until ${time(until)}`,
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
    `wakes at ${time(next.time)} (${next.by ?? 'the start of its awake-hours'}), or sooner if somebody wakes${next.onDeploy ? ' or deploys' : ''} it`,
  'wakes-with-component': () =>
    'resumes when the catalog component that it belongs to wakes',
  'wakes-with-dependents': () =>
    'wakes when somebody asks for it or deploys it, or when a workload that needs it wakes',
  'wakes-when-asked': ({ onDeploy }: { onDeploy: boolean }) =>
    `wakes when somebody asks for it${onDeploy ? ' or deploys it' : ''}`,
  abandoned: ({ since }: Texts<'since'>, { time }) =>
    `wakes when somebody asks for it or deploys it. Its awake-hours no longer wake it, because nobody has used its namespace since ${time(since)}`,
  'wakes-once': ({ why }: Why, { say }) => `wakes once ${say(why)}`,
  waking: () => 'waking',
  starting: () => 'waking: its pods are starting',
  'pods-refused': ({ problem }: Texts<'problem'>) =>
    `waking, but the cluster refuses its pods: ${problem}`,
  'part-of': ({ kind, name }: Texts<'kind' | 'name'>) =>
    `part of the ${kind} ${name}, which runs its pod template`,
  stopped: ({ way, rolledBack }: { way: string; rolledBack?: string }) =>
    (way === 'switch'
      ? 'suspended by something other than Napwake, so Napwake will not resume it'
      : 'scaled to zero by something other than Napwake, so Napwake will not wake it') +
    (rolledBack
      ? ` (a rollback brought back an old ${PAUSED_FROM} annotation of ${rolledBack})`
      : ''),
  'record-unreadable': ({ record }: Texts<'record'>) =>
    `at zero replicas, and Napwake cannot wake it: its annotation ${PAUSED_FROM} is ${record}, which is not a replica count. Scale it up with kubectl scale`,
  missing: ({ kind, name }: Texts<'kind' | 'name'>) =>
    `The ${kind} ${name} does not exist.`,

  'by-setting': (by: { setting: string; source: SettingSource }) =>
    `the ${by.setting} setting of ${describeSource(by.source)}`,

  'by-forecast': () => 'its usual pattern of use',
  'still-learning': ({ why, until }: Why & { until: string }, { say, time }) =>
    `${say(why)}; Napwake is still learning when it is used, until ${time(until)}`,
  'by-wake-request': () => 'a wake request',
  'freeze-window': ({ policy, reason }: { policy: string; reason?: string }) =>
    `a freeze window of SleepPolicy ${policy}${reason ? ` (${reason})` : ''}`,

  'quiet-since': ({ since, until }: Texts<'since' | 'until'>, { time }) =>
    `no activity since ${time(since, until)}`,
  'outside-hours': () => 'outside its awake-hours',
  'used-outside-hours': ({ idleAfter }: Texts<'idleAfter'>) =>
    `${idleAfter} after its last use outside its awake-hours`,
  'with-component': () => 'together with its catalog component',
  'component-asleep': () => 'its catalog component is asleep',
  'as-before-wake': () => 'it was asleep before this wake',
  'after-conflict': () => 'another try, after it was scaled back up',

  'dependencies-ready': (wait: Names & Texts<'since' | 'until'>, { time }) =>
    `${listed(wait)} ${wait.names.length > 1 ? 'are' : 'is'} ready, or at ${time(wait.until, wait.since)} at the latest`,
  'keda-readable': ({ name }: Texts<'name'>) =>
    `its ScaledObject ${name} can be read, or in a minute at the latest`,
} satisfies Sentences;
