import { DownOutlined, SwapOutlined } from '@ant-design/icons';
import { Button, Dropdown } from 'antd';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { fullName, ROLE_NAMES } from '../../../shared/names.ts';
import { useCan, useMe } from '../ui/me.ts';
import { useOtherMemberships } from '../ui/use-other-memberships.ts';
import styles from './shell.module.css';

export function UserMenu(): ReactNode {
  const me = useMe();
  const managesClinic = useCan('clinic.write');
  const navigate = useNavigate();
  const switches = useOtherMemberships().map(({ id, name, enter }) => ({
    key: id,
    icon: <SwapOutlined aria-hidden />,
    label: `Switch to ${name}`,
    onClick: () => enter('/'),
  }));
  const link = (path: string, label: string) => ({
    key: path,
    label,
    onClick: () => void navigate(path),
  });
  const items = [
    ...switches,
    link('/account', 'Your account'),
    ...(managesClinic ? [link('/account/clinic-details', 'Clinic details')] : []),
  ];

  return (
    <Dropdown menu={{ items }} trigger={['click']} placement="bottomRight" autoFocus>
      <Button
        type="text"
        icon={<DownOutlined aria-hidden />}
        iconPlacement="end"
        aria-haspopup="menu"
      >
        <span className={styles.wideOnly}>{fullName(me)}</span>
        <span className="muted">{ROLE_NAMES[me.role]}</span>
      </Button>
    </Dropdown>
  );
}
