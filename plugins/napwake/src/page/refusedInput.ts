import { ResponseError } from '@backstage/errors';

/** The backend refuses what was sent, so sending it again cannot help. */
export const isRefusedInput = (error: Error | undefined) =>
  error instanceof ResponseError && error.statusCode === 400;
