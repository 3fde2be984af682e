achievement-first-blood = Первая кровь
achievement-hunter = Охотник
achievement-quiet-road = Тихая дорога
achievement-picking-fights = Задира
achievement-giant-killer = Гроза великанов
achievement-gate-opener = Врата открыты
achievement-ring-of-keys = Связка ключей
achievement-no-keepers = Без охраны
achievement-naturalist = Натуралист
achievement-full-book = Полная книга
achievement-not-today = Не сегодня
achievement-wall-of-steel = Стальная стена
achievement-just-so = Точь-в-точь
achievement-clockwork = Как часы
achievement-in-step = В ногу
achievement-long-dance = Долгий танец
achievement-spotless = Ни пятнышка
achievement-clean-cloak = Чистый плащ
achievement-off-balance = Сбить с ног
achievement-wrecker = Крушитель
achievement-felt-that = Чувствительно
achievement-thunderbolt = Гром небесный
achievement-heavy-purse = Тугой кошель
achievement-dragon-bed = Ложе дракона
achievement-blisters = Мозоли
achievement-worn-soles = Стёртые подошвы
achievement-seasoned = Со стажем
achievement-old-hand = Тёртый калач
achievement-worlds-edge = Край света
achievement-round-again = На второй круг
achievement-something-new = Что-то новое
achievement-alchemist = Алхимик
achievement-up-again = Снова на ногах
achievement-regular = Завсегдатай
achievement-well-dressed = С иголочки
achievement-stuff-of-songs = Как в песнях
achievement-one-fell-swoop = Одним махом
achievement-untouchable = Не тронь меня
achievement-by-a-thread = На волоске
achievement-in-the-dark = Впотьмах

goal-kills = Убей { $goal ->
        [1] врага
        [one] { $goal } врага
       *[other] { $goal } врагов
    }.
goal-elites = Одолей { $goal } { $goal ->
        [one] элитного врага
       *[other] элитных врагов
    }.
goal-wardens = Одолей { $goal ->
        [1] Стража
        [one] { $goal } Стража
       *[other] { $goal } Стражей
    }.
goal-wardensKnown = Одолей { $goal } { $goal ->
        [one] Стража, не считая повторов
       *[other] разных Стражей
    }.
goal-foesKnown = Убей врагов { $goal } { $goal ->
        [one] вида
       *[other] видов
    }.
goal-parries = Отбей { $goal } { $goal ->
        [one] удар
        [few] удара
       *[other] ударов
    }.
goal-perfects = Отбей идеально { $goal } { $goal ->
        [one] удар
        [few] удара
       *[other] ударов
    }.
goal-longestStreak = Отбей { $goal } { $goal ->
        [one] удар
        [few] удара
       *[other] ударов
    } подряд в одном бою.
goal-flawless = Выиграй { $goal ->
        [1] бой
        [one] { $goal } бой
        [few] { $goal } боя
       *[other] { $goal } боёв
    } без царапины.
goal-breaks = Сломи { $goal } { $goal ->
        [one] врага
       *[other] врагов
    }.
goal-hardestHit = Нанеси { $goal } урона одним ударом.
goal-gold = Добудь { $goal } золота.
goal-distance = Пройди { $km } км.
goal-highestLevel = Достигни { $goal }-го уровня.
goal-furthestLeg = Дойди до { $goal }-го этапа.
goal-evolutions = Пробуди { $goal ->
        [1] эволюцию
        [one] { $goal } эволюцию
        [few] { $goal } эволюции
       *[other] { $goal } эволюций
    }.
goal-falls = { $goal ->
        [few] Упади { $goal } раза.
       *[other] Упади { $goal } раз.
    }
goal-gotUp = Упади и поднимись.
goal-days = Пройди { $goal } { $goal ->
        [one] Дорогу
        [few] Дороги
       *[other] Дорог
    } дня.
goal-setPieces = Надень { $goal } { $goal ->
        [one] часть
        [few] части
       *[other] частей
    } одного комплекта.
goal-rarityFound = Найди легендарную или мифическую вещь.
goal-killsAtOnce = Убей разом { $goal } { $goal ->
        [one] врага
       *[other] врагов
    }.
goal-flawlessWarden = Одолей Стража без царапины.
goal-narrowWin = Победи, когда здоровья меньше { $percent }%.
goal-darkWarden = Одолей Стража, когда твой фонарь погас.
