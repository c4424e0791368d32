### No flying, Lasker and Twelve.

option-variant = Regulile: Standard, No flying (fără zbor), Lasker (pui sau muți) sau Twelve (diagonale)
option-tournament-variant = Regulile: Standard, No flying (fără zbor), Lasker (pui sau muți) sau Twelve (diagonale)
variant = { $variant ->
    [no-flying] Fără zbor
    [lasker] Lasker
    [twelve] Doisprezece
   *[standard] Standard
}
variant-differs = { $variant ->
    [no-flying] Fără zbor: și cu trei piese muți tot un pas, și poți fi blocat.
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

## The page of `/morris rules`, after the line on what differs

page-variant = { $variant ->
    [no-flying] Cine nu poate muta pierde, chiar și cu trei piese.
    [lasker] La fiecare tură pui sau muți, și zbori doar cu mâna goală. Pierzi cu mai puțin de trei piese în total. Cele 50 de mutări se numără de la început, iar și o punere le resetează.
   *[twelve] Diagonalele unesc colțurile: a7-b6-c5, g7-f6-e5, a1-b2-c3 și g1-f2-e3.
} Restul e ca în jocul standard:
