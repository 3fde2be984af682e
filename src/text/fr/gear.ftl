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
gear-stowed = Dans le sac : { $items }.
gear-donned = Sur toi : { $item }.
gear-raised = Passe au niv. { $level }
gear-set = Panoplie { $set } · { $pieces } sur toi
    .bonus = Le bonus à { $needed } pièces de la panoplie { $set }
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
gear-named = { $name } ({ $rarity }, niv. { $level })
gear-precious = { $why ->
    [upgrade] Cet objet vaut mieux que ce que tu portes.
    [set] Cet objet fait partie d’une panoplie.
   *[rare] Peu de trouvailles sont aussi rares.
}
    .lot = { $count ->
        [one] L’un d’eux est précieux : meilleur que ton équipement, pièce de panoplie, ou au moins épique.
       *[other] { $count } d’entre eux sont précieux : meilleurs que ton équipement, pièces de panoplie, ou au moins épiques.
    }
gear-sale = { $count ->
    [one] Vendre { $item } ?
   *[other] Vendre { $count } objets ?
}
    .terms = { $where ->
        [trader] Tu reçois { $gold } d’or, avec rachat possible jusqu’à ton départ.
       *[road] Tu reçois { $gold } d’or, sans rachat possible.
    }
gear-back = Racheter
    .rule = Ce que tu vends t’attend sous Acheter, au même prix, jusqu’à ton départ.
gear-full = Ton sac est plein
    .sells = En repartant, tu vends { $items } pour { $gold } d’or.
    .short = { $count ->
        [one] Il ne reste que des objets précieux : à toi d’en vendre un.
       *[other] Il ne reste que des objets précieux : à toi d’en vendre { $count }.
    }
    .fits = Maintenant, tout rentre.
    .sold = Pour faire de la place, tu as vendu { $items } pour { $gold } d’or.
gear-upgrade = De l’or et un doublon élèvent le niveau d’un objet. Le doublon est consommé.
    .none = De l’or et un doublon élèvent le niveau d’un objet. Tu n’as aucun doublon, mais l’étal en propose souvent un.
    .capped = Plus rien à gagner pendant cette étape
gear-twin = Consommer { $twin }
    .question = Consommer { $twin } ?
    .terms = Il disparaîtra pour de bon, au profit de { $item }. { $gain }.
    .yes = Consommer
gear-gave = { $relic } a donné : { $gifts }
talents = Talents
    .points = { $points ->
        [0] Aucun point à placer
        [one] { $points } point à placer
       *[other] { $points } points à placer
    }
    .each = { $gives } par point
    .again = Tout en { $talents }
    .next = À { $points } : { $name }.
    .perks = Atouts acquis
    .where = Tu peux replacer tes points sans frais à chaque feu de camp.
    .unlearn = Reprendre les points
gear-sell = Vendre
gear-powers = Bonus, dons et règles
gear-skill = { $skill } : { $does }
    .gained = Tu gagnes : { $skills }
    .lost = Tu perds : { $skills }
