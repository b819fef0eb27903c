export { linkClient } from './access/link-client.ts';
export { withdrawSelfMadeAccess } from './access/withdraw-self-made.ts';
export { ownClients, type PortalContext } from './portal-context.ts';
export { longPortalRoute, portalRoute, type PortalScope } from './portal-route.ts';
export { portal } from './routes.ts';
export { signInLink } from './sign-in/tokens.ts';
