import { RowIndex } from '../rows/rowIndex';
import { Caller } from './caller';
import { Viewpoint } from './viewpoint';

const REFRESH_AFTER_MS = 30_000;
const FORGET_AFTER_MS = 120_000;

interface Answers {
  byRef: Map<string, boolean>;
  askedAt: number;
  isRefreshing?: boolean;
  /** The last question about entities that had no answer yet. */
  asking?: Promise<void>;
}

/** Who may see which entity, for lists. Asking the catalog about thousands takes seconds, so answers are reused for a while. */
export class Visibility {
  readonly #byCaller = new Map<string, Answers>();

  constructor(
    private readonly ownersOf: (ref: string) => string[] | undefined,
  ) {}

  /** All rows, and which of them the caller sees. */
  async ofRows(caller: Caller, index: RowIndex) {
    // A read may start a rebuild, which would slow each call of a first question to the policy.
    if (this.#answersFor(caller).byRef.size === 0)
      await this.of(caller, index.refs);
    const { rows, refs } = await index.read();
    return { rows, refs, viewpoint: await this.of(caller, refs) };
  }

  #answersFor(caller: Caller): Answers {
    const now = performance.now();
    for (const [key, { askedAt }] of this.#byCaller)
      if (now - askedAt > FORGET_AFTER_MS) this.#byCaller.delete(key);
    // With the principal, since two tokens of one service may have different restrictions.
    const key = JSON.stringify([
      caller.identities,
      caller.credentials.principal,
    ]);
    const answers = this.#byCaller.get(key) ?? {
      byRef: new Map<string, boolean>(),
      askedAt: now,
    };
    this.#byCaller.set(key, answers);
    return answers;
  }

  async of(caller: Caller, refs: string[]): Promise<Viewpoint> {
    const now = performance.now();
    const answers = this.#answersFor(caller);

    const ask = async (wanted: string[]) => {
      const visible = await caller.visible(wanted, this.ownersOf);
      for (const ref of wanted) answers.byRef.set(ref, visible.has(ref));
    };
    const unanswered = () => refs.filter(ref => !answers.byRef.has(ref));
    const askInTurn = () => ask(unanswered());
    // A page makes several calls at once, and the later ones use what the first has learned.
    const asking =
      unanswered().length > 0 &&
      (answers.asking = Promise.resolve(answers.asking).then(
        askInTurn,
        askInTurn,
      ));
    const [seesUnclaimed] = await Promise.all([caller.seesUnclaimed(), asking]);
    if (now - answers.askedAt > REFRESH_AFTER_MS && !answers.isRefreshing) {
      answers.isRefreshing = true;
      ask([...answers.byRef.keys()])
        .then(
          () => (answers.askedAt = now),
          () => {},
        )
        .finally(() => (answers.isRefreshing = false));
    }
    return new Viewpoint(
      new Set(refs.filter(ref => answers.byRef.get(ref))),
      seesUnclaimed,
    );
  }
}
