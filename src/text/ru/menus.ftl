pause-heading = Пауза
pause-practice = Это тренировка. Ты ничем не рискуешь.
pause-pilgrimage = Каждый шаг сохраняется. Можно уйти и продолжить позже.
pause-resume = Продолжить
pause-save = Сохранить
pause-saved = Поход сохранён.
pause-leave-practice = В бестиарий
pause-to-maker = К своему Стражу
pause-quit = В главное меню
help-heading = Как играть
skins-redeem = Ввести код
title-current-daily = Дорога дня · { $biome }
title-current-pilgrimage = Паломничество · Ночь { $night } · { $biome }
title-current-journey = { $biome } · Уровень { $level } · { NUMBER($km, maximumFractionDigits: 1) } км
earned-achievements = { $count ->
        [1] Достижение
       *[other] Достижения
    }: { $names }
news-heading = Что нового
news-pilgrimage = Паломничество: одна жизнь, пять Стражей, шесть Путников и двенадцать Ночей.
news-builds = Дары растут в ранге, сливаются и умножают урон. Каждый Страж оставляет приём или реликвию, а трофеи уже побеждённых ждут в арсенале.
news-parry = Идеальный отбив гасит весь урон. Некоторые удары не отбить: на них отвечают в свой ход.
news-story = Стражи тебя помнят, с тобой идут три попутчика, а у дороги есть финал.
news-duels = Стань Стражем: отстучи бой с боссом и отправь другу.
news-daily = На Дороге дня можно обгонять всех друзей сразу.
