### Japanese, translated by a model. docs/languages.md says how to correct it.

## Common words

try-again = 再試行
close = 閉じる
done = 完了
practice = 練習
won = クリア
lost = 失敗
custom = カスタム
size = サイズ
kind = 種類
mines = 地雷
time = タイム
you = あなた
delete = 削除
keep-it = 残す
keep-playing = 続ける
review = 振り返り
share = 共有
settings = 設定
efficiency = 効率
speed = 3BV/s
daily-minefield = 今日の地雷原
replay-as-practice = 練習で再挑戦
free-play = フリープレイ
seconds = { $seconds }秒
dig = 開く
flag = 旗
minefield = 地雷原

## The page

site-description = 運ゲーのないマインスイーパー。解けると証明された盤面、毎日の地雷原、そして負けが運だったかどうかの正確な答え。
app-description = 運ゲーのないマインスイーパー
needs-script = このページには JavaScript が必要です。
boards = 盤面
pages = ページ
stuck = 次の一手
daily = 今日
menu = メニュー
label-tip = 盤面と設定
mines-left = 残りの地雷
new = 新規
new-tip = 新しいゲーム（N）
tools = タップの動作
result = 結果
back-to-game = ゲームに戻る
view-help = 遊び方
view-leaderboard = ランキング
view-numbers = 検証データ
view-privacy = プライバシー
view-records = 記録
view-trainer = トレーニング
view-challenge = 挑戦状
view-first-game = はじめてのゲーム
storage-blocked = ストレージが使えません。プレイはできますが、ページを閉じるとゲームが失われることがあります。
storage-full = ストレージがいっぱいです。プレイはできますが、ページを閉じると新しいゲームが失われることがあります。記録をエクスポートしてから、空きを作ってください。
storage-damaged = 保存データの一部が壊れていました。別に保管してあり、エクスポートにも含まれます。ほかはすべて無事です。
storage-not-upgraded = 以前のゲームをこのバージョンのストレージに移せませんでした。データは無事で、次回もう一度試します。
language-not-loaded = その言語を読み込めませんでした。接続を確認して、もう一度お試しください。
abandon-title = このゲームをやめますか？
settings-not-loaded = 設定を読み込めませんでした。接続を確認して、もう一度お試しください。
yesterday-unfinished = 昨日の挑戦が途中です。
resume = 再開
view-not-loaded = このページを読み込めませんでした。接続を確認してください。
dismiss = 閉じる
puzzle-due = 復習する問題があります
file-not-opened = ファイルを開けませんでした。接続を確認して、もう一度お試しください。
share-not-loaded = 共有機能を読み込めませんでした。接続を確認して、もう一度お試しください。
first-game-offer = はじめてですか？1分で覚えられます
no-thanks = 今は不要
hint = ヒント
hints-not-loaded = ヒントを読み込めませんでした。接続を確認して、もう一度お試しください。
more-boards = ほかの盤面
streak-days = { $days }日連続

## Sizes and kinds

size-beginner = 初級
size-intermediate = 中級
size-expert = 上級
kind-classic = クラシック
kind-ng = 運ゲーなし
kind-hard = ハード
kind-ng-short = NG
kind-note-classic = 地雷はランダム。勘が必要なこともあります。
kind-note-ng = 運ゲーなし。論理だけでクリアできます。
kind-note-hard = 運ゲーなしで、より深い論理が必要です。
mode = { $size }・{ $kind }
difficulty-easy = 易しい
difficulty-medium = 普通
difficulty-tough = 難しい
mine-count = 地雷{ $count }個
size-mines = { $size } の盤面に置ける地雷は1〜{ $most }個です。
address-no-board = このアドレスは盤面を指していません。
size-sides = 盤面は幅{ $least }〜{ $widest }マス、高さ{ $least }〜{ $highest }マスです。
size-hard = ハードは初級・中級・上級で遊べます。
strikes-of = ミス{ $strikes }回（{ $limit }回で終了）
daily-replayed = デイリー練習
daily-size = 今日 { $width } × { $height }

## The board, and what a screen reader says of it

place = { $row }行{ $col }列
place-within = { $row }行{ $col }列
look-0 = 空白
look-covered = 未開
look-flagged = 旗あり
look-mine = 地雷
look-start = 未開、ここから開始
look-wrong = 間違った旗
look-defused = 解除された地雷
spoken-strike = 地雷を解除しました。ミスは{ $limit }回中{ $strikes }回目、{ $seconds }秒加算です。
opened-tiles = { $count }マス開きました。
spoken-flagged = 旗を立てました。
spoken-unflagged = 旗を外しました。
spoken-left = 残りの地雷は{ $count }個です。
spoken-new = 新しい盤面、地雷は{ $count }個です。
spoken-no-flags = 旗はまだ立てられません。
tile-hit = 踏んだ地雷
spoken-opened = 開きました：{ $look }。
spoken-no-effect = 何も起きません。
spoken-start = { $place }から始めてください。
spoken-start-anywhere = 好きなマスを開いて始めてください。

## The line under the board

caption-no-flags = 最初の一手の前に旗は立てられません
caption-switch-tool = 旗はまだです。「開く」に切り替えを
caption-dig-ring = 旗はまだです。輪のマスを開きましょう
caption-tap = タップで旗、長押しで開きます
caption-click = クリックで旗を立てます
caption-hold = 長押しで旗を立てます
caption-right-click = 右クリックで旗を立てます
caption-anywhere = どこでもどうぞ。最初の一手は安全です
caption-no-start = 開始マスなし。初手で地雷の恐れあり
caption-needs-guess = 勘が必要な盤面です。輪から開始
caption-may-need-guess = 勘が必要かもしれません。輪から開始
caption-daily = 輪から開始。挑戦は1回、ミス3回で終了
caption-no-guess = 輪から開始。勘は一切不要です
caption-ring = 輪から始めましょう

## Getting a board

position-impossible = この局面に合う配置はありません。数字と地雷の総数を同時に満たせません。
server-out-of-reach = サーバーに接続できません。
offline = オフラインです。
server-none = このサイトにはゲームサーバーがありません。
server-failing = サーバーに障害が起きています。
daily-unpublished = このデイリーはまだ公開されていません。
server-starting = サーバーが盤面生成の準備中です。盤面は自動で表示されます。
game-gone = そのゲームはもう残っていません。
link-damaged = この盤面のリンクは壊れています。
server-slow = サーバーの応答が遅れています。
address-no-date = このアドレスは日付を指していません。
daily-not-out = そのデイリーはまだ出ていません。
back-to-my-game = 自分のゲームに戻る
play-classic = クラシックで遊ぶ

## The result

no-flags = 旗なし
percent-cleared = { $percent }%クリア
tiles-open = 安全な{ $all }マス中{ $open }マス
next-board = 次の盤面
continue = 続ける
retry = やり直す
you-won = クリア！
you-lost = 失敗
whole-result = 結果の全体
cleared = 達成率
cleared-meaning = 盤面に必要なクリックのうち、終えた割合です。一度に開く領域は1回と数えます。
bbbv-meaning = 旗を使わずにこの盤面をクリアする最少のクリック数です。多いほど長い盤面です。
speed-meaning = 速さです。必要なクリックを1秒あたり何回分進めたかを表します。
efficiency-meaning = 実際のクリック数に対する、必要だったクリック数の割合です。両クリックが上手だと100%を超えます。
press-a-figure = 項目を押すと意味が表示されます。
details = 詳細
next-daily = 次のデイリーまで { $time }
new-daily = 新しいデイリーが出ました

## Refusals that any request can meet

verbatim = { $text }
two-sentences = { $first }{ $rest }
server-warming = サーバーはまだ準備中です。
server-no-route = このアドレスには何もありません。
server-no-database = サーバーは今データベースを使えません。
server-busy = サーバーが混んでいて、時間内に終えられません。
server-failed = サーバーでエラーが起きました。理由はログにあります。
server-away = 今はサーバーに接続できません。
server-too-many-at-once = 同時のリクエストが多すぎます。上限は端末ごとに{ $limit }件です。
server-too-large = 送信内容が大きすぎます。上限は{ $limit }バイトです。
server-too-slow = 送信に{ $seconds }秒以上かかりました。
server-unfinished = サーバーはこの処理を終えられませんでした。
server-too-many = リクエストが多すぎます。上限は1分あたり{ $limit }件です。{ $seconds }秒後にお試しください。
search-failed = { $tries }回試しましたが、検査に通る { $size } の盤面はありませんでした。
daily-first = 最初のデイリーは { $date } のものです。
daily-secret = { $date } のデイリーは、その日になるまで非公開です。
daily-capped = { $date } のデイリーの探索が上限に達しました。
code-damaged = この盤面コードは壊れています。一部が欠けているか、入力ミスがあります。
code-newer = この盤面コードはバージョン{ $version }で、新しい Sapper が必要です。
board-bad-sides = 盤面は幅{ $least }〜{ $widest }マス、高さ{ $least }〜{ $highest }マスです。{ $width } × { $height } は使えません。
board-bad-mines = { $width } × { $height } の盤面に置ける地雷は1〜{ $most }個です。{ $mines }個は置けません。
board-uneven = { $row }行目は{ $tiles }マスですが、1行目は{ $first }マスです。
board-start-outside = 開始マス（{ $row }行{ $col }列）が { $width } × { $height } の盤面の外にあります。
board-start-mine = 開始マス（{ $row }行{ $col }列）が地雷です。
board-strange = { $row }行目に { $symbol } があります。地雷には *、安全なマスには . を使ってください。
board-no-mine = 盤面に地雷がありません。
board-no-safe-tile = 盤面に安全なマスがありません。

## Loaded later

next = 次へ
proof = 証明
lesson = レッスン
save-replay = リプレイを保存（EVF）
import = インポート
discard = 破棄
best = ベスト
played = 回数
win-share = 勝率
streak = 連勝
wins = 勝利
median = 中央値
games = ゲーム
play = プレイ
wrong-flag = 間違った旗
says-safe = 確実に安全
says-mine = 確実に地雷
says-wrong-flag = 間違った旗、確実に安全
sender-word = 相手のタイムは自己申告です。
position = 局面

## Settings and questions

tiles-classic = クラシック
language = 言語
language-usual = 自動
language-note = 英語以外は AI モデルによる翻訳です。
fixed-tile-size = 固定のマスの大きさ
pixels = { $count }ピクセル
size-fit = 自動
size-large = 大
size-fixed = 固定
tile-size = マスの大きさ
hold-to-flag = 旗の長押し
hold-fast = 短い
hold-normal = 普通
hold-relaxed = 長い
theme = テーマ
theme-system = 自動
theme-light = ライト
theme-dark = ダーク
tiles = マス
left-click-chords = 左クリックで周囲を開く
vibrate = 振動
sound = 音
open-start = 開始マスを自動で開く
custom-mines = このサイズに置ける地雷は1〜{ $most }個です。
width = 幅
height = 高さ
custom-board = カスタム盤面
abandon-text =
    { $sort ->
        [daily] { $board }のデイリーを { $time } プレイしています。やめると記録されません。
        [practice] { $board }の練習を { $time } プレイしています。やめると記録されません。
       *[free] { $board }を { $time } プレイしています。やめると記録されません。
    }
abandon = やめる
daily-of = デイリー（{ $date }）
room-limit = この端末には途中のゲームを{ $most }件まで残せます。
room-yourself = 「記録」で自分で選ぶこともできます。
room-several = { $title }（最終プレイ { $when }）から、古い{ $count }件を破棄しますか？
room-one = いちばん古い{ $title }（最終プレイ { $when }）を破棄しますか？
room-title = このゲームのために空きを作りますか？
not-now = あとで

## Showing a proof

says-about-chance = 地雷の確率は約{ $percent }%
says-chance = 地雷の確率は{ $percent }%
proof-heading = { $title }（{ $line }）
proof-praise = 旗{ $count }本が正しいと証明されました。
proof-wrong-flags = ×印の旗{ $count }本は間違いです。そのマスは安全です。
proof-together = <this>丸で囲んだ数字</this>はどれも、残りのマスの数と必要な地雷の数が同じです。これで<mined>この{ $mined }個の地雷</mined>が決まります。
tag-safe = 安全
tag-mines = 地雷
proof-case =
    { $state ->
        [mine] { $name }が地雷
       *[safe] { $name }が安全
    }
proof-if = { $cases }の場合：
proof-step = ステップ { $step }/{ $steps }
proof-line = { $line }/{ $lines }
spoken-more-places = { $places }、ほか{ $more }マス
spoken-places = { $label }：{ $places }。
spoken-numbers = 数字
spoken-mine = 地雷
spoken-safe = 安全
says-risk = { $name }、危険度{ $percent }%
advice-late = 最善手を時間内に計算できませんでした。
never-settled-toss = その2択は、どうやっても確定できませんでした。
never-settled-guess = その勘は、どうやっても避けられませんでした。
says-in = { $regions }の中
says-look = ここに注目
says-your-move = あなたの手
back = 戻る

## Hints and verdicts

hint-needs-server = ヒントと証明にはサーバーが必要です。
hint-late = この局面は時間内に計算できなかったため、何も断定しません。もう一度お試しください。
hint-late-title = 時間切れ
hint-no-answer = 応答なし
previous-step = 前のステップ
last-step = 最後へ
coach = コーチ
show = 見る
best-guess = 最善の勘
safest-guess = 最も安全な勘
hint-best-guess = 印のマスが最善の勘です。地雷の確率は{ $percent }%です。
hint-safest-guess = 印のマスが最も安全な勘です。地雷の確率は{ $percent }%です。
hint-win = 最善を尽くせば{ $percent }%の確率で勝てます。
hint-look =
    { $this ->
        [0] この<this>空白</this>を見てください。周りのマスについて何がわかりますか？
       *[other] この<this>{ $this }</this>を見てください。周りのマスについて何がわかりますか？
    }
hint-compare = この<this>{ $this }</this>とその<that>{ $that }</that>を比べてください。共通のマスはどれですか？
hint-together = この{ $numbers }個の数字をまとめて見てください。
hint-count =
    { $numbers ->
        [0] 残りの地雷を数えてください。
       *[other] 残りの地雷と、光っている数字に必要な地雷を数えてください。
    }
hint-no-safe-tile = 確実に安全なマスはありません
hint-lift-flag = 先にそのマスの旗を外してください。
hint-dig-anywhere = どのマスでもどうぞ。最初の一手は安全です。
hint-dig-ring = 輪のマスを開いてください。安全です。
hint-first-is-guess = この盤面の最初の一手は勘になります。
hint-none-in-daily = デイリーの本番ではヒントを使えません。終わってから振り返りましょう。
hint-no-numbers = まだ数字がありません
hint-ask-title = ヒントを使いますか？
hint-ask-text = ヒントを使うとこのゲームは練習になり、記録に残りません。
hint-ask-yes = ヒントを見る
hint-still-counts = このゲームは引き続き記録の対象です。
verdict-wrong_flag = 旗が間違っていました。
verdict-certain_mine = そのマスは確実に地雷でした
verdict-safe_elsewhere = ほかに確実に安全なマスがありました
verdict-forced_guess = 確実な手はなく、勘に頼るしかありませんでした
look-longer = さらに計算
no-verdict-yet = 勘だったかどうかは、まだ計算できていません。
risk-compared = 選んだマスの危険度は{ $yours }%、印のマスは{ $best }%でした。
better-guess = より良い勘
caption-ticked = チェックのマスは確実に安全でした
why-flag-text = 旗を立てた時点で、輪のマスが地雷だという根拠はありませんでした。確率は{ $percent }%でした。
why-flag-title = その旗は勘でした
why-before-flag = 輪のマスに旗を立てる前の盤面
why-before-dig = 輪のマスを開く前の盤面
why = なぜ？

## The review

judged-certain = 確実
judged-forced_guess = やむを得ない勘
judged-needless_guess = 不要な勘
judged-certain_mine = 確定地雷
won-in = { $time }でクリア
lost-after = { $time }で失敗
move-on-mine = その下には地雷があります。
move-on-nothing = その下に地雷はありません。
move-lifted-later = あとで外されます。
move-sound = 印の最善手（危険度{ $percent }%）とほぼ同じ勝率です。
move-unclear = 最善手は印のマスで、危険度は{ $percent }%です。
move-poor = 印のマスのほうがずっと良く、危険度は{ $percent }%です。
board-after = { $count }手後の盤面です。
move-flag-set = その旗は{ $moves }手目に立てました。
move-hit = 地雷を踏みました。
move-first = 最初の一手
chord = 両クリック
move-dig = 開く
move-flag = 旗
move-idle = 効果なし
move-idle-detail = 何も変わらない、無駄なクリックです。
move-lifted = 旗を外す
move-lifted-detail = 旗を立てたクリックと同じく、無駄なクリックです。
move-trusted = その下に地雷はありません。{ $move }手目がこの旗を頼りにしています。
move-best = 最善手でした。
game-won = クリア
game-lost = 失敗
move-bad-chord = 間違った旗で両クリック
move-safe-chord = 危険のない両クリックです。
move-safe-dig = 危険のない一手です。
move-forced = 安全と証明できるマスはありませんでした。
move-needless = 別のマスが安全と証明できました。
move-proved = 数字から証明できました。
chances-late = この確率は時間内に計算できませんでした。
chances-need-server = 地雷の確率にはサーバーが必要です。
review-board = 振り返り中の盤面
best-dig = 最善手
says-this-move = この手
playback-play = 再生
playback-pause = 一時停止
key-space = スペース
mine-chances-tip = 地雷の確率（C）
mine-chances = 地雷の確率
try-from-here = ここから試す
try-from-here-tip = この手から練習として続ける（T）
previous-moment = 前の重要な場面
previous-move = 前の手
next-move = 次の手
next-moment = 次の重要な場面
playback-speed = 速度 { $speed }倍
luck-bad = 地雷を踏んだのは不運でした。
luck-choice = 地雷を踏んだのは不運ではなく、選択の誤りでした。
guesses-sound =
    { $all ->
        [1] あなたの勘は妥当でした。
       *[other] { $all }回の勘はすべて妥当でした。
    }
luck-mixed = 踏んだ地雷のうち{ $luck }個は不運、{ $poor }個は選択の誤りでした。
guess-poor = あなたの勘は必要以上に危険でした。
guesses-poor = { $all }回の勘のうち、{ $poor }回は必要以上に危険でした。
replay = リプレイ
review-needs-server = 再生はできますが、判定と地雷の確率にはサーバーが必要です。
chances-shown = 地雷の確率をパーセントで表示しました。
chances-hidden = 地雷の確率を隠しました。
move-where = { $moves }手中{ $move }手目。{ $place }。
playback = 再生
summary = まとめ
judging = 手を判定しています…
review-late = 時間切れのため、一部の手は判定されていません。
ask-again = もう一度判定
review-on-device = この端末で判定しました。定石と最善の勘にはサーバーが必要です。
review-end = 終了
move-pattern = 定石：<link>{ $name }</link>
move-pattern-missed = 見落とした定石：<link>{ $name }</link>
pause-no-safe-tile = 確実に安全なマスはありませんでした。
pause-safe-tile = 安全なマスがありました：{ $name }。
replay-gone = このリプレイはこの端末にありません。残るのは最近開いた{ $kept }件です。<link>ファイルを開く</link>。
count-of = { $count }/{ $all }
replay-clicks = 左・右・両クリック
replay-effective = 有効クリック
replay-openings = オープニング、島
replay-zini = 最少クリック（ZiNi）
figures = 数値
unknown = 不明
survival = 勘を生き延びる確率
wasted-clicks = 無駄なクリック
paused-for = { $time }の長考
move-number = { $move }手目
key-moments = 重要な場面
timeline = 手
review-no-moves = このゲームは結果だけが残っているため、振り返る手がありません。
review-no-game = このゲームはこの端末にありません。
see-your-games = 自分のゲームを見る
no-file-written = ファイルは作成されませんでした。
replay-saved = リプレイを保存しました。

## Records

flagless = 旗なしタイム
noun-time = タイム
noun-speed = 3BV/s
noun-efficiency = 効率
noun-flagless = 旗なしタイム
game-count = { $count }ゲーム
outcome-lost = 失敗
outcome-won = { $time }でクリア
outcome-unfinished = 途中
outcome-unplayed = 未プレイ
calendar-note-unfinished = 過去の日付は練習として開きます。破線の日付は途中の挑戦を再開します。
calendar-note = 過去の日付は練習として開きます。
earlier-month = 前の月
later-month = 次の月
calendar = デイリーのカレンダー
chart-few = { $count }勝：{ $values }。
chart-medians = { $wins }勝のうち、最初の{ $count }勝の中央値は{ $first }、最近の{ $count }勝は{ $last }です。
chart-needs-two = グラフには2勝分の{ $noun }が必要です。
bests-set = 更新回数
chart-table = { $title }（古い順）
chart-as-table = { $title }を表で見る
chart-label = { $noun }のグラフ（古い順）
legend-win = 1勝
legend-trend = 傾向
legend-best = 当時のベスト
erase-title = すべて削除しますか？
erase-text = すべてのゲーム、記録、設定、トレーニングの進み具合がこのブラウザーから消えます。戻せるのはエクスポートからだけです。投稿したタイムはランキングに残り、削除できなくなります。
erase-yes = すべて削除
erase-no = すべて残す
erased = すべて削除しました。
import-progress = インポートの進み具合
your-data = あなたのデータ
your-data-note = ゲーム、記録、設定はこのブラウザーにだけあります。バックアップや別の端末への移行にはエクスポートしてください。インポートは変更の前に追加内容を表示し、二重には数えません。
export = エクスポート
save-csv = CSV で保存
erase = すべて削除…
delete-game-title = このゲームを削除しますか？
delete-game-text = { $title }（{ $when }）が合計、ベスト、連勝から外れます。戻せるのはエクスポートからだけです。
game-deleted = ゲームを削除しました
game-bare = 以前の Sapper は、このゲームの結果だけを残しました。
game-current-run = デイリーの挑戦は、その日が終わると削除できます。
export-game = このゲームをエクスポート
games-all = { $count }ゲーム。
games-found = { $count }ゲーム見つかりました。
result-only = 結果のみ
more-for = { $title }（{ $when }）のメニュー
any = すべて
from = 開始日
to = 終了日
outcome = 結果
starred-only = 星付きのみ
show-more = さらに表示
export-games = これらをエクスポート
find-game = ゲームを探す
finished-games = 終了したゲーム
no-games = 終えたゲームはすべてここに残り、一手ずつ振り返れます。
gain-finished = 終了したゲーム{ $count }件
gain-unfinished = 途中のゲーム{ $count }件
gain-further = さらに進んだ途中のゲーム{ $count }件
gain-ended = ここでは途中のゲームの結末{ $count }件
gain-detailed = 星や詳細が変わったゲーム{ $count }件
gain-posts = ランキングへの投稿{ $count }件
gain-settings = 設定{ $count }件
gain-trainer = トレーニングの記録{ $count }件
import-settings-stay = ここで別の値にしている設定{ $count }件は変わりません。
outcome-lost-after = { $time }で失敗
clash-file-counts = { $title }：ファイルのゲーム（{ $theirs }）が先に終わったため、こちらを記録します。この端末のもの（{ $ours }）は練習として残ります。
clash-ours-counts = { $title }：この端末のゲーム（{ $ours }）を記録します。ファイルのもの（{ $theirs }）は練習として残ります。
import-too-large = Sapper の記録ファイルは最大 500 MB です。
cancel = キャンセル
import-title = このファイルをインポートしますか？
import-adds = 追加されるもの
import-clashes = 両方の端末でプレイしたもの
import-all-here = このファイルの内容はすべて取り込み済みです。
import-nothing = 追加するものはありません。
import-unchanged = 何も変更していません。
importing = インポート中…
imported = ファイルをインポートしました。
imported-partly = 終了したゲームはインポートしましたが、残りを入れる空きがありません。空きを作って、もう一度インポートしてください。
import-reading = ファイルを読み込み中…
import-cut = この記録ファイルは途中で切れているか、壊れています。完全な JSON ではありません。
import-bad-game = この記録ファイルは壊れています。{ $number } 番目のゲームが正しくありません。
import-bad-part = この記録ファイルは壊れています。「{ $part }」の部分がないか、正しくありません。
import-foreign = これは Sapper の記録ファイルではありません。
import-newer = このファイルは新しい Sapper のものです。
import-no-room = このブラウザーのストレージはいっぱいか、使えません。
keep-records = 記録を守る
keep-safari = Safari は、ホーム画面にないサイトのデータを、1週間使わないと消去します。
keep-unpromised = 保存は保証されておらず、空きが少なくなると消去されることがあります。
keep-safari-cure = 記録をエクスポートし、「共有」から「ホーム画面に追加」（Mac では「Dock に追加」）を選び、そこでインポートしてください。
keep-install = ゲームをインストールするか、コピーをエクスポートしてください。
keep-install-by-menu = ブラウザーのメニューにあればゲームをインストールするか、コピーをエクスポートしてください。
keep-title = このブラウザーは記録を消すことがあります
install = インストール
bests-bare = 古い{ $count }ゲームは、タイムと結果しかわかりません。
last-wins = 最近{ $count }勝
causes-unknown = { $count }敗は判定がなく、原因がわかりません。
cause-share = 割合
bests = ベスト
bests-custom = カスタム盤面は大きさが違うため、ベストはありません。
best-link = { $value }：ゲームを振り返る
form = 最近の成績
wins-in-last = 最近{ $count }回の勝利
longest-streak = 最長連勝
medians = 中央値
no-wins = 2回勝つと、ここにグラフが表示されます。
losses = 負けた原因
no-losses = まだ負けていません。
causes = 原因
cause = 原因
causes-note = ほかに確実に安全なマスがあれば、その勘は不要です。
train-patterns = 定石を練習する
progress-introduction = ゲームを終えると、タイム、3BV/s、効率、旗なしタイムのベストとその推移、負けた原因がここに表示されます。練習は数えません。
chart-last = 最近{ $count }
chart = グラフ
chart-all = すべて
size-and-kind = サイズと種類
progress = 上達の記録
star-tip = 星を付けると「記録」で探せます
star = { $title }（{ $when }）に星を付ける
discard-title = このゲームを破棄しますか？
discard-text = { $title }は記録されず、再開もできません。
discard-game = { $title }を破棄
game-discarded = ゲームを破棄しました
percent-open = { $percent }%開いた
unfinished-games = 途中のゲーム
unfinished-note = 押すと再開します。デイリーのほかに{ $most }件まで残せます。同意なしに消えることはありません。
show-all = { $count }件すべて表示
clicks = クリック
clicks-meaning = 開く：{ $digs }回。旗を立てる・外す：{ $flags }回。数字の周りを一度に開く両クリック：{ $chords }回。
zini-meaning = 旗と両クリックを使ってこの盤面をクリアする、おおよその最少クリック数です。
pace-meaning = 同じ速さを保っていれば、クリアできたはずのタイムです。
pace = 予想タイム
new-best = 自己ベスト
best-was = これまでのベストは{ $time }
best-is = ベストは{ $time }
beats-bests = ベストを更新：{ $bests }
play-daily = 今日のデイリーで遊ぶ
try-size = { $size }に挑戦

## The leaderboard

entry-deletion-kept = 削除は保留し、次回もう一度送信します。
entry-not-deleted = 記録は削除されませんでした。
entry-waiting = サーバー待ち
entry = { $mode }の{ $time }
entry-delete-title = この記録を削除しますか？
entry-delete-text = { $entry }がランキングから消え、再投稿はできません。
entry-deleted = 記録を削除しました
your-entries = あなたの記録
entry-delete = { $entry }を削除
entry-deletion-waiting = 削除はサーバー待ちです
no-entries = 標準サイズでクリアして「タイムを投稿」を選んでください。それまでは何も送信されません。
entry-gone = { $entry }はもうランキングにありません。
post-earlier-name = 先の投稿がすでに届いていたため、このタイムは <name>{ $name }</name> として載っています。ランキングで削除できます。
post-kept = <name>{ $name }</name> としての投稿は保留し、次回もう一度送信します。
post-not-yet = タイムはまだ投稿されていません。
post-terms = サーバーがクリアを再現できるよう、ニックネーム、このゲームの手順、チケットを送信します。ニックネーム、タイム、3BV は誰でも見られます。記録はこの端末から削除できます。
post-refused = { $entry }を投稿できませんでした。
post-no-ticket = このタイムは投稿できません。開始時にサーバーに接続できず、盤面を確認できないためです。
post-old-ticket = このタイムは投稿できません。盤面が配られてから7日を過ぎています。
post-low-bbbv = このタイムは投稿できません。3BV が{ $least }以上必要です。
post-waiting = 投稿待ち
post-time = タイムを投稿
rank-number = { $rank }位
post-name-unchanged = ニックネームは変わっていません
rank-this-week = 今週{ $rank }位
rank-its-week = その週の{ $rank }位
post-slower = 表に載るのはこのニックネームのベストで、{ $time }のままです。
post = 投稿
post-deleted = このタイムは投稿後に削除されました。
see-leaderboard = ランキングを見る
post-nickname = ニックネーム（{ $most }文字まで）
posted = { $entry }を「{ $name }」として投稿しました。{ $rank }位です。
rank = 順位
name = 名前
fastest-on = { $mode }の最速タイム
week-empty = その週の投稿はありません。
set-first = 一番乗りする
week-empty-so-far = 今週のタイムはまだありません。
no-leaderboard = このサーバーにはランキングがありません。
earlier-week = 前の週
later-week = 次の週
fastest = 最速タイム
leaderboard-note = ニックネームごとのベストを載せています。週は月曜 00:00 UTC に切り替わります。

## Stuck?

says-estimate = 推定
says-guess = 勘
stuck-at-odds =
    { $count ->
        [1] 枠で囲んだ数字は成り立ちません。数字と周りのマス、盤面の端を確認してください。
       *[other] 枠で囲んだ{ $count }個の数字は同時には成り立ちません。数字と周りのマス、盤面の端を確認してください。
    }
lesson-link = レッスン：{ $name }
says-safe-if = 旗が正しければ安全
says-mine-if = 旗が正しければ地雷
says-at-odds = 成り立たない
place-beyond = 範囲外
place-beyond-within = 範囲外
says-unsure = 読み取りが不確か
stuck-next-move = 次の一手
stuck-show-all = すべて
stuck-draw = 描く
stuck-show = 表示
undo = 元に戻す
stuck-keys = 行に沿って入力もできます。0〜8、未開のマスはピリオド、旗は F です。
your-position = あなたの局面
stuck-brush = 押したときに描くもの
stuck-tile-question = このマスには何がありますか？
stuck-tile-shows = マスの内容
stuck-is-safe = 安全ですか？
stuck-working = 計算中…
stuck-show-move = 次の一手を見る
stuck-flagged = 旗を立てたら、押して続けます：
stuck-dug = 開いたら、出た数字を押してください：
share-answer = この答えを共有
stuck-choose = 画像かファイルを選ぶ
stuck-introduction = どのマインスイーパーの局面でも、その一部でも、Sapper に見せてください。次の一手を見つけて証明します。
stuck-own-game = ここでプレイ中のゲームで行き詰まったときは、ゲームに戻って<b>ヒント</b>を押してください。
stuck-draw-it = 描いて入力
stuck-paste = 貼り付けやドロップもできます。読み取りのためサーバーに送られますが、保存はされません。
stuck-text = またはマスをテキストで貼り付け
stuck-total = 地雷の総数（わかれば）
stuck-read = テキストを読み取る
stuck-formats = 盤面やリプレイも開けます。リンクとゲーム ID、MBF・ABF・JSON の盤面、AVF・EVF・RMV・RAWVF のリプレイ（ZIP も可）に対応しています。
list-replay = リプレイ{ $count }件
list-board = 盤面{ $count }件
list-position = 局面{ $count }件
grade-single = 数字1つ
grade-pair = 数字2つ
grade-deep = 数字3つ以上
grade-guess = 勘
grade-unknown = 不明
list-cut = 最初の{ $count }件を表示しています。
grade = 難度
analyse = 解析
stuck-two-readings = 2通りに読めます。どちらですか？
board-in-file = { $name }、盤面{ $number }
board-number = 盤面{ $number }
file-is-records = これは盤面ではなく Sapper の記録です。追加するには「記録」で「インポート」を選んでください。
file-needs-server = これはサーバーでしか読めません。サーバーなしでは、局面を描くか、未開のマスを ? にして入力してください。
file-too-large = このファイルは大きすぎて開けません。
file-empty = このファイルは空です。
reading-file = ファイルを読み込み中（{ $file }/{ $files }）…
reading = 読み込み中…
file-too-many = 一度に開けるのは{ $most }ファイルまでです。「sapper review」なら制限はありません。
stuck-no-text = 先にマスを貼り付けるか入力してください。
share-answer-note = リンクに入るのはマスだけで、あなたの画像は入りません。
side-name =
    { $side ->
        [top] 上の端
        [right] 右の端
        [bottom] 下の端
       *[left] 左の端
    }
side-remove =
    { $side ->
        [top] 上の行を削除
        [right] 右の列を削除
        [bottom] 下の行を削除
       *[left] 左の列を削除
    }
side-add =
    { $side ->
        [top] 上に行を追加
        [right] 右に列を追加
        [bottom] 下に行を追加
       *[left] 左に列を追加
    }
goes-on = 続く
edge = 端
goes-on-tip = 盤面はこの先に続くかもしれません。ここで終わるなら押してください。
edge-tip = 盤面はここで終わります。続くなら押してください。
known-mine = 判明した地雷
total-rule = 地雷の総数は0〜{ $most }の整数です。
whole-question = これが盤面の全体ですか？
whole-note = 地雷の総数が役立つのは、全体のときだけです。
whole-yes = はい、全体です
whole-no = いいえ、続きます
total-field = 地雷の総数（わかれば）
stuck-estimate = 最も安全そうなのは{ $place }で、約{ $percent }%です。
stuck-about = 地雷の確率は約{ $percent }%です。
stuck-density = これは、マスの{ $density }%が地雷だとした場合の推定です。
stuck-safe = { $place }を開いてください。安全です。
stuck-mine = { $place }に旗を立ててください。地雷です。
stuck-wrong-flags = { $place }の旗は間違いです。×印のほかの旗も同じです。
stuck-wrong-flag = { $place }の旗は間違いです。そのマスは安全です。
stuck-if-flags = 旗が正しければ、{ $place }は安全です。
stuck-none-safe = 確実に安全なマスはありません。
stuck-none-in-sight = 見えている範囲に、確実に安全なマスはありません。
stuck-uncertain = { $place }が何かは証明できません。
stuck-cleared = ここに未開のマスは残っていません。
stuck-late = この局面は時間内に計算できなかったため、何も断定しません。
stuck-best = 最善の勘は{ $place }で、地雷の確率は{ $percent }%です。
stuck-safest = 最も安全な勘は{ $place }で、地雷の確率は{ $percent }%です。
stuck-chance = 地雷の確率は{ $percent }%です。
stuck-settle-unsure = 枠で囲んだマスは読み取りが不確かです。入力すれば確定するかもしれません。
stuck-settle-more = 盤面をもっと見れば確定するかもしれません。盤面が終わる辺があれば、その辺を押してください。
stuck-settle-total = 地雷の総数がわかれば確定するかもしれません。
stuck-trusts-flags = 数字だけでは証明できません。すべての旗を地雷とみなしています。
stuck-flags-at-odds = どの旗かは特定できませんが、すべての旗が正しいことはありえません。
stuck-key-counts = 確実に安全：{ $safe }。確実に地雷：{ $mined }。
stuck-key-dashed = 破線のマスは、旗が正しい場合にだけ確定します。
stuck-key-estimates = 数値は地雷の確率（%）で、マスの{ $density }%が地雷だとした場合の推定です。
stuck-key-chances = 数値はそのマスが地雷である確率（%）です。

## Sharing and challenges

link = リンク
link-copied = リンクをコピーしました。
link-selected = リンクを選択しました。そこからコピーしてください。
copy-link = リンクをコピー
send-link = リンクを送る
picture-saved = 画像を保存しました。
picture-copied = 画像をコピーしました。
save = 保存
share-picture = 画像を共有
format-tatham = Tatham ID
format-text = テキスト
share-board-note = 同じ初手から、練習として開きます。
share-board = この盤面を共有
save-as-file = ファイルに保存
challenge-damaged = この挑戦状のリンクは壊れているか、途中で切れています。もう一度送ってもらってください。
challenge-not-won = この挑戦状の手順では盤面をクリアできません。
challenge-too-long = このリンクは挑戦状にしては長すぎます。
challenge-newer = この挑戦状には新しいバージョンが必要です。ページを再読み込みしてください。
challenge-nickname = ニックネーム（任意）
challenge-secret-note = リンクに入るのはタイムとペースだけで、マスの中身はわかりません。
challenge-note = リンクには盤面とあなたのプレイが入ります。サーバーには何も残りません。
challenge-friend = 友だちに挑戦状
challenge-back = 挑戦状を返す
challenge-copied = リンクをコピーしました。友だちに貼り付けて送ってください。
your-friend = 友だち
race-they-win = 今回は{ $name }の勝ちです。
race-neither = どちらもクリアできませんでした。
race-only-you = あなたはクリアし、{ $name }はできませんでした。
race-tie = 同タイムです。
race-faster = あなたのほうが{ $name }より{ $time }速いです。
race-slower = { $name }のほうが{ $time }速いです。
player = 名前
race-splits = 盤面の4分の1ごとの秒数です。速いほうに印が付きます。
strike-count =
    { $count ->
        [0] ノーミス
       *[other] ミス{ $count }回
    }
share-text = テキストで共有
text-copied = テキストをコピーしました。
your-run = あなたの挑戦
text-selected = テキストを選択しました。そこからコピーしてください。
dial-label = あなたの手順のダイヤル。{ $time }、{ $outcome }。
dial-note = ペースがわかるだけで、マスの中身はわかりません。
share-run = 結果を共有
beat-dig = 開く
beat-chord = 両クリック
beat-flag = 旗
beat-strike = ミス
invitation-board = { $name }がこの盤面（{ $size }）を{ $time }でクリアしました。
invitation-daily = { $name }が{ $date }のデイリーを{ $time }でクリアしました。
invitation-lost = { $name }は{ $date }のデイリーに{ $time }で失敗しました。
invitation-strikes = ミス：{ $count }回
play-again = もう一度遊ぶ
invitation-own = これはあなた自身の挑戦状です。リンクを友だちに送りましょう。
invitation-early = そのデイリーはここではまだ出ていません。当日にもう一度このリンクを開いてください。
invitation-run = 今日のデイリーの本番で競います。挑戦は1回、ミス3回で終了です。
invitation-practice = 同じ盤面で競います。練習扱いなので、記録は変わりません。
take-challenge = 挑戦を受ける
race = レース

## The first game

first-game-ready = 5つのマスに地雷が隠れています。ほかをすべて開けばクリアです。輪のマスを押して開きましょう。
first-game-lost = 地雷でした。本番ならここで終わりですが、今は取り消せます。
first-game-won = 勘なしでクリアできました。ルールはこれですべてです。
learn-hold = マスを長押しすると、旗を立てたり外したりできます。
learn-right-click = 右クリックか F キーで、旗を立てたり外したりできます。
learn-unproved = 数字からは、枠で囲んだ旗の下に地雷があるとは言えません。
learn-safe = この{ $number }の地雷はすべて見つかっているので、枠のマスは安全です。開きましょう。
learn-mines = この{ $number }には必要な数のマスしか残っていないので、枠のマスはすべて地雷です。
learn-numbers = 数字は、斜めも含めて接している地雷の数です。
says-outlined = 枠付き
take-back = 取り消す
real-game = 本番で遊ぶ

## The trainer

level-1 = 数字1つ
level-2 = 数字2つ
level-3 = 隠れた形
level-4 = 数字3つ以上
level-5 = 地雷の残り数
practice-done = 今日はここまで。{ $all }問中{ $right }問正解です。
practice-tomorrow = 明日また5問あります。
puzzle-solved = 証明できるマスをすべて見つけました。
next-puzzle = 次の問題
finish = 終了
practise-these =
    { $count ->
        [1] このミスを練習
       *[other] { $count }件のミスを練習
    }
practise-position = この局面を練習
mistakes-later = 復習予定は{ $count }件で、最初は{ $when }です。
practise-due = { $count }件のミスを練習
of-tries = （{ $count }回中）
lesson-start = 始める：{ $name }
lesson-next = 次へ：{ $name }
daily-practice = 今日の問題
practice-go-on = 続ける：{ $all }問中{ $tried }問完了
practice-start = 今日の5問を始める
practice-note = あなたのミスと苦手から5問出します。
mistakes-none = 確定地雷を開いたり、不要な勘に頼ったり、間違った旗で負けたりすると、ここに問題として加わります。
mistakes-note = 4回続けて正解するまで、間隔をあけながら繰り返し出題されます。
mistakes-learned = { $count }件を習得しました。
your-mistakes = あなたのミス
none = なし
weak-spots-none = 問題を解くかゲームを振り返ると、定石ごとの理解度がわかります。
weak-spots = あなたの苦手
pattern = 定石
puzzles = 問題
practise-weakest = いちばんの苦手を練習：{ $name }
accuracy = 正答率と時間
accuracy-note = 最近の成績を苦手な順に並べています。正解の割合と、正解にかかった時間です。
finished = 修了
lessons = レッスン
puzzle-solved-in = 証明できるマスを{ $time }ですべて見つけました。
lesson-finished = これでレッスンは修了です。
solved-count = { $count }問正解
try-one = やってみる
skip = スキップ
see-why = 理由を見る
another = もう1問
next-lesson = 次のレッスン
slip-certain_mine = 開いた確定地雷
slip-needless_guess = 不要だった勘
slip-wrong_flag = 間違えた旗
your-mistake = あなたのミス
next-mistake = 次のミス
mistake-returns = 次の出題は{ $when }です。
mistake-learned = 習得したので、もう出題されません。
mistake-none = 復習するミスはありません。
mistake-dropped = そこでは何も証明できなかったため、ミスではありません。一覧から外します。
due-count = 残り{ $count }件
drop-it = 外す
trainer-offline = トレーニングのこの部分は、まだ端末にありません。
says-marked-safe = 安全の印あり
says-unmarked = 印なし
marked-safe = { $count }マスに安全の印を付けました。
puzzle = 問題
says-you-flagged = あなたが旗を立てたマス
puzzle-all-proved = ここで証明できるのは以上です。
refuted-mine = この配置はすべての数字を満たしますが、輪のマス<unseen>（{ $place }）</unseen>は地雷ではありません。
refuted-safe = この配置はすべての数字を満たしますが、輪のマス<unseen>（{ $place }）</unseen>は地雷です。
puzzle-task = 必ず安全なマスをすべて開き、必ず地雷のマスすべてに旗を立ててください。ほかはそのままにします。
puzzle-mark-first = 先にマスに印を付けてください。
puzzle-missed = 付けた印は正解ですが、あと{ $count }マス証明できます。
answer-guess = それは勘です。
answer-wrong = 違います。
answer-right = 正解です。
answer-partial = まだあります。
show-proof = 証明を見る
give-up = わからない
check = 答え合わせ
back-to-lessons = レッスン一覧に戻る

## Lessons

teach-all-mines = 数字は周囲8マスにある地雷の数です。接している未開のマスが、まだ必要な地雷の数と同じなら、それらはすべて地雷です。
teach-all-safe = 数字の地雷がすべて見つかっていれば、それ以上の地雷はありません。周りのほかの未開のマスはすべて安全です。
teach-1-1 = 未開のマスの壁沿いに1が2つ並び、最初の1は2マスにしか接していません。その地雷はこの2マスのどちらかにあり、次の1も両方に接しています。だから次の1の3つ目のマスは安全です。
teach-1-2 = 壁沿いに1と2が並んでいます。共通の2マスに入る地雷は1個だけなので、もう1個は2の3つ目のマスにあります。これで1は満たされ、1の外側のマスは安全です。
teach-1-1-corner = 1-1 は角でも使えます。ある1が別の1の未開のマスすべてに接していれば、地雷は共通です。その1のほかのマスは、いくつあってもすべて安全です。
teach-1-2-corner = 1-2 は角でも使えます。1が接していない2のマスが1つだけなら、それは地雷です。すると1だけが接するマスはすべて安全です。
teach-1-2-1 = 1-2 を両側から読んだ形です。地雷は2つの1の正面にあります。2の正面のマスと、それぞれの1の外側のマスは安全です。
teach-1-2-2-1 = 1-2 が背中合わせに2つ並んだ形です。地雷は2つの2の正面にあります。1の正面と、その外側のマスは安全です。
teach-1-1-reduced = 数字を読む前に、旗の立った判明済みの地雷を引きます。地雷1個に接する2は1、2個に接する3も1です。見慣れない並びの多くが、実は 1-1 です。
teach-1-2-reduced = 判明した地雷を各数字から引いて、1と2の並びを探します。地雷1個を共有する 2-3 は 1-2 です。最初の数字だけが地雷に接する 2-2 も同じです。
teach-1-2-1-reduced = 判明した地雷を引くと、2-3-2 や 2-2-1 が 1-2-1 になることがあります。地雷は両端の正面にあり、残りは安全です。
teach-1-2-2-1-reduced = 判明した地雷を引くと、並んだ4つの数字が 1-2-2-1 になることがあります。地雷は真ん中2つの正面にあり、残りは安全です。
teach-hole = 壁のくぼみに数字があります。その手前の数字には、くぼみの両脇のマスから地雷が1個必要です。くぼみの数字も1個だけ必要なら、奥のマスは安全です。
teach-pair = 数字2つの定石は、どれも考え方は1つです。共通のマスに地雷が最大・最小でいくつ入るかを考えます。そして、片方だけが接するマスに何個残るかを見ます。
teach-1-3-1-corner = 角の3を2つの1が挟んでいます。どちらの1の側にも地雷は1個しか置けないので、3個目は角のマスにあります。それぞれの1の外側のマスは安全です。
teach-2-2-2-corner = 3つの2が角を囲んでいます。両端の2はそれぞれ、真ん中の2との共通のマスに地雷を1個以上置きます。これで真ん中の2は満たされるので、角のマスは安全で、両端の2の外側のマスは地雷です。
teach-chain = 数字2つでは足りないこともあります。どれかはわからなくても、地雷の個数が決まっているマスの組を探します。その個数を次の数字へ、また次へと運び、マスが確定するまで続けます。
teach-count = 終盤では、地雷の残り数も手がかりです。数字に必要な地雷の最小数か、入る最大数を求めます。それで残り数を使い切るなら、ほかのマスが確定します。

## Our numbers

numbers-introduction = これは Sapper { $version } の監査が{ $date }に出力した数値です。<code>{ $command }</code> で誰でも再実行できます。
audit-passed = 合格
audit-failed = 不合格

## How to play

help-game = ルール
help-goal = 地雷のないマスをすべて開きます。地雷を開くと負けです。
help-number-picture = 周囲8マスのうち7マスが開き、残り1マスに旗が立っている1
help-number = 数字は周囲8マスにある地雷の数です。この真ん中の1は未開のマス1つにしか接していないので、そこが地雷です。空白のマスの周りに地雷はなく、自動で開きます。
help-flags = 旗は自分用のメモです。うっかり開くのを防ぎ、残り数を1つ減らします。旗なしでもクリアできます。
help-learn = <learn>はじめてのゲーム</learn>なら、これらを1分で覚えられます。
help-boards = 盤面と最初の一手
help-label = 盤面の上のラベルから、サイズと種類を選んだり、設定を開いたりできます。
help-custom-tiles = 5 × 5〜30 × 24
help-custom-mines = 35%まで、最大251
help-classic = <b>クラシック。</b>どこから開いてもかまいません。地雷はそのマスと周囲を避けて、あとから置かれます。途中で勘が必要になることがあります。
help-no-guess = <b>運ゲーなし（NG）。</b>輪から始めます。そこから数字を1つか2つずつ読むだけで、最後までクリアできます。
help-hard = <b>ハード。</b>勘は不要ですが、どこかで3つ以上の数字か、地雷の残り数が必要になります。
help-controls = 操作
help-to = 操作
help-touch = タッチ
help-mouse = マウス
help-keys = キー
help-tap = タップ
help-left = 左
help-dig-keys = <kbd>Enter</kbd> <kbd>D</kbd>
help-hold = 長押し
help-right = 右
help-flag-keys = <kbd>F</kbd> <kbd>Space</kbd>
help-tap-number = 数字をタップ
help-chord-buttons = 左、中、または両方
help-chord-keys = <kbd>Enter</kbd> <kbd>D</kbd> <kbd>Space</kbd>
help-move = 移動
help-drag = ドラッグ
help-wheel = ホイール
help-arrows = 矢印。<kbd>Shift</kbd> で5マス
help-hint-button = 「ヒント」ボタン
help-new-button = 「新規」ボタン
help-zoom = 拡大
help-pinch = ピンチ
help-tile-size = 設定の「マスの大きさ」
help-tools = 盤面の下の「旗」ボタンで、タップと長押しが入れ替わります。タッチを取り消すには、指を外へ滑らせます。
help-pointer = マウスが盤面の上にあると、矢印キーを使うまでは <kbd>D</kbd>、<kbd>F</kbd>、<kbd>Space</kbd> がその下のマスに働きます。1.5クリックは、右ボタンで旗を立てて押したまま、数字を左クリックします。
help-chord-picture = 旗1本に接する1。ほかの未開のマスは安全
help-chords = <b>両クリック（コーディング）。</b>旗がそろった数字を押すと、周りの残りのマスが一度に開きます。旗が間違っていると地雷を開いてしまいます。
help-tips = コツ
help-sure-things = <b>まず確実なところから。</b>地雷がすべて見つかった数字の周りは安全です。足りない地雷の数と未開のマスの数が同じなら、すべて地雷です。考え込む前に、盤面全体でこれを探しましょう。
help-compare-picture = 左端に並んだ2つの1。3つ目の未開のマスは安全
help-compare = <b>2つの数字を比べる。</b>端の1の地雷は2マスのどちらかです。隣の1も両方に接しているので満たされ、3つ目のマスは安全です。
help-1-2-1-picture = 未開の5マスの下に 1、2、1。1の上が地雷で、残りは安全
help-1-2-1 = <b>1-2-1。</b>まっすぐな壁沿いでは、2はどちらの1よりも地雷が1個多く必要で、その1が接しないマスを1つずつ持っています。だから地雷は1の正面にあり、2の正面は安全です。
help-counter = <b>終盤は残り数を使う。</b>マスが少なくなると、数字に合う配置が2つあっても、地雷の数が合うのは1つだけのことがあります。
help-strike = <b>ミスのあとは、</b>解除された地雷が旗と同じ扱いになります。周りの数字を見直し、原因になった旗を確かめましょう。
help-hints = ヒントと振り返り
help-hint = <b>ヒント</b>は注目すべき数字を光らせます。もう一度押すと、何がなぜ証明できるかを、開けるマスまで順に示します。旗を立て済みのステップは飛ばします。ヒントを使うとゲームは練習になり、デイリーの本番では使えません。
help-why = <b>なぜ？</b>は論理で避けられた負けのあとに現れ、証明を示します。<b>続ける</b>は最後の手を取り消し、練習として続けます。
help-review = <b>振り返り</b>は終わったゲームを再生し、その時に見えていた情報で各手を判定します。確実に安全なマスがなければやむを得ない勘、あれば不要な勘です。マスを押すとそれを開いた手に移動し、「ここから試す」で練習として続けられます。すべてのゲームは<records>記録</records>にあります。
help-review-keys = 振り返りでは、左右の矢印で1手ずつ、<kbd>Shift</kbd> と一緒なら勘や長考の場面へ移動します。<kbd>Space</kbd> で再生、<kbd>C</kbd> で各マスの地雷の確率（%）を表示、<kbd>T</kbd> でそこから試します。
help-daily-title = 今日の地雷原（デイリー）
help-daily = 毎日、全員が同じ運ゲーなしの盤面（16 × 16、地雷40個）に1回だけ挑戦します。踏んだ地雷は2個目までは解除され、それぞれ15秒加算されます。3個目で終了です。
help-streak = 毎日続けて勝つと連勝になり、負けるか1日休むと途切れます。終わったあとは練習として遊び直したり、マスの中身がわからないダイヤル画像を共有したりできます。過去のデイリーは<records>記録</records>のカレンダーにあります。
help-questions = よくある質問
help-ask-figures = 3BV と効率とは？
help-answer-figures = 3BV は両クリックなしで盤面をクリアする最少のクリック数で、盤面の手間を表します。3BV/s は速さです。効率は 3BV を、無駄なものも含むクリック数で割った値で、両クリックが上手だと100%を超えます。ZiNi は、地雷を知っている人が両クリックを使ったときの最少クリック数の推定です。推移は<records>記録</records>で見られます。
help-ask-ring = なぜ輪から始めるのですか？
help-answer-ring = そのマスから解けることが証明されているからです。別のマスからでは成り立たないかもしれません。設定で自動的に開くこともできます。
help-ask-luck = 負けたのは運のせい？
help-answer-luck = フリープレイで負けると、Sapper は開いていた数字から何が言えたかを計算し、確実に安全だったマスにチェックを付けます。オフラインでも動きます。
help-ask-stuck = ほかのマインスイーパーでも使えますか？
help-answer-stuck = はい。<solve>次の一手</solve>にスクリーンショットを渡すと、次の手を見つけて証明します。<train>トレーニング</train>では、そのもとになる定石を学べます。
help-ask-challenge = 友だちに挑戦状を送るには？
help-answer-challenge = クリアしたら「共有」、続けて「友だちに挑戦状」を押します。友だちは同じ盤面であなたのペースと競い、挑戦状を返すこともできます。すべてはリンクに入っていて、今日のデイリーのリンクからマスの中身はわかりません。
help-ask-midnight = デイリーはいつ替わりますか？
help-answer-midnight = 端末の時刻で午前0時です。東にいる友だちほど早く遊べます。日付をまたいだ挑戦は、始めた日の分になります。
help-ask-quit = 途中でやめたら？
help-answer-quit = ページを閉じたり隠したりすると時計が止まり、戻れば続きから遊べます。「新規」や盤面の選択はフリープレイを破棄し、何も記録しません。リンク、やり直し、デイリーに移った場合は<records>記録</records>に残ります。デイリーの挑戦はやり直せませんが、続きから遊べます。
help-ask-records = 記録はどこにありますか？
help-answer-records = このブラウザーの中だけです。アカウントも Cookie もトラッカーもありません。コピーや移行には「記録」からエクスポートしてください。やり直し、リンク、過去のデイリーなどの練習で記録が変わることはありません。
help-evidence = 根拠
help-numbers = <numbers>検証データ</numbers>で、盤面と判定を支える検査を見られます。

## Proofs

number-word = { $count }
step-blank = この<this>空白</this>は地雷に接していません。<safe>周りの未開の{ WORD($safe) }マス</safe>は安全です。
step-full = この<this>{ $this }</this>は、すでに地雷{ WORD($this) }個に接しています。<safe>周りのほかの未開の{ WORD($safe) }マス</safe>は安全です。
step-mines =
    { $mined ->
        [1] <mined>そのマス</mined>は地雷です
       *[other] <mined>その{ WORD($mined) }マス</mined>はすべて地雷です
    }
step-others-safe = <safe>その数字のほかの{ WORD($safe) }マス</safe>は安全です
step-only = この<this>{ $this }</this>が接している未開のマスは{ WORD($mined) }マスだけです。{ step-mines }。
step-needs = この<this>{ $this }</this>にはあと{ WORD($mined) }個の地雷が必要で、残りは{ WORD($mined) }マスだけです。{ step-mines }。
step-pattern = { $name } の定石です。
step-hidden-pattern = { $shown } に隠れた { $name } の定石です。
step-more =
    { $reduced ->
        [yes] 判明した地雷を引くと、この<this>{ $this }</this>はその<that>{ $that }</that>より地雷が{ WORD($mined) }個多く必要で、前者だけが接するマスは{ WORD($mined) }マスしかありません。{ step-mines }。
       *[no] この<this>{ $this }</this>はその<that>{ $that }</that>より地雷が{ WORD($mined) }個多く必要で、前者だけが接するマスは{ WORD($mined) }マスしかありません。{ step-mines }。
    }
step-then-fill = すると共通のマスだけでその<that>{ $that }</that>の地雷がそろうので、{ step-others-safe }。
step-within =
    { $reduced ->
        [yes] 判明した地雷を引くと、この<this>{ $this }</this>には地雷が{ WORD($need) }個必要で、残りのマスはすべてその<that>{ $that }</that>にも接しています。それらのマスでその<that>{ $that }</that>の地雷もそろうので、{ step-others-safe }。
       *[no] この<this>{ $this }</this>には地雷が{ WORD($need) }個必要で、残りのマスはすべてその<that>{ $that }</that>にも接しています。それらのマスでその<that>{ $that }</that>の地雷もそろうので、{ step-others-safe }。
    }
step-corner = 角の { $name } です。
step-outcome =
    { $safe ->
        [0] <mined>印の{ WORD($mined) }マス</mined>は地雷になります
       *[other]
            { $mined ->
                [0] <safe>印の{ WORD($safe) }マス</safe>は安全になります
               *[other] <safe>印の{ WORD($safe) }マス</safe>は安全に、<mined>別の{ WORD($mined) }マス</mined>は地雷になります
            }
    }
step-together = <this>この{ WORD($numbers) }個の数字</this>をまとめて考えます。すべてを満たすどの配置でも、{ step-outcome }。
step-found = 地雷は全部で{ $total }個、判明したのは{ $found }個です
step-count = 地雷の残り数で決まります。{ step-found }。
step-none-left = 地雷は残っていないので、<safe>印の{ WORD($safe) }マス</safe>は安全です。
step-as-many = 残りの地雷は{ WORD($left) }個で、残りのマスも同じ数です。<mined>残りはすべて地雷です</mined>。
step-elsewhere =
    { $numbers ->
        [1] 残りの地雷は{ WORD($left) }個で、そのすべてが<this>この数字</this>の周りに必要です。<safe>それ以外の場所の{ WORD($safe) }マス</safe>は安全です。
       *[other] 残りの地雷は{ WORD($left) }個で、そのすべてが<this>この{ WORD($numbers) }個の数字</this>の周りに必要です。<safe>それ以外の場所の{ WORD($safe) }マス</safe>は安全です。
    }
step-placings =
    { $numbers ->
        [1] 残りの地雷は{ WORD($left) }個です。<this>この数字</this>に合うようにどう置いても、{ step-outcome }。
       *[other] 残りの地雷は{ WORD($left) }個です。<this>この{ WORD($numbers) }個の数字</this>に合うようにどう置いても、{ step-outcome }。
    }
step-unargued = <this>これらの数字</this>を合わせると、印のマスが確定します。完全な証明を見るには接続が必要です。
step-uncounted = 地雷の残り数で、印のマスが確定します。完全な証明を見るには接続が必要です。
line-this =
    { $fact ->
        [needs] この<this>{ $this }</this>には地雷が{ WORD($count) }個必要です
        [more] この<this>{ $this }</this>には地雷があと{ WORD($count) }個必要です
        [safe] <this>{ $this }</this>は安全です
        [mine] <this>{ $this }</this>は地雷です
        [mines] <this>{ $this }</this>はすべて地雷です
        [least] <this>{ $this }</this>の地雷は{ WORD($count) }個以上です
        [most] <this>{ $this }</this>の地雷は{ WORD($count) }個以下です
       *[exactly] <this>{ $this }</this>の地雷はちょうど{ WORD($count) }個です
    }
line-place =
    { $place ->
        [number] その<that>{ $that }</that>の周り
       *[region] <that>{ $that }</that>の中
    }
line-lies = { line-this }。これは{ line-place }にあります。
line-overlaps = { line-this }。そのうち{ WORD($shared) }マスが{ line-place }にあります。
line-inside = { line-this }。その未確定のマスは、すべて{ line-place }にあります。
line-at-most = { line-this }。したがって、{ line-place }にある共通のマスの地雷は、多くても{ WORD($puts) }個です。
line-at-least = { line-this }。{ line-place }にないマスは{ WORD($own) }マスだけなので、共通のマスに地雷が少なくとも{ WORD($puts) }個あります。
line-result =
    { $result ->
        [safe] は安全です
        [mines]
            { $size ->
                [1] は地雷です
               *[other] はすべて地雷です
            }
        [least] の地雷は{ WORD($bound) }個以上です
        [most] の地雷は{ WORD($bound) }個以下です
       *[exactly] の地雷はちょうど{ WORD($bound) }個です
    }
line-rest =
    { $fact ->
        [needs] その<that>{ $that }</that>には地雷が{ WORD($count) }個必要なので、共通のマスを除いた{ WORD($size) }マス（<result>{ $name }</result>）{ line-result }。
        [more] その<that>{ $that }</that>には地雷が{ WORD($count) }個足りていなかったので、共通のマスを除いた{ WORD($size) }マス（<result>{ $name }</result>）{ line-result }。
        [safe] <that>{ $that }</that>は安全なので、共通のマスを除いた{ WORD($size) }マス（<result>{ $name }</result>）{ line-result }。
        [mine] <that>{ $that }</that>は地雷なので、共通のマスを除いた{ WORD($size) }マス（<result>{ $name }</result>）{ line-result }。
        [mines] <that>{ $that }</that>はすべて地雷なので、共通のマスを除いた{ WORD($size) }マス（<result>{ $name }</result>）{ line-result }。
        [least] <that>{ $that }</that>の地雷は{ WORD($count) }個以上なので、共通のマスを除いた{ WORD($size) }マス（<result>{ $name }</result>）{ line-result }。
        [most] <that>{ $that }</that>の地雷は{ WORD($count) }個以下なので、共通のマスを除いた{ WORD($size) }マス（<result>{ $name }</result>）{ line-result }。
       *[exactly] <that>{ $that }</that>の地雷はちょうど{ WORD($count) }個なので、共通のマスを除いた{ WORD($size) }マス（<result>{ $name }</result>）{ line-result }。
    }
line-total = { step-found }。だから、残りの{ WORD($size) }マス（<result>{ $name }</result>）{ line-result }。
line-clash =
    { $fact ->
        [needs]
            { $count ->
                [0] しかし、その<that>{ $that }</that>に必要な地雷はありません。<result>矛盾します</result>。
               *[other] しかし、その<that>{ $that }</that>に必要な地雷は{ WORD($count) }個だけです。<result>矛盾します</result>。
            }
        [more]
            { $count ->
                [0] しかし、その<that>{ $that }</that>に必要な地雷はもうありません。<result>矛盾します</result>。
               *[other] しかし、その<that>{ $that }</that>に必要な地雷はあと{ WORD($count) }個だけです。<result>矛盾します</result>。
            }
        [safe] しかし、<that>{ $that }</that>は安全です。<result>矛盾します</result>。
        [mine] しかし、<that>{ $that }</that>は地雷です。<result>矛盾します</result>。
        [mines] しかし、<that>{ $that }</that>はすべて地雷です。<result>矛盾します</result>。
        [most] しかし、<that>{ $that }</that>の地雷は{ WORD($count) }個以下です。<result>矛盾します</result>。
       *[exactly] しかし、<that>{ $that }</that>の地雷は{ WORD($count) }個だけです。<result>矛盾します</result>。
    }
line-suppose =
    { $state ->
        [mine] マス<result>{ $name }</result>が地雷だと仮定します。
       *[safe] マス<result>{ $name }</result>が安全だと仮定します。
    }
line-refuted =
    { $state ->
        [mine] よって<result>{ $name }</result>は安全ではありえず、地雷です。
       *[safe] よって<result>{ $name }</result>は地雷ではありえず、安全です。
    }

## Patterns

pattern-all-mines = マスの数がぴったり
pattern-all-safe = 地雷がすべて判明
pattern-1-1 = 壁沿いの 1-1
pattern-1-2 = 壁沿いの 1-2
pattern-1-1-corner = 角の 1-1
pattern-1-2-corner = 角の 1-2
pattern-1-2-1 = 1-2-1
pattern-1-2-2-1 = 1-2-2-1
pattern-1-1-reduced = 隠れた 1-1
pattern-1-2-reduced = 隠れた 1-2
pattern-1-2-1-reduced = 隠れた 1-2-1
pattern-1-2-2-1-reduced = 隠れた 1-2-2-1
pattern-hole = 壁のくぼみ
pattern-pair = 任意の2つの数字
pattern-1-3-1-corner = 角の 1-3-1
pattern-2-2-2-corner = 角の 2-2-2
pattern-chain = 数字の連鎖
pattern-count = 地雷を数える

## Advice

advice-coin-toss = この2択はほかのどこを開いても確定しないので、後回しにしても得はありません。
advice-unavoidable = この勘はほかのどこを開いても避けられないので、後回しにしても得はありません。
advice-safe = このマスは確実に安全です。
advice-safe-or-toss = このマスは安全か、2択の片方のどちらかなので、後回しにしても危険は減りません。
advice-safest = これより安全なマスはありません。
advice-tells = 最も安全なマスを開いても何もわかりませんが、このマスならわかることがあります。
advice-leads-on = 最も安全なマスでは、また勘が必要になります。このマスなら道が開けるかもしれません。
advice-better-later = 今は別のマスのほうが安全ですが、このマスのほうがその後の勝率が高くなります。
advice-cleared = 安全なマスはすべて開いています。

## Refusals of a position

position-empty = 局面にマスがありません。
position-too-large = 局面は最大 { $most } × { $most } マスです。{ $width } × { $height } は使えません。
position-total-of-part = 盤面の一部では、範囲外に地雷がいくつあるかわからないため、総数は使えません。総数を省くか、盤面全体を入力してください。
position-no-room = 合う配置がありません。この局面に入る地雷は{ $known }〜{ $room }個で、{ $mines }個は入りません。
position-huge-total = 合う配置がありません。この局面に入る地雷は{ $known }〜{ $room }個で、そんなに多くは入りません。
position-wrong-total = この局面に合う配置はありません。総数{ $mines }個では数字を満たせません。
position-unmet = この局面に合う配置はありません。すべての数字を同時には満たせません。
position-number = { $row }行{ $col }列の{ $number }
position-at-odds = この局面に合う配置はありません。{ $numbers }が矛盾しています。
position-overfull = この局面に合う配置はありません。{ $number }に接する判明済みの地雷が多すぎます。
position-cramped = この局面に合う配置はありません。{ $number }の周りの未開のマスが少なすぎます。

## Refusals of a picture

picture-not-a-picture = これは PNG、JPEG、WebP の画像ではありません。スクリーンショットを撮って送ってください。
picture-damaged = この画像は途中で切れているか壊れています。撮り直してください。
picture-too-many-bytes = この画像は { $limit } MiB を超えています。切り抜くか、JPEG で保存してください。
picture-too-many-pixels = この画像は{ $limit }ピクセルを超えています。盤面だけに切り抜いてください。
picture-no-board = この画像には数字のある盤面が見つかりません。もっと近くで切り抜くか、ゲームを拡大するか、局面を描いてください。
picture-too-many-tiles = この盤面は1辺が{ $limit }マスを超えています。詰まっている場所だけに切り抜いてください。
picture-unclear = この画像には不鮮明なマスが多すぎます。もっと鮮明か大きい画像を送るか、局面を描いてください。
picture-contradictory = この画像から読み取った数字が矛盾しています。もっと鮮明か大きい画像を送るか、局面を描いてください。
picture-unsure = 次のマスは不鮮明なため、未開として扱います：{ $tiles }。
picture-more-unsure = 次のマスなどは不鮮明なため、未開として扱います：{ $tiles }。

## Refusals of a post

post-name-blocked = そのニックネームは使えません。別のものにしてください。
post-ticket-used = このチケットは使用済みです。
post-no-entry = 記録 { $id } はありません。
post-wrong-key = それは記録 { $id } のキーではありません。
post-name-control = 名前に { $code } は使えません。制御文字か、見えない文字か、文字の向きを変える文字です。
post-name-invisible = 名前には見える文字が1つ以上必要です。
post-name-long = 名前は{ $most }文字までです。{ $length }文字は使えません。
post-ticket-expired = このチケットは期限切れです。発行から{ $days }日を過ぎています。
post-ticket-foreign = このチケットはこのサーバーのものではないか、改変されています。
post-lost = この手順はチケットの盤面では負けです。最後の手で地雷を開きます。
post-unfinished = この手順ではチケットの盤面をクリアしていません。
post-too-easy = この盤面は簡単すぎて対象外です。3BV は{ $bbbv }で、最低{ $least }が必要です。
post-too-long = このゲームの時間は、チケットの発行からの時間を超えています。
post-too-fast = この速さは人間には不可能です。上限は毎秒 { $limit } 3BV です。
post-burst = { $move }手目までの連打は人間には不可能です。上限は 3BV を進める手が一度に{ $burst }手、その後は毎秒{ $rate }手です。
post-no-week = { $text } は週ではありません。2026-W52 のような実在の ISO 週を書いてください。

## Reading a file

at-line = { $line }行目：
at-row = 盤面の{ $row }行目：
at-item = リストの{ $item }番目：
at-file = { $name }：
file-total-unused = これは地雷{ $mines }個の盤面なので、指定された総数は使いませんでした。
file-maybe-part = 盤面の一部かもしれないため、地雷の総数は使いませんでした。
file-two-totals = テキストの総数は{ $stated }ですが、{ $given }が指定されました。{ $used }を使いました。
file-too-many-lines = ファイルが長すぎます。上限は{ $limit }行です。
file-too-many-boards = 一度に読める盤面は{ $limit }件までです。
file-one-position = 一度に読める局面は1件だけです。
file-too-many-games = 一度に読めるゲームは{ $limit }件までです。
file-wrong-count = 地雷は{ $mines }個とされていますが、盤面には{ $drawn }個あります。
file-unknown = これはテキストでも、MBF、ABF、リプレイのファイルでもありません。
file-long-line = 行が{ $limit }文字を超えています。
file-nothing = 盤面も局面も見つかりません。Sapper が読めるのは、テキストのマス目、Tatham のゲーム ID、リンク、JSON、MBF、ABF、リプレイです。
file-unknown-line = この行は、知られているどの形式の盤面でもありません。
json-cut = この JSON は壊れています。途中で切れています。
json-broken = この JSON は壊れています：{ $cause }。
json-long-array = 配列は{ $limit }文字までです。
json-cut-array = この配列は途中で切れているか、一部が ... で省略されています。
json-no-board = このリストに盤面はありません。
json-long = この JSON は{ $limit }文字を超えています。JSON Lines を使ってください。
json-deep = この JSON は入れ子が深すぎます。
json-long-number = この JSON には長すぎる数値があります。
json-shape = JSON の盤面は、"rows" が文字列のリストであるオブジェクトです。
json-wrong-side = "{ $field }" は{ $stated }ですが、行から求めると{ $drawn }です。
json-lists = 局面の "cut" と "flags" はリストです。
json-rows = マス目は1〜{ $most }行で、どの行にもマスが必要です。
json-tile = "{ $field }" は { "{" }"row": 4, "col": 4{ "}" } のようなマスです。
json-no-number = "{ $field }" が数値ではありません。
json-no-whole-number = "{ $field }" が0〜{ $most }の整数ではありません。
link-position-damaged = この局面のリンクは壊れています。一部が欠けているか、入力ミスがあります。
link-bad-size = このリンクの b は 1、2、3 か、幅2桁と高さ2桁でなければなりません。
link-cut = この LlamaSweeper のリンクは切れているか誤っています。m には 0-9 と a-v が{ $length }文字必要です。
mbf-cut-header = 盤面ファイルがヘッダーの途中で切れています。
mbf-cut = 盤面ファイルが切れているか、個数が誤っています。地雷{ $mines }個のうち{ $listed }個しかありません。
mbf-overlong = 盤面ファイルの個数が誤っています。地雷{ $mines }個のあとにもデータが続いています。
mbf-outside = { $row }行{ $col }列の地雷が { $width } × { $height } の盤面の外にあります。
mbf-repeated = { $row }行{ $col }列の地雷が重複しています。
view-hides-mines = 見出し [real] の下のマス目には、すべての地雷が必要です。
view-wrong-size = 表示の大きさが盤面と違います。
view-differs = 表示の{ $col }列目が盤面と一致しません。
tatham-other-puzzle = これは Mines ではなく、Simon Tatham の別のパズルのセーブデータです。
tatham-cut-save = このセーブデータは切れているか壊れています。PARAMS と DESC が必要です。
tatham-seed = このゲーム ID にはシードしかなく、地雷がありません。Mines でマスを1つ開いてから、Game > Specific の ID をコピーしてください。
tatham-damaged = このゲーム ID は壊れています。WxH: のあとは x,y、次に u か m、そして16進数です。
tatham-size = このゲーム ID の盤面（{ $width } × { $height }）は、Sapper で遊べるサイズではありません。
tatham-length = このゲーム ID は短すぎるか長すぎます。{ $width } × { $height } の盤面には16進数が{ $wanted }桁必要ですが、{ $given }桁です。

## Reading a typed grid

grid-empty = このマス目にはマスがありません。
grid-some-numbers = 一部の数字だけがある盤面として読みました。局面なら、地雷の総数を指定してください。
grid-two-legends = 数字からは「{ $first }」と「{ $second }」の2通りに読めます。未開のマスを ?、旗を F、空白を 0 にして区別してください。
grid-two-sizes = 数字からは「{ $first }」と「{ $second }」の2通りに読めます。上の行に 9x9 のようにサイズを書いて区別してください。
grid-read-as-position = 局面として読みました（{ $legend }）。
grid-read-as-board = 盤面として読みました（{ $legend }）。
grid-size = マス目は { $width } × { $height }
grid-symbol =
    { $meaning ->
        [mine] { $symbol } は地雷
        [flag] { $symbol } は旗
        [covered] { $symbol } は未開
       *[empty] { $symbol } は空白
    }
grid-wrong-number = { $col }列目は{ $number }ですが、周りの地雷は{ $count }個です。
grid-unmet = 「{ $legend }」と読むと{ $col }列目の { $symbol } を満たせず、ほかの読み方も合いません。
grid-misplaced = 「{ $legend }」と読むと{ $col }列目の { $symbol } は未開のマスの隣に置けず、ほかの読み方も合いません。
grid-no-reading = これらの記号に合う読み方がありません。地雷には * を使ってください。
grid-no-layout = 「{ $legend }」と読むと、この局面に合う配置がありません。
grid-blank-line = この空行は、1つの盤面の途中とも、2つの盤面の区切りとも取れます。削除するか、タイトルに置き換えてください。
grid-stray = この行の { $symbol } は、どのマスにも当てはまりません。
grid-framed = 外周をマスではなく枠とみなしました。マス目は { $width } × { $height } です。
grid-spaces = スペースをマスとみなしました。マス目は { $width } × { $height } です。
grid-uneven = この行は{ $tiles }マスですが、ほかの行は{ $width }マスです。
grid-too-large = このマス目は行か列が{ $most }を超えています。
grid-long-row = 1行は{ $limit }文字までです。
grid-encoding = この行は古い文字コードです。UTF-8 で保存してください。
grid-labels = この行には列名が{ $labels }個ありますが、各行は{ $width }マスです。
grid-header = 見出しは { $stated } ですが、マス目は { $width } × { $height } です。
grid-two-totals = ここには地雷{ $mines }個とありますが、{ $line }行目には{ $other }個とあります。
grid-total-line = { $line }行目は盤面の行ではなく、地雷の総数とみなしました。

## Reading and saving a replay

archive-nested = アーカイブの中にアーカイブがあります。先に展開してください。
replay-unknown = これは AVF、EVF、RMV、RAWVF のリプレイではないか、操作の記録の前で切れています。
archive-too-large = アーカイブが大きすぎます。上限は展開後{ $limit }バイトです。
archive-too-many = アーカイブ内のファイルが多すぎます。上限は{ $limit }個です。
archive-cut = この ZIP ファイルは切れているか壊れています。
archive-empty = この ZIP ファイルは空です。
archive-password = このファイルにはパスワードがあります。先に展開してください。
archive-method = このファイルは特殊な方式で圧縮されています。先に展開してください。
archive-damaged = このファイルはアーカイブの中で壊れています。
replay-too-large = リプレイが大きすぎます。上限は{ $limit }バイトです。
replay-unknown-event = この { $format } ファイルは壊れています。不明な種類の操作（{ $code }）があります。
replay-cut = この { $format } ファイルは途中で切れています。
rawvf-count = 個数が誤っています。地雷{ $mines }個とありますが、実際は{ $laid }個です。
rawvf-no-board = この RAWVF ファイルは途中で切れていて、盤面がありません。
rawvf-missing = この RAWVF ファイルには { $field } がありません。
rawvf-no-number = { $field } が正の整数ではありません。
rawvf-cut-board = この RAWVF ファイルは盤面の途中で切れています。
rawvf-row = ここは * か 0 が{ $width }マス並ぶ行のはずです。
rawvf-event = この操作は途中で切れていて、ピクセル座標 (x y) がありません。
replay-mvf = これは Minesweeper Clone の MVF リプレイで、Sapper では読めません。RAWVF に変換してください。
rmv-version = この RMV ファイルはバージョン{ $version }です。Sapper が読めるのは1と2です。
rmv-count = この RMV ファイルの個数は誤っています。盤面の地雷が{ $mines }個ではありません。
rmv-damaged = この RMV ファイルは壊れています。マスの大きさがありません。
avf-cut = この AVF ファイルは切れているか壊れています。地雷のあとに操作の記録がありません。
avf-count = この AVF ファイルの個数は誤っています。地雷が{ $mines }個とも{ $other }個とも書かれています。
evf-count = この EVF ファイルの個数は誤っています。地雷{ $mines }個とありますが、実際は{ $laid }個です。
evf-too-long = このゲームは長すぎます。EVF ファイルに入るのは49日までです。
replay-turned = 盤面は行と列を入れ替え、横向きに表示しています。
replay-held-back = 初手の前に立てた旗が、最初に開く領域を止めていました。Sapper ではその旗を立てられないため、振り返りではそれらのマスが実際より早く開きます。
replay-held-back-unjudged = 初手の前に立てた旗が最初に開く領域を止め、その後に推測で開くか地雷を踏んでいます。Sapper ではその旗を立てられないため、このゲームを実際のとおりに判定できません。
replay-cut-events = このリプレイは途中で切れています。ゲームが終わる前に操作の記録が終わっています。
replay-no-dig = このリプレイではマスが1つも開かれていません。
replay-planted = このゲームは、根拠のない手の下に地雷を置くモードで負けています。ファイルにあるのは変更後の盤面で、プレイヤーが見た盤面ではないため、手を判定できません。
replay-not-won = このリプレイはクリアとされていますが、そのクリックでは盤面をクリアできません。
replay-too-many-moves = このリプレイは1ゲームの上限の{ $limit }手を超えています。

## The audit

audit-title-dailies = 10年分のデイリー
audit-method-dailies = 各日の盤面を本番と同じ手順で探し、あらためて計測して解きます。数字の比較が必要で、それより深い論理は不要なこと、2つの範囲に収まること、回転や反転をしてもほかと重ならないことを確かめます。
audit-title-no_guess = 運ゲーなしの盤面に勘は不要
audit-method-no_guess = 各盤面をコードから読み戻し、開いた数字しか見えない検査器がプレイします。誤った推論とは、実際の地雷と矛盾するものか、ソルバーと検査器で難度が食い違うものです。
audit-title-hard = ハードは本当に難しい
audit-method-hard = 遅く単純なプログラムがハードの各盤面をプレイし、行き詰まりを必要な論理ごとに数えます。検査器と一致し、残り数だけでなく3つ以上の数字が必要な場面が1つ以上なければなりません。
audit-title-classic = クラシックの最初の一手は安全
audit-method-classic = ランダムな初手から、ゲームと同じ方法で盤面を作ります。3つの標準サイズと、ランダムなカスタムサイズで行います。
audit-title-bbbv = 3BV を2通りに数える
audit-method-bbbv = 一方はビット演算で領域をまとめて開き、もう一方は1マスずつクリックします。盤面は幅5〜30マス、高さ5〜24マスです。
audit-title-brute_force = 検査器と総当たりの比較
audit-method-brute_force = 小さな局面に合う配置をすべて列挙します。検査器は、どの配置でも同じになるマスだけを、もれなく確定としなければなりません。
audit-title-uniformity = 盤面に偏りはない
audit-method-uniformity = 遅く単純なプログラムが、6 × 5・地雷4個の運ゲーなしの盤面をすべて列挙します。生成器はその中だけから、ほぼ均等に選ばなければなりません。p が 0 か 1 から100万分の1以内なら不合格です。
audit-title-hard_uniformity = ハードの盤面に偏りはない
audit-method-hard_uniformity = 多すぎて列挙できないため、上級ハードの盤面を、単純なシャッフルで見つけた同数の盤面と比べます。3BV、最初に開く領域、開始マス、論理の構成が同様でなければなりません。p が100万分の1未満なら不合格です。
audit-title-guesses = 勘が必要なクラシック盤面の割合
audit-method-guesses = 検査器がランダムな初手からあらゆる論理で各盤面をプレイし、初級は遅く単純なプログラムでも確認します。範囲は95%のウィルソン区間です。
audit-agree = 一致
audit-shapes = 形の種類
audit-certain = 確定したマス
audit-of-positions = { $all }局面中{ $count }局面
audit-of = { $all }中{ $count }
audit-count = { $count }
audit-share = { NUMBER($share, minimumFractionDigits: 1) }%（{ NUMBER($low, minimumFractionDigits: 1) }%〜{ NUMBER($high, minimumFractionDigits: 1) }%）
audit-exact-count = 地雷の数が正確
audit-clear-block = 3 × 3 の範囲が安全
audit-dates = 期間
audit-span = { $first }〜{ $last }
audit-different = 異なる盤面
audit-tries = 最大試行回数
audit-secret = 秘密鍵
audit-seeded = シードから生成
audit-own-secret = SAPPER_SECRET のもの
audit-p-by =
    { $trait ->
        [bbbv] 3BV の p
        [opening] 最初の領域の p
        [start] 開始マスの p
       *[profile] 論理の構成の p
    }
audit-confirmed = { $all }中{ $count }を確認
audit-freedom = { $statistic }（自由度{ $degrees }）
audit-solved = { $all }中{ $count }を解決
audit-wrong = 誤った推論
audit-qualify = 条件を満たす盤面
audit-drawn = 生成した盤面
audit-chi = カイ二乗
audit-hard-expert = 上級ハード
audit-custom = カスタム { $size }

## Privacy

help-privacy = <privacy>プライバシー</privacy>で、この端末に残るものと送信されるものを説明しています。
privacy-device-title = この端末にあるもの
privacy-device = ゲーム、記録、レッスン、設定はこのブラウザーに保存され、サーバーにコピーはありません。<records>記録</records>でエクスポートや削除ができます。
privacy-no-tracking = アカウント、Cookie、トラッカーはなく、ほかのサイトには何も要求しません。
privacy-sent-title = サーバーに送られるもの
privacy-boards = <b>盤面。</b>盤面、デイリー、ランキング用のチケットを取得します。一部は先に取得します。送るのは、必要なサイズや日付、または開いたリンクの盤面です。
privacy-analysis = <b>判定、ヒント、振り返り。</b>負けたときやヒントを求めたときに、局面を送ります。振り返りでは盤面と手順を送ります。
privacy-trainer = <b>トレーニング。</b>定石ごとに問題を取得し、問題を作るためにミスをした局面を送ります。
privacy-files = <b>「次の一手」とファイル。</b>渡された局面、ファイル、スクリーンショットは、読み取りのためそのまま送ります。盤面やリプレイをファイルに保存するときは、その盤面やゲームを送ります。
privacy-leaderboard = <b>ランキング。</b>ニックネームと手順を送るのは、タイムを投稿するときだけです。その後は、まだ載っているかを確かめるために記録の番号を送ります。
privacy-sharing = <b>共有。</b>画像とリンクはこの端末で作られ、あなたが送った先にしか届きません。挑戦状のリンクには、ニックネームとプレイ内容が入ります。
privacy-frame = <b>ほかのページの中で遊ぶとき。</b>デイリーは、ゲームの開始、結果、共有を外側のページに伝えます。その扱いは、ページの運営者によります。
privacy-server-title = サーバーに残るもの
privacy-entries = 投稿した記録のニックネーム、タイム、3BV は公開され、あなたか編集者が削除するまで残ります。局面、手順、ファイル、スクリーンショットは残らず、リクエストの回数だけが残ります。
privacy-logs = サーバーは、アドレスごとのリクエスト頻度を制限するため、ネットワークアドレスをメモリに保持します。ログには、リンクされた盤面などがいつ要求されたかは残りますが、誰からかは残りません。
privacy-host = このサイトの運営者やホスティング事業者は、ゲームより多くの情報を保存していることがあります。内容はそれぞれのポリシーをご覧ください。
