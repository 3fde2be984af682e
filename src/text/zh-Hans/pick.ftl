offer = 选择恩赐
    .wild = 选择狂野恩赐
    .from = { $from ->
        [level] 升至{ $level }级
        [leg] 新的一程
        [elite] 精英的馈赠
        [shrine] 神龛回应了
        [wild] 有什么在躁动
        [lasting] 守路者欠你的
       *[tale] 一份礼物
    }
    .is-wild = 狂野
    .price = 代价：
    .fuses = 将与“{ $partner }”融合
    .pairs = 可搭配“{ $partner }”进化
    .reroll = 换一批
    .none = 都不要
offer-rank = { $rank ->
        [1] 一
        [2] 二
       *[3] 三
    }阶
lesson-rank = 再次选取同一恩赐，它会变强。
lesson-wild = 狂野恩赐的效果相乘，但各有代价。
lesson-evolution = 配对的两项恩赐会融合成更强的一项。
lesson-lasting = 这是你击败的守路者欠你的，永久生效。

build-open = { $waiting ->
        [0] 构筑
       *[other] 构筑，有{ $waiting }件战利品待选
    }
talents-again = 照旧分配{ $points }点
