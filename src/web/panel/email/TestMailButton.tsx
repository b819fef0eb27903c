import { Alert, Button, Flex } from 'antd';
import type { ReactNode } from 'react';
import { sendTestMail } from '../../../shared/contract/email.ts';
import { useAction } from '../../lib/use-action.ts';

const bringIntoView = (element: HTMLElement | null): void =>
  element?.scrollIntoView({ block: 'nearest' });

/** For the manager: mails them at once, and shows what the mail server said. */
export function TestMailButton(): ReactNode {
  const test = useAction(sendTestMail);
  const { accepted, to, answer } = test.data ?? {};
  return (
    <Flex vertical gap={12} align="flex-start">
      <Button loading={test.isPending} onClick={() => test.mutate({})}>
        Send a test mail
      </Button>
      {answer && (
        <div ref={bringIntoView}>
          <Alert
            showIcon
            type={accepted ? 'success' : 'error'}
            title={accepted ? `Sent. Look for it at ${to}.` : 'The test mail was not sent'}
            description={answer}
            style={{ overflowWrap: 'anywhere' }}
          />
        </div>
      )}
    </Flex>
  );
}
