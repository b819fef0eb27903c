import { Button } from 'antd';
import type { ReactNode } from 'react';
import toast from 'react-hot-toast';
import { createNote, deleteNote, signNote } from '../../../shared/contract/notes.ts';
import { isBlank } from '../../../shared/note-rules.ts';
import { useStore } from '../../lib/store.ts';
import { act } from '../../lib/use-action.ts';
import { confirm } from '../ui/confirm.ts';
import { toastWithUndo } from '../ui/toast-with-undo.tsx';
import type { Draft, DraftView } from './draft/draft.ts';
import { contentOf } from './draft/merge.ts';
import { closeDraft } from './draft/open-drafts.ts';
import styles from './notes.module.css';

function stateInWords({ state, refusal }: DraftView): string {
  return {
    saved: 'Draft saved',
    saving: 'Saving…',
    offline: 'No connection. Your text is kept on this computer, and will be saved.',
    refused: `Not saved. ${refusal}`,
  }[state];
}

export function DraftFooter({
  id,
  draft,
  onDeleted,
}: {
  id: string;
  draft: Draft;
  onDeleted: () => void;
}): ReactNode {
  const view = useStore(draft.view);
  const isStuck = view.state === 'offline' || view.state === 'refused';

  async function sign(): Promise<void> {
    await draft.save();
    if (draft.isUnsaved) return void toast.error('The note must be saved before it is signed.');
    // The version on the screen now: what another tab adds later is not signed unread.
    const { version } = draft;
    confirm({
      title: 'Sign this note?',
      text: 'A signed note never changes. You can add amendments beneath it.',
      confirmLabel: 'Sign',
      action: () =>
        act(signNote, { id, version }).then(
          () => toast.success('Note signed'),
          () => undefined,
        ),
    });
  }

  async function remove(): Promise<void> {
    await draft.save();
    const deleted = await act(deleteNote, { id });
    closeDraft(id);
    onDeleted();
    toastWithUndo('Draft deleted', () =>
      act(createNote, { ...contentOf(deleted), id: deleted.clientId }),
    );
  }

  return (
    <div className={styles.footer}>
      {/* A screen reader is not told of every save, only of trouble. */}
      <span
        role="status"
        aria-live={isStuck ? 'polite' : 'off'}
        style={{ color: `var(--kh-${isStuck ? 'danger' : 'muted'})` }}
      >
        {stateInWords(view)}
      </span>
      <Button disabled={isStuck} onClick={() => void remove().catch(() => undefined)}>
        Delete draft
      </Button>
      <Button
        type="primary"
        disabled={isStuck || isBlank(view.content)}
        onClick={() => void sign()}
      >
        Sign note
      </Button>
    </div>
  );
}
