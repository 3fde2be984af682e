pilgrimage-kicker = 一条命 · 五位守路者
pilgrimage-about = 恩赐全程保留，倒下即是终点。
pilgrimage-set-out = 出发
pilgrimage-locked = 未解锁
pilgrimage-nights = 夜晚

pilgrimage-night = 第{ $night }夜
    .named = 第{ $night }夜：{ $name }
    .won = 已通关第{ $night }夜
    .earlier = 此外还有
    .needs = 用该行者通关第{ $night }夜后开启。
pilgrimage-under-way = 进行中 · 第{ $leg }/{ $legs }程
pilgrimage-replace = 放弃当前朝圣？
    .text = 有一次朝圣正在进行（{ $place }）。它将被新的朝圣取代，并存入“读档”中的“历史备份”。
    .yes = 开始新的朝圣
pilgrimage-link = 来自链接的路：地域、行者和夜数都与发送者相同。
    .own = 我自己选
pilgrimage-door-history = 历史
pilgrimage-door-collection = 收藏
pilgrimage-door-unlocks = 解锁

walkers-heading = 谁来上路？

pilgrimage-won = 走完全程
pilgrimage-lost = 倒在{ $place }
pilgrimage-again = 再来一次
    .higher = 挑战第{ $night }夜
past-route = 行程
    .beaten = 已击败：{ $warden }
    .fell = 未击败：{ $warden }
past-killer = 败于
past-hardest = 最强一击
    .figure = 最强一击：{ $amount }
past-tally = 总计
    .figures = { $level }级 · 击杀{ $kills } · 完美{ $perfects }次
past-same-road = 重走此路
past-copy-link = 复制链接
past-message = Wardenroad · { $who } · { $verdict }。来走同一条路：

past-saved = 图片已保存。
    .copied = 图片已保存，链接已复制。

history-tally = 共{ $count }次，通关{ $won }次
history-none = 还没有结束的朝圣。这里会保留最近五十次。
unlocks-about = 每项解锁都会丰富朝圣的内容，但不会让你更强。旅程中的进度也算数。
unlocks-open = 已解锁
unlocks-opened = 已解锁

collection-boons = 恩赐
collection-evolutions = 进化
collection-moves = 招式
collection-keepsakes = 信物
collection-unfound = 尚未发现

collection-where =
    .boon = 每次选择恩赐时都可能出现。
    .wild = 狂野恩赐。十分少见，各有代价。
    .locked = 旅程中的狂野恩赐。在朝圣中出现的条件：{ $goal }
    .walker = 行者专属：{ $walker }。
    .evolution = 由“{ $one }”与“{ $other }”融合而成。
    .trophy = 击败{ $warden }后获得。
