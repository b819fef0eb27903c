import type { ReactNode } from 'react';
import type { Member } from '../../../shared/contract/team.ts';
import { StatusTag } from '../ui/StatusTag.tsx';

export function MemberStatus({
  member: { active, approvalStatus },
}: {
  member: Member;
}): ReactNode {
  if (approvalStatus === 'REJECTED') return <StatusTag tone="danger">Rejected</StatusTag>;
  if (!active) return <StatusTag>Deactivated</StatusTag>;
  if (approvalStatus === 'PENDING') return <StatusTag tone="warning">Awaiting approval</StatusTag>;
  return <StatusTag tone="success">Active</StatusTag>;
}
