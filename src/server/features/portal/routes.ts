import * as contract from '../../../shared/contract/portal.ts';
import type { Feature } from '../../platform/feature.ts';
import { longRoute, publicRoute, route } from '../../platform/http/route.ts';
import { inviteToPortal } from './access/invite.ts';
import { listPortalAccess } from './access/list-access.ts';
import { withdrawPortalAccess } from './access/withdraw.ts';
import { portalRoute } from './portal-route.ts';
import { readPortalClinic, readPortalLogo } from './public-clinic.ts';
import { readPortalMe } from './read-me.ts';
import { askForCode, verifyCode } from './sign-in/by-code.ts';
import { followLink } from './sign-in/by-link.ts';
import { leavePortal, refreshPortalToken } from './sign-in/devices.ts';

export const portal: Feature = {
  routes: [
    publicRoute(contract.readPortalClinic, readPortalClinic),
    publicRoute(contract.readPortalLogo, readPortalLogo),
    publicRoute(contract.askForCode, askForCode),
    publicRoute(contract.verifyCode, verifyCode),
    publicRoute(contract.followLink, followLink),
    publicRoute(contract.refreshPortalToken, refreshPortalToken),
    publicRoute(contract.leavePortal, leavePortal),
    portalRoute(contract.readPortalMe, readPortalMe),
    route(contract.listPortalAccess, listPortalAccess),
    longRoute(contract.inviteToPortal, inviteToPortal),
    route(contract.withdrawPortalAccess, withdrawPortalAccess),
  ],
};
