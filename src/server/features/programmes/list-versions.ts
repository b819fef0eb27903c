import type { Page } from '../../../shared/contract/fields.ts';
import type { PublishedVersion } from '../../../shared/contract/programmes.ts';
import { formatFor } from '../../../shared/format.ts';
import { changesInWords } from '../../../shared/programmes/changes.ts';
import type { Context } from '../../platform/context.ts';
import { memberName } from '../../platform/database/member-name.ts';
import { auditOpening } from '../clients/index.ts';
import { readHeldExercises } from './allowed-exercises.ts';
import { findProgramme } from './select-programmes.ts';
import { selectVersions } from './versions.ts';

export async function listVersions(
  ctx: Context,
  { id }: { id: string },
): Promise<Page<PublishedVersion>> {
  const { clientId } = await findProgramme(ctx, id);
  if (clientId) await auditOpening(ctx, 'programme.opened', clientId);
  const versions = await selectVersions(ctx.db, id)
    .select(['number', 'publishedAt', memberName('publishedBy').as('publishedByName')])
    .where('publishedAt', 'is not', null)
    .orderBy('number', 'desc')
    .execute();

  const held = versions.flatMap(({ exercises }) => exercises);
  const names = await readHeldExercises(ctx, clientId, held);
  const items = versions.map((version, index) => {
    const before = versions[index + 1];
    return {
      ...version,
      publishedAt: version.publishedAt!,
      changes: before ? changesInWords(before, version, names, formatFor(ctx.clinic).date) : [],
    };
  });
  return { items, total: items.length };
}
