export { linkClient } from './access/link-client.ts';
export { withdrawSelfMadeAccess } from './access/withdraw-self-made.ts';
export { ownClients, type PortalContext } from './portal-context.ts';
export { longPortalRoute, portalRoute, type PortalScope } from './portal-route.ts';
export { describeClinic } from './public-clinic.ts';
export { portal } from './routes.ts';
export { admitToPortal } from './sign-in/admit.ts';
export { signInLink, startDevice } from './sign-in/tokens.ts';
