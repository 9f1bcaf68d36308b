import { clip, dig, parseJson } from '@napwake/core';

/** The server answered, and said no. */
export class KubeError extends Error {
  constructor(
    message: string,
    readonly status: number,
    /** The answer came from something in front of the API server, so its status says nothing about the object. */
    readonly fromProxy = false,
  ) {
    super(message);
  }
}

export function errorFromResponse(status: number, body: string): KubeError {
  const json = parseJson(body);
  const message =
    dig(json, 'message') ?? dig(json, 'error', 'message') ?? body.trim();
  // For a group that it does not serve, the API server answers in plain text.
  const fromApiServer =
    dig(json, 'kind') === 'Status' || body.startsWith('404 page not found');
  return new KubeError(
    clip(String(message || `HTTP ${status}`), 1000),
    status,
    !fromApiServer,
  );
}

export const hasStatus = (error: unknown, ...statuses: number[]) =>
  error instanceof KubeError &&
  !error.fromProxy &&
  statuses.includes(error.status);

export function describeError(error: unknown): string {
  if (hasStatus(error, 401)) return 'the API server refused the credentials';
  if (error instanceof AggregateError) return describeError(error.errors[0]);
  // undici's own words for this are "The client is destroyed".
  if (dig(error, 'code') === 'UND_ERR_DESTROYED')
    return 'the connection to the cluster was lost';
  return error instanceof Error
    ? error.message.trim() || error.name
    : String(error);
}
