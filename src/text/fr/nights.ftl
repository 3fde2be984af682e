## The Pilgrimage's Nights. Those with a rule share its name in rules.ftl.

night-clear = Ciel clair
night-short-wick = Mèche courte
night-omens = Présages
night-no-way-back = Sans retour
night-old-wounds = Vieilles plaies
night-wary = Méfiance
night-low-cloud = Ciel bas
night-bitter-draughts = Remèdes amers
night-cold-camps = Bivouacs froids
night-guttering = Flamme vacillante
night-thin-pickings = Maigre glane
night-ill-will = Rancune

hardship-none = La route telle qu’elle est, et une seule vie pour la faire.
hardship-startFlame = { $value ->
        [one] Chaque étape commence avec { $value } flamme.
       *[other] Chaque étape commence avec { $value } flammes.
    }
hardship-omens = { $value ->
        [lasting] Un présage te suit de sa contrée jusqu’à Bout-de-Route.
       *[local] Chaque contrée a son présage : une règle de plus pour ses ennemis, connue avant de choisir.
    }
hardship-noFlight = Impossible de fuir un combat.
hardship-mending = La chute d’un Gardien ne te rend que { $value } % des PV perdus.
hardship-sight = Tu ne vois que { $value } rangées devant toi.
hardship-campfireHeal = Le repos ne rend que { $value } % de tes PV.
hardship-offers = Tu ne choisis plus qu’entre { $value } dons.

## Unlocks

unlock-wild-risk = Sur le fil
unlock-wild-tally = Les bons comptes
unlock-wild-rot = La maladrerie
unlock-wild-echo = Échos
unlock-wild-blood = Le prix du sang
unlock-wild-grace = État de grâce
unlock-keepsakes-near = Souvenirs des terres proches
unlock-keepsakes-high = Souvenirs de la haute route
unlock-keepsakes-deep = Souvenirs des profondeurs
unlock-keepsakes-late = Souvenirs des heures tardives
unlock-keepsakes-last = Souvenirs de la dernière lieue
unlock-tales-graves = Contes des disparus
unlock-tales-games = Contes du hasard
unlock-tales-night = Contes de la veillée
unlock-gear-far = Équipement des terres lointaines
unlock-gear-further = Équipement du second passage
unlock-gear-furthest = Équipement de Bout-de-Route

walker-opened = Quelqu’un d’autre est prêt à prendre la route : { $name }.
opens-walker = Un Marcheur de plus, en Pèlerinage comme en voyage.
opens-boons = { $count } dons sauvages de plus peuvent t’être offerts.
opens-keepsakes = Les marchands peuvent vendre { $count } souvenirs de plus.
opens-earlyBases = { $count } nouveaux objets sont à trouver.
opens-tales = { $count } contes de plus t’attendent sur la route.

goal-highestNight = { $goal ->
        [one] Mène un Pèlerinage à son terme.
       *[other] Triomphe de la Nuit { $goal }.
    }
goal-walkersWon = Mène un Pèlerinage à son terme avec { $goal } Marcheurs différents.
goal-boonsFound = Découvre { $goal } dons différents.
