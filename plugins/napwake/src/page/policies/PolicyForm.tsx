import { FormControlLabel } from '@material-ui/core';
import Checkbox from '@material-ui/core/Checkbox';
import Typography from '@material-ui/core/Typography';
import { keySpelt, PolicySpec } from '@napwake/core';
import { PropsWithChildren } from 'react';
import { Choice } from '../../parts/Choice';
import { Field } from '../../parts/Field';
import { Muted } from '../../parts/Muted';
import { Columns } from '../../parts/Row';
import { Stack } from '../../parts/Stack';
import { useText } from '../../text/words';
import { FreezeFields } from './FreezeFields';
import { HoursFields } from './HoursFields';

const listIn = (text: string) => text.split(/[\s,;]+/).filter(Boolean);

const labelsIn = (text: string) =>
  Object.fromEntries(
    listIn(text.replace(/\s*[=:]\s*/g, '=')).map(pair => [
      pair.replace(/=.*/, ''),
      pair.replace(/^[^=]*=?/, ''),
    ]),
  );

const labelsText = (labels: Record<string, string> = {}) =>
  Object.entries(labels)
    .map(pair => pair.join('='))
    .join(', ');

const CHOICES = {
  'sleep-mode': ['scale', 'shrink', 'auto'],
  'off-hours': ['idle', 'sleep'],
  'dry-run': ['true', 'false'],
} as const;
const TEXTS = ['days-off', 'idle-after', 'sleep-replicas'] as const;
const IN_FORM: string[] = ['awake-hours', ...TEXTS, ...Object.keys(CHOICES)];

function Section({ title, children }: PropsWithChildren<{ title: string }>) {
  return (
    <div role="group" aria-label={title}>
      <Stack gap={1.5}>
        <Typography component="h3">
          <strong>{title}</strong>
        </Typography>
        {children}
      </Stack>
    </div>
  );
}

/** What it has no field for stays as it is. */
export function PolicyForm({
  spec,
  onChange,
}: {
  spec: PolicySpec;
  onChange(spec: PolicySpec): void;
}) {
  const t = useText();
  const { selector = {}, settings = {}, freezeWindows = [] } = spec;
  const select = (part: PolicySpec['selector']) =>
    onChange({ ...spec, selector: { ...selector, ...part } });
  const keyOf = (name: string) =>
    Object.keys(settings).find(key => keySpelt(key) === name) ??
    name.replace(/-(.)/g, (_all, letter) => letter.toLocaleUpperCase('en-US'));
  const settingOf = (name: string) => String(settings[keyOf(name)] ?? '');
  const setter = (name: string) => (text: string) => {
    const { [keyOf(name)]: _old, ...others } = settings;
    onChange({
      ...spec,
      settings: text.trim()
        ? { ...settings, [keyOf(name)]: text.trim() }
        : others,
    });
  };
  const text = (name: (typeof TEXTS)[number]) => (
    <Field
      label={t(`policy.setting.${name}`)}
      helperText={t(`policy.hint.${name}`)}
      defaultValue={settingOf(name)}
      onText={setter(name)}
    />
  );
  const choice = (name: keyof typeof CHOICES) => (
    <Choice
      label={t(`policy.setting.${name}`)}
      value={settingOf(name)}
      onChange={setter(name)}
      options={[
        ['', t('policy.notSet')],
        ...CHOICES[name].map(
          value => [value, t(`policy.value.${value}`)] as const,
        ),
      ]}
    />
  );
  const elsewhere = [
    ...(selector.matchExpressions ? ['matchExpressions'] : []),
    ...Object.keys(settings).filter(
      key => !IN_FORM.includes(keySpelt(key) ?? ''),
    ),
  ];
  return (
    <Stack gap={3}>
      <Section title={t('policy.selector')}>
        <Columns least={180}>
          <Field
            label={t('policy.namespaces')}
            helperText={t('policy.hint.namespaces')}
            defaultValue={selector.namespaces?.join(', ')}
            onText={typed => select({ namespaces: listIn(typed) })}
          />
          <Field
            label={t('policy.namespaceLabels')}
            helperText={t('policy.hint.labels')}
            defaultValue={labelsText(selector.namespaceLabels)}
            onText={typed => select({ namespaceLabels: labelsIn(typed) })}
          />
          <Field
            label={t('policy.labels')}
            helperText={t('policy.hint.labels')}
            defaultValue={labelsText(selector.matchLabels)}
            onText={typed => select({ matchLabels: labelsIn(typed) })}
          />
          <Field
            type="number"
            label={t('policy.priority')}
            helperText={t('policy.hint.priority')}
            defaultValue={spec.priority}
            onText={typed =>
              onChange({
                ...spec,
                priority: typed
                  ? Math.trunc(Math.max(-1e9, Math.min(Number(typed), 1e9)))
                  : undefined,
              })
            }
          />
        </Columns>
        <div>
          <FormControlLabel
            label={t('policy.optIn')}
            control={
              <Checkbox
                color="primary"
                size="small"
                checked={spec.optIn ?? false}
                onChange={(_event, isOn) =>
                  onChange({ ...spec, optIn: isOn || undefined })
                }
              />
            }
          />
          <Muted>{t('policy.hint.optIn')}</Muted>
        </div>
      </Section>
      <Section title={t('policy.hours')}>
        <HoursFields
          value={settingOf('awake-hours')}
          onChange={setter('awake-hours')}
        />
        <Columns least={220}>
          {text('days-off')}
          {choice('off-hours')}
        </Columns>
      </Section>
      <Section title={t('policy.way')}>
        <Columns least={180}>
          {choice('sleep-mode')}
          {text('sleep-replicas')}
          {text('idle-after')}
          {choice('dry-run')}
        </Columns>
      </Section>
      <Section title={t('policy.freezes')}>
        <FreezeFields
          freezes={freezeWindows}
          onChange={next => onChange({ ...spec, freezeWindows: next })}
        />
      </Section>
      {elsewhere.length > 0 && (
        <Muted>{t('policy.onlyInYaml', { names: elsewhere.join(', ') })}</Muted>
      )}
    </Stack>
  );
}
