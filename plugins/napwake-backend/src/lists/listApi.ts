import { InputError } from '@backstage/errors';
import {
  ClusterView,
  FixGroup,
  FleetSummary,
  WorkloadPage,
} from '@napwake/backstage-plugin-napwake-common';
import { PriceList } from '@napwake/backstage-plugin-napwake-node';
import {
  BUILT_IN_KINDS,
  entityRefsOf,
  headlineIn,
  HOURS_IN_MONTH,
  ListQuery,
  matchesGlob,
  parseKind,
  placeOf,
  quote,
  toCsv,
  Toolbox,
  worthOf,
} from '@napwake/core';
import { mapInSlices } from '@napwake/kube';
import { Caller } from '../access/caller';
import { observeAt } from '../access/observedWorkload';
import { Viewpoint } from '../access/viewpoint';
import { Visibility } from '../access/visibility';
import { Clusters } from '../clusters/clusters';
import { amountOf, hourOf, Prices, unlessSlow } from '../prices/prices';
import { sourceToFix } from '../pullRequests/requestedChange';
import { Row, sharedFix } from '../rows/rows';
import { pricedView } from '../workloads/workloadView';
import { filterFor, pageOf } from './query';

const MOST_FIXES = 50;
const WORKLOADS_NAMED = 20;

const sorted = (values: (string | undefined)[]) =>
  [...new Set(values)].filter(value => value !== undefined).sort();

function totalsOf(
  rows: Row[],
  clusters: ClusterView[],
  prices: PriceList | undefined,
): WorkloadPage['totals'] {
  const unheard = new Set(
    clusters.filter(({ lastHeardAt }) => lastHeardAt).map(({ name }) => name),
  );
  const totals = {
    asleep: 0,
    awake: 0,
    stopped: 0,
    unknown: 0,
    inConflict: 0,
    failed: 0,
  };
  for (const { cluster, state, conflict } of rows) {
    if (unheard.has(cluster)) totals.unknown++;
    else totals[state === 'asleep' || state === 'stopped' ? state : 'awake']++;
    if (state === 'failed' && !unheard.has(cluster)) totals.failed++;
    if (conflict && !unheard.has(cluster)) totals.inConflict++;
  }
  return {
    ...totals,
    perHour: amountOf(
      rows.map(row => row.hourAwake),
      prices,
    ),
  };
}

/** Answers about many workloads at once, from the rows that the caller may see. */
export class ListApi {
  constructor(
    private readonly services: {
      clusters: Clusters;
      prices: Prices;
      tools: Toolbox;
      visibility: Visibility;
    },
  ) {}

  async list(caller: Caller, query: ListQuery): Promise<WorkloadPage> {
    const { clusters } = this.services;
    const [{ rows, viewpoint }, prices] = await Promise.all([
      this.#rowsFor(caller, query),
      unlessSlow(this.services.prices),
    ]);
    const page = pageOf(query, rows);
    const items = await clusters.jq.settle(() =>
      page.rows.flatMap(row =>
        this.#observe(row).map(observed =>
          pricedView(observed, viewpoint, prices),
        ),
      ),
    );
    const views = clusters
      .views()
      .filter(
        ({ name }) =>
          !query.cluster?.length ||
          query.cluster.some(glob => matchesGlob(glob, name.toLowerCase())),
      );
    return {
      items,
      total: rows.length,
      nextCursor: page.nextCursor,
      totals: totalsOf(rows, views, prices),
      currency: prices?.currency,
      clusters: views,
    };
  }

  async csv(caller: Caller, query: ListQuery): Promise<string> {
    const [{ rows, viewpoint }, prices] = await Promise.all([
      this.#rowsFor(caller, query),
      this.services.prices(),
    ]);
    const records = pageOf(
      { ...query, limit: Infinity, cursor: undefined },
      rows,
    ).rows.map(row => {
      const seen = viewpoint.among(row.claims);
      const cluster = this.services.clusters.require(row.cluster);
      const status = cluster.cache.resources.of(row)[0]?.status;
      const workload = cluster.cache.workloads.get(row);
      const headline = workload && headlineIn(workload, status);
      const about = { cluster, workload: row, claims: row.claims };
      const { cost } = amountOf([row.hourAwake], prices);
      return {
        ...row,
        monthlyCostAwake:
          cost === undefined ? undefined : (cost * HOURS_IN_MONTH).toFixed(2),
        currency: prices?.currency,
        entities: entityRefsOf(seen).join(' '),
        owners: sorted(seen.flatMap(({ owners }) => owners)).join(' '),
        lastScaledUpBy: status?.lastScaledUp?.fieldManager,
        message: headline && viewpoint.censorOf(about)(headline).message,
      };
    });
    const columns = [
      'cluster',
      'namespace',
      'kind',
      'name',
      'entities',
      'owners',
      'managed',
      'state',
      'replicas',
      'conflict',
      'tool',
      'verdict',
      'lastScaledUpBy',
      'message',
      'monthlyCostAwake',
      'currency',
    ];
    return toCsv(records, columns);
  }

  async summary(caller: Caller): Promise<FleetSummary> {
    const { rows, viewpoint } = await this.#rowsFor(caller);
    const managed = rows.filter(row => row.managed);
    const count = (test: (row: Row) => boolean) => managed.filter(test).length;
    const claims = viewpoint.among([
      ...new Set(rows.flatMap(row => row.claims)),
    ]);
    const owners = sorted(claims.flatMap(claim => claim.owners));
    const isMine = (owner: string) => caller.identities.includes(owner);
    return {
      managed: managed.length,
      asleep: count(({ state }) => state === 'asleep'),
      awake: count(({ state }) => state !== 'asleep' && state !== 'stopped'),
      failed: count(({ state }) => state === 'failed'),
      inConflict: count(({ conflict }) => conflict),
      owners: [
        ...owners.filter(isMine),
        ...owners.filter(owner => !isMine(owner)),
      ],
      systems: sorted(claims.map(({ system }) => system)),
      clusters: this.services.clusters.names(),
    };
  }

  async fixes(
    caller: Caller,
  ): Promise<{ fixes: FixGroup[]; currency?: string }> {
    const prices = await this.services.prices();
    const { rows } = await this.#rowsFor(caller);
    const byFix = Map.groupBy(
      rows.filter(({ managed, fixKey }) => managed && fixKey),
      ({ fixKey }) => fixKey,
    );
    const groups = [...byFix.values()]
      .map(members => ({
        members,
        perHour: amountOf(
          members.map(row => hourOf(row, row.requests)),
          prices,
        ),
      }))
      .sort(
        (a, b) =>
          worthOf(b.perHour) - worthOf(a.perHour) ||
          b.members.length - a.members.length,
      );
    const fixes = groups
      .slice(0, MOST_FIXES)
      .flatMap(({ members, perHour }) => {
        const gitops = members
          .slice(0, 1)
          .flatMap(row => this.#observe(row))[0]
          ?.gitops();
        const fix = gitops && sharedFix(gitops);
        if (!fix || !gitops.tool) return [];
        const workloads = members.slice(0, WORKLOADS_NAMED).map(placeOf);
        return [
          {
            tool: gitops.tool,
            toolName: this.services.tools.nameOf(gitops.tool),
            fix,
            count: members.length,
            inConflict: members.filter(({ conflict }) => conflict).length,
            perHour,
            workloads,
          },
        ];
      });
    return { fixes, currency: prices?.currency };
  }

  /** For each managed workload that needs a fix, the repository in which it is made. */
  async sourcesToFix(caller: Caller) {
    const { rows, viewpoint } = await this.#rowsFor(caller);
    return rows
      .filter(row => row.toFix)
      .map(({ toFix, claims }) => ({
        source: sourceToFix(toFix, viewpoint.among(claims)),
      }));
  }

  /** The managed workloads of each tool that has one to fix, since a rule may cover the others too. */
  async aroundFixes(caller: Caller) {
    const { rows, viewpoint } = await this.#rowsFor(caller);
    const managed = rows.filter(row => row.managed);
    const tools = new Set(
      managed.filter(({ fixKey }) => fixKey).map(({ tool }) => tool),
    );
    const around = await this.services.clusters.jq.settle(() =>
      mapInSlices(
        managed.filter(({ tool }) => tools.has(tool)),
        row => this.#observe(row).filter(observed => observed.gitops().tool),
      ),
    );
    return around.flat().map(observed => ({
      observed,
      claims: viewpoint.among(observed.claims),
    }));
  }

  #kindMeantBy(text: string): string {
    const taught = this.services.clusters
      .all()
      .flatMap(({ cache }) => cache.workloads.kinds);
    const kind = parseKind(text, [...BUILT_IN_KINDS, ...taught]);
    if (!kind)
      throw new InputError(
        `Invalid query: kind: Not a kind of workload: ${quote(text)}`,
      );
    return kind.toLowerCase();
  }

  #observe(row: Row) {
    const observed = observeAt(this.services.clusters, row);
    return observed ? [observed] : [];
  }

  async #rowsFor(
    caller: Caller,
    query?: ListQuery,
  ): Promise<{ rows: Row[]; viewpoint: Viewpoint }> {
    const known = [...this.services.tools.all.map(({ id }) => id), 'none'];
    if (query?.tool?.some(tool => !known.includes(tool)))
      throw new InputError(
        `Invalid query: tool: Use any of: ${known.join(', ')}.`,
      );
    const { clusters, visibility } = this.services;
    const { rows, refs, viewpoint } = await visibility.ofRows(
      caller,
      clusters.rowIndex,
    );
    const matches = query
      ? filterFor(
          { ...query, kind: query.kind?.map(text => this.#kindMeantBy(text)) },
          caller.identities,
          viewpoint,
        )
      : () => true;
    const seesAll =
      viewpoint.seesUnclaimed && refs.every(ref => viewpoint.seesEntity(ref));
    return {
      rows: rows.filter(
        row => (seesAll || viewpoint.seesWorkload(row)) && matches(row),
      ),
      viewpoint,
    };
  }
}
