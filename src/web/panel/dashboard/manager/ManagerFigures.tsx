import type { ReactNode } from 'react';
import { FAILED_MAIL_DAYS, type Health } from '../../../../shared/contract/dashboard.ts';
import type { Member } from '../../../../shared/contract/team.ts';
import { counted } from '../../../../shared/words.ts';
import { useInstant } from '../../calendar/diary/use-clinic-time.ts';
import { Figures, type Figure } from '../Figures.tsx';
import { minutesBetween } from '../time-words.ts';
import { lacksTwoFactor, peopleAmong } from './people.ts';

/** One missed night, with room for a clock change. */
const STALE_BACKUP_HOURS = 36;

function backupFigure(backup: Health['backup'], now: string): Figure {
  const { madeAt, failedAt, leftMachine, nightly } = backup;
  const label = 'Last backup';
  const failure = failedAt && 'The latest attempt failed';
  if (!madeAt) {
    const note = failure ?? (nightly ? 'The first is made tonight' : 'Nightly backups are off');
    return { label, value: 'None yet', note, isUrgent: Boolean(failure) || !nightly };
  }
  const hours = Math.floor(minutesBetween(madeAt, now) / 60);
  const age = hours < 48 ? counted(hours, 'hour') : counted(Math.floor(hours / 24), 'day');
  const problem = failure ?? (hours >= STALE_BACKUP_HOURS && 'A newer one is overdue');
  return {
    label,
    value: hours < 1 ? 'Just now' : `${age} ago`,
    note: problem || (leftMachine ? 'Kept on another machine' : 'Kept on this machine only'),
    isUrgent: Boolean(problem),
  };
}

export function ManagerFigures(props: { health: Health; members: Member[] }): ReactNode {
  const { failedMail, backup } = props.health;
  const pending = props.members.filter((member) => member.approvalStatus === 'PENDING').length;
  const people = peopleAmong(props.members);
  const lacking = people.filter(lacksTwoFactor).length;

  const figures: Figure[] = [
    {
      label: 'Approvals',
      value: pending,
      note: pending > 0 ? 'Waiting for you' : 'Nobody is waiting',
      isUrgent: pending > 0,
    },
    {
      label: 'Using two-factor',
      value: `${people.length - lacking} of ${people.length}`,
      note: lacking > 0 ? `${lacking} with only a password` : 'The whole team',
    },
    {
      label: `Failed mail, ${FAILED_MAIL_DAYS} days`,
      value: failedMail,
      note: failedMail > 0 ? 'A practitioner can send it again' : 'None has failed',
      isUrgent: failedMail > 0,
    },
    backupFigure(backup, useInstant()),
  ];
  return <Figures figures={figures} />;
}
