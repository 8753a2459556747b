import { readGenome } from './readGenome';

/** The best that earlier searches and players found, one for each set of parts. A run goes on from them. */
export const STRONG_DESIGNS = `
2x1, 210 hp, sight 8: 2 wheels, glue-gun, cannon, afterburner, dodge (within 1), kite (within 6)
254 hp, sight 10: 2 wheels, salvo-pod, fire-trail, hit-and-run (over 21), emit within 12
40 hp, sight 6: propeller, machine-gun, pintle-gun, volley
4x3, 277 hp, sight 12: 3 hover-skirt, glue-gun, cannon, pintle-gun, 5 deflector, nanites, rockets, point-defence, kite (within 7), guard
215 hp, sight 8: 2 wheels, glue-gun, cannon, standoff
2x2, 183 hp, sight 6: 2 wheels, machine-gun, laser, point-defence, plating, swarm (spread 1)
2x1, 350 hp, sight 6: treads, acid-sprayer, pintle-gun, 2 machine-gun
2x1, 362 hp, sight 4: treads, 2 machine-gun, flak-gun, demolition-charge
295 hp, sight 7: 2 legs, autocannon, point-defence, volley
2x1, 153 hp, armour 1, sight 6: 2 wheels, machine-gun, laser, plating, swarm (spread 1)
3x2, 217 hp, sight 5: 2 wheels, machine-gun, laser, jump-jets, point-defence, swarm (spread 1)
3x2, 183 hp, sight 6: 2 wheels, 2 machine-gun, laser, jump-jets, point-defence, swarm (spread 1), scatter, focus-fire
3x2, 217 hp, sight 5: 2 wheels, machine-gun, laser, jump-jets, point-defence, swarm (spread 1), scatter
90 hp, sight 5: legs, plating, pintle-gun, saw, focus-fire
2x1, 362 hp, sight 4: treads, 2 machine-gun, flak-gun, demolition-charge, escort
2x1, 209 hp, sight 8: fortress-gun, legs, dozer-blade, pintle-gun, volley
30 hp, sight 7: propeller, rockets, dodge, volley, standoff
2x1, 286 hp, sight 6: 2 wheels, flamethrower, machine-gun, pintle-gun, swarm (spread 1)
4x3, 321 hp, sight 12: 3 hover-skirt, glue-gun, cannon, pintle-gun, 5 deflector, nanites, 2 rockets, point-defence, kite (within 7), guard
4x3, 228 hp, sight 12: 3 hover-skirt, glue-gun, cannon, pintle-gun, 5 deflector, nanites, 3 rockets, kite (within 7), dodge
2x1, 139 hp, armour 1, sight 7: 2 wheels, machine-gun, laser, plating, swarm (spread 1), escort
69 hp, sight 4: wheels, saw, demolition-charge, pintle-gun
161 hp, sight 7: laser, wheels
2x2, 767 hp, sight 8: 2 bomb-rack (at enemy), flak-gun, stunner, afterburner, 2 treads, swarm, emit within 5
3x2, 286 hp, sight 11: 3 wheels, railgun, sky-lance, stunner, deflector, dynamo, drone-bay, kite (within 6), hit-and-run, volley
137 hp, sight 9: wheels, laser, dodge (within 3), volley, guard
3x2, 400 hp, sight 9: 2 legs, 2 railgun, smoke-pots, deflector, wheels, dynamo, hit-and-run
3x3, 88 hp, sight 10: 2 legs, 2 hijacker, flak-gun, dynamo, dome, outriggers, stunner, overclock, kite (within 3), hit-and-run
3x3, 575 hp, sight 12: 4 deflector, dynamo, 2 bomb-rack (at enemy), flak-gun, stunner, afterburner (when under-fire), 2 treads, swarm, standoff, emit within 6
3x2, 323 hp, sight 9: 2 legs, railgun, sky-lance, stunner, deflector, wheels, dynamo, kite (within 6), hit-and-run, volley
2x2, 442 hp, sight 8: 2 saw, 2 rotor, dynamo, flak-gun
3x3, 666 hp, sight 9: 4 deflector, dynamo, bomb-rack (at enemy), flak-gun, stunner, afterburner, 2 treads, autocannon, swarm (spread 4), standoff, emit within 6
3x2, 212 hp, sight 6: rotor, heat-ray, dynamo, 3 shield, overclock
3x3, 666 hp, sight 9: 3 deflector, dynamo, bomb-rack (at enemy), flak-gun, stunner, afterburner, 2 treads, saw, hijacker, swarm (spread 4), standoff, emit within 1
240 hp, sight 11: treads, mortar, kite (within 9), standoff
2x2, 283 hp, sight 7: dynamo, dozer-blade, arc-coil, rotor, dome, standoff
2x1, 240 hp, sight 11: treads, mortar, drone-bay, kite (within 9)
3x2, 500 hp, sight 8: 4 wheels, 3 saw, emp-charge, afterburner
3x2, 500 hp, sight 8: 4 wheels, 3 saw, emp-charge (when firing), afterburner, escort
4x3, 972 hp, sight 8: 4 deflector, reactor, flak-gun, stunner, lift-fans, 2 bomb-rack (at enemy), 2 laser, shield, drone-bay, pintle-gun (target goal), swarm (spread 4), emit within 5
3x3, 72 hp, sight 10: 2 legs, hijacker, rockets, flak-gun, dome, outriggers, stunner, overclock, point-defence, kite (within 2), standoff
4x3, 1008 hp, sight 10: 5 deflector, reactor, flak-gun, stunner, 3 laser, heavy-treads, bomb-rack (at enemy), shield, drone-bay, swarm (spread 2), volley, emit within 2
4x3, 1069 hp, sight 14: 4 deflector, reactor, flak-gun, stunner, 4 laser, heavy-treads, bomb-rack (at enemy), shield, drone-bay, swarm (spread 2), volley, emit within 2
4x3, 972 hp, sight 8: 4 deflector, reactor, flak-gun, stunner, lift-fans, bomb-rack (at enemy), 2 laser, shield, drone-bay, pintle-gun, swarm (spread 3), emit within 2
3x2, 1257 hp, sight 14: heavy-treads, particle-lance, 2 flak-gun, particle-lance (target target), 2 reactor, stunner, dozer-blade
3x3, 72 hp, sight 10: 2 legs, hijacker, rockets, flak-gun, dome, outriggers, heat-ray, overclock, point-defence, kite (within 2), standoff
3x3, 779 hp, sight 8: 4 deflector, stunner, afterburner, heavy-treads, heat-ray, hijacker, reactor, saw, nanites, swarm
3x3, 674 hp, armour 2, sight 12: reactor, deflector, lift-fans, 2 particle-lance, flak-gun, sky-lance, 2 drone-bay, dynamo
4x3, 1071 hp, sight 10: 7 deflector, reactor, 2 bomb-rack (at enemy), flak-gun, stunner, 2 treads, autocannon, swarm (spread 4), scout, emit within 5
3x2, 580 hp, sight 9: heavy-treads, 3 hijacker, sky-lance, overclock (when firing), dynamo
3x3, 944 hp, sight 8: reactor, 2 deflector, lift-fans, 2 particle-lance, flak-gun, sky-lance, drone-bay, dynamo
50 hp, sight 6: propeller, machine-gun, volley
2x1, 257 hp, sight 7: 2 wheels, fire-trail, smoke-pots, flak-gun, dodge, standoff, emit within 7
2x1, 362 hp, sight 6: treads, 2 machine-gun, flak-gun
193 hp, sight 6: legs, flamethrower, plating, pintle-gun, volley
2x2, 183 hp, sight 6: 2 wheels, machine-gun, laser, jump-jets, point-defence, plating, swarm (spread 1), scatter, focus-fire
362 hp, sight 6: legs, 2 machine-gun, flak-gun
128 hp, armour 4, sight 5: treads, machine-gun, point-defence, pintle-gun, volley
150 hp, sight 6: legs, saw, demolition-charge, pintle-gun
3x2, 279 hp, sight 12: hover-skirt (goal goal), hover-skirt, salvo-pod, fire-trail, smoke-pots, deflector, nanites, hit-and-run, emit within 8
4x3, 333 hp, sight 10: 4 wheels, glue-gun, cannon (target target), cannon, smoke-pots, pintle-gun, deflector, nanites, retreat, kite (within 7)
2x1, 298 hp, sight 10: fortress-gun, legs, dozer-blade, volley
3x3, 333 hp, sight 12: 4 wheels, glue-gun, 2 cannon, smoke-pots, pintle-gun, deflector, nanites, kite (within 7)
295 hp, sight 9: legs, legs (goal target), autocannon, point-defence, guard
3x2, 242 hp, sight 10: 2 hover-skirt, salvo-pod, fire-trail, smoke-pots, deflector, nanites, hit-and-run, emit within 6
3x2, 183 hp, sight 5: 2 wheels, machine-gun, laser, jump-jets, point-defence, demolition-charge, swarm (spread 1), scatter, focus-fire (within 8)
2x1, 343 hp, sight 7: 2 machine-gun, flak-gun, wheels, nanites
2x1, 343 hp, sight 7: 2 machine-gun, flak-gun, treads, nanites
2x1, 343 hp, sight 7: machine-gun, machine-gun (hold goal), flak-gun, treads, nanites
3x3, 333 hp, sight 12: 4 wheels, glue-gun, 2 cannon, smoke-pots, pintle-gun, deflector, nanites, demolition-charge, kite (within 7)
177 hp, sight 9: wheels, laser, dodge (within 2), volley
340 hp, sight 8: treads, cannon
340 hp, sight 10: 2 legs, 2 saw
3x2, 217 hp, sight 5: 2 wheels, machine-gun, laser, jump-jets, point-defence, flamethrower, swarm (spread 1), dodge
2x1, 281 hp, sight 4: treads, 2 machine-gun, flak-gun, mine-layer, lay within 6
221 hp, sight 6: laser, legs, acid-sprayer, kite
3x2, 385 hp, sight 9: 2 legs, 2 railgun, smoke-pots, stunner, deflector, wheels, dynamo, hit-and-run (over 22)
3x2, 207 hp, sight 5: rotor, heat-ray, dynamo, 4 shield
3x3, 549 hp, sight 10: 3 deflector, stunner, afterburner, pintle-gun, heavy-treads, 2 flak-gun, hijacker, dynamo, swarm
2x2, 772 hp, sight 8: bomb-rack (at enemy), sky-lance, saw, afterburner, 2 treads, acid-sprayer, swarm (spread 4), emit within 5
2x2, 772 hp, sight 8: bomb-rack (at enemy), sky-lance, saw, pintle-gun, afterburner, 2 treads, swarm (spread 4), emit within 5
3x2, 356 hp, sight 7: rotor, heat-ray, dynamo, 5 deflector
3x2, 323 hp, sight 9: 2 legs, railgun, smoke-pots, sky-lance, stunner, deflector, wheels, dynamo, kite (within 6), hit-and-run, volley
2x2, 772 hp, sight 8: bomb-rack (at enemy), sky-lance, saw, pintle-gun, afterburner, 2 treads, emit within 5
2x2, 236 hp, armour 1, sight 10: rotor, railgun, smoke-pots (when closing), dynamo, flak-gun, stunner, afterburner, standoff
2x1, 210 hp, sight 7: 2 wheels, glue-gun, rockets, pintle-gun, standoff, dodge (within 1), kite (within 6)
139 hp, sight 8: wheels, laser, dodge (within 3)
3x2, 344 hp, sight 7: 2 deflector, jump-jets (to charge), rotor, bomb-rack (at enemy), stunner, afterburner, pintle-gun, swarm, emit within 4
3x2, 357 hp, sight 8: 3 deflector, jump-jets, rotor, bomb-rack (at enemy), stunner, afterburner, pintle-gun, swarm, scout, emit within 4
2x2, 305 hp, sight 9: rotor, 2 bomb-rack (at enemy), sky-lance, stunner, pintle-gun, afterburner, swarm, emit within 1
2x2, 616 hp, sight 8: bomb-rack (at enemy), flak-gun, stunner, afterburner (when closing), 2 treads, swarm, emit within 3
3x2, 744 hp, sight 13: 2 deflector, stunner, afterburner, pintle-gun, heavy-treads, flak-gun, hijacker, dynamo, swarm, scatter
2x2, 348 hp, sight 6: rotor, bomb-rack (at enemy), flak-gun, stunner, pintle-gun, afterburner, swarm, emit within 3
2x2, 348 hp, sight 7: rotor, bomb-rack (at enemy), cloak, flak-gun, stunner, pintle-gun, swarm, emit within 3
3x2, 179 hp, sight 10: 2 hijacker, flak-gun, treads, dynamo, dome, outriggers, stunner, overclock (when firing), kite (within 3)
3x3, 357 hp, sight 8: 3 deflector, jump-jets, rotor, bomb-rack (at enemy), stunner, afterburner, 2 pintle-gun, swarm, scout, emit within 4
3x2, 323 hp, sight 11: 2 legs, railgun, smoke-pots, flak-gun, stunner, deflector, wheels, hit-and-run
3x3, 432 hp, sight 10: 4 deflector, bomb-rack (at enemy), stunner, afterburner, 2 pintle-gun, heavy-treads, hijacker, swarm, emit within 5
340 hp, sight 8: sky-lance, saw, rotor, dynamo
2x2, 348 hp, sight 6: rotor, bomb-rack (at enemy), cloak, flak-gun, stunner, pintle-gun, afterburner, swarm, emit within 3
3x3, 482 hp, sight 10: 4 deflector, stunner, afterburner (burst enemy), pintle-gun, heavy-treads, autocannon, hijacker, swarm, focus-fire
4x3, 764 hp, sight 10: 4 deflector, jump-jets, bomb-rack (at enemy), stunner, afterburner, 2 pintle-gun, heavy-treads, flak-gun, hijacker, dynamo, swarm, wedge, emit within 5
200 hp, sight 12: 2 wheels, mortar, nanites, kite (within 9)
3x2, 356 hp, sight 9: rotor, heat-ray, dynamo, 5 deflector, focus-fire
4x3, 944 hp, sight 8: reactor, 3 deflector, lift-fans, 2 particle-lance, 2 sky-lance, drone-bay, dynamo, phase-field
4x4, 1327 hp, sight 8: reactor, 3 deflector, heavy-treads, 5 saw, 3 sky-lance, cloak, emp-charge, dozer-blade, sentry
4x3, 1327 hp, sight 8: reactor, 3 deflector, 2 heavy-treads, 4 saw, 3 sky-lance, cloak, emp-charge (when firing)
3x3, 779 hp, sight 8: 3 deflector, jump-jets, stunner, afterburner, pintle-gun, heavy-treads, laser, hijacker, reactor, saw, swarm
3x3, 779 hp, sight 9: 3 deflector, jump-jets, stunner, afterburner, pintle-gun, heavy-treads, flak-gun, hijacker, reactor, saw, swarm
3x2, 580 hp, sight 20: heavy-treads, siege-gun, stunner, cloak, standoff
3x2, 1000 hp, sight 14: lift-fans, 5 bomb-rack (at enemy), phase-field (when under-fire), deflector, swarm, emit within 2
3x2, 989 hp, sight 9: heavy-treads, particle-lance, flak-gun, particle-lance (target target), 2 reactor, stunner, shield
4x3, 1327 hp, sight 8: reactor, 3 deflector, 2 heavy-treads, 4 saw, 3 sky-lance, emp-charge (when firing), afterburner, scatter, volley
3x2, 309 hp, sight 12: 2 hijacker, 2 flak-gun, outriggers, stunner, shield, treads, dynamo, kite
3x3, 779 hp, sight 13: 3 deflector, jump-jets, stunner, afterburner, pintle-gun, heavy-treads, flak-gun, particle-lance, reactor, saw, swarm
3x3, 1257 hp, sight 14: heavy-treads, particle-lance, 2 flak-gun, particle-lance (target target), reactor, stunner, dozer-blade, phase-field, standoff
3x3, 530 hp, sight 9: 3 deflector, jump-jets, stunner, afterburner, pintle-gun, heavy-treads, flak-gun, hijacker, dynamo, saw, swarm
4x4, 1327 hp, sight 8: reactor, 3 deflector, 2 heavy-treads, 5 saw, 3 sky-lance, cloak, emp-charge, dozer-blade
4x4, 1327 hp, sight 8: reactor, 3 deflector, 2 heavy-treads, 5 saw, 3 sky-lance, cloak, emp-charge (when enemy-near)
3x2, 400 hp, sight 20: heavy-treads, siege-gun, stunner, glue-gun, standoff
3x3, 944 hp, sight 8: reactor, 2 deflector, lift-fans, 2 particle-lance, 2 sky-lance, drone-bay, dynamo
3x2, 309 hp, sight 12: hijacker, 2 flak-gun, outriggers, stunner, shield, treads, dynamo, legs, kite
3x2, 400 hp, sight 20: heavy-treads, siege-gun, stunner, standoff
3x3, 400 hp, sight 20: heavy-treads, siege-gun, stunner, glue-gun, jammer, standoff
3x3, 589 hp, sight 5: reactor, 5 deflector, lift-fans, saw, sky-lance, heat-ray
4x3, 1327 hp, sight 10: reactor, 2 deflector, 2 heavy-treads, 5 saw, 3 sky-lance, cloak, emp-charge (when firing), scatter, volley
4x3, 1592 hp, sight 8: reactor, 2 deflector, heavy-treads, 5 saw, 3 sky-lance, cloak, emp-charge, dozer-blade, sentry, volley
3x2, 1000 hp, sight 24: heavy-treads, 5 bomb-rack (at enemy), phase-field (when under-fire), nanites, swarm, emit within 2
3x3, 596 hp, sight 23: dynamo, lift-fans, siege-gun, flak-gun, stunner, outriggers, deflector, sky-lance, focus-fire
4x3, 944 hp, sight 8: 2 reactor, 4 deflector, lift-fans, 2 particle-lance, 2 sky-lance, drone-bay, dynamo, phase-field
3x3, 549 hp, sight 10: 4 deflector, stunner, afterburner (burst enemy), pintle-gun, heavy-treads, flak-gun (target target), hijacker, dynamo, swarm
2x2, 324 hp, sight 5: rotor, heat-ray, dynamo, 4 deflector
3x3, 549 hp, sight 10: 4 deflector, jump-jets, stunner, afterburner, pintle-gun, heavy-treads, flak-gun, hijacker, dynamo, swarm
2x1, 200 hp, sight 10: 2 wheels, salvo-pod, fire-trail, smoke-pots, hit-and-run, emit within 6
4x3, 549 hp, sight 10: 4 deflector, jump-jets, bomb-rack (at enemy), stunner, afterburner, pintle-gun, heavy-treads, flak-gun, treads, point-defence, reactor, arc-coil, swarm, escort, emit within 4
380 hp, sight 6: 2 legs, arc-coil
`
  .trim()
  .split('\n');

export const strongDesigns = (space, tier) =>
  STRONG_DESIGNS.map(readGenome).filter((genome) => space.build(genome)?.tier <= tier);
