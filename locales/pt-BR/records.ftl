### Model-written.

command-morris-export = Receba o registro de uma partida, para guardar ou abrir em outro programa
command-morris-import = Cole o registro de uma partida jogada em outro lugar, para rever e analisar

export-ready = O registro da partida #{ $game }:
export-too-long = O registro da partida #{ $game } é longo demais para mostrar, e não posso anexar arquivos aqui. Peça por DM.

import-title = Importar uma partida
import-label = O registro, ou só as jogadas
import-example = 1. d6 f4 2. d7 b4 3. d5xb4
import-done = Importada como partida #{ $game }, só para você e não ranqueada. Experimente `/morris replay game:{ $game }` ou `/morris review game:{ $game }`.
import-dropped = Eu guardo suas últimas { $most } partidas importadas, então a #{ $game } saiu para abrir espaço.
import-several = Esse texto tem { $count } partidas. Importe uma de cada vez.
import-no-moves = Esse registro não tem jogadas.

end-recorded-win = 🏆 **Vitória das { $side }:** { $winner }, segundo o registro.
end-recorded-draw = 🤝 **Empate,** segundo o registro.
end-unrecorded = O registro termina aqui, sem resultado.
record-past-draw = Pelas nossas regras, esta partida empatou na jogada { $number }, após { $most } jogadas sem captura. Ela é mantida inteira.

record-at-line = Linha { $line }: { $problem }
record-in-game = Partida { $game }, linha { $line }: { $problem }
record-bad-move = Jogada { $number } ({ $side }), “{ $text }”: { $reason }
record-which-piece = Várias peças podem ir para { $point }, então o registro precisa dizer qual: { $choices }.
record-no-target = O registro não diz para onde vai a peça de { $point }.
record-off-board = { $text } não é um ponto do tabuleiro. Só dá para ler partidas jogadas nos 24 pontos da Trilha.
record-misnumbered = Deveria vir a jogada { $expected }, mas o registro diz “{ $text }”. Falta ou sobra uma jogada.
record-number-or-point = “{ $text }” pode ser um número de jogada ou um ponto do PlayOK. Ponha um ponto após cada número de jogada e escreva todas as jogadas do mesmo jeito: 1. d6 f4
record-columns = Não sei quais colunas têm as jogadas. Dê a elas os títulos “Brancas” e “Pretas”, nessa ordem, ou remova as outras.
record-white-missing = Falta a jogada { $number } das brancas antes da jogada das pretas.
record-variant = Esta é uma partida de “{ $text }”. Só dá para ler a Trilha e suas variantes No flying, Lasker e Twelve.
record-bad-tag = “{ $text }” não é uma tag como [White "ada"].
record-unclosed = Aqui, “{ $text }” nunca se fecha.
record-unopened = Aqui, “{ $text }” não fecha nada.
record-wrong-result = O resultado informado é { $text }, mas pelo resto do registro é { $actual }.
record-empty = Não há partida nesse texto. Um registro é assim: 1. d6 f4 2. d7 b4 3. d5xb4
record-too-large = Esse texto é grande demais: o limite é de { $most } KiB.
record-too-many-moves = A partida é longa demais: o limite é de { $most } jogadas, contando os dois lados.
record-too-many-tags = A partida tem tags demais: o limite é de { $most }.
record-too-deep = Há variantes aninhadas demais: o limite é de { $most } níveis.
