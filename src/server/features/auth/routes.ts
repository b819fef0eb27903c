import { readProfile as profileEndpoint } from '../../../shared/contract/account.ts';
import * as contract from '../../../shared/contract/auth.ts';
import type { Feature } from '../../platform/feature.ts';
import { publicRoute, route } from '../../platform/http/route.ts';
import { forgotPassword } from './forgot-password.ts';
import { logIn } from './log-in.ts';
import { logOut } from './log-out.ts';
import { readInstallation } from './read-installation.ts';
import { readMe } from './read-me.ts';
import { readProfile } from './read-profile.ts';
import { refreshToken } from './refresh-token.ts';
import { register } from './register.ts';
import { resendCode } from './resend-code.ts';
import { resetPassword } from './reset-password.ts';
import { sweepAccounts } from './sweep-accounts.ts';
import { switchMembership } from './switch-membership.ts';
import { verifyEmail } from './verify-email.ts';

export const auth: Feature = {
  routes: [
    publicRoute(contract.readInstallation, readInstallation),
    publicRoute(contract.register, register),
    publicRoute(contract.verifyEmail, verifyEmail),
    publicRoute(contract.resendCode, resendCode),
    publicRoute(contract.forgotPassword, forgotPassword),
    publicRoute(contract.resetPassword, resetPassword),
    publicRoute(contract.logIn, logIn),
    publicRoute(contract.refreshToken, refreshToken),
    publicRoute(contract.logOut, logOut),
    route(contract.switchMembership, switchMembership),
    route(contract.readMe, readMe),
    route(profileEndpoint, readProfile),
  ],
  jobs: [sweepAccounts],
};
