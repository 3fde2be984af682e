pilgrimage-kicker = One life · Five Wardens
pilgrimage-about = Every boon lasts, and a fall is the end.
pilgrimage-set-out = Set out
pilgrimage-locked = Locked
pilgrimage-nights = Nights
pilgrimage-night = Night { $night }
    .named = Night { $night }: { $name }
    .won = Night { $night } won
    .earlier = And still
    .needs = Win Night { $night } with this Walker to open it.
pilgrimage-under-way = Under way · Leg { $leg } of { $legs }
pilgrimage-replace = Leave your Pilgrimage?
    .text = One is under way ({ $place }). A new one takes its place, and it is kept under Load Game, in Earlier copies.
    .yes = Begin the new one
pilgrimage-link = A road from a link: the same lands, Walker and Night as its sender had.
    .own = Choose my own
pilgrimage-door-history = History
pilgrimage-door-collection = Collection
pilgrimage-door-unlocks = Unlocks
walkers-heading = Who walks?

## The end

pilgrimage-won = The road is walked
pilgrimage-lost = Fallen at { $place }
pilgrimage-again = Again
    .higher = Again, on Night { $night }
past-route = The route
    .beaten = Beaten: { $warden }
    .fell = Left standing: { $warden }
past-killer = Felled by
past-hardest = Greatest hit
    .figure = Greatest hit: { $amount }
past-tally = In all
    .figures = Level { $level } · { $kills } slain · { $perfects ->
        [one] { $perfects } Perfect
       *[other] { $perfects } Perfects
    }
past-same-road = Retry this road
past-copy-link = Copy its link
past-message = Wardenroad · { $who } · { $verdict }. Walk the same road:
past-saved = The picture is saved.
    .copied = The picture is saved, and its link copied.

## What is kept

history-tally = { $won } won of { $count }
history-none = No Pilgrimage has ended yet. The last fifty will be kept here.
unlocks-about = Each brings more to meet on a Pilgrimage, and none makes you stronger. Journeys count too.
unlocks-open = Unlocked
unlocks-opened = Unlocked
collection-boons = Boons
collection-evolutions = Evolutions
collection-moves = Moves
collection-keepsakes = Keepsakes
collection-unfound = Not yet found
collection-where =
    .boon = Any offer of boons may hold it.
    .wild = A wild boon. They are rare, and each has its price.
    .locked = A wild boon of the journey. To bring it into Pilgrimages: { $goal }
    .walker = It is offered to one Walker alone: { $walker }.
    .evolution = { $one } and { $other } fuse into it.
    .trophy = { $warden } gives it up when beaten.
