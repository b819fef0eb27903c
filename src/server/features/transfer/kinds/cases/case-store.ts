import { removeImportedCases, saveImportedCases } from '../../../cases/index.ts';
import { removeImportedContacts } from '../../../people/index.ts';
import { contactFinder } from '../../records/links.ts';
import type { Store } from '../../records/store.ts';
import type { CaseContent } from './case-rows.ts';

export const caseStore: Store<CaseContent> = {
  tables: ['cases'],
  changesInUse: true,

  async write(ctx, records) {
    const names = records.flatMap(({ content }) => [content.referrer, content.payer]);
    const contacts = await contactFinder(ctx, records, names);
    const cases = records.map(({ id, clientId, content }) => {
      const { referrer, payer, isClosed, assumed, openedOn, dischargedOn, ...details } = content;
      const [earliest] = [assumed.today, dischargedOn, details.expiresOn].filter(Boolean).sort();
      return {
        ...details,
        ...{ id, clientId: clientId!, openedOn: openedOn ?? earliest! },
        referrerId: contacts.idOf(referrer, 'DOCTOR'),
        payerId: contacts.idOf(payer, 'INSURER'),
        ...(isClosed && {
          dischargedOn: dischargedOn ?? assumed.today,
          dischargeReason: 'OTHER' as const,
        }),
      };
    });
    await contacts.save();
    await saveImportedCases(ctx, cases);
  },

  remove: removeImportedCases,
  sweep: removeImportedContacts,
};
