export { authenticate } from './authenticate.ts';
export { createUser } from './create-user.ts';
export { hashNewPassword } from './passwords.ts';
export { auth } from './routes.ts';
export { startLogin } from './start-login.ts';
