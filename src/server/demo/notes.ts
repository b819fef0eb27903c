import { sql } from 'kysely';
import { Temporal } from 'temporal-polyfill';
import { amendNote, createNote, createNoteTemplate, signNote } from '../features/notes/index.ts';
import { enterClinic, type ClinicContext } from '../platform/context.ts';
import type { DemoClinic } from './demo-clinic.ts';
import { writeUp } from './notes/write-up.ts';

/** Each takes about ten queries, so only the cases that a visitor meets first are written up. */
const NOTES = 115;
const MOST_OF_A_CASE = 3;
const CLASS_NOTE = ['Exercises and load', 'How it went', 'Next class'];

export async function addDemoNotes(ctx: ClinicContext, demo: DemoClinic): Promise<void> {
  await createNoteTemplate(ctx, {
    name: 'Class note',
    sections: CLASS_NOTE.map((heading) => ({ heading, hint: '' })),
  });
  let written = 0;
  for (const [place, { clientId, complaint, dischargedOn, visits }] of (
    await casesInView(ctx, demo)
  ).entries()) {
    for (const [index, { id: appointmentId, practitionerId, end, pain }] of visits.entries()) {
      const left = visits.length - 1 - index;
      if (index > 0 && left >= MOST_OF_A_CASE - 1) continue;
      const now = Temporal.Instant.from(end);
      const author = await enterClinic({ ...ctx, now }, ctx.clinic.id, practitionerId);
      const content = writeUp({
        complaint,
        index,
        pain,
        isDischarge: left === 0 && dischargedOn !== null,
      });
      const { id } = await createNote(author, { ...content, id: clientId, appointmentId });
      written += 1;
      if (left === 0 && place % 9 === 4) continue;
      await signNote(author, { id });
      if (left === 0 && place % 9 === 1) {
        const text =
          'Left out above: also takes ibuprofen on bad days, and will check this with the pharmacist.';
        await amendNote(author, { id, text });
      }
    }
    if (written >= NOTES) return;
  }
}

interface TreatedCase {
  clientId: string;
  complaint: string;
  dischargedOn: string | null;
  visits: { id: string; practitionerId: string; end: string; pain: number | null }[];
}

/** The first two practitioners' cases, those with a visit nearest to now first. */
export async function casesInView(
  { db, now, clinic }: ClinicContext,
  demo: DemoClinic,
): Promise<TreatedCase[]> {
  const isDone = sql`a.status = 'COMPLETED' and s."end" <= ${now.toString()}`;
  const pain = sql`(select max(o.value) from outcomes o where o.client_id = c.client_id
    and o.measure = 'PAIN' and o.measured_on = (s.start at time zone ${clinic.timeZone})::date)`;
  const { rows } = await sql<TreatedCase>`
    select c.client_id, c.complaint, c.discharged_on,
      json_agg(json_build_object('id', a.id, 'practitionerId', s.practitioner_id, 'end', s."end", 'pain', ${pain})
        order by s.start) filter (where ${isDone}) as visits
    from cases c join appointments a on a.case_id = c.id join sessions s on s.id = a.session_id
    where c.practitioner_id = any(${demo.practitioners.slice(0, 2).map(({ id }) => id)}::uuid[])
    group by c.clinic_id, c.id having bool_or(${isDone})
    order by min(abs(extract(epoch from s.start - ${now.toString()}::timestamptz))), c.complaint
    limit ${NOTES}`.execute(db);
  return rows;
}
