### No flying, Lasker and Twelve.

option-variant = Die Regeln: Standard, No flying (kein Springen), Lasker (setzen oder ziehen), Twelve (Diagonalen)
option-tournament-variant = Die Regeln: Standard, No flying (kein Springen), Lasker (setzen oder ziehen), Twelve (Diagonalen)
variant = { $variant ->
    [no-flying] Ohne Springen
    [lasker] Lasker
    [twelve] Zwölfer
   *[standard] Standard
}
variant-differs = { $variant ->
    [no-flying] Ohne Springen: Auch mit drei Steinen wird nur gezogen, und man kann eingesperrt werden.
    [lasker] Lasker: je zehn Steine, und du darfst schon ziehen, solange du noch Steine auf der Hand hast.
   *[twelve] Zwölfer: je zwölf Steine. Auf den Diagonalen wird gezogen, und sie sind Mühlen. Ein volles Brett ist remis.
}

## On the board

task-place-or-slide = tippe auf einen freien Punkt, um zu setzen ({ $hand } auf der Hand), oder auf einen deiner Steine, um ihn zu ziehen.
task-brief-place-or-slide = setze oder ziehe einen Stein.
end-full-board = 🤝 **Remis:** Das Brett ist voll.
illegal-no-flying = { $to } liegt nicht neben { $from }. In dieser Variante ziehen Steine immer nur einen Schritt entlang einer Linie.
refused-perfect-in-variant = Perfekt kennt nur das Standardspiel. In dieser Variante ist Experte meine stärkste Stufe.
analysis-variant-of-game = Eine Partie wird in ihrer eigenen Variante analysiert, also lass `variant` weg.

## Rules and ratings

page-diagonals = Die Diagonalen verbinden die Ecken: a7-b6-c5, g7-f6-e5, a1-b2-c3 und g1-f2-e3.
leaderboard-empty-in-variant = Hier hat noch niemand eine gewertete Partie in der Variante { $variant } beendet. Starte eine mit `/morris challenge rated:True variant:{ $name }`.
leaderboard-other-variants = Mit `variant` siehst du die Wertungen in: { $variants }.
