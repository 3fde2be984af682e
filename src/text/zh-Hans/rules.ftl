skill-strike = 打击
skill-brace = 固守
skill-ember-cleave = 余烬斩
skill-riposte = 还击
skill-flurry = 连刺
skill-envenom = 淬毒
skill-rend = 撕裂
skill-whirlwind = 旋风斩
skill-sunder = 崩击
skill-shield-slam = 盾击
skill-skewer = 穿刺
skill-set-spear = 架枪
skill-reap = 收割
skill-last-rites = 送终
skill-take-aim = 瞄准
skill-volley = 箭雨
skill-frost-ring = 霜环
skill-starfall = 星落
skill-cinder = 火屑
skill-ignite = 引燃
skill-ricochet = 弹射
skill-orbit = 环刃
skill-war-cry = 战吼
skill-headbutt = 头槌
skill-vanish = 隐遁
skill-still-mind = 静心
skill-decree = 敕令
skill-mend = 疗伤
skill-flare = 闪焰
skill-bramble = 荆丛
skill-blood-price = 血偿
skill-thunderclap = 惊雷
skill-potion = 药水
skill-firepot = 火罐
skill-bitterroot = 苦根
skill-flashpowder = 闪光粉

counter-counter = 反击
finisher-finisher = 终结技
road-road = 长路

skill-wildfire = 野火
skill-tempered-cleave = 淬火斩
skill-lightning-riposte = 闪电还击
skill-guarded-riposte = 稳守还击
skill-blur = 残影
skill-opening-cuts = 破绽连刺
skill-nightshade = 颠茄
skill-quicken-venom = 催毒
skill-hamstring = 断筋
skill-butcher = 屠戮
skill-cyclone = 龙卷
skill-blood-wheel = 血轮
skill-quake = 震地
skill-shatter = 粉碎
skill-bastion = 坚城
skill-battering-ram = 攻城槌
skill-pinning-skewer = 钉刺
skill-chain-skewer = 连环刺
skill-pike-wall = 枪林
skill-impale = 贯穿
skill-soul-reap = 割魂
skill-winnow = 扬谷
skill-requiem = 安魂曲
skill-grave-gift = 陪葬
skill-hawk-eye = 鹰眼
skill-snap-shot = 速射
skill-arrow-storm = 万箭
skill-heartseeker = 穿心箭
skill-whiteout = 暴雪
skill-ice-lance = 冰枪
skill-meteor-shower = 流星雨
skill-pole-star = 北极星
skill-cinder-spray = 火屑飞溅
skill-slow-coal = 闷炭
skill-detonate = 引爆
skill-fan-flames = 煽风点火
skill-wild-ricochet = 乱弹
skill-homing-ring = 追踪环
skill-razor-orbit = 锋锐环刃
skill-warding-orbit = 护身环刃

skill-wild-charge = 狂野冲锋
skill-last-dance = 最后一舞
skill-stolen-hour = 窃时
skill-strangle = 绞杀
skill-slumber = 酣眠
skill-skyfall = 天坠
skill-sweeping-beam = 光束横扫
skill-ride-down = 纵马踏杀
skill-fare = 船钱
skill-knell = 丧钟
skill-reforge = 重铸
skill-snuff = 熄灯
skill-moon-dust = 月尘
skill-riddle = 谜语
skill-four-heads = 四头齐咬
skill-calving = 冰崩
skill-festival-fire = 节庆焰火
skill-breach = 破浪
skill-rebirth = 涅槃
skill-daybreak = 破晓

stance-steady = 平稳
    .rule = 来袭攻击不变。
stance-braced = 固守
    .rule = 招架时限延长50%。
stance-open = 空门
    .rule = 空门大开：受击伤害×1.5。
stance-riposte = 还击
    .rule = 提早按下不算格挡。
say-blow = { $style ->
       *[plain] 普通
        [held] 慢刀
        [feint] 虚招
        [beam] 光束
    }
say-named = { $name }：{ $does }
rival-gather = 举灯
rival-reckoning = 清算
rival-onslaught = 拦路

rhythm-single = 单击
rhythm-double = 二连
rhythm-gallop = 疾驰
rhythm-held = 慢刀
rhythm-feint = 虚招
rhythm-unparryable = 不可招架
rhythm-held-double = 先慢后快
rhythm-late-second = 先快后慢
rhythm-feint-double = 虚招接快刀
rhythm-drumroll = 两组二连
rhythm-stampede = 疾驰接慢刀
rhythm-toll = 三记慢刀
rhythm-beam = 光束
rhythm-beam-quick = 光束接快刀
rhythm-quick-beam = 快刀接光束
rhythm-two-beams = 两道光束
rhythm-masque = 虚招接疾驰

status-burn = 灼烧
status-poison = 中毒
status-bleed = 流血
status-chill = 寒冷
status-weaken = 虚弱
status-exposed = 易伤
status-stun = 眩晕
status-hex = 诅咒
status-rot = 腐朽
status-doom = 厄运
status-regen = 再生
status-rage = 狂怒
status-shell = 硬壳
status-veil = 雾隐
status-ward = 结界
status-thorns = 荆棘
status-focus = 专注
status-spark = 火花
status-clarity = 清明
status-blessing = 祝福
status-hunger = 饥饿

rule-greenway = 坦途
rule-bloomvale = 花粉弥漫
rule-sunsands = 烈日当空
rule-mirewood = 死水
rule-frostmarch = 严寒
rule-skyreach = 顺风
rule-stormcoast = 落雷
rule-duskvale = 长影
rule-gloomfen = 灯火之乡
rule-ashfall = 残烬
rule-emberdeep = 炉风
rule-voidreach = 稀薄世界
rule-vengeful = 复仇
rule-prepared = 有备
rule-desperate = 拼死
rule-unbowed = 不屈
rule-cruel = 残忍
rule-tireless = 不倦
rule-thorned = 带刺
rule-armoured = 披甲
rule-vampiric = 吸血
rule-frenzied = 狂乱
rule-venomous = 剧毒
rule-shrouded = 笼雾
rule-smouldering = 阴燃
rule-draining = 汲能
rule-glass = 琉璃日
rule-surge = 大潮
rule-duel = 决斗日
rule-wildfire = 野火日
rule-siege = 围城日
rule-blood-moon = 血月
rule-brittle = 脆骨
rule-thunder = 雷鸣日
rule-fog = 浓雾
rule-avalanche = 雪崩
rule-bright = 明灯
rule-powder = 火药桶

rule-enraged = 激怒
rule-winded = 气喘
rule-empty-pouch = 空囊
rule-rising = 怒火渐盛
rule-plated = 重甲
rule-bloodied = 带伤
rule-unshielded = 无盾
rule-omen-thorns = 荆棘之兆
rule-omen-embers = 余烬之兆
rule-omen-wrath = 暴怒之兆
rule-omen-iron = 黑铁之兆
rule-omen-mist = 迷雾之兆
rule-omen-weariness = 疲惫之兆
rule-omen-roots = 根须之兆
rule-omen-blight = 枯萎之兆
rule-wary = 敌有戒心
rule-bitter-draughts = 良药苦口
rule-guttering = 风中残烛

prize-item = 装备
prize-purse = 钱袋
prize-lesson = 心得
prize-salve = 药膏
prize-oil = 灯油
prize-potion = 药水
prize-firepot = 火罐

bounty-lightning = 电光石火
bounty-swift = 速战速决
bounty-barehanded = 返璞归真
bounty-breaker = 破敌
bounty-untouched = 毫发无损
bounty-sure-handed = 手稳
bounty-patient = 耐心

bend-mud = 泥泞
bend-ice = 暗冰
bend-updraught = 上升气流
bend-fog = 迷雾
bend-hot-ground = 滚烫地面
bend-dark = 黑暗

talent-might = 力量
talent-guard = 守御
talent-vigor = 体魄
talent-precision = 精准

stat-health = 生命{ $change }
stat-power = 威力{ $change }
stat-startEnergy = 初始能量{ $change }
stat-cost = 技能消耗{ $change }
stat-vigor = 生命{ $change }%
stat-damage = 伤害{ $change }%
stat-defence = 防御{ $change }%
stat-frailty = 受击伤害{ $change }%
stat-window = 招架时限{ $change }%
stat-stagger = 失衡{ $change }%
stat-counter = 反击伤害{ $change }%
stat-finisher = 终结技伤害{ $change }%
stat-shield = 护盾{ $change }%
stat-healing = 治疗{ $change }%
stat-gold = 金币{ $change }%
stat-xp = 经验{ $change }%
stat-luck = 幸运{ $change }%

say-trigger = { $clauses }{ $once ->
        [round] ，每回合限一次。
        [fight] ，每场战斗限一次。
       *[always] 。
    }
say-given = { $given }，{ $result }
say-occasion = { $stance }{ $when }
say-series = { $first }，{ $next }
say-and = { $first }，并{ $next }
say-paragraph = { $first }{ $next }
say-rise = { $from }→{ $to }
say-grows = { $side ->
        [foe] 其身上的{ $status }每回合增加{ $percent }%。
        [foes] 敌人身上的{ $status }每回合增加{ $percent }%。
       *[hero] 你身上的{ $status }每回合增加{ $percent }%。
    }
say-subject = { $side ->
        [foe] 它{ $operations }
        [foes] 每个敌人{ $operations }
       *[hero] { $operations }
    }
say-stats = { $side ->
        [foes] 敌人{ $stats }。
       *[hero] { $stats }。
    }
say-operations = { $operations }。
say-repeated = { $object }×{ $times }
say-dose = { $amount }层{ $status }
    .portion = { $status }（相当于{ $amount }）
    .outcome = { $amount }层{ $status }（{ $outcome }）
say-outcome = { $span ->
        [hit] 受击时{ $points }
        [round] 每回合{ $points }
       *[all] 共{ $points }
    }
say-stacks = { $status }{ $stacks }
say-notches = 当前刻痕：{ $count }。
say-stacking = 每层使{ $stats }。
say-stuns = { $side ->
        [hero] 无法使用技能。
       *[foe] 招式推迟。
    }
say-fade = { $fade ->
        [third] 每回合消退三分之一。
        [half] 每回合减半。
        [all] 回合结束时消失。
       *[single] 每回合减少1层。
    }
say-hit = { $times ->
        [1] 攻击，造成{ $force }。
       *[other] 攻击{ $times }次，每次造成{ $force }。
    }
    .all = { $times ->
        [1] 攻击所有敌人，造成{ $force }。
       *[other] 攻击所有敌人{ $times }次，每次造成{ $force }。
    }
say-stagger = { $times ->
        [1] 附带{ $amount }点失衡。
       *[other] 每次命中附带{ $amount }点失衡。
    }
say-blocks = 获得相当于来袭伤害{ $percent }%的护盾。
say-counter = 本回合每次完美招架都会反击，造成{ $force }。
say-attack = { $rhythm }：{ $times ->
        [1] { $force }。
       *[other] 共{ $times }击，每击{ $force }。
    }
say-beam = 光束的第一圈合拢时按住，第二圈合拢时松开。
say-unparryable = { $brace ->
        [none] 在敌人出手前将其击破。
       *[other] 用“{ $brace }”应对，或击破敌人。
    }
say-resolve = { $brace ->
        [none] 击破敌人，或打出{ $damage }使其退缩。
       *[other] 用“{ $brace }”应对、击破敌人，或打出{ $damage }使其退缩。
    }
    .parryable = 打出{ $damage }可使其退缩。
say-afflicts = 若未被招架，它{ $operations }。
    .unparryable = 若未被护盾完全挡下，它{ $operations }。
say-charge = 蓄力准备重击。击破即可打断。
say-item = { $affix }·{ $base }
say-term = { $term }：{ $meaning }
say-pays = 奖励：{ $pay }。
say-sight = { $rows ->
        [1] 只能看见下一排。
       *[other] 只能看见前方{ $rows }排。
    }
    .flame = 每点灯火照亮前方一排，下一排始终可见。
say-reach = { $least ->
        [0] 可前往任意路线。
       *[other] 无法留在原路线，但另外两条都能去。
    }
say-staying = 留在原路线：{ $toll }。
say-crossing = 更换路线：{ $toll }。
ask-round = { $limit }回合内获胜
ask-skills = { $limit ->
        [0] 不使用技能
       *[other] 最多使用{ $limit }次技能
    }
ask-breaks = 击破敌人{ $limit }次
ask-perfects = 完美招架{ $limit }次
ask-taken = { $limit ->
        [0] 不损失生命
       *[other] 最多损失{ $limit }点生命
    }
ask-braces = 固守{ $limit }次
rewrite-echo = { $moment ->
        [parry] 你招架时的效果触发两次。
        [roundStart] 你在回合开始时的效果触发两次。
        [roundEnd] 你在回合结束时的效果触发两次，包括你身上的灼烧和中毒。
        [break] 你击破敌人时的效果触发两次。
       *[afflict] 你施加减益时的效果触发两次。
    }
rewrite-twice = { $tag ->
        [strike] 每次打击发动两次。
        [brace] 每次固守发动两次。
        [heavy] 重型技能发动两次，只计一次消耗。
        [supply] 补给生效两次。
       *[skill] 技能发动两次，只计一次消耗。
    }
rewrite-barred = { $tag ->
        [strike] 无法使用打击。
        [brace] 无法使用固守。
        [heavy] 无法使用重型技能。
        [supply] 无法使用补给。
       *[skill] 无法使用技能。
    }
rewrite-lasts = 敌我身上的{ $status }都不再消退。
rewrite-stance = { $stance ->
        [open] 任何行动都使你空门大开：受击伤害×1.5。
       *[other] 任何行动都使你进入{ $name }架势。
    }
rewrite-bloodPays = 能量不足也可使用技能，每缺1点，消耗{ $price }。
rewrite-noGuard = 提早按下不算格挡。
rewrite-parryIsPerfect = 所有招架均视为完美。
rewrite-parriesAll = 不可招架的攻击也能招架。
rewrite-shieldLasts = 护盾可跨回合保留，不超过最大生命。
rewrite-boonsHit = 恩赐的伤害视为命中，可触发命中效果。
rewrite-flameLasts = 灯火不高于{ $flame }点时，非战斗路线没有消耗。

when-fightStart = 战斗开始时
    .foe = 战斗开始时
when-roundStart = 回合开始时
    .foe = 回合开始时
when-roundEnd = 回合结束时
    .foe = 回合结束时
when-every = { $moment ->
        [roundEnd] 每过{ $rounds }回合
       *[other] 每{ $rounds }回合
    }
when-act = { $how ->
        [strike] 使用打击时
        [brace] 使用固守时
        [skill] 使用技能后
        [heavy] 使用重型技能后
        [stolen] 使用偷来的招式后
        [supply] 使用补给后
       *[any] 行动时
    }
    .foe = 出招后
when-aim = { $how ->
        [strike] 使用打击时
        [skill] 使用技能时
        [heavy] 使用重型技能时
        [stolen] 使用偷来的招式时
       *[any] 下次攻击时
    }
    .foe = 下次攻击时
when-deal = { $how ->
        [boon] 恩赐造成伤害时
        [counter] 反击时
        [status] 减益造成伤害时
       *[skill] 你的行动造成伤害时
    }
when-hit = { $how ->
        [strike] 打击命中时
        [skill] 技能命中时
        [heavy] 重型技能命中时
        [companion] 撕咬命中时
       *[any] 命中时
    }
    .foe = { $how ->
        [miss] 你招架失误时
       *[any] 命中时
    }
when-struck = { $how ->
        [guard] 格挡时
        [miss] 招架失误时
       *[any] 受击时
    }
    .foe = { $how ->
        [strike] 被打击命中时
        [skill] 被技能命中时
        [heavy] 被重型技能命中时
        [counter] 受击时（包括反击）
       *[any] 受击时
    }
when-parry = { $how ->
        [perfect] 完美招架时
       *[any] 招架时
    }
    .foe = { $how ->
        [perfect] 被完美招架时
       *[any] 被招架时
    }
when-finisher = 发动终结技后
when-afflict = { $how ->
        [named] 施加{ $status }时
       *[any] 施加减益时
    }
when-heal = 恢复生命时
when-break = 击破敌人时
    .foe = 被击破时
when-kill = 击杀时
when-death =
    .foe = 死亡时

if-stance = { $stance }架势下
    .foe = 面对你的{ $stance }架势
if-broken = 若敌人已被击破
    .foe = 若已被击破
if-repeated = 若行动与上次相同
if-varied = 若行动与上次不同
if-round = { $is ->
        [atLeast] 第{ $value }回合起
       *[below] { $value ->
            [2] 首回合中
           *[other] 第{ $value }回合前
        }
    }
if-foes = { $is ->
        [atLeast] 若场上至少有{ $value }个敌人
       *[below] 若只剩一个敌人
    }
if-streak = 若已连续招架至少{ $value }次
if-having = { $who ->
        [you] 若你{ $what }
        [it] 若其{ $what }
       *[target] 若敌人{ $what }
    }
having-healthPercent = { $is ->
        [atLeast] 生命不低于{ $value }%
       *[below] 生命低于{ $value }%
    }
having-shield = { $is ->
        [atLeast] 有护盾
       *[below] 没有护盾
    }
having-energy = { $is ->
        [atLeast] 至少有{ $value }点能量
       *[below] { $value ->
            [1] 能量耗尽
           *[other] 能量不足{ $value }点
        }
    }
having-flame = { $is ->
        [atLeast] 至少有{ $value }点灯火
       *[below] 灯火不足{ $value }点
    }
having-stacks = { $is ->
        [below] 没有{ $status }状态
       *[atLeast] { $value ->
            [1] 带有{ $status }
           *[other] 至少有{ $value }层{ $status }
        }
    }

do-damage = { $to ->
        [self] 受到{ $amount }
        [enemies] 对所有敌人造成{ $amount }
        [them] 造成{ $amount }
        [rest] 对其他敌人造成{ $amount }
       *[other] 造成{ $amount }
    }
    .foe = { $to ->
        [self] 受到{ $amount }
        [allies] 对其同伴造成{ $amount }
       *[other] 对你造成{ $amount }
    }
do-hit = { $to ->
        [enemies] 攻击所有敌人造成{ $amount }
        [them] 追加攻击造成{ $amount }
        [rest] 攻击其他敌人造成{ $amount }
       *[other] 发动攻击造成{ $amount }
    }
do-heal = 恢复{ $amount }
    .foe = { $to ->
        [allies] 为同伴恢复{ $amount }
        [other] 为你恢复{ $amount }
       *[self] 恢复{ $amount }
    }
# Only a number matches [other], so a share in words takes the default.
do-shield = { $amount ->
        [other] 获得{ $amount }点护盾
       *[share] 获得相当于{ $amount }的护盾
    }
    .foe = { $to ->
        [allies] 给予同伴
       *[self] 获得
    }{ $amount ->
        [other] { $amount }点护盾
       *[share] 相当于{ $amount }的护盾
    }
do-stagger = { $to ->
        [enemies] 对所有敌人造成{ $amount }点失衡
        [them] 造成{ $amount }点失衡
       *[other] 造成{ $amount }点失衡
    }
    .foe = { $to ->
        [allies] 对其同伴造成{ $amount }点失衡
       *[self] 受到{ $amount }点失衡
    }
do-status = { $to ->
        [less] 失去{ $amount }
        [self] 获得{ $amount }
        [enemies] 对所有敌人施加{ $amount }
        [them] 施加{ $amount }
        [rest] 对其他敌人施加{ $amount }
       *[other] 对目标施加{ $amount }
    }
    .foe = { $to ->
        [less] 失去{ $amount }
        [self] 获得{ $amount }
        [allies] 给予同伴{ $amount }
       *[other] 对你施加{ $amount }
    }
do-cleanse = 清除自身所有减益
    .foe = 清除自身所有减益
do-remove = { $to ->
        [self] 失去全部{ $amount }
       *[other] 移除目标的{ $amount }
    }
    .foe = { $to ->
        [self] 失去全部{ $amount }
        [allies] 移除同伴的{ $amount }
       *[other] 移除你的{ $amount }
    }
do-boost = 攻击伤害{ $amount }%
    .foe = 攻击伤害{ $amount }%
do-multiply = 总伤害×{ $amount }
    .growing = 伤害倍率+{ $amount }%
do-notch = 获得{ $amount }
do-clear = 清空这些刻痕
do-again = 额外行动一次
do-energy = { $to ->
        [less] 失去{ $amount }点能量
       *[self] 获得{ $amount }点能量
    }
    .foe = { $to ->
        [less] 吸走你{ $amount }点能量
       *[self] 给予你{ $amount }点能量
    }
do-flame = { $to ->
        [less] 消耗{ $amount }点灯火
       *[self] 获得{ $amount }点灯火
    }
    .foe = { $to ->
        [less] 偷走你{ $amount }点灯火
       *[self] 给予你{ $amount }点灯火
    }
do-summon = 召唤{ $amount }

points-damage = { $amount }点伤害
    .portion = 相当于{ $amount }的伤害
points-heal = { $amount }点生命
    .portion = 相当于{ $amount }的生命
points-notch = { $amount }道刻痕
    .portion = 相当于{ $amount }的刻痕
portion-power = { $purpose ->
        [damage] { $percent }%威力的伤害
        [hit] { $percent }%威力的伤害
       *[other] { $percent }%威力
    }
portion-maxHealth = { $who ->
        [you] { $percent }%最大生命
       *[it] { $purpose ->
            [resolve] 相当于其{ $percent }%最大生命的伤害
           *[other] 其{ $percent }%最大生命
        }
    }
portion-missingHealth = { $who ->
        [you] { $purpose ->
            [heal] 相当于你已损生命{ $percent }%的生命
           *[other] 你已损生命{ $percent }%
        }
        [it] 其{ $percent }%已损生命
       *[target] 目标已损生命{ $percent }%
    }
portion-shield = { $who ->
        [you] 你护盾值{ $percent }%
       *[it] 其护盾值{ $percent }%
    }
portion-stacks = { $who ->
        [you] 你{ $status }层数{ $percent }%
        [it] 其{ $status }层数{ $percent }%
       *[target] 目标{ $status }层数{ $percent }%
    }
portion-damage = 该伤害{ $percent }%
portion-blow = { $purpose ->
        [damage] 相当于该击{ $percent }%的伤害
       *[other] 该击伤害{ $percent }%
    }
portion-health = { $who ->
        [you] 你当前生命{ $percent }%
       *[it] 其当前生命{ $percent }%
    }
portion-overkill = 溢出伤害{ $percent }%
portion-healed = 治疗量{ $percent }%
portion-notches = 刻痕数{ $percent }%
per-stacks = { $who ->
        [you] { $operation }×你的{ $status }层数
        [it] { $operation }×自身{ $status }层数
       *[target] { $operation }×敌人的{ $status }层数
    }
per-energy = { $operation }×你的能量
per-flame = { $operation }×灯火点数
per-round = { $operation }×回合数
per-foes = { $operation }×敌人数量
per-streak = { $operation }×连续招架次数
per-spent = { $operation }×消耗的能量
per-notches = { $operation }×刻痕数
per-afflictions = { $who ->
        [you] { $operation }×你的减益种数
        [it] { $operation }×自身减益种数
       *[target] { $operation }×敌人的减益种数
    }

stake-heals = 最多恢复{ $health }生命
stake-points = +{ $points }分
stake-nothing = 无额外奖励
gift-health = 生命{ $change }%
gift-flame = 灯火{ $change }
gift-gold = 金币{ $change }
gift-gems = 宝石{ $change }
gift-xp = 经验{ $change }
gift-boons = { $count }项恩赐
gift-wildBoons = { $count }项狂野恩赐
gift-keeps = 多保留{ $count }项恩赐
gift-bagSlots = 背包{ $change }格
gift-fortune = 接下来{ $count }次掉落，品质判定两次取优

gift-drop = { $slot ->
        [set] 套装部件
        [weapon] 武器
        [armour] 护甲
        [helm] 头盔
        [boots] 靴子
        [charm] 护符
       *[any] 装备
    }
    .rare = { $rarity }以上{ $thing }
gift-supply = { $supply }×{ $count }
gift-status = 下场战斗带有{ $status }
rarity-0 = 普通
rarity-1 = 优秀
rarity-2 = 稀有
rarity-3 = 史诗
rarity-4 = 传说
rarity-5 = 神话
