export { readEntries } from './read-entries.ts';
export { audit } from './routes.ts';
