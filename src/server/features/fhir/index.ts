export { fhir } from './routes.ts';
