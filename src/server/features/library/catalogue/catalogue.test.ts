import { expect, test } from 'vitest';
import { Dosage } from '../../../../shared/dosage.ts';
import { BODY_REGIONS } from '../../../../shared/exercise-terms.ts';
import { figureSvg, keyPoses, Movement } from '../../../../shared/figure/index.ts';
import { CATALOGUE, TEMPLATES } from './index.ts';

const stored = (value: unknown) => JSON.parse(JSON.stringify(value));

test('every region has at least five exercises, and no key or name is used twice', () => {
  for (const region of BODY_REGIONS)
    expect(
      CATALOGUE.filter(({ bodyRegion }) => bodyRegion === region).length,
      region,
    ).toBeGreaterThanOrEqual(5);
  expect(new Set(CATALOGUE.map(({ key }) => key)).size).toBe(CATALOGUE.length);
  expect(new Set(CATALOGUE.map(({ name }) => name)).size).toBe(CATALOGUE.length);
  expect(new Set(TEMPLATES.map(({ key }) => key)).size).toBe(TEMPLATES.length);
});

test('every exercise has steps, cautions and an amount to do', () => {
  for (const { key, instructions, cautions, dosage } of CATALOGUE) {
    expect(instructions.split('\n').length, key).toBeGreaterThanOrEqual(3);
    expect(cautions, key).toMatch(/\w.*\.$/);
    expect(Dosage.parse(dosage), key).toEqual(dosage);
    expect(dosage.repetitions ?? dosage.durationSeconds, key).toBeGreaterThan(0);
  }
});

test('every movement survives being stored, and prints as different pictures', () => {
  for (const { key, movement } of CATALOGUE) {
    const read = Movement.parse(stored(movement));
    expect(read, key).toEqual(stored(movement));
    expect(Math.max(...keyPoses(read)), key).toBeLessThan(read.poses.length);
    const pictures = keyPoses(read).map((index) => figureSvg(read, index));
    expect(new Set(pictures).size, key).toBe(pictures.length);
    expect(pictures.join(), key).not.toMatch(/NaN|Infinity|undefined|var\(/);
  }
});

test('what a figure holds or uses is listed as equipment', () => {
  const listedAs = {
    band: 'BAND',
    weight: 'WEIGHT',
    ball: 'BALL',
    towel: 'TOWEL',
    roll: 'TOWEL',
    step: 'STEP',
    chair: 'CHAIR',
    table: 'TABLE',
  };
  for (const { key, equipment, movement } of CATALOGUE)
    expect(equipment, key).toEqual(
      expect.arrayContaining((movement.props ?? []).flatMap(({ kind }) => listedAs[kind] ?? [])),
    );
});

test('the exercises of a template have valid dosages on one schedule', () => {
  for (const { key, exercises } of TEMPLATES) {
    for (const { dosage } of exercises) expect(Dosage.parse(dosage), key).toEqual(dosage);
    expect(
      new Set(exercises.map(({ dosage }) => `${dosage.weekdays} ${dosage.timesPerDay}`)).size,
      key,
    ).toBe(1);
  }
});
