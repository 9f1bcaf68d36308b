import { z } from 'zod';
import { parsed, Parsed, quote, unreadable } from '../parsing/parsed';
import { listOf, stringMap, StringMap } from './schema';

export type Requirement =
  | { key: string; operator: 'in' | 'notin'; values: string[] }
  | { key: string; operator: 'exists' | 'absent' }
  | { key: string; operator: '>' | '<'; bound: number };

/** A Kubernetes label selector: every requirement must hold. */
export type Selector = Requirement[];

const LONGEST_SELECTOR = 4096;
const NAME = /^[A-Za-z0-9]([\w.-]{0,61}[A-Za-z0-9])?$/;
const PREFIX = /^[a-z0-9]([a-z0-9.-]{0,251}[a-z0-9])?$/;

export const isLabelValue = (value: string) => value === '' || NAME.test(value);

function isLabelKey(key: string): boolean {
  const parts = key.split('/');
  const name = parts.pop() ?? '';
  return (
    NAME.test(name) &&
    parts.length <= 1 &&
    parts.every(prefix => PREFIX.test(prefix))
  );
}

function splitRequirement(text: string): Requirement | undefined {
  const [, negation, key, rest = ''] =
    /^(!?)\s*([^\s!=<>(),]+)\s*(.*)$/s.exec(text) ?? [];
  if (key === undefined) return undefined;
  if (rest === '') return { key, operator: negation ? 'absent' : 'exists' };
  if (negation) return undefined;

  const [, sign, value = ''] = /^(==|!=|=|>|<)\s*(.*)$/s.exec(rest) ?? [];
  if (sign === '>' || sign === '<') {
    return /^\d+$/.test(value)
      ? { key, operator: sign, bound: Number(value) }
      : undefined;
  }
  if (sign)
    return { key, operator: sign === '!=' ? 'notin' : 'in', values: [value] };

  const [, word, list] = /^(in|notin)\s*\(([^()]*)\)$/i.exec(rest) ?? [];
  if (word === undefined || list === undefined) return undefined;
  return {
    key,
    operator: word.toLowerCase() === 'in' ? 'in' : 'notin',
    values: list.split(',').map(item => item.trim()),
  };
}

export function parseSelector(text: string): Parsed<Selector> {
  if (text.length > LONGEST_SELECTOR)
    return unreadable(
      `A selector may have at most ${LONGEST_SELECTOR} characters.`,
    );
  const selector: Selector = [];
  // A comma inside `in (a, b)` does not end the requirement.
  for (const part of text.split(/,(?![^(]*\))/).map(piece => piece.trim())) {
    const requirement = splitRequirement(part);
    if (!requirement) {
      return unreadable(
        `${quote(part)} is not a requirement. Use key=value, key!=value, key in (a,b), key notin (a,b), key or !key.`,
      );
    }
    if (!isLabelKey(requirement.key))
      return unreadable(`${quote(requirement.key)} is not a label key.`);
    const badValue =
      'values' in requirement
        ? requirement.values.find(value => !isLabelValue(value))
        : undefined;
    if (badValue !== undefined)
      return unreadable(`${quote(badValue)} is not a label value.`);
    selector.push(requirement);
  }
  return parsed(selector);
}

const OPERATORS = {
  In: 'in',
  NotIn: 'notin',
  Exists: 'exists',
  DoesNotExist: 'absent',
} as const;

export const selectorOf = (labels: StringMap): Selector =>
  Object.entries(labels).map(([key, value]) => ({
    key,
    operator: 'in',
    values: [value],
  }));

/** The form that objects have: `matchLabels` and `matchExpressions`. */
export const labelSelectorSchema = z
  .object({
    matchLabels: stringMap,
    matchExpressions: listOf(
      z.object({
        key: z.string(),
        operator: z.enum(['In', 'NotIn', 'Exists', 'DoesNotExist']),
        values: listOf(z.string()),
      }),
    ),
  })
  .nullish()
  .transform((given): Selector => [
    ...selectorOf(given?.matchLabels ?? {}),
    ...(given?.matchExpressions ?? []).map(({ key, operator, values }) => ({
      key,
      operator: OPERATORS[operator],
      values,
    })),
  ]);

function holds(requirement: Requirement, labels: StringMap): boolean {
  const value = Object.hasOwn(labels, requirement.key)
    ? labels[requirement.key]
    : undefined;
  switch (requirement.operator) {
    case 'exists':
      return value !== undefined;
    case 'absent':
      return value === undefined;
    case 'in':
      return value !== undefined && requirement.values.includes(value);
    case 'notin':
      return value === undefined || !requirement.values.includes(value);
    default:
      if (value === undefined || !/^\d+$/.test(value)) return false;
      return requirement.operator === '>'
        ? Number(value) > requirement.bound
        : Number(value) < requirement.bound;
  }
}

export const matchesSelector = (selector: Selector, labels: StringMap) =>
  selector.every(requirement => holds(requirement, labels));
