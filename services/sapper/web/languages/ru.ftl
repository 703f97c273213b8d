### Russian, translated by a model. docs/languages.md says how to correct it.

## Common words

try-again = Повторить
close = Закрыть
done = Готово
practice = Тренировка
won = Победа
lost = Поражение
custom = Своё
size = Размер
kind = Режим
mines = Мины
time = Время
you = Вы
delete = Удалить
keep-it = Оставить
keep-playing = Играть дальше
review = Разбор
share = Поделиться
settings = Настройки
efficiency = Эффективность
speed = 3BV/с
daily-minefield = Минное поле дня
replay-as-practice = Переиграть
free-play = Свободная игра
seconds = { $seconds } с
dig = Открыть
flag = Флаг
minefield = Минное поле

## The page

site-description = «Сапёр» без угадывания: проверенные поля, минное поле дня и точный ответ, было ли поражение невезением.
app-description = «Сапёр» без угадывания
needs-script = Этой странице нужен JavaScript.
boards = Поля
pages = Страницы
stuck = Тупик?
daily = День
menu = Меню
label-tip = Поля и настройки
mines-left = Осталось мин
new = Новая
new-tip = Новая игра (N)
tools = Что делает касание
result = Результат
back-to-game = Назад к игре
view-help = Как играть
view-leaderboard = Рейтинг
view-numbers = Наши цифры
view-privacy = Приватность
view-records = Статистика
view-trainer = Тренажёр
view-challenge = Вызов
view-first-game = Первая игра
storage-blocked = Хранилище заблокировано. Играть можно, но после закрытия страницы партии могут пропасть.
storage-full = Хранилище заполнено. Играть можно, но после закрытия страницы новые партии могут пропасть. Экспортируйте статистику и освободите место.
storage-damaged = Часть сохранённых данных повреждена. Она отложена и попадёт в экспорт. Всё остальное цело.
storage-not-upgraded = Прежние партии не удалось перенести в хранилище этой версии. Они целы, и при следующем визите будет новая попытка.
language-not-loaded = Не удалось загрузить этот язык. Проверьте соединение и повторите.
abandon-title = Бросить эту партию?
settings-not-loaded = Не удалось загрузить настройки. Проверьте соединение и повторите.
yesterday-unfinished = Вчерашняя попытка не закончена.
resume = Продолжить
view-not-loaded = Не удалось загрузить страницу. Проверьте соединение.
dismiss = Скрыть
puzzle-due = Пора повторить задачу
file-not-opened = Не удалось открыть файл. Проверьте соединение и повторите.
share-not-loaded = Не удалось загрузить отправку. Проверьте соединение и повторите.
first-game-offer = Впервые в «Сапёре»? Научитесь за минуту
no-thanks = Нет, спасибо
hint = Совет
hints-not-loaded = Не удалось загрузить советы. Проверьте соединение и повторите.
more-boards = Другие поля
streak-days =
    { $days ->
        [one] { $days } день подряд
        [few] { $days } дня подряд
       *[many] { $days } дней подряд
    }

## Sizes and kinds

size-beginner = Новичок
size-intermediate = Любитель
size-expert = Профи
kind-classic = Классика
kind-ng = Без угадывания
kind-hard = Сложный
kind-ng-short = NG
kind-note-classic = Мины случайны: возможно, придётся угадывать.
kind-note-ng = Без угадывания: хватит одной логики.
kind-note-hard = Без угадывания, но логика глубже.
mode = { $size } · { $kind }
difficulty-easy = Лёгкое
difficulty-medium = Среднее
difficulty-tough = Трудное
mine-count =
    { $count ->
        [one] { $count } мина
        [few] { $count } мины
       *[many] { $count } мин
    }
size-mines = Число мин на поле { $size } — от 1 до { $most }.
address-no-board = Этот адрес не указывает на поле.
size-sides = Ширина поля — от { $least } до { $widest }, высота — от { $least } до { $highest }.
size-hard = Сложный режим есть для размеров «Новичок», «Любитель» и «Профи».
strikes-of = Ошибок: { $strikes } из { $limit }
daily-replayed = Тренировка
daily-size = День { $width } × { $height }

## The board, and what a screen reader says of it

place = Строка { $row }, столбец { $col }
place-within = строка { $row }, столбец { $col }
look-0 = пусто
look-covered = закрыта
look-flagged = с флагом
look-mine = мина
look-start = закрыта, начните здесь
look-wrong = неверный флаг
look-defused = обезвреженная мина
spoken-strike = Мина обезврежена. Ошибка { $strikes } из { $limit }, штраф { $seconds } с.
opened-tiles =
    { $count ->
        [one] Открыта { $count } клетка.
        [few] Открыты { $count } клетки.
       *[many] Открыто { $count } клеток.
    }
spoken-flagged = Флаг поставлен.
spoken-unflagged = Флаг снят.
spoken-left =
    { $count ->
        [one] Осталась { $count } мина.
        [few] Осталось { $count } мины.
       *[many] Осталось { $count } мин.
    }
spoken-new =
    { $count ->
        [one] Новое поле, { $count } мина.
        [few] Новое поле, { $count } мины.
       *[many] Новое поле, { $count } мин.
    }
spoken-no-flags = Флаги пока ставить нельзя.
tile-hit = взрыв
spoken-opened = Открыто: { $look }.
spoken-no-effect = Без изменений.
spoken-start = Начните здесь: { $place }.
spoken-start-anywhere = Для начала откройте любую клетку.

## The line under the board

caption-no-flags = До первого хода флаги не ставятся
caption-switch-tool = Флаги позже. Выберите «Открыть»
caption-dig-ring = Флаги позже. Откройте кольцо
caption-tap = Касание — флаг, удержание — ход
caption-click = Щелчок ставит флаг
caption-hold = Удерживайте клетку для флага
caption-right-click = Правый щелчок ставит флаг
caption-anywhere = Начните где угодно: это безопасно
caption-no-start = Старта нет: первый ход рискован
caption-needs-guess = Придётся гадать. Начните с кольца
caption-may-need-guess = Возможен риск. Начните с кольца
caption-daily = С кольца. Одна попытка, три ошибки
caption-no-guess = Начните с кольца. Гадать не нужно
caption-ring = Начните с кольца

## Getting a board

position-impossible = Этой позиции не отвечает ни одна расстановка: её цифры и число мин несовместимы.
server-out-of-reach = Сервер недоступен.
offline = Нет подключения к сети.
server-none = У этого сайта нет игрового сервера.
server-failing = На сервере сбой.
daily-unpublished = Это поле дня ещё не опубликовано.
server-starting = Сервер ещё компилирует генератор. Поле появится само.
game-gone = Этой партии больше нет.
link-damaged = Ссылка на это поле повреждена.
server-slow = Сервер отвечает медленно.
address-no-date = Этот адрес не указывает на дату.
daily-not-out = Это поле дня ещё не вышло.
back-to-my-game = Назад к моей партии
play-classic = Играть в классику

## The result

no-flags = Без флагов
percent-cleared = Пройдено { $percent } %
tiles-open = Открыто { $open } из { $all }
next-board = Новое поле
continue = Дальше
retry = Заново
you-won = Победа
you-lost = Поражение
whole-result = Весь результат
cleared = Пройдено
cleared-meaning = Ваша доля щелчков, нужных для этого поля. Целая пустая область считается за один.
bbbv-meaning = Наименьшее число щелчков, за которое поле проходится без флагов. Чем больше, тем длиннее поле.
speed-meaning = Ваша скорость: сколько нужных щелчков вы делали в секунду.
efficiency-meaning = Нужные щелчки как доля от ваших. С хорошими аккордами выходит больше 100 %.
press-a-figure = Нажмите на показатель, чтобы узнать его смысл.
details = Подробнее
next-daily = Следующее поле дня через { $time }
new-daily = Вышло новое поле дня

## Refusals that any request can meet

verbatim = { $text }
two-sentences = { $first } { $rest }
server-warming = Сервер ещё разогревается.
server-no-route = По этому адресу ничего нет.
server-no-database = Серверу сейчас недоступна его база данных.
server-busy = Сервер слишком занят и не успевает.
server-failed = На сервере произошла ошибка, причина — в его журнале.
server-away = Сервер сейчас недоступен.
server-too-many-at-once = Слишком много запросов сразу: предел — { $limit } на клиента.
server-too-large = Запрос слишком велик: предел в байтах — { $limit }.
server-too-slow = Запрос шёл дольше { $seconds } с.
server-unfinished = Сервер не смог это завершить.
server-too-many = Слишком много запросов: предел — { $limit } в минуту. Повторите через { $seconds } с.
search-failed = Ни одно поле { $size } не прошло проверку. Сделано попыток: { $tries }.
daily-first = Первое поле дня — за { $date }.
daily-secret = Поле дня за { $date } остаётся тайной до начала этого дня.
daily-capped = Поиск поля дня за { $date } дошёл до предела.
code-damaged = Код поля повреждён: часть пропущена или набрана с ошибкой.
code-newer = У этого кода поля версия { $version }: нужен более новый Sapper.
board-bad-sides = Ширина поля — от { $least } до { $widest }, высота — от { $least } до { $highest }, а не { $width } × { $height }.
board-bad-mines = Число мин на поле { $width } × { $height } — от 1 до { $most }, а не { $mines }.
board-uneven = Длина строки { $row } — { $tiles }, а строки 1 — { $first }.
board-start-outside = Старт (строка { $row }, столбец { $col }) лежит вне поля { $width } × { $height }.
board-start-mine = На старте (строка { $row }, столбец { $col }) стоит мина.
board-strange = В строке { $row } есть { $symbol }: пишите * для мины и . для безопасной клетки.
board-no-mine = На поле нет мин.
board-no-safe-tile = На поле нет безопасных клеток.

## Loaded later

next = Далее
proof = Доказательство
lesson = Урок
save-replay = Сохранить запись (EVF)
import = Импорт
discard = Удалить
best = Рекорд
played = Партий
win-share = Побед, %
streak = Серия
wins = Победы
median = Медиана
games = Партии
play = Играть
wrong-flag = Неверный флаг
says-safe = точно безопасна
says-mine = точно мина
says-wrong-flag = неверный флаг, точно безопасна
sender-word = Время соперника указано с его слов.
position = Позиция

## Settings and questions

tiles-classic = Классика
language = Язык
language-usual = Автоматически
language-note = Все языки, кроме английского, переведены моделью ИИ.
fixed-tile-size = Постоянный размер клетки
pixels = Пикселей: { $count }
size-fit = Авто
size-large = Крупно
size-fixed = Свой
tile-size = Размер клетки
hold-to-flag = Удержание для флага
hold-fast = Быстро
hold-normal = Обычно
hold-relaxed = Долго
theme = Тема
theme-system = Авто
theme-light = Светлая
theme-dark = Тёмная
tiles = Клетки
left-click-chords = Аккорд левой кнопкой
vibrate = Вибрация
sound = Звук
open-start = Открывать старт за меня
custom-mines = Число мин для этого размера — от 1 до { $most }.
width = Ширина
height = Высота
custom-board = Своё поле
abandon-text =
    { $sort ->
        [daily] Поле дня за { $board }: вы играете уже { $time }. Партия не будет записана.
        [practice] Тренировка на поле «{ $board }»: вы играете уже { $time }. Партия не будет записана.
       *[free] { $board }: вы играете уже { $time }. Партия не будет записана.
    }
abandon = Бросить
daily-of = Поле дня, { $date }
room-limit = Незаконченных партий на устройстве может быть не больше { $most }.
room-yourself = Можно также выбрать самому в разделе «Статистика».
room-several = Удалить самые старые ({ $count }), начиная с партии «{ $title }» от { $when }?
room-one = Удалить самую старую, «{ $title }» от { $when }?
room-title = Освободить место для этой партии?
not-now = Не сейчас

## Showing a proof

says-about-chance = вероятность мины около { $percent } %
says-chance = вероятность мины { $percent } %
proof-heading = { $title }, { $line }
proof-praise =
    { $count ->
        [one] Доказано: { $count } флаг верен.
        [few] Доказано: { $count } флага верны.
       *[many] Доказано: { $count } флагов верны.
    }
proof-wrong-flags =
    { $count ->
        [1] Зачёркнутый флаг неверен: эта клетка безопасна.
       *[other] Зачёркнутые флаги ({ $count }) неверны: эти клетки безопасны.
    }
proof-together =
    { $mined ->
        [one] У каждой <this>обведённой цифры</this> ровно столько клеток, сколько ей нужно мин. Это даёт <mined>{ $mined } мину</mined>.
        [few] У каждой <this>обведённой цифры</this> ровно столько клеток, сколько ей нужно мин. Это даёт <mined>{ $mined } мины</mined>.
       *[many] У каждой <this>обведённой цифры</this> ровно столько клеток, сколько ей нужно мин. Это даёт <mined>{ $mined } мин</mined>.
    }
tag-safe = без мин
tag-mines =
    { $count ->
        [1] мина
       *[other] мины
    }
proof-case =
    { $state ->
        [mine] в { $name } мина
       *[safe] в { $name } нет мины
    }
proof-if = Если { $cases }:
proof-step = Шаг { $step } из { $steps }
proof-line = часть { $line } из { $lines }
spoken-more-places = { $places }; и ещё { $more }
spoken-places = { $label }: { $places }.
spoken-numbers = Цифры
spoken-mine = Мина
spoken-safe = Безопасно
says-risk = { $name }, риск { $percent } %
advice-late = Лучший ход не удалось вычислить вовремя.
never-settled-toss = Эти 50 на 50 ничто не могло разрешить.
never-settled-guess = Этого угадывания ничто не могло отменить.
says-in = в { $regions }
says-look = смотрите сюда
says-your-move = ваш ход
back = Назад

## Hints and verdicts

hint-needs-server = Для советов и доказательств нужен сервер.
hint-late = Позицию не удалось просчитать вовремя, поэтому выводов нет. Повторите.
hint-late-title = Время вышло
hint-no-answer = Нет ответа
previous-step = Предыдущий шаг
last-step = В конец
coach = Тренер
show = Ответ
best-guess = лучший ход наугад
safest-guess = самый безопасный ход наугад
hint-best-guess = Отмеченная клетка — лучший ход наугад. Вероятность мины в ней — { $percent } %.
hint-safest-guess = Отмеченная клетка — самый безопасный ход наугад. Вероятность мины в ней — { $percent } %.
hint-win = При лучшей игре вы победите в { $percent } % случаев.
hint-look =
    { $this ->
        [0] Посмотрите на эту <this>пустую клетку</this>. Что она говорит о клетках вокруг?
       *[other] Посмотрите на эту <this>{ $this }</this>. Что она говорит о клетках вокруг?
    }
hint-compare = Сравните эту <this>{ $this }</this> с той <that>{ $that }</that>. Какие клетки у них общие?
hint-together = Рассмотрите эти цифры вместе: их { $numbers }.
hint-count =
    { $numbers ->
        [0] Посчитайте оставшиеся мины.
        [1] Посчитайте, сколько мин осталось и сколько нужно подсвеченной цифре.
       *[other] Посчитайте, сколько мин осталось и сколько нужно подсвеченным цифрам.
    }
hint-no-safe-tile = Точно безопасных клеток нет
hint-lift-flag = Сначала снимите с неё флаг.
hint-dig-anywhere = Откройте любую клетку: первый ход безопасен.
hint-dig-ring = Откройте клетку с кольцом: она безопасна.
hint-first-is-guess = Первый ход здесь делается наугад.
hint-none-in-daily = В зачётной попытке дня советов нет. Разберите её после окончания.
hint-no-numbers = Цифр пока нет
hint-ask-title = Взять совет?
hint-ask-text = С советом партия станет тренировкой и не попадёт в статистику.
hint-ask-yes = Показать совет
hint-still-counts = Эта партия всё ещё в зачёте.
verdict-wrong_flag = Один из флагов был неверен.
verdict-certain_mine = В этой клетке точно была мина
verdict-safe_elsewhere = В другом месте была точно безопасная клетка
verdict-forced_guess = Верного хода не было — пришлось угадывать
look-longer = Считать дольше
no-verdict-yet = Было ли это угадыванием, пока не вычислено.
risk-compared = Риск вашей клетки был { $yours } %, а отмеченной — { $best } %.
better-guess = ход получше
caption-ticked = Клетки с галочкой были безопасны
why-flag-text = Когда вы ставили флаг, ничто не доказывало мину в клетке с кольцом. Её вероятность была { $percent } %.
why-flag-title = Флаг был поставлен наугад
why-before-flag = Поле до вашего флага в кольце
why-before-dig = Поле до вашего хода в кольцо
why = Почему?

## The review

judged-certain = Наверняка
judged-forced_guess = Вынужденный риск
judged-needless_guess = Лишний риск
judged-certain_mine = Явная мина
won-in = Победа за { $time }
lost-after = Поражение через { $time }
move-on-mine = Под ним мина.
move-on-nothing = Мины под ним нет.
move-lifted-later = Позже он снят.
move-sound = Он побеждает почти так же часто, как отмеченный лучший ход с риском { $percent } %.
move-unclear = Лучший ход отмечен: риск { $percent } %.
move-poor = Отмечен ход намного лучше: риск { $percent } %.
board-after =
    { $count ->
        [one] Поле после { $count } хода.
        [few] Поле после { $count } ходов.
       *[many] Поле после { $count } ходов.
    }
move-flag-set = Он поставлен на ходу { $moves }.
move-hit = Попадание на мину.
move-first = Первый ход
chord = Аккорд
move-dig = Открытие
move-flag = Флаг
move-idle = Без изменений
move-idle-detail = Лишний щелчок: он ничего не изменил.
move-lifted = Флаг снят
move-lifted-detail = Лишний щелчок, как и тот, что его поставил.
move-trusted = Мины под ним нет. На него полагается ход { $move }.
move-best = Это был лучший ход.
game-won = Победа
game-lost = Поражение
move-bad-chord = Аккорд с неверным флагом
move-safe-chord = Аккорд без риска.
move-safe-dig = Ход без риска.
move-forced = Доказанно безопасных клеток не было.
move-needless = Другая клетка была доказанно безопасна.
move-proved = Это следовало из цифр.
chances-late = Эти вероятности не удалось вычислить вовремя.
chances-need-server = Для вероятностей мин нужен сервер.
review-board = Разбираемое поле
best-dig = лучший ход
says-this-move = этот ход
playback-play = Пуск
playback-pause = Пауза
key-space = Пробел
mine-chances-tip = Вероятности мин (C)
mine-chances = Вероятности
try-from-here = Играть отсюда
try-from-here-tip = Продолжить с этого хода как тренировку (T)
previous-moment = Предыдущий ключевой момент
previous-move = Предыдущий ход
next-move = Следующий ход
next-moment = Следующий ключевой момент
playback-speed = Скорость { $speed }×
luck-bad =
    { $all ->
        [1] С этой миной вам не повезло.
       *[other] С этими минами вам не повезло.
    }
luck-choice =
    { $all ->
        [1] Эта мина — плохой выбор, а не невезение.
       *[other] Эти мины — плохой выбор, а не невезение.
    }
guesses-sound =
    { $all ->
        [1] Вы угадывали разумно.
       *[other] Все ходы наугад ({ $all }) были разумны.
    }
luck-mixed = Мин из-за невезения: { $luck }, из-за плохого выбора: { $poor }.
guess-poor = Вы рискнули больше, чем было нужно.
guesses-poor = Ходов наугад: { $all }, из них с лишним риском: { $poor }.
replay = Запись
review-needs-server = Просмотр работает, но для оценок и вероятностей мин нужен сервер.
chances-shown = Вероятности мин показаны, в процентах.
chances-hidden = Вероятности мин скрыты.
move-where = Ход { $move } из { $moves }. { $place }.
playback = Просмотр
summary = Итоги
judging = Оцениваем ходы…
review-late = Время вышло, поэтому часть ходов не оценена.
ask-again = Запросить снова
review-on-device = Ходы оценило это устройство. Для шаблонов и лучших ходов наугад нужен сервер.
review-end = Конец
move-pattern = Шаблон: <link>{ $name }</link>
move-pattern-missed = Упущенный шаблон: <link>{ $name }</link>
pause-no-safe-tile = Точно безопасных клеток не было.
pause-safe-tile = Безопасная клетка была: { $name }.
replay-gone = Этой записи нет на устройстве: оно хранит только последние открытые ({ $kept }). <link>Откройте её файл</link>.
count-of = { $count } из { $all }
replay-clicks = Левые, правые, двойные щелчки
replay-effective = Полезные щелчки
replay-openings = Пустые области, острова
replay-zini = Минимум щелчков (ZiNi)
figures = Показатели
unknown = Неизвестно
survival = Шанс пережить угадывания
wasted-clicks = Лишние щелчки
paused-for = Пауза { $time }
move-number = Ход { $move }
key-moments = Ключевые моменты
timeline = Ход
review-no-moves = От этой партии сохранён только результат, так что разбирать нечего.
review-no-game = Этой партии нет на устройстве.
see-your-games = К вашим партиям
no-file-written = Файл не создан.
replay-saved = Запись сохранена.

## Records

flagless = Время без флагов
noun-time = время
noun-speed = 3BV/с
noun-efficiency = эффективность
noun-flagless = время без флагов
game-count =
    { $count ->
        [one] { $count } партия
        [few] { $count } партии
       *[many] { $count } партий
    }
outcome-lost = поражение
outcome-won = победа за { $time }
outcome-unfinished = не закончена
outcome-unplayed = не сыграно
calendar-note-unfinished = Любая прошедшая дата откроется как тренировка, а пунктирная продолжит попытку.
calendar-note = Любая прошедшая дата откроется как тренировка.
earlier-month = Предыдущий месяц
later-month = Следующий месяц
calendar = Календарь полей дня
chart-few =
    { $count ->
        [one] { $count } победа: { $values }.
        [few] { $count } победы: { $values }.
       *[many] { $count } побед: { $values }.
    }
chart-medians = Всего побед: { $wins }. Медиана в первых { $count } — { $first }, в последних { $count } — { $last }.
chart-needs-two = Для графика нужны две победы с показателем «{ $noun }».
bests-set = Рекордов
chart-table = { $title }, от старых к новым
chart-as-table = { $title }: таблица
chart-label = График: { $noun }, от старых побед к новым
legend-win = Победа
legend-trend = Тенденция
legend-best = Рекорд на тот момент
erase-title = Удалить всё?
erase-text = Все партии, рекорды, настройки и успехи в тренажёре исчезнут из этого браузера. Вернуть их сможет только экспорт. Отправленные результаты останутся в рейтинге, и удалить их вы уже не сможете.
erase-yes = Удалить всё
erase-no = Оставить всё
erased = Всё удалено.
import-progress = Ход импорта
your-data = Ваши данные
your-data-note = Партии, рекорды и настройки хранятся только в этом браузере. Экспортируйте их для резервной копии или переноса на другое устройство. Импорт сначала показывает, что добавит, и ничего не считает дважды.
export = Экспорт
save-csv = Сохранить в CSV
erase = Удалить всё…
delete-game-title = Удалить эту партию?
delete-game-text = Партия «{ $title }» от { $when } исчезнет из итогов, рекордов и серий. Вернуть её сможет только экспорт.
game-deleted = Партия удалена
game-bare = Прежняя версия Sapper сохранила только результат этой партии.
game-current-run = Попытку дня можно удалить, когда её день закончится.
export-game = Экспорт этой партии
games-all =
    { $count ->
        [one] { $count } партия.
        [few] { $count } партии.
       *[many] { $count } партий.
    }
games-found =
    { $count ->
        [one] Найдена { $count } партия.
        [few] Найдены { $count } партии.
       *[many] Найдено { $count } партий.
    }
result-only = Только результат
more-for = Ещё: { $title }, { $when }
any = Все
from = С
to = По
outcome = Исход
starred-only = Только со звездой
show-more = Показать ещё
export-games = Экспорт этих партий
find-game = Найти партию
finished-games = Законченные партии
no-games = Каждая законченная партия остаётся здесь, и её можно разобрать ход за ходом.
gain-finished = законченные партии: { $count }
gain-unfinished = незаконченные партии: { $count }
gain-further = незаконченные партии, сыгранные дальше: { $count }
gain-ended = окончания партий, не законченных здесь: { $count }
gain-detailed = партии с изменённой звездой или новыми данными: { $count }
gain-posts = результаты в рейтинге: { $count }
gain-settings = настройки: { $count }
gain-trainer = записи об успехах в тренажёре: { $count }
import-settings-stay = Настройки, выбранные здесь иначе ({ $count }), не изменятся.
outcome-lost-after = поражение через { $time }
clash-file-counts = { $title }: партия из файла ({ $theirs }) закончилась раньше и идёт в зачёт. Партия с этого устройства ({ $ours }) останется тренировкой.
clash-ours-counts = { $title }: в зачёте остаётся партия с этого устройства ({ $ours }). Партия из файла ({ $theirs }) останется тренировкой.
import-too-large = Файл статистики Sapper занимает не больше 500 МБ.
cancel = Отмена
import-title = Импортировать этот файл?
import-adds = Добавится
import-clashes = Сыграно на обоих устройствах
import-all-here = Всё из этого файла уже здесь.
import-nothing = Добавлять нечего.
import-unchanged = Ничего не изменено.
importing = Идёт импорт…
imported = Файл импортирован.
imported-partly = Законченные партии импортированы, но для остального не хватило места. Освободите его и импортируйте файл снова.
import-reading = Читаем файл…
import-cut = Этот файл статистики обрезан или повреждён: это неполный JSON.
import-bad-game = Этот файл статистики повреждён: игра № { $number } в нём некорректна.
import-bad-part = Этот файл статистики повреждён: часть «{ $part }» отсутствует или некорректна.
import-foreign = Это не файл статистики Sapper.
import-newer = Этот файл создан более новым Sapper.
import-no-room = Хранилище этого браузера заполнено или заблокировано.
keep-records = Сохраните статистику
keep-safari = Safari стирает данные сайта после недели без посещений, если сайта нет на экране «Домой».
keep-unpromised = Он не обещал её хранить и может стереть, когда станет мало места.
keep-safari-cure = Экспортируйте её, выберите «Поделиться», затем «На экран „Домой“» (на Mac — «Добавить в Dock») и импортируйте файл там.
keep-install = Установите игру или экспортируйте копию.
keep-install-by-menu = Установите игру из меню браузера, если он это умеет, или экспортируйте копию.
keep-title = Этот браузер может стереть вашу статистику
install = Установить
bests-bare = О старых партиях ({ $count }) известны только время и исход.
last-wins =
    { $count ->
        [one] { $count } победа
        [few] { $count } победы
       *[many] { $count } побед
    }
causes-unknown =
    { $count ->
        [one] Причина { $count } поражения неизвестна: вердикта не было.
        [few] Причина { $count } поражений неизвестна: вердикта не было.
       *[many] Причина { $count } поражений неизвестна: вердикта не было.
    }
cause-share = Доля
bests = Рекорды
bests-custom = Свои поля различаются размером, поэтому рекордов у них нет.
best-link = { $value }: разобрать партию
form = Последние результаты
wins-in-last = Побед из последних { $count }
longest-streak = Лучшая серия
medians = Медианы
no-wins = Графики появятся здесь после двух побед.
losses = Из-за чего проиграны партии
no-losses = Поражений нет.
causes = Причины
cause = Причина
causes-note = Риск лишний, если другая клетка была точно безопасна.
train-patterns = Тренировать шаблоны
progress-introduction = Закончите партию, и здесь появятся ваши рекорды времени, 3BV/с, эффективности и времени без флагов, их графики и причины поражений. Тренировки не считаются.
chart-last = Последние { $count }
chart = График
chart-all = Все
size-and-kind = Размер и режим
progress = Прогресс
star-tip = Отметьте партию звездой, чтобы найти её в статистике
star = Звезда: { $title }, { $when }
discard-title = Удалить эту партию?
discard-text = Партия «{ $title }» не будет записана, и продолжить её будет нельзя.
discard-game = Удалить: { $title }
game-discarded = Партия удалена
percent-open = Открыто { $percent } %
unfinished-games = Незаконченные партии
unfinished-note = Нажмите на партию, чтобы продолжить. Здесь их может быть до { $most }, не считая попыток дня. Без вашего согласия ни одна не пропадёт.
show-all = Показать все ({ $count })
clicks = Щелчки
clicks-meaning = Открытия: { $digs }. Флаги, поставленные и снятые: { $flags }. Аккорды, открывающие всё вокруг цифры: { $chords }.
zini-meaning = Примерно наименьшее число щелчков, за которое поле проходится с флагами и аккордами.
pace-meaning = Время, за которое вы победили бы, сохранив скорость.
pace = Прогноз
new-best = Новый рекорд
best-was = Прежний рекорд: { $time }
best-is = Ваш рекорд: { $time }
beats-bests = Побиты рекорды: { $bests }
play-daily = Сыграть поле дня
try-size = Попробовать: { $size }

## The leaderboard

entry-deletion-kept = Удаление сохранено и будет отправлено снова при следующем визите.
entry-not-deleted = Результат не удалён.
entry-waiting = Ждёт сервера
entry = { $time } ({ $mode })
entry-delete-title = Удалить этот результат?
entry-delete-text = Результат { $entry } исчезнет из рейтинга, и отправить его снова будет нельзя.
entry-deleted = Результат удалён
your-entries = Ваши результаты
entry-delete = Удалить { $entry }
entry-deletion-waiting = Удаление ждёт сервера
no-entries = Победите на стандартном размере и выберите «Отправить время». До этого ничего не отправляется.
entry-gone = Результата { $entry } больше нет в рейтинге.
post-earlier-name = Прежняя попытка уже дошла, поэтому время записано под именем <name>{ $name }</name>. Его можно удалить в рейтинге.
post-kept = Результат под именем <name>{ $name }</name> сохранён и будет отправлен снова при следующем визите.
post-not-yet = Ваше время ещё не отправлено.
post-terms = Будут отправлены ваш ник, ходы этой партии и её билет, чтобы сервер мог повторить победу. Ник, время и 3BV увидят все. Удалить результат можно с этого устройства.
post-refused = Не удалось отправить результат { $entry }.
post-no-ticket = Это время отправить нельзя: в начале партии сервер был недоступен и не может проверить поле.
post-old-ticket = Это время отправить нельзя: поле выдано больше 7 дней назад.
post-low-bbbv = Это время отправить нельзя: нужен 3BV не меньше { $least }.
post-waiting = Ждёт отправки
post-time = Отправить время
rank-number = Место { $rank }
post-name-unchanged = Ник не изменён
rank-this-week = Место { $rank } на этой неделе
rank-its-week = Место { $rank } на той неделе
post-slower = В таблице стоит лучшее время этого ника, и оно по-прежнему { $time }.
post = Отправить
post-deleted = Это время было отправлено, а потом удалено.
see-leaderboard = Открыть рейтинг
post-nickname = Ник, символов не больше { $most }
posted = Результат { $entry } записан под именем «{ $name }»: место { $rank }.
rank = Место
name = Имя
fastest-on = Лучшее время: { $mode }
week-empty = На той неделе результатов не было.
set-first = Станьте первым
week-empty-so-far = На этой неделе результатов ещё нет.
no-leaderboard = На этом сервере нет рейтинга.
earlier-week = Предыдущая неделя
later-week = Следующая неделя
fastest = Лучшее время
leaderboard-note = Для каждого ника показано лучшее время. Новая неделя начинается в понедельник в 00:00 UTC.

## Stuck?

says-estimate = оценка
says-guess = наугад
stuck-at-odds =
    { $count ->
        [1] Обведённая цифра не может быть верна. Проверьте её, клетки вокруг и края.
       *[other] Обведённые цифры ({ $count }) не могут быть верны все сразу. Проверьте их, клетки вокруг и края.
    }
lesson-link = Урок: { $name }
says-safe-if = безопасна, если ваши флаги верны
says-mine-if = мина, если ваши флаги верны
says-at-odds = не может быть верна
place-beyond = Вне видимости
place-beyond-within = вне видимости
says-unsure = распознана неточно
stuck-next-move = Ход
stuck-show-all = Всё
stuck-draw = Рисовать
stuck-show = Показать
undo = Отменить
stuck-keys = Строку можно и набрать: от 0 до 8, точка для закрытой клетки и F для флага.
your-position = Ваша позиция
stuck-brush = Что рисует нажатие
stuck-tile-question = Что в этой клетке?
stuck-tile-shows = Что в ней
stuck-is-safe = Она безопасна?
stuck-working = Считаем…
stuck-show-move = Показать следующий ход
stuck-flagged = Поставили флаг? Дальше:
stuck-dug = Открыли? Нажмите, что там было:
share-answer = Поделиться ответом
stuck-choose = Выбрать снимок или файл
stuck-introduction = Покажите Sapper позицию из любого «Сапёра» или только её часть. Он найдёт следующий ход и докажет его.
stuck-own-game = Застряли в партии, которую играете здесь? Вернитесь к ней и нажмите <b>Совет</b>.
stuck-draw-it = Нарисовать
stuck-paste = Файл можно также вставить или перетащить. Он отправляется на сервер для чтения и там не хранится.
stuck-text = Или вставьте клетки текстом
stuck-total = Число мин, если известно
stuck-read = Прочитать текст
stuck-formats = Здесь открываются также поля и записи: ссылки и ID игр; поля MBF, ABF и JSON; записи AVF, EVF, RMV и RAWVF, в том числе в ZIP.
list-replay =
    { $count ->
        [one] { $count } запись
        [few] { $count } записи
       *[many] { $count } записей
    }
list-board =
    { $count ->
        [one] { $count } поле
        [few] { $count } поля
       *[many] { $count } полей
    }
list-position =
    { $count ->
        [one] { $count } позиция
        [few] { $count } позиции
       *[many] { $count } позиций
    }
grade-single = Одна цифра
grade-pair = Две цифры
grade-deep = Три и больше
grade-guess = Нужно угадывать
grade-unknown = Неизвестно
list-cut = Показаны первые { $count }.
grade = Логика
analyse = Анализ
stuck-two-readings = Это можно прочитать двумя способами. Какой ваш?
board-in-file = { $name }, поле { $number }
board-number = Поле { $number }
file-is-records = Это статистика Sapper, а не поле. Чтобы добавить её, выберите «Импорт» в разделе «Статистика».
file-needs-server = Прочитать это может только сервер. Без него нарисуйте позицию или наберите её, ставя ? для закрытой клетки.
file-too-large = Этот файл слишком велик, чтобы открыть его здесь.
file-empty = Этот файл пуст.
reading-file = Читаем файл { $file } из { $files }…
reading = Читаем…
file-too-many = За раз открывается не больше { $most } файлов. «sapper review» принимает сколько угодно.
stuck-no-text = Сначала вставьте или наберите клетки.
share-answer-note = В ссылке только клетки, вашего снимка в ней нет.
side-name =
    { $side ->
        [top] Верхний край
        [right] Правый край
        [bottom] Нижний край
       *[left] Левый край
    }
side-remove =
    { $side ->
        [top] Убрать верхнюю строку
        [right] Убрать правый столбец
        [bottom] Убрать нижнюю строку
       *[left] Убрать левый столбец
    }
side-add =
    { $side ->
        [top] Добавить строку сверху
        [right] Добавить столбец справа
        [bottom] Добавить строку снизу
       *[left] Добавить столбец слева
    }
goes-on = Дальше
edge = Край
goes-on-tip = Здесь поле может продолжаться. Нажмите, если оно кончается.
edge-tip = Здесь поле кончается. Нажмите, если оно продолжается.
known-mine = известная мина
total-rule = Число мин — целое от 0 до { $most }.
whole-question = Это всё поле?
whole-note = Число мин поможет только в этом случае.
whole-yes = Да, всё
whole-no = Нет, это часть
total-field = Всего мин, если известно
stuck-estimate = Похоже, безопаснее всего здесь: { $place }, около { $percent } %.
stuck-about = Вероятность мины в ней — около { $percent } %.
stuck-density = Это оценка для поля, где мины занимают { $density } % клеток.
stuck-safe = Откройте клетку ({ $place }): она безопасна.
stuck-mine = Поставьте флаг ({ $place }): там мина.
stuck-wrong-flags = Флаг ({ $place }) неверен, как и все остальные зачёркнутые.
stuck-wrong-flag = Флаг ({ $place }) неверен: эта клетка безопасна.
stuck-if-flags = Если ваши флаги верны, клетка ({ $place }) безопасна.
stuck-none-safe = Точно безопасных клеток нет.
stuck-none-in-sight = Среди видимых клеток точно безопасных нет.
stuck-uncertain = Ничто не доказывает, что в клетке ({ $place }).
stuck-cleared = Закрытых клеток здесь не осталось.
stuck-late = Позицию не удалось просчитать вовремя, поэтому выводов нет.
stuck-best = Лучший ход наугад — { $place }, вероятность мины { $percent } %.
stuck-safest = Самый безопасный ход наугад — { $place }, вероятность мины { $percent } %.
stuck-chance = Вероятность мины в ней — { $percent } %.
stuck-settle-unsure = Обведённые клетки распознаны неточно. Если их указать, ответ может найтись.
stuck-settle-more = Если показать больше поля, ответ может найтись. Если с какой-то стороны поле кончается, нажмите на неё.
stuck-settle-total = Если знать число мин, ответ может найтись.
stuck-trusts-flags = Одни цифры этого не доказывают: здесь каждый флаг считается миной.
stuck-flags-at-odds = Все ваши флаги не могут быть верны, хотя ни про один не доказано, что он неверен.
stuck-key-counts = Точно безопасных: { $safe }. Точно мин: { $mined }.
stuck-key-dashed = Клетки с пунктирным краем определены, только если ваши флаги верны.
stuck-key-estimates = Число — это оценка вероятности мины в процентах для поля, где мины занимают { $density } % клеток.
stuck-key-chances = Число — это вероятность мины в клетке, в процентах.

## Sharing and challenges

link = Ссылка
link-copied = Ссылка скопирована.
link-selected = Ссылка выделена: скопируйте её оттуда.
copy-link = Копировать ссылку
send-link = Отправить ссылку
picture-saved = Картинка сохранена.
picture-copied = Картинка скопирована.
save = Сохранить
share-picture = Отправить картинку
format-tatham = Tatham ID
format-text = Текст
share-board-note = Поле откроется как тренировка, с тем же первым ходом.
share-board = Поделиться полем
save-as-file = Сохранить в файл
challenge-damaged = Ссылка на этот вызов повреждена или обрезана. Попросите прислать её снова.
challenge-not-won = Ходы из этого вызова не проходят его поле.
challenge-too-long = Эта ссылка слишком длинна для вызова.
challenge-newer = Для этого вызова нужна более новая версия. Обновите страницу.
challenge-nickname = Ваш ник, по желанию
challenge-secret-note = В ссылке ваше время и темп, ни одной клетки она не выдаёт.
challenge-note = В ссылке поле и ваша партия. На серверах ничего из этого не хранится.
challenge-friend = Вызвать друга
challenge-back = Ответный вызов
challenge-copied = Ссылка скопирована. Отправьте её другу.
your-friend = Ваш друг
race-they-win = На этот раз побеждает { $name }.
race-neither = Поле не прошёл никто из вас.
race-only-you = Вы прошли поле, а { $name } — нет.
race-tie = Ничья.
race-faster = Вы быстрее, чем { $name }, на { $time }.
race-slower = { $name } быстрее на { $time }.
player = Игрок
race-splits = Секунды на каждую четверть поля. Лучшее время выделено.
strike-count =
    { $count ->
        [0] Без ошибок
        [one] { $count } ошибка
        [few] { $count } ошибки
       *[many] { $count } ошибок
    }
share-text = Отправить текстом
text-copied = Текст скопирован.
your-run = Ваша попытка
text-selected = Текст выделен: скопируйте его оттуда.
dial-label = Циферблат ваших ходов. { $time }, { $outcome }.
dial-note = Он показывает ваш темп и не выдаёт ни одной клетки.
share-run = Поделиться попыткой
beat-dig = ход
beat-chord = аккорд
beat-flag = флаг
beat-strike = ошибка
invitation-board = { $name }: это поле ({ $size }) пройдено за { $time }.
invitation-daily = { $name }: поле дня за { $date } пройдено за { $time }.
invitation-lost = { $name }: поле дня за { $date } проиграно через { $time }.
invitation-strikes = Ошибок: { $count }
play-again = Сыграть ещё раз
invitation-own = Это ваш собственный вызов. Отправьте ссылку другу.
invitation-early = У вас это поле дня ещё не вышло. Откройте ссылку снова в его день.
invitation-run = Посоревнуйтесь в своей попытке на сегодняшнем поле дня: одна попытка, три ошибки.
invitation-practice = Посоревнуйтесь на том же поле. Это тренировка, так что статистика не изменится.
take-challenge = Принять вызов
race = Гонка

## The first game

first-game-ready = В пяти клетках спрятаны мины. Чтобы победить, откройте все остальные. Нажмите на клетку с кольцом.
first-game-lost = Это была мина, и настоящая партия на этом закончилась бы. Здесь ход можно отменить.
first-game-won = Вы прошли поле, ни разу не угадывая. В этом вся игра.
learn-hold = Удерживайте клетку, чтобы поставить или снять флаг.
learn-right-click = Щёлкните по клетке правой кнопкой или нажмите F, чтобы поставить или снять флаг.
learn-unproved = Из цифр не следует, что под обведённым флагом мина.
learn-safe = Эта { $number } уже касается всех своих мин, значит, обведённые клетки безопасны. Откройте их.
learn-mines = У этой { $number } осталось ровно столько клеток, сколько нужно, значит, в каждой обведённой мина.
learn-numbers = Цифра показывает, сколько мин её касается, в том числе углами.
says-outlined = обведена
take-back = Отменить ход
real-game = Сыграть по-настоящему

## The trainer

level-1 = Одна цифра
level-2 = Две цифры
level-3 = Скрытые
level-4 = Три и больше
level-5 = Счёт мин
practice-done = На сегодня всё: верно { $right } из { $all }.
practice-tomorrow = Завтра будет ещё пять.
puzzle-solved = Вы нашли всё, что можно доказать.
next-puzzle = Следующая
finish = Закончить
practise-these =
    { $count ->
        [1] Отработать ошибку
       *[other] Отработать ошибки ({ $count })
    }
practise-position = Отработать эту позицию
mistakes-later = Ждут повторения: { $count }, первая — { $when }.
practise-due =
    { $count ->
        [one] Отработать { $count } ошибку
        [few] Отработать { $count } ошибки
       *[many] Отработать { $count } ошибок
    }
of-tries = из { $count }
lesson-start = Начать: { $name }
lesson-next = Далее: { $name }
daily-practice = Задачи на день
practice-go-on = Продолжить: готово { $tried } из { $all }
practice-start = Начать сегодняшние пять
practice-note = Пять задач по вашим ошибкам и слабым местам.
mistakes-none = Если вы откроете явную мину, рискнёте без нужды или проиграете из-за неверного флага, это появится здесь как задача.
mistakes-note = Каждая возвращается всё реже, пока вы не решите её четыре раза подряд.
mistakes-learned = Выучено: { $count }.
your-mistakes = Ваши ошибки
none = Нет
weak-spots-none = Решайте задачи или разбирайте партии, чтобы увидеть, как вы знаете каждый шаблон.
weak-spots = Ваши слабые места
pattern = Шаблон
puzzles = Задачи
practise-weakest = Отработать самое слабое: { $name }
accuracy = Точность и время
accuracy-note = Недавние попытки, начиная с самых слабых: сколько было верных и сколько занимала верная.
finished = Пройден
lessons = Уроки
puzzle-solved-in = Вы нашли всё, что можно доказать, за { $time }.
lesson-finished = Урок пройден.
solved-count = Решено: { $count }
try-one = Попробовать
skip = Пропустить
see-why = Почему?
another = Ещё одну
next-lesson = Следующий урок
slip-certain_mine = Ваша явная мина
slip-needless_guess = Ваш лишний риск
slip-wrong_flag = Ваш неверный флаг
your-mistake = Ваша ошибка
next-mistake = Следующая
mistake-returns = Она вернётся { $when }.
mistake-learned = Эту задачу вы выучили, больше она не вернётся.
mistake-none = Ошибок для отработки нет.
mistake-dropped = Там ничего нельзя было доказать, так что это не ошибка, и она убрана.
due-count = Осталось: { $count }
drop-it = Убрать
trainer-offline = Этой части тренажёра ещё нет на устройстве.
says-marked-safe = отмечена как безопасная
says-unmarked = без отметки
marked-safe = Отмечено безопасных клеток: { $count }.
puzzle = Задача
says-you-flagged = вы поставили флаг
puzzle-all-proved = Больше здесь ничего доказать нельзя.
refuted-mine = Эти мины подходят ко всем цифрам, а в клетке с кольцом<unseen> ({ $place })</unseen> мины нет.
refuted-safe = Эти мины подходят ко всем цифрам, и одна из них — в клетке с кольцом<unseen> ({ $place })</unseen>.
puzzle-task = Откройте все точно безопасные клетки и поставьте флаги на все точные мины. Остальные не трогайте.
puzzle-mark-first = Сначала отметьте клетку.
puzzle-missed =
    { $count ->
        [one] Ваши отметки верны, но можно доказать ещё { $count } клетку.
        [few] Ваши отметки верны, но можно доказать ещё { $count } клетки.
       *[many] Ваши отметки верны, но можно доказать ещё { $count } клеток.
    }
answer-guess = Это было наугад.
answer-wrong = Неверно.
answer-right = Верно.
answer-partial = Не всё.
show-proof = Доказательство
give-up = Не знаю
check = Проверить
back-to-lessons = Назад к урокам

## Lessons

teach-all-mines = Цифра показывает число мин в восьми клетках вокруг. Если закрытых клеток рядом ровно столько, сколько мин ей ещё нужно, во всех них мины.
teach-all-safe = Если цифра уже касается всех своих мин, места для ещё одной нет. Все остальные закрытые клетки вокруг безопасны.
teach-1-1 = Две единицы стоят рядом у стены закрытых клеток, и первая касается только двух. Её мина в одной из них, а вторая единица касается обеих. Значит, третья клетка второй единицы безопасна.
teach-1-2 = Единица и двойка стоят рядом у стены. В двух общих клетках может быть лишь одна мина, значит, вторая — в третьей клетке двойки. Единице этого хватает, и её дальняя клетка безопасна.
teach-1-1-corner = Шаблон 1-1 работает и за углом. Если одна единица касается всех закрытых клеток другой, мина у них общая. Все её остальные клетки безопасны, сколько бы их ни было.
teach-1-2-corner = Шаблон 1-2 работает и за углом. Если у двойки лишь одна клетка, до которой не достаёт единица, там мина. Тогда все собственные клетки единицы безопасны.
teach-1-2-1 = Это 1-2, прочитанный с двух концов. Мины лежат напротив двух единиц. Клетка напротив двойки безопасна, как и клетка за каждой единицей.
teach-1-2-2-1 = Это два 1-2 спина к спине. Мины лежат напротив двух двоек. Клетки напротив единиц и за ними безопасны.
teach-1-1-reduced = Прежде чем читать цифру, вычтите из неё известные мины, отмеченные флагами. Двойка рядом с одной известной миной — это единица, как и тройка рядом с двумя. Многие странные ряды оказываются шаблоном 1-1.
teach-1-2-reduced = Вычтите известные мины из каждой цифры и ищите единицу рядом с двойкой. 2-3 с общей известной миной — это 1-2, как и 2-2, если мины касается только первая цифра.
teach-1-2-1-reduced = После вычета известных мин 2-3-2 или 2-2-1 может оказаться 1-2-1. Мины лежат напротив его концов, остальное безопасно.
teach-1-2-2-1-reduced = После вычета известных мин четыре цифры подряд могут оказаться 1-2-2-1. Мины лежат напротив двух средних, остальное безопасно.
teach-hole = Цифра стоит в выемке стены. Цифре за ней нужна одна мина, из клеток по обе стороны выемки. Если цифре в выемке тоже нужна одна, клетки глубже безопасны.
teach-pair = Все шаблоны из двух цифр — это одна идея. Спросите, сколько мин может быть в их общих клетках, самое большее и самое меньшее. Затем посмотрите, что остаётся клеткам, которых касается только одна из цифр.
teach-1-3-1-corner = Тройка стоит в углу между двумя единицами. Каждая единица даёт ей лишь одну мину со своей стороны, значит, третья — в угловой клетке. Дальняя клетка каждой единицы безопасна.
teach-2-2-2-corner = Три двойки огибают угол. Каждая крайняя ставит хотя бы одну мину в клетки, общие со средней. Средней этого хватает, значит, угловая клетка безопасна, а в дальних клетках крайних двоек мины.
teach-chain = Иногда двух цифр мало. Найдите клетки, в которых должно быть известное число мин, даже если неясно, в каких именно. Переносите это число к следующей цифре и дальше, пока не определится клетка.
teach-count = Под конец счётчик мин — тоже подсказка. Выясните, сколько мин нужно цифрам самое меньшее или сколько они вмещают самое большее. Если на это уходит весь остаток, прочие клетки определены.

## Our numbers

numbers-introduction = Эти цифры выдала проверка Sapper { $version } ({ $date }). Любой может повторить её командой <code>{ $command }</code>.
audit-passed = Пройдено
audit-failed = Не пройдено

## How to play

help-game = Игра
help-goal = Откройте все клетки без мин. Откроете мину — партия проиграна.
help-number-picture = Единица с восемью соседями: семь открыты, на восьмом флаг
help-number = Цифра показывает число мин в восьми клетках вокруг. Эта средняя единица касается только одной закрытой клетки, значит, там мина. Вокруг пустой клетки мин нет, и её соседи открываются сами.
help-flags = Флаги — ваши пометки. Они не дают открыть клетку по ошибке и уменьшают счётчик на один, но победить можно и без них.
help-learn = <learn>Первая игра</learn> научит всему этому за минуту.
help-boards = Поля и первый ход
help-label = Надпись над полем позволяет выбрать размер и режим и открывает настройки.
help-custom-tiles = От 5 × 5 до 30 × 24
help-custom-mines = До 35 % и до 251
help-classic = <b>Классика.</b> Начните где угодно: мины ставятся потом, в стороне от этой клетки и её соседей. Дальше, возможно, придётся угадывать.
help-no-guess = <b>Без угадывания (NG).</b> Начните с кольца. Оттуда всё поле проходится, если читать по одной-две цифры.
help-hard = <b>Сложный.</b> Тоже без угадывания, но где-то понадобятся сразу три цифры или больше либо счётчик.
help-controls = Управление
help-to = Что
help-touch = Палец
help-mouse = Мышь
help-keys = Клавиши
help-tap = Касание
help-left = Левая
help-dig-keys = <kbd>Enter</kbd> <kbd>D</kbd>
help-hold = Держать
help-right = Правая
help-flag-keys = <kbd>F</kbd> <kbd>Пробел</kbd>
help-tap-number = Касание цифры
help-chord-buttons = Левая, средняя или обе
help-chord-keys = <kbd>Enter</kbd> <kbd>D</kbd> <kbd>Пробел</kbd>
help-move = Сдвиг
help-drag = Тянуть
help-wheel = Колесо
help-arrows = Стрелки; на пять с <kbd>Shift</kbd>
help-hint-button = Кнопка «Совет»
help-new-button = Кнопка «Новая»
help-zoom = Масштаб
help-pinch = Щипок
help-tile-size = Размер клетки
help-tools = Кнопка «Флаг» под полем меняет местами касание и удержание. Чтобы отменить касание, отведите палец в сторону.
help-pointer = Пока мышь над полем, <kbd>D</kbd>, <kbd>F</kbd> и <kbd>Пробел</kbd> действуют на клетку под ней, если вы не нажимали стрелки. Для полуторного клика поставьте флаг правой кнопкой и, не отпуская её, щёлкните левой по цифре.
help-chord-picture = Единица рядом с одним флагом: остальные закрытые соседи безопасны
help-chords = <b>Аккорды.</b> Нажмите на цифру, у которой стоят все флаги, и остальные её соседи откроются разом. Если один из флагов неверен, откроется мина.
help-tips = Приёмы
help-sure-things = <b>Сначала очевидное.</b> Если все мины цифры найдены, остальные её соседи безопасны. Если закрытых соседей столько же, сколько не хватает мин, в каждом из них мина. Обойдите так всё поле, прежде чем долго думать.
help-compare-picture = Две единицы рядом у левого края: третья закрытая клетка безопасна
help-compare = <b>Сравните две цифры.</b> Мина единицы у края лежит в одной из двух клеток. Следующая единица касается обеих, так что ей тоже хватает, и её третья клетка безопасна.
help-1-2-1-picture = 1, 2, 1 под пятью закрытыми клетками: мины над единицами, остальное безопасно
help-1-2-1 = <b>1-2-1.</b> У прямой стены двойке нужно на одну мину больше, чем каждой единице, и у неё есть по одной клетке, до которой та не достаёт. Значит, мины напротив единиц, а клетка напротив двойки безопасна.
help-counter = <b>Под конец считайте мины.</b> Когда клеток мало, к цифрам могут подходить две расстановки, но верное число мин будет лишь у одной.
help-strike = <b>После ошибки</b> обезвреженная мина считается флагом. Снова посмотрите на цифры вокруг и проверьте флаги, которые вас туда привели.
help-hints = Советы и разбор
help-hint = <b>Совет</b> подсвечивает нужные цифры. Нажмите ещё раз, чтобы шаг за шагом увидеть, что они доказывают и почему, вплоть до клетки, которую можно открыть. Шаги, где флаги уже стоят, пропускаются. С советом партия становится тренировкой, а в попытке дня советов нет.
help-why = <b>Почему?</b> появляется после поражения, которого логика позволяла избежать, и показывает доказательство. <b>Дальше</b> отменяет роковой ход и продолжает партию как тренировку.
help-review = <b>Разбор</b> воспроизводит законченную партию и оценивает каждый ход по тому, что вы видели. Риск вынужденный, если точно безопасных клеток не было, и лишний, если были. Нажмите на клетку, чтобы найти открывший её ход, или «Играть отсюда», чтобы продолжить как тренировку. Все партии — в разделе <records>Статистика</records>.
help-review-keys = В разборе стрелки влево и вправо листают ходы, а с <kbd>Shift</kbd> переходят между угадываниями и долгими паузами. <kbd>Пробел</kbd> запускает просмотр, <kbd>C</kbd> показывает вероятность мины в каждой клетке в процентах, а <kbd>T</kbd> продолжает игру с этого места.
help-daily-title = Минное поле дня
help-daily = Каждый день все получают одно и то же поле без угадывания, 16 × 16 с 40 минами, и одну попытку. Первые две задетые мины обезвреживаются, по 15 секунд за каждую. Третья заканчивает попытку.
help-streak = Побеждайте день за днём, чтобы росла серия; поражение или пропуск её прерывают. Потом поле можно переиграть как тренировку и поделиться циферблатом попытки, который не выдаёт ни одной клетки. Прошлые поля дня — в календаре раздела <records>Статистика</records>.
help-questions = Вопросы
help-ask-figures = Что такое 3BV и эффективность?
help-answer-figures = 3BV — наименьшее число щелчков, за которое поле проходится без аккордов, то есть мера работы. 3BV/с — ваш темп. Эффективность — это 3BV, делённое на ваши щелчки, включая лишние; с хорошими аккордами она выше 100 %. ZiNi оценивает минимум щелчков с аккордами для того, кто знает, где мины. Графики — в разделе <records>Статистика</records>.
help-ask-ring = Почему нужно начинать с кольца?
help-answer-ring = Доказано, что поле решается с этой клетки. С другой доказательство может не сработать. В настройках можно открывать её автоматически.
help-ask-luck = Мне просто не повезло?
help-answer-luck = После поражения в свободной игре Sapper вычисляет, что следовало из открытых цифр, и ставит галочки на клетки, которые были точно безопасны. Это работает и без сети.
help-ask-stuck = Поможет ли Sapper в другом «Сапёре»?
help-answer-stuck = Да. Загрузите снимок экрана в раздел <solve>Тупик?</solve> — он найдёт следующий ход и докажет его. <train>Тренажёр</train> учит шаблонам, на которых строятся такие ходы.
help-ask-challenge = Как вызвать друга?
help-answer-challenge = После победы нажмите «Поделиться», а затем «Вызвать друга». Друг посоревнуется с вашим темпом на том же поле и сможет прислать ответный вызов. Всё хранится в ссылке, а ссылка на сегодняшнее поле дня не выдаёт ни одной клетки.
help-ask-midnight = Когда меняется поле дня?
help-answer-midnight = В полночь по часам устройства, так что друзья восточнее увидят его раньше. Попытка, перешедшая за полночь, относится к дню своего начала.
help-ask-quit = А если я выйду?
help-answer-quit = Закройте или скройте страницу — часы остановятся, и партия вас дождётся. «Новая» и выбор поля бросают свободную игру, ничего не записывая. После ссылки, повтора или поля дня она ждёт в разделе <records>Статистика</records>. Попытку дня нельзя начать заново, но она вас дождётся.
help-ask-records = Где хранится моя статистика?
help-answer-records = Только в этом браузере: нет ни учётных записей, ни cookie, ни трекеров. Экспортируйте её в разделе «Статистика», чтобы сохранить копию или перенести. Тренировки — повторы, ссылки и прошлые поля дня — её не меняют.
help-evidence = Откуда мы знаем
help-numbers = На странице <numbers>Наши цифры</numbers> — проверки, на которых держатся поля и вердикты.

## Proofs

number-word =
    { $count ->
        [0] ноль
        [1] одна
        [2] две
        [3] три
        [4] четыре
        [5] пять
        [6] шесть
        [7] семь
        [8] восемь
        [9] девять
       *[other] { $count }
    }
step-blank =
    { $safe ->
        [1] Рядом с этой <this>пустой клеткой</this> мин нет: <safe>её закрытая соседка</safe> безопасна.
       *[other] Рядом с этой <this>пустой клеткой</this> мин нет: <safe>все её закрытые соседки ({ $safe })</safe> безопасны.
    }
step-full =
    Рядом с этой <this>{ $this }</this> уже есть { $this ->
        [one] { WORD($this) } мина
        [few] { WORD($this) } мины
       *[many] { WORD($this) } мин
    }: { $safe ->
        [one] <safe>её оставшаяся закрытая клетка</safe> безопасна
        [few] <safe>её остальные { WORD($safe) } закрытые клетки</safe> безопасны
       *[many] <safe>её остальные { WORD($safe) } закрытых клеток</safe> безопасны
    }.
step-mines =
    { $mined ->
        [1] <mined>в этой клетке</mined> мина
        [2] <mined>в обеих</mined> мины
       *[other] <mined>в каждой из них</mined> мина
    }
step-others-safe =
    { $safe ->
        [one] <safe>её оставшаяся клетка</safe> безопасна
        [few] <safe>её остальные { WORD($safe) } клетки</safe> безопасны
       *[many] <safe>её остальные { WORD($safe) } клеток</safe> безопасны
    }
step-only =
    { $mined ->
        [one] Рядом с этой <this>{ $this }</this> всего { WORD($mined) } закрытая клетка: { step-mines }.
        [few] Рядом с этой <this>{ $this }</this> всего { WORD($mined) } закрытые клетки: { step-mines }.
       *[many] Рядом с этой <this>{ $this }</this> всего { WORD($mined) } закрытых клеток: { step-mines }.
    }
step-needs =
    { $mined ->
        [one] Этой <this>{ $this }</this> нужна ещё { WORD($mined) } мина, а клетка у неё осталась одна: { step-mines }.
        [few] Этой <this>{ $this }</this> нужны ещё { WORD($mined) } мины, а клеток у неё осталось ровно { WORD($mined) }: { step-mines }.
       *[many] Этой <this>{ $this }</this> нужно ещё { WORD($mined) } мин, а клеток у неё осталось ровно { WORD($mined) }: { step-mines }.
    }
step-pattern = Шаблон { $name }.
step-hidden-pattern = Шаблон { $name }, скрытый в { $shown }.
step-more =
    { $reduced ->
        [yes] За вычетом известных мин этой
       *[no] Этой
    } <this>{ $this }</this> нужно на { $mined ->
        [one] одну мину
        [few] { WORD($mined) } мины
       *[many] { WORD($mined) } мин
    } больше, чем той <that>{ $that }</that>, а собственных клеток у неё всего { WORD($mined) }: { step-mines }.
step-then-fill = Тогда все недостающие мины той <that>{ $that }</that> лежат в общих клетках, значит, { step-others-safe }.
step-within =
    { $reduced ->
        [yes] За вычетом известных мин этой
       *[no] Этой
    } <this>{ $this }</this> { $need ->
        [one] нужна { WORD($need) } мина
        [few] нужны { WORD($need) } мины
       *[many] нужно { WORD($need) } мин
    }, и все её оставшиеся клетки — общие с той <that>{ $that }</that>. Этих мин хватает и той <that>{ $that }</that>, значит, { step-others-safe }.
step-corner = Угол { $name }.
step-outcome =
    { $safe ->
        [0]
            { $mined ->
                [1] <mined>в отмеченной клетке</mined> мина
               *[other] <mined>в отмеченных клетках ({ $mined })</mined> мины
            }
       *[other]
            { $safe ->
                [1] <safe>отмеченная клетка</safe> безопасна
               *[other] <safe>отмеченные клетки ({ $safe })</safe> безопасны
            }{ $mined ->
                [0] { "" }
                [1] , а <mined>ещё в одной</mined> мина
               *[other] , а <mined>в других ({ $mined })</mined> мины
            }
    }
step-together =
    { $numbers ->
        [one] Рассмотрим вместе <this>{ $numbers } цифру</this>. Как ни расставь их мины, { step-outcome }.
        [few] Рассмотрим вместе <this>эти { WORD($numbers) } цифры</this>. Как ни расставь их мины, { step-outcome }.
       *[many] Рассмотрим вместе <this>эти { WORD($numbers) } цифр</this>. Как ни расставь их мины, { step-outcome }.
    }
step-found =
    { $total ->
        [one] Всего { $total } мина, найдено { $found }
        [few] Всего { $total } мины, найдено { $found }
       *[many] Всего { $total } мин, найдено { $found }
    }
step-count = Решает счёт мин. { step-found }.
step-none-left =
    { $safe ->
        [1] Мин не осталось, значит, <safe>отмеченная клетка</safe> безопасна.
       *[other] Мин не осталось, значит, <safe>отмеченные клетки ({ $safe })</safe> безопасны.
    }
step-as-many =
    { $left ->
        [1] Осталась одна мина и одна клетка: <mined>мина в ней</mined>.
       *[other] Мин осталось { WORD($left) }, и клеток столько же: <mined>в каждой из них мина</mined>.
    }
step-elsewhere =
    { $left ->
        [1] Осталась одна мина, и она нужна
       *[other] Мин осталось { WORD($left) }, и все они нужны
    } <this>{ $numbers ->
        [1] этой цифре
       *[other] этим цифрам ({ $numbers })
    }</this>: { $safe ->
        [1] <safe>клетка в стороне</safe> безопасна
       *[other] <safe>клетки в стороне ({ $safe })</safe> безопасны
    }.
step-placings =
    { $left ->
        [1] Осталась одна мина. Где бы она ни лежала
       *[other] Мин осталось { WORD($left) }. Как бы они ни лежали
    } в согласии с <this>{ $numbers ->
        [1] этой цифрой
       *[other] этими цифрами ({ $numbers })
    }</this>, { step-outcome }.
step-unargued = Вместе <this>эти цифры</this> определяют отмеченную клетку. Для полного доказательства нужна сеть.
step-uncounted = Отмеченную клетку определяет счёт мин. Для полного доказательства нужна сеть.
line-this =
    { $fact ->
        [needs]
            { $count ->
                [one] Этой <this>{ $this }</this> нужна { WORD($count) } мина
                [few] Этой <this>{ $this }</this> нужны { WORD($count) } мины
               *[many] Этой <this>{ $this }</this> нужно { WORD($count) } мин
            }
        [more]
            { $count ->
                [one] Этой <this>{ $this }</this> нужна ещё { WORD($count) } мина
                [few] Этой <this>{ $this }</this> нужны ещё { WORD($count) } мины
               *[many] Этой <this>{ $this }</this> нужно ещё { WORD($count) } мин
            }
        [safe] В <this>{ $this }</this> мин нет
        [mine] В <this>{ $this }</this> мина
        [mines] В <this>{ $this }</this> одни мины
        [least]
            { $count ->
                [one] В <this>{ $this }</this> как минимум { WORD($count) } мина
                [few] В <this>{ $this }</this> как минимум { WORD($count) } мины
               *[many] В <this>{ $this }</this> как минимум { WORD($count) } мин
            }
        [most]
            { $count ->
                [one] В <this>{ $this }</this> максимум { WORD($count) } мина
                [few] В <this>{ $this }</this> максимум { WORD($count) } мины
               *[many] В <this>{ $this }</this> максимум { WORD($count) } мин
            }
       *[exactly]
            { $count ->
                [one] В <this>{ $this }</this> ровно { WORD($count) } мина
                [few] В <this>{ $this }</this> ровно { WORD($count) } мины
               *[many] В <this>{ $this }</this> ровно { WORD($count) } мин
            }
    }
line-place =
    { $place ->
        [number] рядом с той <that>{ $that }</that>
       *[region] в <that>{ $that }</that>
    }
line-lies = { line-this }, и это место целиком лежит { line-place }.
line-overlaps =
    { $shared ->
        [one] { line-this }, и { WORD($shared) } клетка оттуда лежит { line-place }.
        [few] { line-this }, и { WORD($shared) } клетки оттуда лежат { line-place }.
       *[many] { line-this }, и { WORD($shared) } клеток оттуда лежат { line-place }.
    }
line-inside = { line-this }, и все эти клетки лежат { line-place }.
line-at-most = { line-this }, значит, в общих клетках { line-place } мин максимум { WORD($puts) }.
line-at-least = { line-this }, а клеток не { line-place } тут всего { WORD($own) }, значит, в общих клетках мин как минимум { WORD($puts) }.
line-result =
    { $result ->
        [safe] мин нет
        [mines]
            { $size ->
                [1] мина
               *[other] одни мины
            }
        [least]
            { $bound ->
                [one] как минимум { WORD($bound) } мина
                [few] как минимум { WORD($bound) } мины
               *[many] как минимум { WORD($bound) } мин
            }
        [most]
            { $bound ->
                [one] максимум { WORD($bound) } мина
                [few] максимум { WORD($bound) } мины
               *[many] максимум { WORD($bound) } мин
            }
       *[exactly]
            { $bound ->
                [one] ровно { WORD($bound) } мина
                [few] ровно { WORD($bound) } мины
               *[many] ровно { WORD($bound) } мин
            }
    }
line-rest =
    { $fact ->
        [needs]
            { $count ->
                [one] Той <that>{ $that }</that> нужна { WORD($count) } мина
                [few] Той <that>{ $that }</that> нужны { WORD($count) } мины
               *[many] Той <that>{ $that }</that> нужно { WORD($count) } мин
            }
        [more]
            { $count ->
                [one] Той <that>{ $that }</that> нужна ещё { WORD($count) } мина
                [few] Той <that>{ $that }</that> нужны ещё { WORD($count) } мины
               *[many] Той <that>{ $that }</that> нужно ещё { WORD($count) } мин
            }
        [safe] В <that>{ $that }</that> мин нет
        [mine] В <that>{ $that }</that> мина
        [mines] В <that>{ $that }</that> одни мины
        [least]
            { $count ->
                [one] В <that>{ $that }</that> как минимум { WORD($count) } мина
                [few] В <that>{ $that }</that> как минимум { WORD($count) } мины
               *[many] В <that>{ $that }</that> как минимум { WORD($count) } мин
            }
        [most]
            { $count ->
                [one] В <that>{ $that }</that> максимум { WORD($count) } мина
                [few] В <that>{ $that }</that> максимум { WORD($count) } мины
               *[many] В <that>{ $that }</that> максимум { WORD($count) } мин
            }
       *[exactly]
            { $count ->
                [one] В <that>{ $that }</that> ровно { WORD($count) } мина
                [few] В <that>{ $that }</that> ровно { WORD($count) } мины
               *[many] В <that>{ $that }</that> ровно { WORD($count) } мин
            }
    }, значит, { $size ->
        [1] помимо общих, в оставшейся клетке <result>{ $name }</result>
       *[other] помимо общих, в остальных клетках <result>{ $name }</result> (клеток там { WORD($size) })
    } { line-result }.
line-total =
    { $size ->
        [1] { step-found }. Значит, в оставшейся клетке, <result>{ $name }</result>, { line-result }.
       *[other] { step-found }. Значит, в оставшихся клетках, <result>{ $name }</result> (их { WORD($size) }), { line-result }.
    }
line-clash =
    { $fact ->
        [needs]
            { $count ->
                [0] Но той <that>{ $that }</that> мины не нужны. <result>Противоречие</result>.
                [one] Но той <that>{ $that }</that> нужна лишь { WORD($count) } мина. <result>Противоречие</result>.
                [few] Но той <that>{ $that }</that> нужны лишь { WORD($count) } мины. <result>Противоречие</result>.
               *[many] Но той <that>{ $that }</that> нужно лишь { WORD($count) } мин. <result>Противоречие</result>.
            }
        [more]
            { $count ->
                [0] Но той <that>{ $that }</that> мин больше не нужно. <result>Противоречие</result>.
                [one] Но той <that>{ $that }</that> нужна ещё лишь { WORD($count) } мина. <result>Противоречие</result>.
                [few] Но той <that>{ $that }</that> нужны ещё лишь { WORD($count) } мины. <result>Противоречие</result>.
               *[many] Но той <that>{ $that }</that> нужно ещё лишь { WORD($count) } мин. <result>Противоречие</result>.
            }
        [safe] Но в <that>{ $that }</that> мин нет. <result>Противоречие</result>.
        [mine] Но в <that>{ $that }</that> мина. <result>Противоречие</result>.
        [mines] Но в <that>{ $that }</that> одни мины. <result>Противоречие</result>.
        [most]
            { $count ->
                [one] Но в <that>{ $that }</that> максимум { WORD($count) } мина. <result>Противоречие</result>.
                [few] Но в <that>{ $that }</that> максимум { WORD($count) } мины. <result>Противоречие</result>.
               *[many] Но в <that>{ $that }</that> максимум { WORD($count) } мин. <result>Противоречие</result>.
            }
       *[exactly]
            { $count ->
                [one] Но в <that>{ $that }</that> лишь { WORD($count) } мина. <result>Противоречие</result>.
                [few] Но в <that>{ $that }</that> лишь { WORD($count) } мины. <result>Противоречие</result>.
               *[many] Но в <that>{ $that }</that> лишь { WORD($count) } мин. <result>Противоречие</result>.
            }
    }
line-suppose =
    { $state ->
        [mine] Предположим, что в клетке <result>{ $name }</result> мина.
       *[safe] Предположим, что в клетке <result>{ $name }</result> нет мины.
    }
line-refuted =
    { $state ->
        [mine] Значит, <result>{ $name }</result> не может быть безопасной: там мина.
       *[safe] Значит, в <result>{ $name }</result> не может быть мины: она безопасна.
    }

## Patterns

pattern-all-mines = Клеток ровно столько
pattern-all-safe = Все мины найдены
pattern-1-1 = 1-1 у стены
pattern-1-2 = 1-2 у стены
pattern-1-1-corner = 1-1 за углом
pattern-1-2-corner = 1-2 за углом
pattern-1-2-1 = 1-2-1
pattern-1-2-2-1 = 1-2-2-1
pattern-1-1-reduced = Скрытый 1-1
pattern-1-2-reduced = Скрытый 1-2
pattern-1-2-1-reduced = Скрытый 1-2-1
pattern-1-2-2-1-reduced = Скрытый 1-2-2-1
pattern-hole = Выемка в стене
pattern-pair = Любые две цифры
pattern-1-3-1-corner = Угол 1-3-1
pattern-2-2-2-corner = Угол 2-2-2
pattern-chain = Цепочка цифр
pattern-count = Счёт мин

## Advice

advice-coin-toss = Эти 50 на 50 ничто на поле не разрешит, так что ждать незачем.
advice-unavoidable = Это угадывание ничто на поле не отменит, так что ждать незачем.
advice-safe = Эта клетка точно безопасна.
advice-safe-or-toss = Эта клетка либо безопасна, либо входит в пару 50 на 50, так что ожидание не снизит риск.
advice-safest = Клетки безопаснее этой нет.
advice-tells = Самая безопасная клетка ничего бы не подсказала, а эта может.
advice-leads-on = После самой безопасной клетки пришлось бы угадывать снова. Эта может открыть путь дальше.
advice-better-later = Сейчас есть клетка безопаснее, но эта даёт больше шансов на остаток партии.
advice-cleared = Все безопасные клетки открыты.

## Refusals of a position

position-empty = В позиции нет клеток.
position-too-large = Позиция не может быть больше { $most } × { $most }, а здесь { $width } × { $height }.
position-total-of-part = Число мин ничего не говорит о части поля: за её краем их может быть сколько угодно. Уберите число мин или дайте всё поле.
position-no-room = Расстановки нет: число мин в этой позиции — от { $known } до { $room }, а не { $mines }.
position-huge-total = Расстановки нет: число мин в этой позиции — от { $known } до { $room }, а не столь большое.
position-wrong-total = Этой позиции не отвечает ни одна расстановка: её цифры невыполнимы, если мин всего { $mines }.
position-unmet = Этой позиции не отвечает ни одна расстановка: её цифры несовместимы.
position-number = { $number } (строка { $row }, столбец { $col })
position-at-odds = Этой позиции не отвечает ни одна расстановка: { $numbers } противоречат друг другу.
position-overfull = Этой позиции не отвечает ни одна расстановка: цифра { $number } касается слишком многих известных мин.
position-cramped = Этой позиции не отвечает ни одна расстановка: вокруг цифры { $number } слишком мало закрытых клеток.

## Refusals of a picture

picture-not-a-picture = Это не картинка PNG, JPEG или WebP: сделайте снимок экрана и отправьте его.
picture-damaged = Картинка обрезана или повреждена: сделайте снимок заново.
picture-too-many-bytes = Картинка больше { $limit } МиБ: обрежьте её или сохраните в JPEG.
picture-too-many-pixels = В картинке больше { $limit } пикселей: обрежьте её по полю.
picture-no-board = На картинке не найдено поле с цифрами: обрежьте её плотнее, увеличьте игру или нарисуйте позицию.
picture-too-many-tiles = Сторона этого поля больше { $limit } клеток: обрежьте его до места, где вы застряли.
picture-unclear = На картинке слишком много неясных клеток: отправьте снимок чётче или крупнее либо нарисуйте позицию.
picture-contradictory = Цифры, прочитанные с картинки, противоречат друг другу: отправьте снимок чётче или крупнее либо нарисуйте позицию.
picture-unsure = Эти клетки неясны и считаются закрытыми: { $tiles }.
picture-more-unsure = Эти и другие клетки неясны и считаются закрытыми: { $tiles }.

## Refusals of a post

post-name-blocked = Этот ник здесь запрещён. Выберите другой.
post-ticket-used = Этот билет уже использован.
post-no-entry = Результата { $id } нет.
post-wrong-key = Это не ключ результата { $id }.
post-name-control = В имени не может быть { $code }: это управляющий или невидимый символ либо символ, меняющий направление текста.
post-name-invisible = В имени нужен хотя бы один видимый символ.
post-name-long = Длина имени — не больше { $most }, а здесь { $length }.
post-ticket-expired = Билет просрочен: он выдан больше { $days } дней назад.
post-ticket-foreign = Этот билет выдан не этим сервером или изменён.
post-lost = На поле этого билета такие ходы проигрывают: последний открывает мину.
post-unfinished = Эти ходы не проходят поле билета до конца.
post-too-easy = Это поле слишком лёгкое для рейтинга: его 3BV — { $bbbv }, а минимум — { $least }.
post-too-long = Эта партия длилась дольше, чем существует её билет.
post-too-fast = Такой темп человеку недоступен: предел — { $limit } 3BV в секунду.
post-burst = Рывок до хода { $move } человеку недоступен: ходов, дающих 3BV, может быть { $burst } разом, а затем { $rate } в секунду.
post-no-week = { $text } — не неделя: укажите настоящую неделю ISO, например 2026-W52.

## Reading a file

at-line = Строка { $line }:
at-row = Строка поля { $row }:
at-item = Элемент списка { $item }:
at-file = { $name }:
file-total-unused = Это поле, и мин на нём { $mines }, поэтому указанное число не использовано.
file-maybe-part = Возможно, это лишь часть поля, поэтому число мин не использовано.
file-two-totals = В тексте число мин — { $stated }, но с ним указано { $given }: использовано { $used }.
file-too-many-lines = Файл слишком длинный: строк может быть не больше { $limit }.
file-too-many-boards = За раз читается не больше { $limit } полей.
file-one-position = За раз читается только одна позиция.
file-too-many-games = За раз читается не больше { $limit } партий.
file-wrong-count = Заявлено мин: { $mines }, а на поле их { $drawn }.
file-unknown = Это не текст и не файл MBF, ABF или записи.
file-long-line = Длина строки превышает { $limit }.
file-nothing = Здесь нет ни поля, ни позиции. Sapper читает текстовые сетки, ID игр Tatham, ссылки, JSON, MBF, ABF и записи.
file-unknown-line = Эта строка — не поле ни в одном известном формате.
json-cut = Этот JSON испорчен: он обрывается.
json-broken = Этот JSON испорчен: { $cause }.
json-long-array = Длина массива в символах — не больше { $limit }.
json-cut-array = Этот массив обрывается или напечатан с ... вместо части данных.
json-no-board = В этом списке нет полей.
json-long = Длина этого JSON превышает { $limit }: используйте JSON Lines.
json-deep = В этом JSON слишком глубокая вложенность.
json-long-number = В этом JSON есть слишком длинное число.
json-shape = Поле в JSON — это объект, в котором "rows" — список строк.
json-wrong-side = "{ $field }" равно { $stated }, а по строкам выходит { $drawn }.
json-lists = "cut" и "flags" позиции должны быть списками.
json-rows = В сетке от 1 до { $most } строк, и в каждой есть клетки.
json-tile = "{ $field }" — это клетка, например { "{" }"row": 4, "col": 4{ "}" }.
json-no-number = "{ $field }" — не число.
json-no-whole-number = "{ $field }" — не целое число от 0 до { $most }.
link-position-damaged = Ссылка на позицию повреждена: часть пропущена или набрана с ошибкой.
link-bad-size = В этой ссылке b должно быть 1, 2 или 3 либо двумя цифрами ширины и двумя — высоты.
link-cut = Эта ссылка LlamaSweeper обрезана или с ошибкой: длина m должна быть { $length }, из знаков 0-9 и a-v.
mbf-cut-header = Файл поля обрывается в заголовке.
mbf-cut = Файл поля обрывается, или число мин неверно: перечислено { $listed } из { $mines }.
mbf-overlong = Число мин в файле поля неверно: после всех мин ({ $mines }) он продолжается.
mbf-outside = Мина (строка { $row }, столбец { $col }) лежит вне поля { $width } × { $height }.
mbf-repeated = Мина (строка { $row }, столбец { $col }) повторяется.
view-hides-mines = Сетка под [real] должна показывать все мины.
view-wrong-size = Размер вида не совпадает с размером поля.
view-differs = Столбец { $col } вида не совпадает с полем.
tatham-other-puzzle = Это сохранение другой головоломки Саймона Тэтхема, а не Mines.
tatham-cut-save = Сохранение обрывается или повреждено: нужны PARAMS и DESC.
tatham-seed = В этом ID игры только зерно, а не мины: откройте клетку в Mines и скопируйте ID из Game > Specific.
tatham-damaged = Этот ID игры повреждён: после WxH: идут x,y, затем u или m, затем шестнадцатеричные цифры.
tatham-size = Поле этого ID игры, { $width } × { $height }, Sapper не поддерживает.
tatham-length = Этот ID игры слишком короткий или длинный: шестнадцатеричных цифр для поля { $width } × { $height } нужно { $wanted }, а не { $given }.

## Reading a typed grid

grid-empty = В этой сетке нет клеток.
grid-some-numbers = Прочитано как поле лишь с частью цифр. Если это позиция, укажите число мин.
grid-two-legends = Цифры допускают два прочтения: либо { $first }, либо { $second }. Уточните, ставя ? для закрытой клетки, F для флага и 0 для пустой.
grid-two-sizes = Цифры допускают два прочтения: либо { $first }, либо { $second }. Уточните, указав размер строкой выше, например 9x9.
grid-read-as-position = Прочитано как позиция, где { $legend }.
grid-read-as-board = Прочитано как поле, где { $legend }.
grid-size = сетка имеет размер { $width } × { $height }
grid-symbol =
    { $meaning ->
        [mine] { $symbol } — мина
        [flag] { $symbol } — флаг
        [covered] { $symbol } — закрытая клетка
       *[empty] { $symbol } — пустая клетка
    }
grid-wrong-number = В столбце { $col } стоит { $number }, а мин вокруг { $count }.
grid-unmet = Цифра { $symbol } в столбце { $col } невыполнима, если { $legend }, а другие прочтения не подходят.
grid-misplaced = Знак { $symbol } в столбце { $col } не может стоять рядом с закрытой клеткой, если { $legend }, а другие прочтения не подходят.
grid-no-reading = Этим знакам не подходит ни одно прочтение: пишите * для мины.
grid-no-layout = Этой позиции не отвечает ни одна расстановка, если { $legend }.
grid-blank-line = Эта пустая строка может быть и внутри поля, и между двумя: уберите её или замените заголовком.
grid-stray = В этой строке есть { $symbol }, а такой клетки не бывает.
grid-framed = Край принят за рамку, а не за клетки: размер сетки { $width } × { $height }.
grid-spaces = Пробелы приняты за клетки: размер сетки { $width } × { $height }.
grid-uneven = Длина этой строки — { $tiles }, а других — { $width }.
grid-too-large = В этой сетке больше { $most } строк или столбцов.
grid-long-row = Длина строки в символах — не больше { $limit }.
grid-encoding = Эта строка в старой кодировке: сохраните её в UTF-8.
grid-labels = Столбцов в этой строке названо { $labels }, а длина строк — { $width }.
grid-header = В заголовке указано { $stated }, а размер сетки { $width } × { $height }.
grid-two-totals = Здесь число мин — { $mines }, а в строке { $line } — { $other }.
grid-total-line = Строка { $line } принята за число мин, а не за строку поля.

## Reading and saving a replay

archive-nested = Это архив внутри архива: сначала распакуйте его.
replay-unknown = Это не запись AVF, EVF, RMV или RAWVF, либо она обрывается до событий.
archive-too-large = Архив слишком велик: предел после распаковки, в байтах, — { $limit }.
archive-too-many = В архиве слишком много файлов: предел — { $limit }.
archive-cut = Этот ZIP-файл обрывается или повреждён.
archive-empty = Этот ZIP-файл пуст.
archive-password = Этот файл защищён паролем: сначала распакуйте его.
archive-method = Этот файл сжат необычным способом: сначала распакуйте его.
archive-damaged = Этот файл повреждён внутри архива.
replay-too-large = Запись слишком велика: предел в байтах — { $limit }.
replay-unknown-event = Этот файл { $format } повреждён: в нём событие неизвестного вида ({ $code }).
replay-cut = Этот файл { $format } обрывается.
rawvf-count = Число мин неверно: указано { $mines }, а на деле { $laid }.
rawvf-no-board = Этот файл RAWVF обрывается: в нём нет поля.
rawvf-missing = В этом файле RAWVF не указано { $field }.
rawvf-no-number = Значение { $field } — не целое положительное число.
rawvf-cut-board = Этот файл RAWVF обрывается посреди поля.
rawvf-row = Здесь должна быть строка длиной { $width }, из знаков * и 0.
rawvf-event = Это событие обрывается: в нём нет (x y) в пикселях.
replay-mvf = Это запись MVF из Minesweeper Clone, её Sapper не читает: преобразуйте её в RAWVF.
rmv-version = У этого файла RMV версия { $version }: Sapper читает 1 и 2.
rmv-count = Число мин в этом файле RMV неверно: на поле их не { $mines }.
rmv-damaged = Этот файл RMV повреждён: у клеток нет размера.
avf-cut = Этот файл AVF обрывается или повреждён: после мин нет событий.
avf-count = Число мин в этом файле AVF неверно: указано и { $mines }, и { $other }.
evf-count = Число мин в этом файле EVF неверно: указано { $mines }, а на деле { $laid }.
evf-too-long = Эта партия слишком длинна для файла EVF: он вмещает 49 дней.
replay-turned = Поле показано на боку: строки и столбцы поменялись местами.
replay-held-back = Флаг, поставленный до первого хода, задержал первую пустую область. В Sapper такой флаг невозможен, поэтому в разборе эти клетки открываются раньше, чем у игрока.
replay-held-back-unjudged = Флаг, поставленный до первого хода, задержал первую пустую область, а затем игрок угадывал или попал на мину. В Sapper такой флаг невозможен, поэтому оценить партию так, как она шла, нельзя.
replay-cut-events = Эта запись обрывается: события кончаются раньше партии.
replay-no-dig = В этой записи не открыта ни одна клетка.
replay-planted = Эта партия проиграна в режиме, который подкладывает мину под недоказанный ход. В файле изменённое поле, а не то, что видел игрок, поэтому оценить ходы нельзя.
replay-not-won = В записи указана победа, но её щелчки не проходят поле.
replay-too-many-moves = В этой записи превышен предел ходов за партию: { $limit }.

## The audit

audit-title-dailies = Десять лет полей дня
audit-method-dailies = Поле каждой даты ищется настоящим способом, а затем заново измеряется и решается. Оно должно требовать сравнения цифр и ничего глубже, попадать в оба диапазона и отличаться от всех других при любом повороте и отражении.
audit-title-no_guess = На полях без угадывания угадывать не нужно
audit-method-no_guess = Каждое поле читается из своего кода, и его проходит проверяющая программа, которая видит только открытые ею цифры. Неверный вывод — тот, которому противоречат мины, или уровень логики, в котором решатель и проверка расходятся.
audit-title-hard = Сложные поля сложны
audit-method-hard = Медленная простая программа проходит каждое сложное поле и считает заминки по нужной для них логике. Она должна совпасть с проверяющей и найти хотя бы одну заминку, где нужны три цифры или больше, а не только счёт мин.
audit-title-classic = Первый ход в классике безопасен
audit-method-classic = Поля строятся способом самой игры от случайного первого хода, в трёх стандартных размерах и в случайных своих.
audit-title-bbbv = 3BV, посчитанный двумя способами
audit-method-bbbv = Один способ заливает пустые области целиком битовыми операциями, другой прощёлкивает поле клетка за клеткой. Ширина полей — от 5 до 30, высота — от 5 до 24.
audit-title-brute_force = Проверка против полного перебора
audit-method-brute_force = Перечисляются все расстановки, подходящие к небольшой позиции. Проверяющая программа должна назвать определёнными ровно те клетки, что одинаковы во всех.
audit-title-uniformity = Ни одному полю нет предпочтения
audit-method-uniformity = Медленная простая программа перечисляет все поля без угадывания 6 × 5 с 4 минами. Генератор должен выдавать только их, и каждое примерно одинаково часто. Проверка не пройдена, если p ближе одной миллионной к 0 или 1.
audit-title-hard_uniformity = Ни одному сложному полю нет предпочтения
audit-method-hard_uniformity = Их слишком много для перечисления, поэтому сложные поля «Профи» сравниваются с таким же числом полей, найденных простым перемешиванием. Выборки должны быть схожи по 3BV, первой области, старту и профилю. Проверка не пройдена, если какое-то p меньше одной миллионной.
audit-title-guesses = Сколько классических полей требуют угадывания
audit-method-guesses = Проверяющая программа проходит каждое поле от случайного первого хода всеми видами логики, а поля «Новичок» подтверждает медленная простая программа. Диапазон — 95-процентный интервал Уилсона.
audit-agree = Совпало
audit-shapes = Формы
audit-certain = Определённые клетки
audit-of-positions = позиций: { $count } из { $all }
audit-of = { $count } из { $all }
audit-count = { $count }
audit-share = { NUMBER($share, minimumFractionDigits: 1) } % (от { NUMBER($low, minimumFractionDigits: 1) } % до { NUMBER($high, minimumFractionDigits: 1) } %)
audit-exact-count = Точное число мин
audit-clear-block = Чистый квадрат 3 × 3
audit-dates = Даты
audit-span = с { $first } по { $last }
audit-different = Разные поля
audit-tries = Максимум попыток
audit-secret = Секрет
audit-seeded = получен из зерна
audit-own-secret = из SAPPER_SECRET
audit-p-by =
    { $trait ->
        [bbbv] p по 3BV
        [opening] p по первой области
        [start] p по старту
       *[profile] p по профилю
    }
audit-confirmed = подтверждено { $count } из { $all }
audit-freedom = { $statistic }, степеней свободы: { $degrees }
audit-solved = решено { $count } из { $all }
audit-wrong = Неверные выводы
audit-qualify = Подходящие поля
audit-drawn = Выдано полей
audit-chi = Хи-квадрат
audit-hard-expert = Профи, сложный
audit-custom = Своё { $size }

## Privacy

help-privacy = На странице <privacy>Приватность</privacy> сказано, что остаётся на устройстве, а что отправляется.
privacy-device-title = На этом устройстве
privacy-device = Ваши партии, рекорды, уроки и настройки хранятся в этом браузере, и копии у сервера нет. Экспортировать или удалить их можно в разделе <records>Статистика</records>.
privacy-no-tracking = В игре нет учётных записей, cookie и трекеров, и она ничего не запрашивает у других сайтов.
privacy-sent-title = Что отправляется на сервер
privacy-boards = <b>Поля.</b> Игра загружает поля, поля дня и билеты для рейтинга, часть — заранее. Она отправляет нужный размер или дату либо поле из открытой вами ссылки.
privacy-analysis = <b>Вердикты, советы и разборы.</b> После поражения или по запросу совета отправляется позиция. Для разбора отправляются поле и ваши ходы.
privacy-trainer = <b>Тренажёр.</b> Он загружает задачи по шаблонам и отправляет позиции ваших ошибок, чтобы из них получились задачи.
privacy-files = <b>«Тупик?» и файлы.</b> Ваша позиция, файл или снимок экрана отправляются на чтение целиком. При сохранении поля или записи в файл отправляется это поле или партия.
privacy-leaderboard = <b>Рейтинг.</b> Ваш ник и ходы отправляются, только когда вы отправляете время. Позже игра отправляет номера ваших результатов, чтобы узнать, на месте ли они.
privacy-sharing = <b>Поделиться.</b> Картинки и ссылки создаются на этом устройстве и попадают только туда, куда вы их отправите. В ссылке вызова есть ваш ник и ваша игра.
privacy-frame = <b>Внутри другой страницы.</b> Поле дня сообщает этой странице, когда партия началась, чем закончилась и когда вы ею поделились. Что с этим делать, решает издатель страницы.
privacy-server-title = Что хранит сервер
privacy-entries = Ник, время и 3BV отправленного результата видны всем и хранятся, пока их не удалите вы или редактор. Позиции, ходы, файлы и снимки не хранятся — только счётчики запросов.
privacy-logs = Сервер держит ваш сетевой адрес в памяти, чтобы ограничивать частоту запросов с одного адреса. В его журналах записано, когда что-то запросили, например поле по ссылке, но не кто.
privacy-host = Владелец или хостинг этого сайта могут хранить больше, чем игра. Об этом говорят их собственные правила.
