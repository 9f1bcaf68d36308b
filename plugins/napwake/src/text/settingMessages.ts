import { SettingName } from '@napwake/core';

/** A sentence of help for each setting. */
export const SETTING_MESSAGES = {
  'dry-run':
    'When true, Napwake reports what it would pause, and changes nothing.',
  'idle-after':
    'How long the workload must be unused before Napwake pauses it. With auto, Napwake learns this from past use. With never, only a person pauses it.',
  'cold-start-cost':
    'With idle-after set to auto: how much unused time awake is worth it to spare one caller the wait for a start.',
  'cpu-threshold':
    'CPU usage above this counts as use. 10 is a percentage of the CPU request, 50m is an amount, and auto learns the idle level.',
  'awake-hours':
    'The hours in which the workload is kept awake, such as Mon-Fri 08:00-19:00 Europe/Berlin.',
  'off-hours':
    'What happens outside the awake hours. With idle, the workload is paused once it is unused. With sleep, it is paused as soon as the hours end.',
  'days-off':
    'Dates or public holidays on which the awake hours do not apply, such as 12-25 or DE-BY.',
  'last-activity':
    'A time at which the workload was last used, for example set by a pipeline. Changing it wakes the workload.',
  'active-until':
    'The workload stays awake until this time. Changing it wakes the workload.',
  'depends-on':
    'Other workloads that this one needs. They wake with it, and stay awake while it is in use.',
  'infer-dependencies':
    "When true, the Services named in the workload's configuration count as its dependencies.",
  'ignore-dependencies':
    'Workloads that its configuration names, but that should not count as dependencies.',
  together:
    'When true, it sleeps and wakes together with the other workloads of its namespace that have this setting.',
  owner:
    'The users or groups that own the workload if it belongs to no catalog entity.',
  'abandoned-after':
    'When nothing in its namespace has been used for this long, the awake hours no longer wake it.',
  robots:
    'Callers whose requests do not wake it, such as uptime checks and crawlers.',
  'owned-mode':
    'When true, Napwake scales it under its own field manager, which Argo CD can be told to ignore. It has no effect with other tools.',
  wake: 'What wakes it where a doorman receives the requests for sleeping services. With request, any caller does. With ask, only a click in a browser does.',
  data: 'With keep, a database or broker without a persistent volume is never scaled down automatically. With disposable, it may be, and loses its data.',
  'sleep-mode':
    'How it is paused. scale lowers the replica count. shrink keeps the pods running and lowers their resource requests. auto shrinks where a GitOps tool would undo a scale, or data would be lost.',
  'sleep-replicas': 'How many replicas keep running while it is asleep.',
  'shrink-to': 'The resource requests of its pods while they are shrunk.',
} as const satisfies Record<SettingName, string>;
