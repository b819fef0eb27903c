import { editLetter, type Letter, type LetterTexts } from '../../../shared/contract/letters.ts';
import { ApiError } from '../../../shared/errors.ts';
import { createStore, type Store } from '../../lib/store.ts';
import { act } from '../../lib/use-action.ts';

const PAUSE_MS = 800;
const RETRY_MS = 4000;

interface Typed {
  texts: LetterTexts;
  /** Of the stored letter that the typing builds on. */
  version: number;
}

export interface DraftState extends Typed {
  /** CONFLICT: it was changed elsewhere. REFUSED: `problem` says why. */
  status: 'SAVED' | 'SAVING' | 'OFFLINE' | 'CONFLICT' | 'REFUSED';
  problem?: string;
}

const keyOf = (id: string): string => `letter.${id}`;

export function textsOf({ addressee, subject, body }: LetterTexts): LetterTexts {
  return { addressee, subject, body };
}

/** Typing that this browser holds and the server never got. */
export function unsavedText(id: string): Typed | undefined {
  const kept = localStorage.getItem(keyOf(id));
  return kept ? (JSON.parse(kept) as Typed) : undefined;
}

export function forgetUnsavedText(id: string): void {
  localStorage.removeItem(keyOf(id));
}

/** A draft being typed. Each key stroke is kept in the browser until the server has it. */
export class LetterDraft {
  readonly state: Store<DraftState>;
  readonly #id: string;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #queue = Promise.resolve();
  #isOpen = false;

  constructor(letter: Letter) {
    const unsaved = unsavedText(letter.id);
    this.#id = letter.id;
    this.state = createStore<DraftState>(
      unsaved ? { ...unsaved, status: 'SAVING' } : saved(letter),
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
    if (next.status === 'SAVED') forgetUnsavedText(this.#id);
    else localStorage.setItem(keyOf(this.#id), JSON.stringify({ texts, version }));
  }
}

function saved(letter: Letter): DraftState {
  return { texts: textsOf(letter), version: letter.version, status: 'SAVED' };
}
