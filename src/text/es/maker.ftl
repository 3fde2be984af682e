maker-leave = Dejar tu Guardián
maker-strike = Toca para golpear
    .beckon = Toca

maker-prompt = { $move ->
        [1] Marca a toques tu primer ataque: hasta cuatro golpes.
        [2] Ahora el segundo. Prueba un golpe retenido, una finta o un rayo.
       *[3] Y el tercero. Que sea odioso.
    }
    .untimed = Ataque { $move } de 3: elige hasta cuatro golpes, sin prisa.
    .ready = «{ $name }». Quédatelo, prueba otro o marca el tuyo.
    .done = Los tres se ajustaron para ser justos. Ponle nombre, o elige uno para repetirlo.
maker-moves = Tus tres ataques
maker-blow = Golpes
    .plain = Simple
    .held = Retenido
    .feint = Finta
    .beam = Rayo
maker-ready = Sugerir
    .is = { $name } ({ $blows })
maker-next = Nombrar

maker-pick =
    .given = Nombre
    .epithet = Título
    .greeting = Saludo
    .land = La tierra que guarda
maker-shuffle = Al azar
maker-greeting = «{ $greeting }»
maker-mark = Tu marca: { $mark }
    .none = Envíalo ya, o enfréntalo antes para fijar la marca a batir.
maker-to-rhythms = Volver a sus ataques
maker-try = Probarlo antes
maker-send = Enviar
