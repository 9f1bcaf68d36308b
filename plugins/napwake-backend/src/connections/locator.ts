import {
  AuthService,
  DiscoveryService,
  LoggerService,
} from '@backstage/backend-plugin-api';
import { Config } from '@backstage/config';
import { ResponseError } from '@backstage/errors';
import { CatalogService } from '@backstage/plugin-catalog-node';
import { mayWriteInCluster } from '@napwake/core';
import {
  cachedCredentials,
  Credentials,
  describeError,
  inClusterCredentials,
  KubeconfigError,
  openKubeconfig,
  tokenCredentials,
  whenOpened,
} from '@napwake/kube';
import { z } from 'zod';
import { NapwakeConfig } from '../runtime/config';
import { Address, DirectRoute } from './directRoute';

export type ClusterAccess = { name: string; note?: string } & (
  { credentials: Credentials; server?: string } | { unsupported: string }
);

const NEEDS_A_USER = ['oidc', 'google', 'aks'];
const ANONYMOUS = 'localKubectlProxy';
const clusterList = z.object({
  items: z.array(
    z.object({ name: z.string(), authProvider: z.string().optional() }),
  ),
});

/** Finds the clusters, and a way to reach each. */
export class ClusterLocator {
  readonly #methods: Config[];
  readonly #routes = new Map<string, DirectRoute>();
  /** Of the clusters that app-config names: the address, where they are reached through the proxy. */
  readonly #configured = new Map<string, string | undefined>();

  constructor(
    private readonly services: {
      auth: AuthService;
      catalog: CatalogService;
      config: NapwakeConfig;
      discovery: DiscoveryService;
      logger: LoggerService;
      rootConfig: Config;
    },
  ) {
    this.#methods =
      services.rootConfig.getOptionalConfigArray(
        'kubernetes.clusterLocatorMethods',
      ) ?? [];
  }

  /** Of two with the same name, the first is meant. */
  configured(): ClusterAccess[] {
    const own = this.services.config.clusters.map(
      ({ name, note, inCluster, kubeconfig, context }): ClusterAccess => {
        if (inCluster)
          return { name, note, credentials: inClusterCredentials() };
        try {
          return { ...openKubeconfig(kubeconfig, context), name, note };
        } catch (error) {
          if (!(error instanceof KubeconfigError)) throw error;
          // One cluster's mistake must not stop the portal. It reads as unreachable, with the cause, until the file is mended.
          const credentials = whenOpened(
            () => openKubeconfig(kubeconfig, context).credentials,
          );
          return { name, note, credentials };
        }
      },
    );
    const shared = this.#methods
      .filter(method => method.getString('type') === 'config')
      .flatMap(method => method.getConfigArray('clusters'));
    const all = [
      ...own,
      ...shared.map(cluster => this.#fromKubernetesConfig(cluster)),
    ];
    for (const access of all.toReversed())
      this.#configured.set(
        access.name,
        'credentials' in access && access.credentials.isMetered
          ? access.server
          : undefined,
      );
    return all;
  }

  /** Those that only the Kubernetes backend can find, as with its catalog and GKE locators. */
  async discovered(): Promise<ClusterAccess[]> {
    const listed = await this.#listed();
    const accesses = listed.map(({ name, authProvider }) =>
      this.#throughProxy(name, authProvider),
    );
    for (const [name, server] of this.#configured)
      if (server) this.#renewRoute(name, async () => ({ server }));
    for (const { name, authProvider } of listed) {
      if (this.#configured.has(name)) continue;
      const isUnique = listed.filter(one => one.name === name).length === 1;
      this.#renewRoute(name, async () =>
        isUnique ? this.#addressInCatalog(name, authProvider) : undefined,
      );
    }
    return accesses;
  }

  /** It is not waited for, so that a cluster that hangs holds up nothing. Asking for a token is a write. */
  #renewRoute(name: string, locate: () => Promise<Address | undefined>): void {
    if (mayWriteInCluster(this.services.config.writes, name))
      this.#routes.get(name)?.renew(locate);
  }

  /** From the Resource that the Kubernetes plugin's catalog locator reads, if only one can be meant. */
  async #addressInCatalog(
    name: string,
    provider: string | undefined,
  ): Promise<Address | undefined> {
    const { auth, catalog } = this.services;
    const types = this.#methods.map(method => method.getString('type'));
    if (!types.includes('catalog')) return undefined;
    const { items } = await catalog.getEntities(
      {
        filter: {
          kind: 'Resource',
          'spec.type': 'kubernetes-cluster',
          'metadata.name': name,
        },
        fields: ['metadata.annotations'],
      },
      { credentials: await auth.getOwnServiceCredentials() },
    );
    const annotations = items[0]?.metadata.annotations ?? {};
    const server = annotations['kubernetes.io/api-server'];
    if (
      items.length !== 1 ||
      !server ||
      annotations['kubernetes.io/auth-provider'] !== provider
    )
      return undefined;
    if (provider !== ANONYMOUS) return { server };
    // The locator of that name may be what listed it, and then the Kubernetes plugin has not accepted this address.
    if (types.includes(ANONYMOUS)) return undefined;
    const ca = annotations['kubernetes.io/api-server-certificate-authority'];
    return {
      server,
      anonymous: { tls: { ca: ca ? Buffer.from(ca, 'base64') : undefined } },
    };
  }

  async #listed(): Promise<z.infer<typeof clusterList>['items']> {
    if (this.#methods.every(method => method.getString('type') === 'config'))
      return [];
    try {
      const { baseUrl, headers } = await this.#kubernetesBackend();
      const response = await fetch(`${baseUrl}/clusters`, {
        headers,
        signal: AbortSignal.timeout(15_000),
      });
      if (!response.ok) throw await ResponseError.fromResponse(response);
      return clusterList.parse(await response.json()).items;
    } catch (error) {
      this.services.logger.warn(
        `The Kubernetes backend did not list its clusters: ${describeError(error)}`,
      );
      return [];
    }
  }

  #fromKubernetesConfig(cluster: Config): ClusterAccess {
    const name = cluster.getString('name');
    const server = cluster.getString('url');
    const provider =
      cluster.getOptionalString('authProvider') ??
      cluster.getOptionalConfig('authMetadata')?.get<Record<string, string>>()[
        'kubernetes.io/auth-provider'
      ];
    if (provider !== 'serviceAccount')
      return { ...this.#throughProxy(name, provider), server };

    const token =
      cluster.getOptionalString('serviceAccountToken') ??
      cluster.getOptionalString('authMetadata.serviceAccountToken');
    // As in the Kubernetes plugin, no token means the pod's own service account.
    if (!token) return { name, server, credentials: inClusterCredentials() };
    const tls = {
      caData: cluster.getOptionalString('caData'),
      caFile: cluster.getOptionalString('caFile'),
      skipTLSVerify: cluster.getOptionalBoolean('skipTLSVerify') ?? false,
    };
    return {
      name,
      server,
      credentials: tokenCredentials({ server, token, ...tls }),
    };
  }

  #throughProxy(name: string, provider: string | undefined): ClusterAccess {
    if (provider && NEEDS_A_USER.includes(provider)) {
      return {
        name,
        unsupported: `Its auth provider, ${provider}, needs a signed-in user, and so cannot drive a controller. Give Napwake credentials of its own under napwake.clusters, with the same name.`,
      };
    }
    const proxy = cachedCredentials(async () => {
      const { baseUrl, headers } = await this.#kubernetesBackend();
      return {
        server: `${baseUrl}/proxy`,
        headers: { ...headers, 'backstage-kubernetes-cluster': name },
      };
    });
    const { config, logger } = this.services;
    const credentials =
      this.#routes.get(name) ??
      new DirectRoute(proxy, {
        logger: logger.child({ cluster: name }),
        namespace: config.lease.namespace,
      });
    this.#routes.set(name, credentials);
    return { name, credentials };
  }

  async #kubernetesBackend() {
    const { auth, discovery } = this.services;
    const { token } = await auth.getPluginRequestToken({
      onBehalfOf: await auth.getOwnServiceCredentials(),
      targetPluginId: 'kubernetes',
    });
    return {
      baseUrl: await discovery.getBaseUrl('kubernetes'),
      headers: { authorization: `Bearer ${token}` },
    };
  }
}
