import type { Arm } from '../../../../shared/figure/movement.ts';
import { exercisesFor } from './entry.ts';
import { CHAIR, KNEES_BENT, MAT, on, OPEN, poses, SITTING } from './positions.ts';

const NECK_WARNING = 'Stop and contact the clinic if you feel dizzy or sick, or if pain, tingling or weakness spreads down your arm.';
const HANGING = { lift: [0, 10, 0], bend: 5 } satisfies Arm;

export const NECK = exercisesFor('NECK', [
{ key:'chin-tuck', name:'Chin tuck',
 steps:['Sit tall and look straight ahead.','Glide your head straight back, as if making a double chin. Keep your eyes level.','Hold, feeling a gentle stretch at the base of your skull.','Let your head ease forward again.'],
 cautions:`Keep your jaw loose and do not tip your head down. ${NECK_WARNING}`, equipment:['CHAIR'], goals:['CONTROL','MOBILITY'], difficulty:'EASY', dosage:{repetitions:10,holdSeconds:5,timesPerDay:3},
 movement:{view:[0,0],closeUp:'HEAD',props:[CHAIR],works:['neck'],arrow:on('head',21,1),hold:1.5,poses:poses({...SITTING,neck:[28,0,0],head:[-28,0,0]},{neck:[-6,0,0],head:[10,0,0]})}},
{ key:'neck-rotation', name:'Neck turns',
 steps:['Sit tall with your shoulders relaxed.','Slowly turn your head to look over one shoulder, as far as is comfortable.','Pause, then turn slowly to the other side.'],
 cautions:`Keep your chin level and your shoulders still. ${NECK_WARNING}`, equipment:['CHAIR'], goals:['MOBILITY'], difficulty:'EASY', dosage:{repetitions:8,holdSeconds:2,side:'EACH',timesPerDay:3},
 movement:{view:[90,8],closeUp:'HEAD',props:[CHAIR],works:['neck'],arrow:on('head',15,26),seconds:2.4,poses:poses({...SITTING,neck:[0,0,-25],head:[0,0,-40]},{neck:[0,0,25],head:[0,0,40]})}},
{ key:'neck-nod', name:'Looking down and up',
 steps:['Sit tall with your shoulders relaxed.','Slowly lower your chin towards your chest.','Lift your head and carry on until you are looking a little way up.','Move smoothly, within a comfortable range.'],
 cautions:`Do not let your head drop back. ${NECK_WARNING}`, equipment:['CHAIR'], goals:['MOBILITY'], difficulty:'EASY', dosage:{repetitions:8,timesPerDay:3},
 movement:{view:[0,0],closeUp:'HEAD',props:[CHAIR],works:['neck'],arrow:on('head',22,6),seconds:2.4,poses:poses({...SITTING,neck:[28,0,0],head:[18,0,0]},{neck:[-12,0,0],head:[-20,0,0]})}},
{ key:'neck-side-stretch', name:'Side of neck stretch',
 steps:['Sit tall. Let the arm on the tight side hang down, or hold the edge of the seat.','Tilt your head away from that side, ear towards shoulder, still facing forward.','Hold, breathing easily, with a mild stretch from ear to shoulder.','Bring your head back up slowly.'],
 cautions:`Do not lift your shoulder to meet your ear. ${NECK_WARNING}`, equipment:['CHAIR'], goals:['STRETCH'], difficulty:'EASY', dosage:{repetitions:3,holdSeconds:20,side:'EACH',timesPerDay:2},
 movement:{view:[90,0],closeUp:'HEAD',props:[CHAIR],works:['neck'],arrow:on('head',0,25),hold:2.5,poses:poses({...SITTING,rightArm:HANGING},{neck:[0,-22,0],head:[0,-14,0],rightArm:{shrug:[0,-1.5]}})}},
{ key:'levator-stretch', name:'Back of neck stretch',
 steps:['Sit tall and let the arm on the tight side hang down.','Turn your head half-way to the other side, and rest that other hand on top of your head.','Look down towards your armpit, letting the weight of your hand add a little stretch.','Hold, then let go and lift your head slowly.'],
 cautions:`Never pull on your head. ${NECK_WARNING}`, equipment:['CHAIR'], goals:['STRETCH'], difficulty:'EASY', dosage:{repetitions:3,holdSeconds:20,side:'EACH',timesPerDay:2},
 movement:{view:[100,5],closeUp:'HEAD',props:[CHAIR],works:['neck'],arrow:on('head',-4,31,6),hold:2.5,poses:poses({...SITTING,neck:[0,0,15],head:[0,0,25],rightArm:HANGING,leftArm:{reach:on('head',-1,19,-9),flare:65,wrist:[55,0,0],curl:[20,15]}},{neck:[24,-14,15],head:[14,-6,25]})}},
{ key:'neck-side-press', name:'Head press into hand',
 steps:['Sit tall and put your palm against the side of your head.','Press your head gently sideways into your hand, and resist so that your head stays still.','Hold at about a quarter of your strength, breathing normally.','Ease off slowly.'],
 cautions:`Do not hold your breath. ${NECK_WARNING}`, equipment:['CHAIR'], goals:['STRENGTH'], difficulty:'EASY', dosage:{repetitions:5,holdSeconds:5,side:'EACH',timesPerDay:2},
 movement:{view:[90,0],closeUp:'HEAD',props:[CHAIR],works:['neck'],arrow:on('head',0,24),hold:2.5,seconds:0.8,poses:poses({...SITTING,rightArm:{...OPEN,reach:on('head',2,1,12),flare:70,aim:[[0,1,-0.25],[0,0,-1]]}},{neck:[0,2,0],rightArm:{reach:on('head',2,1,11)}})}},
{ key:'deep-neck-nod', name:'Lying chin nod',
 steps:['Lie on your back with your knees bent and a folded towel under your head.','Nod your chin gently towards your throat, as if saying a small yes.','Hold, keeping your head on the towel and the front of your neck soft.','Relax slowly.'],
 cautions:`Do not lift your head or push it into the towel. ${NECK_WARNING}`, equipment:['MAT','TOWEL'], goals:['CONTROL','STRENGTH'], difficulty:'EASY', dosage:{repetitions:10,holdSeconds:10,timesPerDay:1},
 movement:{view:[0,6],closeUp:'HEAD',props:[MAT,{kind:'cushion',from:[-84,0,-14],to:[-62,2,14]}],works:['neck'],arrow:on('head',20,4),hold:2,poses:poses({...KNEES_BENT,neck:[14,0,0],head:[-24,0,0]},{neck:[-1,0,0],head:[14,0,0]})}},
]);
