import { sql } from 'kysely';
import type { RecordOptions } from '../../../../shared/contract/import-options.ts';
import { badInput, notFound } from '../../../../shared/errors.ts';
import { IMPORT_LIMITS, RECORD_FIELDS, type RecordKind } from '../../../../shared/import-kinds.ts';
import { inZone } from '../../../../shared/time.ts';
import type { ClinicSettings } from '../../../platform/context.ts';
import { memberName } from '../../../platform/database/member-name.ts';
import type { ImportScope } from '../importer.ts';

export interface RecordSettings
  extends RecordOptions, Pick<ClinicSettings, 'timeZone' | 'currency' | 'locale'> {
  kind: RecordKind;
  now: number;
  today: string;
  until: string;
  /** No date in a file can be later. */
  latest: string;
  /** Past colleagues too. */
  team: { id: string; name: string; active: boolean }[];
  /** Of two with one name, the one in use comes first. */
  offered: { id: string; name: string; durationMinutes: number }[];
  importer: { id: string; treats: boolean };
}

export async function recordSettings(
  { clinic, clock, actor, transaction }: ImportScope,
  kind: RecordKind,
  options: RecordOptions,
): Promise<RecordSettings> {
  const known = await transaction(async ({ db }) => ({
    team: await db
      .selectFrom('memberships as member')
      .select(['id', 'active', sql<string>`${memberName(sql`member.id`)}`.as('name')])
      .where('role', '=', 'PRACTITIONER')
      .where('approvalStatus', '=', 'APPROVED')
      .execute(),
    offered: await db
      .selectFrom('services')
      .select(['id', 'name', 'durationMinutes'])
      .orderBy('archived')
      .orderBy('id')
      .execute(),
  }));
  const { practitionerId, practitioners = {}, services = {}, mapping = {} } = options;
  assertKnown([practitionerId, ...Object.values(practitioners)], known.team, 'practitioner');
  assertKnown(Object.values(services), known.offered, 'service');
  const fields = Object.keys(RECORD_FIELDS[kind]);
  if (Object.values(mapping).some((field) => field !== null && !fields.includes(field)))
    throw badInput('mapping', `A column can go to null or to: ${fields.join(', ')}.`);

  const { timeZone, currency, locale } = clinic;
  const now = clock();
  const today = inZone(now, timeZone).toPlainDate();
  const latest = today.add({ years: IMPORT_LIMITS.yearsAhead }).toString();
  const { until = today.add({ months: IMPORT_LIMITS.horizonMonths }).toString() } = options;
  if (until > latest)
    throw badInput('until', `Choose a day at most ${IMPORT_LIMITS.yearsAhead} years ahead.`);
  return {
    ...options,
    ...known,
    ...{ kind, timeZone, currency, locale, until, latest },
    now: now.epochMilliseconds,
    today: today.toString(),
    importer: { id: actor.membershipId, treats: actor.role === 'PRACTITIONER' },
  };
}

function assertKnown(
  ids: (string | null | undefined)[],
  known: { id: string }[],
  thing: string,
): void {
  if (ids.some((id) => id && !known.some((each) => each.id === id))) throw notFound(thing);
}
