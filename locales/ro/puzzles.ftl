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
puzzle-streak = Serie: { $streak } · Record: { $best } · Rezolvate din prima: { $solved }
puzzle-tried = -# Ai mai încercat problema asta, așa că nu îți schimbă seria.
puzzle-more = Pentru altă problemă, alege dificultatea.
puzzle-button-back = Înapoi la problemă
puzzle-button-solution = Arată soluția

option-number = Numărul problemei (implicit: cea de azi)
puzzle-unknown = Nu am problema aceea: sunt numerotate de la 1 la { $most }. `/morris puzzle` o dă pe cea de azi.
puzzle-solution = **Soluția:** { $moves }
