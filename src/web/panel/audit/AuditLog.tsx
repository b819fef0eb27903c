import { ReloadOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import { useEffect, type ReactNode } from 'react';
import { exportAuditLog, listAuditEntries } from '../../../shared/contract/audit.ts';
import { queryClient } from '../../lib/query-client.ts';
import { apiKey } from '../../lib/use-api.ts';
import { DataList } from '../ui/DataList.tsx';
import { EmptyState } from '../ui/EmptyState.tsx';
import { Page } from '../ui/Page.tsx';
import { useList } from '../ui/use-list.ts';
import { FilterBar } from './FilterBar.tsx';
import { useAuditColumns } from './use-audit-columns.tsx';
import { useAuditFilters } from './use-audit-filters.ts';

/** Opening a record announces no topic, so the log is fetched anew on each visit and on request. */
function outdate(refetchType: 'active' | 'none'): void {
  void queryClient.invalidateQueries({ queryKey: apiKey(listAuditEntries), refetchType });
}

export default function AuditLog(): ReactNode {
  const [filters] = useAuditFilters();
  const list = useList(listAuditEntries, filters, 50);
  useEffect(() => () => outdate('none'), []);

  return (
    <Page
      title="Audit log"
      subtitle="Who did or opened what, and when. Clients appear only as ids."
      back={{ to: '/account/clinic-details', label: 'Clinic details' }}
      actions={
        <Button icon={<ReloadOutlined aria-hidden />} onClick={() => outdate('active')}>
          Refresh
        </Button>
      }
    >
      <DataList
        list={list}
        exportedBy={exportAuditLog}
        columns={useAuditColumns()}
        filters={<FilterBar />}
        empty={
          <EmptyState title="Nothing matches">Try fewer filters, or a longer period.</EmptyState>
        }
      />
    </Page>
  );
}
