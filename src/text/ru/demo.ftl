demo-won = Страж повержен
    .prize = Славный бой
    .message = Первый Страж Wardenroad повержен. Две минуты, один палец. Твой ход:
demo-lost = Страж устоял
    .prize = Утешительный приз
    .message = Первый Страж Wardenroad меня одолел. Две минуты, один палец. А ты справишься?
demo-earned = Облик «Бета» теперь твой
demo-code = Его код для любого устройства:
demo-ahead = Дорога идёт дальше
    .text = { $lands } { $lands ->
        [one] край
        [few] края
       *[other] краёв
    }, { $wardens } { $wardens ->
        [one] Страж
        [few] Стража
       *[other] Стражей
    }, { $items } { $items ->
        [one] вид
        [few] вида
       *[other] видов
    } снаряжения и новая гонка каждый день. Бесплатно, без сети, без рекламы.
demo-keep-playing = Играть дальше
demo-install = Установить
demo-again = Ещё бой
