import type { MergeValues } from '../../../shared/merge-fields.ts';
import type { Context } from '../../platform/context.ts';
import { auditOpening } from '../clients/index.ts';
import { mergeValues } from './merge-values.ts';
import { findLetter } from './select-letters.ts';

export async function readMergeValues(
  ctx: Context,
  { id }: { id: string },
): Promise<{ values: MergeValues }> {
  const letter = await findLetter(ctx, id);
  await auditOpening(ctx, 'client.letters-opened', letter.clientId);
  return { values: await mergeValues(ctx, letter) };
}
