stop-leave = Walk on
reward =
    .rounds = { $round ->
        [one] { $round } round
       *[other] { $round } rounds
    }
    .dealt = { $dealt } damage
    .parries = { $parries } of { $blows } parried
    .warden = { $warden } falls
    .sweep = No parry missed: double gold
campfire = There is time for one thing before it dies.
    .rest = Rest
    .temper = Temper
    .raise = Raise an item’s level
    .weapon = Weapon to Lv { $level }
    .other = or another item
    .capped = Nothing to raise here
    .reassign = Reassign for free
    .which = Temper which?
shrine = It gives, and it is thirsty.
    .pray = Pray
    .pass = Keep your blood
fork = { $skill } forks
    .why = Practice pays
    .rule = Choose the form that it takes, for good.
    .now = { $skill }, now
telling =
    .odds = { $odds }%
    .full = You have no need of it
    .nothing = Nothing comes of it
    .fight = { $fight ->
        [elite] An elite fight
       *[monster] A fight
    }
    .draw = Draw your weapon
    .remembered = This will be remembered
    .meeting = { $name } · { $meeting } of { $meetings }
    .walker = Walker: { $name }
    .keepsake = Keepsake: { $name }
    .boon = { $element ->
        [fire] You carry a boon of fire
        [frost] You carry a boon of frost
       *[other] You carry the right boon
    }
    .past = Because of what you did
crossroads = { $ways ->
    [one] One road is left
   *[other] The road forks
}
    .leg = Leg { $leg } of { $legs }
    .trophies = Win one of:
find-wear = Wear it
find-leave = Leave it
    .ask = Leave it behind?
    .better = { $count ->
        [one] { $items } is better than what you wear, and you have no bag to keep it in.
       *[other] { $items } are better than what you wear, and you have no bag to keep them in.
    }
trader-worn = Gear that you buy is worn at once.
trader-fuses = Fuses into { $name }
trader-buy = Buy
trader-sell = Sell
trader-upgrade = Upgrade
trader-slots = +{ $slots } bag slots
