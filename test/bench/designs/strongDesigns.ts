import { readGenome } from './readGenome';

/** The best that earlier searches and players found, one for each set of parts. A run goes on from them. */
export const STRONG_DESIGNS = `
2x1, 210 hp, sight 8: 2 wheels, glue-gun, cannon, afterburner, dodge (within 1), kite (within 6)
295 hp, sight 9: 2 legs, autocannon, point-defence
2x1, 417 hp, sight 5: 2 legs, 2 saw, pintle-gun, focus-fire
221 hp, sight 6: laser, legs, acid-sprayer, kite
3x2, 242 hp, sight 10: 2 hover-skirt, salvo-pod, fire-trail, smoke-pots, deflector, nanites, hit-and-run, emit within 6
40 hp, sight 6: propeller, machine-gun, pintle-gun, volley
2x1, 298 hp, sight 10: fortress-gun, legs, dozer-blade, volley
3x2, 242 hp, sight 7: 2 wheels, machine-gun, 2 deflector, laser, jump-jets, swarm, scatter
2x1, 209 hp, sight 8: fortress-gun, legs, dozer-blade, pintle-gun, volley
3x2, 210 hp, sight 7: 2 wheels, glue-gun, cannon, afterburner, pintle-gun, deflector, nanites, dodge (within 1), kite (within 6)
30 hp, sight 8: propeller, rockets, dodge, volley, standoff
128 hp, armour 4, sight 5: treads, machine-gun, point-defence, pintle-gun, volley
362 hp, sight 6: legs, 2 machine-gun, flak-gun
177 hp, sight 10: 2 wheels, salvo-pod, nanites, hit-and-run (over 29)
290 hp, sight 10: 2 wheels, salvo-pod, fire-trail, hit-and-run, emit within 6
2x1, 200 hp, sight 10: 2 wheels, salvo-pod, fire-trail, smoke-pots, hit-and-run, emit within 6
139 hp, sight 9: wheels, salvo-pod, fire-trail, nanites, hit-and-run, dodge (within 3), emit within 6
2x1, 362 hp, sight 6: treads, 2 machine-gun, flak-gun
2x1, 73 hp, armour 4, sight 5: treads, saw, point-defence, pintle-gun, volley
2x1, 343 hp, sight 7: 2 machine-gun, flak-gun, wheels, nanites
90 hp, sight 5: legs, plating, pintle-gun, saw, focus-fire
150 hp, sight 6: wheels, saw, demolition-charge, jump-jets, volley
2x1, 389 hp, sight 6: treads, machine-gun, deflector, dynamo, laser, escort (within 3), swarm, scout
193 hp, sight 6: legs, flamethrower, plating, pintle-gun, volley
2x1, 210 hp, sight 7: 2 wheels, glue-gun, rockets, pintle-gun, standoff, dodge (within 1), kite (within 6)
139 hp, sight 8: wheels, laser, dodge (within 3)
115 hp, sight 8: autocannon, legs, point-defence, kite
2x2, 230 hp, sight 5: 2 wheels, 2 saw, jump-jets
340 hp, sight 10: 2 legs, 2 saw
150 hp, sight 6: legs, saw, demolition-charge, pintle-gun
3x3, 287 hp, sight 10: 3 wheels, glue-gun (target enemy), 2 cannon, smoke-pots, pintle-gun, 2 deflector, nanites, acid-sprayer, dodge (within 0), kite (within 6), escort
2x1, 257 hp, sight 7: 2 wheels, fire-trail, smoke-pots, flak-gun, dodge, standoff, emit within 7
3x2, 279 hp, sight 12: hover-skirt (goal goal), hover-skirt, salvo-pod, fire-trail, smoke-pots, deflector, nanites, hit-and-run, emit within 8
3x2, 183 hp, sight 6: 2 wheels, 2 machine-gun, deflector, laser, jump-jets, point-defence, swarm (spread 1), scatter, focus-fire
295 hp, sight 9: legs, legs (goal target), autocannon, point-defence, guard
3x3, 333 hp, sight 10: 4 wheels, glue-gun, 2 cannon, smoke-pots, pintle-gun, deflector, nanites, dodge (within 0), kite (within 6)
3x2, 323 hp, sight 11: 2 legs, railgun, smoke-pots, flak-gun, stunner, deflector, wheels, kite (within 6)
2x2, 616 hp, sight 8: bomb-rack (at enemy), flak-gun, stunner, pintle-gun, afterburner (when closing), 2 treads, swarm, emit within 3
3x2, 344 hp, sight 7: 2 deflector, jump-jets, rotor, bomb-rack (at enemy), stunner, afterburner, pintle-gun, swarm, emit within 3
2x2, 616 hp, sight 8: 2 rotor, bomb-rack (at enemy), stunner, pintle-gun, afterburner, swarm, hit-and-run, emit within 3
2x2, 689 hp, sight 8: bomb-rack (at enemy), sky-lance, saw, pintle-gun, afterburner, 2 treads, swarm, emit within 3
3x2, 323 hp, sight 9: 2 legs, railgun, smoke-pots, sky-lance, stunner, deflector, wheels, dynamo, kite (within 6)
2x2, 305 hp, sight 9: rotor, 2 bomb-rack (at enemy), sky-lance, stunner, pintle-gun, afterburner, swarm, emit within 1
3x3, 563 hp, sight 11: treads, railgun, smoke-pots, flak-gun, stunner, deflector, kite (within 6)
240 hp, sight 11: treads, mortar, kite (within 9), standoff
3x2, 323 hp, sight 11: 2 legs, railgun, smoke-pots, flak-gun, stunner, deflector, overclock, kite (within 6)
3x2, 344 hp, sight 8: 3 deflector, jump-jets, rotor, bomb-rack (at enemy), stunner, afterburner, pintle-gun, swarm, emit within 3
2x2, 616 hp, sight 8: bomb-rack (at enemy), flak-gun, stunner, afterburner (when closing), 2 treads, swarm, emit within 3
2x1, 380 hp, sight 8: 2 legs, arc-coil, smoke-pots, deflector, kite
3x2, 256 hp, armour 1, sight 10: 2 legs, railgun, smoke-pots (when closing), dynamo, flak-gun, stunner, shield, standoff
2x2, 348 hp, sight 6: rotor, bomb-rack (at enemy), flak-gun, stunner, pintle-gun, afterburner, swarm, emit within 3
2x2, 420 hp, sight 9: heavy-treads, 2 railgun, 2 dynamo, sky-lance, standoff
2x1, 240 hp, sight 11: treads, mortar, drone-bay, kite (within 9)
2x2, 348 hp, sight 7: rotor, bomb-rack (at enemy), cloak, pintle-gun, stunner, swarm, emit within 2
2x2, 600 hp, sight 9: heavy-treads, 2 railgun, 2 dynamo, standoff
2x2, 348 hp, sight 7: rotor, bomb-rack (at enemy), cloak, flak-gun, stunner, pintle-gun, swarm, emit within 3
3x2, 260 hp, sight 9: 2 hijacker, flak-gun, treads (goal enemy), dome, stunner, overclock (when firing), dynamo, smoke-pots
3x2, 179 hp, sight 10: 2 hijacker, flak-gun, treads, dynamo, dome, outriggers, stunner, overclock (when firing), kite (within 3)
2x1, 346 hp, sight 5: 2 legs, sky-lance, 2 saw, focus-fire
2x1, 200 hp, sight 7: 2 wheels, bomb-rack (at enemy), jump-jets, emp-charge, swarm, emit within 2
2x2, 348 hp, sight 7: rotor, bomb-rack (at enemy), cloak, emp-charge, swarm, emit within 2
3x2, 294 hp, sight 14: 2 wheels, mortar, stunner, 2 sky-lance, flak-gun, nanites, dodge, standoff
2x1, 348 hp, sight 7: rotor, bomb-rack (at enemy), cloak, swarm, emit within 2
2x2, 324 hp, sight 5: rotor, heat-ray, dynamo, 4 deflector
2x2, 348 hp, sight 6: rotor, bomb-rack (at enemy), cloak, flak-gun, stunner, pintle-gun, afterburner, swarm, emit within 3
2x1, 240 hp, sight 10: treads, railgun, dynamo, drone-bay, standoff
2x1, 312 hp, sight 6: 2 legs, bomb-rack (at enemy), jump-jets, deflector, swarm, dodge, emit within 2
200 hp, sight 12: 2 wheels, mortar, nanites, kite (within 9)
3x2, 426 hp, sight 12: 2 wheels, mortar, stunner, 2 sky-lance, flak-gun, dodge, standoff
2x2, 236 hp, armour 1, sight 10: rotor, railgun, smoke-pots (when closing), dynamo, flak-gun, stunner, afterburner, standoff
2x2, 283 hp, sight 7: dynamo, dozer-blade, arc-coil, rotor, dome, standoff
260 hp, sight 7: 2 legs, bomb-rack (at enemy), jump-jets, swarm, emit within 2
3x2, 309 hp, sight 12: 2 hijacker, 2 flak-gun, outriggers, stunner, shield, treads, dynamo, kite
2x2, 256 hp, armour 1, sight 10: 2 legs, railgun, smoke-pots (when closing), dynamo, flak-gun, stunner, standoff
3x2, 324 hp, sight 5: rotor, heat-ray, dynamo, 4 deflector, cloak
240 hp, sight 9: railgun, dynamo, 2 wheels, kite (within 6)
3x3, 934 hp, sight 11: 3 hijacker, stunner, sky-lance, treads, dynamo, outriggers, glue-gun, jammer
3x2, 309 hp, sight 12: hijacker, 2 flak-gun, outriggers, stunner, shield, treads, dynamo, legs, kite
3x3, 88 hp, sight 10: 2 legs, 2 hijacker, flak-gun, dynamo, dome, outriggers, stunner, overclock (when firing), kite (within 3), standoff
380 hp, sight 6: 2 legs, arc-coil
3x3, 589 hp, sight 5: reactor, 5 deflector, lift-fans, saw, sky-lance, heat-ray
4x3, 944 hp, sight 8: 2 reactor, 4 deflector, lift-fans, 2 particle-lance, 2 sky-lance, drone-bay, dynamo, phase-field
4x4, 1327 hp, sight 8: reactor, 3 deflector, 2 heavy-treads, 5 saw, 3 sky-lance, cloak, emp-charge, dozer-blade
3x3, 1257 hp, sight 14: heavy-treads, particle-lance, 2 flak-gun, particle-lance (target target), reactor, stunner, dozer-blade, phase-field, standoff
3x2, 400 hp, sight 20: heavy-treads, siege-gun, stunner, glue-gun, standoff
3x2, 944 hp, sight 8: reactor, 2 deflector, lift-fans, 2 saw, 3 sky-lance
3x3, 400 hp, sight 20: heavy-treads, siege-gun, stunner, glue-gun, jammer, standoff
3x2, 580 hp, sight 20: heavy-treads, siege-gun, stunner, cloak, standoff
3x3, 596 hp, sight 23: dynamo, lift-fans, siege-gun, flak-gun, stunner, outriggers, deflector, sky-lance, focus-fire
2x2, 400 hp, sight 20: treads, siege-gun, stunner, glue-gun, standoff
3x3, 727 hp, sight 11: 3 particle-lance, stunner, sky-lance, treads, 2 reactor, outriggers, pintle-gun, jammer, deflector
4x3, 1327 hp, sight 8: reactor, 3 deflector, 2 heavy-treads, 4 saw, 3 sky-lance, emp-charge (when firing), afterburner, scatter, volley
4x3, 1592 hp, sight 8: reactor, 2 deflector, heavy-treads, 5 saw, 3 sky-lance, cloak, emp-charge, dozer-blade, sentry, volley
3x2, 851 hp, sight 23: dynamo, lift-fans, siege-gun, flak-gun, stunner, outriggers, deflector, glue-gun, standoff
4x3, 1101 hp, sight 9: reactor, 3 deflector, 2 heavy-treads, 5 saw, 2 sky-lance, cloak, emp-charge (when firing), scatter, volley, standoff
4x3, 1327 hp, sight 8: reactor, 3 deflector, 2 heavy-treads, 4 saw, 3 sky-lance, cloak, emp-charge (when firing)
3x2, 400 hp, sight 20: heavy-treads, siege-gun, stunner, standoff
4x3, 1327 hp, sight 10: reactor, 2 deflector, 2 heavy-treads, 5 saw, 3 sky-lance, cloak, emp-charge (when firing), scatter, volley
4x3, 944 hp, sight 8: reactor, 3 deflector, lift-fans, 2 particle-lance, 2 sky-lance, drone-bay, dynamo, phase-field
3x3, 1257 hp, sight 14: heavy-treads, particle-lance, 2 flak-gun, particle-lance (target target), 2 reactor, stunner, dozer-blade, phase-field, standoff
3x2, 489 hp, sight 23: dynamo, lift-fans, siege-gun, flak-gun, stunner, standoff
3x2, 1000 hp, sight 24: heavy-treads, 5 bomb-rack (at enemy), phase-field (when under-fire), nanites, swarm, emit within 2
3x2, 1000 hp, sight 14: lift-fans, 5 bomb-rack (at enemy), phase-field (when under-fire), deflector, swarm, emit within 2
3x2, 989 hp, sight 9: heavy-treads, particle-lance, flak-gun, particle-lance (target target), 2 reactor, stunner, shield
4x4, 1327 hp, sight 8: reactor, 3 deflector, heavy-treads, 5 saw, 3 sky-lance, cloak, emp-charge, dozer-blade, sentry
2x2, 580 hp, sight 20: heavy-treads, siege-gun, standoff
4x4, 1327 hp, sight 8: reactor, 3 deflector, 2 heavy-treads, 5 saw, 3 sky-lance, cloak, emp-charge (when enemy-near)
3x3, 944 hp, sight 8: reactor, 2 deflector, lift-fans, 2 particle-lance, 2 sky-lance, drone-bay, dynamo
3x2, 1191 hp, sight 11: heavy-treads, 2 particle-lance, flak-gun, 2 reactor, stunner, shield
3x2, 1257 hp, sight 14: heavy-treads, particle-lance, 2 flak-gun, particle-lance (target target), 2 reactor, stunner, dozer-blade
`
  .trim()
  .split('\n');

export const strongDesigns = (space, tier) =>
  STRONG_DESIGNS.map(readGenome).filter((genome) => space.build(genome)?.tier <= tier);
