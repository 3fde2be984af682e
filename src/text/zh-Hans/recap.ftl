recap-dealt = 造成{ $dealt }伤害 · 承受{ $taken }伤害
recap-parries = 招架{ $parries }/{ $blows }
recap-passive = 常驻
recap-from = 生命降至{ $from }%后
recap-now = 当前

fallen = 灯火将熄
    .causes = 伤害来源
    .wind = 重振
    .rise = 原地起身，清除减益，生命回到{ $health }。
    .price = 消耗{ $price }宝石（持有{ $gems }） · 本场还剩{ $left }次
    .wake = 醒来
    .again = { $boons ->
        [0] 重走本程，失去{ $gold }金币。
       *[other] 重走本程，失去{ $gold }金币和本程恩赐。
    }
    .free = { $boons ->
        [0] 重走本程。
       *[other] 重走本程，失去本程恩赐。
    }
    .weary = 敌人的强度将降至{ $share }%。
    .pays = 重走只能获得{ $share }%的金币和经验{ $gems ->
        [none] ，且没有宝石。
       *[some] 。
    }
    .kept = 装备、经验和天赋均会保留。
fallen-talents = 你还有天赋点没用。
fallen-gear = 背包里有更好的装备。
fallen-assist = 设置中可放宽招架时限，或开启免时机模式，奖励不减。
fallen-brace = “{ $brace }”能放宽招架时限，还能给你护盾。
fallen-flame = 灯火不足让守路者变强了。下次至少带上3点。
fallen-sheet = 守路者详情里写着每个阶段的变化。
fallen-route = 留意前方三排有没有篝火，打不过就跑。

ascent = 新游戏+
    .rank = { $rank }周目
    .story = 最后一位守路者倒下了，路又弯回了起点。他们都会再站起来，而且会记得你。
    .choose = 选一样，永远带在身上
    .held = 已持有{ $held }份，效果可叠加。
result = 结算
    .again = 再战
result-won = 胜利
result-lost = 战败
result-rows = 走过排数
result-kills = 击杀数
result-level = 等级
result-rounds = 回合数
result-dealt = 造成伤害
result-taken = 承受伤害
result-parried = 招架
result-perfects = 完美
result-health = 剩余生命
