stop-leave = Repartir
reward =
    .rounds = { $round ->
        [one] { $round } tour
       *[other] { $round } tours
    }
    .dealt = { $dealt ->
        [one] { $dealt } dégât
       *[other] { $dealt } dégâts
    }
    .parries = { $parries ->
        [one] { $parries } parade sur { $blows }
       *[other] { $parries } parades sur { $blows }
    }
    .warden = { $warden } tombe
    .sweep = Aucune parade ratée : or doublé
campfire = Le temps d’une seule chose, avant qu’il ne meure.
    .rest = Se reposer
    .temper = Retremper
    .raise = Élève le niveau d’un objet
    .weapon = Arme au niv. { $level }
    .other = ou un autre objet
    .capped = Rien à améliorer ici
    .reassign = À répartir sans frais
    .which = Que retremper ?
shrine = Il donne, et il a soif.
    .pray = Prier
    .pass = Garde ton sang
fork = { $skill } se transforme
    .why = La pratique paie
    .rule = Choisis sa forme, pour de bon.
    .now = { $skill }, aujourd’hui
telling =
    .odds = { $odds } %
    .full = Tu n’en as pas besoin
    .nothing = Rien ne se passe
    .fight = { $fight ->
        [elite] Un combat d’élite
       *[monster] Un combat
    }
    .draw = Dégainer
    .remembered = On s’en souviendra
    .meeting = { $name } · { $meeting } sur { $meetings }
    .walker = Marcheur : { $name }
    .keepsake = Souvenir : { $name }
    .boon = { $element ->
        [fire] Tu portes un don de feu
        [frost] Tu portes un don de givre
       *[other] Tu portes le don qu’il faut
    }
    .past = À cause de ce que tu as fait
crossroads = { $ways ->
    [one] Il ne reste qu’une route
   *[other] La route se divise
}
    .leg = Étape { $leg } sur { $legs }
    .trophies = À gagner, au choix :
find-wear = Porter
find-leave = Laisser
    .ask = Laisser ça derrière toi ?
    .better = { $count ->
        [one] { $items } vaut mieux que ce que tu portes, et tu n’as pas de sac.
       *[other] { $items } valent mieux que ce que tu portes, et tu n’as pas de sac.
    }
trader-worn = L’équipement acheté se porte aussitôt.
trader-fuses = Fusionne en { $name }
trader-buy = Acheter
trader-sell = Vendre
trader-upgrade = Forger
trader-slots = +{ $slots } places dans le sac
