records-kicker = 所有旅程合计
records-tally = { $count }/{ $total }
records-walked = 已走{ NUMBER($km, maximumFractionDigits: 1) }公里
records-collection = 收藏

records-ending = 结局
    .unseen = 它在路之尽头等你
records-history = 朝圣记录
    .kept = { $count ->
        [0] 尚未走过
       *[other] 最近{ $count }次
    }
kilometres = { NUMBER($km, maximumFractionDigits: 1) }公里

statistics-heading = 统计
statistics-of-road = 行路
statistics-of-fights = 战斗
statistics-of-parries = 招架

statistics-hunted = 猎杀最多
    .foe = { $foe }×{ $kills }
    .none = 还没有谁怕你。
statistic-distance = 里程
statistic-furthestLeg = 最远一程
statistic-highestLevel = 最高等级
statistic-gold = 累计金币
statistic-evolutions = 恩赐进化
statistic-falls = 倒下次数
statistic-fights = 获胜场次
statistic-kills = 击杀敌人
statistic-elites = 击败精英
statistic-wardens = 击败守路者
statistic-dealt = 造成伤害
statistic-taken = 承受伤害
statistic-hardestHit = 最强一击
statistic-breaks = 击破敌人
statistic-parries = 招架次数
statistic-perfects = 完美次数
statistic-flawless = 无伤场次
statistic-longestStreak = 最长连续招架

bestiary-heading = 图鉴
bestiary-met = 已遇见{ $count }/{ $total }
bestiary-unmet = 尚未遇见
bestiary-unbeaten = 你还没击败过它。
bestiary-tally = 击杀{ $kills } · 最快{ $fastest }回合

bestiary-story = 故事
    .untold = { $wins ->
        [0] 遇见这位守路者后开启。
        [1] 获胜后可继续阅读。
       *[other] 获胜{ $wins }次后可继续阅读。
    }
bestiary-nature = 特性
bestiary-moves = 招式
bestiary-practise = 练习战

achievements-heading = 成就
achievements-earned = 已达成
achievements-ahead = 未达成

achievements-reward = { $gems }宝石
    .skin = { $gems }宝石和“{ $skin }”皮肤

skins-heading = 皮肤
skins-worn = 使用中
skins-locked = 未解锁
skins-by-demo = 完成试玩，或使用其兑换码。

skin-none = 旅人
    .look = 一身墨色，一条红围巾，一盏灯。
skin-beta = Beta
    .look = 一层油膜般的虹彩，随身姿流转。
skin-wireframe = 线框
    .look = 青色棱线，扫描线缓缓掠过。
skin-glitch = 故障
    .look = 色彩错位，每一击都跟着跳动。
skin-void-chrome = 虚空镀铬
    .look = 漆黑的镜面，白炽的轮廓。
