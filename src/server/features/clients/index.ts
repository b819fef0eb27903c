export { createClient } from './create-client.ts';
export { insertClients } from './insert-clients.ts';
export { clients } from './routes.ts';
export { matchingClients } from './search/matching-clients.ts';
export { nameWords } from './search/name-words.ts';
export { updateClient } from './update-client.ts';
