import { Fact, Period } from '../../model';
import { Reconcile } from '../observation/observation';
import { AutomaticReason, Pause, WakeCause } from '../record/status';

/** Why a pause cannot start. One that `passes` is waited out, and any other is a refusal. */
export interface Obstacle {
  reason: string;
  why: Fact;
  passes?: boolean;
}

/** A span of time in which it is kept awake. */
export interface Window extends Period {
  kind: 'window';
  by: Fact;
  isFreeze?: boolean;
  /** Of a pause that comes when this ends. */
  reason?: AutomaticReason;
}

/** It may sleep from `end` on. */
export interface Wait {
  kind: 'wait';
  end: number;
  reason: AutomaticReason;
  why: Fact;
  /** No use has been seen since then. */
  quietSince?: number;
  /** From then on it is shown as idle. */
  idleFrom?: number;
  /** The rule knows nothing of the time after this, and so allows no pause there yet. */
  knownUntil?: number;
  /** Only a freeze puts this pause off. */
  overridesHours?: boolean;
}

/** One rule's word on whether a workload that is awake may sleep. */
export type Ruling =
  | Window
  | Wait
  /** As things stand, never. `isMinor` lets a window's message come first. */
  | { kind: 'stay'; why: Fact; isMinor?: boolean; signalProblem?: Fact }
  /** Not just now, for a cause that passes by itself. */
  | { kind: 'doubt'; why: Fact }
  /** Its word may change then. */
  | { kind: 'recheck'; end: number };

/** No rule knows another. */
export type SleepRule = (reconcile: Reconcile) => Ruling[];

/** A level, never an edge: it reads what is so now. With `at`, the cause is still to come. */
export type WakeRule = (
  reconcile: Reconcile,
  pause: Omit<Pause, 'previousReplicas'>,
) => (WakeCause & { at?: number }) | undefined;
