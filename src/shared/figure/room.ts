import { type Camera, extent, line, outline, project } from './camera.ts';
import type { Prop } from './movement.ts';
import { type Block, blocksOf } from './props.ts';
import type { Shape } from './shape.ts';
import { egg, type Lump } from './solid.ts';
import { type Vec, WORLD } from './space.ts';

/** The three faces that the camera sees. The top and the broadest side take the lighter tone. */
function blockShapes(camera: Camera, { from, to, face, edge }: Block): Shape[] {
  const [[x0, y0, z0], [x1, y1, z1]] = [from, to];
  const x = camera.back[0] > 0 ? x1 : x0;
  const z = camera.back[2] > 0 ? z1 : z0;
  const path = (...corners: Vec[]): string =>
    `${line(corners.map((corner) => project(camera, corner)))}Z`;
  const end = path([x, y0, z0], [x, y1, z0], [x, y1, z1], [x, y0, z1]);
  const side = path([x0, y0, z], [x0, y1, z], [x1, y1, z], [x1, y0, z]);
  const top = path([x0, y1, z0], [x1, y1, z0], [x1, y1, z1], [x0, y1, z1]);
  const upright = y1 - y0 > 19;
  return [
    { d: end + side + top, tone: edge, width: 6 },
    { d: end, tone: upright && z1 - z0 > x1 - x0 ? face : edge },
    { d: side, tone: upright && z1 - z0 < x1 - x0 ? face : edge },
    { d: top, tone: face },
  ];
}

/** The floor or mat under everything that the body covers, and the furniture. It is all painted behind the figure. */
export function roomShapes(camera: Camera, props: Prop[], covered: Lump[]): Shape[] {
  const blocks = props.flatMap(blocksOf);
  const low = covered.filter(({ at }) => at[1] < 60);
  const feet = blocks.flatMap(({ from, to }) => [from, to]).map((at) => ({ at, size: 0 }));
  const onMat = props.some(({ kind }) => kind === 'mat');
  const under = onMat ? [...covered, ...feet] : [...low, ...feet, { at: WORLD.at, size: 0 }];
  const [[x0, x1], [z0, z1]] = [extent(under, WORLD.x), extent(under, WORLD.z)];
  const corners = (margin: number): Lump[] =>
    [x0, x1].flatMap((x) =>
      [Math.min(z0, -22), Math.max(z1, 22)].map((z) =>
        egg(WORLD, [x, -0.5, z], [margin, 1, margin]),
      ),
    );
  const ground: Shape = onMat
    ? { d: outline(camera, corners(7)), tone: 'mat' }
    : { d: outline(camera, corners(18)), tone: 'floor' };
  return [ground, ...blocks.flatMap((block) => blockShapes(camera, block))];
}
