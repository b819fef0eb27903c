import { sql } from 'kysely';
import { ATTENTION_RULES } from '../../../shared/contract/attention.ts';
import { addDays, dateInZone } from '../../../shared/time.ts';
import type { ClinicContext } from '../../platform/context.ts';
import { memberName } from '../../platform/database/member-name.ts';
import { writeUp } from '../notes/write-up.ts';

const LEFT_TO_WRITE = 2;

interface Visit {
  appointmentId: string;
  clientId: string;
  caseId: string;
  complaint: string;
  dischargedOn: string | null;
  authorId: string;
  signedName: string;
  end: string;
  index: number;
  isLast: boolean;
  /** Among its practitioner's visits that have no note, the latest being 1. */
  place: number;
}

/** In one insert: through the verbs, these hundreds of notes would take thousands of queries. */
export async function writeUpRecentVisits(ctx: ClinicContext, today: string): Promise<void> {
  const { rows } = await sql<Visit>`
    select *, row_number() over (partition by author_id order by "end" desc) as place from (
      select a.id as appointment_id, a.client_id, a.case_id, k.complaint, k.discharged_on, s."end",
        s.practitioner_id as author_id, ${memberName('s.practitionerId')} as signed_name,
        row_number() over course - 1 as index, lead(a.id) over course is null as is_last
      from appointments a join sessions s on s.id = a.session_id join cases k on k.id = a.case_id
      where a.status = 'COMPLETED' and s.capacity = 1
      window course as (partition by a.case_id order by s.start)
    ) as visits
    where "end" between ${addDays(today, -ATTENTION_RULES.notesBack - 1)} and ${ctx.now.toString()}
      and not exists (select from notes where appointment_id = visits.appointment_id)
  `.execute(ctx.db);

  const notes = rows
    .filter(({ place }) => place > LEFT_TO_WRITE)
    .map(({ appointmentId, clientId, caseId, authorId, signedName, end, ...visit }) => {
      const isDischarge = visit.isLast && visit.dischargedOn !== null;
      const { title, sections, marks = [] } = writeUp({ ...visit, pain: null, isDischarge });
      return {
        ...{ appointmentId, clientId, caseId, authorId, signedName, title: title!, text: '' },
        ...{ sections: JSON.stringify(sections), marks: JSON.stringify(marks) },
        ...{ createdAt: end, updatedAt: end, signedAt: end },
        date: dateInZone(end, ctx.clinic.timeZone),
      };
    });
  if (notes.length > 0) await ctx.db.insertInto('notes').values(notes).execute();
}
