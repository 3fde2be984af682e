maker-leave = Уйти от Стража
maker-strike = Нажми, чтобы ударить
    .beckon = Стучи

maker-prompt = { $move ->
        [1] Отстучи первый приём: до четырёх ударов.
        [2] Теперь второй. Попробуй задержку, финт или луч.
       *[3] И третий. Такой, чтобы друг взвыл.
    }
    .untimed = Приём { $move } из 3: не спеша выбери до четырёх ударов.
    .ready = «{ $name }». Оставь, возьми другой или отстучи свой.
    .done = Все три выровнены по-честному. Дай имя или отстучи любой заново.
maker-moves = Три твоих приёма
maker-blow = Удары
    .plain = Простой
    .held = Задержка
    .feint = Финт
    .beam = Луч
maker-ready = Образец
    .is = { $name } ({ $blows })
maker-next = Дать имя

maker-pick =
    .given = Имя
    .epithet = Прозвище
    .greeting = Приветствие
    .land = Какой край стережёт
maker-shuffle = Наугад
maker-greeting = — { $greeting }
maker-mark = Твоя планка: { $mark }
    .none = Отправь сразу или сразись и задай планку.
maker-to-rhythms = К приёмам
maker-try = Сразиться
maker-send = Отправить
