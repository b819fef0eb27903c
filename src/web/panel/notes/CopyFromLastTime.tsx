import { CopyOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import type { ReactNode } from 'react';
import toast from 'react-hot-toast';
import { listNotes, type Note } from '../../../shared/contract/notes.ts';
import { useApi } from '../../lib/use-api.ts';
import { useFormat } from '../ui/me.ts';
import { toastWithUndo } from '../ui/toast-with-undo.tsx';
import type { Draft } from './draft/draft.ts';
import { merge, same } from './draft/merge.ts';
import { withCopyOf } from './draft/reshape.ts';

export function CopyFromLastTime({ note, draft }: { note: Note; draft: Draft }): ReactNode {
  const format = useFormat();
  const signed =
    useApi(listNotes, { id: note.clientId, status: 'SIGNED', pageSize: 20 }).data?.items ?? [];
  const earlier = signed.filter(({ date }) => date <= note.date);
  const last = earlier.find(({ caseId }) => caseId === note.caseId) ?? earlier[0];
  if (!last) return null;

  const copy = (): void => {
    const before = draft.content;
    draft.change(withCopyOf(before, last));
    const after = draft.content;
    if (same(before, after)) return void toast('The last note has nothing for what is empty here.');
    const warning = last.amendments.length > 0 ? ', without its amendments' : '';
    // Merged back, so that what was typed in the meantime stays.
    toastWithUndo(`Copied from ${format.date(last.date)}${warning}`, () =>
      Promise.resolve(draft.change(merge(after, before, draft.content))),
    );
  };
  return (
    <Button icon={<CopyOutlined aria-hidden />} onClick={copy}>
      Copy from last time
    </Button>
  );
}
