import { ExportOutlined } from '@ant-design/icons';
import { Button, Dropdown } from 'antd';
import type { ReactNode } from 'react';
import type { Endpoint, Request } from '../../../shared/contract/endpoint.ts';
import type { Permission } from '../../../shared/permissions.ts';
import { useDownload } from '../../lib/use-action.ts';
import { useCan } from './me.ts';

const FORMATS = [
  { key: 'csv', label: 'CSV' },
  { key: 'xlsx', label: 'Excel' },
];

/** Saves a table in the chosen `format`. It shows only to those who may. */
export function ExportMenu<E extends Endpoint>(props: {
  endpoint: E;
  request: Request<E>;
}): ReactNode {
  const { endpoint, request } = props;
  const download = useDownload(endpoint);
  if (!useCan(endpoint.permission as Permission)) return null;
  return (
    <Dropdown
      trigger={['click']}
      autoFocus
      menu={{ items: FORMATS, onClick: ({ key }) => download.mutate({ ...request, format: key }) }}
    >
      <Button icon={<ExportOutlined aria-hidden />} loading={download.isPending}>
        Export
      </Button>
    </Dropdown>
  );
}
