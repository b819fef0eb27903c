import type { Input, Output } from '../../../shared/contract/endpoint.ts';
import type * as contract from '../../../shared/contract/programmes.ts';
import { isSameContent } from '../../../shared/programmes/changes.ts';
import type { Context } from '../../platform/context.ts';
import { auditOpening } from '../clients/index.ts';
import { assertMayAdd } from './allowed-exercises.ts';
import { checkFiling } from './check-filing.ts';
import { assertEditable } from './rules.ts';
import { lockProgramme, touchProgramme } from './select-programmes.ts';
import { readVersion, removeDraft, writeVersion } from './versions.ts';

type Changes = Omit<Input<typeof contract.saveDraft>, 'id' | 'version'>;

export async function saveDraft(
  ctx: Context,
  { id, version, ...changes }: Input<typeof contract.saveDraft>,
): Promise<Output<typeof contract.saveDraft>> {
  const stored = await lockProgramme(ctx, id, version);
  await changeDraft(ctx, stored, changes);
  // The builder saves as it is typed in, so a run of saves makes one entry.
  await auditOpening(ctx, 'programme.edited', id);
  return { id, version: stored.version + 1 };
}

/** Changes that lead back to the published version leave no draft behind. */
export async function changeDraft(
  ctx: Context,
  stored: contract.ProgrammeSummary,
  { categoryId, caseId, ...changes }: Changes,
): Promise<contract.Content> {
  const { id, clientId, publishedNumber } = stored;
  assertEditable(stored);
  await checkFiling(ctx, clientId, { categoryId, caseId });
  if (changes.exercises) await assertMayAdd(ctx, stored, changes.exercises);

  const content = { ...((await readVersion(ctx, id, publishedNumber + 1)) ?? stored), ...changes };
  await removeDraft(ctx, id);
  if (publishedNumber === 0 || !isSameContent(stored, content)) {
    await writeVersion(ctx, id, publishedNumber + 1, content);
  }
  await touchProgramme(ctx, stored, { categoryId, caseId });
  return content;
}
