## The hero

play-level = Niv. { $level }
play-hero = Niveau { $level }, { $xp } XP sur { $next }.
play-health = { $health } PV sur { $most }
play-xp = { $xp } XP
play-gold = { $gold } or
play-gems = { $gems ->
    [one] { $gems } gemme
   *[other] { $gems } gemmes
}
play-flame = Flamme : { $flame } sur { $most }
    .change = Flamme : { $change }
    .rule = Une victoire la nourrit. Toute autre voie en brûle 1, ou { $burn } PV si elle est éteinte.
    .use = Vive, elle révèle un butin plus rare. Sous { $safe }, le Gardien est plus fort.
play-boost = +{ $boost } %
play-warden = { $rows ->
    [0] Le Gardien est là.
    [one] Une rangée avant le Gardien.
   *[other] { $rows } rangées avant le Gardien.
} { $boost ->
    [0] Ta flamme est assez vive.
   *[other] Ta flamme basse le renforce de { $boost } %.
}
play-powers = Dons et règles
play-talents = { $points ->
    [one] Placer { $points } point de talent
   *[other] Placer { $points } points de talent
}
play-map = Carte
play-bag = Sac
    .upgrade = Sac, avec un meilleur objet
play-gear = Équipement
arrival-night = Nuit { $night } · Étape { $number } sur { $legs }
play-pause = Pause
play-nothing = Rien à montrer pour l’instant.

## The road

arrival = Étape { $number }{ $rank ->
    [1] {""}
   *[other] {" "}· Rang { $rank }
}{ $attempt ->
    [1] {""}
   *[other] {" "}· Essai { $attempt }
}
lanes = Voies
    .side = { $lane ->
        [0] À gauche :
        [1] Au milieu :
       *[2] À droite :
    }
    .beyond = Rangée { $number }. À gauche : { $left }. Au milieu : { $middle }. À droite : { $right }.
    .barred = Rangée { $number }. { $middle } barre toutes les voies.
    .elite = { $name }, élite
    .burn = Brûle { $burn } PV
    .slides = Impossible de rester
stake-prize = À gagner :
stake-bounty = Prime :
stake-terms = Conditions :
standing-open = { $done } sur { $needed }
standing-met = { $needed ->
    [0] en bonne voie
   *[other] fait, reste à gagner
}
standing-lost = manquée
danger-easy = Facile
danger-fair = À ta mesure
danger-hard = Difficile
danger-deadly = Mortel
lane-elite = Élite · { $danger ->
    [easy] facile
    [fair] à ta mesure
    [hard] difficile
   *[deadly] mortel
}
    .prize = { $loot ->
        [loot] objet rare, don
       *[none] un don
    }
lane-warden = Gardien
    .more = Aucun détour possible
    .plain = Sans conditions
lane-chest = Coffre
    .gives = Un objet
    .mimic = Il… respire ?
lane-coins = Magot
lane-campfire = Feu de camp
    .gives = { $health ->
        [0] Déjà indemne
       *[other] +{ $health } PV
    }
    .more = ou retremper
lane-shrine = Autel
    .gives = Un don
    .more = contre { $health } PV
lane-trader = Marchand
    .gives = Achat, vente, forge
lane-unknown = Inconnu
    .gives = Qui va là ?
    .traveller = Une compagne de route

## The fight

fight-round = Tour { $round }
fight-phase = Phase { $phase }
fight-fury = Fureur +{ $fury } %
fight-greeting = « { $words } »
fight-sheet = Fiche du Gardien
fight-log = Journal
fight-foes = Ennemis
fight-actions = Actions
fight-supplies = Provisions
fight-flee = Fuir
fight-shield = Bouclier { $shield }
fight-stagger = Déséquilibre : { $stagger } sur { $poise }
fight-broken = Brisé
fight-energy = Énergie : { $energy } sur { $most }
    .rule = +1 par Frappe, par Rempart, par tour et à la première parade du tour.
fight-cost = Coûte { $cost } d’énergie
    .health = Tes PV paient l’énergie qui manque.
fight-chain = Chaîne ×{ $links }
origin-learnt = Technique de Gardien
origin-forked = Forme nouvelle
fight-stock = { $stock } en réserve
intent-attack = { $times ->
    [one] 1 coup de { $damage }
   *[other] { $times } coups de { $damage }
}
intent-guard = Se protège
intent-charge = Se prépare
intent-buff = S’exalte
intent-hex = Maudit
intent-summon = Appelle
intent-postponed = Chancelle
intent-resolve = Inflige { $resolve } pour l’arrêter
    .short = Stop : { $resolve }
forecast-damage = { $foes ->
    [one] { $damage } { $damage ->
        [one] dégât
       *[other] dégâts
    }
   *[other] { $damage } sur { $foes } cibles
}
forecast-wins = victoire
forecast-slain = en tue { $slain }
forecast-breaks = brise
forecast-falters = arrête son coup
forecast-again = Puis tu rejoues
forecast-health = { $change } PV
forecast-no-healing = ne soigne rien
forecast-cleanse = purifie
forecast-energy = +{ $energy } d’énergie
forecast-wider = Parade élargie
forecast-open = { $incoming ->
    [0] À découvert, sans risque
   *[other] À découvert
}
    .rise = À découvert : { $incoming } à subir
forecast-riposte = { $perfects ->
    [0] Rien n’est renvoyé
    [one] Un Parfait renvoie { $total } · sans Garde
   *[other] { $perfects } Parfaits renvoient { $total } · sans Garde
}
forecast-blows = { $trend ->
    [1] Coups accrus à { $incoming }
    [-1] Coups réduits à { $incoming }
   *[0] Autres coups, toujours { $incoming }
}
    .none = Aucun coup à subir
forecast-fatal = { $fatal ->
    [always] Tu vas tomber
    [perfect] Un Parfait te tue
   *[unparried] Pare ou tombe
}
parry = Parade
    .how = Touche l’écran quand l’anneau se ferme
    .now = Touche maintenant !
    .again = On reprend · sans Parfait
    .blow = { $of ->
        [1] Un coup de { $damage }
       *[other] Un coup de { $damage } · { $blow } sur { $of }
    }
    .share = Tu subis { $share } %
    .left = Encore { $left } dans ce combat
parry-beam = Maintiens
    .how = Appuie quand le premier anneau se ferme
    .now = Appuie et maintiens !
parry-release = Relâche
    .how = Relâche quand le second anneau se ferme
    .now = Relâche maintenant !
grade-perfect = Parfait
grade-parry = Parade
grade-guard = Garde
grade-miss = Raté
grade-fumble = Trop tôt
grade-offset = { $side ->
    [-1] { $ms } ms d’avance
    [1] { $ms } ms de retard
   *[0] Pile à temps
}
grade-blow = { $blow } sur { $of }
float-turn = À toi
float-mimic = Coffre-gueule !
float-won = Victoire
float-flawless = Sans faute
float-sweep = Aucune parade ratée
    .pays = Or doublé
float-bounty = Prime gagnée
float-unhurt = Aucun dégât
float-finisher = Coup de grâce
float-faltered = Renonce
float-again = Rejoue
float-perk = Nouvel atout
float-forked = Forme nouvelle
float-level = Niveau { $level }
float-evolved = Évolution

## What happened

told-acted = Tu utilises : { $skill }.
told-moved = { $name } : { $move }.
told-postponed = { $name } perd son tour.
told-faltered = { $name } renonce à son coup : { $move }.
told-finisher = Tu portes un coup de grâce.
told-actsAgain = Tu rejoues.
told-chain = Une chaîne de { $links }, pour { $damage } dégâts en tout.
told-graded = { $of ->
    [1] { $grade }.
   *[other] { $grade }, { $blow } sur { $of }.
}
told-hurt = { $side ->
    [hero] Tu perds
   *[foe] { $name } perd
} { $amount } PV ({ $source }){ $blocked ->
    [0] .
   *[other] , le bouclier absorbe { $blocked }.
}
told-healed = { $side ->
    [hero] Tu regagnes { $amount } PV.
   *[foe] { $name } regagne { $amount } PV.
}
told-shielded = { $side ->
    [hero] Tu gagnes { $amount } de bouclier.
   *[foe] { $name } gagne { $amount } de bouclier.
}
told-afflicted = { $side ->
    [hero] Tu reçois : { $status } ×{ $stacks }.
   *[foe] { $name } reçoit : { $status } ×{ $stacks }.
}
told-broken = { $name } perd l’équilibre.
told-summoned = { $name } rejoint le combat.
told-slain = { $name } tombe.
told-phased = { $name } passe en phase { $phase }.
told-won = Tu l’emportes.
told-fled = Tu t’échappes.
told-fell = Tu tombes.
told-revived = Tu te relèves.
told-gained = Gains : { $gains }.
told-turn = Tour { $round }, { $energy } d’énergie.
told-intent = { $name } : { $intent }.

## Why not

refused-noSuchThing = Pas ici
refused-outOfReach = Hors de portée
refused-noEnergy = Pas assez d’énergie
refused-stunned = La tête te tourne
refused-barred = Une règle l’interdit
refused-noneLeft = Il n’y en a plus
refused-noEscape = Aucune issue
refused-noGold = Pas assez d’or
refused-noGems = Pas assez de gemmes
refused-noHealth = Pas assez de PV
refused-noFlame = Pas assez de flamme
refused-bagFull = Ton sac est plein
refused-unconfirmed = À confirmer
refused-atMost = Au maximum

## Hints

hint-demo = Attaque, puis touche quand l’anneau se ferme pour parer.
hint-lane = Choisis une voie. La route t’attend.
hint-flame = Les combats nourrissent ta flamme. Le reste la consume.
hint-reach = Une seule voie d’écart par rangée : regarde loin.
hint-dark = Lanterne éteinte : les voies calmes brûlent tes PV.
hint-talents = Tu as des points de talent : touche l’étoile dorée.
hint-elite = Les élites rapportent gros, et peuvent te tuer.
hint-warden = Sous 3 de flamme, le Gardien sera plus fort.
hint-intent = Chaque ennemi annonce son prochain geste. Choisis le tien.
hint-parry = Ce premier coup t’attend. Un Parfait ne coûte aucun PV.
hint-energy = Les techniques coûtent de l’énergie. Frappe, Rempart et parade en donnent.
hint-target = Touche un ennemi pour le viser.
hint-rhythm = Un point par coup. Pare-les tous.
hint-held = Un coup retenu tarde à tomber. Fie-toi à l’anneau.
hint-feint = Une feinte commence par un faux coup. Fie-toi à l’anneau.
hint-charge = Un grand coup se prépare. Remplis la barre dorée pour le briser.
hint-unparryable = { $brace ->
        [none] Ce coup est imparable. Brise ou tue.
       *[other] Ce coup est imparable. Fais { $brace }, brise ou tue.
    }
hint-stagger = Parfaits et coups lourds emplissent la barre dorée. Pleine, l’ennemi perd un tour.
hint-potion = Tu vas mal. La fiole contient tes provisions.
hint-fury = Les ennemis enragent à chaque tour. Finis-en.
hint-threat = { $brace ->
        [none] Imparable. Inflige les dégâts indiqués, ou brise.
       *[other] Imparable. Inflige les dégâts indiqués, fais { $brace } ou brise.
    }
hint-beam = Un rayon : appuie au premier anneau, relâche au second.
hint-finisher = Trois coups ou plus, tous Parfaits, offrent un coup de grâce.
hint-again = Tu as une autre action avant les ennemis.
hint-prize = La ligne dorée d’un combat annonce ce qu’il rapporte.
hint-bounty = Une prime paie si tu gagnes à sa façon. Tu peux l’ignorer.
hint-terms = Sur les côtés, un handicap contre un prix. Au milieu, le combat simple.
hint-bend = Ce pays déforme la route. La jauge du Gardien, en haut, dit comment.
hint-build = Touche les icônes de tes dons, en haut, pour tout voir.
