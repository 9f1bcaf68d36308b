import { Jq, JqAnswer } from '@napwake/core';
import { JqWorker } from './worker';

const LONGEST_EXPRESSION = 4096;
/** Argo CD's own limit for one expression. */
const TIMEOUT_MS = 1000;
const BATCH_SIZE = 200;

export interface JqOptions {
  /** Called when answers that were pending are known. */
  onAnswers?(): void;
  /** How many answers are kept. */
  capacity?: number;
}

/** Answers at once from what it has evaluated, and evaluates the rest in the background. */
export class JqEvaluator implements Jq {
  readonly #worker = new JqWorker();
  readonly #answers = new Map<string, JqAnswer>();
  /** Expressions that fail whatever the input, so that each costs its timeout only once. */
  readonly #broken = new Map<string, JqAnswer>();
  readonly #waiting = new Map<string, Set<string>>();
  #draining: Promise<void> | undefined;
  #timesPending = 0;

  constructor(private readonly options: JqOptions = {}) {}

  delete(expression: string, inputs: unknown[]): JqAnswer {
    if (expression.length > LONGEST_EXPRESSION)
      return {
        state: 'failed',
        why: `it is longer than ${LONGEST_EXPRESSION} characters`,
      };
    const input = JSON.stringify(inputs);
    const known =
      this.#broken.get(expression) ??
      this.#answers.get(`${expression}\0${input}`);
    if (known) return known;
    this.#waiting.set(
      expression,
      (this.#waiting.get(expression) ?? new Set<string>()).add(input),
    );
    this.#draining ??= this.#drain();
    this.#timesPending++;
    return { state: 'pending' };
  }

  /** Runs `pass` until no answer that it asks for is pending, and returns its last result. */
  async settle<T>(pass: () => T | Promise<T>): Promise<T> {
    for (;;) {
      const before = this.#timesPending;
      const result = await pass();
      if (this.#timesPending === before) return result;
      await this.#draining;
    }
  }

  async close(): Promise<void> {
    this.#waiting.clear();
    await this.#draining;
    await this.#worker.stop();
  }

  async #drain(): Promise<void> {
    this.#worker.start();
    // Lets the caller finish its pass, so that one run serves many inputs.
    await Promise.resolve();
    if (
      this.#answers.size + this.#broken.size >
      (this.options.capacity ?? Infinity)
    )
      [this.#answers, this.#broken].forEach(known => known.clear());
    for (const [expression, waiting] of this.#waiting) {
      this.#waiting.delete(expression);
      const inputs = [...waiting];
      while (inputs.length > 0 && !this.#broken.has(expression))
        await this.#evaluate(expression, inputs.splice(0, BATCH_SIZE));
    }
    this.#draining = undefined;
    this.options.onAnswers?.();
  }

  async #evaluate(expression: string, inputs: string[]): Promise<void> {
    const program = `try {outputs: map([del(${expression})][0])} catch {why: tostring}`;
    const result = await this.#worker.run(
      program,
      inputs.join('\n'),
      TIMEOUT_MS,
    );
    const lines = 'stdout' in result ? result.stdout.trim().split('\n') : [];
    if (
      lines.length !== inputs.length ||
      !lines.every(line => /^\{"(outputs":\[|why":")/.test(line))
    ) {
      this.#broken.set(expression, {
        state: 'failed',
        why: 'failure' in result ? result.failure : 'it gave no single result',
      });
      return;
    }
    lines.forEach((line, index) => {
      const { outputs, why } = JSON.parse(line) as {
        outputs?: unknown[];
        why: string;
      };
      this.#answers.set(
        `${expression}\0${inputs[index]}`,
        outputs
          ? { state: 'done', outputs }
          : { state: 'failed', why: why.slice(0, 200) },
      );
    });
  }
}
