maker-leave = Sair do seu Guardião
maker-strike = Toque para golpear
    .beckon = Toque

maker-prompt = { $move ->
        [1] Batuque seu primeiro ataque: até quatro golpes.
        [2] Agora o segundo. Tente um golpe retido, uma finta ou um feixe.
       *[3] E o terceiro. Faça um de dar raiva.
    }
    .untimed = Ataque { $move } de 3: escolha até quatro golpes, sem pressa.
    .ready = “{ $name }”. Fique com ele, tente outro ou batuque o seu.
    .done = Os três foram ajustados para dar jogo limpo. Dê um nome ou escolha um para refazer.
maker-moves = Seus três ataques
maker-blow = Golpes
    .plain = Simples
    .held = Retido
    .feint = Finta
    .beam = Feixe
maker-ready = Sugerir
    .is = { $name } ({ $blows })
maker-next = Dar nome

maker-pick =
    .given = Nome
    .epithet = Título
    .greeting = Saudação
    .land = A terra que ele guarda
maker-shuffle = Sortear
maker-greeting = “{ $greeting }”
maker-mark = Sua marca: { $mark }
    .none = Mande agora ou lute antes, para definir a marca a bater.
maker-to-rhythms = Voltar aos ataques
maker-try = Lutar antes
maker-send = Enviar
