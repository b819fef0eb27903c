import { exercisesFor } from './entry.ts';
import { BESIDE_WORKTOP, HANDS_ON_HIPS, legs, on, poses, STANDING, WORKTOP_BESIDE } from './positions.ts';

const STAY_SAFE = 'Clear the floor and stay within reach of a firm support. Stop if you feel dizzy, and have someone with you if you have fallen lately.';

export const BALANCE = exercisesFor('WHOLE_BODY', [
{ key:'weight-shift', name:'Side-to-side weight shift',
 steps:['Stand with your feet wider than your hips, near a worktop.','Move your hips over one foot, keeping your body upright and both feet down.','Pause, then move slowly across to the other foot.'],
 cautions:STAY_SAFE, equipment:[], goals:['BALANCE'], difficulty:'EASY', dosage:{repetitions:10,holdSeconds:3,side:'EACH',timesPerDay:2},
 movement:{view:[90,6],works:['hip'],bothSides:true,arrow:on('head',0,27),seconds:2,poses:poses({at:[0,87.5,13],...HANDS_ON_HIPS,...legs((side)=>({plant:[0,0,22*side]}))},{at:[0,87.5,-13]})}},
{ key:'single-leg-stand', name:'Standing on one leg',
 steps:['Stand beside a worktop with one hand resting on it.','Lift one foot and look at a point straight ahead.','Balance with your hips level and your standing knee soft.','As you get steadier, use only your fingertips, then let your hand hover.'],
 cautions:STAY_SAFE, equipment:['TABLE'], goals:['BALANCE'], difficulty:'MODERATE', dosage:{repetitions:3,holdSeconds:30,side:'EACH',timesPerDay:1},
 movement:{view:[48,6],props:[WORKTOP_BESIDE],works:['calf','hip'],hold:3.5,poses:poses(BESIDE_WORKTOP,{at:[0,91.6,5],leftLeg:{plant:[4,24,-9],heel:25},rightArm:{lift:[0,24,0]}})}},
{ key:'tandem-stand', name:'Heel-to-toe stand',
 steps:['Stand beside a worktop with one hand resting on it.','Put one foot straight in front of the other, heel touching toes.','Look ahead and balance, using your hand as little as you safely can.','Step back and change feet.'],
 cautions:STAY_SAFE, equipment:['TABLE'], goals:['BALANCE'], difficulty:'MODERATE', dosage:{repetitions:3,holdSeconds:20,side:'EACH',timesPerDay:1},
 movement:{view:[10,10],props:[WORKTOP_BESIDE],works:['calf'],bothSides:true,hold:3.5,seconds:0.8,keys:[0,2],poses:poses({...BESIDE_WORKTOP,rightLeg:{plant:[0,0,12]},leftLeg:{plant:[0,0,-5]}},{at:[3,91.6,-3],rightLeg:{plant:[16,6,7]}},{at:[12,90.6,-5],rightLeg:{plant:[26.5,0,-5]}})}},
{ key:'marching', name:'Slow marching',
 steps:['Stand tall beside a worktop with one hand resting on it.','Lift one knee towards hip height, and lower it with control.','Do the same with the other knee, and keep going slowly.'],
 cautions:STAY_SAFE, equipment:['TABLE'], goals:['BALANCE','STRENGTH'], difficulty:'EASY', dosage:{sets:2,durationSeconds:45,restSeconds:30,timesPerDay:1},
 movement:{view:[16,6],props:[WORKTOP_BESIDE],works:['thigh'],bothSides:true,loop:'ROUND',seconds:0.9,hold:0,keys:[3,1],poses:poses(BESIDE_WORKTOP,{rightLeg:{plant:[32,34,10],heel:10},rightArm:{lift:[-20,8,0],bend:25}},{},{leftLeg:{plant:[32,34,-10],heel:10},rightArm:{lift:[25,8,0],bend:50}})}},
{ key:'side-step', name:'Side steps',
 steps:['Stand tall with your feet together, near a worktop.','Step out to the side, with your toes pointing forward.','Bring the other foot across to join it.','Take a few steps one way, then come back.'],
 cautions:`Lift your feet, and do not cross them. ${STAY_SAFE}`, equipment:[], goals:['BALANCE'], difficulty:'EASY', dosage:{sets:2,repetitions:10,side:'EACH',timesPerDay:1},
 movement:{view:[90,5],works:['hip'],bothSides:true,seconds:0.6,keys:[0,2],arrow:on('head',0,27),poses:poses({...STANDING,...HANDS_ON_HIPS},{at:[0,91.3,2],rightLeg:{plant:[0,8,28]}},{at:[0,89,19],rightLeg:{plant:[0,0,48]}},{at:[0,91.3,36],rightLeg:{plant:[0,0,48]},leftLeg:{plant:[0,8,10]}},{at:[0,91.8,38],rightLeg:{plant:[0,0,48]},leftLeg:{plant:[0,0,28]}})}},
{ key:'star-reach', name:'Star reach',
 steps:['Stand on your working leg with the knee a little bent and your hands on your hips.','Reach the other foot forward, just above the floor, and bring it back.','Reach it out to the side, and then behind you, in the same way. That is one repetition.'],
 cautions:`Keep your standing knee in line with your toes. ${STAY_SAFE}`, equipment:[], goals:['BALANCE','CONTROL'], difficulty:'HARD', dosage:{sets:2,repetitions:5,restSeconds:45,side:'EACH',weekdays:[1,3,5]},
 movement:{view:[48,14],works:['thigh','ankle'],loop:'ROUND',seconds:1.1,hold:0,keys:[1,3,5],poses:poses({at:[0,90.5,5],...HANDS_ON_HIPS,rightLeg:{plant:[0,0,9]},leftLeg:{plant:[2,7,-8],heel:15}},{at:[-6,82,5],body:[8,0,0],leftLeg:{plant:[38,4,-8],heel:0}},{},{at:[-7,82,5],body:[14,5,0],leftLeg:{plant:[0,3,-50]}},{},{at:[-8,82,5],body:[28,0,0],leftLeg:{plant:[-58,3,-8],heel:40}})}},
]);
