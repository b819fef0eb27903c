import { Button } from 'antd';
import type { ReactNode } from 'react';
import { listNotes, startNote } from '../../../shared/contract/notes.ts';
import { isBlank } from '../../../shared/note-rules.ts';
import { useAction } from '../../lib/use-action.ts';
import { useApi } from '../../lib/use-api.ts';
import { useUrlState } from '../../lib/use-url-state.ts';
import { NoteEditor } from '../notes/NoteEditor.tsx';
import { aboutNote, NoteText } from '../notes/NoteText.tsx';
import { useFormat } from '../ui/me.ts';
import { Section } from '../ui/Section.tsx';

interface Props {
  clientId: string;
  appointmentId: string;
}

/** This visit's note, over the last one. It has no link, since leaving the screen ends the call. */
export function CallNote({ clientId, appointmentId }: Props): ReactNode {
  const format = useFormat();
  const [{ note: noteId }, go] = useUrlState({ note: '' });
  const show = (note = ''): void => go({ note }, { replace: true });
  const start = useAction(startNote);
  const last = useApi(listNotes, { id: clientId, pageSize: 5 }).data?.items.find(
    (note) => note.id !== noteId && !isBlank(note),
  );

  const write = (): void =>
    start.mutate({ id: clientId, appointmentId }, { onSuccess: ({ id }) => show(id) });
  return (
    <>
      {noteId ? (
        <NoteEditor {...{ clientId, noteId }} onReplaced={show} />
      ) : (
        <Section
          title="Treatment note"
          description="Write it here while you talk. The client does not see it."
          actions={
            <Button loading={start.isPending} onClick={write}>
              Write note
            </Button>
          }
        />
      )}
      {last && (
        <Section title="Last note" description={aboutNote(last, format)}>
          <NoteText note={last} />
        </Section>
      )}
    </>
  );
}
