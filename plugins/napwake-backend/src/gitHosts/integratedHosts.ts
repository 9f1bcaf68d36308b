import { Config } from '@backstage/config';
import {
  DefaultGithubCredentialsProvider,
  ScmIntegrations,
} from '@backstage/integration';
import { GitHostProvider } from '@napwake/backstage-plugin-napwake-node';
import { dig, listAt } from '@napwake/core';
import { gitea } from './gitea';
import { github } from './github';
import { gitlab } from './gitlab';
import { readOnlyHost } from './readOnlyHost';

const DEFAULT_HOSTS: Record<string, string> = {
  github: 'github.com',
  gitlab: 'gitlab.com',
  bitbucketCloud: 'bitbucket.org',
  azure: 'dev.azure.com',
};

/** GitHub, GitLab, Gitea, and for reading any other host, as Backstage's `integrations` reach them. */
export function integratedHosts(config: Config): GitHostProvider[] {
  const integrations = ScmIntegrations.fromConfig(config);
  const credentials =
    DefaultGithubCredentialsProvider.fromIntegrations(integrations);
  // Backstage adds the large public hosts by itself, which nobody has chosen.
  const named = (
    config.getOptionalConfig('integrations')?.keys() ?? []
  ).flatMap(type =>
    listAt(config.get(`integrations.${type}`)).map(
      entry => dig(entry, 'host') ?? DEFAULT_HOSTS[type],
    ),
  );
  return [
    (host, path) => {
      const found = integrations.github.byHost(host);
      return found && named.includes(host)
        ? github(found.config, credentials, path)
        : undefined;
    },
    (host, path) => {
      const found = integrations.gitlab.byHost(host);
      return found && named.includes(host)
        ? gitlab(found.config, path)
        : undefined;
    },
    (host, path) => {
      // An SSH address has no port, or another.
      const found =
        integrations.gitea.byHost(host) ??
        integrations.gitea
          .list()
          .find(one => one.config.host.replace(/:\d+$/, '') === host);
      return found && gitea(found.config, path);
    },
    (host, path) =>
      integrations.byHost(host) && !named.includes(host)
        ? undefined
        : readOnlyHost(integrations, host, path),
  ];
}
