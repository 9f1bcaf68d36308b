import {
  DAY,
  decodeText,
  isoTime,
  MINUTE,
  parseBound,
  Period,
} from '@napwake/core';
import { describeError, Prometheus } from '@napwake/kube';
import { createReadStream } from 'node:fs';
import { readActivity } from '../estimate/activityFile';
import { estimateOf } from '../estimate/figures';
import { studyCluster } from '../estimate/fromCluster';
import { EstimateOptions } from '../estimate/options';
import { asPage } from '../estimate/page';
import { STEP, useFrom } from '../estimate/prometheusUse';
import { asCsv, asData, asLines } from '../estimate/report';
import { useInSnapshot } from '../estimate/snapshotUse';
import { Study } from '../estimate/subject';
import { Selection } from '../inventory/selection';
import { Session } from '../session/session';
import { UsageError } from '../session/terminal';

/** OpenCost's defaults, in USD. */
const ASSUMED_PRICES = { cpu: 0.031611, memory: 0.004237 };
const LARGEST_FILE = 256 * 2 ** 20;
const LONGEST_REPLAY = 3 * 366 * DAY;

async function bytesOf(file: string, { terminal }: Session): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of file === '-'
      ? terminal.streams.stdin
      : createReadStream(file)) {
      size += chunk.length;
      if (size > LARGEST_FILE) throw new Error('it is larger than 256 MiB');
      chunks.push(chunk);
    }
  } catch (error) {
    throw new UsageError(`${file} cannot be read: ${describeError(error)}`);
  }
  return Buffer.concat(chunks);
}

function boundsIn(options: EstimateOptions): Partial<Period> {
  const [start, end] = (['from', 'to'] as const).map(side => {
    const text = options[side];
    const time =
      text === undefined ? undefined : parseBound(text, side, options.timeZone);
    if (time && !time.ok) throw new UsageError(`--${side}: ${time.problem}`);
    return time?.value;
  });
  return { start, end };
}

function checked(span: Period): Period {
  const range = `The replay would run from ${isoTime(span.start)} to ${isoTime(span.end)}`;
  if (span.end <= span.start)
    throw new UsageError(
      `${range}, which is an empty period. Check --from and --to.`,
    );
  if (span.end - span.start > LONGEST_REPLAY)
    throw new UsageError(
      `${range}. Limit it to three years with --from and --to.`,
    );
  return span;
}

async function fromPrometheus(
  session: Session,
  selection: Selection,
  url: string,
  options: EstimateOptions,
): Promise<Study> {
  const bounds = boundsIn(options);
  const end =
    Math.floor(Math.min(bounds.end ?? Infinity, Date.now()) / STEP) * STEP;
  const span = checked({
    start: Math.ceil((bounds.start ?? end - 28 * DAY) / STEP) * STEP,
    end,
  });
  const textOf = async (file?: string) =>
    file && decodeText(await bytesOf(file, session)).trim();
  const [token, ca] = [
    await textOf(options.tokenFile),
    await textOf(options.caFile),
  ];
  if (token && /\s/.test(token))
    throw new UsageError('--token-file must hold one token, and nothing else.');
  const [username = '', ...password] =
    (await textOf(options.basicAuthFile))?.split(':') ?? [];
  if (options.basicAuthFile && password.length === 0)
    throw new UsageError('--basic-auth-file must hold USER:PASSWORD.');
  const server = new Prometheus({
    url,
    tenant: options.tenant,
    labels: options.match,
    basicAuth: options.basicAuthFile
      ? { username, password: password.join(':') }
      : undefined,
    ca,
    timeout: 2 * MINUTE,
    headers: token ? { authorization: `Bearer ${token}` } : {},
  });
  const failed = (error: unknown) =>
    Promise.reject(
      new Error(`Prometheus cannot be read: ${describeError(error)}`),
    );
  try {
    await server.now('1').catch(failed);
    const useOf = await useFrom(
      server,
      session.home.client,
      span,
      options.preset,
    ).catch(failed);
    return await studyCluster(
      session,
      selection,
      { source: 'prometheus', span },
      options.set ?? {},
      (...about) => useOf(...about).catch(failed),
    );
  } finally {
    await server.close();
  }
}

async function study(
  session: Session,
  names: string[],
  options: EstimateOptions,
): Promise<Study> {
  const {
    activity,
    prometheus,
    preset,
    tokenFile,
    caFile,
    from,
    to,
    set = {},
  } = options;
  const selection = new Selection(names, session.options);
  if (prometheus)
    return fromPrometheus(session, selection, prometheus, options);
  if (
    preset ??
    tokenFile ??
    caFile ??
    options.basicAuthFile ??
    options.tenant ??
    options.match
  )
    throw new UsageError(
      '--preset, --match, --tenant, --token-file, --basic-auth-file and --ca-file need --prometheus.',
    );
  if (activity !== undefined) {
    if (!selection.isEverything)
      throw new UsageError(
        '--activity replays the whole file, so it takes no names and no -l.',
      );
    const found = readActivity(
      activity,
      await bytesOf(activity, session),
      boundsIn(options),
      options.timeZone,
    );
    checked(found.span);
    return found;
  }
  if (from ?? to)
    throw new UsageError(
      '--from and --to need past usage. Add --prometheus or --activity.',
    );
  const now = Date.now();
  const span = { start: now - 7 * DAY, end: now };
  return studyCluster(
    session,
    selection,
    { source: 'snapshot', span },
    set,
    await useInSnapshot(session, span),
  );
}

export async function estimate(
  session: Session,
  names: string[],
  options: EstimateOptions,
): Promise<number> {
  const { terminal } = session;
  const { price = {}, currency, set = {} } = options;
  const areAssumed = !('cpu' in price && 'memory' in price);
  if (areAssumed && currency !== 'USD')
    throw new UsageError(
      '--currency needs --price cpu=… and --price memory=….',
    );
  const prices = {
    currency,
    perHour: { ...ASSUMED_PRICES, ...price },
    areAssumed,
  };
  const result = estimateOf(
    await study(session, names, options),
    set,
    prices,
    text => terminal.progress(text),
  );
  if (terminal.format === 'csv') terminal.verbatim(asCsv(result));
  else if (terminal.format === 'html')
    terminal.verbatim(asPage(result, options.timeZone));
  else
    terminal.result(terminal.format ? asData(result) : {}, () =>
      asLines(result),
    );
  return 0;
}
