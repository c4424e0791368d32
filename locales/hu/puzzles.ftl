### Model-written.

command-morris-puzzle = Fejtsd meg a mai feladványt, aztán még annyit, amennyit csak szeretnél

puzzle-title = **{ $number }. feladvány** · { $difficulty }
puzzle-title-today = **A mai feladvány** ({ $number }.) · { $difficulty }
puzzle-difficulty = { $difficulty ->
    [easy] Könnyű
    [medium] Közepes
   *[hard] Nehéz
    }

puzzle-goal-win = A színed: { $side }. **Nyerj { $moves } lépésben,** bármilyen védekezés ellen.
puzzle-goal-capture = A színed: { $side }. **Vegyél le egy korongot { $moves } lépésben,** bármilyen védekezés ellen, anélkül, hogy előbb te veszítenél egyet.

puzzle-turn = **Lépés { $turn }/{ $moves }:** { $task }
puzzle-right = ✅ Helyes.
puzzle-wrong = ❌ **{ $mv } nem jó:** így az ellenfél túl sokáig kitarthat.
puzzle-solved = 🎉 **Megfejtetted!**
puzzle-streak = Sorozat: { $streak } · Rekord: { $best } · Elsőre megfejtve: { $solved }
puzzle-tried = -# Ezzel a feladvánnyal már próbálkoztál, így nem számít bele a sorozatodba.
puzzle-more = Újabb feladványhoz válassz nehézséget.

puzzle-button-back = Vissza a feladványhoz
puzzle-button-solution = Mutasd a megfejtést

option-number = A feladvány száma (alapból a mai)
puzzle-unknown = Nincs ilyen feladványom: az első az 1., az utolsó a { $most }. A maiért: `/morris puzzle`.
puzzle-solution = **A megfejtés:** { $moves }
