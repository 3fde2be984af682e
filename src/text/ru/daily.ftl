daily-heading = Дорога дня
daily-place = Край
daily-walker = Путник
daily-kit = Набор
daily-twist = Правило
daily-set-out = В путь
daily-resume = Продолжить
daily-practise = Ещё раз
daily-race = { $count ->
        [1] Обогнать призрака
       *[other] Обогнать призраков: { $count }
    }
daily-to-road = К дороге
daily-own-run = Твой забег
daily-watch = Смотреть
daily-rival = Забег друга
daily-points = { $score } { $score ->
        [one] очко
        [few] очка
       *[other] очков
    }
daily-standing-finished = Счёт первой попытки: { $score }. Новый забег — только тренировка.
daily-standing-abandoned = Первая попытка брошена, так что новая — только тренировка.
daily-standing-practising = Начатый забег — тренировка.
daily-standing-past = День этой дороги прошёл, так что забег по ней — только тренировка.
daily-standing-early = День этой дороги у тебя ещё не настал. До тех пор забег по ней — только тренировка.
daily-road-changed = Игра обновилась, и дорога изменилась. Счёт сравнить можно, а посмотреть забег по другой дороге — нет.
daily-no-replay = Забег идёт не так, как записано в ссылке, поэтому посмотреть его нельзя.
daily-see-counted = Зачётный забег
daily-see-result = Итог
daily-todays-road = К сегодняшней дороге
daily-unfinished = Закончить дорогу за { $date }
daily-abandon = Бросить другой забег?
    .text = Забег за { $date } не окончен. Выйдешь на эту дорогу — он прервётся, и новые попытки там будут только тренировкой.
    .yes = Бросить
daily-paste = Друг прислал забег? Вставь ссылку или всё сообщение.
daily-link-problem = { $problem } А пока вот сегодняшняя дорога.
daily-link-noGhost = Эта ссылка из первой версии игры, и призрака в ней нет. Вот дорога того дня, хотя с тех пор она изменилась.

daily-streak = { $days ->
        [0] Серии пока нет
        [one] { $days } день подряд
        [few] { $days } дня подряд
       *[other] { $days } дней подряд
    }
daily-next = Новая дорога через { $hours } ч { $minutes } мин
daily-reward = Первая попытка дня приносит в поход { $gems } { $gems ->
        [one] самоцвет
        [few] самоцвета
       *[other] самоцветов
    } и зелье.{ $days ->
        [0] {""}
       *[other] {" "}Зелий в запасе: { $days } из 7.
    }
daily-day-won = Страж повержен
daily-day-lost = Поражение
daily-day-missed = Пропуск
daily-ending-won = Страж повержен на { $row }-м ряду
    .own = Дорога твоя
daily-ending-fell = Поражение на { $row }-м ряду
    .own = Твой фонарь погас
daily-ending-outOfOil = Масло кончилось на { $row }-м ряду
    .own = У тебя кончилось масло
daily-widened = Сыграно с широким окном отбива.
daily-untimed = Сыграно без ритма.

daily-ahead = Впереди на { $lead }
daily-behind = Позади на { $lead }
daily-level = Ничья
daily-as-counted = Первая попытка. Она идёт в зачёт.
    .theirs = Первая попытка друга.
daily-as-practice = Тренировка. В зачёт идёт только первая попытка и только в свой день.
    .theirs = У друга это была тренировка.
daily-table = Таблица дня
daily-friend = Друг { $number }
daily-name = Имя: { $friend }
daily-see-run = { $name }: { $score }. Открыть забег
daily-note-practice = Тренировка
daily-note-assisted = С помощью
daily-note-changed = По другой дороге
daily-picture = Отправить картинку
    .counted = Первая попытка
    .practice = Тренировка
    .me = Я
daily-you = Ты
daily-score = Счёт
daily-part-rows = Пройдено рядов
daily-part-fights = Выиграно боёв
daily-part-terms = Победа по уговору
daily-part-perfects = Идеальные, до 9 за бой
daily-part-rounds = Ушло раундов
daily-reply = Ответить
daily-full-game = К полной игре
daily-message = Wardenroad · Дорога дня · { $date }
    .counted = 🏮 { $score }. Обгони моего призрака:
    .practice = 🏮 { $score } на тренировке. Обгони моего призрака:
    .reply-counted = 🏮 { $score } против твоих { $theirs }. Твой ход:
    .reply-practice = 🏮 { $score } на тренировке против твоих { $theirs }. Твой ход:

daily-ghost-waits = { $count ->
        [1] С тобой идёт призрачный фонарь друга.
        [one] С тобой идёт { $count } призрачный фонарь.
        [few] С тобой идут { $count } призрачных фонаря.
       *[other] С тобой идут { $count } призрачных фонарей.
    }
daily-ghost-lane-same = { $name } идёт той же тропой.
daily-ghost-lane-0 = { $name } идёт слева.
daily-ghost-lane-1 = { $name } идёт посередине.
daily-ghost-lane-2 = { $name } идёт справа.
daily-ghost-lane-unknown = { $name } идёт с тобой.
daily-ghost-ahead = Ты ведёшь на { $lead }.
daily-ghost-behind = Ты отстаёшь на { $lead }.
daily-ghost-level = Идёте вровень.
daily-ghost-out = { $count ->
        [1] { $name } гаснет на { $row }-м ряду.
       *[other] Все призраки погасли.
    }
daily-oil = Масла: { $drops }. Раунд сжигает 2, удар — 1.
daily-replay-play = Пуск
daily-replay-pause = Пауза
daily-replay-speed = Скорость { $speed }×
daily-replay-stop = Пропустить
