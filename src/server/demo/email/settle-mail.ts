import { sql } from 'kysely';
import type { ClinicContext } from '../../platform/context.ts';

/** Marks what the demo's past has queued as sent then, so that none of it leaves now. */
export async function settleMail({ db }: ClinicContext): Promise<void> {
  await sql`
    with sent as (
      update mails set state = 'SENT', tries = 1, next_try_at = null,
        sent_at = created_at + interval '4 seconds'
      where state = 'QUEUED' returning id
    )
    delete from mail_contents where mail_id in (select id from sent)
  `.execute(db);
}
