### German, translated by a model. docs/languages.md says how to correct it.

## Common words

try-again = Noch einmal
close = Schließen
done = Fertig
practice = Übung
won = Gewonnen
lost = Verloren
custom = Eigenes
size = Größe
kind = Art
mines = Minen
time = Zeit
you = Du
delete = Löschen
keep-it = Behalten
keep-playing = Weiterspielen
review = Analyse
share = Teilen
settings = Einstellungen
efficiency = Effizienz
speed = 3BV/s
daily-minefield = Minenfeld des Tages
replay-as-practice = Als Übung spielen
free-play = Freies Spiel
seconds = { $seconds } s
dig = Öffnen
flag = Flagge
minefield = Minenfeld

## The page

site-description = Minesweeper ohne Raten: geprüfte Bretter, ein Minenfeld des Tages und eine genaue Antwort darauf, ob eine Niederlage Pech war.
app-description = Minesweeper ohne Raten
needs-script = Diese Seite braucht JavaScript.
boards = Bretter
pages = Seiten
stuck = Ratlos?
daily = Täglich
menu = Menü
label-tip = Bretter und Einstellungen
mines-left = Übrige Minen
new = Neu
new-tip = Neues Spiel (N)
tools = Was ein Tippen bewirkt
result = Ergebnis
back-to-game = Zurück zum Spiel
view-help = Anleitung
view-leaderboard = Bestenliste
view-numbers = Unsere Zahlen
view-privacy = Datenschutz
view-records = Statistik
view-trainer = Training
view-challenge = Duell
view-first-game = Erstes Spiel
storage-blocked = Der Speicher ist gesperrt. Du kannst spielen, aber deine Spiele gehen beim Schließen der Seite vielleicht verloren.
storage-full = Der Speicher ist voll. Du kannst spielen, aber neue Spiele gehen beim Schließen der Seite vielleicht verloren. Exportiere deine Statistik und schaffe dann Platz.
storage-damaged = Einige gespeicherte Daten waren beschädigt. Sie sind beiseitegelegt und in einem Export enthalten. Alles andere bleibt erhalten.
storage-not-upgraded = Deine früheren Spiele ließen sich nicht in den Speicher dieser Version übernehmen. Sie sind sicher, und beim nächsten Besuch folgt ein neuer Versuch.
language-not-loaded = Diese Sprache konnte nicht geladen werden. Prüfe die Verbindung und versuche es noch einmal.
abandon-title = Dieses Spiel aufgeben?
settings-not-loaded = Die Einstellungen konnten nicht geladen werden. Prüfe die Verbindung und versuche es noch einmal.
yesterday-unfinished = Dein Versuch von gestern ist noch offen.
resume = Fortsetzen
view-not-loaded = Diese Seite konnte nicht geladen werden. Prüfe die Verbindung.
dismiss = Ausblenden
puzzle-due = Ein Rätsel ist fällig
file-not-opened = Die Datei konnte nicht geöffnet werden. Prüfe die Verbindung und versuche es noch einmal.
share-not-loaded = Das Teilen konnte nicht geladen werden. Prüfe die Verbindung und versuche es noch einmal.
first-game-offer = Neu bei Minesweeper? Lerne es in einer Minute
no-thanks = Nein, danke
hint = Tipp
hints-not-loaded = Die Tipps konnten nicht geladen werden. Prüfe die Verbindung und versuche es noch einmal.
more-boards = Mehr Bretter
streak-days =
    { $days ->
        [one] { $days } Tag in Folge
       *[other] { $days } Tage in Folge
    }

## Sizes and kinds

size-beginner = Anfänger
size-intermediate = Mittel
size-expert = Profi
kind-classic = Klassisch
kind-ng = Ohne Raten
kind-hard = Schwer
kind-ng-short = NG
kind-note-classic = Zufällige Minen: Vielleicht musst du raten.
kind-note-ng = Ohne Raten: Logik allein genügt.
kind-note-hard = Ohne Raten, aber mit tieferer Logik.
mode = { $size } · { $kind }
difficulty-easy = Leicht
difficulty-medium = Mittel
difficulty-tough = Knifflig
mine-count =
    { $count ->
        [one] { $count } Mine
       *[other] { $count } Minen
    }
size-mines = Auf ein Brett der Größe { $size } passen 1 bis { $most } Minen.
address-no-board = Diese Adresse nennt kein Brett.
size-sides = Ein Brett ist { $least } bis { $widest } Felder breit und { $least } bis { $highest } hoch.
size-hard = Schwere Bretter gibt es als Anfänger, Mittel und Profi.
strikes-of = { $strikes } von { $limit } Treffern
daily-replayed = Tagesübung
daily-size = Täglich { $width } × { $height }

## The board, and what a screen reader says of it

place = Zeile { $row }, Spalte { $col }
place-within = Zeile { $row }, Spalte { $col }
look-0 = leer
look-covered = verdeckt
look-flagged = mit Flagge
look-mine = Mine
look-start = verdeckt, hier beginnen
look-wrong = falsche Flagge
look-defused = entschärfte Mine
spoken-strike = Mine entschärft. Treffer { $strikes } von { $limit }, { $seconds } Strafsekunden.
opened-tiles =
    { $count ->
        [one] { $count } Feld geöffnet.
       *[other] { $count } Felder geöffnet.
    }
spoken-flagged = Flagge gesetzt.
spoken-unflagged = Flagge entfernt.
spoken-left =
    { $count ->
        [one] Noch { $count } Mine.
       *[other] Noch { $count } Minen.
    }
spoken-new =
    { $count ->
        [one] Neues Brett, { $count } Mine.
       *[other] Neues Brett, { $count } Minen.
    }
spoken-no-flags = Flaggen gehen noch nicht.
tile-hit = getroffen
spoken-opened = Geöffnet: { $look }.
spoken-no-effect = Keine Wirkung.
spoken-start = Beginne bei { $place }.
spoken-start-anywhere = Öffne zum Start ein beliebiges Feld.

## The line under the board

caption-no-flags = Keine Flaggen vor dem ersten Zug
caption-switch-tool = Noch keine Flaggen. Wechsle zu Öffnen
caption-dig-ring = Noch keine Flaggen. Öffne den Ring
caption-tap = Tippen setzt eine Flagge, Halten öffnet
caption-click = Ein Klick setzt eine Flagge
caption-hold = Halte ein Feld für eine Flagge
caption-right-click = Ein Rechtsklick setzt eine Flagge
caption-anywhere = Beginne irgendwo: Der erste Zug ist sicher
caption-no-start = Kein Startfeld: Der erste Zug ist riskant
caption-needs-guess = Hier musst du raten. Beginne am Ring
caption-may-need-guess = Vielleicht musst du raten. Beginne am Ring
caption-daily = Beginne am Ring. Ein Versuch, drei Treffer
caption-no-guess = Beginne am Ring. Raten ist nie nötig
caption-ring = Beginne am Ring

## Getting a board

position-impossible = Keine Verteilung passt zu dieser Stellung: Ihre Zahlen und die Minenzahl sind nicht zugleich erfüllbar.
server-out-of-reach = Der Server ist nicht erreichbar.
offline = Du bist offline.
server-none = Diese Website hat keinen Spielserver.
server-failing = Der Server ist gestört.
daily-unpublished = Dieses Tagesbrett ist noch nicht veröffentlicht.
server-starting = Der Server übersetzt noch seinen Generator. Das Brett erscheint von selbst.
game-gone = Dieses Spiel wartet nicht mehr.
link-damaged = Der Link zu diesem Brett ist beschädigt.
server-slow = Der Server antwortet nur langsam.
address-no-date = Diese Adresse nennt kein Datum.
daily-not-out = Dieses Tagesbrett ist noch nicht erschienen.
back-to-my-game = Zurück zu meinem Spiel
play-classic = Klassisch spielen

## The result

no-flags = Ohne Flaggen
percent-cleared = { $percent } % geräumt
tiles-open = { $open } von { $all } sicheren Feldern offen
next-board = Nächstes
continue = Weiter
retry = Nochmal
you-won = Gewonnen
you-lost = Verloren
whole-result = Ganzes Ergebnis
cleared = Geräumt
cleared-meaning = Dein Anteil an den Klicks, die das Brett braucht. Eine ganze Öffnung zählt als einer.
bbbv-meaning = Die wenigsten Klicks, die dieses Brett ohne Flaggen räumen. Je mehr, desto länger das Brett.
speed-meaning = Dein Tempo: wie viele der nötigen Klicks du pro Sekunde geschafft hast.
efficiency-meaning = Die nötigen Klicks im Verhältnis zu deinen. Gute Chords bringen dich über 100 %.
press-a-figure = Drücke auf einen Wert, um zu sehen, was er bedeutet.
details = Details
next-daily = Nächstes Tagesbrett in { $time }
new-daily = Ein neues Tagesbrett ist da

## Refusals that any request can meet

verbatim = { $text }
two-sentences = { $first } { $rest }
server-warming = Der Server läuft noch warm.
server-no-route = Unter dieser Adresse gibt es nichts.
server-no-database = Der Server kann seine Datenbank gerade nicht nutzen.
server-busy = Der Server ist zu beschäftigt, um das rechtzeitig zu erledigen.
server-failed = Im Server trat ein Fehler auf. Sein Protokoll nennt den Grund.
server-away = Der Server ist gerade nicht erreichbar.
server-too-many-at-once = Zu viele Anfragen auf einmal: Die Grenze liegt bei { $limit } je Gerät.
server-too-large = Die Anfrage ist zu groß: Die Grenze liegt bei { $limit } Bytes.
server-too-slow = Die Anfrage brauchte über { $seconds } s, um anzukommen.
server-unfinished = Der Server konnte das nicht abschließen.
server-too-many = Zu viele Anfragen: Die Grenze liegt bei { $limit } pro Minute. Versuche es in { $seconds } s wieder.
search-failed = Kein Brett der Größe { $size } hat in { $tries } Versuchen die Prüfungen bestanden.
daily-first = Das erste Tagesbrett ist das vom { $date }.
daily-secret = Das Tagesbrett vom { $date } bleibt geheim, bis dieser Tag beginnt.
daily-capped = Die Suche nach dem Tagesbrett vom { $date } hat ihre Grenze erreicht.
code-damaged = Dieser Brettcode ist beschädigt: Ein Teil fehlt oder ist vertippt.
code-newer = Dieser Brettcode hat die Version { $version }: Er braucht ein neueres Sapper.
board-bad-sides = Ein Brett ist { $least } bis { $widest } Felder breit und { $least } bis { $highest } hoch, nicht { $width } × { $height }.
board-bad-mines = Auf ein Brett mit { $width } × { $height } Feldern passen 1 bis { $most } Minen, nicht { $mines }.
board-uneven = Zeile { $row } hat die Länge { $tiles }, Zeile 1 aber { $first }.
board-start-outside = Das Startfeld, Zeile { $row }, Spalte { $col }, liegt außerhalb des Bretts von { $width } × { $height }.
board-start-mine = Das Startfeld, Zeile { $row }, Spalte { $col }, ist eine Mine.
board-strange = Zeile { $row } enthält { $symbol }: Schreibe * für eine Mine und . für ein sicheres Feld.
board-no-mine = Das Brett hat keine Mine.
board-no-safe-tile = Das Brett hat kein sicheres Feld.

## Loaded later

next = Weiter
proof = Beweis
lesson = Lektion
save-replay = Replay speichern (EVF)
import = Importieren
discard = Verwerfen
best = Bestwert
played = Gespielt
win-share = Siege %
streak = Serie
wins = Siege
median = Median
games = Spiele
play = Spielen
wrong-flag = Falsche Flagge
says-safe = garantiert sicher
says-mine = bewiesene Mine
says-wrong-flag = falsche Flagge, garantiert sicher
sender-word = Die Zeit des Absenders ist nicht nachgeprüft.
position = Stellung

## Settings and questions

tiles-classic = Klassisch
language = Sprache
language-usual = Automatisch
language-note = Alle außer Englisch hat ein Sprachmodell übersetzt.
fixed-tile-size = Feste Feldgröße
pixels = { $count } Pixel
size-fit = Passend
size-large = Groß
size-fixed = Fest
tile-size = Feldgröße
hold-to-flag = Halten für Flagge
hold-fast = Kurz
hold-normal = Normal
hold-relaxed = Lang
theme = Design
theme-system = System
theme-light = Hell
theme-dark = Dunkel
tiles = Felder
left-click-chords = Chord mit Linksklick
vibrate = Vibration
sound = Ton
open-start = Startfeld für mich öffnen
custom-mines = Auf diese Größe passen 1 bis { $most } Minen.
width = Breite
height = Höhe
custom-board = Eigenes Brett
abandon-text =
    { $sort ->
        [daily] Du spielst seit { $time } das Tagesbrett vom { $board }. Das Spiel wird nicht gewertet.
        [practice] Du übst seit { $time } auf { $board }. Das Spiel wird nicht gewertet.
       *[free] Du spielst seit { $time } auf { $board }. Das Spiel wird nicht gewertet.
    }
abandon = Aufgeben
daily-of = Tagesbrett, { $date }
room-limit = Dieses Gerät behält bis zu { $most } offene Spiele.
room-yourself = Unter Statistik kannst du auch selbst auswählen.
room-several = Die { $count } ältesten verwerfen, angefangen bei { $title }, zuletzt gespielt am { $when }?
room-one = Das älteste verwerfen: { $title }, zuletzt gespielt am { $when }?
room-title = Platz für dieses Spiel schaffen?
not-now = Jetzt nicht

## Showing a proof

says-about-chance = etwa { $percent } % Minenrisiko
says-chance = { $percent } % Minenrisiko
proof-heading = { $title }, { $line }
proof-praise =
    { $count ->
        [one] { $count } Flagge ist nachweislich richtig.
       *[other] { $count } Flaggen sind nachweislich richtig.
    }
proof-wrong-flags =
    { $count ->
        [1] Die durchgestrichene Flagge ist falsch: Das Feld ist sicher.
       *[other] Die { $count } durchgestrichenen Flaggen sind falsch: Diese Felder sind sicher.
    }
proof-together = Jede <this>eingekreiste Zahl</this> hat genau so viele Felder, wie sie Minen braucht. Das ergibt <mined>diese { $mined } Minen</mined>.
tag-safe = sicher
tag-mines =
    { $count ->
        [1] Mine
       *[other] Minen
    }
proof-case =
    { $state ->
        [mine] { $name } eine Mine ist
       *[safe] { $name } sicher ist
    }
proof-if = Wenn { $cases }:
proof-step = Schritt { $step } von { $steps }
proof-line = Satz { $line } von { $lines }
spoken-more-places = { $places }; und { $more } weitere
spoken-places = { $label }: { $places }.
spoken-numbers = Zahlen
spoken-mine = Mine
spoken-safe = Sicher
says-risk = { $name }, { $percent } % Risiko
advice-late = Der beste Zug wurde nicht rechtzeitig berechnet.
never-settled-toss = Nichts hätte dieses 50/50 je klären können.
never-settled-guess = Nichts hätte dir dieses Raten je ersparen können.
says-in = in { $regions }
says-look = hier hinsehen
says-your-move = dein Zug
back = Zurück

## Hints and verdicts

hint-needs-server = Tipps und Beweise brauchen den Server.
hint-late = Diese Stellung wurde nicht rechtzeitig berechnet, daher wird nichts behauptet. Versuche es noch einmal.
hint-late-title = Zeit abgelaufen
hint-no-answer = Keine Antwort
previous-step = Voriger Schritt
last-step = Zum Ende
coach = Coach
show = Zeigen
best-guess = bester Ratezug
safest-guess = sicherster Ratezug
hint-best-guess = Das markierte Feld ist der beste Ratezug. Sein Minenrisiko beträgt { $percent } %.
hint-safest-guess = Das markierte Feld ist der sicherste Ratezug. Sein Minenrisiko beträgt { $percent } %.
hint-win = Mit bestem Spiel gewinnst du in { $percent } % der Fälle.
hint-look =
    { $this ->
        [0] Sieh dir dieses <this>leere Feld</this> an. Was sagt es über die Felder ringsum?
       *[other] Sieh dir diese <this>{ $this }</this> an. Was sagt sie über die Felder ringsum?
    }
hint-compare = Vergleiche diese <this>{ $this }</this> mit jener <that>{ $that }</that>. Welche Felder teilen sie sich?
hint-together = Betrachte diese { $numbers } Zahlen zusammen.
hint-count =
    { $numbers ->
        [0] Zähle die übrigen Minen.
        [1] Zähle die übrigen Minen und wie viele die hervorgehobene Zahl braucht.
       *[other] Zähle die übrigen Minen und wie viele die hervorgehobenen Zahlen brauchen.
    }
hint-no-safe-tile = Kein Feld ist garantiert sicher
hint-lift-flag = Nimm zuerst deine Flagge dort weg.
hint-dig-anywhere = Öffne ein beliebiges Feld: Der erste Zug ist sicher.
hint-dig-ring = Öffne das Feld mit dem Ring: Es ist sicher.
hint-first-is-guess = Hier muss der erste Zug geraten werden.
hint-none-in-daily = Im Tagesversuch gibt es keine Tipps. Analysiere ihn, wenn er vorbei ist.
hint-no-numbers = Noch keine Zahlen
hint-ask-title = Einen Tipp nehmen?
hint-ask-text = Ein Tipp macht dieses Spiel zur Übung: Es zählt dann nicht für deine Statistik.
hint-ask-yes = Tipp zeigen
hint-still-counts = Dieses Spiel zählt weiterhin.
verdict-wrong_flag = Eine Flagge war falsch.
verdict-certain_mine = Dieses Feld war nachweislich eine Mine
verdict-safe_elsewhere = Anderswo gab es ein garantiert sicheres Feld
verdict-forced_guess = Kein Zug war sicher – du musstest raten
look-longer = Länger rechnen
no-verdict-yet = Ob das geraten war, ist noch nicht berechnet.
risk-compared = Das Risiko deines Feldes war { $yours } %, das des markierten { $best } %.
better-guess = besserer Ratezug
caption-ticked = Abgehakte Felder waren garantiert sicher
why-flag-text = Als du die Flagge gesetzt hast, bewies nichts eine Mine auf dem Feld mit dem Ring. Die Chance darauf war { $percent } %.
why-flag-title = Die Flagge war geraten
why-before-flag = Das Brett vor deiner Flagge im Ring
why-before-dig = Das Brett vor deinem Zug im Ring
why = Warum?

## The review

judged-certain = Sicher
judged-forced_guess = Nötiges Raten
judged-needless_guess = Unnötiges Raten
judged-certain_mine = Bewiesene Mine
won-in = Gewonnen in { $time }
lost-after = Verloren nach { $time }
move-on-mine = Darunter liegt eine Mine.
move-on-nothing = Darunter liegt keine Mine.
move-lifted-later = Sie wird später entfernt.
move-sound = Er gewinnt etwa so oft wie der beste Zug, der markiert ist: { $percent } % Risiko.
move-unclear = Der beste Zug ist markiert: { $percent } % Risiko.
move-poor = Ein viel besserer Zug ist markiert: { $percent } % Risiko.
board-after =
    { $count ->
        [one] Das Brett nach { $count } Zug.
       *[other] Das Brett nach { $count } Zügen.
    }
move-flag-set = Sie wurde in Zug { $moves } gesetzt.
move-hit = Mine getroffen.
move-first = Erster Zug
chord = Chord
move-dig = Öffnen
move-flag = Flagge
move-idle = Keine Wirkung
move-idle-detail = Ein verschenkter Klick: Er hat nichts geändert.
move-lifted = Flagge entfernt
move-lifted-detail = Ein verschenkter Klick, wie der, der sie gesetzt hat.
move-trusted = Darunter liegt keine Mine. Zug { $move } verlässt sich darauf.
move-best = Das war der beste Zug.
game-won = Spiel gewonnen
game-lost = Spiel verloren
move-bad-chord = Chord mit falscher Flagge
move-safe-chord = Ein Chord ohne Risiko.
move-safe-dig = Ein Zug ohne Risiko.
move-forced = Kein Feld war nachweislich sicher.
move-needless = Ein anderes war nachweislich sicher.
move-proved = Die Zahlen haben es bewiesen.
chances-late = Diese Risiken wurden nicht rechtzeitig berechnet.
chances-need-server = Minenrisiken brauchen den Server.
review-board = Brett in der Analyse
best-dig = bester Zug
says-this-move = dieser Zug
playback-play = Abspielen
playback-pause = Pause
key-space = Leertaste
mine-chances-tip = Minenrisiko (C)
mine-chances = Minenrisiko
try-from-here = Ab hier üben
try-from-here-tip = Ab diesem Zug als Übung weiterspielen (T)
previous-moment = Voriger Schlüsselmoment
previous-move = Voriger Zug
next-move = Nächster Zug
next-moment = Nächster Schlüsselmoment
playback-speed = Tempo { $speed }×
luck-bad =
    { $all ->
        [1] Die getroffene Mine war Pech.
       *[other] Die getroffenen Minen waren Pech.
    }
luck-choice =
    { $all ->
        [1] Die getroffene Mine war eine schlechte Wahl, kein Pech.
       *[other] Die getroffenen Minen waren schlechte Entscheidungen, kein Pech.
    }
guesses-sound =
    { $all ->
        [1] Du hast vernünftig geraten.
       *[other] Du hast alle { $all } Male vernünftig geraten.
    }
luck-mixed = Von den Minen hast du { $luck } durch Pech getroffen und { $poor } durch eine schlechte Wahl.
guess-poor = Du hast riskanter geraten als nötig.
guesses-poor = Bei { $poor } von { $all } Ratezügen war das Risiko höher als nötig.
replay = Replay
review-needs-server = Die Wiedergabe geht, aber Bewertungen und Minenrisiken brauchen den Server.
chances-shown = Minenrisiko eingeblendet, in Prozent.
chances-hidden = Minenrisiko ausgeblendet.
move-where = Zug { $move } von { $moves }. { $place }.
playback = Wiedergabe
summary = Übersicht
judging = Die Züge werden bewertet …
review-late = Die Zeit lief ab, daher sind manche Züge nicht bewertet.
ask-again = Erneut anfragen
review-on-device = Dieses Gerät hat die Züge bewertet. Muster und beste Ratezüge brauchen den Server.
review-end = Ende
move-pattern = Muster: <link>{ $name }</link>
move-pattern-missed = Übersehenes Muster: <link>{ $name }</link>
pause-no-safe-tile = Kein Feld war garantiert sicher.
pause-safe-tile = Es gab ein sicheres Feld: { $name }.
replay-gone = Dieses Replay ist nicht auf diesem Gerät, das die letzten { $kept } geöffneten behält. <link>Öffne seine Datei</link>.
count-of = { $count } von { $all }
replay-clicks = Links-, Rechts-, Doppelklicks
replay-effective = Wirksame Klicks
replay-openings = Öffnungen, Inseln
replay-zini = Wenigste Klicks (ZiNi)
figures = Werte
unknown = Unbekannt
survival = Chance, das Raten zu überleben
wasted-clicks = Verschenkte Klicks
paused-for = { $time } Pause
move-number = Zug { $move }
key-moments = Schlüsselmomente
timeline = Zug
review-no-moves = Von diesem Spiel ist nur das Ergebnis gespeichert, daher gibt es keine Züge zu analysieren.
review-no-game = Dieses Spiel ist nicht auf diesem Gerät.
see-your-games = Deine Spiele ansehen
no-file-written = Es wurde keine Datei geschrieben.
replay-saved = Das Replay ist gespeichert.

## Records

flagless = Zeit ohne Flaggen
noun-time = Zeit
noun-speed = 3BV/s
noun-efficiency = Effizienz
noun-flagless = Zeit ohne Flaggen
game-count =
    { $count ->
        [one] { $count } Spiel
       *[other] { $count } Spiele
    }
outcome-lost = verloren
outcome-won = gewonnen in { $time }
outcome-unfinished = offen
outcome-unplayed = nicht gespielt
calendar-note-unfinished = Jeder vergangene Tag öffnet sich als Übung, ein gestrichelter setzt seinen Versuch fort.
calendar-note = Jeder vergangene Tag öffnet sich als Übung.
earlier-month = Voriger Monat
later-month = Nächster Monat
calendar = Kalender der Tagesbretter
chart-few =
    { $count ->
        [one] { $count } Sieg: { $values }.
       *[other] { $count } Siege: { $values }.
    }
chart-medians = Median { $first } in den ersten { $count } von { $wins } Siegen und { $last } in den letzten { $count }.
chart-needs-two = Ein Diagramm braucht zwei Siege mit einem Wert für { $noun }.
bests-set = Bestwerte
chart-table = { $title }, älteste zuerst
chart-as-table = { $title } als Tabelle
chart-label = Diagramm: { $noun }, ältester Sieg zuerst
legend-win = Ein Sieg
legend-trend = Trend
legend-best = Damals Bestwert
erase-title = Alles löschen?
erase-text = Alle Spiele, Rekorde und Einstellungen sowie der Trainingsfortschritt verschwinden aus diesem Browser. Nur ein Export bringt sie zurück. Eingetragene Zeiten bleiben in der Bestenliste, und du könntest sie nicht mehr löschen.
erase-yes = Alles löschen
erase-no = Alles behalten
erased = Alles ist gelöscht.
import-progress = Fortschritt des Imports
your-data = Deine Daten
your-data-note = Spiele, Rekorde und Einstellungen liegen nur in diesem Browser. Exportiere sie als Sicherung oder für ein anderes Gerät. Ein Import zeigt erst, was er hinzufügen würde, und zählt nichts doppelt.
export = Exportieren
save-csv = Als CSV speichern
erase = Alles löschen …
delete-game-title = Dieses Spiel löschen?
delete-game-text = { $title }, { $when }, verschwindet aus deinen Summen, Bestwerten und Serien. Nur ein Export bringt es zurück.
game-deleted = Spiel gelöscht
game-bare = Eine frühere Version von Sapper hat nur das Ergebnis dieses Spiels gespeichert.
game-current-run = Ein Tagesversuch lässt sich löschen, sobald sein Tag vorbei ist.
export-game = Dieses Spiel exportieren
games-all =
    { $count ->
        [one] { $count } Spiel.
       *[other] { $count } Spiele.
    }
games-found =
    { $count ->
        [one] { $count } Spiel gefunden.
       *[other] { $count } Spiele gefunden.
    }
result-only = Nur Ergebnis
more-for = Mehr zu { $title }, { $when }
any = Alle
from = Von
to = Bis
outcome = Ausgang
starred-only = Nur mit Stern
show-more = Mehr zeigen
export-games = Diese Spiele exportieren
find-game = Ein Spiel suchen
finished-games = Beendete Spiele
no-games = Jedes beendete Spiel bleibt hier, damit du es Zug für Zug analysieren kannst.
gain-finished =
    { $count ->
        [one] { $count } beendetes Spiel
       *[other] { $count } beendete Spiele
    }
gain-unfinished =
    { $count ->
        [one] { $count } offenes Spiel
       *[other] { $count } offene Spiele
    }
gain-further =
    { $count ->
        [one] { $count } offenes Spiel, weitergespielt
       *[other] { $count } offene Spiele, weitergespielt
    }
gain-ended =
    { $count ->
        [one] das Ende von { $count } Spiel, das hier offen ist
       *[other] das Ende von { $count } Spielen, die hier offen sind
    }
gain-detailed =
    { $count ->
        [one] { $count } Spiel mit geändertem Stern oder mehr Details
       *[other] { $count } Spiele mit geändertem Stern oder mehr Details
    }
gain-posts =
    { $count ->
        [one] { $count } Eintrag in der Bestenliste
       *[other] { $count } Einträge in der Bestenliste
    }
gain-settings =
    { $count ->
        [one] { $count } Einstellung
       *[other] { $count } Einstellungen
    }
gain-trainer =
    { $count ->
        [one] { $count } Eintrag zum Trainingsfortschritt
       *[other] { $count } Einträge zum Trainingsfortschritt
    }
import-settings-stay =
    { $count ->
        [one] { $count } Einstellung, die du hier anders gewählt hast, bleibt unverändert.
       *[other] { $count } Einstellungen, die du hier anders gewählt hast, bleiben unverändert.
    }
outcome-lost-after = verloren nach { $time }
clash-file-counts = { $title }: Das Spiel der Datei ({ $theirs }) endete zuerst und zählt. Das dieses Geräts ({ $ours }) bleibt als Übung erhalten.
clash-ours-counts = { $title }: Das Spiel dieses Geräts ({ $ours }) gilt. Das der Datei ({ $theirs }) bleibt als Übung erhalten.
import-too-large = Eine Statistikdatei von Sapper hat höchstens 500 MB.
cancel = Abbrechen
import-title = Diese Datei importieren?
import-adds = Hinzu kommt
import-clashes = Auf beiden Geräten gespielt
import-all-here = Alles aus dieser Datei ist schon hier.
import-nothing = Es gibt nichts hinzuzufügen.
import-unchanged = Nichts wurde geändert.
importing = Wird importiert …
imported = Die Datei ist importiert.
imported-partly = Die beendeten Spiele sind importiert, aber für den Rest reichte der Speicher nicht. Schaffe Platz und importiere die Datei noch einmal.
import-reading = Die Datei wird gelesen …
import-cut = Diese Statistikdatei ist abgeschnitten oder beschädigt: Sie ist kein vollständiges JSON.
import-bad-game = Diese Statistikdatei ist beschädigt: Spiel { $number } darin ist ungültig.
import-bad-part = Diese Statistikdatei ist beschädigt: Ihr Teil „{ $part }“ fehlt oder ist ungültig.
import-foreign = Das ist keine Statistikdatei von Sapper.
import-newer = Diese Datei stammt von einem neueren Sapper.
import-no-room = Der Speicher dieses Browsers ist voll oder gesperrt.
keep-records = Deine Statistik sichern
keep-safari = Safari löscht die Daten einer Website nach einer Woche ohne Besuch, außer sie liegt auf dem Home-Bildschirm.
keep-unpromised = Er hat nicht zugesagt, sie zu behalten, und löscht sie vielleicht, wenn der Platz knapp wird.
keep-safari-cure = Exportiere sie, wähle Teilen und dann Zum Home-Bildschirm (am Mac: Zum Dock hinzufügen) und importiere die Datei dort.
keep-install = Installiere das Spiel oder exportiere eine Kopie.
keep-install-by-menu = Installiere das Spiel über das Menü des Browsers, falls er das anbietet, oder exportiere eine Kopie.
keep-title = Dieser Browser löscht vielleicht deine Daten
install = Installieren
bests-bare =
    { $count ->
        [one] Von { $count } älteren Spiel sind nur Zeit und Ausgang bekannt.
       *[other] Von { $count } älteren Spielen sind nur Zeit und Ausgang bekannt.
    }
last-wins =
    { $count ->
        [one] { $count } letzter Sieg
       *[other] Letzte { $count } Siege
    }
causes-unknown =
    { $count ->
        [one] Bei { $count } Niederlage ist die Ursache unbekannt: Es gab kein Urteil.
       *[other] Bei { $count } Niederlagen ist die Ursache unbekannt: Es gab kein Urteil.
    }
cause-share = Anteil
bests = Bestwerte
bests-custom = Eigene Bretter sind verschieden groß und haben daher keine.
best-link = { $value }: das Spiel analysieren
form = Letzte Ergebnisse
wins-in-last = Siege in den letzten { $count }
longest-streak = Längste Serie
medians = Mediane
no-wins = Nach zwei Siegen erscheinen hier Diagramme.
losses = Woran die Spiele verloren gingen
no-losses = Du hast keines verloren.
causes = Ursachen
cause = Ursache
causes-note = Raten ist unnötig, wenn ein anderes Feld garantiert sicher war.
train-patterns = Muster trainieren
progress-introduction = Beende ein Spiel, dann siehst du hier deine Bestwerte für Zeit, 3BV/s, Effizienz und Zeit ohne Flaggen, ihren Verlauf und woran deine Spiele verloren gingen. Übungen zählen nicht.
chart-last = Letzte { $count }
chart = Diagramm
chart-all = Alle
size-and-kind = Größe und Art
progress = Fortschritt
star-tip = Gib diesem Spiel einen Stern, um es unter Statistik zu finden
star = Stern für { $title }, { $when }
discard-title = Dieses Spiel verwerfen?
discard-text = { $title } wird nicht gewertet und lässt sich nicht fortsetzen.
discard-game = { $title } verwerfen
game-discarded = Spiel verworfen
percent-open = { $percent } % offen
unfinished-games = Offene Spiele
unfinished-note = Drücke auf eines, um es fortzusetzen. Neben den Tagesversuchen warten hier bis zu { $most }. Keines wird ohne deine Zustimmung verworfen.
show-all = Alle { $count } zeigen
clicks = Klicks
clicks-meaning = Geöffnet: { $digs }. Flaggen gesetzt oder entfernt: { $flags }. Chords, die rings um eine Zahl öffnen: { $chords }.
zini-meaning = Ungefähr die wenigsten Klicks, die dieses Brett mit Flaggen und Chords räumen.
pace-meaning = Die Zeit, in der du bei gleichem Tempo gewonnen hättest.
pace = Auf Kurs für
new-best = Neue Bestzeit
best-was = Deine Bestzeit war { $time }
best-is = Deine Bestzeit ist { $time }
beats-bests = Übertrifft deinen Bestwert für { $bests }
play-daily = Das heutige Tagesbrett spielen
try-size = { $size } ausprobieren

## The leaderboard

entry-deletion-kept = Die Löschung ist vorgemerkt und wird beim nächsten Besuch erneut gesendet.
entry-not-deleted = Der Eintrag wurde nicht gelöscht.
entry-waiting = Wartet auf den Server
entry = { $time } auf { $mode }
entry-delete-title = Diesen Eintrag löschen?
entry-delete-text = { $entry } verschwindet aus der Bestenliste und lässt sich nicht erneut eintragen.
entry-deleted = Eintrag gelöscht
your-entries = Deine Einträge
entry-delete = { $entry } löschen
entry-deletion-waiting = Die Löschung wartet auf den Server
no-entries = Gewinne auf einer Standardgröße und wähle dann „Zeit eintragen“. Vorher wird nichts gesendet.
entry-gone = { $entry } steht nicht mehr in der Bestenliste.
post-earlier-name = Ein früherer Versuch war schon angekommen, daher steht diese Zeit unter <name>{ $name }</name>. Du kannst sie in der Bestenliste löschen.
post-kept = Dein Eintrag als <name>{ $name }</name> ist vorgemerkt und wird beim nächsten Besuch erneut gesendet.
post-not-yet = Deine Zeit ist noch nicht eingetragen.
post-terms = Gesendet werden dein Spitzname, die Züge dieses Spiels und sein Ticket, damit der Server den Sieg nachspielen kann. Spitzname, Zeit und 3BV sind dann für alle sichtbar. Du kannst den Eintrag von diesem Gerät aus löschen.
post-refused = { $entry } konnte nicht eingetragen werden.
post-no-ticket = Diese Zeit lässt sich nicht eintragen: Der Server war zu Spielbeginn nicht erreichbar und kann das Brett daher nicht prüfen.
post-old-ticket = Diese Zeit lässt sich nicht eintragen: Ihr Brett wurde vor über 7 Tagen ausgegeben.
post-low-bbbv = Diese Zeit lässt sich nicht eintragen: Nötig ist ein 3BV von mindestens { $least }.
post-waiting = Eintrag wartet
post-time = Zeit eintragen
rank-number = Platz { $rank }
post-name-unchanged = Spitzname nicht geändert
rank-this-week = Platz { $rank } in dieser Woche
rank-its-week = Platz { $rank } in jener Woche
post-slower = Die Tabelle zeigt die Bestzeit dieses Spitznamens, und die bleibt { $time }.
post = Eintragen
post-deleted = Diese Zeit wurde eingetragen und dann gelöscht.
see-leaderboard = Zur Bestenliste
post-nickname = Spitzname, bis zu { $most } Zeichen
posted = { $entry } ist als „{ $name }“ eingetragen: Platz { $rank }.
rank = Platz
name = Name
fastest-on = Schnellste Zeiten auf { $mode }
week-empty = In jener Woche hat niemand eine Zeit eingetragen.
set-first = Mach den Anfang
week-empty-so-far = Diese Woche gibt es noch keine Zeiten.
no-leaderboard = Dieser Server hat keine Bestenliste.
earlier-week = Vorige Woche
later-week = Nächste Woche
fastest = Schnellste Zeiten
leaderboard-note = Von jedem Spitznamen steht hier die Bestzeit. Eine neue Woche beginnt montags um 00:00 UTC.

## Stuck?

says-estimate = Schätzung
says-guess = Ratezug
stuck-at-odds =
    { $count ->
        [1] Die umrandete Zahl kann nicht stimmen. Prüfe sie, die Felder ringsum und die Ränder.
       *[other] Die { $count } umrandeten Zahlen können nicht alle stimmen. Prüfe sie, die Felder ringsum und die Ränder.
    }
lesson-link = Lektion: { $name }
says-safe-if = sicher, wenn deine Flaggen stimmen
says-mine-if = eine Mine, wenn deine Flaggen stimmen
says-at-odds = kann nicht stimmen
place-beyond = Außer Sicht
place-beyond-within = außer Sicht
says-unsure = nicht sicher erkannt
stuck-next-move = Nächster Zug
stuck-show-all = Alles
stuck-draw = Zeichnen
stuck-show = Anzeige
undo = Rückgängig
stuck-keys = Du kannst eine Zeile auch tippen: 0 bis 8, einen Punkt für ein verdecktes Feld und F für eine Flagge.
your-position = Deine Stellung
stuck-brush = Was ein Druck zeichnet
stuck-tile-question = Was zeigt dieses Feld?
stuck-tile-shows = Was es zeigt
stuck-is-safe = Ist es sicher?
stuck-working = Wird berechnet …
stuck-show-move = Nächsten Zug zeigen
stuck-flagged = Flagge gesetzt? Dann weiter:
stuck-dug = Geöffnet? Drücke, was es zeigte:
share-answer = Diese Antwort teilen
stuck-choose = Screenshot oder Datei wählen
stuck-introduction = Zeige Sapper eine Stellung aus einem beliebigen Minesweeper oder nur einen Teil davon. Es findet deinen nächsten Zug und beweist ihn.
stuck-own-game = Kommst du in deinem Spiel hier nicht weiter? Geh dorthin zurück und drücke <b>Tipp</b>.
stuck-draw-it = Zeichnen
stuck-paste = Du kannst auch etwas einfügen oder hierher ziehen. Es wird zum Lesen an den Server gesendet und dort nicht gespeichert.
stuck-text = Oder füge die Felder als Text ein
stuck-total = Minenzahl, falls bekannt
stuck-read = Text lesen
stuck-formats = Auch Bretter und Replays öffnen sich hier: Links und Spiel-IDs; Bretter als MBF, ABF und JSON; Replays als AVF, EVF, RMV und RAWVF, auch in einem ZIP.
list-replay =
    { $count ->
        [one] { $count } Replay
       *[other] { $count } Replays
    }
list-board =
    { $count ->
        [one] { $count } Brett
       *[other] { $count } Bretter
    }
list-position =
    { $count ->
        [one] { $count } Stellung
       *[other] { $count } Stellungen
    }
grade-single = Eine Zahl
grade-pair = Zwei Zahlen
grade-deep = Drei oder mehr
grade-guess = Raten
grade-unknown = Unbekannt
list-cut = Die ersten { $count } sind aufgeführt.
grade = Stufe
analyse = Analysieren
stuck-two-readings = Das lässt sich auf zwei Arten lesen. Welche ist deine?
board-in-file = { $name }, Brett { $number }
board-number = Brett { $number }
file-is-records = Das ist eine Statistik von Sapper, kein Brett. Um sie hinzuzufügen, wähle unter Statistik Importieren.
file-needs-server = Das kann nur der Server lesen. Zeichne ohne ihn die Stellung, oder tippe sie mit ? für ein verdecktes Feld.
file-too-large = Diese Datei ist zu groß, um sie hier zu öffnen.
file-empty = Diese Datei ist leer.
reading-file = Datei { $file } von { $files } wird gelesen …
reading = Wird gelesen …
file-too-many = Nur { $most } Dateien öffnen sich auf einmal. „sapper review“ nimmt beliebig viele.
stuck-no-text = Füge zuerst Felder ein oder tippe sie.
share-answer-note = Der Link enthält die Felder und kein Bild von dir.
side-name =
    { $side ->
        [top] Oberer Rand
        [right] Rechter Rand
        [bottom] Unterer Rand
       *[left] Linker Rand
    }
side-remove =
    { $side ->
        [top] Oberste Zeile entfernen
        [right] Rechte Spalte entfernen
        [bottom] Unterste Zeile entfernen
       *[left] Linke Spalte entfernen
    }
side-add =
    { $side ->
        [top] Oben eine Zeile anfügen
        [right] Rechts eine Spalte anfügen
        [bottom] Unten eine Zeile anfügen
       *[left] Links eine Spalte anfügen
    }
goes-on = Offen
edge = Rand
goes-on-tip = Das Brett geht hier vielleicht weiter. Drücke, wenn es endet.
edge-tip = Das Brett endet hier. Drücke, wenn es weitergeht.
known-mine = bekannte Mine
total-rule = Die Minenzahl ist eine ganze Zahl von 0 bis { $most }.
whole-question = Ist das das ganze Brett?
whole-note = Nur dann hilft die Minenzahl.
whole-yes = Ja, das ganze
whole-no = Nein, es geht weiter
total-field = Minen insgesamt, falls bekannt
stuck-estimate = Am sichersten scheint { $place }, mit etwa { $percent } %.
stuck-about = Sein Minenrisiko beträgt etwa { $percent } %.
stuck-density = Das ist eine Schätzung für ein Brett, auf dem { $density } % der Felder Minen sind.
stuck-safe = Öffne { $place }: Das Feld ist sicher.
stuck-mine = Setze eine Flagge auf { $place }: Dort liegt eine Mine.
stuck-wrong-flags = Die Flagge auf { $place } ist falsch, ebenso jede andere durchgestrichene.
stuck-wrong-flag = Die Flagge auf { $place } ist falsch: Das Feld ist sicher.
stuck-if-flags = Wenn deine Flaggen stimmen, ist { $place } sicher.
stuck-none-safe = Kein Feld ist garantiert sicher.
stuck-none-in-sight = Kein sichtbares Feld ist garantiert sicher.
stuck-uncertain = Nichts beweist, was auf { $place } liegt.
stuck-cleared = Hier ist kein verdecktes Feld mehr übrig.
stuck-late = Diese Stellung wurde nicht rechtzeitig berechnet, daher wird nichts behauptet.
stuck-best = Der beste Ratezug ist { $place }, mit { $percent } % Minenrisiko.
stuck-safest = Der sicherste Ratezug ist { $place }, mit { $percent } % Minenrisiko.
stuck-chance = Sein Minenrisiko beträgt { $percent } %.
stuck-settle-unsure = Die umrandeten Felder wurden nicht sicher erkannt. Sie einzutragen könnte es klären.
stuck-settle-more = Mehr vom Brett zu sehen könnte es klären. Wenn es an einer Seite endet, drücke auf diese Seite.
stuck-settle-total = Die Minenzahl zu kennen könnte es klären.
stuck-trusts-flags = Die Zahlen allein beweisen es nicht: Hier gilt jede Flagge als Mine.
stuck-flags-at-odds = Deine Flaggen können nicht alle stimmen, auch wenn keine einzelne nachweislich falsch ist.
stuck-key-counts = Garantiert sicher: { $safe }. Bewiesene Minen: { $mined }.
stuck-key-dashed = Felder mit gestricheltem Rand folgen nur, wenn deine Flaggen stimmen.
stuck-key-estimates = Ein Wert schätzt das Minenrisiko eines Feldes in Prozent, für ein Brett, auf dem { $density } % der Felder Minen sind.
stuck-key-chances = Ein Wert ist das Minenrisiko eines Feldes in Prozent.

## Sharing and challenges

link = Link
link-copied = Link kopiert.
link-selected = Der Link ist markiert: Kopiere ihn von dort.
copy-link = Link kopieren
send-link = Link senden
picture-saved = Bild gespeichert.
picture-copied = Bild kopiert.
save = Speichern
share-picture = Bild teilen
format-tatham = Tatham-ID
format-text = Text
share-board-note = Es öffnet sich als Übung, mit demselben ersten Zug.
share-board = Dieses Brett teilen
save-as-file = Als Datei speichern
challenge-damaged = Der Link zu diesem Duell ist beschädigt oder abgeschnitten. Lass ihn dir noch einmal schicken.
challenge-not-won = Die Züge dieses Duells gewinnen sein Brett nicht.
challenge-too-long = Dieser Link ist zu lang für ein Duell.
challenge-newer = Dieses Duell braucht eine neuere Version. Lade die Seite neu.
challenge-nickname = Dein Spitzname, wenn du magst
challenge-secret-note = Der Link enthält deine Zeit und dein Tempo und verrät kein Feld.
challenge-note = Der Link enthält das Brett und dein Spiel. Kein Server speichert etwas davon.
challenge-friend = Jemanden herausfordern
challenge-back = Revanche
challenge-copied = Link kopiert. Füge ihn in eine Nachricht ein.
your-friend = Dein Freund
race-they-win = { $name } gewinnt diesmal.
race-neither = Ihr habt es beide nicht geschafft.
race-only-you = Du hast es geschafft, { $name } nicht.
race-tie = Genau gleichauf.
race-faster = Du warst { $time } schneller als { $name }.
race-slower = { $name } war { $time } schneller.
player = Wer
race-splits = Sekunden für jedes Viertel des Bretts. Der schnellere Wert ist markiert.
strike-count =
    { $count ->
        [0] Kein Treffer
       *[other] { $count } Treffer
    }
share-text = Als Text teilen
text-copied = Text kopiert.
your-run = Dein Versuch
text-selected = Der Text ist markiert: Kopiere ihn von dort.
dial-label = Ein Zifferblatt deiner Züge. { $time }, { $outcome }.
dial-note = Es zeigt dein Tempo und verrät kein Feld.
share-run = Deinen Versuch teilen
beat-dig = Öffnen
beat-chord = Chord
beat-flag = Flagge
beat-strike = Treffer
invitation-board = { $name } hat dieses Brett ({ $size }) in { $time } geräumt.
invitation-daily = { $name } hat das Tagesbrett vom { $date } in { $time } geräumt.
invitation-lost = { $name } hat das Tagesbrett vom { $date } nach { $time } verloren.
invitation-strikes = Treffer: { $count }
play-again = Noch einmal spielen
invitation-own = Das ist dein eigenes Duell. Schick den Link an jemanden weiter.
invitation-early = Dieses Tagesbrett ist hier noch nicht erschienen. Öffne den Link an seinem Tag wieder.
invitation-run = Tritt mit deinem eigenen Versuch am heutigen Tagesbrett an: ein Versuch, drei Treffer.
invitation-practice = Tritt auf demselben Brett an. Es gilt als Übung, deine Statistik bleibt also, wie sie ist.
take-challenge = Duell annehmen
race = Wettlauf

## The first game

first-game-ready = Fünf Felder verbergen Minen. Öffne alle anderen, um zu gewinnen. Drücke auf das Feld mit dem Ring, um es zu öffnen.
first-game-lost = Das war eine Mine, und ein echtes Spiel wäre vorbei. Hier kannst du den Zug zurücknehmen.
first-game-won = Geschafft, und ohne zu raten. Das ist das ganze Spiel.
learn-hold = Halte ein Feld gedrückt, um eine Flagge zu setzen oder zu entfernen.
learn-right-click = Ein Rechtsklick oder die Taste F setzt eine Flagge oder entfernt sie.
learn-unproved = Die Zahlen ergeben keine Mine unter der umrandeten Flagge.
learn-safe = Diese { $number } berührt schon alle ihre Minen, also sind die umrandeten Felder sicher. Öffne sie.
learn-mines = Diese { $number } hat gerade noch genug Felder, also ist jedes umrandete eine Mine.
learn-numbers = Eine Zahl zählt die Minen, die sie berühren, auch über Eck.
says-outlined = umrandet
take-back = Zurücknehmen
real-game = Ein echtes Spiel spielen

## The trainer

level-1 = Eine Zahl
level-2 = Zwei Zahlen
level-3 = Getarnt
level-4 = Drei oder mehr
level-5 = Die Minenzahl
practice-done = Für heute fertig: { $right } von { $all } richtig.
practice-tomorrow = Morgen gibt es fünf neue.
puzzle-solved = Du hast alles gefunden, was sich beweisen lässt.
next-puzzle = Nächstes Rätsel
finish = Abschließen
practise-these =
    { $count ->
        [1] Den Fehler üben
       *[other] Die { $count } Fehler üben
    }
practise-position = Diese Stellung üben
mistakes-later = Zur Wiederholung vorgemerkt: { $count }, der erste { $when }.
practise-due = { $count } Fehler üben
of-tries = von { $count }
lesson-start = Start: { $name }
lesson-next = Weiter: { $name }
daily-practice = Rätsel für heute
practice-go-on = Weiter: { $tried } von { $all } erledigt
practice-start = Die heutigen fünf beginnen
practice-note = Fünf Rätsel aus deinen Fehlern und Schwachstellen.
mistakes-none = Wenn du eine bewiesene Mine öffnest, unnötig rätst oder durch eine falsche Flagge verlierst, landet das hier als Rätsel.
mistakes-note = Jeder kommt in wachsenden Abständen wieder, bis du ihn viermal in Folge richtig löst.
mistakes-learned = Schon gelernt: { $count }.
your-mistakes = Deine Fehler
none = Keine
weak-spots-none = Löse Rätsel oder analysiere deine Spiele, um zu sehen, wie gut du jedes Muster kennst.
weak-spots = Deine Schwachstellen
pattern = Muster
puzzles = Rätsel
practise-weakest = Das schwächste üben: { $name }
accuracy = Genauigkeit und Zeit
accuracy-note = Deine letzten Versuche, die schwächsten zuerst: wie viele richtig waren und wie lange ein richtiger dauerte.
finished = Abgeschlossen
lessons = Lektionen
puzzle-solved-in = Du hast in { $time } alles gefunden, was sich beweisen lässt.
lesson-finished = Damit ist die Lektion abgeschlossen.
solved-count = { $count } gelöst
try-one = Ausprobieren
skip = Überspringen
see-why = Warum?
another = Noch eins
next-lesson = Nächste Lektion
slip-certain_mine = Deine bewiesene Mine
slip-needless_guess = Dein unnötiges Raten
slip-wrong_flag = Deine falsche Flagge
your-mistake = Dein Fehler
next-mistake = Nächster Fehler
mistake-returns = Er kommt { $when } wieder.
mistake-learned = Diesen hast du gelernt, er kommt also nicht wieder.
mistake-none = Hier wartet kein Fehler.
mistake-dropped = Dort ließ sich nichts beweisen. Es war also kein Fehler und wird gestrichen.
due-count = { $count } fällig
drop-it = Streichen
trainer-offline = Dieser Teil des Trainings ist noch nicht auf dem Gerät.
says-marked-safe = als sicher markiert
says-unmarked = nicht markiert
marked-safe =
    { $count ->
        [one] { $count } Feld als sicher markiert.
       *[other] { $count } Felder als sicher markiert.
    }
puzzle = Rätsel
says-you-flagged = von dir mit Flagge versehen
puzzle-all-proved = Mehr lässt sich hier nicht beweisen.
refuted-mine = Diese Minen passen zu allen Zahlen, und das Feld mit dem Ring<unseen> ({ $place })</unseen> gehört nicht dazu.
refuted-safe = Diese Minen passen zu allen Zahlen, und das Feld mit dem Ring<unseen> ({ $place })</unseen> gehört dazu.
puzzle-task = Öffne jedes Feld, das sicher sein muss, und setze eine Flagge auf jedes, das eine Mine sein muss. Lass den Rest.
puzzle-mark-first = Markiere zuerst ein Feld.
puzzle-missed =
    { $count ->
        [one] Deine Markierungen stimmen, aber { $count } weiteres Feld lässt sich beweisen.
       *[other] Deine Markierungen stimmen, aber { $count } weitere Felder lassen sich beweisen.
    }
answer-guess = Das war geraten.
answer-wrong = Stimmt nicht.
answer-right = Richtig.
answer-partial = Nicht alles.
show-proof = Beweis zeigen
give-up = Ich komme nicht weiter
check = Prüfen
back-to-lessons = Zurück zu den Lektionen

## Lessons

teach-all-mines = Eine Zahl zählt die Minen auf den acht Feldern ringsum. Berührt sie nur so viele verdeckte Felder, wie sie noch Minen braucht, ist jedes davon eine Mine.
teach-all-safe = Berührt eine Zahl schon alle ihre Minen, hat sie keinen Platz für eine weitere. Jedes andere verdeckte Feld ringsum ist sicher.
teach-1-1 = Zwei Einsen stehen nebeneinander an einer Wand verdeckter Felder, und die erste berührt nur zwei. Ihre Mine liegt auf einem davon, und die zweite 1 berührt beide. Also ist das dritte Feld der zweiten 1 sicher.
teach-1-2 = Eine 1 und eine 2 stehen nebeneinander an einer Wand. Ihre zwei gemeinsamen Felder fassen nur eine Mine, also liegt die andere auf dem dritten Feld der 2. Damit ist die 1 erfüllt, und ihr äußeres Feld ist sicher.
teach-1-1-corner = Das 1-1 gilt auch um die Ecke. Berührt eine 1 alle verdeckten Felder einer anderen, teilen sie sich ihre Mine. Alle ihre übrigen Felder sind sicher, egal wie viele.
teach-1-2-corner = Das 1-2 gilt auch um die Ecke. Hat die 2 nur ein Feld, das die 1 nicht erreicht, ist es eine Mine. Dann sind alle Felder sicher, die nur die 1 berührt.
teach-1-2-1 = Das ist ein 1-2, von beiden Enden gelesen. Die Minen liegen gegenüber den beiden Einsen. Das Feld gegenüber der 2 ist sicher, ebenso das Feld jenseits jeder 1.
teach-1-2-2-1 = Das sind zwei 1-2, Rücken an Rücken. Die Minen liegen gegenüber den beiden Zweien. Die Felder gegenüber den Einsen und jenseits davon sind sicher.
teach-1-1-reduced = Ziehe die bekannten Minen, die Flaggen tragen, von jeder Zahl ab, bevor du sie liest. Eine 2 neben einer bekannten Mine ist eine 1, ebenso eine 3 neben zweien. Viele seltsame Zahlenreihen entpuppen sich als 1-1.
teach-1-2-reduced = Ziehe die bekannten Minen von jeder Zahl ab und suche eine 1 neben einer 2. Ein 2-3 mit einer gemeinsamen bekannten Mine ist ein 1-2, ebenso ein 2-2, bei dem nur die erste Zahl eine berührt.
teach-1-2-1-reduced = Nach Abzug der bekannten Minen kann ein 2-3-2 oder ein 2-2-1 ein 1-2-1 sein. Die Minen liegen gegenüber seinen beiden Enden, der Rest ist sicher.
teach-1-2-2-1-reduced = Nach Abzug der bekannten Minen können vier Zahlen in einer Reihe ein 1-2-2-1 sein. Die Minen liegen gegenüber den beiden mittleren, der Rest ist sicher.
teach-hole = Eine Zahl sitzt in einem Loch der Wand. Die Zahl dahinter braucht eine Mine, von den Feldern zu beiden Seiten des Lochs. Braucht auch die Zahl im Loch nur eine, sind die tieferen Felder sicher.
teach-pair = Alle Muster aus zwei Zahlen folgen einer Idee. Frage, wie viele Minen ihre gemeinsamen Felder höchstens und mindestens fassen. Sieh dann, was für die Felder bleibt, die nur eine der beiden berührt.
teach-1-3-1-corner = Eine 3 steht an einer Ecke zwischen zwei Einsen. Jede 1 erlaubt ihr auf ihrer Seite nur eine Mine, also liegt die dritte auf dem Eckfeld. Das äußere Feld jeder 1 ist sicher.
teach-2-2-2-corner = Drei Zweien stehen um eine Ecke. Jede äußere 2 legt mindestens eine Mine auf die Felder, die sie mit der mittleren teilt. Das erfüllt die mittlere 2, also ist das Eckfeld sicher, und die äußeren Felder der äußeren Zweien sind Minen.
teach-chain = Manchmal genügen zwei Zahlen nicht. Finde Felder, die eine bekannte Anzahl Minen enthalten müssen, auch wenn du nicht weißt, welche. Trage diese Anzahl zur nächsten Zahl und weiter, bis ein Feld entschieden ist.
teach-count = Gegen Ende ist auch der Minenzähler ein Hinweis. Ermittle, wie viele Minen die Zahlen mindestens brauchen oder höchstens fassen. Ist der Zähler damit aufgebraucht, sind die übrigen Felder entschieden.

## Our numbers

numbers-introduction = Diese Werte hat die Prüfung von Sapper { $version } am { $date } ausgegeben. Jeder kann sie mit <code>{ $command }</code> wiederholen.
audit-passed = Bestanden
audit-failed = Nicht bestanden

## How to play

help-game = Das Spiel
help-goal = Öffne jedes Feld, das keine Mine verbirgt. Öffnest du eine Mine, ist das Spiel verloren.
help-number-picture = Eine 1 mit acht Nachbarn: Sieben sind offen, der achte trägt eine Flagge
help-number = Eine Zahl zählt die Minen auf den acht Feldern ringsum. Diese mittlere 1 berührt nur ein verdecktes Feld, also ist das die Mine. Ein leeres Feld hat keine und öffnet seine Nachbarn für dich.
help-flags = Flaggen sind deine Notizen. Sie verhindern, dass du ein Feld versehentlich öffnest, und senken den Zähler um eins. Du kannst aber auch ohne sie gewinnen.
help-learn = <learn>Das erste Spiel</learn> bringt dir das alles in einer Minute bei.
help-boards = Bretter und der erste Zug
help-label = Über die Beschriftung oberhalb des Bretts wählst du Größe und Art und kommst zu den Einstellungen.
help-custom-tiles = 5 × 5 bis 30 × 24
help-custom-mines = Bis 35 %, höchstens 251
help-classic = <b>Klassisch.</b> Beginne irgendwo: Die Minen werden danach gelegt, abseits dieses Feldes und seiner Nachbarn. Später musst du vielleicht raten.
help-no-guess = <b>Ohne Raten (NG).</b> Beginne am Ring. Von dort räumst du das ganze Brett, indem du je eine oder zwei Zahlen liest.
help-hard = <b>Schwer.</b> Auch ohne Raten, aber irgendwo brauchst du drei oder mehr Zahlen zusammen oder den Zähler.
help-controls = Steuerung
help-to = Aktion
help-touch = Finger
help-mouse = Maus
help-keys = Tasten
help-tap = Tippen
help-left = Links
help-dig-keys = <kbd>Enter</kbd> <kbd>D</kbd>
help-hold = Halten
help-right = Rechts
help-flag-keys = <kbd>F</kbd> <kbd>Leer</kbd>
help-tap-number = Zahl antippen
help-chord-buttons = Links, Mitte oder beide
help-chord-keys = <kbd>Enter</kbd> <kbd>D</kbd> <kbd>Leer</kbd>
help-move = Bewegen
help-drag = Ziehen
help-wheel = Mausrad
help-arrows = Pfeile; fünf Felder mit <kbd>Shift</kbd>
help-hint-button = Der Knopf Tipp
help-new-button = Der Knopf Neu
help-zoom = Zoom
help-pinch = Zwei Finger
help-tile-size = Einstellung Feldgröße
help-tools = Der Knopf Flagge unter dem Brett vertauscht Tippen und Halten. Um eine Berührung abzubrechen, ziehe den Finger weg.
help-pointer = Ist die Maus über dem Brett, wirken <kbd>D</kbd>, <kbd>F</kbd> und die <kbd>Leertaste</kbd> auf das Feld darunter, bis du die Pfeile benutzt. Für einen 1,5-Klick setzt du mit rechts eine Flagge, hältst die Taste und klickst mit links auf eine Zahl.
help-chord-picture = Eine 1 neben einer Flagge: Ihre anderen verdeckten Nachbarn sind sicher
help-chords = <b>Chords.</b> Drücke auf eine Zahl, die alle ihre Flaggen hat, und ihre übrigen Nachbarn öffnen sich auf einmal. Ist eine der Flaggen falsch, öffnet das eine Mine.
help-tips = Ratschläge
help-sure-things = <b>Erst das Sichere.</b> Hat eine Zahl alle ihre Minen, sind ihre übrigen Nachbarn sicher. Hat eine Zahl nur so viele verdeckte Nachbarn, wie ihr Minen fehlen, liegt auf jedem eine. Suche das Brett danach ab, bevor du lange grübelst.
help-compare-picture = Zwei Einsen nebeneinander am linken Rand: Das dritte verdeckte Feld ist sicher
help-compare = <b>Vergleiche zwei Zahlen.</b> Die 1 am Rand hat ihre Mine auf einem von zwei Feldern. Die nächste 1 berührt beide, ist also auch erfüllt, und ihr drittes Feld ist sicher.
help-1-2-1-picture = 1, 2, 1 unter fünf verdeckten Feldern: Minen über den Einsen, der Rest ist sicher
help-1-2-1 = <b>1-2-1.</b> An einer geraden Wand braucht die 2 eine Mine mehr als jede 1 und hat je ein Feld, das diese nicht erreicht. Also liegen die Minen gegenüber den Einsen, und das Feld gegenüber der 2 ist sicher.
help-counter = <b>Nutze am Ende den Zähler.</b> Bei wenigen Feldern können zwei Verteilungen zu den Zahlen passen, aber nur eine hat die richtige Minenzahl.
help-strike = <b>Nach einem Treffer</b> zählt die entschärfte Mine wie eine Flagge. Sieh dir die Zahlen ringsum neu an und prüfe die Flaggen, die dich dorthin geführt haben.
help-hints = Tipps und Analyse
help-hint = <b>Tipp</b> hebt die Zahlen hervor, auf die es ankommt. Drücke erneut, um Schritt für Schritt zu sehen, was sie beweisen und warum, bis zu einem Feld, das du öffnen kannst. Schritte, deren Flaggen schon stehen, entfallen. Ein Tipp macht das Spiel zur Übung, und im Tagesversuch gibt es keine.
help-why = <b>Warum?</b> erscheint nach einer Niederlage, die Logik verhindert hätte, und zeigt den Beweis. <b>Weiter</b> nimmt den letzten Zug zurück und setzt das Spiel als Übung fort.
help-review = <b>Analyse</b> spielt ein beendetes Spiel ab und bewertet jeden Zug nach dem, was du sehen konntest. Raten ist nötig, wenn kein Feld garantiert sicher war, und sonst unnötig. Drücke auf ein Feld, um den Zug zu finden, der es öffnete, oder auf Ab hier üben, um weiterzuspielen. Alle deine Spiele stehen unter <records>Statistik</records>.
help-review-keys = In der Analyse gehen die Pfeile links und rechts einen Zug weiter oder springen mit <kbd>Shift</kbd> zwischen Ratezügen und langen Pausen. Die <kbd>Leertaste</kbd> spielt ab, <kbd>C</kbd> zeigt das Minenrisiko jedes Feldes in Prozent, und <kbd>T</kbd> übt ab dort.
help-daily-title = Das Minenfeld des Tages
help-daily = Alle bekommen jeden Tag dasselbe Brett ohne Raten, 16 × 16 mit 40 Minen, und einen Versuch. Die ersten zwei getroffenen Minen werden entschärft und kosten je 15 Sekunden. Die dritte beendet den Versuch.
help-streak = Gewinne an aufeinanderfolgenden Tagen für eine Serie; eine Niederlage oder ein verpasster Tag beendet sie. Danach kannst du das Brett als Übung spielen und ein Zifferblatt deines Versuchs teilen, das kein Feld verrät. Frühere Tagesbretter stehen im Kalender unter <records>Statistik</records>.
help-questions = Fragen
help-ask-figures = Was sind 3BV und Effizienz?
help-answer-figures = 3BV ist die kleinste Zahl von Klicks, die ein Brett ohne Chords räumt, misst also, wie viel Arbeit es macht. 3BV/s ist dein Tempo. Effizienz ist 3BV geteilt durch deine Klicks, auch die verschenkten; gute Chords bringen sie über 100 %. ZiNi schätzt die wenigsten Klicks mit Chords für jemanden, der die Minen kennt. Die <records>Statistik</records> zeigt den Verlauf deiner Werte.
help-ask-ring = Warum muss ich am Ring beginnen?
help-answer-ring = Von diesem Feld aus ist das Brett nachweislich lösbar. Von einem anderen gilt der Beweis vielleicht nicht. Eine Einstellung öffnet es für dich.
help-ask-luck = War meine Niederlage Pech?
help-answer-luck = Nach einem verlorenen freien Spiel ermittelt Sapper, was die offenen Zahlen zuließen, und hakt jedes Feld ab, das garantiert sicher war. Das geht auch offline.
help-ask-stuck = Hilft Sapper auch bei einem anderen Minesweeper?
help-answer-stuck = Ja. Gib <solve>Ratlos?</solve> einen Screenshot: Es findet deinen nächsten Zug und beweist ihn. Das <train>Training</train> lehrt die Muster hinter solchen Zügen.
help-ask-challenge = Wie fordere ich jemanden heraus?
help-answer-challenge = Drücke nach einem Sieg auf „Teilen“ und dann auf „Jemanden herausfordern“. Dein Gegenüber spielt auf demselben Brett gegen dein Tempo und kann Revanche fordern. Der Link enthält alles, und einer zum heutigen Tagesbrett verrät kein Feld.
help-ask-midnight = Wann wechselt das Tagesbrett?
help-answer-midnight = Um Mitternacht auf deinem Gerät, weiter östlich also früher. Ein Versuch, der über Mitternacht geht, zählt für den Tag, an dem er begann.
help-ask-quit = Was, wenn ich aufhöre?
help-answer-quit = Schließt oder verbirgst du die Seite, hält die Uhr an, und das Spiel wartet auf dich. Neu und die Brettauswahl geben ein freies Spiel auf, ohne es zu werten. Nach einem Link, einer Wiederholung oder einem Tagesbrett wartet es unter <records>Statistik</records>. Ein Tagesversuch lässt sich nicht neu starten, wartet aber auf dich.
help-ask-records = Wo liegt meine Statistik?
help-answer-records = Nur in diesem Browser: Es gibt keine Konten, Cookies oder Tracker. Exportiere sie unter Statistik, um eine Kopie zu haben oder umzuziehen. Übungen wie Wiederholungen, Links und frühere Tagesbretter ändern sie nie.
help-evidence = Woher wir das wissen
help-numbers = <numbers>Unsere Zahlen</numbers> zeigt die Prüfungen hinter den Brettern und Urteilen.

## Proofs

number-word =
    { $count ->
        [0] keine
        [1] eine
        [2] zwei
        [3] drei
        [4] vier
        [5] fünf
        [6] sechs
        [7] sieben
        [8] acht
        [9] neun
       *[other] { $count }
    }
step-blank =
    { $safe ->
        [1] Dieses <this>leere Feld</this> berührt keine Mine: <safe>Sein verdecktes Nachbarfeld</safe> ist sicher.
       *[other] Dieses <this>leere Feld</this> berührt keine Mine: <safe>Seine { WORD($safe) } verdeckten Nachbarfelder</safe> sind sicher.
    }
step-full =
    Diese <this>{ $this }</this> berührt schon { $this ->
        [1] eine Mine
       *[other] { WORD($this) } Minen
    }: { $safe ->
        [1] <safe>Ihr anderes verdecktes Feld</safe> ist
       *[other] <safe>Ihre anderen { WORD($safe) } verdeckten Felder</safe> sind
    } sicher.
step-mines =
    { $mined ->
        [1] <mined>Dieses Feld</mined> ist eine Mine
        [2] <mined>Beide</mined> sind Minen
       *[other] <mined>Alle { WORD($mined) }</mined> sind Minen
    }
step-others-safe =
    { $safe ->
        [1] ist <safe>deren anderes Feld</safe> sicher
       *[other] sind <safe>deren andere { WORD($safe) } Felder</safe> sicher
    }
step-only =
    { $mined ->
        [1] Diese <this>{ $this }</this> berührt nur ein verdecktes Feld: { step-mines }.
       *[other] Diese <this>{ $this }</this> berührt nur { WORD($mined) } verdeckte Felder: { step-mines }.
    }
step-needs =
    { $mined ->
        [1] Diese <this>{ $this }</this> braucht noch eine Mine und hat nur noch ein Feld: { step-mines }.
       *[other] Diese <this>{ $this }</this> braucht noch { WORD($mined) } Minen und hat nur noch { WORD($mined) } Felder: { step-mines }.
    }
step-pattern = Ein { $name }-Muster.
step-hidden-pattern = Ein { $name }-Muster, versteckt in { $shown }.
step-more =
    { $reduced ->
        [yes] Nach Abzug der bekannten Minen braucht diese <this>{ $this }</this>
       *[no] Diese <this>{ $this }</this> braucht
    } { $mined ->
        [1] eine Mine
       *[other] { WORD($mined) } Minen
    } mehr als jene <that>{ $that }</that> und hat nur { $mined ->
        [1] ein Feld
       *[other] { WORD($mined) } Felder
    } für sich allein: { step-mines }.
step-then-fill = Die gemeinsamen Felder enthalten dann alle fehlenden Minen jener <that>{ $that }</that>, also { step-others-safe }.
step-within =
    { $reduced ->
        [yes] Nach Abzug der bekannten Minen braucht diese <this>{ $this }</this>
       *[no] Diese <this>{ $this }</this> braucht
    } { $need ->
        [1] eine Mine
       *[other] { WORD($need) } Minen
    } und teilt alle ihre übrigen Felder mit jener <that>{ $that }</that>. Diese Felder enthalten damit auch alle fehlenden Minen jener <that>{ $that }</that>, also { step-others-safe }.
step-corner = Eine { $name }-Ecke.
step-outcome =
    { $safe ->
        [0]
            { $mined ->
                [1] legt eine Mine auf <mined>das markierte Feld</mined>
               *[other] legt Minen auf <mined>die { WORD($mined) } markierten Felder</mined>
            }
       *[other]
            lässt <safe>{ $safe ->
                [1] das markierte Feld
               *[other] die { WORD($safe) } markierten Felder
            }</safe> { $mined ->
                [0] minenfrei
                [1] minenfrei und legt eine Mine auf <mined>ein anderes</mined>
               *[other] minenfrei und legt Minen auf <mined>{ WORD($mined) } andere</mined>
            }
    }
step-together = Betrachte <this>diese { WORD($numbers) } Zahlen</this> zusammen. Jede Verteilung, die allen ihre Minen gibt, { step-outcome }.
step-found =
    { $total ->
        [1] 1 Mine
       *[other] { $total } Minen
    } insgesamt, { $found ->
        [0] keine
       *[other] { $found }
    } gefunden
step-count = Die Minenzahl entscheidet: { step-found }.
step-none-left =
    { $safe ->
        [1] Keine Mine ist übrig, also ist <safe>das markierte Feld</safe> sicher.
       *[other] Keine Mine ist übrig, also sind <safe>die { WORD($safe) } markierten Felder</safe> sicher.
    }
step-as-many =
    { $left ->
        [1] Eine Mine ist übrig und nur ein Feld: <mined>Es ist eine Mine</mined>.
        [2] Zwei Minen sind übrig und ebenso viele Felder: <mined>Beide sind Minen</mined>.
       *[other] { WORD($left, case: "title") } Minen sind übrig und ebenso viele Felder: <mined>Alle { WORD($left) } sind Minen</mined>.
    }
step-elsewhere =
    { $left ->
        [1] Eine Mine ist
       *[other] { WORD($left, case: "title") } Minen sind
    } übrig, und { $numbers ->
        [1] <this>diese Zahl</this> braucht
       *[other] <this>diese { WORD($numbers) } Zahlen</this> brauchen
    } { $left ->
        [1] sie
        [2] beide
       *[other] alle { WORD($left) }
    }: { $safe ->
        [1] <safe>Das Feld abseits davon</safe> ist
       *[other] <safe>Die { WORD($safe) } Felder abseits davon</safe> sind
    } sicher.
step-placings =
    { $left ->
        [1] Eine Mine ist
       *[other] { WORD($left, case: "title") } Minen sind
    } übrig, und jede Verteilung, die zu <this>{ $numbers ->
        [1] dieser Zahl
       *[other] diesen { WORD($numbers) } Zahlen
    }</this> passt, { step-outcome }.
step-unargued = Zusammen entscheiden <this>diese Zahlen</this> über das markierte Feld. Der ganze Beweis braucht eine Verbindung.
step-uncounted = Die Minenzahl entscheidet über das markierte Feld. Der ganze Beweis braucht eine Verbindung.
line-this =
    { $fact ->
        [needs]
            { $count ->
                [1] Diese <this>{ $this }</this> braucht eine Mine
               *[other] Diese <this>{ $this }</this> braucht { WORD($count) } Minen
            }
        [more]
            { $count ->
                [1] Diese <this>{ $this }</this> braucht noch eine Mine
               *[other] Diese <this>{ $this }</this> braucht noch { WORD($count) } Minen
            }
        [safe] <this>{ $this }</this> ist sicher
        [mine] <this>{ $this }</this> ist eine Mine
        [mines] <this>{ $this }</this> besteht nur aus Minen
        [least]
            { $count ->
                [1] <this>{ $this }</this> enthält mindestens eine Mine
               *[other] <this>{ $this }</this> enthält mindestens { WORD($count) } Minen
            }
        [most]
            { $count ->
                [1] <this>{ $this }</this> enthält höchstens eine Mine
               *[other] <this>{ $this }</this> enthält höchstens { WORD($count) } Minen
            }
       *[exactly]
            { $count ->
                [1] <this>{ $this }</this> enthält genau eine Mine
               *[other] <this>{ $this }</this> enthält genau { WORD($count) } Minen
            }
    }
line-place =
    { $place ->
        [number] neben jener <that>{ $that }</that>
       *[region] in <that>{ $that }</that>
    }
line-lies = { line-this } und liegt { line-place }.
line-overlaps =
    { line-this }; { $shared ->
        [1] eines der Felder liegt
       *[other] { WORD($shared) } der Felder liegen
    } { line-place }.
line-inside = { line-this }, und alle noch unklaren Felder dort liegen { line-place }.
line-at-most =
    { line-this }, also enthalten die gemeinsamen Felder { line-place } höchstens { $puts ->
        [1] eine Mine
       *[other] { WORD($puts) } Minen
    }.
line-at-least =
    { line-this }. Nur { $own ->
        [1] eines der Felder liegt
       *[other] { WORD($own) } der Felder liegen
    } nicht { line-place }, also enthalten die gemeinsamen Felder mindestens { $puts ->
        [1] eine Mine
       *[other] { WORD($puts) } Minen
    }.
line-result =
    { $result ->
        [safe]
            { $size ->
                [1] ist sicher
               *[other] sind sicher
            }
        [mines]
            { $size ->
                [1] ist eine Mine
                [2] enthalten zwei: Beide sind Minen
               *[other] enthalten { WORD($size) }: Alle { WORD($size) } sind Minen
            }
        [least] enthalten mindestens { WORD($bound) }
        [most] enthalten höchstens { WORD($bound) }
       *[exactly] enthalten genau { WORD($bound) }
    }
line-rest =
    { $fact ->
        [needs]
            { $count ->
                [1] Jene <that>{ $that }</that> braucht eine Mine
               *[other] Jene <that>{ $that }</that> braucht { WORD($count) } Minen
            }
        [more]
            { $count ->
                [1] Jene <that>{ $that }</that> braucht noch eine Mine
               *[other] Jene <that>{ $that }</that> braucht noch { WORD($count) } Minen
            }
        [safe] <that>{ $that }</that> ist sicher
        [mine] <that>{ $that }</that> ist eine Mine
        [mines] <that>{ $that }</that> besteht nur aus Minen
        [least]
            { $count ->
                [1] <that>{ $that }</that> enthält mindestens eine Mine
               *[other] <that>{ $that }</that> enthält mindestens { WORD($count) } Minen
            }
        [most]
            { $count ->
                [1] <that>{ $that }</that> enthält höchstens eine Mine
               *[other] <that>{ $that }</that> enthält höchstens { WORD($count) } Minen
            }
       *[exactly]
            { $count ->
                [1] <that>{ $that }</that> enthält genau eine Mine
               *[other] <that>{ $that }</that> enthält genau { WORD($count) } Minen
            }
    }. Daraus folgt: { $size ->
        [1] Das übrige Feld
       *[other] Die übrigen { WORD($size) } Felder
    } dort, <result>{ $name }</result>, { line-result }.
line-total =
    { $size ->
        [1] { step-found }. Daraus folgt: Das letzte unklare Feld, <result>{ $name }</result>, { line-result }.
       *[other] { step-found }. Daraus folgt: Die { WORD($size) } noch unklaren Felder, <result>{ $name }</result>, { line-result }.
    }
line-clash =
    { $fact ->
        [needs]
            { $count ->
                [0] Aber jene <that>{ $that }</that> braucht keine Mine. <result>Unmöglich</result>.
                [1] Aber jene <that>{ $that }</that> braucht nur eine Mine. <result>Unmöglich</result>.
               *[other] Aber jene <that>{ $that }</that> braucht nur { WORD($count) } Minen. <result>Unmöglich</result>.
            }
        [more]
            { $count ->
                [0] Aber jene <that>{ $that }</that> braucht keine Mine mehr. <result>Unmöglich</result>.
                [1] Aber jene <that>{ $that }</that> braucht nur noch eine Mine. <result>Unmöglich</result>.
               *[other] Aber jene <that>{ $that }</that> braucht nur noch { WORD($count) } Minen. <result>Unmöglich</result>.
            }
        [safe] Aber <that>{ $that }</that> ist sicher. <result>Unmöglich</result>.
        [mine] Aber <that>{ $that }</that> ist eine Mine. <result>Unmöglich</result>.
        [mines] Aber <that>{ $that }</that> besteht nur aus Minen. <result>Unmöglich</result>.
        [most]
            { $count ->
                [1] Aber <that>{ $that }</that> enthält höchstens eine Mine. <result>Unmöglich</result>.
               *[other] Aber <that>{ $that }</that> enthält höchstens { WORD($count) } Minen. <result>Unmöglich</result>.
            }
       *[exactly]
            { $count ->
                [1] Aber <that>{ $that }</that> enthält nur eine Mine. <result>Unmöglich</result>.
               *[other] Aber <that>{ $that }</that> enthält nur { WORD($count) } Minen. <result>Unmöglich</result>.
            }
    }
line-suppose =
    { $state ->
        [mine] Angenommen, Feld <result>{ $name }</result> ist eine Mine.
       *[safe] Angenommen, Feld <result>{ $name }</result> ist sicher.
    }
line-refuted =
    { $state ->
        [mine] Also kann <result>{ $name }</result> nicht sicher sein: Es ist eine Mine.
       *[safe] Also kann <result>{ $name }</result> keine Mine sein: Es ist sicher.
    }

## Patterns

pattern-all-mines = Gerade genug Felder
pattern-all-safe = Alle Minen gefunden
pattern-1-1 = 1-1 an der Wand
pattern-1-2 = 1-2 an der Wand
pattern-1-1-corner = 1-1 um die Ecke
pattern-1-2-corner = 1-2 um die Ecke
pattern-1-2-1 = 1-2-1
pattern-1-2-2-1 = 1-2-2-1
pattern-1-1-reduced = Verstecktes 1-1
pattern-1-2-reduced = Verstecktes 1-2
pattern-1-2-1-reduced = Verstecktes 1-2-1
pattern-1-2-2-1-reduced = Verstecktes 1-2-2-1
pattern-hole = Ein Loch in der Wand
pattern-pair = Zwei beliebige Zahlen
pattern-1-3-1-corner = Die 1-3-1-Ecke
pattern-2-2-2-corner = Die 2-2-2-Ecke
pattern-chain = Eine Zahlenkette
pattern-count = Minen zählen

## Advice

advice-coin-toss = Nichts anderswo kann dieses 50/50 je klären, Warten bringt also nichts.
advice-unavoidable = Nichts anderswo kann dir dieses Raten je ersparen, Warten bringt also nichts.
advice-safe = Dieses Feld ist garantiert sicher.
advice-safe-or-toss = Dieses Feld ist entweder sicher oder die Hälfte eines 50/50, Warten senkt sein Risiko also nicht.
advice-safest = Kein Feld ist sicherer als dieses.
advice-tells = Das sicherste Feld würde dir nichts verraten, dieses schon.
advice-leads-on = Nach dem sichersten Feld müsstest du wieder raten. Dieses kann einen Weg öffnen.
advice-better-later = Ein anderes Feld ist jetzt sicherer, aber dieses lässt bessere Chancen für den Rest des Spiels.
advice-cleared = Alle sicheren Felder sind offen.

## Refusals of a position

position-empty = Die Stellung hat keine Felder.
position-too-large = Eine Stellung hat höchstens { $most } × { $most } Felder, nicht { $width } × { $height }.
position-total-of-part = Die Minenzahl sagt nichts über einen Ausschnitt, denn beliebig viele Minen können außerhalb liegen. Lass sie weg oder gib das ganze Brett an.
position-no-room = Keine Verteilung passt: Diese Stellung hat Platz für { $known } bis { $room } Minen, nicht für { $mines }.
position-huge-total = Keine Verteilung passt: Diese Stellung hat Platz für { $known } bis { $room } Minen, nicht für so viele.
position-wrong-total =
    { $mines ->
        [one] Keine Verteilung passt zu dieser Stellung: Ihre Zahlen sind mit insgesamt { $mines } Mine nicht erfüllbar.
       *[other] Keine Verteilung passt zu dieser Stellung: Ihre Zahlen sind mit insgesamt { $mines } Minen nicht erfüllbar.
    }
position-unmet = Keine Verteilung passt zu dieser Stellung: Ihre Zahlen sind nicht alle erfüllbar.
position-number = die { $number } in Zeile { $row }, Spalte { $col }
position-at-odds = Keine Verteilung passt zu dieser Stellung: { $numbers } widersprechen sich.
position-overfull = Keine Verteilung passt zu dieser Stellung: { $number } berührt zu viele bekannte Minen.
position-cramped = Keine Verteilung passt zu dieser Stellung: { $number } hat zu wenige verdeckte Nachbarn.

## Refusals of a picture

picture-not-a-picture = Das ist kein PNG-, JPEG- oder WebP-Bild: Mache einen Screenshot und sende diesen.
picture-damaged = Dieses Bild ist abgeschnitten oder beschädigt: Mache den Screenshot noch einmal.
picture-too-many-bytes = Dieses Bild ist größer als { $limit } MiB: Schneide es zu oder speichere es als JPEG.
picture-too-many-pixels = Dieses Bild hat über { $limit } Pixel: Schneide es auf das Brett zu.
picture-no-board = In diesem Bild wurde kein Brett mit Zahlen gefunden: Schneide es enger zu, vergrößere das Spiel oder zeichne die Stellung.
picture-too-many-tiles = Dieses Brett misst über { $limit } Felder: Schneide es auf die Stelle zu, an der du festhängst.
picture-unclear = Zu viele Felder in diesem Bild sind undeutlich: Sende einen schärferen oder näheren Screenshot oder zeichne die Stellung.
picture-contradictory = Die aus diesem Bild gelesenen Zahlen widersprechen sich: Sende einen schärferen oder näheren Screenshot oder zeichne die Stellung.
picture-unsure = Diese Felder sind undeutlich und gelten als verdeckt: { $tiles }.
picture-more-unsure = Diese und weitere Felder sind undeutlich und gelten als verdeckt: { $tiles }.

## Refusals of a post

post-name-blocked = Dieser Spitzname ist hier nicht erlaubt. Wähle einen anderen.
post-ticket-used = Dieses Ticket wurde schon verwendet.
post-no-entry = Es gibt keinen Eintrag { $id }.
post-wrong-key = Das ist nicht der Schlüssel von Eintrag { $id }.
post-name-control = Ein Name darf { $code } nicht enthalten: Das ist ein Steuerzeichen oder eines, das unsichtbar ist oder die Schreibrichtung ändert.
post-name-invisible = Ein Name braucht mindestens ein sichtbares Zeichen.
post-name-long = Ein Name hat höchstens { $most } Zeichen, nicht { $length }.
post-ticket-expired = Dieses Ticket ist abgelaufen: Es wurde vor über { $days } Tagen ausgestellt.
post-ticket-foreign = Dieses Ticket stammt nicht von diesem Server oder wurde verändert.
post-lost = Diese Züge verlieren auf dem Brett dieses Tickets: Der letzte öffnet eine Mine.
post-unfinished = Diese Züge räumen das Brett dieses Tickets nicht ganz.
post-too-easy = Dieses Brett ist zu leicht für die Wertung: Sein 3BV ist { $bbbv }, das Minimum { $least }.
post-too-long = Dieses Spiel dauerte länger, als es sein Ticket gibt.
post-too-fast = Dieses Tempo schafft kein Mensch: Die Grenze liegt bei { $limit } 3BV pro Sekunde.
post-burst = Die Zugfolge bis Zug { $move } schafft kein Mensch: Die Grenze liegt bei { $burst } Zügen auf einmal, die 3BV räumen, und danach bei { $rate } pro Sekunde.
post-no-week = { $text } ist keine Woche: Schreibe eine echte ISO-Woche wie 2026-W52.

## Reading a file

at-line = Zeile { $line }:
at-row = Brettzeile { $row }:
at-item = Element { $item } der Liste:
at-file = { $name }:
file-total-unused = Das ist ein Brett mit der Minenzahl { $mines }, daher wurde die angegebene nicht verwendet.
file-maybe-part = Das ist vielleicht nur ein Ausschnitt, daher wurde die Minenzahl nicht verwendet.
file-two-totals = Der Text nennt die Minenzahl { $stated }, dazu angegeben wurde aber { $given }: Verwendet wurde { $used }.
file-too-many-lines = Die Datei ist zu lang: Die Grenze liegt bei { $limit } Zeilen.
file-too-many-boards = Nur { $limit } Bretter werden auf einmal gelesen.
file-one-position = Nur eine Stellung wird auf einmal gelesen.
file-too-many-games = Nur { $limit } Spiele werden auf einmal gelesen.
file-wrong-count = Als Minenzahl ist { $mines } angegeben, das Brett zeigt aber { $drawn }.
file-unknown = Das ist weder Text noch eine MBF-, ABF- oder Replay-Datei.
file-long-line = Die Zeile ist länger als { $limit } Zeichen.
file-nothing = Hier gibt es weder Brett noch Stellung. Sapper liest Textraster, Tatham-Spiel-IDs, Links, JSON, MBF, ABF und Replays.
file-unknown-line = Diese Zeile ist kein Brett in einem bekannten Format.
json-cut = Dieses JSON ist fehlerhaft: Es ist abgeschnitten.
json-broken = Dieses JSON ist fehlerhaft: { $cause }.
json-long-array = Ein Array ist höchstens { $limit } Zeichen lang.
json-cut-array = Dieses Array ist abgeschnitten oder teilweise mit ... ausgegeben.
json-no-board = Diese Liste enthält kein Brett.
json-long = Dieses JSON ist länger als { $limit } Zeichen: Verwende JSON Lines.
json-deep = Dieses JSON ist zu tief verschachtelt.
json-long-number = Dieses JSON enthält eine viel zu lange Zahl.
json-shape = Ein Brett in JSON ist ein Objekt, dessen "rows" eine Liste von Zeichenketten ist.
json-wrong-side = "{ $field }" ist { $stated }, aber die Zeilen ergeben { $drawn }.
json-lists = "cut" und "flags" einer Stellung sind Listen.
json-rows = Ein Raster hat 1 bis { $most } Zeilen, jede mit Feldern.
json-tile = "{ $field }" ist ein Feld, etwa { "{" }"row": 4, "col": 4{ "}" }.
json-no-number = "{ $field }" ist keine Zahl.
json-no-whole-number = "{ $field }" ist keine ganze Zahl von 0 bis { $most }.
link-position-damaged = Dieser Link zu einer Stellung ist beschädigt: Ein Teil fehlt oder ist vertippt.
link-bad-size = Das b dieses Links muss 1, 2 oder 3 sein oder je zwei Ziffern für Breite und Höhe.
link-cut = Dieser LlamaSweeper-Link ist abgeschnitten oder vertippt: Sein m braucht { $length } Zeichen aus 0-9 und a-v.
mbf-cut-header = Die Brettdatei ist im Kopf abgeschnitten.
mbf-cut = Die Brettdatei ist abgeschnitten oder ihre Anzahl falsch: Sie führt { $listed } von { $mines } Minen auf.
mbf-overlong = Die Anzahl in der Brettdatei ist falsch: Nach ihren { $mines } Minen geht sie weiter.
mbf-outside = Die Mine in Zeile { $row }, Spalte { $col } liegt außerhalb des Bretts von { $width } × { $height }.
mbf-repeated = Die Mine in Zeile { $row }, Spalte { $col } kommt doppelt vor.
view-hides-mines = Das Raster unter [real] muss alle Minen zeigen.
view-wrong-size = Die Ansicht hat nicht die Größe ihres Bretts.
view-differs = Spalte { $col } der Ansicht weicht von ihrem Brett ab.
tatham-other-puzzle = Das ist ein Spielstand eines anderen Rätsels von Simon Tatham, nicht von Mines.
tatham-cut-save = Dieser Spielstand ist abgeschnitten oder beschädigt: Er braucht PARAMS und DESC.
tatham-seed = Diese Spiel-ID enthält nur einen Startwert, nicht die Minen: Öffne in Mines ein Feld und kopiere dann die ID unter Game > Specific.
tatham-damaged = Diese Spiel-ID ist beschädigt: Nach WxH: folgen x,y, dann u oder m, dann Hexziffern.
tatham-size = Das Brett dieser Spiel-ID, { $width } × { $height }, hat keine Größe, die Sapper spielt.
tatham-length = Diese Spiel-ID ist zu kurz oder zu lang: Ein Brett von { $width } × { $height } braucht { $wanted } Hexziffern, nicht { $given }.

## Reading a typed grid

grid-empty = Dieses Raster hat keine Felder.
grid-some-numbers = Als Brett mit nur einigen Zahlen gelesen. Wenn es eine Stellung ist, gib ihre Minenzahl an.
grid-two-legends = Die Zahlen erlauben zwei Lesarten. Entweder: { $first }. Oder: { $second }. Mache es eindeutig mit ? für ein verdecktes Feld, F für eine Flagge und 0 für ein leeres.
grid-two-sizes = Die Zahlen erlauben zwei Lesarten. Entweder: { $first }. Oder: { $second }. Mache es eindeutig mit der Größe in einer Zeile darüber, etwa 9x9.
grid-read-as-position = Als Stellung gelesen: { $legend }.
grid-read-as-board = Als Brett gelesen: { $legend }.
grid-size = das Raster misst { $width } × { $height }
grid-symbol =
    { $meaning ->
        [mine] { $symbol } ist eine Mine
        [flag] { $symbol } ist eine Flagge
        [covered] { $symbol } ist verdeckt
       *[empty] { $symbol } ist leer
    }
grid-wrong-number = Spalte { $col } zeigt { $number }, aber die Minen ringsum ergeben { $count }.
grid-unmet = { $symbol } in Spalte { $col } ist in dieser Lesart nicht erfüllbar ({ $legend }), und keine andere passt.
grid-misplaced = { $symbol } in Spalte { $col } kann in dieser Lesart nicht neben einem verdeckten Feld liegen ({ $legend }), und keine andere passt.
grid-no-reading = Keine Lesart passt zu diesen Zeichen: Schreibe * für eine Mine.
grid-no-layout = In dieser Lesart passt keine Verteilung zur Stellung: { $legend }.
grid-blank-line = Diese Leerzeile könnte in einem Brett oder zwischen zweien liegen: Entferne sie oder ersetze sie durch einen Titel.
grid-stray = Diese Zeile enthält { $symbol }, was zu keinem Feld passt.
grid-framed = Ein Rand wurde als Rahmen gelesen, nicht als Felder: Das Raster misst { $width } × { $height }.
grid-spaces = Leerzeichen wurden als Felder gelesen: Das Raster misst { $width } × { $height }.
grid-uneven = Diese Zeile hat die Länge { $tiles }, andere aber { $width }.
grid-too-large = Dieses Raster hat mehr als { $most } Zeilen oder Spalten.
grid-long-row = Eine Zeile ist höchstens { $limit } Zeichen lang.
grid-encoding = Diese Zeile hat eine alte Kodierung: Speichere sie als UTF-8.
grid-labels = Diese Zeile nennt { $labels } Spalten, die Zeilen haben aber die Länge { $width }.
grid-header = Die Kopfzeile nennt { $stated }, aber das Raster misst { $width } × { $height }.
grid-two-totals = Hier steht die Minenzahl { $mines }, in Zeile { $line } aber { $other }.
grid-total-line = Zeile { $line } wurde als Minenzahl gelesen, nicht als Teil des Bretts.

## Reading and saving a replay

archive-nested = Das ist ein Archiv in einem Archiv: Entpacke es zuerst.
replay-unknown = Das ist kein AVF-, EVF-, RMV- oder RAWVF-Replay, oder es bricht vor seinen Ereignissen ab.
archive-too-large = Das Archiv ist zu groß: Die Grenze liegt entpackt bei { $limit } Bytes.
archive-too-many = Das Archiv enthält zu viele Dateien: Die Grenze liegt bei { $limit }.
archive-cut = Diese ZIP-Datei ist abgeschnitten oder beschädigt.
archive-empty = Diese ZIP-Datei ist leer.
archive-password = Diese Datei hat ein Passwort: Entpacke sie zuerst.
archive-method = Diese Datei ist ungewöhnlich gepackt: Entpacke sie zuerst.
archive-damaged = Diese Datei ist in ihrem Archiv beschädigt.
replay-too-large = Das Replay ist zu groß: Die Grenze liegt bei { $limit } Bytes.
replay-unknown-event = Diese { $format }-Datei ist beschädigt: Sie enthält ein Ereignis unbekannter Art ({ $code }).
replay-cut = Diese { $format }-Datei ist abgeschnitten.
rawvf-count = Die Minenzahl ist falsch: Angegeben ist { $mines }, gezählt wurde { $laid }.
rawvf-no-board = Diese RAWVF-Datei ist abgeschnitten: Sie hat kein Brett.
rawvf-missing = In dieser RAWVF-Datei fehlt die Angabe { $field }.
rawvf-no-number = Die Angabe { $field } ist keine ganze Zahl über null.
rawvf-cut-board = Diese RAWVF-Datei bricht in ihrem Brett ab.
rawvf-row = Hier sollte eine Zeile mit { $width } Feldern stehen, jedes * oder 0.
rawvf-event = Dieses Ereignis ist abgeschnitten: Ihm fehlt (x y) in Pixeln.
replay-mvf = Das ist ein MVF-Replay aus Minesweeper Clone, das Sapper nicht liest: Wandle es in RAWVF um.
rmv-version = Diese RMV-Datei hat die Version { $version }: Sapper liest 1 und 2.
rmv-count = Die Anzahl in dieser RMV-Datei ist falsch: Ihr Brett führt nicht { $mines } Minen auf.
rmv-damaged = Diese RMV-Datei ist beschädigt: Ihre Felder haben keine Größe.
avf-cut = Diese AVF-Datei ist abgeschnitten oder beschädigt: Auf ihre Minen folgen keine Ereignisse.
avf-count = Die Minenzahl dieser AVF-Datei ist falsch: Sie nennt sowohl { $mines } als auch { $other }.
evf-count = Die Minenzahl dieser EVF-Datei ist falsch: Angegeben ist { $mines }, gezählt wurde { $laid }.
evf-too-long = Dieses Spiel ist zu lang für eine EVF-Datei, die 49 Tage fasst.
replay-turned = Das Brett wird quer gezeigt, mit vertauschten Zeilen und Spalten.
replay-held-back = Eine Flagge vor dem ersten Zug hat die erste Öffnung aufgehalten. Sapper erlaubt keine solche Flagge, daher sieht die Analyse diese Felder früher offen als im Spiel.
replay-held-back-unjudged = Eine Flagge vor dem ersten Zug hat die erste Öffnung aufgehalten, und danach wurde geraten oder eine Mine getroffen. Sapper erlaubt keine solche Flagge und kann dieses Spiel daher nicht so bewerten, wie es gespielt wurde.
replay-cut-events = Dieses Replay ist abgeschnitten: Seine Ereignisse enden vor dem Spiel.
replay-no-dig = In diesem Replay wird kein Feld geöffnet.
replay-planted = Dieses Spiel ging in einem Modus verloren, der unter einen unbewiesenen Zug eine Mine legt. Die Datei enthält das veränderte Brett und nicht das gesehene, daher lässt sich kein Zug bewerten.
replay-not-won = Dieses Replay gibt sich als Sieg aus, aber seine Klicks räumen das Brett nicht.
replay-too-many-moves = Dieses Replay überschreitet die Grenze von { $limit } Zügen pro Spiel.

## The audit

audit-title-dailies = Zehn Jahre Tagesbretter
audit-method-dailies = Das Brett jedes Tages wird nach dem echten Verfahren gesucht, dann neu vermessen und gelöst. Es muss einen Vergleich und nichts Tieferes brauchen, in beiden Bereichen liegen und sich von jedem anderen unterscheiden, wie man es auch dreht oder spiegelt.
audit-title-no_guess = Bretter ohne Raten brauchen kein Raten
audit-method-no_guess = Jedes Brett wird aus seinem Code gelesen und vom Prüfer gespielt, der nur die Zahlen sieht, die er öffnet. Ein falscher Schluss ist einer, dem die Minen widersprechen, oder eine Stufe, über die Löser und Prüfer uneins sind.
audit-title-hard = Schwere Bretter sind schwer
audit-method-hard = Ein langsames, schlichtes Programm spielt jedes schwere Brett und zählt die Engstellen nach der Logik, die sie brauchen. Es muss mit dem Prüfer übereinstimmen und mindestens eine finden, die drei oder mehr Zahlen braucht und nicht nur die übrigen Minen.
audit-title-classic = Der erste Zug auf einem klassischen Brett ist sicher
audit-method-classic = Die Bretter werden nach dem Verfahren des Spiels von einem zufälligen ersten Zug aus gelegt, in den drei Standardgrößen und in zufälligen eigenen.
audit-title-bbbv = 3BV, auf zwei Arten gezählt
audit-method-bbbv = Ein Verfahren füllt ganze Öffnungen auf einmal mit Bitoperationen, das andere klickt sich Feld für Feld durch das Brett. Die Bretter sind 5 bis 30 Felder breit und 5 bis 24 hoch.
audit-title-brute_force = Der Prüfer gegen rohe Rechenkraft
audit-method-brute_force = Alle Verteilungen, die zu einer kleinen Stellung passen, werden aufgezählt. Der Prüfer muss genau die Felder für entschieden halten, die in allen gleich sind.
audit-title-uniformity = Kein Brett wird bevorzugt
audit-method-uniformity = Ein langsames, schlichtes Programm zählt alle Bretter ohne Raten von 6 × 5 mit 4 Minen auf. Der Generator darf nur diese ziehen, jedes etwa gleich oft. Die Prüfung scheitert, wenn p weniger als ein Millionstel von 0 oder 1 entfernt ist.
audit-title-hard_uniformity = Kein schweres Brett wird bevorzugt
audit-method-hard_uniformity = Es sind zu viele zum Aufzählen, daher werden schwere Profibretter mit ebenso vielen verglichen, die durch bloßes Mischen entstanden. Beide müssen sich in 3BV, erster Öffnung, Start und Profil gleichen. Die Prüfung scheitert, wenn ein p unter einem Millionstel liegt.
audit-title-guesses = Wie viele klassische Bretter Raten brauchen
audit-method-guesses = Der Prüfer spielt jedes Brett von einem zufälligen ersten Zug aus mit jeder Art von Logik, und ein langsames, schlichtes Programm bestätigt die Anfängerbretter. Die Spanne ist ein Wilson-Intervall von 95 %.
audit-agree = Gleich
audit-shapes = Formen
audit-certain = Entschiedene Felder
audit-of-positions = { $count } von { $all } Stellungen
audit-of = { $count } von { $all }
audit-count = { $count }
audit-share = { NUMBER($share, minimumFractionDigits: 1) } % ({ NUMBER($low, minimumFractionDigits: 1) } % bis { NUMBER($high, minimumFractionDigits: 1) } %)
audit-exact-count = Genaue Minenzahl
audit-clear-block = Freier 3 × 3-Block
audit-dates = Tage
audit-span = { $first } bis { $last }
audit-different = Verschiedene Bretter
audit-tries = Meiste Versuche
audit-secret = Geheimnis
audit-seeded = aus dem Startwert erzeugt
audit-own-secret = das in SAPPER_SECRET
audit-p-by =
    { $trait ->
        [bbbv] p nach 3BV
        [opening] p nach erster Öffnung
        [start] p nach Start
       *[profile] p nach Profil
    }
audit-confirmed = { $count } von { $all } bestätigt
audit-freedom = { $statistic } bei { $degrees } Freiheitsgraden
audit-solved = { $count } von { $all } gelöst
audit-wrong = Falsche Schlüsse
audit-qualify = Geeignete Bretter
audit-drawn = Gezogene Bretter
audit-chi = Chi-Quadrat
audit-hard-expert = Profi, schwer
audit-custom = Eigenes { $size }

## Privacy

help-privacy = <privacy>Datenschutz</privacy> sagt, was auf diesem Gerät bleibt und was gesendet wird.
privacy-device-title = Auf diesem Gerät
privacy-device = Deine Spiele, Rekorde, Lektionen und Einstellungen liegen in diesem Browser, und der Server hat keine Kopie. Unter <records>Statistik</records> kannst du sie exportieren oder löschen.
privacy-no-tracking = Das Spiel hat keine Konten, Cookies oder Tracker und fragt bei keiner anderen Website etwas ab.
privacy-sent-title = Was an den Server gesendet wird
privacy-boards = <b>Bretter.</b> Das Spiel holt Bretter, Tagesbretter und Tickets für die Bestenliste, manche im Voraus. Es sendet die gewünschte Größe oder das Datum, oder das Brett eines Links, den du öffnest.
privacy-analysis = <b>Urteile, Tipps und Analysen.</b> Nach einer Niederlage oder für einen Tipp wird die Stellung gesendet. Eine Analyse sendet das Brett und deine Züge.
privacy-trainer = <b>Das Training.</b> Es holt Rätsel nach Muster und sendet die Stellungen deiner Fehler, damit daraus Rätsel werden.
privacy-files = <b>Ratlos? und Dateien.</b> Eine Stellung, eine Datei oder ein Screenshot von dir wird zum Lesen vollständig gesendet. Speicherst du ein Brett oder ein Replay als Datei, wird dieses Brett oder Spiel gesendet.
privacy-leaderboard = <b>Die Bestenliste.</b> Nur wenn du eine Zeit einträgst, werden dein Spitzname und deine Züge gesendet. Später sendet das Spiel die Nummern deiner Einträge, um zu fragen, ob sie noch bestehen.
privacy-sharing = <b>Teilen.</b> Bilder und Links entstehen auf diesem Gerät und gehen nur dorthin, wohin du sie sendest. Der Link eines Duells enthält deinen Spitznamen und dein Spiel.
privacy-frame = <b>In einer anderen Seite.</b> Das Tagesbrett meldet der umgebenden Seite, wann ein Spiel beginnt, wie es endet und wann du es teilst. Was die Seite damit tut, entscheidet ihr Betreiber.
privacy-server-title = Was der Server speichert
privacy-entries = Spitzname, Zeit und 3BV eines Eintrags sind öffentlich und bleiben, bis du oder die Redaktion sie löscht. Stellungen, Züge, Dateien und Screenshots werden nicht gespeichert, nur die Zahl der Anfragen.
privacy-logs = Der Server hält deine Netzwerkadresse im Arbeitsspeicher, um die Anfragen je Adresse zu begrenzen. Seine Protokolle nennen, wann etwas abgefragt wurde, etwa ein verlinktes Brett, aber nicht, von wem.
privacy-host = Wer diese Website betreibt oder hostet, speichert vielleicht mehr als das Spiel. Was, steht in dessen eigener Erklärung.
