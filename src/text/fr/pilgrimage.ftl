pilgrimage-kicker = Une vie · Cinq Gardiens
pilgrimage-about = Tous les dons durent, et tomber, c’est finir.
pilgrimage-set-out = En route
pilgrimage-locked = À débloquer
pilgrimage-nights = Nuits
pilgrimage-night = Nuit { $night }
    .named = Nuit { $night } : { $name }
    .won = Nuit { $night } vaincue
    .earlier = Et toujours
    .needs = Gagne la Nuit { $night } avec ce Marcheur pour l’ouvrir.
pilgrimage-under-way = En cours · Étape { $leg } sur { $legs }
pilgrimage-replace = Quitter ton Pèlerinage ?
    .text = Tu en as un en cours ({ $place }). Le nouveau prend sa place ; l’ancien t’attend dans Charger, parmi les copies antérieures.
    .yes = Commencer le nouveau
pilgrimage-link = Une route reçue par lien : mêmes pays, même Marcheur, même Nuit.
    .own = Choisir la mienne
pilgrimage-door-history = Historique
pilgrimage-door-collection = Collection
pilgrimage-door-unlocks = À débloquer
walkers-heading = Qui prend la route ?

## The end

pilgrimage-won = Au bout de la route
pilgrimage-lost = { $place }, dernier pas
pilgrimage-again = Encore
    .higher = Encore, Nuit { $night }
past-route = Le chemin
    .beaten = Victoire : { $warden }
    .fell = Encore debout : { $warden }
past-killer = Coup fatal
past-hardest = Plus beau coup
    .figure = Plus beau coup : { $amount }
past-tally = En tout
    .figures = Niveau { $level } · { $kills ->
        [one] { $kills } ennemi
       *[other] { $kills } ennemis
    } · { $perfects ->
        [one] { $perfects } Parfait
       *[other] { $perfects } Parfaits
    }
past-same-road = Refaire cette route
past-copy-link = Copier son lien
past-message = Wardenroad · { $who } · { $verdict }. Prends la même route :
past-saved = L’image est enregistrée.
    .copied = L’image est enregistrée, et son lien copié.

## What is kept

history-tally = Victoires : { $won } sur { $count }
history-none = Aucun Pèlerinage n’a encore pris fin. Les cinquante derniers resteront ici.
unlocks-about = Chacun ajoute des rencontres aux Pèlerinages, aucun ne te renforce. Les voyages comptent aussi.
unlocks-open = Débloqués
unlocks-opened = Débloqué
collection-boons = Dons
collection-evolutions = Évolutions
collection-moves = Coups
collection-keepsakes = Souvenirs
collection-unfound = À trouver
collection-where =
    .boon = Toute offre de dons peut le contenir.
    .wild = Un don sauvage. Ils sont rares, et chacun a son prix.
    .locked = Un don sauvage du voyage. Pour l’amener en Pèlerinage : { $goal }
    .walker = Un seul Marcheur se le voit offrir : { $walker }.
    .evolution = Naît de la fusion de deux dons : { $one } et { $other }.
    .trophy = À prendre à son Gardien : { $warden }.
