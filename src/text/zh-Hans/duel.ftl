duel-kicker = 朋友拦住了去路，自称
    .reply = 朋友前来应战，自称
duel-about = 每一击都由对方亲手编排。两分钟，一根拇指。
duel-mark = 对方立下的标杆
duel-best = 你的最佳成绩
duel-bout = { $outcome ->
        [won] { $rounds }回合获胜，剩余{ $left }%生命
       *[lost] 第{ $rounds }回合倒下，守路者剩余{ $left }%生命
    }
    .assisted = { $line }（使用辅助）
duel-answer =
    .toReceiver = { $outcome ->
        [won] 对方用{ $rounds }回合打倒了你的“{ $name }”{ $tries ->
            [1] ，一次就过。
           *[other] ，这是{ $tries }次中最好的一次。
        }
       *[lost] 你的“{ $name }”打倒了对方{ $tries ->
            [1] {""}
           *[other] { $tries }次
        }，还剩{ $left }%生命。
    }
    .bySender = { $outcome ->
        [won] 我用{ $rounds }回合打倒了你的“{ $name }”{ $tries ->
            [1] ，一次就过。
           *[other] ，这是{ $tries }次中最好的一次。
        }
       *[lost] 你的“{ $name }”打倒了我{ $tries ->
            [1] {""}
           *[other] { $tries }次
        }，还剩{ $left }%生命。
    }
duel-rivalry = 你{ $you }分，对方{ $them }分。
    .you = 你
    .them = 对方
duel-newer = 这位守路者的部分内容来自更新的版本，已暂作替换。更新游戏即可见到真身。
duel-fight = 开战
duel-to-title = Wardenroad标题画面
duel-missing = 这里没有守路者
    .text = 对决要从朋友的链接开始，而这个地址里没有。

duel-won = 守路者倒下了
duel-lost = 守路者屹立不倒
duel-verdict =
    .won = 这条路归你了。快告诉对方。
    .beaten = 你超越了作者的标杆。
    .matched = 你恰好追平了作者的标杆。
    .stands = 赢了，但还没超越作者的标杆。
    .lost = 现在你摸清它的节奏了。
    .nearer = 你比作者本人更接近胜利。
    .set = 这就是你立下的标杆。
    .kept = 你之前的标杆依然有效。
duel-table =
    .you = 你
    .best = 最佳
    .mark = 标杆
    .rounds = 回合
    .hero = 剩余生命
    .warden = 守路者生命
    .perfects = 完美
    .assisted = 辅助
    .yes = 是
    .no = 否
    .percent = { $value }%
duel-invitation = 轮到你守路了：敲出三招，让对方也尝尝。
duel-reply = 回敬对方
duel-to-maker = 返回你的守路者
duel-again = 再战
duel-full-game = 体验完整版

duel-message = 我乃{ $name }，此路不通。“{ $greeting }”
    .reply = 再来过{ $name }这一关。“{ $greeting }”
    .about = 这场首领战是我亲手敲出来的。两分钟，不用安装：
    .rivalry = 我{ $sender }分，你{ $receiver }分。
    .mark = { $outcome ->
        [won] 标杆：{ $rounds }回合，剩余{ $left }%生命。
       *[lost] 我自己都没打过。
    }

wardens-heading = 朋友的守路者
wardens-count = { $count ->
        [0] 粘贴朋友的链接
       *[other] 已收到{ $count }位
    }
wardens-about = 保留最近二十位。它们偶尔会在旅程中拦路。
wardens-none = 还没有收到。把你的发给朋友，很快就会有回音。
wardens-unfought = 还在等你

wardens-remove = 移除{ $name }
    .text = 它将离开此列表和你的旅程。打开链接可以找回。
    .yes = 移除
