skill-strike = Удар
skill-brace = Защита
skill-ember-cleave = Жаркий взмах
skill-riposte = Рипост
skill-flurry = Шквал
skill-envenom = Отрава
skill-rend = Разрыв
skill-whirlwind = Вихрь
skill-sunder = Раскол
skill-shield-slam = Удар щитом
skill-skewer = Прокол
skill-set-spear = Упор копья
skill-reap = Жатва
skill-last-rites = Отходная
skill-take-aim = Прицел
skill-volley = Залп
skill-frost-ring = Круг стужи
skill-starfall = Звездопад
skill-cinder = Уголёк
skill-ignite = Поджог
skill-ricochet = Рикошет
skill-orbit = Орбита
skill-war-cry = Боевой клич
skill-headbutt = Удар лбом
skill-vanish = Уход в тень
skill-still-mind = Покой
skill-decree = Указ
skill-mend = Перевязка
skill-flare = Вспышка
skill-bramble = Терновник
skill-blood-price = Цена крови
skill-thunderclap = Раскат
skill-potion = Зелье
skill-firepot = Огневик
skill-bitterroot = Горчец
skill-flashpowder = Порох
counter-counter = Контрудар
finisher-finisher = Добивание
road-road = Дорога

skill-wildfire = Пал
skill-tempered-cleave = Калёный взмах
skill-lightning-riposte = Резкий рипост
skill-guarded-riposte = Глухой рипост
skill-blur = Мельтешение
skill-opening-cuts = Надрезы
skill-nightshade = Белена
skill-quicken-venom = Быстрый яд
skill-hamstring = Подсечка
skill-butcher = Разделка
skill-cyclone = Смерч
skill-blood-wheel = Красное колесо
skill-quake = Толчок
skill-shatter = Вдребезги
skill-bastion = Бастион
skill-battering-ram = Таран
skill-pinning-skewer = На булавку
skill-chain-skewer = Навылет
skill-pike-wall = Частокол
skill-impale = На копьё
skill-soul-reap = Жатва душ
skill-winnow = Веялка
skill-requiem = Реквием
skill-grave-gift = Дар могилы
skill-hawk-eye = Соколиный глаз
skill-snap-shot = Навскидку
skill-arrow-storm = Туча стрел
skill-heartseeker = В сердце
skill-whiteout = Пурга
skill-ice-lance = Ледяная пика
skill-meteor-shower = Метеоры
skill-pole-star = Полярная звезда
skill-cinder-spray = Сноп искр
skill-slow-coal = Тление
skill-detonate = Подрыв
skill-fan-flames = Поддувало
skill-wild-ricochet = Шальной диск
skill-homing-ring = Верный диск
skill-razor-orbit = Острая орбита
skill-warding-orbit = Круг защиты

skill-wild-charge = Дикий рывок
skill-last-dance = Последний танец
skill-stolen-hour = Краденый час
skill-strangle = Удушье
skill-slumber = Спячка
skill-skyfall = Обвал неба
skill-sweeping-beam = Круговой луч
skill-ride-down = Наезд
skill-fare = Плата
skill-knell = Набат
skill-reforge = Перековка
skill-snuff = Гашение
skill-moon-dust = Лунная пыль
skill-riddle = Загадка
skill-four-heads = Четыре головы
skill-calving = Ледолом
skill-festival-fire = Фейерверк
skill-breach = Всплытие
skill-rebirth = Возрождение
skill-daybreak = Рассвет

stance-steady = Ровная
    .rule = Удары идут как есть.
stance-braced = Защитная
    .rule = Окно отбива шире на 50%.
stance-open = Открытая
    .rule = Ты открываешься: удары по тебе ×1,5.
stance-riposte = Рипост
    .rule = Раннее нажатие не даёт блока.
say-blow = { $style ->
        [held] задержка
        [feint] финт
        [beam] луч
       *[plain] простой
    }
say-named = { $name }. { $does }
rival-gather = Поднять фонарь
rival-reckoning = Расплата
rival-onslaught = Прохода нет
rhythm-single = Одиночный
rhythm-double = Двойной
rhythm-gallop = Галоп
rhythm-held = Задержка
rhythm-feint = Финт
rhythm-unparryable = Неотбиваемый
rhythm-held-double = Задержка и быстрый
rhythm-late-second = Быстрый и задержка
rhythm-feint-double = Финт и быстрый
rhythm-drumroll = Два двойных
rhythm-stampede = Галоп и задержка
rhythm-toll = Три задержки
rhythm-beam = Луч
rhythm-beam-quick = Луч и быстрый
rhythm-quick-beam = Быстрый и луч
rhythm-two-beams = Два луча
rhythm-masque = Финт и галоп

status-burn = Ожог
status-poison = Яд
status-bleed = Порез
status-chill = Озноб
status-weaken = Слабость
status-exposed = Брешь
status-stun = Оглушение
status-hex = Сглаз
status-rot = Гниль
status-doom = Рок
status-regen = Заживление
status-rage = Ярость
status-shell = Панцирь
status-veil = Покров
status-ward = Оберег
status-thorns = Шипы
status-focus = Фокус
status-spark = Запал
status-clarity = Ясность
status-blessing = Благодать
status-hunger = Голод

rule-greenway = Твёрдая почва
rule-bloomvale = Густая пыльца
rule-sunsands = Полдень
rule-mirewood = Стоячая вода
rule-frostmarch = Лютый холод
rule-skyreach = Попутный ветер
rule-stormcoast = Молнии
rule-duskvale = Длинные тени
rule-gloomfen = Край фонарей
rule-ashfall = Последние угли
rule-emberdeep = Жар горна
rule-voidreach = Тонкий мир
rule-vengeful = Месть
rule-prepared = Готовность
rule-desperate = Отчаяние
rule-unbowed = Упорство
rule-cruel = Жестокость
rule-tireless = Неутомимость
rule-thorned = Колючки
rule-armoured = Латы
rule-vampiric = Вампиризм
rule-frenzied = Бешенство
rule-venomous = Ядовитость
rule-shrouded = Пелена
rule-smouldering = Тлеющий жар
rule-draining = Истощение
rule-glass = День стекла
rule-surge = Большой прилив
rule-duel = День дуэлей
rule-wildfire = День пожаров
rule-siege = День осады
rule-blood-moon = Кровавая луна
rule-brittle = Хрупкие кости
rule-thunder = День грома
rule-fog = Густой туман
rule-avalanche = Лавина
rule-bright = Яркий фонарь
rule-powder = Бочки пороха

rule-enraged = Неистовство
rule-winded = Одышка
rule-empty-pouch = Пустой подсумок
rule-rising = Растущий гнев
rule-plated = Железо
rule-bloodied = Ранение
rule-unshielded = Без щита
rule-omen-thorns = Знамение шипов
rule-omen-embers = Знамение углей
rule-omen-wrath = Знамение гнева
rule-omen-iron = Знамение железа
rule-omen-mist = Знамение мглы
rule-omen-weariness = Знамение усталости
rule-omen-roots = Знамение корней
rule-omen-blight = Знамение мора
rule-wary = Чуткие враги
rule-bitter-draughts = Горькие снадобья
rule-guttering = Огарок
prize-item = Вещь
prize-purse = Кошель
prize-lesson = Урок
prize-salve = Мазь
prize-oil = Масло
prize-potion = Зелье
prize-firepot = Огневик
bounty-lightning = Молния
bounty-swift = Без проволочек
bounty-barehanded = Голая сталь
bounty-breaker = Костолом
bounty-untouched = Недотрога
bounty-sure-handed = Верная рука
bounty-patient = Терпение
bend-mud = Распутица
bend-ice = Гололёд
bend-updraught = Порыв ветра
bend-fog = Туман
bend-hot-ground = Горячая земля
bend-dark = Тьма

talent-might = Мощь
talent-guard = Стойкость
talent-vigor = Живучесть
talent-precision = Точность
stat-health = { $change } здоровья
stat-power = { $change } атаки
stat-startEnergy = { $change } энергии на старте
stat-cost = { $change } к цене навыков
stat-vigor = { $change }% здоровья
stat-damage = { $change }% урона
stat-defence = { $change }% брони
stat-frailty = { $change }% получаемого урона от ударов
stat-window = { $change }% к окну отбива
stat-stagger = { $change }% натиска
stat-counter = { $change }% к контрударам
stat-finisher = { $change }% к добиванию
stat-shield = { $change }% к щитам
stat-healing = { $change }% к лечению
stat-gold = { $change }% золота
stat-xp = { $change }% опыта
stat-luck = { $change }% удачи

say-trigger = { $clauses }{ $once ->
        [round] , раз в раунд.
        [fight] , раз за бой.
       *[always] .
    }
say-given = { $given }: { $result }
say-occasion = { $when } { $stance }
say-series = { $first }, { $next }
say-and = { $first } и { $next }
say-paragraph = { $first } { $next }
say-rise = { $from } → { $to }
say-grows = { $status } { $side ->
        [foe] на враге
        [foes] на врагах
       *[hero] на тебе
    }: +{ $percent }% каждый раунд.
say-subject = { $side ->
        [foe] враг { $operations }
        [foes] каждый враг { $operations }
       *[hero] { $operations }
    }
say-stats = { $side ->
        [foes] У врагов { $stats }.
       *[hero] { $stats }.
    }
say-operations = { $operations }.
say-repeated = { $object } ×{ $times }
say-dose = { $status } ×{ $amount }
    .portion = { $status } ({ $amount })
    .outcome = { $status } ×{ $amount } ({ $outcome })
say-outcome = { $span ->
        [hit] { $points } при попадании
        [round] { $points } за раунд
       *[all] всего { $points }
    }
say-stacks = { $status } { $stacks }
say-notches = Уже зарубок: { $count }.
say-stacking = Каждый заряд даёт { $stats }.
say-stuns = { $side ->
        [hero] Навыки недоступны.
       *[foe] Приём врага откладывается.
    }
say-fade = { $fade ->
        [third] Слабеет на треть за раунд.
        [half] Слабеет вдвое за раунд.
        [all] Действует до конца раунда.
       *[single] Теряет по заряду за раунд.
    }
say-hit = Ударь { $times ->
        [1] на
        [2] дважды по
        [few] { $times } раза по
       *[other] { $times } раз по
    } { $force }.
    .all = Ударь всех врагов { $times ->
        [1] на
        [2] дважды по
        [few] { $times } раза по
       *[other] { $times } раз по
    } { $force }.
say-stagger = { $times ->
        [1] Добавь { $amount } натиска.
       *[other] Каждое попадание добавляет { $amount } натиска.
    }
say-blocks = Поставь щит на { $percent }% грозящего урона.
say-counter = Каждый идеальный отбив в этом раунде бьёт в ответ на { $force }.
say-attack = { $rhythm }: { $times ->
        [1] { $force }.
        [few] { $times } удара по { $force }.
       *[other] { $times } ударов по { $force }.
    }
say-beam = Луч: нажми, когда сомкнётся первое кольцо, и отпусти на втором.
say-unparryable = { $brace ->
        [none] Сломи врага, пока он не ударил.
       *[other] Примени навык «{ $brace }» или сломи врага.
    }
say-resolve = { $brace ->
        [none] Сломи врага или нанеси ему { $damage }, чтобы он дрогнул.
       *[other] Примени навык «{ $brace }», сломи врага или нанеси ему { $damage }, чтобы он дрогнул.
    }
    .parryable = Нанеси врагу { $damage }, и он дрогнет.
say-afflicts = Если не отбить, враг { $operations }.
    .unparryable = Если щит не поглотит весь урон, враг { $operations }.
say-charge = Готовит страшный удар. Сломи врага, чтобы помешать.
say-item = { $base } { $affix }
say-term = { $term }. { $meaning }
say-pays = Награда: { $pay }.
say-sight = { $rows ->
        [1] Виден только следующий ряд.
        [few] Видно только на { $rows } ряда вперёд.
       *[other] Видно только на { $rows } рядов вперёд.
    }
    .flame = Каждая единица огня освещает один ряд. Следующий виден всегда.
say-reach = { $least ->
        [0] Можно шагнуть на любую тропу.
       *[other] На своей тропе не устоять, зато доступны обе другие.
    }
say-staying = Остаться на тропе: { $toll }.
say-crossing = Сменить тропу: { $toll }.
ask-round = Победи за { $limit } { $limit ->
        [one] раунд
        [few] раунда
       *[other] раундов
    }
ask-skills = { $limit ->
        [0] Обойдись без навыков
        [one] Не больше { $limit } навыка
       *[other] Не больше { $limit } навыков
    }
ask-breaks = Сломи врага{ $limit ->
        [1] {""}
        [2] {" "}дважды
        [few] {" "}{ $limit } раза
       *[other] {" "}{ $limit } раз
    }
ask-perfects = Отбей идеально{ $limit ->
        [1] {""}
        [few] {" "}{ $limit } раза
       *[other] {" "}{ $limit } раз
    }
ask-taken = { $limit ->
        [0] Не теряй здоровья
       *[other] Потеряй не больше { $limit } здоровья
    }
ask-braces = Примени Защиту{ $limit ->
        [1] {""}
        [2] {" "}дважды
        [few] {" "}{ $limit } раза
       *[other] {" "}{ $limit } раз
    }
rewrite-echo = Твои эффекты { $moment ->
        [parry] при отбиве срабатывают дважды.
        [roundStart] в начале раунда срабатывают дважды.
        [roundEnd] в конце раунда срабатывают дважды, даже Ожог и Яд на тебе.
        [break] за сломленного врага срабатывают дважды.
       *[afflict] при наложении недуга срабатывают дважды.
    }
rewrite-twice = { $tag ->
        [strike] Каждый Удар срабатывает дважды.
        [brace] Каждая Защита срабатывает дважды.
        [heavy] Каждый тяжёлый навык срабатывает дважды за ту же цену.
        [supply] Припасы действуют дважды.
       *[skill] Каждый навык срабатывает дважды за ту же цену.
    }
rewrite-barred = { $tag ->
        [strike] Удар недоступен.
        [brace] Защита недоступна.
        [heavy] Тяжёлые навыки недоступны.
        [supply] Припасы недоступны.
       *[skill] Навыки недоступны.
    }
rewrite-lasts = Эффект «{ $status }» не слабеет ни на врагах, ни на тебе.
rewrite-stance = { $stance ->
        [open] После любого действия ты открываешься: удары по тебе ×1,5.
       *[other] Любое действие ставит тебя в стойку «{ $name }».
    }
rewrite-bloodPays = Если на навык не хватает энергии, плати { $price } за единицу.
rewrite-noGuard = Раннее нажатие не даёт блока.
rewrite-parryIsPerfect = Любой отбив считается идеальным.
rewrite-parriesAll = Ты можешь отбить даже неотбиваемое.
rewrite-shieldLasts = Щит сохраняется между раундами, в пределах макс. здоровья.
rewrite-boonsHit = Урон от даров считается попаданием и запускает те же эффекты.
rewrite-flameLasts = Пока огня не больше { $flame }, тропа без боя ничего не стоит.

when-fightStart = в начале боя
    .foe = в начале боя
when-roundStart = каждый раунд
    .foe = каждый раунд
when-roundEnd = в конце раунда
    .foe = в конце раунда
when-every = { $moment ->
        [roundEnd] в конце каждого { $rounds }-го раунда
       *[other] каждый { $rounds }-й раунд
    }
when-act = { $how ->
        [strike] при Ударе
        [brace] при Защите
        [skill] после навыка
        [heavy] после тяжёлого навыка
        [stolen] после краденого приёма
        [supply] после применения припаса
       *[any] после твоего действия
    }
    .foe = после своего приёма
when-aim = { $how ->
        [strike] при Ударе
        [skill] при ударе навыком
        [heavy] при ударе тяжёлым навыком
        [stolen] при ударе краденым приёмом
       *[any] при следующем ударе
    }
    .foe = в следующем нападении
when-deal = { $how ->
        [boon] для даров
        [counter] для контрударов
        [status] для недугов
       *[skill] для своих действий
    }
when-hit = { $how ->
        [strike] при попадании Ударом
        [skill] при попадании навыком
        [heavy] при попадании тяжёлым навыком
        [companion] когда спутник кусает
       *[any] при попадании
    }
    .foe = { $how ->
        [miss] при твоём промахе в отбиве
       *[any] при попадании по тебе
    }
when-struck = { $how ->
        [guard] при блоке
        [miss] при промахе в отбиве
       *[any] при попадании по тебе
    }
    .foe = { $how ->
        [strike] при твоём попадании Ударом
        [skill] при твоём попадании навыком
        [heavy] при твоём попадании тяжёлым навыком
        [counter] при твоём попадании, даже контрударом
       *[any] при твоём попадании
    }
when-parry = { $how ->
        [perfect] при идеальном отбиве
       *[any] при отбиве
    }
    .foe = { $how ->
        [perfect] при твоём идеальном отбиве
       *[any] при твоём отбиве
    }
when-finisher = после добивания
when-afflict = { $how ->
        [named] когда накладываешь { $status }
       *[any] когда накладываешь недуг
    }
when-heal = при лечении
when-break = когда ты сломишь врага
    .foe = когда враг сломлен
when-kill = при убийстве
when-death =
    .foe = при гибели

if-stance = в стойке «{ $stance }»
    .foe = против твоей стойки «{ $stance }»
if-broken = если враг сломлен
    .foe = если враг сломлен
if-repeated = если повторяешь прошлое действие
if-varied = если не повторяешь прошлое действие
if-round = { $is ->
        [atLeast] начиная { $value ->
            [2] со
           *[other] с
        } { $value }-го раунда
       *[below] { $value ->
            [2] в первом раунде
           *[other] до { $value }-го раунда
        }
    }
if-foes = { $is ->
        [atLeast] если врагов не меньше { $value }
       *[below] если враг остался один
    }
if-streak = начиная с { $value }-го отбива подряд
if-having = если { $who ->
        [you] у тебя
        [it] у него
       *[target] у врага
    } { $what }
having-healthPercent = { $is ->
        [atLeast] не меньше
       *[below] меньше
    } { $value }% здоровья
having-shield = { $is ->
        [atLeast] есть щит
       *[below] нет щита
    }
having-energy = { $is ->
        [atLeast] не меньше { $value } энергии
       *[below] { $value ->
            [1] нет энергии
           *[other] меньше { $value } энергии
        }
    }
having-flame = { $is ->
        [atLeast] не меньше
       *[below] меньше
    } { $value } огня
having-stacks = { $is ->
        [below] нет эффекта «{ $status }»
       *[atLeast] { $value ->
            [1] есть { $status }
           *[other] есть { $status } ×{ $value }
        }
    }

do-damage = { $to ->
        [self] нанеси себе
        [enemies] нанеси всем врагам
        [them] нанеси им
        [rest] нанеси остальным врагам
       *[other] нанеси
    } { $amount }
    .foe = { $to ->
        [self] получает
        [allies] наносит союзникам
       *[other] наносит тебе
    } { $amount }
do-hit = { $to ->
        [enemies] ударь всех врагов
        [them] ударь их
        [rest] ударь остальных врагов
       *[other] ударь
    } на { $amount }
do-heal = восстанови { $amount }
    .foe = { $to ->
        [allies] восстанавливает союзникам
        [other] восстанавливает тебе
       *[self] восстанавливает себе
    } { $amount }
do-shield = поставь щит на { $amount }
    .foe = { $to ->
        [allies] даёт союзникам
       *[self] ставит
    } щит на { $amount }
do-stagger = { $to ->
        [enemies] добавь всем врагам
        [them] добавь каждому
       *[other] добавь
    } { $amount } натиска
    .foe = { $to ->
        [allies] добавляет союзникам
       *[self] получает
    } { $amount } натиска
do-status = { $to ->
        [less] потеряй
        [self] получи
        [enemies] наложи на всех врагов
        [them] наложи на каждого
        [rest] наложи на остальных врагов
       *[other] наложи
    } { $amount }
    .foe = { $to ->
        [less] теряет
        [self] получает
        [allies] даёт союзникам
       *[other] накладывает на тебя
    } { $amount }
do-cleanse = сними с себя все недуги
    .foe = снимает с себя все недуги
do-remove = { $to ->
        [self] сними с себя
       *[other] сними с врага
    } { $amount }
    .foe = { $to ->
        [self] теряет
        [allies] снимает с союзников
       *[other] снимает с тебя
    } { $amount }
do-boost = наноси { $amount }% урона
    .foe = наносит { $amount }% урона
do-multiply = умножь урон на { $amount }
    .growing = получи +{ $amount }% к множителю урона
do-notch = сделай { $amount }
do-clear = сотри эти зарубки
do-again = действуй снова
do-energy = { $to ->
        [less] потеряй
       *[self] накопи
    } { $amount } энергии
    .foe = { $to ->
        [less] отнимает
       *[self] даёт тебе
    } { $amount } энергии
do-flame = { $to ->
        [less] сожги
       *[self] получи
    } { $amount } огня
    .foe = { $to ->
        [less] крадёт
       *[self] даёт тебе
    } { $amount } огня
do-summon = зовёт подмогу ({ $amount })

points-damage = { $amount } урона
    .portion = урон в { $amount }
points-heal = { $amount } здоровья
    .portion = здоровье на { $amount }
points-notch = { $amount ->
        [1] зарубку
        [one] { $amount } зарубку
        [many] { $amount } зарубок
       *[other] { $amount } зарубки
    }
    .portion = зарубки на { $amount }
portion-power = { $percent }% атаки
portion-maxHealth = { $percent }% макс. здоровья
portion-missingHealth = { $percent }% { $who ->
        [you] потерянного тобой
        [it] потерянного им
       *[target] потерянного врагом
    } здоровья
portion-shield = { $percent }% { $who ->
        [you] твоего
       *[it] его
    } щита
portion-stacks = { $percent }% эффекта «{ $status }» { $who ->
        [you] на тебе
        [it] на нём
       *[target] на враге
    }
portion-damage = { $percent }% урона
portion-blow = { $percent }% урона этого удара
portion-health = { $percent }% { $who ->
        [you] твоего
       *[it] его
    } здоровья
portion-overkill = { $percent }% лишнего урона
portion-healed = { $percent }% лечения
portion-notches = { $percent }% от числа зарубок
per-stacks = { $operation } за каждый заряд эффекта «{ $status }» { $who ->
        [you] на тебе
        [it] на нём
       *[target] на враге
    }
per-energy = { $operation } за единицу твоей энергии
per-flame = { $operation } за единицу огня в фонаре
per-round = { $operation } за каждый раунд боя
per-foes = { $operation } за каждого живого врага
per-streak = { $operation } за каждый отбив подряд
per-spent = { $operation } за единицу потраченной энергии
per-notches = { $operation } за каждую зарубку
per-afflictions = { $operation } за каждый недуг { $who ->
        [you] на тебе
        [it] на нём
       *[target] на враге
    }

stake-heals = Лечит до { $health }
stake-points = +{ $points } { $points ->
        [one] очко
        [few] очка
       *[other] очков
    }
stake-nothing = Больше ничего
gift-health = { $change }% здоровья
gift-flame = { $change } огня
gift-gold = { $change } золота
gift-gems = { $change } { $count ->
        [one] самоцвет
        [few] самоцвета
       *[other] самоцветов
    }
gift-xp = { $change } опыта
gift-boons = { $count ->
        [1] Дар
        [one] { $count } дар
        [few] { $count } дара
       *[other] { $count } даров
    }
gift-wildBoons = { $count ->
        [1] Дикий дар
        [few] { $count } диких дара
       *[other] { $count } диких даров
    }
gift-keeps = Сохрани ещё { $count ->
        [1] один дар
        [few] { $count } дара
       *[other] { $count } даров
    }
gift-bagSlots = { $change } { $count ->
        [one] место
        [few] места
       *[other] мест
    } в сумке
gift-fortune = Два броска на редкость для { $count } { $count ->
        [one] следующей находки
       *[other] следующих находок
    }
gift-drop = { $slot ->
        [set] Часть комплекта
        [weapon] Оружие
        [armour] Доспех
        [helm] Шлем
        [boots] Обувь
        [charm] Амулет
       *[any] Вещь
    }
    .rare = { $thing } ({ $rarity }+)
gift-supply = { $supply } ×{ $count }
gift-status = { $status } в следующем бою
rarity-0 = Обычное
rarity-1 = Необычное
rarity-2 = Редкое
rarity-3 = Эпическое
rarity-4 = Легендарное
rarity-5 = Мифическое
