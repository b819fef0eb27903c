import {
  BarChartOutlined,
  CalendarOutlined,
  ContactsOutlined,
  CreditCardOutlined,
  GiftOutlined,
  HomeOutlined,
  LogoutOutlined,
  MailOutlined,
  MessageOutlined,
  OrderedListOutlined,
  PlaySquareOutlined,
  SettingOutlined,
  TeamOutlined,
  ThunderboltOutlined,
} from '@ant-design/icons';
import type { ReactNode } from 'react';
import type { Me } from '../../../shared/contract/auth.ts';
import { standingOf } from '../ui/me.ts';
import { mayOpen } from './access.ts';

export interface MenuEntry {
  path: string;
  label: string;
  icon?: ReactNode;
  children?: MenuEntry[];
}

function entry(
  path: string,
  label: string,
  Icon: typeof HomeOutlined,
  children?: Record<string, string>,
): MenuEntry {
  return {
    path,
    label,
    icon: <Icon aria-hidden />,
    children:
      children &&
      Object.entries(children).map(([child, label]) => ({ path: `${path}/${child}`, label })),
  };
}

const MENU = [
  entry('/', 'Dashboard', HomeOutlined),
  entry('/team-management', 'Team Management', TeamOutlined, {
    practitioners: 'Practitioners',
    staff: 'Staff',
    manager: 'Manager',
  }),
  entry('/calendar', 'Calendar', CalendarOutlined),
  entry('/appointments', 'Appointments', OrderedListOutlined, {
    list: 'List',
    services: 'Services',
  }),
  entry('/programmes', 'Programmes', ThunderboltOutlined, {
    requests: 'Requests',
    categories: 'Categories',
  }),
  entry('/clients', 'Clients', ContactsOutlined),
  entry('/messages', 'Messages', MessageOutlined),
  entry('/video-library', 'Video Library', PlaySquareOutlined, {
    public: 'Public',
    private: 'Private',
  }),
  entry('/invoices-payments', 'Invoices & Payments', CreditCardOutlined, {
    'client-invoices': 'Client Invoices',
    'client-payments': 'Client Payments',
  }),
  entry('/email', 'Email', MailOutlined),
  entry('/vouchers', 'Vouchers', GiftOutlined),
  entry('/reports', 'Reports', BarChartOutlined),
  entry('/account', 'Account', SettingOutlined),
  entry('/logout', 'Logout', LogoutOutlined),
];

export function menuFor(me: Me): MenuEntry[] {
  return MENU.filter(({ path }) => mayOpen(standingOf(me), path));
}
