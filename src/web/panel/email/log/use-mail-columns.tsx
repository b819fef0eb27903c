import { PaperClipOutlined } from '@ant-design/icons';
import { Grid, type TableColumnsType } from 'antd';
import type { LoggedMail } from '../../../../shared/contract/email.ts';
import { MAIL_KIND_NAMES } from '../../../../shared/mail-kinds.ts';
import { dotted } from '../../../../shared/words.ts';
import { ClientLink } from '../../clients/ClientLink.tsx';
import { useFormat } from '../../ui/me.ts';
import { RowButton } from '../../ui/RowButton.tsx';
import styles from '../email.module.css';
import { MailStateTag } from './MailStateTag.tsx';
import { Recipient } from './Recipient.tsx';

export function useMailColumns({
  namesClient,
  open,
}: {
  namesClient: boolean;
  open: (id: string) => void;
}): TableColumnsType<LoggedMail> {
  const format = useFormat();
  const isWide = Grid.useBreakpoint().md;
  const when = ({ createdAt }: LoggedMail): string =>
    `${format.date(createdAt)}, ${format.time(createdAt)}`;
  return [
    {
      title: 'Mail',
      render: (_, mail) => (
        <div className={styles.words}>
          <RowButton onClick={() => open(mail.id)}>{mail.subject}</RowButton>{' '}
          {mail.fileNames.length > 0 && <PaperClipOutlined aria-label="With an attachment" />}
          <div className="muted">
            {isWide
              ? dotted(MAIL_KIND_NAMES[mail.kind], mail.senderName)
              : dotted(namesClient && (mail.clientName ?? mail.recipient), when(mail))}
          </div>
        </div>
      ),
    },
    {
      title: 'To',
      responsive: ['md'],
      render: (_, mail) => (
        <div className={styles.words}>
          {namesClient && mail.clientId && (
            <ClientLink id={mail.clientId}>{mail.clientName ?? ''}</ClientLink>
          )}
          <div className={namesClient && mail.clientId ? 'muted' : undefined}>
            <Recipient mail={mail} />
          </div>
        </div>
      ),
    },
    { title: 'When', responsive: ['md'], width: 170, render: (_, mail) => when(mail) },
    {
      title: 'State',
      width: isWide ? '24%' : undefined,
      render: (_, mail) => (
        <>
          <MailStateTag mail={mail} />
          {isWide && mail.state !== 'SENT' && (
            <div className={`muted ${styles.reason}`}>{mail.reason}</div>
          )}
        </>
      ),
    },
  ];
}
