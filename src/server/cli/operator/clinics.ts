import { approveClinic, listClinics, type ListedClinic } from '../../features/clinic/index.ts';
import { OperatorError } from '../../platform/operator-error.ts';
import type { Platform } from '../../platform/platform.ts';
import { columns, printable } from './terminal.ts';

const STATES: Record<ListedClinic['state'], string> = {
  OPEN: 'open',
  AWAITS_APPROVAL: 'pending: approval',
  AWAITS_DETAILS: 'pending: details',
};

export async function listClinicsCommand(
  platform: Platform,
  { json }: { json: boolean },
): Promise<string> {
  const clinics = await listClinics(platform);
  if (json) return printable(JSON.stringify(clinics));
  if (clinics.length === 0) return 'No clinic has signed up yet.';
  return columns([
    ['ID', 'STATE', 'SIGNED UP', 'MANAGER', 'NAME'],
    ...clinics.map(({ id, state, createdAt, managers, name }) => [
      id,
      STATES[state],
      createdAt.slice(0, 10),
      managers.join(', '),
      name,
    ]),
  ]);
}

export async function approveClinicCommand(
  platform: Platform,
  { clinic: typed }: { clinic: string },
): Promise<string> {
  const clinic = theOneMeant(await listClinics(platform), typed);
  const name = printable(clinic.name);
  if (clinic.state !== 'AWAITS_APPROVAL') return `${name} needs no approval.`;
  await approveClinic(platform, clinic);
  return theOneMeant(await listClinics(platform), clinic.id).state === 'OPEN'
    ? `${name} is approved, and open for work.`
    : `${name} is approved. It opens once its manager has completed its details.`;
}

export function theOneMeant(clinics: ListedClinic[], typed: string): ListedClinic {
  const wanted = typed.trim().toLowerCase();
  // Anyone can name their clinic after another's id, so an id comes first.
  const withId = clinics.find(({ id }) => id === wanted);
  if (withId) return withId;

  const [found, ...others] = clinics.filter(
    ({ name, managers }) => name.toLowerCase() === wanted || managers.includes(wanted),
  );
  if (found && others.length === 0) return found;
  const problem = found ? `${others.length + 1} clinics match` : 'No clinic matches';
  throw new OperatorError(`${problem} “${typed}”. Take its id from “kinehub clinics list”.`);
}
