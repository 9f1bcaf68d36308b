import { tokenFor } from '@napwake/sandbox';

/** The API server shares itself out by account, so each client of a benchmark has its own. */
export async function tokenOfNewAccount({ plane, kubectl }, name, role) {
  await kubectl('create', 'serviceaccount', name);
  await kubectl(
    'create',
    'clusterrolebinding',
    name,
    `--clusterrole=${role}`,
    `--serviceaccount=default:${name}`,
  );
  return tokenFor(plane, 'default', name);
}
