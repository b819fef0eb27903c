// Loaded when first opened, so that the first screen of the day stays small.
import { lazyPart } from '../../lib/release.ts';

export const BookingDialog = lazyPart(async () => ({
  default: (await import('../calendar/booking/BookingDialog.tsx')).BookingDialog,
}));
export const AppointmentCard = lazyPart(async () => ({
  default: (await import('../calendar/card/AppointmentCard.tsx')).AppointmentCard,
}));
export const ClassCard = lazyPart(async () => ({
  default: (await import('../calendar/card/ClassCard.tsx')).ClassCard,
}));
export const DischargeDialog = lazyPart(async () => ({
  default: (await import('../cases/DischargeDialog.tsx')).DischargeDialog,
}));
