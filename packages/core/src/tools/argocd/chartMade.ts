import { dig, workloadKey } from '../../model';
import {
  Chart,
  Deployed,
  DeployedWorkload,
  Document,
  editedObjectOf,
  Editing,
  holderOf,
  nameOf,
  Placed,
  refTo,
  Repository,
  workloadsOf,
} from '../../repository';
import { IgnoreRule } from './application';
import { ruleFor } from './ignoreRules';

/** An Application or a set that a chart renders, in one environment. */
export interface Made {
  object: Placed;
  /** The chart's own delivery. */
  holder: Deployed;
  chart: Chart;
  deliveries: Deployed[];
}

const madeByMap = new WeakMap<Deployed[], Made[]>();

export function madeIn(deployMap: Deployed[]): Made[] {
  const made =
    madeByMap.get(deployMap) ??
    [
      ...Map.groupBy(
        deployMap.filter(({ recipe }) => !recipe.given),
        holderOf,
      ),
    ].flatMap(([holder, some]) => {
      const chart = holder?.recipe.chart;
      return [...Map.groupBy(some, editedObjectOf)].flatMap(
        ([object, deliveries]) =>
          object && holder && chart
            ? { object, holder, chart, deliveries }
            : [],
      );
    });
  madeByMap.set(deployMap, made);
  return made;
}

/** The documents that may be its template: in its own file, or else in the chart's helpers. */
export function templatesOf(
  repository: Repository,
  { object, chart }: Made,
): Document[] {
  const { kind, name } = refTo(object.value);
  const isKind = new RegExp(`^kind:\\s*["']?${kind}\\b`, 'm');
  const isNamed = new RegExp(
    `^\\s+name:\\s*["']?${name.replace(/\W/g, '\\$&')}["']?\\s*(#.*)?$`,
    'm',
  );
  const within = (paths: string[]) =>
    paths
      .flatMap(path => repository.documentsAt(path))
      .filter(({ text }) => isKind.test(text));
  const own = within(object.from ? [object.from.path] : []);
  const all =
    own.length > 0
      ? own
      : within(
          [...chart.homes.values()].filter(path =>
            nameOf(path).startsWith('_'),
          ),
        );
  const named = all.filter(({ text }) => isNamed.test(text));
  return named.length > 0 ? named : all;
}

/** Which of a template's apps one edit is for, and the rules that it adds. */
export interface Scope {
  wanted: Made[];
  rules: IgnoreRule[];
  /** The apps of those environments that must not get it. */
  spared: Made[];
}

const needsRule = ({ gitops }: DeployedWorkload) =>
  gitops.missing.includes('ignore-differences');
const nameOfApp = ({ object }: Made) => refTo(object.value).name;
const uniqueRules = (rules: IgnoreRule[]) => [
  ...new Map(rules.map(rule => [JSON.stringify(rule), rule])).values(),
];

/** As many apps as one rule for each kind can cover, without covering a workload that is not meant. */
export function scopeOf(
  own: Made,
  all: Made[],
  deployed: DeployedWorkload,
  { peers, isNarrow }: Editing,
): Scope {
  const byDelivery = Map.groupBy(peers, ({ deliveries = [] }) =>
    deliveries.length === 1 ? deliveries[0] : undefined,
  );
  const peersOf = ({ deliveries }: Made) =>
    deliveries.flatMap(({ id }) => byDelivery.get(id) ?? []);
  const needy = (app: Made) => peersOf(app).filter(needsRule);
  const kinds = new Set(
    all.flatMap(needy).map(({ workload }) => workload.kind),
  );
  const isCovered = (app: Made) => {
    const keys = new Set(
      peersOf(app).map(({ workload }) => workloadKey(workload)),
    );
    return (
      refTo(app.object.value).kind === 'Application' &&
      app.deliveries.every(
        one =>
          one.rendered.unseen.length === 0 &&
          workloadsOf(one).every(
            ref => !kinds.has(ref.kind) || keys.has(workloadKey(ref)),
          ),
      )
    );
  };
  const candidates = all.filter(app => needy(app).length > 0 && isCovered(app));
  const beside = (some: Made[]) =>
    all.filter(
      app =>
        !some.includes(app) && some.some(({ holder }) => holder === app.holder),
    );
  // Only who chose a whole environment means its apps that need nothing today.
  const isHarmless = (app: Made) =>
    deployed.chosenBy === 'environment' &&
    isCovered(app) &&
    !dig(app.object.value, 'spec', 'ignoreDifferences');
  const sparedNames = new Set(
    beside(candidates)
      .filter(app => !isHarmless(app))
      .map(nameOfApp),
  );
  const wanted = candidates.filter(app => !sparedNames.has(nameOfApp(app)));
  if (isNarrow || !wanted.includes(own)) {
    const workloads = isNarrow
      ? [deployed]
      : [deployed, ...needy(own)].sort((a, b) =>
          workloadKey(a.workload).localeCompare(workloadKey(b.workload)),
        );
    return {
      wanted: [own],
      spared: beside([own]),
      rules: uniqueRules(
        workloads.map(({ workload }) => ruleFor(workload, true)),
      ),
    };
  }
  const rules = [
    ...Map.groupBy(
      wanted.flatMap(needy),
      ({ workload }) => workload.kind,
    ).values(),
  ].flatMap(some => {
    const named = uniqueRules(
      some.map(({ workload }) => ruleFor(workload, true)),
    );
    return named.length === 1
      ? named
      : uniqueRules(
          named.map(({ name: _name, namespace: _namespace, ...rule }) => rule),
        );
  });
  return {
    wanted,
    rules,
    spared: beside(wanted).filter(app => !isHarmless(app)),
  };
}
