import { z } from 'zod';
import { optional, parseAt } from '../objects/schema';
import { fieldAt, Scalar, SleepWay } from './way';

export const scalarSchema = z.union([z.string(), z.number(), z.boolean()]);

/** Asleep while a field has one value. It counts as one replica, or as none. A wake sets `awake`, and `null` removes the field. */
export function switchAt(
  path: string[],
  asleep: Scalar,
  awake: Scalar | null,
): SleepWay {
  const schema = optional(
    typeof asleep === 'boolean' ? z.boolean() : scalarSchema,
  );
  const way: SleepWay = {
    id: 'switch',
    ...fieldAt(path),
    countsPods: false,
    countIn: object => Number(parseAt(schema, object, path) !== asleep),
    isAsleep: count => count === 0,
    down: () => ({ type: 'down', replicas: 0, value: asleep }),
    up: () => ({ type: 'up', replicas: 1, value: awake }),
    with: record =>
      record.way === 'switch'
        ? { ...switchAt(path, asleep, record.was ?? null), record }
        : way,
  };
  return way;
}
