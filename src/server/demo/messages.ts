import { sql } from 'kysely';
import { addSavedReply, writeToColleague } from '../features/messages/index.ts';
import { addRelation } from '../features/people/index.ts';
import { linkClient } from '../features/portal/index.ts';
import type { ClinicContext } from '../platform/context.ts';
import type { DemoClinic } from './demo-clinic.ts';
import { settleMail } from './email/settle-mail.ts';
import { CHATS, OWN_STORY, SAVED_REPLIES, STORIES, TWO_GUARDIANS } from './messages/stories.ts';
import { during, memberId, tellStory, type Correspondence } from './messages/tell-story.ts';
import { DEMO_CLIENT_EMAIL } from './portal.ts';

export async function addDemoMessages(ctx: ClinicContext, demo: DemoClinic): Promise<void> {
  for (const reply of SAVED_REPLIES) await addSavedReply(ctx, reply);
  for (const { between, lines } of CHATS) {
    for (const line of lines) {
      const [, , from, text] = line;
      const id = memberId(
        demo,
        between.find((name) => name !== from),
      );
      if (id) await writeToColleague(during(ctx, demo, line), { id, text });
    }
  }

  const [own, ...adults] = await usingTheirPortal(ctx);
  if (own) await tellStory(ctx, demo, OWN_STORY, own);
  for (const [index, adult] of adults.entries()) await tellStory(ctx, demo, STORIES[index]!, adult);
  const child = await withTwoGuardians(ctx);
  if (child) await tellStory(ctx, demo, TWO_GUARDIANS, child);
  await settleMail(ctx);
}

async function usingTheirPortal({ db }: ClinicContext): Promise<Correspondence[]> {
  const { rows } = await sql<Correspondence>`
    select c.id as client_id, c.first_name, array[login.id] as login_ids
    from portal_access access
    join portal_logins login on login.id = access.login_id
    join clients c on c.id = access.client_id and c.email = login.email
    where not self_made
    order by login.email <> ${DEMO_CLIENT_EMAIL}, c.sort_name
    limit ${STORIES.length + 1}`.execute(db);
  return rows;
}

/** A child with one parent on record gets a second, and each of them a login. */
async function withTwoGuardians(ctx: ClinicContext): Promise<Correspondence | undefined> {
  const { rows } = await sql<{ clientId: string; firstName: string; email: string }>`
    select c.id as client_id, c.first_name, parent.email from clients c
    join relations r on r.client_id = c.id and r.is_guardian
    join contacts parent on parent.id = r.relative_contact_id and parent.email is not null
    where not c.archived and (select count(*) from relations where client_id = c.id) = 1
    order by exists (select from portal_access where client_id = c.id) desc, c.sort_name
    limit 1`.execute(ctx.db);
  const [child] = rows;
  if (!child) return undefined;

  const { clientId } = child;
  const second = { name: 'Robin Ashworth', email: 'robin.ashworth@example.test' };
  await addRelation(ctx, { ...second, clientId, relationship: 'PARENT', isGuardian: true });
  const invited = { ...ctx, now: ctx.now.subtract({ hours: 12 * 24 }) };
  const loginIds = [];
  for (const { email } of [child, second])
    loginIds.push(await linkClient(invited, clientId, email));
  return { ...child, loginIds };
}
