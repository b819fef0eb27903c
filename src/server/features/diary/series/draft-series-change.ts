import { OWN_REASONS } from '../../../../shared/appointment-status.ts';
import type { PlannedOccurrence, SeriesChange } from '../../../../shared/contract/series.ts';
import { assertVersion, badInput } from '../../../../shared/errors.ts';
import { LIMITS } from '../../../../shared/limits.ts';
import type { ClinicContext } from '../../../platform/context.ts';
import { toStatus } from '../appointments/change-statuses.ts';
import type { Directory } from '../rules/directory.ts';
import { onOverlap, type Draft, type Obstacle } from '../rules/draft.ts';
import { newEntry, type Entry } from '../rules/entry.ts';
import { pricedFor } from '../rules/move-entry.ts';
import { describeAttempt } from '../rules/occurrence.ts';
import { planSeries, type Step } from '../rules/series-plan.ts';
import { isSameSlot } from '../rules/slot.ts';
import { isoSpan, toIso } from '../rules/spans.ts';
import { loadCircumstances } from '../store/load-circumstances.ts';
import { loadDraft } from '../store/load-draft.ts';
import { loadSeries } from './load-series.ts';

export interface DraftedChange {
  draft: Draft;
  obstacles: Obstacle[];
  occurrences: PlannedOccurrence[];
}

const REMOVAL = {
  status: 'CANCELLED',
  cancelledBy: 'CLINIC',
  reason: OWN_REASONS.dropped,
} as const;

/** Tries a change to a series on a draft. The preview and the change itself both start here. */
export async function draftSeriesChange(
  ctx: ClinicContext,
  directory: Directory,
  change: SeriesChange & { note?: string | null; version?: number },
): Promise<DraftedChange> {
  const { anchor, members } = await loadSeries(ctx, change.id);
  assertVersion('appointment', anchor.entry.version, change.version);
  const steps = planSeries(directory, members, anchor, change, ctx.now.epochMilliseconds);
  checkSize(members.length, steps);

  const slots = steps.map(({ slot }) => slot);
  const placed = steps.flatMap(({ action, member }) =>
    member && action !== 'KEEP' ? [member] : [],
  );
  const draft = await loadDraft(ctx, { slots, placed });
  const { clientId, seriesId, price, taxRate } = anchor.entry;
  const movingIds = placed.map(({ entry }) => entry.id);
  const { caseId = anchor.entry.caseId } = change;
  const subject = { slots, clientId, caseId, movingIds };
  const circumstances = await loadCircumstances(ctx, directory, subject);
  if (change.start) circumstances.time = directory.clock.read(Date.parse(change.start)).time;

  // All leave before any arrives, so that a series can shift over its own old times.
  const cancel = toStatus(ctx, directory, REMOVAL);
  for (const { action, member, slot } of steps) {
    if (action === 'REMOVE') draft.update({ ...cancel(member), seriesId: null, seriesStart: null });
    if (action === 'CHANGE' && !isSameSlot(member.slot, slot)) draft.vacate(member.entry);
  }

  function entryAfter({
    member,
    slot,
    seriesStart,
  }: Extract<Step, { seriesStart: number }>): Entry {
    const entry =
      member?.entry ??
      newEntry({ clientId, caseId, seriesId, price, taxRate, createdAt: ctx.now.toString() });
    const { note = entry.note } = change;
    return {
      ...pricedFor(directory, entry, (member ?? anchor).slot, slot),
      note,
      caseId: change.caseId === undefined ? entry.caseId : change.caseId,
      seriesStart: toIso(seriesStart),
    };
  }

  const allObstacles: Obstacle[] = [];
  const occurrences = steps.map((step): PlannedOccurrence => {
    const { action, member, slot } = step;
    const planned = {
      action,
      appointmentId: member?.entry.id ?? null,
      previousStart: member ? toIso(member.slot.start) : null,
      keptBecause: action === 'KEEP' ? step.keptBecause : null,
    };
    if (!('seriesStart' in step))
      return { ...planned, ...isoSpan(slot), clashes: [], warnings: [], joins: null };

    const staysPut = member !== undefined && isSameSlot(member.slot, slot);
    const joins = staysPut ? undefined : draft.classAt(slot);
    const entry = entryAfter(step);
    const obstacles = staysPut
      ? draft.update(entry)
      : draft.place(entry, slot, onOverlap(change.squeezeIn));
    allObstacles.push(...obstacles);
    return { ...planned, ...describeAttempt({ slot, obstacles, joins }, circumstances) };
  });
  return { draft, obstacles: allObstacles, occurrences };
}

function checkSize(before: number, steps: Step[]): void {
  const count = (wanted: Step['action']): number =>
    steps.filter(({ action }) => action === wanted).length;
  if (before + count('ADD') - count('REMOVE') > LIMITS.seriesOccurrences) {
    throw badInput(
      'weekdays',
      `A series can have at most ${LIMITS.seriesOccurrences} appointments.`,
    );
  }
}
