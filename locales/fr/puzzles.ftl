### Model-written.

command-morris-puzzle = Résoudre le problème du jour, puis autant d'autres que tu veux
puzzle-title = **Problème { $number }** · { $difficulty }
puzzle-title-today = **Problème du jour** (n° { $number }) · { $difficulty }
puzzle-difficulty = { $difficulty ->
    [easy] Facile
    [medium] Moyen
   *[hard] Difficile
    }
puzzle-goal-win = Tu joues les { $side }. **Trouve comment gagner.**
puzzle-turn = **Coup { $turn } sur { $moves } :** { $task }
puzzle-right = ✅ Exact.
puzzle-solved = 🎉 **Résolu !**
puzzle-streak = Cote aux problèmes : { $rating } · Série : { $streak } · Record : { $best } · Résolus au premier essai : { $solved }
puzzle-tried = -# Tu as déjà tenté ce problème, il ne change donc ni ta cote ni ta série.
puzzle-button-solution = Voir la solution

option-number = Le numéro du problème (par défaut : celui du jour)
puzzle-unknown = Je n'ai pas ce problème : ils vont de 1 à { $most }. `/morris puzzle` donne celui du jour.
puzzle-solution = **La solution :** { $moves }
puzzle-goal-draw = Tu joues les { $side }. **Tiens la nulle :** un mauvais coup perd.
puzzle-wrong-win = ❌ **{ $mv } laisse échapper le gain.**
puzzle-wrong-draw = ❌ **{ $mv } perd.**
puzzle-blocked = Les { $side } bloquent le moulin en { $point }, et tu n'as plus de moyen rapide de gagner un pion.
puzzle-parried = Cela laisse aux { $side } le temps de jouer { $mv }, après quoi tu n'as plus de moyen rapide de gagner un pion.
puzzle-deep = Les { $side } répondent { $mv }. Le tort ne se voit que plus tard, mais la solution du jeu le prouve.
puzzle-also = C'est aussi bon que la suite que j'avais en tête : { $moves }.
puzzle-threat = Voici quelle était la menace : { $reason }
puzzle-button-next = Problème suivant
puzzle-button-share = Partager mon résultat
puzzle-by-theme = Travailler un thème
puzzle-own-mistakes = Mes propres erreurs
option-theme = Travailler une idée, ou les erreurs de tes dernières parties
puzzle-number-or-theme = Indique `number` ou `theme`, mais pas les deux.
puzzle-withdrawn = Le problème { $number } a été retiré, car il était incorrect ou sans intérêt. Ton résultat est conservé. `/morris puzzle` donne celui du jour.
puzzle-shared-solved = 🧩 🟩 **{ $player }** a résolu le problème du jour (n° { $number }) au premier essai. Série : { $streak }.
puzzle-shared-missed = 🧩 🟥 Le problème du jour (n° { $number }) a résisté à **{ $player }**. Sauras-tu le résoudre ?
