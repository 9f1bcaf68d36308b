import Typography from '@material-ui/core/Typography';
import { PolicySpec } from '@napwake/core';
import { useText } from '../../text/words';
import { labelsText, settingTitle } from './fields';

/** A policy's main parts, under the names that its form gives them. */
export function PolicySummary({
  spec: { selector = {}, settings = {}, freezeWindows = [], priority, optIn },
}: {
  spec: PolicySpec;
}) {
  const t = useText();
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
      String(value),
    ]),
    [t('policy.freezes'), freezeWindows.length || undefined],
  ];
  return (
    <Typography variant="body2" component="div">
      {lines.map(
        ([title, value], at) =>
          value && (
            <div key={at}>
              <strong>{title}:</strong> {value}
            </div>
          ),
      )}
    </Typography>
  );
}
