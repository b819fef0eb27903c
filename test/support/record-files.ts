import { buffer } from 'node:stream/consumers';
import yazl from 'yazl';
import { ClientIndex } from '../../src/server/features/transfer/records/client-index.ts';
import { readFile } from '../../src/server/features/transfer/records/read-file.ts';

const person = (id, firstName, lastName, more = {}) => ({
  ...{ id, firstName, lastName, preferredName: null, dateOfBirth: null, email: null, oldIds: [] },
  ...more,
});

/** A file as the importer reads it for a small London clinic: its records, and `line: problem`s. */
export async function readAs(kind, file, options = {}) {
  const clients = new ClientIndex();
  clients.add([
    person('ada', 'Ada', 'Okafor', { oldIds: ['A1'], email: 'okafors@example.test' }),
    person('obi', 'Obi', 'Okafor', { email: 'okafors@example.test' }),
    person('zoe', 'Zoë', "O'Brien", { oldIds: ['A2'], email: 'zoe@example.test' }),
    person('leon1', 'Leon', 'Park', { dateOfBirth: '1960-01-20' }),
    person('leon2', 'Leon', 'Park', { dateOfBirth: '1990-05-17' }),
  ]);
  const settings = {
    ...{ kind, timeZone: 'Europe/London', currency: 'GBP', locale: 'en-GB' },
    ...{ now: Date.parse('2027-01-15T12:00:00Z'), today: '2027-01-15' },
    ...{ until: '2028-01-15', latest: '2037-01-15', importer: { id: 'maya', treats: true } },
    team: [
      { id: 'maya', name: 'Maya Lindqvist', active: true },
      { id: 'tomas', name: 'Tomas Reyes', active: true },
    ],
    offered: [{ id: 'follow-up', name: 'Follow-up', durationMinutes: 30 }],
    ...options,
  };
  const { summary, rows } = await readFile(Buffer.from(file), settings, clients);
  return {
    ...summary,
    records: rows.flatMap(({ record }) =>
      record?.content ? { ...record.content, clientId: record.clientId } : [],
    ),
    problems: rows.flatMap(({ line, problems }) => problems.map((text) => `${line}: ${text}`)),
  };
}

/** Each event is its lines, with bars between them. */
export function calendar(...events) {
  const parts = events.map((event, index) =>
    event.startsWith('BEGIN:') || event.startsWith('X-')
      ? event
      : `BEGIN:VEVENT|${event.includes('UID:') ? '' : `UID:${index}|`}${event}|END:VEVENT`,
  );
  return ['BEGIN:VCALENDAR|VERSION:2.0', ...parts, 'END:VCALENDAR|']
    .join('|')
    .replaceAll('|', '\r\n');
}

export function zip(files) {
  const archive = new yazl.ZipFile();
  for (const [name, content] of Object.entries(files))
    archive.addBuffer(Buffer.from(content), name, { compress: name.endsWith('.pdf') });
  archive.end();
  return buffer(archive.outputStream);
}
