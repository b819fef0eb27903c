import { PlusOutlined } from '@ant-design/icons';
import { Button, Input, Pagination } from 'antd';
import type { ReactNode } from 'react';
import { listNotes, type Note } from '../../../shared/contract/notes.ts';
import { EmptyState } from '../ui/EmptyState.tsx';
import { LinkButton } from '../ui/LinkButton.tsx';
import { Loaded } from '../ui/Loaded.tsx';
import { useMe } from '../ui/me.ts';
import { useList } from '../ui/use-list.ts';
import { UnsentTag } from '../unsent/UnsentTag.tsx';
import { NoteCard } from './NoteCard.tsx';
import styles from './notes.module.css';

interface Props {
  clientId: string;
  onOpen: (noteId: string) => void;
  onNew: () => void;
}

/** Whole notes, one beneath the other, since they are read as a story. */
export function NoteHistory({ clientId, onOpen, onNew }: Props): ReactNode {
  const { membershipId } = useMe();
  const list = useList(listNotes, { id: clientId }, 10);
  const actionsFor = ({ id, status, authorId }: Note): ReactNode => (
    <>
      <UnsentTag documentId={id} />
      {status === 'SIGNED' && <Button onClick={() => onOpen(id)}>Amend</Button>}
      {status === 'DRAFT' && authorId === membershipId && (
        <Button onClick={() => onOpen(id)}>Continue</Button>
      )}
    </>
  );
  return (
    <>
      <div className={styles.bar}>
        <Input
          type="search"
          aria-label="Search these notes"
          placeholder="Search notes"
          maxLength={200}
          value={list.search}
          onChange={({ target }) => list.setSearch(target.value)}
          style={{ flex: '1 1 110px', maxWidth: 320, marginRight: 'auto' }}
        />
        <LinkButton to="/clients/note-templates">Templates</LinkButton>
        <Button type="primary" icon={<PlusOutlined aria-hidden />} onClick={onNew}>
          New note
        </Button>
      </div>
      <Loaded query={list.query}>
        {({ items, total }) => {
          if (total === 0 && list.search.trim())
            return <EmptyState title="Nothing matches">Try fewer words.</EmptyState>;
          if (total === 0)
            return (
              <EmptyState
                title="No notes yet"
                actions={<Button onClick={onNew}>Write the first note</Button>}
              >
                A note is saved as you type, and is a draft until you sign it.
              </EmptyState>
            );
          return (
            <>
              {items.map((note) => (
                <NoteCard key={note.id} note={note} actions={actionsFor(note)} />
              ))}
              <Pagination
                align="end"
                hideOnSinglePage
                showSizeChanger={false}
                current={list.page}
                pageSize={list.pageSize}
                total={total}
                onChange={list.setPage}
              />
            </>
          );
        }}
      </Loaded>
    </>
  );
}
