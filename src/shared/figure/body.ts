import { armLayers, legLayers } from './limbs.ts';
import type { Movement, Pose } from './movement.ts';
import { BODY_SIDES, OUTWARDS, type Skeleton, skeletonOf } from './skeleton.ts';
import type { Layer, Lump } from './solid.ts';
import { dot, type Vec } from './space.ts';
import { headLayer, trunkLayer } from './trunk.ts';

/** The flesh on a skeleton. `camera` is the direction in which the camera lies. */
export function bodyLayers(movement: Movement, pose: Pose, body: Skeleton, camera: Vec): Layer[] {
  const { works = [], bothSides, closeUp } = movement;
  const withFingers = closeUp === 'ARM' || closeUp === 'HAND' || closeUp === 'FINGERS';
  // By the first pose, so that no limb changes colour as the body turns.
  const rightward = dot(skeletonOf(movement.poses[0]).pelvis.z, camera);
  const limbs = BODY_SIDES.flatMap((side) => {
    const look = {
      side,
      works: side === 'right' || bothSides ? works : [],
      far: rightward * OUTWARDS[side] < -0.7,
    };
    return [
      ...legLayers(body, look),
      ...armLayers(body, pose[`${side}Arm`] ?? {}, look, withFingers),
    ];
  });
  return [trunkLayer(body, works), headLayer(body, works, camera), ...limbs];
}

export const lumpsOf = (layers: Layer[]): Lump[] =>
  layers.flatMap(({ solids }) => solids.flatMap(({ lumps }) => lumps));
