stop-leave = 继续前行
reward =
    .rounds = { $round }回合
    .dealt = { $dealt }伤害
    .parries = 招架{ $parries }/{ $blows }
    .warden = { $warden }倒下了
    .sweep = 招架无一失手：金币翻倍
campfire = 火熄之前，只够做一件事。
    .rest = 休息
    .temper = 淬炼
    .raise = 提升一件装备的等级
    .weapon = 武器升至{ $level }级
    .other = 或其他装备
    .capped = 没有可提升的装备
    .reassign = 免费洗点
    .which = 淬炼哪一件？
shrine = 它肯赐予，也渴望鲜血。
    .pray = 祈祷
    .pass = 留着你的血
fork = “{ $skill }”蜕变
    .why = 熟能生巧
    .rule = 选择它的新形态，选定后不可更改。
    .now = 当前的“{ $skill }”
telling =
    .odds = { $odds }%
    .full = 你用不着
    .nothing = 什么也没发生
    .fight = { $fight ->
        [elite] 精英战
       *[monster] 一场战斗
    }
    .draw = 亮出武器
    .remembered = 这件事会被记住
    .meeting = { $name } · { $meeting }/{ $meetings }
    .walker = 行者：{ $name }
    .keepsake = 信物：{ $name }
    .boon = { $element ->
        [fire] 你身怀火焰恩赐
        [frost] 你身怀冰霜恩赐
       *[other] 你身怀合适的恩赐
    }
    .past = 因你先前所为
crossroads = { $ways ->
        [1] 只剩一条路
       *[other] 岔路口
    }
    .leg = 第{ $leg }/{ $legs }程
    .trophies = 可赢得其一：
find-wear = 换上
find-leave = 丢下
    .ask = 就这么丢下？
    .better = { $items }比你身上的更好，而你没有背包可装。
trader-worn = 买下的装备会立即换上。
trader-fuses = 融合为“{ $name }”
trader-buy = 购买
trader-sell = 出售
trader-upgrade = 强化
trader-slots = 背包+{ $slots }格
