### No flying, Lasker and Twelve.

option-variant = As regras: Standard, No flying (sem voo), Lasker (colocar ou mover) ou Twelve (diagonais)
option-tournament-variant = As regras: Standard, No flying (sem voo), Lasker (colocar ou mover) ou Twelve (diagonais)
variant = { $variant ->
    [no-flying] Sem voo
    [lasker] Lasker
    [twelve] Doze
   *[standard] Padrão
}
variant-differs = { $variant ->
    [no-flying] Sem voo: com três peças ainda se move um passo, e dá para ficar bloqueado.
    [lasker] Lasker: dez peças para cada, e você pode mover mesmo com peças na mão.
   *[twelve] Doze: doze peças para cada. As diagonais servem para mover e formam moinhos. Tabuleiro cheio é empate.
}

## On the board

task-place-or-slide = toque em um ponto vazio para colocar uma peça ({ $hand } na mão), ou em uma peça sua para movê-la.
task-brief-place-or-slide = coloque ou mova uma peça.
end-full-board = 🤝 **Empate:** o tabuleiro está cheio.
illegal-no-flying = { $to } não é vizinho de { $from }. Nesta variante as peças sempre se movem um passo por uma linha.
refused-perfect-in-variant = O Perfeito só conhece o jogo padrão. Nesta variante meu nível mais forte é o Especialista.
analysis-variant-of-game = Uma partida é analisada na própria variante, então omita `variant`.

## Rules and ratings

page-diagonals = As diagonais ligam os cantos: a7-b6-c5, g7-f6-e5, a1-b2-c3 e g1-f2-e3.
leaderboard-empty-in-variant = Ninguém aqui terminou uma partida ranqueada da variante { $variant } ainda. Comece uma com `/morris challenge rated:True variant:{ $name }`.
leaderboard-other-variants = Use `variant` para ver os ratings de: { $variants }.
