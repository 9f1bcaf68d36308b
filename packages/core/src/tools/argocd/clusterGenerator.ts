import { dig, labelSelectorSchema, listAt, matchesSelector } from '../../model';
import {
  CONFIG_MAPS,
  dataOf,
  isOfKind,
  keptObject,
  refTo,
  SECRETS,
  Site,
  stringsAt,
  textAt,
  Vicinity,
} from '../../repository';
import { normalized } from './variables';

const SECRET_TYPE = 'argocd.argoproj.io/secret-type';
const IN_CLUSTER = {
  name: 'in-cluster',
  nameNormalized: 'in-cluster',
  server: 'https://kubernetes.default.svc',
  project: '',
};

/** The Secrets that register the selected clusters: the cluster's own, or else the repository's. */
function registered(
  { repository, answers }: Site,
  { live, neighbours }: Vicinity,
  isSelected: (secret: unknown) => boolean,
): unknown[] | undefined {
  const isCluster = (value: unknown) =>
    isOfKind(value, SECRETS) &&
    dig(value, 'metadata', 'labels', SECRET_TYPE) === 'cluster';
  const inCluster =
    live &&
    answers.live({ ...SECRETS, labelSelector: `${SECRET_TYPE}=cluster` });
  const [declared = []] = [
    neighbours,
    repository.mentioning(SECRET_TYPE).map(({ value }) => value),
  ]
    .map(all => all.filter(isCluster))
    .filter(all => all.length > 0);
  const servers = declared.map(secret => dataOf(secret).server);
  // A repository that only labels its own cluster, or has none that is selected, registers the others elsewhere.
  const isWhole =
    servers.every(Boolean) &&
    servers.some(server => server !== IN_CLUSTER.server) &&
    declared.some(isSelected);
  return (inCluster ?? (isWhole ? declared : undefined))?.filter(isSelected);
}

/** The parameters of the clusters that a selector chooses. */
export function parametersFromClusters(
  site: Site,
  vicinity: Vicinity,
  selector: unknown,
) {
  const wanted = labelSelectorSchema.safeParse(selector).data;
  const secrets =
    wanted &&
    registered(site, vicinity, secret =>
      matchesSelector(wanted, stringsAt(secret, 'metadata', 'labels')),
    );
  if (!secrets) return undefined;
  const clusters = secrets.map(secret => {
    const { name = '', server = '', project = '' } = dataOf(secret);
    const [labels, annotations] = ['labels', 'annotations'].map(marks =>
      stringsAt(secret, 'metadata', marks),
    );
    return {
      name,
      nameNormalized: normalized(name),
      server,
      project,
      metadata: { labels, annotations },
    };
  });
  return wanted.length > 0 ||
    clusters.some(({ server }) => server === IN_CLUSTER.server)
    ? clusters
    : [...clusters, IN_CLUSTER];
}

/** A ConfigMap says which objects of the cluster list the chosen clusters in their status. */
export function parametersFromDecisions(
  site: Site,
  vicinity: Vicinity,
  spec: unknown,
  namespace: string,
): object[] | undefined {
  const config = keptObject(site, vicinity, CONFIG_MAPS, {
    namespace,
    name: textAt(spec, 'configMapRef') ?? '',
  });
  const {
    apiVersion = '',
    kind: plural = '',
    statusListKey = 'clusters',
    matchKey = '',
  } = dataOf(config);
  const [group = '', version = ''] = apiVersion.split('/');
  const objects =
    plural &&
    vicinity.live &&
    site.answers.live({
      kind: '',
      group,
      versions: [version],
      plural,
      namespace,
    });
  const clusters = parametersFromClusters(site, vicinity, {});
  const selector =
    labelSelectorSchema.safeParse(dig(spec, 'labelSelector')).data ?? [];
  if (!objects || !clusters) return undefined;
  return objects
    .filter(
      one => (textAt(spec, 'name') ?? refTo(one).name) === refTo(one).name,
    )
    .filter(one =>
      matchesSelector(selector, stringsAt(one, 'metadata', 'labels')),
    )
    .flatMap(one => listAt(one, 'status', statusListKey))
    .flatMap(decision =>
      clusters
        .filter(({ name }) => name === dig(decision, matchKey))
        .map(({ name, server }) => ({ name, server, ...(decision as object) })),
    );
}
