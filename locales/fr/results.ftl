tournament-crosstable-alt = La grille des { $count } premiers sur { $total } : une ligne chacun, avec chaque résultat, la ligne de l'adversaire et le total.
tournament-crosstable-key = Dans la grille, 3w1 est une victoire avec les Blancs contre la ligne 3, et 3b½ une nulle avec les Noirs. + et - sont des points sans jouer, * est sans résultat. Un résultat entre [ ] ne compte pas. Une apostrophe devant un nom empêche le tableur de le modifier.
tournament-bracket-alt = Le tableau à élimination directe de { $count } joueurs, avec les têtes de série, le score et le vainqueur de chaque duel. Ronde { $round } :

results-bye = exempt
results-player = Joueur { $number }
results-row = Ligne
results-place = Place
results-name = Nom
results-points = Points
results-round = Ronde { $number }
results-against = Contre { $number }
results-game = Partie { $number }
tournament-games-elsewhere = Pour obtenir ses parties, utilise cette commande dans { $channel }.
