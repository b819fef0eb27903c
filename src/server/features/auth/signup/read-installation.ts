import type * as contract from '../../../../shared/contract/auth.ts';
import type { Output } from '../../../../shared/contract/endpoint.ts';
import { inTransaction } from '../../../platform/context.ts';
import type { Visit } from '../../../platform/http/route.ts';
import { takesNewClinics } from '../../clinic/index.ts';

export async function readInstallation(
  visit: Visit,
): Promise<Output<typeof contract.readInstallation>> {
  return {
    mailGoesToOutbox: !visit.config.smtpUrl,
    takesNewClinics: await inTransaction(visit, takesNewClinics),
  };
}
