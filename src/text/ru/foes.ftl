foe-briar-wolf = Терновый волк
move-briar-wolf-bite = Укус
move-briar-wolf-worry = Трёпка
move-briar-wolf-run-down = Травля
move-briar-wolf-onslaught = За горло

foe-dusk-moth = Ночной мотылёк
move-dusk-moth-flit = Порхание
move-dusk-moth-dust = Пыльца

foe-stump-troll = Тролль-пень
move-stump-troll-swat = Шлепок
move-stump-troll-heave = Замах
move-stump-troll-timber = Лесоповал

foe-orchid-mantis = Богомол-орхидея
move-orchid-mantis-false-bloom = Ложный цветок
move-orchid-mantis-shears = Ножницы
move-orchid-mantis-onslaught = Последняя молитва

foe-thistle-boar = Репейный вепрь
move-thistle-boar-gore = Клыки
move-thistle-boar-bristle = Щетина
move-thistle-boar-trample = Топот
move-thistle-boar-onslaught = Напролом

foe-hive-keeper = Пасечник
move-hive-keeper-open-hive = Открыть улей
move-hive-keeper-smoke = Дым
move-hive-keeper-ladle = Черпак
move-hive-keeper-onslaught = Весь рой

foe-glass-scorpion = Стеклянный скорпион
move-glass-scorpion-pincers = Клешни
move-glass-scorpion-sting = Жало
move-glass-scorpion-onslaught = Осколки

foe-gilt-scarab = Златой скарабей
move-gilt-scarab-nip = Щипок
move-gilt-scarab-roll = Накат
move-gilt-scarab-gild = Позолота

foe-dune-seer = Вещунья дюн
move-dune-seer-foretell = Пророчество
move-dune-seer-mirage = Мираж
move-dune-seer-sunlance = Копьё солнца
move-dune-seer-onslaught = Как предсказано

foe-bog-toad = Болотная жаба
move-bog-toad-tongue = Язык
move-bog-toad-swell = Надувание
move-bog-toad-belly-flop = Плюх
move-bog-toad-onslaught = Целиком

foe-mire-lamprey = Топяная минога
move-mire-lamprey-latch = Присоска
move-mire-lamprey-coil = Кольца

foe-spore-crone = Грибная карга
move-spore-crone-spores = Споры
move-spore-crone-stir = Муть
move-spore-crone-ripen = Созревание
move-spore-crone-onslaught = Дождевик

foe-rime-lynx = Инистая рысь
move-rime-lynx-rake = Когти
move-rime-lynx-pounce = Прыжок
move-rime-lynx-onslaught = Белая смерть

foe-old-tusker = Старый мамонт
move-old-tusker-tusk = Бивень
move-old-tusker-dig-in = Упор
move-old-tusker-snowplough = Снежный вал
move-old-tusker-onslaught = Лавина

foe-snow-wraith = Снежный морок
move-snow-wraith-icicles = Сосульки
move-snow-wraith-lullaby = Колыбельная

foe-cliff-harpy = Горная гарпия
move-cliff-harpy-snatch = Рывок
move-cliff-harpy-talons = Когти
move-cliff-harpy-shriek = Визг
move-cliff-harpy-onslaught = С обрыва

foe-cloud-ram = Облачный баран
move-cloud-ram-butt = Тычок
move-cloud-ram-back-up = Разбег
move-cloud-ram-thunderhead = Гроза
move-cloud-ram-onslaught = Ливень

foe-razor-swift = Стриж-бритва
move-razor-swift-slice = Надрез
move-razor-swift-stoop = Пике
move-razor-swift-wheel = Вираж

foe-wreck-crab = Трюмный краб
move-wreck-crab-claw = Клешня
move-wreck-crab-broadside = Бортовой залп
move-wreck-crab-onslaught = Под киль

foe-storm-eel = Грозовой угорь
move-storm-eel-jolt = Разряд
move-storm-eel-arc = Дуга
move-storm-eel-onslaught = Вода под током

foe-drowned-sailor = Утопленник
move-drowned-sailor-anchor = Якорь
move-drowned-sailor-drag-under = На дно

foe-scarecrow = Пугало
move-scarecrow-sickle = Серп
move-scarecrow-play-dead = Замри
move-scarecrow-flail = Цеп
move-scarecrow-onslaught = Вороньё

foe-vesper-bat = Вечерница
move-vesper-bat-sip = Глоток
move-vesper-bat-screech = Писк

foe-grave-hound = Могильный пёс
move-grave-hound-maul = Грызня
move-grave-hound-drag-down = Наземь
move-grave-hound-onslaught = В могилу

foe-false-lantern = Ложный фонарь
move-false-lantern-lure = Приманка
move-false-lantern-gulp = Глоток
move-false-lantern-onslaught = Гаси свет

foe-stilt-heron = Цапля-ходуля
move-stilt-heron-wade = Вброд
move-stilt-heron-stillness = Затишье
move-stilt-heron-spearfish = Острога
move-stilt-heron-onslaught = Свысока

foe-reed-piper = Дудочник
move-reed-piper-low-note = Низкая нота
move-reed-piper-reel = Плясовая
move-reed-piper-high-note = Высокая нота
move-reed-piper-onslaught = Последний напев

foe-cinder-knight = Горелый рыцарь
move-cinder-knight-brand = Клеймо
move-cinder-knight-bash = Толчок
move-cinder-knight-onslaught = Сожжённый обет

foe-ash-vulture = Пепельный гриф
move-ash-vulture-pick-over = Клевок
move-ash-vulture-swoop = Налёт
move-ash-vulture-feast = Пир

foe-urn-bearer = Урноносец
move-urn-bearer-ashes = Прах
move-urn-bearer-pour = Россыпь
move-urn-bearer-lid = Крышка
move-urn-bearer-onslaught = Прах к праху

foe-slag-golem = Шлаковый голем
move-slag-golem-molten-fist = Жаркий кулак
move-slag-golem-spatter = Брызги
move-slag-golem-onslaught = Плавка

foe-forge-imp = Бесёнок горна
move-forge-imp-tongs = Клещи
move-forge-imp-hot-rivet = Заклёпка

foe-salamander = Саламандра
move-salamander-spit = Плевок огня
move-salamander-tail-lash = Хвост
move-salamander-onslaught = Полымя

foe-star-eater = Звездоед
move-star-eater-swallow = Глоток
move-star-eater-spit-stars = Плевок звёзд
move-star-eater-onslaught = Пустое небо

foe-hollow-twin = Полый близнец
move-hollow-twin-your-strike = Твой Удар
move-hollow-twin-your-brace = Твоя Защита
move-hollow-twin-your-cleave = Твой взмах
move-hollow-twin-onslaught = Худшее в тебе

foe-watcher = Соглядатай
move-watcher-blink = Миг
move-watcher-stare = Взгляд

foe-mimic = Мимик
move-mimic-snap = Цап
move-mimic-chatter = Лязг
move-mimic-slam-shut = Захлопнуться

foe-antlered-warden = Рогатый Страж
move-antlered-warden-reap = Жатва
move-antlered-warden-high-swing = С плеча
move-antlered-warden-harvest = Страда
move-antlered-warden-lower-antlers = Рога к земле
move-antlered-warden-wild-charge = Дикий рывок
move-antlered-warden-bellow = Рёв

foe-rose-widow = Вдова в розах
move-rose-widow-curtsy = Реверанс
move-rose-widow-needlework = Рукоделие
move-rose-widow-full-bloom = В цвету
move-rose-widow-last-dance = Последний танец
move-rose-widow-embrace = Объятие

foe-hourglass-king = Король Часов
move-hourglass-king-sceptre = Скипетр
move-hourglass-king-running-sand = Бег песка
move-hourglass-king-stolen-hour = Краденый час
move-hourglass-king-turn-the-glass = Переворот
move-hourglass-king-sandstorm = Самум

foe-mother-root = Мать Корней
move-mother-root-bough = Сук
move-mother-root-open-cage = Открыть клетку
move-mother-root-creepers = Плети
move-mother-root-strangle = Удушье
move-mother-root-upheaval = Выворотень

foe-winter-bear = Зимний Медведь
move-winter-bear-slumber = Спячка
move-winter-bear-turn-over = На другой бок
move-winter-bear-maul = Трёпка
move-winter-bear-rear-up = На дыбы
move-winter-bear-icefall = Ледопад
move-winter-bear-rampage = Буйство

foe-gale-roc = Птица Рух
move-gale-roc-buffet = Взмах
move-gale-roc-talon = Коготь
move-gale-roc-soar = Взлёт
move-gale-roc-skyfall = Обвал неба
move-gale-roc-downdraught = Вихрь

foe-lighthouse-keeper = Смотритель маяка
move-lighthouse-keeper-boat-hook = Багор
move-lighthouse-keeper-beam = Луч
move-lighthouse-keeper-sweeping-beam = Круговой луч
move-lighthouse-keeper-breakers = Буруны
move-lighthouse-keeper-foghorn = Ревун

foe-headless-rider = Всадник без головы
move-headless-rider-canter = Рысь
move-headless-rider-ride-by = На скаку
move-headless-rider-ride-down = Наезд
move-headless-rider-thrown-head = Бросок головы
move-headless-rider-trample = Копыта

foe-ferryman = Перевозчик
move-ferryman-pole = Шест
move-ferryman-fare = Плата
move-ferryman-cold-wake = Холодный след
move-ferryman-crossing = Переправа
move-ferryman-undertow = Водокрут

foe-bell-mourner = Плакальщица
move-bell-mourner-clapper = Било
move-bell-mourner-peal = Трезвон
move-bell-mourner-knell = Набат
move-bell-mourner-keening = Причитание

foe-deep-smith = Кузнец Недр
move-deep-smith-hammer = Молот
move-deep-smith-four-hands = В четыре руки
move-deep-smith-reforge = Перековка
move-deep-smith-quench = Закалка
move-deep-smith-anvil-drop = Наковальня

foe-unlit-one = Незажжённый
move-unlit-one-pinch = Щепоть
move-unlit-one-snuff = Гашение
move-unlit-one-corona = Корона
move-unlit-one-totality = Затмение
move-unlit-one-smother = Духота

foe-moth-queen = Царица Мотыльков
move-moth-queen-brood = Выводок
move-moth-queen-wing-beat = Взмах крыла
move-moth-queen-moon-dust = Лунная пыль
move-moth-queen-courtship = Ухаживание
move-moth-queen-dust-storm = Пыльная буря

foe-night-sphinx = Ночной Сфинкс
move-night-sphinx-paw = Лапа
move-night-sphinx-riddle = Загадка
move-night-sphinx-two-answers = Два ответа
move-night-sphinx-three-ages = Три возраста
move-night-sphinx-verdict = Приговор

foe-mire-hydra = Топяная Гидра
move-mire-hydra-two-heads = Две головы
move-mire-hydra-three-heads = Три головы
move-mire-hydra-four-heads = Четыре головы
move-mire-hydra-bile = Желчь
move-mire-hydra-coil = Кольца

foe-glacier-giant = Ледяной Великан
move-glacier-giant-tread = Поступь
move-glacier-giant-boulder = Валун
move-glacier-giant-lift-the-ice = Поднять льдину
move-glacier-giant-calving = Ледолом

foe-kite-dragon = Бумажный Змей
move-kite-dragon-loop = Петля
move-kite-dragon-streamers = Ленты
move-kite-dragon-cut-string = Обрыв нити
move-kite-dragon-festival-fire = Фейерверк
move-kite-dragon-tangle = Путы

foe-leviathan = Левиафан
move-leviathan-swell = Зыбь
move-leviathan-fluke = Хвост
move-leviathan-sound = Нырок
move-leviathan-breach = Всплытие
move-leviathan-great-waves = Девятый вал
move-leviathan-whirlpool = Водоворот

foe-cinder-phoenix = Пепельный Феникс
move-cinder-phoenix-pinions = Перья
move-cinder-phoenix-dive = Пике
move-cinder-phoenix-burn-down = Дотла
move-cinder-phoenix-rebirth = Возрождение
move-cinder-phoenix-new-fire = Новый огонь
move-cinder-phoenix-heat-wave = Волна жара

foe-first-walker = Первый Путник
move-first-walker-old-strike = Первый Удар
move-first-walker-old-brace = Первая Защита
move-first-walker-old-trick = Старая уловка
move-first-walker-long-road = Долгая дорога
move-first-walker-raise-lantern = Поднять фонарь
move-first-walker-daybreak = Рассвет
move-first-walker-old-weight = Тяжесть пути

foe-keeper = Оставшаяся душа
