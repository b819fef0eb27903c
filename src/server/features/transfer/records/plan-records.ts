import { randomUUID } from 'node:crypto';
import type { ClinicContext } from '../../../platform/context.ts';
import type { BatchPlan } from '../importer.ts';
import { addEntries, entriesByKey, type Entry } from './ledger.ts';
import { type Content, contentFingerprint, type RecordRow } from './record-row.ts';
import { apply, type Candidate, idsOf, type Store, usedAmong, versionsOf } from './store.ts';

const EDITED = 'It differs in this file, but has been changed in Kinehub since, so it was left.';
const USED = 'It differs in this file, but has been used in Kinehub since, so it was left.';
const OF_ANOTHER =
  'An earlier import has a record with this id for another client, so it was left.';

interface Planned<Said> extends Candidate<Said | null> {
  key: string;
  row: number;
  last?: Entry;
}

/** A record is added, or brought up to date with the file unless the clinic has touched it since. */
export async function planRecords<Said extends Content>(
  ctx: ClinicContext,
  store: Store<Said>,
  rows: RecordRow<Said>[],
): Promise<BatchPlan> {
  await store.lock?.(ctx);
  const planned = await candidatesOf(ctx, rows);
  const withContent = planned.filter(({ content }) => content) as Candidate<Said>[];
  if (withContent.length > 0) await store.prepare?.(ctx, withContent);

  const differing = planned.filter((each) => !each.refusal && differs(each));
  await refuseTouched(ctx, store, differing);
  const changes = differing.filter(({ refusal }) => !refusal);
  const updated = changes.filter(({ last }) => last).length;

  const unread = rows.filter(({ record }) => !record);
  const problems = [
    ...unread.flatMap(({ line, problems }) =>
      problems.map((message) => ({ row: line, message, skipped: true })),
    ),
    ...planned.flatMap(({ row, refusal, problems }) =>
      refusal
        ? { row, message: refusal, skipped: true }
        : problems.map((message) => ({ row, message, skipped: false })),
    ),
  ].sort((a, b) => a.row - b.row);

  async function save(importId: string): Promise<void> {
    if (changes.length === 0) return;
    const remarks = await saveChanges(ctx, store, importId, changes);
    for (const { id, row } of changes) {
      const message = remarks?.get(id);
      if (message) problems.push({ row, message, skipped: false });
    }
    problems.sort((a, b) => a.row - b.row);
  }

  return {
    ...{ updated, problems, save },
    created: changes.length - updated,
    skipped: rows.length - changes.length,
    unchanged: planned.filter(({ refusal }) => !refusal).length - changes.length,
  };
}

async function candidatesOf<Said extends Content>(
  ctx: ClinicContext,
  rows: RecordRow<Said>[],
): Promise<Planned<Said>[]> {
  const entries = await entriesByKey(
    ctx,
    rows.flatMap(({ record }) => record?.key ?? []),
  );
  return rows.flatMap(({ line, record, problems }) => {
    if (!record) return [];
    const last = entries.get(record.key)?.[0];
    const earlier = last && { clientId: last.clientId, content: last.content as Said | null };
    const id = last?.recordId ?? randomUUID();
    return { ...record, id, row: line, last, earlier, problems: [...problems] };
  });
}

function differs({ last, content, clientId, isStale }: Planned<Content>): boolean {
  if (!last) return content !== null;
  const isMoved = content !== null && clientId !== last.clientId;
  return isStale || isMoved || contentFingerprint(content) !== last.fingerprint;
}

async function refuseTouched<Said extends Content>(
  ctx: ClinicContext,
  store: Store<Said>,
  differing: Planned<Said>[],
): Promise<void> {
  const updates = differing.filter(({ last }) => last);
  const versions = await versionsOf(ctx, store, idsOf(updates));
  const used = await usedAmong(ctx, store, idsOf(updates));
  for (const update of updates) {
    const { id, last, content, clientId } = update;
    const changesInPlace = store.changesInUse && content && clientId === last!.clientId;
    // Two files may each count their rows from 1.
    if (clientId && last!.clientId && clientId !== last!.clientId) update.refusal = OF_ANOTHER;
    else if ((versions.get(id) ?? 0) !== last!.version) update.refusal = EDITED;
    else if (used.has(id) && !changesInPlace) update.refusal = USED;
  }
}

async function saveChanges<Said extends Content>(
  ctx: ClinicContext,
  store: Store<Said>,
  importId: string,
  changes: Planned<Said>[],
): Promise<Map<string, string> | void> {
  const records = changes.map(({ id, clientId, content }) => ({ id, clientId, content, importId }));
  const remarks = await apply(ctx, store, records);
  const versions = await versionsOf(ctx, store, idsOf(changes));
  await addEntries(
    ctx,
    importId,
    changes.map(({ id, key, row, clientId, content, last }) => ({
      ...{ id, key, row, clientId, content },
      fingerprint: contentFingerprint(content),
      version: versions.get(id) ?? 0,
      isUpdate: last !== undefined,
    })),
  );
  return remarks;
}
