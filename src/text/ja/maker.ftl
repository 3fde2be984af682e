maker-leave = 番人作りをやめる
maker-strike = タップで攻撃
    .beckon = タップ

maker-prompt = { $move ->
        [1] タップで1つ目の攻撃を作ろう。4撃まで。
        [2] 次は2つ目。溜め、フェイント、ビームも試そう。
       *[3] 最後の3つ目。とびきり嫌なやつを。
    }
    .untimed = 攻撃{ $move }/3：自分のペースで4撃まで選ぼう。
    .ready = 「{ $name }」。このままでも、別のにしても、自分でタップしてもいい。
    .done = 3つとも、理不尽にならないよう整えた。名前をつけるか、選んで作り直そう。
maker-moves = 3つの攻撃
maker-blow = 打ち方
    .plain = 通常
    .held = 溜め
    .feint = フェイント
    .beam = ビーム
maker-ready = お手本
    .is = { $name }（{ $blows }）
maker-next = 名づける

maker-pick =
    .given = 名前
    .epithet = 二つ名
    .greeting = 口上
    .land = 守る土地
maker-shuffle = おまかせ
maker-greeting = 「{ $greeting }」
maker-mark = 目標記録：{ $mark }
    .none = すぐ送るか、先に戦って目標記録を作ろう。
maker-to-rhythms = 攻撃に戻る
maker-try = 先に戦う
maker-send = 送る
