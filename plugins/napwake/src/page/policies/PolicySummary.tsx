import Typography from '@material-ui/core/Typography';
import { keySpelt, PolicySpec, SettingName, SETTINGS } from '@napwake/core';
import { Muted } from '../../parts/Muted';
import { useText } from '../../text/words';
import { formSettingOf, labelsText, settingTitle, valueTitle } from './fields';

/** A policy's main parts, under the names that its form gives them. */
export function PolicySummary({
  spec: { selector = {}, settings = {}, freezeWindows = [], priority, optIn },
}: {
  spec: PolicySpec;
}) {
  const t = useText();
  // The form's names explain themselves, and the other settings' keys do not.
  const helpFor = (key: string) => {
    const name = keySpelt(key) ?? '';
    return (
      !formSettingOf(key) &&
      name in SETTINGS &&
      t(`setting.${name as SettingName}`)
    );
  };
  const lines = [
    [
      t('policy.namespaces'),
      selector.namespaces?.join(', ') || t('policy.allNamespaces'),
    ],
    [t('policy.namespaceLabels'), labelsText(selector.namespaceLabels)],
    [t('policy.matchLabels'), labelsText(selector.matchLabels)],
    [
      t('policy.matchExpressions'),
      selector.matchExpressions
        ?.map(({ key, operator, values = [] }) =>
          [key, operator, ...values].join(' '),
        )
        .join(', '),
    ],
    [t('policy.priority'), priority?.toString()],
    [t('policy.optIn'), optIn && t('page.yes')],
    ...Object.entries(settings).map(([key, value]) => [
      settingTitle(t, key),
      valueTitle(t, key, String(value)),
      helpFor(key),
    ]),
    [t('policy.freezes'), freezeWindows.length || undefined],
  ];
  return (
    <Typography variant="body2" component="div">
      {lines.map(
        ([title, value, help], at) =>
          value && (
            <div key={at}>
              <strong>{title}:</strong> {value}
              {help && <Muted>{help}</Muted>}
            </div>
          ),
      )}
    </Typography>
  );
}
