### Every sentence that a player reads or hears. docs/languages.md says how to translate them.
### The groups above "Loaded later" are all that the page fetches before it can be played.

## Common words

try-again = Try again
close = Close
done = Done
practice = Practice
won = Won
lost = Lost
custom = Custom
size = Size
kind = Kind
mines = Mines
time = Time
you = You
delete = Delete
keep-it = Keep it
keep-playing = Keep playing
review = Review
share = Share
settings = Settings
efficiency = Efficiency
speed = 3BV/s
daily-minefield = Daily Minefield
replay-as-practice = Replay as practice
free-play = Free play
seconds = { $seconds } s
dig = Dig
flag = Flag
minefield = Minefield

## The page

site-description = Minesweeper without the guessing: proved boards, a Daily Minefield, and an exact answer to whether a loss was luck.
app-description = Minesweeper without the guessing
needs-script = This page needs JavaScript.
boards = Boards
pages = Pages
stuck = Stuck?
daily = Daily
menu = Menu
label-tip = Boards and settings
mines-left = Mines left
new = New
new-tip = New game (N)
tools = What a tap does
result = Result
back-to-game = Back to the game
view-help = How to play
view-leaderboard = Leaderboard
view-numbers = Our numbers
view-privacy = Privacy
view-records = Records
view-trainer = Trainer
view-challenge = Challenge
view-first-game = First game
storage-blocked = Storage is blocked. You can play, but your games may be lost once this page closes.
storage-full = Storage is full. You can play, but new games may be lost once this page closes. Export your records, then free some space.
storage-damaged = Some stored data was damaged. It is set aside, and an export includes it. All the rest is kept.
storage-not-upgraded = Your earlier games could not be moved to this version’s storage. They are safe, and your next visit tries again.
language-not-loaded = That language could not be loaded. Check the connection and try again.
abandon-title = Abandon this game?
settings-not-loaded = Settings could not be loaded. Check the connection and try again.
yesterday-unfinished = Yesterday's run is unfinished.
resume = Resume
view-not-loaded = This page could not be loaded. Check the connection.
dismiss = Dismiss
puzzle-due = A puzzle is due
file-not-opened = The file could not be opened. Check the connection and try again.
share-not-loaded = Sharing could not be loaded. Check the connection and try again.
first-game-offer = New to Minesweeper? Learn in a minute
no-thanks = No thanks
hint = Hint
hints-not-loaded = Hints could not be loaded. Check the connection and try again.
more-boards = More boards
streak-days = { $days }-day streak

## Sizes and kinds

size-beginner = Beginner
size-intermediate = Intermediate
size-expert = Expert
kind-classic = Classic
kind-ng = No-guess
kind-hard = Hard
kind-ng-short = NG
kind-note-classic = Random mines: you may have to guess.
kind-note-ng = No-guess: logic alone clears it.
kind-note-hard = No-guess, with deeper logic to find.
mode = { $size } { $kind }
difficulty-easy = Easy
difficulty-medium = Medium
difficulty-tough = Tough
mine-count =
    { $count ->
        [one] { $count } mine
       *[other] { $count } mines
    }
size-mines = A { $size } board takes 1 to { $most } mines.
address-no-board = This address names no board.
size-sides = A board is { $least } to { $widest } tiles wide and { $least } to { $highest } high.
size-hard = Hard boards come in Beginner, Intermediate and Expert.
strikes-of = { $strikes } of { $limit } strikes
daily-replayed = Daily Practice
daily-size = Daily { $width } × { $height }

## The board, and what a screen reader says of it

place = Row { $row }, column { $col }
place-within = row { $row }, column { $col }
look-0 = empty
look-covered = covered
look-flagged = flagged
look-mine = mine
look-start = covered, start here
look-wrong = wrong flag
look-defused = defused mine
spoken-strike = Mine defused. Strike { $strikes } of { $limit }, { $seconds } seconds added.
opened-tiles =
    { $count ->
        [one] Opened { $count } tile.
       *[other] Opened { $count } tiles.
    }
spoken-flagged = Flagged.
spoken-unflagged = Flag removed.
spoken-left =
    { $count ->
        [one] { $count } mine left.
       *[other] { $count } mines left.
    }
spoken-new =
    { $count ->
        [one] New board, { $count } mine.
       *[other] New board, { $count } mines.
    }
spoken-no-flags = No flags yet.
tile-hit = hit
spoken-opened = Opened: { $look }.
spoken-no-effect = No effect.
spoken-start = Start at { $place }.
spoken-start-anywhere = Dig any tile to start.

## The line under the board

caption-no-flags = No flags before the first dig
caption-switch-tool = No flags before the first dig. Switch to Dig
caption-dig-ring = No flags before the first dig. Dig the ring
caption-tap = Tap to flag a mine. Hold to dig
caption-click = Click to flag a mine
caption-hold = Hold a tile to flag a mine
caption-right-click = Right-click to flag a mine
caption-anywhere = Dig anywhere: the first dig is safe
caption-no-start = No start tile: the first dig may hit a mine
caption-needs-guess = This board needs a guess. Start at the ring
caption-may-need-guess = This board may need a guess. Start at the ring
caption-daily = Start at the ring. One run, three strikes
caption-no-guess = Start at the ring. No guess is ever needed
caption-ring = Start at the ring

## Getting a board

position-impossible = No layout fits this position: its numbers and its mine total cannot all be met.
server-out-of-reach = The server is out of reach.
offline = You are offline.
server-none = This site has no game server.
server-failing = The server is failing.
daily-unpublished = This Daily has not been published yet.
server-starting = The server is still compiling its generator. The board will appear by itself.
game-gone = That game is no longer waiting.
link-damaged = This board's link is damaged.
server-slow = The server is slow to answer.
address-no-date = This address names no date.
daily-not-out = That Daily is not out yet.
back-to-my-game = Back to my game
play-classic = Play Classic

## The result

no-flags = No flags
percent-cleared = { $percent }% cleared
tiles-open = { $open } of { $all } safe tiles open
next-board = Next board
continue = Continue
retry = Retry
you-won = You won
you-lost = You lost
whole-result = Whole result
cleared = Cleared
cleared-meaning = Your share of the clicks that the board needs. A whole opening counts as one.
bbbv-meaning = The fewest clicks that clear this board without flags. More means a longer board.
speed-meaning = Your speed: how many of the clicks that the board needs you got through a second.
efficiency-meaning = The clicks that were needed, as a share of yours. Good chords take it past 100%.
press-a-figure = Press a figure for its meaning.
details = Details
next-daily = Next Daily in { $time }
new-daily = A new Daily is out

## Refusals that any request can meet

verbatim = { $text }
two-sentences = { $first } { $rest }
server-warming = The kernels are still warming up.
server-no-route = There is nothing at this address.
server-no-database = The server cannot use its database just now.
server-busy = The server is too busy to finish this in time.
server-failed = The server failed, and its log says why.
server-away = The server cannot be reached just now.
server-too-many-at-once = Too many requests at once: the limit is { $limit } for each client.
server-too-large = The body is too large: the limit is { $limit } bytes.
server-too-slow = The body took over { $seconds } s to arrive.
server-unfinished = The server could not finish this.
server-too-many = Too many requests: the limit is { $limit } a minute. Try again in { $seconds } s.
search-failed = No { $size } board passed its tests in { $tries } tries.
daily-first = The first Daily is that of { $date }.
daily-secret = The Daily of { $date } stays secret until that date begins.
daily-capped = The search for the Daily of { $date } reached its cap.
code-damaged = This board code is damaged: part of it is missing or mistyped.
code-newer = This board code is of version { $version }: it needs a newer Sapper.
board-bad-sides = A board is { $least } to { $widest } tiles wide and { $least } to { $highest } high, not { $width } × { $height }.
board-bad-mines = A { $width } × { $height } board takes 1 to { $most } mines, not { $mines }.
board-uneven = Row { $row } has { $tiles } tiles, but row 1 has { $first }.
board-start-outside = The start, row { $row }, column { $col }, is off the { $width } × { $height } board.
board-start-mine = The start, row { $row }, column { $col }, is a mine.
board-strange = Row { $row } holds { $symbol }: use * for a mine and . for a safe tile.
board-no-mine = The board has no mine.
board-no-safe-tile = The board has no safe tile.

## Loaded later

next = Next
proof = Proof
lesson = Lesson
save-replay = Save replay (EVF)
import = Import
discard = Discard
best = Best
played = Played
win-share = Win %
streak = Streak
wins = Wins
median = Median
games = Games
play = Play
wrong-flag = Wrong flag
says-safe = certainly safe
says-mine = certain mine
says-wrong-flag = wrong flag, certainly safe
sender-word = Their time is the sender’s word.
position = Position

## Settings and questions

tiles-classic = Classic
language = Language
language-usual = Automatic
language-note = All but English are model-translated.
fixed-tile-size = Fixed tile size
pixels = { $count } pixels
size-fit = Fit
size-large = Large
size-fixed = Fixed
tile-size = Tile size
hold-to-flag = Hold to flag
hold-fast = Fast
hold-normal = Normal
hold-relaxed = Relaxed
theme = Theme
theme-system = System
theme-light = Light
theme-dark = Dark
tiles = Tiles
left-click-chords = Left-click chords
vibrate = Vibrate
sound = Sound
open-start = Open the start tile for me
custom-mines = This size takes 1 to { $most } mines.
width = Width
height = Height
custom-board = Custom board
abandon-text =
    { $sort ->
        [daily] You are { $time } into the Daily of { $board }. It will not be recorded.
        [practice] You are { $time } into a practice game on { $board }. It will not be recorded.
       *[free] You are { $time } into { $board }. It will not be recorded.
    }
abandon = Abandon
daily-of = Daily, { $date }
room-limit = This device keeps up to { $most } unfinished games.
room-yourself = You can also choose for yourself under Records.
room-several = Discard the { $count } oldest, from { $title }, last played { $when }?
room-one = Discard the oldest, { $title }, last played { $when }?
room-title = Make room for this game?
not-now = Not now

## Showing a proof

says-about-chance = about { $percent }% chance of a mine
says-chance = { $percent }% chance of a mine
proof-heading = { $title }, { $line }
proof-praise =
    { $count ->
        [one] { $count } flag proved right.
       *[other] { $count } flags proved right.
    }
proof-wrong-flags =
    { $count ->
        [1] The crossed-out flag is wrong: that tile is safe.
       *[other] The { $count } crossed-out flags are wrong: those tiles are safe.
    }
proof-together = Each <this>circled number</this> has just as many tiles as it needs mines. That gives <mined>these { $mined } mines</mined>.
tag-safe = safe
tag-mines =
    { $count ->
        [1] mine
       *[other] mines
    }
proof-case =
    { $state ->
        [mine] { $name } is a mine
       *[safe] { $name } is safe
    }
proof-if = If { $cases }:
proof-step = Step { $step } of { $steps }
proof-line = line { $line } of { $lines }
spoken-more-places = { $places }; and { $more } more
spoken-places = { $label }: { $places }.
spoken-numbers = Numbers
spoken-mine = Mine
spoken-safe = Safe
says-risk = { $name }, { $percent }% risk
advice-late = The best dig was not worked out in time.
never-settled-toss = Nothing could ever have settled that 50/50.
never-settled-guess = Nothing could ever have settled that guess.
says-in = in { $regions }
says-look = look here
says-your-move = your move
back = Back

## Hints and verdicts

hint-needs-server = Hints and proofs need the server.
hint-late = This position was not worked out in time, so nothing is claimed. Try again.
hint-late-title = Out of time
hint-no-answer = No answer
previous-step = Previous step
last-step = Last step
coach = Coach
show = Show
best-guess = best guess
safest-guess = safest guess
hint-best-guess = The marked tile is the best guess. Its chance of a mine is { $percent }%.
hint-safest-guess = The marked tile is the safest guess. Its chance of a mine is { $percent }%.
hint-win = With best play you win { $percent }% of the time.
hint-look =
    { $this ->
        [0] Look at this <this>blank</this>. What does it say of the tiles around it?
       *[other] Look at this <this>{ $this }</this>. What does it say of the tiles around it?
    }
hint-compare = Compare this <this>{ $this }</this> with that <that>{ $that }</that>. Which tiles do they share?
hint-together = Look at these { $numbers } numbers together.
hint-count =
    { $numbers ->
        [0] Count the mines that are left.
        [1] Count the mines that are left, and how many the lit number needs.
       *[other] Count the mines that are left, and how many the lit numbers need.
    }
hint-no-safe-tile = No tile is certainly safe
hint-lift-flag = Lift your flag from it first.
hint-dig-anywhere = Dig any tile: the first dig is safe.
hint-dig-ring = Dig the ringed tile: it is safe.
hint-first-is-guess = The first dig here is a guess.
hint-none-in-daily = A Daily run has no hints. Review it when it is over.
hint-no-numbers = No numbers yet
hint-ask-title = Take a hint?
hint-ask-text = A hint turns this game into practice: it will not count in your records.
hint-ask-yes = Show a hint
hint-still-counts = This game still counts.
verdict-wrong_flag = A flag was wrong.
verdict-certain_mine = That tile was a certain mine
verdict-safe_elsewhere = A certain safe tile existed elsewhere
verdict-forced_guess = No safe move was certain — that was a forced guess
look-longer = Look longer
no-verdict-yet = Whether that was a guess is not worked out yet.
risk-compared = Your tile’s risk was { $yours }%. The marked one’s was { $best }%.
better-guess = better guess
caption-ticked = Ticked tiles were certainly safe
why-flag-text = Nothing proved a mine on the ringed tile when you flagged it. Its chance was { $percent }%.
why-flag-title = The flag was a guess
why-before-flag = The board before you flagged the ringed tile
why-before-dig = The board before you dug the ringed tile
why = Why?

## The review

judged-certain = Certain
judged-forced_guess = Forced guess
judged-needless_guess = Needless guess
judged-certain_mine = Certain mine
won-in = Won in { $time }
lost-after = Lost after { $time }
move-on-mine = There is a mine under it.
move-on-nothing = There is no mine under it.
move-lifted-later = It is lifted later.
move-sound = It wins about as often as the best dig, which is marked: { $percent }% risk.
move-unclear = The best dig is marked: { $percent }% risk.
move-poor = A far better dig is marked: { $percent }% risk.
board-after =
    { $count ->
        [one] The board after { $count } move.
       *[other] The board after { $count } moves.
    }
move-flag-set = It was set at move { $moves }.
move-hit = Hit a mine.
move-first = First dig
chord = Chord
move-dig = Dig
move-flag = Flag
move-idle = No effect
move-idle-detail = A wasted click: it changed nothing.
move-lifted = Flag lifted
move-lifted-detail = A wasted click, like the one that set it.
move-trusted = No mine is under it. Move { $move } trusts it.
move-best = It was the best dig.
game-won = Game won
game-lost = Game lost
move-bad-chord = Chord on a wrong flag
move-safe-chord = A chord with no risk.
move-safe-dig = A dig with no risk.
move-forced = No tile was proved safe.
move-needless = Another was proved safe.
move-proved = The numbers proved it.
chances-late = These chances were not worked out in time.
chances-need-server = Mine chances need the server.
review-board = Board under review
best-dig = best dig
says-this-move = this move
playback-play = Play
playback-pause = Pause
key-space = Space
mine-chances-tip = Mine chances (C)
mine-chances = Mine chances
try-from-here = Try from here
try-from-here-tip = Play on from this move, as practice (T)
previous-moment = Previous key moment
previous-move = Previous move
next-move = Next move
next-moment = Next key moment
playback-speed = Speed { $speed }×
luck-bad =
    { $all ->
        [1] The mine you hit was bad luck.
       *[other] The mines you hit were bad luck.
    }
luck-choice =
    { $all ->
        [1] The mine you hit was a bad choice, not bad luck.
       *[other] The mines you hit were bad choices, not bad luck.
    }
guesses-sound =
    { $all ->
        [1] Your guess was sound.
       *[other] All { $all } guesses were sound.
    }
luck-mixed = You hit { $luck } of the mines by bad luck, and { $poor } by a bad choice.
guess-poor = Your guess was riskier than it had to be.
guesses-poor = Of { $all } guesses, { $poor } took more risk than was needed.
replay = Replay
review-needs-server = Playback works, but judgements and mine chances need the server.
chances-shown = Mine chances shown, in percent.
chances-hidden = Mine chances hidden.
move-where = Move { $move } of { $moves }. { $place }.
playback = Playback
summary = Summary
judging = Judging the moves…
review-late = Time ran out, so some moves are not judged.
ask-again = Ask again
review-on-device = This device judged the moves. Patterns and best guesses need the server.
review-end = End
move-pattern = Pattern: <link>{ $name }</link>
move-pattern-missed = Pattern missed: <link>{ $name }</link>
pause-no-safe-tile = No tile was certainly safe.
pause-safe-tile = A safe tile was there: { $name }.
replay-gone = This replay is not on this device, which keeps the last { $kept } that you opened. <link>Open its file</link>.
count-of = { $count } of { $all }
replay-clicks = Left, right, double clicks
replay-effective = Effective clicks
replay-openings = Openings, islands
replay-zini = Fewest clicks (ZiNi)
figures = Figures
unknown = Unknown
survival = Chance to survive guesses
wasted-clicks = Wasted clicks
paused-for = Paused for { $time }
move-number = Move { $move }
key-moments = Key moments
timeline = Move
review-no-moves = Only the result of this game was kept, so it has no moves to review.
review-no-game = This game is not on this device.
see-your-games = See your games
no-file-written = No file was written.
replay-saved = The replay is saved.

## Records

flagless = No-flag time
noun-time = time
noun-speed = 3BV/s
noun-efficiency = efficiency
noun-flagless = no-flag time
game-count =
    { $count ->
        [one] { $count } game
       *[other] { $count } games
    }
outcome-lost = lost
outcome-won = won in { $time }
outcome-unfinished = unfinished
outcome-unplayed = not played
calendar-note-unfinished = Any past date opens as practice, and a dashed one resumes its run.
calendar-note = Any past date opens as practice.
earlier-month = Earlier month
later-month = Later month
calendar = Daily calendar
chart-few =
    { $count ->
        [one] { $count } win: { $values }.
       *[other] { $count } wins: { $values }.
    }
chart-medians = Median { $first } in the first { $count } of { $wins } wins, and { $last } in the last { $count }.
chart-needs-two = A chart needs the { $noun } of two wins.
bests-set = Bests set
chart-table = { $title }, oldest first
chart-as-table = { $title } as a table
chart-label = Chart of { $noun }, oldest win first
legend-win = A win
legend-trend = Trend
legend-best = A best when played
erase-title = Delete everything?
erase-text = Every game, record and setting, and the trainer’s progress, leaves this browser. Only an export can bring them back. Times that you posted stay on the leaderboard, and you could no longer delete them.
erase-yes = Delete everything
erase-no = Keep it all
erased = Everything is deleted.
import-progress = Progress of the import
your-data = Your data
your-data-note = Games, records and settings live only in this browser. Export them as a backup, or to move them to another device. An import shows what it would add before it changes anything, and counts nothing twice.
export = Export
save-csv = Save as CSV
erase = Delete everything…
delete-game-title = Delete this game?
delete-game-text = { $title }, { $when }, leaves your totals, bests and streaks. Only an export can bring it back.
game-deleted = Game deleted
game-bare = An earlier version of Sapper kept only this game’s result.
game-current-run = A Daily’s run can be deleted once its day is over.
export-game = Export this game
games-all =
    { $count ->
        [one] { $count } game.
       *[other] { $count } games.
    }
games-found =
    { $count ->
        [one] { $count } game found.
       *[other] { $count } games found.
    }
result-only = Result only
more-for = More for { $title }, { $when }
any = Any
from = From
to = To
outcome = Outcome
starred-only = Starred only
show-more = Show more
export-games = Export these games
find-game = Find a game
finished-games = Finished games
no-games = Every game that you finish stays here, to review move by move.
gain-finished =
    { $count ->
        [one] { $count } finished game
       *[other] { $count } finished games
    }
gain-unfinished =
    { $count ->
        [one] { $count } unfinished game
       *[other] { $count } unfinished games
    }
gain-further =
    { $count ->
        [one] { $count } unfinished game, played further
       *[other] { $count } unfinished games, played further
    }
gain-ended =
    { $count ->
        [one] { $count } ending of a game that is unfinished here
       *[other] { $count } endings of games that are unfinished here
    }
gain-detailed =
    { $count ->
        [one] { $count } game with a changed star or more detail
       *[other] { $count } games with a changed star or more detail
    }
gain-posts =
    { $count ->
        [one] { $count } leaderboard post
       *[other] { $count } leaderboard posts
    }
gain-settings =
    { $count ->
        [one] { $count } setting
       *[other] { $count } settings
    }
gain-trainer =
    { $count ->
        [one] { $count } entry of the trainer’s progress
       *[other] { $count } entries of the trainer’s progress
    }
import-settings-stay =
    { $count ->
        [one] { $count } setting that you chose differently here will not change.
       *[other] { $count } settings that you chose differently here will not change.
    }
outcome-lost-after = lost after { $time }
clash-file-counts = { $title }: the file’s game ({ $theirs }) ended first, and counts. This device’s ({ $ours }) is kept as practice.
clash-ours-counts = { $title }: this device’s game ({ $ours }) stands. The file’s ({ $theirs }) is kept as practice.
import-too-large = A Sapper records file has at most 500 MB.
cancel = Cancel
import-title = Import this file?
import-adds = It adds
import-clashes = Played on both devices
import-all-here = All that this file holds is here already.
import-nothing = There is nothing to add.
import-unchanged = Nothing was changed.
importing = Importing…
imported = The file is imported.
imported-partly = The finished games are imported, but storage had no room for all the rest. Free some space, and import the file again.
import-reading = Reading the file…
import-cut = This records file is cut short or damaged: it is not whole JSON.
import-bad-game = This records file is damaged: game { $number } in it is not valid.
import-bad-part = This records file is damaged: its part “{ $part }” is missing or not valid.
import-foreign = This is not a Sapper records file.
import-newer = This file is from a newer Sapper.
import-no-room = This browser's storage is full or blocked.
keep-records = Keep your records
keep-safari = Safari clears a site’s data after a week away, unless the site is on the Home Screen.
keep-unpromised = It has not promised to keep them, and may clear them when space runs short.
keep-safari-cure = Export them, choose Share and then Add to Home Screen (on a Mac, Add to Dock), and import the file there.
keep-install = Install the game, or export a copy.
keep-install-by-menu = Install the game from the browser’s menu, if it offers that, or export a copy.
keep-title = This browser may clear your records
install = Install
bests-bare =
    { $count ->
        [one] Of { $count } older game, only the time and the outcome are known.
       *[other] Of { $count } older games, only the time and the outcome are known.
    }
last-wins =
    { $count ->
        [one] Last { $count } win
       *[other] Last { $count } wins
    }
causes-unknown =
    { $count ->
        [one] The cause of { $count } loss is not known: no verdict was given.
       *[other] The cause of { $count } losses is not known: no verdict was given.
    }
cause-share = Share
bests = Bests
bests-custom = Custom boards differ in size, so they have none.
best-link = { $value }: review the game
form = Recent results
wins-in-last = Wins in last { $count }
longest-streak = Longest streak
medians = Medians
no-wins = Charts appear here after two wins.
losses = What ended the lost games
no-losses = You have lost none.
causes = Causes
cause = Cause
causes-note = A guess is needless if another tile was certainly safe.
train-patterns = Train the patterns
progress-introduction = Finish a game, and this will show your best time, 3BV/s, efficiency and no-flag time, charts of how they change, and what ended the games that you lost. Practice does not count.
chart-last = Last { $count }
chart = Chart
chart-all = All
size-and-kind = Size and kind
progress = Progress
star-tip = Star this game, to find it under Records
star = Star { $title }, { $when }
discard-title = Discard this game?
discard-text = { $title } will not be recorded, and cannot be resumed.
discard-game = Discard { $title }
game-discarded = Game discarded
percent-open = { $percent }% open
unfinished-games = Unfinished games
unfinished-note = Press one to resume it. Up to { $most } wait here, besides Daily runs. None is dropped unless you agree.
show-all = Show all { $count }
clicks = Clicks
clicks-meaning = Digs: { $digs }. Flags set or lifted: { $flags }. Chords, which dig all round a number: { $chords }.
zini-meaning = About the fewest clicks that clear this board with flags and chords.
pace-meaning = The time in which you would have won, had you kept your speed.
pace = On pace for
new-best = New best
best-was = Your best was { $time }
best-is = Your best is { $time }
beats-bests = Beats your best { $bests }
play-daily = Play today’s Daily
try-size = Try { $size }

## The leaderboard

entry-deletion-kept = The deletion is kept, and is sent again on your next visit.
entry-not-deleted = The entry was not deleted.
entry-waiting = Waiting for the server
entry = { $time } on { $mode }
entry-delete-title = Delete this entry?
entry-delete-text = { $entry } leaves the leaderboard, and cannot be posted again.
entry-deleted = Entry deleted
your-entries = Your entries
entry-delete = Delete { $entry }
entry-deletion-waiting = Deletion is waiting for the server
no-entries = Win on a standard size, then choose “Post this time”. Nothing is sent until you do.
entry-gone = { $entry } is no longer on the leaderboard.
post-earlier-name = An earlier try had already arrived, so this time stands as <name>{ $name }</name>. You can delete it on the leaderboard.
post-kept = Your post as <name>{ $name }</name> is kept, and is sent again on your next visit.
post-not-yet = Your time is not posted yet.
post-terms = This sends your nickname, this game’s moves and its ticket, so that the server can replay the win. Anyone can then see the nickname, time and 3BV. You can delete the entry from this device.
post-refused = { $entry } could not be posted.
post-no-ticket = This time cannot be posted: the server was out of reach when the game began, so it cannot check the board.
post-old-ticket = This time cannot be posted: its board was dealt over 7 days ago.
post-low-bbbv = This time cannot be posted: it takes a 3BV of { $least } or more.
post-waiting = Post is waiting
post-time = Post this time
rank-number = Rank { $rank }
post-name-unchanged = Nickname not changed
rank-this-week = Rank { $rank } this week
rank-its-week = Rank { $rank } in its week
post-slower = The table lists this nickname’s best time, which is still { $time }.
post = Post
post-deleted = This time was posted and then deleted.
see-leaderboard = See the leaderboard
post-nickname = Nickname, up to { $most } characters
posted = { $entry } is posted as “{ $name }”: rank { $rank }.
rank = Rank
name = Name
fastest-on = Fastest times on { $mode }
week-empty = Nobody posted a time that week.
set-first = Set the first
week-empty-so-far = No times yet this week.
no-leaderboard = This server has no leaderboard.
earlier-week = Earlier week
later-week = Later week
fastest = Fastest times
leaderboard-note = Each nickname’s best time is listed. A new week starts on Monday at 00:00 UTC.

## Stuck?

says-estimate = estimate
says-guess = guess
stuck-at-odds =
    { $count ->
        [1] The outlined number cannot be right. Check it, the tiles around it, and the sides.
       *[other] The { $count } outlined numbers cannot all be right. Check them, the tiles around them, and the sides.
    }
lesson-link = Lesson: { $name }
says-safe-if = safe if your flags are right
says-mine-if = a mine if your flags are right
says-at-odds = cannot be right
place-beyond = Out of sight
place-beyond-within = out of sight
says-unsure = not read for sure
stuck-next-move = Next move
stuck-show-all = Show all
stuck-draw = Draw
stuck-show = Show
undo = Undo
stuck-keys = You can also type along a row: 0 to 8, a full stop for a covered tile, and F for a flag.
your-position = Your position
stuck-brush = What a press draws
stuck-tile-question = What does this tile show?
stuck-tile-shows = What it shows
stuck-is-safe = Is it safe?
stuck-working = Working it out…
stuck-show-move = Show the next move
stuck-flagged = Flagged it? Go on:
stuck-dug = Dug it? Press what it showed:
share-answer = Share this answer
stuck-choose = Choose a screenshot or file
stuck-introduction = Show Sapper a position from any Minesweeper, or just a part of one. It finds your next move, and proves it.
stuck-own-game = Stuck in the game that you are playing here? Go back to it, and press <b>Hint</b>.
stuck-draw-it = Draw it
stuck-paste = You can also paste or drop a file. It is sent to the server to be read, and is not kept there.
stuck-text = Or paste the tiles as text
stuck-total = Mine total, if you know it
stuck-read = Read the text
stuck-formats = Boards and replays open here too: links and game IDs; MBF, ABF and JSON boards; AVF, EVF, RMV and RAWVF replays, also in a ZIP.
list-replay =
    { $count ->
        [one] { $count } replay
       *[other] { $count } replays
    }
list-board =
    { $count ->
        [one] { $count } board
       *[other] { $count } boards
    }
list-position =
    { $count ->
        [one] { $count } position
       *[other] { $count } positions
    }
grade-single = One number
grade-pair = Two numbers
grade-deep = Three or more
grade-guess = Needs a guess
grade-unknown = Not known
list-cut = The first { $count } are listed.
grade = Grade
analyse = Analyse
stuck-two-readings = This can be read in two ways. Which is yours?
board-in-file = { $name }, board { $number }
board-number = Board { $number }
file-is-records = These are Sapper records, not a board. To add them, choose Import under Records.
file-needs-server = Only the server can read this. Without it, draw the position, or type it with ? for a covered tile.
file-too-large = This file is too large to open here.
file-empty = This file is empty.
reading-file = Reading file { $file } of { $files }…
reading = Reading…
file-too-many = Only { $most } files open at once. "sapper review" takes any number.
stuck-no-text = Paste or type some tiles first.
share-answer-note = The link holds the tiles, and no picture of yours.
side-name =
    { $side ->
        [top] Top side
        [right] Right side
        [bottom] Bottom side
       *[left] Left side
    }
side-remove =
    { $side ->
        [top] Remove the top row
        [right] Remove the right column
        [bottom] Remove the bottom row
       *[left] Remove the left column
    }
side-add =
    { $side ->
        [top] Add a row at the top
        [right] Add a column on the right
        [bottom] Add a row at the bottom
       *[left] Add a column on the left
    }
goes-on = Goes on
edge = Edge
goes-on-tip = The board may go on here. Press if it ends.
edge-tip = The board ends here. Press if it goes on.
known-mine = known mine
total-rule = The mine total is a whole number from 0 to { $most }.
whole-question = Is this the whole board?
whole-note = The mine total helps only if it is.
whole-yes = Yes, all of it
whole-no = No, it goes on
total-field = Mines in all, if you know
stuck-estimate = The safest looks to be { $place }, at about { $percent }%.
stuck-about = Its chance of a mine is about { $percent }%.
stuck-density = That is an estimate, for a board on which { $density }% of the tiles are mines.
stuck-safe = Dig { $place }: it is safe.
stuck-mine = Flag { $place }: it is a mine.
stuck-wrong-flags = The flag at { $place } is wrong, and so is each other one that is crossed out.
stuck-wrong-flag = The flag at { $place } is wrong: that tile is safe.
stuck-if-flags = If your flags are right, { $place } is safe.
stuck-none-safe = No tile is certainly safe.
stuck-none-in-sight = No tile in sight is certainly safe.
stuck-uncertain = Nothing proves what { $place } is.
stuck-cleared = No covered tile is left here.
stuck-late = This position was not worked out in time, so nothing is claimed.
stuck-best = The best guess is { $place }, with a { $percent }% chance of a mine.
stuck-safest = The safest guess is { $place }, with a { $percent }% chance of a mine.
stuck-chance = Its chance of a mine is { $percent }%.
stuck-settle-unsure = The outlined tiles were not read for sure. Setting them could settle it.
stuck-settle-more = Seeing more of the board could settle it. If it ends at a side, press that side.
stuck-settle-total = Knowing the mine total could settle it.
stuck-trusts-flags = The numbers alone do not prove it: this takes every flag for a mine.
stuck-flags-at-odds = Your flags cannot all be right, though no one of them is proved wrong.
stuck-key-counts = Certainly safe: { $safe }. Certain mines: { $mined }.
stuck-key-dashed = Tiles with a dashed edge follow only if your flags are right.
stuck-key-estimates = A figure is an estimate of a tile’s chance of a mine, in percent, for a board on which { $density }% of the tiles are mines.
stuck-key-chances = A figure is a tile’s chance of a mine, in percent.

## Sharing and challenges

link = Link
link-copied = Link copied.
link-selected = The link is selected: copy it from there.
copy-link = Copy link
send-link = Send link
picture-saved = Picture saved.
picture-copied = Picture copied.
save = Save
share-picture = Share picture
format-tatham = Tatham ID
format-text = Text
share-board-note = It opens as practice, from the same first dig.
share-board = Share this board
save-as-file = Save as a file
challenge-damaged = This challenge’s link is damaged or cut short. Ask for it again.
challenge-not-won = This challenge’s moves do not win its board.
challenge-too-long = This link is too long to be a challenge.
challenge-newer = This challenge needs a newer version. Reload the page.
challenge-nickname = Your nickname, if you like
challenge-secret-note = The link holds your time and pace, and gives no tile away.
challenge-note = The link holds the board and your game. No server keeps any of it.
challenge-friend = Challenge a friend
challenge-back = Challenge back
challenge-copied = Link copied. Paste it to your friend.
your-friend = Your friend
race-they-win = { $name } wins this one.
race-neither = Neither of you cleared it.
race-only-you = You cleared it, and { $name } did not.
race-tie = A tie.
race-faster = You were { $time } faster than { $name }.
race-slower = { $name } was { $time } faster.
player = Player
race-splits = Seconds for each quarter of the board. The faster is marked.
strike-count =
    { $count ->
        [0] No strikes
        [one] { $count } strike
       *[other] { $count } strikes
    }
share-text = Share as text
text-copied = Text copied.
your-run = Your run
text-selected = The text is selected: copy it from there.
dial-label = A dial of your moves. { $time }, { $outcome }.
dial-note = It shows your pace, and gives no tile away.
share-run = Share your run
beat-dig = dig
beat-chord = chord
beat-flag = flag
beat-strike = strike
invitation-board = { $name } cleared this { $size } board in { $time }.
invitation-daily = { $name } cleared the Daily of { $date } in { $time }.
invitation-lost = { $name } lost the Daily of { $date } after { $time }.
invitation-strikes = Strikes: { $count }
play-again = Play it again
invitation-own = This is your own challenge. Send its link to a friend.
invitation-early = That Daily is not out here yet. Open this link again on its day.
invitation-run = Race them in your own run of today’s Daily: one run, three strikes.
invitation-practice = Race them on the same board. It is practice, so your records stay as they are.
take-challenge = Take the challenge
race = Race

## The first game

first-game-ready = Five tiles hide mines. Open all the others to win. Press the ringed tile to dig it.
first-game-lost = That was a mine, which ends a real game. Here you can take it back.
first-game-won = You cleared it, and without a guess. That is the whole game.
learn-hold = Hold a tile to flag it, or to take its flag off.
learn-right-click = Right-click a tile, or press F, to flag it or to take its flag off.
learn-unproved = The numbers do not put a mine under the outlined flag.
learn-safe = This { $number } already touches all its mines, so the outlined tiles are safe. Dig them.
learn-mines = This { $number } has only just enough tiles left, so each outlined one is a mine.
learn-numbers = A number counts the mines that touch it, corners too.
says-outlined = outlined
take-back = Take it back
real-game = Play a real game

## The trainer

level-1 = One number
level-2 = Two numbers
level-3 = In disguise
level-4 = Three or more
level-5 = The mine count
practice-done = Done for today: { $right } of { $all } right.
practice-tomorrow = Five more are here tomorrow.
puzzle-solved = You found all that can be proved.
next-puzzle = Next puzzle
finish = Finish
practise-these =
    { $count ->
        [1] Practise the mistake
       *[other] Practise the { $count } mistakes
    }
practise-position = Practise this position
mistakes-later = { $count } will come back, the first { $when }.
practise-due =
    { $count ->
        [one] Practise { $count } mistake
       *[other] Practise { $count } mistakes
    }
of-tries = of { $count }
lesson-start = Start: { $name }
lesson-next = Next: { $name }
daily-practice = Today’s puzzles
practice-go-on = Go on: { $tried } of { $all } done
practice-start = Start today’s five
practice-note = Five puzzles, from your mistakes and your weak spots.
mistakes-none = When you dig a certain mine, guess without need or lose to a wrong flag, it comes here as a puzzle.
mistakes-note = Each comes back after longer gaps, until you get it right four times running.
mistakes-learned = You have learned { $count }.
your-mistakes = Your mistakes
none = None
weak-spots-none = Solve puzzles or review your games, to see how well you know each pattern.
weak-spots = Your weak spots
pattern = Pattern
puzzles = Puzzles
practise-weakest = Practise the weakest: { $name }
accuracy = Accuracy and time
accuracy-note = Your recent tries, weakest first: how many were right, and how long a right one took.
finished = Finished
lessons = Lessons
puzzle-solved-in = You found all that can be proved, in { $time }.
lesson-finished = That finishes the lesson.
solved-count = { $count } solved
try-one = Try one
skip = Skip
see-why = See why
another = Another
next-lesson = Next lesson
slip-certain_mine = Your certain mine
slip-needless_guess = Your needless guess
slip-wrong_flag = Your wrong flag
your-mistake = Your mistake
next-mistake = Next mistake
mistake-returns = It comes back { $when }.
mistake-learned = You have learned this one, so it will not come back.
mistake-none = No mistake is waiting here.
mistake-dropped = Nothing could be proved there, so that was no mistake, and it is dropped.
due-count = { $count } due
drop-it = Drop it
trainer-offline = This part of the trainer is not on the device yet.
says-marked-safe = marked safe
says-unmarked = unmarked
marked-safe =
    { $count ->
        [one] { $count } tile marked safe.
       *[other] { $count } tiles marked safe.
    }
puzzle = Puzzle
says-you-flagged = you flagged it
puzzle-all-proved = That is all that can be proved here.
refuted-mine = These mines fit every number, and the ringed tile<unseen> ({ $place })</unseen> is not one of them.
refuted-safe = These mines fit every number, and the ringed tile<unseen> ({ $place })</unseen> is one of them.
puzzle-task = Dig each tile that must be safe, and flag each that must be a mine. Leave the rest.
puzzle-mark-first = Mark a tile first.
puzzle-missed =
    { $count ->
        [one] Your marks are right, but { $count } more tile can be proved.
       *[other] Your marks are right, but { $count } more tiles can be proved.
    }
answer-guess = That was a guess.
answer-wrong = Not so.
answer-right = Right.
answer-partial = Not all.
show-proof = Show the proof
give-up = I’m stuck
check = Check
back-to-lessons = Back to the lessons

## Lessons

teach-all-mines = A number counts the mines among the eight tiles around it. When it touches only as many covered tiles as it still needs, every one of them is a mine.
teach-all-safe = When a number already touches all its mines, it has no room for another. Every other covered tile around it is safe.
teach-1-1 = Two 1s stand side by side on a wall of covered tiles, and the first touches only two. Its mine is in those two, and the second 1 touches both. So the second 1’s third tile is safe.
teach-1-2 = A 1 and a 2 stand side by side on a wall. The two tiles that they share can hold only one mine, so the 2’s third tile holds the other. That uses up the 1, and its own far tile is safe.
teach-1-1-corner = The 1-1 works round a corner too. If one 1 touches all the covered tiles of another, they share their mine. All its other tiles are safe, however many there are.
teach-1-2-corner = The 1-2 works round a corner too. If the 2 has just one tile that the 1 cannot reach, that is a mine. Then all the 1’s own tiles are safe.
teach-1-2-1 = This is a 1-2 read from both ends. The mines lie opposite the two 1s. The tile opposite the 2 is safe, and so is the tile beyond each 1.
teach-1-2-2-1 = This is two 1-2s, back to back. The mines lie opposite the two 2s. The tiles opposite the 1s, and beyond them, are safe.
teach-1-1-reduced = Take the known mines, which are flagged, off each number before you read it. A 2 beside one known mine is a 1, and so is a 3 beside two. Many rows that look strange turn out to be a 1-1.
teach-1-2-reduced = Take the known mines off each number, and look for a 1 beside a 2. A 2-3 that shares a known mine is a 1-2, and so is a 2-2 when only the first touches one.
teach-1-2-1-reduced = With the known mines taken off, a 2-3-2 or a 2-2-1 can be a 1-2-1. The mines lie opposite its two ends, and the rest is safe.
teach-1-2-2-1-reduced = With the known mines taken off, four numbers in a row can be a 1-2-2-1. The mines lie opposite the middle two, and the rest is safe.
teach-hole = A number sits in a hole in the wall. The number behind it needs one mine, from the tiles on either side of the hole. If the number in the hole needs only one too, the tiles deeper in are safe.
teach-pair = Every pattern of two numbers is one idea. Ask how many mines their shared tiles can hold, at most and at least. Then see what that leaves for the tiles that only one of them touches.
teach-1-3-1-corner = A 3 stands at a corner, between two 1s. Each 1 lets it have only one mine on that side, so its third is in the corner tile. The far tile of each 1 is safe.
teach-2-2-2-corner = Three 2s go round a corner. Each outer 2 must put at least one mine among the tiles that it shares with the middle one. That fills the middle 2, so the corner tile is safe and the outer 2s’ far tiles are mines.
teach-chain = Sometimes no two numbers are enough. Find tiles that must hold a known number of mines, even though you cannot tell which. Carry that count to the next number, and on, until a tile is decided.
teach-count = Near the end, the mine counter is a clue too. Work out the fewest mines that the numbers need, or the most that they can take. If that uses up the count, the other tiles are decided.

## Our numbers

numbers-introduction = These figures are what the audit of Sapper { $version } printed on { $date }. Anyone can run it again, with <code>{ $command }</code>.
audit-passed = Passed
audit-failed = Failed

## How to play

help-game = The game
help-goal = Open every tile that hides no mine. Dig a mine and the game is lost.
help-number-picture = A 1 with eight neighbours: seven are open, and the eighth is flagged
help-number = A number counts the mines among the eight tiles around it. This middle 1 touches just one covered tile, so that is the mine. A blank tile has none, and opens its neighbours for you.
help-flags = Flags are your own notes. They stop you digging a tile by mistake and take one off the counter, but you can win without any.
help-learn = <learn>The first game</learn> teaches all this in a minute.
help-boards = Boards and the first dig
help-label = The label over the board picks the size and kind, and holds the settings.
help-custom-tiles = 5 × 5 to 30 × 24
help-custom-mines = Up to 35%, and 251
help-classic = <b>Classic.</b> Dig anywhere: the mines are laid afterwards, clear of that tile and its neighbours. Later you may have to guess.
help-no-guess = <b>No-guess (NG).</b> Start at the ring. From there, reading one or two numbers at a time clears the whole board.
help-hard = <b>Hard.</b> Still no guess, but somewhere you will need three or more numbers together, or the counter.
help-controls = Controls
help-to = To
help-touch = Touch
help-mouse = Mouse
help-keys = Keys
help-tap = Tap
help-left = Left
help-dig-keys = <kbd>Enter</kbd> <kbd>D</kbd>
help-hold = Hold
help-right = Right
help-flag-keys = <kbd>F</kbd> <kbd>Space</kbd>
help-tap-number = Tap a number
help-chord-buttons = Left, middle or both
help-chord-keys = <kbd>Enter</kbd> <kbd>D</kbd> <kbd>Space</kbd>
help-move = Move
help-drag = Drag
help-wheel = Wheel
help-arrows = Arrows; five tiles with <kbd>Shift</kbd>
help-hint-button = The Hint button
help-new-button = The New button
help-zoom = Zoom
help-pinch = Pinch
help-tile-size = Tile size, in Settings
help-tools = The Flag button under the board swaps a tap and a hold. To call off a touch, slide your finger away.
help-pointer = With the mouse over the board, <kbd>D</kbd>, <kbd>F</kbd> and <kbd>Space</kbd> act on the tile under it, until you use the arrows. For a 1.5-click, flag with the right button, keep it down, and click a number with the left.
help-chord-picture = A 1 beside one flag: its other covered neighbours are safe
help-chords = <b>Chords.</b> Press a number that has all its flags, and the rest of its neighbours are dug at once. If one of those flags is wrong, that digs a mine.
help-tips = Tips
help-sure-things = <b>Sure things first.</b> A number with all its mines found makes its other neighbours safe. A number with only as many covered neighbours as it lacks mines has a mine on each of them. Sweep the board for these before you think hard.
help-compare-picture = Two 1s side by side at the left edge: the third covered tile is safe
help-compare = <b>Compare two numbers.</b> The 1 at the edge has its mine in one of two tiles. The next 1 touches both, so it is satisfied too, and its third tile is safe.
help-1-2-1-picture = 1, 2, 1 under five covered tiles: mines above the 1s, and the rest safe
help-1-2-1 = <b>1-2-1.</b> Along a straight wall, the 2 needs one more mine than either 1, and has one tile that each cannot reach. So the mines face the 1s, and the tile facing the 2 is safe.
help-counter = <b>Use the counter late.</b> With few tiles left, two arrangements may fit the numbers while only one has the right number of mines.
help-strike = <b>After a strike,</b> the defused mine counts as a flag. Look at the numbers around it again, and check the flags that led you there.
help-hints = Hints and review
help-hint = <b>Hint</b> lights the numbers to look at. Press it again to see what they prove, and why, step by step up to a tile that you can dig. Steps that you have flagged are passed over. A hint turns the game into practice, and a Daily run has none.
help-why = <b>Why?</b> follows a loss that logic could have avoided, and shows the proof. <b>Continue</b> takes the fatal move back, and goes on as practice.
help-review = <b>Review</b> plays a finished game back, and judges each dig by what you could see. A guess is forced if no tile was certainly safe, and needless if one was. Press a tile to find the move that opened it, or Try from here to play on as practice. All your games are under <records>Records</records>.
help-review-keys = In a review, the left and right arrows step, or with <kbd>Shift</kbd> jump between guesses and long pauses. <kbd>Space</kbd> plays, <kbd>C</kbd> shows each tile's chance of a mine in percent, and <kbd>T</kbd> tries from there.
help-daily-title = The Daily Minefield
help-daily = Everyone gets the same No-guess board each day, 16 × 16 with 40 mines, and one run at it. The first two mines you hit are defused, at 15 seconds each. The third ends the run.
help-streak = Win on consecutive days to build a streak; a loss or a missed day ends it. Afterwards you can replay the board as practice, and share a dial of your run that gives no tile away. Past Dailies are in the calendar under <records>Records</records>.
help-questions = Questions
help-ask-figures = What are 3BV and efficiency?
help-answer-figures = 3BV is the fewest digs that clear a board without chords, so it measures how much work the board is. 3BV/s is your pace. Efficiency is 3BV over your clicks, wasted ones included; good chords take it past 100%. ZiNi estimates the fewest clicks with chords, for someone who knew the mines. <records>Records</records> charts your figures.
help-ask-ring = Why must I start at the ring?
help-answer-ring = The board was proved solvable from that tile. From another, the proof might not hold. Settings can open it for you.
help-ask-luck = Was my loss bad luck?
help-answer-luck = After a lost Free play game, Sapper works out what the open numbers allowed, and ticks any tile that was certainly safe. It does so offline too.
help-ask-stuck = Can Sapper help with another Minesweeper?
help-answer-stuck = Yes. Give <solve>Stuck?</solve> a screenshot, and it finds your next move and proves it. The <train>Trainer</train> teaches the patterns behind such moves.
help-ask-challenge = How do I challenge a friend?
help-answer-challenge = After a win, press Share and then Challenge a friend. They race your pace on the same board, and can send a challenge back. The link holds everything, and one for today’s Daily gives no tile away.
help-ask-midnight = When does the Daily change?
help-answer-midnight = At midnight on your device, so friends further east see it sooner. A run that goes past midnight counts for the day it began.
help-ask-quit = What if I quit?
help-answer-quit = Close or hide the page and the clock stops; the game is there when you return. New and the board picker abandon a Free play game, which records nothing. After a link, a retry or a Daily it waits under <records>Records</records>. A Daily run cannot be restarted, but it waits for you.
help-ask-records = Where do my records live?
help-answer-records = In this browser alone: there are no accounts, cookies or trackers. Export them from Records to keep a copy or move them. Practice games, such as retries, links and past Dailies, never change them.
help-evidence = How we know
help-numbers = <numbers>Our numbers</numbers> shows the checks behind the boards and the verdicts.

## Proofs

number-word =
    { $count ->
        [0] no
        [1] one
        [2] two
        [3] three
        [4] four
        [5] five
        [6] six
        [7] seven
        [8] eight
        [9] nine
       *[other] { $count }
    }
step-blank =
    { $safe ->
        [1] This <this>blank</this> touches no mine: <safe>its covered tile</safe> is safe.
       *[other] This <this>blank</this> touches no mine: <safe>its { WORD($safe) } covered tiles</safe> are safe.
    }
step-full =
    This <this>{ $this }</this> already touches { $this ->
        [1] one mine
       *[other] { WORD($this) } mines
    }: { $safe ->
        [1] <safe>its other covered tile</safe> is
       *[other] <safe>its other { WORD($safe) } covered tiles</safe> are
    } safe.
step-mines =
    { $mined ->
        [1] <mined>that tile</mined> is a mine
        [2] <mined>both</mined> are mines
       *[other] <mined>all { WORD($mined) }</mined> are mines
    }
step-others-safe =
    { $safe ->
        [1] <safe>its other tile</safe> is safe
       *[other] <safe>its other { WORD($safe) } tiles</safe> are safe
    }
step-only =
    { $mined ->
        [1] This <this>{ $this }</this> touches just one covered tile: { step-mines }.
       *[other] This <this>{ $this }</this> touches just { WORD($mined) } covered tiles: { step-mines }.
    }
step-needs =
    { $mined ->
        [1] This <this>{ $this }</this> still needs one mine, and has just one tile left: { step-mines }.
       *[other] This <this>{ $this }</this> still needs { WORD($mined) } mines, and has just { WORD($mined) } tiles left: { step-mines }.
    }
step-pattern = A { $name } pattern.
step-hidden-pattern = A { $name } pattern, hidden in { $shown }.
step-more =
    { $reduced ->
        [yes] With the known mines taken off, this
       *[no] This
    } <this>{ $this }</this> needs { $mined ->
        [1] one more mine
       *[other] { WORD($mined) } more mines
    } than that <that>{ $that }</that>, and has just { $mined ->
        [1] one tile
       *[other] { WORD($mined) } tiles
    } of its own: { step-mines }.
step-then-fill = The tiles they share then fill that <that>{ $that }</that>, so { step-others-safe }.
step-within =
    { $reduced ->
        [yes] With the known mines taken off, this
       *[no] This
    } <this>{ $this }</this> needs { $need ->
        [1] one mine
       *[other] { WORD($need) } mines
    }, and shares every tile it has left with that <that>{ $that }</that>. Those tiles fill that <that>{ $that }</that> too, so { step-others-safe }.
step-corner = A { $name } corner.
step-outcome =
    { $safe ->
        [0]
            { $mined ->
                [1] puts a mine on <mined>the marked tile</mined>
               *[other] puts mines on <mined>the { WORD($mined) } marked tiles</mined>
            }
       *[other]
            leaves <safe>{ $safe ->
                [1] the marked tile
               *[other] the { WORD($safe) } marked tiles
            }</safe> { $mined ->
                [0] safe
                [1] safe and puts a mine on <mined>one other</mined>
               *[other] safe and puts mines on <mined>{ WORD($mined) } others</mined>
            }
    }
step-together = Take <this>these { WORD($numbers) } numbers</this> together. Every way to give them all their mines { step-outcome }.
step-found =
    { $total ->
        [1] 1 mine
       *[other] { $total } mines
    }, { $found ->
        [0] none
       *[other] { $found }
    } found
step-count = The mine count decides: { step-found }.
step-none-left =
    { $safe ->
        [1] No mine is left, so <safe>the marked tile</safe> is safe.
       *[other] No mine is left, so <safe>the { WORD($safe) } marked tiles</safe> are safe.
    }
step-as-many =
    { $left ->
        [1] One mine is left, and just as many tiles: <mined>it is a mine</mined>.
        [2] Two mines are left, and just as many tiles: <mined>both are mines</mined>.
       *[other] { WORD($left, case: "title") } mines are left, and just as many tiles: <mined>all { WORD($left) } are mines</mined>.
    }
step-elsewhere =
    { $left ->
        [1] One mine is
       *[other] { WORD($left, case: "title") } mines are
    } left, and { $numbers ->
        [1] <this>this number</this> needs
       *[other] <this>these { WORD($numbers) } numbers</this> need
    } { $left ->
        [1] it
        [2] both
       *[other] all { WORD($left) }
    }: { $safe ->
        [1] <safe>the tile elsewhere</safe> is
       *[other] <safe>the { WORD($safe) } tiles elsewhere</safe> are
    } safe.
step-placings =
    { $left ->
        [1] One mine is left, and every way to place it
       *[other] { WORD($left, case: "title") } mines are left, and every way to place them
    } that fits <this>{ $numbers ->
        [1] this number
       *[other] these { WORD($numbers) } numbers
    }</this> { step-outcome }.
step-unargued = Together, <this>these numbers</this> decide the marked tile. The full proof needs a connection.
step-uncounted = The mine count decides the marked tile. The full proof needs a connection.
line-this =
    { $fact ->
        [needs]
            { $count ->
                [1] This <this>{ $this }</this> needs one mine
               *[other] This <this>{ $this }</this> needs { WORD($count) } mines
            }
        [more]
            { $count ->
                [1] This <this>{ $this }</this> needs one more mine
               *[other] This <this>{ $this }</this> needs { WORD($count) } more mines
            }
        [safe] <this>{ $this }</this> is safe
        [mine] <this>{ $this }</this> is a mine
        [mines] <this>{ $this }</this> is all mines
        [least]
            { $count ->
                [1] <this>{ $this }</this> holds at least one mine
               *[other] <this>{ $this }</this> holds at least { WORD($count) } mines
            }
        [most]
            { $count ->
                [1] <this>{ $this }</this> holds at most one mine
               *[other] <this>{ $this }</this> holds at most { WORD($count) } mines
            }
       *[exactly]
            { $count ->
                [1] <this>{ $this }</this> holds one mine
               *[other] <this>{ $this }</this> holds { WORD($count) } mines
            }
    }
line-place =
    { $place ->
        [number] next to that <that>{ $that }</that>
       *[region] in <that>{ $that }</that>
    }
line-lies = { line-this }, and lies { line-place }.
line-overlaps =
    { $shared ->
        [1] { line-this }, and has one tile { line-place }.
       *[other] { line-this }, and has { WORD($shared) } tiles { line-place }.
    }
line-inside = { line-this }, and all its tiles are { line-place }.
line-at-most = { line-this }, so it puts at most { WORD($puts) } { line-place }.
line-at-least =
    { $own ->
        [1] { line-this } and has just one tile of its own, so it puts at least { WORD($puts) } { line-place }.
       *[other] { line-this } and has just { WORD($own) } tiles of its own, so it puts at least { WORD($puts) } { line-place }.
    }
line-result =
    { $result ->
        [safe]
            { $size ->
                [1] is safe
               *[other] are safe
            }
        [mines]
            { $size ->
                [1] is a mine
                [2] hold two: both are mines
               *[other] hold { WORD($size) }: all { WORD($size) } are mines
            }
        [least] hold at least { WORD($bound) }
        [most] hold at most { WORD($bound) }
       *[exactly] hold exactly { WORD($bound) }
    }
line-rest =
    { $fact ->
        [needs]
            { $count ->
                [1] That <that>{ $that }</that> needs one mine
               *[other] That <that>{ $that }</that> needs { WORD($count) } mines
            }
        [more]
            { $count ->
                [1] That <that>{ $that }</that> needs one more mine
               *[other] That <that>{ $that }</that> needs { WORD($count) } more mines
            }
        [safe] <that>{ $that }</that> is safe
        [mine] <that>{ $that }</that> is a mine
        [mines] <that>{ $that }</that> is all mines
        [least]
            { $count ->
                [1] <that>{ $that }</that> holds at least one mine
               *[other] <that>{ $that }</that> holds at least { WORD($count) } mines
            }
        [most]
            { $count ->
                [1] <that>{ $that }</that> holds at most one mine
               *[other] <that>{ $that }</that> holds at most { WORD($count) } mines
            }
       *[exactly]
            { $count ->
                [1] <that>{ $that }</that> holds one mine
               *[other] <that>{ $that }</that> holds { WORD($count) } mines
            }
    }, so its other { $size ->
        [1] tile
       *[other] { WORD($size) } tiles
    }, <result>{ $name }</result>, { line-result }.
line-total =
    { $size ->
        [1] { step-found }. So the tile left, <result>{ $name }</result>, { line-result }.
       *[other] { step-found }. So the { WORD($size) } tiles left, <result>{ $name }</result>, { line-result }.
    }
line-clash =
    { $fact ->
        [needs]
            { $count ->
                [0] But that <that>{ $that }</that> needs no mines. <result>Impossible</result>.
                [1] But that <that>{ $that }</that> needs only one mine. <result>Impossible</result>.
               *[other] But that <that>{ $that }</that> needs only { WORD($count) } mines. <result>Impossible</result>.
            }
        [more]
            { $count ->
                [0] But that <that>{ $that }</that> needs no more mines. <result>Impossible</result>.
                [1] But that <that>{ $that }</that> needs only one more mine. <result>Impossible</result>.
               *[other] But that <that>{ $that }</that> needs only { WORD($count) } more mines. <result>Impossible</result>.
            }
        [safe] But <that>{ $that }</that> is safe. <result>Impossible</result>.
        [mine] But <that>{ $that }</that> is a mine. <result>Impossible</result>.
        [mines] But <that>{ $that }</that> is all mines. <result>Impossible</result>.
        [most]
            { $count ->
                [1] But <that>{ $that }</that> holds at most one mine. <result>Impossible</result>.
               *[other] But <that>{ $that }</that> holds at most { WORD($count) } mines. <result>Impossible</result>.
            }
       *[exactly]
            { $count ->
                [1] But <that>{ $that }</that> holds only one mine. <result>Impossible</result>.
               *[other] But <that>{ $that }</that> holds only { WORD($count) } mines. <result>Impossible</result>.
            }
    }
line-suppose =
    { $state ->
        [mine] Suppose that tile <result>{ $name }</result> is a mine.
       *[safe] Suppose that tile <result>{ $name }</result> is safe.
    }
line-refuted =
    { $state ->
        [mine] So <result>{ $name }</result> cannot be safe: it is a mine.
       *[safe] So <result>{ $name }</result> cannot be a mine: it is safe.
    }

## Patterns

pattern-all-mines = Just enough tiles
pattern-all-safe = All mines found
pattern-1-1 = 1-1 along a wall
pattern-1-2 = 1-2 along a wall
pattern-1-1-corner = 1-1 round a corner
pattern-1-2-corner = 1-2 round a corner
pattern-1-2-1 = 1-2-1
pattern-1-2-2-1 = 1-2-2-1
pattern-1-1-reduced = Hidden 1-1
pattern-1-2-reduced = Hidden 1-2
pattern-1-2-1-reduced = Hidden 1-2-1
pattern-1-2-2-1-reduced = Hidden 1-2-2-1
pattern-hole = A hole in the wall
pattern-pair = Any two numbers
pattern-1-3-1-corner = The 1-3-1 corner
pattern-2-2-2-corner = The 2-2-2 corner
pattern-chain = A chain of numbers
pattern-count = Counting the mines

## Advice

advice-coin-toss = Nothing elsewhere can ever settle this 50/50, so there is no gain in waiting.
advice-unavoidable = Nothing elsewhere can ever settle this guess, so there is no gain in waiting.
advice-safe = This tile is certainly safe.
advice-safe-or-toss = This tile is either safe or half of a 50/50, so waiting cannot lower its risk.
advice-safest = No tile is safer than this one.
advice-tells = The safest tile would tell you nothing, and this one can.
advice-leads-on = The safest tile would leave you guessing again. This one may open a way on.
advice-better-later = Another tile is safer now, but this one leaves better chances for the rest of the game.
advice-cleared = Every safe tile is open.

## Refusals of a position

position-empty = The position has no tiles.
position-too-large = A position is at most { $most } × { $most } tiles, not { $width } × { $height }.
position-total-of-part = A mine total says nothing of a part of a board, since any number of the mines may lie beyond a cut side. Leave out the total, or give the whole board.
position-no-room = No layout fits: this position has room for { $known } to { $room } mines, not { $mines }.
position-huge-total = No layout fits: this position has room for { $known } to { $room } mines, not a number that large.
position-wrong-total =
    { $mines ->
        [one] No layout fits this position: its numbers cannot be met with a total of { $mines } mine.
       *[other] No layout fits this position: its numbers cannot be met with a total of { $mines } mines.
    }
position-unmet = No layout fits this position: its numbers cannot all be met.
position-number = the { $number } at row { $row }, column { $col }
position-at-odds = No layout fits this position: { $numbers } contradict each other.
position-overfull = No layout fits this position: { $number } touches too many known mines.
position-cramped = No layout fits this position: { $number } has too few covered tiles around it.

## Refusals of a picture

picture-not-a-picture = This is not a PNG, JPEG or WebP picture: take a screenshot, and send that.
picture-damaged = This picture is cut short or damaged: take the screenshot again.
picture-too-many-bytes = This picture is over { $limit } MiB: crop it, or save it as JPEG.
picture-too-many-pixels = This picture has over { $limit } pixels: crop it to the board.
picture-no-board = No board with numbers was found in this picture: crop it closer, zoom in on the game, or draw the position.
picture-too-many-tiles = This board is over { $limit } tiles across: crop it to where you are stuck.
picture-unclear = Too many tiles in this picture are unclear: send a sharper or closer screenshot, or draw the position.
picture-contradictory = The numbers that were read from this picture contradict each other: send a sharper or closer screenshot, or draw the position.
picture-unsure = These tiles are unclear, and count as covered: { $tiles }.
picture-more-unsure = These tiles are unclear, and count as covered: { $tiles }; and more.

## Refusals of a post

post-name-blocked = That nickname is not allowed here. Choose another.
post-ticket-used = This ticket has already been used.
post-no-entry = There is no entry { $id }.
post-wrong-key = That is not the key of entry { $id }.
post-name-control = A name cannot hold { $code }: it is a control character, or one that is invisible or changes the direction of text.
post-name-invisible = A name needs at least one visible character.
post-name-long = A name has at most { $most } characters, not { $length }.
post-ticket-expired = This ticket has expired: it was issued over { $days } days ago.
post-ticket-foreign = This ticket was not issued by this server, or has been changed.
post-lost = These moves lose on this ticket's board: the last one digs a mine.
post-unfinished = These moves leave this ticket's board unfinished.
post-too-easy = This board is too easy to rank: its 3BV is { $bbbv }, and the minimum is { $least }.
post-too-long = This game took longer than its ticket has existed.
post-too-fast = This pace is beyond any person: the limit is { $limit } 3BV a second.
post-burst = The burst up to move { $move } is beyond any person: the limit is { $burst } moves that clear 3BV at once, and then { $rate } a second.
post-no-week = { $text } is not a week: write a real ISO week, such as 2026-W52.

## Reading a file

at-line = Line { $line }:
at-row = Row { $row }:
at-item = Item { $item } of the list:
at-file = { $name }:
file-total-unused = This is a board with { $mines } mines, so the total given was not used.
file-maybe-part = This may be only a part of its board, so the mine total was not used.
file-two-totals = The text gives a total of { $stated }, but { $given } was given with it: { $used } was used.
file-too-many-lines = The file is too long: the limit is { $limit } lines.
file-too-many-boards = Only { $limit } boards are read at once.
file-one-position = Only one position is read at once.
file-too-many-games = Only { $limit } games are read at once.
file-wrong-count = The board is said to have { $mines } mines, but shows { $drawn }.
file-unknown = This is neither text nor an MBF, ABF or replay file.
file-long-line = The line is longer than { $limit } characters.
file-nothing = There is no board or position here. Sapper reads text grids, Tatham game IDs, links, JSON, MBF, ABF and replays.
file-unknown-line = This line is not a board in any known format.
json-cut = This JSON is broken: it is cut short.
json-broken = This JSON is broken: { $cause }.
json-long-array = An array is at most { $limit } characters long.
json-cut-array = This array is cut short, or is printed with ... for part of it.
json-no-board = This list holds no board.
json-long = This JSON is longer than { $limit } characters: use JSON Lines.
json-deep = This JSON is nested too deeply.
json-long-number = This JSON holds a number that is far too long.
json-shape = A board in JSON is an object whose "rows" are a list of strings.
json-wrong-side = Its "{ $field }" is { $stated }, but its rows make it { $drawn }.
json-lists = The "cut" and the "flags" of a position are lists.
json-rows = A grid has 1 to { $most } rows, each with some tiles.
json-tile = A { $field } is a tile, such as { "{" }"row": 4, "col": 4{ "}" }.
json-no-number = Its "{ $field }" is not a number.
json-no-whole-number = Its "{ $field }" is not a whole number from 0 to { $most }.
link-position-damaged = This link to a position is damaged: part of it is missing or mistyped.
link-bad-size = This link's b must be 1, 2 or 3, or two digits of width and two of height.
link-cut = This LlamaSweeper link is cut or mistyped: its m takes { $length } of 0-9 and a-v.
mbf-cut-header = The board file is cut short in its header.
mbf-cut = The board file is cut short, or its count is wrong: it lists { $listed } of { $mines } mines.
mbf-overlong = The board file's count is wrong: it goes on after its { $mines } mines.
mbf-outside = The mine at row { $row }, column { $col } is off the { $width } × { $height } board.
mbf-repeated = The mine at row { $row }, column { $col } is repeated.
view-hides-mines = The grid under [real] must show every mine.
view-wrong-size = The view is not the size of its board.
view-differs = Column { $col } of the view is not as on its board.
tatham-other-puzzle = This is a saved game of another of Simon Tatham's puzzles, not of Mines.
tatham-cut-save = This saved game is cut short or damaged: it needs its PARAMS and DESC.
tatham-seed = This game ID holds only a seed, not the mines: dig a tile in Mines, then copy the ID from Game > Specific.
tatham-damaged = This game ID is damaged: after WxH: come x,y, then u or m, then hex.
tatham-size = This game ID's board, { $width } × { $height }, is not a size Sapper plays.
tatham-length = This game ID is cut or overlong: a { $width } × { $height } board takes { $wanted } hex digits, not { $given }.

## Reading a typed grid

grid-empty = This grid has no tiles.
grid-some-numbers = Read as a board with only some numbers. If it is a position, give its total.
grid-two-legends = The numbers allow two readings: either { $first }, or { $second }. Say which by typing ? for a covered tile, F for a flag and 0 for an empty one.
grid-two-sizes = The numbers allow two readings: either { $first }, or { $second }. Say which by stating the size on a line above it, as in 9x9.
grid-read-as-position = Read as a position in which { $legend }.
grid-read-as-board = Read as a board in which { $legend }.
grid-size = the grid is { $width } × { $height }
grid-symbol =
    { $meaning ->
        [mine] { $symbol } is a mine
        [flag] { $symbol } is a flag
        [covered] { $symbol } is covered
       *[empty] { $symbol } is empty
    }
grid-wrong-number = Column { $col } shows { $number }, but the mines around it make { $count }.
grid-unmet = The { $symbol } in column { $col } cannot be met if { $legend }, and nothing else fits.
grid-misplaced = The { $symbol } in column { $col } cannot lie beside a covered tile if { $legend }, and nothing else fits.
grid-no-reading = No reading fits these symbols: use * for a mine.
grid-no-layout = No layout fits this position if { $legend }.
grid-blank-line = This blank line could lie within one board or between two: remove it, or put a title in its place.
grid-stray = This row holds { $symbol }, which fits no tile.
grid-framed = An edge was taken for a frame, not for tiles: the grid is { $width } × { $height }.
grid-spaces = Spaces were taken for tiles: the grid is { $width } × { $height }.
grid-uneven = This row has { $tiles } tiles, but others have { $width }.
grid-too-large = This grid has more than { $most } rows or columns.
grid-long-row = A row is at most { $limit } characters long.
grid-encoding = This row is in an old encoding: save it as UTF-8.
grid-labels = This line names { $labels } columns, but the rows have { $width } tiles.
grid-header = The header says { $stated }, but its grid is { $width } × { $height }.
grid-two-totals = This says { $mines } mines, but line { $line } says { $other }.
grid-total-line = Line { $line } was taken for the mine total, not for a row.

## Reading and saving a replay

archive-nested = This is an archive within an archive: unpack it first.
replay-unknown = This is not an AVF, EVF, RMV or RAWVF replay, or it is cut short before its events.
archive-too-large = The archive is too large: the limit is { $limit } bytes, unpacked.
archive-too-many = The archive holds too many files: the limit is { $limit }.
archive-cut = This ZIP file is cut short or damaged.
archive-empty = This ZIP file is empty.
archive-password = This file has a password: unpack it first.
archive-method = This file is packed by an unusual method: unpack it first.
archive-damaged = This file is damaged within its archive.
replay-too-large = The replay is too large: the limit is { $limit } bytes.
replay-unknown-event = This { $format } file is damaged: it holds an event of no known kind ({ $code }).
replay-cut = This { $format } file is cut short.
rawvf-count = The count is wrong: it says { $mines } mines, but has { $laid }.
rawvf-no-board = This RAWVF file is cut short: it has no board.
rawvf-missing = This RAWVF file does not give its { $field }.
rawvf-no-number = The { $field } is not a whole number above zero.
rawvf-cut-board = This RAWVF file is cut short in its board.
rawvf-row = This should be a row of { $width } tiles, each * or 0.
rawvf-event = This event is cut short: it has no (x y) in pixels.
replay-mvf = This is an MVF replay from Minesweeper Clone, which Sapper does not read: convert it to RAWVF.
rmv-version = This RMV file is of version { $version }: Sapper reads 1 and 2.
rmv-count = This RMV file's count is wrong: its board does not list { $mines } mines.
rmv-damaged = This RMV file is damaged: its tiles have no size.
avf-cut = This AVF file is cut short or damaged: no events follow its mines.
avf-count = This AVF file's count is wrong: it gives both { $mines } and { $other } mines.
evf-count = This EVF file's count is wrong: it says { $mines } mines, but has { $laid }.
evf-too-long = This game is too long for an EVF file, which holds 49 days.
replay-turned = The board is shown on its side, with its rows and columns swapped.
replay-held-back = A flag set before the first dig held back the first opening. Sapper allows no such flag, so the review sees those tiles open sooner than the player did.
replay-held-back-unjudged = A flag set before the first dig held back the first opening, and the player then guessed or hit a mine. Sapper allows no such flag, so it cannot judge this game as it was played.
replay-cut-events = This replay is cut short: its events end before its game does.
replay-no-dig = No tile is dug in this replay.
replay-planted = This game was lost in a mode that plants a mine under an unproved dig. The file holds the altered board and not the one that the player saw, so no move can be judged.
replay-not-won = This replay says that it was won, but its clicks do not clear its board.
replay-too-many-moves = This replay is past the limit of { $limit } moves in a game.

## The audit

audit-title-dailies = Ten years of Dailies
audit-method-dailies = Each date's board is found by the real recipe, then measured and solved afresh. It must need a comparison and nothing deeper, lie in both bands, and differ from every other however it is turned or mirrored.
audit-title-no_guess = No-guess boards need no guess
audit-method-no_guess = Each board is read back from its code and played by the checker, which sees only the numbers that it opens. A wrong deduction is one that the mines contradict, or a grade on which the solver and the checker differ.
audit-title-hard = Hard boards are hard
audit-method-hard = A slow, plain program plays each Hard board and counts its stalls by the logic that they need. It must agree with the checker, and find at least one stall that takes three numbers or more, and not only a count of the mines left.
audit-title-classic = The first dig of a Classic board is safe
audit-method-classic = Boards are laid by the game's own method from a random first dig, in the three standard sizes and in random Custom ones.
audit-title-bbbv = 3BV, counted two ways
audit-method-bbbv = One method fills whole openings at once with bit operations, and the other clicks through the board tile by tile. The boards are 5 to 30 tiles wide and 5 to 24 high.
audit-title-brute_force = The checker against brute force
audit-method-brute_force = Every layout that fits a small position is listed. The checker must call certain exactly the tiles that are the same in all of them.
audit-title-uniformity = No board is favoured
audit-method-uniformity = A slow, plain program lists every No-guess board of 6 × 5 with 4 mines. The generator must draw only those, and each about equally often. The check fails when p is within a millionth of 0 or 1.
audit-title-hard_uniformity = No Hard board is favoured
audit-method-hard_uniformity = There are too many to list, so Hard Expert boards are set against as many that were found by plain shuffling. The two must be alike in 3BV, first opening, start and profile. The check fails when a p is under a millionth.
audit-title-guesses = How many Classic boards need a guess
audit-method-guesses = The checker plays each board from a random first dig, with every kind of logic, and a slow, plain program confirms the Beginner ones. The range is a 95% Wilson interval.
audit-agree = Agree
audit-shapes = Shapes
audit-certain = Certain tiles
audit-of-positions = { $count } of { $all } positions
audit-of = { $count } of { $all }
audit-count = { $count }
audit-share = { NUMBER($share, minimumFractionDigits: 1) }% ({ NUMBER($low, minimumFractionDigits: 1) }% to { NUMBER($high, minimumFractionDigits: 1) }%)
audit-exact-count = Exact mine count
audit-clear-block = Clear 3 × 3 block
audit-dates = Dates
audit-span = { $first } to { $last }
audit-different = Different boards
audit-tries = Most tries
audit-secret = Secret
audit-seeded = made from the seed
audit-own-secret = the one in SAPPER_SECRET
audit-p-by =
    { $trait ->
        [bbbv] p by 3BV
        [opening] p by first opening
        [start] p by start
       *[profile] p by profile
    }
audit-confirmed = { $count } of { $all } confirmed
audit-freedom = { $statistic } on { $degrees } degrees of freedom
audit-solved = { $count } of { $all } solved
audit-wrong = Wrong deductions
audit-qualify = Boards that qualify
audit-drawn = Boards drawn
audit-chi = Chi-squared
audit-hard-expert = Hard Expert
audit-custom = Custom { $size }

## Privacy

help-privacy = <privacy>Privacy</privacy> says what stays on this device, and what is sent.
privacy-device-title = On this device
privacy-device = Your games, records, lessons and settings are kept in this browser, and the server has no copy. You can export them or delete them in <records>Records</records>.
privacy-no-tracking = The game has no accounts, cookies or trackers, and asks no other site for anything.
privacy-sent-title = What is sent to the server
privacy-boards = <b>Boards.</b> The game fetches boards, Dailies and tickets for the leaderboard, some of them ahead of need. It sends the size or the date that it wants, or the board of a link that you open.
privacy-analysis = <b>Verdicts, hints and reviews.</b> After a loss, or when you ask for a hint, the position is sent. A review sends the board and your moves.
privacy-trainer = <b>The trainer.</b> It fetches puzzles by pattern, and sends the positions of your mistakes to have puzzles made from them.
privacy-files = <b>Stuck? and files.</b> A position, a file or a screenshot that you give is sent whole, to be read. Saving a board or a replay as a file sends that board or game.
privacy-leaderboard = <b>The leaderboard.</b> Only when you post a time are your nickname and your moves sent. Later, the game sends your entries' numbers to ask whether they still stand.
privacy-sharing = <b>Sharing.</b> Pictures and links are made on this device, and go only where you send them. A challenge's link holds your nickname and your play.
privacy-frame = <b>Inside another page.</b> The Daily tells the page around it when a game starts, how it ends and when you share it. What that page does with this is up to its publisher.
privacy-server-title = What the server keeps
privacy-entries = A posted entry's nickname, time and 3BV are public, and are kept until you or an editor delete them. Positions, moves, files and screenshots are not kept, only counts of requests.
privacy-logs = The server holds your network address in memory, to limit how often one address may ask. Its logs say when something was asked for, such as a linked board, but not by whom.
privacy-host = Whoever runs or hosts this site may keep more than the game does. Their own policy says what.
