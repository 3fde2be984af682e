## The Walkers: each one's rule in a line, and the question that it asks

walker-wayfarer = Wayfarer
    .rule = Strike and Brace earn the energy that your weapon’s skills spend.
    .asks = A little of everything.
walker-duellist = Duellist
    .rule = No Brace. Perfects bank tempo, which a Flourish spends and a Miss spills.
    .asks = How long dare you hold it?
walker-lampwright = Lampwright
    .rule = Skills hit far harder, but burn the flame that you need for the road.
    .asks = This fight, or the Warden?
walker-bell-bearer = Bell-bearer
    .rule = Your shield lasts as a wall, until a Toll rings it into every foe. Needs no timing.
    .asks = Keep the wall, or ring it?
walker-houndkeeper = Houndkeeper
    .rule = A hound bites each round and joins in your skills, or takes the blows for you.
    .asks = Who takes the hit?
walker-magpie = Magpie
    .rule = No weapon skills. A move parried whole is yours, until you steal another.
    .asks = Which foe do you leave alive?

companion-hound = Hound
    .the = the hound
status-tempo = Tempo

## Their basic actions

skill-thrust = Thrust
skill-flourish = Flourish
skill-glare = Glare
skill-shutter = Shutter
skill-toll = Toll
skill-rampart = Rampart
skill-sic = Set On
skill-heel = Heel
skill-peck = Peck
skill-lure = Lure

## Their boons

boon-change-of-step = Change of Step
boon-walking-song = Walking Song
boon-sure-footing = Sure Footing
boon-well-packed = Well Packed
boon-held-breath = Held Breath
boon-second-intention = Second Intention
boon-spilt-wine = Spilt Wine
boon-open-line = Open Line
boon-tallow = Tallow
boon-afterglow = Afterglow
boon-last-drop = Last Drop
boon-moth-light = Moth Light
boon-overtone = Overtone
boon-mortar = Mortar
boon-sounding-wall = Sounding Wall
boon-high-belfry = High Belfry
boon-slipped-leash = Slipped Leash
boon-hackles = Hackles
boon-marrow-bone = Marrow Bone
boon-locked-jaw = Locked Jaw
boon-one-for-sorrow = One for Sorrow
boon-two-for-joy = Two for Joy
boon-light-fingers = Light Fingers
boon-bright-hoard = Bright Hoard

## Pieces of descriptions, as in rules.ftl

say-hits-per = Hit once per { $status }: first for { $force }, then for { $rise } more each time.
say-counts-as = { $tag ->
        [strike] Counts as a Strike.
       *[brace] Counts as a Brace.
    }
say-lingers = Builds up to { $most }, and lasts from fight to fight until the leg ends.
rewrite-flamePays = Skills burn flame, not energy: 1 flame for each { $energy } energy or part of it.
rewrite-steals = Your weapon gives no skills. Parry every blow of a move, and it is yours until you steal another. With no timing, one Perfect on it is enough.
rewrite-sparesShield = A Guard or a Parry spares your shield as it would spare you.
when-using = after a { $skill }
when-cover = when a companion takes a blow
when-steal = when you steal a move
do-spendShield = lose your shield
do-call = call { $companion }
do-cover = let { $companion } take this round’s blows instead of biting
do-bite = { $to ->
        [enemies] set { $companion } on all foes for { $amount }
       *[other] set { $companion } on the foe for { $amount }
    }
do-tend = heal { $companion } for { $amount }
do-rouse = raise { $companion } with { $amount } if it is down
per-shieldPercent = { $operation } per 1% of full health in your shield

## In the log

told-joined = { $companion } joins you.
told-covering = { $companion } steps in front of you.
told-covered = { $companion } takes { $amount } for you.
    .down = { $companion } takes { $amount } for you, and is down.
told-tended = { $companion } regains { $amount }.
told-stole = You steal { $skill }.
told-shieldSpent = You spend { $amount } shield.
refused-nothingBanked = Needs a Perfect first
told-emptied = { $status } ×{ $stacks } is gone.

## Meters, cards and the line that teaches each

meter-status = { $stacks ->
        [0] Perfects bank it
       *[other] A Miss spills it
    }
meter-flame = Flame { $flame }
    .low = Warden +{ $boost }%
    .refill = { $energy } energy turns into 1
meter-wall = Wall { $shield }
meter-companion = { $companion } { $health }/{ $most }
    .doing = { $doing ->
        [down] Down
        [covers] Takes the blows
       *[bites] Bites as you act
    }
meter-stolen = Holding { $skill }
    .none = Nothing stolen
    .next = To steal: { $skills }
    .swap = Parry to swap for: { $skills }
fight-hits = { $hits ->
        [one] { $hits } hit
       *[other] { $hits } hits
    }
forecast-wall = wall −{ $shield }
forecast-covers = { $companion } covers { $health }
forecast-rises = { $companion } gets up with { $health }
parry-steals = Steals { $skill }
origin-stolen = Stolen
build-stolen = Stolen move
build-flame-cost = Burns { $flame } flame.
hint-walker-duellist = Perfects bank tempo. Flourish before a Miss spills it.
hint-walker-lampwright = Your skills burn flame. Keep 3 for the Warden.
hint-walker-bell-bearer = Rampart builds a wall that lasts. Toll throws it at every foe.
hint-walker-houndkeeper = Your hound bites. Use Heel, and it takes the blows instead.
hint-walker-magpie = Parry every blow of a move, and it becomes your skill.
