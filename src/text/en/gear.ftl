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
gear-raised = To Lv { $level }
gear-loose = No room: sold when you leave
gear-set = { $set } set · { $pieces } worn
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
gear-precious = { $count ->
    [one] Sell something so rare?
   *[other] Sell { $count } rare finds?
}
    .text = You get { $gold } gold, and there is no buying back.
talents = Talents
    .points = { $points ->
        [0] No points to spend
        [one] { $points } point to spend
       *[other] { $points } points to spend
    }
    .each = { $gives } a point
    .where = Points can be reassigned for free at any campfire.
    .unlearn = Take all points back
gear-sell = Sell
gear-powers = Bonuses, boons and rules
gear-skill = { $skill }: { $does }
