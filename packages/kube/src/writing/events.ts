import { FIELD_MANAGER, WorkloadEvent } from '@napwake/core';
import { KubeClient } from '../connection/client';
import { hasStatus } from '../connection/errors';
import { EVENTS, pathOf } from '../resources/resources';
import { hashedName } from './objectNames';

export interface EventSubject {
  apiVersion: string;
  kind: string;
  namespace: string;
  name: string;
  uid: string;
}

/** The Event's name comes from `identity`, so saying the same thing again after a restart adds nothing. */
export async function emitEvent(
  client: KubeClient,
  subject: EventSubject,
  event: WorkloadEvent & { time: string },
  identity: string,
): Promise<void> {
  const { apiVersion, kind, namespace, name, uid } = subject;
  const { type, reason, message, time } = event;
  const body = {
    metadata: { namespace, name: hashedName(name, `${uid}/${identity}`) },
    involvedObject: { apiVersion, kind, namespace, name, uid },
    type,
    reason,
    message,
    count: 1,
    firstTimestamp: time,
    lastTimestamp: time,
    source: { component: FIELD_MANAGER },
  };
  try {
    await client.request({
      method: 'POST',
      path: pathOf(EVENTS, { namespace }),
      body,
    });
  } catch (error) {
    if (!hasStatus(error, 409)) throw error;
  }
}
