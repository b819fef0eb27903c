import { DownloadOutlined } from '@ant-design/icons';
import { Image } from 'antd';
import type { ReactNode } from 'react';
import {
  linkToAttachment,
  withdrawMessage,
  type Message,
} from '../../../../shared/contract/messages.ts';
import { dotted } from '../../../../shared/words.ts';
import { fileSize } from '../../../lib/file-size.ts';
import { saveLinked } from '../../../lib/threads.ts';
import { act, useAction } from '../../../lib/use-action.ts';
import { confirm } from '../../ui/confirm.ts';
import { useFormat } from '../../ui/me.ts';
import { RowButton } from '../../ui/RowButton.tsx';
import styles from './thread.module.css';

interface Props {
  message: Message;
  from: string;
  isOurs: boolean;
  canWithdraw?: boolean;
}

export function Bubble({ message, from, isOurs, canWithdraw }: Props): ReactNode {
  const { id, text, file, sentAt, seen, withdrawn } = message;
  const format = useFormat();
  const link = useAction(linkToAttachment);
  const withdraw = (): void =>
    confirm({
      title: 'Withdraw this message?',
      text: `It leaves the portal for good, and stays here marked as withdrawn. ${seen ? 'It has been seen already.' : 'It has not been seen yet.'}`,
      confirmLabel: 'Withdraw',
      danger: true,
      action: () => act(withdrawMessage, { id }),
    });

  return (
    <article className={styles.message} data-ours={isOurs} data-withdrawn={withdrawn}>
      <div className={styles.bubble}>
        {file?.previewUrl && (
          <Image src={file.previewUrl} alt={file.name} height={160} loading="lazy" />
        )}
        {file && (
          <RowButton onClick={() => link.mutate({ id }, { onSuccess: saveLinked })}>
            <DownloadOutlined aria-hidden /> {file.name} ({fileSize(file.bytes, format)})
          </RowButton>
        )}
        {text && <p dir="auto">{text}</p>}
      </div>
      <div className={styles.about}>
        {canWithdraw && !withdrawn && (
          <button type="button" className={styles.withdraw} onClick={withdraw}>
            Withdraw
          </button>
        )}
        {dotted(from, format.time(sentAt), isOurs && seen && 'Seen', withdrawn && 'Withdrawn')}
      </div>
    </article>
  );
}
