import { isSameJson, someOf, StringMap, workloadKey } from '../../model';
import {
  DeployedWorkload,
  Editing,
  Refusal,
  Site,
  stringsAt,
  Subject,
  textAt,
  workloadsOf,
} from '../../repository';
import { IgnoreRule } from './application';
import { trackingOf } from './findApplication';
import { generatedBy, isPreview, namesCluster } from './generators';
import { ruleFor } from './ignoreRules';
import { fact } from './reasons';
import { Generated } from './setLanguage';
import { fill, isFilledIn, valuesGiving, variablesIn } from './variables';

const destinationOf = (set: unknown) =>
  stringsAt(set, 'spec', 'template', 'spec', 'destination');
const appOf = (subject: Subject) => trackingOf(subject)?.applications[0];

/** The set's variables for the Application that deploys this workload. */
export function valuesFor(
  site: Site,
  set: unknown,
  deployed: DeployedWorkload,
): StringMap {
  const app = appOf(deployed);
  const name = textAt(set, 'spec', 'template', 'metadata', 'name') ?? '';
  return {
    ...valuesGiving(
      destinationOf(set).namespace ?? '',
      app?.destination.namespace ?? '',
    ),
    ...generatedBy(site, set).find(
      ({ values }) => fill(name, values) === app?.name,
    )?.values,
  };
}

/** The template's own namespace, with every variable fixed that tells the wanted Applications from the rest. */
function namespaceFor(
  template: string,
  apps: Generated[],
  wanted: Set<string>,
): string | undefined {
  const isWanted = ({ values }: Generated) =>
    wanted.has(fill(template, values));
  const mine = apps.filter(isWanted);
  const fixed = variablesIn(template).flatMap(name => {
    const [value, other] = new Set(mine.map(({ values }) => values[name]));
    return value !== undefined && other === undefined ? [[name, value]] : [];
  });
  const rule = fill(template, Object.fromEntries(fixed));
  const isCovered = ({ values }: Generated) =>
    fill(rule, values) === fill(template, values);
  return apps.every(app => !app.open && isCovered(app) === isWanted(app))
    ? rule
    : undefined;
}

/** One rule for as many of the workloads that are being fixed as it can cover without covering any other. */
export function ruleInSet(
  set: unknown,
  deployed: DeployedWorkload,
  { peers, isNarrow, site, deployMap }: Editing,
): IgnoreRule {
  const { workload, origins } = deployed;
  const own = ruleFor(workload, true);
  const { namespace: template = workload.namespace } = destinationOf(set);
  const apps = generatedBy(site, set);
  const isAtDestination =
    appOf(deployed)?.destination.namespace === workload.namespace;
  const forPreviews =
    isAtDestination && apps.every(isPreview) ? template : undefined;
  if (isNarrow) return { ...own, namespace: forPreviews ?? own.namespace };

  const inSet = peers.filter(
    peer =>
      peer.workload.kind === workload.kind &&
      isSameJson(peer.origins.owner, origins.owner),
  );
  const wanted = new Set(inSet.map(peer => peer.workload.namespace));
  const wide =
    forPreviews ??
    (isAtDestination && wanted.size > 1
      ? namespaceFor(template, apps, wanted)
      : undefined);
  const covered = inSet.filter(
    peer => wide ?? peer.workload.namespace === workload.namespace,
  );
  const keys = new Set(peers.map(peer => workloadKey(peer.workload)));
  const hasOthers = (peer: DeployedWorkload) =>
    [
      ...(appOf(peer)?.resources ?? []),
      ...deployMap
        .filter(({ id }) => peer.deliveries?.includes(id))
        .flatMap(workloadsOf),
    ].some(
      one =>
        one.kind === workload.kind &&
        one.namespace === peer.workload.namespace &&
        !keys.has(workloadKey(one)),
    );
  const { name, ...nameless } = { ...own, namespace: wide ?? own.namespace };
  if (covered.every(peer => peer.workload.name === name))
    return { ...own, namespace: nameless.namespace };
  return covered.some(hasOthers) ? own : nameless;
}

/** A rule names a namespace and no cluster. */
export function checkClusters(
  set: unknown,
  { workload, origins, chosenBy }: DeployedWorkload,
  { doubts, site }: Editing,
): void {
  const { server, name, namespace = workload.namespace } = destinationOf(set);
  const cluster = server ?? name ?? '';
  // The proof knows which clusters were chosen.
  if (
    isFilledIn(cluster) ||
    namesCluster(namespace) ||
    chosenBy === 'environment'
  )
    return;
  const there = generatedBy(site, set).filter(({ values }) =>
    valuesGiving(fill(namespace, values), workload.namespace),
  );
  const others = new Set(
    origins.workload.flatMap(({ deployers = [] }) => deployers),
  );
  const about = `The ApplicationSet ${origins.owner?.name}`;
  const reach = `to the namespace ${workload.namespace} in several clusters, and a rule in its template would reach them all`;
  const remedy = 'Put the rule in a templatePatch for this cluster alone.';
  const isOpen = there.some(one => one.open);
  if (
    isOpen
      ? others.size > 1
      : new Set(there.map(({ values }) => fill(cluster, values))).size > 1
  )
    throw new Refusal(
      'shared',
      fact('argocd.set-reaches-others', {
        about,
        reach,
        others: others.size > 1 ? `: ${someOf([...others])}` : '',
        remedy,
      }),
    );
  if (isOpen) doubts.push(`${about} may deploy ${reach}. ${remedy}`);
}
