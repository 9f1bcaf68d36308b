import { useState } from 'react';
import { Field } from '../../parts/Field';
import { useText } from '../../text/words';
import { isDay } from './periods';

/** It keeps a half-typed date to itself, so that nothing overwrites it between two keys. */
export function DayField({
  label,
  value,
  problem,
  onChange,
}: {
  label: string;
  value: string;
  problem?: string;
  onChange(day: string): void;
}) {
  const t = useText();
  const [typed, setTyped] = useState<string>();
  const shown =
    typed === undefined || isDay(typed) ? problem : t('savings.unfinishedDay');
  return (
    <Field
      type="date"
      label={label}
      value={typed ?? value}
      error={Boolean(shown)}
      helperText={shown}
      inputProps={{ max: '2999-12-31' }}
      onText={day => {
        setTyped(day);
        if (isDay(day)) onChange(day);
      }}
      onBlur={() => setTyped(undefined)}
    />
  );
}
