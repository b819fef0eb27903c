import type { ReactNode } from 'react';
import toast from 'react-hot-toast';
import { updateClient, type Client } from '../../../shared/contract/clients.ts';
import { FormDrawer } from '../ui/FormDrawer.tsx';
import { ClientFields } from './ClientFields.tsx';

export function EditClientDrawer({
  client,
  onClose,
}: {
  client: Client;
  onClose: () => void;
}): ReactNode {
  return (
    <FormDrawer
      title="Edit client"
      endpoint={updateClient}
      record={client}
      onDone={() => toast.success('Client saved')}
      onClose={onClose}
    >
      <ClientFields />
    </FormDrawer>
  );
}
