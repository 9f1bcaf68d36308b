import { NotAllowedError } from '@backstage/errors';
import { ScmIntegrations } from '@backstage/integration';
import { GitHost } from '@napwake/backstage-plugin-napwake-node';

/** Each of Backstage's URL readers takes the address that a browser shows, and not the one that is cloned. */
function treeUrlOf(
  integrations: ScmIntegrations,
  host: string,
  path: string,
  revision: string | undefined,
): string {
  const parts = path.split('/');
  const query = (name: string, value: string) =>
    revision ? `?${new URLSearchParams({ [name]: value })}` : '';
  switch (integrations.byHost(host)?.type) {
    case 'bitbucketCloud':
      return `https://${host}/${path}${revision ? `/src/${revision}` : ''}`;
    case 'bitbucketServer':
      return `https://${host}/projects/${parts.at(-2)}/repos/${parts.at(-1)}/browse${query('at', `${revision}`)}`;
    case 'azure':
      return `https://${host}/${path}${query('version', `GB${revision}`)}`;
    case 'gerrit':
      return `${integrations.gerrit.byHost(host)?.config.gitilesBaseUrl}/${path.replace(/^a\//, '')}/+/${revision ? `refs/heads/${revision}` : 'HEAD'}/`;
    default:
      return `https://${host}/${path}${revision ? `/tree/${revision}` : ''}`;
  }
}

/** A repository that only Backstage's URL reader reaches, which gives a diff and a patch. */
export function readOnlyHost(
  integrations: ScmIntegrations,
  host: string,
  path: string,
): GitHost {
  const refuse = () =>
    Promise.reject(
      new NotAllowedError(`Napwake opens no pull requests on ${host}.`),
    );
  return {
    name: `${host}/${path}`,
    treeUrl: revision => treeUrlOf(integrations, host, path, revision),
    branch: async () => undefined,
    hasCredentials: refuse,
    details: refuse,
    fileAt: refuse,
    openRequests: refuse,
    commitToNewBranch: refuse,
    openRequest: refuse,
  };
}
