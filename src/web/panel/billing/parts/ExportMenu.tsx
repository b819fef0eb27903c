import { ExportOutlined } from '@ant-design/icons';
import { Button, Dropdown } from 'antd';
import type { ReactNode } from 'react';
import type { Endpoint, Request } from '../../../../shared/contract/endpoint.ts';
import { useDownload } from '../../../lib/use-action.ts';
import { useCan } from '../../ui/me.ts';

const FORMATS = [
  { key: 'csv', label: 'CSV' },
  { key: 'xlsx', label: 'Excel' },
];

/** Saves all pages of a list, as it is filtered and searched. */
export function ExportMenu<E extends Endpoint>(props: {
  endpoint: E;
  filter: Request<E>;
  search: string;
}): ReactNode {
  const download = useDownload(props.endpoint);
  if (!useCan('billing.export')) return null;
  const request = { ...props.filter, search: props.search.trim() || undefined };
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
