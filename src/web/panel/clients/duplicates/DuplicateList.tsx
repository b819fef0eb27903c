import { Button, Flex, type TableColumnsType } from 'antd';
import { useState, type ReactNode } from 'react';
import type { ListedClient } from '../../../../shared/contract/clients.ts';
import {
  LIKENESS_NAMES,
  listDuplicates,
  tellApart,
  type DuplicatePair,
} from '../../../../shared/contract/duplicates.ts';
import { fullName } from '../../../../shared/names.ts';
import { dotted } from '../../../../shared/words.ts';
import { formatPhone } from '../../../lib/format-phone.ts';
import { act, useAction } from '../../../lib/use-action.ts';
import { MergeDialog } from '../../privacy/MergeDialog.tsx';
import { DataList } from '../../ui/DataList.tsx';
import { EmptyState } from '../../ui/EmptyState.tsx';
import { useFormat, useMe } from '../../ui/me.ts';
import { Page } from '../../ui/Page.tsx';
import { toastWithUndo } from '../../ui/toast-with-undo.tsx';
import { useList } from '../../ui/use-list.ts';
import { ClientLink } from '../ClientLink.tsx';
import { ClientMarks } from '../ClientMarks.tsx';
import { BACK_TO_CLIENTS } from '../words.ts';

const idsOf = ({ clients: [a, b] }: DuplicatePair): [string, string] => [a.id, b.id];

export default function DuplicateList(): ReactNode {
  const list = useList(listDuplicates, {});
  const dismissal = useAction(tellApart);
  const [merging, setMerging] = useState<DuplicatePair>();

  function dismiss(clientIds: [string, string]): void {
    const offerUndo = (): void =>
      toastWithUndo('Marked as two people', () => act(tellApart, { clientIds, undo: true }));
    dismissal.mutate({ clientIds }, { onSuccess: offerUndo });
  }
  const columns: TableColumnsType<DuplicatePair> = [
    {
      title: 'The older record, and the newer',
      render: (_, pair) => (
        <Flex gap="8px 24px" wrap>
          {pair.clients.map((client) => (
            <Candidate key={client.id} client={client} />
          ))}
          <Flex vertical gap={6} style={{ flex: '0 1 260px' }}>
            {LIKENESS_NAMES[pair.likeness]}
            <Flex gap={8}>
              <Button onClick={() => setMerging(pair)}>Merge</Button>
              <Button onClick={() => dismiss(idsOf(pair))}>Not the same</Button>
            </Flex>
          </Flex>
        </Flex>
      ),
    },
  ];

  return (
    <Page
      title="Likely duplicates"
      subtitle="A shared phone or e-mail alone does not count: families share them."
      back={BACK_TO_CLIENTS}
    >
      <DataList
        list={list}
        columns={columns}
        searchLabel="Search by client"
        empty={
          <EmptyState title="No likely duplicates">
            Nobody seems to have been entered twice.
          </EmptyState>
        }
      />
      {merging && <MergeDialog clientIds={idsOf(merging)} onClose={() => setMerging(undefined)} />}
    </Page>
  );
}

function Candidate({ client }: { client: ListedClient }): ReactNode {
  const { id, dateOfBirth, phone, email, createdAt, lastVisit } = client;
  const format = useFormat();
  const { country } = useMe().clinic;
  return (
    <div style={{ flex: '1 1 240px', overflowWrap: 'anywhere' }}>
      <ClientLink id={id}>{fullName(client)}</ClientLink> <ClientMarks client={client} />
      <div>
        {dotted(
          dateOfBirth && `Born ${format.date(dateOfBirth)}`,
          phone && formatPhone(phone, country),
        )}
      </div>
      <div>{email}</div>
      <div className="muted">
        {dotted(
          `Added ${format.date(createdAt)}`,
          lastVisit ? `Last visit ${format.date(lastVisit)}` : 'No visits',
        )}
      </div>
    </div>
  );
}
