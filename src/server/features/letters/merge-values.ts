import { DISCHARGE_REASON_NAMES, type Case } from '../../../shared/contract/cases.ts';
import type { Letter } from '../../../shared/contract/letters.ts';
import { formatFor } from '../../../shared/format.ts';
import type { MergeField, MergeValues } from '../../../shared/merge-fields.ts';
import { fullName } from '../../../shared/names.ts';
import type { ClinicContext } from '../../platform/context.ts';
import { authorValues } from '../../platform/database/author-values.ts';
import { findClientCase } from '../cases/index.ts';
import { findOutcomes } from '../outcomes/index.ts';
import { readContact } from '../people/index.ts';
import { describeOutcomes } from './describe-outcomes.ts';

export const LONG_DATE = { day: 'numeric', month: 'long', year: 'numeric' } as const;

type About = Pick<Letter, 'clientId' | 'caseId' | 'recipientId' | 'authorId'>;
type Found = Partial<Record<MergeField, string | null>>;
type WriteDate = (date: string | null | undefined) => string | undefined;

/** With a case, visits and outcomes are that case's; without one, all the client's. */
export async function mergeValues(ctx: ClinicContext, about: About): Promise<MergeValues> {
  const { clientId, caseId, recipientId, authorId } = about;
  const format = formatFor(ctx.clinic);
  const date: WriteDate = (value) => (value ? format.date(value, LONG_DATE) : undefined);
  const recipient = recipientId ? await readContact(ctx, { id: recipientId }) : undefined;
  const found: Found = {
    ...(await clientValues(ctx, clientId, date)),
    ...(caseId && caseValues(await findClientCase(ctx, clientId, caseId), date)),
    ...(await visitValues(ctx, about, date)),
    ...(await authorValues(ctx, authorId)),
    'outcomes.change': describeOutcomes(await findOutcomes(ctx, clientId, caseId), format),
    'recipient.name': recipient?.name,
    'recipient.organisation': recipient?.organisation,
    'clinic.name': ctx.clinic.name,
    today: date(ctx.now.toString()),
  };
  return Object.fromEntries(Object.entries(found).filter(([, value]) => value));
}

async function clientValues({ db }: ClinicContext, id: string, date: WriteDate): Promise<Found> {
  const client = await db
    .selectFrom('clients')
    .select(['firstName', 'lastName', 'dateOfBirth', 'policyNumber'])
    .select(['addressLine1', 'addressLine2', 'city', 'region', 'postcode'])
    .where('id', '=', id)
    .executeTakeFirstOrThrow();
  const { addressLine1, addressLine2, city, region, postcode } = client;
  return {
    'client.name': fullName(client),
    'client.firstName': client.firstName ?? client.lastName,
    'client.dateOfBirth': date(client.dateOfBirth),
    'client.address': [addressLine1, addressLine2, city, region, postcode]
      .filter(Boolean)
      .join(', '),
    'client.policyNumber': client.policyNumber,
  };
}

function caseValues(found: Case, date: WriteDate): Found {
  return {
    'case.complaint': found.complaint,
    'case.referrer': found.referrerName,
    'case.payer': found.payerName,
    'case.authorisationNumber': found.authorisationNumber,
    'case.sessionCap': found.sessionCap?.toString(),
    'case.openedOn': date(found.openedOn),
    'case.expiresOn': date(found.expiresOn),
    'case.dischargedOn': date(found.dischargedOn),
    'case.dischargeReason': found.dischargeReason && DISCHARGE_REASON_NAMES[found.dischargeReason],
  };
}

async function visitValues(ctx: ClinicContext, about: About, date: WriteDate): Promise<Found> {
  const ofClient = ctx.db
    .selectFrom('appointments')
    .innerJoin('sessions', 'sessions.id', 'appointments.sessionId')
    .select(['start', 'status'])
    .where('clientId', '=', about.clientId)
    .where('status', 'not in', ['CANCELLED', 'NO_SHOW'])
    .orderBy('start');
  const all = await (
    about.caseId ? ofClient.where('caseId', '=', about.caseId) : ofClient
  ).execute();
  const attended = all.filter(({ status }) => status === 'ARRIVED' || status === 'COMPLETED');
  const next = all.find(
    (visit) => !attended.includes(visit) && Date.parse(visit.start) > ctx.now.epochMilliseconds,
  );
  const format = formatFor(ctx.clinic);
  return {
    'visits.count': String(attended.length),
    'visits.first': date(attended[0]?.start),
    'visits.last': date(attended.at(-1)?.start),
    'visits.next': date(next?.start),
    'visits.dates': attended.map(({ start }) => format.date(start)).join(', '),
  };
}
