## After a Warden

trophy = Prends son coup ou son souvenir
    .kind = { $take ->
        [move] Coup : une technique
       *[keepsake] Souvenir : agit toujours
    }
    .pushes = Met en réserve : { $name }
    .taken = { $take ->
        [move] Appris : { $name }
       *[keepsake] Emporté : { $name }
    }
    .offered = Une victoire, un trophée au choix
    .waits = Le trophée t’attend dans tes pouvoirs.
keep = { $keeps ->
    [one] Garde ou élève un don
   *[other] Garde ou élève { $keeps } dons
}
    .slots = Places durables occupées : { $kept } sur { $most }
    .new-slot = Une nouvelle place s’ouvre.
    .rest = Ce que tu gardes dure. Le reste s’éteint avec l’étape.
    .full = Demande la place d’un don gardé
    .keeping = Tu gardes : { $name }
    .replace = À la place duquel ?
    .lost = Celui que tu choisis est perdu.
    .taken = { $rank ->
        [1] Gardé : { $name }
        [2] Gardé : { $name } II
       *[3] Gardé : { $name } III
    }
    .leave = Repartir sans garder de don ?
    .fades = { $count ->
        [one] { $names } s’éteint avec cette étape.
       *[other] { $names } s’éteignent avec cette étape.
    } Le choix attendra le prochain Gardien.

## The build screen

build-cost = { $cost ->
    [-1] Donne 1 d’énergie.
    [0] Ne coûte rien.
   *[other] Coûte { $cost } d’énergie.
}
build = Tes pouvoirs
build-tab-powers = Dons
build-tab-skills = Techniques
build-tab-keepsakes = Souvenirs
build-tab-trophies = Trophées
build-busy = Rien ne peut changer pendant un combat.
build-damage = Dégâts de ce combat : { $dealt }
    .last = Dégâts du dernier combat : { $dealt }
    .rest = Tout le reste
build-boons = Dons
    .none = Aucun pour l’instant. Niveaux, élites et autels en donnent.
    .lasting = Durables
    .fading = Pour cette étape
    .keep = Bats le Gardien pour en garder un.
    .falls = Après cette étape : { $rank }
build-near = À un don près
    .needs = Tu as : { $held }. Il te manque : { $missing }.
build-others = Aussi à l’œuvre
build-weapon = Celles de ton arme
    .forks = { $uses ->
        [0] Se transforme à ta prochaine victoire
        [one] Se transforme dans { $uses } usage
       *[other] Se transforme dans { $uses } usages
    }
build-spares = Techniques d’appoint
    .rule = Ta main tient les { $most } dernières que tu choisis.
    .held = En main
    .next = En main, et la prochaine à céder sa place
build-carried = Emportés : { $carried } sur { $most }
    .rule = Seuls ceux que tu emportes agissent. Choisis-en un pour le prendre ou le ranger.
    .held = Emporté
    .next = Emporté, et le prochain à céder sa place
build-trophies =
    .rule = Chaque Gardien vaincu te donne son coup ou son souvenir.
