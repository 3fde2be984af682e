stop-leave = Дальше
reward =
    .rounds = { $round } { $round ->
        [one] раунд
        [few] раунда
       *[other] раундов
    }
    .dealt = { $dealt } урона
    .parries = Отбито { $parries } из { $blows }
    .warden = { $warden } падает
    .sweep = Все отбивы удались: золото вдвойне
campfire = Пока он не догорел, успеешь что-то одно.
    .rest = Отдых
    .temper = Закалка
    .raise = Повысить уровень вещи
    .weapon = Оружие до ур. { $level }
    .other = или другая вещь
    .capped = Закалять нечего
    .reassign = Бесплатный сброс
    .which = Что закалить?
shrine = Он даёт, но он жаждет.
    .pray = Молиться
    .pass = Поберечь кровь
fork = Навык «{ $skill }» меняется
    .why = Ученье не прошло даром
    .rule = Выбери его новую форму. Это навсегда.
    .now = { $skill }, сейчас
telling =
    .odds = { $odds }%
    .full = Тебе это ни к чему
    .nothing = Ничего не будет
    .fight = { $fight ->
        [elite] Бой с элитой
       *[monster] Бой
    }
    .draw = К оружию
    .remembered = Это не забудется
    .meeting = { $name } · { $meeting } из { $meetings }
    .walker = Путник: { $name }
    .keepsake = Реликвия: { $name }
    .boon = У тебя есть { $element ->
        [fire] дар огня
        [frost] дар стужи
       *[other] нужный дар
    }
    .past = Из-за твоего поступка
crossroads = { $ways ->
        [1] Осталась одна дорога
       *[other] Развилка
    }
    .leg = Этап { $leg } из { $legs }
    .trophies = Награда на выбор:
find-wear = Надеть
find-leave = Не брать
    .ask = Оставить здесь?
    .better = { $items } — лучше того, что на тебе, а сумки у тебя нет.
trader-worn = Купленное надевается сразу.
trader-fuses = Сольётся в дар «{ $name }»
trader-buy = Купить
trader-sell = Продать
trader-upgrade = Ковать
trader-slots = +{ $slots } { $slots ->
        [one] место
        [few] места
       *[other] мест
    } в сумке
