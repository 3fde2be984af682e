gear-equip = Equip
gear-unequip = Take off
gear-worn = Worn
    .all = Worn gear
gear-bare = Nothing
gear-busy = Gear can’t change during a fight.
gear-skins = Skins
gear-health = { $health } health
gear-power = { $power } power
gear-gain = { $side ->
    [1] ▲ { $percent }%
    [-1] ▼ { $percent }%
   *[0] =
}
    .said = { $side ->
        [1] About { $percent }% stronger
        [-1] About { $percent }% weaker
       *[0] No stronger or weaker
    }
gear-against = Against { $worn }:
gear-loses = You lose: { $line }
gear-stowed = Into the bag: { $items }.
gear-donned = Now worn: { $item }.
gear-raised = To Lv { $level }
gear-set = { $set } set · { $pieces } worn
    .bonus = The { $set } set’s bonus for { $needed } pieces
gear-sets = Sets
gear-bonus = { $needed } pieces: { $bonus }
gear-room = { $used }/{ $slots } slots
gear-empty = Your bag is empty. The road will see to that.
    .filtered = Nothing of that kind.
gear-filter = Show
    .all = All
gear-order = Sort
gear-order-best = Best first
gear-order-worst = Worst first
gear-order-rarity = By rarity
gear-order-level = By level
gear-order-slot = By kind
gear-order-newest = Newest first
gear-lots = Sell by rarity
    .rule = { $where ->
        [trader] Upgrades are never sold this way.
       *[road] Upgrades are never sold this way. A trader pays more.
    }
gear-named = { $name } ({ $rarity }, Lv { $level })
gear-precious = { $why ->
    [upgrade] It is better than what you wear.
    [set] It is part of a set.
   *[rare] Few finds are so rare.
}
    .lot = { $count ->
        [one] One of them is precious: an upgrade, a set piece, or Epic or better.
       *[other] { $count } of them are precious: upgrades, set pieces, or Epic or better.
    }
gear-sale = { $count ->
    [one] Sell { $item }?
   *[other] Sell { $count } items?
}
    .terms = { $where ->
        [trader] You get { $gold } gold, and can buy back until you walk on.
       *[road] You get { $gold } gold, and there is no buying back.
    }
gear-back = Buy back
    .rule = What you sell waits under Buy, at the same price, until you walk on.
gear-full = Your bag is full
    .sells = Walking on sells { $items } for { $gold } gold.
    .short = { $count ->
        [one] Only precious things are left, so you choose one to sell.
       *[other] Only precious things are left, so you choose { $count } to sell.
    }
    .fits = Now it all fits.
    .sold = To make room, you sold { $items } for { $gold } gold.
gear-upgrade = Gold and a twin raise an item’s level. The twin is used up.
    .none = Gold and a twin raise an item’s level. You carry no twins, though a trader often stocks one.
    .capped = It can gain nothing more on this leg
gear-twin = Use up { $twin }
    .question = Use up { $twin }?
    .terms = It will be gone for good, to raise { $item }. { $gain }.
    .yes = Use it up
gear-gave = { $relic } gave: { $gifts }
talents = Talents
    .points = { $points ->
        [0] No points to spend
        [one] { $points } point to spend
       *[other] { $points } points to spend
    }
    .each = { $gives } a point
    .again = All in { $talents }
    .next = At { $points }: { $name }.
    .perks = Perks earned
    .where = Points can be reassigned for free at any campfire.
    .unlearn = Take all points back
gear-sell = Sell
gear-powers = Bonuses, boons and rules
gear-skill = { $skill }: { $does }
    .gained = Gain { $skills }
    .lost = Lose { $skills }
