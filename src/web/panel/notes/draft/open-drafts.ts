import type { Note } from '../../../../shared/contract/notes.ts';
import { session } from '../../../lib/session.ts';
import type { Keeper } from '../../unsent/keeper.ts';
import { Draft } from './draft.ts';
import type { Kept } from './kept.ts';

const drafts = new Map<string, Draft>();

export function draftOf(note: Note, keeper: Keeper<Kept>): Draft {
  if (!drafts.has(note.id)) drafts.set(note.id, new Draft(note, keeper));
  return drafts.get(note.id)!;
}

export function closeDraft(id: string): void {
  drafts.get(id)?.stop();
  drafts.delete(id);
}

const saveAll = (): void => drafts.forEach((draft) => void draft.save());

// Nothing of one login is sent, or shown, under the next.
session.subscribe(() => [...drafts.keys()].forEach(closeDraft));
window.addEventListener('online', saveAll);
document.addEventListener('visibilitychange', saveAll);
window.addEventListener('beforeunload', (event) => {
  saveAll();
  if ([...drafts.values()].some(({ isUnsaved }) => isUnsaved)) event.preventDefault();
});
