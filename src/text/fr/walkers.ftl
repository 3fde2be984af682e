## Les Marcheurs : la règle de chacun en une ligne, et la question qu’elle pose

walker-wayfarer = Chemineau
    .rule = Frappe et Rempart donnent l’énergie que dépensent les techniques de ton arme.
    .asks = Un peu de tout.
walker-duellist = Duelliste
    .rule = Pas de Rempart. Tes Parfaits amassent du tempo : une Botte le dépense, un Raté le renverse.
    .asks = Jusqu’où oseras-tu attendre ?
walker-lampwright = Lampiste
    .rule = Tes techniques frappent bien plus fort, mais brûlent la flamme qu’il te faut pour la route.
    .asks = Ce combat, ou le Gardien ?
walker-bell-bearer = Porte-cloche
    .rule = Ton bouclier dure et devient un mur, qu’un Bourdon abat sur tous les ennemis. Se joue sans rythme.
    .asks = Garder le mur, ou le faire sonner ?
walker-houndkeeper = Maître-chien
    .rule = Un chien mord à chaque tour et suit tes techniques, ou prend les coups à ta place.
    .asks = Qui prend le coup ?
walker-magpie = Pie
    .rule = Pas de technique d’arme. Une attaque parée en entier est à toi, jusqu’au prochain vol.
    .asks = Quel ennemi laisser en vie ?

companion-hound = Chien
    .the = le chien
status-tempo = Tempo

## Leurs actions de base

skill-thrust = Estoc
skill-flourish = Botte
skill-glare = Éclat
skill-shutter = Volet
skill-toll = Bourdon
skill-rampart = Muraille
skill-sic = Pille
skill-heel = Au pied
skill-peck = Coup de bec
skill-lure = Leurre

## Leurs dons

boon-change-of-step = Changement de pas
boon-walking-song = Chanson de marche
boon-sure-footing = Pied sûr
boon-well-packed = Sac bien fait
boon-held-breath = Souffle retenu
boon-second-intention = Seconde intention
boon-spilt-wine = Vin renversé
boon-open-line = Ligne ouverte
boon-tallow = Suif
boon-afterglow = Rémanence
boon-last-drop = Dernière goutte
boon-moth-light = Feu à phalènes
boon-overtone = Harmonique
boon-mortar = Mortier
boon-sounding-wall = Mur sonore
boon-high-belfry = Haut beffroi
boon-slipped-leash = Laisse lâchée
boon-hackles = Poil hérissé
boon-marrow-bone = Os à moelle
boon-locked-jaw = Mâchoire d’étau
boon-one-for-sorrow = Une pie, tant pis
boon-two-for-joy = Deux pies, tant mieux
boon-light-fingers = Doigts de fée
boon-bright-hoard = Nid qui brille

## Morceaux de descriptions, comme dans rules.ftl

say-hits-per = Porte un coup par cumul de { $status } : { $force } d’abord, puis { $rise } de plus à chaque fois.
say-counts-as = { $tag ->
        [strike] Compte comme une Frappe.
       *[brace] Compte comme un Rempart.
    }
say-lingers = Monte jusqu’à { $most }, et dure d’un combat à l’autre jusqu’à la fin de l’étape.
rewrite-flamePays = Tes techniques brûlent de la flamme, pas de l’énergie : 1 flamme par tranche entamée de { $energy } d’énergie.
rewrite-steals = Ton arme ne donne aucune technique. Pare tous les coups d’une attaque : elle est à toi jusqu’au prochain vol. Sans rythme, un seul Parfait suffit.
rewrite-sparesShield = Une Garde ou une Parade épargne ton bouclier comme elle t’épargnerait.
when-using = après l’action { $skill }
when-cover = quand un compagnon prend un coup
when-steal = quand tu voles une attaque
do-spendShield = perds ton bouclier
do-call = appelle { $companion }
do-cover = laisse { $companion } prendre les coups de ce tour au lieu de mordre
do-bite = { $to ->
        [enemies] lance { $companion } sur tous les ennemis pour { $amount }
       *[other] lance { $companion } sur l’ennemi pour { $amount }
    }
do-tend = soigne { $companion } de { $amount }
do-rouse = relève { $companion } avec { $amount } s’il est à terre
per-shieldPercent = { $operation } par 1 % de tes PV max en bouclier

## Dans le journal

told-joined = { $companion } te rejoint.
told-covering = { $companion } se met devant toi.
told-covered = { $companion } encaisse { $amount } à ta place.
    .down = { $companion } encaisse { $amount } à ta place, et reste à terre.
told-tended = { $companion } regagne { $amount } PV.
told-stole = Tu voles : { $skill }.
told-shieldSpent = Tu dépenses { $amount } de bouclier.
refused-nothingBanked = Il faut d’abord un Parfait
told-emptied = { $status } ×{ $stacks } : il n’en reste rien.

## Jauges, cartes, et la ligne qui enseigne chacune

meter-status = { $stacks ->
        [0] Vise le Parfait
       *[other] Un Raté perd tout
    }
meter-flame = Flamme { $flame }
    .low = Gardien +{ $boost } %
    .refill = { $energy } d’énergie en font 1
meter-wall = Mur { $shield }
meter-companion = { $companion } { $health }/{ $most }
    .doing = { $doing ->
        [down] À terre
        [covers] Prend les coups
       *[bites] Mord avec toi
    }
meter-stolen = Butin : { $skill }
    .none = Aucun butin
    .next = À voler : { $skills }
    .swap = Parer l’échange contre : { $skills }
fight-hits = { $hits ->
        [one] { $hits } coup
       *[other] { $hits } coups
    }
forecast-wall = mur −{ $shield }
forecast-covers = { $companion } couvre { $health }
forecast-rises = { $companion } se relève avec { $health } PV
parry-steals = Vole : { $skill }
origin-stolen = Technique volée
build-stolen = Technique volée
build-flame-cost = Brûle { $flame } { $flame ->
        [one] flamme
       *[other] flammes
    }.
hint-walker-duellist = Tes Parfaits donnent du tempo. Place ta Botte avant qu’un Raté ne le renverse.
hint-walker-lampwright = Tes techniques brûlent ta flamme. Gardes-en 3 pour le Gardien.
hint-walker-bell-bearer = Muraille bâtit un mur qui dure. Bourdon l’abat sur tous les ennemis.
hint-walker-houndkeeper = Ton chien mord quand tu agis. Au pied, il prend les coups à ta place.
hint-walker-magpie = Pare tous les coups d’une attaque : elle devient ta technique.
