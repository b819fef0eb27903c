import { Alert, Button, Flex } from 'antd';
import type { ReactNode } from 'react';
import { sendTestMail } from '../../../shared/contract/email.ts';
import { useAction } from '../../lib/use-action.ts';

/** For the manager: mails them at once, and shows what the mail server said. */
export function TestMailButton(): ReactNode {
  const test = useAction(sendTestMail);
  const { accepted, to, answer } = test.data ?? {};
  return (
    <Flex vertical gap={8} align="flex-start">
      <Button loading={test.isPending} onClick={() => test.mutate({})}>
        Send a test mail
      </Button>
      {answer && (
        <Alert
          showIcon
          type={accepted ? 'success' : 'error'}
          title={accepted ? `Sent. Look for it at ${to}.` : 'The test mail was not sent'}
          description={answer}
          style={{ overflowWrap: 'anywhere' }}
        />
      )}
    </Flex>
  );
}
