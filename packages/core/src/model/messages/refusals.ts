import { Fact } from './fact';
import { describeSource, SettingSource } from './settingSource';
import { listed, Names, Sentences, Texts, Why } from './voice';

/** Why Napwake does not do what was asked. */
export const REFUSAL_SENTENCES = {
  'emergency-stop': () =>
    'An admin has turned on "Wake everything", so Napwake pauses nothing until it is turned off.',
  'dry-run': ({ source }: { source: SettingSource }) =>
    `It is in dry-run, set by ${describeSource(source)}, so Napwake only reports what it would pause, and changes nothing.`,
  'catalog-unread': () =>
    'Napwake is waiting for the catalog to say who owns it.',
  'catalog-settling': () =>
    'The Backstage catalog may still be loading, so Napwake waits for it.',
  disputed: () =>
    'Catalog entities with different owners claim this workload. It can be paused once their selectors no longer overlap.',
  'is-starting': () => 'Its pods are still starting.',
  'rolling-out': () => 'It is in the middle of a rollout.',
  'stale-cache': () =>
    "Napwake's view of the cluster is out of date, so it pauses nothing until it has caught up.",
  frozen: ({ by, until }: { by: Fact; until: string }, { say, time }) =>
    `Nothing is paused during ${say(by)}, which ends at ${time(until)}.`,
  'setting-in-doubt': () =>
    'One of its Napwake settings is invalid. Correct it to let it sleep.',
  'keda-unseen': ({ problem }: Texts<'problem'>) =>
    `KEDA may scale it, and its ScaledObject ${problem}. Napwake does not pause it, because it might not be able to wake it.`,
  'doorman-down': () =>
    'The doorman, which receives requests for sleeping services and wakes them, has no ready pod. Ask an admin to check it.',
  'signal-unreadable': ({ problem }: Texts<'problem'>) => problem,
  'invalid-setting': ({ problem }: Texts<'problem'>) => problem,
  'write-failed': ({
    write,
    problem,
    retries,
  }: Texts<'write' | 'problem'> & { retries: boolean }) =>
    `Could not ${write}: ${problem}.${retries ? ' Napwake keeps trying.' : ''}`,

  needed: (names: Names) =>
    `It is kept awake because it is needed by ${listed(names)}. Pause them together.`,
  'keep-awake-too-long': ({ longest }: Texts<'longest'>) =>
    `You may keep it awake for at most ${longest}. An admin can raise that limit (napwake.keepAwake in app-config).`,
  'request-expired': () =>
    'It could not be carried out within ten minutes. Ask again if you still want the pause.',
  'bad-end': ({ problem }: Texts<'problem'>) =>
    `The end time of the pause is not valid. ${problem}`,
  'replaced-by-wake': () => 'A later wake request replaced it.',
  'replaced-by-pause': () => 'A later pause request replaced it.',
  'replaced-by-restore': () => 'It was cancelled by kubectl napwake restore.',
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
    `Napwake is not allowed to change ${namespace} in the cluster ${cluster}. ${problem ?? 'An admin can allow it (napwake.writes in app-config).'}${restore ? ` To wake it, run: ${restore}` : ''}`,
  'cluster-not-ready': ({ cluster, state }: Texts<'cluster' | 'state'>) =>
    `The cluster ${cluster} is ${state}.`,
  'cluster-trouble': ({ problem }: Texts<'problem'>) => problem,
  'not-taken-on': () =>
    'Napwake has not started to manage it yet. Try again in a minute.',
  'request-not-left': ({ cluster, problem }: Texts<'cluster' | 'problem'>) =>
    `Napwake could not send your request to the cluster ${cluster}: ${problem}. Try again, and tell an admin if it keeps failing.`,
  unanswered: () =>
    'Your request is saved, but Napwake has not acted on it yet.',
  'cluster-silent': ({ cluster }: Texts<'cluster'>) =>
    `The cluster ${cluster} does not answer, so its state is unknown.`,
  'no-workloads': () => 'It has no workloads.',
  'owners-only': ({ owners, action }: { owners: string[]; action: string }) =>
    `Only its owners (${owners.join(', ') || 'it has none'}) and Napwake's admins may ${action === 'pause' ? 'pause it' : 'open pull requests for it'}.`,
  'all-fixes-for-admins': () =>
    "Only Napwake's admins may propose all the fixes of a repository.",
  'policies-for-admins': () =>
    'Only Napwake\'s admins may change policies or use "Wake everything". They are listed in app-config, under napwake.admins.',
  'unclaimed-for-admins': () =>
    "This workload belongs to no catalog entity, so only Napwake's admins may do this. Owners who are named on its Namespace may see, pause and wake it.",
  'permission-denied': ({
    permission,
    on,
  }: {
    permission: string;
    on?: string[];
  }) =>
    `You do not have the permission ${permission}${on ? ` on ${on.join(', ')}` : ''}. Ask a Backstage admin for it.`,
} satisfies Sentences;
