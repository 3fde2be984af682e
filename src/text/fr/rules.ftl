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
road-road = La route

## Stances and rhythms

stance-steady = Stable
    .effect = Les coups arrivent tels quels.
stance-braced = Rempart
    .effect = Les fenêtres de parade sont élargies de 50 %.
stance-open = À découvert
    .effect = Tu te découvres : les coups reçus font ×1,5.
stance-riposte = Riposte
    .effect = Appuyer trop tôt ne donne pas de Garde.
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

## Talents and stats

walker-wayfarer = Chemineau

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
stat-window = { $change } % de fenêtre de parade
stat-stagger = { $change } % de déséquilibre
stat-counter = { $change } % de dégâts de contre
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
say-grows = { $side ->
        [foe] { $status } sur lui : +{ $percent } % par tour.
        [foes] { $status } sur les ennemis : +{ $percent } % par tour.
       *[hero] { $status } sur toi : +{ $percent } % par tour.
    }
say-subject = { $side ->
        [foe] l’ennemi { $effects }
        [foes] chaque ennemi { $effects }
       *[hero] { $effects }
    }
say-stats = { $side ->
        [foes] Les ennemis ont { $stats }.
       *[hero] { $stats }.
    }
say-effects = { $effects }.
say-repeated = { $object } ×{ $times }
say-dose = { $status } ×{ $amount }
    .portion = { $status } ({ $amount })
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
        [1] Frappe à { $percent } % de puissance.
       *[other] Frappe { $times } fois à { $percent } % de puissance.
    }
    .all = { $times ->
        [1] Frappe tous les ennemis à { $percent } % de puissance.
       *[other] Frappe { $times } fois tous les ennemis à { $percent } % de puissance.
    }
say-stagger = { $times ->
        [1] Inflige { $amount } de déséquilibre.
       *[other] Chaque coup inflige { $amount } de déséquilibre.
    }
say-blocks = Un bouclier arrête { $percent } % des dégâts à venir.
say-counter = Ce tour-ci, chaque Parfait renvoie { $percent } % de ta puissance.
say-attack = { $rhythm } : { $times ->
        [1] { $percent } % de puissance.
       *[other] { $times } coups à { $percent } % de puissance.
    }
say-afflicts = Sans parade, l’ennemi { $effects }.
    .unparryable = Si le bouclier n’arrête pas tout, l’ennemi { $effects }.
say-charge = Prépare un grand coup. Brise l’ennemi pour l’annuler.
say-item = { $base } « { $affix } »
say-term = { $term } : { $meaning }
say-skills = { $count ->
        [one] Technique : { $names }
       *[other] Techniques : { $names }
    }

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
        [supply] après usage d’une provision
       *[any] quand tu agis
    }
    .foe = après son action
when-aim = { $how ->
        [strike] avec une Frappe
        [skill] avec une technique
        [heavy] avec une technique lourde
       *[any] à ton prochain coup
    }
    .foe = à sa prochaine attaque
when-hit = { $how ->
        [strike] quand une Frappe touche
        [skill] quand une technique touche
        [heavy] quand une technique lourde touche
       *[any] à chaque coup porté
    }
    .foe = { $how ->
        [miss] quand tu rates une parade
       *[any] à chaque coup porté
    }
when-struck = { $how ->
        [miss] quand tu rates une parade
       *[any] à chaque coup reçu
    }
    .foe = { $how ->
        [strike] quand ta Frappe le touche
        [skill] quand ta technique le touche
        [heavy] quand ta technique lourde le touche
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
when-break = quand tu brises un ennemi
    .foe = une fois brisé
when-kill = quand un ennemi meurt
when-death =
    .foe = à sa mort

if-stance = en posture { $stance }
    .foe = contre ta posture { $stance }
if-broken = si l’ennemi est brisé
    .foe = s’il est brisé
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
        [rest] inflige { $amount } aux autres ennemis
       *[other] inflige { $amount }
    }
    .foe = { $to ->
        [self] subit { $amount }
        [allies] inflige { $amount } à ses alliés
       *[other] t’inflige { $amount }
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
do-boost = inflige { $amount } % de dégâts
    .foe = inflige { $amount } % de dégâts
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
per-stacks = { $who ->
        [you] { $effect } par cumul de { $status } sur toi
        [it] { $effect } par cumul de { $status } sur lui
       *[target] { $effect } par cumul de { $status } sur l’ennemi
    }
per-energy = { $effect } par point d’énergie en réserve
per-flame = { $effect } par flamme de ta lanterne
per-round = { $effect } par tour de combat
per-foes = { $effect } par ennemi debout
per-streak = { $effect } par parade de suite

## Rewards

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
