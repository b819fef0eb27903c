export { Movement } from './movement.ts';
export { figureSvg } from './svg.ts';
export { keyPoses } from './timing.ts';
