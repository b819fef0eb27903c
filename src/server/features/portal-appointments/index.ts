export { portalAppointments } from './routes.ts';
