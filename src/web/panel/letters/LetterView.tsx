import { DownloadOutlined } from '@ant-design/icons';
import { Alert, Button, Flex } from 'antd';
import type { ReactNode } from 'react';
import { downloadLetter, startLetter, type Letter } from '../../../shared/contract/letters.ts';
import { dotted } from '../../../shared/words.ts';
import { useAction, useDownload } from '../../lib/use-action.ts';
import { useFormat } from '../ui/me.ts';
import { Section } from '../ui/Section.tsx';
import type { Keeping } from '../unsent/WithKept.tsx';
import { textsOf, type Typed } from './letter-draft.ts';
import styles from './letters.module.css';
import { MailLetter } from './MailLetter.tsx';

interface Props extends Keeping<Typed> {
  letter: Letter;
  onOpen: (id: string) => void;
}

/** A final letter, or a colleague's draft. */
export function LetterView({ letter, onOpen, keeper, found: [unsaved] }: Props): ReactNode {
  const { id, clientId, caseId, recipientId, finalisedAt, mailedAt, authorName } = letter;
  const format = useFormat();
  const [download, start] = [useDownload(downloadLetter), useAction(startLetter)];

  function startFromThis(): void {
    const copy = { id: clientId, caseId, recipientId, ...(unsaved?.kept.texts ?? textsOf(letter)) };
    start.mutate(copy, {
      onSuccess(started) {
        if (unsaved) keeper.keep(id, unsaved.slot, null);
        onOpen(started.id);
      },
    });
  }
  const actions = (
    <Flex gap={8} wrap>
      <Button loading={start.isPending} onClick={startFromThis}>
        New letter from this
      </Button>
      {finalisedAt && <MailLetter letter={letter} />}
      <Button
        type="primary"
        icon={<DownloadOutlined aria-hidden />}
        loading={download.isPending}
        onClick={() => download.mutate({ id })}
      >
        Download PDF
      </Button>
    </Flex>
  );
  return (
    <Section
      title={finalisedAt ? 'Final letter' : 'A colleague’s draft'}
      description={dotted(
        authorName,
        format.dateTime(finalisedAt ?? letter.updatedAt),
        mailedAt && `Mailed ${format.dateTime(mailedAt)}`,
      )}
      actions={actions}
    >
      {unsaved && (
        <Alert
          type="warning"
          showIcon
          title="This was made final in another window, without what you last typed here. “New letter from this” starts from that typing."
        />
      )}
      <div className={styles.paper}>
        <p>{letter.addressee}</p>
        <p>
          <strong>{letter.subject}</strong>
        </p>
        {letter.body}
      </div>
    </Section>
  );
}
