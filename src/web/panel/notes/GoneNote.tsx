import { Button } from 'antd';
import { useEffect, type ReactNode } from 'react';
import { createNote } from '../../../shared/contract/notes.ts';
import { useAction } from '../../lib/use-action.ts';
import { EmptyState } from '../ui/EmptyState.tsx';
import type { Keeping } from '../unsent/WithKept.tsx';
import type { Kept } from './draft/kept.ts';
import { merge } from './draft/merge.ts';
import { closeDraft } from './draft/open-drafts.ts';

interface Props extends Keeping<Kept> {
  clientId: string;
  noteId: string;
  onReplaced: (noteId: string) => void;
}

/** A draft that was deleted elsewhere, perhaps while it was being written here. */
export function GoneNote({ clientId, noteId, keeper, found, onReplaced }: Props): ReactNode {
  const create = useAction(createNote);
  useEffect(() => closeDraft(noteId), [noteId]);
  const [first, ...others] = found.flatMap(({ kept }) => ('draft' in kept ? [kept.draft] : []));
  if (!first)
    return <EmptyState title="There is no such note">It may have been deleted.</EmptyState>;

  const content = others.reduce(
    (all, { base, content }) => merge(base, content, all),
    first.content,
  );
  function onSuccess({ id }: { id: string }): void {
    for (const { slot } of found) keeper.keep(noteId, slot, null);
    onReplaced(id);
  }
  return (
    <EmptyState
      title="This draft was deleted elsewhere"
      actions={
        <Button
          type="primary"
          loading={create.isPending}
          onClick={() => create.mutate({ ...content, id: clientId }, { onSuccess })}
        >
          Keep it as a new draft
        </Button>
      }
    >
      What you typed here is still on this computer.
    </EmptyState>
  );
}
