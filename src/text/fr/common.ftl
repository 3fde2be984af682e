back = Retour
cancel = Annuler
dismiss = Fermer
key-space = Espace
key-escape = Échap
game-name = Wardenroad
new-game = Nouvelle partie
