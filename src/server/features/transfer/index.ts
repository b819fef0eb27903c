export { importClients } from './import-clients.ts';
export { transfer } from './routes.ts';
