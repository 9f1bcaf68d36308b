import { STATUS_CODES } from 'node:http';
import { Branding } from './branding';
import { Progress } from './progress';
import { CLICK, Visit } from './visit';

// Anyone may be the caller, so nothing here names a workload, a namespace or a cluster, unless a flag says that it may.

type HttpVisit = Exclude<Visit, { kind: 'opaque' }>;

const RETRY_SECONDS = 3;
const STYLE =
  'body{font:18px/1.5 system-ui,sans-serif;max-width:30em;margin:20vh auto;padding:0 1em;text-align:center}header{font-weight:600}img{display:block;margin:0 auto .5em;max-width:12em;max-height:4em}h1{border-bottom:4px solid var(--accent);padding-bottom:.4em}ul{list-style:none;padding:0}button{font:inherit;padding:.5em 1.5em;color:inherit;background:none;border:2px solid var(--accent);border-radius:4px;cursor:pointer}';

const escaped = (text: string) =>
  text.replace(/[&<>"']/g, character => `&#${character.charCodeAt(0)};`);

function response(
  { method }: HttpVisit,
  status: number,
  headers: Record<string, string | number>,
  body: string,
): string {
  const lines = Object.entries({
    ...headers,
    'Cache-Control': 'no-store',
    'Content-Length': Buffer.byteLength(body),
    Connection: 'close',
  }).map(header => `${header.join(': ')}\r\n`);
  return `HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\n${lines.join('')}\r\n${method === 'HEAD' ? '' : body}`;
}

function page(
  visit: HttpVisit,
  { name, logo, colours }: Branding,
  title: string,
  content: string,
  refresh: number,
): string {
  const headers = {
    'Content-Type': 'text/html; charset=utf-8',
    'Content-Security-Policy': `default-src 'none'; style-src 'unsafe-inline'; img-src data:${logo && /^https/i.test(logo) ? ` ${new URL(logo).origin}` : ''}`,
    'Referrer-Policy': 'no-referrer',
    'Retry-After': RETRY_SECONDS,
    Refresh: refresh,
  };
  const { accent = 'gray', background, text } = colours;
  const root = `:root{color-scheme:light dark;--accent:${accent}${background ? `;background:${background};color:${text}` : ''}}`;
  const company =
    name || logo
      ? `<header>${logo ? `<img alt="" src="${escaped(logo)}">` : ''}${escaped(name ?? '')}</header>`
      : '';
  const head = `<meta name="viewport" content="width=device-width"><link rel="icon" href="data:,"><title>${title}${name ? ` · ${escaped(name)}` : ''}</title><style>${root}${STYLE}</style>`;
  return response(
    visit,
    503,
    headers,
    `<!doctype html><html lang="en">${head}${company}<main><h1>${title}</h1>${content}</main></html>`,
  );
}

function stepsOf(
  { waitsFor, isStarting }: Progress,
  { showsNames }: Branding,
): string {
  const step = (what: string, state: string) =>
    `<li>${escaped(what)}: <b>${state}</b></li>`;
  if (!waitsFor)
    return step(
      'The service itself',
      isStarting ? 'starting' : 'about to start',
    );
  const { count, names } = waitsFor;
  const named =
    names.join(', ') +
    (count > names.length ? ` and ${count - names.length} more` : '');
  return (
    step(
      `${count} ${count === 1 ? 'service' : 'services'} that it needs${showsNames ? ` (${named})` : ''}`,
      'starting',
    ) + step('The service itself', 'starts after that')
  );
}

export const wakingPage = (
  visit: HttpVisit,
  branding: Branding,
  { obstacle, ...progress }: Progress,
) =>
  page(
    visit,
    branding,
    obstacle ? 'Cannot start' : 'Waking up',
    obstacle
      ? `<p>This service was asleep, and cannot start: ${escaped(obstacle)}. Please tell the team that runs it. This page keeps trying by itself.</p>`
      : `<p>This service was asleep to save resources while nobody was using it, and is starting now. You do not need to do anything: this page reloads by itself until it is ready.</p><ul>${stepsOf(progress, branding)}</ul>`,
    RETRY_SECONDS,
  );

/** The button posts to the same path, since an ingress may route no other to us. */
export const askPage = (visit: HttpVisit, branding: Branding) =>
  page(
    visit,
    branding,
    'Asleep',
    `<p>This service sleeps while nobody uses it, to save resources. Wake it, and your page opens as soon as it has started.</p><form method="post" action="?${CLICK}${visit.query && escaped(`&${visit.query}`)}"><button>Wake it</button></form>`,
    30,
  );

export const backToPage = (visit: HttpVisit) =>
  response(visit, 303, { Location: `?${visit.query}` }, '');

export const unavailable = (visit: HttpVisit, why: string) =>
  response(
    visit,
    503,
    {
      'Content-Type': 'text/plain; charset=utf-8',
      'Retry-After': RETRY_SECONDS,
    },
    `${why}\n`,
  );
