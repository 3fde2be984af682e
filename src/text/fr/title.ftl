game-name = Wardenroad
new-game = Nouvelle partie
back = Retour
