import { useState } from 'react';
import useDebounce from 'react-use/esm/useDebounce';
import { Field } from './Field';

const TYPING_PAUSE_MS = 250;

/** It tells of its text when typing pauses, or at once when it is left. */
export function SearchField({
  label,
  placeholder,
  value,
  problem,
  onChange,
}: {
  label: string;
  placeholder: string;
  value: string;
  problem?: string;
  onChange(value: string): void;
}) {
  const [typed, setTyped] = useState<string>();
  const tell = () =>
    typed !== undefined && typed.trim() !== value && onChange(typed.trim());
  useDebounce(tell, TYPING_PAUSE_MS, [typed]);
  return (
    <Field
      type="search"
      label={label}
      placeholder={placeholder}
      value={typed ?? value}
      error={Boolean(problem)}
      helperText={problem}
      onText={setTyped}
      onBlur={() => {
        tell();
        setTyped(undefined);
      }}
    />
  );
}
