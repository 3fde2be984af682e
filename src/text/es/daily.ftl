daily-heading = Camino del día
daily-place = Tierra
daily-walker = Caminante
daily-kit = Equipo
daily-twist = Regla
daily-set-out = Partir
daily-resume = Seguir
daily-practise = Repetir
daily-race = { $count ->
        [one] Retar al fantasma
       *[other] Retar a { $count } fantasmas
    }
daily-to-road = Ir al camino
daily-own-run = Tu partida
daily-watch = Ver
daily-rival = Partida de un amigo
daily-points = { $score ->
        [one] { $score } punto
       *[other] { $score } puntos
    }
daily-standing-finished = Tu primer intento sumó { $score }. Otra partida es solo práctica.
daily-standing-abandoned = Dejaste tu primer intento a medias, así que otro es solo práctica.
daily-standing-practising = La partida que tienes en curso es de práctica.
daily-standing-past = El día de este camino ya pasó, así que recorrerlo es solo práctica.
daily-standing-early = El día de este camino aún no empieza donde estás. Hasta entonces, recorrerlo es solo práctica.
daily-road-changed = El juego se actualizó y el camino cambió. Los puntos aún se comparan, pero no se puede ver una partida del otro camino.
daily-no-replay = Esa partida no transcurre como dice su enlace, así que no se puede ver.
daily-see-counted = Ver la partida que cuenta
daily-see-result = Ver resultado
daily-todays-road = Ir al camino de hoy
daily-unfinished = Terminar el camino del { $date }
daily-abandon = ¿Dejar tu otra partida?
    .text = Tu partida del { $date } no ha terminado. Partir por este camino la acaba, y cualquier otro intento en ella será solo práctica.
    .yes = Dejarla
daily-paste = ¿Te enviaron una partida? Pega el enlace, o todo el mensaje.
daily-link-problem = { $problem } Mientras tanto, aquí tienes el camino de hoy.
daily-link-noGhost = Ese enlace es de la primera versión del juego y no trae fantasma. Este es el camino de su día, que ha cambiado desde entonces.

daily-streak = { $days ->
        [0] Aún sin racha
        [one] Racha de { $days } día
       *[other] Racha de { $days } días
    }
daily-next = Próximo camino en { $hours } h { $minutes } min
daily-reward = El primer intento de cada día guarda { $gems } gemas y una poción para tu viaje.{ $days ->
        [0] {""}
       *[other] {" "}Pociones en espera: { $days } de 7.
    }
daily-day-won = Guardián vencido
daily-day-lost = Caída
daily-day-missed = Sin jugar
daily-ending-won = Venció al Guardián en la fila { $row }
    .own = El camino es tuyo
daily-ending-fell = Cayó en la fila { $row }
    .own = Tu farol se apagó
daily-ending-outOfOil = Sin aceite en la fila { $row }
    .own = Se te acabó el aceite
daily-widened = Con más margen de parada.
daily-untimed = En modo sin ritmo.

daily-ahead = Ganas por { $lead }
daily-behind = Pierdes por { $lead }
daily-level = Empate
daily-as-counted = Primer intento. Este cuenta.
    .theirs = Su primer intento.
daily-as-practice = Práctica. Solo cuenta el primer intento, en su día.
    .theirs = Lo hizo como práctica.
daily-table = Tabla del día
daily-friend = Rival { $number }
daily-name = Nombre para { $friend }
daily-see-run = { $name }: { $score }. Ver esta partida
daily-note-practice = Práctica
daily-note-assisted = Con ayudas
daily-note-changed = En un camino distinto
daily-picture = Compartir imagen
    .counted = Primer intento
    .practice = Práctica
    .me = Yo
daily-you = Tú
daily-score = Puntos
daily-part-rows = Filas superadas
daily-part-fights = Combates ganados
daily-part-terms = Guardián con condiciones
daily-part-perfects = Perfectos, hasta 9 por combate
daily-part-rounds = Rondas empleadas
daily-reply = Responder
daily-full-game = Ir al juego completo
daily-message = Wardenroad · Camino del día · { $date }
    .counted = 🏮 { $score }. Gánale a mi fantasma:
    .practice = 🏮 { $score } en práctica. Gánale a mi fantasma:
    .reply-counted = 🏮 { $score } contra tus { $theirs }. Te toca:
    .reply-practice = 🏮 { $score } en práctica, contra tus { $theirs }. Te toca:

daily-ghost-waits = { $count ->
        [one] Un farol fantasma corre contigo.
       *[other] { $count } faroles fantasma corren contigo.
    }
daily-ghost-lane-same = { $name } tomó la misma senda.
daily-ghost-lane-0 = { $name } fue por la izquierda.
daily-ghost-lane-1 = { $name } fue por el centro.
daily-ghost-lane-2 = { $name } fue por la derecha.
daily-ghost-lane-unknown = { $name } corre contigo.
daily-ghost-ahead = Ganas por { $lead }.
daily-ghost-behind = Pierdes por { $lead }.
daily-ghost-level = Hay empate.
daily-ghost-out = { $count ->
        [one] { $name } se apagó en la fila { $row }.
       *[other] Todos los fantasmas se apagaron.
    }
daily-oil = Aceite: { $drops }. Una ronda quema 2; un golpe, 1.
daily-replay-play = Ver
daily-replay-pause = Pausa
daily-replay-speed = Velocidad { $speed }×
daily-replay-stop = Saltar
