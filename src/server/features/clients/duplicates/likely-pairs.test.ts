import { expect, test } from 'vitest';
import { seededChance } from '../../../demo/chance.ts';
import { likelyPairs } from './likely-pairs.ts';
import { likenessOf, traitsOf } from './likeness.ts';

/** From "first/last/born/phone". */
function person(written) {
  const [firstName, lastName, dateOfBirth, phone] = written.split('/');
  return { firstName, lastName, dateOfBirth, phone };
}

test.each([
  ["Zoë/O'Brien/1980-04-03", 'zoe/OBRIEN/1980-04-03', 'NAME_AND_BIRTH'],
  ['Ada/Okafor/1980-04-03', 'Okafor/Ada/1980-04-03', 'NAME_AND_BIRTH'],
  ['Ada/Okafor//07700 900123', 'Ada/Okafor/1980-04-03/+44 7700 900123', 'NAME_AND_CONTACT'],
  ['Anneke/van der Berg', 'Anneke/Vanderberg', 'NAME'],
  ['Jon/Smith/1975-12-25', 'John/Smith/1975-12-25', 'SIMILAR_NAME_AND_BIRTH'],
  ['Chris/Lee/1975-12-25', 'Christopher/Lee/1975-12-25', 'SIMILAR_NAME_AND_BIRTH'],
  ['Bethan/Lloyd/1975-12-25', 'Bethan/Lloyd-Jones/1975-12-25', 'SIMILAR_NAME_AND_BIRTH'],
  ['Ada/Okafro//0117 496 0000', 'Ada/Okafor//0117 496 0000', 'SIMILAR_NAME_AND_CONTACT'],
  [
    'Ada/Marsh/1980-04-03/0117 496 0000',
    'Ada/Okafor/1980-04-03/0117 496 0000',
    'FIRST_NAME_BIRTH_AND_CONTACT',
  ],
  // A father and son, a family's phone, twins, and strangers.
  ['Sam/Lee/1950-01-01/0117 496 0000', 'Sam/Lee/1980-01-01/0117 496 0000', undefined],
  ['Ada/Okafor//0117 496 0000', 'Chidi/Okafor//0117 496 0000', undefined],
  ['Ava/Lee/2015-01-01/0117 496 0000', 'Eva/Lee/2015-01-01/0117 496 0000', undefined],
  ['Ada/Marsh/1980-04-03', 'Ada/Okafor/1980-04-03', undefined],
  ['Jon/Smith', 'John/Smith', undefined],
])('%s and %s: %s', (one, other, likeness) => {
  const [a, b] = [one, other].map((written) => traitsOf(person(written)));
  expect([likenessOf(a, b), likenessOf(b, a)]).toEqual([likeness, likeness]);
});

test('finds the same pairs as comparing everyone with everyone', async () => {
  const chance = seededChance(5);
  const clients = Array.from({ length: 200 }, (_, index) => ({
    id: String(index),
    firstName: chance.pick(['Jon', 'John', 'Ada', 'Chris', 'Christopher', 'Lee']),
    lastName: chance.pick(['Smith', 'Smyth', 'Lee', 'Lloyd', 'Lloyd-Jones', 'Ada', null]),
    dateOfBirth: chance.happens(0.7) ? `19${chance.between(60, 80)}-01-01` : null,
    phone: chance.happens(0.7) ? `0117 496 00${chance.between(10, 40)}` : null,
  }));
  const traits = clients.map(traitsOf);
  const everyPair = traits.flatMap((a, i) =>
    traits.flatMap((b, j) => (i < j && likenessOf(a, b) ? `${i},${j}` : [])),
  );
  expect(everyPair.length).toBeGreaterThan(100);
  expect((await likelyPairs(clients)).map(({ ids }) => ids.join()).sort()).toEqual(
    everyPair.sort(),
  );
});

test('a crowd of namesakes gives pairs in proportion to its size', async () => {
  const crowd = Array.from({ length: 1000 }, (_, index) => ({
    id: String(index),
    lastName: 'Test',
  }));
  expect((await likelyPairs(crowd)).length).toBeLessThanOrEqual(25 * crowd.length);
});

test('other work gets its turn while a long list is compared', async () => {
  let turns = 0;
  let next = setImmediate(function count() {
    turns += 1;
    next = setImmediate(count);
  });
  await likelyPairs(
    Array.from({ length: 1000 }, (_, index) => ({ id: String(index), lastName: 'Test' })),
  );
  clearImmediate(next);
  expect(turns).toBeGreaterThan(5);
});
