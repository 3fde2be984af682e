# Read without Fluent: one line of plain text for each message.

back = Retour
cancel = Annuler
dismiss = Fermer
key-space = Espace
game-name = Wardenroad
new-game = Nouvelle partie

title-kicker = Un RPG sur la route sans fin
title-tagline = Toute route a son gardien. Veille sur ta lanterne.
title-continue = Continuer
title-daily = Route du jour
title-load = Charger
title-records = Annales
title-settings = Réglages
title-credits = Crédits
title-quit = Quitter
title-install = Installer
title-offline = Prêt hors ligne
title-keys = ↑ ↓ Choisir · Entrée Valider · Échap Retour
title-safe-to-close = Tout est sauvegardé. Tu peux fermer cette fenêtre.
