import type { Input, Output } from '../../../shared/contract/endpoint.ts';
import type * as contract from '../../../shared/contract/programmes.ts';
import { conflict } from '../../../shared/errors.ts';
import type { Context } from '../../platform/context.ts';
import { activateProgramme } from './activate-programme.ts';
import { createProgramme } from './create-programme.ts';
import { readCopy } from './read-copy.ts';

export async function saveAsTemplate(
  ctx: Context,
  { id, keepCues, ...details }: Input<typeof contract.saveAsTemplate>,
): Promise<Output<typeof contract.saveAsTemplate>> {
  const { description, categoryId, exercises, leftOut } = await readCopy(ctx, { id, keepCues });
  if (exercises.length === 0) {
    throw conflict(
      'NOTHING_PUBLIC',
      'A template holds only public exercises, and this programme has none.',
    );
  }
  const template = await createProgramme(ctx, { description, categoryId, exercises, ...details });
  return { ...(await activateProgramme(ctx, { id: template.id })), leftOut };
}
