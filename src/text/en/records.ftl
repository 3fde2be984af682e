records-kicker = Across every journey
records-tally = { $count } of { $total }
records-walked = { NUMBER($km, maximumFractionDigits: 1) } km walked
records-collection = Collection
records-ending = The ending
    .unseen = It waits at Road’s End
records-history = Pilgrimages
    .kept = { $count ->
        [0] None walked yet
        [one] The last one
       *[other] The last { $count }
    }
kilometres = { NUMBER($km, maximumFractionDigits: 1) } km

statistics-heading = Statistics
statistics-of-road = The road
statistics-of-fights = Fights
statistics-of-parries = Parries
statistics-hunted = Most hunted
    .foe = { $foe } × { $kills }
    .none = Nothing fears you yet.
statistic-distance = Distance
statistic-furthestLeg = Furthest leg
statistic-highestLevel = Highest level
statistic-gold = Gold earned
statistic-evolutions = Boons evolved
statistic-falls = Falls
statistic-fights = Fights won
statistic-kills = Foes slain
statistic-elites = Elites beaten
statistic-wardens = Wardens beaten
statistic-dealt = Damage dealt
statistic-taken = Damage taken
statistic-hardestHit = Hardest hit
statistic-breaks = Foes broken
statistic-parries = Parries
statistic-perfects = Perfects
statistic-flawless = Flawless fights
statistic-longestStreak = Most parries in a row

bestiary-heading = Bestiary
bestiary-met = { $count } of { $total } met
bestiary-unmet = Not yet met
bestiary-unbeaten = You have yet to beat it.
bestiary-tally = { $kills } slain · Fastest kill: { $fastest ->
        [one] one round
       *[other] { $fastest } rounds
    }
bestiary-story = Story
    .untold = { $wins ->
        [0] Meet this Warden to begin it.
        [1] Win this fight to read on.
       *[other] Win this fight { $wins } times to read on.
    }
bestiary-nature = Nature
bestiary-moves = Moves
bestiary-practise = Practice fight

achievements-heading = Achievements
achievements-earned = Earned
achievements-ahead = Still ahead
achievements-reward = { $gems ->
        [one] { $gems } gem
       *[other] { $gems } gems
    }
    .skin = { $gems } gems and the { $skin } skin

skins-heading = Skins
skins-worn = Worn
skins-locked = Locked
skins-by-demo = Finish the demo, or redeem its code.
skin-none = Wayfarer
    .look = Ink, a red scarf and a lantern.
skin-beta = Beta
    .look = An oil-slick film that shifts as you lean.
skin-wireframe = Wireframe
    .look = Cyan edges and a slow scanline.
skin-glitch = Glitch
    .look = Split colours that jump at every hit.
skin-void-chrome = Void Chrome
    .look = A black mirror with a white-hot rim.
