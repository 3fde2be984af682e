play-level = { $level }级
play-hero = { $level }级，经验{ $xp }/{ $next }。
play-health = 生命{ $health }/{ $most }
play-xp = { $xp }经验
play-gold = { $gold }金币
play-gems = { $gems }宝石

play-flame = 灯火{ $flame }/{ $most }
    .change = 灯火{ $change }
    .rule = 打赢战斗可添火。其他路线消耗1点，灯灭后改扣{ $burn }点生命。
    .use = 灯火旺，掉落更稀有。低于{ $safe }点，守路者会变强。
play-boost = +{ $boost }%
play-warden = { $rows ->
        [0] 守路者就在眼前。
       *[other] 距守路者还有{ $rows }排。
    }{ $boost ->
        [0] 你的灯火够亮。
       *[other] 灯火不足，它将增强{ $boost }%。
    }
play-powers = 恩赐与规则
play-talents = 分配{ $points }点天赋
play-map = 地图

play-bag = 背包
    .upgrade = 背包，有更好的装备
play-gear = 装备
arrival-night = 第{ $night }夜 · 第{ $number }/{ $legs }程
play-pause = 暂停
play-nothing = 暂无内容。

arrival = 第{ $number }程{ $rank ->
        [1] {""}
       *[other] {" "}· { $rank }周目
    }{ $attempt ->
        [1] {""}
       *[other] {" "}· 第{ $attempt }次
    }
lanes = 路线
    .side = { $lane ->
        [0] 左路：
        [1] 中路：
       *[2] 右路：
    }
    .beyond = 第{ $number }排。左路：{ $left }。中路：{ $middle }。右路：{ $right }。
    .barred = 第{ $number }排。{ $middle }拦住了所有路线。
    .elite = { $name }，精英
    .burn = 消耗{ $burn }生命
    .slides = 不能直行
stake-prize = 彩头：
stake-bounty = 悬赏：
stake-terms = 赌约：

standing-open = { $done }/{ $needed }
standing-met = { $needed ->
        [0] 保持住
       *[other] 已达成，赢下即可
    }
standing-lost = 已失败
danger-easy = 轻松
danger-fair = 适中
danger-hard = 艰难
danger-deadly = 致命

lane-elite = 精英 · { $danger ->
        [easy] 轻松
        [fair] 适中
        [hard] 艰难
       *[deadly] 致命
    }
    .prize = { $loot ->
        [loot] 稀有装备、恩赐
       *[none] 一项恩赐
    }
lane-warden = 守路者
    .more = 无路可绕
    .plain = 普通对战
lane-chest = 宝箱
    .gives = 一件装备
    .mimic = 它在喘气？
lane-coins = 钱堆
lane-campfire = 篝火
    .gives = { $health ->
        [0] 生命已满
       *[other] 恢复{ $health }生命
    }
    .more = 或淬炼装备
lane-shrine = 神龛
    .gives = 一项恩赐
    .more = 消耗{ $health }生命
lane-trader = 商人
    .gives = 买卖、强化
lane-unknown = 未知
    .gives = 不知是人是物
    .traveller = 一位旅伴

fight-round = 第{ $round }回合
fight-phase = 第{ $phase }阶段
fight-fury = 狂暴+{ $fury }%
fight-greeting = “{ $words }”
fight-sheet = 守路者详情
fight-log = 战斗日志
fight-foes = 敌人
fight-actions = 行动
fight-supplies = 补给
fight-flee = 逃跑
fight-shield = 护盾{ $shield }
fight-stagger = 失衡{ $stagger }/{ $poise }
fight-broken = 击破

fight-energy = 能量{ $energy }/{ $most }
    .rule = 打击、固守、新回合和每回合首次招架各+1。
fight-cost = 消耗{ $cost }点能量
    .health = 不足的能量由生命抵扣。
fight-chain = 连锁×{ $links }
origin-learnt = 守路者招式
origin-forked = 已蜕变
fight-stock = 持有{ $stock }
intent-attack = { $times ->
        [1] { $damage }伤害
       *[other] { $times }击，每击{ $damage }
    }
intent-guard = 防御
intent-charge = 蓄力
intent-buff = 强化
intent-hex = 施咒
intent-summon = 召唤
intent-postponed = 踉跄

intent-resolve = { $resolve }伤害可打断
    .short = 打断：{ $resolve }
forecast-damage = { $foes ->
        [1] { $damage }伤害
       *[other] { $foes }敌共{ $damage }伤害
    }
forecast-wins = 获胜
forecast-slain = 击杀{ $slain }
forecast-breaks = 击破
forecast-falters = 打断攻击
forecast-again = 可再行动
forecast-health = 生命{ $change }
forecast-no-healing = 目前无法恢复
forecast-cleanse = 净化
forecast-energy = 能量+{ $energy }
forecast-wider = 招架更宽松

forecast-open = { $incoming ->
        [0] 空门，但无攻击来袭
       *[other] 空门
    }
    .rise = 空门：来袭升至{ $incoming }
forecast-riposte = { $perfects ->
        [0] 无法反击
        [1] 完美反击{ $total } · 无格挡
       *[other] { $perfects }次完美反击{ $total } · 无格挡
    }
forecast-blows = { $trend ->
        [1] 来袭升至{ $incoming }
        [-1] 来袭降至{ $incoming }
       *[0] 来袭有变，仍为{ $incoming }
    }
    .none = 无攻击来袭
forecast-fatal = { $fatal ->
        [always] 你将倒下
        [perfect] 完美反而致命
       *[unparried] 不招架即倒下
    }
parry = 招架
    .how = 圆圈合拢时点击任意位置
    .now = 快点击！
    .again = 再来一次 · 不计完美
    .blow = { $of ->
        [1] 来袭{ $damage }伤害
       *[other] 来袭{ $damage }伤害 · { $blow }/{ $of }
    }
    .share = 承受{ $share }%
    .left = 本场还剩{ $left }次
parry-beam = 按住
    .how = 第一圈合拢时按住不放
    .now = 快按住！
parry-release = 松开
    .how = 第二圈合拢时松开
    .now = 快松开！
grade-perfect = 完美
grade-parry = 招架
grade-guard = 格挡
grade-miss = 失误
grade-fumble = 太早

grade-offset = { $side ->
        [-1] 早{ $ms }毫秒
        [1] 晚{ $ms }毫秒
       *[0] 分毫不差
    }
grade-blow = { $blow }/{ $of }
float-turn = 你的回合
float-mimic = 宝箱怪！
float-won = 胜利
float-flawless = 无伤

float-sweep = 招架无一失手
    .pays = 金币翻倍
float-bounty = 悬赏达成
float-unhurt = 未受伤
float-finisher = 终结技
float-faltered = 退缩
float-again = 再次行动
float-perk = 新专长
float-forked = 新形态
float-level = 等级{ $level }
float-evolved = 进化

told-acted = 你使用了“{ $skill }”。
told-moved = { $name }：{ $move }。
told-postponed = { $name }错过一回合。
told-faltered = { $name }退缩了，放弃了“{ $move }”。
told-finisher = 你发动了终结技。
told-actsAgain = 你再次行动。
told-chain = { $links }连锁，共造成{ $damage }点伤害。

told-graded = { $of ->
        [1] { $grade }。
       *[other] { $grade }，第{ $blow }/{ $of }击。
    }
told-hurt = { $side ->
        [hero] 你
       *[foe] { $name }
    }受到来自{ $source }的{ $amount }点伤害{ $blocked ->
        [0] 。
       *[other] ，{ $blocked }点被挡下。
    }
told-healed = { $side ->
        [hero] 你
       *[foe] { $name }
    }恢复了{ $amount }点生命。
told-shielded = { $side ->
        [hero] 你
       *[foe] { $name }
    }获得{ $amount }点护盾。
told-afflicted = { $side ->
        [hero] 你
       *[foe] { $name }
    }获得{ $stacks }层{ $status }。
told-broken = { $name }被击破。
told-summoned = { $name }加入战斗。
told-slain = { $name }倒下了。
told-phased = { $name }进入第{ $phase }阶段。
told-won = 你赢了。
told-fled = 你逃脱了。
told-fell = 你倒下了。
told-revived = 你重新站了起来。
told-gained = 获得：{ $gains }。
told-turn = 第{ $round }回合，能量{ $energy }。
told-intent = { $name }：{ $intent }。

refused-noSuchThing = 此处不可用
refused-outOfReach = 无法到达
refused-noEnergy = 能量不足
refused-stunned = 你处于眩晕中
refused-barred = 被规则禁止
refused-noneLeft = 已用完
refused-noEscape = 无路可逃
refused-noGold = 金币不足
refused-noGems = 宝石不足
refused-noHealth = 生命不足
refused-noFlame = 灯火不足
refused-bagFull = 背包已满
refused-unconfirmed = 需要确认
refused-atMost = 已达上限

hint-demo = 先攻击，再在圆圈合拢时点击招架。
hint-lane = 选一条路线。不急，路会等你。
hint-flame = 战斗增加灯火，其他路线消耗灯火。
hint-reach = 每排只能横移一格，记得往前看。
hint-dark = 灯灭了：非战斗路线现在会消耗生命。
hint-talents = 有天赋点可用：点击上方的金色星标。
hint-elite = 精英奖励丰厚，也能要你的命。
hint-warden = 带着3点灯火去见守路者，否则它会变强。
hint-intent = 敌人头顶的标记是它的下一招。该你选了。
hint-parry = 这第一击会等你。完美招架不受伤害。
hint-energy = 技能消耗能量。打击、固守和招架获得能量。
hint-target = 点击敌人，选为目标。
hint-rhythm = 一个点代表一击。全部招架下来。
hint-held = 慢刀会顿一下再落。看准圆圈。
hint-feint = 虚招会先假挥一下。看准圆圈。
hint-charge = 重击将至。打满金色条即可击破。

hint-unparryable = { $brace ->
        [none] 这一击不可招架。击破或击杀它。
       *[other] 这一击不可招架。用“{ $brace }”，或击破、击杀它。
    }
hint-stagger = 完美招架和重击会积累金色条。满了，敌人就停一回合。
hint-potion = 你伤得很重。点药瓶可使用补给。
hint-fury = 敌人现在每回合都更凶猛。速战速决。

hint-threat = { $brace ->
        [none] 此招不可招架。打出标记上的伤害，或击破它。
       *[other] 此招不可招架。打出标记上的伤害、用“{ $brace }”，或击破它。
    }
hint-beam = 光束：第一圈合拢时按住，第二圈时松开。
hint-finisher = 三击以上的招式全部完美招架，可免费发动终结技。
hint-again = 敌人出手前，你还能行动一次。
hint-prize = 战斗卡片上的金字是它的彩头。
hint-bounty = 按悬赏的要求获胜，奖励更多。不理会也行。
hint-terms = 两侧是赌约：自缚手脚换奖励。中路是普通对战。
hint-bend = 这片地域的路不寻常。详情见上方的守路者进度条。
hint-build = 点击上方的恩赐图标，查看构筑。
