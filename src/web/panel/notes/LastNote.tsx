import { Flex } from 'antd';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { Client } from '../../../shared/contract/clients.ts';
import { listNotes } from '../../../shared/contract/notes.ts';
import { isBlank } from '../../../shared/note-rules.ts';
import { useApi } from '../../lib/use-api.ts';
import { Loaded } from '../ui/Loaded.tsx';
import { useCan, useFormat } from '../ui/me.ts';
import { Section } from '../ui/Section.tsx';
import { NoteStatus } from './NoteCard.tsx';
import { aboutNote, NoteText } from './NoteText.tsx';

/** Shows nothing to those who may not read notes. */
export function LastNote({ client }: { client: Client }): ReactNode {
  const format = useFormat();
  const mayRead = useCan('clinical.read');
  const query = useApi(listNotes, mayRead ? { id: client.id, pageSize: 5 } : null);
  if (!mayRead) return null;
  const note = query.data?.items.find((each) => !isBlank(each));
  const tab = `/clients/${client.id}?tab=notes`;
  return (
    <Section
      title="Last note"
      description={note && aboutNote(note, format)}
      actions={
        note && (
          <Flex gap={8} align="center">
            <NoteStatus note={note} />
            <Link to={`${tab}&note=${note.id}`}>Open note</Link>
          </Flex>
        )
      }
    >
      <Loaded query={query}>
        {() =>
          note ? (
            <NoteText note={note} brief />
          ) : (
            <Link to={`${tab}&new=1`}>Write the first note</Link>
          )
        }
      </Loaded>
    </Section>
  );
}
