tournament-crosstable-alt = A tabela dos primeiros { $count } de { $total } jogadores: uma linha para cada, com cada resultado, a linha do adversário e o total.
tournament-crosstable-key = Na tabela, 3w1 é vitória de Brancas contra a linha 3, e 3b½ empate de Pretas. + e - são folgas e W.O., e * não tem resultado. Um resultado entre [ ] não conta. Um apóstrofo antes de um nome impede que a planilha o altere.
tournament-bracket-alt = A chave do mata-mata de { $count } jogadores, com os cabeças de chave, o placar e o vencedor de cada confronto. Rodada { $round }:

results-bye = folga
results-player = Jogador { $number }
results-row = Linha
results-place = Posição
results-name = Nome
results-points = Pontos
results-round = Rodada { $number }
results-against = Contra { $number }
results-game = Partida { $number }
tournament-games-elsewhere = Para obter as partidas, use este comando em { $channel }.
