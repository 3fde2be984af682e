records-kicker = Tous voyages confondus
records-tally = { $count } sur { $total }
records-walked = { NUMBER($km, maximumFractionDigits: 1) } km de route
records-collection = Collection
records-ending = La fin
    .unseen = Elle attend à Bout-de-Route
records-history = Pèlerinages
    .kept = { $count ->
        [0] Aucun pour l’instant
        [one] Le dernier
       *[other] Les { $count } derniers
    }
kilometres = { NUMBER($km, maximumFractionDigits: 1) } km

statistics-heading = Statistiques
statistics-of-road = La route
statistics-of-fights = Combats
statistics-of-parries = Parades
statistics-hunted = Proie favorite
    .foe = { $foe } × { $kills }
    .none = Personne ne te craint encore.
statistic-distance = Distance
statistic-furthestLeg = Meilleure étape
statistic-highestLevel = Meilleur niveau
statistic-gold = Or gagné
statistic-evolutions = Évolutions
statistic-falls = Chutes
statistic-fights = Combats gagnés
statistic-kills = Ennemis abattus
statistic-elites = Élites vaincues
statistic-wardens = Gardiens vaincus
statistic-dealt = Dégâts infligés
statistic-taken = Dégâts subis
statistic-hardestHit = Meilleur coup
statistic-breaks = Ennemis brisés
statistic-parries = Parades
statistic-perfects = Parfaits
statistic-flawless = Combats sans faute
statistic-longestStreak = Parades de suite

bestiary-heading = Bestiaire
bestiary-met = Rencontres : { $count } sur { $total }
bestiary-unmet = Créature inconnue
bestiary-unbeaten = Il te reste à vaincre cette créature.
bestiary-tally = { $kills ->
        [one] { $kills } victoire
       *[other] { $kills } victoires
    } · Record : { $fastest ->
        [one] un tour
       *[other] { $fastest } tours
    }
bestiary-story = Histoire
    .untold = { $wins ->
        [0] Elle commence à la première rencontre.
        [1] Gagne ce combat pour lire la suite.
       *[other] Gagne ce combat { $wins } fois pour lire la suite.
    }
bestiary-nature = Nature
bestiary-moves = Coups
bestiary-practise = S’entraîner

achievements-heading = Hauts faits
achievements-earned = Accomplis
achievements-ahead = À accomplir
achievements-reward = { $gems ->
        [one] { $gems } gemme
       *[other] { $gems } gemmes
    }
    .skin = { $gems } gemmes et l’apparence { $skin }

skins-heading = Apparences
skins-worn = Portée
skins-locked = À gagner
skins-by-demo = Termine la démo, ou saisis son code.
skin-none = Vagabond
    .look = De l’encre, une écharpe rouge, une lanterne.
skin-beta = Bêta
    .look = Un film irisé qui change à chaque geste.
skin-wireframe = Fil de fer
    .look = Des arêtes cyan, lentement balayées.
skin-glitch = Parasite
    .look = Des couleurs qui décrochent à chaque coup.
skin-void-chrome = Chrome du néant
    .look = Un miroir noir au liseré incandescent.
