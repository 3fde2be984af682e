## Skills and supplies

skill-strike = Frappe
skill-brace = Rempart
skill-ember-cleave = Taille ardente
skill-riposte = Riposte
skill-flurry = Rafale
skill-envenom = Lame au venin
skill-rend = Lacération
skill-whirlwind = Tourbillon
skill-sunder = Fracas
skill-shield-slam = Coup d’écu
skill-skewer = Estocade
skill-set-spear = Pique basse
skill-reap = Fauchage
skill-last-rites = Dernier rite
skill-take-aim = Visée
skill-volley = Volée
skill-frost-ring = Cercle de givre
skill-starfall = Étoile filante
skill-cinder = Escarbille
skill-ignite = Embrasement
skill-ricochet = Ricochet
skill-orbit = Orbite
skill-war-cry = Cri de guerre
skill-headbutt = Coup de tête
skill-vanish = Disparition
skill-still-mind = Esprit calme
skill-decree = Décret
skill-mend = Soin
skill-flare = Flambée
skill-bramble = Roncier
skill-blood-price = Prix du sang
skill-thunderclap = Tonnerre
skill-potion = Potion
skill-firepot = Pot à feu
skill-bitterroot = Racine amère
skill-flashpowder = Poudre éclair
counter-counter = Contre
finisher-finisher = Coup de grâce
road-road = La route

## The forks of weapon skills

skill-wildfire = Feu de brousse
skill-tempered-cleave = Taille trempée
skill-lightning-riposte = Riposte éclair
skill-guarded-riposte = Riposte couverte
skill-blur = Mille lames
skill-opening-cuts = Entames
skill-nightshade = Belladone
skill-quicken-venom = Venin vif
skill-hamstring = Coupe-jarret
skill-butcher = Dépeçage
skill-cyclone = Cyclone
skill-blood-wheel = Roue de sang
skill-quake = Séisme
skill-shatter = Mise en pièces
skill-bastion = Bastion
skill-battering-ram = Coup de bélier
skill-pinning-skewer = Estoc cloueur
skill-chain-skewer = Enfilade
skill-pike-wall = Mur de piques
skill-impale = Pal
skill-soul-reap = Fauche d’âmes
skill-winnow = Vannage
skill-requiem = Requiem
skill-grave-gift = Offrande
skill-hawk-eye = Œil de faucon
skill-snap-shot = Tir au jugé
skill-arrow-storm = Pluie de flèches
skill-heartseeker = Perce-cœur
skill-whiteout = Jour blanc
skill-ice-lance = Lance de glace
skill-meteor-shower = Pluie d’étoiles
skill-pole-star = Étoile polaire
skill-cinder-spray = Gerbe de braises
skill-slow-coal = Tison
skill-detonate = Explosion
skill-fan-flames = Soufflet
skill-wild-ricochet = Ricochet fou
skill-homing-ring = Anneau fidèle
skill-razor-orbit = Orbite acérée
skill-warding-orbit = Orbite gardienne

## Moves learnt from Wardens, named as in foes.ftl

skill-wild-charge = Charge sauvage
skill-last-dance = Dernière danse
skill-stolen-hour = Heure volée
skill-strangle = Étranglement
skill-slumber = Sommeil
skill-skyfall = Chute du ciel
skill-sweeping-beam = Balayage
skill-ride-down = Chevauchée
skill-fare = L’obole
skill-knell = Tocsin
skill-reforge = Reforge
skill-snuff = Éteignoir
skill-moon-dust = Poudre de lune
skill-riddle = Énigme
skill-four-heads = Quatre têtes
skill-calving = Débâcle
skill-festival-fire = Feu de fête
skill-breach = Jaillissement
skill-rebirth = Renaissance
skill-daybreak = Point du jour

## Stances and rhythms

stance-steady = Stable
    .rule = Les coups arrivent tels quels.
stance-braced = Rempart
    .rule = Les fenêtres de parade sont élargies de 50 %.
stance-open = À découvert
    .rule = Tu te découvres : les coups reçus font ×1,5.
stance-riposte = Riposte
    .rule = Appuyer trop tôt ne donne pas de Garde.
say-blow =
    { $style ->
       *[plain] simple
        [held] retenu
        [feint] feinte
        [beam] rayon
    }
say-named = { $name } : { $does }
rival-gather = Lanterne haute
rival-reckoning = Solde de tout compte
rival-onslaught = Route barrée
rhythm-single = Simple
rhythm-double = Double
rhythm-gallop = Galop
rhythm-held = Retenu
rhythm-feint = Feinte
rhythm-unparryable = Imparable
rhythm-held-double = Retenu, puis vif
rhythm-late-second = Vif, puis retenu
rhythm-feint-double = Feinte, puis vif
rhythm-drumroll = Deux doubles
rhythm-stampede = Galop, puis retenu
rhythm-toll = Trois retenus
rhythm-beam = Rayon
rhythm-beam-quick = Rayon, puis vif
rhythm-quick-beam = Vif, puis rayon
rhythm-two-beams = Deux rayons
rhythm-masque = Feinte, puis galop

## Statuses

status-burn = Brûlure
status-poison = Poison
status-bleed = Saignement
status-chill = Froid
status-weaken = Faiblesse
status-exposed = Faille
status-stun = Stupeur
status-hex = Maléfice
status-rot = Gangrène
status-doom = Glas
status-regen = Regain
status-rage = Rage
status-shell = Carapace
status-veil = Voile
status-ward = Égide
status-thorns = Épines
status-focus = Concentration
status-spark = Étincelle
status-clarity = Lucidité
status-blessing = Bénédiction
status-hunger = Faim

## The rules of biomes, ranks, elites and days

rule-greenway = Bon pied
rule-bloomvale = Pollen lourd
rule-sunsands = Plein midi
rule-mirewood = Eau dormante
rule-frostmarch = Grand froid
rule-skyreach = Vent arrière
rule-stormcoast = Foudre
rule-duskvale = Ombres longues
rule-gloomfen = Pays des lanternes
rule-ashfall = Dernières braises
rule-emberdeep = Air de fournaise
rule-voidreach = Monde ténu
rule-vengeful = Vengeance
rule-prepared = Embuscade
rule-desperate = Désespoir
rule-unbowed = Insoumission
rule-cruel = Cruauté
rule-tireless = Acharnement
rule-thorned = Ronces
rule-armoured = Cuirasse
rule-vampiric = Soif de sang
rule-frenzied = Frénésie
rule-venomous = Venin
rule-shrouded = Linceul
rule-smouldering = Feu couvant
rule-draining = Siphon
rule-glass = Jour de verre
rule-surge = Grande marée
rule-duel = Jour de duel
rule-wildfire = Jour d’incendie
rule-siege = Jour de siège
rule-blood-moon = Lune de sang
rule-brittle = Os fragiles
rule-thunder = Jour d’orage
rule-fog = Brouillard épais
rule-avalanche = Avalanche
rule-bright = Lanterne vive
rule-powder = Barils de poudre

## Terms, prizes, bounties and bends

rule-enraged = Colère
rule-winded = Souffle court
rule-empty-pouch = Besace vide
rule-rising = Fureur montante
rule-plated = Bardé de fer
rule-bloodied = Sang versé
rule-unshielded = Sans rempart
rule-omen-thorns = Présage d’épines
rule-omen-embers = Présage de braises
rule-omen-wrath = Présage de colère
rule-omen-iron = Présage de fer
rule-omen-mist = Présage de brume
rule-omen-weariness = Présage de fatigue
rule-omen-roots = Présage de racines
rule-omen-blight = Présage de rouille
rule-wary = Méfiance
rule-bitter-draughts = Remèdes amers
rule-guttering = Flamme vacillante
prize-item = Équipement
prize-purse = Bourse
prize-lesson = Leçon
prize-salve = Baume
prize-oil = Huile de lampe
prize-potion = Potion
prize-firepot = Pot à feu
bounty-lightning = Coup de foudre
bounty-swift = Vite fait
bounty-barehanded = Sans façons
bounty-breaker = Casseur
bounty-untouched = Sans une égratignure
bounty-sure-handed = Main sûre
bounty-patient = Patience
bend-mud = Bourbier
bend-ice = Verglas
bend-updraught = Vent porteur
bend-fog = Brume
bend-hot-ground = Sol brûlant
bend-dark = Nuit noire

## Talents and stats

talent-might = Force
talent-guard = Garde
talent-vigor = Vigueur
talent-precision = Précision
stat-health = { $change } PV
stat-power = { $change } de puissance
stat-startEnergy = { $change } d’énergie au départ
stat-cost = { $change } au coût des techniques
stat-vigor = { $change } % de PV
stat-damage = { $change } % de dégâts
stat-defence = { $change } % de défense
stat-frailty = { $change } % de dégâts subis par coup
stat-window = { $change } % de fenêtre de parade
stat-stagger = { $change } % de déséquilibre
stat-counter = { $change } % de dégâts de contre
stat-finisher = { $change } % de dégâts du coup de grâce
stat-shield = { $change } % de bouclier
stat-healing = { $change } % de soins
stat-gold = { $change } % d’or
stat-xp = { $change } % d’XP
stat-luck = { $change } % de chance

## Sentences. A trigger reads: when, if, then who does what.

say-trigger = { $clauses }{ $once ->
        [round] , une fois par tour.
        [fight] , une fois par combat.
       *[always] .
    }
say-given = { $given }, { $result }
say-occasion = { $when } { $stance }
say-series = { $first }, { $next }
say-and = { $first } et { $next }
say-paragraph = { $first } { $next }
say-rise = { $from } → { $to }
say-grows = { $side ->
        [foe] { $status } sur lui : +{ $percent } % par tour.
        [foes] { $status } sur les ennemis : +{ $percent } % par tour.
       *[hero] { $status } sur toi : +{ $percent } % par tour.
    }
say-subject = { $side ->
        [foe] l’ennemi { $operations }
        [foes] chaque ennemi { $operations }
       *[hero] { $operations }
    }
say-stats = { $side ->
        [foes] Les ennemis ont { $stats }.
       *[hero] { $stats }.
    }
say-operations = { $operations }.
say-repeated = { $object } ×{ $times }
say-dose = { $status } ×{ $amount }
    .portion = { $status } ({ $amount })
    .outcome = { $status } ×{ $amount } ({ $outcome })
say-outcome = { $span ->
        [hit] { $points } par coup reçu
        [round] { $points } par tour
       *[all] { $points } en tout
    }
say-stacks = { $status } { $stacks }
say-notches = Encoches à ce jour : { $count }.
say-stacking = Chaque cumul donne { $stats }.
say-stuns = { $side ->
        [hero] Tu ne peux pas utiliser de technique.
       *[foe] Son action doit attendre.
    }
say-fade = { $fade ->
        [third] Diminue d’un tiers à chaque tour.
        [half] Diminue de moitié à chaque tour.
        [all] Prend fin avec le tour.
       *[single] Perd un cumul à chaque tour.
    }
say-hit = { $times ->
        [1] Porte un coup de { $force }.
       *[other] Porte { $times } coups de { $force }.
    }
    .all = { $times ->
        [1] Porte un coup de { $force } à tous les ennemis.
       *[other] Porte { $times } coups de { $force } à tous les ennemis.
    }
say-stagger = { $times ->
        [1] Inflige { $amount } de déséquilibre.
       *[other] Chaque coup inflige { $amount } de déséquilibre.
    }
say-blocks = Un bouclier arrête { $percent } % des dégâts à venir.
say-counter = Ce tour-ci, chaque Parfait renvoie { $force }.
say-attack = { $rhythm } : { $times ->
        [1] { $force }.
       *[other] { $times } coups de { $force }.
    }
say-beam = Face à un rayon, appuie quand le premier anneau se ferme, et relâche au second.
say-unparryable = { $brace ->
        [none] Brise l’ennemi avant qu’il ne frappe.
       *[other] Fais { $brace }, ou brise l’ennemi.
    }
say-resolve = { $brace ->
        [none] Brise l’ennemi, ou inflige-lui { $damage } pour qu’il renonce.
       *[other] Fais { $brace }, brise l’ennemi, ou inflige-lui { $damage } pour qu’il renonce.
    }
    .parryable = Inflige-lui { $damage } et il renonce.
say-afflicts = Sans parade, l’ennemi { $operations }.
    .unparryable = Si le bouclier n’arrête pas tout, l’ennemi { $operations }.
say-charge = Prépare un grand coup. Brise l’ennemi pour l’annuler.
say-item = { $base } « { $affix } »
say-term = { $term } : { $meaning }
say-pays = Récompense : { $pay }.
say-sight = { $rows ->
        [1] Tu ne vois que la prochaine rangée.
       *[other] Tu ne vois que { $rows } rangées devant toi.
    }
    .flame = Tu vois une rangée par flamme, et toujours la prochaine.
say-reach = { $least ->
        [0] Toutes les voies sont à ta portée.
       *[other] Impossible de garder ta voie, mais les deux autres sont à ta portée.
    }
say-staying = Garder ta voie : { $toll }.
say-crossing = Changer de voie : { $toll }.
ask-round = Gagne en { $limit } { $limit ->
        [one] tour
       *[other] tours au plus
    }
ask-skills = { $limit ->
        [0] N’utilise aucune technique
        [one] Utilise une technique au plus
       *[other] Utilise { $limit } techniques au plus
    }
ask-breaks = { $limit ->
        [one] Brise un ennemi
       *[other] Brise { $limit } fois un ennemi
    }
ask-perfects = { $limit ->
        [one] Réussis un Parfait
       *[other] Réussis { $limit } Parfaits
    }
ask-taken = { $limit ->
        [0] Ne perds aucun PV
       *[other] Perds { $limit } PV au plus
    }
ask-braces = Fais { $limit } fois Rempart
rewrite-echo = { $moment ->
        [parry] Tes effets de parade agissent deux fois.
        [roundStart] Tes effets de début de tour agissent deux fois.
        [roundEnd] Tes effets de fin de tour agissent deux fois, même une Brûlure ou un Poison sur toi.
        [break] Les effets que déclenche un ennemi brisé agissent deux fois.
       *[afflict] Les effets que déclenche une affliction appliquée agissent deux fois.
    }
rewrite-twice = { $tag ->
        [strike] Chaque Frappe est jouée deux fois.
        [brace] Chaque Rempart est joué deux fois.
        [heavy] Chaque technique lourde est jouée deux fois, et payée une seule.
        [supply] Chaque provision agit deux fois.
       *[skill] Chaque technique est jouée deux fois, et payée une seule.
    }
rewrite-barred = { $tag ->
        [strike] Tu ne peux pas utiliser Frappe.
        [brace] Tu ne peux pas faire Rempart.
        [heavy] Tu ne peux pas utiliser de technique lourde.
        [supply] Tu ne peux pas utiliser de provision.
       *[skill] Tu ne peux pas utiliser de technique.
    }
rewrite-lasts = L’état { $status } ne diminue plus, ni sur les ennemis ni sur toi.
rewrite-stance = { $stance ->
        [open] Chaque action te découvre : les coups reçus font ×1,5.
       *[other] Chaque action te met en posture { $name }.
    }
rewrite-bloodPays = Chaque point d’énergie qui manque à une technique se paie { $price }.
rewrite-noGuard = Appuyer trop tôt ne donne pas de Garde.
rewrite-parryIsPerfect = Toute Parade est un Parfait.
rewrite-parriesAll = Tu peux parer l’imparable.
rewrite-shieldLasts = Ton bouclier reste d’un tour à l’autre, jusqu’à hauteur de tes PV max.
rewrite-boonsHit = Les dégâts des dons comptent comme des coups portés, et en déclenchent les effets.
rewrite-flameLasts = À { $flame } flammes ou moins, une voie sans combat ne coûte rien.

when-fightStart = au début du combat
    .foe = au début du combat
when-roundStart = à chaque tour
    .foe = à chaque tour
when-roundEnd = en fin de tour
    .foe = en fin de tour
when-every = { $moment ->
        [roundEnd] à la fin d’un tour sur { $rounds }
       *[other] tous les { $rounds } tours
    }
when-act = { $how ->
        [strike] après une Frappe
        [brace] après un Rempart
        [skill] après une technique
        [heavy] après une technique lourde
        [stolen] après une technique volée
        [supply] après usage d’une provision
       *[any] quand tu agis
    }
    .foe = après son action
when-aim = { $how ->
        [strike] avec une Frappe
        [skill] avec une technique
        [heavy] avec une technique lourde
        [stolen] avec une technique volée
       *[any] à ton prochain coup
    }
    .foe = à sa prochaine attaque
when-deal = { $how ->
        [boon] avec tes dons
        [counter] avec tes contres
        [status] avec tes afflictions
       *[skill] avec tes propres actions
    }
when-hit = { $how ->
        [strike] quand une Frappe touche
        [skill] quand une technique touche
        [heavy] quand une technique lourde touche
        [companion] à chaque morsure
       *[any] quand tu touches
    }
    .foe = { $how ->
        [miss] quand tu rates une parade
       *[any] à chaque coup porté
    }
when-struck = { $how ->
        [guard] sur une Garde
        [miss] quand tu rates une parade
       *[any] quand on te touche
    }
    .foe = { $how ->
        [strike] quand ta Frappe le touche
        [skill] quand ta technique le touche
        [heavy] quand ta technique lourde le touche
        [counter] à chaque coup reçu, même ton contre
       *[any] à chaque coup reçu
    }
when-parry = { $how ->
        [perfect] sur un Parfait
       *[any] quand tu pares
    }
    .foe = { $how ->
        [perfect] sur ton Parfait
       *[any] quand tu pares
    }
when-finisher = après un coup de grâce
when-afflict = { $how ->
        [named] quand tu appliques l’état { $status }
       *[any] quand tu appliques une affliction
    }
when-heal = quand tu récupères des PV
when-break = quand tu brises un ennemi
    .foe = une fois brisé
when-kill = quand un ennemi meurt
when-death =
    .foe = à sa mort

if-stance = en posture { $stance }
    .foe = contre ta posture { $stance }
if-broken = si l’ennemi est brisé
    .foe = s’il est brisé
if-repeated = si tu répètes ta dernière action
if-varied = si tu changes d’action
if-round = { $is ->
        [atLeast] dès le tour { $value }
       *[below] { $value ->
            [2] au premier tour
           *[other] avant le tour { $value }
        }
    }
if-foes = { $is ->
        [atLeast] s’il reste au moins { $value } ennemis
       *[below] s’il ne reste qu’un ennemi
    }
if-streak = dès { $value } parades de suite
if-having = { $who ->
        [you] si tu as { $what }
        [it] s’il a { $what }
       *[target] si l’ennemi a { $what }
    }
having-healthPercent = { $is ->
        [atLeast] au moins { $value } % de PV
       *[below] moins de { $value } % de PV
    }
having-shield = { $is ->
        [atLeast] un bouclier
       *[below] un bouclier vide
    }
having-energy = { $is ->
        [atLeast] au moins { $value } d’énergie
       *[below] { $value ->
            [1] épuisé ton énergie
           *[other] moins de { $value } d’énergie
        }
    }
having-flame = { $is ->
        [atLeast] au moins { $value } flammes
       *[below] moins de { $value } flammes
    }
having-stacks = { $is ->
        [below] perdu l’état { $status }
       *[atLeast] { $value ->
            [1] l’état { $status }
           *[other] { $status } ×{ $value }
        }
    }

do-damage = { $to ->
        [self] subis { $amount }
        [enemies] inflige { $amount } à tous les ennemis
        [them] inflige-leur { $amount }
        [rest] inflige { $amount } aux autres ennemis
       *[other] inflige { $amount }
    }
    .foe = { $to ->
        [self] subit { $amount }
        [allies] inflige { $amount } à ses alliés
       *[other] t’inflige { $amount }
    }
do-hit = { $to ->
        [enemies] porte un coup de { $amount } à tous les ennemis
        [them] porte-leur un coup de { $amount }
        [rest] porte un coup de { $amount } aux autres ennemis
       *[other] porte un coup de { $amount }
    }
do-heal = récupère { $amount }
    .foe = { $to ->
        [allies] rend { $amount } à ses alliés
        [other] te rend { $amount }
       *[self] récupère { $amount }
    }
do-shield = gagne un bouclier de { $amount }
    .foe = { $to ->
        [allies] donne à ses alliés un bouclier de { $amount }
       *[self] gagne un bouclier de { $amount }
    }
do-stagger = { $to ->
        [enemies] inflige { $amount } de déséquilibre à tous les ennemis
        [them] inflige-leur { $amount } de déséquilibre
       *[other] inflige { $amount } de déséquilibre
    }
    .foe = { $to ->
        [allies] inflige { $amount } de déséquilibre à ses alliés
       *[self] subit { $amount } de déséquilibre
    }
do-status = { $to ->
        [less] perds { $amount }
        [self] reçois { $amount }
        [enemies] applique { $amount } à tous les ennemis
        [them] applique-leur { $amount }
        [rest] applique { $amount } aux autres ennemis
       *[other] applique { $amount }
    }
    .foe = { $to ->
        [less] perd { $amount }
        [self] reçoit { $amount }
        [allies] donne { $amount } à ses alliés
       *[other] t’applique { $amount }
    }
do-cleanse = dissipe tes afflictions
    .foe = dissipe ses afflictions
do-remove = { $to ->
        [self] perds l’état { $amount }
       *[other] dissipe son état { $amount }
    }
    .foe = { $to ->
        [self] perd l’état { $amount }
        [allies] retire l’état { $amount } à ses alliés
       *[other] te retire l’état { $amount }
    }
do-boost = frappe avec { $amount } % de dégâts
    .foe = frappe avec { $amount } % de dégâts
do-multiply = multiplie tes dégâts ×{ $amount }
    .growing = multiplie tes dégâts de +{ $amount } %
do-notch = gagne { $amount }
do-clear = perds ces encoches
do-again = obtiens une action de plus
do-energy = { $to ->
        [less] perds { $amount } d’énergie
       *[self] gagne { $amount } d’énergie
    }
    .foe = { $to ->
        [less] te prend { $amount } d’énergie
       *[self] te donne { $amount } d’énergie
    }
do-flame = { $to ->
        [less] brûle { $amount } { $amount ->
            [one] flamme
           *[other] flammes
        }
       *[self] gagne { $amount } { $amount ->
            [one] flamme
           *[other] flammes
        }
    }
    .foe = { $to ->
        [less] te vole { $amount } { $amount ->
            [one] flamme
           *[other] flammes
        }
       *[self] te donne { $amount } { $amount ->
            [one] flamme
           *[other] flammes
        }
    }
do-summon = invoque { $amount }

points-damage = { $amount ->
        [one] { $amount } dégât
       *[other] { $amount } dégâts
    }
    .portion = { $amount } en dégâts
points-heal = { $amount } PV
    .portion = { $amount } en PV
points-notch = { $amount ->
        [1] une encoche
       *[other] { $amount } encoches
    }
    .portion = { $amount } en encoches
portion-power = { $who ->
        [you] { $percent } % de ta puissance
       *[it] { $percent } % de sa puissance
    }
portion-maxHealth = { $who ->
        [you] { $percent } % de tes PV max
       *[it] { $percent } % de ses PV max
    }
portion-missingHealth = { $who ->
        [you] { $percent } % de tes PV manquants
        [it] { $percent } % de ses PV manquants
       *[target] { $percent } % des PV manquants de l’ennemi
    }
portion-shield = { $who ->
        [you] { $percent } % de ton bouclier
       *[it] { $percent } % de son bouclier
    }
portion-stacks = { $who ->
        [you] { $percent } % de tes cumuls de { $status }
        [it] { $percent } % de ses cumuls de { $status }
       *[target] { $percent } % des cumuls de { $status } de l’ennemi
    }
portion-damage = { $percent } % des dégâts
portion-blow = { $percent } % du coup
portion-health = { $who ->
        [you] { $percent } % de tes PV
       *[it] { $percent } % de ses PV
    }
portion-overkill = { $percent } % des dégâts en trop
portion-healed = { $percent } % du soin
portion-notches = { $percent } % des encoches
per-stacks = { $who ->
        [you] { $operation } par cumul de { $status } sur toi
        [it] { $operation } par cumul de { $status } sur lui
       *[target] { $operation } par cumul de { $status } sur l’ennemi
    }
per-energy = { $operation } par point d’énergie en réserve
per-flame = { $operation } par flamme de ta lanterne
per-round = { $operation } par tour de combat
per-foes = { $operation } par ennemi debout
per-streak = { $operation } par parade de suite
per-spent = { $operation } par point d’énergie dépensé
per-notches = { $operation } par encoche
per-afflictions = { $who ->
        [you] { $operation } par affliction sur toi
        [it] { $operation } par affliction sur lui
       *[target] { $operation } par affliction sur l’ennemi
    }

## Rewards

stake-heals = Soigne jusqu’à { $health }
stake-points = +{ $points } points
stake-nothing = Rien de plus
gift-health = { $change } % de PV
gift-flame = { $change } { $count ->
        [one] flamme
       *[other] flammes
    }
gift-gold = { $change } pièces d’or
gift-gems = { $change } { $count ->
        [one] gemme
       *[other] gemmes
    }
gift-xp = { $change } XP
gift-boons = { $count ->
        [one] Un don
       *[other] { $count } dons
    }
gift-wildBoons = { $count ->
        [one] Un don sauvage
       *[other] { $count } dons sauvages
    }
gift-keeps = { $count ->
        [one] Un don de plus à garder
       *[other] { $count } dons de plus à garder
    }
gift-bagSlots = { $change } places dans le sac
gift-fortune = La rareté de tes { $count } prochains butins est tirée deux fois
gift-drop = { $slot ->
        [set] Une pièce de panoplie
        [weapon] Une arme
        [armour] Une armure
        [helm] Une coiffe
        [boots] Des bottes
        [charm] Un talisman
       *[any] Un objet
    }
    .rare = { $thing } ({ $rarity } ou mieux)
gift-supply = { $supply } ×{ $count }
gift-status = { $status } au prochain combat
rarity-0 = Commun
rarity-1 = Peu commun
rarity-2 = Rare
rarity-3 = Épique
rarity-4 = Légendaire
rarity-5 = Mythique
