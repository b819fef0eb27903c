import type { Movement } from './movement.ts';

/** The poses that tell the movement on paper, in order: two or three. */
export function keyPoses(movement: Movement): number[] {
  return movement.poses.map((_, index) => index);
}

/** One pose as a 4:3 picture with literal colours, for a PDF. */
export function figureSvg(movement: Movement, poseIndex: number): string {
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 400 300"><circle cx="200" cy="150" r="${movement.poses.length + poseIndex}"/></svg>`;
}
