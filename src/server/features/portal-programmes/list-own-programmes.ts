import type { Page } from '../../../shared/contract/fields.ts';
import type { PortalProgramme } from '../../../shared/contract/portal-programmes.ts';
import { dosageInWords } from '../../../shared/dosage.ts';
import { anyOf } from '../../platform/database/any-of.ts';
import { ownClients, type PortalContext } from '../portal/index.ts';
import { versionExercises } from '../programmes/index.ts';
import { selectShown, withLinks } from './shown-exercises.ts';

export async function listOwnProgrammes(
  ctx: PortalContext,
  { clientId }: { clientId?: string },
): Promise<Page<PortalProgramme>> {
  const programmes = await ctx.db
    .selectFrom('programmes')
    .innerJoin('programmeVersions', (join) =>
      join.onRef('programmeId', '=', 'programmes.id').onRef('number', '=', 'publishedNumber'),
    )
    .select(['programmes.id', 'clientId', 'status', 'painThreshold', 'number as versionNumber'])
    .select(['title', 'description', 'startsOn', 'endsOn', versionExercises.as('exercises')])
    .where('clientId', 'in', ownClients(ctx, clientId))
    .where('status', 'in', ['ACTIVE', 'COMPLETED'])
    .orderBy('status')
    .orderBy('publishedAt', 'desc')
    .$narrowType<Pick<PortalProgramme, 'clientId' | 'status'>>()
    .execute();

  const ids = programmes.flatMap(({ exercises }) => exercises.map(({ exerciseId }) => exerciseId));
  const rows = await selectShown(ctx).where('id', '=', anyOf(ids)).execute();
  const byId = new Map((await withLinks(ctx, rows)).map((exercise) => [exercise.id, exercise]));

  const items = programmes.map((programme) => ({
    ...programme,
    exercises: programme.exercises.map((prescribed) => ({
      ...prescribed,
      dosageInWords: dosageInWords(prescribed),
      exercise: byId.get(prescribed.exerciseId)!,
    })),
  }));
  return { items, total: items.length };
}
