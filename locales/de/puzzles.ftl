### Model-written.

command-morris-puzzle = Löse das Rätsel des Tages und danach so viele weitere, wie du magst

puzzle-title = **Rätsel { $number }** · { $difficulty }
puzzle-title-today = **Rätsel des Tages** (Nr. { $number }) · { $difficulty }
puzzle-difficulty = { $difficulty ->
    [easy] Leicht
    [medium] Mittel
   *[hard] Schwer
    }

puzzle-goal-win = Du spielst { $side }. **Finde den Weg zum Sieg.**

puzzle-turn = **Zug { $turn } von { $moves }:** { $task }
puzzle-right = ✅ Richtig.
puzzle-solved = 🎉 **Gelöst!**
puzzle-streak = Rätselwertung: { $rating } · Serie: { $streak } · Rekord: { $best } · Im ersten Versuch gelöst: { $solved }
puzzle-tried = -# Du hast dieses Rätsel schon einmal versucht, es ändert also weder deine Wertung noch deine Serie.

puzzle-button-solution = Lösung zeigen

option-number = Die Nummer des Rätsels (Standard: das von heute)
puzzle-unknown = Dieses Rätsel habe ich nicht: Die Nummern gehen von 1 bis { $most }. `/morris puzzle` zeigt das von heute.
puzzle-solution = **Die Lösung:** { $moves }
puzzle-goal-draw = Du spielst { $side }. **Halte das Remis:** Ein falscher Zug verliert.
puzzle-wrong-win = ❌ **{ $mv } vergibt den Sieg.**
puzzle-wrong-draw = ❌ **{ $mv } verliert.**
puzzle-blocked = { $side } blockiert die Mühle auf { $point }, und dir bleibt kein schneller Weg, einen Stein zu gewinnen.
puzzle-parried = So hat { $side } Zeit für { $mv }, und danach bleibt dir kein schneller Weg, einen Stein zu gewinnen.
puzzle-deep = { $side } antwortet { $mv }. Der Schaden zeigt sich erst später, aber die Lösung des Spiels beweist ihn.
puzzle-also = Das ist genauso gut wie die Zugfolge, an die ich dachte: { $moves }.
puzzle-threat = Das war die Drohung: { $reason }
puzzle-button-next = Nächstes Rätsel
puzzle-button-share = Mein Ergebnis teilen
puzzle-by-theme = Ein Thema üben
puzzle-own-mistakes = Meine eigenen Fehler
option-theme = Übe ein Motiv oder die Fehler deiner letzten Partien
puzzle-number-or-theme = Gib entweder `number` oder `theme` an, nicht beides.
puzzle-withdrawn = Rätsel { $number } wurde zurückgezogen, weil es fehlerhaft oder langweilig war. Dein Ergebnis bleibt. `/morris puzzle` zeigt das von heute.
puzzle-shared-solved = 🧩 🟩 **{ $player }** hat das Rätsel des Tages (Nr. { $number }) im ersten Versuch gelöst. Serie: { $streak }.
puzzle-shared-missed = 🧩 🟥 Am Rätsel des Tages (Nr. { $number }) hat sich **{ $player }** die Zähne ausgebissen. Kannst du es lösen?
