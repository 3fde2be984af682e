stop-leave = Seguir
reward =
    .rounds = { $round ->
        [one] { $round } ronda
       *[other] { $round } rondas
    }
    .dealt = { $dealt } de daño
    .parries = Paradas: { $parries } de { $blows }
    .warden = { $warden } cae
    .sweep = Ninguna parada fallada: oro doble
campfire = Hay tiempo para una cosa antes de que se apague.
    .rest = Descansar
    .temper = Templar
    .raise = Sube de nivel un objeto
    .weapon = Arma a nv. { $level }
    .other = u otro objeto
    .capped = Nada que mejorar aquí
    .reassign = Reasignar gratis
    .which = ¿Qué templar?
shrine = Concede, pero tiene sed.
    .pray = Rezar
    .pass = No dar sangre
fork = { $skill } se transforma
    .why = La práctica rinde
    .rule = Elige su forma, para siempre.
    .now = { $skill }, ahora
telling =
    .odds = { $odds }%
    .full = No te hace falta
    .nothing = No pasa nada
    .fight = { $fight ->
        [elite] Un combate de élite
       *[monster] Un combate
    }
    .draw = Desenvainar
    .remembered = Esto se recordará
    .meeting = { $name } · { $meeting } de { $meetings }
    .walker = Caminante: { $name }
    .keepsake = Recuerdo: { $name }
    .boon = { $element ->
        [fire] Llevas un don de fuego
        [frost] Llevas un don de escarcha
       *[other] Llevas el don adecuado
    }
    .past = Por lo que hiciste
crossroads = { $ways ->
        [one] Queda un solo camino
       *[other] El camino se bifurca
    }
    .leg = Etapa { $leg } de { $legs }
    .trophies = Gana uno de estos:
find-wear = Equipar
find-leave = Dejar
    .ask = ¿Dejarlo atrás?
    .better = { $count ->
        [one] Esto es mejor que lo que llevas, y no tienes bolsa donde guardarlo: { $items }.
       *[other] Estos objetos son mejores que los que llevas, y no tienes bolsa donde guardarlos: { $items }.
    }
trader-worn = Te pones al instante el equipo que compras.
trader-fuses = Se fusiona en { $name }
trader-buy = Comprar
trader-sell = Vender
trader-upgrade = Mejorar
trader-slots = +{ $slots } espacios de bolsa
