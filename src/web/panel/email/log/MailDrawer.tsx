import { Alert, Drawer, Flex } from 'antd';
import type { ReactNode } from 'react';
import { openMail, type LoggedMail } from '../../../../shared/contract/email.ts';
import { MAIL_KIND_NAMES } from '../../../../shared/mail-kinds.ts';
import { dotted } from '../../../../shared/words.ts';
import { useApi } from '../../../lib/use-api.ts';
import { ClientLink } from '../../clients/ClientLink.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { useFormat } from '../../ui/me.ts';
import { useReturnFocus } from '../../ui/use-return-focus.ts';
import styles from '../email.module.css';
import { Envelope } from '../Envelope.tsx';
import { MailStateTag } from './MailStateTag.tsx';
import { Recipient } from './Recipient.tsx';
import { RetryButton } from './RetryButton.tsx';

export function MailDrawer({ id, onClose }: { id: string; onClose: () => void }): ReactNode {
  useReturnFocus();
  const format = useFormat();
  const query = useApi(openMail, { id }, { quiet: true });
  return (
    <Drawer
      open
      title={query.data?.subject ?? 'Mail'}
      size={560}
      classNames={{ title: styles.words }}
      onClose={onClose}
    >
      <Loaded query={query}>
        {(mail) => (
          <Flex vertical gap={16}>
            <Setback mail={mail} />
            <Envelope
              lines={{
                State: <MailStateTag mail={mail} />,
                Client: mail.clientId && (
                  <ClientLink id={mail.clientId}>{mail.clientName ?? ''}</ClientLink>
                ),
                To: <Recipient mail={mail} />,
                Kind: dotted(MAIL_KIND_NAMES[mail.kind], mail.senderName),
                Queued: format.dateTime(mail.createdAt),
                Sent: mail.sentAt && format.dateTime(mail.sentAt),
                Attached: mail.fileNames.join(', '),
                Buttons: mail.buttonLabels.join(', '),
              }}
            />
            <div className={styles.body}>{mail.body}</div>
          </Flex>
        )}
      </Loaded>
    </Drawer>
  );
}

function Setback({ mail }: { mail: LoggedMail }): ReactNode {
  const { id, state, reason, canRetry, nextTryAt } = mail;
  const format = useFormat();
  if (!reason) return null;
  const advice = canRetry && (
    <Flex vertical gap={8} align="flex-start">
      {nextTryAt
        ? `It is tried again by itself, next at ${format.time(nextTryAt)}.`
        : 'If the client’s address is wrong, correct it on their page first. The new one is used.'}
      <RetryButton ids={[id]} label={nextTryAt ? 'Try now' : 'Try again'} />
    </Flex>
  );
  return (
    <Alert
      showIcon
      type={state === 'FAILED' ? 'error' : 'warning'}
      className={styles.words}
      title={reason}
      description={advice}
    />
  );
}
