import { Button, Flex } from 'antd';
import type { ReactNode } from 'react';
import toast from 'react-hot-toast';
import {
  discardLetter,
  downloadLetter,
  finaliseLetter,
  startLetter,
  type Letter,
} from '../../../shared/contract/letters.ts';
import { act, useDownload } from '../../lib/use-action.ts';
import { confirm } from '../ui/confirm.ts';
import { toastWithUndo } from '../ui/toast-with-undo.tsx';
import type { LetterDraft } from './letter-draft.ts';

interface Props {
  letter: Letter;
  draft: LetterDraft;
  /** Why the letter could not be made final. */
  onRefused: (message: string) => void;
  onClose: () => void;
}

export function DraftActions({ letter, draft, onRefused, onClose }: Props): ReactNode {
  const { id, clientId, caseId, recipientId } = letter;
  const download = useDownload(downloadLetter);

  const onceSaved = (then: () => unknown) => (): void =>
    void draft
      .save()
      .then((isSaved) => (isSaved ? then() : toast.error('Your latest text is not saved yet.')))
      // A refusal has had its toast from the API client.
      .catch(() => undefined);

  function finalise(): void {
    const { texts, version } = draft.state.get();
    const [prompt] = /\[[^\]\n]{12,}\]/.exec(texts.body) ?? [];
    const leftOver = prompt ? ` It still says “${prompt}”.` : '';
    confirm({
      title: 'Make this letter final?',
      text: `It is dated today, and can never be changed.${leftOver}`,
      confirmLabel: 'Make final',
      cancelLabel: 'Keep editing',
      action: () =>
        act(finaliseLetter, { id, version }, { quiet: true }).then(
          () => toast.success('The letter is final'),
          (error: Error) => onRefused(error.message),
        ),
    });
  }
  async function discard(): Promise<void> {
    const again = { id: clientId, caseId, recipientId, ...draft.state.get().texts };
    await act(discardLetter, { id });
    onClose();
    toastWithUndo('Draft deleted', () => act(startLetter, again));
  }

  return (
    <Flex gap={8} wrap>
      <Button danger onClick={onceSaved(discard)}>
        Delete draft
      </Button>
      <Button loading={download.isPending} onClick={onceSaved(() => download.mutate({ id }))}>
        Draft PDF
      </Button>
      <Button type="primary" onClick={onceSaved(finalise)}>
        Make final
      </Button>
    </Flex>
  );
}
