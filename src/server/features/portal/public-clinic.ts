import { sql } from 'kysely';
import type { PortalClinic } from '../../../shared/contract/portal.ts';
import { notFound } from '../../../shared/errors.ts';
import { inClinic, type ClinicContext } from '../../platform/context.ts';
import type { Download } from '../../platform/http/download.ts';
import type { Visit } from '../../platform/http/route.ts';
import { servePicture } from '../../platform/pictures.ts';
import { readLetterhead } from '../clinic/index.ts';

export async function describeClinic(ctx: ClinicContext): Promise<PortalClinic> {
  const { logoKey, ...letterhead } = await readLetterhead(ctx);
  return {
    ...ctx.clinic,
    ...letterhead,
    logoUrl: logoKey && `/v1/portal/clinics/${ctx.clinic.id}/logo`,
  };
}

export async function readPortalClinic(
  visit: Visit,
  { clinicId }: { clinicId?: string },
): Promise<PortalClinic> {
  const only = sql<{ id: string | null }>`select only_clinic() as id`;
  const id = clinicId ?? (await only.execute(visit.database.db)).rows[0]?.id;
  if (!id) throw notFound('clinic');
  return inClinic(visit, { clinicId: id }, describeClinic);
}

export async function readPortalLogo(visit: Visit, { id }: { id: string }): Promise<Download> {
  const { logoKey } = await inClinic(visit, { clinicId: id }, readLetterhead);
  return servePicture(visit, 'logo', logoKey);
}
