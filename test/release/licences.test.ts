// docs/licences.md says why each of these is allowed.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const PERMISSIVE = [
  ...['MIT', 'MIT-0', 'ISC', 'BSD-2-Clause', 'BSD-3-Clause', '0BSD', 'Apache-2.0'],
  ...['BlueOak-1.0.0', 'Unlicense', 'CC0-1.0', 'Python-2.0'],
];

/** These set conditions, which are met for the packages named and need thought for any other. */
const CONDITIONAL = {
  'LGPL-3.0-or-later': /^@img\/sharp-/,
  'MPL-2.0': /^(ical\.js|mediabunny|axe-core|@axe-core\/playwright|lightningcss(-.+)?)$/,
  'OFL-1.1': /^@fontsource-variable\/inter$/,
  'CC-BY-4.0': /^caniuse-lite$/,
};

/** Its License.md says so, and its package.json does not. */
const UNDECLARED = { 'combine-errors': 'MIT' };

function isAllowed(name, expression = UNDECLARED[name] ?? '') {
  const allows = (licence) => PERMISSIVE.includes(licence) || CONDITIONAL[licence]?.test(name);
  return expression
    .replace(/^\(([^()]*)\)$/, '$1')
    .split(' OR ')
    .some((choice) => choice.split(' AND ').every(allows));
}

test('every package’s licence allows Kinehub to be under MIT', () => {
  const { packages } = JSON.parse(readFileSync('package-lock.json', 'utf8'));
  const all = Object.entries(packages).map(([path, { license }]) => [
    path.split('node_modules/').at(-1),
    license,
  ]);
  expect(all).toContainEqual(['fastify', 'MIT']);
  expect(all.filter(([name, license]) => !isAllowed(name, license))).toEqual([]);
});

test.each([
  'GPL-3.0-only',
  'MIT AND AGPL-3.0-only',
  '(MIT OR ISC) AND GPL-3.0-only',
  'MPL-2.0',
  undefined,
])('a new package under %s would be refused', (licence) => {
  expect(isAllowed('newcomer', licence)).toBe(false);
});
