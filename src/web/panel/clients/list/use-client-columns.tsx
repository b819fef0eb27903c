import type { TableColumnsType, TableColumnType } from 'antd';
import type { ListedClient } from '../../../../shared/contract/clients.ts';
import { fullName } from '../../../../shared/names.ts';
import { formatPhone } from '../../../lib/format-phone.ts';
import { useFormat, useMe } from '../../ui/me.ts';
import { ClientLink } from '../ClientLink.tsx';
import { ClientMarks } from '../ClientMarks.tsx';

type Column = TableColumnType<ListedClient>;

export function useClientColumns(
  sort: string | undefined,
  descending: boolean,
): TableColumnsType<ListedClient> {
  const format = useFormat();
  const { country } = useMe().clinic;
  const sortable = (key: string): Column => ({
    key,
    sorter: true,
    showSorterTooltip: false,
    sortOrder: key === sort ? (descending ? 'descend' : 'ascend') : null,
  });
  const dated = (key: 'dateOfBirth' | 'lastVisit' | 'nextVisit' | 'createdAt'): Column => ({
    ...sortable(key),
    width: 124,
    render: (_, client) => client[key] && format.date(client[key]),
  });

  return [
    {
      ...sortable('name'),
      title: 'Name',
      render: (_, client) => (
        <>
          <ClientLink id={client.id}>{fullName(client)}</ClientLink> <ClientMarks client={client} />
        </>
      ),
    },
    { ...dated('dateOfBirth'), title: 'Date of birth' },
    {
      title: 'Phone',
      responsive: ['md'],
      render: (_, { phone }) => phone && formatPhone(phone, country),
    },
    { title: 'E-mail', responsive: ['xl'], dataIndex: 'email' },
    {
      ...dated('lastVisit'),
      title: 'Last visit',
      responsive: ['sm'],
      sortDirections: ['descend', 'ascend'],
    },
    { ...dated('nextVisit'), title: 'Next visit', responsive: ['sm'] },
    {
      ...dated('createdAt'),
      title: 'Added',
      responsive: ['xxl'],
      sortDirections: ['descend', 'ascend'],
    },
  ];
}
