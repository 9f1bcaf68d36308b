import { FormControlLabel } from '@material-ui/core';
import Checkbox from '@material-ui/core/Checkbox';
import {
  isoTime,
  MINUTE,
  MINUTES_IN_DAY,
  parseHours,
  parseZone,
} from '@napwake/core';
import { useId, useState } from 'react';
import { Field } from '../../parts/Field';
import { Muted } from '../../parts/Muted';
import { Columns } from '../../parts/Row';
import { readersZone } from '../../text/times';
import { useText } from '../../text/words';

const DAYS = ['Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat', 'Sun'];

interface Span {
  days: number[];
  from: string;
  to: string;
  zone: string;
}

const clockOf = (minutes: number) => isoTime(minutes * MINUTE).slice(11, 16);

/** `undefined` for hours that one row of fields cannot hold. */
function spanIn(text: string): Span | undefined {
  if (!text)
    return { days: [], from: '08:00', to: '19:00', zone: readersZone() };
  const hours = parseHours(text);
  const [span, ...more] = hours.ok ? hours.value.spans : [];
  return span && more.length === 0 && span.end - span.start < MINUTES_IN_DAY
    ? {
        days: span.days,
        from: clockOf(span.start),
        to: clockOf(span.end),
        zone: span.zone.name,
      }
    : undefined;
}

function textOf({ days, from, to, zone }: Span): string {
  const sorted = days.toSorted();
  const names = sorted.map(day => DAYS[day - 1]);
  const isRange =
    sorted.length > 2 && sorted.every((day, at) => day - at === sorted[0]);
  return days.length > 0
    ? `${isRange ? `${names[0]}-${names.at(-1)}` : names.join(',')} ${from}-${to} ${zone}`
    : '';
}

export function HoursFields({
  value,
  problem,
  onChange,
}: {
  value: string;
  problem?: string;
  onChange(text: string): void;
}) {
  const t = useText();
  const [span, setSpan] = useState(() => spanIn(value));
  const zones = useId();
  if (!span)
    return (
      <Field
        label={t('policy.setting.awake-hours')}
        defaultValue={value}
        onText={onChange}
        error={Boolean(problem)}
        helperText={problem ?? t('policy.hoursAsText')}
      />
    );
  const change = (part: Partial<Span>) => {
    setSpan({ ...span, ...part });
    onChange(textOf({ ...span, ...part }));
  };
  const zoneRead = parseZone(span.zone);
  const problems = {
    from: !span.from && t('policy.needsTime'),
    to: span.to ? span.from && zoneRead.ok && problem : t('policy.needsTime'),
    zone: !zoneRead.ok && zoneRead.problem,
  };
  const helped = (part: keyof typeof problems) => ({
    error: Boolean(problems[part]),
    helperText: problems[part] || t(`policy.hint.${part}`),
  });
  return (
    <>
      <div role="group" aria-label={t('policy.days')}>
        {DAYS.map((name, at) => (
          <FormControlLabel
            key={name}
            label={new Date(2024, 0, at + 1).toLocaleDateString(undefined, {
              weekday: 'short',
            })}
            control={
              <Checkbox
                color="primary"
                size="small"
                checked={span.days.includes(at + 1)}
                onChange={(_event, isOn) =>
                  change({
                    days: isOn
                      ? [...span.days, at + 1]
                      : span.days.filter(day => day !== at + 1),
                  })
                }
              />
            }
          />
        ))}
        {span.days.length === 0 && <Muted>{t('policy.noDays')}</Muted>}
      </div>
      <Columns least={200}>
        <Field
          type="time"
          label={t('policy.awakeFrom')}
          value={span.from}
          {...helped('from')}
          onText={from => change({ from })}
        />
        <Field
          type="time"
          label={t('policy.awakeTo')}
          value={span.to}
          {...helped('to')}
          onText={to => change({ to })}
        />
        <Field
          label={t('policy.zone')}
          value={span.zone}
          {...helped('zone')}
          onText={zone => change({ zone })}
          inputProps={{ list: zones }}
        />
      </Columns>
      <datalist id={zones}>
        {Intl.supportedValuesOf('timeZone').map(zone => (
          <option key={zone}>{zone}</option>
        ))}
      </datalist>
    </>
  );
}
