import { PICTURE } from './camera.ts';
import type { Movement } from './movement.ts';
import { PALETTE } from './palette.ts';
import { figureShapes, sceneOf } from './scene.ts';
import type { Shape } from './shape.ts';
import { goalPose } from './timing.ts';

function pathOf({ d, tone, width, opacity = 1 }: Shape): string {
  const paint = width
    ? `fill="none" stroke="${PALETTE[tone]}" stroke-width="${width}" stroke-opacity="${opacity}"`
    : `fill="${PALETTE[tone]}" fill-opacity="${opacity}"`;
  return `<path d="${d}" ${paint}/>`;
}

/** One pose as a 4:3 picture with literal colours, for a PDF. The pose that is aimed for has the arrow. */
export function figureSvg(movement: Movement, poseIndex: number): string {
  const { width, height } = PICTURE;
  const scene = sceneOf(movement);
  const shapes: Shape[] = [
    { d: `M0 0H${width}V${height}H0Z`, tone: 'ground' },
    ...scene.room,
    ...figureShapes(scene, poseIndex),
    ...(poseIndex === goalPose(movement) ? scene.arrow : []),
  ];
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}"><g stroke-linejoin="round" stroke-linecap="round">${shapes.map(pathOf).join('')}</g></svg>`;
}
