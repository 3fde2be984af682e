duel-kicker = 友だちが道をふさぐ。その名は
    .reply = 友だちが受けて立つ。その名は
duel-about = 攻撃はすべて友だちの手作り。親指1本、2分の勝負。
duel-mark = 相手の目標記録
duel-best = 自己ベスト
duel-bout = { $outcome ->
        [won] { $rounds }ラウンドで勝利、残りHP{ $left }%
       *[lost] 第{ $rounds }ラウンドで敗北、番人の残りHP{ $left }%
    }
    .assisted = { $line }（アシストあり）
duel-answer =
    .toReceiver = { $outcome ->
        [won] あなたの「{ $name }」は{ $rounds }ラウンドで倒された{ $tries ->
            [1] 。一発だった。
           *[other] （{ $tries }回中のベスト）。
        }
       *[lost] あなたの「{ $name }」はHPを{ $left }%残し、相手を{ $tries ->
            [1] {""}
           *[other] { $tries }回
        }倒した。
    }
    .bySender = { $outcome ->
        [won] そっちの「{ $name }」、{ $rounds }ラウンドで倒した{ $tries ->
            [1] 。一発で。
           *[other] （{ $tries }回中のベスト）。
        }
       *[lost] そっちの「{ $name }」に{ $tries ->
            [1] {""}
           *[other] { $tries }回
        }やられた。残り{ $left }%だった。
    }
duel-rivalry = あなた{ $you }、相手{ $them }。
    .you = あなた
    .them = 相手
duel-newer = この番人には新しいバージョンの要素があり、一部を代役で補っています。更新すると本物に会えます。
duel-fight = 戦う
duel-to-title = Wardenroadのタイトルへ
duel-missing = 番人はいない
    .text = 決闘は友だちのリンクから始まります。このアドレスには含まれていません。

duel-won = 番人、倒れる
duel-lost = 番人、揺るがず
duel-verdict =
    .won = 道は開かれた。相手に知らせよう。
    .beaten = 作り手の記録を破った。
    .matched = 作り手の記録にぴたりと並んだ。
    .stands = 勝利。だが作り手の記録には届かず。
    .lost = リズムはもう覚えた。
    .nearer = 作り手本人より追いつめた。
    .set = これが目標記録になる。
    .kept = 前の記録には届かず。
duel-table =
    .you = あなた
    .best = ベスト
    .mark = 目標
    .rounds = ラウンド
    .hero = 残りHP
    .warden = 番人のHP
    .perfects = ジャスト
    .assisted = アシスト
    .yes = あり
    .no = なし
    .percent = { $value }%
duel-invitation = 今度はあなたが番人だ。タップで攻撃を3つ作って、お返ししよう。
duel-reply = お返しを送る
duel-to-maker = 自分の番人へ
duel-again = 再戦
duel-full-game = 本編を遊ぶ

duel-message = 我こそは{ $name }。ここは通さぬ。「{ $greeting }」
    .reply = 今度は{ $name }を越えてみて。「{ $greeting }」
    .about = タップで作った自作のボス戦。2分で遊べて、インストール不要：
    .rivalry = こっち{ $sender }、そっち{ $receiver }。
    .mark = { $outcome ->
        [won] 目標記録：{ $rounds }ラウンド、残りHP{ $left }%。
       *[lost] 自分でも倒せなかった。
    }

wardens-heading = 友だちの番人
wardens-count = { $count ->
        [0] 友だちのリンクを貼る
       *[other] { $count }体受信
    }
wardens-about = 最新の20体が残る。ときどき、旅のレーンに立ちはだかる。
wardens-none = まだ届いていない。自分の番人を送れば、じきに来る。
wardens-unfought = あなたを待っている
wardens-remove = { $name }を削除
    .text = この一覧からも道からもいなくなる。リンクを開けば戻せる。
    .yes = 削除
