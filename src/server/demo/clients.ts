import type { Client } from '../../shared/contract/clients.ts';
import { addDays } from '../../shared/time.ts';
import { insertClients, nameWords } from '../features/clients/index.ts';
import type { ClinicContext } from '../platform/context.ts';
import { seededChance } from './chance.ts';

const COUNT = 420;
const list = (items: string): string[] => items.split(', ');

const WOMEN = list(
  'Zoë, Ada, Hannah, Fatima, Grace, Ingrid, Mei, Olivia, Rosa, Siobhán, Nadia, Eleanor, Aisha, Chloé, Bethan, Margaret, Yasmin, Keira, Agnieszka, Ruth, Leila, Freya, Joan, Imogen, Sunita',
);
const MEN = list(
  'Łukasz, Daniel, Émile, Hassan, George, Kwame, Rhys, Arjun, Peter, Mateo, Callum, Wei, Stephen, Idris, Noah, Alan, Tariq, Fergus, Henry, Mihai, Joseph, Leon, Martin, Kenji, Colin',
);
const LAST_NAMES = list(
  "O'Brien, Okafor, Wójcik, Hartley, Khan, Davies, Nguyen, Fernández, Campbell, Patel, van der Berg, Thompson, Mensah, Rossi, Lloyd-Jones, Bennett, Ahmed, Fletcher, Müller, Shah, Gallagher, Chen, Whitaker, Popescu, Marsh, Osei, Jenkins, Sandhu, Holloway, MacLeod, Baptiste, Yilmaz, Cooper, Abdi, Pemberton, Novak, Griffiths, Tanaka, Ellison, Da Silva",
);
const STREETS = list(
  'Cobbler’s Row, Lantern Hill, Saltmarsh Road, Rope Walk, Alder Grove, Kiln Lane, Ferry Terrace, Larkfield Avenue',
);
const OCCUPATIONS = list(
  'Teacher, Nurse, Electrician, Software developer, Bus driver, Chef, Gardener, Accountant, Hairdresser, Care worker, Joiner',
);
const SOURCES = list('GP, A friend, Web search, Running club, Insurer, Returning client');
const ALERTS = [
  'Takes warfarin',
  'Pacemaker: no electrotherapy',
  'Latex allergy',
  'Osteoporosis: no manipulation',
  'Type 1 diabetes',
  'Epilepsy',
];
const NOTES = [
  'Prefers mornings.',
  'Hard of hearing: text rather than ring.',
  'Needs the ground-floor room.',
  'Works shifts, so books week by week.',
];

/** Invented people, with phone numbers from the range that is set aside for fiction. */
export function addDemoClients(ctx: ClinicContext, today: string): Promise<Client[]> {
  const chance = seededChance(7);
  const names = new Set<string>();
  const clients = [];

  while (clients.length < COUNT) {
    const sex = chance.pick(['FEMALE', 'MALE'] as const);
    const firstName = chance.pick(sex === 'FEMALE' ? WOMEN : MEN);
    const lastName = chance.pick(LAST_NAMES);
    const handle = nameWords(`${firstName} ${lastName}`).join('.');
    if (names.has(handle)) continue;
    names.add(handle);

    const age = chance.between(12, 86);
    const number: number = clients.length + 1;
    clients.push({
      firstName,
      lastName,
      sex,
      dateOfBirth: addDays(today, -(age * 366 + chance.between(0, 300))),
      phone: `07700 900${String(number).padStart(3, '0')}`,
      email: chance.happens(0.85) ? `${handle}@example.test` : null,
      addressLine1: `${chance.between(1, 140)} ${chance.pick(STREETS)}`,
      city: chance.pick(['Bristol', 'Bristol', 'Bristol', 'Portishead', 'Keynsham']),
      postcode: `BS${chance.between(1, 20)} ${chance.between(1, 9)}${chance.pick(['AX', 'DW', 'HQ', 'LT'])}`,
      occupation: age < 19 ? 'Student' : age > 66 ? 'Retired' : chance.pick(OCCUPATIONS),
      referralSource: chance.pick(SOURCES),
      medicalAlerts: age > 40 && chance.happens(0.12) ? chance.pick(ALERTS) : null,
      note: age > 18 && chance.happens(0.1) ? chance.pick(NOTES) : null,
      archived: number % 60 === 0,
    });
  }
  const lastYear = { ...ctx, now: ctx.now.subtract({ hours: 24 * 200 }) };
  return insertClients(lastYear, clients);
}
