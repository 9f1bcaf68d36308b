import {
  dig,
  listAt,
  metadataSchema,
  readSelectingService,
  SECOND,
  SelectingService,
  serviceSelects,
  StringMap,
  Workload,
} from '../../model';

/** A route object, with the Services that it leads to as `namespace/name`. */
interface Route {
  key: string;
  services: string[];
}

/** How one proxy counts requests. A series and a workload belong together if they share a key. */
export interface Preset {
  metric: string;
  /** Label matchers that leave probes out. */
  withoutProbes: string;
  labels: string[];
  keysOfSeries(labels: StringMap): string[];
  keysOfService(service: SelectingService): string[];
  /** Where a series names a route, and not its Service. */
  routes?: {
    resource: { group: string; versions: string[]; plural: string };
    read(object: unknown): Route;
  };
}

const named = ({ namespace, name }: { namespace: string; name: string }) =>
  `${namespace}/${name}`;

const routeReader =
  (
    keyOf: (namespace: string, name: string) => string,
    rules: string,
    backends: string,
  ) =>
  (object: unknown): Route => {
    const { namespace, name } = metadataSchema.parse(dig(object, 'metadata'));
    return {
      key: keyOf(namespace, name),
      services: listAt(object, 'spec', rules)
        .flatMap(rule => listAt(rule, backends))
        .map(
          backend =>
            `${dig(backend, 'namespace') ?? namespace}/${dig(backend, 'name')}`,
        ),
    };
  };

const PRESETS = {
  'ingress-nginx': {
    metric: 'nginx_ingress_controller_requests',
    withoutProbes:
      'method!="HEAD",path!~".*/(health|healthz|healthcheck|ready|readyz|livez|ping|metrics)/?"',
    // Prometheus renames a label that the scraped target has too.
    labels: ['namespace', 'service', 'exported_namespace', 'exported_service'],
    keysOfSeries: labels => [
      `${labels.exported_namespace ?? labels.namespace}/${labels.exported_service ?? labels.service}`,
    ],
    keysOfService: service => [named(service)],
  },
  traefik: {
    metric: 'traefik_service_requests_total',
    withoutProbes: 'method!="HEAD"',
    labels: ['service', 'exported_service'],
    keysOfSeries: labels => [
      (labels.exported_service ?? labels.service ?? '').replace(
        /(-[0-9a-f]{20})?@kubernetes(crd)?$/,
        '',
      ),
    ],
    keysOfService: ({ namespace, name, ports }) =>
      ports.map(port => `${namespace}-${name}-${port}`),
    routes: {
      resource: {
        group: 'traefik.io',
        versions: ['v1alpha1'],
        plural: 'ingressroutes',
      },
      read: routeReader(
        (namespace, name) => `${namespace}-${name}`.replaceAll('.', '-'),
        'routes',
        'services',
      ),
    },
  },
  istio: {
    metric: 'istio_requests_total',
    withoutProbes: 'source_workload!~".*(prometheus|blackbox).*"',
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
    keysOfService: service => [named(service)],
  },
  'envoy-gateway': {
    metric: 'envoy_cluster_upstream_rq_total',
    // Envoy counts its own health checks in other metrics.
    withoutProbes: 'envoy_cluster_name=~"httproute/.*"',
    labels: ['envoy_cluster_name'],
    keysOfSeries: labels => [
      (labels.envoy_cluster_name ?? '').replace(/\/rule\/.*/, ''),
    ],
    keysOfService: () => [],
    routes: {
      resource: {
        group: 'gateway.networking.k8s.io',
        versions: ['v1', 'v1beta1'],
        plural: 'httproutes',
      },
      read: routeReader(
        (namespace, name) => `httproute/${namespace}/${name}`,
        'rules',
        'backendRefs',
      ),
    },
  },
} satisfies Record<string, Preset>;

export type PresetName = keyof typeof PRESETS;
export const PRESET_NAMES = Object.keys(PRESETS) as PresetName[];
export const presetNamed = (name: PresetName): Preset => PRESETS[name];

/** The series with a request in the last `window`. The first request makes a series, which `increase` does not see. */
export function requestsQuery(
  { metric, withoutProbes, labels }: Preset,
  window: number,
): string {
  const [series, range] = [
    `${metric}{${withoutProbes}}`,
    `${Math.ceil(window / SECOND)}s`,
  ];
  return `sum by (${labels.join(', ')}) (increase(${series}[${range}]) > 0 or (${series} > 0 unless last_over_time(${series}[1h] offset ${range})))`;
}

/** Has no value while the proxy is not scraped, which must not pass for quiet. */
export const presenceQuery = ({ metric }: Preset) => `count(${metric})`;

type Lister = <T>(
  resource: { group: string; versions: readonly string[]; plural: string },
  read: (object: unknown) => T,
) => Promise<T[] | undefined>;

/** Reads what leads to workloads, and gives the keys of each. */
export async function keysOfWorkloads(
  preset: Preset,
  list: Lister,
): Promise<(workload: Workload) => string[]> {
  const selecting = Map.groupBy(
    (await list(
      { group: '', versions: ['v1'], plural: 'services' },
      readSelectingService,
    )) ?? [],
    one => one.namespace,
  );
  const routes =
    (preset.routes &&
      (await list(preset.routes.resource, preset.routes.read))) ??
    [];
  const routesTo = Map.groupBy(
    routes.flatMap(({ key, services }) =>
      services.map(service => ({ key, service })),
    ),
    ({ service }) => service,
  );
  return workload => [
    `workload ${named(workload)}`,
    ...(selecting.get(workload.namespace) ?? [])
      .filter(one => serviceSelects(one, workload))
      .flatMap(one => [
        ...preset.keysOfService(one),
        ...(routesTo.get(named(one)) ?? []).map(({ key }) => key),
      ]),
  ];
}
