const isReady = ({ metadata, status }) =>
  !metadata.deletionTimestamp &&
  status.conditions?.some(
    ({ type, status: is }) => type === 'Ready' && is === 'True',
  );

/** What the API says of a service, beside what its pods show. */
export async function reportOn({ sandbox, backends, random }, service) {
  const { namespace, name, route } = service;
  const { body } = await random.pick(backends).call('GET', route);
  const label = name.startsWith('switched') ? 'cnpg.io/cluster' : 'app';
  const pods = await sandbox.api.list(
    { apiVersion: 'v1', kind: 'Pod', metadata: { namespace } },
    { labelSelector: `${label}=${name}` },
  );
  return {
    name,
    time: Date.now(),
    // What is said of a cluster that does not answer is marked as old.
    state: body.asOf ? 'unknown' : body.state,
    pods: pods.length,
    ready: pods.filter(isReady).length,
  };
}

function isUntrue({ name, state, pods, ready }) {
  if (state === 'awake' || state === 'idle') return pods > 0 && ready === 0;
  const serving = name.startsWith('floor') ? 1 : 0;
  return state === 'asleep' && !name.startsWith('shrunk') && pods > serving;
}

const LEAST_TO_SETTLE = 3000;

/** A report may lag as long as a wake may. One that is still untrue at the end, after some seconds, is no lag. */
export function untrueAmong(reports, { wakeWithin }) {
  return [...Map.groupBy(reports, ({ name }) => name).values()].flatMap(all => {
    let since;
    return (
      all.find((report, at) => {
        since = isUntrue(report) ? (since ?? report.time) : undefined;
        const limit = at === all.length - 1 ? LEAST_TO_SETTLE : wakeWithin;
        return report.time - since > limit;
      }) ?? []
    );
  });
}
