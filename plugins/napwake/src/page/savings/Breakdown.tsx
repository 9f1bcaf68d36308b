import { savingsReportQuery } from '@napwake/core';
import { useClient } from '../../data/useClient';
import { Choice } from '../../parts/Choice';
import { ExportButton } from '../../parts/ExportButton';
import { Panel } from '../../parts/Panel';
import { Row } from '../../parts/Row';
import { SearchField } from '../../parts/SearchField';
import { useText } from '../../text/words';
import { GROUPS, SavingsTable } from './SavingsTable';
import { Range } from './useReport';

export function Breakdown({
  range,
  query,
  onChange,
}: {
  range: Range;
  query: { by?: string; label?: string };
  onChange(change: Record<string, string>): void;
}) {
  const t = useText();
  const client = useClient();
  const by = GROUPS.find(name => name === query.by) ?? 'workload';
  const grouping = by === 'label' ? `label:${query.label ?? 'team'}` : by;
  const isReadable = savingsReportQuery.safeParse({ by: grouping }).success;
  return (
    <Panel title={t('savings.breakdown')}>
      <Row isSpread>
        <Row gap={1.5}>
          <Choice
            label={t('savings.groupBy')}
            value={by}
            options={GROUPS.map(name => [name, t(`savings.group.${name}`)])}
            onChange={name => onChange({ by: name })}
          />
          {by === 'label' && (
            <SearchField
              label={t('savings.labelKey')}
              placeholder="team"
              value={query.label ?? ''}
              problem={isReadable ? undefined : t('savings.badLabelKey')}
              onChange={label => onChange({ label })}
            />
          )}
        </Row>
        {isReadable && (
          <ExportButton
            name={`napwake-savings-${range.from}-to-${range.to}-by-${grouping.replace(/\W/g, '-')}.csv`}
            load={() => client.exportSavings({ ...range, by: grouping })}
          />
        )}
      </Row>
      {isReadable && (
        <SavingsTable
          key={`${range.from}${range.to}${grouping}`}
          range={range}
          by={by}
          grouping={grouping}
        />
      )}
    </Panel>
  );
}
