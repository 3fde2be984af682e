offer = Выбери дар
    .wild = Выбери дикий дар
    .from = { $from ->
        [level] Уровень { $level }
        [leg] Новый этап
        [elite] Добыча с элиты
        [shrine] Алтарь отвечает
        [wild] Что-то пробудилось
        [lasting] Долг Стража
       *[tale] Подарок
    }
    .is-wild = Дикий
    .price = Цена:
    .fuses = Сольётся с даром «{ $partner }»
    .pairs = Пара: { $partner }
    .reroll = Другие
    .none = Не брать
offer-rank = Ранг { $rank ->
        [1] I
        [2] II
       *[3] III
    }
lesson-rank = Возьми дар снова, и он станет сильнее.
lesson-wild = Дикие дары перемножаются. У каждого своя цена.
lesson-evolution = Верная пара сливается в один великий дар.
lesson-lasting = Это долг побеждённых Стражей. Он не угаснет.
build-open = Арсенал{ $waiting ->
        [0] {""}
        [1] , ждёт трофей
       *[other] , ждёт трофеев: { $waiting }
    }
talents-again = Вложить { $points } { $points ->
        [one] очко
        [few] очка
       *[other] очков
    } как раньше
