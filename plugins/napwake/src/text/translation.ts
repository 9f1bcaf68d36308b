import { createTranslationRef } from '@backstage/core-plugin-api/alpha';
import { CHANGE_MESSAGES } from './changeMessages';
import { ENVIRONMENT_MESSAGES } from './environmentMessages';
import { HISTORY_MESSAGES } from './historyMessages';
import { OVERVIEW_MESSAGES } from './overviewMessages';
import { POLICY_MESSAGES } from './policyMessages';
import { REQUEST_MESSAGES } from './requestMessages';
import { SAVINGS_MESSAGES } from './savingsMessages';
import { SETTING_MESSAGES } from './settingMessages';
import { TAB_MESSAGES } from './tabMessages';
import { WARNING_MESSAGES } from './warningMessages';
import { WORKLOAD_MESSAGES } from './workloadMessages';

/**
 * The pages' own words. What the backend says of a workload comes as a sentence, with its fact beside it.
 * @public
 */
export const napwakeTranslationRef = createTranslationRef({
  id: 'napwake',
  messages: {
    ...OVERVIEW_MESSAGES,
    ...REQUEST_MESSAGES,
    ...WORKLOAD_MESSAGES,
    ...HISTORY_MESSAGES,
    tab: TAB_MESSAGES,
    setting: SETTING_MESSAGES,
    changes: { ...OVERVIEW_MESSAGES.changes, ...CHANGE_MESSAGES },
    policy: POLICY_MESSAGES,
    savings: SAVINGS_MESSAGES,
    environments: ENVIRONMENT_MESSAGES,
    common: {
      ...OVERVIEW_MESSAGES.common,
      fullName: '{{kind}} {{name}} in {{namespace}} ({{cluster}})',
      coreHours: '{{hours}} core-hours',
      dryRunCounted:
        'So far, Napwake would have made {{pauses}}, for {{hours}} asleep.',
    },
    count: {
      ...OVERVIEW_MESSAGES.count,
      more_one: 'And {{count}} more workload.',
      more_other: 'And {{count}} more workloads.',
      pauses_one: '{{count}} pause',
      pauses_other: '{{count}} pauses',
      hours_one: '{{count}} hour',
      hours_other: '{{count}} hours',
    },
    state: {
      'partly-asleep': 'Partly asleep',
      awake: 'Awake',
      idle: 'Awake but idle',
      'falling-asleep': 'Falling asleep',
      asleep: 'Asleep',
      waking: 'Waking',
      failed: 'Failed to start',
      stopped: 'Stopped outside Napwake',
      unknown: 'Unknown',
    },
    verdict: {
      holds: 'Stays asleep once paused',
      reverts: 'GitOps wakes it soon after a pause',
      'reverts-on-sync': 'GitOps wakes it at the next deploy',
      unknown: 'GitOps may wake it',
    },
    verb: {
      pause: 'Pause',
      wake: 'Wake',
      pauseFailed: 'The pause was refused',
      wakeFailed: 'The wake was refused',
    },
    wakeFor: {
      '1h': '1 hour',
      '2h': '2 hours',
      '8h': '8 hours',
      '1d': '1 day',
      '1w': '1 week',
    },
    cluster: {
      connecting: 'Connecting to the cluster {{name}}',
      unreachable: 'The cluster {{name}} does not answer',
      forbidden: 'Napwake is not allowed to read the cluster {{name}}',
      unsupported: 'Napwake cannot sign in to the cluster {{name}}',
      notInstalled: 'Napwake is not installed in the cluster {{name}}',
      readOnly: 'Napwake cannot change anything in the cluster {{name}}',
      warning: "The cluster {{name}} needs an admin's attention",
      readsOnly:
        'In {{name}}, Napwake reads only these namespaces: {{namespaces}}.',
    },
    warning: WARNING_MESSAGES,
    card: {
      workloads: 'the workloads',
      napwakePausesNone: 'Napwake does not pause any workload of this entity.',
      what: 'Pauses idle workloads to save resources',
      line: '{{name}} in {{namespace}}: {{message}}',
      gitopsUndidPause: 'A GitOps tool scaled it back up. See the fix',
      pauseWakeHistory: 'Pause it, wake it or see its history',
      optIn: 'See how to opt in',
    },
    parts: {
      any: 'Any',
      exportCsv: 'Export CSV',
      cancel: 'Cancel',
      today: 'Today',
      retry: 'Try again',
      busy: 'Napwake is still working on your last request.',
      silent: 'Napwake has not answered yet.',
      asOf: 'What you see is from {{time}}.',
      stillLoading: 'Still loading {{what}}',
      overtaken: 'That has been done since this was opened.',
      previous: 'Previous',
      next: 'Next',
      firstPage: 'This is the first page.',
      lastPage: 'This is the last page.',
      forbidden: 'You may not see {{what}}',
      askWhoeverRuns: 'Ask whoever runs this portal for access.',
      loading: 'Loading {{what}}',
      outOfDate: 'Could not load {{what}} again, so this may be out of date',
      couldNotLoad: 'Could not load {{what}}',
      copy: 'Copy {{name}}',
      copied: 'Copied',
    },
  },
});
