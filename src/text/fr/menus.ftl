pause-heading = Pause
pause-practice = C’est un entraînement : tu n’as rien à perdre.
pause-pilgrimage = Chaque pas est sauvegardé. Tu peux partir, et reprendre plus tard.
pause-resume = Reprendre
pause-save = Sauvegarder
pause-saved = Voyage sauvegardé.
pause-leave-practice = Retour au bestiaire
pause-to-maker = Revenir à ton Gardien
pause-quit = Retour à l’accueil
help-heading = Comment jouer
skins-redeem = Saisir un code
title-current-daily = Route du jour · { $biome }
title-current-pilgrimage = Pèlerinage · Nuit { $night } · { $biome }
title-current-journey = { $biome } · Niveau { $level } · { NUMBER($km, maximumFractionDigits: 1) } km
earned-achievements = { $count ->
        [one] Haut fait accompli : { $names }
       *[other] Hauts faits accomplis : { $names }
    }
news-heading = Nouveautés
news-pilgrimage = Le Pèlerinage : une vie, cinq Gardiens, six Marcheurs et douze Nuits.
news-builds = Les dons montent en rang, fusionnent et se multiplient. Chaque Gardien te laisse sa technique ou son souvenir, et ceux que tu as déjà vaincus t’attendent parmi tes pouvoirs.
news-parry = Un Parfait annule tout dégât. Certains coups sont imparables : il faut y répondre pendant ton tour.
news-story = Les Gardiens se souviennent de toi, trois voyageurs partagent la route, et elle a une fin.
news-duels = Deviens le Gardien : tape un combat du bout du doigt, et envoie-le à un ami.
news-daily = Sur la Route du jour, tu cours contre tous tes amis à la fois.
