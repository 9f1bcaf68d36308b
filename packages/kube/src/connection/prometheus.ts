import { Period, SECOND, StringMap } from '@napwake/core';
import { Agent, fetch } from 'undici';
import { z } from 'zod';
import { describeError } from './errors';

const point = z.tuple([z.number(), z.string()]);
type Point = z.infer<typeof point>;
const labels = z.record(z.string(), z.string());

const answerSchema = z.object({
  error: z.string().optional(),
  warnings: z.array(z.string()).default([]),
  /** VictoriaMetrics says it in this way. */
  isPartial: z.boolean().optional(),
  data: z.unknown().optional(),
});
const instantSchema = z.union([
  z.object({
    resultType: z.literal('vector'),
    result: z.array(z.object({ metric: labels, value: point })),
  }),
  z
    .object({ resultType: z.literal('scalar'), result: point })
    .transform(({ result }) => ({
      result: [{ metric: {} as StringMap, value: result }],
    })),
]);
const rangeSchema = z.object({
  result: z.array(
    z.object({ metric: labels, values: z.custom<Point[]>(Array.isArray) }),
  ),
});

/** Thanos, and Prometheus before 2.54, send remarks on a query as warnings. */
const HARMLESS = /PromQL info:|might not be a counter/;

/** Prometheus refuses more than 11,000 for a series. */
const MOST_POINTS = 10_000;

/** As the inside of a quoted PromQL string. */
export const promqlText = (text: string) =>
  JSON.stringify(text).slice(1, -1).replaceAll("'", '\\x27');

const numberIn = (text: string) => Number(text.replace('Inf', 'Infinity'));

export const LABEL_NAME = /^[a-zA-Z_]\w*$/;

/** One cluster's traffic must not pass for that of its namesake in another. `option` is how to choose. */
export function insistOnOneCluster(series: StringMap[], option: string): void {
  const clusters = new Set(series.flatMap(({ cluster }) => cluster ?? []));
  if (clusters.size > 1)
    throw new Error(
      `it has the series of several clusters (${[...clusters].sort().slice(0, 5).join(', ')}). Choose one with ${option}`,
    );
}

export class Prometheus {
  readonly matchers: string[];
  readonly #agent: Agent | undefined;

  constructor(
    private readonly server: {
      url: string;
      headers: StringMap;
      tenant?: string;
      basicAuth?: { username: string; password: string };
      /** Those that the series of one cluster have. */
      labels?: StringMap;
      timeout: number;
      ca?: string;
    },
  ) {
    this.matchers = Object.entries(server.labels ?? {}).map(
      ([key, value]) => `${key}="${promqlText(value)}"`,
    );
    this.#agent = server.ca
      ? new Agent({ connect: { ca: server.ca } })
      : undefined;
  }

  async now(query: string): Promise<{ labels: StringMap; value: number }[]> {
    const { result } = await this.#ask(
      'query',
      { query },
      instantSchema,
      'an instant vector',
    );
    return result.map(({ metric, value }) => ({
      labels: metric,
      value: numberIn(value[1]),
    }));
  }

  /** Hands over the value at the end of each `step` of the period, in as many queries as that takes. */
  async over(
    query: string,
    { start, end }: Period,
    step: number,
    onPoint: (labels: StringMap, time: number, value: number) => void,
  ): Promise<void> {
    let points = MOST_POINTS;
    for (let from = start + step; from <= end;) {
      const to = Math.min(end, from + (points - 1) * step);
      const range = {
        start: String(from / SECOND),
        end: String(to / SECOND),
        step: String(step / SECOND),
      };
      try {
        const { result } = await this.#ask(
          'query_range',
          { query, ...range },
          rangeSchema,
          'a matrix',
        );
        for (const { metric, values } of result)
          for (const [time, value] of values)
            onPoint(metric, Math.round(time * SECOND), numberIn(value));
        from = to + step;
      } catch (error) {
        if (
          to === from ||
          !/too many samples|maximum resolution|exceeds the limit/.test(
            describeError(error),
          )
        )
          throw error;
        points = Math.ceil(((to - from) / step + 1) / 4);
      }
    }
  }

  async close(): Promise<void> {
    await this.#agent?.close();
  }

  async #ask<T>(
    path: string,
    parameters: StringMap,
    schema: z.ZodType<T>,
    shape: string,
  ): Promise<T> {
    const { url, headers, tenant, basicAuth, timeout } = this.server;
    const response = await fetch(`${url.replace(/\/+$/, '')}/api/v1/${path}`, {
      method: 'POST',
      headers: {
        // Mimir and Cortex read the first, and Thanos the second.
        ...(tenant && { 'X-Scope-OrgID': tenant, 'THANOS-TENANT': tenant }),
        ...(basicAuth && {
          authorization: `Basic ${Buffer.from(`${basicAuth.username}:${basicAuth.password}`).toString('base64')}`,
        }),
        ...headers,
      },
      body: new URLSearchParams(parameters),
      signal: AbortSignal.timeout(timeout),
      dispatcher: this.#agent,
    }).catch(error => Promise.reject(error.cause ?? error));
    const answer = answerSchema.safeParse(
      await response.json().catch(() => undefined),
    ).data;
    const { data } = schema.safeParse(answer?.data);
    if (!answer || !data)
      throw new Error(
        answer?.error ??
          (response.ok
            ? `the answer is not ${shape}`
            : `HTTP ${response.status}`),
      );
    // A partial answer lacks series, and a missing series means "not in use".
    const warning = answer.isPartial
      ? 'a storage node did not answer'
      : answer.warnings.find(text => !HARMLESS.test(text));
    if (warning) throw new Error(`the answer may be partial (${warning})`);
    return data;
  }
}
