import { kindAndName, someOf, toYaml, WorkloadRef } from '@napwake/core';

export interface Streams {
  stdin: AsyncIterable<Buffer>;
  stdout: { write(text: string): unknown; isTTY?: boolean };
  stderr: { write(text: string): unknown; isTTY?: boolean };
}

export type OutputFormat =
  'json' | 'yaml' | 'csv' | 'html' | 'sarif' | 'name' | 'wide';

/** Bad usage or input: exit code 2. */
export class UsageError extends Error {}

const QUIET_FOR_MS = 2000;

/** Objects in a cluster are other people's text, and must not steer the terminal. */
const printable = (text: string) => text.replace(/[^\P{Cc}\n\t]/gu, '?');

export const label = (workload: WorkloadRef) =>
  `${kindAndName(workload)} in ${workload.namespace}`;

/** Results go to stdout, and all else to stderr. */
export class Terminal {
  #progressAt = performance.now();
  #showsProgress = false;
  readonly #stepsLogged = new Set<string>();
  readonly #warnings = new Set<string>();

  constructor(
    readonly streams: Streams,
    readonly format?: OutputFormat,
  ) {}

  /** `lines` is for people, and is used unless `-o` asks for `data`, or for the names of `workloads`. */
  result(
    data: object,
    lines: () => string[],
    workloads: WorkloadRef[] = [],
  ): void {
    this.#clearProgress();
    const { stdout } = this.streams;
    if (this.format === 'json' || this.format === 'sarif')
      stdout.write(`${JSON.stringify(data, undefined, 2)}\n`);
    else if (this.format === 'yaml') stdout.write(toYaml(data));
    else
      stdout.write(
        printable(
          (this.format === 'name' ? workloads.map(kindAndName) : lines())
            .map(line => `${line}\n`)
            .join(''),
        ),
      );
  }

  /** For a result that another program takes, in which every byte counts. */
  verbatim(text: string): void {
    const { stdout } = this.streams;
    this.#clearProgress();
    stdout.write(
      stdout.isTTY ? printable(text.replaceAll('\r\n', '\n')) : text,
    );
  }

  note(text: string): void {
    this.#clearProgress();
    this.streams.stderr.write(`${printable(text)}\n`);
  }

  /** Once, however often a command that waits reads the cluster again. */
  warn(text: string): void {
    if (!this.#warnings.has(text)) this.note(`Warning: ${text}`);
    this.#warnings.add(text);
  }

  /** One line for all the workloads that share a warning, as they do if it is about their Namespace. */
  warnAbout(all: { workload: WorkloadRef; warning?: string }[]): void {
    for (const [warning, some] of Map.groupBy(all, one => one.warning))
      if (warning)
        this.warn(
          `${someOf(some.map(({ workload }) => label(workload)))}: ${warning}`,
        );
  }

  /** Says nothing for a quick command. On a terminal it keeps to one line, and a log gets each step once. */
  progress(text: string): void {
    const { stderr } = this.streams;
    if (
      performance.now() - this.#progressAt <
      (this.#showsProgress ? QUIET_FOR_MS / 20 : QUIET_FOR_MS)
    )
      return;
    if (!stderr.isTTY) {
      const step = text.replace(/\d+/g, '');
      if (this.#stepsLogged.has(step)) return;
      this.#stepsLogged.add(step);
    }
    this.#progressAt = performance.now();
    this.#showsProgress = stderr.isTTY === true;
    stderr.write(
      stderr.isTTY ? `\r\x1b[K${printable(text)}` : `${printable(text)}\n`,
    );
  }

  #clearProgress(): void {
    if (this.#showsProgress) this.streams.stderr.write('\r\x1b[K');
    this.#showsProgress = false;
  }
}

export function table(rows: string[][]): string[] {
  const widths = (rows[0] ?? []).map((_, column) =>
    rows.reduce((widest, row) => Math.max(widest, row[column]?.length ?? 0), 0),
  );
  return rows.map(row =>
    row
      .map((cell, column) =>
        cell.replace(/\s/g, ' ').padEnd(widths[column] ?? 0),
      )
      .join('   ')
      .trimEnd(),
  );
}

export const indented = (text: string, spaces: number) =>
  text
    .trimEnd()
    .split('\n')
    .map(line => ' '.repeat(spaces) + line);
