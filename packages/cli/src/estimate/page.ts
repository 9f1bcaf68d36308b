import { clip, DAY } from '@napwake/core';
import escape from 'escape-html';
import { DateTime, Zone } from 'luxon';
import { Estimate } from './figures';
import { moneyIn, partsOf } from './report';
import { titleOf } from './subject';

const MOST_DRAWN = 40;
const [LABELS, WIDTH, LAST_DATE, ROW] = [260, 660, 70, 20];

const STYLE = `body{font:15px/1.5 system-ui,sans-serif;color:#1b1b1b;max-width:960px;margin:2em auto;padding:0 1em}
table{border-collapse:collapse;margin:1.5em 0;width:100%}th,td{text-align:left;padding:.25em 1em .25em 0;border-bottom:1px solid #ddd}
td:first-child{width:40%}pre{background:#f3f3f3;padding:1em}svg{font-size:12px}.lead{font-size:1.3em}`;

/** The last seven days of those that save the most. */
function weekOf(
  { from, to, workloads }: Estimate,
  zone: Zone | undefined,
): string {
  const end = Date.parse(to);
  const start = Math.max(Date.parse(from), end - 7 * DAY);
  const xOf = (time: number) =>
    Math.round(
      10 * (LABELS + (WIDTH * (Math.max(time, start) - start)) / (end - start)),
    ) / 10;
  const drawn = workloads
    .filter(({ setAside }) => !setAside)
    .sort((a, b) => (b.money ?? b.hoursAsleep) - (a.money ?? a.hoursAsleep))
    .slice(0, MOST_DRAWN);
  const height = ROW * (drawn.length + 1);
  const rows = drawn.flatMap((one, at) => {
    const y = ROW * (at + 1);
    const bar = (x: number, width: number, fill: string) =>
      `<rect x="${x}" y="${y}" width="${width.toFixed(1)}" height="${ROW - 5}" fill="${fill}"/>`;
    return [
      `<text y="${y + 12}">${escape(clip(titleOf(one), 42))}</text>`,
      bar(LABELS, WIDTH, '#f6dfa8'),
      ...one.asleep
        .filter(period => period.end > start)
        .map(period =>
          bar(
            xOf(period.start),
            xOf(period.end) - xOf(period.start),
            '#33508f',
          ),
        ),
      ...one.coldStartsAt
        .filter(time => time >= start)
        .map(time => bar(xOf(time), 2, '#d12b1f')),
    ];
  });
  const first = DateTime.fromMillis(start, {
    zone: zone ?? 'utc',
    locale: 'en',
  });
  const days = Array.from({ length: 8 }, (_, later) =>
    first.startOf('day').plus({ days: later }),
  )
    .filter(day => day.toMillis() >= start && day.toMillis() < end)
    .map(
      day =>
        `<path d="M${xOf(day.toMillis())} 0v${height}" stroke="#fff"/><text x="${xOf(day.toMillis()) + 3}" y="13">${day.toFormat('ccc d LLL')}</text>`,
    );
  return `<h2>The last week</h2><p>Blue is asleep, yellow is awake, and red is a cold start. Days are those of ${escape(String(first.zoneName))}.</p>
<svg role="img" aria-label="When each workload would have slept" viewBox="0 0 ${LABELS + WIDTH + LAST_DATE} ${height}">${[...rows, ...days].join('')}</svg>`;
}

const rowOf = (cells: string[], tag: string) =>
  `<tr>${cells.map(cell => `<${tag}>${escape(cell)}</${tag}>`).join('')}</tr>`;

/** It has no script and loads nothing, so it can be mailed. */
export function asPage(estimate: Estimate, zone: Zone | undefined): string {
  const { total, source } = estimate;
  const [intro, ...parts] = partsOf(estimate).map(
    ({ text, rows: [heading, ...rows] = [], code }) =>
      [
        text && `<p>${escape(text)}</p>`,
        heading &&
          `<table>${rowOf(heading, 'th')}${rows.map(row => rowOf(row, 'td')).join('')}</table>`,
        code && `<pre>${escape(code)}</pre>`,
      ].join(''),
  );
  const lead = [
    `${total.hoursAsleep.toFixed(0)} hours asleep`,
    total.money !== undefined &&
      `${moneyIn(estimate, total)} of resource requests freed`,
    source !== 'snapshot' && `${total.coldStarts} cold starts`,
  ];
  return `<!doctype html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>Napwake estimate</title><style>${STYLE}</style>
<h1>What sleep would save</h1><p class="lead">${escape(lead.filter(Boolean).join(', '))}.</p>
${[intro, source === 'snapshot' ? '' : weekOf(estimate, zone), ...parts].join('\n')}
</html>
`;
}
