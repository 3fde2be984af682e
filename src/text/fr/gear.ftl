gear-equip = Équiper
gear-unequip = Retirer
gear-worn = Sur toi
    .all = Équipement porté
gear-bare = Rien
gear-busy = On ne change pas d’équipement en plein combat.
gear-skins = Apparences
gear-health = { $health } PV
gear-power = { $power } de puissance
gear-gain = { $side ->
    [1] ▲ { $percent } %
    [-1] ▼ { $percent } %
   *[0] =
}
    .said = { $side ->
        [1] Environ { $percent } % de force en plus
        [-1] Environ { $percent } % de force en moins
       *[0] Force égale
    }
gear-against = À la place de { $worn } :
gear-loses = Tu perds : { $line }
gear-raised = Passe au niv. { $level }
gear-loose = Plus de place : vente à ton départ
gear-set = Panoplie { $set } · { $pieces } sur toi
gear-sets = Panoplies
gear-bonus = { $needed } pièces : { $bonus }
gear-room = { $used }/{ $slots } places
gear-empty = Ton sac est vide. La route y pourvoira.
    .filtered = Rien de ce genre.
gear-filter = Afficher
    .all = Tout
gear-order = Trier
gear-order-best = Les meilleurs
gear-order-worst = Les moins bons
gear-order-rarity = Par rareté
gear-order-level = Par niveau
gear-order-slot = Par type
gear-order-newest = Les plus récents
gear-lots = Vendre par rareté
    .rule = { $where ->
        [trader] Ce qui vaut mieux que ton équipement est épargné.
       *[road] Ce qui vaut mieux que ton équipement est épargné. Un marchand paie davantage.
    }
gear-precious = { $count ->
    [one] Vendre une telle rareté ?
   *[other] Vendre { $count } raretés ?
}
    .text = Tu reçois { $gold } pièces d’or, sans rachat possible.
talents = Talents
    .points = { $points ->
        [0] Aucun point à placer
        [one] { $points } point à placer
       *[other] { $points } points à placer
    }
    .each = { $gives } par point
    .where = Tu peux replacer tes points sans frais à chaque feu de camp.
    .unlearn = Reprendre les points
gear-sell = Vendre
gear-powers = Bonus, dons et règles
gear-skill = { $skill } : { $does }
