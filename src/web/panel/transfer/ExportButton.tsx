import { ExportOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import type { ReactNode } from 'react';
import { exportClients } from '../../../shared/contract/transfer.ts';
import { useDownload } from '../../lib/use-action.ts';
import { useCan } from '../ui/me.ts';

export function ExportButton(): ReactNode {
  const download = useDownload(exportClients);
  if (!useCan('clients.export')) return null;
  return (
    <Button
      icon={<ExportOutlined aria-hidden />}
      loading={download.isPending}
      onClick={() => download.mutate({})}
    >
      Export
    </Button>
  );
}
