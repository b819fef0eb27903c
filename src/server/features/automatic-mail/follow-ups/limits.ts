// What keeps a follow-up from mailing a backlog, or the same person again and again.
import { sql, type RawBuilder } from 'kysely';
import type { AutomaticKind } from '../../../../shared/automatic-mail/kinds.ts';
import { addDays, dateInZone } from '../../../../shared/time.ts';
import type { ClinicContext } from '../../../platform/context.ts';
import type { Setting } from '../settings/read-settings.ts';

/** An occasion is mailed from its own day, for this long. */
const FRESH_DAYS = 7;

/** The dates, both included, whose occasions can be mailed now. */
export function freshDays(
  { now, clinic }: ClinicContext,
  { enabledAt }: Setting,
): { first: string; today: string } {
  const today = dateInZone(now, clinic.timeZone);
  const limits = [addDays(today, -FRESH_DAYS), enabledAt && dateInZone(enabledAt, clinic.timeZone)];
  return { first: limits.filter(Boolean).sort().at(-1)!, today };
}

/** For a query that has `clients` in it. */
export function notMailedFor(
  { now }: ClinicContext,
  kind: AutomaticKind,
  days: number,
): RawBuilder<boolean> {
  return sql`not exists (
    select from automatic_mails where client_id = clients.id and kind = ${kind}
      and at > ${now.subtract({ hours: days * 24 }).toString()})`;
}
