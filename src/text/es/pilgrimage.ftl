pilgrimage-kicker = Una vida · Cinco Guardianes
pilgrimage-about = Todos los dones duran, y caer es el fin.
pilgrimage-set-out = Partir
pilgrimage-locked = Bloqueado
pilgrimage-nights = Noches
pilgrimage-night = Noche { $night }
    .named = Noche { $night }: { $name }
    .won = Noche { $night } ganada
    .earlier = Y además
    .needs = Gana la Noche { $night } con este Caminante para abrirla.
pilgrimage-under-way = En curso · Etapa { $leg } de { $legs }
pilgrimage-replace = ¿Dejar tu Peregrinaje?
    .text = Tienes uno en curso ({ $place }). El nuevo ocupará su lugar, y este quedará en Cargar, en Copias anteriores.
    .yes = Empezar el nuevo
pilgrimage-link = Un camino recibido por enlace: las mismas tierras, Caminante y Noche de quien lo envió.
    .own = Elegir el mío
pilgrimage-door-history = Historial
pilgrimage-door-collection = Colección
pilgrimage-door-unlocks = Desbloqueos
walkers-heading = ¿Quién camina?

pilgrimage-won = Camino completado
pilgrimage-lost = Caída en { $place }
pilgrimage-again = Otra vez
    .higher = Otra vez, Noche { $night }
past-route = La ruta
    .beaten = Cayó: { $warden }
    .fell = Sigue en pie: { $warden }
past-killer = Te derribó
past-hardest = Mayor golpe
    .figure = Mayor golpe: { $amount }
past-tally = En total
    .figures = Nivel { $level } · { $kills } { $kills ->
        [one] baja
       *[other] bajas
    } · { $perfects ->
        [one] { $perfects } Perfecto
       *[other] { $perfects } Perfectos
    }
past-same-road = Repetir este camino
past-copy-link = Copiar enlace
past-message = Wardenroad · { $who } · { $verdict }. Recorre el mismo camino:
past-saved = Imagen guardada.
    .copied = Imagen guardada, y su enlace copiado.

history-tally = { $won } { $won ->
        [one] ganado
       *[other] ganados
    } de { $count }
history-none = Aún no ha terminado ningún Peregrinaje. Aquí se guardarán los últimos cincuenta.
unlocks-about = Cada uno añade variedad al Peregrinaje, y ninguno te hace más fuerte. Los viajes también cuentan.
unlocks-open = Desbloqueados
unlocks-opened = Desbloqueado
collection-boons = Dones
collection-evolutions = Evoluciones
collection-moves = Maniobras
collection-keepsakes = Recuerdos
collection-unfound = Por descubrir
collection-where =
    .boon = Puede salir en cualquier oferta de dones.
    .wild = Un don salvaje. Son raros, y todos tienen precio.
    .locked = Un don salvaje del viaje. Para llevarlo a los Peregrinajes: { $goal }
    .walker = Solo se ofrece a un Caminante: { $walker }.
    .evolution = Nace de fusionar { $one } con { $other }.
    .trophy = { $warden } lo entrega al caer.
