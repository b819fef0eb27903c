export { onlineBooking } from './routes.ts';
