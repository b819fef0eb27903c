import type { Content } from 'pdfmake/interfaces.js';
import { STATUS_NAMES } from '../../../../shared/appointment-status.ts';
import { clientFacts } from '../../../../shared/client-facts.ts';
import { METHOD_NAMES } from '../../../../shared/contract/billing.ts';
import { type Dosage, dosageInWords } from '../../../../shared/dosage.ts';
import { codeInWords } from '../../../../shared/names.ts';
import { correctionsInWords } from '../../../../shared/outcome-corrections.ts';
import { titleOf, valueInWords } from '../../../../shared/outcome-series.ts';
import { dotted } from '../../../../shared/words.ts';
import { homeSessions } from './home-sessions.ts';
import { dated, section, type Entry, type Material } from './record-section.ts';

/** All but the notes and forms, which have pages of their own. */
export function recordContent(material: Material): Content {
  return [
    person(material),
    care(material),
    programmes(material),
    homeSessions(material),
    messages(material),
    accounts(material),
    files(material),
  ];
}

function person(material: Material): Content {
  const { rows, nameOf, format } = material;
  const client = rows.clients![0]!;
  const ownFields = Object.entries(client.ownFields as Record<string, string>);
  return [
    section('Details', [
      ...clientFacts(client, format).map(({ label, value }): Entry => [label, value]),
      ['Doctor', nameOf(client.doctorId)],
      ['Insurer', nameOf(client.insurerId)],
      ['Billed to', nameOf(client.billedContactId ?? client.billedClientId)],
      ['Tags', ...client.tags],
      ...ownFields.map(([id, value]): Entry => [nameOf(id) ?? '', value]),
    ]),
    section(
      'Family',
      (rows.relations ?? []).map((relation) => [
        codeInWords(relation.relationship),
        nameOf(relation.relativeContactId ?? relation.relativeClientId),
        relation.isGuardian && 'Guardian',
      ]),
    ),
    section(
      'Consents',
      dated(material, rows.consents, ({ decidedOn, kind, given, method, note }) => [
        decidedOn,
        `${codeInWords(kind)}: ${given ? 'given' : 'not given'}`,
        codeInWords(method),
        note,
      ]),
    ),
    section(
      'Recalls',
      dated(material, rows.recalls, ({ dueOn, reason, outcome }) => [dueOn, reason, outcome]),
    ),
  ];
}

function care(material: Material): Content {
  const { rows, nameOf, outcomes, format } = material;
  const sessions = new Map(rows.sessions?.map((session) => [session.id, session]));
  return [
    section(
      'Cases',
      dated(material, rows.cases, ({ openedOn, complaint, referrerId, payerId, dischargedOn }) => [
        openedOn,
        complaint,
        referrerId && `Referred by ${nameOf(referrerId)}`,
        payerId && `Paid by ${nameOf(payerId)}`,
        dischargedOn && `Discharged ${format.date(dischargedOn)}`,
      ]),
    ),
    section(
      'Appointments',
      dated(material, rows.appointments, ({ sessionId, status, note, cancellationReason }) => {
        const { start, serviceId, practitionerId } = sessions.get(sessionId)!;
        return [
          start,
          format.time(start),
          nameOf(serviceId),
          nameOf(practitionerId),
          STATUS_NAMES[status],
          note,
          cancellationReason,
        ];
      }),
    ),
    section(
      'Outcomes and measurements',
      dated(material, outcomes, (outcome) => [
        outcome.measuredOn,
        `${titleOf(outcome)}: ${valueInWords(outcome, outcome.value, format)}`,
        ...(outcome.activities ?? []).map(({ name, score }) => `${name}: ${score}`),
        outcome.note,
        ...correctionsInWords(outcome, format),
      ]),
    ),
    section(
      'Letters',
      dated(
        material,
        rows.letters,
        ({ finalisedAt, createdAt, addressee, subject, body, authorId }) => [
          finalisedAt ?? createdAt,
          !finalisedAt && 'Draft',
          [`From ${nameOf(authorId)} to ${addressee}`, subject, body].join('\n\n'),
        ],
      ),
    ),
  ];
}

function programmes(material: Material): Content {
  const { rows, nameOf } = material;
  const published = rows.programmeVersions?.filter(({ publishedAt }) => publishedAt);
  const exercisesOf = (versionId: string): string[] =>
    (rows.programmeExercises ?? [])
      .filter((exercise) => exercise.versionId === versionId)
      .sort((a, b) => a.position - b.position)
      .map(({ exerciseId, dosage, cue }) =>
        dotted(nameOf(exerciseId), dosageInWords(dosage as Dosage), cue),
      );
  return section('Exercise programmes', [
    ...dated(material, rows.programmeRequests, ({ createdAt, description, status }) => [
      createdAt,
      `Request: ${description}`,
      codeInWords(status),
    ]),
    ...dated(material, published, ({ id, publishedAt, title, number }) => [
      publishedAt!,
      [`${title}, version ${number}`, ...exercisesOf(id)].join('\n'),
    ]),
  ]);
}

function messages(material: Material): Content {
  const { rows, nameOf } = material;
  const inOrder = rows.messages?.toSorted((a, b) => a.position - b.position);
  return section(
    'Messages',
    dated(material, inOrder, ({ sentAt, authorId, withdrawn, text, fileName }) => [
      sentAt,
      `From ${nameOf(authorId) ?? 'the portal'}`,
      withdrawn && 'Withdrawn',
      text,
      fileName,
    ]),
  );
}

function accounts(material: Material): Content {
  const { rows, format } = material;
  if (!rows.invoices)
    return section('Accounts', [
      ['Left out', 'Whoever made this copy may not see all of the clinic’s accounts.'],
    ]);
  const issued = rows.invoices.filter(({ status }) => status !== 'DRAFT');
  return [
    section(
      'Invoices and credit notes',
      dated(material, issued, ({ date, number, payerName, total, balance, status }) => [
        date,
        number,
        `Billed to ${payerName}`,
        format.money(total),
        status === 'VOID' && 'Void',
        balance > 0 && `${format.money(balance)} to pay`,
      ]),
    ),
    section(
      'Payments',
      dated(material, rows.payments, ({ date, kind, method, amount }) => [
        date,
        codeInWords(kind),
        METHOD_NAMES[method],
        format.money(amount),
      ]),
    ),
    section(
      'Vouchers bought',
      dated(material, rows.vouchers, ({ issuedOn, kind, name, amount }) => [
        issuedOn,
        codeInWords(kind),
        name,
        format.money(amount ?? 0),
      ]),
    ),
  ];
}

function files({ rows, files, format }: Material): Content {
  const byKey = new Map(rows.clientFiles?.map((file) => [file.storageKey, file]));
  const sentAt = new Map(rows.messages?.map((message) => [message.fileKey, message.sentAt]));
  return section(
    'Files in this zip',
    files.map(({ key, path }) => {
      const file = byKey.get(key);
      const addedAt = file?.createdAt ?? sentAt.get(key);
      return [
        addedAt ? format.date(addedAt) : 'Exercise',
        path,
        file?.description,
        file?.removed && 'Removed from view',
      ];
    }),
  );
}
