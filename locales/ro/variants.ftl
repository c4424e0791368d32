### No flying, Lasker and Twelve.

option-variant = Regulile: Standard, No flying (fără sărituri), Lasker (pui sau muți) sau Twelve (diagonale)
option-tournament-variant = Regulile: Standard, No flying (fără sărituri), Lasker (pui sau muți) sau Twelve (diagonale)
variant = { $variant ->
    [no-flying] Fără sărituri
    [lasker] Lasker
    [twelve] Doisprezece
   *[standard] Standard
}
variant-differs = { $variant ->
    [no-flying] Fără sărituri: și cu trei piese muți tot un pas, și poți fi blocat.
    [lasker] Lasker: câte zece piese, și poți muta chiar dacă mai ai piese în mână.
   *[twelve] Doisprezece: câte 12 piese. Pe diagonale se mută și se fac mori. Tabla plină e remiză.
}

## On the board

task-place-or-slide = atinge un punct liber ca să pui o piesă ({ $hand } în mână) sau o piesă de-a ta ca s-o muți.
task-brief-place-or-slide = pune sau mută o piesă.
end-full-board = 🤝 **Remiză:** tabla e plină.
illegal-no-flying = { $to } nu e vecin cu { $from }. În această variantă piesele se mută mereu câte un pas pe linie.
refused-perfect-in-variant = Perfect știe doar jocul standard. În această variantă cel mai tare nivel al meu e Expert.
analysis-variant-of-game = O partidă se analizează în varianta ei, așa că lasă `variant` deoparte.

## Rules and ratings

page-diagonals = Diagonalele unesc colțurile: a7-b6-c5, g7-f6-e5, a1-b2-c3 și g1-f2-e3.
leaderboard-empty-in-variant = Nimeni de aici n-a terminat încă o partidă cu rating în varianta { $variant }. Începe una cu `/morris challenge rated:True variant:{ $name }`.
leaderboard-other-variants = Adaugă `variant` ca să vezi ratingurile din: { $variants }.
