import {
  decodeText,
  parseInstant,
  parseQuantity,
  Period,
  quote,
  Resources,
  SECOND,
} from '@napwake/core';
import { CsvError, parse } from 'csv-parse/sync';
import { Zone } from 'luxon';
import { UsageError } from '../session/terminal';
import { Studied, Study, titleOf } from './subject';

const NEEDED = ['workload', 'start', 'end'];

interface Row extends Period {
  who?: string;
}

type Cells = (column: string) => string | undefined;

function eachRow(text: string, onRow: (cell: Cells) => void): void {
  let columns: string[] | undefined;
  // A spreadsheet separates by comma, semicolon or tab, as its language has it.
  const [, before, after] =
    /([,;\t])[" ]*start\b|\bstart[" ]*([,;\t])/i.exec(text) ?? [];
  const delimiter = before ?? after ?? ',';
  parse(text, {
    delimiter,
    record_delimiter: ['\r\n', '\n', '\r'],
    trim: true,
    relax_column_count: true,
    on_record(record: string[], { lines }) {
      if (record.every(cell => cell === '')) return null;
      const known = columns;
      try {
        if (!known) columns = columnsIn(record);
        else if (record.slice(known.length).some(Boolean))
          throw new Error(
            `It has more cells than the ${known.length} columns.`,
          );
        else
          onRow(column => record[known.indexOf(column)]?.trim() || undefined);
      } catch (error) {
        throw new UsageError(`line ${lines}: ${(error as Error).message}`);
      }
      return null;
    },
  });
  if (!columns)
    throw new UsageError(
      `line 1: A row at the top must name the columns ${NEEDED.join(', ')}.`,
    );
}

/** `undefined` for a title above the header. */
function columnsIn(header: string[]): string[] | undefined {
  const columns = header.map(cell => cell.trim().toLowerCase());
  if (!NEEDED.every(column => columns.includes(column))) return undefined;
  const twice = columns.find(
    (column, at) => column && columns.indexOf(column) < at,
  );
  if (twice) throw new Error(`The column ${quote(twice)} is there twice.`);
  return columns;
}

function rowIn(cell: Cells, zone: Zone | undefined): Row {
  const [start, end] = ['start', 'end'].map(column => {
    const time = parseInstant(cell(column) ?? '', zone);
    if (time.ok) return time.value;
    throw new Error(
      `The ${column} is ${quote(cell(column) ?? '')}. ${time.problem}${zone ? '' : ' For times without one, give --time-zone.'}`,
    );
  }) as [number, number];
  if (end < start) throw new Error('It ends before it starts.');
  return { start, end, who: cell('who') };
}

function reservedIn(cell: Cells): Resources | undefined {
  const given = ['cpu', 'memory'].flatMap(column => {
    const amount =
      cell(column) &&
      parseQuantity(cell(column)?.replace(/^(\d+),(\d\d?)(?!\d)/, '$1.$2'));
    if (cell(column) && (typeof amount !== 'number' || amount < 0))
      throw new Error(
        `The ${column} is ${quote(cell(column) ?? '')}. Use an amount such as 500m or 2Gi.`,
      );
    return typeof amount === 'number' ? [[column, amount]] : [];
  });
  return given.length > 0 ? Object.fromEntries(given) : undefined;
}

/** Without bounds, the replay runs from the first start to the last end. */
export function readActivity(
  name: string,
  bytes: Uint8Array,
  bounds: Partial<Period>,
  zone: Zone | undefined,
): Study {
  const found = new Map<
    string,
    Pick<Studied, 'name' | 'namespace' | 'reserved'> & { rows: Row[] }
  >();
  const whole = { start: Infinity, end: -Infinity };
  try {
    eachRow(decodeText(bytes), cell => {
      const [workload, namespace] = [cell('workload'), cell('namespace')];
      if (!workload) throw new Error('It names no workload.');
      if (workload.endsWith('.'))
        throw new Error(
          `No workload is named ${quote(workload)}: a name never ends in a dot.`,
        );
      const row = rowIn(cell, zone);
      const key = `${namespace}/${workload}`.normalize('NFKC').toLowerCase();
      const own = found.get(key) ?? { name: workload, namespace, rows: [] };
      found.set(key, own);
      own.rows.push(row);
      own.reserved = reservedIn(cell) ?? own.reserved;
      whole.start = Math.min(whole.start, row.start);
      // A last use that takes no time must still be inside.
      whole.end = Math.max(whole.end, row.end, row.start + SECOND);
    });
  } catch (error) {
    if (error instanceof UsageError || error instanceof CsvError)
      throw new UsageError(
        `${name}, ${error instanceof CsvError ? `line ${error.lines}: ` : ''}${error.message}`,
      );
    throw error;
  }
  if (found.size === 0) throw new UsageError(`${name} has no rows of usage.`);
  const span = {
    start: bounds.start ?? whole.start,
    end: bounds.end ?? whole.end,
  };
  const workloads = [...found.values()].map(({ rows, ...own }) => {
    const uses = rows
      .sort((a, b) => a.start - b.start || a.end - b.end)
      .filter(
        (row, at) =>
          row.start !== rows[at - 1]?.start ||
          row.end !== rows[at - 1]?.end ||
          row.who !== rows[at - 1]?.who,
      );
    return {
      ...own,
      span,
      uses,
      who: uses.map(({ who }) => who),
      settings: {},
      dependents: [],
    };
  });
  return {
    source: 'activity',
    span,
    workloads: workloads.sort((a, b) => titleOf(a).localeCompare(titleOf(b))),
    leftOut: [],
  };
}
