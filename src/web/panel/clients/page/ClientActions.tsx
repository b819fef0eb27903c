import { EditOutlined, FormOutlined, MoreOutlined, PlusOutlined } from '@ant-design/icons';
import { Button, Dropdown, Flex, Grid } from 'antd';
import { useState, type ReactNode } from 'react';
import { updateClient, type Client } from '../../../../shared/contract/clients.ts';
import { listAppointments } from '../../../../shared/contract/diary.ts';
import { act, useAction } from '../../../lib/use-action.ts';
import { useApi } from '../../../lib/use-api.ts';
import { BookingDialog } from '../../calendar/booking/BookingDialog.tsx';
import { useCan } from '../../ui/me.ts';
import { toastWithUndo } from '../../ui/toast-with-undo.tsx';
import { NewRecallDrawer } from '../recalls/RecallDrawers.tsx';
import { EditClientDrawer } from '../EditClientDrawer.tsx';
import { useOpenTab } from './use-open-tab.ts';

export function ClientActions({ client }: { client: Client }): ReactNode {
  const { id, archived, version } = client;
  const [dialog, setDialog] = useState<'edit' | 'book' | 'recall'>();
  const close = (): void => setDialog(undefined);
  const openTab = useOpenTab();
  const isPhone = Grid.useBreakpoint().xs;
  const writesNotes = useCan('clinical.write');
  const update = useAction(updateClient);

  function toggleArchived(): void {
    const offerUndo = (changed: Client): void =>
      toastWithUndo(archived ? 'Client restored' : 'Client archived', () =>
        act(updateClient, { id, archived, version: changed.version }),
      );
    update.mutate({ id, archived: !archived, version }, { onSuccess: offerUndo });
  }
  const more = [
    ...(isPhone ? [{ key: 'edit', label: 'Edit', onClick: () => setDialog('edit') }] : []),
    { key: 'recall', label: 'Add a recall', onClick: () => setDialog('recall') },
    { key: 'archive', label: archived ? 'Restore' : 'Archive', onClick: toggleArchived },
  ];

  return (
    <Flex gap={isPhone ? 4 : 8}>
      {!isPhone && (
        <Button icon={<EditOutlined aria-hidden />} onClick={() => setDialog('edit')}>
          Edit
        </Button>
      )}
      {writesNotes && (
        <Button
          aria-label="Write note"
          icon={<FormOutlined aria-hidden />}
          onClick={() => openTab({ tab: 'notes', note: 'new' })}
        >
          {isPhone ? null : 'Write note'}
        </Button>
      )}
      <Button
        type="primary"
        aria-label="Book next appointment"
        icon={<PlusOutlined aria-hidden />}
        onClick={() => setDialog('book')}
      >
        {isPhone ? null : 'Book next'}
      </Button>
      <Dropdown trigger={['click']} autoFocus menu={{ items: more }}>
        <Button aria-label="More for this client" icon={<MoreOutlined aria-hidden />} />
      </Dropdown>
      {dialog === 'edit' && <EditClientDrawer client={client} onClose={close} />}
      {dialog === 'book' && <BookNext client={client} onClose={close} />}
      {dialog === 'recall' && <NewRecallDrawer clientId={id} onClose={close} />}
    </Flex>
  );
}

/** Proposes the practitioner of the client's latest appointment. */
function BookNext({ client, onClose }: { client: Client; onClose: () => void }): ReactNode {
  const latest = useApi(listAppointments, { clientId: client.id, descending: true, pageSize: 1 });
  if (latest.isPending) return null;
  const practitionerId = latest.data?.items[0]?.practitionerId;
  return (
    <BookingDialog
      proposal={{ client, ...(practitionerId && { practitionerId }) }}
      onClose={onClose}
    />
  );
}
