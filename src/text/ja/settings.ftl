settings-sound = サウンド
settings-display = 表示
settings-play = プレイ
settings-more = その他
settings-reset = 設定を初期化
    .question = すべての設定を初期化しますか？
    .warning = サウンド、表示、アシスト、キーが初期状態に戻ります。旅には影響しません。
    .yes = 初期化
setting-music = 音楽
    .figure = { $value }%
setting-effects = 効果音
    .figure = { $value }%
setting-vibration = 振動
setting-language = 言語
option-language-auto = 自動
setting-textSize = 文字サイズ
option-textSize-100 = 標準
option-textSize-115 = 大
option-textSize-130 = 特大
setting-graphics = 画質
option-graphics-auto = 自動
option-graphics-balanced = 標準
option-graphics-high = 高
setting-motion = 動きの演出
option-motion-auto = 自動
option-motion-reduced = 控えめ
option-motion-full = すべて
setting-flashes = フラッシュ
setting-speed = ゲーム速度
    .hint = パリィの速さは変わりません。
option-speed-1 = 1×
option-speed-2 = 2×
option-speed-3 = 3×
setting-autoEquip = 自動装備
    .hint = 強い装備を拾ったらすぐ身につけます。
setting-parryAssist = パリィアシスト
    .hint = { $value ->
        [wide] パリィ猶予が50%広がります。
        [wider] パリィ猶予が2倍になります。
        [untimed] 攻撃はすべてガードし、戦闘ごとに数回、ジャストにする攻撃を選べます。
       *[off] アシストを使っても報酬は減りません。
    }
option-parryAssist-off = オフ
option-parryAssist-wide = ×1.5
option-parryAssist-wider = ×2
option-parryAssist-untimed = タイミング不要
setting-learnsLag = 自動タイミング補正
    .hint = { $lag ->
        [0] パリィから端末の遅延を学習します。今のところ遅延はありません。
       *[other] パリィから端末の遅延を学習します。現在{ $lag }msです。
    }
setting-timingOffset = タイミング補正
    .figure = { $value }ms
    .hint = パリィが遅れるなら上げてください。手動で設定すると自動補正はオフになります。
setting-earLag = 音の遅延
    .figure = { $value }ms
    .hint = Bluetooth用に、パリィの合図音を早めます。スピーカーでは0に戻してください。
setting-keys = キー割り当て

calibration-heading = タイミング調整
calibration-eye = 目で合わせる
    .help = 輪が円に重なる瞬間に、8回タップしてください。
    .done = 完了。自動補正に代えて、タイミング補正を{ $value }msにしました。
calibration-ear = 耳で合わせる
    .help = Bluetooth用です。合図音2回とチャイムが繰り返し鳴ります。チャイムに合わせて8回タップしてください。
    .done = { $value ->
        [0] 完了。音の遅れはありません。
       *[other] 完了。音が{ $value }ms遅れているため、パリィの合図音をその分早めました。
    }
calibration-start = 開始
calibration-tap = タップ
calibration-muted = 効果音が0%です。設定で音量を上げてください。
calibration-refused =
    .mashed = タップが多すぎたため、変更していません。1拍に1回だけタップしてください。
    .uneven = タップにばらつきがあったため、変更していません。もう一度どうぞ。
    .offBeat = 拍から大きく外れていたため、変更していません。もう一度どうぞ。

keys-help = 操作を選び、新しいキーを押してください。矢印、Enter、Escは常に使えます。
keys-listening = キーを押す
keys-restore = 初期設定に戻す
keys-swap = 入れ替える
    .question = { $key }は使用中です
    .outcome = 「{ $holder }」のキーです。入れ替えると「{ $action }」が{ $key }に、「{ $holder }」が{ $freed }になります。
keys-numbered = 行動{ $number }
binding-parry = パリィ
binding-left = 左レーン
binding-ahead = 中央レーン
binding-right = 右レーン
binding-supply = 道具
binding-flee = 逃げる
binding-target = 次の標的
binding-confirm = 進む
binding-map = 世界地図
binding-bag = かばん
binding-build = ビルド
binding-log = 戦闘ログ

readout-heading = この端末
readout-copy = この情報をコピー
readout-frames = フレームレート
    .value = 毎秒{ $rate }
    .none = 未計測
readout-graphics = 画質レベル
    .high = 高、{ $renderer }
    .balanced = 標準、{ $renderer }
    .low = 低、{ $renderer }
    .lowest = 最低、{ $renderer }
readout-lag = 学習した遅延
    .value = { $lag }ms（{ $presses }回の入力から）
    .unused = { $learnt }。使用中：{ $offset }ms（手動設定）
readout-storage = ストレージ
    .kept = 保護済み
    .clearable = 正常（自動消去の恐れあり）
    .failing = 保存できていません
readout-sound = サウンド
    .on = オン（端末申告の遅延{ $latency }ms）
    .off = 未開始
