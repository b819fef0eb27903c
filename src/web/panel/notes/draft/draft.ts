import {
  readNote,
  updateNote,
  type Note,
  type NoteContent,
} from '../../../../shared/contract/notes.ts';
import type { ApiError } from '../../../../shared/errors.ts';
import { call } from '../../../lib/api.ts';
import { invalidateTopics, queryClient } from '../../../lib/query-client.ts';
import { randomId } from '../../../lib/random-id.ts';
import { createStore, type Store } from '../../../lib/store.ts';
import { apiKey } from '../../../lib/use-api.ts';
import type { Keeper } from '../../unsent/keeper.ts';
import type { Kept, Unsent } from './kept.ts';
import { contentOf, merge, same } from './merge.ts';

const SAVE_AFTER_MS = 1000;
const RETRY_AFTER_MS = 4000;

export interface DraftView {
  content: NoteContent;
  state: 'saved' | 'saving' | 'offline' | 'refused';
  refusal?: string;
  /** Typing from elsewhere was put together with this, which its author should read over. */
  wasMerged: boolean;
}

/** A draft being written. It outlives its editor, and goes on saving until it is stopped. */
export class Draft {
  readonly view: Store<DraftView>;
  version: number;
  readonly #id: string;
  readonly #keeper: Keeper<Kept>;
  readonly #slot = randomId();
  #base: NoteContent;
  #sent: NoteContent | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #saving: Promise<void> | undefined;
  #isStopped = false;

  constructor(note: Note, keeper: Keeper<Kept>) {
    this.#id = note.id;
    this.#keeper = keeper;
    this.#base = contentOf(note);
    this.version = note.version;
    this.view = createStore<DraftView>({ content: this.#base, state: 'saved', wasMerged: false });
  }

  get content(): NoteContent {
    return this.view.get().content;
  }

  get isUnsaved(): boolean {
    return !this.#isStopped && (this.#sent !== undefined || !same(this.content, this.#base));
  }

  change(changes: Partial<NoteContent>): void {
    this.#settle({ content: { ...this.content, ...changes } });
  }

  /** Takes in a newer copy from the server. A save under way deals with its own answer. */
  follow(note: Note): void {
    if (note.version > this.version && !this.#sent) this.#takeIn(note);
  }

  /** Takes over what a closed tab or an ended login could not send. */
  recover(slot: string, { base, sent, content }: Unsent): void {
    if (slot === this.#slot) return;
    const start = same(sent, this.#base) ? this.#base : base;
    const merged = merge(start, content, this.content);
    this.#settle({
      content: merged,
      wasMerged: this.view.get().wasMerged || !same(merged, content),
    });
    this.#keeper.keep(this.#id, slot, null);
  }

  /** Resolves when all is saved, or when that has failed for now. */
  save(): Promise<void> {
    return (this.#saving ??= this.#saveAll().finally(() => (this.#saving = undefined)));
  }

  /** What is unsent stays with the keeper. */
  stop(): void {
    this.#isStopped = true;
  }

  async #saveAll(): Promise<void> {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    try {
      while (this.isUnsaved) await this.#saveOnce();
    } catch (error) {
      this.#fail(error as ApiError);
    }
  }

  async #saveOnce(): Promise<void> {
    // An unanswered save is repeated as it was, so that it is recognised if it did arrive.
    const sent = (this.#sent ??= this.content);
    this.#keep();
    const request = { ...sent, id: this.#id, version: this.version };
    const { data: note } = await call(updateNote, request, { quiet: true }).catch(
      (error: ApiError) => {
        if (error.body?.code !== 'STALE_VERSION' || this.#isStopped) throw error;
        return call(readNote, { id: this.#id }, { quiet: true });
      },
    );
    if (this.#isStopped) return;
    if (same(contentOf(note), sent)) this.#base = sent;
    this.#sent = undefined;
    this.#takeIn(note);
    queryClient.setQueryData<Note>(apiKey(readNote, { id: note.id }), (cached) =>
      cached && cached.version > note.version ? cached : note,
    );
  }

  #takeIn(note: Note): void {
    const [base, theirs] = [this.#base, contentOf(note)];
    const bothChanged =
      !same(base, theirs) && !same(base, this.content) && !same(theirs, this.content);
    this.#base = theirs;
    this.version = note.version;
    this.#settle({
      content: merge(base, this.content, theirs),
      state: 'saving',
      wasMerged: this.view.get().wasMerged || bothChanged,
    });
  }

  #fail({ body, message }: ApiError): void {
    const status = body?.statusCode ?? 0;
    if (![400, 403, 404, 409, 413].includes(status)) return this.#settle({ state: 'offline' });
    this.#sent = undefined;
    this.view.set({ ...this.view.get(), state: 'refused', refusal: message });
    // It was signed or deleted elsewhere. The screen for that offers what the keeper holds.
    if (status === 404 || status === 409) void invalidateTopics(['notes']);
  }

  #settle(changes: Partial<DraftView>): void {
    const next = { ...this.view.get(), ...changes };
    const isSaved = !this.#sent && same(next.content, this.#base);
    const state = isSaved ? 'saved' : next.state === 'offline' ? 'offline' : 'saving';
    this.view.set({ ...next, state });
    if (this.#isStopped) return;
    this.#keep();
    if (isSaved) return;
    this.#timer ??= setTimeout(
      () => {
        this.#timer = undefined;
        void this.save();
      },
      state === 'offline' ? RETRY_AFTER_MS : SAVE_AFTER_MS,
    );
  }

  #keep(): void {
    const draft = { base: this.#base, sent: this.#sent, content: this.content };
    this.#keeper.keep(this.#id, this.#slot, this.isUnsaved ? { draft } : null);
  }
}
