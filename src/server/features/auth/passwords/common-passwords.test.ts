import { expect, test } from 'vitest';
import { isCommonPassword } from './common-passwords.ts';

const EMAIL = 'maya.lindqvist@example.test';

test.each([
  'password1234',
  'Password2027!',
  'P@ssw0rd1234!',
  'password1234567890',
  'passwordpassword',
  'qwertyuiop123',
  '123456789012',
  'abcdefghijklm',
  'aaaaaaaaaaaa',
  'Physiotherapy1',
  'Maya.Lindqvist1',
  EMAIL,
])('%s is refused', async (password) => {
  expect(await isCommonPassword(password, EMAIL)).toBe(true);
});

test.each([
  'correct horse battery staple',
  'Correct-Horse-9-Battery',
  'my password is a long one',
  'a-Long-test-passphrase-42',
  'tiger 8472 9931 5520',
  'dragon спит в пещере',
  '私の犬は毎朝とても速く走ります',
  '730481926354017',
])('%s is accepted', async (password) => {
  expect(await isCommonPassword(password, EMAIL)).toBe(false);
});
