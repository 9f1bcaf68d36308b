import { isoTime } from '@napwake/core';
import { wallClock } from '../text/times';
import { Field } from './Field';

/** `onChange` gets `undefined` for no time, and `null` for one that cannot be used. */
export function FutureTimeField({
  label,
  help,
  isBad,
  initial,
  onChange,
}: {
  label: string;
  help: string;
  isBad: boolean;
  initial?: string;
  onChange(until: string | null | undefined): void;
}) {
  const read = ({ target }: { target: EventTarget }) => {
    const { value, validity } = target as HTMLInputElement;
    // The field has the reader's own time.
    const time = new Date(value).getTime();
    if (!value && !validity.badInput) onChange(undefined);
    else onChange(time > Date.now() ? isoTime(time) : null);
  };
  return (
    <Field
      type="datetime-local"
      label={label}
      defaultValue={initial && wallClock(Date.parse(initial))}
      onChange={read}
      onKeyUp={read}
      error={isBad}
      helperText={help}
    />
  );
}
