import { expect, test } from 'vitest';
import { phoneHref } from './phone-href.ts';

test.each([
  ['+44 (0)117 496 0123', 'tel:+441174960123'],
  ['(0)117 496 0123', 'tel:01174960123'],
  ['(0117) 496-0123', 'tel:01174960123'],
])('%s dials %s', (phone, href) => expect(phoneHref(phone)).toBe(href));
