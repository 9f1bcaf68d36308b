import { LONGEST_VISITOR_TEXT, Visitor } from '@napwake/core';
import { isIP } from 'node:net';

/** What a connection's first bytes show it to be. */
export type Visit =
  /** TLS, a database's protocol, or anything else that is not HTTP/1. */
  | { kind: 'opaque' }
  /** `page` is a browser that opens an address, and `click` one that pressed our button. */
  | {
      kind: 'robot' | 'page' | 'click' | 'call';
      method: string;
      query: string;
      about: Omit<Visitor, 'address'>;
    };

export const LONGEST_HEAD = 16 * 1024;
export const CLICK = 'napwake-wake';

export const OPAQUE: Visit = { kind: 'opaque' };
const REQUEST_LINE = /^([A-Z]{3,10}) ([!-~]+) HTTP\/1\.[01]\r?$/;

const ROBOTS = new RegExp(
  [
    // Health checks
    'kube-probe|health.?check|googlehc|envoy/hc|load balancer agent|edge health probe|traffic manager',
    // Metrics and uptime
    'prometheus|blackbox.exporter|vm_promscrape|vmagent|grafana.?agent|^alloy/|opentelemetry.collector|otelcol',
    'telegraf|datadog|newrelicpinger|pingdom|statuscake|uptime|site24x7|gatus|zabbix|nagios|check_http',
    // Crawlers and scanners
    'bot(/|-|;|\\)|$)|crawler|spider|facebookexternalhit|zgrab|masscan|nmap|censys|nuclei',
  ].join('|'),
);

/** Scanners ask for `/.env` and `/.git/config`, in many spellings. */
function isHiddenFile(path: string): boolean {
  const plain = path
    .replace(/%(25)*2e/gi, '.')
    .replace(/%(25)*(2f|5c)|\\/gi, '/');
  return /\/\.(?!well-known(\/|$))/.test(plain) || plain === '/robots.txt';
}

function headersOf(lines: string[]): Map<string, string> {
  const headers = new Map<string, string>();
  for (const line of lines) {
    const [name = '', ...value] = line.split(':');
    headers.set(name.toLowerCase(), value.join(':').trim());
  }
  return headers;
}

/** For the history. A query or a proxy's URL may hold a secret, so neither is in it. */
function aboutCaller(
  target: string,
  headers: Map<string, string>,
): Omit<Visitor, 'address'> {
  const plain = (text = '') =>
    text
      .replace(/[^ -~]/g, '?')
      .slice(0, LONGEST_VISITOR_TEXT)
      .trim() || undefined;
  const forwarded = headers.get('x-forwarded-for')?.split(',').at(-1)?.trim();
  return {
    forwardedFor: isIP(forwarded ?? '') ? forwarded : undefined,
    agent: plain(headers.get('user-agent')),
    path: plain(`/${target.replace(/^(\w+:\/\/[^/]*)?\/?|[;#].*/g, '')}`),
  };
}

/** `undefined` while more bytes could change the answer. `robots` are more parts of user agents, in lower case. */
export function visitOf(bytes: Buffer, robots: string[]): Visit | undefined {
  const text = bytes.toString('latin1', 0, LONGEST_HEAD);
  const undecided = bytes.length < LONGEST_HEAD ? undefined : OPAQUE;
  const lineEnd = text.indexOf('\n');
  if (lineEnd < 0)
    return /^([A-Z]{0,10}|[A-Z]{3,10} [ -~]*\r?)$/.test(text)
      ? undecided
      : OPAQUE;
  const [, method, target = ''] =
    REQUEST_LINE.exec(text.slice(0, lineEnd)) ?? [];
  if (!method) return OPAQUE;
  const headEnd = text.search(/\n\r?\n/);
  if (headEnd < 0) return undecided;

  const headers = headersOf(text.slice(lineEnd + 1, headEnd).split('\n'));
  const agent = headers.get('user-agent')?.toLowerCase() ?? '';
  const [path = '', ...afterMark] = target.split('?');
  const [first, ...rest] = afterMark.join('?').split('&');
  const visit = {
    method,
    query: (first === CLICK ? rest : [first, ...rest]).join('&'),
    about: aboutCaller(path, headers),
  };
  if (
    isHiddenFile(path) ||
    ROBOTS.test(agent) ||
    robots.some(part => agent.includes(part))
  )
    return { ...visit, kind: 'robot' };
  if (method === 'POST' && first === CLICK) return { ...visit, kind: 'click' };
  // Some HTTP libraries accept HTML too, and would not come back.
  const isBrowser =
    agent.startsWith('mozilla/') &&
    headers.get('accept')?.toLowerCase().includes('text/html');
  return {
    ...visit,
    kind:
      method === 'GET' && isBrowser && !headers.has('upgrade')
        ? 'page'
        : 'call',
  };
}
