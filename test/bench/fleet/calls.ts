import { guestOf } from '../../harness/npmStart';
import { figure, median, percentile } from '../measuring';

const QUERIES = [
  'owner=mine',
  'verdict=reverts',
  'state=awake&sort=name',
  'namespace=team-7&tool=argocd',
  'system=system-3&managed=true',
  'cluster=sandbox&sort=verdict&order=desc',
  'search=service-1',
  'namespace=team-1*,*-7&verdict=reverts,reverts-on-sync,unknown',
];
const ROUNDS = 50;

export async function* measureCalls({ url, visible }) {
  const guest = await guestOf(url);
  async function timed(route, isRight, body = undefined) {
    const began = performance.now();
    const answer = await guest(body ? 'POST' : 'GET', route, body);
    if (answer.error || !isRight(answer))
      throw new Error(`${route} gave ${JSON.stringify(answer).slice(0, 1000)}`);
    return performance.now() - began;
  }

  yield figure(
    'The first query after a start',
    await timed('/workloads?limit=25', ({ total }) => total === visible.length),
    'ms',
    500,
  );
  const times = [];
  for (let round = 0; round < ROUNDS; round++)
    for (const query of QUERIES)
      times.push(
        await timed(`/workloads?limit=25&${query}`, ({ items }) => items[0]),
      );
  yield figure('A filtered query, median', median(times), 'ms');
  yield figure('A filtered query, p99', percentile(times, 0.99), 'ms', 100);

  const [{ name, namespace }] = visible;
  const workload = `/workloads/sandbox/${namespace}/Deployment/${name}`;
  const tenth = visible.slice(0, visible.length / 8).map(one => ({
    cluster: 'sandbox',
    kind: 'Deployment',
    namespace: one.namespace,
    name: one.name,
  }));
  const calls = [
    [`/entities/component/default/${name}`, one => one.workloads.length],
    [workload, one => one.name === name],
    [`${workload}/history`, one => one.events],
    ['/summary', ({ managed }) => managed === visible.length],
    ['/environments', ({ environments }) => environments.length],
    [`/environments/sandbox/${namespace}`, one => one.workloads.length],
    [
      '/entities',
      ({ states }) => Object.keys(states).length === visible.length,
    ],
    ['/fixes', ({ fixes }) => fixes.length],
    ['/fixes/repositories', ({ repositories }) => repositories.length],
    ['/savings/report', ({ total }) => total],
    ['/policies', ({ policies }) => policies],
    ['/clusters', ({ clusters }) => clusters.length],
    [
      '/workloads/wake',
      ({ outcomes }) => outcomes.every(one => one.outcome === 'unchanged'),
      { workloads: tenth, dryRun: true },
    ],
  ];
  for (const [route, isRight, body] of calls) {
    const rounds = [];
    while (rounds.length < 3) rounds.push(await timed(route, isRight, body));
    const what = body ? 'A dry-run of a wake of a tenth' : `GET ${route}`;
    yield figure(what, median(rounds), 'ms');
  }
}
