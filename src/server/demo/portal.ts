import { sql } from 'kysely';
import { addDays } from '../../shared/time.ts';
import { createVoucher } from '../features/billing/index.ts';
import { updateClient } from '../features/clients/index.ts';
import { listFormTemplates, sendForm } from '../features/forms/index.ts';
import { addRelation } from '../features/people/index.ts';
import { linkClient, signInLink } from '../features/portal/index.ts';
import { createRequest } from '../features/programmes/index.ts';
import { inClinic, type ClinicContext } from '../platform/context.ts';
import type { Platform } from '../platform/platform.ts';
import type { DemoClinic } from './demo-clinic.ts';
import { demoEmail, OWNER } from './people.ts';

export const DEMO_CLIENT_EMAIL = 'client@demo.test';
const LINKED = 25;
const LINK_MINUTES = 7 * 24 * 60;

interface Exerciser {
  id: string;
  email: string | null;
  isChild: boolean;
  guardianEmail: string | null;
}

/** On `programmes p`. With such a one, the player can be tried on any day of the week. */
const isDaily = sql`exists (
  select from programme_versions v join programme_exercises e on e.version_id = v.id
  where v.programme_id = p.id and v.number = p.published_number and e.dosage -> 'weekdays' is null)`;

export async function addDemoPortal(ctx: ClinicContext, demo: DemoClinic): Promise<void> {
  const [first, ...others] = await bestFurnished(ctx, demo);
  if (!first) return;
  const invited = { ...ctx, now: ctx.now.subtract({ hours: 12 * 24 }) };
  await updateClient(ctx, { id: first.id, email: DEMO_CLIENT_EMAIL });
  const loginId = await linkClient(invited, first.id, DEMO_CLIENT_EMAIL);
  await createRequest(
    { ...ctx, actorId: null, now: ctx.now.subtract({ hours: 20 }) },
    {
      clientId: first.id,
      loginId,
      description: 'I sit at a desk all day. Could I have a few short stretches to do at work?',
    },
  );
  const forms = await listFormTemplates(ctx, { archived: false, page: 1, pageSize: 2 });
  await sendForm(ctx, { id: first.id, templateId: forms.items[1]!.id });
  await createVoucher(
    { ...ctx, actor: undefined },
    { kind: 'GIFT', name: 'Thank you for the referral', amount: 2500, holderIds: [first.id] },
  );

  const relative = others.find(({ isChild }) => isChild) ?? others[0];
  if (!relative) return;
  await addRelation(ctx, {
    clientId: relative.id,
    relativeClientId: first.id,
    relationship: relative.isChild ? 'PARENT' : 'PARTNER',
    isGuardian: relative.isChild,
  });
  await linkClient(invited, relative.id, DEMO_CLIENT_EMAIL);

  for (const { id, email, isChild, guardianEmail } of others) {
    const address = isChild ? guardianEmail : email;
    if (address) await linkClient(invited, id, address);
  }
}

/** Clients with an active programme, and first the adult whose portal has most to show. */
async function bestFurnished({ db }: ClinicContext, { today }: DemoClinic): Promise<Exerciser[]> {
  const { rows } = await sql<Exerciser>`
    select c.id, c.email, c.date_of_birth > ${today}::date - interval '18 years' as is_child,
      (select min(coalesce(outsider.email, parent.email)) from relations r
        left join contacts outsider on outsider.id = r.relative_contact_id
        left join clients parent on parent.id = r.relative_client_id
        where r.client_id = c.id and r.is_guardian) as guardian_email
    from clients c
    join programmes p on p.client_id = c.id and p.status = 'ACTIVE'
    left join cases k on k.id = p.case_id
    where not c.archived and not c.deceased
    group by c.clinic_id, c.id
    order by is_child nulls last,
      bool_and(${isDaily}) desc,
      min(k.opened_on) < ${addDays(today, -21)} desc nulls last,
      exists (select from appointments a join sessions s on s.id = a.session_id
        where a.client_id = c.id and s.start > ${addDays(today, 1)}) desc,
      exists (select from invoices where payer_id = c.id and status = 'ISSUED') desc,
      exists (select from outcomes where client_id = c.id) desc,
      exists (select from invoices where payer_id = c.id and status = 'ISSUED' and balance > 0) desc,
      (select count(*) from outcomes where client_id = c.id) desc,
      c.sort_name
    limit ${LINKED}`.execute(db);
  return rows;
}

/** A link works once, so each start of the demo makes a new one. None if access was withdrawn. */
export async function demoClientLink(platform: Platform): Promise<string | undefined> {
  const { rows } = await sql<{ clinicId: string }>`
    select m.clinic_id from users u, memberships_of(u.id) m where u.email = ${demoEmail(OWNER)}
  `.execute(platform.database.db);
  const [owner] = rows;
  if (!owner) return undefined;
  return inClinic(platform, owner, async (ctx) => {
    const access = await ctx.db
      .selectFrom('portalAccess')
      .innerJoin('portalLogins', 'portalLogins.id', 'loginId')
      .select('loginId')
      .where((eb) => eb.and({ email: DEMO_CLIENT_EMAIL, withdrawn: false }))
      .executeTakeFirst();
    return access && signInLink(ctx, access.loginId, LINK_MINUTES);
  });
}
