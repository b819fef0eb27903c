import { exercisesFor } from './entry.ts';
import { arms, ARMS_CROSSED, band, CHAIR, circling, GRIP, legs, MAT, on, ON_SIDE, OPEN, PILLOW, poses, SITTING, spot, STANDING, wallAhead, wallBehind } from './positions.ts';

const THIN_BONES = 'If you have osteoporosis, ask your practitioner first.';

export const UPPER_BACK = exercisesFor('UPPER_BACK', [
{ key:'blade-squeeze', name:'Shoulder blade squeeze',
 steps:['Stand or sit tall with your elbows bent by your sides.','Draw your shoulder blades back and together, letting your chest open.','Hold, breathing normally.','Relax.'],
 cautions:'Keep your shoulders down and do not arch your low back. A gentle squeeze is enough.', equipment:[], goals:['CONTROL'], difficulty:'EASY', dosage:{repetitions:10,holdSeconds:5,timesPerDay:3},
 movement:{view:[-48,8],closeUp:'TRUNK',works:['upperBack'],arrow:on('rightElbow',-10,2,6),hold:1.8,poses:poses({...STANDING,upperBack:[12,0,0],...arms({lift:[14,10,0],bend:85,shrug:[4,0]})},{upperBack:[-5,0,0],...arms({lift:[-24,10,25],bend:105,shrug:[-5,-1]})})}},
{ key:'shoulder-rolls', name:'Shoulder rolls',
 steps:['Stand or sit tall with your arms loose.','Lift your shoulders towards your ears.','Roll them back, then down, in a slow circle.'],
 cautions:'Keep your head still. Painless clicking is common; make the circle smaller if it hurts.', equipment:[], goals:['MOBILITY'], difficulty:'EASY', dosage:{repetitions:10,timesPerDay:3},
 movement:{view:[18,4],closeUp:'HEAD',loop:'FLOW',seconds:0.4,keys:[0,2,4],works:['shoulder'],bothSides:true,arrow:on('rightShoulder',-24,10),poses:circling(STANDING,(c,s)=>arms({shrug:[4.5*c,2.5+4*s]}))}},
{ key:'band-row', name:'Row with a band',
 steps:['Fix the middle of a band at waist height. Face it, holding an end in each hand with your arms straight.','Pull your elbows back past your sides, drawing your shoulder blades together.','Pause, then let your arms straighten slowly.'],
 cautions:'Check that the band is sound and firmly fixed. Do not shrug or lean back.', equipment:['BAND'], goals:['STRENGTH','CONTROL'], difficulty:'MODERATE', dosage:{sets:3,repetitions:12,restSeconds:45,load:'Medium band',weekdays:[1,3,5]},
 movement:{view:[-16,6],props:[wallAhead(100),band(on('rightHand'),spot(100,112,0),on('leftHand'))],works:['upperBack'],arrow:on('rightWrist',-14,4),poses:poses({...STANDING,...arms((side)=>({...GRIP,reach:spot(50,116,16*side),flare:10,shrug:[3,0]}))},arms((side)=>({reach:spot(7,112,21*side),shrug:[-3,0]})))}},
{ key:'band-pull-apart', name:'Band pull-apart',
 steps:['Hold a band in front of your chest, with your arms straight and shoulder-width apart.','Open your arms out to the sides, squeezing your shoulder blades together.','Return slowly.'],
 cautions:'Check the band for nicks and keep it below your face. Hold it lower if your shoulders pinch.', equipment:['BAND'], goals:['STRENGTH'], difficulty:'MODERATE', dosage:{sets:3,repetitions:10,restSeconds:45,load:'Light band',weekdays:[1,3,5]},
 movement:{view:[72,16],closeUp:'TRUNK',props:[band(on('rightHand'),on('leftHand'))],works:['shoulder'],bothSides:true,arrow:on('rightWrist',-14,-6),poses:poses({...STANDING,...arms({...GRIP,lift:[80,2,0],bend:5})},arms({lift:[70,70,0]}))}},
{ key:'seated-twist', name:'Seated twist',
 steps:['Sit tall with your feet flat and your arms crossed over your chest.','Turn your chest and head to one side, keeping your hips and knees facing forward.','Pause, then turn to the other side.'],
 cautions:`Turn smoothly, without bouncing. ${THIN_BONES}`, equipment:['CHAIR'], goals:['MOBILITY'], difficulty:'EASY', dosage:{repetitions:8,holdSeconds:3,side:'EACH',timesPerDay:2},
 movement:{view:[85,14],props:[CHAIR],arrow:on('chest',22,56),seconds:2.4,poses:poses({...SITTING,...ARMS_CROSSED,lowBack:[0,0,-10],upperBack:[0,0,-35],head:[0,0,-15]},{lowBack:[0,0,10],upperBack:[0,0,35],head:[0,0,15]})}},
{ key:'seated-extension', name:'Upper back arch over a chair',
 steps:['Sit well back in a firm chair whose back ends at your shoulder blades.','Clasp your hands behind your head to support it.','Lift your chest and lean your upper back over the chair.','Pause for a breath, then come upright.'],
 cautions:`Keep all four chair legs on the floor, and do not pull on your neck. ${THIN_BONES}`, equipment:['CHAIR'], goals:['MOBILITY'], difficulty:'EASY', dosage:{repetitions:8,holdSeconds:3,timesPerDay:2},
 movement:{view:[28,4],props:[CHAIR],works:['upperBack'],arrow:on('head',4,30),hold:1.5,poses:poses({...SITTING,at:[0,51.5,0],upperBack:[12,0,0],...arms((side)=>({reach:on('head',-8,3,9*side),flare:100,wrist:[45,0,0]}))},{upperBack:[-30,0,0],neck:[-6,0,0]})}},
{ key:'open-book', name:'Open book',
 steps:['Lie on your side with your knees bent, your head on a pillow and both arms straight out in front.','Lift your top arm up and over, turning your chest to the ceiling. Follow your hand with your eyes.','Keep your knees together, and pause for a breath.','Bring the arm back over slowly.'],
 cautions:`Your hand need not reach the floor. ${THIN_BONES}`, equipment:['MAT'], goals:['MOBILITY','STRETCH'], difficulty:'EASY', dosage:{repetitions:8,holdSeconds:3,side:'EACH',timesPerDay:1},
 movement:{view:[-52,26],props:[MAT,PILLOW],works:['chest'],arrow:on('rightWrist',0,-24),seconds:2.8,poses:poses({...ON_SIDE,leftArm:{reach:spot(47,5,54),flare:0},rightArm:{lift:[90,-26,0],bend:3},leftLeg:{lift:[70,2,0],bend:90},rightLeg:{lift:[70,-10,0],bend:90}},{lowBack:[0,14,-12],upperBack:[0,-12,-40],head:[0,0,-35],rightArm:{lift:[90,88,0]},leftArm:{shrug:[4,0]}})}},
{ key:'wall-angel', name:'Wall angel',
 steps:['Stand with your back against a wall and your feet a little forward.','Put your arms against the wall with your elbows bent, in a W shape.','Slide them up as far as you can while they stay near the wall.','Slide back down, drawing your shoulder blades together.'],
 cautions:'Do not arch your low back. Stay lower if your shoulders pinch or your hands tingle.', equipment:['WALL'], goals:['MOBILITY','CONTROL'], difficulty:'MODERATE', dosage:{sets:2,repetitions:10,restSeconds:30,timesPerDay:1},
 movement:{view:[76,4],closeUp:'TRUNK',props:[wallBehind(-11)],works:['shoulder'],bothSides:true,arrow:on('rightElbow',-14,-10),seconds:2,poses:poses({...STANDING,at:[0,90.5,0],...legs((side)=>({plant:[12,0,11*side]})),...arms({...OPEN,lift:[0,55,88],bend:115})},arms({lift:[0,140,88],bend:35,shrug:[0,2]}))}},
]);
