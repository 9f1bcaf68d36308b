import { MenuItem } from '@material-ui/core';
import Box from '@material-ui/core/Box';
import { useText } from '../text/words';
import { Field } from './Field';

/** Values with their words. */
export type Options = readonly (readonly [string, string])[];

/** A link may hold a value that the list lacks, and it must still show. */
const including = (options: Options, values: string[]): Options => [
  ...options,
  ...values
    .filter(value => !options.some(([option]) => option === value))
    .map(value => [value, value] as const),
];

/** A native select, which needs no help to work by keyboard and on a phone. */
export function Choice({
  label,
  value,
  options,
  help,
  problem,
  onChange,
}: {
  label: string;
  value: string;
  help?: string;
  problem?: string;
  options: Options;
  onChange(value: string): void;
}) {
  return (
    <Field
      select
      label={label}
      value={value}
      error={Boolean(problem)}
      helperText={problem ?? help}
      onText={onChange}
      SelectProps={{ native: true }}
    >
      {including(options, [value]).map(([option, words]) => (
        <option key={option} value={option}>
          {words}
        </option>
      ))}
    </Field>
  );
}

/** No value means any. */
export function Choices({
  label,
  values,
  options,
  onChange,
}: {
  label: string;
  values: string[];
  options: Options;
  onChange(values: string[]): void;
}) {
  const t = useText();
  const shown = including(options, values);
  const chosen = shown
    .filter(([option]) => values.includes(option))
    .map(([, words]) => words);
  return (
    <Field
      select
      label={label}
      value={values}
      // A multiple select gives a list.
      onChange={event => onChange([event.target.value].flat())}
      SelectProps={{
        multiple: true,
        displayEmpty: true,
        renderValue: () => chosen.join(', ') || t('parts.any'),
        MenuProps: {
          variant: 'menu',
          getContentAnchorEl: null,
          anchorOrigin: { vertical: 'bottom', horizontal: 'left' },
        },
      }}
    >
      {shown.map(([option, words]) => (
        <MenuItem key={option} value={option} dense>
          <Box component="span" width={24} aria-hidden>
            {values.includes(option) && '✓'}
          </Box>
          {words}
        </MenuItem>
      ))}
    </Field>
  );
}
