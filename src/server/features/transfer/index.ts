export { transfer } from './routes.ts';
export { startImport } from './start-import.ts';
