import { arrowPath, arrowShapes } from './arrow.ts';
import { bodyLayers, lumpsOf } from './body.ts';
import { type Camera, cameraAt, depthAxis, framing, outline } from './camera.ts';
import type { Landmark, Movement } from './movement.ts';
import { blocksOf, heldLayers } from './props.ts';
import { roomShapes } from './room.ts';
import type { Shape } from './shape.ts';
import { skeletonOf } from './skeleton.ts';
import type { Layer, Lump, Solid } from './solid.ts';
import { dot } from './space.ts';
import { goalPose, keyPoses, lastPosition, poseAt } from './timing.ts';

/** What stays the same while a movement plays. */
interface Scene {
  movement: Movement;
  camera: Camera;
  room: Shape[];
  arrow: Shape[];
}

/** The parts that each close-up keeps in the picture, with the room to leave around each. */
const CLOSE_UPS: Record<NonNullable<Movement['closeUp']>, Partial<Record<Landmark, number>>> = {
  HEAD: { head: 24, chest: 16 },
  TRUNK: { head: 21, pelvis: 10, rightHand: 12, leftHand: 12, rightElbow: 6, leftElbow: 6 },
  ARM: { head: 20, rightElbow: 18, rightHand: 14 },
  HAND: { rightHand: 12, rightElbow: 6 },
  FINGERS: { rightHand: 11, rightWrist: 4 },
  LEGS: { waist: 8, rightKnee: 8, rightAnkle: 9, leftAnkle: 9, rightToes: 9, leftToes: 9 },
  FEET: { rightKnee: 7, rightAnkle: 10, rightToes: 10 },
};

function layersAt(movement: Movement, position: number, camera: Camera): Layer[] {
  const pose = poseAt(movement, position);
  const body = skeletonOf(pose, movement.anchor);
  return [
    ...bodyLayers(movement, pose, body, camera.back),
    ...(movement.props ?? []).flatMap((prop) => heldLayers(prop, body)),
  ];
}

function closeUpAt(
  movement: Movement,
  position: number,
  parts: Partial<Record<Landmark, number>>,
): Lump[] {
  const body = skeletonOf(poseAt(movement, position), movement.anchor);
  return Object.entries(parts).map(([part, size]) => ({ at: body[part as Landmark].at, size }));
}

export function sceneOf(movement: Movement): Scene {
  const { view, closeUp, props = [] } = movement;
  const unframed = cameraAt(view);
  const positions = Array.from({ length: lastPosition(movement) * 2 + 1 }, (_, half) => half / 2);
  const covered = positions.flatMap((position) => lumpsOf(layersAt(movement, position, unframed)));
  const path = arrowPath(movement);
  const seats = props.filter(({ kind }) => kind === 'chair' || kind === 'step').flatMap(blocksOf);
  const subject = closeUp
    ? positions.flatMap((position) => closeUpAt(movement, position, CLOSE_UPS[closeUp]))
    : [...covered, ...seats.flatMap(({ from, to }) => [from, to].map((at) => ({ at, size: 0 })))];
  const camera = framing(unframed, [...subject, ...path.map((at) => ({ at, size: 3 }))]);
  return {
    movement,
    camera,
    room: roomShapes(camera, props, covered),
    arrow: arrowShapes(camera, path),
  };
}

/** The figure and what it holds, in the order of painting. */
export function figureShapes({ movement, camera }: Scene, position: number): Shape[] {
  const axis = depthAxis(camera);
  const depth = ({ at, bias = 0 }: Layer): number => dot(at, axis) + bias;
  const layers = layersAt(movement, position, camera)
    .sort((a, b) => depth(a) - depth(b))
    .map(({ solids }) =>
      solids.map(({ tone, role, lumps }) => ({ tone, role, d: outline(camera, lumps) })),
    );
  const edge = (solids: (typeof layers)[number], role?: Solid['role']): Shape => ({
    d: solids.map((one) => (one.role === role ? one.d : '')).join(''),
    tone: 'edge',
    width: 9,
    opacity: 0.45,
  });
  const shapes = [edge(layers.flat(), 'JOINT')];
  for (const solids of layers) {
    shapes.push(edge(solids));
    for (const { d, tone } of solids) {
      const last = shapes.at(-1);
      if (last?.tone === tone) last.d += d;
      else shapes.push({ d, tone });
    }
  }
  return shapes.filter(({ d }) => d);
}

/** The whole movement in one picture: the pose it aims for, over a ghost of the one before. */
export function stillShapes(scene: Scene): Shape[] {
  const { movement, camera } = scene;
  const solids = layersAt(movement, keyPoses(movement).at(-2) ?? 0, camera).flatMap(
    (layer) => layer.solids,
  );
  const ghost: Shape = {
    d: solids.map(({ lumps }) => outline(camera, lumps)).join(''),
    tone: 'ghost',
    opacity: 0.3,
  };
  return [ghost, ...figureShapes(scene, goalPose(movement))];
}
