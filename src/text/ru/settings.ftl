settings-sound = Звук
settings-display = Экран
settings-play = Игра
settings-more = Ещё
settings-reset = Сбросить настройки
    .question = Сбросить все настройки?
    .warning = Звук, экран, помощь и клавиши станут как вначале. Походов это не коснётся.
    .yes = Сбросить
setting-music = Музыка
    .figure = { $value }%
setting-effects = Эффекты
    .figure = { $value }%
setting-vibration = Вибрация
setting-language = Язык
option-language-auto = Авто
setting-textSize = Размер текста
option-textSize-100 = Обычный
option-textSize-115 = Крупный
option-textSize-130 = Огромный
setting-graphics = Графика
option-graphics-auto = Авто
option-graphics-balanced = Средняя
option-graphics-high = Высокая
setting-motion = Анимация
option-motion-auto = Авто
option-motion-reduced = Меньше
option-motion-full = Полная
setting-flashes = Вспышки
setting-speed = Скорость игры
    .hint = Отбив она не ускоряет.
option-speed-1 = 1×
option-speed-2 = 2×
option-speed-3 = 3×
setting-autoEquip = Надевать лучшее
    .hint = Вещь получше надевается сразу.
setting-parryAssist = Помощь в отбиве
    .hint = { $value ->
        [wide] Окно отбива шире на 50%.
        [wider] Окно отбива вдвое шире.
        [untimed] Все удары идут в блок, а несколько идеальных отбивов за бой выбираешь ты.
       *[off] Помощь не уменьшает наград.
    }
option-parryAssist-off = Выкл.
option-parryAssist-wide = ×1,5
option-parryAssist-wider = ×2
option-parryAssist-untimed = Без ритма
setting-learnsLag = Автоподстройка
    .hint = Узнаёт по твоим отбивам, насколько запаздывает устройство{ $lag ->
        [0] . Пока задержки нет.
       *[other] : пока на { $lag } мс.
    }
setting-timingOffset = Сдвиг отбива
    .figure = { $value } мс
    .hint = Увеличь, если отбивы запаздывают. Ручное значение отключает автоподстройку.
setting-earLag = Задержка звука
    .figure = { $value } мс
    .hint = Для Bluetooth: щелчки отбива звучат раньше. Для динамика верни 0.
setting-keys = Клавиши

calibration-heading = Калибровка
calibration-eye = На глаз
    .help = Нажми восемь раз, точно когда кольцо смыкается на круге.
    .done = Готово. Вместо автоподстройки теперь сдвиг { $value } мс.
calibration-ear = На слух
    .help = Для Bluetooth. Будут повторяться два щелчка и звон. Нажми на звон восемь раз.
    .done = { $value ->
        [0] Готово. Звук не запаздывает.
       *[other] Готово. Ты слышишь такт на { $value } мс позже, и щелчки отбива теперь это учитывают.
    }
calibration-start = Начать
calibration-tap = Жми
calibration-muted = Эффекты на 0%. Прибавь их в настройках, чтобы слышать такт.
calibration-refused =
    .mashed = Слишком много нажатий, ничего не изменилось. Нажимай по разу на такт.
    .uneven = Нажатия неровные, ничего не изменилось. Попробуй снова.
    .offBeat = Нажатия далеко от такта, ничего не изменилось. Попробуй снова.

keys-help = Выбери действие и нажми новую клавишу. Стрелки, Enter и Esc работают всегда.
keys-listening = Нажми клавишу
keys-restore = По умолчанию
keys-swap = Поменять
    .question = Клавиша { $key } уже занята
    .outcome = Она назначена на действие «{ $holder }». Если поменять, действию «{ $action }» достанется { $key }, а действию «{ $holder }» — { $freed }.
keys-numbered = Действие { $number }
binding-parry = Отбив
binding-left = Левая тропа
binding-ahead = Средняя тропа
binding-right = Правая тропа
binding-supply = Припасы
binding-flee = Бежать
binding-target = Другая цель
binding-confirm = Дальше
binding-map = Карта мира
binding-bag = Сумка
binding-build = Арсенал
binding-log = Журнал боя

readout-heading = Это устройство
readout-copy = Копировать сведения
readout-frames = Частота кадров
    .value = { $rate } в секунду
    .none = Ещё не измерена
readout-graphics = Уровень графики
    .high = Высокий, { $renderer }
    .balanced = Средний, { $renderer }
    .low = Низкий, { $renderer }
    .lowest = Минимальный, { $renderer }
readout-lag = Найденная задержка
    .value = { $lag } мс, по { $presses } { $presses ->
        [one] нажатию
       *[other] нажатиям
    }
    .unused = { $learnt }. Действует: { $offset } мс, задано вручную
readout-storage = Хранилище
    .kept = Защищено
    .clearable = Браузер может очистить
    .failing = Не сохраняет
readout-sound = Звук
    .on = Включён, задержка { $latency } мс
    .off = Не запущен
