### No flying, Lasker and Twelve.

option-variant = Les règles : Standard, No flying (sans saut), Lasker (poser ou déplacer) ou Twelve (diagonales)
option-tournament-variant = Les règles : Standard, No flying (sans saut), Lasker (poser ou déplacer) ou Twelve (diagonales)
variant = { $variant ->
    [no-flying] Sans saut
    [lasker] Lasker
    [twelve] Douze
   *[standard] Standard
}
variant-differs = { $variant ->
    [no-flying] Sans saut : à trois pions, on avance toujours d'un pas, et on peut être bloqué.
    [lasker] Lasker : dix pions chacun, et tu peux déplacer un pion même s'il t'en reste en main.
   *[twelve] Douze : douze pions chacun. On circule sur les diagonales, qui font aussi des moulins. Un plateau plein est nul.
}

## On the board

task-place-or-slide = touche un point libre pour poser un pion ({ $hand } en main), ou un de tes pions pour le déplacer.
task-brief-place-or-slide = pose ou déplace un pion.
end-full-board = 🤝 **Nulle :** le plateau est plein.
illegal-no-flying = { $to } n'est pas voisin de { $from }. Dans cette variante, les pions avancent toujours d'un pas le long d'une ligne.
refused-perfect-in-variant = Parfait ne connaît que le jeu standard. Dans cette variante, mon niveau le plus fort est Expert.
analysis-variant-of-game = Une partie s'analyse dans sa propre variante : n'indique pas `variant`.

## Rules and ratings

page-diagonals = Les diagonales relient les coins : a7-b6-c5, g7-f6-e5, a1-b2-c3 et g1-f2-e3.
leaderboard-empty-in-variant = Personne ici n'a encore terminé de partie classée dans la variante { $variant }. Lances-en une avec `/morris challenge rated:True variant:{ $name }`.
leaderboard-other-variants = Ajoute `variant` pour voir les cotes de : { $variants }.
