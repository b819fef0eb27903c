export { addCaseRecords, type CaseRecord } from './add-case-records.ts';
export { findClientCase } from './find-client-case.ts';
export { priceOnCase } from './payer-price.ts';
export { cases } from './routes.ts';
export { findCase, findCases } from './select-cases.ts';
export { removeImportedCases, saveImportedCases } from './imported-cases.ts';
