### Model-written.

command-morris-puzzle = Fejtsd meg a mai feladványt, aztán még annyit, amennyit csak szeretnél

puzzle-title = **{ $number }. feladvány** · { $difficulty }
puzzle-title-today = **A mai feladvány** ({ $number }.) · { $difficulty }
puzzle-difficulty = { $difficulty ->
    [easy] Könnyű
    [medium] Közepes
   *[hard] Nehéz
    }

puzzle-goal-win = A színed: { $side }. **Találd meg a nyerést.**

puzzle-turn = **Lépés { $turn }/{ $moves }:** { $task }
puzzle-right = ✅ Helyes.
puzzle-solved = 🎉 **Megfejtetted!**
puzzle-streak = Fejtői értékszám: { $rating } · Sorozat: { $streak } · Rekord: { $best } · Elsőre megfejtve: { $solved }
puzzle-tried = -# Ezzel a feladvánnyal már próbálkoztál, így sem az értékszámodon, sem a sorozatodon nem változtat.

puzzle-button-solution = Mutasd a megfejtést

option-number = A feladvány száma (alapból a mai)
puzzle-unknown = Nincs ilyen feladványom: az első az 1., az utolsó a { $most }. A maiért: `/morris puzzle`.
puzzle-solution = **A megfejtés:** { $moves }
puzzle-goal-draw = A színed: { $side }. **Tartsd a döntetlent:** a rossz lépés veszít.
puzzle-wrong-win = ❌ **{ $mv } elszalasztja a nyerést.**
puzzle-wrong-draw = ❌ **{ $mv } veszít.**
puzzle-blocked = { $side } elzárja a malmot ({ $point }), és már nem tudsz gyorsan korongot nyerni.
puzzle-parried = Így { $side } időt nyer erre: { $mv }, utána pedig már nem tudsz gyorsan korongot nyerni.
puzzle-deep = { $side } válasza: { $mv }. A kár csak később látszik, de a játék teljes megoldása bizonyítja.
puzzle-also = Ez ugyanolyan jó, mint a folytatás, amelyre én gondoltam: { $moves }.
puzzle-threat = Ez volt a fenyegetés: { $reason }
puzzle-button-next = Következő feladvány
puzzle-button-share = Eredményem megosztása
puzzle-by-theme = Egy téma gyakorlása
puzzle-own-mistakes = A saját hibáim
option-theme = Gyakorolj egy ötletet vagy a legutóbbi játszmáid hibáit
puzzle-number-or-theme = Vagy a `number`, vagy a `theme` értékét add meg, ne mindkettőt.
puzzle-withdrawn = Ezt a feladványt ({ $number }.) visszavontam, mert hibás vagy unalmas volt. Az eredményed megmarad. A maiért: `/morris puzzle`.
puzzle-shared-solved = 🧩 🟩 **{ $player }** elsőre megfejtette a napi feladványt ({ $number }.). Sorozat: { $streak }.
puzzle-shared-missed = 🧩 🟥 **{ $player }** nem boldogult a napi feladvánnyal ({ $number }.). Te meg tudod fejteni?
