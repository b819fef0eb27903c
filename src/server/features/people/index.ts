export { recordConsent } from './consents/record-consent.ts';
export { createContact } from './contacts/create-contact.ts';
export { readContact } from './contacts/read-contact.ts';
export { addRelation } from './relations/add-relation.ts';
export { people } from './routes.ts';
