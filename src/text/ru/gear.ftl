gear-equip = Надеть
gear-unequip = Снять
gear-worn = Надето
    .all = На тебе
gear-bare = Ничего
gear-busy = В бою снаряжение менять нельзя.
gear-skins = Облики
gear-health = { $health } здоровья
gear-power = { $power } атаки
gear-gain = { $side ->
        [1] ▲ { $percent }%
        [-1] ▼ { $percent }%
       *[0] =
    }
    .said = { $side ->
        [1] Сильнее примерно на { $percent }%
        [-1] Слабее примерно на { $percent }%
       *[0] Не сильнее и не слабее
    }
gear-against = Вместо вещи «{ $worn }»:
gear-loses = Теряешь: { $line }
gear-stowed = В сумку: { $items }.
gear-donned = Надето: { $item }.
gear-raised = До ур. { $level }
gear-set = Комплект «{ $set }» · надето { $pieces }
    .bonus = Бонус комплекта «{ $set }» за { $needed } { $needed ->
        [one] часть
        [few] части
       *[other] частей
    }
gear-sets = Комплекты
gear-bonus = { $needed } { $needed ->
        [one] часть
        [few] части
       *[other] частей
    }: { $bonus }
gear-room = Места: { $used }/{ $slots }
gear-empty = Сумка пуста. Дорога это исправит.
    .filtered = Ничего такого нет.
gear-filter = Показать
    .all = Всё
gear-order = Порядок
gear-order-best = Лучшие
gear-order-worst = Худшие
gear-order-rarity = По редкости
gear-order-level = По уровню
gear-order-slot = По виду
gear-order-newest = Новые
gear-lots = Продать по редкости
    .rule = То, что лучше надетого, так не продаётся.{ $where ->
        [trader] {""}
       *[road] {" "}Торговец платит больше.
    }
gear-named = { $name } ({ $rarity }, ур. { $level })
gear-precious = { $why ->
        [upgrade] Эта вещь лучше надетой.
        [set] Это часть комплекта.
       *[rare] Такие находки — редкость.
    }
    .lot = { $count ->
        [1] Среди них есть ценная: лучше надетой, из комплекта или не ниже эпической.
       *[other] Ценных среди них — { $count }: лучше надетых, из комплектов или не ниже эпических.
    }
gear-sale = { $count ->
        [1] { $item }: продать?
        [one] Продать { $count } вещь?
        [few] Продать { $count } вещи?
       *[other] Продать { $count } вещей?
    }
    .terms = Получишь { $gold } золота. { $where ->
        [trader] Пока не уйдёшь, можно выкупить.
       *[road] Выкупить будет нельзя.
    }
gear-back = Выкупить
    .rule = Пока не уйдёшь, проданное ждёт во вкладке «Купить» по той же цене.
gear-full = Сумка полна
    .sells = Если уйти, за { $gold } золота будет продано: { $items }.
    .short = Осталось только ценное. Выбери { $count ->
        [1] одну вещь
        [one] { $count } вещь
        [few] { $count } вещи
       *[other] { $count } вещей
    } на продажу.
    .fits = Теперь всё помещается.
    .sold = Чтобы освободить место, за { $gold } золота продано: { $items }.
gear-upgrade = Золото и двойник повышают уровень вещи. Двойник при этом пропадает.
    .none = Золото и двойник повышают уровень вещи. Двойников у тебя нет, но они часто бывают у торговца.
    .capped = На этом этапе лучше уже не станет
gear-twin = Потратить: { $twin }
    .question = { $twin }: потратить?
    .terms = Двойник пропадёт навсегда, зато улучшится вещь: { $item }. { $gain }.
    .yes = Потратить
gear-gave = { $relic } даёт: { $gifts }
talents = Таланты
    .points = { $points ->
        [0] Свободных очков нет
        [one] { $points } свободное очко
        [few] { $points } свободных очка
       *[other] { $points } свободных очков
    }
    .each = { $gives } за очко
    .again = Всё сюда: { $talents }
    .next = На { $points }: { $name }.
    .perks = Полученные умения
    .where = У любого костра очки можно бесплатно перераспределить.
    .unlearn = Вернуть все очки
gear-sell = Продать
gear-powers = Бонусы, дары и правила
gear-skill = { $skill }. { $does }
    .gained = Получишь: { $skills }
    .lost = Потеряешь: { $skills }
