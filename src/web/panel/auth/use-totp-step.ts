import { useState } from 'react';
import type { ApiError } from '../../../shared/errors.ts';

export const TOTP_HINT = 'From your authenticator app. Without your phone, enter a recovery code.';

/** Only the server knows who has two-factor on, so a form asks for the code once it is refused. */
export function useTotpStep(): { needsTotp: boolean; askIfNeeded: (error: ApiError) => boolean } {
  const [needsTotp, setNeedsTotp] = useState(false);
  return {
    needsTotp,
    askIfNeeded({ body }) {
      if (body.code === 'TOTP_REQUIRED') setNeedsTotp(true);
      return body.code === 'TOTP_REQUIRED';
    },
  };
}
