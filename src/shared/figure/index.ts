export { Movement } from './movement.ts';
export { figureSvg, keyPoses } from './svg.ts';
