night-clear = Cielo raso
night-short-wick = Mecha corta
night-omens = Presagios
night-no-way-back = Sin vuelta atrás
night-old-wounds = Viejas heridas
night-wary = Recelo
night-low-cloud = Nubes bajas
night-bitter-draughts = Tragos amargos
night-cold-camps = Hogueras frías
night-guttering = Llama trémula
night-thin-pickings = Vacas flacas
night-ill-will = Inquina

hardship-none = El camino tal como es, y una vida para andarlo.
hardship-startFlame = Cada etapa empieza con { $value } { $value ->
        [one] llama
       *[other] llamas
    }.
hardship-omens = { $value ->
        [lasting] Un presagio te sigue desde su tierra hasta el Fin del Camino.
       *[local] Cada tierra tiene un presagio: una regla más para sus enemigos, que ves antes de elegirla.
    }
hardship-noFlight = No puedes huir de un combate.
hardship-mending = La caída de un Guardián solo cura el { $value }% de tu salud perdida.
hardship-sight = Solo ves { $value } filas por delante.
hardship-campfireHeal = Descansar solo cura el { $value }% de tu salud.
hardship-offers = Cada oferta trae solo { $value } dones.

unlock-wild-risk = Por los pelos
unlock-wild-tally = Llevar la cuenta
unlock-wild-rot = La enfermería
unlock-wild-echo = Ecos
unlock-wild-blood = Pagado con sangre
unlock-wild-grace = Notas de adorno
unlock-keepsakes-near = Recuerdos de las tierras cercanas
unlock-keepsakes-high = Recuerdos del camino alto
unlock-keepsakes-deep = Recuerdos de lo hondo
unlock-keepsakes-late = Recuerdos de la madrugada
unlock-keepsakes-last = Recuerdos de la última legua
unlock-tales-graves = Relatos de los caídos
unlock-tales-games = Relatos de azar
unlock-tales-night = Relatos nocturnos
unlock-gear-far = Equipo de las tierras lejanas
unlock-gear-further = Equipo de la segunda travesía
unlock-gear-furthest = Equipo del Fin del Camino

walker-opened = Alguien más puede ponerse en camino: { $name }.
opens-walker = Un nuevo Caminante, para Peregrinajes y viajes.
opens-boons = Pueden ofrecerse { $count } dones salvajes más.
opens-keepsakes = Los mercaderes pueden tener { $count } recuerdos más.
opens-earlyBases = Pueden aparecer { $count } tipos de equipo más.
opens-tales = En el camino esperan { $count } relatos más.

goal-highestNight = { $goal ->
        [one] Gana un Peregrinaje.
       *[other] Gana en la Noche { $goal }.
    }
goal-walkersWon = Gana un Peregrinaje con { $goal } Caminantes distintos.
goal-boonsFound = Encuentra { $goal } dones distintos.
