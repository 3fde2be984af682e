offer = Choisis un don
    .wild = Choisis un don sauvage
    .from = { $from ->
        [level] Niveau { $level }
        [leg] Nouvelle étape
        [elite] Le prix d’une élite
        [shrine] L’autel répond
        [wild] Quelque chose remue
        [lasting] La dette d’un Gardien
       *[tale] Un présent
    }
    .is-wild = Sauvage
    .price = Prix :
    .fuses = Fusionne avec : { $partner }
    .pairs = Évolue avec : { $partner }
    .reroll = Autre offre
    .none = Ne rien prendre
offer-rank = Rang { $rank ->
    [1] I
    [2] II
   *[3] III
}
lesson-rank = Reprends un don, et il se renforce.
lesson-wild = Les dons sauvages se multiplient. Chacun a son prix.
lesson-evolution = La bonne paire fusionne en un don plus puissant.
lesson-lasting = Les Gardiens vaincus te le doivent. Il est durable.
build-open = { $waiting ->
    [0] Tes pouvoirs
    [one] Tes pouvoirs, avec un trophée à choisir
   *[other] Tes pouvoirs, avec { $waiting } trophées à choisir
}
talents-again = { $points ->
    [one] Placer { $points } point comme avant
   *[other] Placer { $points } points comme avant
}
