import * as account from '../../../shared/contract/account.ts';
import * as apiTokens from '../../../shared/contract/api-tokens.ts';
import * as contract from '../../../shared/contract/auth.ts';
import type { Feature } from '../../platform/feature.ts';
import { everydayRoute, longRoute, publicRoute, route } from '../../platform/http/route.ts';
import { createApiToken } from './api-tokens/create-api-token.ts';
import { listApiTokens } from './api-tokens/list-api-tokens.ts';
import { revokeApiToken } from './api-tokens/revoke-api-token.ts';
import { listDevices } from './logins/list-devices.ts';
import { logIn } from './logins/log-in.ts';
import { logOut } from './logins/log-out.ts';
import { refreshToken } from './logins/refresh-token.ts';
import { reportActivity } from './logins/report-activity.ts';
import { signOutDevices } from './logins/sign-out-devices.ts';
import { switchMembership } from './logins/switch-membership.ts';
import { readSecurityRules } from './oversight/read-security-rules.ts';
import { requireNewPassword } from './oversight/require-new-password.ts';
import { resetTwoFactor } from './oversight/reset-two-factor.ts';
import { updateSecurityRules } from './oversight/update-security-rules.ts';
import { changePassword } from './passwords/change-password.ts';
import { forgotPassword } from './passwords/forgot-password.ts';
import { resetPassword } from './passwords/reset-password.ts';
import { confirmEmailChange } from './profile/confirm-email-change.ts';
import { readMe } from './profile/read-me.ts';
import { readProfile } from './profile/read-profile.ts';
import { requestEmailChange } from './profile/request-email-change.ts';
import { updateProfile } from './profile/update-profile.ts';
import { readInstallation } from './signup/read-installation.ts';
import { register } from './signup/register.ts';
import { resendCode } from './signup/resend-code.ts';
import { verifyEmail } from './signup/verify-email.ts';
import { sweepAccounts } from './sweep-accounts.ts';
import { renewRecoveryCodes } from './two-factor/renew-recovery-codes.ts';
import { setUpTwoFactor } from './two-factor/set-up-two-factor.ts';
import { turnOffTwoFactor } from './two-factor/turn-off-two-factor.ts';
import { turnOnTwoFactor } from './two-factor/turn-on-two-factor.ts';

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
    route(contract.reportActivity, reportActivity),
    everydayRoute(contract.readMe, readMe),

    route(account.readProfile, readProfile),
    route(account.updateProfile, updateProfile),
    longRoute(account.changePassword, changePassword),
    longRoute(account.requestEmailChange, requestEmailChange),
    longRoute(account.confirmEmailChange, confirmEmailChange),
    longRoute(account.setUpTwoFactor, setUpTwoFactor),
    route(account.turnOnTwoFactor, turnOnTwoFactor),
    longRoute(account.turnOffTwoFactor, turnOffTwoFactor),
    longRoute(account.renewRecoveryCodes, renewRecoveryCodes),
    route(account.listDevices, listDevices),
    longRoute(account.signOutDevices, signOutDevices),

    route(apiTokens.listApiTokens, listApiTokens),
    longRoute(apiTokens.createApiToken, createApiToken),
    route(apiTokens.revokeApiToken, revokeApiToken),

    route(account.readSecurityRules, readSecurityRules),
    route(account.updateSecurityRules, updateSecurityRules),
    route(account.requireNewPassword, requireNewPassword),
    route(account.resetTwoFactor, resetTwoFactor),
  ],
  jobs: [sweepAccounts],
};
