night-clear = Ясное небо
night-short-wick = Короткий фитиль
night-omens = Знамения
night-no-way-back = Назад пути нет
night-old-wounds = Старые раны
night-wary = Чуткие враги
night-low-cloud = Низкие тучи
night-bitter-draughts = Горькие снадобья
night-cold-camps = Холодный ночлег
night-guttering = Огарок
night-thin-pickings = Скудный выбор
night-ill-will = Злопамятство

hardship-none = Дорога как она есть и одна жизнь, чтобы её пройти.
hardship-startFlame = В начале каждого этапа у тебя { $value } огня.
hardship-omens = { $value ->
        [lasting] Знамение идёт за тобой из своего края до Конца Дороги.
       *[local] У каждого края есть знамение: ещё одно правило для врагов. Его видно до выбора.
    }
hardship-noFlight = Из боя нельзя бежать.
hardship-mending = Победа над Стражем возвращает лишь { $value }% потерянного здоровья.
hardship-sight = Видно только на { $value } { $value ->
        [one] ряд
        [few] ряда
       *[other] рядов
    } вперёд.
hardship-campfireHeal = Отдых восстанавливает лишь { $value }% здоровья.
hardship-offers = На выбор только { $value } { $value ->
        [one] дар
        [few] дара
       *[other] даров
    }.

unlock-wild-risk = На волоске
unlock-wild-tally = Точный счёт
unlock-wild-rot = Лазарет
unlock-wild-echo = Отголоски
unlock-wild-blood = Оплачено кровью
unlock-wild-grace = Росчерки
unlock-keepsakes-near = Реликвии ближних краёв
unlock-keepsakes-high = Реликвии горной дороги
unlock-keepsakes-deep = Реликвии глубин
unlock-keepsakes-late = Реликвии поздних часов
unlock-keepsakes-last = Реликвии последней версты
unlock-tales-graves = Истории павших
unlock-tales-games = Истории об удаче
unlock-tales-night = Истории на ночь
unlock-gear-far = Снаряжение дальних краёв
unlock-gear-further = Снаряжение второго перехода
unlock-gear-furthest = Снаряжение Конца Дороги

walker-opened = К дороге готов новый Путник: { $name }.
opens-walker = Новый Путник для Паломничеств и походов.
opens-boons = В выборе даров — ещё { $count } { $count ->
        [one] дикий
       *[other] диких
    }.
opens-keepsakes = У торговцев — ещё { $count } { $count ->
        [one] реликвия
        [few] реликвии
       *[other] реликвий
    }.
opens-earlyBases = Среди находок — ещё { $count } { $count ->
        [one] вид
        [few] вида
       *[other] видов
    } снаряжения.
opens-tales = На дороге — ещё { $count } { $count ->
        [one] история
        [few] истории
       *[other] историй
    }.

goal-highestNight = { $goal ->
        [1] Пройди Паломничество.
       *[other] Победи в { $goal }-ю Ночь.
    }
goal-walkersWon = Пройди Паломничество за { $goal } разных Путников.
goal-boonsFound = Найди { $goal } { $goal ->
        [one] дар, не считая повторов
        [few] разных дара
       *[other] разных даров
    }.
