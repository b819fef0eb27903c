import type { SelectQueryBuilder } from 'kysely';
import type { Exercise } from '../../../shared/contract/exercises.ts';
import type { PortalExercise } from '../../../shared/contract/portal-programmes.ts';
import { EQUIPMENT_NAMES } from '../../../shared/exercise-terms.ts';
import type { DB } from '../../platform/database/tables.ts';
import { withMedia } from '../library/index.ts';
import type { PortalContext } from '../portal/index.ts';

const COLUMNS = [
  'id',
  'name',
  'instructions',
  'cautions',
  'movement',
  'link',
  'equipment',
] as const;
type Row = Pick<Exercise, (typeof COLUMNS)[number]>;

/** The database shows the portal only public exercises, and those prescribed to its clients. */
export function selectShown({ db }: PortalContext): SelectQueryBuilder<DB, 'exercises', Row> {
  return db.selectFrom('exercises').select(COLUMNS).$castTo<Row>();
}

export async function withLinks(ctx: PortalContext, rows: Row[]): Promise<PortalExercise[]> {
  const exercises = await ctx.asClinic((clinic) => withMedia(clinic, rows));
  return exercises.map((exercise) => ({
    ...exercise,
    equipment: exercise.equipment.map((code) => EQUIPMENT_NAMES[code]),
  }));
}
