import { Alert, Button, Flex } from 'antd';
import { useEffect, useState, type ReactNode } from 'react';
import { amendNote, type Note } from '../../../shared/contract/notes.ts';
import { randomId } from '../../lib/random-id.ts';
import { useAction } from '../../lib/use-action.ts';
import type { Keeping } from '../unsent/WithKept.tsx';
import type { Kept } from './draft/kept.ts';
import { linesMissingFrom } from './draft/merge.ts';
import { closeDraft } from './draft/open-drafts.ts';
import { TextField } from './TextField.tsx';

export function AmendmentForm({ note, keeper, found }: Keeping<Kept> & { note: Note }): ReactNode {
  const [ownSlot] = useState(randomId);
  const [recovered] = useState(() =>
    found
      .map(({ kept }) =>
        'draft' in kept
          ? linesMissingFrom(note, kept.draft.base, kept.draft.content)
          : kept.amendment,
      )
      .filter(Boolean)
      .join('\n'),
  );
  const [text, setText] = useState(recovered);
  const amend = useAction(amendNote);
  const { id } = note;

  useEffect(() => closeDraft(id), [id]);
  useEffect(
    () => keeper.keep(id, ownSlot, text.trim() ? { amendment: text } : null),
    [keeper, id, ownSlot, text],
  );
  useEffect(() => found.forEach(({ slot }) => keeper.keep(id, slot, null)), [keeper, id, found]);

  return (
    <Flex vertical gap={8} style={{ marginTop: 16, maxWidth: 720 }}>
      {recovered && text && amend.isIdle && (
        <Alert
          type="warning"
          showIcon
          title="You typed this, but it is not in the signed note. Add it as an amendment, or clear it."
        />
      )}
      <div>
        <TextField
          label="Amendment"
          hint="A correction or an addition. The note above stays as it was signed."
          text={text}
          onChange={setText}
        />
        <Button
          disabled={!text.trim()}
          loading={amend.isPending}
          onClick={() => amend.mutate({ id, text }, { onSuccess: () => setText('') })}
        >
          Add amendment
        </Button>
      </div>
    </Flex>
  );
}
