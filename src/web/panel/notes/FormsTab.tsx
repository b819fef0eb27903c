export { ClientForms as default } from '../forms/ClientForms.tsx';
