records-kicker = По всем походам
records-tally = { $count } из { $total }
records-walked = Пройдено { NUMBER($km, maximumFractionDigits: 1) } км
records-collection = Коллекция
records-ending = Финал
    .unseen = Он ждёт в Конце Дороги
records-history = Паломничества
    .kept = { $count ->
        [0] Пока ни одного
        [1] Последнее
       *[other] Последние { $count }
    }
kilometres = { NUMBER($km, maximumFractionDigits: 1) } км

statistics-heading = Статистика
statistics-of-road = Дорога
statistics-of-fights = Бои
statistics-of-parries = Отбивы
statistics-hunted = Главная добыча
    .foe = { $foe } × { $kills }
    .none = Тебя пока никто не боится.
statistic-distance = Расстояние
statistic-furthestLeg = Самый дальний этап
statistic-highestLevel = Высший уровень
statistic-gold = Добыто золота
statistic-evolutions = Эволюции даров
statistic-falls = Падения
statistic-fights = Выиграно боёв
statistic-kills = Убито врагов
statistic-elites = Побед над элитой
statistic-wardens = Побед над Стражами
statistic-dealt = Нанесено урона
statistic-taken = Получено урона
statistic-hardestHit = Сильнейший удар
statistic-breaks = Сломлено врагов
statistic-parries = Отбивы
statistic-perfects = Идеальные отбивы
statistic-flawless = Бои без царапины
statistic-longestStreak = Отбивов подряд

bestiary-heading = Бестиарий
bestiary-met = Встречено { $count } из { $total }
bestiary-unmet = Встречи ещё не было
bestiary-unbeaten = Победа ещё впереди.
bestiary-tally = Убито: { $kills } · Быстрее всего: { $fastest } { $fastest ->
        [one] раунд
        [few] раунда
       *[other] раундов
    }
bestiary-story = История
    .untold = { $wins ->
        [0] Встреть этого Стража, и она начнётся.
        [1] Победи в этом бою, чтобы читать дальше.
        [few] Победи в этом бою { $wins } раза, чтобы читать дальше.
       *[other] Победи в этом бою { $wins } раз, чтобы читать дальше.
    }
bestiary-nature = Повадки
bestiary-moves = Приёмы
bestiary-practise = Тренировка

achievements-heading = Достижения
achievements-earned = Получены
achievements-ahead = Впереди
achievements-reward = { $gems } { $gems ->
        [one] самоцвет
        [few] самоцвета
       *[other] самоцветов
    }
    .skin = { $gems } { $gems ->
        [one] самоцвет
        [few] самоцвета
       *[other] самоцветов
    } и облик «{ $skin }»

skins-heading = Облики
skins-worn = Надет
skins-locked = Закрыт
skins-by-demo = Пройди демо или введи его код.
skin-none = Странник
    .look = Тушь, красный шарф и фонарь.
skin-beta = Бета
    .look = Радужная плёнка, что переливается при наклоне.
skin-wireframe = Каркас
    .look = Бирюзовые грани и медленная строка развёртки.
skin-glitch = Глитч
    .look = Расслоённые цвета дёргаются от каждого удара.
skin-void-chrome = Хром пустоты
    .look = Чёрное зеркало с раскалённой добела кромкой.
