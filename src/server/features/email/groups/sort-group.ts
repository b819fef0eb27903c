import type { LeftOutReason } from '../../../../shared/mail-kinds.ts';
import type { MergeField, MergeValues } from '../../../../shared/merge-fields.ts';
import type { ClinicContext } from '../../../platform/context.ts';
import { chooseRecipients } from '../sending/choose-recipients.ts';
import type { Recipient } from '../sending/client-mail.ts';
import { readReachable } from '../sending/read-reachable.ts';
import { readMergeValues } from '../writing/merge-values.ts';

interface SortedGroup {
  included: { id: string; recipient: Recipient; values: MergeValues }[];
  leftOut: { id: string; reason: LeftOutReason }[];
}

/** Who of these clients gets a group mail with these merge fields, in the order given. */
export async function sortGroup(
  ctx: ClinicContext,
  clientIds: string[],
  fields: MergeField[],
): Promise<SortedGroup> {
  const clients = await readReachable(ctx, clientIds);
  const consenting = clientIds.filter((id) => clients.get(id)?.acceptsMarketing);
  const valuesOf = await readMergeValues(ctx, consenting, fields);
  const sorted: SortedGroup = { included: [], leftOut: [] };
  const addresses = new Set<string>();

  for (const id of clientIds) {
    const client = clients.get(id);
    if (!client) continue;
    const { reached, reason } = chooseRecipients(
      client,
      { kind: 'GROUP' },
      { canText: false, country: null },
    );
    const [recipient] = reached;
    const values = valuesOf.get(id) ?? {};
    if (!recipient) sorted.leftOut.push({ id, reason: reason! });
    else if (fields.some((field) => !values[field]))
      sorted.leftOut.push({ id, reason: 'LACKS_FIELD' });
    else if (addresses.has(recipient.address.toLowerCase()))
      sorted.leftOut.push({ id, reason: 'SHARED_ADDRESS' });
    else {
      addresses.add(recipient.address.toLowerCase());
      sorted.included.push({ id, recipient, values });
    }
  }
  return sorted;
}
