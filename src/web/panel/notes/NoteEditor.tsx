import type { ReactNode } from 'react';
import { readNote } from '../../../shared/contract/notes.ts';
import { ApiError } from '../../../shared/errors.ts';
import { useApi } from '../../lib/use-api.ts';
import { Loaded } from '../ui/Loaded.tsx';
import { useMe } from '../ui/me.ts';
import { WithKept } from '../unsent/WithKept.tsx';
import { AmendmentForm } from './AmendmentForm.tsx';
import type { Kept } from './draft/kept.ts';
import { DraftEditor } from './DraftEditor.tsx';
import { GoneNote } from './GoneNote.tsx';
import { NoteCard } from './NoteCard.tsx';

interface Props {
  clientId: string;
  noteId: string;
  /** This note is gone: show that one in its place, or none. */
  onReplaced: (noteId?: string) => void;
}

/** One note: to write if it is one's own draft, else to read and amend. It fits any box. */
export function NoteEditor({ clientId, noteId, onReplaced }: Props): ReactNode {
  const { membershipId } = useMe();
  const query = useApi(readNote, { id: noteId }, { quiet: true });
  const isGone = query.error instanceof ApiError && query.error.body.statusCode === 404;
  // Never one client's note under another's name.
  if (isGone || (query.data && query.data.clientId !== clientId)) {
    return (
      <WithKept<Kept> key={noteId} documentId={noteId}>
        {({ keeper, found }) => (
          <GoneNote {...{ clientId, noteId, onReplaced, keeper }} found={isGone ? found : []} />
        )}
      </WithKept>
    );
  }
  return (
    <Loaded query={query}>
      {(note) =>
        note.status === 'DRAFT' && note.authorId === membershipId ? (
          <WithKept<Kept> key={noteId} documentId={noteId}>
            {(keeping) => <DraftEditor note={note} onDeleted={onReplaced} {...keeping} />}
          </WithKept>
        ) : (
          <NoteCard key={noteId} note={note}>
            {note.status === 'SIGNED' && (
              <WithKept<Kept> documentId={noteId}>
                {(keeping) => <AmendmentForm note={note} {...keeping} />}
              </WithKept>
            )}
          </NoteCard>
        )
      }
    </Loaded>
  );
}
