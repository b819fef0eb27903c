import { Readable } from 'node:stream';
import type { ImportKind } from '../../shared/import-kinds.ts';
import { addDays, dateInZone } from '../../shared/time.ts';
import { startImport } from '../features/transfer/index.ts';
import { type ClinicSettings, inClinic } from '../platform/context.ts';
import type { Platform } from '../platform/platform.ts';

type Importing = Parameters<typeof startImport>[0]['actor'];

const SIGN_UPS = `Harbour Runners: free gait check

Name,Date of birth,Mobile,E-mail,Weekly miles,Referral source
"Achterberg, Lotte",14/02/1988,07700 900801,lotte.achterberg@example.test,25,Running club
"Bellamy, Otis",03/11/1979,07700 900802,otis.bellamy@example.test,40,Running club
"Castellanos, Inés",27/06/1995,07700 900803,ines at work,15,Running club
"Dunmore, Piers",31/04/1967,07700 900804,piers.dunmore@example.test,20,Running club
"Eriksen, Maja",09/09/2001,07700 900805,,30,Running club
"Bellamy, Otis",03/11/1979,07700 900802,,40,Running club
`;

const gaitChecks = (
  day: string,
): string => `Patient Name,Appointment Type,Date,Start Time,Duration (min.),Status,With,Cost
Lotte Achterberg,Gait check,${day},9:00 AM,20,Attended,Tomas,Free
Otis Bellamy,Gait check,${day},9:20 AM,20,Attended,Tomas,Free
Piers Dunmore,Gait check,${day},9:40 AM,20,Attended,Tomas,Free
Maja Eriksen,Gait check,${day},10:00 AM,20,Did Not Attend,Tomas,Free
,Coffee with the coaches,${day},10:30 AM,30,,Tomas,
`;

const gaitNotes = (day: string): string => `Patient Name,Date,Author,Subjective,Objective,Plan
Lotte Achterberg,${day},Tomas Reyes,No pain. Training for a first half marathon.,Even stride. Cadence 168.,No treatment needed.
Otis Bellamy,${day},Tomas Reyes,Right shin aches after long runs.,Overstrides on the right. Cadence 154.,Raise cadence a little; book if the ache stays.
`;

/** A running club's lists with the usual faults, and its day at the clinic. Opens its own transactions. */
export async function addDemoImport(
  platform: Platform,
  clinic: ClinicSettings,
  deskId: string,
): Promise<void> {
  async function load(
    actor: Importing,
    kind: ImportKind,
    fileName: string,
    text: string,
  ): Promise<void> {
    const content = Buffer.from(text);
    const key = await platform.storage.put(clinic.id, Readable.from([content]));
    const order = { clinicId: clinic.id, actorId: actor.membershipId };
    await startImport(
      {
        ...{ ...platform, clinic, actor },
        transaction: (work) => inClinic(platform, order, work),
        // No request ends here, so nothing would remove the file before the import does.
        upload: () => ({ key, fileName, bytes: content.length, keep: () => undefined }),
      },
      kind,
      {},
    );
  }

  const day = addDays(dateInZone(platform.clock(), clinic.timeZone), -200);
  const tomas = await inClinic(platform, { clinicId: clinic.id }, ({ db }) =>
    db
      .selectFrom('memberships')
      .innerJoin('users', 'users.id', 'userId')
      .select(['memberships.id as membershipId', 'role'])
      .where('email', '=', 'tomas@demo.test')
      .executeTakeFirstOrThrow(),
  );
  const desk = { membershipId: deskId, role: 'STAFF' } as const;
  await load(desk, 'clients', 'Running club sign-ups.csv', SIGN_UPS);
  await load(desk, 'appointments', 'Running club gait checks.csv', gaitChecks(day));
  await load(tomas, 'notes', 'Running club notes.csv', gaitNotes(day));
}
