daily-heading = 日替わりの道
daily-place = 土地
daily-walker = 歩き手
daily-kit = 支給品
daily-twist = 特別ルール
daily-set-out = 出発
daily-resume = 続ける
daily-practise = もう一度走る
daily-race = { $count ->
        [1] ゴーストと競う
       *[other] ゴースト{ $count }人と競う
    }
daily-to-road = この道へ
daily-own-run = 自分の記録
daily-watch = 観戦
daily-rival = 友だちの記録
daily-points = { $score }点
daily-standing-finished = 初回の得点は{ $score }。次からは練習になる。
daily-standing-abandoned = 初回を途中でやめたため、次からは練習になる。
daily-standing-practising = 進行中の挑戦は練習。
daily-standing-past = この道の日は過ぎたため、練習になる。
daily-standing-early = この地域では、まだ当日になっていない。それまでは練習になる。
daily-road-changed = ゲームの更新で道が変わりました。得点は比べられますが、別の道での記録は再生できません。
daily-no-replay = この記録はリンクの内容と合わないため、再生できません。
daily-see-counted = 本番の記録を見る
daily-see-result = 結果を見る
daily-todays-road = 今日の道へ
daily-unfinished = { $date }の道を走りきる
daily-abandon = 走りかけの道をやめる？
    .text = { $date }の道がまだ途中。この道へ出発するとそちらは終了し、以後は練習になる。
    .yes = やめる
daily-paste = 友だちの記録のリンクかメッセージを貼り付けてください。
daily-link-problem = { $problem }ひとまず、今日の道をどうぞ。
daily-link-noGhost = 最初のバージョンのリンクのため、ゴーストが入っていません。その日の道を開きますが、当時とは変わっています。

daily-streak = { $days ->
        [0] 連続記録なし
       *[other] { $days }日連続
    }
daily-next = 次の道まで{ $hours }時間{ $minutes }分
daily-reward = 毎日の初回挑戦で、旅に使える宝石{ $gems }個と回復薬がたまる。{ $days ->
        [0] {""}
       *[other] 預かり中の回復薬：{ $days }/7。
    }
daily-day-won = 番人撃破
daily-day-lost = 敗北
daily-day-missed = 未挑戦
daily-ending-won = { $row }マス目で番人を撃破
    .own = 道は開かれた
daily-ending-fell = { $row }マス目で倒れた
    .own = ランタンが消えた
daily-ending-outOfOil = { $row }マス目で油切れ
    .own = 油が尽きた
daily-widened = パリィ猶予を広げてプレイ。
daily-untimed = タイミング不要でプレイ。

daily-ahead = { $lead }点リード
daily-behind = { $lead }点及ばず
daily-level = 同点
daily-as-counted = 初回の挑戦。記録に残る。
    .theirs = 相手の初回の挑戦。
daily-as-practice = 練習。記録になるのは当日の初回だけ。
    .theirs = 相手の記録は練習のもの。
daily-table = この日の順位
daily-friend = 友だち{ $number }
daily-name = { $friend }の名前
daily-see-run = { $name }：{ $score }。この記録を見る
daily-note-practice = 練習
daily-note-assisted = アシストあり
daily-note-changed = 変更された道
daily-picture = 画像を共有
    .counted = 初回
    .practice = 練習
    .me = 自分
daily-you = あなた
daily-score = 得点
daily-part-rows = 進んだマス
daily-part-fights = 勝った戦闘
daily-part-terms = ハンデつきで番人撃破
daily-part-perfects = ジャスト（1戦9回まで）
daily-part-rounds = かかったラウンド
daily-reply = 返信する
daily-full-game = 本編を遊ぶ
daily-message = Wardenroad・日替わりの道・{ $date }
    .counted = 🏮 { $score }点。このゴーストと勝負：
    .practice = 🏮 練習で{ $score }点。このゴーストと勝負：
    .reply-counted = 🏮 そっちの{ $theirs }点に対して{ $score }点。次どうぞ：
    .reply-practice = 🏮 そっちの{ $theirs }点に対して、練習で{ $score }点。次どうぞ：

daily-ghost-waits = { $count ->
        [1] 友だちのゴーストの灯が一緒に走る。
       *[other] ゴースト{ $count }人の灯が一緒に走る。
    }
daily-ghost-lane-same = { $name }も同じレーンへ。
daily-ghost-lane-0 = { $name }は左へ。
daily-ghost-lane-1 = { $name }は中央へ。
daily-ghost-lane-2 = { $name }は右へ。
daily-ghost-lane-unknown = { $name }が並走中。
daily-ghost-ahead = { $lead }点リード。
daily-ghost-behind = { $lead }点負けている。
daily-ghost-level = 互角。
daily-ghost-out = { $count ->
        [1] { $name }の灯は{ $row }マス目で消えた。
       *[other] ゴーストの灯はすべて消えた。
    }
daily-oil = 残りの油：{ $drops }。1ラウンドで2、敵の一撃で1減る。
daily-replay-play = 再生
daily-replay-pause = 一時停止
daily-replay-speed = { $speed }倍速
daily-replay-stop = スキップ
