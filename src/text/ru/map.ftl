map-heading = Карта мира
map-standing = Уровень { $level } · { $gold } золота · { NUMBER($km, maximumFractionDigits: 1) } км
map-no-journey = Двенадцать краёв, и в конце каждого — Страж. Иные придётся пройти дважды.
map-objective = { $place }: { $warden } { $rows ->
        [0] прямо впереди
        [one] ждёт через { $rows } ряд
        [few] ждёт через { $rows } ряда
       *[other] ждёт через { $rows } рядов
    }.
    .fight = { $place }: { $warden } преграждает дорогу.
    .open = { $place }: дорога свободна. Иди.
map-visit = Этап { $leg }: { $warden }
    .late = Второй раз, этап { $leg }: { $warden }
