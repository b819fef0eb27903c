import { describe, expect, test } from 'vitest';
import * as z from 'zod';
import { openApiDocument } from '../../src/server/platform/http/openapi.ts';
import { breakingChanges } from './breaking-changes.ts';

const documentOf = (endpoint) =>
  openApiDocument([
    {
      method: 'POST',
      path: 'things',
      summary: 'Add a thing',
      permission: 'public',
      input: z.object({}),
      output: z.object({}),
      ...endpoint,
    },
  ]);
const between = (before, after) => breakingChanges(documentOf(before), documentOf(after));

const holding = (a) => z.object(a ? { a } : {});
const body = (a) => ({ input: holding(a) });
const query = (a) => ({ method: 'GET', input: holding(a) });
const answer = (a) => ({ output: z.object({ items: z.array(holding(a)) }) });

const text = z.string();
const [xy, xyz] = [z.enum(['X', 'Y']), z.enum(['X', 'Y', 'Z'])];
const kind = (name, shape = {}) => z.object({ kind: z.literal(name), ...shape });
const kinds = (...options) => z.discriminatedUnion('kind', options);
const [cash, card] = [kind('CASH'), kind('CARD', { last: text })];

describe.each([
  ['a body', body],
  ['a query', query],
])('in %s', (_, input) => {
  test.each([
    ['a removed field', text.optional(), undefined, 'a is gone'],
    ['a new required field', undefined, text, 'a is now required'],
    ['a field made required', text.optional(), text, 'a is now required'],
    ['another type', text, z.int(), 'can no longer be string'],
    ['a number made whole', z.number(), z.int(), 'can no longer be number'],
    ['a refused null', text.nullable(), text, 'can no longer be null'],
    ['a removed value', xyz.nullable(), xy.nullable(), 'can no longer be Z'],
    ['text made a choice', text, xy, 'can no longer be string'],
    ['shorter text', text.max(9).nullable(), text.max(8).nullable(), 'narrower maxLength'],
    ['a new minimum', z.int(), z.int().min(0), 'narrower minimum'],
    ['a new pattern', text, text.regex(/^a/), 'narrower pattern'],
    ['a new format', text, z.guid(), 'narrower format'],
    ['a shorter list', z.array(text).max(9), z.array(text).max(8), 'narrower maxItems'],
    ['a narrower item', z.array(xyz), z.array(xy), 'a[] can no longer be Z'],
    ['a narrower pair', z.tuple([text, xyz]), z.tuple([text, xy]), 'a[1] can no longer be Z'],
    ['fewer keys', z.partialRecord(xyz, text), z.partialRecord(xy, text), 'key can no longer be Z'],
    ['a removed kind', kinds(cash, card), kinds(card), 'kind can no longer be CASH'],
    ['another default', xy.default('X'), xy.default('Y'), 'another default'],
  ])('%s is breaking', (_, before, after, words) => {
    expect(between(input(before), input(after)).join()).toContain(words);
  });

  test.each([
    ['a new optional field', undefined, text.optional()],
    ['a field made optional', text, text.optional()],
    ['an allowed null', text, text.nullable()],
    ['a new value', xy, xyz],
    ['a choice made text', xy, text],
    ['longer text', text.max(8), text.max(9)],
    ['a dropped limit', z.int().min(0), z.number()],
    ['a new kind', kinds(card), kinds(cash, card)],
    ['a description', text, text.describe('A name')],
  ])('%s is not breaking', (_, before, after) => {
    expect(between(input(before), input(after))).toEqual([]);
  });
});

describe('in an answer', () => {
  test.each([
    ['a removed field', text, undefined, 'data.items[].a is gone'],
    ['a removed optional field', text.optional(), undefined, 'a is gone'],
    ['a field made optional', text, text.optional(), 'a may now be missing'],
    ['a new null', text, text.nullable(), 'can now be null'],
    ['another type', z.int(), text, 'can now be string'],
    ['a fraction', z.int(), z.number(), 'can now be number'],
    ['a lost type', text, z.unknown(), 'can now be anything'],
    ['a removed value', xyz, xy, 'can no longer be Z'],
    ['a field gone from a kind', kinds(cash, card), kinds(cash, kind('CARD')), 'last is gone'],
    ['a field gone beside null', card.nullable(), kind('CARD').nullable(), 'last is gone'],
    ['a record of another type', z.record(text, z.int()), z.record(text, text), 'now be string'],
  ])('%s is breaking', (_, before, after, words) => {
    expect(between(answer(before), answer(after)).join()).toContain(words);
  });

  test.each([
    ['a new field', undefined, text],
    ['a field that is always there', text.optional(), text],
    ['a null that is no longer sent', text.nullable(), text],
    ['a new value', xy, xyz],
    ['a new kind', kinds(card), kinds(cash, card)],
  ])('%s is not breaking', (_, before, after) => {
    expect(between(answer(before), answer(after))).toEqual([]);
  });
});

test.each([
  ['another path', { path: 'items' }, 'POST /v1/things is gone'],
  ['another method', { method: 'PUT' }, 'POST /v1/things is gone'],
  ['a need to sign in', { permission: 'portal' }, 'needs another token'],
  ['a form in place of JSON', { upload: { maxBytes: 1 } }, 'body is no longer application/json'],
  ['a file in place of JSON', { download: 'text/csv' }, 'answer 200 is no longer'],
])('%s is breaking', (_, change, words) => {
  expect(between({}, change).join()).toContain(words);
});

test('a field gone from refusals is breaking', () => {
  const present = documentOf({});
  delete present.components.schemas.Error.properties.code;
  expect(breakingChanges(documentOf({}), present).join()).toContain('answer 400.code is gone');
});

test('another name for a path’s parameter is not breaking', () => {
  const by = (name) => ({ path: `things/:${name}`, input: z.object({ [name]: text }) });
  expect(between(by('id'), by('thingId'))).toEqual([]);
});
