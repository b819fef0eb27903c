export { automaticMail } from './routes.ts';
