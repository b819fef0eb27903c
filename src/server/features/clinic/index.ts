export { approveClinic } from './approve-clinic.ts';
export { assertTakesNewClinics, createClinic, takesNewClinics } from './create-clinic.ts';
export { findClinicByJoinCode } from './join-code.ts';
export { listClinics, type ListedClinic } from './list-clinics.ts';
export { swapLogo } from './logo.ts';
export { readClinic } from './read-clinic.ts';
export { readLetterhead } from './read-letterhead.ts';
export { clinic } from './routes.ts';
export { updateClinic } from './update-clinic.ts';
