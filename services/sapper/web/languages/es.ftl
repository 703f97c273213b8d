### Spanish, translated by a model. docs/languages.md says how to correct it.

## Common words

try-again = Reintentar
close = Cerrar
done = Listo
practice = Práctica
won = Victoria
lost = Derrota
custom = A medida
size = Tamaño
kind = Tipo
mines = Minas
time = Tiempo
you = Tú
delete = Borrar
keep-it = Conservar
keep-playing = Seguir jugando
review = Análisis
share = Compartir
settings = Ajustes
efficiency = Eficiencia
speed = 3BV/s
daily-minefield = Campo Minado Diario
replay-as-practice = Repetir como práctica
free-play = Juego libre
seconds = { $seconds } s
dig = Cavar
flag = Bandera
minefield = Campo minado

## The page

site-description = Buscaminas sin adivinar: tableros comprobados, un Campo Minado Diario y la respuesta exacta a si perdiste por mala suerte.
app-description = Buscaminas sin adivinar
needs-script = Esta página necesita JavaScript.
boards = Tableros
pages = Páginas
stuck = ¿Sin salida?
daily = Diario
menu = Menú
label-tip = Tableros y ajustes
mines-left = Minas restantes
new = Nueva
new-tip = Nueva partida (N)
tools = Qué hace un toque
result = Resultado
back-to-game = Volver al juego
view-help = Cómo jugar
view-leaderboard = Clasificación
view-numbers = Nuestras cifras
view-privacy = Privacidad
view-records = Historial
view-trainer = Entrenador
view-challenge = Reto
view-first-game = Primera partida
storage-blocked = El almacenamiento está bloqueado. Puedes jugar, pero tus partidas podrían perderse al cerrar esta página.
storage-full = El almacenamiento está lleno. Puedes jugar, pero las partidas nuevas podrían perderse al cerrar esta página. Exporta tu historial y luego libera espacio.
storage-damaged = Algunos datos guardados estaban dañados. Se han apartado y se incluyen al exportar. Todo lo demás se conserva.
storage-not-upgraded = No se pudieron pasar tus partidas anteriores al almacenamiento de esta versión. Están a salvo, y se volverá a intentar en tu próxima visita.
language-not-loaded = No se pudo cargar ese idioma. Revisa la conexión y vuelve a intentarlo.
abandon-title = ¿Abandonar esta partida?
settings-not-loaded = No se pudieron cargar los ajustes. Revisa la conexión y vuelve a intentarlo.
yesterday-unfinished = El intento de ayer está sin terminar.
resume = Reanudar
view-not-loaded = No se pudo cargar esta página. Revisa la conexión.
dismiss = Ocultar
puzzle-due = Hay un ejercicio pendiente
file-not-opened = No se pudo abrir el archivo. Revisa la conexión y vuelve a intentarlo.
share-not-loaded = No se pudo cargar la función de compartir. Revisa la conexión y vuelve a intentarlo.
first-game-offer = ¿Primera vez? Aprende en un minuto
no-thanks = No, gracias
hint = Pista
hints-not-loaded = No se pudieron cargar las pistas. Revisa la conexión y vuelve a intentarlo.
more-boards = Más tableros
streak-days =
    { $days ->
        [one] Racha de { $days } día
        [many] Racha de { $days } días
       *[other] Racha de { $days } días
    }

## Sizes and kinds

size-beginner = Principiante
size-intermediate = Intermedio
size-expert = Experto
kind-classic = Clásico
kind-ng = Sin adivinar
kind-hard = Difícil
kind-ng-short = NG
kind-note-classic = Minas al azar: quizá debas adivinar.
kind-note-ng = Sin adivinar: basta la lógica.
kind-note-hard = Sin adivinar, con lógica más profunda.
mode = { $size } { $kind }
difficulty-easy = Fácil
difficulty-medium = Medio
difficulty-tough = Duro
mine-count =
    { $count ->
        [one] { $count } mina
        [many] { $count } minas
       *[other] { $count } minas
    }
size-mines = Un tablero de { $size } admite de 1 a { $most } minas.
address-no-board = Esta dirección no indica ningún tablero.
size-sides = Un tablero tiene de { $least } a { $widest } casillas de ancho y de { $least } a { $highest } de alto.
size-hard = El tipo Difícil existe en Principiante, Intermedio y Experto.
strikes-of = { $strikes } de { $limit } fallos
daily-replayed = Diario (práctica)
daily-size = Diario { $width } × { $height }

## The board, and what a screen reader says of it

place = Fila { $row }, columna { $col }
place-within = fila { $row }, columna { $col }
look-0 = vacía
look-covered = tapada
look-flagged = con bandera
look-mine = mina
look-start = tapada, empieza aquí
look-wrong = bandera errónea
look-defused = mina desactivada
spoken-strike = Mina desactivada. Fallo { $strikes } de { $limit }, se suman { $seconds } segundos.
opened-tiles =
    { $count ->
        [one] { $count } casilla abierta.
        [many] { $count } casillas abiertas.
       *[other] { $count } casillas abiertas.
    }
spoken-flagged = Bandera puesta.
spoken-unflagged = Bandera quitada.
spoken-left =
    { $count ->
        [one] Queda { $count } mina.
        [many] Quedan { $count } minas.
       *[other] Quedan { $count } minas.
    }
spoken-new =
    { $count ->
        [one] Tablero nuevo, { $count } mina.
        [many] Tablero nuevo, { $count } minas.
       *[other] Tablero nuevo, { $count } minas.
    }
spoken-no-flags = Aún sin banderas.
tile-hit = pisada
spoken-opened = Abierta: { $look }.
spoken-no-effect = Sin efecto.
spoken-start = Empieza en la { $place }.
spoken-start-anywhere = Cava en cualquier casilla para empezar.

## The line under the board

caption-no-flags = Sin banderas antes de cavar
caption-switch-tool = Sin banderas antes de cavar. Cambia a Cavar
caption-dig-ring = Sin banderas antes de cavar. Cava en el aro
caption-tap = Toca para marcar. Mantén para cavar
caption-click = Haz clic para marcar una mina
caption-hold = Mantén pulsado para marcar una mina
caption-right-click = Clic derecho para marcar una mina
caption-anywhere = Cava donde sea: la primera es segura
caption-no-start = Sin casilla inicial: la primera puede ser mina
caption-needs-guess = Habrá que adivinar. Empieza en el aro
caption-may-need-guess = Quizá haya que adivinar. Empieza en el aro
caption-daily = Empieza en el aro. Un intento, tres fallos
caption-no-guess = Empieza en el aro. Nunca hay que adivinar
caption-ring = Empieza en el aro

## Getting a board

position-impossible = Ninguna disposición encaja en esta posición: no pueden cumplirse a la vez sus números y su total de minas.
server-out-of-reach = No se puede conectar con el servidor.
offline = No tienes conexión.
server-none = Este sitio no tiene servidor de juego.
server-failing = El servidor está fallando.
daily-unpublished = Este Diario aún no se ha publicado.
server-starting = El servidor aún está compilando su generador. El tablero aparecerá solo.
game-gone = Esa partida ya no está en espera.
link-damaged = El enlace de este tablero está dañado.
server-slow = El servidor tarda en responder.
address-no-date = Esta dirección no indica ninguna fecha.
daily-not-out = Ese Diario aún no ha salido.
back-to-my-game = Volver a mi partida
play-classic = Jugar Clásico

## The result

no-flags = Sin banderas
percent-cleared = { $percent }% despejado
tiles-open = { $open } de { $all } casillas seguras abiertas
next-board = Siguiente
continue = Continuar
retry = Repetir
you-won = Ganaste
you-lost = Perdiste
whole-result = Resultado completo
cleared = Despejado
cleared-meaning = La parte que hiciste de los clics que exige el tablero. Una apertura entera cuenta como uno.
bbbv-meaning = El mínimo de clics para despejar este tablero sin banderas. Cuantos más, más largo es.
speed-meaning = Tu velocidad: cuántos de los clics que exige el tablero hiciste por segundo.
efficiency-meaning = Los clics necesarios, en proporción a los tuyos. Con buenos acordes supera el 100%.
press-a-figure = Pulsa una cifra para ver qué significa.
details = Detalles
next-daily = Próximo Diario en { $time }
new-daily = Hay un nuevo Diario

## Refusals that any request can meet

verbatim = { $text }
two-sentences = { $first } { $rest }
server-warming = Los kernels aún se están preparando.
server-no-route = No hay nada en esta dirección.
server-no-database = El servidor no puede usar su base de datos ahora mismo.
server-busy = El servidor está demasiado ocupado para terminar esto a tiempo.
server-failed = El servidor falló, y su registro dice por qué.
server-away = No se puede conectar con el servidor ahora mismo.
server-too-many-at-once = Demasiadas solicitudes a la vez: el límite es { $limit } por cliente.
server-too-large = El cuerpo es demasiado grande: el límite es de { $limit } bytes.
server-too-slow = El cuerpo tardó más de { $seconds } s en llegar.
server-unfinished = El servidor no pudo terminar esto.
server-too-many = Demasiadas solicitudes: el límite es { $limit } por minuto. Vuelve a intentarlo en { $seconds } s.
search-failed = Ningún tablero { $size } superó las pruebas en { $tries } intentos.
daily-first = El primer Diario es el del { $date }.
daily-secret = El Diario del { $date } es secreto hasta que empiece ese día.
daily-capped = La búsqueda del Diario del { $date } llegó a su límite.
code-damaged = Este código de tablero está dañado: falta una parte o está mal escrita.
code-newer = Este código de tablero es de la versión { $version }: necesita un Sapper más reciente.
board-bad-sides = Un tablero tiene de { $least } a { $widest } casillas de ancho y de { $least } a { $highest } de alto, no { $width } × { $height }.
board-bad-mines = Un tablero de { $width } × { $height } admite de 1 a { $most } minas, no { $mines }.
board-uneven = La fila { $row } tiene { $tiles } casillas, pero la fila 1 tiene { $first }.
board-start-outside = El inicio, fila { $row }, columna { $col }, queda fuera del tablero de { $width } × { $height }.
board-start-mine = El inicio, fila { $row }, columna { $col }, es una mina.
board-strange = La fila { $row } contiene { $symbol }: usa * para una mina y . para una casilla segura.
board-no-mine = El tablero no tiene minas.
board-no-safe-tile = El tablero no tiene casillas seguras.

## Loaded later

next = Siguiente
proof = Prueba
lesson = Lección
save-replay = Guardar repetición (EVF)
import = Importar
discard = Descartar
best = Récord
played = Jugadas
win-share = % ganadas
streak = Racha
wins = Victorias
median = Mediana
games = Partidas
play = Jugar
wrong-flag = Bandera errónea
says-safe = segura con certeza
says-mine = mina con certeza
says-wrong-flag = bandera errónea, segura con certeza
sender-word = El tiempo lo declara quien lo envió.
position = Posición

## Settings and questions

tiles-classic = Clásicas
language = Idioma
language-usual = Automático
language-note = Salvo el inglés, todos son traducciones de IA.
fixed-tile-size = Tamaño fijo de casilla
pixels = { $count } píxeles
size-fit = Ajustar
size-large = Grande
size-fixed = Fijo
tile-size = Tamaño de casilla
hold-to-flag = Mantener para marcar
hold-fast = Rápido
hold-normal = Normal
hold-relaxed = Lento
theme = Tema
theme-system = Sistema
theme-light = Claro
theme-dark = Oscuro
tiles = Casillas
left-click-chords = Acorde con clic izquierdo
vibrate = Vibrar
sound = Sonido
open-start = Abrir por mí la casilla inicial
custom-mines = Este tamaño admite de 1 a { $most } minas.
width = Ancho
height = Alto
custom-board = Tablero a medida
abandon-text =
    { $sort ->
        [daily] Llevas { $time } en el Diario del { $board }. La partida no se registrará.
        [practice] Llevas { $time } en una práctica de { $board }. La partida no se registrará.
       *[free] Llevas { $time } en { $board }. La partida no se registrará.
    }
abandon = Abandonar
daily-of = Diario, { $date }
room-limit = Este dispositivo guarda hasta { $most } partidas sin terminar.
room-yourself = También puedes elegir tú en Historial.
room-several = ¿Descartar las { $count } más antiguas, desde { $title } (última jugada: { $when })?
room-one = ¿Descartar la más antigua, { $title } (última jugada: { $when })?
room-title = ¿Hacer sitio para esta partida?
not-now = Ahora no

## Showing a proof

says-about-chance = cerca del { $percent }% de probabilidad de mina
says-chance = { $percent }% de probabilidad de mina
proof-heading = { $title }, { $line }
proof-praise =
    { $count ->
        [one] { $count } bandera confirmada.
        [many] { $count } banderas confirmadas.
       *[other] { $count } banderas confirmadas.
    }
proof-wrong-flags =
    { $count ->
        [1] La bandera tachada está mal: esa casilla es segura.
       *[other] Las { $count } banderas tachadas están mal: esas casillas son seguras.
    }
proof-together = Cada <this>número rodeado</this> tiene justo tantas casillas como minas necesita. Eso da <mined>estas { $mined } minas</mined>.
tag-safe = sin mina
tag-mines =
    { $count ->
        [1] mina
       *[other] minas
    }
proof-case =
    { $state ->
        [mine] { $name } es una mina
       *[safe] { $name } es segura
    }
proof-if = Si { $cases }:
proof-step = Paso { $step } de { $steps }
proof-line = línea { $line } de { $lines }
spoken-more-places = { $places }; y { $more } más
spoken-places = { $label }: { $places }.
spoken-numbers = Números
spoken-mine = Mina
spoken-safe = Sin mina
says-risk = { $name }, { $percent }% de riesgo
advice-late = La mejor jugada no se calculó a tiempo.
never-settled-toss = Nada habría podido resolver ese 50/50.
never-settled-guess = Nada habría podido evitar esa apuesta.
says-in = en { $regions }
says-look = mira aquí
says-your-move = tu jugada
back = Atrás

## Hints and verdicts

hint-needs-server = Las pistas y las pruebas necesitan el servidor.
hint-late = Esta posición no se calculó a tiempo, así que no se afirma nada. Vuelve a intentarlo.
hint-late-title = Tiempo agotado
hint-no-answer = Sin respuesta
previous-step = Paso anterior
last-step = Último paso
coach = Guía
show = Mostrar
best-guess = mejor apuesta
safest-guess = apuesta más segura
hint-best-guess = La casilla señalada es la mejor apuesta. Su probabilidad de mina es del { $percent }%.
hint-safest-guess = La casilla señalada es la apuesta más segura. Su probabilidad de mina es del { $percent }%.
hint-win = Con el mejor juego, ganas el { $percent }% de las veces.
hint-look =
    { $this ->
        [0] Mira esta <this>casilla vacía</this>. ¿Qué dice de las casillas que la rodean?
       *[other] Mira este <this>{ $this }</this>. ¿Qué dice de las casillas que lo rodean?
    }
hint-compare = Compara este <this>{ $this }</this> con aquel <that>{ $that }</that>. ¿Qué casillas comparten?
hint-together = Mira estos { $numbers } números en conjunto.
hint-count =
    { $numbers ->
        [0] Cuenta las minas que quedan.
        [1] Cuenta las minas que quedan y cuántas necesita el número iluminado.
       *[other] Cuenta las minas que quedan y cuántas necesitan los números iluminados.
    }
hint-no-safe-tile = Ninguna casilla es segura con certeza
hint-lift-flag = Antes, quítale tu bandera.
hint-dig-anywhere = Cava en cualquier casilla: la primera es segura.
hint-dig-ring = Cava en la casilla del aro: es segura.
hint-first-is-guess = Aquí la primera jugada es a ciegas.
hint-none-in-daily = El Diario no tiene pistas. Analízalo cuando termines.
hint-no-numbers = Aún no hay números
hint-ask-title = ¿Usar una pista?
hint-ask-text = Una pista convierte esta partida en práctica: no contará en tu historial.
hint-ask-yes = Ver una pista
hint-still-counts = Esta partida sigue contando.
verdict-wrong_flag = Una bandera estaba mal.
verdict-certain_mine = Esa casilla era una mina con certeza
verdict-safe_elsewhere = Había otra casilla segura con certeza
verdict-forced_guess = No había jugada segura con certeza: tocaba adivinar
look-longer = Calcular más
no-verdict-yet = Aún no se ha calculado si eso fue adivinar.
risk-compared = El riesgo de tu casilla era del { $yours }%. El de la señalada, del { $best }%.
better-guess = apuesta mejor
caption-ticked = Las casillas con visto eran seguras con certeza
why-flag-text = Nada probaba que hubiera una mina en la casilla del aro cuando le pusiste bandera. La probabilidad era del { $percent }%.
why-flag-title = La bandera fue una apuesta
why-before-flag = El tablero antes de que marcaras la casilla del aro
why-before-dig = El tablero antes de que cavaras en la casilla del aro
why = ¿Por qué?

## The review

judged-certain = Certeza
judged-forced_guess = Apuesta forzada
judged-needless_guess = Apuesta evitable
judged-certain_mine = Mina evidente
won-in = Victoria en { $time }
lost-after = Derrota tras { $time }
move-on-mine = Hay una mina debajo.
move-on-nothing = No hay mina debajo.
move-lifted-later = Se quita más tarde.
move-sound = Gana casi tantas veces como la mejor jugada, que está señalada: { $percent }% de riesgo.
move-unclear = Se señala la mejor jugada: { $percent }% de riesgo.
move-poor = Se señala una jugada mucho mejor: { $percent }% de riesgo.
board-after =
    { $count ->
        [one] El tablero tras { $count } jugada.
        [many] El tablero tras { $count } jugadas.
       *[other] El tablero tras { $count } jugadas.
    }
move-flag-set = Se puso en la jugada { $moves }.
move-hit = Dio con una mina.
move-first = Primera jugada
chord = Acorde
move-dig = Cavar
move-flag = Bandera
move-idle = Sin efecto
move-idle-detail = Un clic perdido: no cambió nada.
move-lifted = Bandera quitada
move-lifted-detail = Un clic perdido, como el que la puso.
move-trusted = No hay mina debajo. La jugada { $move } confía en ella.
move-best = Era la mejor jugada.
game-won = Partida ganada
game-lost = Partida perdida
move-bad-chord = Acorde con bandera errónea
move-safe-chord = Un acorde sin riesgo.
move-safe-dig = Una jugada sin riesgo.
move-forced = Ninguna casilla era segura con certeza.
move-needless = Otra era segura con certeza.
move-proved = Los números lo probaban.
chances-late = Estas probabilidades no se calcularon a tiempo.
chances-need-server = Las probabilidades de mina necesitan el servidor.
review-board = Tablero en análisis
best-dig = mejor jugada
says-this-move = esta jugada
playback-play = Reproducir
playback-pause = Pausar
key-space = Espacio
mine-chances-tip = Probabilidades de mina (C)
mine-chances = Probabilidades
try-from-here = Probar desde aquí
try-from-here-tip = Seguir desde esta jugada, como práctica (T)
previous-moment = Momento clave anterior
previous-move = Jugada anterior
next-move = Jugada siguiente
next-moment = Momento clave siguiente
playback-speed = Velocidad { $speed }×
luck-bad =
    { $all ->
        [1] La mina que pisaste fue mala suerte.
       *[other] Las minas que pisaste fueron mala suerte.
    }
luck-choice =
    { $all ->
        [1] La mina que pisaste fue una mala elección, no mala suerte.
       *[other] Las minas que pisaste fueron malas elecciones, no mala suerte.
    }
guesses-sound =
    { $all ->
        [1] Tu apuesta fue sensata.
       *[other] Las { $all } apuestas fueron sensatas.
    }
luck-mixed = Pisaste { $luck } de las minas por mala suerte y { $poor } por mala elección.
guess-poor = Tu apuesta fue más arriesgada de lo necesario.
guesses-poor = En { $poor } de { $all } apuestas arriesgaste más de lo necesario.
replay = Repetición
review-needs-server = La reproducción funciona, pero las valoraciones y las probabilidades de mina necesitan el servidor.
chances-shown = Probabilidades de mina visibles, en porcentaje.
chances-hidden = Probabilidades de mina ocultas.
move-where = Jugada { $move } de { $moves }. { $place }.
playback = Reproducción
summary = Resumen
judging = Valorando las jugadas…
review-late = Se agotó el tiempo, y algunas jugadas quedan sin valorar.
ask-again = Volver a pedir
review-on-device = Este dispositivo valoró las jugadas. Los patrones y las mejores apuestas necesitan el servidor.
review-end = Fin
move-pattern = Patrón: <link>{ $name }</link>
move-pattern-missed = Patrón no visto: <link>{ $name }</link>
pause-no-safe-tile = Ninguna casilla era segura con certeza.
pause-safe-tile = Había una casilla segura: { $name }.
replay-gone = Esta repetición no está en este dispositivo, que guarda las últimas { $kept } que abriste. <link>Abre su archivo</link>.
count-of = { $count } de { $all }
replay-clicks = Clics izquierdos, derechos, dobles
replay-effective = Clics efectivos
replay-openings = Aperturas, islas
replay-zini = Mínimo de clics (ZiNi)
figures = Cifras
unknown = Se desconoce
survival = Probabilidad de superar las apuestas
wasted-clicks = Clics perdidos
paused-for = Pausa de { $time }
move-number = Jugada { $move }
key-moments = Momentos clave
timeline = Jugada
review-no-moves = De esta partida solo se guardó el resultado, así que no hay jugadas que analizar.
review-no-game = Esta partida no está en este dispositivo.
see-your-games = Ver tus partidas
no-file-written = No se guardó ningún archivo.
replay-saved = Repetición guardada.

## Records

flagless = Tiempo sin banderas
noun-time = tiempo
noun-speed = 3BV/s
noun-efficiency = eficiencia
noun-flagless = tiempo sin banderas
game-count =
    { $count ->
        [one] { $count } partida
        [many] { $count } partidas
       *[other] { $count } partidas
    }
outcome-lost = derrota
outcome-won = victoria en { $time }
outcome-unfinished = sin terminar
outcome-unplayed = sin jugar
calendar-note-unfinished = Las fechas pasadas se abren como práctica, y las de borde discontinuo reanudan su intento.
calendar-note = Las fechas pasadas se abren como práctica.
earlier-month = Mes anterior
later-month = Mes siguiente
calendar = Calendario del Diario
chart-few =
    { $count ->
        [one] { $count } victoria: { $values }.
        [many] { $count } victorias: { $values }.
       *[other] { $count } victorias: { $values }.
    }
chart-medians = De { $wins } victorias, mediana de { $first } en las primeras { $count } y de { $last } en las últimas { $count }.
chart-needs-two = Un gráfico de { $noun } necesita dos victorias.
bests-set = Récords logrados
chart-table = { $title }, en orden cronológico
chart-as-table = { $title } en una tabla
chart-label = Gráfico de { $noun }, desde la victoria más antigua
legend-win = Victoria
legend-trend = Tendencia
legend-best = Récord en su día
erase-title = ¿Borrar todo?
erase-text = Todas las partidas, récords y ajustes, y el progreso del entrenador, se borran de este navegador. Solo una exportación puede recuperarlos. Los tiempos que publicaste siguen en la clasificación, y ya no podrás borrarlos.
erase-yes = Borrar todo
erase-no = Conservar todo
erased = Se ha borrado todo.
import-progress = Progreso de la importación
your-data = Tus datos
your-data-note = Las partidas, los récords y los ajustes solo están en este navegador. Expórtalos como copia de seguridad o para llevarlos a otro dispositivo. Al importar ves qué se añadirá antes de que cambie nada, y nada cuenta dos veces.
export = Exportar
save-csv = Guardar como CSV
erase = Borrar todo…
delete-game-title = ¿Borrar esta partida?
delete-game-text = { $title }, { $when }, sale de tus totales, récords y rachas. Solo una exportación puede recuperar la partida.
game-deleted = Partida borrada
game-bare = Una versión anterior de Sapper solo guardó el resultado de esta partida.
game-current-run = El intento de un Diario se puede borrar cuando acabe su día.
export-game = Exportar esta partida
games-all =
    { $count ->
        [one] { $count } partida.
        [many] { $count } partidas.
       *[other] { $count } partidas.
    }
games-found =
    { $count ->
        [one] { $count } partida encontrada.
        [many] { $count } partidas encontradas.
       *[other] { $count } partidas encontradas.
    }
result-only = Solo resultado
more-for = Más opciones de { $title }, { $when }
any = Todos
from = Desde
to = Hasta
outcome = Resultado
starred-only = Solo favoritas
show-more = Ver más
export-games = Exportar estas partidas
find-game = Buscar una partida
finished-games = Partidas terminadas
no-games = Cada partida que termines queda aquí, para analizarla jugada a jugada.
gain-finished =
    { $count ->
        [one] { $count } partida terminada
        [many] { $count } partidas terminadas
       *[other] { $count } partidas terminadas
    }
gain-unfinished =
    { $count ->
        [one] { $count } partida sin terminar
        [many] { $count } partidas sin terminar
       *[other] { $count } partidas sin terminar
    }
gain-further =
    { $count ->
        [one] { $count } partida sin terminar, más avanzada
        [many] { $count } partidas sin terminar, más avanzadas
       *[other] { $count } partidas sin terminar, más avanzadas
    }
gain-ended =
    { $count ->
        [one] { $count } final de una partida que aquí está sin terminar
        [many] { $count } finales de partidas que aquí están sin terminar
       *[other] { $count } finales de partidas que aquí están sin terminar
    }
gain-detailed =
    { $count ->
        [one] { $count } partida con la estrella cambiada o más detalle
        [many] { $count } partidas con la estrella cambiada o más detalle
       *[other] { $count } partidas con la estrella cambiada o más detalle
    }
gain-posts =
    { $count ->
        [one] { $count } publicación en la clasificación
        [many] { $count } publicaciones en la clasificación
       *[other] { $count } publicaciones en la clasificación
    }
gain-settings =
    { $count ->
        [one] { $count } ajuste
        [many] { $count } ajustes
       *[other] { $count } ajustes
    }
gain-trainer =
    { $count ->
        [one] { $count } entrada del progreso del entrenador
        [many] { $count } entradas del progreso del entrenador
       *[other] { $count } entradas del progreso del entrenador
    }
import-settings-stay =
    { $count ->
        [one] { $count } ajuste que aquí elegiste de otro modo no cambiará.
        [many] { $count } ajustes que aquí elegiste de otro modo no cambiarán.
       *[other] { $count } ajustes que aquí elegiste de otro modo no cambiarán.
    }
outcome-lost-after = derrota tras { $time }
clash-file-counts = { $title }: la partida del archivo ({ $theirs }) terminó antes y es la que cuenta. La de este dispositivo ({ $ours }) queda como práctica.
clash-ours-counts = { $title }: vale la partida de este dispositivo ({ $ours }). La del archivo ({ $theirs }) queda como práctica.
import-too-large = Un archivo de historial de Sapper ocupa como máximo 500 MB.
cancel = Cancelar
import-title = ¿Importar este archivo?
import-adds = Añade
import-clashes = Jugadas en ambos dispositivos
import-all-here = Todo lo que contiene este archivo ya está aquí.
import-nothing = No hay nada que añadir.
import-unchanged = No se cambió nada.
importing = Importando…
imported = Archivo importado.
imported-partly = Se importaron las partidas terminadas, pero no hubo espacio para todo lo demás. Libera espacio y vuelve a importar el archivo.
import-reading = Leyendo el archivo…
import-cut = Este archivo de historial está incompleto o dañado: no es un JSON entero.
import-bad-game = Este archivo de historial está dañado: su partida { $number } no es válida.
import-bad-part = Este archivo de historial está dañado: su parte «{ $part }» falta o no es válida.
import-foreign = Esto no es un archivo de historial de Sapper.
import-newer = Este archivo es de un Sapper más reciente.
import-no-room = El almacenamiento de este navegador está lleno o bloqueado.
keep-records = Conserva tu historial
keep-safari = Safari borra los datos de un sitio tras una semana sin visitas, salvo que esté en la pantalla de inicio.
keep-unpromised = No se ha comprometido a conservarlo, y puede borrarlo si falta espacio.
keep-safari-cure = Exporta el historial, elige Compartir y luego Añadir a pantalla de inicio (en un Mac, Añadir al Dock), e importa allí el archivo.
keep-install = Instala el juego o exporta una copia.
keep-install-by-menu = Instala el juego desde el menú del navegador, si lo permite, o exporta una copia.
keep-title = Este navegador podría borrar tu historial
install = Instalar
bests-bare =
    { $count ->
        [one] De { $count } partida antigua solo se conocen el tiempo y el resultado.
        [many] De { $count } partidas antiguas solo se conocen el tiempo y el resultado.
       *[other] De { $count } partidas antiguas solo se conocen el tiempo y el resultado.
    }
last-wins =
    { $count ->
        [one] { $count } victoria más reciente
        [many] Últimas { $count } victorias
       *[other] Últimas { $count } victorias
    }
causes-unknown =
    { $count ->
        [one] Se desconoce la causa de { $count } derrota: no hubo veredicto.
        [many] Se desconoce la causa de { $count } derrotas: no hubo veredicto.
       *[other] Se desconoce la causa de { $count } derrotas: no hubo veredicto.
    }
cause-share = Proporción
bests = Récords
bests-custom = Los tableros a medida varían de tamaño, así que no tienen récords.
best-link = { $value }: analizar la partida
form = Resultados recientes
wins-in-last = Victorias en las últimas { $count }
longest-streak = Mejor racha
medians = Medianas
no-wins = Los gráficos aparecen aquí tras dos victorias.
losses = Qué causó las derrotas
no-losses = No has perdido ninguna.
causes = Causas
cause = Causa
causes-note = Una apuesta es evitable si otra casilla era segura con certeza.
train-patterns = Entrenar los patrones
progress-introduction = Termina una partida y aquí verás tus récords de tiempo, 3BV/s, eficiencia y tiempo sin banderas, gráficos de su evolución y qué causó tus derrotas. Las prácticas no cuentan.
chart-last = Últimas { $count }
chart = Gráfico
chart-all = Todas
size-and-kind = Tamaño y tipo
progress = Progreso
star-tip = Marca esta partida como favorita para encontrarla en Historial
star = Marcar como favorita: { $title }, { $when }
discard-title = ¿Descartar esta partida?
discard-text = { $title } no se registrará ni se podrá reanudar.
discard-game = Descartar { $title }
game-discarded = Partida descartada
percent-open = { $percent }% abierto
unfinished-games = Partidas sin terminar
unfinished-note = Pulsa una para reanudarla. Aquí esperan hasta { $most }, además de los Diarios. Ninguna se descarta sin tu permiso.
show-all = Ver las { $count }
clicks = Clics
clicks-meaning = Para cavar: { $digs }. Banderas puestas o quitadas: { $flags }. Acordes, que cavan alrededor de un número: { $chords }.
zini-meaning = El mínimo aproximado de clics para despejar este tablero con banderas y acordes.
pace-meaning = El tiempo en que habrías ganado de haber mantenido tu velocidad.
pace = Tiempo previsto
new-best = Nuevo récord
best-was = Tu récord era { $time }
best-is = Tu récord es { $time }
beats-bests = Supera tu récord de { $bests }
play-daily = Jugar el Diario de hoy
try-size = Probar { $size }

## The leaderboard

entry-deletion-kept = La orden de borrado queda guardada y se reenviará en tu próxima visita.
entry-not-deleted = La entrada no se borró.
entry-waiting = Esperando al servidor
entry = { $time } en { $mode }
entry-delete-title = ¿Borrar esta entrada?
entry-delete-text = { $entry } sale de la clasificación y no se puede volver a publicar.
entry-deleted = Entrada borrada
your-entries = Tus entradas
entry-delete = Borrar { $entry }
entry-deletion-waiting = El borrado espera al servidor
no-entries = Gana en un tamaño estándar y elige «Publicar tiempo». Hasta entonces no se envía nada.
entry-gone = { $entry } ya no está en la clasificación.
post-earlier-name = Ya había llegado un envío anterior, así que este tiempo figura como <name>{ $name }</name>. Puedes borrarlo en la clasificación.
post-kept = Tu publicación como <name>{ $name }</name> queda guardada y se reenviará en tu próxima visita.
post-not-yet = Tu tiempo aún no se ha publicado.
post-terms = Se envían tu apodo, las jugadas de esta partida y su tique, para que el servidor reproduzca la victoria. Cualquiera podrá ver el apodo, el tiempo y el 3BV. Puedes borrar la entrada desde este dispositivo.
post-refused = No se pudo publicar { $entry }.
post-no-ticket = Este tiempo no se puede publicar: no había conexión con el servidor al empezar la partida, así que no puede comprobar el tablero.
post-old-ticket = Este tiempo no se puede publicar: su tablero se generó hace más de 7 días.
post-low-bbbv = Este tiempo no se puede publicar: hace falta un 3BV de { $least } o más.
post-waiting = Envío pendiente
post-time = Publicar tiempo
rank-number = Puesto { $rank }
post-name-unchanged = El apodo no cambió
rank-this-week = Puesto { $rank } esta semana
rank-its-week = Puesto { $rank } en su semana
post-slower = La tabla muestra el mejor tiempo de este apodo, que sigue siendo { $time }.
post = Publicar
post-deleted = Este tiempo se publicó y luego se borró.
see-leaderboard = Ver la clasificación
post-nickname = Apodo, hasta { $most } caracteres
posted = { $entry } se publicó como «{ $name }»: puesto { $rank }.
rank = Puesto
name = Nombre
fastest-on = Mejores tiempos en { $mode }
week-empty = Nadie publicó un tiempo esa semana.
set-first = Marca el primero
week-empty-so-far = Aún no hay tiempos esta semana.
no-leaderboard = Este servidor no tiene clasificación.
earlier-week = Semana anterior
later-week = Semana siguiente
fastest = Mejores tiempos
leaderboard-note = Figura el mejor tiempo de cada apodo. La semana empieza el lunes a las 00:00 UTC.

## Stuck?

says-estimate = estimación
says-guess = apuesta
stuck-at-odds =
    { $count ->
        [1] El número recuadrado no puede estar bien. Revísalo, junto con las casillas que lo rodean y los lados.
       *[other] Los { $count } números recuadrados no pueden estar todos bien. Revísalos, junto con las casillas que los rodean y los lados.
    }
lesson-link = Lección: { $name }
says-safe-if = segura si tus banderas están bien
says-mine-if = mina si tus banderas están bien
says-at-odds = no puede estar bien
place-beyond = Fuera de la vista
place-beyond-within = fuera de la vista
says-unsure = lectura dudosa
stuck-next-move = Jugada
stuck-show-all = Ver todo
stuck-draw = Dibujar
stuck-show = Mostrar
undo = Deshacer
stuck-keys = También puedes escribir a lo largo de una fila: de 0 a 8, un punto para una casilla tapada y F para una bandera.
your-position = Tu posición
stuck-brush = Qué dibuja un toque
stuck-tile-question = ¿Qué muestra esta casilla?
stuck-tile-shows = Qué muestra
stuck-is-safe = ¿Es segura?
stuck-working = Calculando…
stuck-show-move = Ver la próxima jugada
stuck-flagged = ¿Pusiste la bandera? Sigue:
stuck-dug = ¿Cavaste? Pulsa lo que salió:
share-answer = Compartir respuesta
stuck-choose = Elegir captura o archivo
stuck-introduction = Muéstrale a Sapper una posición de cualquier Buscaminas, o solo una parte. Encuentra tu próxima jugada y la demuestra.
stuck-own-game = ¿No sabes cómo seguir en tu partida de aquí? Vuelve a ella y pulsa <b>Pista</b>.
stuck-draw-it = Dibujarla
stuck-paste = También puedes pegar o soltar un archivo. Se envía al servidor para leerlo, y no se guarda allí.
stuck-text = O pega las casillas como texto
stuck-total = Total de minas, si lo sabes
stuck-read = Leer el texto
stuck-formats = Aquí también se abren tableros y repeticiones: enlaces e ID de partida; tableros MBF, ABF y JSON; repeticiones AVF, EVF, RMV y RAWVF, incluso en un ZIP.
list-replay =
    { $count ->
        [one] { $count } repetición
        [many] { $count } repeticiones
       *[other] { $count } repeticiones
    }
list-board =
    { $count ->
        [one] { $count } tablero
        [many] { $count } tableros
       *[other] { $count } tableros
    }
list-position =
    { $count ->
        [one] { $count } posición
        [many] { $count } posiciones
       *[other] { $count } posiciones
    }
grade-single = Un número
grade-pair = Dos números
grade-deep = Tres o más
grade-guess = Apuesta
grade-unknown = Desconocido
list-cut = Se muestran los primeros { $count }.
grade = Nivel
analyse = Analizar
stuck-two-readings = Esto se puede leer de dos formas. ¿Cuál es la tuya?
board-in-file = { $name }, tablero { $number }
board-number = Tablero { $number }
file-is-records = Esto es un historial de Sapper, no un tablero. Para añadirlo, elige Importar en Historial.
file-needs-server = Solo el servidor puede leer esto. Sin él, dibuja la posición o escríbela con ? para cada casilla tapada.
file-too-large = Este archivo es demasiado grande para abrirlo aquí.
file-empty = Este archivo está vacío.
reading-file = Leyendo el archivo { $file } de { $files }…
reading = Leyendo…
file-too-many = Solo se abren { $most } archivos a la vez. "sapper review" admite cualquier cantidad.
stuck-no-text = Primero pega o escribe algunas casillas.
share-answer-note = El enlace contiene las casillas, y ninguna imagen tuya.
side-name =
    { $side ->
        [top] Lado superior
        [right] Lado derecho
        [bottom] Lado inferior
       *[left] Lado izquierdo
    }
side-remove =
    { $side ->
        [top] Quitar la fila superior
        [right] Quitar la columna derecha
        [bottom] Quitar la fila inferior
       *[left] Quitar la columna izquierda
    }
side-add =
    { $side ->
        [top] Añadir una fila arriba
        [right] Añadir una columna a la derecha
        [bottom] Añadir una fila abajo
       *[left] Añadir una columna a la izquierda
    }
goes-on = Sigue
edge = Borde
goes-on-tip = El tablero puede seguir por aquí. Pulsa si termina.
edge-tip = El tablero termina aquí. Pulsa si sigue.
known-mine = mina conocida
total-rule = El total de minas es un número entero de 0 a { $most }.
whole-question = ¿Es el tablero entero?
whole-note = El total de minas solo ayuda si lo es.
whole-yes = Sí, entero
whole-no = No, sigue
total-field = Minas en total, si lo sabes
stuck-estimate = La casilla más segura ({ $place }) parece tener cerca del { $percent }% de riesgo.
stuck-about = Su probabilidad de mina ronda el { $percent }%.
stuck-density = Es una estimación, para un tablero en el que el { $density }% de las casillas son minas.
stuck-safe = Cava en la casilla ({ $place }): es segura.
stuck-mine = Marca la casilla ({ $place }): es una mina.
stuck-wrong-flags = La bandera ({ $place }) está mal, igual que todas las demás tachadas.
stuck-wrong-flag = La bandera ({ $place }) está mal: esa casilla es segura.
stuck-if-flags = Si tus banderas están bien, la casilla ({ $place }) es segura.
stuck-none-safe = Ninguna casilla es segura con certeza.
stuck-none-in-sight = Ninguna casilla a la vista es segura con certeza.
stuck-uncertain = Nada prueba qué hay en la casilla ({ $place }).
stuck-cleared = Aquí no queda ninguna casilla tapada.
stuck-late = Esta posición no se calculó a tiempo, así que no se afirma nada.
stuck-best = Mejor apuesta: { $place }, con un { $percent }% de probabilidad de mina.
stuck-safest = Apuesta más segura: { $place }, con un { $percent }% de probabilidad de mina.
stuck-chance = Su probabilidad de mina es del { $percent }%.
stuck-settle-unsure = La lectura de las casillas recuadradas es dudosa. Fijarlas podría resolverlo.
stuck-settle-more = Ver más tablero podría resolverlo. Si termina en un lado, pulsa ese lado.
stuck-settle-total = Saber el total de minas podría resolverlo.
stuck-trusts-flags = Los números solos no lo prueban: aquí cada bandera se toma por una mina.
stuck-flags-at-odds = Tus banderas no pueden estar todas bien, aunque de ninguna en concreto se prueba que esté mal.
stuck-key-counts = Seguras con certeza: { $safe }. Minas con certeza: { $mined }.
stuck-key-dashed = Las casillas de borde discontinuo solo se deducen si tus banderas están bien.
stuck-key-estimates = Cada cifra estima la probabilidad de mina de una casilla, en porcentaje, para un tablero en el que el { $density }% de las casillas son minas.
stuck-key-chances = Cada cifra es la probabilidad de mina de una casilla, en porcentaje.

## Sharing and challenges

link = Enlace
link-copied = Enlace copiado.
link-selected = El enlace está seleccionado: cópialo de ahí.
copy-link = Copiar enlace
send-link = Enviar enlace
picture-saved = Imagen guardada.
picture-copied = Imagen copiada.
save = Guardar
share-picture = Enviar imagen
format-tatham = ID de Tatham
format-text = Texto
share-board-note = Se abre como práctica, con la misma primera jugada.
share-board = Compartir tablero
save-as-file = Guardar como archivo
challenge-damaged = El enlace de este reto está dañado o incompleto. Pídelo otra vez.
challenge-not-won = Las jugadas de este reto no ganan su tablero.
challenge-too-long = Este enlace es demasiado largo para ser un reto.
challenge-newer = Este reto necesita una versión más reciente. Recarga la página.
challenge-nickname = Tu apodo, si quieres
challenge-secret-note = El enlace contiene tu tiempo y tu ritmo, y no revela ninguna casilla.
challenge-note = El enlace contiene el tablero y tu partida. Ningún servidor guarda nada de ello.
challenge-friend = Retar a un amigo
challenge-back = Devolver el reto
challenge-copied = Enlace copiado. Envíaselo a tu amigo.
your-friend = Tu amigo
race-they-win = Esta la gana { $name }.
race-neither = Ninguno de los dos lo despejó.
race-only-you = Tú lo despejaste, y { $name } no.
race-tie = Empate exacto.
race-faster = Tardaste { $time } menos que { $name }.
race-slower = { $name } tardó { $time } menos.
player = Jugador
race-splits = Segundos en cada cuarto del tablero. Se señala el más rápido.
strike-count =
    { $count ->
        [0] Sin fallos
        [one] { $count } fallo
        [many] { $count } fallos
       *[other] { $count } fallos
    }
share-text = Enviar como texto
text-copied = Texto copiado.
your-run = Tu intento
text-selected = El texto está seleccionado: cópialo de ahí.
dial-label = Un dial de tus jugadas. { $time }, { $outcome }.
dial-note = Muestra tu ritmo y no revela ninguna casilla.
share-run = Compartir tu intento
beat-dig = cavar
beat-chord = acorde
beat-flag = bandera
beat-strike = fallo
invitation-board = { $name } despejó este tablero { $size } en { $time }.
invitation-daily = { $name } despejó el Diario del { $date } en { $time }.
invitation-lost = { $name } perdió el Diario del { $date } tras { $time }.
invitation-strikes = Fallos: { $count }
play-again = Jugar otra vez
invitation-own = Este es tu propio reto. Envía su enlace a un amigo.
invitation-early = Ese Diario aún no ha salido aquí. Vuelve a abrir este enlace en su día.
invitation-run = Compite jugando el Diario de hoy: un intento, tres fallos.
invitation-practice = Compite en el mismo tablero. Es práctica, así que tu historial no cambia.
take-challenge = Aceptar el reto
race = Carrera

## The first game

first-game-ready = Cinco casillas ocultan minas. Abre todas las demás para ganar. Pulsa la casilla del aro para cavar en ella.
first-game-lost = Era una mina, y eso acaba una partida de verdad. Aquí puedes deshacerlo.
first-game-won = Lo despejaste, y sin adivinar. En eso consiste el juego.
learn-hold = Mantén pulsada una casilla para ponerle o quitarle la bandera.
learn-right-click = Haz clic derecho en una casilla, o pulsa F, para ponerle o quitarle la bandera.
learn-unproved = Los números no prueban que haya una mina bajo la bandera recuadrada.
learn-safe = Este { $number } ya toca todas sus minas, así que las casillas recuadradas son seguras. Cava en ellas.
learn-mines = A este { $number } le quedan las casillas justas, así que cada casilla recuadrada es una mina.
learn-numbers = Un número cuenta las minas que lo tocan, también en diagonal.
says-outlined = recuadrada
take-back = Deshacer
real-game = Jugar de verdad

## The trainer

level-1 = Un número
level-2 = Dos números
level-3 = Disfrazados
level-4 = Tres o más
level-5 = El recuento de minas
practice-done = Listo por hoy: acertaste { $right } de { $all }.
practice-tomorrow = Mañana habrá cinco más.
puzzle-solved = Encontraste todo lo que se puede probar.
next-puzzle = Siguiente ejercicio
finish = Terminar
practise-these =
    { $count ->
        [1] Practicar el error
       *[other] Practicar los { $count } errores
    }
practise-position = Practicar esta posición
mistakes-later = Errores que volverán: { $count }. El primero vuelve { $when }.
practise-due =
    { $count ->
        [one] Practicar { $count } error
        [many] Practicar { $count } errores
       *[other] Practicar { $count } errores
    }
of-tries = de { $count }
lesson-start = Empezar: { $name }
lesson-next = Siguiente: { $name }
daily-practice = Ejercicios de hoy
practice-go-on = Seguir: { $tried } de { $all }
practice-start = Empezar los cinco de hoy
practice-note = Cinco ejercicios, sacados de tus errores y tus puntos débiles.
mistakes-none = Cuando cavas en una mina evidente, adivinas sin necesidad o pierdes por una bandera errónea, la posición llega aquí como ejercicio.
mistakes-note = Cada uno vuelve a intervalos más largos, hasta que lo aciertes cuatro veces seguidas.
mistakes-learned = Has aprendido { $count }.
your-mistakes = Tus errores
none = Ninguno
weak-spots-none = Resuelve ejercicios o analiza tus partidas para ver cuánto dominas cada patrón.
weak-spots = Tus puntos débiles
pattern = Patrón
puzzles = Ejercicios
practise-weakest = Practicar el más débil: { $name }
accuracy = Aciertos y tiempo
accuracy-note = Tus intentos recientes, desde el patrón más débil: cuántos acertaste y cuánto tardaste en cada acierto.
finished = Terminada
lessons = Lecciones
puzzle-solved-in = Encontraste todo lo que se puede probar, en { $time }.
lesson-finished = Con esto termina la lección.
solved-count = Resueltos: { $count }
try-one = Probar uno
skip = Saltar
see-why = Ver por qué
another = Otro
next-lesson = Siguiente lección
slip-certain_mine = Tu mina evidente
slip-needless_guess = Tu apuesta evitable
slip-wrong_flag = Tu bandera errónea
your-mistake = Tu error
next-mistake = Siguiente error
mistake-returns = Vuelve { $when }.
mistake-learned = Este ya lo has aprendido, así que no volverá.
mistake-none = Aquí no hay ningún error pendiente.
mistake-dropped = Ahí no se podía probar nada, así que no fue un error, y se descarta.
due-count = { $count } por repasar
drop-it = Descartar
trainer-offline = Esta parte del entrenador aún no está en el dispositivo.
says-marked-safe = marcada como segura
says-unmarked = sin marcar
marked-safe =
    { $count ->
        [one] { $count } casilla marcada como segura.
        [many] { $count } casillas marcadas como seguras.
       *[other] { $count } casillas marcadas como seguras.
    }
puzzle = Ejercicio
says-you-flagged = le pusiste bandera
puzzle-all-proved = Eso es todo lo que se puede probar aquí.
refuted-mine = Estas minas cuadran con todos los números, y la casilla del aro<unseen> ({ $place })</unseen> no es una de ellas.
refuted-safe = Estas minas cuadran con todos los números, y la casilla del aro<unseen> ({ $place })</unseen> es una de ellas.
puzzle-task = Cava en cada casilla que tenga que ser segura y pon bandera en cada una que tenga que ser mina. Deja el resto.
puzzle-mark-first = Primero marca una casilla.
puzzle-missed =
    { $count ->
        [one] Tus marcas están bien, pero se puede deducir { $count } casilla más.
        [many] Tus marcas están bien, pero se pueden deducir { $count } casillas más.
       *[other] Tus marcas están bien, pero se pueden deducir { $count } casillas más.
    }
answer-guess = Eso fue adivinar.
answer-wrong = No es así.
answer-right = Correcto.
answer-partial = Falta algo.
show-proof = Ver la prueba
give-up = Me rindo
check = Comprobar
back-to-lessons = Volver a las lecciones

## Lessons

teach-all-mines = Un número cuenta las minas de las ocho casillas que lo rodean. Cuando solo toca tantas casillas tapadas como minas le faltan, todas ellas son minas.
teach-all-safe = Cuando un número ya toca todas sus minas, no le cabe otra. Todas las demás casillas tapadas que lo rodean son seguras.
teach-1-1 = Dos 1 están juntos ante una pared de casillas tapadas, y el primero solo toca dos. Su mina está en una de esas dos, y el segundo 1 toca ambas. Así que la tercera casilla del segundo 1 es segura.
teach-1-2 = Un 1 y un 2 están juntos ante una pared. En las dos casillas que comparten solo cabe una mina, así que la otra está en la tercera casilla del 2. Eso completa el 1, y la casilla que solo él toca es segura.
teach-1-1-corner = El 1-1 también funciona en una esquina. Si un 1 toca todas las casillas tapadas de otro, comparten su mina. Todas sus demás casillas son seguras, sean cuantas sean.
teach-1-2-corner = El 1-2 también funciona en una esquina. Si el 2 tiene una sola casilla que el 1 no alcanza, esa es una mina. Entonces todas las casillas exclusivas del 1 son seguras.
teach-1-2-1 = Es un 1-2 leído desde ambos extremos. Las minas están frente a los dos 1. La casilla frente al 2 es segura, y también la que está más allá de cada 1.
teach-1-2-2-1 = Son dos 1-2, espalda con espalda. Las minas están frente a los dos 2. Las casillas frente a cada 1, y más allá de ellos, son seguras.
teach-1-1-reduced = Antes de leer un número, réstale las minas conocidas, que llevan bandera. Un 2 junto a una mina conocida es un 1, igual que un 3 junto a dos. Muchas filas de números raros resultan ser un 1-1.
teach-1-2-reduced = Resta a cada número las minas conocidas y busca un 1 junto a un 2. Un 2-3 que comparte una mina conocida es un 1-2, igual que un 2-2 en el que solo el primero toca una.
teach-1-2-1-reduced = Restadas las minas conocidas, un 2-3-2 o un 2-2-1 puede ser un 1-2-1. Las minas están frente a sus dos extremos, y el resto es seguro.
teach-1-2-2-1-reduced = Restadas las minas conocidas, cuatro números en fila pueden ser un 1-2-2-1. Las minas están frente a los dos del centro, y el resto es seguro.
teach-hole = Un número está en un hueco de la pared. El número de detrás necesita una mina, en una de las casillas a los lados del hueco. Si el número del hueco también necesita solo una, las casillas del fondo son seguras.
teach-pair = Todo patrón de dos números es la misma idea. Pregúntate cuántas minas puede haber en las casillas que comparten, como máximo y como mínimo. Luego mira qué queda para las casillas que solo toca uno de ellos.
teach-1-3-1-corner = Un 3 está en una esquina, entre dos 1. Cada 1 solo le permite una mina por ese lado, así que la tercera está en la casilla de la esquina. La casilla más alejada de cada 1 es segura.
teach-2-2-2-corner = Tres 2 doblan una esquina. Cada 2 exterior debe poner al menos una mina en las casillas que comparte con el del centro. Eso completa el 2 del centro, así que la casilla de la esquina es segura y la más alejada de cada 2 exterior es una mina.
teach-chain = A veces ningún par de números basta. Busca casillas que deban contener un número conocido de minas, aunque no sepas en cuáles. Lleva esa cuenta al número siguiente, y así hasta que se decida una casilla.
teach-count = Cerca del final, el contador de minas también da información. Calcula el mínimo de minas que necesitan los números, o el máximo que admiten. Si eso agota el recuento, las demás casillas quedan decididas.

## Our numbers

numbers-introduction = Estas cifras son las que dio la auditoría de Sapper { $version } el { $date }. Cualquiera puede repetirla con <code>{ $command }</code>.
audit-passed = Superada
audit-failed = Fallida

## How to play

help-game = El juego
help-goal = Abre todas las casillas que no oculten una mina. Si cavas en una mina, pierdes.
help-number-picture = Un 1 con ocho vecinas: siete están abiertas y la octava tiene bandera
help-number = Un número cuenta las minas de las ocho casillas que lo rodean. Este 1 del centro solo toca una casilla tapada, así que esa es la mina. Una casilla vacía no toca ninguna, y abre sus vecinas por ti.
help-flags = Las banderas son tus apuntes. Evitan que caves en una casilla por error y restan uno al contador, pero puedes ganar sin ninguna.
help-learn = <learn>La primera partida</learn> enseña todo esto en un minuto.
help-boards = Los tableros y la primera jugada
help-label = En la etiqueta sobre el tablero se eligen el tamaño y el tipo, y ahí están los ajustes.
help-custom-tiles = De 5 × 5 a 30 × 24
help-custom-mines = Hasta el 35%, y hasta 251
help-classic = <b>Clásico.</b> Cava donde quieras: las minas se colocan después, fuera de esa casilla y de sus vecinas. Más adelante quizá tengas que adivinar.
help-no-guess = <b>Sin adivinar (NG).</b> Empieza en el aro. Desde ahí, basta leer uno o dos números cada vez para despejar todo el tablero.
help-hard = <b>Difícil.</b> Tampoco hay que adivinar, pero en algún punto necesitarás tres o más números a la vez, o el contador.
help-controls = Controles
help-to = Acción
help-touch = Táctil
help-mouse = Ratón
help-keys = Teclas
help-tap = Tocar
help-left = Izquierdo
help-dig-keys = <kbd>Enter</kbd> <kbd>D</kbd>
help-hold = Mantener
help-right = Derecho
help-flag-keys = <kbd>F</kbd> <kbd>Espacio</kbd>
help-tap-number = Tocar un número
help-chord-buttons = Izquierdo, central o ambos
help-chord-keys = <kbd>Enter</kbd> <kbd>D</kbd> <kbd>Espacio</kbd>
help-move = Mover
help-drag = Arrastrar
help-wheel = Rueda
help-arrows = Flechas; cinco casillas con <kbd>Mayús</kbd>
help-hint-button = El botón Pista
help-new-button = El botón Nueva
help-zoom = Zoom
help-pinch = Pellizcar
help-tile-size = Tamaño de casilla, en Ajustes
help-tools = El botón Bandera, bajo el tablero, intercambia tocar y mantener. Para anular un toque, desliza el dedo hacia fuera.
help-pointer = Con el ratón sobre el tablero, <kbd>D</kbd>, <kbd>F</kbd> y <kbd>Espacio</kbd> actúan en la casilla que hay debajo, hasta que uses las flechas. Para el clic 1,5, pon la bandera con el botón derecho, no lo sueltes y haz clic en un número con el izquierdo.
help-chord-picture = Un 1 junto a una bandera: sus otras vecinas tapadas son seguras
help-chords = <b>Acordes (chording).</b> Pulsa un número que ya tenga todas sus banderas y se cava de una vez en el resto de sus vecinas. Si una de esas banderas está mal, darás con una mina.
help-tips = Consejos
help-sure-things = <b>Primero, lo evidente.</b> Si un número ya tiene todas sus minas, sus demás vecinas son seguras. Si solo tiene tantas vecinas tapadas como minas le faltan, hay una mina en cada una. Busca estos casos por el tablero antes de pensar a fondo.
help-compare-picture = Dos 1 juntos en el borde izquierdo: la tercera casilla tapada es segura
help-compare = <b>Compara dos números.</b> El 1 del borde tiene su mina en una de dos casillas. El 1 siguiente toca ambas, así que también está completo, y su tercera casilla es segura.
help-1-2-1-picture = 1, 2, 1 bajo cinco casillas tapadas: una mina sobre cada 1, y el resto seguro
help-1-2-1 = <b>1-2-1.</b> En una pared recta, el 2 necesita una mina más que cada 1 y, por cada uno, tiene una casilla que ese 1 no alcanza. Así que las minas están frente a los dos 1, y la casilla frente al 2 es segura.
help-counter = <b>Usa el contador al final.</b> Cuando quedan pocas casillas, dos disposiciones pueden cuadrar con los números y solo una tener la cantidad correcta de minas.
help-strike = <b>Tras un fallo,</b> la mina desactivada cuenta como bandera. Vuelve a mirar los números que la rodean y revisa las banderas que te llevaron ahí.
help-hints = Pistas y análisis
help-hint = <b>Pista</b> ilumina los números que hay que mirar. Vuelve a pulsar para ver qué prueban, y por qué, paso a paso hasta una casilla en la que puedas cavar. Se omiten los pasos que ya marcaste con bandera. Una pista convierte la partida en práctica, y el Diario no tiene pistas.
help-why = <b>¿Por qué?</b> aparece tras una derrota que la lógica podía evitar, y muestra la prueba. <b>Continuar</b> deshace la jugada fatal y sigue como práctica.
help-review = <b>Análisis</b> reproduce una partida terminada y valora cada jugada según lo que podías ver. Adivinar es una apuesta forzada si ninguna casilla era segura con certeza, y evitable si alguna lo era. Pulsa una casilla para encontrar la jugada que la abrió, o Probar desde aquí para seguir como práctica. Todas tus partidas están en el <records>Historial</records>.
help-review-keys = En un análisis, las flechas izquierda y derecha retroceden y avanzan o, con <kbd>Mayús</kbd>, saltan entre apuestas y pausas largas. <kbd>Espacio</kbd> reproduce, <kbd>C</kbd> muestra la probabilidad de mina de cada casilla en porcentaje y <kbd>T</kbd> prueba desde ahí.
help-daily-title = El Campo Minado Diario
help-daily = Cada día, todo el mundo recibe el mismo tablero Sin adivinar, de 16 × 16 con 40 minas, y un solo intento. Las dos primeras minas que pises se desactivan y cuestan 15 segundos cada una. La tercera acaba el intento.
help-streak = Gana en días seguidos para formar una racha; una derrota o un día sin jugar la corta. Después puedes repetir el tablero como práctica y compartir un dial de tu intento que no revela ninguna casilla. Los Diarios pasados están en el calendario del <records>Historial</records>.
help-questions = Preguntas
help-ask-figures = ¿Qué son el 3BV y la eficiencia?
help-answer-figures = El 3BV es el mínimo de veces que hay que cavar para despejar un tablero sin acordes, así que mide cuánto trabajo da. 3BV/s es tu ritmo. La eficiencia es el 3BV dividido entre tus clics, incluidos los perdidos; con buenos acordes supera el 100%. ZiNi estima el mínimo de clics con acordes, para quien conociera las minas. El <records>Historial</records> muestra tus cifras en gráficos.
help-ask-ring = ¿Por qué debo empezar en el aro?
help-answer-ring = Se demostró que el tablero tiene solución desde esa casilla. Desde otra, la prueba podría no valer. En Ajustes puedes hacer que se abra sola.
help-ask-luck = ¿Perdí por mala suerte?
help-answer-luck = Tras una derrota en Juego libre, Sapper calcula qué permitían los números abiertos y pone un visto en cada casilla que era segura con certeza. También lo hace sin conexión.
help-ask-stuck = ¿Sapper ayuda con otro buscaminas?
help-answer-stuck = Sí. Dale una captura a <solve>¿Sin salida?</solve>: encuentra tu siguiente jugada y la demuestra. El <train>Entrenador</train> enseña los patrones de esas jugadas.
help-ask-challenge = ¿Cómo reto a alguien?
help-answer-challenge = Tras ganar, pulsa «Compartir» y luego «Retar a un amigo». Competirá contra tu ritmo en el mismo tablero y podrá devolverte el reto. El enlace lo contiene todo, y el del tablero de hoy no revela ninguna casilla.
help-ask-midnight = ¿Cuándo cambia el Diario?
help-answer-midnight = A medianoche según tu dispositivo, así que tus amigos de más al este lo ven antes. Un intento que pasa de la medianoche cuenta para el día en que empezó.
help-ask-quit = ¿Y si lo dejo?
help-answer-quit = Si cierras u ocultas la página, el reloj se detiene; la partida sigue ahí cuando vuelves. Nueva y el selector de tablero abandonan una partida de Juego libre, sin registrar nada. Tras abrir un enlace, repetir un tablero o ir a un Diario, la partida espera en el <records>Historial</records>. El intento del Diario no se puede reiniciar, pero te espera.
help-ask-records = ¿Dónde se guarda mi historial?
help-answer-records = Solo en este navegador: no hay cuentas, cookies ni rastreadores. Expórtalo desde Historial para guardar una copia o trasladarlo. Las prácticas, como los tableros repetidos, los enlaces y los Diarios pasados, nunca cambian tus resultados.
help-evidence = Cómo lo sabemos
help-numbers = <numbers>Nuestras cifras</numbers> muestra las comprobaciones que respaldan los tableros y los veredictos.

## Proofs

number-word =
    { $count ->
        [0] cero
        [1] una
        [2] dos
        [3] tres
        [4] cuatro
        [5] cinco
        [6] seis
        [7] siete
        [8] ocho
        [9] nueve
       *[other] { $count }
    }
step-blank =
    { $safe ->
        [1] Esta <this>casilla vacía</this> no toca ninguna mina: <safe>su vecina tapada</safe> es segura.
       *[other] Esta <this>casilla vacía</this> no toca ninguna mina: <safe>sus { WORD($safe) } vecinas tapadas</safe> son seguras.
    }
step-full =
    Este <this>{ $this }</this> ya toca { $this ->
        [1] una mina
       *[other] { WORD($this) } minas
    }: { $safe ->
        [1] <safe>su otra casilla tapada</safe> es segura
       *[other] <safe>sus otras { WORD($safe) } casillas tapadas</safe> son seguras
    }.
step-mines =
    { $mined ->
        [1] <mined>esa casilla</mined> es una mina
        [2] <mined>ambas</mined> son minas
       *[other] <mined>las { WORD($mined) }</mined> son minas
    }
step-others-safe =
    { $safe ->
        [1] <safe>su otra casilla</safe> es segura
       *[other] <safe>sus otras { WORD($safe) } casillas</safe> son seguras
    }
step-only =
    { $mined ->
        [1] Este <this>{ $this }</this> solo toca una casilla tapada: { step-mines }.
       *[other] Este <this>{ $this }</this> solo toca { WORD($mined) } casillas tapadas: { step-mines }.
    }
step-needs =
    { $mined ->
        [1] Este <this>{ $this }</this> aún necesita una mina, y solo le queda una casilla: { step-mines }.
       *[other] Este <this>{ $this }</this> aún necesita { WORD($mined) } minas, y solo le quedan { WORD($mined) } casillas: { step-mines }.
    }
step-pattern = Un patrón { $name }.
step-hidden-pattern = Un patrón { $name }, oculto en { $shown }.
step-more =
    { $reduced ->
        [yes] Restadas las minas conocidas, este
       *[no] Este
    } <this>{ $this }</this> necesita { $mined ->
        [1] una mina
       *[other] { WORD($mined) } minas
    } más que aquel <that>{ $that }</that>, y solo tiene { $mined ->
        [1] una casilla exclusiva
       *[other] { WORD($mined) } casillas exclusivas
    }: { step-mines }.
step-then-fill = Entonces las casillas que comparten completan aquel <that>{ $that }</that>, así que { step-others-safe }.
step-within =
    { $reduced ->
        [yes] Restadas las minas conocidas, este
       *[no] Este
    } <this>{ $this }</this> necesita { $need ->
        [1] una mina
       *[other] { WORD($need) } minas
    } y comparte todas las casillas que le quedan con aquel <that>{ $that }</that>. Esas casillas completan también aquel <that>{ $that }</that>, así que { step-others-safe }.
step-corner = Una esquina { $name }.
step-outcome =
    { $safe ->
        [0]
            { $mined ->
                [1] pone una mina en <mined>la casilla señalada</mined>
               *[other] pone minas en <mined>las { WORD($mined) } casillas señaladas</mined>
            }
       *[other]
            deja <safe>{ $safe ->
                [1] la casilla señalada
               *[other] las { WORD($safe) } casillas señaladas
            }</safe> { $mined ->
                [0] sin mina
                [1] sin mina y pone una mina en <mined>otra</mined>
               *[other] sin mina y pone minas en <mined>otras { WORD($mined) }</mined>
            }
    }
step-together = Considera juntos <this>estos { WORD($numbers) } números</this>. Toda forma de darles todas sus minas { step-outcome }.
step-found =
    { $total ->
        [1] 1 mina
       *[other] { $total } minas
    } en total, { $found ->
        [0] ninguna encontrada
        [1] 1 encontrada
       *[other] { $found } encontradas
    }
step-count = Decide el recuento de minas: { step-found }.
step-none-left =
    { $safe ->
        [1] No queda ninguna mina, así que <safe>la casilla señalada</safe> es segura.
       *[other] No queda ninguna mina, así que <safe>las { WORD($safe) } casillas señaladas</safe> son seguras.
    }
step-as-many =
    { $left ->
        [1] Queda una mina, y una sola casilla: <mined>es una mina</mined>.
        [2] Quedan dos minas, y otras tantas casillas: <mined>ambas son minas</mined>.
       *[other] Quedan { WORD($left) } minas, y otras tantas casillas: <mined>las { WORD($left) } son minas</mined>.
    }
step-elsewhere =
    { $left ->
        [1] Queda una mina
       *[other] Quedan { WORD($left) } minas
    }, y { $numbers ->
        [1] <this>este número</this> necesita
       *[other] <this>estos { WORD($numbers) } números</this> necesitan
    } { $left ->
        [1] esa mina
        [2] ambas
       *[other] las { WORD($left) }
    }: { $safe ->
        [1] <safe>la casilla fuera de su alcance</safe> es segura
       *[other] <safe>las { WORD($safe) } casillas fuera de su alcance</safe> son seguras
    }.
step-placings =
    { $left ->
        [1] Queda una mina, y toda forma de colocarla
       *[other] Quedan { WORD($left) } minas, y toda forma de colocarlas
    } que cuadre con <this>{ $numbers ->
        [1] este número
       *[other] estos { WORD($numbers) } números
    }</this> { step-outcome }.
step-unargued = Juntos, <this>estos números</this> deciden la casilla señalada. La prueba completa necesita conexión.
step-uncounted = El recuento de minas decide la casilla señalada. La prueba completa necesita conexión.
line-this =
    { $fact ->
        [needs]
            { $count ->
                [1] Este <this>{ $this }</this> necesita una mina
               *[other] Este <this>{ $this }</this> necesita { WORD($count) } minas
            }
        [more]
            { $count ->
                [1] Este <this>{ $this }</this> necesita una mina más
               *[other] Este <this>{ $this }</this> necesita { WORD($count) } minas más
            }
        [safe] <this>{ $this }</this> es segura
        [mine] <this>{ $this }</this> es una mina
        [mines] <this>{ $this }</this> solo contiene minas
        [least]
            { $count ->
                [1] <this>{ $this }</this> contiene al menos una mina
               *[other] <this>{ $this }</this> contiene al menos { WORD($count) } minas
            }
        [most]
            { $count ->
                [1] <this>{ $this }</this> contiene como máximo una mina
               *[other] <this>{ $this }</this> contiene como máximo { WORD($count) } minas
            }
       *[exactly]
            { $count ->
                [1] <this>{ $this }</this> contiene exactamente una mina
               *[other] <this>{ $this }</this> contiene exactamente { WORD($count) } minas
            }
    }
line-place =
    { $place ->
        [number] junto a aquel <that>{ $that }</that>
       *[region] en <that>{ $that }</that>
    }
line-lies = { line-this } y queda { line-place }.
line-overlaps =
    { line-this }, y { $shared ->
        [1] una de sus casillas está
       *[other] { WORD($shared) } de sus casillas están
    } { line-place }.
line-inside = { line-this }, y todas sus casillas están { line-place }.
line-at-most =
    { line-this }, así que las casillas compartidas { line-place } tienen como máximo { $puts ->
        [1] una mina
       *[other] { WORD($puts) } minas
    }.
line-at-least =
    { line-this }, y solo { $own ->
        [1] una de sus casillas no está
       *[other] { WORD($own) } de sus casillas no están
    } { line-place }, así que las compartidas tienen al menos { $puts ->
        [1] una mina
       *[other] { WORD($puts) } minas
    }.
line-result =
    { $result ->
        [safe]
            { $size ->
                [1] es segura
               *[other] son seguras
            }
        [mines]
            { $size ->
                [1] es una mina
                [2] contienen dos: ambas son minas
               *[other] contienen { WORD($size) }: las { WORD($size) } son minas
            }
        [least] contienen al menos { WORD($bound) }
        [most] contienen como máximo { WORD($bound) }
       *[exactly] contienen exactamente { WORD($bound) }
    }
line-rest =
    { $fact ->
        [needs]
            { $count ->
                [1] Aquel <that>{ $that }</that> necesita una mina
               *[other] Aquel <that>{ $that }</that> necesita { WORD($count) } minas
            }
        [more]
            { $count ->
                [1] Aquel <that>{ $that }</that> necesita una mina más
               *[other] Aquel <that>{ $that }</that> necesita { WORD($count) } minas más
            }
        [safe] <that>{ $that }</that> es segura
        [mine] <that>{ $that }</that> es una mina
        [mines] <that>{ $that }</that> solo contiene minas
        [least]
            { $count ->
                [1] <that>{ $that }</that> contiene al menos una mina
               *[other] <that>{ $that }</that> contiene al menos { WORD($count) } minas
            }
        [most]
            { $count ->
                [1] <that>{ $that }</that> contiene como máximo una mina
               *[other] <that>{ $that }</that> contiene como máximo { WORD($count) } minas
            }
       *[exactly]
            { $count ->
                [1] <that>{ $that }</that> contiene exactamente una mina
               *[other] <that>{ $that }</that> contiene exactamente { WORD($count) } minas
            }
    }, así que { $size ->
        [1] su otra casilla
       *[other] sus otras { WORD($size) } casillas
    }, <result>{ $name }</result>, { line-result }.
line-total =
    { $size ->
        [1] { step-found }. Así que la casilla restante, <result>{ $name }</result>, { line-result }.
       *[other] { step-found }. Así que las { WORD($size) } casillas restantes, <result>{ $name }</result>, { line-result }.
    }
line-clash =
    { $fact ->
        [needs]
            { $count ->
                [0] Pero aquel <that>{ $that }</that> no necesita ninguna mina
                [1] Pero aquel <that>{ $that }</that> solo necesita una mina
               *[other] Pero aquel <that>{ $that }</that> solo necesita { WORD($count) } minas
            }
        [more]
            { $count ->
                [0] Pero aquel <that>{ $that }</that> no necesita más minas
                [1] Pero aquel <that>{ $that }</that> solo necesita una mina más
               *[other] Pero aquel <that>{ $that }</that> solo necesita { WORD($count) } minas más
            }
        [safe] Pero <that>{ $that }</that> es segura
        [mine] Pero <that>{ $that }</that> es una mina
        [mines] Pero <that>{ $that }</that> solo contiene minas
        [most]
            { $count ->
                [1] Pero <that>{ $that }</that> contiene como máximo una mina
               *[other] Pero <that>{ $that }</that> contiene como máximo { WORD($count) } minas
            }
       *[exactly]
            { $count ->
                [1] Pero <that>{ $that }</that> solo contiene una mina
               *[other] Pero <that>{ $that }</that> solo contiene { WORD($count) } minas
            }
    }. <result>Imposible</result>.
line-suppose =
    { $state ->
        [mine] Supón que la casilla <result>{ $name }</result> es una mina.
       *[safe] Supón que la casilla <result>{ $name }</result> es segura.
    }
line-refuted =
    { $state ->
        [mine] Así que <result>{ $name }</result> no puede ser segura: es una mina.
       *[safe] Así que <result>{ $name }</result> no puede ser una mina: es segura.
    }

## Patterns

pattern-all-mines = Las casillas justas
pattern-all-safe = Todas las minas halladas
pattern-1-1 = 1-1 en una pared
pattern-1-2 = 1-2 en una pared
pattern-1-1-corner = 1-1 en una esquina
pattern-1-2-corner = 1-2 en una esquina
pattern-1-2-1 = 1-2-1
pattern-1-2-2-1 = 1-2-2-1
pattern-1-1-reduced = 1-1 oculto
pattern-1-2-reduced = 1-2 oculto
pattern-1-2-1-reduced = 1-2-1 oculto
pattern-1-2-2-1-reduced = 1-2-2-1 oculto
pattern-hole = Un hueco en la pared
pattern-pair = Dos números cualesquiera
pattern-1-3-1-corner = La esquina 1-3-1
pattern-2-2-2-corner = La esquina 2-2-2
pattern-chain = Una cadena de números
pattern-count = Contar las minas

## Advice

advice-coin-toss = Nada en otra parte podrá resolver este 50/50, así que no ganas nada con esperar.
advice-unavoidable = Nada en otra parte podrá evitar esta apuesta, así que no ganas nada con esperar.
advice-safe = Esta casilla es segura con certeza.
advice-safe-or-toss = Esta casilla o es segura o es la mitad de un 50/50, así que esperar no reduce su riesgo.
advice-safest = Ninguna casilla es más segura que esta.
advice-tells = La casilla más segura no te diría nada, y esta puede hacerlo.
advice-leads-on = La casilla más segura te obligaría a adivinar otra vez. Esta puede abrir camino.
advice-better-later = Otra casilla es más segura ahora, pero esta deja mejores opciones para el resto de la partida.
advice-cleared = Todas las casillas seguras están abiertas.

## Refusals of a position

position-empty = La posición no tiene casillas.
position-too-large = Una posición tiene como máximo { $most } × { $most } casillas, no { $width } × { $height }.
position-total-of-part = El total de minas no dice nada de una parte del tablero, pues puede haber cualquier cantidad más allá de un lado cortado. Omite el total o da el tablero entero.
position-no-room = Ninguna disposición encaja: en esta posición caben de { $known } a { $room } minas, no { $mines }.
position-huge-total = Ninguna disposición encaja: en esta posición caben de { $known } a { $room } minas, no un número tan grande.
position-wrong-total =
    { $mines ->
        [one] Ninguna disposición encaja en esta posición: sus números no pueden cumplirse con un total de { $mines } mina.
        [many] Ninguna disposición encaja en esta posición: sus números no pueden cumplirse con un total de { $mines } minas.
       *[other] Ninguna disposición encaja en esta posición: sus números no pueden cumplirse con un total de { $mines } minas.
    }
position-unmet = Ninguna disposición encaja en esta posición: no pueden cumplirse todos sus números.
position-number = el { $number } de la fila { $row }, columna { $col }
position-at-odds = Ninguna disposición encaja en esta posición: { $numbers } se contradicen.
position-overfull = Ninguna disposición encaja en esta posición: { $number } toca demasiadas minas conocidas.
position-cramped = Ninguna disposición encaja en esta posición: { $number } no tiene suficientes casillas tapadas alrededor.

## Refusals of a picture

picture-not-a-picture = Esto no es una imagen PNG, JPEG o WebP: haz una captura de pantalla y envíala.
picture-damaged = Esta imagen está incompleta o dañada: repite la captura.
picture-too-many-bytes = Esta imagen supera los { $limit } MiB: recórtala o guárdala como JPEG.
picture-too-many-pixels = Esta imagen tiene más de { $limit } píxeles: recórtala hasta dejar solo el tablero.
picture-no-board = No se encontró ningún tablero con números en esta imagen: recórtala más, amplía el juego o dibuja la posición.
picture-too-many-tiles = Este tablero tiene más de { $limit } casillas de lado: recorta la parte en la que te atascaste.
picture-unclear = Hay demasiadas casillas ilegibles en esta imagen: envía una captura más nítida o más cercana, o dibuja la posición.
picture-contradictory = Los números leídos en esta imagen se contradicen: envía una captura más nítida o más cercana, o dibuja la posición.
picture-unsure = Estas casillas no se leen bien y cuentan como tapadas: { $tiles }.
picture-more-unsure = Estas casillas no se leen bien y cuentan como tapadas: { $tiles }; y otras.

## Refusals of a post

post-name-blocked = Ese apodo no se permite aquí. Elige otro.
post-ticket-used = Este tique ya se ha usado.
post-no-entry = No existe la entrada { $id }.
post-wrong-key = Esa no es la clave de la entrada { $id }.
post-name-control = Un nombre no puede contener { $code }: es un carácter de control, invisible o que cambia la dirección del texto.
post-name-invisible = Un nombre necesita al menos un carácter visible.
post-name-long = Un nombre tiene como máximo { $most } caracteres, no { $length }.
post-ticket-expired = Este tique ha caducado: se emitió hace más de { $days } días.
post-ticket-foreign = Este tique no lo emitió este servidor, o se ha modificado.
post-lost = Estas jugadas pierden en el tablero de este tique: la última cava en una mina.
post-unfinished = Estas jugadas dejan sin terminar el tablero de este tique.
post-too-easy = Este tablero es demasiado fácil para la clasificación: su 3BV es { $bbbv }, y el mínimo es { $least }.
post-too-long = Esta partida duró más de lo que lleva existiendo su tique.
post-too-fast = Este ritmo es imposible para una persona: el límite es de { $limit } 3BV por segundo.
post-burst = La ráfaga hasta la jugada { $move } es imposible para una persona: el límite es de { $burst } jugadas que despejan 3BV de golpe, y luego { $rate } por segundo.
post-no-week = { $text } no es una semana: escribe una semana ISO real, como 2026-W52.

## Reading a file

at-line = Línea { $line }:
at-row = Fila { $row }:
at-item = Elemento { $item } de la lista:
at-file = { $name }:
file-total-unused = Es un tablero con { $mines } minas, así que no se usó el total indicado.
file-maybe-part = Puede ser solo una parte del tablero, así que no se usó el total de minas.
file-two-totals = El texto da un total de { $stated }, pero con él se indicó { $given }: se usó { $used }.
file-too-many-lines = El archivo es demasiado largo: el límite es de { $limit } líneas.
file-too-many-boards = Solo se leen { $limit } tableros a la vez.
file-one-position = Solo se lee una posición a la vez.
file-too-many-games = Solo se leen { $limit } partidas a la vez.
file-wrong-count = El tablero declara { $mines } minas, pero muestra { $drawn }.
file-unknown = Esto no es texto ni un archivo MBF, ABF o de repetición.
file-long-line = La línea tiene más de { $limit } caracteres.
file-nothing = Aquí no hay ningún tablero ni posición. Sapper lee cuadrículas de texto, ID de partida de Tatham, enlaces, JSON, MBF, ABF y repeticiones.
file-unknown-line = Esta línea no es un tablero en ningún formato conocido.
json-cut = Este JSON no es válido: está incompleto.
json-broken = Este JSON no es válido: { $cause }.
json-long-array = Un array tiene como máximo { $limit } caracteres.
json-cut-array = Este array está incompleto, o se imprimió con ... en lugar de una parte.
json-no-board = Esta lista no contiene ningún tablero.
json-long = Este JSON tiene más de { $limit } caracteres: usa JSON Lines.
json-deep = Este JSON tiene demasiados niveles anidados.
json-long-number = Este JSON contiene un número demasiado largo.
json-shape = Un tablero en JSON es un objeto cuyo "rows" es una lista de cadenas.
json-wrong-side = Su "{ $field }" es { $stated }, pero sus filas dan { $drawn }.
json-lists = El "cut" y el "flags" de una posición son listas.
json-rows = Una cuadrícula tiene de 1 a { $most } filas, cada una con algunas casillas.
json-tile = Un { $field } es una casilla, como { "{" }"row": 4, "col": 4{ "}" }.
json-no-number = Su "{ $field }" no es un número.
json-no-whole-number = Su "{ $field }" no es un número entero de 0 a { $most }.
link-position-damaged = Este enlace a una posición está dañado: falta una parte o está mal escrita.
link-bad-size = La b de este enlace debe ser 1, 2 o 3, o dos dígitos de ancho y dos de alto.
link-cut = Este enlace de LlamaSweeper está cortado o mal escrito: su m lleva { $length } caracteres de 0-9 y a-v.
mbf-cut-header = El archivo del tablero se corta en la cabecera.
mbf-cut = El archivo del tablero está incompleto, o su recuento está mal: enumera { $listed } de { $mines } minas.
mbf-overlong = El recuento del archivo del tablero está mal: continúa tras sus { $mines } minas.
mbf-outside = La mina de la fila { $row }, columna { $col } queda fuera del tablero de { $width } × { $height }.
mbf-repeated = La mina de la fila { $row }, columna { $col } está repetida.
view-hides-mines = La cuadrícula bajo [real] debe mostrar todas las minas.
view-wrong-size = La vista no tiene el tamaño de su tablero.
view-differs = La columna { $col } de la vista no coincide con su tablero.
tatham-other-puzzle = Es una partida guardada de otro juego de Simon Tatham, no de Mines.
tatham-cut-save = Esta partida guardada está incompleta o dañada: necesita sus PARAMS y DESC.
tatham-seed = Este ID de partida solo contiene una semilla, no las minas: cava en una casilla en Mines y copia el ID desde Game > Specific.
tatham-damaged = Este ID de partida está dañado: tras WxH: van x,y, luego u o m, y luego hexadecimal.
tatham-size = El tablero de este ID de partida, de { $width } × { $height }, no tiene un tamaño que Sapper admita.
tatham-length = Este ID de partida está cortado o es demasiado largo: un tablero de { $width } × { $height } lleva { $wanted } dígitos hexadecimales, no { $given }.

## Reading a typed grid

grid-empty = Esta cuadrícula no tiene casillas.
grid-some-numbers = Se leyó como un tablero con solo algunos números. Si es una posición, indica su total.
grid-two-legends = Los números admiten dos lecturas: o bien { $first }, o bien { $second }. Indica cuál escribiendo ? para una casilla tapada, F para una bandera y 0 para una casilla vacía.
grid-two-sizes = Los números admiten dos lecturas: o bien { $first }, o bien { $second }. Indica cuál escribiendo el tamaño en una línea encima, como 9x9.
grid-read-as-position = Se leyó como una posición en la que { $legend }.
grid-read-as-board = Se leyó como un tablero en el que { $legend }.
grid-size = la cuadrícula es de { $width } × { $height }
grid-symbol =
    { $meaning ->
        [mine] { $symbol } es una mina
        [flag] { $symbol } es una bandera
        [covered] { $symbol } es una casilla tapada
       *[empty] { $symbol } es una casilla vacía
    }
grid-wrong-number = La columna { $col } muestra { $number }, pero las minas de alrededor suman { $count }.
grid-unmet = El { $symbol } de la columna { $col } no puede cumplirse si { $legend }, y nada más encaja.
grid-misplaced = El { $symbol } de la columna { $col } no puede estar junto a una casilla tapada si { $legend }, y nada más encaja.
grid-no-reading = Ninguna lectura encaja con estos símbolos: usa * para una mina.
grid-no-layout = Ninguna disposición encaja en esta posición si { $legend }.
grid-blank-line = Esta línea en blanco podría estar dentro de un tablero o entre dos: quítala o pon un título en su lugar.
grid-stray = Esta fila contiene { $symbol }, que no corresponde a ninguna casilla.
grid-framed = Un borde se tomó por un marco, no por casillas: la cuadrícula es de { $width } × { $height }.
grid-spaces = Los espacios se tomaron por casillas: la cuadrícula es de { $width } × { $height }.
grid-uneven = Esta fila tiene { $tiles } casillas, pero otras tienen { $width }.
grid-too-large = Esta cuadrícula tiene más de { $most } filas o columnas.
grid-long-row = Una fila tiene como máximo { $limit } caracteres.
grid-encoding = Esta fila usa una codificación antigua: guárdala como UTF-8.
grid-labels = Esta línea nombra { $labels } columnas, pero las filas tienen { $width } casillas.
grid-header = La cabecera dice { $stated }, pero su cuadrícula es de { $width } × { $height }.
grid-two-totals = Aquí dice { $mines } minas, pero la línea { $line } dice { $other }.
grid-total-line = La línea { $line } se tomó por el total de minas, no por una fila.

## Reading and saving a replay

archive-nested = Es un archivo comprimido dentro de otro: descomprímelo primero.
replay-unknown = Esto no es una repetición AVF, EVF, RMV o RAWVF, o se corta antes de sus eventos.
archive-too-large = El archivo comprimido es demasiado grande: el límite es de { $limit } bytes, sin comprimir.
archive-too-many = El archivo comprimido contiene demasiados archivos: el límite es { $limit }.
archive-cut = Este archivo ZIP está incompleto o dañado.
archive-empty = Este archivo ZIP está vacío.
archive-password = Este archivo tiene contraseña: descomprímelo primero.
archive-method = Este archivo usa un método de compresión poco común: descomprímelo primero.
archive-damaged = Este archivo está dañado dentro del archivo comprimido.
replay-too-large = La repetición es demasiado grande: el límite es de { $limit } bytes.
replay-unknown-event = Este archivo { $format } está dañado: contiene un evento de tipo desconocido ({ $code }).
replay-cut = Este archivo { $format } está incompleto.
rawvf-count = El recuento está mal: declara { $mines } minas, pero tiene { $laid }.
rawvf-no-board = Este archivo RAWVF está incompleto: no tiene tablero.
rawvf-missing = Este archivo RAWVF no indica el campo { $field }.
rawvf-no-number = El campo { $field } no es un número entero mayor que cero.
rawvf-cut-board = Este archivo RAWVF se corta en el tablero.
rawvf-row = Esto debería ser una fila de { $width } casillas, cada una * o 0.
rawvf-event = Este evento está incompleto: no tiene (x y) en píxeles.
replay-mvf = Es una repetición MVF de Minesweeper Clone, que Sapper no lee: conviértela a RAWVF.
rmv-version = Este archivo RMV es de la versión { $version }: Sapper lee la 1 y la 2.
rmv-count = El recuento de este archivo RMV está mal: su tablero no enumera { $mines } minas.
rmv-damaged = Este archivo RMV está dañado: sus casillas no tienen tamaño.
avf-cut = Este archivo AVF está incompleto o dañado: no hay eventos tras sus minas.
avf-count = El recuento de este archivo AVF está mal: indica a la vez { $mines } y { $other } minas.
evf-count = El recuento de este archivo EVF está mal: declara { $mines } minas, pero tiene { $laid }.
evf-too-long = Esta partida es demasiado larga para un archivo EVF, que admite 49 días.
replay-turned = El tablero se muestra de lado, con las filas y las columnas intercambiadas.
replay-held-back = Una bandera puesta antes de cavar frenó la primera apertura. Sapper no permite esa bandera, así que el análisis ve esas casillas abiertas antes que el jugador.
replay-held-back-unjudged = Una bandera puesta antes de cavar frenó la primera apertura, y después el jugador adivinó o dio con una mina. Sapper no permite esa bandera, así que no puede valorar esta partida tal como se jugó.
replay-cut-events = Esta repetición está incompleta: sus eventos terminan antes que la partida.
replay-no-dig = En esta repetición no se cava en ninguna casilla.
replay-planted = Esta partida se perdió en un modo que pone una mina donde se cava sin prueba. El archivo contiene el tablero alterado y no el que vio el jugador, así que no se puede valorar ninguna jugada.
replay-not-won = Esta repetición dice que se ganó, pero sus clics no despejan el tablero.
replay-too-many-moves = Esta repetición supera el límite de { $limit } jugadas por partida.

## The audit

audit-title-dailies = Diez años de Diarios
audit-method-dailies = El tablero de cada fecha se obtiene con la receta real, y luego se mide y se resuelve de cero. Debe exigir una comparación y nada más profundo, quedar en ambas franjas y diferir de todos los demás, aunque se gire o se refleje.
audit-title-no_guess = Los tableros Sin adivinar no exigen adivinar
audit-method-no_guess = Cada tablero se relee de su código y lo juega el verificador, que solo ve los números que abre. Una deducción errónea es la que las minas contradicen, o un nivel en el que el solucionador y el verificador discrepan.
audit-title-hard = Los tableros Difíciles son difíciles
audit-method-hard = Un programa lento y sencillo juega cada tablero Difícil y cuenta sus atascos según la lógica que exigen. Debe coincidir con el verificador y hallar al menos un atasco que requiera tres números o más, y no solo contar las minas restantes.
audit-title-classic = La primera jugada de un tablero Clásico es segura
audit-method-classic = Los tableros se crean con el método del propio juego a partir de una primera jugada al azar, en los tres tamaños estándar y en tamaños a medida aleatorios.
audit-title-bbbv = El 3BV, contado de dos formas
audit-method-bbbv = Un método rellena aperturas enteras de una vez con operaciones de bits, y el otro recorre el tablero clic a clic. Los tableros tienen de 5 a 30 casillas de ancho y de 5 a 24 de alto.
audit-title-brute_force = El verificador frente a la fuerza bruta
audit-method-brute_force = Se enumeran todas las disposiciones que encajan en una posición pequeña. El verificador debe dar por ciertas exactamente las casillas que son iguales en todas ellas.
audit-title-uniformity = No se favorece ningún tablero
audit-method-uniformity = Un programa lento y sencillo enumera todos los tableros Sin adivinar de 6 × 5 con 4 minas. El generador debe sacar solo esos, y cada uno con una frecuencia parecida. La comprobación falla si p queda a una millonésima o menos de 0 o de 1.
audit-title-hard_uniformity = No se favorece ningún tablero Difícil
audit-method-hard_uniformity = Son demasiados para enumerarlos, así que los tableros de Experto Difícil se comparan con otros tantos obtenidos barajando sin más. Ambos grupos deben parecerse en 3BV, primera apertura, inicio y perfil. La comprobación falla si alguna p es menor que una millonésima.
audit-title-guesses = Cuántos tableros Clásicos exigen adivinar
audit-method-guesses = El verificador juega cada tablero desde una primera jugada al azar, con todo tipo de lógica, y un programa lento y sencillo confirma los de Principiante. El rango es un intervalo de Wilson del 95%.
audit-agree = Coinciden
audit-shapes = Formas
audit-certain = Casillas con certeza
audit-of-positions = { $count } de { $all } posiciones
audit-of = { $count } de { $all }
audit-count = { $count }
audit-share = { NUMBER($share, minimumFractionDigits: 1) }% (del { NUMBER($low, minimumFractionDigits: 1) }% al { NUMBER($high, minimumFractionDigits: 1) }%)
audit-exact-count = Número exacto de minas
audit-clear-block = Bloque de 3 × 3 libre
audit-dates = Fechas
audit-span = { $first } a { $last }
audit-different = Tableros distintos
audit-tries = Máximo de intentos
audit-secret = Secreto
audit-seeded = generado con la semilla
audit-own-secret = el de SAPPER_SECRET
audit-p-by =
    { $trait ->
        [bbbv] p por 3BV
        [opening] p por primera apertura
        [start] p por inicio
       *[profile] p por perfil
    }
audit-confirmed = { $count } de { $all } confirmados
audit-freedom = { $statistic } con { $degrees } grados de libertad
audit-solved = { $count } de { $all } resueltos
audit-wrong = Deducciones erróneas
audit-qualify = Tableros válidos
audit-drawn = Tableros generados
audit-chi = Chi cuadrado
audit-hard-expert = Experto Difícil
audit-custom = A medida { $size }

## Privacy

help-privacy = <privacy>Privacidad</privacy> explica qué se queda en este dispositivo y qué se envía.
privacy-device-title = En este dispositivo
privacy-device = Tus partidas, récords, lecciones y ajustes se guardan en este navegador, y el servidor no tiene copia. Puedes exportarlos o borrarlos en el <records>Historial</records>.
privacy-no-tracking = El juego no tiene cuentas, cookies ni rastreadores, y no pide nada a ningún otro sitio.
privacy-sent-title = Qué se envía al servidor
privacy-boards = <b>Tableros.</b> El juego descarga tableros, Diarios y tiques para la clasificación, algunos por adelantado. Envía el tamaño o la fecha que quiere, o el tablero de un enlace que abras.
privacy-analysis = <b>Veredictos, pistas y análisis.</b> Tras una derrota, o cuando pides una pista, se envía la posición. Un análisis envía el tablero y tus jugadas.
privacy-trainer = <b>El entrenador.</b> Descarga ejercicios por patrón y envía las posiciones de tus errores para convertirlas en ejercicios.
privacy-files = <b>«¿Sin salida?» y archivos.</b> Toda posición, archivo o captura que aportes se envía por completo, para leerla. Guardar un tablero o una repetición como archivo envía ese tablero o esa partida.
privacy-leaderboard = <b>La clasificación.</b> Tu apodo y tus jugadas solo se envían cuando publicas un tiempo. Después, el juego envía los números de tus entradas para saber si siguen ahí.
privacy-sharing = <b>Compartir.</b> Las imágenes y los enlaces se crean en este dispositivo y solo van adonde tú los envíes. El enlace de un reto contiene tu apodo y tu partida.
privacy-frame = <b>Dentro de otra página.</b> El Diario avisa a la página que lo contiene de cuándo empieza una partida, cómo termina y cuándo la compartes. Lo que esa página haga con ello depende de quien la publica.
privacy-server-title = Qué guarda el servidor
privacy-entries = El apodo, el tiempo y el 3BV de una entrada publicada son públicos, y se guardan hasta que los borres tú o un editor. No se guardan posiciones, jugadas, archivos ni capturas, solo recuentos de solicitudes.
privacy-logs = El servidor mantiene tu dirección de red en memoria, para limitar la frecuencia de las solicitudes de cada dirección. Sus registros dicen cuándo se pidió algo, como el tablero de un enlace, pero no quién lo pidió.
privacy-host = Quien gestiona o aloja este sitio puede guardar más que el juego. Su propia política dice qué.
