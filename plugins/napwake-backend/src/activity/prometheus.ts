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
  Workload,
} from '@napwake/core';
import { Prometheus, promqlText } from '@napwake/kube';
import { NapwakeConfig } from '../runtime/config';

type Query = NapwakeConfig['activity']['prometheus'][number];

const serverOf = ({ url, headers }: Query) =>
  new Prometheus({ url, headers, timeout: 10 * SECOND });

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
  const answers = new Map<string, Promise<Set<string>>>();
  let outage: unknown;

  async function whoIsUp(text: string): Promise<Set<string>> {
    // Waiting for a dead server once for each workload would take hours.
    if (outage) throw outage;
    const series = await serverOf(signal)
      .now(text)
      .catch(error => Promise.reject((outage = error)));
    if (!isForOne && series.some(({ labels }) => !labels.namespace))
      throw new Error('a series has no namespace label');
    return new Set(
      series
        .filter(({ value }) => value > 0)
        .map(({ labels }) =>
          isForOne ? '' : `${labels.namespace}/${labels.workload ?? ''}`,
        ),
    );
  }

  return async ({ namespace, kind, name }) => {
    const text = fill(query, { cluster, namespace, kind, name });
    const answer = answers.get(text) ?? whoIsUp(text);
    answers.set(text, answer);
    const up = await answer;
    return ['', `${namespace}/`, `${namespace}/${name}`].some(key =>
      up.has(key),
    )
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
  { list }: Parameters<ActivitySignal['beginRound']>[0],
): (workload: Workload) => Promise<Reading> {
  const [preset, server] = [presetNamed(name), serverOf(signal)];
  const read = () =>
    Promise.all([
      keysOfWorkloads(preset, list),
      server.now(requestsQuery(preset, window)),
      server.now(presenceQuery(preset)),
    ]).then(([keysOf, series, presence]) => {
      if (presence.length === 0)
        throw new Error(`there is no series of ${preset.metric}`);
      return {
        keysOf,
        used: new Set(
          series.flatMap(({ labels }) => preset.keysOfSeries(labels)),
        ),
      };
    });
  let round: ReturnType<typeof read> | undefined;
  return async workload => {
    const { keysOf, used } = await (round ??= read());
    return keysOf(workload).some(key => used.has(key))
      ? { kind: 'active', by: `requests through ${name}`, wakes: true }
      : { kind: 'quiet' };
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
