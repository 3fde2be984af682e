daily-heading = 每日之路
daily-place = 地域
daily-walker = 行者
daily-kit = 行装
daily-twist = 变数
daily-set-out = 出发
daily-resume = 继续
daily-practise = 再走一次
daily-race = 挑战{ $count }个幻影
daily-to-road = 去挑战
daily-own-run = 你的挑战
daily-watch = 看回放
daily-rival = 朋友的挑战
daily-points = { $score }分
daily-standing-finished = 你首次挑战得了{ $score }分。再走只算练习。
daily-standing-abandoned = 你放弃了首次挑战，再走只算练习。
daily-standing-practising = 当前进行的是练习。
daily-standing-past = 这条路已经过期，再走只算练习。
daily-standing-early = 你所在的时区还没到这一天，现在走只算练习。
daily-road-changed = 游戏更新后，这条路变了。分数仍可比较，但无法观看另一条路上的回放。
daily-no-replay = 这次挑战的过程与链接所述不符，无法观看。
daily-see-counted = 查看正式成绩
daily-see-result = 查看结果
daily-todays-road = 前往今日之路
daily-unfinished = 走完{ $date }的路

daily-abandon = 放弃另一次挑战？
    .text = { $date }的挑战尚未完成。从这里出发会将其结束，之后再走只算练习。
    .yes = 放弃
daily-paste = 朋友发来了成绩？粘贴链接或整条消息。
daily-link-problem = { $problem }先来看看今天的路吧。
daily-link-noGhost = 该链接来自游戏初版，不含幻影。这是那一天的路，不过已与当时不同。

daily-streak = { $days ->
        [0] 暂无连续记录
       *[other] 连续{ $days }天
    }
daily-next = { $hours }小时{ $minutes }分后更新
daily-reward = 每天首次挑战可为旅程存下{ $gems }宝石和1药水。{ $days ->
        [0] {""}
       *[other] 待领药水：{ $days }/7。
    }
daily-day-won = 击败守路者
daily-day-lost = 倒下
daily-day-missed = 未挑战

daily-ending-won = 在第{ $row }排击败守路者
    .own = 这条路归你了
daily-ending-fell = 倒在第{ $row }排
    .own = 你的灯灭了
daily-ending-outOfOil = 在第{ $row }排耗尽灯油
    .own = 你的灯油耗尽了
daily-widened = 使用了更长的招架时限。
daily-untimed = 使用了免时机模式。
daily-ahead = 领先{ $lead }分
daily-behind = 落后{ $lead }分
daily-level = 不分胜负

daily-as-counted = 首次挑战，计入成绩。
    .theirs = 对方的首次挑战。
daily-as-practice = 练习。只有当天的首次挑战计入成绩。
    .theirs = 这是对方的练习成绩。
daily-table = 当日排行
daily-friend = 朋友{ $number }
daily-name = 给{ $friend }起名
daily-see-run = { $name }：{ $score }。查看这次挑战
daily-note-practice = 练习
daily-note-assisted = 使用辅助
daily-note-changed = 路已变更

daily-picture = 分享图片
    .counted = 首次挑战
    .practice = 练习
    .me = 我
daily-you = 你
daily-score = 得分
daily-part-rows = 走过排数
daily-part-fights = 获胜场次
daily-part-terms = 赢下守路者赌约
daily-part-perfects = 完美（每场限9次）
daily-part-rounds = 所用回合
daily-reply = 发送回应
daily-full-game = 体验完整版

daily-message = Wardenroad · 每日之路 · { $date }
    .counted = 🏮 { $score }分。来和我的幻影比比：
    .practice = 🏮 练习得了{ $score }分。来和我的幻影比比：
    .reply-counted = 🏮 我{ $score }分，你{ $theirs }分。该你了：
    .reply-practice = 🏮 我练习{ $score }分，你{ $theirs }分。该你了：

daily-ghost-waits = { $count ->
        [1] 朋友的幻影提灯与你同行。
       *[other] { $count }盏幻影提灯与你同行。
    }
daily-ghost-lane-same = { $name }和你选了同一条路。
daily-ghost-lane-0 = { $name }走了左路。
daily-ghost-lane-1 = { $name }走了中路。
daily-ghost-lane-2 = { $name }走了右路。
daily-ghost-lane-unknown = { $name }与你同行。
daily-ghost-ahead = 你领先{ $lead }分。
daily-ghost-behind = 你落后{ $lead }分。
daily-ghost-level = 你们不相上下。

daily-ghost-out = { $count ->
        [1] { $name }的灯灭在第{ $row }排。
       *[other] 所有幻影都熄灭了。
    }
daily-oil = 剩余灯油：{ $drops }。每回合耗2，敌人每击耗1。
daily-replay-play = 播放
daily-replay-pause = 暂停
daily-replay-speed = { $speed }倍速
daily-replay-stop = 跳过
