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
setting-earLag = Retard du son
    .figure = { $value } ms
    .hint = Pour le Bluetooth : avance les tics de parade. Remets-le à 0 pour le haut-parleur.
setting-keys = Touches

calibration-heading = Calibrer le décalage
calibration-eye = À l’œil
    .help = Appuie huit fois, à l’instant où l’anneau se referme sur le cercle.
    .done = C’est fait. Un décalage de { $value } ms remplace le décalage automatique.
calibration-ear = À l’oreille
    .help = Pour le Bluetooth. Deux tics et un tintement se répètent. Appuie huit fois sur le tintement.
    .done = { $value ->
        [0] C’est fait. Ton son arrive à l’heure.
       *[other] C’est fait. Tu entends le rythme avec { $value } ms de retard, et les tics de parade en tiennent compte.
    }
calibration-start = Lancer
calibration-tap = Appuie
calibration-muted = Les effets sont coupés. Monte-les dans les réglages pour entendre le rythme.
calibration-refused =
    .mashed = Trop d’appuis : rien n’a changé. Appuie une seule fois par temps.
    .uneven = Ces appuis étaient irréguliers : rien n’a changé. Réessaie.
    .offBeat = Ces appuis étaient loin du rythme : rien n’a changé. Réessaie.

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
binding-build = Tes pouvoirs
binding-log = Journal du combat

readout-heading = Cet appareil
readout-copy = Copier ces détails
readout-frames = Images
    .value = { $rate } par seconde
    .none = Pas encore mesuré
readout-graphics = Graphismes
    .high = Élevés, { $renderer }
    .balanced = Équilibrés, { $renderer }
    .low = Bas, { $renderer }
    .lowest = Minimaux, { $renderer }
readout-lag = Retard appris
    .value = { $lag } ms, d’après { $presses ->
        [one] { $presses } appui
       *[other] { $presses } appuis
    }
    .unused = { $learnt }. Appliqué : { $offset } ms, réglé à la main
readout-storage = Stockage
    .kept = Protégé
    .clearable = Actif, mais le navigateur peut l’effacer
    .failing = Ne sauvegarde pas
readout-sound = Son
    .on = Actif, avec { $latency } ms de retard annoncé
    .off = Pas démarré
