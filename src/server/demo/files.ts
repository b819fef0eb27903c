import { Readable } from 'node:stream';
import { formatFor } from '../../shared/format.ts';
import { fullName } from '../../shared/names.ts';
import { swapLogo } from '../features/clinic/index.ts';
import { recordFile } from '../features/files/index.ts';
import type { ClinicContext } from '../platform/context.ts';
import { renderPdf } from '../platform/pdf/render-pdf.ts';
import type { DemoClinic } from './demo-clinic.ts';

const LOGO = `<svg xmlns="http://www.w3.org/2000/svg" width="240" height="240" viewBox="0 0 48 48">
  <circle cx="24" cy="24" r="23" fill="#0f766e"/>
  <circle cx="24" cy="15" r="5" fill="#fcd34d"/>
  <path d="M9 28q5-6 10 0t10 0 10 0M14 36q3.3-4 6.6 0t6.7 0 6.7 0" fill="none" stroke="#fff"
    stroke-width="2.6" stroke-linecap="round"/>
</svg>`;

const LATEST_CASES = 16;

/** The clinic's logo, and the papers that came with the latest referrals. */
export async function addDemoFiles(ctx: ClinicContext, { storage }: DemoClinic): Promise<void> {
  const store = (content: Buffer): Promise<string> =>
    storage.put(ctx.clinic.id, Readable.from([content]));
  const { default: sharp } = await import('sharp');
  await swapLogo(ctx, await store(await sharp(Buffer.from(LOGO)).png().toBuffer()));

  const cases = await ctx.db
    .selectFrom('cases')
    .innerJoin('clients', 'clients.id', 'cases.clientId')
    .innerJoin('contacts', (join) =>
      join.on((eb) => eb('contacts.id', '=', eb.fn.coalesce('payerId', 'referrerId'))),
    )
    .select(['clientId', 'firstName', 'lastName', 'complaint', 'openedOn', 'payerId'])
    .select(['cases.practitionerId', 'contacts.name', 'contacts.address'])
    .where('dischargedOn', 'is', null)
    .orderBy('openedOn', 'desc')
    .limit(LATEST_CASES)
    .execute();

  for (const { clientId, complaint, openedOn, payerId, name, address, ...episode } of cases) {
    const title = payerId ? 'Authorisation' : 'Referral';
    const request = payerId
      ? 'We will meet the cost of physiotherapy for the complaint above, within the terms of the policy.'
      : 'Thank you for seeing this patient. Rest and pain relief have not settled the complaint above, and I would value your assessment and treatment.';
    const pdf = await renderPdf(storage, {
      title,
      letterhead: { name, address, phone: null, email: null, logoKey: null },
      content: [
        { text: title, style: 'title' },
        { text: formatFor(ctx.clinic).date(openedOn), style: 'quiet' },
        { text: `${fullName(episode)}: ${complaint}`, style: 'heading' },
        request,
      ],
    });
    await recordFile(
      { ...ctx, actorId: episode.practitionerId },
      {
        clientId,
        name: `${title} ${openedOn}.pdf`,
        description: `From ${name}`,
        mediaType: 'application/pdf',
        bytes: pdf.length,
        storageKey: await store(pdf),
        clinical: !payerId,
      },
    );
  }
}
