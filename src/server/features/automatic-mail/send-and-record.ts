import type { Insertable } from 'kysely';
import type { AutomaticKind } from '../../../shared/automatic-mail/kinds.ts';
import type { ClinicContext } from '../../platform/context.ts';
import type { AutomaticMails } from '../../platform/database/tables.ts';
import { sendToClients, type ClientMail } from '../email/index.ts';

type Occasion = Omit<Insertable<AutomaticMails>, 'kind' | 'clientId' | 'at'>;

export interface Outgoing extends ClientMail {
  kind: AutomaticKind;
  clientId: string;
  /** What it deals with. */
  occasions: Occasion[];
}

const ROWS_PER_STATEMENT = 2000;

/** One that reached nobody is not recorded, so it can still go once there is an address. */
export async function sendAndRecord(ctx: ClinicContext, mails: Outgoing[]): Promise<void> {
  const reaches = await sendToClients(ctx, mails);
  const at = ctx.now.toString();
  const rows = mails
    .filter((_, index) => reaches[index]!.reason === null)
    .flatMap(({ kind, clientId, occasions }) =>
      occasions.map((occasion) => ({ ...occasion, kind, clientId, at })),
    );
  for (let from = 0; from < rows.length; from += ROWS_PER_STATEMENT) {
    const batch = rows.slice(from, from + ROWS_PER_STATEMENT);
    await ctx.db.insertInto('automaticMails').values(batch).execute();
  }
}
