import type { Pose, Prop } from '../../../../shared/figure/movement.ts';
import { exercisesFor } from './entry.ts';
import { arms, band, CHAIR, circling, FACING_WORKTOP, GRIP, legs, LONG_SITTING, MAT, on, palmOnWall, poses, SITTING, spot, STANDING, wallAhead, WORKTOP_AHEAD } from './positions.ts';

const ACHILLES = 'After an Achilles tendon tear or repair, start only when you have been told to.';
const ROLL_UNDER_CALF: Prop = { kind: 'roll', through: [spot(70, 5, 2), spot(70, 5, 14)], radius: 5 };
const HEEL_FREE: Pose = { ...LONG_SITTING, rightLeg: { lift: [65.5, 1, 0] }, leftLeg: { plant: [29, 0, -12] } };

/** Sitting up with something looped round the right foot and held in both hands. */
const HOLDING_LOOP: Pose = { ...LONG_SITTING, body: [-12, 0, 0], lowBack: [10, 0, 0], neck: [6, 0, 0], ...legs({ lift: [75.5, 1, 0], ankle: [-15, 0] }), ...arms((side) => ({ ...GRIP, reach: spot(32, 33, 7 + 9 * side), flare: 15 })) };
const LOOP = [on('rightHand'), on('rightToes', 0, -2.5, 5), on('rightToes', 0, -2.5, -5), on('leftHand')];

export const ANKLE_AND_FOOT = exercisesFor('ANKLE_FOOT', [
{ key:'ankle-pumps', name:'Ankle pumps',
 steps:['Sit or lie with your leg out in front and a rolled towel under your calf.','Point your foot away from you.','Pull it up towards you.','Keep a steady rhythm.'],
 cautions:'Get urgent advice if your calf is hot, swollen or tender, or if you become short of breath.', equipment:['TOWEL'], goals:['MOBILITY'], difficulty:'EASY', dosage:{repetitions:20,timesPerDay:4},
 movement:{view:[4,6],closeUp:'FEET',props:[MAT,ROLL_UNDER_CALF],works:['calf'],arrow:on('rightAnkle',25,-6),seconds:1,hold:0.4,poses:poses({...HEEL_FREE,rightLeg:{...HEEL_FREE.rightLeg,ankle:[-45,0]}},{rightLeg:{ankle:[18,0]}})}},
{ key:'ankle-circles', name:'Ankle circles',
 steps:['Sit with your leg out in front and a rolled towel under your calf, so that your heel is free.','Draw a slow, wide circle with your big toe, keeping your knee still.','Change direction half-way through.'],
 cautions:'After a sprain, keep the inward part of the circle small until it is comfortable.', equipment:['TOWEL'], goals:['MOBILITY'], difficulty:'EASY', dosage:{repetitions:20,timesPerDay:3},
 movement:{view:[28,20],closeUp:'FEET',loop:'FLOW',seconds:0.35,keys:[0,2,4],props:[MAT,ROLL_UNDER_CALF],works:['ankle'],arrow:on('rightAnkle',24,-6),poses:circling(HEEL_FREE,(c,s)=>({rightLeg:{ankle:[-14+26*c,4+22*s]}}))}},
{ key:'band-foot-press', name:'Foot press with a band',
 steps:['Sit with your leg straight. Loop a band round the ball of your foot and hold both ends.','Press your foot away from you, against the band.','Let it come back slowly.'],
 cautions:`Make sure that the band cannot slip off towards your face. ${ACHILLES}`, equipment:['MAT','BAND'], goals:['STRENGTH'], difficulty:'EASY', dosage:{sets:3,repetitions:15,restSeconds:30,load:'Medium band',timesPerDay:1},
 movement:{view:[8,8],props:[MAT,band(...LOOP)],works:['calf'],arrow:on('rightAnkle',27,-6),poses:poses({...HOLDING_LOOP,rightLeg:{...HOLDING_LOOP.rightLeg,ankle:[12,0]}},{rightLeg:{ankle:[-45,0]}})}},
{ key:'band-foot-out', name:'Foot turn-out with a band',
 steps:['Sit with your legs straight and a little apart, with a loop of band round the front of both feet.','Keep your good foot still.','Turn your sore foot outwards against the band, without rolling your knee.','Return slowly.'],
 cautions:'Move from your ankle, not your hip. Use a lighter band if the outside of the ankle hurts sharply.', equipment:['MAT','BAND'], goals:['STRENGTH','CONTROL'], difficulty:'MODERATE', dosage:{sets:3,repetitions:12,restSeconds:30,load:'Light band',timesPerDay:1},
 movement:{view:[64,20],props:[MAT,band(on('rightToes',0,-2.5,5),on('leftToes',0,-2.5,-5),on('leftToes',0,2.5,-5),on('rightToes',0,2.5,5),on('rightToes',0,-2.5,5))],works:['ankle'],arrow:on('rightAnkle',27,-4),poses:poses({...LONG_SITTING,...legs({lift:[59.5,4,0],ankle:[-10,0]}),rightLeg:{lift:[59.5,4,0],ankle:[-10,16]}},{rightLeg:{ankle:[-8,-24]}})}},
{ key:'towel-calf-stretch', name:'Calf stretch with a towel',
 steps:['Sit with your leg straight and a long towel looped round the ball of your foot.','Pull on the towel to draw your foot towards you, keeping your knee straight.','Hold the stretch in your calf and the sole of your foot.','Release slowly.'],
 cautions:`Pull steadily, without bouncing. ${ACHILLES}`, equipment:['MAT','TOWEL'], goals:['STRETCH'], difficulty:'EASY', dosage:{repetitions:3,holdSeconds:30,timesPerDay:2},
 movement:{view:[8,8],props:[MAT,{kind:'towel',through:LOOP,radius:1.8}],works:['calf'],arrow:on('rightAnkle',27,-6),hold:2.5,poses:poses({...HOLDING_LOOP,rightLeg:{...HOLDING_LOOP.rightLeg,ankle:[-28,0]}},{rightLeg:{ankle:[18,0]},...arms((side)=>({reach:spot(21,34,7+9*side)}))})}},
{ key:'calf-stretch', name:'Calf stretch at a wall',
 steps:['Face a wall with your hands on it, and step the tight leg well back.','Point both feet at the wall. Keep your back knee straight and its heel down.','Bend your front knee and lean in until you feel a stretch in the back calf.','Hold, then ease off.'],
 cautions:`Do not bounce. ${ACHILLES}`, equipment:['WALL'], goals:['STRETCH'], difficulty:'EASY', dosage:{repetitions:3,holdSeconds:30,side:'EACH',timesPerDay:2},
 movement:{view:[-8,5],props:[wallAhead(62)],works:['calf'],arrow:on('waist',-24,0),hold:2.5,poses:poses({at:[-2,87.5,0],body:[10,0,0],rightLeg:{plant:[-29,0,10]},leftLeg:{plant:[26,0,-10]},...arms((side)=>({...palmOnWall(59.5,130,20*side),flare:15}))},{at:[12,81.4,0],body:[19,0,0]})}},
{ key:'knee-to-wall', name:'Knee to wall',
 steps:['Face a wall with your hands on it and your stiff foot in front, a hand’s width from the wall.','Keeping that heel down, bend the knee towards the wall, over your toes.','Pause, then straighten. Move the foot back as this gets easier.'],
 cautions:`Go less far if the front of your ankle pinches. ${ACHILLES}`, equipment:['WALL'], goals:['MOBILITY','STRETCH'], difficulty:'EASY', dosage:{sets:2,repetitions:10,holdSeconds:3,timesPerDay:2},
 movement:{view:[-6,5],closeUp:'LEGS',props:[wallAhead(46)],works:['ankle','calf'],arrow:on('rightKnee',-20,-6),poses:poses({at:[-4,88,0],body:[4,0,0],rightLeg:{plant:[17,0,10]},leftLeg:{plant:[-24,0,-10]},...arms((side)=>({...palmOnWall(43.5,130,20*side),flare:15}))},{at:[9,76,0],leftLeg:{heel:15}})}},
{ key:'heel-raise', name:'Heel raise',
 steps:['Stand holding a worktop, with your feet hip-width apart.','Rise onto the balls of your feet, keeping your knees straight.','Pause, then lower over a count of three.'],
 cautions:`Keep your weight over your big toes, so that your ankles do not roll out. ${ACHILLES}`, equipment:['TABLE'], goals:['STRENGTH','BALANCE'], difficulty:'EASY', dosage:{sets:3,repetitions:12,restSeconds:45,timesPerDay:1},
 movement:{view:[4,5],props:[WORKTOP_AHEAD],works:['calf'],bothSides:true,arrow:on('rightKnee',-20,-30),poses:poses(FACING_WORKTOP,{at:[7,99.1,0],...legs({heel:40})})}},
{ key:'heel-drop', name:'Slow heel drop on a step',
 steps:['Stand with the balls of your feet on the edge of a step, holding a rail.','Rise onto your toes with both feet, then lift your good foot off.','Lower the other heel over a count of four, to just below the step.','Use both feet to rise again.'],
 cautions:`If your pain is where the tendon meets the heel bone, do this on flat ground. A mild ache that settles by the next day is expected. ${ACHILLES}`, equipment:['STEP'], goals:['STRENGTH'], difficulty:'HARD', dosage:{sets:3,repetitions:12,restSeconds:60,timesPerDay:1},
 movement:{view:[2,3],props:[{kind:'step',from:[10,0,-32],to:[48,17,32]},{kind:'stick',through:[spot(12,2,-36),spot(12,118,-36),spot(70,124,-36),spot(70,2,-36)],radius:2}],works:['calf'],arrow:on('rightKnee',-20,-44),seconds:2.4,anchor:'rightToes',poses:poses({rightArm:STANDING.rightArm,leftArm:{...GRIP,reach:spot(18,122,-33),flare:10},at:[13,19.3,8.5],rightLeg:{ankle:[-35,0],toes:35},leftLeg:{lift:[8,0,0],bend:75,ankle:[-15,0]}},{rightLeg:{ankle:[17,0],toes:-17}})}},
{ key:'toe-raise', name:'Seated toe raise',
 steps:['Sit with your feet flat on the floor, a little in front of your knees.','Keeping your heels down, lift the fronts of your feet as high as you can.','Pause, then lower slowly.'],
 cautions:'Rest if your shins cramp. Tell the clinic the same day if you newly cannot lift a foot.', equipment:['CHAIR'], goals:['STRENGTH','MOBILITY'], difficulty:'EASY', dosage:{sets:2,repetitions:15,restSeconds:30,timesPerDay:1},
 movement:{view:[10,6],closeUp:'FEET',props:[CHAIR],works:['shin'],bothSides:true,arrow:on('rightAnkle',26,-2),seconds:1.1,poses:poses({...SITTING,...legs((side)=>({plant:[57,0,11*side]}))},legs({heel:-30}))}},
{ key:'foot-roll', name:'Foot roll on a ball',
 steps:['Sit with a small ball under the arch of your bare foot.','Press down lightly and roll it from your heel to the ball of your foot, and back.','Go slowly over tender spots.'],
 cautions:'Stay seated, and do not press hard enough to bruise. Leave this out if your feet are numb or the skin is broken.', equipment:['CHAIR','BALL'], goals:['MOBILITY'], difficulty:'EASY', dosage:{durationSeconds:120,timesPerDay:2},
 movement:{view:[10,5],closeUp:'FEET',props:[CHAIR,{kind:'ball',through:[spot(54,3.3,11)],radius:3.3}],works:['foot'],arrow:on('rightAnkle',22,8),seconds:1.2,hold:0.3,poses:poses({...SITTING,leftLeg:{plant:[34,0,-11]},rightLeg:{plant:[43,6.5,11]}},{rightLeg:{plant:[55,6.5,11]}})}},
]);
