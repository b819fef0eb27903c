import { expect, test } from 'vitest';
import type { Movement, Pose } from './movement.ts';
import { skeletonOf } from './skeleton.ts';
import { distance, type Vec } from './space.ts';
import { poseAt, positionAt } from './timing.ts';

const upright: Pose = { at: [0, 92, 0] };
const movement = (rest: Partial<Movement>): Movement => ({
  view: [0, 0],
  poses: [upright, upright, upright],
  seconds: 1,
  hold: 2,
  ...rest,
});
const expectAt = (actual: Vec, expected: Vec) => expect(distance(actual, expected)).toBeCloseTo(0);

test('the same angles move the left and right limbs as mirror images', () => {
  const arm = { lift: [40, 30, 20], bend: 70, wrist: [20, 10, 45] };
  const leg = { lift: [30, 20, 10], bend: 50, ankle: [10, 15] };
  const body = skeletonOf({ ...upright, rightArm: arm, leftArm: arm, rightLeg: leg, leftLeg: leg });
  for (const part of ['Hand', 'Toes']) {
    const [x, y, z] = body[`right${part}`].at;
    expectAt(body[`left${part}`].at, [x, y, -z]);
  }
});

test('a knee bends forwards to keep its foot planted, and no bone stretches for a far target', () => {
  const squat = skeletonOf({ at: [0, 60, 0], rightLeg: { plant: [0, 0, 10] } });
  expectAt(squat.rightAnkle.at, [0, 7, 10]);
  expect(squat.rightKnee.at[0]).toBeGreaterThan(20);

  const straining = skeletonOf({ ...upright, rightArm: { reach: { at: [300, 100, 0] } } });
  expect(distance(straining.rightShoulder.at, straining.rightWrist.at)).toBeCloseTo(55);
});

test('an anchor stays where it is put, whatever the body does', () => {
  expectAt(
    skeletonOf({ at: [5, 6, 7], body: [70, 10, 0], leftLeg: { lift: [50, 0, 0] } }, 'leftKnee')
      .leftKnee.at,
    [5, 6, 7],
  );
});

test('an angle that one pose leaves out blends from nought', () => {
  const nod = movement({
    poses: [upright, { ...upright, neck: [30, 0, 0], rightArm: { bend: 90 } }],
  });
  expect(poseAt(nod, 0.5)).toEqual({ ...upright, neck: [15, 0, 0], rightArm: { bend: 45 } });
});

test.each([
  ['BACK', { 0.4: 0, 1: 0.5, 2.5: 2, 4.4: 2, 5: 1.5, 6: 0.5, 7.5: 0.5 }],
  ['ROUND', { 1: 0.5, 4.4: 2, 5: 2.5, 6.5: 0.5 }],
  ['FLOW', { 0.25: 0.25, 2.5: 2.5, 3.25: 0.25 }],
])('a %s loop passes through its poses in time, and repeats', (loop, positions) => {
  for (const [time, position] of Object.entries(positions))
    expect(positionAt(movement({ loop }), Number(time))).toBeCloseTo(position);
});
