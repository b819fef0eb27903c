export { callLink } from './call-link.ts';
export { calls } from './routes.ts';
