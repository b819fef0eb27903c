import { BellOutlined, DownOutlined } from '@ant-design/icons';
import { Button, Dropdown, type MenuProps } from 'antd';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { listRecalls } from '../../../../shared/contract/recalls.ts';
import { exportClients, exportClientsToExcel } from '../../../../shared/contract/transfer.ts';
import { useDownload } from '../../../lib/use-action.ts';
import { useApi } from '../../../lib/use-api.ts';
import { useCan } from '../../ui/me.ts';
import { StatusTag } from '../../ui/StatusTag.tsx';

export function FurtherScreens(): ReactNode {
  const navigate = useNavigate();
  const due = useApi(listRecalls, { state: 'DUE', pageSize: 1 }).data?.total ?? 0;
  const csv = useDownload(exportClients);
  const workbook = useDownload(exportClientsToExcel);
  const screen = (key: string, label: string) => ({
    key,
    label,
    onClick: () => void navigate(`/clients/${key}`),
  });

  const items: MenuProps['items'] = [
    screen('contacts', 'Doctors and insurers'),
    screen('duplicates', 'Likely duplicates'),
    ...(useCan('clients.export')
      ? [
          { key: 'csv', label: 'Export all clients', onClick: () => csv.mutate({}) },
          { key: 'xlsx', label: 'Export all to Excel', onClick: () => workbook.mutate({}) },
        ]
      : []),
    { type: 'divider' },
    screen('fields', 'Own fields'),
    screen('form-templates', 'Form templates'),
    ...(useCan('clinical.write')
      ? [screen('note-templates', 'Note templates'), screen('letter-templates', 'Letter templates')]
      : []),
  ];
  return (
    <>
      <Button icon={<BellOutlined aria-hidden />} onClick={() => void navigate('/clients/recalls')}>
        Recalls {due > 0 && <StatusTag tone="warning">{due} due</StatusTag>}
      </Button>
      <Dropdown trigger={['click']} autoFocus menu={{ items }}>
        <Button loading={csv.isPending || workbook.isPending}>
          More <DownOutlined aria-hidden />
        </Button>
      </Dropdown>
    </>
  );
}
