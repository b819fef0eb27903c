export { portalProgrammes } from './routes.ts';
