import type { ClinicContext } from '../../../platform/context.ts';
import { signId } from '../../../platform/signed-ids.ts';

export const LINK_PURPOSE = 'unsubscribe';
export const PAGE_PATH = '/portal/unsubscribe';
export const ONE_CLICK_PATH = '/v1/unsubscribe';

export interface UnsubscribeLinks {
  page: string;
  oneClick: string;
}

/** They never expire: an old newsletter's link must still work. */
export function unsubscribeLinks(ctx: ClinicContext, mailId: string): UnsubscribeLinks {
  const token = signId(ctx, LINK_PURPOSE, mailId);
  const { publicUrl } = ctx.config;
  return {
    page: `${publicUrl}${PAGE_PATH}#${token}`,
    oneClick: `${publicUrl}${ONE_CLICK_PATH}?token=${token}`,
  };
}
