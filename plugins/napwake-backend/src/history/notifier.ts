import { LoggerService } from '@backstage/backend-plugin-api';
import { NotificationService } from '@backstage/plugin-notifications-node';
import { WorkloadId } from '@napwake/backstage-plugin-napwake-common';
import {
  ConditionWith,
  factIn,
  fixAnchor,
  hasTrait,
  placeIn,
  say,
  withoutLinks,
  WorkloadEvent,
} from '@napwake/core';
import { describeError } from '@napwake/kube';
import { setTimeout as sleep } from 'node:timers/promises';
import { KnownCluster } from '../connections/knownCluster';
import { NapwakeConfig } from '../runtime/config';

/** The CLI gives a Kubernetes user's name, which Backstage does not know. */
const USER_REF = /^user:[^/:]+\/[^/:]+$/;
const WAITS_MS = [0, 5000, 60_000];

/** The user whose pause or keep-awake an event changes, unless they made the change. */
export function personToTell({ fact }: WorkloadEvent): string | undefined {
  const { whose, by } = fact?.values ?? {};
  return typeof whose === 'string' && whose !== by && USER_REF.test(whose)
    ? whose
    : undefined;
}

const heading = (
  title: string,
  severity: 'low' | 'normal' | 'high',
  topic: string,
) => ({ title, severity, topic });

const failedWake = (what: string) =>
  heading(`${what} failed to wake`, 'high', 'Failed wakes');

const HEADINGS: Record<ConditionWith<'notifies'>, typeof failedWake> = {
  GitOpsConflict: what =>
    heading(
      `${what} was scaled back up after a pause`,
      'high',
      'GitOps conflicts',
    ),
  PausedTooSoon: what =>
    heading(`${what} was paused too soon`, 'low', 'Wrong pauses'),
  ReleaseFailed: what =>
    heading(`A release of ${what} failed to start`, 'high', 'Failed wakes'),
  PodsRemain: what =>
    heading(`Pods of ${what} did not stop`, 'normal', 'Failed pauses'),
  ShrinkLoop: what =>
    heading(
      `Pods of ${what} keep being replaced while it sleeps`,
      'normal',
      'Failed pauses',
    ),
  CannotGrow: failedWake,
};

function headingOf(event: WorkloadEvent, what: string) {
  if (personToTell(event))
    return heading(
      `What you asked Napwake to do with ${what} has changed`,
      'normal',
      'Your requests',
    );
  return (
    hasTrait(event.reason, 'notifies') ? HEADINGS[event.reason] : failedWake
  )(what);
}

/** Tells the person concerned, or else a workload's owners, or without any the admins. The notifications plugin is optional. */
export class Notifier {
  constructor(
    private readonly services: {
      config: NapwakeConfig;
      logger: LoggerService;
      notifications: NotificationService;
    },
  ) {}

  notify(
    cluster: Pick<KnownCluster, 'name' | 'cache' | 'observe'>,
    { namespace, kind, name }: WorkloadId,
    event: WorkloadEvent & { time: number },
    scope: string,
  ): void {
    const workload = cluster.cache.workloads.get({ namespace, kind, name });
    if (!workload) return;
    const { holders, fixUrl } = cluster.observe(workload);
    const person = personToTell(event);
    const owners = person ? [person] : holders.flatMap(claim => claim.owners);

    const what = `${name} in ${namespace} (${cluster.name})`;
    const { code, values } = factIn(event);
    // Its reader's time zone is unknown, and the notification shows its own time.
    const isConflict = code === 'conflict';
    const payload = {
      ...headingOf(event, what),
      description: isConflict
        ? say({ code: 'conflict-notice', values }, 0)
        : withoutLinks(event, event.time),
      link: isConflict
        ? `${fixUrl()}#${fixAnchor(placeIn(cluster.name, workload))}`
        : fixUrl(),
      // The same scope replaces an earlier one, so that trying again doubles nothing.
      scope,
    };
    this.tell(owners, payload);
  }

  /** Without owners, the admins are told. */
  tell(
    owners: string[],
    payload: Parameters<NotificationService['send']>[0]['payload'],
  ): void {
    const admins = this.services.config.admins.filter(
      admin => !admin.startsWith('service:'),
    );
    const entityRef = [...new Set(owners.length > 0 ? owners : admins)];
    if (entityRef.length > 0)
      this.#send({ recipients: { type: 'entity', entityRef }, payload });
  }

  async #send(
    notification: Parameters<NotificationService['send']>[0],
  ): Promise<void> {
    let failure;
    for (const wait of WAITS_MS) {
      await sleep(wait, undefined, { ref: false });
      try {
        await this.services.notifications.send(notification);
        return;
      } catch (error) {
        failure = error;
      }
    }
    this.services.logger.info(
      `A notification was not sent, as is usual without the notifications plugin: ${describeError(failure)}`,
    );
  }
}
