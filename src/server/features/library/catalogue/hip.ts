import type { Pose } from '../../../../shared/figure/movement.ts';
import { exercisesFor } from './entry.ts';
import { BESIDE_WORKTOP, CHAIR, FACING_WORKTOP, HANDS_ON_HIPS, KNEES_BENT, legs, MAT, on, ON_SIDE, PILLOW, poses, SITTING, spot, STANDING, WORKTOP_AHEAD, WORKTOP_BESIDE } from './positions.ts';

const NEW_HIP = 'After a hip replacement, keep to the precautions that you were given.';
/** For movements anchored at the neck, which stays on the floor. */
const BRIDGE_START: Pose = { ...KNEES_BENT, at: [-53, 10.7, 0], ...legs((side) => ({ plant: [42, 0, 10 * side] })) };
const BRIDGE_TOP = { at: [-53, 9, 0], body: [-119, 0, 0], upperBack: [6, 0, 0], neck: [32, 0, 0], head: [-8, 0, 0] } satisfies Pose;

export const HIP = exercisesFor('HIP', [
{ key:'bridge', name:'Bridge',
 steps:['Lie on your back with your knees bent and your feet hip-width apart.','Squeeze your buttocks and lift your hips until you are straight from shoulders to knees.','Hold, then lower slowly.'],
 cautions:'Do not arch your back or push through your neck. If your thighs cramp, bring your feet closer.', equipment:['MAT'], goals:['STRENGTH'], difficulty:'EASY', dosage:{sets:2,repetitions:10,holdSeconds:3,restSeconds:30,timesPerDay:1},
 movement:{view:[6,8],anchor:'neck',props:[MAT],works:['hip'],bothSides:true,arrow:on('waist',30,8),hold:1.2,poses:poses(BRIDGE_START,BRIDGE_TOP)}},
{ key:'single-leg-bridge', name:'Single-leg bridge',
 steps:['Lie on your back with your knees bent, then straighten the resting leg in the air.','Push through the heel that is on the floor and lift your hips, keeping them level.','Pause, then lower slowly.'],
 cautions:'Go back to two legs if one hip drops, your back hurts or your thigh cramps.', equipment:['MAT'], goals:['STRENGTH'], difficulty:'HARD', dosage:{sets:3,repetitions:8,restSeconds:45,side:'EACH',weekdays:[1,3,5]},
 movement:{view:[6,8],anchor:'neck',props:[MAT],works:['hip'],arrow:on('waist',30,8),poses:poses({...BRIDGE_START,leftLeg:{lift:[48,0,0],ankle:[-10,0]}},{...BRIDGE_TOP,leftLeg:{lift:[0,0,0]}})}},
{ key:'clamshell', name:'Clamshell',
 steps:['Lie on your side with your knees bent and your feet together.','Keeping your feet touching, lift your top knee.','Stop before your pelvis rolls back.','Lower slowly.'],
 cautions:`If the outside of your hip is sore, put a pillow between your knees. ${NEW_HIP}`, equipment:['MAT'], goals:['STRENGTH','CONTROL'], difficulty:'EASY', dosage:{sets:2,repetitions:12,restSeconds:30,side:'EACH',timesPerDay:1},
 movement:{view:[-22,20],props:[MAT,PILLOW],works:['hip'],arrow:on('rightKnee',4,12,10),poses:poses({...ON_SIDE,leftLeg:{reach:spot(-60,5.5,0),flare:2},rightLeg:{reach:spot(-60,14,0),flare:-6}},{rightLeg:{flare:48}})}},
{ key:'side-leg-raise', name:'Side-lying leg raise',
 steps:['Lie on your side with the lower knee bent and the top leg straight, in line with your body.','Lift the top leg, keeping your toes pointing forward.','Pause, then lower slowly.'],
 cautions:`Do not roll backwards or let the leg drift forward. ${NEW_HIP}`, equipment:['MAT'], goals:['STRENGTH'], difficulty:'MODERATE', dosage:{sets:3,repetitions:10,restSeconds:45,side:'EACH',weekdays:[1,3,5]},
 movement:{view:[0,16],props:[MAT,PILLOW],works:['hip'],arrow:on('rightAnkle',0,-17),poses:poses({...ON_SIDE,leftLeg:{lift:[30,2,0],bend:70},rightLeg:{lift:[0,-6,0]}},{rightLeg:{lift:[0,32,0]}})}},
{ key:'standing-side-leg-lift', name:'Standing side leg lift',
 steps:['Stand tall with one hand on a worktop.','Lift the outer leg to the side, with the knee straight and the toes pointing forward.','Pause, then lower slowly.'],
 cautions:`Keep your body upright: a small lift is enough. ${NEW_HIP}`, equipment:['TABLE'], goals:['STRENGTH','BALANCE'], difficulty:'EASY', dosage:{sets:2,repetitions:10,restSeconds:30,side:'EACH',timesPerDay:1},
 movement:{view:[84,6],props:[WORKTOP_BESIDE],works:['hip'],arrow:on('rightKnee',0,-30,16),poses:poses({...BESIDE_WORKTOP,rightArm:HANDS_ON_HIPS.rightArm,rightLeg:{lift:[0,1,0]}},{at:[0,91.8,-3],rightLeg:{lift:[0,30,0]}})}},
{ key:'standing-leg-back', name:'Standing backward leg lift',
 steps:['Stand tall, holding a worktop.','Squeeze your buttock and move one leg backwards with the knee straight.','Pause, then bring it back slowly.'],
 cautions:`Do not lean forward or arch your back. ${NEW_HIP}`, equipment:['TABLE'], goals:['STRENGTH'], difficulty:'EASY', dosage:{sets:2,repetitions:10,restSeconds:30,side:'EACH',timesPerDay:1},
 movement:{view:[4,5],props:[WORKTOP_AHEAD],works:['hip'],arrow:on('rightKnee',-18,-28),poses:poses({...FACING_WORKTOP,rightLeg:{lift:[0,1,0]}},{body:[5,0,0],rightLeg:{lift:[-21,1,0],ankle:[12,0]}})}},
{ key:'hip-flexor-stretch', name:'Kneeling hip flexor stretch',
 steps:['Kneel on the leg to be stretched, with the other foot flat in front of you.','Tuck your tailbone under and keep your body upright.','Ease your hips forward until you feel a stretch at the front of the kneeling hip.','Hold, then ease back.'],
 cautions:`Pad the knee, and hold a chair if you are unsteady. ${NEW_HIP}`, equipment:['MAT'], goals:['STRETCH'], difficulty:'MODERATE', dosage:{repetitions:3,holdSeconds:30,side:'EACH',timesPerDay:1},
 movement:{view:[6,6],anchor:'rightKnee',props:[MAT],works:['thigh'],arrow:on('pelvis',-26,0),hold:2.5,poses:poses({at:[0,5.6,8.5],...HANDS_ON_HIPS,rightLeg:{bend:90,ankle:[-60,0]},leftLeg:{plant:[54,0,-11]}},{rightLeg:{lift:[-22,0,0],bend:68}})}},
{ key:'figure-four-stretch', name:'Seated buttock stretch',
 steps:['Sit tall and rest the ankle of your tight side on the opposite knee.','Let the raised knee drop outwards.','Keeping your back straight, lean forward from your hips until you feel a stretch in the buttock.','Hold, then sit up.'],
 cautions:'Leave this out after a hip replacement, unless your surgeon agrees. Do not press on the knee, and stop if your groin pinches or your leg tingles.', equipment:['CHAIR'], goals:['STRETCH'], difficulty:'EASY', dosage:{repetitions:3,holdSeconds:30,side:'EACH',timesPerDay:1},
 movement:{view:[66,16],props:[CHAIR],works:['hip'],arrow:on('head',0,27),hold:2.5,poses:poses({...SITTING,rightLeg:{reach:spot(43,60,-12),flare:76},rightArm:{reach:spot(6,54,27),flare:15},leftArm:{reach:spot(6,54,-27),flare:15}},{body:[17,0,0]})}},
{ key:'hip-hinge', name:'Hip hinge',
 steps:['Stand with your feet hip-width apart, your knees soft and your hands on your hips.','Push your bottom backwards and tip your body forward, keeping your back straight.','Stop when the backs of your thighs feel tight.','Squeeze your buttocks to stand tall.'],
 cautions:`Bend at your hips rather than your waist. ${NEW_HIP}`, equipment:[], goals:['CONTROL','STRENGTH'], difficulty:'MODERATE', dosage:{sets:2,repetitions:10,restSeconds:30,timesPerDay:1},
 movement:{view:[4,4],works:['hip','hamstring'],bothSides:true,arrow:on('head',0,27),seconds:1.8,poses:poses({...STANDING,...HANDS_ON_HIPS},{at:[-17,87.5,0],body:[60,0,0]})}},
]);
