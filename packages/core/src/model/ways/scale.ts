import { z } from 'zod';
import { dig, optional, parseAt } from '../objects/schema';
import { fieldAt, SleepWay, SpecWrite } from './way';

export const countSchema = optional(z.number().int().nonnegative());

const write = (type: SpecWrite['type'], replicas: number): SpecWrite => ({
  type,
  replicas,
  value: replicas,
  subresource: 'scale',
});

/** Through the scale subresource, which never makes a later deploy conflict. `ifAbsent` is the count without the field. */
export function scaleAt(path: string[], ifAbsent: number, floor = 0): SleepWay {
  const way: SleepWay = {
    id: 'scale',
    ...fieldAt(path),
    countsPods: true,
    stillServes: floor > 0,
    record: floor > 0 ? { way: 'scale', floor } : undefined,
    countIn: object => parseAt(countSchema, object, path) ?? ifAbsent,
    isAsleep: count => count <= floor,
    down: () => write('down', floor),
    up: count => write('up', count),
    with: record =>
      record.way === 'scale' ? scaleAt(path, ifAbsent, record.floor) : way,
  };
  return way;
}

export const scaleToZero = scaleAt(['spec', 'replicas'], 1);

/** A Scale at zero has an empty spec, where a manifest without the field has one replica. */
export const countInScale = (scale: unknown) =>
  Number(dig(scale, 'spec', 'replicas') ?? 0);
