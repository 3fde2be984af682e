## After a Warden

trophy = Prends son coup ou son souvenir
    .kind = { $take ->
        [move] Coup : rejoint ta main
       *[keepsake] Souvenir : agit toujours
    }
    .pushes = Remplace : { $name }. Tu pourras changer dans tes pouvoirs.
    .taken = { $take ->
        [move] Appris : { $name }
       *[keepsake] Emporté : { $name }
    }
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
