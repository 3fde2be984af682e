## The hero

play-level = Lv { $level }
play-hero = Level { $level }, { $xp } of { $next } XP.
play-health = Health { $health } of { $most }
play-xp = { $xp } XP
play-gold = { $gold } gold
play-gems = { $gems ->
    [one] { $gems } gem
   *[other] { $gems } gems
}
play-flame = Flame { $flame } of { $most }
    .change = { $change } flame
    .rule = A won fight feeds it. Any other lane burns 1, or { $burn } health once it is out.
    .use = High flame finds rarer loot. Under { $safe }, the Warden is stronger.
play-boost = +{ $boost }%
play-warden = { $rows ->
    [0] The Warden is here.
    [one] One row to the Warden.
   *[other] { $rows } rows to the Warden.
} { $boost ->
    [0] Your flame is bright enough.
   *[other] Low flame makes it { $boost }% stronger.
}
play-powers = Boons and rules
play-talents = { $points ->
    [one] Spend { $points } talent point
   *[other] Spend { $points } talent points
}
play-map = Map
play-bag = Bag
    .upgrade = Bag, with an upgrade
play-gear = Gear
arrival-night = Night { $night } · Leg { $number } of { $legs }
play-pause = Pause
play-nothing = Nothing to show just now.

## The road

arrival = Leg { $number }{ $rank ->
    [1] {""}
   *[other] {" "}· Rank { $rank }
}{ $attempt ->
    [1] {""}
   *[other] {" "}· Try { $attempt }
}
lanes = Lanes
    .side = { $lane ->
        [0] Left:
        [1] Middle:
       *[2] Right:
    }
    .beyond = Row { $number }. Left: { $left }. Middle: { $middle }. Right: { $right }.
    .barred = Row { $number }. { $middle } bars every lane.
    .elite = { $name }, elite
    .burn = Burns { $burn } health
    .slides = You can’t stay
stake-prize = Prize:
stake-bounty = Bounty:
stake-terms = Terms:
standing-open = { $done } of { $needed }
standing-met = { $needed ->
    [0] on course
   *[other] done, now win
}
standing-lost = missed
danger-easy = Easy fight
danger-fair = Fair fight
danger-hard = Hard fight
danger-deadly = Deadly fight
lane-elite = Elite · { $danger ->
    [easy] easy
    [fair] fair
    [hard] hard
   *[deadly] deadly
}
    .prize = { $loot ->
        [loot] rare drop, boon
       *[none] a boon
    }
lane-warden = Warden
    .more = There is no way round
    .plain = The plain fight
lane-chest = Chest
    .gives = An item
    .mimic = Is it… breathing?
lane-coins = Coin Cache
lane-campfire = Campfire
    .gives = { $health ->
        [0] Already whole
       *[other] Heal { $health }
    }
    .more = or temper gear
lane-shrine = Shrine
    .gives = A boon
    .more = for { $health } health
lane-trader = Trader
    .gives = Buy, sell, upgrade
lane-unknown = Unknown
    .gives = Someone, or something
    .traveller = A fellow traveller

## The fight

fight-round = Round { $round }
fight-phase = Phase { $phase }
fight-fury = Fury +{ $fury }%
fight-greeting = “{ $words }”
fight-sheet = About this Warden
fight-log = Fight log
fight-foes = Foes
fight-actions = Actions
fight-supplies = Supplies
fight-flee = Flee
fight-shield = Shield { $shield }
fight-stagger = Stagger { $stagger } of { $poise }
fight-broken = Broken
fight-energy = Energy { $energy } of { $most }
    .rule = +1 for a Strike, a Brace, a new round and a round’s first parry.
fight-cost = Costs { $cost } energy
    .health = Health pays for the energy that you lack.
fight-chain = Chain ×{ $links }
origin-learnt = A Warden’s move
origin-forked = Forked
fight-stock = { $stock } in hand
intent-attack = { $times ->
    [one] { $damage } damage
   *[other] { $times } blows of { $damage }
}
intent-guard = Guards
intent-charge = Charges
intent-buff = Rallies
intent-hex = Hexes
intent-summon = Summons
intent-postponed = Reeling
intent-resolve = Deal { $resolve } to stop it
    .short = Stop: { $resolve }
forecast-damage = { $foes ->
    [one] { $damage } damage
   *[other] { $damage } over { $foes } foes
}
forecast-wins = wins
forecast-slain = kills { $slain }
forecast-breaks = breaks
forecast-falters = stops its blow
forecast-again = Then act again
forecast-health = { $change } health
forecast-no-healing = heals nothing now
forecast-cleanse = cleanses
forecast-energy = +{ $energy } energy
forecast-wider = Wider parry
forecast-open = { $incoming ->
    [0] Open, but no blow comes
   *[other] Open
}
    .rise = Open: blows rise to { $incoming }
forecast-riposte = { $perfects ->
    [0] No counter lands
    [one] Perfect returns { $total } · no Guard
   *[other] { $perfects } Perfects return { $total } · no Guard
}
forecast-blows = { $trend ->
    [1] Blows rise to { $incoming }
    [-1] Blows fall to { $incoming }
   *[0] Blows shift, still { $incoming }
}
    .none = No blow comes
forecast-fatal = { $fatal ->
    [always] You will fall
    [perfect] A Perfect is fatal
   *[unparried] Parry or fall
}
parry = Parry
    .how = Tap anywhere as the ring closes
    .now = Tap now!
    .again = Once more · no Perfect
    .blow = { $of ->
        [1] A blow of { $damage }
       *[other] A blow of { $damage } · { $blow } of { $of }
    }
    .share = Take { $share }%
    .left = { $left } left this fight
parry-beam = Hold
    .how = Press as the first ring closes, and hold
    .now = Press and hold now!
parry-release = Let go
    .how = Let go as the second ring closes
    .now = Let go now!
grade-perfect = Perfect
grade-parry = Parry
grade-guard = Guard
grade-miss = Miss
grade-fumble = Too soon
grade-offset = { $side ->
    [-1] { $ms } ms early
    [1] { $ms } ms late
   *[0] Dead on
}
grade-blow = { $blow } of { $of }
float-turn = Your turn
float-mimic = Mimic!
float-won = Victory
float-flawless = Flawless
float-sweep = No parry missed
    .pays = Double gold
float-bounty = Bounty won
float-unhurt = No damage
float-finisher = Finisher
float-faltered = Falters
float-again = Act again
float-perk = New perk
float-forked = A new form
float-level = Level { $level }
float-evolved = Evolution

## What happened

told-acted = You use { $skill }.
told-moved = { $name }: { $move }.
told-postponed = { $name } loses a turn.
told-faltered = { $name } falters, and gives up { $move }.
told-finisher = You strike a finisher.
told-actsAgain = You act again.
told-chain = A chain of { $links }, for { $damage } damage in all.
told-graded = { $of ->
    [1] { $grade }.
   *[other] { $grade }, { $blow } of { $of }.
}
told-hurt = { $side ->
    [hero] You take
   *[foe] { $name } takes
} { $amount } from { $source }{ $blocked ->
    [0] .
   *[other] , { $blocked } blocked.
}
told-healed = { $side ->
    [hero] You heal { $amount }.
   *[foe] { $name } heals { $amount }.
}
told-shielded = { $side ->
    [hero] You gain { $amount } shield.
   *[foe] { $name } gains { $amount } shield.
}
told-afflicted = { $side ->
    [hero] You gain { $status } ×{ $stacks }.
   *[foe] { $name } gains { $status } ×{ $stacks }.
}
told-broken = { $name } is broken.
told-summoned = { $name } joins the fight.
told-slain = { $name } falls.
told-phased = { $name } enters phase { $phase }.
told-won = You win.
told-fled = You get away.
told-fell = You fall.
told-revived = You rise again.
told-gained = Gained: { $gains }.
told-turn = Round { $round }, { $energy } energy.
told-intent = { $name }: { $intent }.

## Why not

refused-noSuchThing = Not here
refused-outOfReach = Out of reach
refused-noEnergy = Not enough energy
refused-stunned = You are stunned
refused-barred = A rule bars it
refused-noneLeft = None left
refused-noEscape = No escape
refused-noGold = Not enough gold
refused-noGems = Not enough gems
refused-noHealth = Not enough health
refused-noFlame = Not enough flame
refused-bagFull = Your bag is full
refused-unconfirmed = Needs your word
refused-atMost = At its limit

## Hints

hint-demo = Attack, then tap as the ring closes to parry.
hint-lane = Pick a lane. The road waits for you.
hint-flame = Fights feed your flame. Other lanes burn it.
hint-reach = You move one lane a row, so look ahead.
hint-dark = Your lantern is out: quiet lanes now burn health.
hint-talents = You have talent points: tap the gold star above.
hint-elite = Elites pay well, and can kill you.
hint-warden = Reach the Warden with 3 flame, or it is stronger.
hint-intent = The badge over a foe shows its next move. Choose yours.
hint-parry = This first blow waits for you. A Perfect takes no damage.
hint-energy = Skills spend energy. Strike, Brace and parries earn it.
hint-target = Tap a foe to target it.
hint-rhythm = One dot for each blow. Parry them all.
hint-held = A held blow hangs before it falls. Trust the ring.
hint-feint = A feint swings false first. Trust the ring.
hint-charge = A great blow is coming. Fill the gold bar to break it.
hint-unparryable = { $brace ->
        [none] No parry stops this blow. Break or kill.
       *[other] No parry stops this blow. { $brace }, break or kill.
    }
hint-stagger = Perfects and heavy hits fill the gold bar. Full, the foe loses a turn.
hint-potion = You are badly hurt. The flask holds your supplies.
hint-fury = Foes grow fiercer each round now. End it.
hint-threat = { $brace ->
        [none] No parry stops this. Deal the damage on its badge, or break it.
       *[other] No parry stops this. Deal the damage on its badge, { $brace }, or break it.
    }
hint-beam = A beam: press as the first ring closes, let go at the second.
hint-finisher = Meet three blows or more, all Perfect, for a free finisher.
hint-again = You have another action before the foes move.
hint-prize = The gold line on a fight’s card is its prize.
hint-bounty = A bounty pays more if you win its way. You may ignore it.
hint-terms = Each edge is a handicap for a prize. The middle is the plain fight.
hint-bend = This land bends the road. The Warden’s meter above tells how.
hint-build = Tap your boons’ icons, above, to see your build.
