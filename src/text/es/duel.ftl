duel-kicker = Alguien te cierra el paso como
    .reply = Alguien te responde como
duel-about = Eligió cada golpe. Dos minutos, un pulgar.
duel-mark = Su marca a batir
duel-best = Tu mejor combate
duel-bout = { $outcome ->
        [won] Victoria en { $rounds } { $rounds ->
            [one] ronda
           *[other] rondas
        }, con el { $left }% de salud
       *[lost] Caída en la ronda { $rounds }, con el Guardián al { $left }%
    }
    .assisted = { $line } (con ayuda)
duel-answer =
    .toReceiver = { $outcome ->
        [won] Tu Guardián, { $name }, cayó en { $rounds } { $rounds ->
            [one] ronda
           *[other] rondas
        }{ $tries ->
            [1] , al primer intento.
           *[other] , en el mejor de { $tries } intentos.
        }
       *[lost] Tu Guardián, { $name }, ganó{ $tries ->
            [1] {""}
            [2] {" "}dos veces
           *[other] {" "}{ $tries } veces
        }, y quedó al { $left }%.
    }
    .bySender = { $outcome ->
        [won] Derribé a tu Guardián, { $name }, en { $rounds } { $rounds ->
            [one] ronda
           *[other] rondas
        }{ $tries ->
            [1] , al primer intento.
           *[other] , en el mejor de { $tries } intentos.
        }
       *[lost] Tu Guardián, { $name }, me derribó{ $tries ->
            [1] {""}
            [2] {" "}dos veces
           *[other] {" "}{ $tries } veces
        }, y quedó al { $left }%.
    }
duel-rivalry = Llevas { $you }, y tu rival, { $them }.
    .you = Tú
    .them = Rival
duel-newer = Parte de este Guardián es más reciente que tu juego, y lleva un sustituto. Actualiza para conocer al de verdad.
duel-fight = Luchar
duel-to-title = Menú de Wardenroad
duel-missing = Aquí no hay Guardián
    .text = Un duelo empieza con el enlace de un amigo, y esta dirección no trae ninguno.

duel-won = El Guardián cae
duel-lost = El Guardián resiste
duel-verdict =
    .won = El camino es tuyo. Que se entere.
    .beaten = Batiste la marca de quien lo creó.
    .matched = Igualaste justo la marca de quien lo creó.
    .stands = Ganaste, pero su marca resiste.
    .lost = Ya conoces sus ritmos.
    .nearer = Llegaste más cerca que quien lo creó.
    .set = Esa es la marca a batir.
    .kept = Tu marca anterior resiste.
duel-table =
    .you = Tú
    .best = Récord
    .mark = Marca
    .rounds = Rondas
    .hero = Salud final
    .warden = PV del Guardián
    .perfects = Perfectos
    .assisted = Con ayuda
    .yes = Sí
    .no = No
    .percent = { $value }%
duel-invitation = Te toca ser el Guardián: crea tres ataques, y a ver qué le parece.
duel-reply = Enviar el tuyo
duel-to-maker = Volver a tu Guardián
duel-again = Repetir
duel-full-game = Ir al juego completo

duel-message = Soy { $name }, y te cierro el paso. «{ $greeting }»
    .reply = Ahora supera a { $name }. «{ $greeting }»
    .about = Este jefe lo hice yo, a toques. Dos minutos, sin instalar nada:
    .rivalry = Yo { $sender }, tú { $receiver }.
    .mark = { $outcome ->
        [won] La marca a batir: { $rounds } { $rounds ->
            [one] ronda
           *[other] rondas
        }, { $left }% de salud.
       *[lost] Ni yo pude vencerlo.
    }

wardens-heading = Guardianes recibidos
wardens-count = { $count ->
        [0] Pega el enlace de un duelo
        [one] { $count } recibido
       *[other] { $count } recibidos
    }
wardens-about = Se guardan los últimos veinte. De vez en cuando, uno cierra una senda en tus viajes.
wardens-none = Aún no ha llegado ninguno. Envía el tuyo, y no tardará.
wardens-unfought = Aún te espera
wardens-remove = Quitar a { $name }
    .text = Saldrá de esta lista y de tus caminos. Su enlace puede traerlo de vuelta.
    .yes = Quitar
