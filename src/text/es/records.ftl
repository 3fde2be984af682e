records-kicker = De todos tus viajes
records-tally = { $count } de { $total }
records-walked = { NUMBER($km, maximumFractionDigits: 1) } km andados
records-collection = Colección
records-ending = El final
    .unseen = Espera en el Fin del Camino
records-history = Peregrinajes
    .kept = { $count ->
        [0] Aún ninguno
        [one] El último
       *[other] Los últimos { $count }
    }
kilometres = { NUMBER($km, maximumFractionDigits: 1) } km

statistics-heading = Estadísticas
statistics-of-road = El camino
statistics-of-fights = Combates
statistics-of-parries = Paradas
statistics-hunted = Presa favorita
    .foe = { $foe } × { $kills }
    .none = Todavía nada te teme.
statistic-distance = Distancia
statistic-furthestLeg = Etapa más lejana
statistic-highestLevel = Nivel más alto
statistic-gold = Oro ganado
statistic-evolutions = Evoluciones
statistic-falls = Caídas
statistic-fights = Combates ganados
statistic-kills = Enemigos abatidos
statistic-elites = Élites vencidos
statistic-wardens = Guardianes vencidos
statistic-dealt = Daño infligido
statistic-taken = Daño recibido
statistic-hardestHit = Mayor golpe
statistic-breaks = Enemigos quebrados
statistic-parries = Paradas
statistic-perfects = Perfectos
statistic-flawless = Combates impecables
statistic-longestStreak = Más paradas seguidas

bestiary-heading = Bestiario
bestiary-met = Conoces { $count } de { $total }
bestiary-unmet = Por conocer
bestiary-unbeaten = Aún no has vencido a este enemigo.
bestiary-tally = { $kills } { $kills ->
        [one] baja
       *[other] bajas
    } · Récord: { $fastest ->
        [one] una ronda
       *[other] { $fastest } rondas
    }
bestiary-story = Historia
    .untold = { $wins ->
        [0] Conoce a este Guardián para empezarla.
        [1] Gana este combate para seguir leyendo.
       *[other] Gana este combate { $wins } veces para seguir leyendo.
    }
bestiary-nature = Naturaleza
bestiary-moves = Maniobras
bestiary-practise = Practicar

achievements-heading = Logros
achievements-earned = Conseguidos
achievements-ahead = Pendientes
achievements-reward = { $gems ->
        [one] { $gems } gema
       *[other] { $gems } gemas
    }
    .skin = { $gems } gemas y el aspecto { $skin }

skins-heading = Aspectos
skins-worn = En uso
skins-locked = Bloqueado
skins-by-demo = Termina la demo, o canjea su código.
skin-none = Errante
    .look = Tinta, una bufanda roja y un farol.
skin-beta = Beta
    .look = Una película irisada que cambia al inclinarte.
skin-wireframe = Alambre
    .look = Bordes cian y un barrido lento.
skin-glitch = Glitch
    .look = Colores partidos que saltan con cada golpe.
skin-void-chrome = Cromo del Vacío
    .look = Un espejo negro de borde incandescente.
