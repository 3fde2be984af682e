achievement-first-blood = Primera sangre
achievement-hunter = De caza
achievement-quiet-road = Camino tranquilo
achievement-picking-fights = Buscapleitos
achievement-giant-killer = Matagigantes
achievement-gate-opener = Abrepuertas
achievement-ring-of-keys = Manojo de llaves
achievement-no-keepers = Sin guardianes
achievement-naturalist = Naturalista
achievement-full-book = Libro completo
achievement-not-today = Hoy no
achievement-wall-of-steel = Muro de acero
achievement-just-so = Justo así
achievement-clockwork = Como un reloj
achievement-in-step = Al compás
achievement-long-dance = Baile largo
achievement-spotless = Sin tacha
achievement-clean-cloak = Capa limpia
achievement-off-balance = Traspié
achievement-wrecker = Demolición
achievement-felt-that = Eso dolió
achievement-thunderbolt = Centella
achievement-heavy-purse = Bolsillo lleno
achievement-dragon-bed = Lecho de dragón
achievement-blisters = Ampollas
achievement-worn-soles = Suelas gastadas
achievement-seasoned = Con oficio
achievement-old-hand = Veteranía
achievement-worlds-edge = El fin del mundo
achievement-round-again = Otra vuelta
achievement-something-new = Algo nuevo
achievement-alchemist = Alquimista
achievement-up-again = En pie otra vez
achievement-regular = Habitual
achievement-well-dressed = De punta en blanco
achievement-stuff-of-songs = De leyenda
achievement-one-fell-swoop = De un plumazo
achievement-untouchable = Intocable
achievement-by-a-thread = Por un pelo
achievement-in-the-dark = A oscuras

goal-kills = { $goal ->
        [one] Mata a un enemigo.
       *[other] Mata a { $goal } enemigos.
    }
goal-elites = Vence a { $goal } élites.
goal-wardens = { $goal ->
        [one] Vence a un Guardián.
       *[other] Vence a { $goal } Guardianes.
    }
goal-wardensKnown = Vence a { $goal } Guardianes distintos.
goal-foesKnown = Mata { $goal } clases de enemigo.
goal-parries = Logra { $goal } paradas.
goal-perfects = Logra { $goal } Perfectos.
goal-longestStreak = Logra { $goal } paradas seguidas en un combate.
goal-flawless = { $goal ->
        [one] Gana un combate impecable.
       *[other] Gana { $goal } combates impecables.
    }
goal-breaks = Quiebra a { $goal } enemigos.
goal-hardestHit = Inflige { $goal } de daño de un golpe.
goal-gold = Gana { $goal } de oro.
goal-distance = Camina { $km } km.
goal-highestLevel = Llega al nivel { $goal }.
goal-furthestLeg = Llega a la etapa { $goal }.
goal-evolutions = { $goal ->
        [one] Despierta una evolución.
       *[other] Despierta { $goal } evoluciones.
    }
goal-falls = Cae { $goal } veces.
goal-gotUp = Cae, y levántate.
goal-days = Recorre { $goal } Caminos del día.
goal-setPieces = Lleva { $goal } piezas de un conjunto.
goal-rarityFound = Encuentra un objeto Legendario o Mítico.
goal-killsAtOnce = Mata a { $goal } enemigos a la vez.
goal-flawlessWarden = Vence a un Guardián en un combate impecable.
goal-narrowWin = Gana con menos del { $percent }% de salud.
goal-darkWarden = Vence a un Guardián con el farol apagado.
