import { Fact } from './fact';
import { Sentences, Texts, Why } from './voice';

type What = { what: Fact };
type Unread = Texts<'resource' | 'problem'>;

/** What an operator does with its resource, and workloads that stand for others. */
export const OPERATOR_SENTENCES = {
  operation: ({ type, kind, name }: Texts<'type' | 'kind' | 'name'>) =>
    `the ${type} ${name} (${kind})`,
  'own-operation': ({ type, reported }: { type: string; reported?: string }) =>
    reported ? `the work that it reports as "${reported}"` : `its ${type}`,

  'operation-under-way': ({ what }: What, { say }) =>
    `Its operator has not finished ${say(what)}, which a pause could break.`,
  'operations-unread': ({ resource, problem }: Unread) =>
    `Napwake cannot tell whether a backup, restore or upgrade is due or under way, because it cannot read ${resource} (${problem}). If that lasts, ask an admin to check its WorkloadKind.`,
  'backup-schedule-unreadable': ({ schedule }: Texts<'schedule'>) =>
    `Napwake cannot tell when the backup schedule ${schedule} runs, so it could not wake it in time. Write the schedule as a standard cron expression.`,
  'backups-too-close': () =>
    'Its scheduled backups follow each other too closely for a pause between them.',
  'by-backup': () => 'its backup schedule',

  'backup-is-due': ({ time: iso }: Texts<'time'>, { time }) =>
    `Its operator has a backup scheduled for ${time(iso)}.`,
  'pause-after-backup': ({ time: iso }: Texts<'time'>, { time }) =>
    `Its operator has a backup scheduled for ${time(iso)}. Pause it once that is over.`,
  'operation-needs-it': ({ what }: What, { say }) =>
    `Its operator needs it running for ${say(what)}.`,

  'operation-has-ended': ({ what }: What, { say }) =>
    `its operator has finished ${say(what)}. Starting it sooner could damage its data`,
  'operations-readable': ({ resource, problem }: Unread) =>
    `${resource} can be read (${problem}). Until then Napwake cannot tell whether its operator is rewriting its data`,
  'failure-is-cleared': ({ what }: What, { say }) =>
    `somebody has dealt with ${say(what)}, which failed and may have left its data incomplete. Run that again, or delete its object to start with the data as it is`,
  'restore-again': ({ why }: Why, { say }) =>
    `It is still asleep. Run restore again once ${say(why)}.`,

  'served-by-copy': ({ tool, kind, name }: Texts<'tool' | 'kind' | 'name'>) =>
    `${tool} decides its replicas, and serves it from the ${kind} ${name}, whose replicas are counted here. What it depends on stays awake while those run.`,
} satisfies Sentences;
