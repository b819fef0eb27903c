import { exportClinic, type Report } from '../../features/backups/index.ts';
import { listClinics } from '../../features/clinic/index.ts';
import { OperatorError } from '../../platform/operator-error.ts';
import type { Platform } from '../../platform/platform.ts';
import { theOneMeant } from './clinics.ts';
import { printable } from './terminal.ts';

export async function exportCommand(
  platform: Platform,
  { file, clinic: typed }: { file: string; clinic?: string },
  report: Report,
): Promise<string> {
  const clinics = await listClinics(platform);
  if (clinics.length === 0) throw new OperatorError('No clinic has signed up yet.');
  if (typed === undefined && clinics.length > 1) {
    throw new OperatorError(
      `There are ${clinics.length} clinics. Name one with --clinic; “kinehub clinics list” shows them.`,
    );
  }
  const clinic = typed === undefined ? clinics[0]! : theOneMeant(clinics, typed);
  report(`Exporting ${printable(clinic.name)}.`);
  return exportClinic(platform, { clinicId: clinic.id, file }, report);
}
