import { expect, test } from 'vitest';
import { read } from '../../../../../../test/support/client-files.ts';

const field = (id, name, kind, choices = []) => ({ id, name, kind, choices, archived: false });
const ownFields = [
  field('h', 'Height', 'NUMBER'),
  field('r', 'Renews', 'DATE'),
  field('s', 'Stairs', 'YES_NO'),
  field('p', 'Sport', 'CHOICE', ['Running']),
  field('t', 'Phone', 'TEXT'),
];

async function readOne(cells) {
  const lines = [
    ['Name', ...Object.keys(cells)],
    ['Ada Okafor', ...Object.values(cells)],
  ];
  const file = await read(lines.map((line) => line.map((cell) => `"${cell}"`).join()).join('\n'), {
    ownFields,
  });
  const { firstName, lastName, ...details } = file.clients[0];
  return { details, problems: file.problems };
}

test.each([
  [{ Tags: 'Runner; VIP , ' }, { tags: 'Runner,VIP' }],
  [
    { GP: 'Dr Rao', 'GP surgery': 'Quayside' },
    { doctor: 'Dr Rao', doctorPractice: 'Quayside' },
  ],
  [{ Insurance: 'Self-pay' }, { note: 'Insurance: Self-pay' }],
  [{ 'Invoice to': 'Acme\n4 Quay St' }, { billedTo: 'Acme', note: 'Invoice to: Acme\n4 Quay St' }],
  [
    { 'Parent first name': 'Obi', 'Parent last name': 'Okafor', 'Parent relationship': 'Father' },
    { guardian1Name: 'Obi Okafor', guardian1Relationship: 'PARENT' },
  ],
  [
    { 'Parent email': 'Obi@example.test' },
    { guardian1Name: 'Parent or guardian', guardian1Email: 'obi@example.test' },
  ],
  [{ 'Accepts marketing': 'Opted out' }, { marketingConsent: 'no' }],
  [
    { 'Consent to treat': '25/12/2024' },
    { treatmentConsent: 'yes', treatmentConsentDate: '2024-12-25' },
  ],
  [
    { Height: '172,5', Renews: '31/01/29', Stairs: 'TRUE', sport: 'RUNNING' },
    { 'own:h': '172.5', 'own:r': '2029-01-31', 'own:s': 'yes', 'own:p': 'Running' },
  ],
  [
    { Phone: '0117 496 0000', 'Phone (own field)': 'Android' },
    { phone: '0117 496 0000', 'own:t': 'Android' },
  ],
])('%j', async (cells, details) => {
  expect(await readOne(cells)).toEqual({ details, problems: [] });
});

test.each([
  ['Height', '1,725'],
  ['Sport', 'Chess'],
  ['Marketing', 'inactive'],
  ['Guardian e-mail', 'at work'],
  ['Tags', 'x'.repeat(41)],
])('%s “%s” is reported, and kept in the note', async (column, text) => {
  const { details, problems } = await readOne({ [column]: text });
  expect(details).toEqual({ note: `${column}: ${text}` });
  expect(problems).toEqual([expect.stringContaining('was put in the note')]);
});

test('a consent’s date that reads two ways is asked about', async () => {
  const { obstacle } = await read('Name,Marketing,Marketing date\nAda Okafor,yes,03/04/2024\n');
  expect(obstacle.code).toBe('AMBIGUOUS_DATES');
});
