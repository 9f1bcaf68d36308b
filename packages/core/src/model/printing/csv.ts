import { stringify } from 'csv-stringify/sync';

/** A name is anyone's text, and must not become a formula in a spreadsheet. A column may be a path, such as `a.b`. */
export const toCsv = (records: object[], columns: string[]) =>
  stringify(records, {
    header: true,
    columns,
    escape_formulas: true,
    record_delimiter: 'windows',
    quoted_match: /[\r\n;\t]/,
    cast: {
      boolean: String,
      number: value => String(Number(value.toFixed(6))),
    },
  });
