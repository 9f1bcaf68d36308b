import { z } from 'zod';
import { isoTime, parseJson, SHORTEN_REQUESTED, StringMap } from '../../model';
import { KeepAwake, WorkloadStatus } from './status';

const MOST_NAMED = 20;

/** Those that stand, the longest first. Earlier releases stored only the last end, and no name. */
export function keepAwakesIn(
  status: WorkloadStatus | undefined,
  now: number,
): KeepAwake[] {
  if (!status?.awakeUntil) return [];
  const { time, asked = [] } = status.awakeUntil;
  return (
    asked[0]?.until === time ? asked : [{ until: time }, ...asked]
  ).filter(({ until }) => Date.parse(until) > now);
}

/** One for each person, so that nobody's end cuts another's short. Those past the limit lose their names, and keep their time. */
export function awakeUntilOf(all: KeepAwake[]): {
  time: string;
  asked: KeepAwake[];
} {
  const sorted = all.toSorted(
    (a, b) => Date.parse(b.until) - Date.parse(a.until),
  );
  const asked = sorted
    .filter((one, at) => sorted.findIndex(({ by }) => by === one.by) === at)
    .slice(0, MOST_NAMED + 1)
    .map((one, at) => (at < MOST_NAMED ? one : { until: one.until }));
  return { time: asked[0]?.until ?? isoTime(0), asked };
}

const shorteningSchema = z.object({
  by: z.string().max(256),
  until: z.iso.datetime(),
  of: z.array(z.object({ by: z.string().optional(), until: z.string() })),
});

/** It names the keep-awakes that it cuts, so it can stay on the resource and touches no later one. */
export type Shortening = z.infer<typeof shorteningSchema>;

export function shorteningIn(annotations: StringMap): Shortening | undefined {
  const value = annotations[SHORTEN_REQUESTED];
  return value ? shorteningSchema.safeParse(parseJson(value)).data : undefined;
}

export const isCutBy = ({ of, until }: Shortening, one: KeepAwake) =>
  Date.parse(one.until) > Date.parse(until) &&
  of.some(named => named.by === one.by && named.until === one.until);
