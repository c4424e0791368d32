### Model-written.

command-morris-export = Receba o registro de uma partida, para guardar ou abrir em outro programa
command-morris-import = Cole o registro de uma partida jogada em outro lugar, para rever e analisar

export-ready = O registro da partida #{ $game }:
export-too-long = O registro da partida #{ $game } é longo demais para mostrar, e não posso anexar arquivos aqui. Peça por DM.

import-title = Importar uma partida
import-label = O registro, ou só as jogadas
import-example = 1. d6 f4 2. d7 b4 3. d5xb4
import-done = Importada como partida #{ $game }, só para você e não ranqueada.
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
record-bare-numbers = Esses números podem ser pontos, números de jogada ou segundos. Escreva coordenadas (1. d6 f4), use a forma do PlayOK (1. 5 14 2. 2 11) ou dê às duas colunas de jogadas os títulos “Brancas” e “Pretas”.
record-unknown-start = A partida tem uma posição inicial que não consigo ler: “{ $text }”. Informe-a em uma tag FEN ou Position, na notação deste bot ou na do Sanmill.
record-fits-only = { $problem } Mas as jogadas servem para a variante { $name }. Se for ela, ponha [Variant "{ $name }"] acima delas.
record-contradiction = A tag “{ $text }” contradiz uma anterior.
record-unknown-result = “{ $text }” não é um resultado. Escreva 1-0, 0-1, 1/2-1/2 ou *.
record-inferred-variant = O registro chama suas regras de “Custom”. Ele é lido como { $name }, que combina com as jogadas. Se não for isso, informe a variante na tag Variant.
record-columns = Não sei quais colunas têm as jogadas. Dê a elas os títulos “Brancas” e “Pretas”, nessa ordem, ou remova as outras.
record-white-missing = Falta a jogada { $number } das brancas antes da jogada das pretas.
record-variant = Esta é uma partida de “{ $text }”. Só dá para ler a Trilha e suas variantes No flying, Lasker e Twelve.
record-bad-tag = “{ $text }” não é uma tag como [White "ada"].
record-unclosed = Aqui, “{ $text }” nunca se fecha.
record-unopened = Aqui, “{ $text }” não fecha nada.
record-wrong-result = O resultado informado é { $text }, mas pelo resto do registro é { $actual }.
record-empty = Não há partida nesse texto. Um registro é assim: 1. d6 f4 2. d7 b4 3. d5xb4
record-too-large = Esse texto é grande demais: o limite é de { $most } KiB por partida.
record-too-many-moves = A partida é longa demais: o limite é de { $most } jogadas, contando os dois lados.
record-too-many-tags = A partida tem tags demais: o limite é de { $most }.
record-too-deep = Há variantes aninhadas demais: o limite é de { $most } níveis.
