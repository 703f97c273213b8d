### Brazilian Portuguese, translated by a model. docs/languages.md says how to correct it.

## Common words

try-again = Tentar de novo
close = Fechar
done = Pronto
practice = Treino
won = Vitória
lost = Derrota
custom = Personalizado
size = Tamanho
kind = Tipo
mines = Minas
time = Tempo
you = Você
delete = Excluir
keep-it = Manter
keep-playing = Continuar jogando
review = Análise
share = Compartilhar
settings = Ajustes
efficiency = Eficiência
speed = 3BV/s
daily-minefield = Campo Minado Diário
replay-as-practice = Repetir como treino
free-play = Jogo livre
seconds = { $seconds } s
dig = Cavar
flag = Bandeira
minefield = Campo minado

## The page

site-description = Campo Minado sem chute: tabuleiros comprovados, um Campo Minado Diário e a resposta exata sobre se a derrota foi azar.
app-description = Campo Minado sem chute
needs-script = Esta página precisa de JavaScript.
boards = Tabuleiros
pages = Páginas
stuck = Travou?
daily = Diário
menu = Menu
label-tip = Tabuleiros e ajustes
mines-left = Minas restantes
new = Novo
new-tip = Novo jogo (N)
tools = O que um toque faz
result = Resultado
back-to-game = Voltar ao jogo
view-help = Como jogar
view-leaderboard = Ranking
view-numbers = Nossos números
view-privacy = Privacidade
view-records = Histórico
view-trainer = Treinador
view-challenge = Desafio
view-first-game = Primeiro jogo
storage-blocked = O armazenamento está bloqueado. Você pode jogar, mas seus jogos podem se perder ao fechar esta página.
storage-full = O armazenamento está cheio. Você pode jogar, mas os novos jogos podem se perder ao fechar esta página. Exporte seu histórico e depois libere espaço.
storage-damaged = Alguns dados salvos estavam danificados. Eles foram separados e entram na exportação. Todo o resto foi mantido.
storage-not-upgraded = Não foi possível mover seus jogos anteriores para o armazenamento desta versão. Eles estão a salvo, e haverá nova tentativa na próxima visita.
language-not-loaded = Não foi possível carregar esse idioma. Verifique a conexão e tente de novo.
abandon-title = Abandonar este jogo?
settings-not-loaded = Não foi possível carregar os ajustes. Verifique a conexão e tente de novo.
yesterday-unfinished = Falta terminar a tentativa de ontem.
resume = Retomar
view-not-loaded = Não foi possível carregar esta página. Verifique a conexão.
dismiss = Dispensar
puzzle-due = Há um exercício pendente
file-not-opened = Não foi possível abrir o arquivo. Verifique a conexão e tente de novo.
share-not-loaded = Não foi possível carregar o compartilhamento. Verifique a conexão e tente de novo.
first-game-offer = Nunca jogou? Aprenda em um minuto
no-thanks = Não quero
hint = Dica
hints-not-loaded = Não foi possível carregar as dicas. Verifique a conexão e tente de novo.
more-boards = Mais tabuleiros
streak-days =
    { $days ->
        [one] Série de { $days } dia
        [many] Série de { $days } dias
       *[other] Série de { $days } dias
    }

## Sizes and kinds

size-beginner = Iniciante
size-intermediate = Intermediário
size-expert = Avançado
kind-classic = Clássico
kind-ng = Sem chute
kind-hard = Difícil
kind-ng-short = NG
kind-note-classic = Minas ao acaso: talvez precise chutar.
kind-note-ng = Sem chute: a lógica basta.
kind-note-hard = Sem chute, com lógica mais profunda.
mode = { $size } { $kind }
difficulty-easy = Fácil
difficulty-medium = Médio
difficulty-tough = Puxado
mine-count =
    { $count ->
        [one] { $count } mina
        [many] { $count } minas
       *[other] { $count } minas
    }
size-mines = Um tabuleiro { $size } aceita de 1 a { $most } minas.
address-no-board = Este endereço não indica nenhum tabuleiro.
size-sides = Um tabuleiro tem de { $least } a { $widest } casas de largura e de { $least } a { $highest } de altura.
size-hard = O tipo Difícil existe em Iniciante, Intermediário e Avançado.
strikes-of = { $strikes } de { $limit } falhas
daily-replayed = Diário (treino)
daily-size = Diário { $width } × { $height }

## The board, and what a screen reader says of it

place = Linha { $row }, coluna { $col }
place-within = linha { $row }, coluna { $col }
look-0 = vazia
look-covered = fechada
look-flagged = com bandeira
look-mine = mina
look-start = fechada, comece aqui
look-wrong = bandeira errada
look-defused = mina desarmada
spoken-strike = Mina desarmada. Falha { $strikes } de { $limit }, mais { $seconds } segundos.
opened-tiles =
    { $count ->
        [one] { $count } casa aberta.
        [many] { $count } casas abertas.
       *[other] { $count } casas abertas.
    }
spoken-flagged = Bandeira posta.
spoken-unflagged = Bandeira retirada.
spoken-left =
    { $count ->
        [one] Minas restantes: { $count }.
        [many] Restam { $count } minas.
       *[other] Restam { $count } minas.
    }
spoken-new =
    { $count ->
        [one] Novo tabuleiro, { $count } mina.
        [many] Novo tabuleiro, { $count } minas.
       *[other] Novo tabuleiro, { $count } minas.
    }
spoken-no-flags = Ainda sem bandeiras.
tile-hit = atingida
spoken-opened = Aberta: { $look }.
spoken-no-effect = Sem efeito.
spoken-start = Comece na { $place }.
spoken-start-anywhere = Cave qualquer casa para começar.

## The line under the board

caption-no-flags = Sem bandeiras antes de cavar
caption-switch-tool = Sem bandeiras antes de cavar. Mude para Cavar
caption-dig-ring = Sem bandeiras antes de cavar. Cave no anel
caption-tap = Toque para marcar. Segure para cavar
caption-click = Clique para marcar uma mina
caption-hold = Segure uma casa para marcar a mina
caption-right-click = O botão direito marca uma mina
caption-anywhere = Cave onde quiser: a primeira é segura
caption-no-start = Sem casa inicial: a primeira pode ser mina
caption-needs-guess = Será preciso chutar. Comece no anel
caption-may-need-guess = Talvez seja preciso chutar. Comece no anel
caption-daily = Comece no anel. Uma tentativa, três falhas
caption-no-guess = Comece no anel. Nunca é preciso chutar
caption-ring = Comece no anel

## Getting a board

position-impossible = Nenhuma disposição serve para esta posição: não dá para satisfazer todos os números e o total de minas.
server-out-of-reach = O servidor está fora de alcance.
offline = Você está off-line.
server-none = Este site não tem servidor de jogo.
server-failing = O servidor está falhando.
daily-unpublished = Este Diário ainda não foi publicado.
server-starting = O servidor ainda está compilando o gerador. O tabuleiro vai aparecer sozinho.
game-gone = Esse jogo não está mais à espera.
link-damaged = O link deste tabuleiro está danificado.
server-slow = O servidor está demorando a responder.
address-no-date = Este endereço não indica nenhuma data.
daily-not-out = Esse Diário ainda não saiu.
back-to-my-game = Voltar ao meu jogo
play-classic = Jogar Clássico

## The result

no-flags = Sem bandeiras
percent-cleared = { $percent }% limpo
tiles-open = { $open } de { $all } casas seguras abertas
next-board = Próximo
continue = Continuar
retry = Repetir
you-won = Você venceu
you-lost = Você perdeu
whole-result = Resultado completo
cleared = Limpo
cleared-meaning = Quanto você fez dos cliques que o tabuleiro exige. Uma abertura inteira conta como um.
bbbv-meaning = O mínimo de cliques para limpar este tabuleiro sem bandeiras. Quanto maior, mais longo ele é.
speed-meaning = Sua velocidade: quantos dos cliques que o tabuleiro exige você fez por segundo.
efficiency-meaning = Os cliques necessários em relação aos seus. Bons acordes a levam além de 100%.
press-a-figure = Toque num valor para entendê-lo.
details = Detalhes
next-daily = Próximo Diário em { $time }
new-daily = Saiu um novo Diário

## Refusals that any request can meet

verbatim = { $text }
two-sentences = { $first } { $rest }
server-warming = Os kernels ainda estão aquecendo.
server-no-route = Não há nada neste endereço.
server-no-database = O servidor não consegue usar o banco de dados agora.
server-busy = O servidor está ocupado demais para concluir isto a tempo.
server-failed = O servidor falhou, e o log dele diz por quê.
server-away = Não é possível acessar o servidor agora.
server-too-many-at-once = Solicitações demais ao mesmo tempo: o limite é { $limit } por cliente.
server-too-large = O corpo é grande demais: o limite é de { $limit } bytes.
server-too-slow = O corpo levou mais de { $seconds } s para chegar.
server-unfinished = O servidor não conseguiu concluir isto.
server-too-many = Solicitações demais: o limite é { $limit } por minuto. Tente de novo em { $seconds } s.
search-failed = Nenhum tabuleiro { $size } passou nos testes em { $tries } tentativas.
daily-first = O primeiro Diário é o de { $date }.
daily-secret = O Diário de { $date } é segredo até esse dia começar.
daily-capped = A busca pelo Diário de { $date } atingiu o limite.
code-damaged = Este código de tabuleiro está danificado: falta uma parte ou há erro de digitação.
code-newer = Este código de tabuleiro é da versão { $version }: precisa de um Sapper mais novo.
board-bad-sides = Um tabuleiro tem de { $least } a { $widest } casas de largura e de { $least } a { $highest } de altura, não { $width } × { $height }.
board-bad-mines = Um tabuleiro { $width } × { $height } aceita de 1 a { $most } minas, não { $mines }.
board-uneven = A linha { $row } tem { $tiles } casas, mas a linha 1 tem { $first }.
board-start-outside = O início, linha { $row }, coluna { $col }, fica fora do tabuleiro { $width } × { $height }.
board-start-mine = O início, linha { $row }, coluna { $col }, é uma mina.
board-strange = A linha { $row } contém { $symbol }: use * para mina e . para casa segura.
board-no-mine = O tabuleiro não tem minas.
board-no-safe-tile = O tabuleiro não tem casa segura.

## Loaded later

next = Próximo
proof = Prova
lesson = Lição
save-replay = Salvar replay (EVF)
import = Importar
discard = Descartar
best = Recorde
played = Jogados
win-share = % vitórias
streak = Série
wins = Vitórias
median = Mediana
games = Jogos
play = Jogar
wrong-flag = Bandeira errada
says-safe = segura com certeza
says-mine = mina com certeza
says-wrong-flag = bandeira errada, segura com certeza
sender-word = O tempo foi declarado por quem enviou.
position = Posição

## Settings and questions

tiles-classic = Clássicas
language = Idioma
language-usual = Automático
language-note = Exceto o inglês, todos foram traduzidos por IA.
fixed-tile-size = Tamanho fixo das casas
pixels = { $count } pixels
size-fit = Ajustar
size-large = Grande
size-fixed = Fixo
tile-size = Tamanho das casas
hold-to-flag = Segurar para marcar
hold-fast = Rápido
hold-normal = Normal
hold-relaxed = Lento
theme = Tema
theme-system = Sistema
theme-light = Claro
theme-dark = Escuro
tiles = Casas
left-click-chords = Acorde com botão esquerdo
vibrate = Vibrar
sound = Som
open-start = Abrir a casa inicial por mim
custom-mines = Este tamanho aceita de 1 a { $most } minas.
width = Largura
height = Altura
custom-board = Tabuleiro personalizado
abandon-text =
    { $sort ->
        [daily] Você já jogou { $time } do Diário de { $board }. O jogo não será registrado.
        [practice] Você já jogou { $time } de um treino em { $board }. O jogo não será registrado.
       *[free] Você já jogou { $time } em { $board }. O jogo não será registrado.
    }
abandon = Abandonar
daily-of = Diário, { $date }
room-limit = Este aparelho guarda até { $most } jogos inacabados.
room-yourself = Você também pode escolher em Histórico.
room-several = Descartar os { $count } mais antigos, a partir de { $title } (última jogada: { $when })?
room-one = Descartar o mais antigo, { $title } (última jogada: { $when })?
room-title = Abrir espaço para este jogo?
not-now = Agora não

## Showing a proof

says-about-chance = cerca de { $percent }% de chance de mina
says-chance = { $percent }% de chance de mina
proof-heading = { $title }, { $line }
proof-praise =
    { $count ->
        [one] { $count } bandeira confirmada.
        [many] { $count } bandeiras confirmadas.
       *[other] { $count } bandeiras confirmadas.
    }
proof-wrong-flags =
    { $count ->
        [1] A bandeira riscada está errada: essa casa é segura.
       *[other] As { $count } bandeiras riscadas estão erradas: essas casas são seguras.
    }
proof-together = Cada <this>número circulado</this> tem exatamente tantas casas quantas minas lhe faltam. Isso dá <mined>estas { $mined } minas</mined>.
tag-safe = sem mina
tag-mines =
    { $count ->
        [1] mina
       *[other] minas
    }
proof-case =
    { $state ->
        [mine] { $name } é mina
       *[safe] { $name } é segura
    }
proof-if = Se { $cases }:
proof-step = Passo { $step } de { $steps }
proof-line = linha { $line } de { $lines }
spoken-more-places = { $places }; e mais { $more }
spoken-places = { $label }: { $places }.
spoken-numbers = Números
spoken-mine = Mina
spoken-safe = Sem mina
says-risk = { $name }, { $percent }% de risco
advice-late = A melhor jogada não foi calculada a tempo.
never-settled-toss = Nada jamais poderia ter resolvido esse 50/50.
never-settled-guess = Nada jamais poderia ter evitado esse chute.
says-in = em { $regions }
says-look = olhe aqui
says-your-move = sua jogada
back = Voltar

## Hints and verdicts

hint-needs-server = Dicas e provas precisam do servidor.
hint-late = Esta posição não foi calculada a tempo, então nada se afirma. Tente de novo.
hint-late-title = Tempo esgotado
hint-no-answer = Sem resposta
previous-step = Passo anterior
last-step = Último passo
coach = Guia
show = Mostrar
best-guess = melhor chute
safest-guess = chute mais seguro
hint-best-guess = A casa destacada é o melhor chute. A chance de mina é de { $percent }%.
hint-safest-guess = A casa destacada é o chute mais seguro. A chance de mina é de { $percent }%.
hint-win = Jogando da melhor forma, você vence { $percent }% das vezes.
hint-look =
    { $this ->
        [0] Veja esta <this>casa vazia</this>. O que ela diz das casas ao redor?
       *[other] Veja este <this>{ $this }</this>. O que ele diz das casas ao redor?
    }
hint-compare = Compare este <this>{ $this }</this> com aquele <that>{ $that }</that>. Que casas eles têm em comum?
hint-together = Veja estes { $numbers } números em conjunto.
hint-count =
    { $numbers ->
        [0] Conte as minas que restam.
        [1] Conte as minas que restam e de quantas o número aceso precisa.
       *[other] Conte as minas que restam e de quantas os números acesos precisam.
    }
hint-no-safe-tile = Nenhuma casa é segura com certeza
hint-lift-flag = Antes, tire sua bandeira dela.
hint-dig-anywhere = Cave qualquer casa: a primeira é segura.
hint-dig-ring = Cave a casa do anel: ela é segura.
hint-first-is-guess = Aqui a primeira jogada é um chute.
hint-none-in-daily = O Diário não tem dicas. Veja a análise quando terminar.
hint-no-numbers = Ainda sem números
hint-ask-title = Usar uma dica?
hint-ask-text = Uma dica transforma este jogo em treino: ele não contará no seu histórico.
hint-ask-yes = Mostrar dica
hint-still-counts = Este jogo ainda conta.
verdict-wrong_flag = Uma bandeira estava errada.
verdict-certain_mine = Essa casa era mina com certeza
verdict-safe_elsewhere = Havia outra casa segura com certeza
verdict-forced_guess = Nenhuma jogada era garantida: foi um chute forçado
look-longer = Calcular mais
no-verdict-yet = Ainda não foi calculado se isso foi um chute.
risk-compared = O risco da sua casa era de { $yours }%. O da destacada era de { $best }%.
better-guess = chute melhor
caption-ticked = As casas com visto eram seguras com certeza
why-flag-text = Nada provava que havia mina na casa do anel quando você pôs a bandeira. A chance era de { $percent }%.
why-flag-title = A bandeira foi um chute
why-before-flag = O tabuleiro antes de você marcar a casa do anel
why-before-dig = O tabuleiro antes de você cavar a casa do anel
why = Por quê?

## The review

judged-certain = Certeza
judged-forced_guess = Chute forçado
judged-needless_guess = Chute evitável
judged-certain_mine = Mina certa
won-in = Vitória em { $time }
lost-after = Derrota após { $time }
move-on-mine = Há uma mina embaixo.
move-on-nothing = Não há mina embaixo.
move-lifted-later = Ela é retirada depois.
move-sound = Vence quase tanto quanto a melhor jogada, que está destacada: { $percent }% de risco.
move-unclear = A melhor jogada está destacada: { $percent }% de risco.
move-poor = Uma jogada bem melhor está destacada: { $percent }% de risco.
board-after =
    { $count ->
        [one] O tabuleiro após { $count } jogada.
        [many] O tabuleiro após { $count } jogadas.
       *[other] O tabuleiro após { $count } jogadas.
    }
move-flag-set = Foi posta na jogada { $moves }.
move-hit = Atingiu uma mina.
move-first = Primeira jogada
chord = Acorde
move-dig = Cavar
move-flag = Bandeira
move-idle = Sem efeito
move-idle-detail = Um clique perdido: não mudou nada.
move-lifted = Bandeira retirada
move-lifted-detail = Um clique perdido, como o que a pôs.
move-trusted = Não há mina embaixo. A jogada { $move } confia nela.
move-best = Era a melhor jogada.
game-won = Jogo vencido
game-lost = Jogo perdido
move-bad-chord = Acorde com bandeira errada
move-safe-chord = Um acorde sem risco.
move-safe-dig = Uma jogada sem risco.
move-forced = Nenhuma casa era comprovadamente segura.
move-needless = Outra era comprovadamente segura.
move-proved = Os números provavam isso.
chances-late = Estas chances não foram calculadas a tempo.
chances-need-server = As chances de mina precisam do servidor.
review-board = Tabuleiro em análise
best-dig = melhor jogada
says-this-move = esta jogada
playback-play = Reproduzir
playback-pause = Pausar
key-space = Espaço
mine-chances-tip = Chances de mina (C)
mine-chances = Chances de mina
try-from-here = Tentar daqui
try-from-here-tip = Seguir desta jogada, como treino (T)
previous-moment = Momento-chave anterior
previous-move = Jogada anterior
next-move = Próxima jogada
next-moment = Próximo momento-chave
playback-speed = Velocidade { $speed }×
luck-bad =
    { $all ->
        [1] A mina que você atingiu foi azar.
       *[other] As minas que você atingiu foram azar.
    }
luck-choice =
    { $all ->
        [1] A mina que você atingiu foi má escolha, não azar.
       *[other] As minas que você atingiu foram más escolhas, não azar.
    }
guesses-sound =
    { $all ->
        [1] Seu chute foi sensato.
       *[other] Os { $all } chutes foram sensatos.
    }
luck-mixed = Você atingiu { $luck } das minas por azar e { $poor } por má escolha.
guess-poor = Seu chute foi mais arriscado que o necessário.
guesses-poor = Em { $poor } de { $all } chutes, você arriscou mais que o necessário.
replay = Replay
review-needs-server = A reprodução funciona, mas as avaliações e as chances de mina precisam do servidor.
chances-shown = Chances de mina visíveis, em porcentagem.
chances-hidden = Chances de mina ocultas.
move-where = Jogada { $move } de { $moves }. { $place }.
playback = Reprodução
summary = Resumo
judging = Avaliando as jogadas…
review-late = O tempo acabou, e algumas jogadas ficaram sem avaliação.
ask-again = Pedir de novo
review-on-device = Este aparelho avaliou as jogadas. Padrões e melhores chutes precisam do servidor.
review-end = Fim
move-pattern = Padrão: <link>{ $name }</link>
move-pattern-missed = Padrão não visto: <link>{ $name }</link>
pause-no-safe-tile = Nenhuma casa era segura com certeza.
pause-safe-tile = Havia uma casa segura: { $name }.
replay-gone = Este replay não está neste aparelho, que guarda os últimos { $kept } que você abriu. <link>Abra o arquivo dele</link>.
count-of = { $count } de { $all }
replay-clicks = Cliques esquerdos, direitos, duplos
replay-effective = Cliques efetivos
replay-openings = Aberturas, ilhas
replay-zini = Mínimo de cliques (ZiNi)
figures = Valores
unknown = Desconhecido
survival = Chance de sobreviver aos chutes
wasted-clicks = Cliques perdidos
paused-for = Pausa de { $time }
move-number = Jogada { $move }
key-moments = Momentos-chave
timeline = Jogada
review-no-moves = Só o resultado deste jogo foi guardado, então não há jogadas para analisar.
review-no-game = Este jogo não está neste aparelho.
see-your-games = Ver seus jogos
no-file-written = Nenhum arquivo foi gravado.
replay-saved = O replay foi salvo.

## Records

flagless = Tempo sem bandeiras
noun-time = tempo
noun-speed = 3BV/s
noun-efficiency = eficiência
noun-flagless = tempo sem bandeiras
game-count =
    { $count ->
        [one] { $count } jogo
        [many] { $count } jogos
       *[other] { $count } jogos
    }
outcome-lost = derrota
outcome-won = vitória em { $time }
outcome-unfinished = inacabado
outcome-unplayed = não jogado
calendar-note-unfinished = Datas passadas abrem como treino, e as tracejadas retomam a tentativa.
calendar-note = Datas passadas abrem como treino.
earlier-month = Mês anterior
later-month = Mês seguinte
calendar = Calendário do Diário
chart-few =
    { $count ->
        [one] { $count } vitória: { $values }.
        [many] { $count } vitórias: { $values }.
       *[other] { $count } vitórias: { $values }.
    }
chart-medians = De { $wins } vitórias, mediana de { $first } nas primeiras { $count } e de { $last } nas últimas { $count }.
chart-needs-two = Um gráfico de { $noun } precisa de duas vitórias.
bests-set = Recordes batidos
chart-table = { $title }, em ordem cronológica
chart-as-table = { $title } em tabela
chart-label = Gráfico de { $noun }, a partir da vitória mais antiga
legend-win = Vitória
legend-trend = Tendência
legend-best = Recorde na época
erase-title = Excluir tudo?
erase-text = Todos os jogos, recordes e ajustes, e o progresso no treinador, saem deste navegador. Só uma exportação pode trazê-los de volta. Os tempos que você publicou ficam no ranking, e você não poderá mais excluí-los.
erase-yes = Excluir tudo
erase-no = Manter tudo
erased = Tudo foi excluído.
import-progress = Andamento da importação
your-data = Seus dados
your-data-note = Jogos, recordes e ajustes ficam só neste navegador. Exporte-os como backup ou para levá-los a outro aparelho. A importação mostra o que vai adicionar antes de mudar qualquer coisa e não conta nada duas vezes.
export = Exportar
save-csv = Salvar como CSV
erase = Excluir tudo…
delete-game-title = Excluir este jogo?
delete-game-text = { $title }, { $when }, sai dos seus totais, recordes e séries. Só uma exportação pode trazê-lo de volta.
game-deleted = Jogo excluído
game-bare = Uma versão anterior do Sapper guardou só o resultado deste jogo.
game-current-run = A tentativa de um Diário pode ser excluída quando o dia dele acabar.
export-game = Exportar este jogo
games-all =
    { $count ->
        [one] { $count } jogo.
        [many] { $count } jogos.
       *[other] { $count } jogos.
    }
games-found =
    { $count ->
        [one] { $count } jogo encontrado.
        [many] { $count } jogos encontrados.
       *[other] { $count } jogos encontrados.
    }
result-only = Só o resultado
more-for = Mais opções para { $title }, { $when }
any = Todos
from = De
to = Até
outcome = Resultado
starred-only = Só favoritos
show-more = Mostrar mais
export-games = Exportar estes jogos
find-game = Buscar um jogo
finished-games = Jogos terminados
no-games = Todo jogo que você terminar fica aqui, para analisar jogada a jogada.
gain-finished =
    { $count ->
        [one] { $count } jogo terminado
        [many] { $count } jogos terminados
       *[other] { $count } jogos terminados
    }
gain-unfinished =
    { $count ->
        [one] { $count } jogo inacabado
        [many] { $count } jogos inacabados
       *[other] { $count } jogos inacabados
    }
gain-further =
    { $count ->
        [one] { $count } jogo inacabado, mais adiantado
        [many] { $count } jogos inacabados, mais adiantados
       *[other] { $count } jogos inacabados, mais adiantados
    }
gain-ended =
    { $count ->
        [one] { $count } final de um jogo que aqui está inacabado
        [many] { $count } finais de jogos que aqui estão inacabados
       *[other] { $count } finais de jogos que aqui estão inacabados
    }
gain-detailed =
    { $count ->
        [one] { $count } jogo com estrela alterada ou mais detalhes
        [many] { $count } jogos com estrela alterada ou mais detalhes
       *[other] { $count } jogos com estrela alterada ou mais detalhes
    }
gain-posts =
    { $count ->
        [one] { $count } publicação no ranking
        [many] { $count } publicações no ranking
       *[other] { $count } publicações no ranking
    }
gain-settings =
    { $count ->
        [one] { $count } ajuste
        [many] { $count } ajustes
       *[other] { $count } ajustes
    }
gain-trainer =
    { $count ->
        [one] { $count } registro de progresso no treinador
        [many] { $count } registros de progresso no treinador
       *[other] { $count } registros de progresso no treinador
    }
import-settings-stay =
    { $count ->
        [one] { $count } ajuste que você definiu de outro jeito aqui não vai mudar.
        [many] { $count } ajustes que você definiu de outro jeito aqui não vão mudar.
       *[other] { $count } ajustes que você definiu de outro jeito aqui não vão mudar.
    }
outcome-lost-after = derrota após { $time }
clash-file-counts = { $title }: o jogo do arquivo ({ $theirs }) terminou primeiro e é o que conta. O deste aparelho ({ $ours }) fica como treino.
clash-ours-counts = { $title }: vale o jogo deste aparelho ({ $ours }). O do arquivo ({ $theirs }) fica como treino.
import-too-large = Um arquivo de histórico do Sapper tem no máximo 500 MB.
cancel = Cancelar
import-title = Importar este arquivo?
import-adds = Ele adiciona
import-clashes = Jogados nos dois aparelhos
import-all-here = Tudo o que este arquivo contém já está aqui.
import-nothing = Não há nada a adicionar.
import-unchanged = Nada foi alterado.
importing = Importando…
imported = O arquivo foi importado.
imported-partly = Os jogos terminados foram importados, mas faltou espaço para todo o resto. Libere espaço e importe o arquivo de novo.
import-reading = Lendo o arquivo…
import-cut = Este arquivo de histórico está incompleto ou danificado: não é um JSON inteiro.
import-bad-game = Este arquivo de histórico está danificado: a partida { $number } dele não é válida.
import-bad-part = Este arquivo de histórico está danificado: a parte “{ $part }” está ausente ou não é válida.
import-foreign = Este não é um arquivo de histórico do Sapper.
import-newer = Este arquivo é de um Sapper mais novo.
import-no-room = O armazenamento deste navegador está cheio ou bloqueado.
keep-records = Guarde seu histórico
keep-safari = O Safari apaga os dados de um site após uma semana sem visitas, a menos que ele esteja na Tela de Início.
keep-unpromised = Ele não prometeu guardá-lo e pode apagá-lo se faltar espaço.
keep-safari-cure = Exporte o histórico, escolha Compartilhar e Adicionar à Tela de Início (no Mac, Adicionar ao Dock) e importe o arquivo lá.
keep-install = Instale o jogo ou exporte uma cópia.
keep-install-by-menu = Instale o jogo pelo menu do navegador, se houver essa opção, ou exporte uma cópia.
keep-title = Este navegador pode apagar seu histórico
install = Instalar
bests-bare =
    { $count ->
        [one] De { $count } jogo antigo, só se conhecem o tempo e o resultado.
        [many] De { $count } jogos antigos, só se conhecem o tempo e o resultado.
       *[other] De { $count } jogos antigos, só se conhecem o tempo e o resultado.
    }
last-wins =
    { $count ->
        [one] { $count } vitória mais recente
        [many] Últimas { $count } vitórias
       *[other] Últimas { $count } vitórias
    }
causes-unknown =
    { $count ->
        [one] A causa de { $count } derrota é desconhecida: não houve veredito.
        [many] A causa de { $count } derrotas é desconhecida: não houve veredito.
       *[other] A causa de { $count } derrotas é desconhecida: não houve veredito.
    }
cause-share = Parcela
bests = Recordes
bests-custom = Tabuleiros personalizados variam de tamanho, por isso não têm recordes.
best-link = { $value }: analisar o jogo
form = Resultados recentes
wins-in-last = Vitórias nos últimos { $count }
longest-streak = Maior série
medians = Medianas
no-wins = Os gráficos aparecem aqui depois de duas vitórias.
losses = O que causou as derrotas
no-losses = Você não perdeu nenhum.
causes = Causas
cause = Causa
causes-note = Um chute é evitável se outra casa era segura com certeza.
train-patterns = Treinar os padrões
progress-introduction = Termine um jogo para ver aqui seus recordes de tempo, 3BV/s, eficiência e tempo sem bandeiras, gráficos da evolução deles e o que causou suas derrotas. Treinos não contam.
chart-last = Últimas { $count }
chart = Gráfico
chart-all = Todas
size-and-kind = Tamanho e tipo
progress = Progresso
star-tip = Favorite este jogo para achá-lo no Histórico
star = Favoritar { $title }, { $when }
discard-title = Descartar este jogo?
discard-text = { $title } não será registrado nem poderá ser retomado.
discard-game = Descartar { $title }
game-discarded = Jogo descartado
percent-open = { $percent }% aberto
unfinished-games = Jogos inacabados
unfinished-note = Toque em um para retomá-lo. Até { $most } esperam aqui, além dos Diários. Nenhum é descartado sem você concordar.
show-all = Mostrar todos os { $count }
clicks = Cliques
clicks-meaning = Para cavar: { $digs }. Bandeiras postas ou retiradas: { $flags }. Acordes, que cavam em volta de um número: { $chords }.
zini-meaning = O mínimo aproximado de cliques para limpar este tabuleiro com bandeiras e acordes.
pace-meaning = O tempo em que você teria vencido, se mantivesse a velocidade.
pace = Tempo previsto
new-best = Novo recorde
best-was = Seu recorde era { $time }
best-is = Seu recorde é { $time }
beats-bests = Supera seu recorde de { $bests }
play-daily = Jogar o Diário de hoje
try-size = Tentar { $size }

## The leaderboard

entry-deletion-kept = A exclusão foi guardada e será reenviada na sua próxima visita.
entry-not-deleted = O registro não foi excluído.
entry-waiting = Aguardando o servidor
entry = { $time } em { $mode }
entry-delete-title = Excluir este registro?
entry-delete-text = { $entry } sai do ranking e não pode ser publicado de novo.
entry-deleted = Registro excluído
your-entries = Seus registros
entry-delete = Excluir { $entry }
entry-deletion-waiting = A exclusão aguarda o servidor
no-entries = Vença num tamanho padrão e escolha “Publicar tempo”. Nada é enviado antes disso.
entry-gone = { $entry } não está mais no ranking.
post-earlier-name = Um envio anterior já tinha chegado, então este tempo consta como <name>{ $name }</name>. Você pode excluí-lo no ranking.
post-kept = Sua publicação como <name>{ $name }</name> foi guardada e será reenviada na sua próxima visita.
post-not-yet = Seu tempo ainda não foi publicado.
post-terms = Isto envia seu apelido, as jogadas deste jogo e o tíquete dele, para o servidor reproduzir a vitória. Qualquer pessoa poderá ver o apelido, o tempo e o 3BV. Você pode excluir o registro por este aparelho.
post-refused = Não foi possível publicar { $entry }.
post-no-ticket = Este tempo não pode ser publicado: o servidor estava fora de alcance no início do jogo e não pode conferir o tabuleiro.
post-old-ticket = Este tempo não pode ser publicado: o tabuleiro foi sorteado há mais de 7 dias.
post-low-bbbv = Este tempo não pode ser publicado: é preciso um 3BV de { $least } ou mais.
post-waiting = Envio pendente
post-time = Publicar tempo
rank-number = { $rank }º lugar
post-name-unchanged = Apelido não alterado
rank-this-week = { $rank }º nesta semana
rank-its-week = { $rank }º naquela semana
post-slower = A tabela mostra o melhor tempo deste apelido, que ainda é { $time }.
post = Publicar
post-deleted = Este tempo foi publicado e depois excluído.
see-leaderboard = Ver o ranking
post-nickname = Apelido, até { $most } caracteres
posted = { $entry } foi publicado como “{ $name }”: { $rank }º lugar.
rank = Pos.
name = Nome
fastest-on = Melhores tempos em { $mode }
week-empty = Ninguém publicou um tempo nessa semana.
set-first = Faça o primeiro
week-empty-so-far = Ainda não há tempos nesta semana.
no-leaderboard = Este servidor não tem ranking.
earlier-week = Semana anterior
later-week = Semana seguinte
fastest = Melhores tempos
leaderboard-note = Aparece o melhor tempo de cada apelido. A semana começa na segunda-feira, às 00:00 UTC.

## Stuck?

says-estimate = estimativa
says-guess = chute
stuck-at-odds =
    { $count ->
        [1] O número contornado não pode estar certo. Confira-o, assim como as casas ao redor e os lados.
       *[other] Os { $count } números contornados não podem estar todos certos. Confira-os, assim como as casas ao redor e os lados.
    }
lesson-link = Lição: { $name }
says-safe-if = segura se suas bandeiras estiverem certas
says-mine-if = mina se suas bandeiras estiverem certas
says-at-odds = não pode estar certo
place-beyond = Fora de vista
place-beyond-within = fora de vista
says-unsure = leitura incerta
stuck-next-move = Jogada
stuck-show-all = Ver tudo
stuck-draw = Desenhar
stuck-show = Mostrar
undo = Desfazer
stuck-keys = Você também pode digitar ao longo da linha: de 0 a 8, ponto para casa fechada e F para bandeira.
your-position = Sua posição
stuck-brush = O que um toque desenha
stuck-tile-question = O que esta casa mostra?
stuck-tile-shows = O que ela mostra
stuck-is-safe = É segura?
stuck-working = Calculando…
stuck-show-move = Ver a próxima jogada
stuck-flagged = Pôs a bandeira? Siga:
stuck-dug = Cavou? Toque no que apareceu:
share-answer = Compartilhar resposta
stuck-choose = Escolher captura ou arquivo
stuck-introduction = Mostre ao Sapper uma posição de qualquer Campo Minado, ou só parte dela. Ele acha sua próxima jogada e dá a prova.
stuck-own-game = Travou no jogo que está jogando aqui? Volte a ele e toque em <b>Dica</b>.
stuck-draw-it = Desenhar
stuck-paste = Você também pode colar ou arrastar um arquivo. Ele é enviado ao servidor para leitura e não fica guardado lá.
stuck-text = Ou cole as casas como texto
stuck-total = Total de minas, se souber
stuck-read = Ler o texto
stuck-formats = Tabuleiros e replays também abrem aqui: links e IDs de jogo; tabuleiros MBF, ABF e JSON; replays AVF, EVF, RMV e RAWVF, inclusive em ZIP.
list-replay =
    { $count ->
        [one] { $count } replay
        [many] { $count } replays
       *[other] { $count } replays
    }
list-board =
    { $count ->
        [one] { $count } tabuleiro
        [many] { $count } tabuleiros
       *[other] { $count } tabuleiros
    }
list-position =
    { $count ->
        [one] { $count } posição
        [many] { $count } posições
       *[other] { $count } posições
    }
grade-single = Um número
grade-pair = Dois números
grade-deep = Três ou mais
grade-guess = Chute
grade-unknown = Desconhecido
list-cut = A lista mostra os primeiros { $count }.
grade = Nível
analyse = Analisar
stuck-two-readings = Isto pode ser lido de duas formas. Qual é a sua?
board-in-file = { $name }, tabuleiro { $number }
board-number = Tabuleiro { $number }
file-is-records = Isto é um histórico do Sapper, não um tabuleiro. Para adicioná-lo, escolha Importar em Histórico.
file-needs-server = Só o servidor consegue ler isto. Sem ele, desenhe a posição ou digite-a com ? para casa fechada.
file-too-large = Este arquivo é grande demais para abrir aqui.
file-empty = Este arquivo está vazio.
reading-file = Lendo arquivo { $file } de { $files }…
reading = Lendo…
file-too-many = Só { $most } arquivos abrem de uma vez. "sapper review" aceita qualquer quantidade.
stuck-no-text = Primeiro cole ou digite algumas casas.
share-answer-note = O link contém as casas, e nenhuma imagem sua.
side-name =
    { $side ->
        [top] Lado de cima
        [right] Lado direito
        [bottom] Lado de baixo
       *[left] Lado esquerdo
    }
side-remove =
    { $side ->
        [top] Remover a linha de cima
        [right] Remover a coluna da direita
        [bottom] Remover a linha de baixo
       *[left] Remover a coluna da esquerda
    }
side-add =
    { $side ->
        [top] Adicionar linha em cima
        [right] Adicionar coluna à direita
        [bottom] Adicionar linha embaixo
       *[left] Adicionar coluna à esquerda
    }
goes-on = Continua
edge = Borda
goes-on-tip = O tabuleiro pode continuar aqui. Toque se ele termina.
edge-tip = O tabuleiro termina aqui. Toque se ele continua.
known-mine = mina conhecida
total-rule = O total de minas é um número inteiro de 0 a { $most }.
whole-question = Este é o tabuleiro inteiro?
whole-note = O total de minas só ajuda se for.
whole-yes = Sim, inteiro
whole-no = Não, continua
total-field = Total de minas, se souber
stuck-estimate = A casa mais segura ({ $place }) parece ter cerca de { $percent }% de risco.
stuck-about = A chance de mina é de cerca de { $percent }%.
stuck-density = É uma estimativa, para um tabuleiro em que { $density }% das casas são minas.
stuck-safe = Cave a casa ({ $place }): ela é segura.
stuck-mine = Marque a casa ({ $place }): é uma mina.
stuck-wrong-flags = A bandeira ({ $place }) está errada, assim como todas as outras riscadas.
stuck-wrong-flag = A bandeira ({ $place }) está errada: essa casa é segura.
stuck-if-flags = Se suas bandeiras estiverem certas, a casa ({ $place }) é segura.
stuck-none-safe = Nenhuma casa é segura com certeza.
stuck-none-in-sight = Nenhuma casa à vista é segura com certeza.
stuck-uncertain = Nada prova o que há na casa ({ $place }).
stuck-cleared = Não resta nenhuma casa fechada aqui.
stuck-late = Esta posição não foi calculada a tempo, então nada se afirma.
stuck-best = Melhor chute: { $place }, com { $percent }% de chance de mina.
stuck-safest = Chute mais seguro: { $place }, com { $percent }% de chance de mina.
stuck-chance = A chance de mina é de { $percent }%.
stuck-settle-unsure = A leitura das casas contornadas é incerta. Defini-las pode resolver.
stuck-settle-more = Ver mais do tabuleiro pode resolver. Se ele termina em algum lado, toque nesse lado.
stuck-settle-total = Saber o total de minas pode resolver.
stuck-trusts-flags = Só os números não provam isso: aqui toda bandeira é tomada como mina.
stuck-flags-at-odds = Suas bandeiras não podem estar todas certas, embora não se prove o erro de nenhuma em particular.
stuck-key-counts = Seguras com certeza: { $safe }. Minas com certeza: { $mined }.
stuck-key-dashed = As casas de borda tracejada só valem se suas bandeiras estiverem certas.
stuck-key-estimates = Cada valor estima a chance de mina da casa, em porcentagem, para um tabuleiro em que { $density }% das casas são minas.
stuck-key-chances = Cada valor é a chance de mina da casa, em porcentagem.

## Sharing and challenges

link = Link
link-copied = Link copiado.
link-selected = O link está selecionado: copie-o dali.
copy-link = Copiar link
send-link = Enviar link
picture-saved = Imagem salva.
picture-copied = Imagem copiada.
save = Salvar
share-picture = Enviar imagem
format-tatham = ID do Tatham
format-text = Texto
share-board-note = Ele abre como treino, com a mesma primeira jogada.
share-board = Compartilhar tabuleiro
save-as-file = Salvar como arquivo
challenge-damaged = O link deste desafio está danificado ou incompleto. Peça-o de novo.
challenge-not-won = As jogadas deste desafio não vencem o tabuleiro dele.
challenge-too-long = Este link é longo demais para ser um desafio.
challenge-newer = Este desafio precisa de uma versão mais nova. Recarregue a página.
challenge-nickname = Seu apelido, se quiser
challenge-secret-note = O link contém seu tempo e seu ritmo, e não revela nenhuma casa.
challenge-note = O link contém o tabuleiro e o seu jogo. Nenhum servidor guarda nada disso.
challenge-friend = Desafiar um amigo
challenge-back = Desafiar de volta
challenge-copied = Link copiado. Cole-o para seu amigo.
your-friend = Seu amigo
race-they-win = { $name } venceu esta.
race-neither = Nenhum de vocês limpou o tabuleiro.
race-only-you = Você limpou o tabuleiro, e { $name } não.
race-tie = Empate exato.
race-faster = Você levou { $time } a menos que { $name }.
race-slower = { $name } levou { $time } a menos.
player = Jogador
race-splits = Segundos em cada quarto do tabuleiro. O mais rápido está destacado.
strike-count =
    { $count ->
        [0] Sem falhas
        [one] { $count } falha
        [many] { $count } falhas
       *[other] { $count } falhas
    }
share-text = Enviar como texto
text-copied = Texto copiado.
your-run = Sua tentativa
text-selected = O texto está selecionado: copie-o dali.
dial-label = Um mostrador das suas jogadas. { $time }, { $outcome }.
dial-note = Ele mostra seu ritmo e não revela nenhuma casa.
share-run = Compartilhar tentativa
beat-dig = cavar
beat-chord = acorde
beat-flag = bandeira
beat-strike = falha
invitation-board = { $name } limpou este tabuleiro { $size } em { $time }.
invitation-daily = { $name } limpou o Diário de { $date } em { $time }.
invitation-lost = { $name } perdeu o Diário de { $date } após { $time }.
invitation-strikes = Falhas: { $count }
play-again = Jogar de novo
invitation-own = Este é o seu próprio desafio. Envie o link a um amigo.
invitation-early = Esse Diário ainda não saiu aqui. Abra este link de novo no dia dele.
invitation-run = Dispute jogando o Diário de hoje: uma tentativa, três falhas.
invitation-practice = Dispute no mesmo tabuleiro. É treino, então seu histórico não muda.
take-challenge = Aceitar o desafio
race = Disputa

## The first game

first-game-ready = Cinco casas escondem minas. Abra todas as outras para vencer. Toque na casa do anel para cavá-la.
first-game-lost = Era uma mina, o que encerra um jogo de verdade. Aqui você pode voltar atrás.
first-game-won = Você limpou tudo, e sem chutar. O jogo é isso.
learn-hold = Segure uma casa para pôr ou tirar a bandeira.
learn-right-click = Clique com o botão direito numa casa, ou aperte F, para pôr ou tirar a bandeira.
learn-unproved = Os números não provam que há mina sob a bandeira contornada.
learn-safe = Este { $number } já toca todas as suas minas, então as casas contornadas são seguras. Cave-as.
learn-mines = Este { $number } só tem as casas de que precisa, então cada casa contornada é uma mina.
learn-numbers = Um número conta as minas que o tocam, inclusive na diagonal.
says-outlined = contornada
take-back = Voltar atrás
real-game = Jogar de verdade

## The trainer

level-1 = Um número
level-2 = Dois números
level-3 = Disfarçados
level-4 = Três ou mais
level-5 = A contagem de minas
practice-done = Por hoje é só: você acertou { $right } de { $all }.
practice-tomorrow = Amanhã tem mais cinco.
puzzle-solved = Você achou tudo o que dá para provar.
next-puzzle = Próximo exercício
finish = Concluir
practise-these =
    { $count ->
        [1] Treinar o erro
       *[other] Treinar os { $count } erros
    }
practise-position = Treinar esta posição
mistakes-later = Erros que vão voltar: { $count }. O primeiro volta { $when }.
practise-due =
    { $count ->
        [one] Treinar { $count } erro
        [many] Treinar { $count } erros
       *[other] Treinar { $count } erros
    }
of-tries = de { $count }
lesson-start = Começar: { $name }
lesson-next = A seguir: { $name }
daily-practice = Exercícios de hoje
practice-go-on = Continuar: { $tried } de { $all }
practice-start = Começar os cinco de hoje
practice-note = Cinco exercícios, tirados dos seus erros e pontos fracos.
mistakes-none = Quando você cava uma mina certa, chuta sem precisar ou perde por uma bandeira errada, a posição vira um exercício aqui.
mistakes-note = Cada um volta em intervalos maiores, até você acertar quatro vezes seguidas.
mistakes-learned = Você já aprendeu { $count }.
your-mistakes = Seus erros
none = Nenhum
weak-spots-none = Resolva exercícios ou analise seus jogos para ver quanto você domina cada padrão.
weak-spots = Seus pontos fracos
pattern = Padrão
puzzles = Exercícios
practise-weakest = Treinar o mais fraco: { $name }
accuracy = Acertos e tempo
accuracy-note = Suas tentativas recentes, a partir do padrão mais fraco: quantas você acertou e quanto levou cada acerto.
finished = Concluída
lessons = Lições
puzzle-solved-in = Você achou tudo o que dá para provar, em { $time }.
lesson-finished = Isso conclui a lição.
solved-count = Resolvidos: { $count }
try-one = Tentar um
skip = Pular
see-why = Ver por quê
another = Outro
next-lesson = Próxima lição
slip-certain_mine = Sua mina certa
slip-needless_guess = Seu chute evitável
slip-wrong_flag = Sua bandeira errada
your-mistake = Seu erro
next-mistake = Próximo erro
mistake-returns = Ele volta { $when }.
mistake-learned = Este você aprendeu, então ele não volta mais.
mistake-none = Nenhum erro está à espera aqui.
mistake-dropped = Nada podia ser provado ali, então não foi um erro, e ele foi descartado.
due-count = { $count } a rever
drop-it = Descartar
trainer-offline = Esta parte do treinador ainda não está no aparelho.
says-marked-safe = marcada como segura
says-unmarked = sem marca
marked-safe =
    { $count ->
        [one] { $count } casa marcada como segura.
        [many] { $count } casas marcadas como seguras.
       *[other] { $count } casas marcadas como seguras.
    }
puzzle = Exercício
says-you-flagged = você pôs bandeira
puzzle-all-proved = Isso é tudo o que dá para provar aqui.
refuted-mine = Estas minas satisfazem todos os números, e a casa do anel<unseen> ({ $place })</unseen> não é uma delas.
refuted-safe = Estas minas satisfazem todos os números, e a casa do anel<unseen> ({ $place })</unseen> é uma delas.
puzzle-task = Cave cada casa que tem de ser segura e ponha bandeira em cada uma que tem de ser mina. Deixe o resto.
puzzle-mark-first = Primeiro marque uma casa.
puzzle-missed =
    { $count ->
        [one] Suas marcas estão certas, mas dá para provar mais { $count } casa.
        [many] Suas marcas estão certas, mas dá para provar mais { $count } casas.
       *[other] Suas marcas estão certas, mas dá para provar mais { $count } casas.
    }
answer-guess = Isso foi um chute.
answer-wrong = Não é assim.
answer-right = Certo.
answer-partial = Falta algo.
show-proof = Ver a prova
give-up = Travei
check = Conferir
back-to-lessons = Voltar às lições

## Lessons

teach-all-mines = Um número conta as minas nas oito casas ao seu redor. Quando ele toca só tantas casas fechadas quantas minas ainda lhe faltam, todas elas são minas.
teach-all-safe = Quando um número já toca todas as suas minas, não cabe mais nenhuma. Todas as outras casas fechadas ao redor são seguras.
teach-1-1 = Dois 1 estão lado a lado numa parede de casas fechadas, e o primeiro toca só duas. A mina dele está numa dessas duas, e o segundo 1 toca ambas. Logo, a terceira casa do segundo 1 é segura.
teach-1-2 = Um 1 e um 2 estão lado a lado numa parede. Nas duas casas em comum só cabe uma mina, então a outra está na terceira casa do 2. Isso completa o 1, e a casa que é só dele é segura.
teach-1-1-corner = O 1-1 também funciona no canto. Se um 1 toca todas as casas fechadas de outro, a mina dos dois é a mesma. Todas as outras casas dele são seguras, sejam quantas forem.
teach-1-2-corner = O 1-2 também funciona no canto. Se o 2 tem só uma casa que o 1 não alcança, ela é uma mina. Então todas as casas que são só do 1 são seguras.
teach-1-2-1 = É um 1-2 lido pelas duas pontas. As minas ficam em frente aos dois 1. A casa em frente ao 2 é segura, assim como a casa depois de cada 1.
teach-1-2-2-1 = São dois 1-2, um de costas para o outro. As minas ficam em frente aos dois 2. As casas em frente a cada 1, e depois deles, são seguras.
teach-1-1-reduced = Antes de ler um número, desconte as minas conhecidas, que têm bandeira. Um 2 ao lado de uma mina conhecida é um 1, assim como um 3 ao lado de duas. Muitas fileiras de números estranhos se revelam um 1-1.
teach-1-2-reduced = Desconte as minas conhecidas de cada número e procure um 1 ao lado de um 2. Um 2-3 com uma mina conhecida em comum é um 1-2, assim como um 2-2 em que só o primeiro toca uma.
teach-1-2-1-reduced = Descontadas as minas conhecidas, um 2-3-2 ou um 2-2-1 pode ser um 1-2-1. As minas ficam em frente às duas pontas, e o resto é seguro.
teach-1-2-2-1-reduced = Descontadas as minas conhecidas, quatro números em fila podem ser um 1-2-2-1. As minas ficam em frente aos dois do meio, e o resto é seguro.
teach-hole = Um número está num buraco da parede. O número atrás dele precisa de uma mina, numa das casas dos dois lados do buraco. Se o número do buraco também só precisa de uma, as casas mais ao fundo são seguras.
teach-pair = Todo padrão de dois números é a mesma ideia. Pergunte quantas minas as casas em comum podem ter, no máximo e no mínimo. Depois veja o que sobra para as casas que só um deles toca.
teach-1-3-1-corner = Um 3 está num canto, entre dois 1. Cada 1 só lhe permite uma mina daquele lado, então a terceira está na casa do canto. A casa mais afastada de cada 1 é segura.
teach-2-2-2-corner = Três 2 contornam um canto. Cada 2 de fora tem de pôr pelo menos uma mina nas casas que divide com o do meio. Isso completa o 2 do meio, então a casa do canto é segura e a casa mais afastada de cada 2 de fora é mina.
teach-chain = Às vezes nenhum par de números basta. Ache casas que têm de conter um número conhecido de minas, mesmo sem saber em quais. Leve essa conta ao número seguinte, e assim por diante, até decidir uma casa.
teach-count = Perto do fim, o contador de minas também é uma pista. Calcule o mínimo de minas de que os números precisam, ou o máximo que aceitam. Se isso esgota a contagem, as outras casas ficam decididas.

## Our numbers

numbers-introduction = Estes valores são os que a auditoria do Sapper { $version } gerou em { $date }. Qualquer pessoa pode repeti-la, com <code>{ $command }</code>.
audit-passed = Passou
audit-failed = Falhou

## How to play

help-game = O jogo
help-goal = Abra todas as casas que não escondem mina. Se cavar uma mina, você perde.
help-number-picture = Um 1 com oito vizinhas: sete estão abertas, e a oitava tem bandeira
help-number = Um número conta as minas nas oito casas ao seu redor. Este 1 do meio toca só uma casa fechada, então ela é a mina. Uma casa vazia não toca nenhuma e abre as vizinhas para você.
help-flags = As bandeiras são suas anotações. Elas impedem que você cave uma casa por engano e tiram um do contador, mas dá para vencer sem nenhuma.
help-learn = <learn>O primeiro jogo</learn> ensina tudo isso em um minuto.
help-boards = Tabuleiros e a primeira jogada
help-label = O rótulo acima do tabuleiro escolhe o tamanho e o tipo, e contém os ajustes.
help-custom-tiles = De 5 × 5 a 30 × 24
help-custom-mines = Até 35%, e até 251
help-classic = <b>Clássico.</b> Cave onde quiser: as minas são postas depois, fora dessa casa e das vizinhas. Mais adiante talvez seja preciso chutar.
help-no-guess = <b>Sem chute (NG).</b> Comece no anel. Dali, basta ler um ou dois números por vez para limpar o tabuleiro todo.
help-hard = <b>Difícil.</b> Também sem chute, mas em algum ponto você vai precisar de três ou mais números juntos, ou do contador.
help-controls = Controles
help-to = Ação
help-touch = Toque
help-mouse = Mouse
help-keys = Teclas
help-tap = Tocar
help-left = Esquerdo
help-dig-keys = <kbd>Enter</kbd> <kbd>D</kbd>
help-hold = Segurar
help-right = Direito
help-flag-keys = <kbd>F</kbd> <kbd>Espaço</kbd>
help-tap-number = Tocar num número
help-chord-buttons = Esquerdo, meio ou ambos
help-chord-keys = <kbd>Enter</kbd> <kbd>D</kbd> <kbd>Espaço</kbd>
help-move = Mover
help-drag = Arrastar
help-wheel = Roda
help-arrows = Setas; cinco casas com <kbd>Shift</kbd>
help-hint-button = O botão Dica
help-new-button = O botão Novo
help-zoom = Zoom
help-pinch = Pinça
help-tile-size = Tamanho das casas, em Ajustes
help-tools = O botão Bandeira, sob o tabuleiro, inverte o tocar e o segurar. Para cancelar um toque, deslize o dedo para fora.
help-pointer = Com o mouse sobre o tabuleiro, <kbd>D</kbd>, <kbd>F</kbd> e <kbd>Espaço</kbd> agem na casa sob ele, até você usar as setas. Para o clique 1,5, ponha a bandeira com o botão direito, mantenha-o apertado e clique num número com o esquerdo.
help-chord-picture = Um 1 ao lado de uma bandeira: suas outras vizinhas fechadas são seguras
help-chords = <b>Acordes (chords).</b> Toque num número que já tem todas as bandeiras, e as outras vizinhas são cavadas de uma vez. Se uma dessas bandeiras estiver errada, isso cava uma mina.
help-tips = Conselhos
help-sure-things = <b>Primeiro o que é certo.</b> Se um número já tem todas as minas achadas, as outras vizinhas são seguras. Se ele tem só tantas vizinhas fechadas quantas minas lhe faltam, há uma mina em cada uma. Procure esses casos no tabuleiro antes de quebrar a cabeça.
help-compare-picture = Dois 1 lado a lado na borda esquerda: a terceira casa fechada é segura
help-compare = <b>Compare dois números.</b> O 1 da borda tem sua mina em uma de duas casas. O 1 seguinte toca as duas, então também está completo, e sua terceira casa é segura.
help-1-2-1-picture = 1, 2, 1 sob cinco casas fechadas: uma mina acima de cada 1, e o resto seguro
help-1-2-1 = <b>1-2-1.</b> Numa parede reta, o 2 precisa de uma mina a mais que cada 1 e, para cada um, tem uma casa que ele não alcança. Logo, as minas ficam em frente aos dois 1, e a casa em frente ao 2 é segura.
help-counter = <b>Use o contador no fim.</b> Com poucas casas restando, duas disposições podem satisfazer os números, e só uma ter a quantidade certa de minas.
help-strike = <b>Depois de uma falha,</b> a mina desarmada conta como bandeira. Reveja os números ao redor e confira as bandeiras que levaram você até ali.
help-hints = Dicas e análise
help-hint = <b>Dica</b> acende os números que você deve olhar. Toque de novo para ver o que eles provam, e por quê, passo a passo até uma casa que dá para cavar. Os passos que você já marcou com bandeira são pulados. Uma dica transforma o jogo em treino, e o Diário não tem dicas.
help-why = <b>Por quê?</b> aparece após uma derrota que a lógica podia evitar, e mostra a prova. <b>Continuar</b> desfaz a jogada fatal e segue como treino.
help-review = <b>Análise</b> reproduz um jogo terminado e avalia cada jogada pelo que você podia ver. Um chute é forçado se nenhuma casa era segura com certeza, e evitável se alguma era. Toque numa casa para achar a jogada que a abriu, ou em Tentar daqui para seguir como treino. Todos os seus jogos estão no <records>Histórico</records>.
help-review-keys = Na análise, as setas para a esquerda e a direita voltam e avançam ou, com <kbd>Shift</kbd>, saltam entre chutes e pausas longas. <kbd>Espaço</kbd> reproduz, <kbd>C</kbd> mostra a chance de mina de cada casa em porcentagem e <kbd>T</kbd> tenta a partir dali.
help-daily-title = O Campo Minado Diário
help-daily = A cada dia, todos recebem o mesmo tabuleiro Sem chute, de 16 × 16 com 40 minas, e uma única tentativa. As duas primeiras minas atingidas são desarmadas e custam 15 segundos cada. A terceira encerra a tentativa.
help-streak = Vença em dias seguidos para formar uma série; uma derrota ou um dia sem jogar a encerra. Depois, você pode repetir o tabuleiro como treino e compartilhar um mostrador da sua tentativa, que não revela nenhuma casa. Os Diários passados estão no calendário do <records>Histórico</records>.
help-questions = Perguntas
help-ask-figures = O que são 3BV e eficiência?
help-answer-figures = 3BV é o mínimo de vezes que é preciso cavar para limpar um tabuleiro sem acordes, ou seja, mede o trabalho que ele dá. 3BV/s é o seu ritmo. Eficiência é o 3BV dividido pelos seus cliques, incluindo os perdidos; bons acordes a levam além de 100%. ZiNi estima o mínimo de cliques com acordes, para quem conhecesse as minas. O <records>Histórico</records> mostra seus valores em gráficos.
help-ask-ring = Por que tenho de começar no anel?
help-answer-ring = Foi provado que o tabuleiro tem solução a partir dessa casa. De outra, a prova pode não valer. Em Ajustes, você pode fazê-la abrir sozinha.
help-ask-luck = Minha derrota foi azar?
help-answer-luck = Após uma derrota no Jogo livre, o Sapper calcula o que os números abertos permitiam e põe um visto em cada casa que era segura com certeza. Isso também funciona off-line.
help-ask-stuck = O Sapper ajuda com outro Campo Minado?
help-answer-stuck = Sim. Envie uma captura em <solve>Travou?</solve>: ele encontra sua próxima jogada e a prova. O <train>Treinador</train> ensina os padrões por trás dessas jogadas.
help-ask-challenge = Como desafio um amigo?
help-answer-challenge = Depois de vencer, toque em “Compartilhar” e depois em “Desafiar um amigo”. Ele corre contra o seu ritmo no mesmo tabuleiro e pode devolver o desafio. O link contém tudo, e o do tabuleiro de hoje não revela nenhuma casa.
help-ask-midnight = Quando o Diário muda?
help-answer-midnight = À meia-noite do seu aparelho, então amigos mais a leste o veem antes. Uma tentativa que passa da meia-noite conta para o dia em que começou.
help-ask-quit = E se eu sair?
help-answer-quit = Feche ou oculte a página e o relógio para; o jogo estará lá quando você voltar. Novo e o seletor de tabuleiro abandonam um Jogo livre, sem registrar nada. Após um link, uma repetição ou um Diário, ele espera no <records>Histórico</records>. A tentativa do Diário não pode ser reiniciada, mas espera por você.
help-ask-records = Onde fica meu histórico?
help-answer-records = Só neste navegador: não há contas, cookies nem rastreadores. Exporte-o em Histórico para guardar uma cópia ou transferi-lo. Jogos de treino, como repetições, links e Diários passados, nunca mudam seus resultados.
help-evidence = Como sabemos
help-numbers = <numbers>Nossos números</numbers> mostra as verificações por trás dos tabuleiros e dos vereditos.

## Proofs

number-word =
    { $count ->
        [0] zero
        [1] uma
        [2] duas
        [3] três
        [4] quatro
        [5] cinco
        [6] seis
        [7] sete
        [8] oito
        [9] nove
       *[other] { $count }
    }
step-blank =
    { $safe ->
        [1] Esta <this>casa vazia</this> não toca nenhuma mina: <safe>sua vizinha fechada</safe> é segura.
       *[other] Esta <this>casa vazia</this> não toca nenhuma mina: <safe>suas { WORD($safe) } vizinhas fechadas</safe> são seguras.
    }
step-full =
    Este <this>{ $this }</this> já toca { $this ->
        [1] uma mina
       *[other] { WORD($this) } minas
    }: { $safe ->
        [1] <safe>sua outra casa fechada</safe> é segura
       *[other] <safe>suas outras { WORD($safe) } casas fechadas</safe> são seguras
    }.
step-mines =
    { $mined ->
        [1] <mined>essa casa</mined> é uma mina
        [2] <mined>ambas</mined> são minas
       *[other] <mined>todas as { WORD($mined) }</mined> são minas
    }
step-others-safe =
    { $safe ->
        [1] <safe>a outra casa dele</safe> é segura
       *[other] <safe>as outras { WORD($safe) } casas dele</safe> são seguras
    }
step-only =
    { $mined ->
        [1] Este <this>{ $this }</this> toca só uma casa fechada: { step-mines }.
       *[other] Este <this>{ $this }</this> toca só { WORD($mined) } casas fechadas: { step-mines }.
    }
step-needs =
    { $mined ->
        [1] Este <this>{ $this }</this> ainda precisa de uma mina, e só lhe resta uma casa: { step-mines }.
       *[other] Este <this>{ $this }</this> ainda precisa de { WORD($mined) } minas, e só lhe restam { WORD($mined) } casas: { step-mines }.
    }
step-pattern = Um padrão { $name }.
step-hidden-pattern = Um padrão { $name }, oculto em { $shown }.
step-more =
    { $reduced ->
        [yes] Descontadas as minas conhecidas, este
       *[no] Este
    } <this>{ $this }</this> precisa de { $mined ->
        [1] uma mina
       *[other] { WORD($mined) } minas
    } a mais que aquele <that>{ $that }</that> e tem só { $mined ->
        [1] uma casa exclusiva
       *[other] { WORD($mined) } casas exclusivas
    }: { step-mines }.
step-then-fill = Assim, as casas em comum completam aquele <that>{ $that }</that>, então { step-others-safe }.
step-within =
    { $reduced ->
        [yes] Descontadas as minas conhecidas, este
       *[no] Este
    } <this>{ $this }</this> precisa de { $need ->
        [1] uma mina
       *[other] { WORD($need) } minas
    } e divide todas as casas que lhe restam com aquele <that>{ $that }</that>. Essas casas completam também aquele <that>{ $that }</that>, então { step-others-safe }.
step-corner = Um canto { $name }.
step-outcome =
    { $safe ->
        [0]
            { $mined ->
                [1] põe uma mina <mined>na casa destacada</mined>
               *[other] põe minas <mined>nas { WORD($mined) } casas destacadas</mined>
            }
       *[other]
            deixa <safe>{ $safe ->
                [1] a casa destacada
               *[other] as { WORD($safe) } casas destacadas
            }</safe> { $mined ->
                [0] sem mina
                [1] sem mina e põe uma mina em <mined>outra</mined>
               *[other] sem mina e põe minas em <mined>outras { WORD($mined) }</mined>
            }
    }
step-together =
    Considere <this>estes { $numbers ->
        [2] dois
       *[other] { WORD($numbers) }
    } números</this> juntos. Toda forma de dar a eles todas as suas minas { step-outcome }.
step-found =
    { $total ->
        [1] 1 mina
       *[other] { $total } minas
    } ao todo, { $found ->
        [0] nenhuma achada
        [1] 1 achada
       *[other] { $found } achadas
    }
step-count = A contagem de minas decide: { step-found }.
step-none-left =
    { $safe ->
        [1] Não resta nenhuma mina, então <safe>a casa destacada</safe> é segura.
       *[other] Não resta nenhuma mina, então <safe>as { WORD($safe) } casas destacadas</safe> são seguras.
    }
step-as-many =
    { $left ->
        [1] Resta uma mina, e só uma casa: <mined>ela é uma mina</mined>.
        [2] Restam duas minas, e o mesmo número de casas: <mined>ambas são minas</mined>.
       *[other] Restam { WORD($left) } minas, e o mesmo número de casas: <mined>todas as { WORD($left) } são minas</mined>.
    }
step-elsewhere =
    { $left ->
        [1] Resta uma mina
       *[other] Restam { WORD($left) } minas
    }, e { $numbers ->
        [1] <this>este número</this> precisa
        [2] <this>estes dois números</this> precisam
       *[other] <this>estes { WORD($numbers) } números</this> precisam
    } { $left ->
        [1] dela
        [2] de ambas
       *[other] de todas as { WORD($left) }
    }: { $safe ->
        [1] <safe>a casa fora dali</safe> é segura
       *[other] <safe>as { WORD($safe) } casas fora dali</safe> são seguras
    }.
step-placings =
    { $left ->
        [1] Resta uma mina, e toda forma de colocá-la
       *[other] Restam { WORD($left) } minas, e toda forma de colocá-las
    } que satisfaça <this>{ $numbers ->
        [1] este número
        [2] estes dois números
       *[other] estes { WORD($numbers) } números
    }</this> { step-outcome }.
step-unargued = Juntos, <this>estes números</this> decidem a casa destacada. A prova completa precisa de conexão.
step-uncounted = A contagem de minas decide a casa destacada. A prova completa precisa de conexão.
line-this =
    { $fact ->
        [needs]
            { $count ->
                [1] Este <this>{ $this }</this> precisa de uma mina
               *[other] Este <this>{ $this }</this> precisa de { WORD($count) } minas
            }
        [more]
            { $count ->
                [1] Este <this>{ $this }</this> precisa de mais uma mina
               *[other] Este <this>{ $this }</this> precisa de mais { WORD($count) } minas
            }
        [safe] <this>{ $this }</this> é segura
        [mine] <this>{ $this }</this> é uma mina
        [mines] <this>{ $this }</this> só contém minas
        [least]
            { $count ->
                [1] <this>{ $this }</this> contém pelo menos uma mina
               *[other] <this>{ $this }</this> contém pelo menos { WORD($count) } minas
            }
        [most]
            { $count ->
                [1] <this>{ $this }</this> contém no máximo uma mina
               *[other] <this>{ $this }</this> contém no máximo { WORD($count) } minas
            }
       *[exactly]
            { $count ->
                [1] <this>{ $this }</this> contém exatamente uma mina
               *[other] <this>{ $this }</this> contém exatamente { WORD($count) } minas
            }
    }
line-place =
    { $place ->
        [number] junto àquele <that>{ $that }</that>
       *[region] em <that>{ $that }</that>
    }
line-lies = { line-this } e fica { line-place }.
line-overlaps =
    { line-this }, e { $shared ->
        [1] uma de suas casas fica
       *[other] { WORD($shared) } de suas casas ficam
    } { line-place }.
line-inside = { line-this }, e todas as suas casas ficam { line-place }.
line-at-most =
    { line-this }, então as casas em comum { line-place } têm no máximo { $puts ->
        [1] uma mina
       *[other] { WORD($puts) } minas
    }.
line-at-least =
    { line-this }, e só { $own ->
        [1] uma de suas casas não fica
       *[other] { WORD($own) } de suas casas não ficam
    } { line-place }, então as casas em comum têm pelo menos { $puts ->
        [1] uma mina
       *[other] { WORD($puts) } minas
    }.
line-result =
    { $result ->
        [safe]
            { $size ->
                [1] é segura
               *[other] são seguras
            }
        [mines]
            { $size ->
                [1] é uma mina
                [2] contêm duas: ambas são minas
               *[other] contêm { WORD($size) }: todas as { WORD($size) } são minas
            }
        [least] contêm pelo menos { WORD($bound) }
        [most] contêm no máximo { WORD($bound) }
       *[exactly] contêm exatamente { WORD($bound) }
    }
line-rest =
    { $fact ->
        [needs]
            { $count ->
                [1] Aquele <that>{ $that }</that> precisa de uma mina
               *[other] Aquele <that>{ $that }</that> precisa de { WORD($count) } minas
            }
        [more]
            { $count ->
                [1] Aquele <that>{ $that }</that> precisa de mais uma mina
               *[other] Aquele <that>{ $that }</that> precisa de mais { WORD($count) } minas
            }
        [safe] <that>{ $that }</that> é segura
        [mine] <that>{ $that }</that> é uma mina
        [mines] <that>{ $that }</that> só contém minas
        [least]
            { $count ->
                [1] <that>{ $that }</that> contém pelo menos uma mina
               *[other] <that>{ $that }</that> contém pelo menos { WORD($count) } minas
            }
        [most]
            { $count ->
                [1] <that>{ $that }</that> contém no máximo uma mina
               *[other] <that>{ $that }</that> contém no máximo { WORD($count) } minas
            }
       *[exactly]
            { $count ->
                [1] <that>{ $that }</that> contém exatamente uma mina
               *[other] <that>{ $that }</that> contém exatamente { WORD($count) } minas
            }
    }, então { $size ->
        [1] sua outra casa
       *[other] suas outras { WORD($size) } casas
    }, <result>{ $name }</result>, { line-result }.
line-total =
    { $size ->
        [1] { step-found }. Então a casa restante, <result>{ $name }</result>, { line-result }.
       *[other] { step-found }. Então as { WORD($size) } casas restantes, <result>{ $name }</result>, { line-result }.
    }
line-clash =
    { $fact ->
        [needs]
            { $count ->
                [0] Mas aquele <that>{ $that }</that> não precisa de nenhuma mina
                [1] Mas aquele <that>{ $that }</that> só precisa de uma mina
               *[other] Mas aquele <that>{ $that }</that> só precisa de { WORD($count) } minas
            }
        [more]
            { $count ->
                [0] Mas aquele <that>{ $that }</that> não precisa de mais nenhuma mina
                [1] Mas aquele <that>{ $that }</that> só precisa de mais uma mina
               *[other] Mas aquele <that>{ $that }</that> só precisa de mais { WORD($count) } minas
            }
        [safe] Mas <that>{ $that }</that> é segura
        [mine] Mas <that>{ $that }</that> é uma mina
        [mines] Mas <that>{ $that }</that> só contém minas
        [most]
            { $count ->
                [1] Mas <that>{ $that }</that> contém no máximo uma mina
               *[other] Mas <that>{ $that }</that> contém no máximo { WORD($count) } minas
            }
       *[exactly]
            { $count ->
                [1] Mas <that>{ $that }</that> contém só uma mina
               *[other] Mas <that>{ $that }</that> contém só { WORD($count) } minas
            }
    }. <result>Impossível</result>.
line-suppose =
    { $state ->
        [mine] Suponha que a casa <result>{ $name }</result> seja uma mina.
       *[safe] Suponha que a casa <result>{ $name }</result> seja segura.
    }
line-refuted =
    { $state ->
        [mine] Então <result>{ $name }</result> não pode ser segura: é uma mina.
       *[safe] Então <result>{ $name }</result> não pode ser uma mina: é segura.
    }

## Patterns

pattern-all-mines = Casas na conta exata
pattern-all-safe = Todas as minas achadas
pattern-1-1 = 1-1 na parede
pattern-1-2 = 1-2 na parede
pattern-1-1-corner = 1-1 no canto
pattern-1-2-corner = 1-2 no canto
pattern-1-2-1 = 1-2-1
pattern-1-2-2-1 = 1-2-2-1
pattern-1-1-reduced = 1-1 oculto
pattern-1-2-reduced = 1-2 oculto
pattern-1-2-1-reduced = 1-2-1 oculto
pattern-1-2-2-1-reduced = 1-2-2-1 oculto
pattern-hole = Um buraco na parede
pattern-pair = Dois números quaisquer
pattern-1-3-1-corner = O canto 1-3-1
pattern-2-2-2-corner = O canto 2-2-2
pattern-chain = Uma cadeia de números
pattern-count = Contar as minas

## Advice

advice-coin-toss = Nada em outro lugar poderá resolver este 50/50, então não adianta esperar.
advice-unavoidable = Nada em outro lugar poderá evitar este chute, então não adianta esperar.
advice-safe = Esta casa é segura com certeza.
advice-safe-or-toss = Esta casa ou é segura ou é metade de um 50/50, então esperar não reduz o risco dela.
advice-safest = Nenhuma casa é mais segura que esta.
advice-tells = A casa mais segura não revelaria nada, e esta pode revelar.
advice-leads-on = A casa mais segura levaria você a outro chute. Esta pode abrir caminho.
advice-better-later = Outra casa é mais segura agora, mas esta deixa chances melhores para o resto do jogo.
advice-cleared = Todas as casas seguras estão abertas.

## Refusals of a position

position-empty = A posição não tem casas.
position-too-large = Uma posição tem no máximo { $most } × { $most } casas, não { $width } × { $height }.
position-total-of-part = O total de minas nada diz sobre parte de um tabuleiro, pois qualquer quantidade delas pode estar além de um lado cortado. Omita o total ou informe o tabuleiro inteiro.
position-no-room = Nenhuma disposição serve: nesta posição cabem de { $known } a { $room } minas, não { $mines }.
position-huge-total = Nenhuma disposição serve: nesta posição cabem de { $known } a { $room } minas, não um número tão grande.
position-wrong-total =
    { $mines ->
        [one] Nenhuma disposição serve para esta posição: não dá para satisfazer os números com um total de { $mines } mina.
        [many] Nenhuma disposição serve para esta posição: não dá para satisfazer os números com um total de { $mines } minas.
       *[other] Nenhuma disposição serve para esta posição: não dá para satisfazer os números com um total de { $mines } minas.
    }
position-unmet = Nenhuma disposição serve para esta posição: não dá para satisfazer todos os números.
position-number = o { $number } da linha { $row }, coluna { $col }
position-at-odds = Nenhuma disposição serve para esta posição: { $numbers } se contradizem.
position-overfull = Nenhuma disposição serve para esta posição: { $number } toca minas conhecidas demais.
position-cramped = Nenhuma disposição serve para esta posição: { $number } não tem casas fechadas suficientes ao redor.

## Refusals of a picture

picture-not-a-picture = Isto não é uma imagem PNG, JPEG ou WebP: faça uma captura de tela e envie-a.
picture-damaged = Esta imagem está incompleta ou danificada: refaça a captura.
picture-too-many-bytes = Esta imagem passa de { $limit } MiB: recorte-a ou salve-a como JPEG.
picture-too-many-pixels = Esta imagem tem mais de { $limit } pixels: recorte só o tabuleiro.
picture-no-board = Nenhum tabuleiro com números foi achado nesta imagem: recorte mais de perto, amplie o jogo ou desenhe a posição.
picture-too-many-tiles = Este tabuleiro tem mais de { $limit } casas de lado: recorte a parte em que você travou.
picture-unclear = Há casas ilegíveis demais nesta imagem: envie uma captura mais nítida ou mais próxima, ou desenhe a posição.
picture-contradictory = Os números lidos nesta imagem se contradizem: envie uma captura mais nítida ou mais próxima, ou desenhe a posição.
picture-unsure = Estas casas estão ilegíveis e contam como fechadas: { $tiles }.
picture-more-unsure = Estas casas estão ilegíveis e contam como fechadas: { $tiles }; e outras.

## Refusals of a post

post-name-blocked = Esse apelido não é permitido aqui. Escolha outro.
post-ticket-used = Este tíquete já foi usado.
post-no-entry = O registro { $id } não existe.
post-wrong-key = Essa não é a chave do registro { $id }.
post-name-control = Um nome não pode conter { $code }: é um caractere de controle, invisível ou que muda a direção do texto.
post-name-invisible = Um nome precisa de pelo menos um caractere visível.
post-name-long = Um nome tem no máximo { $most } caracteres, não { $length }.
post-ticket-expired = Este tíquete expirou: foi emitido há mais de { $days } dias.
post-ticket-foreign = Este tíquete não foi emitido por este servidor, ou foi alterado.
post-lost = Estas jogadas perdem no tabuleiro deste tíquete: a última cava uma mina.
post-unfinished = Estas jogadas deixam inacabado o tabuleiro deste tíquete.
post-too-easy = Este tabuleiro é fácil demais para o ranking: o 3BV é { $bbbv }, e o mínimo é { $least }.
post-too-long = Este jogo durou mais do que o tempo de existência do tíquete.
post-too-fast = Este ritmo é impossível para uma pessoa: o limite é de { $limit } 3BV por segundo.
post-burst = A rajada até a jogada { $move } é impossível para uma pessoa: o limite é de { $burst } jogadas que limpam 3BV de uma vez, e depois { $rate } por segundo.
post-no-week = { $text } não é uma semana: escreva uma semana ISO real, como 2026-W52.

## Reading a file

at-line = Linha { $line }:
at-row = Linha { $row } da grade:
at-item = Item { $item } da lista:
at-file = { $name }:
file-total-unused = Este é um tabuleiro com { $mines } minas, então o total informado não foi usado.
file-maybe-part = Isto pode ser só parte do tabuleiro, então o total de minas não foi usado.
file-two-totals = O texto dá um total de { $stated }, mas junto foi informado { $given }: usou-se { $used }.
file-too-many-lines = O arquivo é longo demais: o limite é de { $limit } linhas.
file-too-many-boards = Só { $limit } tabuleiros são lidos de uma vez.
file-one-position = Só uma posição é lida de cada vez.
file-too-many-games = Só { $limit } jogos são lidos de uma vez.
file-wrong-count = O tabuleiro declara { $mines } minas, mas mostra { $drawn }.
file-unknown = Isto não é texto nem arquivo MBF, ABF ou de replay.
file-long-line = A linha tem mais de { $limit } caracteres.
file-nothing = Não há tabuleiro nem posição aqui. O Sapper lê grades de texto, IDs de jogo do Tatham, links, JSON, MBF, ABF e replays.
file-unknown-line = Esta linha não é um tabuleiro em nenhum formato conhecido.
json-cut = Este JSON é inválido: está incompleto.
json-broken = Este JSON é inválido: { $cause }.
json-long-array = Um array tem no máximo { $limit } caracteres.
json-cut-array = Este array está incompleto, ou foi impresso com ... no lugar de uma parte.
json-no-board = Esta lista não contém nenhum tabuleiro.
json-long = Este JSON tem mais de { $limit } caracteres: use JSON Lines.
json-deep = Este JSON tem níveis aninhados demais.
json-long-number = Este JSON contém um número longo demais.
json-shape = Um tabuleiro em JSON é um objeto cujo "rows" é uma lista de strings.
json-wrong-side = O campo "{ $field }" é { $stated }, mas as linhas dão { $drawn }.
json-lists = O "cut" e o "flags" de uma posição são listas.
json-rows = Uma grade tem de 1 a { $most } linhas, cada uma com algumas casas.
json-tile = Um { $field } é uma casa, como { "{" }"row": 4, "col": 4{ "}" }.
json-no-number = O campo "{ $field }" não é um número.
json-no-whole-number = O campo "{ $field }" não é um número inteiro de 0 a { $most }.
link-position-damaged = Este link de posição está danificado: falta uma parte ou há erro de digitação.
link-bad-size = O b deste link deve ser 1, 2 ou 3, ou dois dígitos de largura e dois de altura.
link-cut = Este link do LlamaSweeper está cortado ou mal digitado: o m leva { $length } caracteres de 0-9 e a-v.
mbf-cut-header = O arquivo do tabuleiro está cortado no cabeçalho.
mbf-cut = O arquivo do tabuleiro está incompleto, ou a contagem está errada: ele lista { $listed } de { $mines } minas.
mbf-overlong = A contagem do arquivo do tabuleiro está errada: ele continua após as { $mines } minas.
mbf-outside = A mina da linha { $row }, coluna { $col } fica fora do tabuleiro { $width } × { $height }.
mbf-repeated = A mina da linha { $row }, coluna { $col } está repetida.
view-hides-mines = A grade sob [real] deve mostrar todas as minas.
view-wrong-size = A vista não tem o tamanho do seu tabuleiro.
view-differs = A coluna { $col } da vista difere da do tabuleiro.
tatham-other-puzzle = Este é um jogo salvo de outro quebra-cabeça de Simon Tatham, não do Mines.
tatham-cut-save = Este jogo salvo está incompleto ou danificado: precisa de PARAMS e DESC.
tatham-seed = Este ID de jogo contém só uma semente, não as minas: cave uma casa no Mines e copie o ID em Game > Specific.
tatham-damaged = Este ID de jogo está danificado: após WxH: vêm x,y, depois u ou m, depois hexadecimal.
tatham-size = O tabuleiro deste ID de jogo, { $width } × { $height }, não tem um tamanho que o Sapper aceite.
tatham-length = Este ID de jogo está cortado ou longo demais: um tabuleiro { $width } × { $height } leva { $wanted } dígitos hexadecimais, não { $given }.

## Reading a typed grid

grid-empty = Esta grade não tem casas.
grid-some-numbers = Lido como tabuleiro com só alguns números. Se for uma posição, informe o total.
grid-two-legends = Os números permitem duas leituras: ou { $first }, ou { $second }. Indique qual digitando ? para casa fechada, F para bandeira e 0 para casa vazia.
grid-two-sizes = Os números permitem duas leituras: ou { $first }, ou { $second }. Indique qual escrevendo o tamanho numa linha acima, como 9x9.
grid-read-as-position = Lido como uma posição em que { $legend }.
grid-read-as-board = Lido como um tabuleiro em que { $legend }.
grid-size = a grade é { $width } × { $height }
grid-symbol =
    { $meaning ->
        [mine] { $symbol } é mina
        [flag] { $symbol } é bandeira
        [covered] { $symbol } é casa fechada
       *[empty] { $symbol } é casa vazia
    }
grid-wrong-number = A coluna { $col } mostra { $number }, mas as minas ao redor somam { $count }.
grid-unmet = O { $symbol } da coluna { $col } não pode ser satisfeito se { $legend }, e nada mais serve.
grid-misplaced = O { $symbol } da coluna { $col } não pode ficar ao lado de uma casa fechada se { $legend }, e nada mais serve.
grid-no-reading = Nenhuma leitura serve para estes símbolos: use * para mina.
grid-no-layout = Nenhuma disposição serve para esta posição se { $legend }.
grid-blank-line = Esta linha em branco pode estar dentro de um tabuleiro ou entre dois: remova-a ou ponha um título no lugar.
grid-stray = Esta linha contém { $symbol }, que não corresponde a nenhuma casa.
grid-framed = Uma borda foi lida como moldura, não como casas: a grade é { $width } × { $height }.
grid-spaces = Os espaços foram lidos como casas: a grade é { $width } × { $height }.
grid-uneven = Esta linha tem { $tiles } casas, mas outras têm { $width }.
grid-too-large = Esta grade tem mais de { $most } linhas ou colunas.
grid-long-row = Uma linha tem no máximo { $limit } caracteres.
grid-encoding = Esta linha usa uma codificação antiga: salve como UTF-8.
grid-labels = Esta linha nomeia { $labels } colunas, mas as linhas da grade têm { $width } casas.
grid-header = O cabeçalho diz { $stated }, mas a grade é { $width } × { $height }.
grid-two-totals = Aqui constam { $mines } minas, mas a linha { $line } diz { $other }.
grid-total-line = A linha { $line } foi lida como o total de minas, não como parte da grade.

## Reading and saving a replay

archive-nested = Este é um arquivo compactado dentro de outro: descompacte-o primeiro.
replay-unknown = Isto não é um replay AVF, EVF, RMV ou RAWVF, ou está cortado antes dos eventos.
archive-too-large = O arquivo compactado é grande demais: o limite é de { $limit } bytes, descompactado.
archive-too-many = O arquivo compactado contém arquivos demais: o limite é { $limit }.
archive-cut = Este arquivo ZIP está incompleto ou danificado.
archive-empty = Este arquivo ZIP está vazio.
archive-password = Este arquivo tem senha: descompacte-o primeiro.
archive-method = Este arquivo usa uma compactação incomum: descompacte-o primeiro.
archive-damaged = Este arquivo está danificado dentro do pacote.
replay-too-large = O replay é grande demais: o limite é de { $limit } bytes.
replay-unknown-event = Este arquivo { $format } está danificado: contém um evento de tipo desconhecido ({ $code }).
replay-cut = Este arquivo { $format } está incompleto.
rawvf-count = A contagem está errada: declara { $mines } minas, mas tem { $laid }.
rawvf-no-board = Este arquivo RAWVF está incompleto: não tem tabuleiro.
rawvf-missing = Este arquivo RAWVF não informa o campo { $field }.
rawvf-no-number = O campo { $field } não é um número inteiro maior que zero.
rawvf-cut-board = Este arquivo RAWVF está cortado no tabuleiro.
rawvf-row = Isto deveria ser uma linha de { $width } casas, cada uma * ou 0.
rawvf-event = Este evento está incompleto: não tem (x y) em pixels.
replay-mvf = Este é um replay MVF do Minesweeper Clone, que o Sapper não lê: converta-o para RAWVF.
rmv-version = Este arquivo RMV é da versão { $version }: o Sapper lê a 1 e a 2.
rmv-count = A contagem deste arquivo RMV está errada: o tabuleiro não lista { $mines } minas.
rmv-damaged = Este arquivo RMV está danificado: as casas não têm tamanho.
avf-cut = Este arquivo AVF está incompleto ou danificado: não há eventos após as minas.
avf-count = A contagem deste arquivo AVF está errada: ele informa tanto { $mines } quanto { $other } minas.
evf-count = A contagem deste arquivo EVF está errada: declara { $mines } minas, mas tem { $laid }.
evf-too-long = Este jogo é longo demais para um arquivo EVF, que comporta 49 dias.
replay-turned = O tabuleiro aparece de lado, com linhas e colunas trocadas.
replay-held-back = Uma bandeira posta antes de cavar conteve a primeira abertura. O Sapper não permite essa bandeira, então a análise vê essas casas abertas antes de o jogador vê-las.
replay-held-back-unjudged = Uma bandeira posta antes de cavar conteve a primeira abertura, e depois o jogador chutou ou atingiu uma mina. O Sapper não permite essa bandeira, então não pode avaliar este jogo como foi jogado.
replay-cut-events = Este replay está incompleto: os eventos acabam antes do jogo.
replay-no-dig = Nenhuma casa é cavada neste replay.
replay-planted = Este jogo foi perdido num modo que planta uma mina sob a casa cavada sem prova. O arquivo contém o tabuleiro alterado, não o que o jogador viu, então nenhuma jogada pode ser avaliada.
replay-not-won = Este replay declara vitória, mas os cliques não limpam o tabuleiro.
replay-too-many-moves = Este replay passa do limite de { $limit } jogadas por jogo.

## The audit

audit-title-dailies = Dez anos de Diários
audit-method-dailies = O tabuleiro de cada data é obtido pela receita real, depois medido e resolvido do zero. Ele deve exigir uma comparação e nada mais profundo, ficar nas duas faixas e diferir de todos os outros, mesmo girado ou espelhado.
audit-title-no_guess = Tabuleiros Sem chute não exigem chute
audit-method-no_guess = Cada tabuleiro é relido do seu código e jogado pelo verificador, que só vê os números que abre. Uma dedução errada é aquela que as minas contradizem, ou um nível em que o resolvedor e o verificador divergem.
audit-title-hard = Tabuleiros Difíceis são difíceis
audit-method-hard = Um programa lento e simples joga cada tabuleiro Difícil e conta os impasses conforme a lógica que exigem. Ele deve concordar com o verificador e achar pelo menos um impasse que exija três números ou mais, e não só a contagem das minas restantes.
audit-title-classic = A primeira jogada no Clássico é segura
audit-method-classic = Os tabuleiros são montados pelo método do próprio jogo, a partir de uma primeira jogada aleatória, nos três tamanhos padrão e em tamanhos personalizados aleatórios.
audit-title-bbbv = 3BV, contado de duas formas
audit-method-bbbv = Um método preenche aberturas inteiras de uma vez com operações de bits, e o outro clica no tabuleiro casa por casa. Os tabuleiros têm de 5 a 30 casas de largura e de 5 a 24 de altura.
audit-title-brute_force = O verificador contra a força bruta
audit-method-brute_force = Listam-se todas as disposições que servem para uma posição pequena. O verificador deve dar como certas exatamente as casas que são iguais em todas elas.
audit-title-uniformity = Nenhum tabuleiro é favorecido
audit-method-uniformity = Um programa lento e simples lista todos os tabuleiros Sem chute de 6 × 5 com 4 minas. O gerador deve sortear só esses, e cada um com frequência quase igual. O teste falha quando p fica a até um milionésimo de 0 ou de 1.
audit-title-hard_uniformity = Nenhum tabuleiro Difícil é favorecido
audit-method-hard_uniformity = São muitos para listar, então tabuleiros Avançados Difíceis são comparados com outros tantos obtidos por simples embaralhamento. Os dois grupos devem ser parecidos em 3BV, primeira abertura, início e perfil. O teste falha quando algum p fica abaixo de um milionésimo.
audit-title-guesses = Quantos tabuleiros Clássicos exigem chute
audit-method-guesses = O verificador joga cada tabuleiro a partir de uma primeira jogada aleatória, com todo tipo de lógica, e um programa lento e simples confirma os de Iniciante. A faixa é um intervalo de Wilson de 95%.
audit-agree = Concordam
audit-shapes = Formatos
audit-certain = Casas certas
audit-of-positions = { $count } de { $all } posições
audit-of = { $count } de { $all }
audit-count = { $count }
audit-share = { NUMBER($share, minimumFractionDigits: 1) }% (de { NUMBER($low, minimumFractionDigits: 1) }% a { NUMBER($high, minimumFractionDigits: 1) }%)
audit-exact-count = Número exato de minas
audit-clear-block = Bloco 3 × 3 livre
audit-dates = Datas
audit-span = { $first } a { $last }
audit-different = Tabuleiros diferentes
audit-tries = Máximo de tentativas
audit-secret = Segredo
audit-seeded = gerado da semente
audit-own-secret = o de SAPPER_SECRET
audit-p-by =
    { $trait ->
        [bbbv] p por 3BV
        [opening] p por primeira abertura
        [start] p por início
       *[profile] p por perfil
    }
audit-confirmed = { $count } de { $all } confirmados
audit-freedom = { $statistic } com { $degrees } graus de liberdade
audit-solved = { $count } de { $all } resolvidos
audit-wrong = Deduções erradas
audit-qualify = Tabuleiros válidos
audit-drawn = Tabuleiros sorteados
audit-chi = Qui-quadrado
audit-hard-expert = Avançado Difícil
audit-custom = Personalizado { $size }

## Privacy

help-privacy = <privacy>Privacidade</privacy> diz o que fica neste aparelho e o que é enviado.
privacy-device-title = Neste aparelho
privacy-device = Seus jogos, recordes, lições e ajustes ficam neste navegador, e o servidor não tem cópia. Você pode exportá-los ou excluí-los no <records>Histórico</records>.
privacy-no-tracking = O jogo não tem contas, cookies nem rastreadores, e não pede nada a nenhum outro site.
privacy-sent-title = O que é enviado ao servidor
privacy-boards = <b>Tabuleiros.</b> O jogo busca tabuleiros, Diários e tíquetes para o ranking, alguns com antecedência. Ele envia o tamanho ou a data que quer, ou o tabuleiro de um link que você abre.
privacy-analysis = <b>Vereditos, dicas e análises.</b> Após uma derrota, ou quando você pede uma dica, a posição é enviada. Uma análise envia o tabuleiro e suas jogadas.
privacy-trainer = <b>O treinador.</b> Ele busca exercícios por padrão de números e envia as posições dos seus erros para que virem exercícios.
privacy-files = <b>Travou? e arquivos.</b> A posição, o arquivo ou a captura de tela que você fornece é enviado por inteiro, para leitura. Salvar um tabuleiro ou um replay como arquivo envia esse tabuleiro ou jogo.
privacy-leaderboard = <b>O ranking.</b> Seu apelido e suas jogadas só são enviados quando você publica um tempo. Depois, o jogo envia os números dos seus registros para saber se ainda valem.
privacy-sharing = <b>Compartilhamento.</b> Imagens e links são criados neste aparelho e só vão para onde você os enviar. O link de um desafio contém seu apelido e seu jogo.
privacy-frame = <b>Dentro de outra página.</b> O Diário informa à página que o contém quando um jogo começa, como termina e quando você o compartilha. O que essa página faz com isso depende de quem a publica.
privacy-server-title = O que o servidor guarda
privacy-entries = O apelido, o tempo e o 3BV de um registro publicado são públicos e ficam guardados até você ou um editor excluí-los. Posições, jogadas, arquivos e capturas de tela não são guardados, só contagens de solicitações.
privacy-logs = O servidor mantém seu endereço de rede na memória, para limitar a frequência de pedidos de cada endereço. Os logs dizem quando algo foi pedido, como o tabuleiro de um link, mas não por quem.
privacy-host = Quem administra ou hospeda este site pode guardar mais do que o jogo guarda. A política dessa pessoa ou empresa diz o quê.
