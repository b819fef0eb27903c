import { createHash } from 'node:crypto';
import type { ClinicContext } from '../../../../platform/context.ts';
import {
  lockDiary,
  removeImportedAppointments,
  saveImportedAppointments,
} from '../../../diary/index.ts';
import { addImportedTimeOff, removeImportedTimeOff } from '../../../schedule/index.ts';
import { existingIds } from '../../clients/links/existing-ids.ts';
import { linkCases } from '../../records/links.ts';
import { type Candidate, idsOf, type Store, type Stored } from '../../records/store.ts';
import { type Booking, statusOf, type Visit } from './booking.ts';
import { refuseDoubles } from './refuse-doubles.ts';
import { removeStandIns, serviceIdsOf } from './stand-in-services.ts';

const OVERLAPS = 'It overlaps another appointment. Both are in the diary, for someone to settle.';

export const appointmentStore: Store<Booking> = {
  tables: ['appointments', 'time_off'],
  lock: lockDiary,

  async prepare(ctx, candidates) {
    for (const candidate of candidates) {
      const [was, is] = [candidate.earlier?.content, candidate.content];
      if (was?.is !== 'visit') continue;
      if (is.is !== 'visit')
        candidate.refusal = 'It no longer fits one client, so its appointment was left as it is.';
      else if (!is.assumed.isOver)
        candidate.isStale = was.assumed.wantsReminders !== is.assumed.wantsReminders;
    }
    const visits = candidates.filter(
      (each): each is Candidate<Visit> => each.content.is === 'visit',
    );
    await linkCases(ctx, visits);
    await refuseDoubles(ctx, visits);
  },

  async write(ctx, records) {
    const blocks = records.filter(({ content }) => content.is !== 'visit');
    // An event is blocked time until its client is known, and again if that import is undone.
    await removeImportedTimeOff(ctx, idsOf(records));
    if (blocks.length > 0) await removeImportedAppointments(ctx, idsOf(blocks));
    await addImportedTimeOff(
      ctx,
      blocks.map(({ id, content: { is, practitionerId, start, end, note = null } }) => ({
        ...{ id, practitionerId, start, end, note },
        kind: is === 'break' ? 'BREAK' : 'OTHER',
      })),
    );
    const visits = records.filter((each): each is Stored<Visit> => each.content.is === 'visit');
    return visits.length > 0 ? writeVisits(ctx, visits) : undefined;
  },

  async remove(ctx, ids) {
    await removeImportedTimeOff(ctx, ids);
    await removeImportedAppointments(ctx, ids);
  },
  sweep: removeStandIns,
};

async function writeVisits(
  ctx: ClinicContext,
  visits: Stored<Visit>[],
): Promise<Map<string, string>> {
  const serviceIds = await serviceIdsOf(ctx, visits);
  const caseIds = visits.flatMap(({ content }) => content.caseId ?? []);
  const cases = await existingIds(ctx, ['cases'], caseIds);
  const overlapping = await saveImportedAppointments(
    ctx,
    visits.map(({ id, importId, clientId, content }, index) => {
      const { is, serviceName, caseName, caseId = '', series, assumed, ...details } = content;
      return {
        ...details,
        ...{ id, importId, clientId: clientId!, serviceId: serviceIds[index]! },
        status: statusOf(content),
        caseId: cases.has(caseId) ? caseId : null,
        seriesId: series ? seriesIdOf(series, clientId!) : null,
        wantsReminders: assumed.wantsReminders,
        importedHistory: assumed.isOver,
      };
    }),
  );
  const ahead = visits.filter(({ id, content }) => overlapping.has(id) && !content.assumed.isOver);
  return new Map(ahead.map(({ id }) => [id, OVERLAPS]));
}

/** The same in every batch and every later import. */
function seriesIdOf(series: string, clientId: string): string {
  const hash = createHash('sha256').update(`${series} ${clientId}`).digest('hex');
  return hash.replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*$/, '$1-$2-8$3-8$4-$5');
}
