import {
  ConflictError,
  NotAllowedError,
  ServiceUnavailableError,
} from '@backstage/errors';
import { GitHost, HostError } from '@napwake/backstage-plugin-napwake-node';
import { dig } from '@napwake/core';

export const HOST_TIMEOUT_MS = 30_000;

/** Of a request, from its URL. */
export const numberIn = (url: string) => Number(url.split('/').at(-1));

/** By name, since a module has a copy of the class of its own. */
const isHostError = (error: Error): error is HostError =>
  error.name === 'HostError';

export const orUndefined = <T>(call: Promise<T>) =>
  call.catch(error =>
    isHostError(error) && error.status === 404
      ? undefined
      : Promise.reject(error),
  );

/** As one of Backstage's errors, so that the caller gets a fitting status. */
export function explainHostError(host: GitHost, error: Error): Error {
  if (!isHostError(error))
    return /^(Conflict|NotAllowed)Error$/.test(error.name)
      ? error
      : new ServiceUnavailableError(
          /timeout|abort/i.test(`${error.name} ${error.message}`)
            ? `${host.name} did not answer in time. Try again.`
            : `${host.name} did not answer (${dig(error, 'cause', 'code') ?? error.message}). Try again.`,
        );
  if (error.isRateLimit)
    return new ServiceUnavailableError(
      `The rate limit of ${host.name} is used up: ${error.message}.`,
    );
  // A host answers 404 where it does not want to say that something exists.
  if ([401, 403, 404].includes(error.status))
    return new NotAllowedError(
      `Backstage's credentials may not write to ${host.name} (${error.message}).`,
    );
  return error.status < 500
    ? new ConflictError(`${host.name} refused it: ${error.message}.`)
    : new ServiceUnavailableError(
        `${host.name} is not working (${error.message}). Try again.`,
      );
}

/** Backstage's URL readers tell a status only in their message. */
export function whyUnread(host: GitHost | undefined, error: Error): string {
  if (!host || error.name === 'InputError') return error.message;
  const status = Number(
    /\b(429|50\d)\b/.exec(error.message.replace(/https?:\/\/\S+/g, ''))?.[1],
  );
  if (status === 429 || /rate limit/i.test(error.message))
    return `The rate limit of ${host.name} is used up. Try again later.`;
  if (status)
    return explainHostError(host, new HostError(`status ${status}`, status))
      .message;
  return isHostError(error) ||
    /fetch failed|timeout|abort|ECONN|ENOTFOUND/i.test(
      `${error.name} ${error.message}`,
    )
    ? explainHostError(host, error).message
    : `${host.name} could not be read: ${error.message}.`;
}
