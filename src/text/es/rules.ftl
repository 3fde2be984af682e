skill-strike = Ataque
skill-brace = Guardia
skill-ember-cleave = Tajo ardiente
skill-riposte = Réplica
skill-flurry = Ráfaga
skill-envenom = Envenenar
skill-rend = Desgarro
skill-whirlwind = Torbellino
skill-sunder = Hendir
skill-shield-slam = Escudazo
skill-skewer = Ensartar
skill-set-spear = Lanza firme
skill-reap = Siega
skill-last-rites = Último rito
skill-take-aim = Apuntar
skill-volley = Andanada
skill-frost-ring = Aro de escarcha
skill-starfall = Lluvia astral
skill-cinder = Pavesa
skill-ignite = Prender
skill-ricochet = Rebote
skill-orbit = Órbita
skill-war-cry = Grito de guerra
skill-headbutt = Cabezazo
skill-vanish = Esfumarse
skill-still-mind = Mente serena
skill-decree = Decreto
skill-mend = Curar
skill-flare = Fogonazo
skill-bramble = Zarzal
skill-blood-price = Sacrificio
skill-thunderclap = Trueno
skill-potion = Poción
skill-firepot = Bomba
skill-bitterroot = Raíz amarga
skill-flashpowder = Polvo cegador
counter-counter = Contraataque
finisher-finisher = Remate
road-road = El camino

skill-wildfire = Incendio
skill-tempered-cleave = Tajo templado
skill-lightning-riposte = Réplica veloz
skill-guarded-riposte = Réplica cauta
skill-blur = Mil filos
skill-opening-cuts = Primer corte
skill-nightshade = Belladona
skill-quicken-venom = Veneno vivo
skill-hamstring = Desjarrete
skill-butcher = Despiece
skill-cyclone = Ciclón
skill-blood-wheel = Rueda de sangre
skill-quake = Temblor
skill-shatter = Añicos
skill-bastion = Bastión
skill-battering-ram = Ariete
skill-pinning-skewer = Clavar
skill-chain-skewer = Enfilada
skill-pike-wall = Muro de picas
skill-impale = Empalar
skill-soul-reap = Siega de almas
skill-winnow = Aventar
skill-requiem = Réquiem
skill-grave-gift = Ofrenda
skill-hawk-eye = Ojo de halcón
skill-snap-shot = Tiro rápido
skill-arrow-storm = Mil flechas
skill-heartseeker = Al corazón
skill-whiteout = Ventisca
skill-ice-lance = Lanza de hielo
skill-meteor-shower = Meteoros
skill-pole-star = Estrella polar
skill-cinder-spray = Chisporroteo
skill-slow-coal = Rescoldo
skill-detonate = Detonar
skill-fan-flames = Avivar
skill-wild-ricochet = Rebote loco
skill-homing-ring = Aro fiel
skill-razor-orbit = Órbita afilada
skill-warding-orbit = Órbita guardiana

skill-wild-charge = Carga salvaje
skill-last-dance = Último baile
skill-stolen-hour = Hora robada
skill-strangle = Estrangular
skill-slumber = Letargo
skill-skyfall = Cielo abajo
skill-sweeping-beam = Barrido
skill-ride-down = Atropello
skill-fare = El pasaje
skill-knell = Campanada
skill-reforge = Reforja
skill-snuff = Apagavelas
skill-moon-dust = Polvo de luna
skill-riddle = Enigma
skill-four-heads = Cuatro cabezas
skill-calving = Derrumbe
skill-festival-fire = Fuego de feria
skill-breach = Emerger
skill-rebirth = Renacer
skill-daybreak = Amanecer

stance-steady = Firme
    .rule = Los golpes llegan tal cual.
stance-braced = Cerrada
    .rule = El margen de parada es un 50% mayor.
stance-open = Abierta
    .rule = Te expone: los golpes que recibes hacen ×1,5 de daño.
stance-riposte = Réplica
    .rule = Pulsar antes de tiempo no da Bloqueo.
say-blow = { $style ->
        [held] retenido
        [feint] finta
        [beam] rayo
       *[plain] simple
    }
say-named = { $name }: { $does }
rival-gather = Alzar el farol
rival-reckoning = Ajuste de cuentas
rival-onslaught = Cerrar el paso
rhythm-single = Simple
rhythm-double = Doble
rhythm-gallop = Galope
rhythm-held = Retenido
rhythm-feint = Finta
rhythm-unparryable = Imparable
rhythm-held-double = Retenido y rápido
rhythm-late-second = Rápido y retenido
rhythm-feint-double = Finta y rápido
rhythm-drumroll = Dos dobles
rhythm-stampede = Galope y retenido
rhythm-toll = Tres retenidos
rhythm-beam = Rayo
rhythm-beam-quick = Rayo y rápido
rhythm-quick-beam = Rápido y rayo
rhythm-two-beams = Dos rayos
rhythm-masque = Finta y galope

status-burn = Quemadura
status-poison = Veneno
status-bleed = Sangrado
status-chill = Frío
status-weaken = Debilidad
status-exposed = Brecha
status-stun = Estupor
status-hex = Maleficio
status-rot = Gangrena
status-doom = Condena
status-regen = Rebrote
status-rage = Rabia
status-shell = Caparazón
status-veil = Velo
status-ward = Égida
status-thorns = Espinas
status-focus = Enfoque
status-spark = Chispa
status-clarity = Lucidez
status-blessing = Bendición
status-hunger = Hambre

rule-greenway = Buen pie
rule-bloomvale = Polen denso
rule-sunsands = Pleno sol
rule-mirewood = Agua estancada
rule-frostmarch = Frío intenso
rule-skyreach = Viento a favor
rule-stormcoast = Relámpagos
rule-duskvale = Sombras largas
rule-gloomfen = Tierra de faroles
rule-ashfall = Últimas brasas
rule-emberdeep = Aire de horno
rule-voidreach = Mundo tenue
rule-vengeful = Venganza
rule-prepared = Previsión
rule-desperate = Desesperación
rule-unbowed = Rebeldía
rule-cruel = Crueldad
rule-tireless = Tesón
rule-thorned = Púas
rule-armoured = Coraza
rule-vampiric = Vampirismo
rule-frenzied = Frenesí
rule-venomous = Ponzoña
rule-shrouded = Sudario
rule-smouldering = Ascuas
rule-draining = Drenaje
rule-glass = Día de vidrio
rule-surge = Marea viva
rule-duel = Día de duelo
rule-wildfire = Día de incendio
rule-siege = Día de asedio
rule-blood-moon = Luna de sangre
rule-brittle = Huesos frágiles
rule-thunder = Día de truenos
rule-fog = Niebla espesa
rule-avalanche = Avalancha
rule-bright = Farol vivo
rule-powder = Polvorín

rule-enraged = Cólera
rule-winded = Sin aliento
rule-empty-pouch = Morral vacío
rule-rising = Ira creciente
rule-plated = Blindaje
rule-bloodied = Sangre vertida
rule-unshielded = Sin escudo
rule-omen-thorns = Presagio de espinas
rule-omen-embers = Presagio de brasas
rule-omen-wrath = Presagio de ira
rule-omen-iron = Presagio de hierro
rule-omen-mist = Presagio de bruma
rule-omen-weariness = Presagio de fatiga
rule-omen-roots = Presagio de raíces
rule-omen-blight = Presagio de plaga
rule-wary = Recelo
rule-bitter-draughts = Tragos amargos
rule-guttering = Llama trémula
prize-item = Equipo
prize-purse = Monedas
prize-lesson = Lección
prize-salve = Bálsamo
prize-oil = Aceite
prize-potion = Poción
prize-firepot = Bomba
bounty-lightning = Relámpago
bounty-swift = Sin demora
bounty-barehanded = Puro acero
bounty-breaker = Quebranto
bounty-untouched = Ni un rasguño
bounty-sure-handed = Mano firme
bounty-patient = Paciencia
bend-mud = Lodazal
bend-ice = Hielo negro
bend-updraught = Viento alto
bend-fog = Niebla
bend-hot-ground = Suelo ardiente
bend-dark = Oscuridad

talent-might = Fuerza
talent-guard = Defensa
talent-vigor = Vigor
talent-precision = Precisión
stat-health = { $change } PV
stat-power = { $change } de potencia
stat-startEnergy = { $change } de energía inicial
stat-cost = { $change } al costo de las técnicas
stat-vigor = { $change }% de salud
stat-damage = { $change }% de daño
stat-defence = { $change }% de defensa
stat-frailty = { $change }% de daño recibido por golpe
stat-window = { $change }% de margen de parada
stat-stagger = { $change }% de desequilibrio
stat-counter = { $change }% de daño de contraataque
stat-finisher = { $change }% de daño de remate
stat-shield = { $change }% de escudo
stat-healing = { $change }% de curación
stat-gold = { $change }% de oro
stat-xp = { $change }% de XP
stat-luck = { $change }% de suerte

say-trigger = { $clauses }{ $once ->
        [round] , una vez por ronda.
        [fight] , una vez por combate.
       *[always] .
    }
say-given = { $given }, { $result }
say-occasion = { $when } { $stance }
say-series = { $first }, { $next }
say-and = { $first } { $initial ->
        [i] e
       *[other] y
    } { $next }
say-paragraph = { $first } { $next }
say-rise = { $from } → { $to }
say-grows = { $side ->
        [foe] Sus cargas de { $status } crecen un { $percent }% por ronda.
        [foes] Las cargas de { $status } de los enemigos crecen un { $percent }% por ronda.
       *[hero] Tus cargas de { $status } crecen un { $percent }% por ronda.
    }
say-subject = { $side ->
        [foe] { $operations }
        [foes] cada enemigo { $operations }
       *[hero] { $operations }
    }
say-stats = { $side ->
        [foes] Los enemigos tienen { $stats }.
       *[hero] { $stats }.
    }
say-operations = { $operations }.
say-repeated = { $object } ×{ $times }
say-dose = { $status } ×{ $amount }
    .portion = { $status } ({ $amount })
    .outcome = { $status } ×{ $amount } ({ $outcome })
say-outcome = { $span ->
        [hit] { $points } por golpe recibido
        [round] { $points } por ronda
       *[all] { $points } en total
    }
say-stacks = { $status } { $stacks }
say-notches = Muescas hasta ahora: { $count }.
say-stacking = Cada carga da { $stats }.
say-stuns = { $side ->
        [hero] No puedes usar técnicas.
       *[foe] Su maniobra debe esperar.
    }
say-fade = { $fade ->
        [third] Baja un tercio cada ronda.
        [half] Baja a la mitad cada ronda.
        [all] Termina con la ronda.
       *[single] Pierde una carga cada ronda.
    }
say-hit = { $times ->
        [1] Golpeas con { $force }.
        [2] Golpeas dos veces con { $force }.
       *[other] Golpeas { $times } veces con { $force }.
    }
    .all = { $times ->
        [1] Golpeas a todos los enemigos con { $force }.
        [2] Golpeas dos veces a todos los enemigos con { $force }.
       *[other] Golpeas { $times } veces a todos los enemigos con { $force }.
    }
say-stagger = { $times ->
        [1] Causas { $amount } de desequilibrio.
       *[other] Cada golpe causa { $amount } de desequilibrio.
    }
say-blocks = Ganas un escudo igual al { $percent }% del daño previsto.
say-counter = En esta ronda, cada Perfecto devuelve { $force }.
say-attack = { $rhythm }: { $times ->
        [1] { $force }.
       *[other] { $times } golpes con { $force }.
    }
say-beam = Ante un rayo, pulsa al cerrarse el primer anillo y suelta al cerrarse el segundo.
say-unparryable = { $brace ->
        [none] Quiebra al enemigo antes de que golpee.
       *[other] Usa { $brace } o quiebra al enemigo.
    }
say-resolve = { $brace ->
        [none] Quiebra al enemigo, o inflígele { $damage } para que desista.
       *[other] Usa { $brace }, quiebra al enemigo o inflígele { $damage } para que desista.
    }
    .parryable = Desiste si le infliges { $damage }.
say-afflicts = Si no lo paras, { $operations }.
    .unparryable = Si un escudo no lo absorbe todo, { $operations }.
say-charge = Prepara un gran golpe. Quiebra al enemigo para anularlo.
say-item = { $base } { $affix }
say-term = { $term }: { $meaning }
say-pays = Recompensa: { $pay }.
say-sight = { $rows ->
        [1] Solo ves la fila siguiente.
       *[other] Solo ves { $rows } filas por delante.
    }
    .flame = Ves una fila por cada llama, y siempre la siguiente.
say-reach = { $least ->
        [0] Puedes llegar a cualquier senda.
       *[other] No puedes seguir en tu senda, pero llegas a las otras dos.
    }
say-staying = Seguir en tu senda: { $toll }.
say-crossing = Cambiar de senda: { $toll }.
ask-round = { $limit ->
        [one] Gana en la ronda { $limit }
       *[other] Gana en { $limit } rondas o menos
    }
ask-skills = { $limit ->
        [0] No uses técnicas
        [one] Usa una técnica como mucho
       *[other] Usa { $limit } técnicas como mucho
    }
ask-breaks = { $limit ->
        [one] Quiebra a un enemigo
       *[other] Quiebra enemigos { $limit } veces
    }
ask-perfects = { $limit ->
        [one] Logra un Perfecto
       *[other] Logra { $limit } Perfectos
    }
ask-taken = { $limit ->
        [0] No pierdas salud
       *[other] Pierde { $limit } PV como mucho
    }
ask-braces = { $limit ->
        [one] Usa Guardia una vez
       *[other] Usa Guardia { $limit } veces
    }
rewrite-echo = { $moment ->
        [parry] Tus efectos al parar ocurren dos veces.
        [roundStart] Tus efectos de inicio de ronda ocurren dos veces.
        [roundEnd] Tus efectos de fin de ronda ocurren dos veces, incluso la Quemadura o el Veneno que sufras.
        [break] Tus efectos al quebrar a un enemigo ocurren dos veces.
       *[afflict] Tus efectos al aplicar una aflicción ocurren dos veces.
    }
rewrite-twice = { $tag ->
        [strike] Cada Ataque se ejecuta dos veces.
        [brace] Cada Guardia se ejecuta dos veces.
        [heavy] Cada técnica pesada se ejecuta dos veces y se paga una.
        [supply] Cada provisión actúa dos veces.
       *[skill] Cada técnica se ejecuta dos veces y se paga una.
    }
rewrite-barred = { $tag ->
        [strike] No puedes usar Ataque.
        [brace] No puedes usar Guardia.
        [heavy] No puedes usar técnicas pesadas.
        [supply] No puedes usar provisiones.
       *[skill] No puedes usar técnicas.
    }
rewrite-lasts = Las cargas de { $status } nunca bajan, ni en los enemigos ni en ti.
rewrite-stance = { $stance ->
        [open] Toda acción te expone: los golpes que recibes hacen ×1,5 de daño.
       *[other] Toda acción te deja en postura { $name }.
    }
rewrite-bloodPays = Las técnicas pueden gastar energía que no tienes: pagas { $price } por punto.
rewrite-noGuard = Pulsar antes de tiempo no da Bloqueo.
rewrite-parryIsPerfect = Toda Parada es un Perfecto.
rewrite-parriesAll = Puedes parar lo imparable.
rewrite-shieldLasts = Tu escudo dura de una ronda a otra, con tu salud máxima como límite.
rewrite-boonsHit = El daño de los dones cuenta como un golpe tuyo, y activa los mismos efectos.
rewrite-flameLasts = Con { $flame } llamas o menos, una senda sin combate no cuesta nada.

when-fightStart = al empezar el combate
    .foe = al empezar el combate
when-roundStart = en cada ronda
    .foe = en cada ronda
when-roundEnd = al final de la ronda
    .foe = al final de la ronda
when-every = { $moment ->
        [roundEnd] al final de cada { $rounds } rondas
       *[other] cada { $rounds } rondas
    }
when-act = { $how ->
        [strike] al usar Ataque
        [brace] al usar Guardia
        [skill] tras una técnica
        [heavy] tras una técnica pesada
        [stolen] tras una maniobra robada
        [supply] tras usar una provisión
       *[any] cuando actúas
    }
    .foe = tras su maniobra
when-aim = { $how ->
        [strike] con un Ataque
        [skill] con una técnica
        [heavy] con una técnica pesada
        [stolen] con una maniobra robada
       *[any] en tu próximo ataque
    }
    .foe = en su próximo ataque
when-deal = { $how ->
        [boon] con los dones
        [counter] con los contraataques
        [status] con las aflicciones
       *[skill] con tus propias acciones
    }
when-hit = { $how ->
        [strike] al acertar un Ataque
        [skill] al acertar una técnica
        [heavy] al acertar una técnica pesada
        [companion] con cada mordisco
       *[any] al golpear
    }
    .foe = { $how ->
        [miss] cuando fallas una parada
       *[any] al golpear
    }
when-struck = { $how ->
        [guard] con un Bloqueo
        [miss] cuando fallas una parada
       *[any] al recibir un golpe
    }
    .foe = { $how ->
        [strike] al recibir un Ataque
        [skill] al recibir el golpe de una técnica
        [heavy] al recibir el golpe de una técnica pesada
        [counter] al recibir un golpe, incluso tu contraataque
       *[any] al recibir un golpe
    }
when-parry = { $how ->
        [perfect] con un Perfecto
       *[any] al parar un golpe
    }
    .foe = { $how ->
        [perfect] cuando logras un Perfecto
       *[any] cuando paras su golpe
    }
when-finisher = tras un remate
when-afflict = { $how ->
        [named] al aplicar { $status }
       *[any] al aplicar una aflicción
    }
when-heal = al curarte
when-break = al quebrar a un enemigo
    .foe = al quebrarse
when-kill = al matar
when-death =
    .foe = al morir

if-stance = en postura { $stance }
    .foe = contra tu postura { $stance }
if-broken = si el enemigo está quebrado
    .foe = si está quebrado
if-repeated = si repites tu última acción
if-varied = si cambias de acción
if-round = { $is ->
        [atLeast] desde la ronda { $value }
       *[below] { $value ->
            [2] en la primera ronda
           *[other] antes de la ronda { $value }
        }
    }
if-foes = { $is ->
        [atLeast] con { $value } o más enemigos en pie
       *[below] si queda un solo enemigo
    }
if-streak = a partir de { $value } paradas seguidas
if-having = { $who ->
        [you] si tienes { $what }
        [it] si tiene { $what }
       *[target] si el enemigo tiene { $what }
    }
having-healthPercent = { $is ->
        [atLeast] al menos el { $value }% de salud
       *[below] menos del { $value }% de salud
    }
having-shield = { $is ->
        [atLeast] escudo
       *[below] el escudo a cero
    }
having-energy = { $is ->
        [atLeast] al menos { $value } de energía
       *[below] { $value ->
            [1] la energía a cero
           *[other] menos de { $value } de energía
        }
    }
having-flame = { $is ->
        [atLeast] al menos
       *[below] menos de
    } { $value } { $value ->
        [one] llama
       *[other] llamas
    }
having-stacks = { $is ->
        [below] cero cargas de { $status }
       *[atLeast] { $value ->
            [1] { $status }
           *[other] { $status } ×{ $value }
        }
    }

do-damage = { $to ->
        [self] sufres { $amount }
        [enemies] infliges { $amount } a todos los enemigos
        [them] les infliges { $amount }
        [rest] infliges { $amount } a los demás enemigos
       *[other] infliges { $amount }
    }
    .foe = { $to ->
        [self] sufre { $amount }
        [allies] inflige { $amount } a sus aliados
       *[other] te inflige { $amount }
    }
do-hit = { $to ->
        [enemies] golpeas a todos los enemigos con { $amount }
        [them] los golpeas con { $amount }
        [rest] golpeas a los demás enemigos con { $amount }
       *[other] golpeas con { $amount }
    }
do-heal = recuperas { $amount }
    .foe = { $to ->
        [allies] cura { $amount } a sus aliados
        [other] te cura { $amount }
       *[self] recupera { $amount }
    }
do-shield = ganas un escudo de { $amount }
    .foe = { $to ->
        [allies] da a sus aliados un escudo de { $amount }
       *[self] gana un escudo de { $amount }
    }
do-stagger = { $to ->
        [enemies] causas { $amount } de desequilibrio a todos los enemigos
        [them] les causas { $amount } de desequilibrio
       *[other] causas { $amount } de desequilibrio
    }
    .foe = { $to ->
        [allies] causa { $amount } de desequilibrio a sus aliados
       *[self] sufre { $amount } de desequilibrio
    }
do-status = { $to ->
        [less] pierdes { $amount }
        [self] recibes { $amount }
        [enemies] aplicas { $amount } a todos los enemigos
        [them] les aplicas { $amount }
        [rest] aplicas { $amount } a los demás enemigos
       *[other] aplicas { $amount }
    }
    .foe = { $to ->
        [less] pierde { $amount }
        [self] recibe { $amount }
        [allies] da { $amount } a sus aliados
       *[other] te aplica { $amount }
    }
do-cleanse = te libras de toda aflicción
    .foe = se libra de toda aflicción
do-remove = { $to ->
        [self] pierdes tus cargas de { $amount }
       *[other] le quitas sus cargas de { $amount }
    }
    .foe = { $to ->
        [self] pierde sus cargas de { $amount }
        [allies] quita a sus aliados las cargas de { $amount }
       *[other] te quita tus cargas de { $amount }
    }
do-boost = golpeas con { $amount }% de daño
    .foe = golpea con { $amount }% de daño
do-multiply = multiplicas el daño ×{ $amount }
    .growing = tu multiplicador de daño sube un { $amount }%
do-notch = ganas { $amount }
do-clear = pierdes estas muescas
do-again = ganas otra acción
do-energy = { $to ->
        [less] pierdes { $amount } de energía
       *[self] ganas { $amount } de energía
    }
    .foe = { $to ->
        [less] te quita { $amount } de energía
       *[self] te da { $amount } de energía
    }
do-flame = { $to ->
        [less] quemas
       *[self] ganas
    } { $amount } { $amount ->
        [one] llama
       *[other] llamas
    }
    .foe = { $to ->
        [less] te roba
       *[self] te da
    } { $amount } { $amount ->
        [one] llama
       *[other] llamas
    }
do-summon = invoca a { $amount }

points-damage = { $amount } de daño
    .portion = { $amount } como daño
points-heal = { $amount } PV
    .portion = { $amount } como salud
points-notch = { $amount ->
        [1] una muesca
       *[other] { $amount } muescas
    }
    .portion = { $amount } como muescas
portion-power = { $who ->
        [you] un { $percent }% de tu potencia
       *[it] un { $percent }% de su potencia
    }
portion-maxHealth = { $who ->
        [you] un { $percent }% de tu salud máxima
       *[it] un { $percent }% de su salud máxima
    }
portion-missingHealth = { $who ->
        [you] un { $percent }% de la salud que te falta
        [it] un { $percent }% de su salud perdida
       *[target] un { $percent }% de la salud perdida del enemigo
    }
portion-shield = { $who ->
        [you] un { $percent }% de tu escudo
       *[it] un { $percent }% de su escudo
    }
portion-stacks = { $who ->
        [you] un { $percent }% de tus cargas de { $status }
        [it] un { $percent }% de sus cargas de { $status }
       *[target] un { $percent }% de las cargas de { $status } del enemigo
    }
portion-damage = un { $percent }% del daño
portion-blow = un { $percent }% del golpe
portion-health = { $who ->
        [you] un { $percent }% de tu salud
       *[it] un { $percent }% de su salud
    }
portion-overkill = un { $percent }% del daño sobrante
portion-healed = un { $percent }% de la curación
portion-notches = un { $percent }% de las muescas
per-stacks = { $who ->
        [you] { $operation } por cada carga de { $status } que tengas
        [it] { $operation } por cada carga de { $status } que tenga
       *[target] { $operation } por cada carga de { $status } del enemigo
    }
per-energy = { $operation } por cada punto de energía que tengas
per-flame = { $operation } por cada llama de tu farol
per-round = { $operation } por cada ronda de combate
per-foes = { $operation } por cada enemigo en pie
per-streak = { $operation } por cada parada seguida
per-spent = { $operation } por cada punto de energía gastado
per-notches = { $operation } por muesca
per-afflictions = { $who ->
        [you] { $operation } por cada aflicción que tengas
        [it] { $operation } por cada aflicción que tenga
       *[target] { $operation } por cada aflicción del enemigo
    }

stake-heals = Cura hasta { $health }
stake-points = +{ $points } puntos
stake-nothing = Nada más
gift-health = { $change }% de salud
gift-flame = { $change } { $count ->
        [one] llama
       *[other] llamas
    }
gift-gold = { $change } de oro
gift-gems = { $change } { $count ->
        [one] gema
       *[other] gemas
    }
gift-xp = { $change } XP
gift-boons = { $count ->
        [one] Un don
       *[other] { $count } dones
    }
gift-wildBoons = { $count ->
        [one] Un don salvaje
       *[other] { $count } dones salvajes
    }
gift-keeps = { $count ->
        [one] Conservas un don más
       *[other] Conservas { $count } dones más
    }
gift-bagSlots = { $change } espacios de bolsa
gift-fortune = Tus próximos { $count } botines sortean dos veces su rareza
gift-drop = { $slot ->
        [set] Una pieza de conjunto
        [weapon] Un arma
        [armour] Una armadura
        [helm] Un casco
        [boots] Unas botas
        [charm] Un amuleto
       *[any] Un objeto
    }
    .rare = { $thing } (grado { $rarity } o más)
gift-supply = { $supply } ×{ $count }
gift-status = { $status } en tu próximo combate
rarity-0 = Común
rarity-1 = Inusual
rarity-2 = Raro
rarity-3 = Épico
rarity-4 = Legendario
rarity-5 = Mítico
