### French, translated by a model. docs/languages.md says how to correct it.

## Common words

try-again = Réessayer
close = Fermer
done = Terminé
practice = Entraînement
won = Gagnée
lost = Perdue
custom = Sur mesure
size = Taille
kind = Type
mines = Mines
time = Temps
you = Vous
delete = Supprimer
keep-it = Garder
keep-playing = Continuer
review = Analyse
share = Partager
settings = Réglages
efficiency = Efficacité
speed = 3BV/s
daily-minefield = Grille du jour
replay-as-practice = Rejouer pour s’entraîner
free-play = Jeu libre
seconds = { $seconds } s
dig = Creuser
flag = Drapeau
minefield = Champ de mines

## The page

site-description = Le démineur sans deviner : des grilles prouvées, une Grille du jour et un verdict exact sur le rôle du hasard dans vos défaites.
app-description = Le démineur sans deviner
needs-script = Cette page nécessite JavaScript.
boards = Grilles
pages = Pages
stuck = Bloqué ?
daily = Du jour
menu = Menu
label-tip = Grilles et réglages
mines-left = Mines restantes
new = Nouvelle
new-tip = Nouvelle partie (N)
tools = Effet d’un appui
result = Résultat
back-to-game = Retour au jeu
view-help = Comment jouer
view-leaderboard = Classement
view-numbers = Nos chiffres
view-privacy = Vie privée
view-records = Historique
view-trainer = Exercices
view-challenge = Défi
view-first-game = Première partie
storage-blocked = Le stockage est bloqué. Vous pouvez jouer, mais vos parties risquent d’être effacées à la fermeture de cette page.
storage-full = Le stockage est plein. Vous pouvez jouer, mais les nouvelles parties risquent d’être effacées à la fermeture de cette page. Exportez votre historique, puis libérez de l’espace.
storage-damaged = Certaines données étaient endommagées. Elles sont mises de côté et figurent dans les exports. Tout le reste est conservé.
storage-not-upgraded = Vos anciennes parties n’ont pas pu être transférées vers le stockage de cette version. Elles sont intactes, et un nouvel essai aura lieu à votre prochaine visite.
language-not-loaded = Impossible de charger cette langue. Vérifiez la connexion et réessayez.
abandon-title = Abandonner cette partie ?
settings-not-loaded = Impossible de charger les réglages. Vérifiez la connexion et réessayez.
yesterday-unfinished = La tentative d’hier est inachevée.
resume = Reprendre
view-not-loaded = Impossible de charger cette page. Vérifiez la connexion.
dismiss = Masquer
puzzle-due = Un exercice vous attend
file-not-opened = Impossible d’ouvrir le fichier. Vérifiez la connexion et réessayez.
share-not-loaded = Impossible de charger le partage. Vérifiez la connexion et réessayez.
first-game-offer = Vous débutez ? Apprenez en une minute
no-thanks = Non merci
hint = Indice
hints-not-loaded = Impossible de charger les indices. Vérifiez la connexion et réessayez.
more-boards = Autres grilles
streak-days =
    { $days ->
        [one] Série de { $days } jour
        [many] Série de { $days } jours
       *[other] Série de { $days } jours
    }

## Sizes and kinds

size-beginner = Débutant
size-intermediate = Intermédiaire
size-expert = Expert
kind-classic = Classique
kind-ng = Sans pari
kind-hard = Difficile
kind-ng-short = SP
kind-note-classic = Mines au hasard : il faudra peut-être parier.
kind-note-ng = Sans pari : la logique suffit.
kind-note-hard = Sans pari, avec une logique plus poussée.
mode = { $size } { $kind }
difficulty-easy = Facile
difficulty-medium = Moyenne
difficulty-tough = Corsée
mine-count =
    { $count ->
        [one] { $count } mine
        [many] { $count } mines
       *[other] { $count } mines
    }
size-mines = Une grille de { $size } accepte de 1 à { $most } mines.
address-no-board = Cette adresse ne désigne aucune grille.
size-sides = Une grille fait de { $least } à { $widest } cases de large et de { $least } à { $highest } de haut.
size-hard = Les grilles difficiles existent en Débutant, Intermédiaire et Expert.
strikes-of =
    { $strikes ->
        [one] { $strikes } faute sur { $limit }
        [many] { $strikes } fautes sur { $limit }
       *[other] { $strikes } fautes sur { $limit }
    }
daily-replayed = Exercice
daily-size = Du jour { $width } × { $height }

## The board, and what a screen reader says of it

place = Ligne { $row }, colonne { $col }
place-within = ligne { $row }, colonne { $col }
look-0 = vide
look-covered = couverte
look-flagged = drapeau
look-mine = mine
look-start = couverte, commencez ici
look-wrong = drapeau erroné
look-defused = mine désamorcée
spoken-strike = Mine désamorcée. Faute { $strikes } sur { $limit }, { $seconds } secondes ajoutées.
opened-tiles =
    { $count ->
        [one] { $count } case ouverte.
        [many] { $count } cases ouvertes.
       *[other] { $count } cases ouvertes.
    }
spoken-flagged = Drapeau posé.
spoken-unflagged = Drapeau retiré.
spoken-left =
    { $count ->
        [one] { $count } mine restante.
        [many] { $count } mines restantes.
       *[other] { $count } mines restantes.
    }
spoken-new =
    { $count ->
        [one] Nouvelle grille, { $count } mine.
        [many] Nouvelle grille, { $count } mines.
       *[other] Nouvelle grille, { $count } mines.
    }
spoken-no-flags = Pas de drapeau pour l’instant.
tile-hit = touchée
spoken-opened = Ouverte : { $look }.
spoken-no-effect = Sans effet.
spoken-start = Départ : { $place }.
spoken-start-anywhere = Creusez n’importe quelle case pour commencer.

## The line under the board

caption-no-flags = Pas de drapeau avant d’avoir creusé
caption-switch-tool = Pas encore de drapeau. Passez à Creuser
caption-dig-ring = Pas encore de drapeau. Creusez au cercle
caption-tap = Appui : drapeau. Appui long : creuser
caption-click = Cliquez pour marquer une mine
caption-hold = Appui long pour marquer une mine
caption-right-click = Clic droit pour marquer une mine
caption-anywhere = Creusez au choix : le premier coup est sûr
caption-no-start = Pas de case de départ : premier coup risqué
caption-needs-guess = Il faudra parier. Partez du cercle
caption-may-need-guess = Il faudra peut-être parier. Partez du cercle
caption-daily = Partez du cercle. Une tentative, trois fautes
caption-no-guess = Partez du cercle. Jamais besoin de parier
caption-ring = Partez du cercle

## Getting a board

position-impossible = Aucune disposition ne convient : les chiffres et le total de mines de cette position sont incompatibles.
server-out-of-reach = Le serveur est injoignable.
offline = Vous êtes hors ligne.
server-none = Ce site n’a pas de serveur de jeu.
server-failing = Le serveur est en panne.
daily-unpublished = Cette Grille du jour n’est pas encore publiée.
server-starting = Le serveur compile encore son générateur. La grille apparaîtra d’elle-même.
game-gone = Cette partie n’est plus en attente.
link-damaged = Le lien de cette grille est endommagé.
server-slow = Le serveur tarde à répondre.
address-no-date = Cette adresse ne désigne aucune date.
daily-not-out = Cette Grille du jour n’est pas encore sortie.
back-to-my-game = Retour à ma partie
play-classic = Jouer en Classique

## The result

no-flags = Sans drapeau
percent-cleared = Déminée à { $percent } %
tiles-open = Cases sûres ouvertes : { $open } sur { $all }
next-board = Suivante
continue = Continuer
retry = Rejouer
you-won = Gagné
you-lost = Perdu
whole-result = Résultat complet
cleared = Déminée
cleared-meaning = La part accomplie des clics qu’exige la grille. Une ouverture entière compte pour un.
bbbv-meaning = Le minimum de clics pour finir cette grille sans drapeau. Plus il est élevé, plus elle est longue.
speed-meaning = Votre vitesse : combien des clics qu’exige la grille vous avez accomplis par seconde.
efficiency-meaning = Les clics nécessaires, rapportés aux vôtres. De bons clics groupés font dépasser 100 %.
press-a-figure = Appuyez sur une valeur pour en savoir plus.
details = Détails
next-daily = Prochaine grille dans { $time }
new-daily = Nouvelle Grille du jour

## Refusals that any request can meet

verbatim = { $text }
two-sentences = { $first } { $rest }
server-warming = Les noyaux de calcul démarrent encore.
server-no-route = Il n’y a rien à cette adresse.
server-no-database = Le serveur ne peut pas utiliser sa base de données pour le moment.
server-busy = Le serveur est trop occupé pour finir à temps.
server-failed = Le serveur a échoué ; son journal en donne la raison.
server-away = Le serveur est injoignable pour le moment.
server-too-many-at-once = Trop de requêtes à la fois : la limite est de { $limit } par client.
server-too-large = Le corps de la requête est trop gros : la limite est de { $limit } octets.
server-too-slow = Le corps de la requête a mis plus de { $seconds } s à arriver.
server-unfinished = Le serveur n’a pas pu terminer.
server-too-many = Trop de requêtes : la limite est de { $limit } par minute. Réessayez dans { $seconds } s.
search-failed = Aucune grille { $size } n’a réussi ses tests en { $tries } essais.
daily-first = La première Grille du jour est celle du { $date }.
daily-secret = La Grille du { $date } reste secrète jusqu’à cette date.
daily-capped = La recherche de la Grille du { $date } a atteint sa limite.
code-damaged = Ce code de grille est endommagé : il est incomplet ou mal saisi.
code-newer = Ce code de grille est en version { $version } : il faut un Sapper plus récent.
board-bad-sides = Une grille fait de { $least } à { $widest } cases de large et de { $least } à { $highest } de haut, et non { $width } × { $height }.
board-bad-mines = Une grille de { $width } × { $height } accepte de 1 à { $most } mines, et non { $mines }.
board-uneven =
    { $tiles ->
        [one] La ligne { $row } a { $tiles } case, mais la ligne 1 en a { $first }.
        [many] La ligne { $row } a { $tiles } cases, mais la ligne 1 en a { $first }.
       *[other] La ligne { $row } a { $tiles } cases, mais la ligne 1 en a { $first }.
    }
board-start-outside = Le départ, ligne { $row }, colonne { $col }, est hors de la grille de { $width } × { $height }.
board-start-mine = Le départ, ligne { $row }, colonne { $col }, est une mine.
board-strange = La ligne { $row } contient { $symbol } : utilisez * pour une mine et . pour une case sûre.
board-no-mine = La grille n’a aucune mine.
board-no-safe-tile = La grille n’a aucune case sûre.

## Loaded later

next = Suivant
proof = Preuve
lesson = Leçon
save-replay = Enregistrer le replay (EVF)
import = Importer
discard = Effacer
best = Record
played = Jouées
win-share = % gagnées
streak = Série
wins = Victoires
median = Médiane
games = Parties
play = Jouer
wrong-flag = Drapeau erroné
says-safe = certainement sûre
says-mine = mine certaine
says-wrong-flag = drapeau erroné, certainement sûre
sender-word = Ce temps est celui que déclare l’expéditeur.
position = Position

## Settings and questions

tiles-classic = Classiques
language = Langue
language-usual = Automatique
language-note = Hors anglais, les textes sont traduits par une IA.
fixed-tile-size = Taille fixe des cases
pixels = { $count } pixels
size-fit = Ajustée
size-large = Grande
size-fixed = Fixe
tile-size = Taille des cases
hold-to-flag = Appui long
hold-fast = Rapide
hold-normal = Normal
hold-relaxed = Lent
theme = Thème
theme-system = Système
theme-light = Clair
theme-dark = Sombre
tiles = Cases
left-click-chords = Clic groupé au clic gauche
vibrate = Vibrations
sound = Son
open-start = Ouvrir la case de départ pour moi
custom-mines = Cette taille accepte de 1 à { $most } mines.
width = Largeur
height = Hauteur
custom-board = Grille sur mesure
abandon-text =
    { $sort ->
        [daily] Vous en êtes à { $time } sur la Grille du { $board }. La partie ne sera pas enregistrée.
        [practice] Vous en êtes à { $time } d’une partie d’entraînement en { $board }. Elle ne sera pas enregistrée.
       *[free] Vous en êtes à { $time } en { $board }. La partie ne sera pas enregistrée.
    }
abandon = Abandonner
daily-of = Grille du { $date }
room-limit = Cet appareil garde jusqu’à { $most } parties inachevées.
room-yourself = Vous pouvez aussi choisir vous-même dans Historique.
room-several = Effacer les { $count } plus anciennes, à partir de { $title } (dernier coup : { $when }) ?
room-one = Effacer la plus ancienne, { $title } (dernier coup : { $when }) ?
room-title = Faire de la place pour cette partie ?
not-now = Plus tard

## Showing a proof

says-about-chance = environ { $percent } % de risque de mine
says-chance = { $percent } % de risque de mine
proof-heading = { $title }, { $line }
proof-praise =
    { $count ->
        [one] { $count } drapeau confirmé.
        [many] { $count } drapeaux confirmés.
       *[other] { $count } drapeaux confirmés.
    }
proof-wrong-flags =
    { $count ->
        [1] Le drapeau barré est erroné : cette case est sûre.
       *[other] Les { $count } drapeaux barrés sont erronés : ces cases sont sûres.
    }
proof-together = Chaque <this>chiffre entouré</this> a exactement autant de cases qu’il lui faut de mines. Cela donne <mined>ces { $mined } mines</mined>.
tag-safe = sans mine
tag-mines =
    { $count ->
        [1] mine
       *[other] mines
    }
proof-case =
    { $state ->
        [mine] { $name } est une mine
       *[safe] { $name } est sûre
    }
proof-if = Si { $cases } :
proof-step = Étape { $step } sur { $steps }
proof-line = ligne { $line } sur { $lines }
spoken-more-places = { $places } ; et { $more } de plus
spoken-places = { $label } : { $places }.
spoken-numbers = Chiffres
spoken-mine = Mine
spoken-safe = Sans mine
says-risk = { $name }, { $percent } % de risque
advice-late = Le meilleur coup n’a pas été calculé à temps.
never-settled-toss = Rien n’aurait jamais pu trancher ce 50/50.
never-settled-guess = Rien n’aurait jamais pu trancher ce pari.
says-in = dans { $regions }
says-look = regardez ici
says-your-move = votre coup
back = Retour

## Hints and verdicts

hint-needs-server = Les indices et les preuves nécessitent le serveur.
hint-late = Cette position n’a pas été calculée à temps : rien n’est donc affirmé. Réessayez.
hint-late-title = Délai dépassé
hint-no-answer = Pas de réponse
previous-step = Étape précédente
last-step = Dernière étape
coach = Coach
show = Montrer
best-guess = meilleur pari
safest-guess = pari le moins risqué
hint-best-guess = La case indiquée est le meilleur pari. Son risque de mine est de { $percent } %.
hint-safest-guess = La case indiquée est le pari le moins risqué. Son risque de mine est de { $percent } %.
hint-win = En jouant au mieux, vous gagnez dans { $percent } % des cas.
hint-look =
    { $this ->
        [0] Regardez cette <this>case vide</this>. Que dit-elle des cases qui l’entourent ?
       *[other] Regardez ce <this>{ $this }</this>. Que dit-il des cases qui l’entourent ?
    }
hint-compare = Comparez ce <this>{ $this }</this>-ci et ce <that>{ $that }</that>-là. Quelles cases ont-ils en commun ?
hint-together = Regardez ces { $numbers } chiffres ensemble.
hint-count =
    { $numbers ->
        [0] Comptez les mines restantes.
        [1] Comptez les mines restantes, et celles qu’il faut au chiffre éclairé.
       *[other] Comptez les mines restantes, et celles qu’il faut aux chiffres éclairés.
    }
hint-no-safe-tile = Aucune case n’est certainement sûre
hint-lift-flag = Retirez-en d’abord votre drapeau.
hint-dig-anywhere = Creusez n’importe où : le premier coup est sûr.
hint-dig-ring = Creusez la case cerclée : elle est sûre.
hint-first-is-guess = Ici, le premier coup est un pari.
hint-none-in-daily = Pas d’indice sur la Grille du jour. Analysez la partie une fois finie.
hint-no-numbers = Pas encore de chiffre
hint-ask-title = Prendre un indice ?
hint-ask-text = Un indice fait de cette partie un entraînement : elle ne comptera pas dans vos résultats.
hint-ask-yes = Voir un indice
hint-still-counts = Cette partie compte toujours.
verdict-wrong_flag = Un drapeau était erroné.
verdict-certain_mine = Cette case était une mine certaine
verdict-safe_elsewhere = Une autre case était certainement sûre
verdict-forced_guess = Aucun coup n’était certain : c’était un pari forcé
look-longer = Chercher encore
no-verdict-yet = Il reste à établir si c’était un pari.
risk-compared = Le risque de votre case était de { $yours } %, celui de la case indiquée de { $best } %.
better-guess = pari préférable
caption-ticked = Les cases cochées étaient certainement sûres
why-flag-text = Rien ne prouvait une mine sur la case cerclée quand vous l’avez marquée. Sa probabilité était de { $percent } %.
why-flag-title = Ce drapeau était un pari
why-before-flag = La grille avant de marquer la case cerclée
why-before-dig = La grille avant de creuser la case cerclée
why = Pourquoi ?

## The review

judged-certain = Certain
judged-forced_guess = Pari forcé
judged-needless_guess = Pari inutile
judged-certain_mine = Mine certaine
won-in = Gagnée en { $time }
lost-after = Perdue après { $time }
move-on-mine = Il y a une mine dessous.
move-on-nothing = Il n’y a pas de mine dessous.
move-lifted-later = Il est retiré plus tard.
move-sound = Il gagne à peu près autant que le meilleur coup, qui est indiqué : { $percent } % de risque.
move-unclear = Le meilleur coup est indiqué : { $percent } % de risque.
move-poor = Un bien meilleur coup est indiqué : { $percent } % de risque.
board-after =
    { $count ->
        [one] La grille après { $count } coup.
        [many] La grille après { $count } coups.
       *[other] La grille après { $count } coups.
    }
move-flag-set = Il a été posé au coup { $moves }.
move-hit = Mine touchée.
move-first = Premier coup
chord = Clic groupé
move-dig = Case creusée
move-flag = Drapeau
move-idle = Sans effet
move-idle-detail = Un clic perdu : il n’a rien changé.
move-lifted = Drapeau retiré
move-lifted-detail = Un clic perdu, comme celui qui l’a posé.
move-trusted = Pas de mine dessous. Le coup { $move } s’y fie.
move-best = C’était le meilleur coup.
game-won = Partie gagnée
game-lost = Partie perdue
move-bad-chord = Clic groupé sur drapeau erroné
move-safe-chord = Un clic groupé sans risque.
move-safe-dig = Une case creusée sans risque.
move-forced = Aucune case n’était prouvée sûre.
move-needless = Une autre case était prouvée sûre.
move-proved = Les chiffres le prouvaient.
chances-late = Ces risques n’ont pas été calculés à temps.
chances-need-server = Le calcul des risques nécessite le serveur.
review-board = Grille analysée
best-dig = meilleur coup
says-this-move = ce coup
playback-play = Lire
playback-pause = Pause
key-space = Espace
mine-chances-tip = Risques de mine (C)
mine-chances = Risques
try-from-here = Rejouer d’ici
try-from-here-tip = Reprendre à ce coup, en entraînement (T)
previous-moment = Moment clé précédent
previous-move = Coup précédent
next-move = Coup suivant
next-moment = Moment clé suivant
playback-speed = Vitesse { $speed }×
luck-bad =
    { $all ->
        [1] La mine touchée, c’était de la malchance.
       *[other] Les mines touchées, c’était de la malchance.
    }
luck-choice =
    { $all ->
        [1] La mine touchée tient à un mauvais choix, pas à la malchance.
       *[other] Les mines touchées tiennent à de mauvais choix, pas à la malchance.
    }
guesses-sound =
    { $all ->
        [1] Votre pari était judicieux.
       *[other] Vos { $all } paris étaient tous judicieux.
    }
luck-mixed = Parmi les mines, vous en avez touché { $luck } par malchance et { $poor } par mauvais choix.
guess-poor = Votre pari était plus risqué que nécessaire.
guesses-poor =
    { $poor ->
        [one] Sur { $all } paris, { $poor } était plus risqué que nécessaire.
        [many] Sur { $all } paris, { $poor } étaient plus risqués que nécessaire.
       *[other] Sur { $all } paris, { $poor } étaient plus risqués que nécessaire.
    }
replay = Replay
review-needs-server = La lecture fonctionne, mais les jugements et les risques nécessitent le serveur.
chances-shown = Risques de mine affichés, en pourcentage.
chances-hidden = Risques de mine masqués.
move-where = Coup { $move } sur { $moves }. { $place }.
playback = Lecture
summary = Bilan
judging = Évaluation des coups…
review-late = Faute de temps, certains coups ne sont pas évalués.
ask-again = Redemander
review-on-device = Cet appareil a évalué les coups. Les motifs et les meilleurs paris nécessitent le serveur.
review-end = Fin
move-pattern = Motif : <link>{ $name }</link>
move-pattern-missed = Motif manqué : <link>{ $name }</link>
pause-no-safe-tile = Aucune case n’était certainement sûre.
pause-safe-tile = Il y avait une case sûre : { $name }.
replay-gone = Ce replay n’est pas sur cet appareil, qui garde les { $kept } derniers ouverts. <link>Ouvrez son fichier</link>.
count-of = { $count } sur { $all }
replay-clicks = Clics gauches, droits, doubles
replay-effective = Clics utiles
replay-openings = Ouvertures, îlots
replay-zini = Minimum de clics (ZiNi)
figures = Statistiques
unknown = Inconnu
survival = Chance de survie aux paris
wasted-clicks = Clics perdus
paused-for = Pause de { $time }
move-number = Coup { $move }
key-moments = Moments clés
timeline = Coup
review-no-moves = Seul le résultat de cette partie a été gardé : il n’y a aucun coup à analyser.
review-no-game = Cette partie n’est pas sur cet appareil.
see-your-games = Voir vos parties
no-file-written = Aucun fichier n’a été créé.
replay-saved = Le replay est enregistré.

## Records

flagless = Temps sans drapeau
noun-time = temps
noun-speed = 3BV/s
noun-efficiency = efficacité
noun-flagless = temps sans drapeau
game-count =
    { $count ->
        [one] { $count } partie
        [many] { $count } parties
       *[other] { $count } parties
    }
outcome-lost = perdue
outcome-won = gagnée en { $time }
outcome-unfinished = inachevée
outcome-unplayed = non jouée
calendar-note-unfinished = Toute date passée s’ouvre en entraînement ; en pointillés, elle reprend sa tentative.
calendar-note = Toute date passée s’ouvre en entraînement.
earlier-month = Mois précédent
later-month = Mois suivant
calendar = Calendrier des Grilles du jour
chart-few =
    { $count ->
        [one] { $count } victoire : { $values }.
        [many] { $count } victoires : { $values }.
       *[other] { $count } victoires : { $values }.
    }
chart-medians = Sur { $wins } victoires, médiane de { $first } pour les { $count } premières et de { $last } pour les { $count } dernières.
chart-needs-two = Il faut deux victoires pour un graphique ({ $noun }).
bests-set = Records établis
chart-table = { $title }, par ordre chronologique
chart-as-table = { $title } en tableau
chart-label = Graphique : { $noun }, victoires par ordre chronologique
legend-win = Victoire
legend-trend = Tendance
legend-best = Record à l’époque
erase-title = Tout supprimer ?
erase-text = Toutes les parties, les records, les réglages et la progression des exercices quitteront ce navigateur. Seul un export pourra les rétablir. Vos temps publiés resteront au classement, et vous ne pourrez plus les supprimer.
erase-yes = Tout supprimer
erase-no = Tout garder
erased = Tout est supprimé.
import-progress = Progression de l’import
your-data = Vos données
your-data-note = Parties, records et réglages ne sont que dans ce navigateur. Exportez-les pour les sauvegarder ou changer d’appareil. Un import montre ce qu’il ajouterait avant tout changement, et ne compte rien deux fois.
export = Exporter
save-csv = Exporter en CSV
erase = Tout supprimer…
delete-game-title = Supprimer cette partie ?
delete-game-text = La partie { $title }, { $when }, sortira de vos totaux, records et séries. Seul un export pourra la rétablir.
game-deleted = Partie supprimée
game-bare = Une ancienne version de Sapper n’a gardé que le résultat de cette partie.
game-current-run = Une tentative sur la Grille du jour peut être supprimée une fois sa journée finie.
export-game = Exporter cette partie
games-all =
    { $count ->
        [one] { $count } partie.
        [many] { $count } parties.
       *[other] { $count } parties.
    }
games-found =
    { $count ->
        [one] { $count } partie trouvée.
        [many] { $count } parties trouvées.
       *[other] { $count } parties trouvées.
    }
result-only = Résultat seul
more-for = Options pour { $title }, { $when }
any = Tout
from = Du
to = Au
outcome = Issue
starred-only = Favorites seules
show-more = Voir plus
export-games = Exporter ces parties
find-game = Chercher une partie
finished-games = Parties terminées
no-games = Chaque partie terminée reste ici, à analyser coup par coup.
gain-finished =
    { $count ->
        [one] { $count } partie terminée
        [many] { $count } parties terminées
       *[other] { $count } parties terminées
    }
gain-unfinished =
    { $count ->
        [one] { $count } partie inachevée
        [many] { $count } parties inachevées
       *[other] { $count } parties inachevées
    }
gain-further =
    { $count ->
        [one] { $count } partie inachevée, plus avancée
        [many] { $count } parties inachevées, plus avancées
       *[other] { $count } parties inachevées, plus avancées
    }
gain-ended =
    { $count ->
        [one] { $count } fin de partie inachevée ici
        [many] { $count } fins de parties inachevées ici
       *[other] { $count } fins de parties inachevées ici
    }
gain-detailed =
    { $count ->
        [one] { $count } partie avec une étoile modifiée ou plus de détails
        [many] { $count } parties avec une étoile modifiée ou plus de détails
       *[other] { $count } parties avec une étoile modifiée ou plus de détails
    }
gain-posts =
    { $count ->
        [one] { $count } publication au classement
        [many] { $count } publications au classement
       *[other] { $count } publications au classement
    }
gain-settings =
    { $count ->
        [one] { $count } réglage
        [many] { $count } réglages
       *[other] { $count } réglages
    }
gain-trainer =
    { $count ->
        [one] { $count } élément de progression des exercices
        [many] { $count } éléments de progression des exercices
       *[other] { $count } éléments de progression des exercices
    }
import-settings-stay =
    { $count ->
        [one] { $count } réglage choisi autrement ici ne changera pas.
        [many] { $count } réglages choisis autrement ici ne changeront pas.
       *[other] { $count } réglages choisis autrement ici ne changeront pas.
    }
outcome-lost-after = perdue après { $time }
clash-file-counts = { $title } : la partie du fichier ({ $theirs }) a fini la première, et compte. Celle de cet appareil ({ $ours }) est gardée comme entraînement.
clash-ours-counts = { $title } : la partie de cet appareil ({ $ours }) compte. Celle du fichier ({ $theirs }) est gardée comme entraînement.
import-too-large = Un fichier d’historique Sapper fait au plus 500 Mo.
cancel = Annuler
import-title = Importer ce fichier ?
import-adds = Il ajoute
import-clashes = Jouées sur les deux appareils
import-all-here = Tout le contenu de ce fichier est déjà ici.
import-nothing = Il n’y a rien à ajouter.
import-unchanged = Rien n’a été modifié.
importing = Import en cours…
imported = Le fichier est importé.
imported-partly = Les parties terminées sont importées, mais la place a manqué pour tout le reste. Libérez de l’espace, puis réimportez le fichier.
import-reading = Lecture du fichier…
import-cut = Ce fichier d’historique est tronqué ou endommagé : ce n’est pas un JSON complet.
import-bad-game = Ce fichier d’historique est endommagé : sa partie { $number } n’est pas valide.
import-bad-part = Ce fichier d’historique est endommagé : sa section « { $part } » manque ou n’est pas valide.
import-foreign = Ce n’est pas un fichier d’historique Sapper.
import-newer = Ce fichier vient d’un Sapper plus récent.
import-no-room = Le stockage de ce navigateur est plein ou bloqué.
keep-records = Gardez votre historique
keep-safari = Safari efface les données d’un site après une semaine d’absence, sauf s’il est sur l’écran d’accueil.
keep-unpromised = Il n’a pas promis de le garder, et peut l’effacer si la place manque.
keep-safari-cure = Exportez votre historique, choisissez Partager puis Sur l’écran d’accueil (sur Mac, Ajouter au Dock), et importez-y le fichier.
keep-install = Installez le jeu ou exportez une copie.
keep-install-by-menu = Installez le jeu depuis le menu du navigateur, s’il le propose, ou exportez une copie.
keep-title = Ce navigateur peut effacer votre historique
install = Installer
bests-bare =
    { $count ->
        [one] Pour { $count } ancienne partie, seuls le temps et l’issue sont connus.
        [many] Pour { $count } anciennes parties, seuls le temps et l’issue sont connus.
       *[other] Pour { $count } anciennes parties, seuls le temps et l’issue sont connus.
    }
last-wins =
    { $count ->
        [one] { $count } dernière victoire
        [many] { $count } dernières victoires
       *[other] { $count } dernières victoires
    }
causes-unknown =
    { $count ->
        [one] La cause de { $count } défaite est inconnue : aucun verdict n’a été rendu.
        [many] La cause de { $count } défaites est inconnue : aucun verdict n’a été rendu.
       *[other] La cause de { $count } défaites est inconnue : aucun verdict n’a été rendu.
    }
cause-share = Part
bests = Records
bests-custom = Les grilles sur mesure, de tailles variées, n’en ont pas.
best-link = { $value } : analyser la partie
form = Résultats récents
wins-in-last = Gagnées sur les { $count } dernières
longest-streak = Meilleure série
medians = Médianes
no-wins = Les graphiques apparaissent ici après deux victoires.
losses = Ce qui a causé les défaites
no-losses = Vous n’avez aucune défaite.
causes = Causes
cause = Cause
causes-note = Un pari est inutile si une autre case était certainement sûre.
train-patterns = Travailler les motifs
progress-introduction = Terminez une partie pour voir ici vos records de temps, de 3BV/s, d’efficacité et de temps sans drapeau, leur évolution en graphiques et les causes de vos défaites. L’entraînement ne compte pas.
chart-last = { $count } dernières
chart = Graphique
chart-all = Toutes
size-and-kind = Taille et type
progress = Progrès
star-tip = Mettre cette partie en favori pour la retrouver dans Historique
star = Mettre en favori { $title }, { $when }
discard-title = Effacer cette partie ?
discard-text = La partie { $title } ne sera pas enregistrée et ne pourra pas être reprise.
discard-game = Effacer { $title }
game-discarded = Partie effacée
percent-open = Ouverte à { $percent } %
unfinished-games = Parties inachevées
unfinished-note = Appuyez sur une partie pour la reprendre. Jusqu’à { $most } attendent ici, en plus des Grilles du jour. Aucune n’est effacée sans votre accord.
show-all = Voir les { $count }
clicks = Clics
clicks-meaning = Cases creusées : { $digs }. Drapeaux posés ou retirés : { $flags }. Clics groupés, qui creusent tout autour d’un chiffre : { $chords }.
zini-meaning = À peu près le minimum de clics pour finir cette grille avec drapeaux et clics groupés.
pace-meaning = Le temps dans lequel vous auriez gagné en gardant votre vitesse.
pace = Temps projeté
new-best = Nouveau record
best-was = Votre record était de { $time }
best-is = Votre record est de { $time }
beats-bests = Record battu : { $bests }
play-daily = Jouer la Grille du jour
try-size = Essayer { $size }

## The leaderboard

entry-deletion-kept = La suppression est mémorisée et sera renvoyée à votre prochaine visite.
entry-not-deleted = L’entrée n’a pas été supprimée.
entry-waiting = En attente du serveur
entry = { $time } en { $mode }
entry-delete-title = Supprimer cette entrée ?
entry-delete-text = Le temps de { $entry } quittera le classement et ne pourra pas être republié.
entry-deleted = Entrée supprimée
your-entries = Vos entrées
entry-delete = Supprimer { $entry }
entry-deletion-waiting = Suppression en attente du serveur
no-entries = Gagnez sur une taille standard, puis choisissez « Publier ce temps ». Rien n’est envoyé avant.
entry-gone = Le temps de { $entry } n’est plus au classement.
post-earlier-name = Un envoi précédent était déjà arrivé : ce temps figure donc sous le nom <name>{ $name }</name>. Vous pouvez le supprimer dans le classement.
post-kept = Votre publication sous le nom <name>{ $name }</name> est mémorisée et sera renvoyée à votre prochaine visite.
post-not-yet = Votre temps n’est pas encore publié.
post-terms = Votre pseudo, les coups de cette partie et son ticket sont envoyés pour que le serveur rejoue la victoire. Tout le monde pourra voir le pseudo, le temps et le 3BV. Vous pourrez supprimer l’entrée depuis cet appareil.
post-refused = Le temps de { $entry } n’a pas pu être publié.
post-no-ticket = Ce temps ne peut pas être publié : le serveur était injoignable au début de la partie, et ne peut donc pas vérifier la grille.
post-old-ticket = Ce temps ne peut pas être publié : sa grille date de plus de 7 jours.
post-low-bbbv = Ce temps ne peut pas être publié : il faut un 3BV d’au moins { $least }.
post-waiting = Envoi en attente
post-time = Publier ce temps
rank-number = Rang { $rank }
post-name-unchanged = Pseudo inchangé
rank-this-week = Rang { $rank } cette semaine
rank-its-week = Rang { $rank } de sa semaine
post-slower = Le tableau affiche le meilleur temps de ce pseudo, qui reste { $time }.
post = Publier
post-deleted = Ce temps a été publié, puis supprimé.
see-leaderboard = Voir le classement
post-nickname = Pseudo, { $most } caractères au plus
posted = Le temps de { $entry } est publié sous le nom « { $name } » : rang { $rank }.
rank = Rang
name = Nom
fastest-on = Meilleurs temps en { $mode }
week-empty = Personne n’a publié de temps cette semaine-là.
set-first = Ouvrir le bal
week-empty-so-far = Aucun temps encore cette semaine.
no-leaderboard = Ce serveur n’a pas de classement.
earlier-week = Semaine précédente
later-week = Semaine suivante
fastest = Meilleurs temps
leaderboard-note = Le meilleur temps de chaque pseudo est affiché. La semaine commence le lundi à 00:00 UTC.

## Stuck?

says-estimate = estimation
says-guess = pari
stuck-at-odds =
    { $count ->
        [1] Le chiffre encadré ne peut pas être juste. Vérifiez-le, ainsi que les cases voisines et les côtés.
       *[other] Les { $count } chiffres encadrés ne peuvent pas tous être justes. Vérifiez-les, ainsi que les cases voisines et les côtés.
    }
lesson-link = Leçon : { $name }
says-safe-if = sûre si vos drapeaux sont justes
says-mine-if = une mine si vos drapeaux sont justes
says-at-odds = ne peut pas être juste
place-beyond = Hors champ
place-beyond-within = hors champ
says-unsure = lecture incertaine
stuck-next-move = Coup suivant
stuck-show-all = Tout voir
stuck-draw = Dessiner
stuck-show = Afficher
undo = Annuler
stuck-keys = Vous pouvez aussi saisir une ligne au clavier : 0 à 8, un point pour une case couverte et F pour un drapeau.
your-position = Votre position
stuck-brush = Ce qu’un appui dessine
stuck-tile-question = Que montre cette case ?
stuck-tile-shows = Ce qu’elle montre
stuck-is-safe = Est-elle sûre ?
stuck-working = Calcul en cours…
stuck-show-move = Voir le coup suivant
stuck-flagged = Drapeau posé ? Continuez :
stuck-dug = Creusée ? Indiquez ce qu’elle montre :
share-answer = Partager la réponse
stuck-choose = Choisir une capture ou un fichier
stuck-introduction = Montrez à Sapper une position de n’importe quel démineur, même partielle. Il trouve votre prochain coup, et le prouve.
stuck-own-game = Bloqué dans votre partie en cours ici ? Retournez-y et appuyez sur <b>Indice</b>.
stuck-draw-it = La dessiner
stuck-paste = Vous pouvez aussi coller ou déposer un fichier. Il est envoyé au serveur pour être lu, et n’y est pas conservé.
stuck-text = Ou collez les cases en texte
stuck-total = Total de mines, si vous le connaissez
stuck-read = Lire le texte
stuck-formats = Grilles et replays s’ouvrent aussi ici : liens et identifiants de partie ; grilles MBF, ABF et JSON ; replays AVF, EVF, RMV et RAWVF, même dans un ZIP.
list-replay =
    { $count ->
        [one] { $count } replay
        [many] { $count } replays
       *[other] { $count } replays
    }
list-board =
    { $count ->
        [one] { $count } grille
        [many] { $count } grilles
       *[other] { $count } grilles
    }
list-position =
    { $count ->
        [one] { $count } position
        [many] { $count } positions
       *[other] { $count } positions
    }
grade-single = Un chiffre
grade-pair = Deux chiffres
grade-deep = Trois ou plus
grade-guess = Pari
grade-unknown = Inconnu
list-cut = Seuls les { $count } premiers éléments sont listés.
grade = Niveau
analyse = Analyser
stuck-two-readings = Deux lectures sont possibles. Laquelle est la vôtre ?
board-in-file = { $name }, grille { $number }
board-number = Grille { $number }
file-is-records = C’est un historique Sapper, pas une grille. Pour l’ajouter, choisissez Importer dans Historique.
file-needs-server = Seul le serveur peut lire ceci. Sans lui, dessinez la position, ou saisissez-la avec « ? » pour une case couverte.
file-too-large = Ce fichier est trop gros pour être ouvert ici.
file-empty = Ce fichier est vide.
reading-file = Lecture du fichier { $file } sur { $files }…
reading = Lecture…
file-too-many = Seuls { $most } fichiers s’ouvrent à la fois. « sapper review » n’a pas cette limite.
stuck-no-text = Collez ou saisissez d’abord des cases.
share-answer-note = Le lien contient les cases, mais aucune de vos images.
side-name =
    { $side ->
        [top] Côté haut
        [right] Côté droit
        [bottom] Côté bas
       *[left] Côté gauche
    }
side-remove =
    { $side ->
        [top] Retirer la ligne du haut
        [right] Retirer la colonne de droite
        [bottom] Retirer la ligne du bas
       *[left] Retirer la colonne de gauche
    }
side-add =
    { $side ->
        [top] Ajouter une ligne en haut
        [right] Ajouter une colonne à droite
        [bottom] Ajouter une ligne en bas
       *[left] Ajouter une colonne à gauche
    }
goes-on = Continue
edge = Bord
goes-on-tip = La grille peut continuer ici. Appuyez si elle s’arrête.
edge-tip = La grille s’arrête ici. Appuyez si elle continue.
known-mine = mine connue
total-rule = Le total de mines est un entier de 0 à { $most }.
whole-question = Est-ce la grille entière ?
whole-note = Le total de mines n’aide que dans ce cas.
whole-yes = Oui, entière
whole-no = Non, elle continue
total-field = Total de mines, si connu
stuck-estimate = La case la moins risquée semble être { $place }, à environ { $percent } %.
stuck-about = Son risque de mine est d’environ { $percent } %.
stuck-density = C’est une estimation, pour une grille dont { $density } % des cases sont des mines.
stuck-safe = Creusez la case { $place } : elle est sûre.
stuck-mine = Marquez la case { $place } : c’est une mine.
stuck-wrong-flags = Le drapeau { $place } est erroné, comme tous les autres drapeaux barrés.
stuck-wrong-flag = Le drapeau { $place } est erroné : cette case est sûre.
stuck-if-flags = Si vos drapeaux sont justes, la case { $place } est sûre.
stuck-none-safe = Aucune case n’est certainement sûre.
stuck-none-in-sight = Aucune case visible n’est certainement sûre.
stuck-uncertain = Rien ne prouve ce que cache la case { $place }.
stuck-cleared = Il ne reste ici aucune case couverte.
stuck-late = Cette position n’a pas été calculée à temps : rien n’est donc affirmé.
stuck-best = Le meilleur pari est la case { $place }, avec { $percent } % de risque de mine.
stuck-safest = Le pari le moins risqué est la case { $place }, avec { $percent } % de risque de mine.
stuck-chance = Son risque de mine est de { $percent } %.
stuck-settle-unsure = La lecture des cases encadrées est incertaine. Les préciser pourrait trancher.
stuck-settle-more = Voir davantage de la grille pourrait trancher. Si elle s’arrête d’un côté, appuyez sur ce côté.
stuck-settle-total = Connaître le total de mines pourrait trancher.
stuck-trusts-flags = Les chiffres seuls ne le prouvent pas : chaque drapeau est ici tenu pour une mine.
stuck-flags-at-odds = Vos drapeaux ne peuvent pas tous être justes, même si aucun n’est prouvé erroné.
stuck-key-counts = Certainement sûres : { $safe }. Mines certaines : { $mined }.
stuck-key-dashed = Les cases en pointillés ne se déduisent que si vos drapeaux sont justes.
stuck-key-estimates = Chaque valeur estime le risque de mine d’une case, en pourcentage, pour une grille dont { $density } % des cases sont des mines.
stuck-key-chances = Chaque valeur est le risque de mine d’une case, en pourcentage.

## Sharing and challenges

link = Lien
link-copied = Lien copié.
link-selected = Le lien est sélectionné : copiez-le.
copy-link = Copier le lien
send-link = Envoyer le lien
picture-saved = Image enregistrée.
picture-copied = Image copiée.
save = Enregistrer
share-picture = Partager l’image
format-tatham = ID Tatham
format-text = Texte
share-board-note = Elle s’ouvre en entraînement, avec le même premier coup.
share-board = Partager cette grille
save-as-file = Enregistrer en fichier
challenge-damaged = Le lien de ce défi est endommagé ou tronqué. Redemandez-le.
challenge-not-won = Les coups de ce défi ne gagnent pas sa grille.
challenge-too-long = Ce lien est trop long pour être un défi.
challenge-newer = Ce défi nécessite une version plus récente. Rechargez la page.
challenge-nickname = Votre pseudo (facultatif)
challenge-secret-note = Le lien contient votre temps et votre rythme, sans dévoiler aucune case.
challenge-note = Le lien contient la grille et votre partie. Aucun serveur n’en garde rien.
challenge-friend = Défier un ami
challenge-back = Défier en retour
challenge-copied = Lien copié. Envoyez-le à votre ami.
your-friend = Votre ami
race-they-win = { $name } l’emporte cette fois.
race-neither = Aucun de vous deux ne l’a déminée.
race-only-you = Vous l’avez déminée, mais pas { $name }.
race-tie = Égalité parfaite.
race-faster = Vous avez mis { $time } de moins que { $name }.
race-slower = { $name } a mis { $time } de moins.
player = Joueur
race-splits = Secondes par quart de grille. Le meilleur temps est signalé.
strike-count =
    { $count ->
        [0] Aucune faute
        [one] { $count } faute
        [many] { $count } fautes
       *[other] { $count } fautes
    }
share-text = Partager en texte
text-copied = Texte copié.
your-run = Votre tentative
text-selected = Le texte est sélectionné : copiez-le.
dial-label = Un cadran de vos coups. { $time }, { $outcome }.
dial-note = Il montre votre rythme, sans dévoiler aucune case.
share-run = Partager la tentative
beat-dig = creuser
beat-chord = clic groupé
beat-flag = drapeau
beat-strike = faute
invitation-board = { $name } a déminé cette grille { $size } en { $time }.
invitation-daily = { $name } a déminé la Grille du { $date } en { $time }.
invitation-lost = { $name } a perdu sur la Grille du { $date } après { $time }.
invitation-strikes = Fautes : { $count }
play-again = La rejouer
invitation-own = C’est votre propre défi. Envoyez son lien à un ami.
invitation-early = Cette Grille du jour n’est pas encore sortie ici. Rouvrez ce lien le jour venu.
invitation-run = Faites la course sur la Grille du jour : une tentative, trois fautes.
invitation-practice = Faites la course sur la même grille. C’est un entraînement : vos résultats ne changent pas.
take-challenge = Relever le défi
race = Course

## The first game

first-game-ready = Cinq cases cachent une mine. Ouvrez toutes les autres pour gagner. Appuyez sur la case cerclée pour la creuser.
first-game-lost = C’était une mine, ce qui met fin à une vraie partie. Ici, vous pouvez annuler ce coup.
first-game-won = Grille déminée, et sans parier. Tout le jeu est là.
learn-hold = Un appui long sur une case pose ou retire un drapeau.
learn-right-click = Un clic droit sur une case, ou la touche F, pose ou retire un drapeau.
learn-unproved = Les chiffres ne prouvent pas de mine sous le drapeau encadré.
learn-safe = Ce { $number } touche déjà toutes ses mines : les cases encadrées sont donc sûres. Creusez-les.
learn-mines = Il reste à ce { $number } juste assez de cases : chaque case encadrée est donc une mine.
learn-numbers = Un chiffre compte les mines qui le touchent, diagonales comprises.
says-outlined = encadrée
take-back = Annuler le coup
real-game = Jouer pour de vrai

## The trainer

level-1 = Un chiffre
level-2 = Deux chiffres
level-3 = Motifs cachés
level-4 = Trois ou plus
level-5 = Le compte des mines
practice-done = Fini pour aujourd’hui : { $right } sur { $all }.
practice-tomorrow = Cinq autres vous attendent demain.
puzzle-solved = Vous avez trouvé tout ce qui se prouve.
next-puzzle = Exercice suivant
finish = Terminer
practise-these =
    { $count ->
        [1] Revoir l’erreur
       *[other] Revoir les { $count } erreurs
    }
practise-position = Travailler cette position
mistakes-later =
    { $count ->
        [one] { $count } reviendra { $when }.
        [many] { $count } reviendront, la première { $when }.
       *[other] { $count } reviendront, la première { $when }.
    }
practise-due =
    { $count ->
        [one] Revoir { $count } erreur
        [many] Revoir { $count } erreurs
       *[other] Revoir { $count } erreurs
    }
of-tries = sur { $count }
lesson-start = Commencer : { $name }
lesson-next = Suite : { $name }
daily-practice = Exercices du jour
practice-go-on = Continuer : { $tried } sur { $all }
practice-start = Faire les cinq du jour
practice-note = Cinq exercices, tirés de vos erreurs et de vos points faibles.
mistakes-none = Quand vous creusez une mine certaine, pariez sans nécessité ou perdez sur un drapeau erroné, la position devient ici un exercice.
mistakes-note = Chacune revient à intervalles croissants, jusqu’à quatre réussites de suite.
mistakes-learned = Vous en avez maîtrisé { $count }.
your-mistakes = Vos erreurs
none = Aucune
weak-spots-none = Résolvez des exercices ou analysez vos parties pour voir votre maîtrise de chaque motif.
weak-spots = Vos points faibles
pattern = Motif
puzzles = Exercices
practise-weakest = Travailler le plus faible : { $name }
accuracy = Justesse et temps
accuracy-note = Vos essais récents, les plus faibles d’abord : combien étaient justes, et le temps pris par un essai juste.
finished = Terminée
lessons = Leçons
puzzle-solved-in = Vous avez trouvé tout ce qui se prouve, en { $time }.
lesson-finished = La leçon est terminée.
solved-count =
    { $count ->
        [one] { $count } résolu
        [many] { $count } résolus
       *[other] { $count } résolus
    }
try-one = Essayer
skip = Passer
see-why = Voir pourquoi
another = Un autre
next-lesson = Leçon suivante
slip-certain_mine = Votre mine certaine
slip-needless_guess = Votre pari inutile
slip-wrong_flag = Votre drapeau erroné
your-mistake = Votre erreur
next-mistake = Erreur suivante
mistake-returns = Elle reviendra { $when }.
mistake-learned = Vous maîtrisez celle-ci : elle ne reviendra plus.
mistake-none = Aucune erreur n’attend ici.
mistake-dropped = Rien ne pouvait être prouvé là : ce n’était donc pas une erreur, et elle est retirée.
due-count = { $count } à revoir
drop-it = La retirer
trainer-offline = Cette section des exercices n’est pas encore sur l’appareil.
says-marked-safe = notée sûre
says-unmarked = sans marque
marked-safe =
    { $count ->
        [one] { $count } case notée sûre.
        [many] { $count } cases notées sûres.
       *[other] { $count } cases notées sûres.
    }
puzzle = Exercice
says-you-flagged = vous y avez posé un drapeau
puzzle-all-proved = C’est tout ce qui se prouve ici.
refuted-mine = Ces mines respectent tous les chiffres, et la case cerclée<unseen> ({ $place })</unseen> n’en fait pas partie.
refuted-safe = Ces mines respectent tous les chiffres, et la case cerclée<unseen> ({ $place })</unseen> en fait partie.
puzzle-task = Creusez chaque case forcément sûre, et posez un drapeau sur chaque mine certaine. Laissez le reste.
puzzle-mark-first = Marquez d’abord une case.
puzzle-missed =
    { $count ->
        [one] Vos marques sont justes, mais { $count } autre case peut être prouvée.
        [many] Vos marques sont justes, mais { $count } autres cases peuvent être prouvées.
       *[other] Vos marques sont justes, mais { $count } autres cases peuvent être prouvées.
    }
answer-guess = C’était un pari.
answer-wrong = Non.
answer-right = Exact.
answer-partial = Incomplet.
show-proof = Voir la preuve
give-up = Je bloque
check = Vérifier
back-to-lessons = Retour aux leçons

## Lessons

teach-all-mines = Un chiffre compte les mines parmi les huit cases qui l’entourent. S’il touche juste autant de cases couvertes qu’il lui manque de mines, chacune d’elles est une mine.
teach-all-safe = Quand un chiffre touche déjà toutes ses mines, il n’a plus de place pour une autre. Toutes les autres cases couvertes autour de lui sont sûres.
teach-1-1 = Deux 1 sont côte à côte le long d’un mur de cases couvertes, et le premier n’en touche que deux. Sa mine est dans l’une d’elles, et le second 1 touche les deux. La troisième case du second 1 est donc sûre.
teach-1-2 = Un 1 et un 2 sont côte à côte le long d’un mur. Leurs deux cases communes ne peuvent contenir qu’une mine : l’autre est donc dans la troisième case du 2. Le 1 est alors complet, et sa case extérieure est sûre.
teach-1-1-corner = Le 1-1 marche aussi dans un coin. Si un 1 touche toutes les cases couvertes d’un autre, ils partagent leur mine. Toutes ses autres cases sont sûres, quel que soit leur nombre.
teach-1-2-corner = Le 1-2 marche aussi dans un coin. Si le 2 n’a qu’une case hors de portée du 1, c’est une mine. Toutes les cases propres au 1 sont alors sûres.
teach-1-2-1 = C’est un 1-2 lu par les deux bouts. Les mines font face aux deux 1. La case en face du 2 est sûre, tout comme la case au-delà de chaque 1.
teach-1-2-2-1 = Ce sont deux 1-2 dos à dos. Les mines font face aux deux 2. Les cases en face des 1, et celles au-delà, sont sûres.
teach-1-1-reduced = Avant de lire un chiffre, soustrayez-en les mines connues, marquées d’un drapeau. Un 2 voisin d’une mine connue vaut 1, tout comme un 3 voisin de deux. Bien des suites déroutantes se révèlent être un 1-1.
teach-1-2-reduced = Soustrayez de chaque chiffre les mines connues, et cherchez un 1 à côté d’un 2. Un 2-3 qui partage une mine connue est un 1-2, tout comme un 2-2 dont seul le premier en touche une.
teach-1-2-1-reduced = Une fois les mines connues retirées, un 2-3-2 ou un 2-2-1 peut être un 1-2-1. Les mines font face à ses deux extrémités, et le reste est sûr.
teach-1-2-2-1-reduced = Une fois les mines connues retirées, quatre chiffres alignés peuvent former un 1-2-2-1. Les mines font face aux deux du milieu, et le reste est sûr.
teach-hole = Un chiffre occupe un trou dans le mur. Le chiffre derrière lui a besoin d’une mine, parmi les cases de part et d’autre du trou. S’il n’en faut qu’une aussi au chiffre du trou, les cases du fond sont sûres.
teach-pair = Tous les motifs à deux chiffres reposent sur une seule idée. Demandez-vous combien de mines leurs cases communes peuvent contenir, au plus et au moins. Voyez ensuite ce qu’il reste pour les cases qu’un seul des deux touche.
teach-1-3-1-corner = Un 3 est dans un coin, entre deux 1. Chaque 1 ne lui permet qu’une mine de son côté : sa troisième est donc dans la case du coin. La case extérieure de chaque 1 est sûre.
teach-2-2-2-corner = Trois 2 contournent un coin. Chaque 2 extérieur doit placer au moins une mine dans les cases qu’il partage avec celui du milieu. Ce dernier est alors complet : la case du coin est sûre, et les cases éloignées des 2 extérieurs sont des mines.
teach-chain = Parfois, aucune paire de chiffres ne suffit. Trouvez des cases qui contiennent forcément un nombre connu de mines, même sans savoir où. Reportez ce compte au chiffre suivant, et ainsi de suite, jusqu’à déterminer une case.
teach-count = Vers la fin, le compteur de mines est lui aussi un indice. Calculez le minimum de mines qu’exigent les chiffres, ou le maximum qu’ils acceptent. Si cela épuise le compte, les autres cases sont déterminées.

## Our numbers

numbers-introduction = Ces chiffres sont ceux qu’a produits l’audit de Sapper { $version } le { $date }. Chacun peut le relancer avec <code>{ $command }</code>.
audit-passed = Réussi
audit-failed = Échec

## How to play

help-game = Le jeu
help-goal = Ouvrez toutes les cases sans mine. Si vous creusez une mine, la partie est perdue.
help-number-picture = Un 1 et ses huit voisines : sept sont ouvertes, et la huitième porte un drapeau
help-number = Un chiffre compte les mines parmi les huit cases qui l’entourent. Ce 1 central ne touche qu’une case couverte : c’est donc la mine. Une case vide n’en touche aucune, et ouvre ses voisines pour vous.
help-flags = Les drapeaux sont vos notes. Ils évitent de creuser une case par erreur et baissent le compteur d’un cran, mais vous pouvez gagner sans eux.
help-learn = <learn>La première partie</learn> enseigne tout cela en une minute.
help-boards = Les grilles et le premier coup
help-label = L’étiquette au-dessus de la grille permet de choisir la taille et le type, et donne accès aux réglages.
help-custom-tiles = De 5 × 5 à 30 × 24
help-custom-mines = Au plus 35 %, et 251
help-classic = <b>Classique.</b> Creusez n’importe où : les mines sont posées ensuite, hors de cette case et de ses voisines. Il faudra peut-être parier plus tard.
help-no-guess = <b>Sans pari (SP).</b> Partez du cercle. De là, lire un ou deux chiffres à la fois suffit à déminer toute la grille, sans jamais deviner.
help-hard = <b>Difficile.</b> Toujours sans pari, mais il faudra à un moment combiner trois chiffres ou plus, ou utiliser le compteur.
help-controls = Commandes
help-to = Action
help-touch = Tactile
help-mouse = Souris
help-keys = Clavier
help-tap = Appui
help-left = Gauche
help-dig-keys = <kbd>Entrée</kbd> <kbd>D</kbd>
help-hold = Appui long
help-right = Droit
help-flag-keys = <kbd>F</kbd> <kbd>Espace</kbd>
help-tap-number = Appui sur un chiffre
help-chord-buttons = Gauche, milieu ou les deux
help-chord-keys = <kbd>Entrée</kbd> <kbd>D</kbd> <kbd>Espace</kbd>
help-move = Bouger
help-drag = Glisser
help-wheel = Molette
help-arrows = Flèches ; cinq cases avec <kbd>Maj</kbd>
help-hint-button = Le bouton Indice
help-new-button = Le bouton Nouvelle
help-zoom = Zoom
help-pinch = Pincer
help-tile-size = Taille des cases, dans Réglages
help-tools = Le bouton Drapeau, sous la grille, inverse l’appui et l’appui long. Pour annuler un appui, écartez le doigt en glissant.
help-pointer = Quand la souris survole la grille, <kbd>D</kbd>, <kbd>F</kbd> et <kbd>Espace</kbd> agissent sur la case pointée, tant que vous n’utilisez pas les flèches. Pour un clic 1,5, posez un drapeau du bouton droit, gardez-le enfoncé et cliquez sur un chiffre du bouton gauche.
help-chord-picture = Un 1 à côté d’un drapeau : ses autres voisines couvertes sont sûres
help-chords = <b>Clics groupés (chords).</b> Appuyez sur un chiffre qui a tous ses drapeaux pour creuser d’un coup ses autres voisines. Si l’un de ces drapeaux est erroné, vous creusez une mine.
help-tips = Astuces
help-sure-things = <b>Les certitudes d’abord.</b> Quand un chiffre a toutes ses mines, ses autres voisines sont sûres. Quand il a juste autant de voisines couvertes qu’il lui manque de mines, chacune en cache une. Parcourez la grille à leur recherche avant de réfléchir plus loin.
help-compare-picture = Deux 1 côte à côte au bord gauche : la troisième case couverte est sûre
help-compare = <b>Comparez deux chiffres.</b> Le 1 du bord a sa mine dans l’une de deux cases. Le 1 suivant touche les deux : il est donc complet lui aussi, et sa troisième case est sûre.
help-1-2-1-picture = 1, 2, 1 sous cinq cases couvertes : des mines au-dessus des 1, et le reste est sûr
help-1-2-1 = <b>1-2-1.</b> Le long d’un mur droit, il faut au 2 une mine de plus qu’à chaque 1, et il a une seule case hors de portée de chacun. Les mines font donc face aux 1, et la case en face du 2 est sûre.
help-counter = <b>Pensez au compteur à la fin.</b> Quand il reste peu de cases, deux dispositions peuvent respecter les chiffres alors qu’une seule a le bon nombre de mines.
help-strike = <b>Après une faute,</b> la mine désamorcée compte comme un drapeau. Relisez les chiffres qui l’entourent, et vérifiez les drapeaux qui ont mené là.
help-hints = Indices et analyse
help-hint = <b>Indice</b> éclaire les chiffres à regarder. Appuyez de nouveau pour voir ce qu’ils prouvent, et pourquoi, étape par étape jusqu’à une case à creuser. Les étapes déjà marquées d’un drapeau sont sautées. Un indice fait de la partie un entraînement, et la Grille du jour n’en offre pas.
help-why = <b>Pourquoi ?</b> suit une défaite que la logique aurait pu éviter, et montre la preuve. <b>Continuer</b> annule le coup fatal et poursuit en entraînement.
help-review = <b>Analyse</b> rejoue une partie terminée, et juge chaque case creusée d’après ce que vous pouviez voir. Un pari est forcé si aucune case n’était certainement sûre, et inutile sinon. Appuyez sur une case pour trouver le coup qui l’a ouverte, ou sur Rejouer d’ici pour poursuivre en entraînement. Toutes vos parties sont dans <records>Historique</records>.
help-review-keys = Dans une analyse, les flèches gauche et droite vont de coup en coup ou, avec <kbd>Maj</kbd>, sautent entre les paris et les longues pauses. <kbd>Espace</kbd> lance la lecture, <kbd>C</kbd> affiche le risque de mine de chaque case en pourcentage, et <kbd>T</kbd> rejoue à partir de là.
help-daily-title = La Grille du jour
help-daily = Chaque jour, tout le monde reçoit la même grille sans pari, de 16 × 16 avec 40 mines, et n’a qu’une tentative. Les deux premières mines touchées sont désamorcées, au prix de 15 secondes chacune. La troisième met fin à la tentative.
help-streak = Gagnez plusieurs jours de suite pour bâtir une série ; une défaite ou un jour manqué y met fin. Vous pouvez ensuite rejouer la grille en entraînement, et partager un cadran de votre tentative qui ne dévoile aucune case. Les grilles passées sont dans le calendrier, dans <records>Historique</records>.
help-questions = Questions
help-ask-figures = Que sont le 3BV et l’efficacité ?
help-answer-figures = Le 3BV est le minimum de cases à creuser pour finir une grille sans clic groupé : il mesure le travail qu’elle demande. Le 3BV/s est votre rythme. L’efficacité est le 3BV divisé par vos clics, clics perdus compris ; de bons clics groupés font dépasser 100 %. Le ZiNi estime le minimum de clics avec clics groupés, pour qui connaîtrait les mines. L’<records>Historique</records> trace vos statistiques.
help-ask-ring = Pourquoi partir du cercle ?
help-answer-ring = Il est prouvé que la grille se résout depuis cette case. Depuis une autre, la preuve pourrait ne pas tenir. Un réglage permet de l’ouvrir pour vous.
help-ask-luck = Ai-je perdu par malchance ?
help-answer-luck = Après une défaite en Jeu libre, Sapper calcule ce que permettaient les chiffres ouverts, et coche toute case qui était certainement sûre. Il le fait même hors ligne.
help-ask-stuck = Sapper peut-il m’aider dans un autre démineur ?
help-answer-stuck = Oui. Donnez une capture à <solve>Bloqué ?</solve>, qui trouve votre prochain coup et le prouve. Les <train>Exercices</train> enseignent les motifs derrière ces coups.
help-ask-challenge = Comment défier un ami ?
help-answer-challenge = Après une victoire, appuyez sur « Partager » puis sur « Défier un ami ». Il affronte votre rythme sur la même grille et peut vous renvoyer un défi. Le lien contient tout, et celui de la grille du jour ne dévoile aucune case.
help-ask-midnight = Quand la Grille du jour change-t-elle ?
help-answer-midnight = À minuit sur votre appareil : vos amis plus à l’est la voient donc plus tôt. Une tentative qui dépasse minuit compte pour le jour où elle a commencé.
help-ask-quit = Et si je quitte le jeu ?
help-answer-quit = Fermez ou masquez la page, et le chrono s’arrête ; la partie vous attend à votre retour. Nouvelle et le sélecteur de grille abandonnent une partie de Jeu libre, sans rien enregistrer. Après un lien, un nouvel essai ou une Grille du jour, elle attend dans <records>Historique</records>. Une tentative sur la Grille du jour ne peut pas être recommencée, mais elle vous attend.
help-ask-records = Où est gardé mon historique ?
help-answer-records = Dans ce navigateur seulement : il n’y a ni compte, ni cookie, ni traceur. Exportez-le depuis Historique pour en garder une copie ou le transférer. Les parties d’entraînement, comme les nouveaux essais, les liens et les Grilles du jour passées, ne changent jamais vos résultats.
help-evidence = Comment nous le savons
help-numbers = <numbers>Nos chiffres</numbers> présente les contrôles qui fondent les grilles et les verdicts.

## Proofs

number-word =
    { $count ->
        [0] zéro
        [1] une
        [2] deux
        [3] trois
        [4] quatre
        [5] cinq
        [6] six
        [7] sept
        [8] huit
        [9] neuf
       *[other] { $count }
    }
step-blank =
    { $safe ->
        [1] Cette <this>case vide</this> ne touche aucune mine : <safe>sa voisine couverte</safe> est sûre.
       *[other] Cette <this>case vide</this> ne touche aucune mine : <safe>ses { WORD($safe) } voisines couvertes</safe> sont sûres.
    }
step-full =
    Ce <this>{ $this }</this> touche déjà { $this ->
        [1] une mine
       *[other] { WORD($this) } mines
    } : { $safe ->
        [1] <safe>son autre case couverte</safe> est sûre
       *[other] <safe>ses { WORD($safe) } autres cases couvertes</safe> sont sûres
    }.
step-mines =
    { $mined ->
        [1] <mined>cette case</mined> est une mine
        [2] <mined>toutes deux</mined> sont des mines
       *[other] <mined>toutes les { WORD($mined) }</mined> sont des mines
    }
step-others-safe =
    { $safe ->
        [1] <safe>son autre case</safe> est sûre
       *[other] <safe>ses { WORD($safe) } autres cases</safe> sont sûres
    }
step-only =
    { $mined ->
        [1] Ce <this>{ $this }</this> ne touche qu’une case couverte : { step-mines }.
       *[other] Ce <this>{ $this }</this> ne touche que { WORD($mined) } cases couvertes : { step-mines }.
    }
step-needs =
    { $mined ->
        [1] Il manque une mine à ce <this>{ $this }</this>, et il ne lui reste qu’une case : { step-mines }.
       *[other] Il manque { WORD($mined) } mines à ce <this>{ $this }</this>, et il ne lui reste que { WORD($mined) } cases : { step-mines }.
    }
step-pattern = Un motif { $name }.
step-hidden-pattern = Un motif { $name }, caché dans { $shown }.
step-more =
    { $reduced ->
        [yes] Une fois les mines connues retirées, ce
       *[no] Ce
    } <this>{ $this }</this>-ci exige { $mined ->
        [1] une mine
       *[other] { WORD($mined) } mines
    } de plus que ce <that>{ $that }</that>-là, et n’a { $mined ->
        [1] qu’une case
       *[other] que { WORD($mined) } cases
    } à lui seul : { step-mines }.
step-then-fill = Leurs cases communes complètent alors ce <that>{ $that }</that>-là, donc { step-others-safe }.
step-within =
    { $reduced ->
        [yes] Une fois les mines connues retirées, ce
       *[no] Ce
    } <this>{ $this }</this>-ci exige { $need ->
        [1] une mine
       *[other] { WORD($need) } mines
    }, et partage toutes ses cases restantes avec ce <that>{ $that }</that>-là. Ces cases complètent aussi ce <that>{ $that }</that>-là, donc { step-others-safe }.
step-corner = Un coin { $name }.
step-outcome =
    { $safe ->
        [0]
            { $mined ->
                [1] met une mine sur <mined>la case indiquée</mined>
               *[other] met des mines sur <mined>les { WORD($mined) } cases indiquées</mined>
            }
       *[other]
            laisse <safe>{ $safe ->
                [1] la case indiquée
               *[other] les { WORD($safe) } cases indiquées
            }</safe> { $mined ->
                [0] sans mine
                [1] sans mine et en met une sur <mined>une autre case</mined>
               *[other] sans mine et en met sur <mined>{ WORD($mined) } autres cases</mined>
            }
    }
step-together = Prenez <this>ces { WORD($numbers) } chiffres</this> ensemble. Chaque façon de leur donner toutes leurs mines { step-outcome }.
step-found =
    { $total ->
        [1] 1 mine
       *[other] { $total } mines
    } en tout, { $found ->
        [0] aucune trouvée
        [1] 1 trouvée
       *[other] { $found } trouvées
    }
step-count = Le compte des mines tranche : { step-found }.
step-none-left =
    { $safe ->
        [1] Il ne reste aucune mine, donc <safe>la case indiquée</safe> est sûre.
       *[other] Il ne reste aucune mine, donc <safe>les { WORD($safe) } cases indiquées</safe> sont sûres.
    }
step-as-many =
    { $left ->
        [1] Il reste une mine, et une seule case : <mined>c’est une mine</mined>.
        [2] Il reste deux mines, et autant de cases : <mined>toutes deux sont des mines</mined>.
       *[other] Il reste { WORD($left) } mines, et autant de cases : <mined>toutes les { WORD($left) } sont des mines</mined>.
    }
step-elsewhere =
    Il reste { $left ->
        [1] une mine
       *[other] { WORD($left) } mines
    }, et il { $left ->
        [1] la faut
        [2] les faut toutes deux
       *[other] les faut toutes les { WORD($left) }
    } à { $numbers ->
        [1] <this>ce chiffre</this>
       *[other] <this>ces { WORD($numbers) } chiffres</this>
    } : { $safe ->
        [1] <safe>la case située ailleurs</safe> est sûre
       *[other] <safe>les { WORD($safe) } cases situées ailleurs</safe> sont sûres
    }.
step-placings =
    { $left ->
        [1] Il reste une mine, et chaque façon de la placer
       *[other] Il reste { WORD($left) } mines, et chaque façon de les placer
    } qui respecte <this>{ $numbers ->
        [1] ce chiffre
       *[other] ces { WORD($numbers) } chiffres
    }</this> { step-outcome }.
step-unargued = Ensemble, <this>ces chiffres</this> déterminent la case indiquée. La preuve complète nécessite une connexion.
step-uncounted = Le compte des mines détermine la case indiquée. La preuve complète nécessite une connexion.
line-this =
    { $fact ->
        [needs]
            { $count ->
                [1] Ce <this>{ $this }</this>-ci exige une mine
               *[other] Ce <this>{ $this }</this>-ci exige { WORD($count) } mines
            }
        [more]
            { $count ->
                [1] Ce <this>{ $this }</this>-ci exige encore une mine
               *[other] Ce <this>{ $this }</this>-ci exige encore { WORD($count) } mines
            }
        [safe] <this>{ $this }</this> est sans mine
        [mine] <this>{ $this }</this> est une mine
        [mines] <this>{ $this }</this> ne contient que des mines
        [least]
            { $count ->
                [1] <this>{ $this }</this> contient au moins une mine
               *[other] <this>{ $this }</this> contient au moins { WORD($count) } mines
            }
        [most]
            { $count ->
                [1] <this>{ $this }</this> contient au plus une mine
               *[other] <this>{ $this }</this> contient au plus { WORD($count) } mines
            }
       *[exactly]
            { $count ->
                [1] <this>{ $this }</this> contient exactement une mine
               *[other] <this>{ $this }</this> contient exactement { WORD($count) } mines
            }
    }
line-place =
    { $place ->
        [number] à côté de ce <that>{ $that }</that>-là
       *[region] dans <that>{ $that }</that>
    }
line-lies = { line-this }, et se trouve { line-place }.
line-overlaps =
    { line-this }, et { $shared ->
        [1] une de ses cases est
       *[other] { WORD($shared) } de ses cases sont
    } { line-place }.
line-inside = { line-this }, et toutes ses cases sont { line-place }.
line-at-most =
    { line-this }, donc les cases communes { line-place } contiennent au plus { $puts ->
        [1] une mine
       *[other] { WORD($puts) } mines
    }.
line-at-least =
    { line-this }, et { $own ->
        [1] une seule de ses cases n’est
       *[other] seules { WORD($own) } de ses cases ne sont
    } pas { line-place }, donc les cases communes contiennent au moins { $puts ->
        [1] une mine
       *[other] { WORD($puts) } mines
    }.
line-result =
    { $result ->
        [safe]
            { $size ->
                [1] est sûre
               *[other] sont sûres
            }
        [mines]
            { $size ->
                [1] est une mine
                [2] en contiennent deux : toutes deux sont des mines
               *[other] en contiennent { WORD($size) } : toutes les { WORD($size) } sont des mines
            }
        [least] en contiennent au moins { WORD($bound) }
        [most] en contiennent au plus { WORD($bound) }
       *[exactly] en contiennent exactement { WORD($bound) }
    }
line-rest =
    { $fact ->
        [needs]
            { $count ->
                [1] Ce <that>{ $that }</that>-là exige une mine
               *[other] Ce <that>{ $that }</that>-là exige { WORD($count) } mines
            }
        [more]
            { $count ->
                [1] Ce <that>{ $that }</that>-là exige encore une mine
               *[other] Ce <that>{ $that }</that>-là exige encore { WORD($count) } mines
            }
        [safe] <that>{ $that }</that> est sans mine
        [mine] <that>{ $that }</that> est une mine
        [mines] <that>{ $that }</that> ne contient que des mines
        [least]
            { $count ->
                [1] <that>{ $that }</that> contient au moins une mine
               *[other] <that>{ $that }</that> contient au moins { WORD($count) } mines
            }
        [most]
            { $count ->
                [1] <that>{ $that }</that> contient au plus une mine
               *[other] <that>{ $that }</that> contient au plus { WORD($count) } mines
            }
       *[exactly]
            { $count ->
                [1] <that>{ $that }</that> contient exactement une mine
               *[other] <that>{ $that }</that> contient exactement { WORD($count) } mines
            }
    }, donc { $size ->
        [1] son autre case
       *[other] ses { WORD($size) } autres cases
    }, <result>{ $name }</result>, { line-result }.
line-total =
    { $size ->
        [1] { step-found }. Donc la case restante, <result>{ $name }</result>, { line-result }.
       *[other] { step-found }. Donc les { WORD($size) } cases restantes, <result>{ $name }</result>, { line-result }.
    }
line-clash =
    { $fact ->
        [needs]
            { $count ->
                [0] Or ce <that>{ $that }</that>-là n’admet aucune mine. <result>Impossible</result>.
                [1] Or ce <that>{ $that }</that>-là n’admet qu’une mine. <result>Impossible</result>.
               *[other] Or ce <that>{ $that }</that>-là n’admet que { WORD($count) } mines. <result>Impossible</result>.
            }
        [more]
            { $count ->
                [0] Or ce <that>{ $that }</that>-là n’admet plus aucune mine. <result>Impossible</result>.
                [1] Or ce <that>{ $that }</that>-là n’admet plus qu’une mine. <result>Impossible</result>.
               *[other] Or ce <that>{ $that }</that>-là n’admet plus que { WORD($count) } mines. <result>Impossible</result>.
            }
        [safe] Or <that>{ $that }</that> est sans mine. <result>Impossible</result>.
        [mine] Or <that>{ $that }</that> est une mine. <result>Impossible</result>.
        [mines] Or <that>{ $that }</that> ne contient que des mines. <result>Impossible</result>.
        [most]
            { $count ->
                [1] Or <that>{ $that }</that> contient au plus une mine. <result>Impossible</result>.
               *[other] Or <that>{ $that }</that> contient au plus { WORD($count) } mines. <result>Impossible</result>.
            }
       *[exactly]
            { $count ->
                [1] Or <that>{ $that }</that> ne contient qu’une mine. <result>Impossible</result>.
               *[other] Or <that>{ $that }</that> ne contient que { WORD($count) } mines. <result>Impossible</result>.
            }
    }
line-suppose =
    { $state ->
        [mine] Supposez que la case <result>{ $name }</result> soit une mine.
       *[safe] Supposez que la case <result>{ $name }</result> soit sûre.
    }
line-refuted =
    { $state ->
        [mine] Donc <result>{ $name }</result> ne peut pas être sûre : c’est une mine.
       *[safe] Donc <result>{ $name }</result> ne peut pas être une mine : elle est sûre.
    }

## Patterns

pattern-all-mines = Juste assez de cases
pattern-all-safe = Toutes les mines trouvées
pattern-1-1 = 1-1 le long d’un mur
pattern-1-2 = 1-2 le long d’un mur
pattern-1-1-corner = 1-1 en coin
pattern-1-2-corner = 1-2 en coin
pattern-1-2-1 = 1-2-1
pattern-1-2-2-1 = 1-2-2-1
pattern-1-1-reduced = 1-1 caché
pattern-1-2-reduced = 1-2 caché
pattern-1-2-1-reduced = 1-2-1 caché
pattern-1-2-2-1-reduced = 1-2-2-1 caché
pattern-hole = Un trou dans le mur
pattern-pair = Deux chiffres quelconques
pattern-1-3-1-corner = Le coin 1-3-1
pattern-2-2-2-corner = Le coin 2-2-2
pattern-chain = Une chaîne de chiffres
pattern-count = Compter les mines

## Advice

advice-coin-toss = Rien ailleurs ne pourra jamais trancher ce 50/50 : inutile d’attendre.
advice-unavoidable = Rien ailleurs ne pourra jamais trancher ce pari : inutile d’attendre.
advice-safe = Cette case est certainement sûre.
advice-safe-or-toss = Cette case est soit sûre, soit la moitié d’un 50/50 : attendre ne peut pas réduire son risque.
advice-safest = Aucune case n’est moins risquée que celle-ci.
advice-tells = La case la moins risquée ne vous apprendrait rien, alors que celle-ci le peut.
advice-leads-on = La case la moins risquée vous ferait parier de nouveau. Celle-ci peut ouvrir une voie.
advice-better-later = Une autre case est moins risquée pour l’instant, mais celle-ci laisse de meilleures chances pour la suite.
advice-cleared = Toutes les cases sûres sont ouvertes.

## Refusals of a position

position-empty = La position n’a aucune case.
position-too-large = Une position fait au plus { $most } × { $most } cases, et non { $width } × { $height }.
position-total-of-part = Un total de mines ne dit rien d’une portion de grille, car un nombre quelconque de mines peut se trouver au-delà d’un côté coupé. Omettez le total, ou donnez la grille entière.
position-no-room = Aucune disposition ne convient : cette position peut contenir de { $known } à { $room } mines, et non { $mines }.
position-huge-total = Aucune disposition ne convient : cette position peut contenir de { $known } à { $room } mines, et non un si grand nombre.
position-wrong-total =
    { $mines ->
        [one] Aucune disposition ne convient à cette position : ses chiffres sont incompatibles avec un total de { $mines } mine.
        [many] Aucune disposition ne convient à cette position : ses chiffres sont incompatibles avec un total de { $mines } mines.
       *[other] Aucune disposition ne convient à cette position : ses chiffres sont incompatibles avec un total de { $mines } mines.
    }
position-unmet = Aucune disposition ne convient à cette position : ses chiffres ne peuvent pas tous être respectés.
position-number = le { $number } en ligne { $row }, colonne { $col }
position-at-odds = Aucune disposition ne convient à cette position : { $numbers } se contredisent.
position-overfull = Aucune disposition ne convient à cette position : { $number } touche trop de mines connues.
position-cramped = Aucune disposition ne convient à cette position : { $number } a trop peu de cases couvertes autour de lui.

## Refusals of a picture

picture-not-a-picture = Ce n’est pas une image PNG, JPEG ou WebP : faites une capture d’écran et envoyez-la.
picture-damaged = Cette image est tronquée ou endommagée : refaites la capture.
picture-too-many-bytes = Cette image dépasse { $limit } Mio : recadrez-la ou enregistrez-la en JPEG.
picture-too-many-pixels = Cette image dépasse { $limit } pixels : recadrez-la sur la grille.
picture-no-board = Aucune grille avec des chiffres n’a été trouvée dans cette image : recadrez-la, zoomez sur le jeu ou dessinez la position.
picture-too-many-tiles = Cette grille dépasse { $limit } cases de côté : recadrez-la là où vous bloquez.
picture-unclear = Trop de cases sont illisibles dans cette image : envoyez une capture plus nette ou plus rapprochée, ou dessinez la position.
picture-contradictory = Les chiffres lus dans cette image se contredisent : envoyez une capture plus nette ou plus rapprochée, ou dessinez la position.
picture-unsure = Ces cases sont illisibles et comptent comme couvertes : { $tiles }.
picture-more-unsure = Ces cases sont illisibles et comptent comme couvertes : { $tiles } ; et d’autres encore.

## Refusals of a post

post-name-blocked = Ce pseudo n’est pas autorisé ici. Choisissez-en un autre.
post-ticket-used = Ce ticket a déjà servi.
post-no-entry = L’entrée { $id } n’existe pas.
post-wrong-key = Ce n’est pas la clé de l’entrée { $id }.
post-name-control = Un nom ne peut pas contenir { $code } : c’est un caractère de contrôle, invisible ou qui change le sens du texte.
post-name-invisible = Un nom doit avoir au moins un caractère visible.
post-name-long = Un nom a au plus { $most } caractères, et non { $length }.
post-ticket-expired = Ce ticket a expiré : il a été émis il y a plus de { $days } jours.
post-ticket-foreign = Ce ticket n’a pas été émis par ce serveur, ou a été modifié.
post-lost = Ces coups perdent sur la grille de ce ticket : le dernier creuse une mine.
post-unfinished = Ces coups laissent la grille de ce ticket inachevée.
post-too-easy = Cette grille est trop facile pour être classée : son 3BV est de { $bbbv }, et le minimum de { $least }.
post-too-long = Cette partie a duré plus longtemps que son ticket n’a existé.
post-too-fast = Ce rythme est surhumain : la limite est de { $limit } 3BV par seconde.
post-burst = La rafale jusqu’au coup { $move } est surhumaine : la limite est de { $burst } coups d’emblée qui font avancer le 3BV, puis de { $rate } par seconde.
post-no-week = { $text } n’est pas une semaine : écrivez une vraie semaine ISO, comme 2026-W52.

## Reading a file

at-line = Ligne { $line } :
at-row = Ligne { $row } de la grille :
at-item = Élément { $item } de la liste :
at-file = { $name } :
file-total-unused =
    { $mines ->
        [one] C’est une grille de { $mines } mine : le total donné n’a donc pas servi.
        [many] C’est une grille de { $mines } mines : le total donné n’a donc pas servi.
       *[other] C’est une grille de { $mines } mines : le total donné n’a donc pas servi.
    }
file-maybe-part = Ce n’est peut-être qu’une portion de grille : le total de mines n’a donc pas servi.
file-two-totals = Le texte donne un total de { $stated }, mais { $given } a été fourni avec lui : { $used } a été retenu.
file-too-many-lines = Le fichier est trop long : la limite est de { $limit } lignes.
file-too-many-boards = Seules { $limit } grilles sont lues à la fois.
file-one-position = Une seule position est lue à la fois.
file-too-many-games = Seules { $limit } parties sont lues à la fois.
file-wrong-count =
    { $mines ->
        [one] La grille annonce { $mines } mine, mais en montre { $drawn }.
        [many] La grille annonce { $mines } mines, mais en montre { $drawn }.
       *[other] La grille annonce { $mines } mines, mais en montre { $drawn }.
    }
file-unknown = Ce n’est ni du texte, ni un fichier MBF, ABF ou de replay.
file-long-line = La ligne dépasse { $limit } caractères.
file-nothing = Il n’y a ici ni grille ni position. Sapper lit les grilles en texte, les identifiants de partie Tatham, les liens, le JSON, le MBF, l’ABF et les replays.
file-unknown-line = Cette ligne n’est une grille dans aucun format connu.
json-cut = Ce JSON est invalide : il est tronqué.
json-broken = Ce JSON est invalide : { $cause }.
json-long-array = Un tableau fait au plus { $limit } caractères.
json-cut-array = Ce tableau est tronqué, ou abrégé par des ... à l’affichage.
json-no-board = Cette liste ne contient aucune grille.
json-long = Ce JSON dépasse { $limit } caractères : utilisez JSON Lines.
json-deep = Ce JSON a trop de niveaux d’imbrication.
json-long-number = Ce JSON contient un nombre beaucoup trop long.
json-shape = Une grille en JSON est un objet dont "rows" est une liste de chaînes.
json-wrong-side = Son champ "{ $field }" vaut { $stated }, mais ses lignes donnent { $drawn }.
json-lists = Les champs "cut" et "flags" d’une position sont des listes.
json-rows = Une grille a de 1 à { $most } lignes, chacune avec des cases.
json-tile = Une valeur { $field } est une case, comme { "{" }"row": 4, "col": 4{ "}" }.
json-no-number = Son champ "{ $field }" n’est pas un nombre.
json-no-whole-number = Son champ "{ $field }" n’est pas un entier de 0 à { $most }.
link-position-damaged = Ce lien vers une position est endommagé : il est incomplet ou mal saisi.
link-bad-size = Le b de ce lien doit valoir 1, 2 ou 3, ou avoir deux chiffres de largeur et deux de hauteur.
link-cut = Ce lien LlamaSweeper est tronqué ou mal saisi : son m prend { $length } caractères parmi 0-9 et a-v.
mbf-cut-header = Le fichier de grille est tronqué dans son en-tête.
mbf-cut = Le fichier de grille est tronqué, ou son compte est faux : il liste { $listed } des { $mines } mines.
mbf-overlong = Le compte du fichier de grille est faux : il continue après ses { $mines } mines.
mbf-outside = La mine en ligne { $row }, colonne { $col } est hors de la grille de { $width } × { $height }.
mbf-repeated = La mine en ligne { $row }, colonne { $col } est en double.
view-hides-mines = La grille sous [real] doit montrer toutes les mines.
view-wrong-size = La vue n’a pas la taille de sa grille.
view-differs = La colonne { $col } de la vue diffère de sa grille.
tatham-other-puzzle = C’est une sauvegarde d’un autre jeu de Simon Tatham, pas de Mines.
tatham-cut-save = Cette sauvegarde est tronquée ou endommagée : il lui faut ses PARAMS et DESC.
tatham-seed = Cet identifiant ne contient qu’une graine, pas les mines : creusez une case dans Mines, puis copiez l’identifiant depuis Game > Specific.
tatham-damaged = Cet identifiant est endommagé : après WxH: viennent x,y, puis u ou m, puis de l’hexadécimal.
tatham-size = La grille de cet identifiant, { $width } × { $height }, n’a pas une taille jouable dans Sapper.
tatham-length = Cet identifiant est tronqué ou trop long : une grille de { $width } × { $height } prend { $wanted } chiffres hexadécimaux, et non { $given }.

## Reading a typed grid

grid-empty = Cette grille n’a aucune case.
grid-some-numbers = Lu comme une grille avec une partie des chiffres seulement. Si c’est une position, donnez son total.
grid-two-legends = Les chiffres permettent deux lectures : soit { $first }, soit { $second }. Précisez en saisissant « ? » pour une case couverte, F pour un drapeau et 0 pour une case vide.
grid-two-sizes = Les chiffres permettent deux lectures : soit { $first }, soit { $second }. Précisez en indiquant la taille sur une ligne au-dessus, comme 9x9.
grid-read-as-position = Lu comme une position où { $legend }.
grid-read-as-board = Lu comme une grille où { $legend }.
grid-size = la grille fait { $width } × { $height }
grid-symbol =
    { $meaning ->
        [mine] { $symbol } est une mine
        [flag] { $symbol } est un drapeau
        [covered] { $symbol } est une case couverte
       *[empty] { $symbol } est une case vide
    }
grid-wrong-number = La colonne { $col } affiche { $number }, mais les mines voisines donnent { $count }.
grid-unmet = Le { $symbol } de la colonne { $col } ne peut pas être respecté si { $legend }, et rien d’autre ne convient.
grid-misplaced = Le { $symbol } de la colonne { $col } ne peut pas toucher une case couverte si { $legend }, et rien d’autre ne convient.
grid-no-reading = Aucune lecture ne convient à ces symboles : utilisez * pour une mine.
grid-no-layout = Aucune disposition ne convient à cette position si { $legend }.
grid-blank-line = Cette ligne vide peut être dans une grille ou en séparer deux : supprimez-la, ou remplacez-la par un titre.
grid-stray = Cette ligne contient { $symbol }, qui ne correspond à aucune case.
grid-framed = Un bord a été pris pour un cadre, et non pour des cases : la grille fait { $width } × { $height }.
grid-spaces = Des espaces ont été pris pour des cases : la grille fait { $width } × { $height }.
grid-uneven =
    { $tiles ->
        [one] Cette ligne a { $tiles } case, mais d’autres en ont { $width }.
        [many] Cette ligne a { $tiles } cases, mais d’autres en ont { $width }.
       *[other] Cette ligne a { $tiles } cases, mais d’autres en ont { $width }.
    }
grid-too-large = Cette grille a plus de { $most } lignes ou colonnes.
grid-long-row = Une ligne fait au plus { $limit } caractères.
grid-encoding = Cette ligne utilise un ancien encodage : enregistrez-la en UTF-8.
grid-labels = Cette ligne nomme { $labels } colonnes, mais les lignes de la grille ont { $width } cases.
grid-header = L’en-tête indique { $stated }, mais sa grille fait { $width } × { $height }.
grid-two-totals =
    { $mines ->
        [one] Ceci indique { $mines } mine, mais la ligne { $line } en indique { $other }.
        [many] Ceci indique { $mines } mines, mais la ligne { $line } en indique { $other }.
       *[other] Ceci indique { $mines } mines, mais la ligne { $line } en indique { $other }.
    }
grid-total-line = La ligne { $line } a été prise pour le total de mines, et non pour des cases.

## Reading and saving a replay

archive-nested = C’est une archive dans une archive : décompressez-la d’abord.
replay-unknown = Ce n’est pas un replay AVF, EVF, RMV ou RAWVF, ou il est tronqué avant ses événements.
archive-too-large = L’archive est trop grosse : la limite est de { $limit } octets, une fois décompressée.
archive-too-many = L’archive contient trop de fichiers : la limite est de { $limit }.
archive-cut = Ce fichier ZIP est tronqué ou endommagé.
archive-empty = Ce fichier ZIP est vide.
archive-password = Ce fichier a un mot de passe : décompressez-le d’abord.
archive-method = Ce fichier est compressé par une méthode inhabituelle : décompressez-le d’abord.
archive-damaged = Ce fichier est endommagé dans son archive.
replay-too-large = Le replay est trop gros : la limite est de { $limit } octets.
replay-unknown-event = Ce fichier { $format } est endommagé : il contient un événement de type inconnu ({ $code }).
replay-cut = Ce fichier { $format } est tronqué.
rawvf-count =
    { $mines ->
        [one] Le compte est faux : il annonce { $mines } mine, mais il y en a { $laid }.
        [many] Le compte est faux : il annonce { $mines } mines, mais il y en a { $laid }.
       *[other] Le compte est faux : il annonce { $mines } mines, mais il y en a { $laid }.
    }
rawvf-no-board = Ce fichier RAWVF est tronqué : il n’a pas de grille.
rawvf-missing = Ce fichier RAWVF ne donne pas son champ { $field }.
rawvf-no-number = Le champ { $field } n’est pas un entier supérieur à zéro.
rawvf-cut-board = Ce fichier RAWVF est tronqué dans sa grille.
rawvf-row = Ceci devrait être une ligne de { $width } cases, chacune * ou 0.
rawvf-event = Cet événement est tronqué : il n’a pas de (x y) en pixels.
replay-mvf = C’est un replay MVF de Minesweeper Clone, que Sapper ne lit pas : convertissez-le en RAWVF.
rmv-version = Ce fichier RMV est en version { $version } : Sapper lit les versions 1 et 2.
rmv-count =
    { $mines ->
        [one] Le compte de ce fichier RMV est faux : sa grille ne liste pas { $mines } mine.
        [many] Le compte de ce fichier RMV est faux : sa grille ne liste pas { $mines } mines.
       *[other] Le compte de ce fichier RMV est faux : sa grille ne liste pas { $mines } mines.
    }
rmv-damaged = Ce fichier RMV est endommagé : ses cases n’ont pas de taille.
avf-cut = Ce fichier AVF est tronqué ou endommagé : aucun événement ne suit ses mines.
avf-count = Le compte de ce fichier AVF est faux : il donne à la fois { $mines } et { $other } mines.
evf-count =
    { $mines ->
        [one] Le compte de ce fichier EVF est faux : il annonce { $mines } mine, mais en a { $laid }.
        [many] Le compte de ce fichier EVF est faux : il annonce { $mines } mines, mais en a { $laid }.
       *[other] Le compte de ce fichier EVF est faux : il annonce { $mines } mines, mais en a { $laid }.
    }
evf-too-long = Cette partie est trop longue pour un fichier EVF, limité à 49 jours.
replay-turned = La grille est affichée sur le côté, lignes et colonnes inversées.
replay-held-back = Un drapeau posé avant le premier coup a retenu la première ouverture. Sapper n’autorise pas un tel drapeau : dans l’analyse, ces cases s’ouvrent donc plus tôt que pour le joueur.
replay-held-back-unjudged = Un drapeau posé avant le premier coup a retenu la première ouverture, puis le joueur a parié ou touché une mine. Sapper n’autorise pas un tel drapeau et ne peut donc pas juger cette partie telle qu’elle a été jouée.
replay-cut-events = Ce replay est tronqué : ses événements s’arrêtent avant la fin de la partie.
replay-no-dig = Aucune case n’est creusée dans ce replay.
replay-planted = Cette partie a été perdue dans un mode qui place une mine sous toute case creusée sans preuve. Le fichier contient la grille modifiée, et non celle que voyait le joueur : aucun coup ne peut être jugé.
replay-not-won = Ce replay se dit gagné, mais ses clics ne terminent pas sa grille.
replay-too-many-moves = Ce replay dépasse la limite de { $limit } coups par partie.

## The audit

audit-title-dailies = Dix ans de Grilles du jour
audit-method-dailies = La grille de chaque date est obtenue par la vraie recette, puis mesurée et résolue à neuf. Elle doit exiger une comparaison et rien de plus poussé, tomber dans les deux fourchettes, et différer de toutes les autres, même après rotation ou symétrie.
audit-title-no_guess = Les grilles sans pari n’exigent aucun pari
audit-method-no_guess = Chaque grille est relue depuis son code et jouée par le vérificateur, qui ne voit que les chiffres qu’il ouvre. Une déduction fausse est une déduction que les mines contredisent, ou un niveau sur lequel le solveur et le vérificateur divergent.
audit-title-hard = Les grilles difficiles sont difficiles
audit-method-hard = Un programme lent et simple joue chaque grille difficile et compte ses blocages selon la logique qu’ils exigent. Il doit s’accorder avec le vérificateur, et trouver au moins un blocage qui demande trois chiffres ou plus, et pas seulement le compte des mines restantes.
audit-title-classic = Le premier coup d’une grille classique est sûr
audit-method-classic = Les grilles sont minées par la méthode du jeu à partir d’un premier coup aléatoire, dans les trois tailles standard et dans des tailles sur mesure aléatoires.
audit-title-bbbv = Le 3BV, compté de deux façons
audit-method-bbbv = Une méthode remplit d’un coup des ouvertures entières par opérations sur les bits, et l’autre parcourt la grille case par case. Les grilles font de 5 à 30 cases de large et de 5 à 24 de haut.
audit-title-brute_force = Le vérificateur face à la force brute
audit-method-brute_force = Toutes les dispositions compatibles avec une petite position sont énumérées. Le vérificateur doit déclarer certaines exactement les cases qui sont identiques dans toutes.
audit-title-uniformity = Aucune grille n’est favorisée
audit-method-uniformity = Un programme lent et simple énumère toutes les grilles sans pari de 6 × 5 à 4 mines. Le générateur ne doit tirer que celles-là, et chacune à peu près aussi souvent. Le contrôle échoue quand p est à moins d’un millionième de 0 ou de 1.
audit-title-hard_uniformity = Aucune grille difficile n’est favorisée
audit-method-hard_uniformity = Trop nombreuses pour être énumérées, les grilles Expert difficiles sont comparées à autant de grilles trouvées par simple mélange. Les deux lots doivent se ressembler par le 3BV, la première ouverture, le départ et le profil. Le contrôle échoue quand un p est inférieur à un millionième.
audit-title-guesses = Combien de grilles classiques exigent un pari
audit-method-guesses = Le vérificateur joue chaque grille depuis un premier coup aléatoire, avec toutes les formes de logique, et un programme lent et simple confirme les grilles Débutant. La fourchette est un intervalle de Wilson à 95 %.
audit-agree = Concordent
audit-shapes = Formes
audit-certain = Cases certaines
audit-of-positions = { $count } sur { $all } positions
audit-of = { $count } sur { $all }
audit-count = { $count }
audit-share = { NUMBER($share, minimumFractionDigits: 1) } % (de { NUMBER($low, minimumFractionDigits: 1) } % à { NUMBER($high, minimumFractionDigits: 1) } %)
audit-exact-count = Nombre exact de mines
audit-clear-block = Bloc de 3 × 3 sans mine
audit-dates = Dates
audit-span = de { $first } à { $last }
audit-different = Grilles différentes
audit-tries = Maximum d’essais
audit-secret = Secret
audit-seeded = tiré de la graine
audit-own-secret = celui de SAPPER_SECRET
audit-p-by =
    { $trait ->
        [bbbv] p selon le 3BV
        [opening] p selon la première ouverture
        [start] p selon le départ
       *[profile] p selon le profil
    }
audit-confirmed = { $count } sur { $all } confirmées
audit-freedom = { $statistic } pour { $degrees } degrés de liberté
audit-solved = { $count } sur { $all } résolues
audit-wrong = Déductions fausses
audit-qualify = Grilles admissibles
audit-drawn = Grilles tirées
audit-chi = Khi-deux
audit-hard-expert = Expert Difficile
audit-custom = Sur mesure { $size }

## Privacy

help-privacy = <privacy>Vie privée</privacy> indique ce qui reste sur cet appareil et ce qui est envoyé.
privacy-device-title = Sur cet appareil
privacy-device = Vos parties, records, leçons et réglages sont gardés dans ce navigateur, et le serveur n’en a aucune copie. Vous pouvez les exporter ou les supprimer dans <records>Historique</records>.
privacy-no-tracking = Le jeu n’a ni compte, ni cookie, ni traceur, et ne demande rien à aucun autre site.
privacy-sent-title = Ce qui est envoyé au serveur
privacy-boards = <b>Grilles.</b> Le jeu récupère des grilles, des Grilles du jour et des tickets pour le classement, parfois à l’avance. Il envoie la taille ou la date voulue, ou la grille d’un lien que vous ouvrez.
privacy-analysis = <b>Verdicts, indices et analyses.</b> Après une défaite, ou quand vous demandez un indice, la position est envoyée. Une analyse envoie la grille et vos coups.
privacy-trainer = <b>Les exercices.</b> Le jeu récupère des exercices par motif, et envoie les positions de vos erreurs pour en tirer des exercices.
privacy-files = <b>« Bloqué ? » et fichiers.</b> Toute position, tout fichier ou toute capture que vous fournissez est envoyé en entier pour être lu. Enregistrer une grille ou un replay en fichier envoie cette grille ou cette partie.
privacy-leaderboard = <b>Le classement.</b> Votre pseudo et vos coups n’y sont envoyés que lorsque vous publiez un temps. Ensuite, le jeu envoie les numéros de vos entrées pour savoir si elles y figurent toujours.
privacy-sharing = <b>Partage.</b> Images et liens sont créés sur cet appareil, et ne vont que là où vous les envoyez. Le lien d’un défi contient votre pseudo et votre jeu.
privacy-frame = <b>Dans une autre page.</b> La Grille du jour signale à la page qui l’héberge le début d’une partie, son issue et le moment où vous la partagez. L’usage qu’en fait cette page relève de son éditeur.
privacy-server-title = Ce que le serveur conserve
privacy-entries = Le pseudo, le temps et le 3BV d’une entrée publiée sont publics, et conservés jusqu’à leur suppression par vous ou par un éditeur. Positions, coups, fichiers et captures ne sont pas conservés ; seul le nombre de requêtes l’est.
privacy-logs = Le serveur garde votre adresse réseau en mémoire, pour limiter la fréquence des requêtes d’une même adresse. Ses journaux indiquent quand une chose a été demandée, comme la grille d’un lien, mais pas par qui.
privacy-host = Quiconque exploite ou héberge ce site peut conserver plus de données que le jeu. Sa propre politique précise lesquelles.
