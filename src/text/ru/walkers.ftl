walker-wayfarer = Странник
    .rule = Удар и Защита дают энергию, а навыки оружия её тратят.
    .asks = Всего понемногу.
walker-duellist = Дуэлянтка
    .rule = Защиты нет. Идеальные отбивы копят темп, Росчерк его тратит, а промах сбивает.
    .asks = Долго ли посмеешь копить?
walker-lampwright = Фонарщик
    .rule = Навыки бьют куда сильнее, но жгут огонь, нужный в дороге.
    .asks = Этот бой или Страж?
walker-bell-bearer = Звонарь
    .rule = Щит стоит стеной, пока Звон не обрушит его на всех врагов. Ритм не нужен.
    .asks = Держать стену или звонить?
walker-houndkeeper = Псарь
    .rule = Пёс кусает каждый раунд и вторит твоим навыкам либо принимает удары за тебя.
    .asks = Кто примет удар?
walker-magpie = Сорока
    .rule = Навыков оружия нет. Целиком отбитый приём — твой, пока не украдёшь другой.
    .asks = Кого оставить в живых?

companion-hound = Пёс
    .the = пса
status-tempo = Темп

skill-thrust = Выпад
skill-flourish = Росчерк
skill-glare = Сполох
skill-shutter = Заслонка
skill-toll = Звон
skill-rampart = Оплот
skill-sic = Фас
skill-heel = К ноге
skill-peck = Клевок
skill-lure = Приманка

boon-change-of-step = Смена шага
boon-walking-song = Походная песня
boon-sure-footing = Твёрдый шаг
boon-well-packed = Всё с собой
boon-held-breath = Затаив дыхание
boon-second-intention = Второе намерение
boon-spilt-wine = Пролитое вино
boon-open-line = Открытая линия
boon-tallow = Свечное сало
boon-afterglow = Отсвет
boon-last-drop = Последняя капля
boon-moth-light = Мотыльковый свет
boon-overtone = Обертон
boon-mortar = Раствор
boon-sounding-wall = Гулкая стена
boon-high-belfry = Высокая звонница
boon-slipped-leash = Без поводка
boon-hackles = Шерсть дыбом
boon-marrow-bone = Мозговая кость
boon-locked-jaw = Мёртвая хватка
boon-one-for-sorrow = Одна — к беде
boon-two-for-joy = Две — к добру
boon-light-fingers = Ловкие пальцы
boon-bright-hoard = Блестящий клад

say-hits-per = Ударь по разу за каждый заряд эффекта «{ $status }»: сначала на { $force }, затем каждый раз на { $rise } больше.
say-counts-as = Считается { $tag ->
        [strike] Ударом
       *[brace] Защитой
    }.
say-lingers = Копится до { $most } и сохраняется между боями до конца этапа.
rewrite-flamePays = Навыки тратят огонь вместо энергии: 1 огня за каждые { $energy } энергии, с округлением вверх.
rewrite-steals = Оружие не даёт навыков. Отбей все удары приёма, и он твой, пока не украдёшь другой. В игре без ритма хватит одного идеального отбива.
rewrite-sparesShield = Блок и отбив берегут твой щит так же, как тебя.
when-using = после навыка «{ $skill }»
when-cover = когда спутник принимает удар
when-steal = при краже приёма
do-spendShield = потеряй щит
do-call = позови { $companion }
do-cover = поставь { $companion } на этот раунд принимать удары, а не кусать,
do-bite = натрави { $companion } на { $to ->
        [enemies] всех врагов
       *[other] врага
    } ({ $amount })
do-tend = вылечи { $companion } на { $amount }
do-rouse = верни { $companion } в бой ({ $amount }), если нужно
per-shieldPercent = { $operation } за каждый 1% макс. здоровья в твоём щите

told-joined = { $companion } теперь с тобой.
told-covering = { $companion } заслоняет тебя.
told-covered = { $companion } принимает за тебя { $amount } урона.
    .down = { $companion } принимает за тебя { $amount } урона и падает.
told-tended = { $companion } восстанавливает { $amount } здоровья.
told-stole = Ты крадёшь приём «{ $skill }».
told-shieldSpent = Ты тратишь { $amount } щита.
refused-nothingBanked = Сначала отбей идеально
told-emptied = Потеряно: { $status } ×{ $stacks }.

meter-status = { $stacks ->
        [0] Отбивай идеально
       *[other] Промах собьёт
    }
meter-flame = Огонь { $flame }
    .low = Страж +{ $boost }%
    .refill = { $energy } энергии станут 1
meter-wall = Стена { $shield }
meter-companion = { $companion } { $health }/{ $most }
    .doing = { $doing ->
        [down] Лежит
        [covers] Принимает удары
       *[bites] Кусает следом
    }
meter-stolen = В лапах: { $skill }
    .none = Добычи нет
    .next = Украсть: { $skills }
    .swap = Отобьёшь — сменится на: { $skills }
fight-hits = { $hits } { $hits ->
        [one] удар
        [few] удара
       *[other] ударов
    }
forecast-wall = стена −{ $shield }
forecast-covers = { $companion } примет { $health }
forecast-rises = { $companion } встанет с { $health }
parry-steals = Украдёшь: { $skill }
origin-stolen = Краденый
build-stolen = Краденый приём
build-flame-cost = Тратит { $flame } огня.
hint-walker-duellist = Идеальные отбивы копят темп. Сделай Росчерк, пока промах его не сбил.
hint-walker-lampwright = Твои навыки жгут огонь. Оставь 3 для Стража.
hint-walker-bell-bearer = Оплот возводит стену. Звон обрушивает её на всех врагов.
hint-walker-houndkeeper = Твой пёс кусает. Скомандуй «К ноге», и он примет удары за тебя.
hint-walker-magpie = Отбей все удары приёма, и он станет твоим навыком.
