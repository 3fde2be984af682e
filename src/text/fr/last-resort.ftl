last-resort = Le jeu n’a pas pu continuer. Vérifie ta connexion, puis recharge.
last-resort-reload = Recharger
last-resort-export = Exporter
last-resort-no-export = L’export a échoué. Recharge, puis réessaie.
crash-saved = Ta progression est sauvegardée. Recharge pour la reprendre.
crash-unsaved = Ta progression récente n’est pas sauvegardée. Exporte-la avant de recharger.
crash-never-saved = Les combats de démo et d’entraînement ne sont pas sauvegardés, donc celui-ci s’arrête là.
