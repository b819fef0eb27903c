import type { ReactNode } from 'react';
import { NEAR_DAYS, NEAR_SESSIONS } from '../../../shared/case-limits.ts';
import type { Case } from '../../../shared/contract/cases.ts';
import { addDays } from '../../../shared/time.ts';
import { StatusTag } from '../ui/StatusTag.tsx';
import { useToday } from '../ui/use-today.ts';

/** That a case is closed, or that its cover is running out. */
export function CaseTags({ of }: { of: Case }): ReactNode {
  if (of.dischargedOn) return <StatusTag>Discharged</StatusTag>;
  return (
    <>
      <CapTag {...of} /> {of.expiresOn && <ExpiryTag expiresOn={of.expiresOn} />}
    </>
  );
}

function CapTag(of: Case): ReactNode {
  const [sessions, money] = [of.sessionsUsed + of.sessionsBooked, of.moneyUsed + of.moneyBooked];
  if (sessions > (of.sessionCap ?? Infinity) || money > (of.moneyCap ?? Infinity))
    return <StatusTag tone="danger">Over its cap</StatusTag>;
  if (of.sessionsLeft === 0 || of.moneyLeft === 0)
    return <StatusTag tone="warning">At its cap</StatusTag>;

  const visitsInMoney = (of.moneyLeft ?? Infinity) / (money / sessions || 0);
  const isNear = Math.min(of.sessionsLeft ?? Infinity, visitsInMoney) <= NEAR_SESSIONS;
  return isNear && <StatusTag tone="warning">Near its cap</StatusTag>;
}

function ExpiryTag({ expiresOn }: { expiresOn: string }): ReactNode {
  const today = useToday();
  if (expiresOn < today) return <StatusTag tone="danger">Expired</StatusTag>;
  return (
    expiresOn <= addDays(today, NEAR_DAYS) && <StatusTag tone="warning">Expires soon</StatusTag>
  );
}
