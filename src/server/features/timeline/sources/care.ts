import { sql } from 'kysely';
import { memberName } from '../../../platform/database/member-name.ts';
import { STATUS_NAMES, type Status } from '../../../../shared/appointment-status.ts';
import { DISCHARGE_REASON_NAMES, type DischargeReason } from '../../../../shared/contract/cases.ts';
import { titleOf, valueInWords, type Measured } from '../../../../shared/outcome-series.ts';
import { at, DAY_END, DAY_START, onDay, type Source } from '../source.ts';

const appointments: Source<{ service: string; practitioner: string; status: Status }> = {
  kind: 'APPOINTMENT',
  // What is only booked has yet to happen.
  rows: (clientId, { now }) => sql`
    select a.id, ${at('a.session_start')}, a.status, v.name as service,
      ${memberName('a.session_practitioner_id')} as practitioner
    from appointments a join services v on v.id = a.session_service_id
    where a.client_id = ${clientId}
      and (a.session_start <= ${now.toString()} or a.status in ('ARRIVED', 'COMPLETED'))`,
  words: ({ service, practitioner, status }) => ({
    title: service,
    detail: `With ${practitioner}`,
    flag: status === 'COMPLETED' ? undefined : STATUS_NAMES[status],
  }),
};

const openedCases: Source<{ complaint: string }> = {
  kind: 'CASE',
  rows: (clientId, ctx) => sql`
    select id, ${onDay(ctx, 'opened_on', DAY_START)}, complaint from cases where client_id = ${clientId}`,
  words: ({ complaint }) => ({ title: 'Case opened', detail: complaint }),
};

const discharges: Source<{ complaint: string; reason: DischargeReason | null }> = {
  kind: 'CASE',
  rows: (clientId, ctx) => sql`
    select id, ${onDay(ctx, 'discharged_on', DAY_END)}, complaint, discharge_reason as reason
    from cases where client_id = ${clientId} and discharged_on is not null`,
  words: ({ complaint, reason }) => ({
    title: 'Discharged',
    detail: reason ? `${complaint} · ${DISCHARGE_REASON_NAMES[reason]}` : complaint,
  }),
};

const notes: Source<{ title: string; author: string; signed: boolean }> = {
  kind: 'NOTE',
  rows: (clientId, ctx) => sql`
    select id, ${onDay(ctx, 'date', 'created_at')}, title, signed_at is not null as signed,
      ${memberName('author_id')} as author
    from notes where client_id = ${clientId}`,
  words: ({ title, author, signed }) => ({
    title: `Note: ${title}`,
    detail: `${signed ? 'Signed' : 'Begun'} by ${author}`,
    flag: signed ? undefined : 'Draft',
  }),
};

const amendments: Source<{ title: string; author: string }> = {
  kind: 'NOTE',
  rows: (clientId) => sql`
    select n.id, ${at('a.created_at')}, n.title, a.author_name as author
    from notes n join note_amendments a on a.note_id = n.id where n.client_id = ${clientId}`,
  words: ({ title, author }) => ({ title: `Note amended: ${title}`, detail: `By ${author}` }),
};

/** A day's readings are one entry. */
const outcomes: Source<{ readings: (Measured & { value: number })[] }> = {
  kind: 'OUTCOME',
  rows: (clientId, ctx) => sql`
    select (array_agg(id order by position))[1] as id, ${onDay(ctx, 'measured_on', 'min(created_at)')},
      jsonb_agg(jsonb_build_object(
        'measure', measure, 'name', name, 'side', side, 'unit', unit, 'value', value
      ) order by position) as readings
    from outcomes where client_id = ${clientId} and not removed group by measured_on`,
  words: ({ readings }, format) => ({
    title: readings.length === 1 ? 'Outcome recorded' : 'Outcomes recorded',
    detail: readings
      .map((each) => `${titleOf(each)} ${valueInWords(each, each.value, format)}`)
      .join(' · '),
  }),
};

const letters: Source<{ subject: string; addressee: string; status: string }> = {
  kind: 'LETTER',
  rows: (clientId) => sql`
    select id, ${at('coalesce(finalised_at, created_at)')}, subject, addressee, status
    from letters where client_id = ${clientId}`,
  words: ({ subject, addressee, status }) => ({
    title: `Letter: ${subject}`,
    detail: addressee ? `To ${addressee.split('\n')[0]}` : undefined,
    flag: status === 'DRAFT' ? 'Draft' : undefined,
  }),
};

export const CARE: Source[] = [
  appointments,
  openedCases,
  discharges,
  notes,
  amendments,
  outcomes,
  letters,
];
