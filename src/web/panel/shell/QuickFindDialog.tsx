import { Modal, Select, type RefSelectProps } from 'antd';
import { useRef, useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { listReports } from '../../../shared/contract/reports.ts';
import { useApi } from '../../lib/use-api.ts';
import { ClientSummary } from '../ui/ClientSummary.tsx';
import { standingOf, useCan, useMe } from '../ui/me.ts';
import { useClientSearch } from '../ui/use-client-search.ts';
import { useReturnFocus } from '../ui/use-return-focus.ts';
import { answersTo, findableScreens } from './findable-screens.ts';
import { menuFor } from './menu.tsx';

export default function QuickFindDialog({ onClose }: { onClose: () => void }): ReactNode {
  useReturnFocus();
  const me = useMe();
  const navigate = useNavigate();
  const [typed, setTyped] = useState('');
  const input = useRef<RefSelectProps>(null);
  const seesClients = useCan('clients.read');
  const clients = useClientSearch(seesClients ? typed : '');
  const reports = useApi(listReports, useCan('reports.read') ? {} : null).data?.items ?? [];

  const screens = [
    ...findableScreens(menuFor(me), standingOf(me)),
    ...reports.map(({ name, title }) => ({ path: `/reports/${name}`, label: `Reports: ${title}` })),
  ].filter((screen) => answersTo(screen, typed));
  const options = [
    ...screens.map(({ path, label }) => ({ value: path, label: label as ReactNode })),
    ...(clients ?? []).map((client) => ({
      value: `/clients/${client.id}`,
      label: <ClientSummary client={client} />,
    })),
  ];
  const label = seesClients ? 'Find a client or a screen' : 'Find a screen';

  return (
    <Modal
      open
      title={label}
      footer={null}
      onCancel={onClose}
      transitionName=""
      afterOpenChange={() => input.current?.focus()}
      styles={{ body: { minHeight: 340 } }}
    >
      <Select<string>
        ref={input}
        open
        aria-label={label}
        style={{ width: '100%' }}
        virtual={false}
        listHeight={290}
        value={null}
        showSearch={{ filterOption: false, searchValue: typed, onSearch: setTyped }}
        options={options}
        notFoundContent={
          <span className="muted">
            {seesClients && !clients ? 'Searching…' : 'Nothing matches'}
          </span>
        }
        onInputKeyDown={({ key }) => key === 'Escape' && onClose()}
        onSelect={(path) => {
          onClose();
          void navigate(path);
        }}
      />
    </Modal>
  );
}
