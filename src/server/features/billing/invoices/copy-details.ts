import { sql } from 'kysely';
import { isAmong } from '../../../platform/database/any-of.ts';
import type { Books } from '../books/open-books.ts';

/** Gives drafts their own copy of today's names, addresses and payment details. */
export async function copyDetails({ db, clinic, settings }: Books, ids: string[]): Promise<void> {
  await sql`
    update invoices i set
      currency = ${clinic.currency}, locale = ${clinic.locale},
      tax_number = ${settings.taxNumber}, payment_details = ${settings.paymentDetails}, footer = ${settings.footer},
      (clinic_name, clinic_address, clinic_phone, clinic_email, logo_key) =
        (select name, address, phone, email, logo_key from clinics),
      (payer_name, payer_address) = (select name, address from payers where id = i.payer_id),
      client_name = (select name from payers where id = i.client_id),
      policy_number = (select policy_number from clients where id = i.client_id and insurer_id = i.payer_id)
    where ${isAmong('i.id', ids)}
  `.execute(db);
  await sql`
    update invoice_lines l
    set practitioner_name = concat_ws(' ', u.first_name, u.last_name), registration_number = m.registration_number
    from memberships m join users u on u.id = m.user_id
    where m.id = l.practitioner_id and ${isAmong('l.invoice_id', ids)}
      and (l.practitioner_name, l.registration_number)
        is distinct from (concat_ws(' ', u.first_name, u.last_name), m.registration_number)
  `.execute(db);
}
