recap-dealt = Causou { $dealt } · sofreu { $taken }
recap-parries = Aparou { $parries } de { $blows }
recap-passive = Sempre
recap-from = desde { $from }% de vida
recap-now = agora
fallen = A lanterna se apaga
    .causes = O que causou o dano
    .wind = Novo Fôlego
    .rise = Levante aqui, sem aflições, com { $health } de vida.
    .price = Custa { $price } gemas, e você tem { $gems } · { $left ->
        [1] Resta { $left } uso
       *[other] Restam { $left } usos
    } nesta luta
    .wake = Acordar
    .again = { $boons ->
        [0] Recomece a etapa, com { $gold } de ouro a menos.
       *[other] Recomece a etapa, sem os dons dela e com { $gold } de ouro a menos.
    }
    .free = { $boons ->
        [0] Recomece a etapa.
       *[other] Recomece a etapa, sem os dons dela.
    }
    .weary = Os inimigos terão { $share }% da força.
    .pays = Repetir rende { $share }% do ouro e do XP{ $gems ->
        [none] , e nenhuma gema.
       *[some] .
    }
    .kept = Você mantém equipamento, XP e talentos.
fallen-talents = Você ainda tinha pontos de talento para gastar.
fallen-gear = Há equipamento melhor na sua bolsa.
fallen-assist = Em Ajustes, dá para ampliar o aparo ou jogar sem pressa, sem custo.
fallen-brace = { $brace } amplia o aparo e ainda dá escudo.
fallen-flame = A chama baixa fortaleceu o Guardião. Chegue com 3 ou mais.
fallen-sheet = A ficha do Guardião conta o que cada fase traz.
fallen-route = Procure uma fogueira três fileiras à frente, e fuja de luta perdida.
ascent = Novo jogo+
    .rank = Grau { $rank }
    .story = O último Guardião caiu, e a estrada faz a curva de volta ao começo. Todos vão se levantar de novo, e vão se lembrar de você.
    .choose = Escolha o que levar para sempre
    .held = Você já tem { $held }. Eles se somam.
result = Resultado
    .again = Lutar de novo
result-won = Vitória
result-lost = Derrota
result-rows = Fileiras andadas
result-kills = Abates
result-level = Nível
result-rounds = Rodadas
result-dealt = Dano causado
result-taken = Dano sofrido
result-parried = Aparos
result-perfects = Perfeitos
result-health = Vida restante
