import { expect, test } from 'vitest';
import { isPublicAddress, namesPrivateAddress } from './public-address.ts';

test.each(
  `127.0.0.1 127.8.8.8 0.0.0.0 10.1.2.3 172.16.0.1 172.31.255.255 192.168.1.1 169.254.0.9 100.64.0.1
  192.0.2.1 198.18.0.1 224.0.0.1 255.255.255.255 :: ::1 fe80::1 fd00::1 fec0::1 ff02::1 ::ffff:10.0.0.1
  ::a00:1 64:ff9b::a00:1 2002:a00:1::1 2001:db8::1`.split(/\s+/),
)('%s is not public', (address) => expect(isPublicAddress(address)).toBe(false));

test.each(['93.184.215.14', '172.32.0.1', '2a00:1450:4009::1', '::ffff:93.184.215.14'])(
  '%s is public',
  (address) => expect(isPublicAddress(address)).toBe(true),
);

test('an address in a URL is seen through its other spellings', () => {
  const judged = (host) => namesPrivateAddress(new URL(`http://${host}/`));
  for (const host of ['2130706433', '0x7f.1', '0177.0.0.1', '[::ffff:7f00:1]', 'a@10.0.0.1:80'])
    expect(judged(host), host).toBe(true);
  expect(judged('books.example.test')).toBe(false);
});
