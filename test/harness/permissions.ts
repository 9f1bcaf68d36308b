import { mockServices } from '@backstage/backend-test-utils';
import { AuthorizeResult } from '@backstage/plugin-permission-common';

/** Allows all but what `denied` has: a permission's name, alone or followed by an entity's ref. */
export function permissionPolicy() {
  const denied = new Set();
  const decide = async queries =>
    queries.map(({ permission: { name }, resourceRef }) => ({
      result:
        denied.has(name) || denied.has(`${name} ${resourceRef}`)
          ? AuthorizeResult.DENY
          : AuthorizeResult.ALLOW,
    }));
  const { factory } = mockServices.permissions.mock({
    authorize: decide,
    authorizeConditional: decide,
  });
  return { denied, factory };
}
