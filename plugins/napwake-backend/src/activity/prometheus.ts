import { ActivitySignal } from '@napwake/backstage-plugin-napwake-node';
import {
  keysOfWorkloads,
  matchesGlob,
  MINUTE,
  presenceQuery,
  PresetName,
  presetNamed,
  Reading,
  requestsQuery,
  SECOND,
  whyBlind,
  Workload,
} from '@napwake/core';
import { insistOnOneCluster, Prometheus, promqlText } from '@napwake/kube';
import { NapwakeConfig } from '../runtime/config';

type Query = NapwakeConfig['activity']['prometheus'][number];

const serverOf = (signal: Query, cluster: string) =>
  new Prometheus({
    ...signal,
    timeout: 10 * SECOND,
    labels: Object.fromEntries(
      Object.entries(signal.labels).map(([key, value]) => [
        key,
        value.replace(/\{\{\s*cluster\s*\}\}/g, () => cluster),
      ]),
    ),
  });

const fill = (text: string, values: Record<string, string>) =>
  text.replace(
    /\{\{\s*(cluster|namespace|kind|name)\s*\}\}/g,
    (_placeholder, key: string) => promqlText(values[key] ?? ''),
  );

/**
 * A reader for one round. A query that names `{{namespace}}` or `{{name}}` is asked for each of those. Any other is
 * asked once, and its series say by their labels `namespace` and `workload` whom they are about.
 */
function readerOf(
  signal: Query,
  query: string,
  cluster: string,
): (workload: Workload) => Promise<Reading> {
  const isForOne = /\{\{\s*(namespace|name)\s*\}\}/.test(query);
  const answers = new Map<string, Promise<Map<string, boolean>>>();
  let outage: unknown;

  /** Whether each that has a series is above zero. */
  async function whoIsUp(text: string): Promise<Map<string, boolean>> {
    // Waiting for a dead server once for each workload would take hours.
    if (outage) throw outage;
    const series = await serverOf(signal, cluster)
      .now(text)
      .catch(error => Promise.reject((outage = error)));
    if (!isForOne && series.some(({ labels }) => !labels.namespace))
      throw new Error('a series has no namespace label');
    const grouped = Map.groupBy(series, ({ labels }) =>
      isForOne ? '' : `${labels.namespace}/${labels.workload ?? ''}`,
    );
    return new Map(
      Array.from(grouped, ([key, some]) => [
        key,
        some.some(({ value }) => value > 0),
      ]),
    );
  }

  return async ({ namespace, kind, name }) => {
    const text = fill(query, { cluster, namespace, kind, name });
    const answer = answers.get(text) ?? whoIsUp(text);
    answers.set(text, answer);
    const up = await answer;
    const keys = ['', `${namespace}/`, `${namespace}/${name}`];
    if (!keys.some(key => up.has(key)))
      return {
        kind: 'blind',
        why: `The query ${signal.name} has no series for it.`,
      };
    return keys.some(key => up.get(key))
      ? {
          kind: 'active',
          by: `the Prometheus query ${signal.name}`,
          wakes: true,
        }
      : { kind: 'quiet' };
  };
}

/** One round of a preset is two queries, whatever the number of workloads. */
function presetReaderOf(
  signal: Query,
  name: PresetName,
  window: number,
  { list, name: cluster }: Parameters<ActivitySignal['beginRound']>[0],
): (workload: Workload) => Promise<Reading> {
  const [preset, server] = [presetNamed(name), serverOf(signal, cluster)];
  const read = () =>
    Promise.all([
      keysOfWorkloads(preset, list),
      server.now(requestsQuery(preset, window, server.matchers)),
      server.now(presenceQuery(preset, server.matchers)),
    ]).then(([keysOf, series, presence]) => {
      if (presence.length === 0)
        throw new Error(
          `there is no series of ${preset.metric}${server.matchers.length > 0 ? ` with ${server.matchers}` : ''}`,
        );
      insistOnOneCluster(
        presence.map(({ labels }) => labels),
        'labels in napwake.activity.prometheus',
      );
      const keysIn = (some: typeof series) =>
        new Set(some.flatMap(({ labels }) => preset.keysOfSeries(labels)));
      return { keysOf, used: keysIn(series), seen: keysIn(presence) };
    });
  let round: ReturnType<typeof read> | undefined;
  return async workload => {
    const { keysOf, used, seen } = await (round ??= read());
    const keys = keysOf(workload);
    if (keys.some(key => used.has(key)))
      return { kind: 'active', by: `requests through ${name}`, wakes: true };
    return keys.some(key => seen.has(key))
      ? { kind: 'quiet' }
      : { kind: 'blind', why: whyBlind(name) };
  };
}

/** `interval` is the time between two rounds. */
export const prometheusSignal = (
  signal: Query,
  interval: number,
): ActivitySignal => ({
  name: `The Prometheus query ${signal.name}`,
  beginRound(cluster) {
    if (!signal.clusters.some(pattern => matchesGlob(pattern, cluster.name)))
      return async () => undefined;
    // A window must hold two scrapes, and reach back to the last round.
    return signal.preset
      ? presetReaderOf(signal, signal.preset, interval + 2 * MINUTE, cluster)
      : readerOf(signal, signal.query ?? '', cluster.name);
  },
});
