import {
  describeReadError,
  parseJson,
  PlacedGap,
  Verdict,
  WorkloadRef,
} from '@napwake/core';
import { writeFileSync } from 'node:fs';
import { z } from 'zod';
import { UsageError } from '../session/terminal';
import { readGiven } from './reading';

type Judged = WorkloadRef & { environment: string; verdict: Verdict };

const entries = z.array(z.record(z.string(), z.string())).default([]);
const schema = z.strictObject({
  version: z.literal(1),
  workloads: entries,
  gaps: entries,
});

const entryOfWorkload = ({
  environment,
  namespace,
  kind,
  name,
  verdict,
}: Judged) => ({ environment, namespace, kind, name, verdict });

/** Without line numbers, which any edit of a file moves. */
const entryOfGap = ({ environment, cause, text }: PlacedGap) => ({
  environment,
  cause,
  text: text.replace(/(?<=\.\w+)(:\d+)+\b/g, ''),
});

const keyOf = (entry: object) =>
  JSON.stringify(
    Object.entries(entry)
      .filter(([, value]) => value !== undefined)
      .sort(),
  );

/** The findings and the gaps that a repository's owners have accepted. */
export class Baseline {
  readonly #keys: Set<string>;

  constructor(accepted: object[] = []) {
    this.#keys = new Set(accepted.map(keyOf));
  }

  static read(file: string): Baseline {
    const content = parseJson(readGiven('--baseline', file));
    const { data, error } = schema.safeParse(content);
    if (!data)
      throw new UsageError(
        `${file} is not a baseline file: ${content === undefined ? 'it is not JSON' : describeReadError(error)}. To make one, add --write-baseline.`,
      );
    return new Baseline([...data.workloads, ...data.gaps]);
  }

  static write(file: string, judged: Judged[], found: PlacedGap[]): Baseline {
    const sorted = (some: object[]) =>
      [...new Map(some.map(one => [keyOf(one), one]))]
        .sort(([a], [b]) => (a < b ? -1 : 1))
        .map(([, one]) => one);
    const workloads = sorted(
      judged.filter(({ verdict }) => verdict !== 'holds').map(entryOfWorkload),
    );
    const gaps = sorted(found.map(entryOfGap));
    try {
      writeFileSync(
        file,
        `${JSON.stringify({ version: 1, workloads, gaps }, undefined, 2)}\n`,
      );
    } catch (error) {
      throw new UsageError(
        `${file} cannot be written (${(error as NodeJS.ErrnoException).code}).`,
      );
    }
    return new Baseline([...workloads, ...gaps]);
  }

  hasWorkload(one: Judged): boolean {
    return this.#keys.has(keyOf(entryOfWorkload(one)));
  }

  hasGap(one: PlacedGap): boolean {
    return this.#keys.has(keyOf(entryOfGap(one)));
  }
}
