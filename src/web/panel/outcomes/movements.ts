const BENDS = ['flexion', 'extension'];
const SPINE = [...BENDS, 'rotation', 'side bending'];
const BALL_JOINT = [...BENDS, 'abduction', 'adduction', 'external rotation', 'internal rotation'];

const JOINTS = {
  Neck: SPINE,
  Thoracic: SPINE,
  Lumbar: SPINE,
  Shoulder: BALL_JOINT,
  Elbow: BENDS,
  Forearm: ['pronation', 'supination'],
  Wrist: [...BENDS, 'radial deviation', 'ulnar deviation'],
  Hand: ['grip', 'pinch'],
  Hip: BALL_JOINT,
  Knee: BENDS,
  Ankle: ['dorsiflexion', 'plantar flexion', 'inversion', 'eversion'],
  'Big toe': BENDS,
};

/** Offered as the practitioner types. Any other name is taken too. */
export const MOVEMENTS = Object.entries(JOINTS).flatMap(([joint, movements]) =>
  movements.map((movement) => `${joint} ${movement}`),
);
