import type { Arm, Prop } from '../../../../shared/figure/movement.ts';
import { exercisesFor } from './entry.ts';
import { arms, band, CHAIR, circling, GRIP, KNEES_BENT, legs, MAT, on, ON_SIDE, palmDown, palmOnWall, PILLOW, poses, SITTING, spot, STANDING, wallAhead, WEIGHT } from './positions.ts';

const AFTER_SURGERY = 'After surgery or a dislocation, keep to the limits that you were given.';
/** It sticks out beyond each hand: on the thumb's side or, if negative, the little finger's. */
const stick = (beyond: number): Prop => ({ kind: 'stick', through: [on('rightHand', beyond), on('leftHand', beyond)], radius: 1.6 });
const elbowAtSide = (turned: number): Arm => ({ ...GRIP, lift: [4, 5, turned], bend: 88 });

export const SHOULDER = exercisesFor('SHOULDER', [
{ key:'pendulum', name:'Pendulum',
 steps:['Lean forward and rest your good hand on a table.','Let the sore arm hang straight down, completely loose.','Rock your body gently so that the arm swings in small circles.','Change direction half-way through.'],
 cautions:`Let your body make the swing, not your shoulder muscles. ${AFTER_SURGERY}`, equipment:['TABLE'], goals:['MOBILITY'], difficulty:'EASY', dosage:{sets:2,durationSeconds:30,timesPerDay:3},
 movement:{view:[15,16],loop:'FLOW',seconds:0.3,keys:[0,4],props:[{kind:'table',from:[42,0,-60],to:[100,76,-8]}],works:['shoulder'],arrow:on('rightWrist',0,-26),poses:circling({at:[-8,88,0],body:[58,0,0],upperBack:[10,0,0],rightLeg:{plant:[-26,0,12]},leftLeg:{plant:[10,0,-10]},leftArm:palmDown(52,78.5,-22)},(c,s)=>({at:[-8+c,88,s],rightArm:{lift:[68+13*c,4+13*s,0],bend:4}}))}},
{ key:'table-slide', name:'Table slide',
 steps:['Sit facing a table, with the hand of your sore arm resting on it. A cloth under the hand helps it slide.','Slide your hand forward, leaning from your hips as it goes.','Pause at a gentle stretch.','Sit up to slide back.'],
 cautions:`Keep your shoulder down, away from your ear. ${AFTER_SURGERY}`, equipment:['CHAIR','TABLE'], goals:['MOBILITY'], difficulty:'EASY', dosage:{repetitions:10,holdSeconds:5,timesPerDay:3},
 movement:{view:[8,8],props:[CHAIR,{kind:'table',from:[36,0,-40],to:[115,72,36]}],works:['shoulder'],arrow:on('rightWrist',0,-8,14),seconds:2,poses:poses({...SITTING,rightArm:{...palmDown(44,75,18),flare:25}},{body:[30,0,0],upperBack:[14,0,0],rightArm:{reach:spot(82,75,18)}})}},
{ key:'stick-overhead', name:'Lying overhead reach with a stick',
 steps:['Lie on your back with your knees bent. Hold a stick above your thighs, hands shoulder-width apart.','With straight elbows, lift the stick up and over your head. Let your good arm do most of the work.','Pause at a gentle stretch.','Bring it back slowly.'],
 cautions:`Do not arch your back or push into sharp pain. ${AFTER_SURGERY}`, equipment:['MAT','STICK'], goals:['MOBILITY'], difficulty:'EASY', dosage:{repetitions:10,holdSeconds:5,timesPerDay:2},
 movement:{view:[28,18],props:[MAT,stick(-18)],works:['shoulder'],arrow:on('rightWrist',0,-24),seconds:2.6,poses:poses({...KNEES_BENT,...arms({...GRIP,lift:[32,0,0],bend:3,wrist:[0,0,90]})},arms({lift:[160,0,0]}))}},
{ key:'stick-outward-turn', name:'Outward turn with a stick',
 steps:['Stand holding a stick in both hands, palms up, with your elbows bent to a right angle.','Keep the elbow of your sore arm tucked against your side.','Push along the stick with your good arm, so that the other forearm swings outwards.','Pause at a gentle stretch, then return.'],
 cautions:`Do not twist your body to go further. ${AFTER_SURGERY}`, equipment:['STICK'], goals:['MOBILITY','STRETCH'], difficulty:'EASY', dosage:{repetitions:10,holdSeconds:5,timesPerDay:2},
 movement:{view:[85,20],closeUp:'TRUNK',props:[stick(14)],works:['shoulder'],arrow:on('rightElbow',-12,-36),poses:poses({...STANDING,rightArm:{...elbowAtSide(0),wrist:[0,0,-80]},leftArm:{...elbowAtSide(5),wrist:[0,0,-80]}},{rightArm:{lift:[4,5,55]},leftArm:{lift:[16,0,-38],bend:76}})}},
{ key:'wall-slide', name:'Wall slide',
 steps:['Stand facing a wall, with the hand of your sore arm on it at shoulder height.','Slide your hand up the wall, or walk it up with your fingers.','Pause at a gentle stretch.','Slide down slowly, keeping your hand on the wall.'],
 cautions:`Do not shrug or arch your back to go higher. ${AFTER_SURGERY}`, equipment:['WALL'], goals:['MOBILITY'], difficulty:'EASY', dosage:{repetitions:10,holdSeconds:5,timesPerDay:2},
 movement:{view:[-14,4],closeUp:'TRUNK',props:[wallAhead(36)],works:['shoulder'],arrow:on('rightWrist',0,-6,-14),seconds:2,poses:poses({...STANDING,rightArm:palmOnWall(33.5,138,19)},{at:[4,91.7,0],rightArm:{reach:spot(33.5,187,19),shrug:[0,2]}})}},
{ key:'cross-body-stretch', name:'Cross-body stretch',
 steps:['Lift your sore arm in front of you, just below shoulder height.','Cup its elbow with your other hand.','Draw the arm across your chest until you feel a stretch at the back of the shoulder.','Hold, then release slowly.'],
 cautions:`Lower the arm a little if the top or front of the shoulder pinches. ${AFTER_SURGERY}`, equipment:[], goals:['STRETCH'], difficulty:'EASY', dosage:{repetitions:3,holdSeconds:30,timesPerDay:2},
 movement:{view:[75,14],closeUp:'TRUNK',works:['shoulder'],arrow:on('rightElbow',22,-26),hold:2.5,poses:poses({...STANDING,rightArm:{lift:[80,-20,0],bend:5,shrug:[2,0]},leftArm:{reach:on('rightElbow',-8,2,-1),flare:10,wrist:[10,0,-30],curl:[40,30]}},{rightArm:{lift:[80,-62,0],shrug:[6,0]}})}},
{ key:'band-outward-turn', name:'Outward turn with a band',
 steps:['Fix a band at elbow height and stand side-on, with your sore arm furthest from it.','Hold the band with that elbow bent to a right angle and tucked into your side.','Swing your forearm outwards, away from your stomach.','Return slowly.'],
 cautions:'Check that the band is sound and firmly fixed. Use a lighter one if your elbow leaves your side or the ache lasts into the next day.', equipment:['BAND'], goals:['STRENGTH'], difficulty:'MODERATE', dosage:{sets:3,repetitions:12,restSeconds:45,load:'Light band',weekdays:[1,3,5]},
 movement:{view:[85,18],closeUp:'TRUNK',props:[{kind:'wall',from:[15,0,-58],to:[40,225,-52]},band(spot(28,111,-52),on('rightHand'))],works:['shoulder'],arrow:on('rightElbow',-12,-36),poses:poses({...STANDING,rightArm:elbowAtSide(-45)},{rightArm:elbowAtSide(55)})}},
{ key:'band-inward-turn', name:'Inward turn with a band',
 steps:['Fix a band at elbow height and stand side-on, with your sore arm nearest to it.','Hold the band with that elbow bent to a right angle and tucked into your side.','Swing your forearm in across your stomach.','Return slowly.'],
 cautions:`Check that the band is sound and firmly fixed. ${AFTER_SURGERY}`, equipment:['BAND'], goals:['STRENGTH'], difficulty:'MODERATE', dosage:{sets:3,repetitions:12,restSeconds:45,load:'Light band',weekdays:[1,3,5]},
 movement:{view:[95,18],closeUp:'TRUNK',props:[{kind:'wall',from:[15,0,68],to:[40,225,74]},band(spot(28,111,68),on('rightHand'))],works:['shoulder'],arrow:on('rightElbow',-12,-36),poses:poses({...STANDING,rightArm:elbowAtSide(40)},{rightArm:elbowAtSide(-52)})}},
{ key:'side-lying-outward-turn', name:'Side-lying outward turn',
 steps:['Lie on your good side with your head on a pillow.','Hold a light weight in your top hand, with the elbow bent to a right angle and resting on your side.','Keeping the elbow there, lift your hand towards the ceiling.','Lower it slowly.'],
 cautions:`Do not roll your body backwards. ${AFTER_SURGERY}`, equipment:['MAT','WEIGHT'], goals:['STRENGTH'], difficulty:'MODERATE', dosage:{sets:3,repetitions:10,restSeconds:45,load:'0.5 to 1 kg',weekdays:[1,3,5]},
 movement:{view:[-28,14],props:[MAT,PILLOW,WEIGHT],works:['shoulder'],arrow:on('rightElbow',-18,-36),poses:poses({...ON_SIDE,rightArm:elbowAtSide(-35)},{rightArm:elbowAtSide(60)})}},
{ key:'arm-raise', name:'Arm raise with weights',
 steps:['Stand tall with a light weight in each hand, thumbs forward.','Lift your arms out to the sides and a little in front of you, thumbs up, in a wide V.','Stop at shoulder height.','Lower over a count of three.'],
 cautions:'Do not shrug or lean back. Stop lower down if the shoulder catches.', equipment:['WEIGHT'], goals:['STRENGTH'], difficulty:'MODERATE', dosage:{sets:3,repetitions:10,restSeconds:60,load:'1 to 2 kg',weekdays:[1,3,5]},
 movement:{view:[80,6],closeUp:'TRUNK',props:[WEIGHT,{kind:'weight',hand:'leftHand'}],works:['shoulder'],bothSides:true,arrow:on('rightWrist',0,-24),seconds:2,poses:poses({...STANDING,...arms({...GRIP,lift:[5,10,45],bend:5})},arms({lift:[80,60,10]}))}},
{ key:'wall-push-up', name:'Wall push-up',
 steps:['Stand at arm’s length from a wall, with your hands on it just below shoulder height.','Keeping your body straight, bend your elbows to bring your chest towards the wall.','Push back until your arms are straight.'],
 cautions:'Wear shoes that grip. Do not let your hips sag, and stand closer if your wrists or shoulders hurt.', equipment:['WALL'], goals:['STRENGTH'], difficulty:'EASY', dosage:{sets:3,repetitions:10,restSeconds:45,weekdays:[1,3,5]},
 movement:{view:[-10,4],anchor:'leftAnkle',props:[wallAhead(72)],works:['shoulder','upperArm'],bothSides:true,arrow:on('chest',-24,4),poses:poses({at:[0,7,-8.5],body:[7,0,0],...legs({ankle:[7,0]}),...arms((side)=>({...palmOnWall(69.5,130,24*side),flare:25}))},{body:[18,0,0],...legs({ankle:[18,0]})})}},
]);
