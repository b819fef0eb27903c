import type { TableColumnsType } from 'antd';
import {
  CONTACT_KIND_NAMES,
  updateContact,
  type Contact,
} from '../../../shared/contract/contacts.ts';
import { dotted } from '../../../shared/words.ts';
import { ReachLinks } from '../clients/ReachLinks.tsx';
import { ArchiveButton } from '../ui/ArchiveButton.tsx';
import { RowButton } from '../ui/RowButton.tsx';

export function contactColumns(open: (contact: Contact) => void): TableColumnsType<Contact> {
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
      render: (_, contact) => (
        <ArchiveButton size="small" thing="Contact" record={contact} endpoint={updateContact} />
      ),
    },
  ];
}
