import { Readable } from 'node:stream';
import { startImport } from '../features/transfer/index.ts';
import { type ClinicSettings, inClinic } from '../platform/context.ts';
import type { Platform } from '../platform/platform.ts';

const SIGN_UPS = `Harbour Runners: free gait check

Name,Date of birth,Mobile,E-mail,Weekly miles,Referral source
"Achterberg, Lotte",14/02/1988,07700 900801,lotte.achterberg@example.test,25,Running club
"Bellamy, Otis",03/11/1979,07700 900802,otis.bellamy@example.test,40,Running club
"Castellanos, Inés",27/06/1995,07700 900803,ines at work,15,Running club
"Dunmore, Piers",31/04/1967,07700 900804,piers.dunmore@example.test,20,Running club
"Eriksen, Maja",09/09/2001,07700 900805,,30,Running club
"Bellamy, Otis",03/11/1979,07700 900802,,40,Running club
`;

/** A short list with the usual faults, imported by the front desk. Opens its own transactions. */
export async function addDemoImport(
  platform: Platform,
  clinic: ClinicSettings,
  membershipId: string,
): Promise<void> {
  const key = await platform.storage.put(clinic.id, Readable.from([Buffer.from(SIGN_UPS)]));
  await startImport(
    {
      ...platform,
      clinic,
      actor: { membershipId, role: 'STAFF' },
      transaction: (work) =>
        inClinic(platform, { clinicId: clinic.id, actorId: membershipId }, work),
      // No request ends here, so nothing would remove the file before the import does.
      upload: () => ({
        key,
        fileName: 'Running club sign-ups.csv',
        bytes: SIGN_UPS.length,
        keep: () => undefined,
      }),
    },
    'clients',
    {},
  );
}
