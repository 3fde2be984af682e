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
road-road = The road

## Stances and rhythms

stance-steady = Steady
    .effect = Blows come as they are.
stance-braced = Braced
    .effect = Parry windows are 50% wider.
stance-open = Open
    .effect = Leaves you open: blows deal ×1.5.
stance-riposte = Riposte
    .effect = An early press earns no Guard.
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

## Talents and stats

walker-wayfarer = Wayfarer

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
stat-window = { $change }% parry window
stat-stagger = { $change }% stagger
stat-counter = { $change }% counter damage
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
say-grows = { $side ->
        [foe] { $status } on it grows { $percent }% a round.
        [foes] { $status } on foes grows { $percent }% a round.
       *[hero] { $status } on you grows { $percent }% a round.
    }
say-subject = { $side ->
        [foe] it { $effects }
        [foes] each foe { $effects }
       *[hero] { $effects }
    }
say-stats = { $side ->
        [foes] Foes have { $stats }.
       *[hero] { $stats }.
    }
say-effects = { $effects }.
say-repeated = { $object } ×{ $times }
say-dose = { $status } ×{ $amount }
    .portion = { $status } ({ $amount })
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
        [1] Hit for { $percent }% power.
        [2] Hit twice for { $percent }% power.
       *[other] Hit { $times } times for { $percent }% power.
    }
    .all = { $times ->
        [1] Hit all foes for { $percent }% power.
        [2] Hit all foes twice for { $percent }% power.
       *[other] Hit all foes { $times } times for { $percent }% power.
    }
say-stagger = { $times ->
        [1] Add { $amount } stagger.
       *[other] Each hit adds { $amount } stagger.
    }
say-blocks = Shield for { $percent }% of the coming damage.
say-counter = Each Perfect this round returns { $percent }% power.
say-attack = { $rhythm }: { $times ->
        [1] { $percent }% power.
       *[other] { $times } blows of { $percent }% power.
    }
say-afflicts = Unless parried, it { $effects }.
    .unparryable = Unless a shield stops it all, it { $effects }.
say-charge = Gathers a great blow. Break it to cancel.
say-item = { $base } of { $affix }
say-term = { $term }: { $meaning }
say-skills = { $count ->
        [one] Skill: { $names }
       *[other] Skills: { $names }
    }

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
        [supply] after using a supply
       *[any] when you act
    }
    .foe = after its move
when-aim = { $how ->
        [strike] with a Strike
        [skill] with a skill
        [heavy] with a heavy skill
       *[any] on your next hit
    }
    .foe = on its next attack
when-hit = { $how ->
        [strike] when a Strike hits
        [skill] when a skill hits
        [heavy] when a heavy skill hits
       *[any] on a hit
    }
    .foe = { $how ->
        [miss] when you miss a parry
       *[any] on a hit
    }
when-struck = { $how ->
        [miss] when you miss a parry
       *[any] when hit
    }
    .foe = { $how ->
        [strike] when hit by a Strike
        [skill] when hit by a skill
        [heavy] when hit by a heavy skill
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
when-break = when you break a foe
    .foe = when broken
when-kill = on a kill
when-death =
    .foe = on death

if-stance = in { $stance } stance
    .foe = against your { $stance } stance
if-broken = if the foe is broken
    .foe = if it is broken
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
        [rest] deal { $amount } to the other foes
       *[other] deal { $amount }
    }
    .foe = { $to ->
        [self] takes { $amount }
        [allies] deals { $amount } to its allies
       *[other] deals { $amount } to you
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
        [self] lose { $amount }
       *[other] remove its { $amount }
    }
    .foe = { $to ->
        [self] loses its { $amount }
        [allies] removes its allies’ { $amount }
       *[other] removes your { $amount }
    }
do-boost = deal { $amount }% damage
    .foe = deals { $amount }% damage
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
per-stacks = { $who ->
        [you] { $effect } per { $status } on you
        [it] { $effect } per { $status } on it
       *[target] { $effect } per { $status } on the foe
    }
per-energy = { $effect } per energy you hold
per-flame = { $effect } per flame in your lantern
per-round = { $effect } per round fought
per-foes = { $effect } per foe standing
per-streak = { $effect } per parry in a row

## Rewards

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
