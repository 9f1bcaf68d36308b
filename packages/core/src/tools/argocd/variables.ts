import { RE2JS } from 're2js';
import { StringMap } from '../../model';
import { textAt } from '../../repository';

const VARIABLE = /\{\{-?\s*([^{}]*?)\s*-?\}\}/g;

/** One name for both of Argo CD's template languages. */
const nameIn = (expression: string) =>
  expression
    .replace(/^index\s+(\S+)\s+"?([^"\s]+)"?$/, '$1.$2')
    .replace(/^\./, '');

export const isFilledIn = (text: string) => !text.includes('{{');

export const variablesIn = (template: string) =>
  Array.from(template.matchAll(VARIABLE), ([, expression = '']) =>
    nameIn(expression),
  );

/** A variable with no value stays as it is. */
export const fill = (template: string, values: StringMap) =>
  template.replace(
    VARIABLE,
    (whole, expression) => textAt(values, nameIn(expression)) ?? whole,
  );

/** With each text changed, keys too. */
export function withTexts(
  value: unknown,
  change: (text: string) => string,
): unknown {
  if (typeof value === 'string') return change(value);
  if (Array.isArray(value)) return value.map(item => withTexts(item, change));
  return typeof value === 'object' && value
    ? Object.fromEntries(
        Object.entries(value).map(([key, item]) => [
          change(key),
          withTexts(item, change),
        ]),
      )
    : value;
}

export const fillAll = (value: unknown, values: StringMap) =>
  withTexts(value, text => fill(text, values));

/** As Argo CD makes a name of any text. */
export const normalized = (text: string) =>
  text
    .toLowerCase()
    .replace(/[^a-z0-9.-]/g, '-')
    .slice(0, 253)
    .replace(/^[.-]+|[.-]+$/g, '');

/** The values with which `template` gives `text`, if there are any. */
export function valuesGiving(
  template: string,
  text: string,
): StringMap | undefined {
  if (isFilledIn(template)) return template === text ? {} : undefined;
  const pattern = template
    .split(VARIABLE)
    .map((part, index) => (index % 2 ? '([^/]+)' : RE2JS.quote(part)))
    .join('');
  const match = RE2JS.compile(pattern).matcher(text);
  return match.matches()
    ? Object.fromEntries(
        variablesIn(template).map((name, index) => [
          name,
          match.group(index + 1) ?? '',
        ]),
      )
    : undefined;
}

export function flattened(value: unknown, prefix = ''): StringMap {
  return typeof value === 'object' && value
    ? Object.assign(
        {},
        ...Object.entries(value).map(([key, inner]) =>
          flattened(inner, prefix ? `${prefix}.${key}` : key),
        ),
      )
    : { [prefix]: String(value) };
}
