import { useState } from 'react';
import { createStore, useStore } from '../../../lib/store.ts';
import { useMe } from '../../ui/me.ts';
import { useHasUnsent } from '../../unsent/keeper.ts';
import type { Keeping } from '../../unsent/WithKept.tsx';

export interface Draft {
  text: string;
  /** Fixed when the typing begins, so that a message from another guardian cannot redirect it. */
  to?: string;
}
type Writing = Draft & { file?: File };

/** `id` is the client's or the colleague's. */
export const draftOf = (id: string): string => `message-${id}`;

export function useHasDraft(id: string): boolean {
  return useHasUnsent(useMe().membershipId, draftOf(id));
}

/** A chosen file cannot be stored, so it waits only for as long as the page is open. */
const files = new Map<string, File | undefined>();

/** What is being written. A change still reaches the stored draft after the screen is left. */
export function useDraft(
  id: string,
  { keeper, found }: Keeping<Draft>,
): [Writing, (change: (now: Writing) => Writing) => void] {
  const owned = `${useMe().membershipId} ${id}`;
  const [store] = useState(() =>
    createStore<Writing>({ text: '', ...found[0]?.kept, file: files.get(owned) }),
  );

  function update(change: (now: Writing) => Writing): void {
    const { file, ...draft } = change(store.get());
    store.set({ ...draft, file });
    files.set(owned, file);
    keeper.keep(draftOf(id), 'draft', draft.text.trim() || file ? draft : null);
  }
  return [useStore(store), update];
}
