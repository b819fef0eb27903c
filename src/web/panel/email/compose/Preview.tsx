import { Alert, Flex } from 'antd';
import { useState, type ReactNode } from 'react';
import { MAIL_LIMITS, previewMail, type Wording } from '../../../../shared/contract/email.ts';
import { LEFT_OUT_REASONS } from '../../../../shared/mail-kinds.ts';
import { useApi } from '../../../lib/use-api.ts';
import { useDebounced } from '../../../lib/use-debounced.ts';
import { EmptyState } from '../../ui/EmptyState.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { Section } from '../../ui/Section.tsx';
import styles from '../email.module.css';
import { Envelope } from '../Envelope.tsx';

const PAUSE_MS = 400;

export function Preview({
  clientId,
  asGroup,
  ...typed
}: Wording & { clientId?: string; asGroup: boolean }): ReactNode {
  const subject = useDebounced(typed.subject.slice(0, MAIL_LIMITS.subject), PAUSE_MS);
  const body = useDebounced(typed.body.slice(0, MAIL_LIMITS.body), PAUSE_MS);
  const request = clientId ? { clientId, asGroup, subject, body } : null;
  const query = useApi(previewMail, request, { keepPrevious: true, quiet: true });
  const [height, setHeight] = useState<number>();

  if (!clientId) {
    return (
      <Section title="Preview">
        <EmptyState title="Nobody to write to yet">
          Choose who gets the mail, and see it here as they will.
        </EmptyState>
      </Section>
    );
  }
  return (
    <Section title="Preview" description={query.data && `As ${query.data.clientName} will get it`}>
      <Loaded query={query}>
        {({ recipients, reason, replyTo, subject, html }) => (
          <Flex vertical gap={12}>
            {reason && (
              <Alert
                type="error"
                showIcon
                title={`${LEFT_OUT_REASONS[reason]}, so this cannot be sent.`}
              />
            )}
            {!replyTo && (
              <Alert
                type="warning"
                showIcon
                title="Replies cannot reach the clinic until the manager adds its e-mail address to the clinic details."
              />
            )}
            <Envelope
              lines={{ To: recipients.join(', '), 'Reply to': replyTo, Subject: subject }}
            />
            <iframe
              title="The mail"
              className={styles.preview}
              style={{ height }}
              srcDoc={html}
              onLoad={({ currentTarget }) =>
                setHeight(currentTarget.contentDocument?.documentElement.offsetHeight)
              }
            />
          </Flex>
        )}
      </Loaded>
    </Section>
  );
}
