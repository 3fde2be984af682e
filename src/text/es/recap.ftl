recap-dealt = Infligido: { $dealt } · Recibido: { $taken }
recap-parries = Paradas: { $parries } de { $blows }
recap-passive = Siempre
recap-from = desde el { $from }% de salud
recap-now = ahora
fallen = El farol se apaga
    .causes = Qué te hizo daño
    .wind = Segundo aliento
    .rise = Levántate aquí, sin aflicciones y con { $health } PV.
    .price = Cuesta { $price } gemas, y tienes { $gems } · { $left ->
        [one] Queda { $left } uso
       *[other] Quedan { $left } usos
    } en este combate
    .wake = Despertar
    .again = { $boons ->
        [0] Reinicia esta etapa, con { $gold } de oro menos.
       *[other] Reinicia esta etapa, sin sus dones y con { $gold } de oro menos.
    }
    .free = { $boons ->
        [0] Reinicia esta etapa.
       *[other] Reinicia esta etapa, sin sus dones.
    }
    .weary = Los enemigos tendrán el { $share }% de su fuerza.
    .pays = Repetir da el { $share }% del oro y la XP{ $gems ->
        [none] , y ninguna gema.
       *[some] .
    }
    .kept = Conservas equipo, XP y talentos.
fallen-talents = Te quedaban puntos de talento por gastar.
fallen-gear = Hay mejor equipo en tu bolsa.
fallen-assist = En Ajustes puedes ampliar la parada, o jugar sin ritmo, sin perder nada.
fallen-brace = { $brace } amplía la parada, y además te escuda.
fallen-flame = Tu llama baja fortaleció al Guardián. Llega con 3 o más.
fallen-sheet = La ficha del Guardián cuenta qué trae cada fase.
fallen-route = Busca una hoguera tres filas por delante, y huye de un combate perdido.
ascent = Nueva partida+
    .rank = Rango { $rank }
    .story = Ha caído el último Guardián, y el camino se curva hacia donde empezó. Todos volverán a levantarse, y se acordarán de ti.
    .choose = Elige qué llevarás para siempre
    .held = Ya tienes { $held }. Se suman.
result = Resultado
    .again = Repetir
result-won = Victoria
result-lost = Derrota
result-rows = Filas andadas
result-kills = Enemigos abatidos
result-level = Nivel
result-rounds = Rondas
result-dealt = Daño infligido
result-taken = Daño recibido
result-parried = Paradas
result-perfects = Perfectos
result-health = Salud restante
