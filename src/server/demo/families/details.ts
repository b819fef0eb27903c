import type { Contact } from '../../../shared/contract/contacts.ts';
import { addDays } from '../../../shared/time.ts';
import { createOwnField, rewriteClients } from '../../features/clients/index.ts';
import { createContact } from '../../features/people/index.ts';
import type { ClinicContext } from '../../platform/context.ts';
import { seededChance } from '../chance.ts';
import type { DemoClinic } from '../demo-clinic.ts';

const CONTACTS: [Contact['kind'], name: string, organisation: string | null, address: string][] = [
  ['DOCTOR', 'Dr Anjali Rao', 'Quayside Surgery', '4 Ferry Terrace\nBristol BS1 4DW'],
  ['DOCTOR', 'Dr Owen Prosser', 'Quayside Surgery', '4 Ferry Terrace\nBristol BS1 4DW'],
  [
    'DOCTOR',
    'Dr Miriam Adeyemi',
    'Lantern Hill Medical Centre',
    '61 Lantern Hill\nBristol BS6 2HQ',
  ],
  ['DOCTOR', 'Dr Fionn Treacy', 'Saltmarsh Practice', '12 Saltmarsh Road\nPortishead BS20 7AX'],
  ['DOCTOR', 'Ms Helena Voss', 'Orthopaedics, Kiln Lane Hospital', 'Kiln Lane\nBristol BS9 3LT'],
  ['INSURER', 'Meridew Health', 'Claims', 'PO Box 410\nSwindon SN1 9ZZ'],
  ['INSURER', 'Alderbrook Mutual', 'Provider payments', '2 Tanner’s Yard\nLeeds LS1 9ZZ'],
  ['ORGANISATION', 'Harbour Runners', null, 'The Boathouse, Rope Walk\nBristol BS1 6LT'],
  [
    'ORGANISATION',
    'Larkfield Buses',
    'Occupational health',
    '90 Larkfield Avenue\nBristol BS5 1AX',
  ],
];
const SPORTS = ['Running', 'Cycling', 'Swimming', 'Football', 'Climbing', 'Walking'];

/** Contacts, own fields and tags, spread over the clients. */
export async function addDemoDetails(
  ctx: ClinicContext,
  { clients, today }: DemoClinic,
): Promise<void> {
  const contacts: Contact[] = [];
  for (const [index, [kind, name, organisation, address]] of CONTACTS.entries()) {
    const email = `${name
      .split(' ')
      .at(kind === 'DOCTOR' ? -1 : 0)!
      .toLowerCase()}@example.test`;
    contacts.push(
      await createContact(ctx, {
        kind,
        name,
        organisation,
        address,
        email,
        phone: `0117 496 010${index}`,
      }),
    );
  }
  const doctors = contacts.filter(({ name }) => name.startsWith('Dr '));
  const insurers = contacts.filter(({ kind }) => kind === 'INSURER');

  const sport = await createOwnField(ctx, { name: 'Main sport', kind: 'CHOICE', choices: SPORTS });
  const stairs = await createOwnField(ctx, { name: 'Stairs at home', kind: 'YES_NO' });
  const height = await createOwnField(ctx, { name: 'Height in cm', kind: 'NUMBER' });
  const renewal = await createOwnField(ctx, { name: 'Policy renews on', kind: 'DATE' });

  const chance = seededChance(41);
  const changed = clients.map((client) => {
    const isInsured = client.referralSource === 'Insurer' && client.occupation !== 'Student';
    const runs = client.referralSource === 'Running club';
    return {
      ...client,
      doctorId: chance.happens(0.85) ? chance.pick(doctors).id : null,
      insurerId: isInsured ? chance.pick(insurers).id : null,
      policyNumber: isInsured ? `P-${chance.between(100_000, 999_999)}` : null,
      tags: [
        ...(runs ? ['Runner'] : []),
        ...(client.occupation === 'Retired' && chance.happens(0.3) ? ['Balance group'] : []),
        ...(chance.happens(0.08) ? ['Short notice'] : []),
      ],
      ownFields: {
        [stairs.id]: chance.happens(0.7) ? 'yes' : 'no',
        [height.id]: String(chance.between(155, 178) + (client.sex === 'MALE' ? 10 : 0)),
        ...((runs || chance.happens(0.5)) && {
          [sport.id]: runs ? 'Running' : chance.pick(SPORTS),
        }),
        ...(isInsured && { [renewal.id]: addDays(today, chance.between(20, 340)) }),
      },
    };
  });
  await rewriteClients(ctx, changed);
}
