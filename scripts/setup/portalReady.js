const { setTimeout: sleep } = require('node:timers/promises');
const { SetupError } = require('./shell');

/**
 * Returns the last failure, if `attempt` has not worked in time.
 * @param {number} seconds
 * @param {() => Promise<unknown>} attempt
 */
async function tryFor(seconds, attempt) {
  const deadline = Date.now() + seconds * 1000;
  for (;;) {
    const failure = await attempt().then(
      () => undefined,
      error => error,
    );
    if (!failure || Date.now() > deadline) return failure;
    await sleep(300);
  }
}

/** @param {number} port */
async function portalReady(port) {
  /** @type {(route: string, token?: string) => Promise<any>} */
  const get = async (route, token) => {
    const headers = token ? { authorization: `Bearer ${token}` } : undefined;
    const response = await fetch(`http://127.0.0.1:${port}${route}`, {
      headers,
    });
    if (!response.ok) throw new Error(`${route} answered ${response.status}`);
    return response.json();
  };
  const failure = await tryFor(180, () =>
    get('/.backstage/health/v1/readiness'),
  );
  if (failure)
    throw new SetupError(
      `The portal did not become ready in three minutes: ${failure.message}.`,
    );
  // So that the first page is not empty. Somebody's own catalog has no such entity, and is no failure.
  await tryFor(15, async () => {
    const { backstageIdentity } = await get('/api/auth/guest/refresh');
    // A guest who signs in before the catalog has their group would own nothing.
    if (backstageIdentity.identity.ownershipEntityRefs.length < 2)
      throw new Error('The guest has no group yet.');
    await get(
      '/api/catalog/entities/by-name/component/default/checkout',
      backstageIdentity.token,
    );
  });
}

module.exports = { portalReady };
