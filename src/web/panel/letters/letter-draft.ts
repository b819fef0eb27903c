import { editLetter, type Letter, type LetterTexts } from '../../../shared/contract/letters.ts';
import { ApiError } from '../../../shared/errors.ts';
import { randomId } from '../../lib/random-id.ts';
import { createStore, type Store } from '../../lib/store.ts';
import { act } from '../../lib/use-action.ts';
import type { Keeping } from '../unsent/WithKept.tsx';

const PAUSE_MS = 800;
const RETRY_MS = 4000;

export interface Typed {
  texts: LetterTexts;
  /** Of the stored letter that the typing builds on. */
  version: number;
}

export interface DraftState extends Typed {
  /** CONFLICT: it was changed elsewhere. REFUSED: `problem` says why. */
  status: 'SAVED' | 'SAVING' | 'OFFLINE' | 'CONFLICT' | 'REFUSED';
  problem?: string;
}

export function textsOf({ addressee, subject, body }: LetterTexts): LetterTexts {
  return { addressee, subject, body };
}

/** A draft being typed. Each key stroke is kept in the browser until the server has it. */
export class LetterDraft {
  readonly state: Store<DraftState>;
  readonly #id: string;
  readonly #keep: (typed: Typed | null) => void;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #queue = Promise.resolve();
  #isOpen = false;

  constructor(letter: Letter, { keeper, found: [unsent] }: Keeping<Typed>) {
    const slot = randomId();
    this.#id = letter.id;
    let takenOver = unsent?.slot;
    this.#keep = (typed) => {
      keeper.keep(letter.id, slot, typed);
      // Once only: the tab whose slot it was may still be open, and typing.
      if (takenOver) keeper.keep(letter.id, takenOver, null);
      takenOver = undefined;
    };
    this.state = createStore<DraftState>(
      unsent ? { ...unsent.kept, status: 'SAVING' } : saved(letter),
    );
  }

  /** Returns what closes it. Both send whatever is unsaved. */
  open(): () => void {
    this.#isOpen = true;
    void this.save();
    return () => {
      this.#isOpen = false;
      void this.save();
    };
  }

  type(changes: Partial<LetterTexts>): void {
    const { texts, status } = this.state.get();
    const waits = status === 'CONFLICT' || status === 'OFFLINE';
    this.#set({ texts: { ...texts, ...changes }, status: waits ? status : 'SAVING' });
    this.#saveIn(PAUSE_MS);
  }

  /** Shows a newer stored text, unless that would write over typing. */
  follow(letter: Letter): void {
    const { status, version } = this.state.get();
    if (status === 'SAVED' && letter.version > version) this.state.set(saved(letter));
  }

  takeStored(letter: Letter): void {
    this.#set(saved(letter));
  }

  writeOver({ version }: Letter): void {
    this.#set({ version, status: 'SAVING' });
    void this.save();
  }

  /** Resolves to whether the server has all that was typed. */
  async save(): Promise<boolean> {
    clearTimeout(this.#timer);
    await (this.#queue = this.#queue.then(() => this.#send()));
    return this.state.get().status === 'SAVED';
  }

  async #send(): Promise<void> {
    const { texts, version, status } = this.state.get();
    if (status === 'SAVED' || status === 'CONFLICT') return;
    try {
      const stored = await act(editLetter, { id: this.#id, version, ...texts }, { quiet: true });
      const isAll = this.state.get().texts === texts;
      this.#set({ version: stored.version, status: isAll ? 'SAVED' : 'SAVING' });
    } catch (error) {
      const code = error instanceof ApiError ? error.body.statusCode : 0;
      if (code === 409) return this.#set({ status: 'CONFLICT' });
      if ([400, 403, 404, 413].includes(code))
        return this.#set({ status: 'REFUSED', problem: (error as Error).message });
      this.#set({ status: 'OFFLINE' });
      if (this.#isOpen) this.#saveIn(RETRY_MS);
    }
  }

  #saveIn(delay: number): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => void this.save(), delay);
  }

  #set(changes: Partial<DraftState>): void {
    const next = { ...this.state.get(), ...changes };
    this.state.set(next);
    const { texts, version } = next;
    this.#keep(next.status === 'SAVED' ? null : { texts, version });
  }
}

function saved(letter: Letter): DraftState {
  return { texts: textsOf(letter), version: letter.version, status: 'SAVED' };
}
