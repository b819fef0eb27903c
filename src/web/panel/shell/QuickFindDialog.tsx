import { Modal, Select, type RefSelectProps } from 'antd';
import { useRef, useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { ClientSummary } from '../ui/ClientSummary.tsx';
import { standingOf, useCan, useMe } from '../ui/me.ts';
import { useClientSearch } from '../ui/use-client-search.ts';
import { useReturnFocus } from '../ui/use-return-focus.ts';
import { mayOpen } from './access.ts';
import { menuFor } from './menu.tsx';
import { PANEL_SCREENS } from './screens.ts';

const BEYOND_THE_MENU = [
  { path: '/account/clinic-details', label: 'Clinic details' },
  { path: '/account/clinic-details/audit-log', label: 'Audit log' },
  { path: '/appointments/wait-list', label: 'Wait list' },
  { path: '/clients/import', label: 'Import clients' },
];

export default function QuickFindDialog({ onClose }: { onClose: () => void }): ReactNode {
  useReturnFocus();
  const me = useMe();
  const navigate = useNavigate();
  const [typed, setTyped] = useState('');
  const input = useRef<RefSelectProps>(null);
  const seesClients = useCan('clients.read');
  const clients = useClientSearch(seesClients ? typed : '');

  const screens = menuFor(me)
    .flatMap(
      (entry) =>
        entry.children?.map(({ path, label }) => ({ path, label: `${entry.label}: ${label}` })) ??
        entry,
    )
    .concat(BEYOND_THE_MENU.filter(({ path }) => mayOpen(standingOf(me), path)))
    .filter(
      ({ path, label }) =>
        path.slice(1) in PANEL_SCREENS && label.toLowerCase().includes(typed.trim().toLowerCase()),
    );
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
