achievement-first-blood = First Blood
achievement-hunter = Hunter
achievement-quiet-road = Quiet Road
achievement-picking-fights = Picking Fights
achievement-giant-killer = Giant Killer
achievement-gate-opener = Gate Opener
achievement-ring-of-keys = Ring of Keys
achievement-no-keepers = No Keepers
achievement-naturalist = Naturalist
achievement-full-book = Full Book
achievement-not-today = Not Today
achievement-wall-of-steel = Wall of Steel
achievement-just-so = Just So
achievement-clockwork = Clockwork
achievement-in-step = In Step
achievement-long-dance = Long Dance
achievement-spotless = Spotless
achievement-clean-cloak = Clean Cloak
achievement-off-balance = Off Balance
achievement-wrecker = Wrecker
achievement-felt-that = Felt That
achievement-thunderbolt = Thunderbolt
achievement-heavy-purse = Heavy Purse
achievement-dragon-bed = Dragon Bed
achievement-blisters = Blisters
achievement-worn-soles = Worn Soles
achievement-seasoned = Seasoned
achievement-old-hand = Old Hand
achievement-worlds-edge = World’s Edge
achievement-round-again = Round Again
achievement-something-new = Something New
achievement-alchemist = Alchemist
achievement-up-again = Up Again
achievement-regular = Regular
achievement-well-dressed = Well Dressed
achievement-stuff-of-songs = Stuff of Songs
achievement-one-fell-swoop = One Fell Swoop
achievement-untouchable = Untouchable
achievement-by-a-thread = By a Thread
achievement-in-the-dark = In the Dark

goal-kills = { $goal ->
        [one] Slay a foe.
       *[other] Slay { $goal } foes.
    }
goal-elites = Beat { $goal } elites.
goal-wardens = { $goal ->
        [one] Beat a Warden.
       *[other] Beat { $goal } Wardens.
    }
goal-wardensKnown = Beat { $goal } different Wardens.
goal-foesKnown = Slay { $goal } kinds of foe.
goal-parries = Parry { $goal } blows.
goal-perfects = Land { $goal } Perfects.
goal-longestStreak = Parry { $goal } blows in a row in one fight.
goal-flawless = { $goal ->
        [one] Win a flawless fight.
       *[other] Win { $goal } flawless fights.
    }
goal-breaks = Break { $goal } foes.
goal-hardestHit = Deal { $goal } damage in one hit.
goal-gold = Earn { $goal } gold.
goal-distance = Walk { $km } km.
goal-highestLevel = Reach level { $goal }.
goal-furthestLeg = Reach leg { $goal }.
goal-evolutions = { $goal ->
        [one] Wake an evolution.
       *[other] Wake { $goal } evolutions.
    }
goal-falls = Fall { $goal } times.
goal-gotUp = Fall, and get up.
goal-days = Run { $goal } Daily Roads.
goal-setPieces = Wear { $goal } pieces of one set.
goal-rarityFound = Find a Legendary or Mythic item.
goal-killsAtOnce = Slay { $goal } foes at once.
goal-flawlessWarden = Beat a Warden flawlessly.
goal-narrowWin = Win with under { $percent }% health.
goal-darkWarden = Beat a Warden with no flame left.
