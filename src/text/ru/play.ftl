play-level = Ур. { $level }
play-hero = Уровень { $level }, опыт: { $xp } из { $next }.
play-health = Здоровье: { $health } из { $most }
play-xp = { $xp } опыта
play-gold = { $gold } золота
play-gems = { $gems } { $gems ->
        [one] самоцвет
        [few] самоцвета
       *[other] самоцветов
    }
play-flame = Огонь: { $flame } из { $most }
    .change = { $change } огня
    .rule = Его питают победы. Любая другая тропа тратит 1 огня, а если он погас — { $burn } здоровья.
    .use = С ярким огнём добыча ценнее. Если его меньше { $safe }, Страж сильнее.
play-boost = +{ $boost }%
play-warden = { $rows ->
        [0] Страж здесь.
        [one] До Стража { $rows } ряд.
        [few] До Стража { $rows } ряда.
       *[other] До Стража { $rows } рядов.
    } { $boost ->
        [0] Огня хватает.
       *[other] Огня мало: он сильнее на { $boost }%.
    }
play-powers = Дары и правила
play-talents = Вложить { $points } { $points ->
        [one] очко
        [few] очка
       *[other] очков
    } талантов
play-map = Карта
play-bag = Сумка
    .upgrade = Сумка, есть вещь получше
play-gear = Вещи
arrival-night = Ночь { $night } · Этап { $number } из { $legs }
play-pause = Пауза
play-nothing = Пока показать нечего.

arrival = Этап { $number }{ $rank ->
        [1] {""}
       *[other] {" "}· Ранг { $rank }
    }{ $attempt ->
        [1] {""}
       *[other] {" "}· Попытка { $attempt }
    }
lanes = Тропы
    .side = { $lane ->
        [0] Слева
        [1] Посередине
       *[2] Справа
    }:
    .beyond = Ряд { $number }. Слева: { $left }. Посередине: { $middle }. Справа: { $right }.
    .barred = Ряд { $number }. { $middle } преграждает все тропы.
    .elite = { $name }, элита
    .burn = Сожжёт { $burn } здоровья
    .slides = Не устоять
stake-prize = Приз:
stake-bounty = Вызов:
stake-terms = Уговор:
standing-open = { $done } из { $needed }
standing-met = { $needed ->
        [0] пока по плану
       *[other] готово, победи
    }
standing-lost = упущен
danger-easy = Лёгкий бой
danger-fair = Равный бой
danger-hard = Трудный бой
danger-deadly = Гиблый бой
lane-elite = Элита · { $danger ->
        [easy] легко
        [fair] по силам
        [hard] трудно
       *[deadly] гибель
    }
    .prize = { $loot ->
        [loot] редкая вещь, дар
       *[none] дар
    }
lane-warden = Страж
    .more = Его не обойти
    .plain = Обычный бой
lane-chest = Сундук
    .gives = Вещь
    .mimic = Он что… дышит?
lane-coins = Тайник
lane-campfire = Костёр
    .gives = { $health ->
        [0] Ран нет
       *[other] Лечит { $health }
    }
    .more = или закалка
lane-shrine = Алтарь
    .gives = Дар
    .more = за { $health } здоровья
lane-trader = Торговец
    .gives = Торг и ковка
lane-unknown = Встреча
    .gives = Некто или нечто
    .traveller = Попутчик

fight-round = Раунд { $round }
fight-phase = Фаза { $phase }
fight-fury = Злоба +{ $fury }%
fight-greeting = — { $words }
fight-sheet = Об этом Страже
fight-log = Журнал боя
fight-foes = Враги
fight-actions = Действия
fight-supplies = Припасы
fight-flee = Бежать
fight-shield = Щит { $shield }
fight-stagger = Натиск: { $stagger } из { $poise }
fight-broken = Сломлен
fight-energy = Энергия: { $energy } из { $most }
    .rule = +1 за Удар, Защиту, новый раунд и первый отбив в раунде.
fight-cost = Стоит { $cost } энергии
    .health = За недостающую энергию платишь здоровьем.
fight-chain = Цепь ×{ $links }
origin-learnt = Приём Стража
origin-forked = Новая форма
fight-stock = В запасе: { $stock }
intent-attack = { $times ->
        [1] { $damage } урона
        [few] { $times } удара по { $damage }
       *[other] { $times } ударов по { $damage }
    }
intent-guard = Оборона
intent-charge = Замах
intent-buff = Усиление
intent-hex = Порча
intent-summon = Призыв
intent-postponed = Шатается
intent-resolve = Нанеси { $resolve }, чтобы сорвать
    .short = Срыв: { $resolve }
forecast-damage = { $foes ->
        [1] { $damage } урона
       *[other] { $damage } по { $foes } целям
    }
forecast-wins = победа
forecast-slain = убьёт: { $slain }
forecast-breaks = сломит
forecast-falters = сорвёт удар
forecast-again = И ещё действие
forecast-health = { $change } здоровья
forecast-no-healing = сейчас не лечит
forecast-cleanse = очистит
forecast-energy = +{ $energy } энергии
forecast-wider = Отбив шире
forecast-open = { $incoming ->
        [0] Откроешься, но ударов нет
       *[other] Откроешься
    }
    .rise = Откроешься: удары до { $incoming }
forecast-riposte = { $perfects ->
        [0] Контрудара не будет
        [1] Идеальный вернёт { $total } · без блока
       *[other] { $perfects } идеальных вернут { $total } · без блока
    }
forecast-blows = { $trend ->
        [1] Удары вырастут до { $incoming }
        [-1] Удары ослабнут до { $incoming }
       *[0] Удары иные, всё те же { $incoming }
    }
    .none = Ударов не будет
forecast-fatal = { $fatal ->
        [always] Ты падёшь
        [perfect] Идеальный погубит
       *[unparried] Отбей, или падёшь
    }
parry = Отбей
    .how = Нажми где угодно, когда кольцо сомкнётся
    .now = Жми!
    .again = Ещё раз · без идеального
    .blow = Удар на { $damage }{ $of ->
        [1] {""}
       *[other] {" "}· { $blow } из { $of }
    }
    .share = Получишь { $share }%
    .left = Осталось на бой: { $left }
parry-beam = Держи
    .how = Нажми на первом кольце и держи
    .now = Жми и держи!
parry-release = Отпусти
    .how = Отпусти на втором кольце
    .now = Отпускай!
grade-perfect = Идеально
grade-parry = Отбив
grade-guard = Блок
grade-miss = Промах
grade-fumble = Рано
grade-offset = { $side ->
        [-1] Раньше на { $ms } мс
        [1] Позже на { $ms } мс
       *[0] В точку
    }
grade-blow = { $blow } из { $of }
float-turn = Твой ход
float-mimic = Мимик!
float-won = Победа
float-flawless = Без царапины
float-sweep = Все отбивы удались
    .pays = Золото ×2
float-bounty = Вызов выполнен
float-unhurt = Без урона
float-finisher = Добивание
float-faltered = Дрогнул
float-again = Ещё ход
float-perk = Новое умение
float-forked = Новая форма
float-level = Уровень { $level }
float-evolved = Эволюция

told-acted = Ты применяешь: { $skill }.
told-moved = { $name }: { $move }.
told-postponed = { $name } теряет ход.
told-faltered = { $name } отступает: приём «{ $move }» сорван.
told-finisher = Ты проводишь добивание.
told-actsAgain = Ты действуешь снова.
told-chain = Цепь ×{ $links }, всего { $damage } урона.
told-graded = { $grade }{ $of ->
        [1] .
       *[other] , { $blow } из { $of }.
    }
told-hurt = { $side ->
        [hero] Ты получаешь
       *[foe] { $name } получает
    } { $amount } урона ({ $source }){ $blocked ->
        [0] .
       *[other] , поглощено { $blocked }.
    }
told-healed = { $side ->
        [hero] Ты восстанавливаешь
       *[foe] { $name } восстанавливает
    } { $amount } здоровья.
told-shielded = { $side ->
        [hero] Ты получаешь
       *[foe] { $name } получает
    } щит на { $amount }.
told-afflicted = { $side ->
        [hero] Ты получаешь
       *[foe] { $name } получает
    } { $status } ×{ $stacks }.
told-broken = Враг сломлен: { $name }.
told-summoned = { $name } вступает в бой.
told-slain = { $name } падает.
told-phased = { $name } переходит в фазу { $phase }.
told-won = Ты побеждаешь.
told-fled = Ты спасаешься бегством.
told-fell = Ты падаешь.
told-revived = Ты снова встаёшь.
told-gained = Получено: { $gains }.
told-turn = Раунд { $round }, энергия: { $energy }.
told-intent = { $name }: { $intent }.

refused-noSuchThing = Не здесь
refused-outOfReach = Не дойти
refused-noEnergy = Мало энергии
refused-stunned = Мешает оглушение
refused-barred = Правило не даёт
refused-noneLeft = Не осталось
refused-noEscape = Не сбежать
refused-noGold = Мало золота
refused-noGems = Мало самоцветов
refused-noHealth = Мало здоровья
refused-noFlame = Мало огня
refused-bagFull = Сумка полна
refused-unconfirmed = Нужно согласие
refused-atMost = Это предел

hint-demo = Ударь, а когда кольцо сомкнётся, нажми, чтобы отбить.
hint-lane = Выбери тропу. Дорога подождёт.
hint-flame = Бои питают огонь. Другие тропы его тратят.
hint-reach = За ряд смещаешься на одну тропу, так что смотри вперёд.
hint-dark = Фонарь погас: тихие тропы теперь отнимают здоровье.
hint-talents = Есть очки талантов: нажми на золотую звезду вверху.
hint-elite = Элита щедро платит, но может и убить.
hint-warden = Донеси до Стража 3 огня, иначе он станет сильнее.
hint-intent = Значок над врагом — его следующий приём. Выбери свой.
hint-parry = Первый удар тебя подождёт. Идеальный отбив гасит весь урон.
hint-energy = Навыки тратят энергию. Удар, Защита и отбивы её дают.
hint-target = Коснись врага, чтобы выбрать цель.
hint-rhythm = По точке на удар. Отбей все.
hint-held = Удар с задержкой зависает в воздухе. Верь кольцу.
hint-feint = Финт начинается с ложного замаха. Верь кольцу.
hint-charge = Будет страшный удар. Заполни золотую шкалу, чтобы сломить врага.
hint-unparryable = Этот удар не отбить. { $brace ->
        [none] Сломи или убей.
       *[other] Нажми «{ $brace }», сломи или убей.
    }
hint-stagger = Идеальные отбивы и тяжёлые удары заполняют золотую шкалу. Полная отнимет у врага ход.
hint-potion = Раны тяжёлые. Припасы — под значком склянки.
hint-fury = Теперь враги свирепеют с каждым раундом. Заканчивай.
hint-threat = Это не отбить. Нанеси урон со значка{ $brace ->
        [none] {""}
       *[other] , нажми «{ $brace }»
    } или сломи врага.
hint-beam = Луч: нажми на первом кольце, отпусти на втором.
hint-finisher = Отбей идеально приём из трёх ударов и больше — получишь добивание.
hint-again = У тебя ещё одно действие до хода врагов.
hint-prize = Золотая строка на карточке боя — это приз.
hint-bounty = Выполнишь вызов — получишь больше. Но можно и не выполнять.
hint-terms = По краям — помеха в обмен на приз. Посередине — обычный бой.
hint-bend = Этот край меняет дорогу. Как — подскажет шкала Стража вверху.
hint-build = Нажми на значки даров вверху, чтобы открыть арсенал.
