export { addMember } from './add-member.ts';
export { approveFounders } from './approve-founders.ts';
export { team } from './routes.ts';
export { updateMember } from './update-member.ts';
