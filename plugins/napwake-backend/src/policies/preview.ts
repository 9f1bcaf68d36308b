import { PolicyPreview } from '@napwake/backstage-plugin-napwake-common';
import {
  freezesAround,
  hoursOf,
  inComingWeek,
  merged,
  Observation,
  periodsAround,
  Policy,
  PolicyChange,
  policySelects,
  PolicyWeek,
} from '@napwake/core';
import { inSlices } from '@napwake/kube';
import { Caller } from '../access/caller';
import { idOf, ObservedWorkload } from '../access/observedWorkload';
import { Cluster } from '../clusters/cluster';
import { compare, Compared, effectsOf, isManaged } from './effects';

const WORKLOADS_PREVIEWED = 50;
const MOST_CHANGES = 20;
const WORKLOADS_NAMED = 20;

const effectOf = ({ settings, policies }: Observation) => ({
  settings,
  policies: policies.filter(({ freezeWindows }) => freezeWindows.length > 0),
});

type Effect = ReturnType<typeof effectOf>;

const weekOf = ({ settings, policies }: Effect, now: number): PolicyWeek => ({
  awake: inComingWeek(periodsAround(hoursOf(settings), now), now),
  frozen: inComingWeek(merged(freezesAround(policies, now)), now),
});

const freezesOf = ({ policies }: Effect) =>
  JSON.stringify(policies.map(({ spec }) => spec.freezeWindows));

function settingsBetween(
  before: Effect,
  after: Effect,
): PolicyChange['settings'] {
  return before.settings.shown.flatMap(({ name, value, source }, at) => {
    const next = after.settings.shown[at];
    if (!next || next.value === value) return [];
    const isTaken =
      source.kind === 'SleepPolicy' && next.source.kind !== 'SleepPolicy';
    return [
      {
        name,
        before: value,
        after: next.value,
        takenFrom: isTaken ? source.name : undefined,
      },
    ];
  });
}

/** Whom a policy would match, and what would change for whom. Nothing is saved. */
export async function previewOf(
  caller: Caller,
  cluster: Cluster,
  draft: Policy,
): Promise<PolicyPreview> {
  const { cache } = cluster;
  const now = cluster.now();
  const rivals = [
    ...cluster.policiesInForce().filter(({ name }) => name !== draft.name),
    draft,
  ];
  const versions = [
    ...cluster.policiesInForce().filter(({ name }) => name === draft.name),
    draft,
  ];
  const selected: Compared[] = [];
  const matches: { observed: ObservedWorkload; winner: string }[] = [];
  const alike = new Map<
    string,
    { before: Effect; after: Effect; members: ObservedWorkload[] }
  >();
  const candidates = versions.some(({ optIn }) => optIn)
    ? cache.workloads.all()
    : cache.managedWorkloads();
  await inSlices(candidates, workload => {
    const namespace = cache.namespace(workload.namespace);
    if (!versions.some(one => policySelects(one, workload, namespace))) return;
    const compared = compare(cluster, rivals, workload);
    selected.push(compared);
    if (!isManaged(compared.after) || !cluster.mayWriteIn(workload.namespace))
      return;
    const observed = compared.before;
    const { policies } = compared.after;
    if (policies.includes(draft))
      matches.push({ observed, winner: policies[0]?.name ?? draft.name });
    const [before, after] = [effectOf(observed), effectOf(compared.after)];
    const settings = settingsBetween(before, after);
    if (settings.length === 0 && freezesOf(before) === freezesOf(after)) return;
    const hours = hoursOf(before.settings);
    const key = JSON.stringify([
      settings,
      freezesOf(before),
      freezesOf(after),
      hours?.text,
      before.settings.values['days-off']?.text,
    ]);
    const group = alike.get(key) ?? { before, after, members: [] };
    alike.set(key, group);
    group.members.push(observed);
  });
  const shown = matches.slice(0, WORKLOADS_PREVIEWED);
  const groups = [...alike.values()].sort(
    (a, b) => b.members.length - a.members.length,
  );
  const largest = groups.slice(0, MOST_CHANGES).map(group => ({
    ...group,
    named: group.members.slice(0, WORKLOADS_NAMED),
  }));
  const viewpoint = await caller.viewpoint(
    [
      ...shown.map(({ observed }) => observed),
      ...largest.flatMap(({ named }) => named),
    ].flatMap(({ claims }) => claims.map(({ ref }) => ref)),
  );
  const { namespaces, namespaceLabels, labels } = draft.selector;
  return {
    ...(await effectsOf(caller, cluster, rivals, selected)),
    matches: matches.length,
    wins: matches.filter(({ winner }) => winner === draft.name).length,
    workloads: shown
      .filter(({ observed }) => viewpoint.seesWorkload(observed))
      .map(({ observed, winner }) => ({ ...idOf(observed), winner })),
    matchesAll:
      (namespaces.length === 0 ||
        namespaces.some(glob => /^\*+$/.test(glob.trim()))) &&
      Object.keys(namespaceLabels).length + labels.length === 0,
    pastFreezes: draft.freezeWindows.flatMap((window, at) =>
      'period' in window && window.period.end <= now ? [at + 1] : [],
    ),
    changed: groups.reduce((sum, { members }) => sum + members.length, 0),
    changes: largest.map(({ before, after, members, named }) => ({
      count: members.length,
      workloads: named
        .filter(observed => viewpoint.seesWorkload(observed))
        .map(idOf),
      settings: settingsBetween(before, after),
      before: weekOf(before, now),
      after: weekOf(after, now),
    })),
  };
}
