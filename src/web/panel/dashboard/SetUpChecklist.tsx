import { Button } from 'antd';
import type { ReactNode } from 'react';
import { readSetUp, type SetUp } from '../../../shared/contract/dashboard.ts';
import type { Role } from '../../../shared/permissions.ts';
import { useApi } from '../../lib/use-api.ts';
import { LinkButton } from '../ui/LinkButton.tsx';
import { useMe } from '../ui/me.ts';
import { TO_ADD } from '../ui/use-asked-to-add.ts';
import { Checklist } from './Checklist.tsx';
import { KEPT_CURRENT } from './kept-current.ts';
import { useRolesHere } from './use-roles-here.ts';

type Paths = Partial<Record<Role, string>>;

const TEAM = '/team-management/practitioners';
const atTheDesk = (path: string): Paths => ({ PRACTITIONER: path, STAFF: path });

const STEPS: { key: keyof SetUp; title: string; how: string; ways: Record<string, Paths> }[] = [
  {
    key: 'practitioner',
    title: 'A practitioner',
    how: 'The manager invites one, or approves one who signed up with the join code.',
    ways: { 'Invite a practitioner': { MANAGER: TEAM } },
  },
  {
    key: 'hours',
    title: 'Working hours',
    how: 'Free times come from these. Practitioners set their own, or the manager does.',
    ways: { 'Set the hours': { MANAGER: TEAM, PRACTITIONER: `/account${TO_ADD}` } },
  },
  {
    key: 'service',
    title: 'A service',
    how: 'Practitioners and staff say what the clinic offers, for how long and at what price.',
    ways: { 'Add a service': atTheDesk(`/appointments/services${TO_ADD}`) },
  },
  {
    key: 'client',
    title: 'Your clients',
    how: 'Practitioners and staff add them, or bring them from a spreadsheet or another system.',
    ways: {
      'Import clients': atTheDesk('/clients/import'),
      'Add a client': atTheDesk(`/clients${TO_ADD}`),
    },
  },
  {
    key: 'booking',
    title: 'The first booking',
    how: 'Practitioners and staff click a free time in the diary, and choose the client.',
    ways: { 'Make a booking': atTheDesk('/calendar') },
  },
];

/** Until the clinic's first booking. A step that needs another of the user's roles switches to it. */
export function SetUpChecklist(): ReactNode {
  const { role } = useMe();
  const otherRoles = useRolesHere();
  const { data } = useApi(readSetUp, {}, KEPT_CURRENT);
  if (!data || data.booking) return null;

  function way([label, paths]: [string, Paths]): ReactNode {
    const path = paths[role];
    if (path) {
      return (
        <LinkButton key={label} to={path}>
          {label}
        </LinkButton>
      );
    }
    const other = otherRoles.find((each) => paths[each.role]);
    return (
      other && (
        <Button key={label} onClick={() => other.enter(paths[other.role]!)}>
          {label}
        </Button>
      )
    );
  }
  const steps = STEPS.map(({ key, ways, ...words }) => ({
    ...words,
    isDone: data[key],
    actions: Object.entries(ways).map(way),
  }));
  return <Checklist title="Set up your clinic" steps={steps} />;
}
