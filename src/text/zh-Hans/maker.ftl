maker-leave = 退出守路者编辑
maker-strike = 点击出招
    .beckon = 点击
maker-prompt = { $move ->
        [1] 敲出第一招：最多四击。
        [2] 第二招。试试慢刀、虚招或光束。
       *[3] 第三招。来个招人恨的。
    }
    .untimed = 第{ $move }招（共3招）：最多选四击，慢慢来。
    .ready = “{ $name }”。就用它、换一个，或自己敲。
    .done = 三招都已校正到公平的节拍。起个名，或选一招重敲。
maker-moves = 你的三招
maker-blow = 攻击
    .plain = 普通
    .held = 慢刀
    .feint = 虚招
    .beam = 光束
maker-ready = 现成招式
    .is = { $name }（{ $blows }）
maker-next = 起名
maker-pick =
    .given = 名字
    .epithet = 称号
    .greeting = 开场白
    .land = 镇守之地
maker-shuffle = 随机
maker-greeting = “{ $greeting }”
maker-mark = 你的标杆：{ $mark }
    .none = 直接发送，或先打一场，立个标杆。
maker-to-rhythms = 返回招式
maker-try = 先打一场
maker-send = 发送
