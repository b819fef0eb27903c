import { Button, Flex, Progress, type TableColumnsType } from 'antd';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import {
  listGroupMails,
  stopGroupMail,
  type GroupMail,
} from '../../../../shared/contract/group-mail.ts';
import { dotted } from '../../../../shared/words.ts';
import { useAction } from '../../../lib/use-action.ts';
import { DataList } from '../../ui/DataList.tsx';
import { EmptyState } from '../../ui/EmptyState.tsx';
import { useFormat } from '../../ui/me.ts';
import { useList } from '../../ui/use-list.ts';
import styles from '../email.module.css';
import { WriteButton } from '../WriteButton.tsx';

const COLUMNS: TableColumnsType<GroupMail> = [
  { title: 'Mail', render: (_, mail) => <Heading mail={mail} /> },
  { title: 'Delivery', width: '45%', render: (_, mail) => <Delivery mail={mail} /> },
];

export function GroupMails(): ReactNode {
  const list = useList(listGroupMails, {});
  const empty = (
    <EmptyState
      title="No group has been written to yet"
      actions={<WriteButton to="/email/new?to=group" label="Write to a group" />}
    >
      Send news or a notice to the clients who have agreed to it.
    </EmptyState>
  );
  return <DataList list={list} columns={COLUMNS} searchLabel="Search by subject" empty={empty} />;
}

function Heading({ mail }: { mail: GroupMail }): ReactNode {
  const format = useFormat();
  return (
    <div className={styles.words}>
      <Link to={`/email?group=${mail.id}`}>{mail.subject}</Link>
      <div className="muted">{dotted(format.dateTime(mail.createdAt), mail.senderName)}</div>
    </div>
  );
}

function Delivery({ mail }: { mail: GroupMail }): ReactNode {
  const { id, waiting, sent, failed, withdrawn, stopped } = mail;
  const { number } = useFormat();
  const stop = useAction(stopGroupMail);
  const total = waiting + sent + failed + withdrawn;
  return (
    <Flex gap={12} align="center" wrap>
      <div style={{ flex: '1 1 120px' }}>
        {dotted(
          `${number(sent)} sent`,
          waiting > 0 && `${number(waiting)} to go`,
          withdrawn > 0 && `${number(withdrawn)} withdrawn`,
          stopped && 'stopped',
        )}
        {failed > 0 && (
          <div>
            <Link to={`/email?group=${id}&state=FAILED`}>{number(failed)} failed</Link>
          </div>
        )}
        {waiting > 0 && (
          <Progress
            aria-label="Delivery"
            showInfo={false}
            percent={100 - (100 * waiting) / total}
          />
        )}
      </div>
      {waiting > 0 && (
        <Button danger loading={stop.isPending} onClick={() => stop.mutate({ id })}>
          Stop sending
        </Button>
      )}
    </Flex>
  );
}
