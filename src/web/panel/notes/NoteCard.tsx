import { FilePdfOutlined } from '@ant-design/icons';
import { Button, Flex } from 'antd';
import type { ReactNode } from 'react';
import { downloadNote, type Note } from '../../../shared/contract/notes.ts';
import { useDownload } from '../../lib/use-action.ts';
import { useFormat } from '../ui/me.ts';
import { Section } from '../ui/Section.tsx';
import { StatusTag } from '../ui/StatusTag.tsx';
import { aboutNote, NoteText } from './NoteText.tsx';
import { TakeOver } from './TakeOver.tsx';

export function NoteCard({
  note,
  actions,
  children,
}: {
  note: Note;
  actions?: ReactNode;
  children?: ReactNode;
}): ReactNode {
  const download = useDownload(downloadNote);
  const about = aboutNote(note, useFormat());
  return (
    <Section
      title={note.title}
      label={`${note.title}, ${about}`}
      description={about}
      actions={
        <Flex gap={8} align="center" wrap>
          <NoteStatus note={note} />
          <Button
            icon={<FilePdfOutlined aria-hidden />}
            loading={download.isPending}
            onClick={() => download.mutate({ id: note.id })}
          >
            PDF
          </Button>
          {actions}
        </Flex>
      }
    >
      <NoteText note={note} />
      {note.isAbandoned && <TakeOver note={note} />}
      {children}
    </Section>
  );
}

export function NoteStatus({ note }: { note: Note }): ReactNode {
  if (note.status === 'DRAFT') return <StatusTag tone="warning">Draft</StatusTag>;
  return (
    <StatusTag tone="success">
      {note.amendments.length > 0 ? 'Signed, amended' : 'Signed'}
    </StatusTag>
  );
}
