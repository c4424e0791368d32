### No flying, Lasker and Twelve.

option-variant = A szabályok: Standard, No flying (nincs ugrás), Lasker (lerakás vagy tolás), Twelve (átlók)
option-tournament-variant = A szabályok: Standard, No flying (nincs ugrás), Lasker (lerakás vagy tolás), Twelve (átlók)
variant = { $variant ->
    [no-flying] Ugrás nélkül
    [lasker] Lasker
    [twelve] Tizenkettes
   *[standard] Alapjáték
}
variant-differs = { $variant ->
    [no-flying] Ugrás nélkül: három koronggal is csak tolni lehet, és be lehet szorulni.
    [lasker] Lasker: tíz-tíz korong, és akkor is tolhatsz, ha van még korong a kezedben.
   *[twelve] Tizenkettes: 12-12 korong. Az átlókon is lehet tolni, és azok is malmok. A megtelt tábla döntetlen.
}

## On the board

task-place-or-slide = koppints egy üres pontra a lerakáshoz ({ $hand } van kézben), vagy egy korongodra, hogy eltold.
task-brief-place-or-slide = rakj le vagy tolj el egy korongot.
end-full-board = 🤝 **Döntetlen:** megtelt a tábla.
illegal-no-flying = { $from } és { $to } nem szomszédos. Ebben a változatban mindig csak egy ponttal lehet arrébb tolni.
refused-perfect-in-variant = A Tökéletes szint csak az alapjátékot ismeri. Ebben a változatban a Mester a legerősebb szintem.
analysis-variant-of-game = A játszmát a saját változatában elemzem, ezért hagyd el a `variant` opciót.

## Rules and ratings

page-diagonals = Az átlók a sarkokat kötik össze: a7-b6-c5, g7-f6-e5, a1-b2-c3 és g1-f2-e3.
leaderboard-empty-in-variant = Itt még senki sem fejezett be értékelt játszmát ebben a változatban: { $variant }. Indíts egyet: `/morris challenge rated:True variant:{ $name }`.
leaderboard-other-variants = A `variant` opcióval ezek értékszámait láthatod: { $variants }.
