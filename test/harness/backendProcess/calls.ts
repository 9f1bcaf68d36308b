import { gunzipSync } from 'node:zlib';
import { request } from 'undici';

/** Calls take turns among these, to stay under the limit for one caller. */
export const CALLERS = Array.from(
  { length: 20 },
  (_, index) => `caller-${index}`,
);
export const tokenOf = caller => `token-of-${caller}`;

/** Not with `fetch`, whose garbage stops this process for longer than a call takes. Compressed, as for a browser. */
export function callerAt(port) {
  let calls = 0;
  return async (
    method,
    route,
    { body = undefined, as = CALLERS[++calls % CALLERS.length] } = {},
  ) => {
    const headers = {
      authorization: `Bearer ${tokenOf(as)}`,
      'accept-encoding': 'gzip',
    };
    const response = await request(
      `http://127.0.0.1:${port}/api/napwake/v1${route}`,
      { method, headers, body: body && JSON.stringify(body) },
    );
    const bytes = await response.body.bytes();
    const isPacked = response.headers['content-encoding'] === 'gzip';
    return {
      status: response.statusCode,
      body: JSON.parse(
        String(isPacked ? gunzipSync(bytes) : Buffer.from(bytes)),
      ),
    };
  };
}
