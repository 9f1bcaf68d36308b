import type { RequestOptions } from 'node:https';

/**
 * The Authorization header from a kubeconfig's `auth-provider`, such as OIDC. The library keeps a renewed token in
 * `authProvider`. It takes over a second to load, so only such a kubeconfig loads it.
 */
export async function askAuthProvider(
  authProvider: unknown,
): Promise<string | undefined> {
  const { KubeConfig } = await import('@kubernetes/client-node');
  const config = new KubeConfig();
  config.loadFromClusterAndUser(
    { name: 'unused', server: 'https://unused.invalid', skipTLSVerify: false },
    { name: 'user', authProvider },
  );
  const headers: Record<string, string> = {};
  await config.applyToHTTPSOptions({ headers } satisfies RequestOptions);
  return headers.Authorization;
}
