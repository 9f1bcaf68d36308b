import { Namespace, readNamespace } from '../../model';
import { Deployed } from '../descriptors/descriptor';
import { isOfKind, isTemplated, Repository } from '../files/repository';
import { merge } from '../kustomize/patches';
import { refTo, whyUnreadable } from '../rendering/delivery';
import { Gap } from '../rendering/gaps';
import { mentions } from '../rendering/mentions';
import { deployMapOf } from './deployMap';
import { Finding, findingsIn } from './findings';
import { namespaceOf, Place } from './places';
import { Means } from './site';

/** A gap, and where it may hide a workload. */
export type PlacedGap = Pick<Gap, 'cause' | 'text'> & Place;

/** Every workload that a repository deploys, and what could not be looked into. */
export interface Survey {
  findings: Finding[];
  gaps: PlacedGap[];
  /** Those to which a tool deploys, or else all. */
  environments: string[];
  /** Its Namespace, as its environment has it. */
  namespaceOf(finding: Finding): Namespace | undefined;
}

/** What may deploy a tool's objects may reach any namespace. */
function placeGaps(
  one: Deployed,
  gaps: Gap[],
  repository: Repository,
  { tools }: Means,
): PlacedGap[] {
  if (gaps.length === 0) return [];
  const namespace = namespaceOf(one);
  const patterns = tools.all.flatMap(
    ({ deploys }) => deploys?.follows?.pattern ?? [],
  );
  const holdsToolObjects = (folder = '\0') =>
    repository
      .filesUnder(folder)
      .some(path =>
        patterns.some(pattern =>
          pattern.test(repository.files.get(path) ?? ''),
        ),
      );
  const isWide =
    !one.isLeaf ||
    namespace === one.deploys?.home ||
    isTemplated({ text: namespace ?? '' }) ||
    (one.rendered.objects.length === 0 &&
      patterns.some(pattern => mentions(one.recipe, pattern)));
  return gaps.map(({ cause, text, isAnywhere, mayRead }) => ({
    cause,
    text,
    environment: isAnywhere ? undefined : one.environment,
    namespace: isWide || holdsToolObjects(mayRead) ? undefined : namespace,
  }));
}

/** A tool's config, such as argocd-cm, counts for all that the tool deploys. */
async function configFinder(deployMap: Deployed[], { tools, answers }: Means) {
  const sources = tools.objects.filter(({ onlyNamed }) => onlyNamed);
  const configs = deployMap.flatMap(({ rendered, cluster }) =>
    rendered.objects
      .filter(({ value }) =>
        sources.some(
          source =>
            isOfKind(value, source) && source.onlyNamed === refTo(value).name,
        ),
      )
      .map(({ value }) => ({ value, cluster })),
  );
  const live = await answers.settle(() =>
    sources
      .filter(source => !configs.some(({ value }) => isOfKind(value, source)))
      .flatMap(
        ({ kind, group, versions, plural, onlyNamed: name }) =>
          answers.live({ kind, group, versions, plural, name }) ?? [],
      ),
  );
  return ({ parent, deploys }: Deployed) => {
    const near = configs.filter(({ cluster }) => cluster === parent?.cluster);
    const chosen = near.length > 0 ? near : configs;
    return [
      ...(chosen.length === 1
        ? chosen.map(({ value }) =>
            merge({ metadata: { namespace: deploys?.home } }, value),
          )
        : []),
      ...live,
    ];
  };
}

export async function surveyOf(
  ...given: Parameters<typeof deployMapOf>
): Promise<Survey> {
  const [repository, means] = given;
  const deployMap = await deployMapOf(...given);
  const configsFor = await configFinder(deployMap, means);
  const namespaces = new Map<string, Namespace>();
  const findings: Finding[] = [];
  const gaps: PlacedGap[] = [];
  for (const one of deployMap) {
    const { rendered, environment, unsure = [] } = one;
    const own = [...rendered.unseen];
    const found = findingsIn(one, configsFor(one), means.tools);
    for (const item of found)
      if ('cause' in item) own.push(item);
      else findings.push(item);
    for (const placed of rendered.objects.filter(({ value }) =>
      isOfKind(value, { kind: 'Namespace', group: '' }),
    ))
      try {
        const namespace = readNamespace(placed.value);
        namespaces
          .set(namespace.name, namespace)
          .set(`${environment} ${namespace.name}`, namespace);
      } catch (error) {
        own.push(whyUnreadable(placed, error));
      }
    // Whatever it is that is not sure may have kept a workload from being rendered.
    gaps.push(
      ...placeGaps(
        one,
        [...own, ...rendered.unsure, ...unsure],
        repository,
        means,
      ),
    );
  }
  const byTools = deployMap.filter(({ deploys }) => deploys);
  return {
    findings,
    gaps,
    environments: [
      ...new Set(
        (byTools.length > 0 ? byTools : deployMap).map(one => one.environment),
      ),
    ].sort(),
    namespaceOf: ({ environment, workload }) =>
      namespaces.get(`${environment} ${workload.namespace}`) ??
      namespaces.get(workload.namespace),
  };
}
