import { Alert, Button, Flex } from 'antd';
import type { ReactNode } from 'react';
import type { Letter } from '../../../shared/contract/letters.ts';
import { useStore } from '../../lib/store.ts';
import type { LetterDraft } from './letter-draft.ts';
import styles from './letters.module.css';

/** Why what is typed has not reached the server. */
export function DraftNotices({ draft, letter }: { draft: LetterDraft; letter: Letter }): ReactNode {
  const { status, problem } = useStore(draft.state);
  if (status === 'REFUSED') return <Alert type="error" showIcon title={`Not saved: ${problem}`} />;
  if (status === 'OFFLINE') {
    const title = 'The server cannot be reached. Your text is kept here, and saved once it can.';
    return <Alert type="warning" showIcon title={title} />;
  }
  if (status !== 'CONFLICT') return null;

  const choice = (
    <>
      <div className={styles.other}>
        {[letter.addressee, letter.subject, letter.body].join('\n\n').trim()}
      </div>
      <Flex gap={8} wrap>
        <Button onClick={() => draft.writeOver(letter)}>Keep what I typed here</Button>
        <Button onClick={() => draft.takeStored(letter)}>Use that text instead</Button>
      </Flex>
    </>
  );
  const title = 'This draft was changed in another window, where it now reads:';
  return <Alert type="warning" title={title} description={choice} />;
}
