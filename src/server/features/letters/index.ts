export { BUILT_IN_TEMPLATES } from './built-in-templates.ts';
export { finaliseLetter } from './finalise-letter.ts';
export { letters } from './routes.ts';
export { startLetter } from './start-letter.ts';
export { createTemplate as createLetterTemplate } from './templates.ts';
