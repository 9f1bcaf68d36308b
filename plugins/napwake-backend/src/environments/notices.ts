import {
  abandonedSince,
  EnvironmentId,
  isoTime,
  SOONEST_ABANDONED,
} from '@napwake/core';
import { Cluster } from '../clusters/cluster';
import { Notifier } from '../history/notifier';
import { Database } from '../runtime/database';
import { hashOf } from '../runtime/hash';
import { ownersOf } from './environmentView';

const linkTo = ({ cluster, namespace }: EnvironmentId) =>
  `/napwake/environments/${encodeURIComponent(cluster)}/${namespace}`;
const nameOf = ({ cluster, namespace }: EnvironmentId) =>
  `${namespace} (${cluster})`;
const TOPIC = 'Environments';

/** What the owners of an environment are told about it as a whole. */
export class EnvironmentNotices {
  constructor(
    private readonly services: { database: Database; notifier: Notifier },
  ) {}

  /** `at` is absent if it has happened. A later notice about the same environment replaces this one. */
  goesLive(
    id: EnvironmentId,
    owners: string[],
    by: string,
    change: { at?: number; cancel?: boolean },
  ): void {
    const when =
      change.at &&
      `on ${isoTime(change.at).slice(0, 16).replace('T', ' at ')} UTC`;
    const words = change.cancel
      ? {
          title: `The end of dry-run for ${nameOf(id)} was cancelled`,
          description: `${by} cancelled the end of its dry-run. Napwake pauses only those of its workloads whose own settings allow it.`,
        }
      : {
          title: `${nameOf(id)} ${when ? `starts to sleep ${when}` : 'now sleeps when it is idle'}`,
          description: `${by} ${when ? 'set a time for the end of' : 'ended'} its dry-run. Napwake then pauses its idle workloads, and anybody can wake them from its page.`,
        };
    this.services.notifier.tell(owners, {
      ...words,
      topic: TOPIC,
      link: linkTo(id),
      scope: `live:${id.cluster}/${id.namespace}`,
    });
  }

  /** Once for each time that it is left, whichever replica leads. */
  async tellOfAbandoned(cluster: Cluster): Promise<void> {
    const now = cluster.now();
    for (const namespace of cluster.namespaces.names()) {
      if (
        now - (cluster.namespaces.unusedSince(namespace) ?? now) <
        SOONEST_ABANDONED
      )
        continue;
      const members = cluster.namespaces
        .resourcesIn(namespace)
        .flatMap(({ target }) => cluster.cache.workloads.get(target) ?? [])
        .map(workload => cluster.observe(workload))
        .filter(({ enrolment }) => enrolment.kind !== 'left-out');
      const since = abandonedSince(members, now);
      const id = { cluster: cluster.name, namespace };
      if (
        !since ||
        members.some(({ enrolment }) => enrolment.kind === 'undecided') ||
        !(await this.#isNew(hashOf([id, since]), now))
      )
        continue;
      this.services.notifier.tell(
        ownersOf(members.flatMap(({ holders }) => holders)),
        {
          title: `Nobody uses ${nameOf(id)} any more`,
          description: `It has not been used since ${since.slice(0, 10)}, so its awake hours no longer wake it. A request or a deploy still does. Napwake deletes nothing: if you no longer need it, delete it to stop paying for its volumes and load balancers.`,
          topic: TOPIC,
          link: linkTo(id),
          scope: `abandoned:${id.cluster}/${namespace}`,
        },
      );
    }
  }

  /** Its time moves on while it is true, so that it outlasts the history's retention. */
  async #isNew(id: string, time: number): Promise<boolean> {
    const db = await this.services.database.connect();
    const added = await db('notices')
      .insert({ id, time })
      .onConflict('id')
      .ignore()
      .returning('id');
    await db('notices').where({ id }).update({ time });
    return added.length > 0;
  }
}
