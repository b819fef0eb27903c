import { addDays } from '../../../shared/time.ts';
import { nameWords, updateClient } from '../../features/clients/index.ts';
import { addRelation } from '../../features/people/index.ts';
import type { ClinicContext } from '../../platform/context.ts';
import type { DemoClinic } from '../demo-clinic.ts';

const PARENTS = ['Helen', 'Marcus', 'Samira', 'Tobias', 'Carys', 'Dev', 'Lucia'];
const YEAR = 366;

/** Every child has a parent who pays: a client of the same name if there is one of the right age. */
export async function addDemoGuardians(
  ctx: ClinicContext,
  { clients, today }: DemoClinic,
): Promise<void> {
  const children = clients.filter(({ dateOfBirth }) => dateOfBirth! > addDays(today, -18 * YEAR));
  for (const [index, child] of children.entries()) {
    const [oldest, youngest] = [42, 24].map((years) => addDays(child.dateOfBirth!, -years * YEAR));
    const parent = clients.find(
      ({ lastName, dateOfBirth }) =>
        lastName === child.lastName && dateOfBirth! > oldest! && dateOfBirth! < youngest!,
    );
    const name = `${PARENTS[index % PARENTS.length]} ${child.lastName}`;
    const outsider = {
      name,
      phone: `07700 900${600 + index}`,
      email: `${nameWords(name).join('.')}@example.test`,
    };
    const terms = {
      clientId: child.id,
      relationship: 'PARENT',
      isGuardian: true,
      getsReminders: true,
    } as const;

    const payer = await addRelation(ctx, {
      ...terms,
      ...(parent ? { relativeClientId: parent.id } : outsider),
      getsInvoices: true,
      getsLetters: true,
    });
    if (parent && index % 2 === 0) await addRelation(ctx, { ...terms, ...outsider });
    await updateClient(ctx, {
      id: child.id,
      billedClientId: payer.relativeClientId,
      billedContactId: payer.relativeContactId,
    });
  }
}
