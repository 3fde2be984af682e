## Skills and supplies

skill-strike = Strike
skill-brace = Brace
skill-ember-cleave = Ember Cleave
skill-riposte = Riposte
skill-flurry = Flurry
skill-envenom = Envenom
skill-rend = Rend
skill-whirlwind = Whirlwind
skill-sunder = Sunder
skill-shield-slam = Shield Slam
skill-skewer = Skewer
skill-set-spear = Set Spear
skill-reap = Reap
skill-last-rites = Last Rites
skill-take-aim = Take Aim
skill-volley = Volley
skill-frost-ring = Frost Ring
skill-starfall = Starfall
skill-cinder = Cinder
skill-ignite = Ignite
skill-ricochet = Ricochet
skill-orbit = Orbit
skill-war-cry = War Cry
skill-headbutt = Headbutt
skill-vanish = Vanish
skill-still-mind = Still Mind
skill-decree = Decree
skill-mend = Mend
skill-flare = Flare
skill-bramble = Bramble
skill-blood-price = Blood Price
skill-thunderclap = Thunderclap
skill-potion = Potion
skill-firepot = Firepot
skill-bitterroot = Bitterroot
skill-flashpowder = Flashpowder
counter-counter = Counter
finisher-finisher = Finisher
road-road = The road

## The forks of weapon skills

skill-wildfire = Wildfire
skill-tempered-cleave = Tempered Cleave
skill-lightning-riposte = Flash Riposte
skill-guarded-riposte = Guarded Riposte
skill-blur = Blur
skill-opening-cuts = Opening Cuts
skill-nightshade = Nightshade
skill-quicken-venom = Quick Venom
skill-hamstring = Hamstring
skill-butcher = Butcher
skill-cyclone = Cyclone
skill-blood-wheel = Blood Wheel
skill-quake = Quake
skill-shatter = Shatter
skill-bastion = Bastion
skill-battering-ram = Battering Ram
skill-pinning-skewer = Pinning Skewer
skill-chain-skewer = Chain Skewer
skill-pike-wall = Pike Wall
skill-impale = Impale
skill-soul-reap = Soul Reap
skill-winnow = Winnow
skill-requiem = Requiem
skill-grave-gift = Grave Gift
skill-hawk-eye = Hawk Eye
skill-snap-shot = Snap Shot
skill-arrow-storm = Arrow Storm
skill-heartseeker = Heartseeker
skill-whiteout = Whiteout
skill-ice-lance = Ice Lance
skill-meteor-shower = Meteor Shower
skill-pole-star = Pole Star
skill-cinder-spray = Cinder Spray
skill-slow-coal = Slow Coal
skill-detonate = Detonate
skill-fan-flames = Fan the Flames
skill-wild-ricochet = Wild Ricochet
skill-homing-ring = Homing Ring
skill-razor-orbit = Razor Orbit
skill-warding-orbit = Warding Orbit

## Moves learnt from Wardens, named as in foes.ftl

skill-wild-charge = Wild Charge
skill-last-dance = Last Dance
skill-stolen-hour = Stolen Hour
skill-strangle = Strangle
skill-slumber = Slumber
skill-skyfall = Skyfall
skill-sweeping-beam = Sweeping Beam
skill-ride-down = Ride Down
skill-fare = The Fare
skill-knell = Knell
skill-reforge = Reforge
skill-snuff = Snuff
skill-moon-dust = Moon Dust
skill-riddle = Riddle
skill-four-heads = Four Heads
skill-calving = Calving
skill-festival-fire = Festival Fire
skill-breach = Breach
skill-rebirth = Rebirth
skill-daybreak = Daybreak

## Stances and rhythms

stance-steady = Steady
    .rule = Blows come as they are.
stance-braced = Braced
    .rule = Parry windows are 50% wider.
stance-open = Open
    .rule = Leaves you open: blows deal ×1.5.
stance-riposte = Riposte
    .rule = An early press earns no Guard.
say-blow =
    { $style ->
       *[plain] plain
        [held] held
        [feint] feint
        [beam] beam
    }
say-named = { $name }: { $does }
rival-gather = Raise the Lantern
rival-reckoning = Reckoning
rival-onslaught = Bar the Road
rhythm-single = Single
rhythm-double = Double
rhythm-gallop = Gallop
rhythm-held = Held
rhythm-feint = Feint
rhythm-unparryable = Unparryable
rhythm-held-double = Held, then quick
rhythm-late-second = Quick, then held
rhythm-feint-double = Feint, then quick
rhythm-drumroll = Two doubles
rhythm-stampede = Gallop, then held
rhythm-toll = Three held
rhythm-beam = Beam
rhythm-beam-quick = Beam, then quick
rhythm-quick-beam = Quick, then beam
rhythm-two-beams = Two beams
rhythm-masque = Feint, then gallop

## Statuses

status-burn = Burn
status-poison = Poison
status-bleed = Bleed
status-chill = Chill
status-weaken = Weaken
status-exposed = Exposed
status-stun = Stun
status-hex = Hex
status-rot = Rot
status-doom = Doom
status-regen = Regrowth
status-rage = Rage
status-shell = Shell
status-veil = Veil
status-ward = Ward
status-thorns = Thorns
status-focus = Focus
status-spark = Spark
status-clarity = Clarity
status-blessing = Blessing
status-hunger = Hunger

## The rules of biomes, ranks, elites and days

rule-greenway = Fair Footing
rule-bloomvale = Heavy Pollen
rule-sunsands = High Noon
rule-mirewood = Still Water
rule-frostmarch = Deep Cold
rule-skyreach = Tailwind
rule-stormcoast = Lightning
rule-duskvale = Long Shadows
rule-gloomfen = Lantern Country
rule-ashfall = Last Embers
rule-emberdeep = Furnace Air
rule-voidreach = Thin World
rule-vengeful = Vengeful
rule-prepared = Prepared
rule-desperate = Desperate
rule-unbowed = Unbowed
rule-cruel = Cruel
rule-tireless = Tireless
rule-thorned = Thorned
rule-armoured = Armoured
rule-vampiric = Vampiric
rule-frenzied = Frenzied
rule-venomous = Venomous
rule-shrouded = Shrouded
rule-smouldering = Smouldering
rule-draining = Draining
rule-glass = Glass Day
rule-surge = Spring Tide
rule-duel = Duellist’s Day
rule-wildfire = Wildfire Day
rule-siege = Siege Day
rule-blood-moon = Blood Moon
rule-brittle = Brittle Bones
rule-thunder = Thunder Day
rule-fog = Thick Fog
rule-avalanche = Avalanche
rule-bright = Bright Lantern
rule-powder = Powder Kegs

## Terms, prizes, bounties and bends

rule-enraged = Enraged
rule-winded = Winded
rule-empty-pouch = Empty Pouch
rule-rising = Rising Wrath
rule-plated = Plated
rule-bloodied = Bloodied
rule-unshielded = Unshielded
rule-omen-thorns = Omen of Thorns
rule-omen-embers = Omen of Embers
rule-omen-wrath = Omen of Wrath
rule-omen-iron = Omen of Iron
rule-omen-mist = Omen of Mist
rule-omen-weariness = Omen of Weariness
rule-omen-roots = Omen of Roots
rule-omen-blight = Omen of Blight
rule-wary = Wary Foes
rule-bitter-draughts = Bitter Draughts
rule-guttering = Guttering
prize-item = Gear
prize-purse = Purse
prize-lesson = Lesson
prize-salve = Salve
prize-oil = Lamp oil
prize-potion = Potion
prize-firepot = Firepot
bounty-lightning = Lightning
bounty-swift = Short Work
bounty-barehanded = Plain Steel
bounty-breaker = Breaker
bounty-untouched = Untouched
bounty-sure-handed = Sure-Handed
bounty-patient = Patience
bend-mud = Deep Mud
bend-ice = Black Ice
bend-updraught = Updraught
bend-fog = Fog
bend-hot-ground = Hot Ground
bend-dark = The Dark

## Talents and stats

talent-might = Might
talent-guard = Guard
talent-vigor = Vigor
talent-precision = Precision
stat-health = { $change } health
stat-power = { $change } power
stat-startEnergy = { $change } starting energy
stat-cost = { $change } skill cost
stat-vigor = { $change }% health
stat-damage = { $change }% damage
stat-defence = { $change }% defence
stat-frailty = { $change }% damage taken from blows
stat-window = { $change }% parry window
stat-stagger = { $change }% stagger
stat-counter = { $change }% counter damage
stat-finisher = { $change }% finisher damage
stat-shield = { $change }% shields
stat-healing = { $change }% healing
stat-gold = { $change }% gold
stat-xp = { $change }% XP
stat-luck = { $change }% luck

## Sentences. A trigger reads: when, if, then who does what.

say-trigger = { $clauses }{ $once ->
        [round] , once a round.
        [fight] , once a fight.
       *[always] .
    }
say-given = { $given }, { $result }
say-occasion = { $when } { $stance }
say-series = { $first }, { $next }
# Joins the last verb clause to those before it. $initial is the first letter of $next.
say-and = { $first } and { $next }
say-paragraph = { $first } { $next }
say-rise = { $from } → { $to }
say-grows = { $side ->
        [foe] { $status } on it grows { $percent }% a round.
        [foes] { $status } on foes grows { $percent }% a round.
       *[hero] { $status } on you grows { $percent }% a round.
    }
say-subject = { $side ->
        [foe] it { $operations }
        [foes] each foe { $operations }
       *[hero] { $operations }
    }
say-stats = { $side ->
        [foes] Foes have { $stats }.
       *[hero] { $stats }.
    }
say-operations = { $operations }.
say-repeated = { $object } ×{ $times }
say-dose = { $status } ×{ $amount }
    .portion = { $status } ({ $amount })
    .outcome = { $status } ×{ $amount } ({ $outcome })
say-outcome = { $span ->
        [hit] { $points } when hit
        [round] { $points } a round
       *[all] { $points } in all
    }
say-stacks = { $status } { $stacks }
say-notches = Notches so far: { $count }.
say-stacking = Each stack gives { $stats }.
say-stuns = { $side ->
        [hero] You can’t use skills.
       *[foe] Its move must wait.
    }
say-fade = { $fade ->
        [third] Fades by a third each round.
        [half] Halves each round.
        [all] Ends with the round.
       *[single] Loses a stack each round.
    }
say-hit = { $times ->
        [1] Hit for { $force }.
        [2] Hit twice for { $force }.
       *[other] Hit { $times } times for { $force }.
    }
    .all = { $times ->
        [1] Hit all foes for { $force }.
        [2] Hit all foes twice for { $force }.
       *[other] Hit all foes { $times } times for { $force }.
    }
say-stagger = { $times ->
        [1] Add { $amount } stagger.
       *[other] Each hit adds { $amount } stagger.
    }
say-blocks = Shield for { $percent }% of the coming damage.
say-counter = Each Perfect this round returns { $force }.
say-attack = { $rhythm }: { $times ->
        [1] { $force }.
       *[other] { $times } blows of { $force }.
    }
say-beam = Press as a beam’s first ring closes, and let go as its second does.
say-unparryable = { $brace ->
        [none] Break the foe before it strikes.
       *[other] { $brace } against it, or break the foe.
    }
say-resolve = { $brace ->
        [none] Break the foe, or deal { $damage } to make it falter.
       *[other] { $brace } against it, break the foe, or deal { $damage } to make it falter.
    }
    .parryable = Deal { $damage } and it falters.
say-afflicts = Unless parried, it { $operations }.
    .unparryable = Unless a shield stops it all, it { $operations }.
say-charge = Gathers a great blow. Break it to cancel.
say-item = { $base } of { $affix }
say-term = { $term }: { $meaning }
say-pays = Reward: { $pay }.
say-sight = { $rows ->
        [1] You see only the next row.
       *[other] You see only { $rows } rows ahead.
    }
    .flame = You see one row ahead for each flame, and always the next.
say-reach = { $least ->
        [0] You can reach any lane.
       *[other] You can’t keep your lane, but can reach either of the others.
    }
say-staying = Keeping your lane: { $toll }.
say-crossing = Changing lane: { $toll }.
ask-round = Win by round { $limit }
ask-skills = { $limit ->
        [0] Use no skill
        [one] Use one skill at most
       *[other] Use { $limit } skills at most
    }
ask-breaks = { $limit ->
        [one] Break a foe
        [2] Break foes twice
       *[other] Break foes { $limit } times
    }
ask-perfects = { $limit ->
        [one] Land a Perfect
       *[other] Land { $limit } Perfects
    }
ask-taken = { $limit ->
        [0] Lose no health
       *[other] Lose { $limit } health at most
    }
ask-braces = { $limit ->
        [one] Brace once
        [2] Brace twice
       *[other] Brace { $limit } times
    }
rewrite-echo = { $moment ->
        [parry] Your effects on a parry happen twice.
        [roundStart] Your effects at the start of a round happen twice.
        [roundEnd] Your effects at round’s end happen twice, even a Burn or Poison on you.
        [break] Your effects on breaking a foe happen twice.
       *[afflict] Your effects on applying an affliction happen twice.
    }
rewrite-twice = { $tag ->
        [strike] Each Strike is played twice.
        [brace] Each Brace is played twice.
        [heavy] Each heavy skill is played twice, and paid for once.
        [supply] Each supply works twice.
       *[skill] Each skill is played twice, and paid for once.
    }
rewrite-barred = { $tag ->
        [strike] You can’t Strike.
        [brace] You can’t Brace.
        [heavy] You can’t use heavy skills.
        [supply] You can’t use supplies.
       *[skill] You can’t use skills.
    }
rewrite-lasts = { $status } never fades, on foes or on you.
rewrite-stance = { $stance ->
        [open] Every action leaves you open: blows deal ×1.5.
       *[other] Every action sets the { $name } stance.
    }
rewrite-bloodPays = Skills can spend energy that you lack, at { $price } a point.
rewrite-noGuard = An early press earns no Guard.
rewrite-parryIsPerfect = Every Parry is a Perfect.
rewrite-parriesAll = You can parry the unparryable.
rewrite-shieldLasts = Your shield lasts from round to round, up to your max health.
rewrite-boonsHit = Damage from boons counts as a hit, and sets off what a hit does.
rewrite-flameLasts = At { $flame } flame or less, a lane with no fight costs nothing.

when-fightStart = when a fight begins
    .foe = when a fight begins
when-roundStart = each round
    .foe = each round
when-roundEnd = at round’s end
    .foe = at round’s end
when-every = { $moment ->
        [roundEnd] after every { $rounds } rounds
       *[other] every { $rounds } rounds
    }
when-act = { $how ->
        [strike] when you Strike
        [brace] when you Brace
        [skill] after a skill
        [heavy] after a heavy skill
        [stolen] after a stolen move
        [supply] after using a supply
       *[any] when you act
    }
    .foe = after its move
when-aim = { $how ->
        [strike] with a Strike
        [skill] with a skill
        [heavy] with a heavy skill
        [stolen] with a stolen move
       *[any] next time
    }
    .foe = on its next attack
when-deal = { $how ->
        [boon] with boons
        [counter] with counters
        [status] with afflictions
       *[skill] with your own actions
    }
when-hit = { $how ->
        [strike] when a Strike hits
        [skill] when a skill hits
        [heavy] when a heavy skill hits
        [companion] when a bite lands
       *[any] on a hit
    }
    .foe = { $how ->
        [miss] when you miss a parry
       *[any] on a hit
    }
when-struck = { $how ->
        [guard] on a Guard
        [miss] when you miss a parry
       *[any] when hit
    }
    .foe = { $how ->
        [strike] when hit by a Strike
        [skill] when hit by a skill
        [heavy] when hit by a heavy skill
        [counter] when hit, even by your counter
       *[any] when hit
    }
when-parry = { $how ->
        [perfect] on a Perfect
       *[any] when you parry
    }
    .foe = { $how ->
        [perfect] on your Perfect
       *[any] when parried
    }
when-finisher = after a finisher
when-afflict = { $how ->
        [named] when you apply { $status }
       *[any] when you apply an affliction
    }
when-heal = when you heal
when-break = when you break a foe
    .foe = when broken
when-kill = on a kill
when-death =
    .foe = on death

if-stance = in { $stance } stance
    .foe = against your { $stance } stance
if-broken = if the foe is broken
    .foe = if it is broken
if-repeated = if your action is the same as your last
if-varied = if your action differs from your last
if-round = { $is ->
        [atLeast] from round { $value }
       *[below] { $value ->
            [2] in the first round
           *[other] before round { $value }
        }
    }
if-foes = { $is ->
        [atLeast] with { $value } or more foes standing
       *[below] with one foe left
    }
if-streak = from { $value } parries in a row
if-having = { $who ->
        [you] if you have { $what }
        [it] if it has { $what }
       *[target] if the foe has { $what }
    }
having-healthPercent = { $is ->
        [atLeast] { $value }% health or more
       *[below] under { $value }% health
    }
having-shield = { $is ->
        [atLeast] a shield
       *[below] no shield
    }
having-energy = { $is ->
        [atLeast] { $value } energy or more
       *[below] { $value ->
            [1] no energy left
           *[other] under { $value } energy
        }
    }
having-flame = { $is ->
        [atLeast] { $value } flame or more
       *[below] under { $value } flame
    }
having-stacks = { $is ->
        [below] no { $status }
       *[atLeast] { $value ->
            [1] { $status }
           *[other] { $status } ×{ $value }
        }
    }

do-damage = { $to ->
        [self] take { $amount }
        [enemies] deal { $amount } to all foes
        [them] deal them { $amount }
        [rest] deal { $amount } to the other foes
       *[other] deal { $amount }
    }
    .foe = { $to ->
        [self] takes { $amount }
        [allies] deals { $amount } to its allies
       *[other] deals { $amount } to you
    }
do-hit = { $to ->
        [enemies] hit all foes for { $amount }
        [them] hit them for { $amount }
        [rest] hit the other foes for { $amount }
       *[other] hit for { $amount }
    }
do-heal = heal { $amount }
    .foe = { $to ->
        [allies] heals its allies for { $amount }
        [other] heals you for { $amount }
       *[self] heals { $amount }
    }
do-shield = shield for { $amount }
    .foe = { $to ->
        [allies] shields its allies for { $amount }
       *[self] shields for { $amount }
    }
do-stagger = { $to ->
        [enemies] add { $amount } stagger to all foes
        [them] add { $amount } stagger to each
       *[other] add { $amount } stagger
    }
    .foe = { $to ->
        [allies] adds { $amount } stagger to its allies
       *[self] takes { $amount } stagger
    }
do-status = { $to ->
        [less] lose { $amount }
        [self] gain { $amount }
        [enemies] apply { $amount } to all foes
        [them] apply { $amount } to each
        [rest] apply { $amount } to the other foes
       *[other] apply { $amount }
    }
    .foe = { $to ->
        [less] loses { $amount }
        [self] gains { $amount }
        [allies] gives its allies { $amount }
       *[other] gives you { $amount }
    }
do-cleanse = shed all afflictions
    .foe = sheds all afflictions
do-remove = { $to ->
        [self] lose all { $amount }
       *[other] remove its { $amount }
    }
    .foe = { $to ->
        [self] loses its { $amount }
        [allies] removes its allies’ { $amount }
       *[other] removes your { $amount }
    }
do-boost = hit for { $amount }% damage
    .foe = hits for { $amount }% damage
do-multiply = multiply damage ×{ $amount }
    .growing = multiply damage by +{ $amount }%
do-notch = gain { $amount }
do-clear = lose these notches
do-again = take an extra action
do-energy = { $to ->
        [less] lose { $amount } energy
       *[self] gain { $amount } energy
    }
    .foe = { $to ->
        [less] drains { $amount } energy
       *[self] gives you { $amount } energy
    }
do-flame = { $to ->
        [less] burn { $amount } flame
       *[self] gain { $amount } flame
    }
    .foe = { $to ->
        [less] steals { $amount } flame
       *[self] gives you { $amount } flame
    }
do-summon = summons { $amount }

points-damage = { $amount } damage
    .portion = { $amount } as damage
points-heal = { $amount } health
    .portion = for { $amount }
points-notch = { $amount ->
        [1] a notch
       *[other] { $amount } notches
    }
    .portion = { $amount } as notches
# Each portion has a $purpose: hit, resolve, price, or what its operation does (damage, heal, shield, status…).
portion-power = { $percent }% power
portion-maxHealth = { $who ->
        [you] { $percent }% of your max health
       *[it] { $percent }% of its max health
    }
portion-missingHealth = { $who ->
        [you] { $percent }% of your missing health
        [it] { $percent }% of its missing health
       *[target] { $percent }% of the foe’s missing health
    }
portion-shield = { $who ->
        [you] { $percent }% of your shield
       *[it] { $percent }% of its shield
    }
portion-stacks = { $who ->
        [you] { $percent }% of your { $status }
        [it] { $percent }% of its { $status }
       *[target] { $percent }% of the foe’s { $status }
    }
portion-damage = { $percent }% of the damage
portion-blow = { $percent }% of the blow
portion-health = { $who ->
        [you] { $percent }% of your health
       *[it] { $percent }% of its health
    }
portion-overkill = { $percent }% of the damage to spare
portion-healed = { $percent }% of the healing
portion-notches = { $percent }% of the notches
per-stacks = { $who ->
        [you] { $operation } per { $status } on you
        [it] { $operation } per { $status } on it
       *[target] { $operation } per { $status } on the foe
    }
per-energy = { $operation } per energy you hold
per-flame = { $operation } per flame in your lantern
per-round = { $operation } per round fought
per-foes = { $operation } per foe standing
per-streak = { $operation } per parry in a row
per-spent = { $operation } per energy spent
per-notches = { $operation } per notch
per-afflictions = { $who ->
        [you] { $operation } per affliction on you
        [it] { $operation } per affliction on it
       *[target] { $operation } per affliction on the foe
    }

## Rewards

stake-heals = Heals up to { $health }
stake-points = +{ $points } points
stake-nothing = Nothing more
gift-health = { $change }% health
gift-flame = { $change } flame
gift-gold = { $change } gold
gift-gems = { $change } { $count ->
        [one] gem
       *[other] gems
    }
gift-xp = { $change } XP
gift-boons = { $count ->
        [one] A boon
       *[other] { $count } boons
    }
gift-wildBoons = { $count ->
        [one] A wild boon
       *[other] { $count } wild boons
    }
gift-keeps = { $count ->
        [one] Keep one more boon
       *[other] Keep { $count } more boons
    }
gift-bagSlots = { $change } bag slots
gift-fortune = Your next { $count } drops roll twice for rarity
gift-drop = { $slot ->
        [set] A set piece
        [weapon] A weapon
        [armour] Armour
        [helm] A helm
        [boots] Boots
        [charm] A charm
       *[any] An item
    }
    .rare = { $thing } ({ $rarity } or better)
gift-supply = { $supply } ×{ $count }
gift-status = { $status } in your next fight
rarity-0 = Common
rarity-1 = Uncommon
rarity-2 = Rare
rarity-3 = Epic
rarity-4 = Legendary
rarity-5 = Mythic
