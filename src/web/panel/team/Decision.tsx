import { Button } from 'antd';
import type { ReactNode } from 'react';
import toast from 'react-hot-toast';
import { updateMember, type Member } from '../../../shared/contract/team.ts';
import { fullName } from '../../../shared/names.ts';
import { act, useAction } from '../../lib/use-action.ts';
import { confirm } from '../ui/confirm.ts';

/** Approve or reject someone who signed up with the join code. */
export function Decision({ member }: { member: Member }): ReactNode {
  const { id, version } = member;
  const name = fullName(member);
  const update = useAction(updateMember);
  const approve = (): void =>
    update.mutate(
      { id, version, approvalStatus: 'APPROVED' },
      { onSuccess: () => toast.success(`${name} is approved`) },
    );
  const reject = (): void =>
    confirm({
      title: `Reject ${name}?`,
      text: 'They are told by e-mail, and cannot log in to this clinic.',
      confirmLabel: 'Reject',
      danger: true,
      action: () => act(updateMember, { id, version, approvalStatus: 'REJECTED' }),
    });

  return (
    <>
      {member.approvalStatus === 'PENDING' && (
        <Button aria-label={`Reject ${name}`} onClick={reject}>
          Reject
        </Button>
      )}
      <Button
        type="primary"
        aria-label={`Approve ${name}`}
        loading={update.isPending}
        onClick={approve}
      >
        Approve
      </Button>
    </>
  );
}
