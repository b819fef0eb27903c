import { useMutation } from '@tanstack/react-query';
import { Button } from 'antd';
import type { ReactNode } from 'react';
import { countUpcomingAppointments } from '../../../shared/contract/diary.ts';
import { updateMember, type Member } from '../../../shared/contract/team.ts';
import { fullName } from '../../../shared/names.ts';
import { call } from '../../lib/api.ts';
import { act, useAction } from '../../lib/use-action.ts';
import { confirm } from '../ui/confirm.ts';
import { Row } from '../ui/Rows.tsx';
import { TEAM_LISTS } from './words.ts';

export function Deactivation({ member }: { member: Member }): ReactNode {
  const { id, role, active } = member;
  const update = useAction(updateMember);
  const ask = useMutation({
    async mutationFn() {
      confirm({
        title: `Deactivate ${fullName(member)}?`,
        text: `They lose their access as a ${TEAM_LISTS[role].one} at once. ${await whatStaysBooked(member)}`,
        confirmLabel: 'Deactivate',
        danger: true,
        action: () => act(updateMember, { id, active: false }),
      });
    },
  });

  return active ? (
    <Row name="Leaving" detail="Their history is kept, and you can reactivate them later.">
      <Button danger loading={ask.isPending} onClick={() => ask.mutate()}>
        Deactivate
      </Button>
    </Row>
  ) : (
    <Row name="Deactivated" detail="They cannot log in to this role.">
      <Button loading={update.isPending} onClick={() => update.mutate({ id, active: true })}>
        Reactivate
      </Button>
    </Row>
  );
}

/** Asked for afresh: a manager gets no live events about the diary. */
async function whatStaysBooked({ id, role }: Member): Promise<string> {
  if (role !== 'PRACTITIONER') return '';
  const { count } = (await call(countUpcomingAppointments, { id })).data;
  if (count === 0) return 'They have no future appointments.';
  const appointments =
    count === 1 ? '1 future appointment, which stays' : `${count} future appointments, which stay`;
  return `They have ${appointments} in the diary for the front desk to reassign.`;
}
