import { Flex } from 'antd';
import type { ReactNode } from 'react';
import type { Client } from '../../../shared/contract/clients.ts';
import { MailLog } from './log/MailLog.tsx';
import { WriteButton } from './WriteButton.tsx';

export default function EmailTab({ client }: { client: Client }): ReactNode {
  const canBeWrittenTo = !client.deceased && !client.erasedAt;
  return (
    <Flex vertical gap={12}>
      {canBeWrittenTo && (
        <Flex justify="flex-end">
          <WriteButton to={`/email/new?client=${client.id}`} />
        </Flex>
      )}
      <MailLog clientId={client.id} />
    </Flex>
  );
}
