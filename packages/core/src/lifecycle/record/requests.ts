import {
  clip,
  fact,
  fingerprint,
  isSameJson,
  MINUTE,
  PAUSE_REQUESTED,
  REQUESTS_PREFIX,
  said,
  WAKE_REQUESTED,
} from '../../model';
import { ManagedWorkload } from './managedWorkload';
import { decodeRequest, Request } from './requestValue';
import { Answer, RequestKind, WorkloadStatus } from './status';

export const REQUEST_ANNOTATIONS: Record<RequestKind, string> = {
  pause: PAUSE_REQUESTED,
  wake: WAKE_REQUESTED,
};

const LONGEST_VALUE = 512;

type Holder = Pick<ManagedWorkload, 'annotations' | 'status'>;

/** So long is an answer kept for whoever waits for it. */
const ANSWER_IS_READ_WITHIN = MINUTE;

/** The key of a request's answer once that is no longer the latest. */
const ownKeyOf = (kind: RequestKind, value: string) =>
  `${kind}.${fingerprint(value)}`;

/** Where a request is safe from the next one. */
const ownAnnotationOf = (kind: RequestKind, value: string) =>
  REQUESTS_PREFIX + ownKeyOf(kind, value);

/** The keys and values of the requests of one kind. */
function entriesOf({ annotations }: Holder, kind: RequestKind) {
  const stem = REQUEST_ANNOTATIONS[kind];
  return Object.entries(annotations).flatMap(([key, value]) =>
    value && (key === stem || key.startsWith(REQUESTS_PREFIX + kind))
      ? [{ key, value: clip(value, LONGEST_VALUE) }]
      : [],
  );
}

/** A wake withdraws every pause that waits, by removing the plain annotation. So their order never depends on two clocks. */
const isWithdrawn = ({ annotations }: Holder, kind: RequestKind) =>
  kind === 'pause' && !annotations[PAUSE_REQUESTED];

function answerTo({ status }: Holder, kind: RequestKind, value: string) {
  const { answers = {} } = status;
  return [answers[kind], answers[ownKeyOf(kind, value)]].find(
    answer => answer?.request === value,
  );
}

/** The answer for whoever left a request. A later wake may have withdrawn it, before or after it was answered. */
export function answerFor(
  resource: Holder,
  kind: RequestKind,
  value: string,
): (Omit<Answer, 'request' | 'time'> & { time?: string }) | undefined {
  const stands =
    !isWithdrawn(resource, kind) &&
    entriesOf(resource, kind).some(entry => entry.value === value);
  const answer = answerTo(resource, kind, value);
  if (answer || stands) return answer;
  // Only a request that was answered, or that its author has repeated, is removed.
  return isWithdrawn(resource, kind)
    ? { outcome: 'refused', ...said(fact('replaced-by-wake'), 0) }
    : resource.status.answers?.[kind];
}

/** Those that have no answer yet, the earliest first. One whose wake the doorman has made already comes before all. */
export function pendingRequests(
  resource: Holder,
  kind: RequestKind,
): Request[] {
  if (isWithdrawn(resource, kind)) return [];
  const values = new Set(entriesOf(resource, kind).map(({ value }) => value));
  return [...values]
    .filter(value => !answerTo(resource, kind, value))
    .map(decodeRequest)
    .sort(
      (a, b) =>
        Number(b.restored) - Number(a.restored) || (a.at ?? 0) - (b.at ?? 0),
    );
}

export const pendingRequest = (
  resource: Holder,
  kind: RequestKind,
): Request | undefined => pendingRequests(resource, kind)[0];

/** The latest answer of each kind has that kind as its key. An earlier one is kept for as long as its request is. */
export function answersWith(
  resource: Holder,
  kind: RequestKind,
  latest: Answer,
): WorkloadStatus['answers'] {
  const { answers } = resource.status;
  const others = Object.entries(answers ?? {}).filter(
    ([key]) => !key.startsWith(kind),
  );
  const earlier = entriesOf(resource, kind).flatMap(({ value }) => {
    const answer = answerTo(resource, kind, value);
    return answer ? [[ownKeyOf(kind, value), answer] as const] : [];
  });
  return { ...Object.fromEntries([...others, ...earlier]), [kind]: latest };
}

/**
 * The change of annotations that leaves a request and overwrites none. It also removes the requests that have been
 * answered or withdrawn, and those that this one repeats, so that the controller needs no write for that.
 */
export function annotationsToAsk(
  resource: Holder,
  kind: RequestKind,
  value: string,
): Record<string, string | null> {
  const stem = REQUEST_ANNOTATIONS[kind];
  const asked = decodeRequest(value);
  const wishOf = (one: Request) => [one.by, one.for, one.until, one.force];
  const isSpent = (text: string) => {
    const answer = answerTo(resource, kind, text);
    const [at, its] = [asked.at ?? 0, decodeRequest(text)];
    if (isWithdrawn(resource, kind)) return true;
    return answer
      ? Date.parse(answer.time) + ANSWER_IS_READ_WITHIN < at
      : (its.at ?? at) + ANSWER_IS_READ_WITHIN < at &&
          isSameJson(wishOf(its), wishOf(asked));
  };
  const changes = entriesOf(resource, kind).flatMap(
    (entry): [string, string | null][] => {
      if (isSpent(entry.value)) return [[entry.key, null]];
      // The doorman leaves its request in the plain annotation alone.
      return entry.key === stem && decodeRequest(entry.value).restored
        ? [[ownAnnotationOf(kind, entry.value), entry.value]]
        : [];
    },
  );
  return {
    ...Object.fromEntries(changes),
    [stem]: value,
    [ownAnnotationOf(kind, value)]: value,
  };
}

/** By a status that may not be stored yet. */
export const allPendingIn = (
  { resource, status }: { resource?: Holder; status: WorkloadStatus },
  kind: RequestKind,
) =>
  resource
    ? pendingRequests({ annotations: resource.annotations, status }, kind)
    : [];

export const pendingIn = (
  ...given: Parameters<typeof allPendingIn>
): Request | undefined => allPendingIn(...given)[0];
