### No flying, Lasker and Twelve.

option-variant = Las reglas: Standard, No flying (sin vuelo), Lasker (colocar o mover) o Twelve (diagonales)
option-tournament-variant = Las reglas: Standard, No flying (sin vuelo), Lasker (colocar o mover) o Twelve (diagonales)
variant = { $variant ->
    [no-flying] Sin vuelo
    [lasker] Lasker
    [twelve] Doce
   *[standard] Estándar
}
variant-differs = { $variant ->
    [no-flying] Sin vuelo: con tres fichas se sigue moviendo un paso, y se puede quedar bloqueado.
    [lasker] Lasker: diez fichas por bando, y puedes mover aunque aún tengas fichas en mano.
   *[twelve] Doce: doce fichas por bando. Las diagonales sirven para mover y son molinos. Un tablero lleno son tablas.
}

## On the board

task-place-or-slide = toca un punto libre para colocar una ficha ({ $hand } en mano), o una de tus fichas para moverla.
task-brief-place-or-slide = coloca o mueve una ficha.
end-full-board = 🤝 **Tablas:** el tablero está lleno.
illegal-no-flying = { $to } no está junto a { $from }. En esta variante las fichas siempre se mueven un paso por una línea.
refused-perfect-in-variant = Perfecto solo conoce el juego estándar. En esta variante mi nivel más fuerte es Experto.
analysis-variant-of-game = Una partida se analiza en su propia variante, así que omite `variant`.

## Rules and ratings

page-diagonals = Las diagonales unen las esquinas: a7-b6-c5, g7-f6-e5, a1-b2-c3 y g1-f2-e3.
leaderboard-empty-in-variant = Aquí nadie ha terminado aún una partida puntuada de la variante { $variant }. Empieza una con `/morris challenge rated:True variant:{ $name }`.
leaderboard-other-variants = Añade `variant` para ver las puntuaciones de: { $variants }.
