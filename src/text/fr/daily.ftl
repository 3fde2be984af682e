daily-heading = Route du jour
daily-place = Contrée
daily-kit = Barda
daily-twist = Aléa
daily-set-out = En route
daily-resume = Reprendre
daily-practise = La refaire
daily-race = Défier le fantôme
daily-watch = Regarder
daily-rival = La course d’un proche
daily-points = { $score ->
    [one] { $score } point
   *[other] { $score } points
}
daily-counted = Score de ton premier essai : { $score }.
daily-abandoned = Tu as abandonné ton premier essai. Le suivant ne sera qu’un entraînement.
daily-see-result = Voir le résultat
daily-todays-road = Voir la route d’aujourd’hui
daily-unfinished = Finir la route du { $date }
daily-abandon = Abandonner ton autre course ?
    .text = Ta course du { $date } n’est pas finie. Prendre cette route y met fin, et la refaire ne sera qu’un entraînement.
    .yes = L’abandonner
daily-paste = On t’a envoyé une course ? Colle le lien, ou le message entier.
daily-open-link = Ouvrir
daily-link-broken = Ce lien a été coupé ou modifié : sa course est illisible. Redemande-le. En attendant, voici la route d’aujourd’hui.
daily-link-otherRules = Cette course a été faite avec d’autres règles : impossible de la défier ou de la regarder. Voici la route de ce jour-là.
daily-link-noLink = Ce texte ne contient aucun lien vers une Route du jour.
daily-link-tooLong = Ce texte dépasse 10 000 caractères. Colle seulement le message qui contient le lien.

daily-streak = { $days ->
    [0] Pas encore de série
    [one] Série de { $days } jour
   *[other] Série de { $days } jours
}
daily-next = Prochaine route dans { $hours } h { $minutes } min
daily-reward = Le premier essai de chaque jour met de côté { $gems } gemmes et une potion pour ton voyage.{ $days ->
    [0] {""}
   *[other] {" "}Potions en attente : { $days } sur 7.
}
daily-day-won = Gardien vaincu
daily-day-lost = Chute
daily-day-missed = Non jouée
daily-beat-warden = Gardien vaincu à la rangée { $row }
daily-went-out = Lanterne éteinte à la rangée { $row }
daily-widened = Jouée avec des fenêtres de parade élargies.
daily-untimed = Jouée avec l’aide « Sans rythme ».

daily-won = La route est à toi
daily-lost = Ta lanterne s’est éteinte
daily-ahead = { $lead } d’avance
daily-behind = { $lead } de retard
daily-level = Égalité parfaite
daily-as-counted = Premier essai. Celui-ci compte.
daily-as-practice = Entraînement. Seul compte le premier essai, le jour même.
daily-as-watched = La course qu’on t’a envoyée.
daily-you = Toi
daily-ghost = Fantôme
daily-score = Score
daily-part-rows = Rangées passées
    .count = { $count }
daily-part-fights = Combats gagnés
    .count = { $count }
daily-part-perfects = Parfaits, 3 par tour
    .count = { $count }
daily-part-health = Santé restante
    .count = { $count } %
daily-part-rounds = Tours joués
    .count = { $count }
daily-reply = Répondre
daily-full-game = Jouer au jeu complet
daily-message = Wardenroad · Route du jour · { $date }
    .counted = 🏮 { $score }. Défie mon fantôme :
    .practice = 🏮 { $score } à l’entraînement. Défie mon fantôme :
    .reply = 🏮 { $score } contre tes { $theirs }. À toi :

daily-ghost-waits = Une lanterne fantôme court à tes côtés.
daily-ghost-same = Le fantôme a pris la même voie.
daily-ghost-lane-0 = Le fantôme a pris la voie de gauche.
daily-ghost-lane-1 = Le fantôme a pris la voie du milieu.
daily-ghost-lane-2 = Le fantôme a pris la voie de droite.
daily-ghost-out = Le fantôme s’est éteint à la rangée { $row }.
daily-oil = Huile : { $drops }. Un tour en brûle 2, un coup 1.
daily-replay-play = Lecture
daily-replay-pause = Pause
daily-replay-speed = Vitesse { $speed }×
daily-replay-stop = Passer
