night-clear = 晴夜
night-short-wick = 短灯芯
night-omens = 凶兆
night-no-way-back = 没有退路
night-old-wounds = 旧伤
night-wary = 敌有戒心
night-low-cloud = 低云
night-bitter-draughts = 良药苦口
night-cold-camps = 寒营
night-guttering = 风中残烛
night-thin-pickings = 所获寥寥
night-ill-will = 阴魂不散

hardship-none = 路还是那条路，命只有一条。
hardship-startFlame = 每程开始时只有{ $value }点灯火。
hardship-omens = { $value ->
        [lasting] 凶兆会一路跟着你，直到路之尽头。
       *[local] 每片地域都有凶兆：敌人多一条规则，选路前可见。
    }
hardship-noFlight = 战斗中无法逃跑。
hardship-mending = 击败守路者只恢复已损生命的{ $value }%。
hardship-sight = 只能看见前方{ $value }排。
hardship-campfireHeal = 休息只恢复{ $value }%生命。
hardship-offers = 每次只有{ $value }项恩赐可选。

unlock-wild-risk = 险中求胜
unlock-wild-tally = 一笔一笔记
unlock-wild-rot = 病房
unlock-wild-echo = 回声
unlock-wild-blood = 以血偿付
unlock-wild-grace = 装饰音
unlock-keepsakes-near = 近乡的信物
unlock-keepsakes-high = 高处的信物
unlock-keepsakes-deep = 深处的信物
unlock-keepsakes-late = 深夜的信物
unlock-keepsakes-last = 最后一里的信物
unlock-tales-graves = 逝者奇遇
unlock-tales-games = 赌运奇遇
unlock-tales-night = 入夜奇遇
unlock-gear-far = 远方的装备
unlock-gear-further = 重访之地的装备
unlock-gear-furthest = 路之尽头的装备

walker-opened = 新行者整装待发：{ $name }。
opens-walker = 新行者，可用于朝圣和旅程。
opens-boons = 新增{ $count }项可选的狂野恩赐。
opens-keepsakes = 商人可能出售的信物增加{ $count }件。
opens-earlyBases = 可找到的装备增加{ $count }种。
opens-tales = 路上新增{ $count }段奇遇。

goal-highestNight = { $goal ->
        [1] 完成一次朝圣。
       *[other] 通关第{ $goal }夜。
    }
goal-walkersWon = 用{ $goal }名不同的行者完成朝圣。
goal-boonsFound = 发现{ $goal }种不同的恩赐。
