## The Pilgrimage's Nights. Those with a rule share its name in rules.ftl.

night-clear = Clear Sky
night-short-wick = Short Wick
night-omens = Omens
night-no-way-back = No Way Back
night-old-wounds = Old Wounds
night-wary = Wary Foes
night-low-cloud = Low Cloud
night-bitter-draughts = Bitter Draughts
night-cold-camps = Cold Camps
night-guttering = Guttering
night-thin-pickings = Thin Pickings
night-ill-will = Ill Will

hardship-none = The road as it is, and one life to walk it.
hardship-startFlame = Each leg begins with { $value } flame.
hardship-omens = { $value ->
        [lasting] An omen follows you from its land to Road’s End.
       *[local] Each land has an omen: one more rule for its foes, shown before you choose it.
    }
hardship-noFlight = You can’t flee a fight.
hardship-mending = A Warden’s fall heals only { $value }% of the health you have lost.
hardship-sight = You see only { $value } rows ahead.
hardship-campfireHeal = A rest heals only { $value }% of your health.
hardship-offers = A pick offers only { $value } boons.

## Unlocks

unlock-wild-risk = Close Calls
unlock-wild-tally = Keeping Count
unlock-wild-rot = The Sickroom
unlock-wild-echo = Echoes
unlock-wild-blood = Paid in Blood
unlock-wild-grace = Grace Notes
unlock-keepsakes-near = Keepsakes of the Near Lands
unlock-keepsakes-high = Keepsakes of the High Road
unlock-keepsakes-deep = Keepsakes of the Deep
unlock-keepsakes-late = Keepsakes of the Late Hours
unlock-keepsakes-last = Keepsakes of the Last Mile
unlock-tales-graves = Tales of the Fallen
unlock-tales-games = Tales of Chance
unlock-tales-night = Tales after Dark
unlock-gear-far = Gear of the Far Lands
unlock-gear-further = Gear of the Second Crossing
unlock-gear-furthest = Gear of Road’s End

walker-opened = A new Walker is ready to set out: { $name }.
opens-walker = A new Walker, for Pilgrimages and journeys.
opens-boons = { $count } more wild boons may be offered.
opens-keepsakes = Traders may stock { $count } more keepsakes.
opens-earlyBases = { $count } more kinds of gear may be found.
opens-tales = { $count } more tales wait on the road.

goal-highestNight = { $goal ->
        [one] Win a Pilgrimage.
       *[other] Win on Night { $goal }.
    }
goal-walkersWon = Win a Pilgrimage with { $goal } different Walkers.
goal-boonsFound = Find { $goal } different boons.
