import { Fact } from '../messages/fact';
import { fact } from '../messages/say';
import { isSameJson } from '../parsing/json';
import { Pod, Sizes, totalOf } from '../workloads/pod';
import { WorkloadRef } from '../workloads/ref';
import {
  fullSizesOf,
  growthOf,
  isEmpty,
  isLowered,
  isShrunk,
  ShrinkTerms,
  shrunkSizesOf,
} from './shrinkSizes';

/** A write to one pod, on condition that it is still as it was read. `null` removes the annotation. */
export type PodWrite =
  | {
      type: 'record-pod' | 'erase-pod-record';
      pod: Pod;
      annotation: string | null;
    }
  /** With `keepsTrying`, a refusal is noted on the pod, and holds up no other. */
  | {
      type: 'shrink-pod' | 'grow-pod';
      pod: Pod;
      sizes: Sizes;
      keepsTrying?: boolean;
    };

/** A wake may have to wait for so many writes of a pause. */
const BATCH = 10;

/** Why this pod cannot be shrunk safely, if it cannot. */
export function whyNotShrink(pod: Pod, seesCpu: boolean): Fact | undefined {
  const about = { pod: pod.name };
  const [restarts] = pod.restartsFor.cpu;
  if (pod.unresizable) return fact(`resize-${pod.unresizable}`, about);
  if (isEmpty(pod.actual) && totalOf([pod.sizes]).cpu > 0)
    return fact('resize-unsupported', about);
  if (restarts) return fact('resize-restarts', { container: restarts });
  if (!pod.isGuaranteed) return undefined;
  if (pod.probed[0])
    return fact('guaranteed-probed', { container: pod.probed[0] });
  return seesCpu ? undefined : fact('guaranteed-unwatched');
}

/** The pods that are shrunk, and those that are to be. */
export const podsToShrink = (
  pods: Pod[],
  terms: ShrinkTerms,
  seesCpu: boolean,
) =>
  pods.filter(
    pod =>
      isShrunk(pod) ||
      (pod.isReady &&
        !whyNotShrink(pod, seesCpu) &&
        !isEmpty(shrunkSizesOf(pod, terms))),
  );

export const recordPods = (
  { kind, name }: WorkloadRef,
  pods: Pod[],
): PodWrite[] =>
  pods
    .filter(pod => !isSameJson(pod.annotated, fullSizesOf(pod)))
    .slice(0, BATCH)
    .map(pod => ({
      type: 'record-pod',
      pod,
      annotation: JSON.stringify({
        kind,
        name,
        uid: pod.uid,
        sizes: fullSizesOf(pod),
      }),
    }));

/** The record's other home, by uid. */
export const recordsOf = (pods: Pod[]): Record<string, string> | undefined =>
  pods.length > 0
    ? Object.fromEntries(
        pods.map(pod => [pod.uid, JSON.stringify(fullSizesOf(pod))]),
      )
    : undefined;

export const shrinkPods = (
  pods: Pod[],
  terms: ShrinkTerms,
  keepsTrying: boolean,
): PodWrite[] =>
  pods
    .filter(pod => !isLowered(pod) && !(keepsTrying && pod.refusal?.waits))
    .map(pod => ({
      type: 'shrink-pod' as const,
      pod,
      sizes: shrunkSizesOf(pod, terms),
      keepsTrying,
    }))
    .filter(({ sizes }) => !isEmpty(sizes))
    .slice(0, BATCH);

export const growPods = (pods: Pod[]): PodWrite[] =>
  pods
    .filter(pod => isLowered(pod) && !pod.refusal?.waits)
    .map(pod => ({
      type: 'grow-pod',
      pod,
      sizes: growthOf(pod),
      keepsTrying: true,
    }));

export const erasePodRecords = (pods: Pod[] = []): PodWrite[] =>
  pods
    .filter(pod => pod.annotated && !isShrunk(pod))
    .map(pod => ({ type: 'erase-pod-record', pod, annotation: null }));

/** Why a pod that should have grown has not, in the words of the API server or of its node. */
export const whyNotGrown = (pod: Pod) =>
  isLowered(pod)
    ? pod.refusal?.message
    : (isShrunk(pod) && pod.nodeSays) || undefined;
