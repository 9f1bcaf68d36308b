import { amountFor, ShrinkTarget } from '../ways/shrinkTarget';
import {
  amountOfSize,
  effectiveRequestsOf,
  Pod,
  Requests,
  Size,
  Sizes,
} from '../workloads/pod';

/** What the sizes of a shrunk pod depend on. */
export interface ShrinkTerms {
  target: ShrinkTarget;
  /** The cores above which CPU use wakes it, by what it requests. */
  threshold(cores: number): number;
  /** Bytes by container name: the most that any pod uses. */
  memoryUse?: Record<string, number>;
}

const MEMORY_MARGIN = 1.25;
const MIB = 2 ** 20;
const PARTS = ['cpu', 'memory', 'cpuLimit'] as const;

/** The parts of `higher` that are above those of `lower`. One that `lower` lacks is not. */
function excessOver(lower: Sizes, higher: Sizes = {}): Sizes {
  return Object.fromEntries(
    Object.entries(higher).flatMap(([name, size]) => {
      const parts = PARTS.filter(
        part =>
          lower[name]?.[part] !== undefined &&
          amountOfSize(lower[name][part]) < amountOfSize(size[part]),
      );
      return parts.length > 0
        ? [[name, Object.fromEntries(parts.map(part => [part, size[part]]))]]
        : [];
    }),
  );
}

export const isEmpty = (sizes: Sizes) => Object.keys(sizes).length === 0;

/** Growing never lowers what somebody else has raised. */
export const growthOf = ({ sizes, record }: Pod) => excessOver(sizes, record);

export const isLowered = (pod: Pod) => !isEmpty(growthOf(pod));

/** In its spec, or still on its node. */
export const isShrunk = (pod: Pod) =>
  isLowered(pod) || !isEmpty(excessOver(pod.actual, pod.record));

/** Its node has given up all that its spec has. */
export const hasLetGo = ({ sizes, actual }: Pod) =>
  isEmpty(excessOver(sizes, actual));

/** What a wake must bring back. */
export const fullSizesOf = (pod: Pod) =>
  (isShrunk(pod) && pod.record) || pod.sizes;

/** The parts that shrinking lowers. A Guaranteed pod stays one: its CPU limit goes down too, and its memory stays. */
export function shrunkSizesOf(
  pod: Pod,
  { target, threshold, memoryUse }: ShrinkTerms,
): Sizes {
  const full = fullSizesOf(pod);
  const wanted = Object.entries(full).map(([name, size]): [string, Size] => {
    const [cores, bytes] = [amountOfSize(size.cpu), amountOfSize(size.memory)];
    // Under a lower limit, its use could never get to the threshold.
    const least = pod.isGuaranteed ? 2 * threshold(cores) : 0;
    const cpu = `${Math.max(1, Math.round(Math.max(amountFor(target.cpu, cores), least) * 1000))}m`;
    if (pod.isGuaranteed) return [name, { cpu, cpuLimit: cpu }];
    const use = memoryUse?.[name];
    const memory =
      target.memory &&
      use !== undefined &&
      !pod.restartsFor.memory.includes(name)
        ? `${Math.ceil(Math.max(amountFor(target.memory, bytes), use * MEMORY_MARGIN) / MIB)}Mi`
        : undefined;
    return [name, { cpu, memory }];
  });
  const lower = Object.fromEntries(wanted);
  return Object.fromEntries(
    Object.entries(excessOver(lower, full)).map(([name, size]) => [
      name,
      Object.fromEntries(
        PARTS.filter(part => size[part]).map(part => [
          part,
          lower[name]?.[part],
        ]),
      ),
    ]),
  );
}

/** Its full sizes, with the parts of `lower` that are below them. */
function loweredTo(lower: Sizes, full: Sizes): Sizes {
  const excess = excessOver(lower, full);
  return Object.fromEntries(
    Object.entries(full).map(([name, size]) => [
      name,
      Object.fromEntries(
        PARTS.map(part => [
          part,
          excess[name]?.[part] ? lower[name]?.[part] : size[part],
        ]),
      ),
    ]),
  );
}

/** What the scheduler gets back if the pods have `lowerOf` in place of their full sizes. A large init container leaves it nothing. */
export function freedOf(pods: Pod[], lowerOf: (pod: Pod) => Sizes): Requests {
  const full = effectiveRequestsOf(pods, fullSizesOf);
  const left = effectiveRequestsOf(pods, pod =>
    loweredTo(lowerOf(pod), fullSizesOf(pod)),
  );
  return { cpu: full.cpu - left.cpu, memory: full.memory - left.memory };
}
