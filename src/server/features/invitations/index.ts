export { invite } from './invite.ts';
export { invitations } from './routes.ts';
