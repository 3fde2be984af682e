play-level = Nv. { $level }
play-hero = Nivel { $level }, { $xp } de { $next } XP.
play-health = { $health } de { $most } PV
play-xp = { $xp } XP
play-gold = { $gold } de oro
play-gems = { $gems ->
        [one] { $gems } gema
       *[other] { $gems } gemas
    }
play-flame = Llama: { $flame } de { $most }
    .change = Llama: { $change }
    .rule = Ganar un combate la aviva. Cualquier otra senda quema 1, o { $burn } PV si está apagada.
    .use = Alta, encuentra mejor botín. Con menos de { $safe }, el Guardián es más fuerte.
play-boost = +{ $boost }%
play-warden = { $rows ->
        [0] El Guardián está aquí.
        [one] Una fila hasta el Guardián.
       *[other] { $rows } filas hasta el Guardián.
    } { $boost ->
        [0] Tu llama brilla lo suficiente.
       *[other] Tu llama baja lo hace un { $boost }% más fuerte.
    }
play-powers = Dones y reglas
play-talents = { $points ->
        [one] Gastar { $points } punto de talento
       *[other] Gastar { $points } puntos de talento
    }
play-map = Mapa
play-bag = Bolsa
    .upgrade = Bolsa, con una mejora
play-gear = Equipo
arrival-night = Noche { $night } · Etapa { $number } de { $legs }
play-pause = Pausa
play-nothing = Nada que mostrar por ahora.

arrival = Etapa { $number }{ $rank ->
        [1] {""}
       *[other] {" "}· Rango { $rank }
    }{ $attempt ->
        [1] {""}
       *[other] {" "}· Intento { $attempt }
    }
lanes = Sendas
    .side = { $lane ->
        [0] Izquierda:
        [1] Centro:
       *[2] Derecha:
    }
    .beyond = Fila { $number }. Izquierda: { $left }. Centro: { $middle }. Derecha: { $right }.
    .barred = Fila { $number }. { $middle } cierra todas las sendas.
    .elite = { $name }, élite
    .burn = Quema { $burn } PV
    .slides = No puedes quedarte
stake-prize = Premio:
stake-bounty = Reto:
stake-terms = Condiciones:
standing-open = { $done } de { $needed }
standing-met = { $needed ->
        [0] vas bien
       *[other] hecho, ahora gana
    }
standing-lost = fallido
danger-easy = Fácil
danger-fair = Medio
danger-hard = Difícil
danger-deadly = Mortal
lane-elite = Élite · { $danger ->
        [easy] fácil
        [fair] medio
        [hard] difícil
       *[deadly] mortal
    }
    .prize = { $loot ->
        [loot] objeto raro, don
       *[none] un don
    }
lane-warden = Guardián
    .more = No hay rodeo posible
    .plain = Sin condiciones
lane-chest = Cofre
    .gives = Un objeto
    .mimic = ¿Eso… respira?
lane-coins = Tesoro
lane-campfire = Hoguera
    .gives = { $health ->
        [0] Salud llena
       *[other] +{ $health } PV
    }
    .more = o templar
lane-shrine = Altar
    .gives = Un don
    .more = por { $health } PV
lane-trader = Mercader
    .gives = Compra, vende, mejora
lane-unknown = Misterio
    .gives = Alguien, o algo
    .traveller = Una viajera

fight-round = Ronda { $round }
fight-phase = Fase { $phase }
fight-fury = Furia +{ $fury }%
fight-greeting = «{ $words }»
fight-sheet = Ficha del Guardián
fight-log = Registro
fight-foes = Enemigos
fight-actions = Acciones
fight-supplies = Provisiones
fight-flee = Huir
fight-shield = Escudo { $shield }
fight-stagger = Desequilibrio: { $stagger } de { $poise }
fight-broken = Quebrado
fight-energy = Energía: { $energy } de { $most }
    .rule = +1 por Ataque, por Guardia, por ronda y por la primera parada de la ronda.
fight-cost = Cuesta { $cost } de energía
    .health = La salud paga la energía que te falta.
fight-chain = Cadena ×{ $links }
origin-learnt = Maniobra de Guardián
origin-forked = Nueva forma
fight-stock = Tienes { $stock }
intent-attack = { $times ->
        [one] { $damage } de daño
       *[other] { $times } golpes de { $damage }
    }
intent-guard = Se cubre
intent-charge = Se prepara
intent-buff = Se crece
intent-hex = Maldice
intent-summon = Invoca
intent-postponed = Vacila
intent-resolve = Frénalo con { $resolve } de daño
    .short = Frena: { $resolve }
forecast-damage = { $foes ->
        [one] { $damage } de daño
       *[other] { $damage } entre { $foes }
    }
forecast-wins = victoria
forecast-slain = mata a { $slain }
forecast-breaks = quiebra
forecast-falters = frena su golpe
forecast-again = Y actúas de nuevo
forecast-health = { $change } PV
forecast-no-healing = ahora no cura
forecast-cleanse = purifica
forecast-energy = +{ $energy } de energía
forecast-wider = Parada amplia
forecast-open = { $incoming ->
        [0] Abierta, sin riesgo
       *[other] Postura Abierta
    }
    .rise = Abierta: recibes { $incoming }
forecast-riposte = { $perfects ->
        [0] Sin contraataque
        [one] Un Perfecto devuelve { $total } · sin Bloqueo
       *[other] { $perfects } Perfectos devuelven { $total } · sin Bloqueo
    }
forecast-blows = { $trend ->
        [1] Golpes suben a { $incoming }
        [-1] Golpes bajan a { $incoming }
       *[0] Otros golpes, aún { $incoming }
    }
    .none = No viene ningún golpe
forecast-fatal = { $fatal ->
        [always] Vas a caer
        [perfect] Un Perfecto te mata
       *[unparried] Paras o caes
    }
parry = Parada
    .how = Toca la pantalla al cerrarse el anillo
    .now = ¡Toca ahora!
    .again = Otra vez · sin Perfecto
    .blow = { $of ->
        [1] Un golpe de { $damage }
       *[other] Un golpe de { $damage } · { $blow } de { $of }
    }
    .share = Recibes { $share }%
    .left = { $left ->
        [one] Queda
       *[other] Quedan
    } { $left } en este combate
parry-beam = Mantén
    .how = Pulsa al cerrarse el primer anillo, y mantén
    .now = ¡Pulsa y mantén!
parry-release = Suelta
    .how = Suelta al cerrarse el segundo anillo
    .now = ¡Suelta ahora!
grade-perfect = Perfecto
grade-parry = Parada
grade-guard = Bloqueo
grade-miss = Fallo
grade-fumble = Te adelantas
grade-offset = { $side ->
        [-1] { $ms } ms antes
        [1] { $ms } ms tarde
       *[0] Justo a tiempo
    }
grade-blow = { $blow } de { $of }
float-turn = Te toca
float-mimic = ¡Mímico!
float-won = Victoria
float-flawless = Impecable
float-sweep = Ninguna parada fallada
    .pays = Oro doble
float-bounty = Reto logrado
float-unhurt = Sin daño
float-finisher = Remate
float-faltered = Desiste
float-again = Otra acción
float-perk = Nueva ventaja
float-forked = Nueva forma
float-level = Nivel { $level }
float-evolved = Evolución

told-acted = Usas { $skill }.
told-moved = { $name }: { $move }.
told-postponed = { $name } pierde un turno.
told-faltered = { $name } desiste de su maniobra: { $move }.
told-finisher = Asestas un remate.
told-actsAgain = Actúas de nuevo.
told-chain = Una cadena de { $links }, con { $damage } de daño en total.
told-graded = { $of ->
        [1] { $grade }.
       *[other] { $grade }, { $blow } de { $of }.
    }
told-hurt = { $side ->
        [hero] Sufres
       *[foe] { $name } sufre
    } { $amount } de daño ({ $source }){ $blocked ->
        [0] .
       *[other] ; el escudo absorbe { $blocked }.
    }
told-healed = { $side ->
        [hero] Recuperas { $amount } PV.
       *[foe] { $name } recupera { $amount } PV.
    }
told-shielded = { $side ->
        [hero] Ganas { $amount } de escudo.
       *[foe] { $name } gana { $amount } de escudo.
    }
told-afflicted = { $side ->
        [hero] Recibes { $status } ×{ $stacks }.
       *[foe] { $name } recibe { $status } ×{ $stacks }.
    }
told-broken = { $name } se quiebra.
told-summoned = { $name } se une al combate.
told-slain = { $name } cae.
told-phased = { $name } entra en la fase { $phase }.
told-won = Vences.
told-fled = Escapas.
told-fell = Caes.
told-revived = Vuelves a levantarte.
told-gained = Obtienes: { $gains }.
told-turn = Ronda { $round }, { $energy } de energía.
told-intent = { $name }: { $intent }.

refused-noSuchThing = Aquí no
refused-outOfReach = Fuera de alcance
refused-noEnergy = Falta energía
refused-stunned = Sufres Estupor
refused-barred = Una regla lo impide
refused-noneLeft = No quedan
refused-noEscape = No hay escape
refused-noGold = Falta oro
refused-noGems = Faltan gemas
refused-noHealth = Falta salud
refused-noFlame = Falta llama
refused-bagFull = Tu bolsa está llena
refused-unconfirmed = Falta confirmar
refused-atMost = Al máximo

hint-demo = Ataca, y toca al cerrarse el anillo para parar el golpe.
hint-lane = Elige una senda. El camino te espera.
hint-flame = Los combates avivan tu llama. Las demás sendas la queman.
hint-reach = Te mueves una senda por fila: mira más allá.
hint-dark = Farol apagado: las sendas tranquilas queman salud.
hint-talents = Tienes puntos de talento: toca la estrella dorada.
hint-elite = Los élites pagan bien, y pueden matarte.
hint-warden = Llega al Guardián con 3 llamas, o será más fuerte.
hint-intent = Cada enemigo anuncia su próxima maniobra. Elige la tuya.
hint-parry = Este primer golpe te espera. Un Perfecto evita todo el daño.
hint-energy = Las técnicas gastan energía. Ataque, Guardia y las paradas la dan.
hint-target = Toca a un enemigo para apuntarle.
hint-rhythm = Un punto por golpe. Páralos todos.
hint-held = Un golpe retenido tarda en caer. Confía en el anillo.
hint-feint = Una finta amaga primero. Confía en el anillo.
hint-charge = Viene un gran golpe. Llena la barra dorada para quebrarlo.
hint-unparryable = { $brace ->
        [none] Este golpe es imparable. Quiebra o mata.
       *[other] Este golpe es imparable. Usa { $brace }, quiebra o mata.
    }
hint-stagger = Perfectos y golpes pesados llenan la barra dorada. Llena, el enemigo pierde un turno.
hint-potion = Te queda poca salud. El frasco guarda tus provisiones.
hint-fury = Los enemigos se enfurecen cada ronda. Acaba ya.
hint-threat = { $brace ->
        [none] Es imparable. Inflige el daño indicado, o quiébralo.
       *[other] Es imparable. Inflige el daño indicado, usa { $brace } o quiébralo.
    }
hint-beam = Un rayo: pulsa al cerrarse el primer anillo, suelta con el segundo.
hint-finisher = Tres golpes o más, todos Perfectos, te dan un remate gratis.
hint-again = Tienes otra acción antes que los enemigos.
hint-prize = La línea dorada de un combate es su premio.
hint-bounty = Un reto paga más si ganas a su manera. Puedes ignorarlo.
hint-terms = A los lados, una desventaja por un premio. En el centro, el combate normal.
hint-bend = Esta tierra tuerce el camino. La barra del Guardián, arriba, dice cómo.
hint-build = Toca los iconos de tus dones, arriba, para ver tus poderes.
