### Model-written.

command-morris-puzzle = Résoudre le problème du jour, puis autant d'autres que tu veux
puzzle-title = **Problème { $number }** · { $difficulty }
puzzle-title-today = **Problème du jour** (n° { $number }) · { $difficulty }
puzzle-difficulty = { $difficulty ->
    [easy] Facile
    [medium] Moyen
   *[hard] Difficile
    }
puzzle-goal-win = Tu joues les { $side }. **Gagne en { $moves } coups,** contre toute défense.
puzzle-goal-capture = Tu joues les { $side }. **Prends un pion en { $moves } coups,** contre toute défense, sans en perdre un avant.
puzzle-turn = **Coup { $turn } sur { $moves } :** { $task }
puzzle-right = ✅ Exact.
puzzle-wrong = ❌ **{ $mv } n'est pas le bon coup :** la défense peut maintenant tenir trop longtemps.
puzzle-solved = 🎉 **Résolu !**
puzzle-streak = Série : { $streak } · Record : { $best } · Résolus au premier essai : { $solved }
puzzle-tried = -# Tu as déjà tenté ce problème, il ne change donc pas ta série.
puzzle-more = Pour un autre problème, choisis une difficulté.
puzzle-button-back = Retour au problème
puzzle-button-solution = Voir la solution

option-number = Le numéro du problème (par défaut : celui du jour)
puzzle-unknown = Je n'ai pas ce problème : ils vont de 1 à { $most }. `/morris puzzle` donne celui du jour.
puzzle-solution = **La solution :** { $moves }
