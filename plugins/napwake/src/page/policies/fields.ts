import {
  keySpelt,
  parseFreezeWindow,
  PolicySpec,
  selectorProblems,
  SETTINGS,
} from '@napwake/core';
import { Translate } from '../../text/words';

/** The settings that the form has a field for. */
const FORM_SETTINGS = [
  'awake-hours',
  'days-off',
  'off-hours',
  'idle-after',
  'dry-run',
  'sleep-mode',
  'sleep-replicas',
] as const;
export type FormSetting = (typeof FORM_SETTINGS)[number];

export const CHOICES = {
  'sleep-mode': ['scale', 'shrink', 'auto'],
  'off-hours': ['idle', 'sleep'],
  'dry-run': ['true', 'false'],
} as const;

const SELECTOR_FIELDS = [
  'namespaces',
  'namespaceLabels',
  'matchLabels',
] as const;

export const formSettingOf = (key: string) =>
  FORM_SETTINGS.find(name => name === keySpelt(key));

/** The form's name for a setting, or else its key. */
export function settingTitle(t: Translate, key: string): string {
  const name = formSettingOf(key);
  return name ? t(`policy.setting.${name}`) : key;
}

/** The form's words for a setting's value, or else the value. */
export function valueTitle(t: Translate, key: string, value: string): string {
  const [, choices = []] =
    Object.entries(CHOICES).find(([name]) => name === keySpelt(key)) ?? [];
  const choice = choices.find(one => one === value);
  return choice ? t(`policy.value.${choice}`) : value || t('policy.notSet');
}

export const labelsText = (labels: Record<string, string> = {}) =>
  Object.entries(labels)
    .map(pair => pair.join('='))
    .join(', ');

export interface FieldProblem {
  field: (typeof SELECTOR_FIELDS)[number] | FormSetting | `freeze-${number}`;
  title: string;
  problem: string;
}

/** What is wrong in the form's fields, by the rules that the backend applies. */
export function problemsIn(t: Translate, spec: PolicySpec): FieldProblem[] {
  const ofSelector = selectorProblems(spec);
  return [
    ...SELECTOR_FIELDS.flatMap(field => {
      const problem = ofSelector[field];
      return problem ? { field, title: t(`policy.${field}`), problem } : [];
    }),
    ...Object.entries(spec.settings ?? {}).flatMap(([key, value]) => {
      const field = formSettingOf(key);
      if (!field) return [];
      const read = SETTINGS[field].parse(String(value));
      return read.ok
        ? []
        : { field, title: settingTitle(t, key), problem: read.problem };
    }),
    ...(spec.freezeWindows ?? []).flatMap((window, at) => {
      const read = parseFreezeWindow(window);
      if (read.ok) return [];
      return {
        field: `freeze-${at}` as const,
        title: t('policy.freeze.name', { number: String(at + 1) }),
        problem:
          window.from === '' || window.until === ''
            ? t('policy.freeze.unfinished')
            : read.problem,
      };
    }),
  ];
}
