import { Button, Flex, Select } from 'antd';
import { useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { giveRole, handOver, listTeam, type Member } from '../../../shared/contract/team.ts';
import { LIMITS } from '../../../shared/limits.ts';
import { fullName } from '../../../shared/names.ts';
import { call } from '../../lib/api.ts';
import { act } from '../../lib/use-action.ts';
import { useApi } from '../../lib/use-api.ts';
import { confirm } from '../ui/confirm.ts';
import { useMe } from '../ui/me.ts';
import { Section } from '../ui/Section.tsx';

export function ShareRole(): ReactNode {
  const me = useMe();
  const navigate = useNavigate();
  const [email, setEmail] = useState<string>();
  const team =
    useApi(listTeam, { active: true, approvalStatus: 'APPROVED', pageSize: LIMITS.pageSize }).data
      ?.items ?? [];
  // One person may have several memberships.
  const colleagues = new Map(
    team.filter((member) => member.email !== me.email).map((member) => [member.email, member]),
  );
  const chosen = colleagues.get(email ?? '');
  const isManager = team.some((member) => member.email === email && member.role === 'MANAGER');

  const share = (member: Member): void =>
    confirm({
      title: `Make ${fullName(member)} a manager too?`,
      text: 'They can then do all that you can, including deactivating you.',
      confirmLabel: 'Make a manager',
      action: () => act(giveRole, { id: member.id, role: 'MANAGER' }),
    });
  const handOverTo = (member: Member): void =>
    confirm({
      title: `Hand over to ${fullName(member)}?`,
      text: 'You stop being a manager and are logged out; your other roles stay. Only a manager can give the role back.',
      confirmLabel: 'Hand over',
      danger: true,
      // Not `act`, which would refetch with a token that has just ended.
      action: () => call(handOver, { id: member.id }).then(() => navigate('/logout')),
    });

  return (
    <Section
      title="Share or hand over the role"
      description="Choose someone on the team. They keep the roles they have."
    >
      <Flex gap={8} wrap>
        <Select
          aria-label="Colleague"
          placeholder="Colleague"
          notFoundContent="Nobody to choose. Invite a manager instead."
          showSearch={{ optionFilterProp: 'label' }}
          style={{ flex: '1 1 240px', minWidth: 0, maxWidth: 420 }}
          options={[...colleagues.values()].map((member) => ({
            value: member.email,
            label: `${fullName(member)} (${member.email})`,
          }))}
          value={email}
          onChange={setEmail}
        />
        <Button disabled={!chosen || isManager} onClick={() => chosen && share(chosen)}>
          Make a manager too
        </Button>
        <Button disabled={!chosen} onClick={() => chosen && handOverTo(chosen)}>
          Hand over
        </Button>
      </Flex>
    </Section>
  );
}
