import { Button, type TableColumnsType } from 'antd';
import {
  CONTACT_KIND_NAMES,
  updateContact,
  type Contact,
} from '../../../shared/contract/contacts.ts';
import { act, useAction } from '../../lib/use-action.ts';
import { dotted } from '../../lib/words.ts';
import { ReachLinks } from '../clients/ReachLinks.tsx';
import { RowButton } from '../ui/RowButton.tsx';
import { toastWithUndo } from '../ui/toast-with-undo.tsx';

export function useContactColumns(open: (contact: Contact) => void): TableColumnsType<Contact> {
  const update = useAction(updateContact);
  function toggle({ id, version, archived }: Contact): void {
    const offerUndo = (): void =>
      toastWithUndo(archived ? 'Contact restored' : 'Contact archived', () =>
        act(updateContact, { id, archived }),
      );
    update.mutate({ id, version, archived: !archived }, { onSuccess: offerUndo });
  }

  return [
    {
      title: 'Name',
      render: (_, contact) => (
        <>
          <RowButton onClick={() => open(contact)}>{contact.name}</RowButton>
          <div className="muted">
            {dotted(CONTACT_KIND_NAMES[contact.kind], contact.organisation)}
          </div>
        </>
      ),
    },
    {
      title: 'Phone and e-mail',
      responsive: ['sm'],
      render: (_, { phone, email }) => <ReachLinks phone={phone} email={email} />,
    },
    {
      title: 'Address',
      responsive: ['lg'],
      render: (_, { address }) => address?.replace(/\s*\n\s*/g, ', '),
    },
    {
      title: 'Action',
      align: 'end',
      render(_, contact) {
        const verb = contact.archived ? 'Restore' : 'Archive';
        return (
          <Button
            size="small"
            aria-label={`${verb} ${contact.name}`}
            onClick={() => toggle(contact)}
          >
            {verb}
          </Button>
        );
      },
    },
  ];
}
