import {
  dig,
  isOperatorsService,
  listAt,
  metadataSchema,
  readSelectingService,
  SECOND,
  SelectingService,
  serviceSelects,
  StringMap,
  Workload,
} from '../../model';

/** A kind of object that leads to Services. For each of them, as `namespace/name`, it gives the key of its series. */
export interface RouteKind {
  resource: { group: string; versions: string[]; plural: string };
  read(object: unknown): { key: string; service: string }[];
}

/** How one proxy counts requests. A series and a workload belong together if they share a key. A Service's own is `namespace/name`. */
export interface Preset {
  metric: string;
  /** Label matchers that leave probes out. */
  withoutProbes: string[];
  labels: string[];
  keysOfSeries(labels: StringMap): string[];
  keysOfService?(service: SelectingService): string[];
  /** Where a series names a route, and not its Service. */
  routes?: RouteKind[];
  /** What else may be the cause if it has no series for a workload. */
  gaps: string;
}

function routeKind(
  resource: RouteKind['resource'],
  [rules, backends]: [string, string],
  keyOf: (namespace: string, name: string) => string,
): RouteKind {
  return {
    resource,
    read(object) {
      const { namespace, name } = metadataSchema.parse(dig(object, 'metadata'));
      return listAt(object, 'spec', rules)
        .flatMap(rule => listAt(rule, backends))
        .map(backend => ({
          key: keyOf(namespace, name),
          service: `${dig(backend, 'namespace') ?? namespace}/${dig(backend, 'name')}`,
        }));
    },
  };
}

const gatewayRoutes = (kind: string) =>
  routeKind(
    {
      group: 'gateway.networking.k8s.io',
      versions: ['v1', 'v1beta1'],
      plural: `${kind}s`,
    },
    ['rules', 'backendRefs'],
    (namespace, name) => `${kind}/${namespace}/${name}`,
  );

const asTraefikNames = (text: string) => text.replace(/[^a-zA-Z0-9]+/g, '-');

/** Traefik's provider for the Ingresses of ingress-nginx names a service after its Ingress too. */
const nginxIngresses: RouteKind = {
  resource: {
    group: 'networking.k8s.io',
    versions: ['v1'],
    plural: 'ingresses',
  },
  read(object) {
    const { namespace, name } = metadataSchema.parse(dig(object, 'metadata'));
    const linkTo = (service: unknown, suffix: string) =>
      service
        ? {
            key: asTraefikNames(`${namespace}-${name}-${suffix}`),
            service: `${namespace}/${dig(service, 'name')}`,
          }
        : [];
    const backends = listAt(object, 'spec', 'rules')
      .flatMap(rule => listAt(rule, 'http', 'paths'))
      .map(path => dig(path, 'backend', 'service'));
    return [
      ...backends.map(service =>
        linkTo(
          service,
          `${dig(service, 'name')}-${dig(service, 'port', 'name') ?? dig(service, 'port', 'number')}`,
        ),
      ),
      linkTo(
        dig(object, 'spec', 'defaultBackend', 'service'),
        'default-backend',
      ),
    ].flat();
  },
};

const PRESETS = {
  'ingress-nginx': {
    metric: 'nginx_ingress_controller_requests',
    withoutProbes: [
      'method!="HEAD"',
      'path!~".*/(health|healthz|healthcheck|ready|readyz|livez|ping|metrics)/?"',
    ],
    // Prometheus renames a label that the scraped target has too.
    labels: ['namespace', 'service', 'exported_namespace', 'exported_service'],
    keysOfSeries: labels => [
      `${labels.exported_namespace ?? labels.namespace}/${labels.exported_service ?? labels.service}`,
    ],
    gaps: 'For an Ingress with a wildcard host or none, ingress-nginx needs --metrics-per-undefined-host.',
  },
  traefik: {
    metric: 'traefik_service_requests_total',
    withoutProbes: ['method!="HEAD"'],
    labels: ['service', 'exported_service'],
    keysOfSeries(labels) {
      const name = (labels.exported_service ?? labels.service ?? '').replace(
        /@kubernetes(crd|gateway|ingressnginx)?$/,
        '',
      );
      // Later releases name a Gateway's service after its route, and end that with the Service.
      return [
        /-[0-9a-f]{20}-(svc-.+)-\d+$/.exec(name)?.[1] ??
          name.replace(/-[0-9a-f]{20}$/, ''),
      ];
    },
    keysOfService: ({ namespace, name, ports }) =>
      [
        `svc-${namespace}-${name}`,
        ...ports.flatMap(port =>
          [port, `http-${port}`, `${port}-grpc`].map(
            end => `${namespace}-${name}-${end}`,
          ),
        ),
      ].map(asTraefikNames),
    routes: [
      routeKind(
        {
          group: 'traefik.io',
          versions: ['v1alpha1'],
          plural: 'ingressroutes',
        },
        ['routes', 'services'],
        (namespace, name) => asTraefikNames(`${namespace}-${name}`),
      ),
      nginxIngresses,
    ],
    gaps: 'TCP routes and TraefikServices are not followed.',
  },
  istio: {
    metric: 'istio_requests_total',
    withoutProbes: ['source_workload!~".*(prometheus|blackbox).*"'],
    labels: [
      'destination_workload_namespace',
      'destination_workload',
      'destination_service_namespace',
      'destination_service_name',
    ],
    // Without pods, only the Service is known.
    keysOfSeries: labels => [
      `workload ${labels.destination_workload_namespace}/${labels.destination_workload}`,
      `${labels.destination_service_namespace}/${labels.destination_service_name}`,
    ],
    gaps: 'Istio counts only HTTP and gRPC inside the mesh.',
  },
  'envoy-gateway': {
    metric: 'envoy_cluster_upstream_rq_total',
    // Envoy counts its own health checks in other metrics.
    withoutProbes: [],
    labels: ['envoy_cluster_name'],
    // A route's rule, a merged backend, or a clusterStatName of %BACKEND_REFS%.
    keysOfSeries: ({ envoy_cluster_name: name = '' }) =>
      /^service\/([^/]+\/[^/]+)\/\d/.exec(name)?.slice(1) ??
      name.replace(/\/rule\/.*/, '').split('|'),
    routes: [gatewayRoutes('httproute'), gatewayRoutes('grpcroute')],
    gaps: 'Of the values of clusterStatName, only the default and %BACKEND_REFS% are understood.',
  },
} satisfies Record<string, Preset>;

export type PresetName = keyof typeof PRESETS;
export const PRESET_NAMES = Object.keys(PRESETS) as PresetName[];
export const presetNamed = (name: PresetName): Preset => PRESETS[name];

export const whyBlind = (name: PresetName) =>
  `Prometheus has no series of ${name} for it: no request has come that way since the proxy started, or no route leads to it. ${PRESETS[name].gaps}`;

/** The series with a request in the last `window`. The first request makes a series, which `increase` does not see. */
export function requestsQuery(
  { metric, withoutProbes, labels }: Preset,
  window: number,
  matchers: string[],
): string {
  const [series, range] = [
    `${metric}{${[...withoutProbes, ...matchers]}}`,
    `${Math.ceil(window / SECOND)}s`,
  ];
  return `sum by (${labels.join(', ')}) (increase(${series}[${range}]) > 0 or (${series} > 0 unless last_over_time(${series}[1h] offset ${range})))`;
}

/** Whom the proxy has a series for. It has no value while the proxy is not scraped, which must not pass for quiet. */
export const presenceQuery = ({ metric, labels }: Preset, matchers: string[]) =>
  `count by (cluster, ${labels.join(', ')}) (${metric}{${matchers}})`;

type Lister = <T>(
  resource: { group: string; versions: readonly string[]; plural: string },
  read: (object: unknown) => T,
) => Promise<T[] | undefined>;

/** Reads what leads to workloads, and gives the keys of each. */
export async function keysOfWorkloads(
  preset: Preset,
  list: Lister,
): Promise<(workload: Workload) => string[]> {
  const [services = [], ...routes] = await Promise.all([
    list(
      { group: '', versions: ['v1'], plural: 'services' },
      readSelectingService,
    ),
    ...(preset.routes ?? []).map(({ resource, read }) => list(resource, read)),
  ]);
  const selecting = Map.groupBy(services, one => one.namespace);
  const routesTo = Map.groupBy(
    routes.flatMap(links => links?.flat() ?? []),
    ({ service }) => service,
  );
  return workload => [
    ...[workload, ...(workload.parts ?? [])].map(
      ({ name }) => `workload ${workload.namespace}/${name}`,
    ),
    ...(selecting.get(workload.namespace) ?? [])
      .filter(
        one =>
          serviceSelects(one, workload) || isOperatorsService(one, workload),
      )
      .flatMap(one => {
        const own = `${one.namespace}/${one.name}`;
        return [
          own,
          ...(preset.keysOfService?.(one) ?? []),
          ...(routesTo.get(own) ?? []).map(({ key }) => key),
        ];
      }),
  ];
}
