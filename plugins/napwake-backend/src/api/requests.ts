import { Outcome } from '@napwake/backstage-plugin-napwake-common';
import {
  answerFor,
  conditionOf,
  encodeRequest,
  RequestKind,
  sleepStateOf,
} from '@napwake/core';
import { describeError, leaveRequest } from '@napwake/kube';
import { allowanceOf } from './allowance';
import { WakeOptions } from './input';
import { idOf, Sighting } from './sighting';
import { until } from './until';
import { Viewpoint } from './viewpoint';

const ANSWER_TIMEOUT_MS = 10_000;

export interface Ask extends WakeOptions {
  kind: RequestKind;
}

async function answerTo(
  sighting: Sighting,
  ask: Ask & { by: string },
): Promise<Pick<Outcome, 'outcome' | 'message' | 'warning' | 'time'>> {
  const { cluster, workload, resource: known, standing } = sighting;
  const { cache, client, services } = cluster;
  const allowed = allowanceOf(sighting, ask.kind);
  const nothingToWake =
    ask.kind === 'wake' &&
    workload.replicas > 0 &&
    (!allowed.allowed ||
      (!known && (standing.kind === 'left-out' || !sighting.crdInstalled)));
  if (nothingToWake)
    return { outcome: 'unchanged', message: 'It is already awake.' };
  if (!allowed.allowed) return { outcome: 'refused', message: allowed.reason };

  const deadline = performance.now() + ANSWER_TIMEOUT_MS;
  const inCharge = () => cache.resourcesFor(workload)[0];
  // A workload that was opted in a moment ago has none yet.
  const resource = await until(inCharge, deadline);
  if (!resource)
    return {
      outcome: 'refused',
      message: 'The controller has not taken it on yet. Try again in a minute.',
    };
  if (ask.kind === 'wake') cluster.controller.expectWake();
  const value = encodeRequest({ ...ask, at: services.clock.now() });
  try {
    cache.rememberResource(
      await leaveRequest(client, resource, ask.kind, value),
    );
  } catch (error) {
    return {
      outcome: 'refused',
      message: `The request could not be left in ${cluster.name}: ${describeError(error)}.`,
    };
  }

  const answer = await until(() => {
    const latest = inCharge();
    return latest?.uid === resource.uid
      ? answerFor(latest, ask.kind, value)
      : undefined;
  }, deadline);
  if (answer)
    return {
      outcome: answer.outcome,
      message: answer.message,
      warning: answer.warning,
      time: answer.time,
    };
  const trouble = conditionOf(inCharge()?.status, 'WriteFailed')?.message;
  return {
    outcome: 'pending',
    message:
      trouble ?? 'The request stands, and the controller has not answered yet.',
  };
}

/** Whether all its pods are ready within `wait`. */
async function becomesReady(
  { cluster: { cache }, workload: ref }: Sighting,
  wait: number,
): Promise<boolean> {
  const isReady = () => {
    const workload = cache.workload(ref);
    return (
      (workload &&
        workload.replicas > 0 &&
        workload.readyReplicas >= workload.replicas &&
        !cache.resourcesFor(ref)[0]?.status.pause) ||
      undefined
    );
  };
  return (await until(isReady, performance.now() + wait)) === true;
}

/** Scales nothing: it leaves a request on the ManagedWorkload, and waits for the controller's answer. */
export async function request(
  sighting: Sighting,
  ask: Ask & { by: string },
  viewpoint: Viewpoint,
): Promise<Outcome> {
  const { message, warning, ...answer } = await answerTo(sighting, ask);
  const censor = viewpoint.censorOf(sighting);
  // What others stopped on purpose is no part of the environment.
  const isAwaited =
    ask.wait !== undefined &&
    sleepStateOf(sighting.workload, sighting.resource?.status) !== 'stopped';
  const ready = isAwaited
    ? answer.outcome !== 'refused' &&
      (await becomesReady(sighting, ask.wait ?? 0))
    : undefined;
  return {
    ...idOf(sighting),
    ...answer,
    ready,
    message: censor(message),
    warning: warning && censor(warning),
  };
}
