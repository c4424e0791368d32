### Model-written.

command-morris-puzzle = Löse das Rätsel des Tages und danach so viele weitere, wie du magst

puzzle-title = **Rätsel { $number }** · { $difficulty }
puzzle-title-today = **Rätsel des Tages** (Nr. { $number }) · { $difficulty }
puzzle-difficulty = { $difficulty ->
    [easy] Leicht
    [medium] Mittel
   *[hard] Schwer
    }

puzzle-goal-win = Du spielst { $side }. **Gewinne in { $moves } Zügen,** gegen jede Verteidigung.
puzzle-goal-capture = Du spielst { $side }. **Schlage in { $moves } Zügen einen Stein,** gegen jede Verteidigung und ohne vorher einen zu verlieren.

puzzle-turn = **Zug { $turn } von { $moves }:** { $task }
puzzle-right = ✅ Richtig.
puzzle-wrong = ❌ **{ $mv } ist es nicht:** Die Verteidigung hält jetzt zu lange durch.
puzzle-solved = 🎉 **Gelöst!**
puzzle-streak = Serie: { $streak } · Rekord: { $best } · Im ersten Versuch gelöst: { $solved }
puzzle-tried = -# Du hast dieses Rätsel schon einmal versucht, es ändert deine Serie also nicht.
puzzle-more = Wähle eine Schwierigkeit für ein weiteres Rätsel.

puzzle-button-back = Zurück zum Rätsel
puzzle-button-solution = Lösung zeigen

option-number = Die Nummer des Rätsels (Standard: das von heute)
puzzle-unknown = Dieses Rätsel habe ich nicht: Die Nummern gehen von 1 bis { $most }. `/morris puzzle` zeigt das von heute.
puzzle-solution = **Die Lösung:** { $moves }
