recap-dealt = Нанесено { $dealt } · получено { $taken }
recap-parries = Отбито { $parries } из { $blows }
recap-passive = Всегда
recap-from = с { $from }% здоровья
recap-now = сейчас
fallen = Фонарь гаснет
    .causes = Откуда пришёл урон
    .wind = Второе дыхание
    .rise = Встань здесь же, без недугов и с { $health } здоровья.
    .price = Цена: { $price } { $price ->
        [one] самоцвет
        [few] самоцвета
       *[other] самоцветов
    } из { $gems } · ещё { $left } на бой
    .wake = Очнуться
    .again = Начни этап заново, потеряв { $gold } золота{ $boons ->
        [0] .
       *[other] {" "}и дары этапа.
    }
    .free = Начни этап заново{ $boons ->
        [0] .
       *[other] , без его даров.
    }
    .weary = У врагов будет { $share }% силы.
    .pays = Повтор даёт { $share }% золота и опыта{ $gems ->
        [none] , без самоцветов.
       *[some] .
    }
    .kept = Снаряжение, опыт и таланты остаются.
fallen-talents = У тебя оставались свободные очки талантов.
fallen-gear = В сумке есть вещи получше.
fallen-assist = В настройках можно расширить окно отбива или играть без ритма. Награды те же.
fallen-brace = Навык «{ $brace }» расширяет окно отбива и даёт щит.
fallen-flame = Слабый огонь усилил Стража. Донеси хотя бы 3.
fallen-sheet = В описании Стража сказано, чего ждать от каждой фазы.
fallen-route = Высматривай костёр за три ряда и беги из проигранного боя.
ascent = Новая игра+
    .rank = Ранг { $rank }
    .story = Последний Страж пал, и дорога сворачивает к своему началу. Все они встанут снова, и они тебя вспомнят.
    .choose = Выбери, что унесёшь навсегда
    .held = Уже есть: { $held }. Они складываются.
result = Итог
    .again = Ещё бой
result-won = Победа
result-lost = Поражение
result-rows = Пройдено рядов
result-kills = Убито врагов
result-level = Уровень
result-rounds = Раунды
result-dealt = Нанесено урона
result-taken = Получено урона
result-parried = Отбито
result-perfects = Идеальные
result-health = Здоровье
