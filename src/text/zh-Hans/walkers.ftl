walker-wayfarer = 旅人
    .rule = 用打击和固守积攒能量，施展武器技能。
    .asks = 样样都会一点。
walker-duellist = 决斗家
    .rule = 没有固守。完美招架积攒剑势，用剑花倾泻，一失误便散尽。
    .asks = 你敢攒多久？
walker-lampwright = 制灯匠
    .rule = 技能威力大增，却要烧掉赶路用的灯火。
    .asks = 顾眼前，还是留给守路者？
walker-bell-bearer = 负钟人
    .rule = 护盾化为持久的壁垒，鸣钟时震向所有敌人。无需把握时机。
    .asks = 留着壁垒，还是敲响它？
walker-houndkeeper = 驯犬人
    .rule = 猎犬每回合撕咬，配合你的技能，也能替你挨打。
    .asks = 这一下谁来扛？
walker-magpie = 喜鹊
    .rule = 没有武器技能。完整招架一招，它就归你，直到偷来下一招。
    .asks = 留哪个活口？

companion-hound = 猎犬
    .the = 猎犬
status-tempo = 剑势

skill-thrust = 突刺
skill-flourish = 剑花
skill-glare = 强光
skill-shutter = 遮光
skill-toll = 鸣钟
skill-rampart = 筑垒
skill-sic = 放犬
skill-heel = 护主
skill-peck = 啄击
skill-lure = 引诱

boon-change-of-step = 换步
boon-walking-song = 行路歌
boon-sure-footing = 脚踏实地
boon-well-packed = 行囊齐备
boon-held-breath = 屏息
boon-second-intention = 后手
boon-spilt-wine = 洒落的酒
boon-open-line = 空当
boon-tallow = 烛脂
boon-afterglow = 余晖
boon-last-drop = 最后一滴
boon-moth-light = 诱蛾灯
boon-overtone = 泛音
boon-mortar = 灰浆
boon-sounding-wall = 回音壁
boon-high-belfry = 高钟楼
boon-slipped-leash = 挣脱牵绳
boon-hackles = 炸毛
boon-marrow-bone = 筒骨
boon-locked-jaw = 死咬不放
boon-one-for-sorrow = 一鹊报忧
boon-two-for-joy = 双鹊报喜
boon-light-fingers = 妙手空空
boon-bright-hoard = 闪亮私藏

say-hits-per = 每层{ $status }攻击一次：首击造成{ $force }，此后每击递增{ $rise }。
say-counts-as = { $tag ->
        [strike] 视为打击。
       *[brace] 视为固守。
    }
say-lingers = 最多积攒{ $most }层，可跨战斗保留至本程结束。
rewrite-flamePays = 技能改为消耗灯火：每{ $energy }点能量折合1点灯火，向上取整。
rewrite-steals = 武器不提供技能。招架某一招的每一击，即可偷来使用，直到偷来下一招。免时机模式下，只需完美招架其中一击。
rewrite-sparesShield = 格挡和招架的减伤对护盾同样有效。
when-using = 使用“{ $skill }”后
when-cover = 伙伴替你承受攻击时
when-steal = 偷得招式时
do-spendShield = 失去全部护盾
do-call = 唤来{ $companion }
do-cover = 让{ $companion }本回合不撕咬，改为替你承受攻击
do-bite = { $to ->
        [enemies] 令{ $companion }撕咬所有敌人造成{ $amount }
       *[other] 令{ $companion }撕咬造成{ $amount }
    }
do-tend = 为{ $companion }恢复{ $amount }
do-rouse = 使倒地的{ $companion }以{ $amount }起身
per-shieldPercent = { $operation }（护盾每达最大生命的1%计一次）

told-joined = { $companion }前来助阵。
told-covering = { $companion }挡在了你身前。
told-covered = { $companion }替你承受了{ $amount }点伤害。
    .down = { $companion }替你承受了{ $amount }点伤害，倒下了。
told-tended = { $companion }恢复了{ $amount }点生命。
told-stole = 你偷到了“{ $skill }”。
told-shieldSpent = 你消耗了{ $amount }点护盾。
told-emptied = { $stacks }层{ $status }消散了。

refused-nothingBanked = 需先完美招架

meter-status = { $stacks ->
        [0] 完美招架积攒
       *[other] 失误即散
    }
meter-flame = 灯火{ $flame }
    .low = 守路者+{ $boost }%
    .refill = { $energy }点能量化为1点
meter-wall = 壁垒{ $shield }
meter-companion = { $companion } { $health }/{ $most }
    .doing = { $doing ->
        [down] 倒地
        [covers] 替你挨打
       *[bites] 随你出击
    }
meter-stolen = 持有：{ $skill }
    .none = 还没偷到
    .next = 可偷：{ $skills }
    .swap = 招架后换成：{ $skills }
fight-hits = { $hits }段攻击
forecast-wall = 壁垒−{ $shield }
forecast-covers = { $companion }代受{ $health }
forecast-rises = { $companion }以{ $health }生命起身

parry-steals = 可偷“{ $skill }”
origin-stolen = 偷来的
build-stolen = 偷来的招式
build-flame-cost = 消耗{ $flame }点灯火。
hint-walker-duellist = 完美招架积攒剑势。趁还没失误，使出剑花。
hint-walker-lampwright = 你的技能消耗灯火。留3点去见守路者。
hint-walker-bell-bearer = 筑垒建起持久的壁垒，鸣钟把它砸向所有敌人。
hint-walker-houndkeeper = 猎犬会撕咬。使用护主，它就改为替你挨打。
hint-walker-magpie = 招架某一招的每一击，它就成了你的技能。
