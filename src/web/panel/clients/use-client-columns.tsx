import type { TableColumnsType } from 'antd';
import { Link } from 'react-router';
import type { Client } from '../../../shared/contract/clients.ts';
import { fullName } from '../../../shared/names.ts';
import { formatPhone } from '../../lib/format-phone.ts';
import { useFormat, useMe } from '../ui/me.ts';
import { ClientTags } from './ClientTags.tsx';

export function useClientColumns(): TableColumnsType<Client> {
  const format = useFormat();
  const { country } = useMe().clinic;
  return [
    {
      title: 'Name',
      render: (_, client) => (
        <span style={{ overflowWrap: 'anywhere' }}>
          <Link to={`/clients/${client.id}`} style={{ fontWeight: 550 }}>
            {fullName(client)}
          </Link>{' '}
          <ClientTags client={client} />
        </span>
      ),
    },
    {
      title: 'Date of birth',
      width: 130,
      render: (_, { dateOfBirth }) => dateOfBirth && format.date(dateOfBirth),
    },
    {
      title: 'Phone',
      responsive: ['sm'],
      render: (_, { phone }) => phone && formatPhone(phone, country),
    },
    { title: 'E-mail', responsive: ['lg'], dataIndex: 'email' },
    { title: 'Town or city', responsive: ['xl'], dataIndex: 'city' },
  ];
}
