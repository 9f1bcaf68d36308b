import { Fact } from './fact';
import { describeSource, SettingSource } from './settingSource';
import { listed, Names, Sentences, Texts, Why } from './voice';

/** Why Napwake does not do what was asked. */
export const REFUSAL_SENTENCES = {
  'emergency-stop': () => 'The emergency stop is on.',
  'dry-run': ({ source }: { source: SettingSource }) =>
    `It is in dry-run, set by ${describeSource(source)}, so nothing is scaled.`,
  'catalog-unread': () =>
    'Napwake is waiting for the catalog to say who owns it.',
  'catalog-settling': () => 'The catalog may still be filling.',
  disputed: () =>
    'Catalog entities with different owners claim this workload. It can be paused once their selectors no longer overlap.',
  'is-starting': () => 'Its pods are still starting.',
  'rolling-out': () => 'It is in the middle of a rollout.',
  'stale-cache': () => "Napwake's view of the cluster is out of date.",
  frozen: ({ by, until }: { by: Fact; until: string }, { say, time }) =>
    `Nothing is paused during ${say(by)}, which ends at ${time(until)}.`,
  'setting-in-doubt': () => 'A setting cannot be honoured.',
  'keda-unseen': ({ problem }: Texts<'problem'>) =>
    `KEDA may scale it, and its ScaledObject ${problem}. So neither a pause nor its wake could be relied on.`,
  'doorman-down': () =>
    'The doorman has no ready pod, so a request could not wake it.',
  'signal-unreadable': ({ problem }: Texts<'problem'>) => problem,
  'invalid-setting': ({ problem }: Texts<'problem'>) => problem,
  'write-failed': ({
    write,
    problem,
    retries,
  }: Texts<'write' | 'problem'> & { retries: boolean }) =>
    `Could not ${write}: ${problem}.${retries ? ' Napwake keeps trying.' : ''}`,

  needed: (names: Names) =>
    `It is held awake by ${listed(names)}. Pause them together.`,
  'keep-awake-too-long': ({ longest }: Texts<'longest'>) =>
    `You may keep it awake for at most ${longest}, as napwake.keepAwake in app-config says.`,
  'request-expired': () =>
    'It could not be carried out within ten minutes. Ask again if you still want the pause.',
  'bad-end': ({ problem }: Texts<'problem'>) =>
    `The end of the pause cannot be used. ${problem}`,
  'replaced-by-wake': () => 'A wake request replaced it.',
  'replaced-by-pause': () => 'A later pause request replaced it.',
  'replaced-by-restore': () => 'A restore replaced it.',
  'scaled-meanwhile': () =>
    'Something else scaled it up while it was being paused.',
  'is-waking': ({ why }: Why, { say }) => `It is waking. ${say(why)}`,
  'not-ours': ({ why }: Why, { say }) => `It is ${say(why)}.`,
  refused: (
    { request, why }: Why & Texts<'request'> & { whose?: string },
    { say },
  ) => `The ${request} request was refused. ${say(why)}`,

  'read-only': ({
    namespace,
    cluster,
    problem,
    restore,
  }: Texts<'namespace' | 'cluster'> & Partial<Texts<'problem' | 'restore'>>) =>
    `Read-only: ${problem ?? `napwake.writes in app-config does not cover ${namespace} in ${cluster}.`}${restore ? ` To wake it, run: ${restore}` : ''}`,
  'cluster-not-ready': ({ cluster, state }: Texts<'cluster' | 'state'>) =>
    `The cluster ${cluster} is ${state}.`,
  'cluster-trouble': ({ problem }: Texts<'problem'>) => problem,
  'not-taken-on': () =>
    'The controller has not taken it on yet. Try again in a minute.',
  'request-not-left': ({ cluster, problem }: Texts<'cluster' | 'problem'>) =>
    `The request could not be left in ${cluster}: ${problem}.`,
  unanswered: () =>
    'The request stands, and the controller has not answered yet.',
  'cluster-silent': ({ cluster }: Texts<'cluster'>) =>
    `The cluster ${cluster} does not answer, so its state is unknown.`,
  'no-workloads': () => 'It has no workloads.',
  'owners-only': ({ owners, action }: { owners: string[]; action: string }) =>
    `Only its owners (${owners.join(', ') || 'it has none'}) and Napwake's admins may ${action === 'pause' ? 'pause it' : 'open pull requests for it'}.`,
  'all-fixes-for-admins': () =>
    "Only Napwake's admins may propose all the fixes of a repository.",
  'policies-for-admins': () =>
    "Only Napwake's admins may change policies and the emergency stop. app-config names them, in napwake.admins.",
  'unclaimed-for-admins': () =>
    "A workload that belongs to no entity is for Napwake's admins alone. The owners that its Namespace names may see, pause and wake it.",
  'permission-denied': ({
    permission,
    on,
  }: {
    permission: string;
    on?: string[];
  }) =>
    `The permission policy denies ${permission}${on ? ` on ${on.join(', ')}` : ''}.`,
} satisfies Sentences;
