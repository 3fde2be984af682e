settings-sound = Son
settings-display = Affichage
settings-play = Jeu
settings-more = Autres
settings-reset = Réinitialiser
    .question = Réinitialiser tous les réglages ?
    .warning = Le son, l’affichage, les aides et les touches retrouvent leur valeur d’origine. Tes voyages restent intacts.
    .yes = Réinitialiser
setting-music = Musique
    .figure = { $value } %
setting-effects = Effets
    .figure = { $value } %
setting-vibration = Vibrations
setting-language = Langue
option-language-auto = Auto
option-language-en = English
option-language-fr = Français
setting-textSize = Taille du texte
option-textSize-100 = Normale
option-textSize-115 = Grande
option-textSize-130 = Maximale
setting-graphics = Graphismes
option-graphics-auto = Auto
option-graphics-balanced = Équilibrés
option-graphics-high = Élevés
setting-motion = Animations
option-motion-auto = Auto
option-motion-reduced = Réduites
option-motion-full = Complètes
setting-flashes = Flashs lumineux
setting-speed = Vitesse du jeu
    .hint = Elle ne presse jamais une parade.
option-speed-1 = 1×
option-speed-2 = 2×
option-speed-3 = 3×
setting-autoEquip = Équipement automatique
    .hint = Porte un meilleur objet dès que tu le trouves.
setting-parryAssist = Aide à la parade
    .hint = { $value ->
        [wide] Les fenêtres de parade sont élargies de 50 %.
        [wider] Les fenêtres de parade sont deux fois plus larges.
        [untimed] Chaque coup est reçu en Garde, et tu choisis quelques Parfaits par combat.
       *[off] Les aides ne te coûtent aucune récompense.
    }
option-parryAssist-off = Non
option-parryAssist-wide = ×1,5
option-parryAssist-wider = ×2
option-parryAssist-untimed = Sans rythme
setting-learnsLag = Décalage automatique
    .hint = { $lag ->
        [0] Déduit de tes parades le retard de cet appareil. Aucun pour l’instant.
       *[other] Déduit de tes parades le retard de cet appareil : { $lag } ms pour l’instant.
    }
setting-timingOffset = Décalage
    .figure = { $value } ms
    .hint = Augmente-le si tes parades arrivent en retard. Le régler à la main coupe le décalage automatique.
setting-keys = Touches

calibration-heading = Calibrer le décalage
calibration-help = Appuie huit fois, à l’instant où l’anneau se referme sur le cercle.
calibration-start = Lancer
calibration-tap = Appuie
calibration-early = { $milliseconds } ms d’avance
calibration-late = { $milliseconds } ms de retard
calibration-done = C’est fait. Ton décalage est maintenant de { $value } ms.

keys-help = Choisis une action, puis appuie sur sa nouvelle touche. Les flèches, Entrée et Échap marchent toujours.
keys-listening = Appuie…
keys-restore = Par défaut
keys-swap = Échanger
    .question = La touche { $key } est déjà prise
    .outcome = Elle sert à « { $holder } ». Si tu échanges, « { $action } » prend { $key } et « { $holder } » prend { $freed }.
keys-numbered = Action { $number }
binding-parry = Parer
binding-left = Voie de gauche
binding-ahead = Voie du milieu
binding-right = Voie de droite
binding-supply = Provisions
binding-flee = Fuir
binding-target = Cible suivante
binding-confirm = Poursuivre
binding-map = Carte du monde
binding-bag = Sac
binding-log = Journal du combat
