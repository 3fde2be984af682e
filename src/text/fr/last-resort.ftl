last-resort = Le jeu n’a pas pu continuer. Vérifie ta connexion, puis recharge.
last-resort-reload = Recharger
