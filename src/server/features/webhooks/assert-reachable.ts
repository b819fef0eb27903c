import { badInput } from '../../../shared/errors.ts';
import type { ClinicContext } from '../../platform/context.ts';
import { namesPrivateAddress, NOT_PUBLIC } from './public-address.ts';

/** Says at once what can be known without a lookup. The guard itself is in `postEvent`. */
export function assertReachable({ config }: ClinicContext, address: string): void {
  if (config.privateWebhooks) return;
  const url = new URL(address);
  if (namesPrivateAddress(url) || /(^|\.)localhost\.?$/.test(url.hostname)) {
    throw badInput('url', NOT_PUBLIC, 'PRIVATE_ADDRESS');
  }
}
