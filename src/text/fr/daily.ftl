daily-heading = Route du jour
daily-place = Contrée
daily-walker = Marcheur
daily-kit = Barda
daily-twist = Aléa
daily-set-out = En route
daily-resume = Reprendre
daily-practise = La refaire
daily-race = { $count ->
    [one] Défier le fantôme
   *[other] Défier { $count } fantômes
}
daily-to-road = Voir la route
daily-own-run = Ta propre course
daily-watch = Regarder
daily-rival = La course d’un proche
daily-points = { $score ->
    [one] { $score } point
   *[other] { $score } points
}
daily-standing-finished = Score de ton premier essai : { $score }. Une autre course ne sera qu’un entraînement.
daily-standing-abandoned = Tu as abandonné ton premier essai. Le suivant ne sera qu’un entraînement.
daily-standing-practising = Ta course en cours est un entraînement.
daily-standing-past = Le jour de cette route est passé : la courir ne sera qu’un entraînement.
daily-standing-early = Le jour de cette route n’a pas commencé chez toi. D’ici là, la courir ne sera qu’un entraînement.
daily-road-changed = Le jeu a été mis à jour et la route a changé. Les scores se comparent toujours, mais une course faite sur l’autre route ne peut pas être regardée.
daily-no-replay = Cette course ne se déroule pas comme son lien l’annonce : impossible de la regarder.
daily-see-counted = Voir la course qui compte
daily-see-result = Voir le résultat
daily-todays-road = Voir la route d’aujourd’hui
daily-unfinished = Finir la route du { $date }
daily-abandon = Abandonner ton autre course ?
    .text = Ta course du { $date } n’est pas finie. Prendre cette route y met fin, et la refaire ne sera qu’un entraînement.
    .yes = L’abandonner
daily-paste = On t’a envoyé une course ? Colle le lien, ou le message entier.
daily-link-problem = { $problem } En attendant, voici la route du jour.
daily-link-noGhost = Ce lien vient de la première version du jeu et ne contient pas de fantôme. Voici la route de ce jour-là, qui a changé depuis.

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
daily-ending-won = Gardien vaincu à la rangée { $row }
    .own = La route est à toi
daily-ending-fell = Chute à la rangée { $row }
    .own = Ta lanterne s’est éteinte
daily-ending-outOfOil = À court d’huile à la rangée { $row }
    .own = Ton huile est épuisée
daily-widened = Jouée avec des fenêtres de parade élargies.
daily-untimed = Jouée avec l’aide « Sans rythme ».

daily-ahead = { $lead } d’avance
daily-behind = { $lead } de retard
daily-level = Égalité parfaite
daily-as-counted = Premier essai. Celui-ci compte.
    .theirs = Son premier essai.
daily-as-practice = Entraînement. Seul compte le premier essai, le jour même.
    .theirs = Une course d’entraînement.
daily-table = Le tableau du jour
daily-friend = Proche { $number }
daily-name = Nom pour { $friend }
daily-see-run = { $name } : { $score }. Voir cette course
daily-note-practice = Entraînement
daily-note-assisted = Avec des aides
daily-note-changed = Sur une route modifiée
daily-picture = Partager une image
    .counted = Premier essai
    .practice = Entraînement
    .me = Moi
daily-you = Toi
daily-score = Score
daily-part-rows = Rangées passées
daily-part-fights = Combats gagnés
daily-part-terms = Gardien vaincu sous conditions
daily-part-perfects = Parfaits, 9 par combat
daily-part-rounds = Tours joués
daily-reply = Répondre
daily-full-game = Jouer au jeu complet
daily-message = Wardenroad · Route du jour · { $date }
    .counted = 🏮 { $score }. Défie mon fantôme :
    .practice = 🏮 { $score } à l’entraînement. Défie mon fantôme :
    .reply-counted = 🏮 { $score } contre tes { $theirs }. À toi :
    .reply-practice = 🏮 { $score } à l’entraînement, contre tes { $theirs }. À toi :

daily-ghost-waits = { $count ->
    [one] Une lanterne fantôme court à tes côtés.
   *[other] { $count } lanternes fantômes courent à tes côtés.
}
daily-ghost-lane-same = { $name } a pris la même voie.
daily-ghost-lane-0 = { $name } a pris à gauche.
daily-ghost-lane-1 = { $name } a pris au milieu.
daily-ghost-lane-2 = { $name } a pris à droite.
daily-ghost-lane-unknown = { $name } court à tes côtés.
daily-ghost-ahead = Tu as { $lead } d’avance.
daily-ghost-behind = Tu as { $lead } de retard.
daily-ghost-level = Vous êtes à égalité.
daily-ghost-out = { $count ->
    [one] Fin de course pour { $name } à la rangée { $row }.
   *[other] Tous les fantômes se sont éteints.
}
daily-oil = Huile : { $drops }. Un tour en brûle 2, un coup 1.
daily-replay-play = Lecture
daily-replay-pause = Pause
daily-replay-speed = Vitesse { $speed }×
daily-replay-stop = Passer
