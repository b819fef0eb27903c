import type { Exercise } from '../../../../shared/contract/exercises.ts';
import {
  openProgramme,
  saveDraft,
  type Programme,
} from '../../../../shared/contract/programmes.ts';
import { ApiError } from '../../../../shared/errors.ts';
import { isSameContent } from '../../../../shared/programmes/changes.ts';
import { mergeDrafts, type Draft } from '../../../../shared/programmes/merge.ts';
import { call } from '../../../lib/api.ts';
import { createStore, type Store } from '../../../lib/store.ts';
import { act } from '../../../lib/use-action.ts';
import { isDate } from '../../ui/DateInput.tsx';

const PAUSE_MS = 500;
const RETRY_MS = 3000;

export interface DraftState {
  draft: Draft;
  /** Every exercise that the draft holds or has held. */
  library: Exercise[];
  /** Once the server has a copy. */
  id?: string;
  saving: 'DONE' | 'WAITING' | 'UNREACHABLE' | 'REFUSED';
  refusal?: string;
}

export interface Autosave {
  state: Store<DraftState>;
  /** `added` are the exercises that the change brings in. */
  change: (changes: (draft: Draft) => Partial<Draft>, added?: Exercise[]) => void;
  /** Takes in the server's copy, keeping what is not saved yet. */
  follow: (programme: Programme) => void;
  /** Resolves once everything is on the server. */
  flush: () => Promise<{ id: string; version: number }>;
  /** Gives up what is not saved. */
  stop: () => void;
}

function draftOf(programme: Programme): Draft {
  const { title, description, startsOn, endsOn, exercises } = programme.unpublished ?? programme;
  const { categoryId, caseId } = programme;
  return { title, description, startsOn, endsOn, exercises, categoryId, caseId };
}

const isSame = (a: Draft, b: Draft): boolean =>
  isSameContent(a, b) && a.categoryId === b.categoryId && a.caseId === b.caseId;

/**
 * Keeps a draft on the server as it is changed; `start` makes it there on the first change. It
 * lives outside React, so a save that is under way outlasts the screen.
 */
export function createAutosave(blank: Draft, start: () => Promise<Programme>): Autosave {
  const state = createStore<DraftState>({ draft: blank, library: [], saving: 'DONE' });
  const update = (changes: Partial<DraftState>): void => state.set({ ...state.get(), ...changes });
  /** What the server last had, as far as this tab knows. */
  let saved = { draft: blank, version: 0 };
  let newest: Programme | undefined;
  let running: Promise<void> | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;

  // A listener of its own, so that another draft's saving does not remove it.
  const warn = (event: BeforeUnloadEvent): void => event.preventDefault();

  function learn(exercises: Exercise[]): Exercise[] {
    const others = state
      .get()
      .library.filter(({ id }) => !exercises.some((each) => each.id === id));
    return [...others, ...exercises];
  }

  function takeIn(programme: Programme | undefined): void {
    if (!programme || programme.version <= saved.version) return;
    const theirs = draftOf(programme);
    const draft = mergeDrafts(saved.draft, state.get().draft, theirs);
    saved = { draft: theirs, version: programme.version };
    update({ draft, id: programme.id, library: learn(programme.library) });
  }

  async function send(id: string, draft: Draft): Promise<void> {
    const dates = {
      startsOn: isDate(draft.startsOn) ? draft.startsOn : null,
      endsOn: isDate(draft.endsOn) ? draft.endsOn : null,
    };
    try {
      const request = { ...draft, ...dates, id, version: saved.version };
      saved = { draft, version: (await act(saveDraft, request, { quiet: true })).version };
    } catch (error) {
      if ((error as ApiError).body?.code !== 'STALE_VERSION') throw error;
      const { data } = await call(openProgramme, { id }, { quiet: true });
      if (data.version <= saved.version) throw error;
      takeIn(data);
    }
  }

  async function saveAll(): Promise<void> {
    try {
      if (!state.get().id) takeIn(await start());
      while (!isSame(state.get().draft, saved.draft))
        await send(state.get().id!, state.get().draft);
      stop();
      update({ saving: 'DONE', refusal: undefined });
    } catch (error) {
      const status = error instanceof ApiError ? error.body.statusCode : 0;
      const isRefusal = status >= 400 && status < 500 && status !== 429;
      update({ saving: isRefusal ? 'REFUSED' : 'UNREACHABLE', refusal: (error as Error).message });
      if (!isRefusal) saveIn(RETRY_MS);
      throw error;
    }
  }

  async function flush(): Promise<{ id: string; version: number }> {
    running ??= saveAll().finally(() => {
      running = undefined;
      takeIn(newest);
    });
    await running;
    return { id: state.get().id!, version: saved.version };
  }

  function saveIn(delayMs: number): void {
    clearTimeout(timer);
    // A failure is in `state`, which the screen shows.
    timer = setTimeout(() => void flush().catch(() => undefined), delayMs);
  }

  function stop(): void {
    clearTimeout(timer);
    window.removeEventListener('beforeunload', warn);
  }

  return {
    state,
    flush,
    stop,
    change(changes, added = []) {
      const { draft, saving } = state.get();
      update({
        draft: { ...draft, ...changes(draft) },
        library: learn(added),
        saving: saving === 'DONE' ? 'WAITING' : saving,
      });
      window.addEventListener('beforeunload', warn);
      saveIn(PAUSE_MS);
    },
    follow(programme) {
      newest = programme;
      update({ library: learn(programme.library) });
      // While a save is under way, this may be that very save, come back before its answer.
      if (!running) takeIn(programme);
    },
  };
}
