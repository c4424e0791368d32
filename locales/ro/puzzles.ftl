### Model-written.

command-morris-puzzle = Rezolvă problema zilei, apoi oricâte altele vrei
puzzle-title = **Problema { $number }** · { $difficulty }
puzzle-title-today = **Problema zilei** (nr. { $number }) · { $difficulty }
puzzle-difficulty = { $difficulty ->
    [easy] Ușoară
    [medium] Medie
   *[hard] Grea
    }
puzzle-goal-win = Joci cu { $side }. **Câștigă în { $moves } mutări,** împotriva oricărei apărări.
puzzle-goal-capture = Joci cu { $side }. **Ia o piesă în { $moves } mutări,** împotriva oricărei apărări, fără să pierzi tu una înainte.
puzzle-turn = **Mutarea { $turn } din { $moves }:** { $task }
puzzle-right = ✅ Corect.
puzzle-wrong = ❌ **{ $mv } nu e mutarea bună:** acum apărarea poate rezista prea mult.
puzzle-solved = 🎉 **Ai rezolvat-o!**
puzzle-solution = **Soluția,** din poziția afișată:
puzzle-streak = Serie: { $streak } · Record: { $best } · Rezolvate din prima: { $solved }
puzzle-tried = -# Ai mai încercat problema asta, așa că nu îți schimbă seria.
puzzle-more = Pentru altă problemă, alege dificultatea.
puzzle-unknown = Nu am problema asta. `/morris puzzle` ți-o dă pe cea de azi.
puzzle-button-back = Înapoi la problemă
puzzle-button-retry = Încearcă din nou
puzzle-button-solution = Arată soluția
