pause-heading = Pause
pause-practice = C’est un entraînement : tu n’as rien à perdre.
pause-resume = Reprendre
pause-save = Sauvegarder
pause-saved = Voyage sauvegardé.
pause-leave-practice = Retour au bestiaire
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
