trophy = 取走它的招式或信物
    .kind = { $take ->
        [move] 招式：可上阵的技能
       *[keepsake] 信物：持续生效
    }
    .pushes = 将换下“{ $name }”
    .taken = { $take ->
        [move] 已学会“{ $name }”
       *[keepsake] 已携带“{ $name }”
    }
    .offered = 击败后任选其一
    .waits = 战利品已留在构筑中，随时可选。
keep = 保留或提升{ $keeps }项恩赐
    .slots = 永久栏位{ $kept }/{ $most }
    .new-slot = 新栏位已开启。
    .rest = 保留的恩赐永久生效，其余随本程消散。
    .full = 需替换一项已保留的恩赐
    .keeping = 保留“{ $name }”
    .replace = 替换哪一项？
    .lost = 你将失去选中的那一项。
    .taken = { $rank ->
        [1] 已保留“{ $name }”
        [2] 已保留“{ $name } II”
       *[3] 已保留“{ $name } III”
    }
    .leave = 不保留恩赐就继续前行？
    .fades = { $names }将随本程消散。这次选择会留到下一位守路者。

build-cost = { $cost ->
        [-1] 获得1点能量。
        [0] 无消耗。
       *[other] 消耗{ $cost }点能量。
    }
build = 构筑
build-tab-powers = 恩赐
build-tab-skills = 技能
build-tab-keepsakes = 信物
build-tab-trophies = 战利品

build-busy = 战斗中无法更改。
build-damage = 本场战斗：{ $dealt }伤害
    .last = 上一场：{ $dealt }伤害
    .rest = 其他
build-boons = 恩赐
    .none = 暂无。可通过升级、精英和神龛获得。
    .lasting = 永久
    .fading = 随本程消散
    .keep = 击败守路者可保留一项。
    .falls = 本程结束后降回{ $rank }
build-near = 只差一项恩赐
    .needs = 已有“{ $held }”，还缺“{ $missing }”。
build-others = 其他生效中
build-weapon = 武器技能
    .forks = { $uses ->
        [0] 下次获胜后蜕变
       *[other] 再使用{ $uses }次后蜕变
    }
build-spares = 备用技能
    .rule = 最后选择的{ $most }个技能会上阵。
    .held = 已上阵
    .next = 已上阵，下次将被换下
build-carried = 已携带{ $carried }/{ $most }
    .rule = 信物携带后才会生效。点选即可携带或收起。
    .held = 已携带
    .next = 已携带，下次将被换下
build-trophies =
    .rule = 每击败一位守路者，可获得它的招式或信物。
