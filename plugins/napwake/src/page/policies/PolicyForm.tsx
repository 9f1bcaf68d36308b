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
import {
  CHOICES,
  FieldProblem,
  FormSetting,
  formSettingOf,
  labelsText,
} from './fields';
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
  problems,
  onChange,
}: {
  spec: PolicySpec;
  problems: FieldProblem[];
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
  const problemIn = (name: FieldProblem['field']) =>
    problems.find(({ field }) => field === name)?.problem;
  const helped = (
    name: Exclude<FieldProblem['field'], `freeze-${number}`>,
  ) => ({
    error: problemIn(name) !== undefined,
    helperText: problemIn(name) ?? t(`policy.hint.${name}`),
  });
  const text = (name: FormSetting) => (
    <Field
      label={t(`policy.setting.${name}`)}
      {...helped(name)}
      defaultValue={settingOf(name)}
      onText={setter(name)}
    />
  );
  const choice = (name: keyof typeof CHOICES) => (
    <Choice
      label={t(`policy.setting.${name}`)}
      value={settingOf(name)}
      help={t(`policy.hint.${name}`)}
      problem={problemIn(name)}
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
    ...Object.keys(settings).filter(key => !formSettingOf(key)),
  ];
  return (
    <Stack gap={3}>
      <Section title={t('policy.selector')}>
        <Columns least={320}>
          <Field
            label={t('policy.namespaces')}
            {...helped('namespaces')}
            defaultValue={selector.namespaces?.join(', ')}
            onText={typed => select({ namespaces: listIn(typed) })}
          />
          <Field
            label={t('policy.namespaceLabels')}
            {...helped('namespaceLabels')}
            defaultValue={labelsText(selector.namespaceLabels)}
            onText={typed => select({ namespaceLabels: labelsIn(typed) })}
          />
          <Field
            label={t('policy.matchLabels')}
            {...helped('matchLabels')}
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
      <Section title={t('policy.setting.awake-hours')}>
        <Muted>{t('policy.hint.awake-hours')}</Muted>
        <HoursFields
          value={settingOf('awake-hours')}
          problem={problemIn('awake-hours')}
          onChange={setter('awake-hours')}
        />
        <Columns least={320}>
          {text('days-off')}
          {choice('off-hours')}
        </Columns>
      </Section>
      <Section title={t('policy.way')}>
        <Columns least={320}>
          {text('idle-after')}
          {choice('dry-run')}
          {choice('sleep-mode')}
          {text('sleep-replicas')}
        </Columns>
      </Section>
      <Section title={t('policy.freezes')}>
        <FreezeFields
          freezes={freezeWindows}
          problemAt={at => problemIn(`freeze-${at}`)}
          onChange={next => onChange({ ...spec, freezeWindows: next })}
        />
      </Section>
      {elsewhere.length > 0 && (
        <Muted>{t('policy.onlyInYaml', { names: elsewhere.join(', ') })}</Muted>
      )}
    </Stack>
  );
}
