gear-equip = 装备
gear-unequip = 卸下
gear-worn = 已装备
    .all = 当前装备
gear-bare = 无
gear-busy = 战斗中无法更换装备。
gear-skins = 皮肤
gear-health = 生命{ $health }
gear-power = 威力{ $power }

gear-gain = { $side ->
        [1] ▲ { $percent }%
        [-1] ▼ { $percent }%
       *[0] =
    }
    .said = { $side ->
        [1] 约强{ $percent }%
        [-1] 约弱{ $percent }%
       *[0] 不相上下
    }
gear-against = 对比“{ $worn }”：
gear-loses = 将失去：{ $line }
gear-stowed = 已放入背包：{ $items }。
gear-donned = 已装备：{ $item }。
gear-raised = 升至{ $level }级

gear-set = { $set }套装 · 已穿{ $pieces }件
    .bonus = { $set }套装{ $needed }件效果
gear-sets = 套装
gear-bonus = { $needed }件：{ $bonus }
gear-room = { $used }/{ $slots }格

gear-empty = 背包空空。这条路会替你装满的。
    .filtered = 没有这类物品。
gear-filter = 筛选
    .all = 全部
gear-order = 排序
gear-order-best = 从强到弱
gear-order-worst = 从弱到强
gear-order-rarity = 按品质
gear-order-level = 按等级
gear-order-slot = 按类别
gear-order-newest = 最新获得

gear-lots = 按品质出售
    .rule = { $where ->
        [trader] 不会卖掉比身上更好的装备。
       *[road] 不会卖掉比身上更好的装备。商人出价更高。
    }
gear-named = { $name }（{ $rarity }，{ $level }级）
gear-precious = { $why ->
        [upgrade] 它比你身上的更好。
        [set] 它是套装部件。
       *[rare] 这么稀有的东西可不多见。
    }
    .lot = 其中{ $count }件是贵重物品：比身上更好、属于套装，或品质达到史诗。
gear-sale = { $count ->
        [1] 出售{ $item }？
       *[other] 出售{ $count }件物品？
    }
    .terms = { $where ->
        [trader] 获得{ $gold }金币，离开前可以回购。
       *[road] 获得{ $gold }金币，无法回购。
    }
gear-back = 回购
    .rule = 离开之前，卖出的物品可在“购买”中原价买回。
gear-full = 背包已满
    .sells = 继续前行将卖掉{ $items }，获得{ $gold }金币。
    .short = 只剩贵重物品了，请选{ $count }件出售。
    .fits = 现在装得下了。
    .sold = 为腾出空间，卖掉了{ $items }，获得{ $gold }金币。
gear-upgrade = 消耗金币和一件同款，可提升装备等级。
    .none = 消耗金币和一件同款，可提升装备等级。你没有同款，不过商人那里常有。
    .capped = 本程已无法再提升
gear-twin = 消耗{ $twin }
    .question = 消耗{ $twin }？
    .terms = 它将永久消失，用于强化{ $item }。{ $gain }。
    .yes = 消耗
gear-gave = 从{ $relic }获得：{ $gifts }
talents = 天赋
    .points = { $points ->
        [0] 没有可用点数
       *[other] { $points }点可用
    }
    .each = 每点：{ $gives }
    .again = 全部投入{ $talents }
    .next = { $points }点解锁：{ $name }。
    .perks = 已获专长
    .where = 在任意篝火处可免费洗点。
    .unlearn = 重置全部点数
gear-sell = 出售
gear-powers = 加成、恩赐与规则
gear-skill = { $skill }：{ $does }
    .gained = 获得：{ $skills }
    .lost = 失去：{ $skills }
