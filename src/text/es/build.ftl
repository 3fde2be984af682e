trophy = Toma su maniobra o su recuerdo
    .kind = { $take ->
        [move] Maniobra: una técnica
       *[keepsake] Recuerdo: siempre activo
    }
    .pushes = Pasa a la reserva: { $name }
    .taken = { $take ->
        [move] Aprendes: { $name }
       *[keepsake] Llevas: { $name }
    }
    .offered = Gana para elegir uno
    .waits = El trofeo te espera en tus poderes.
keep = { $keeps ->
        [one] Conserva o mejora un don
       *[other] Conserva o mejora { $keeps } dones
    }
    .slots = Espacios duraderos: { $kept } de { $most }
    .new-slot = Se abre un espacio nuevo.
    .rest = Lo que conservas perdura. El resto se apaga con esta etapa.
    .full = Necesita el espacio de un don conservado
    .keeping = Conservas: { $name }
    .replace = ¿En lugar de cuál?
    .lost = Perderás el que elijas.
    .taken = { $rank ->
        [1] Conservas: { $name }
        [2] Conservas: { $name } II
       *[3] Conservas: { $name } III
    }
    .leave = ¿Seguir sin conservar un don?
    .fades = { $count ->
        [one] { $names } se apaga con esta etapa.
       *[other] { $names } se apagan con esta etapa.
    } La elección espera al próximo Guardián.

build-cost = { $cost ->
        [-1] Da 1 de energía.
        [0] No cuesta nada.
       *[other] Cuesta { $cost } de energía.
    }
build = Tus poderes
build-tab-powers = Dones
build-tab-skills = Técnicas
build-tab-keepsakes = Recuerdos
build-tab-trophies = Trofeos
build-busy = Esto no se puede cambiar en combate.
build-damage = Este combate: { $dealt } de daño
    .last = Último combate: { $dealt } de daño
    .rest = Lo demás
build-boons = Dones
    .none = Aún ninguno. Los dan los niveles, los élites y los altares.
    .lasting = Duraderos
    .fading = Solo esta etapa
    .keep = Vence al Guardián para conservar uno.
    .falls = Tras esta etapa: { $rank }
build-near = A un don de distancia
    .needs = Tienes { $held }. Te falta { $missing }.
build-others = También actúan
build-weapon = De tu arma
    .forks = { $uses ->
        [0] Se transforma tras tu próxima victoria
        [one] Se transforma tras { $uses } uso más
       *[other] Se transforma tras { $uses } usos más
    }
build-spares = Técnicas extra
    .rule = En tu mano quedan las últimas { $most } que elijas.
    .held = En mano
    .next = En mano, y la próxima en salir
build-carried = Llevas { $carried } de { $most }
    .rule = Solo actúan los que llevas. Elige uno para llevarlo o guardarlo.
    .held = Lo llevas
    .next = Lo llevas, y es el próximo en salir
build-trophies =
    .rule = Cada Guardián que vences te da su maniobra o su recuerdo.
