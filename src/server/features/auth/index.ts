export { authenticate } from './logins/authenticate.ts';
export { startLogin } from './logins/start-login.ts';
export { resetUser } from './oversight/reset-user.ts';
export { hashNewPassword } from './passwords/hashing.ts';
export {
  checkCode,
  CODE_MINUTES,
  spendCode,
  storeFreshCode,
  wrongCode,
} from './proofs/mailed-codes.ts';
export { countMailRequest } from './proofs/throttles.ts';
export { auth } from './routes.ts';
export { createUser } from './users/create-user.ts';
