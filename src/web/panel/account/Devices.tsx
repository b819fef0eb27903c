import { Button, Pagination } from 'antd';
import { useState, type ReactNode } from 'react';
import {
  listDevices,
  signOutDevices,
  type Device,
  type Profile,
} from '../../../shared/contract/account.ts';
import { useApi } from '../../lib/use-api.ts';
import { useUrlPage } from '../../lib/use-url-state.ts';
import { FormDrawer } from '../ui/FormDrawer.tsx';
import { Loaded } from '../ui/Loaded.tsx';
import { useFormat } from '../ui/me.ts';
import { Row, Rows } from '../ui/Rows.tsx';
import { Section } from '../ui/Section.tsx';
import { StatusTag } from '../ui/StatusTag.tsx';
import { IdentityFields } from './IdentityFields.tsx';

const PAGE_SIZE = 5;

export function Devices({ profile }: { profile: Profile }): ReactNode {
  const [page, setPage] = useUrlPage('devices');
  const devices = useApi(listDevices, { page, pageSize: PAGE_SIZE }, { keepPrevious: true });
  const total = devices.data?.total ?? 0;
  // Without an id, all but this one.
  const [leaving, setLeaving] = useState<{ id?: string; name: string }>();
  const signOutAll = (): void => setLeaving({ name: 'your other devices' });

  return (
    <Section
      title="Signed-in devices"
      actions={total > 1 && <Button onClick={signOutAll}>Sign out all others</Button>}
    >
      <Loaded query={devices}>
        {({ items }) => (
          <Rows>
            {items.map((device) => (
              <DeviceRow key={device.id} device={device} onSignOut={() => setLeaving(device)} />
            ))}
          </Rows>
        )}
      </Loaded>
      <Pagination
        align="end"
        hideOnSinglePage={page === 1}
        showLessItems
        showSizeChanger={false}
        current={page}
        pageSize={PAGE_SIZE}
        total={total}
        onChange={setPage}
      />
      {leaving && (
        <FormDrawer
          title={`Sign out ${leaving.name}`}
          submitLabel="Sign out"
          endpoint={signOutDevices}
          toRequest={(values) => ({
            ...(values as { currentPassword: string }),
            deviceId: leaving.id,
          })}
          onDone={() => setPage(1)}
          onClose={() => setLeaving(undefined)}
        >
          <IdentityFields profile={profile} passwordOnly />
        </FormDrawer>
      )}
    </Section>
  );
}

function DeviceRow({ device, onSignOut }: { device: Device; onSignOut: () => void }): ReactNode {
  const format = useFormat();
  const { name, address, createdAt, lastActiveAt, isCurrent } = device;
  const since = `Logged in ${format.date(createdAt)} from ${address}`;
  return (
    <Row
      name={name}
      detail={isCurrent ? since : `${since} · last used ${format.dateTime(lastActiveAt)}`}
    >
      {isCurrent ? (
        <StatusTag tone="primary">This device</StatusTag>
      ) : (
        <Button aria-label={`Sign out ${name}`} onClick={onSignOut}>
          Sign out
        </Button>
      )}
    </Row>
  );
}
