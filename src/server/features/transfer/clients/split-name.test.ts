import { expect, test } from 'vitest';
import { splitName } from './split-name.ts';

test.each([
  ['Okafor, Ada', { firstName: 'Ada', lastName: 'Okafor' }],
  ['Ada Okafor', { firstName: 'Ada', lastName: 'Okafor' }],
  ['Ada  Ngozi Okafor', { firstName: 'Ada Ngozi', lastName: 'Okafor' }],
  ['Dr. Ada Okafor', { title: 'Dr.', firstName: 'Ada', lastName: 'Okafor' }],
  ['Okafor, Mrs Ada', { title: 'Mrs', firstName: 'Ada', lastName: 'Okafor' }],
  ['Mrs Okafor', { title: 'Mrs', lastName: 'Okafor' }],
  ['Anneke van der Berg', { firstName: 'Anneke', lastName: 'van der Berg' }],
  ['van der Berg, Anneke', { firstName: 'Anneke', lastName: 'van der Berg' }],
  ['Van Tran', { firstName: 'Van', lastName: 'Tran' }],
  ['Leon Park, Jr.', { firstName: 'Leon', lastName: 'Park Jr.' }],
  ['LE GALL Élise', { firstName: 'Élise', lastName: 'LE GALL' }],
  ['JJ Okafor', { firstName: 'JJ', lastName: 'Okafor' }],
  ['MISS Ada Okafor', { title: 'MISS', firstName: 'Ada', lastName: 'Okafor' }],
  ['Sukarno', { firstName: 'Sukarno' }],
])('%s', (written, parts) => {
  expect(splitName(written)).toEqual(parts);
});
