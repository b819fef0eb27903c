export { formContent } from './form-content.ts';
export { forms } from './routes.ts';
export { allFilledFormsOf } from './select-forms.ts';
export { sendForm } from './send-form.ts';
export { submitForm } from './submit-form.ts';
export { createFormTemplate } from './templates/create-template.ts';
export { listFormTemplates } from './templates/list-templates.ts';
export { questionsOf } from './templates/starters.ts';
