import { InputError } from '@backstage/errors';
import { describeReadError, nestsDeeperThan } from '@napwake/core';
import express, { ErrorRequestHandler, RequestHandler } from 'express';
import { z } from 'zod';

/** Backstage's error handler takes the status from the error. */
export const httpError = (statusCode: number, name: string, message: string) =>
  Object.assign(new Error(message), { name, statusCode });

const explainBodyError =
  (kilobytes: number): ErrorRequestHandler =>
  (error, _request, _response, next) =>
    next(
      error.type === 'entity.too.large'
        ? httpError(
            413,
            'PayloadTooLargeError',
            `A request body may have at most ${kilobytes} KB.`,
          )
        : new InputError(`The body is not a JSON object: ${error.message}`),
    );

const DEEPEST_BODY = 32;

const refuseDeepBody: RequestHandler = ({ body = {} }, _response, next) =>
  next(
    nestsDeeperThan(DEEPEST_BODY, body)
      ? new InputError(`A request body may nest at most ${DEEPEST_BODY} deep.`)
      : undefined,
  );

// Whatever its content type, so that `curl -d` without a header is not ignored in silence.
export const jsonBody = (kilobytes = 64) => [
  express.json({ limit: `${kilobytes}kb`, type: () => true }),
  explainBodyError(kilobytes),
  refuseDeepBody,
];

export function readInput<T>(
  schema: z.ZodType<T>,
  input: unknown,
  what: string,
): T {
  const result = schema.safeParse(input);
  if (!result.success)
    throw new InputError(`Invalid ${what}: ${describeReadError(result.error)}`);
  return result.data;
}
