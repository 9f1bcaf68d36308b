import { InputError } from '@backstage/errors';
import {
  Fact,
  Outcome,
  RequestKind,
} from '@napwake/backstage-plugin-napwake-common';
import {
  Claim,
  fact,
  formatDuration,
  isAsleep,
  parseEndOfPause,
  parseWakeDuration,
  Said,
  said,
  say,
  unconfirmedLosses,
} from '@napwake/core';
import { whyRefused } from '../access/allowance';
import { Caller } from '../access/caller';
import { idOf, ObservedWorkload } from '../access/observedWorkload';
import { Viewpoint } from '../access/viewpoint';

export interface Ask {
  kind: RequestKind;
  dryRun?: boolean;
  for?: string;
  until?: string;
  force?: boolean;
  /** Milliseconds. */
  wait?: number;
}

/** One workload of a call, with why the caller may not ask this of it, if they may not. */
export interface Asked {
  observed: ObservedWorkload;
  denial?: Fact;
}

export type Reply = Pick<Outcome, 'outcome' | 'warning' | 'time'> & Said;

export const replyOf = (
  { cluster }: ObservedWorkload,
  outcome: Reply['outcome'],
  what: Fact,
): Reply => ({ outcome, ...said(what, cluster.now()) });

export function whyTooLong(
  caller: Caller,
  claims: Claim[],
  ask: Ask,
): Fact | undefined {
  const longest = caller.longestKeepAwake(claims);
  const wanted =
    ask.kind === 'wake' && ask.for ? parseWakeDuration(ask.for) : undefined;
  return longest !== undefined && wanted?.ok && wanted.value > longest
    ? fact('keep-awake-too-long', { longest: formatDuration(longest) })
    : undefined;
}

/** The answer that needs no controller, if there is one. */
export function replyAtOnce(
  { observed, denial }: Asked,
  ask: Ask,
): Reply | undefined {
  const { cluster, workload, resource, enrolment } = observed;
  const end =
    ask.kind === 'pause' ? parseEndOfPause(ask, cluster.now()) : undefined;
  if (end && !end.ok)
    throw new InputError(say(fact('bad-end', { problem: end.problem }), 0));
  if (denial) return replyOf(observed, 'refused', denial);
  const refusal = whyRefused(observed, ask.kind);
  const nothingToWake =
    ask.kind === 'wake' &&
    !isAsleep(workload) &&
    (refusal ||
      (!resource && (enrolment.kind === 'left-out' || !observed.crdInstalled)));
  if (nothingToWake)
    return cluster.view().state === 'ready'
      ? replyOf(observed, 'unchanged', fact('already-awake'))
      : replyOf(
          observed,
          'refused',
          fact('cluster-silent', { cluster: cluster.name }),
        );
  const why =
    refusal ??
    (ask.kind === 'pause' ? unconfirmedLosses(observed, ask) : undefined);
  return why && replyOf(observed, 'refused', why);
}

export function outcomeOf(
  observed: ObservedWorkload,
  reply: Reply,
  viewpoint: Viewpoint,
): Outcome {
  const censor = viewpoint.censorOf(observed);
  const { outcome, warning, time } = reply;
  return {
    ...idOf(observed),
    ...censor(reply),
    outcome,
    time,
    warning: warning && censor({ message: warning }).message,
  };
}
