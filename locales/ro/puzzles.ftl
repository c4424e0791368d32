### Model-written.

command-morris-puzzle = Rezolvă problema zilei, apoi oricâte altele vrei
puzzle-title = **Problema { $number }** · { $difficulty }
puzzle-title-today = **Problema zilei** (nr. { $number }) · { $difficulty }
puzzle-difficulty = { $difficulty ->
    [easy] Ușoară
    [medium] Medie
   *[hard] Grea
    }
puzzle-goal-win = Joci cu { $side }. **Găsește calea spre victorie.**
puzzle-turn = **Mutarea { $turn } din { $moves }:** { $task }
puzzle-right = ✅ Corect.
puzzle-solved = 🎉 **Ai rezolvat-o!**
puzzle-streak = Rating la probleme: { $rating } · Serie: { $streak } · Record: { $best } · Rezolvate din prima: { $solved }
puzzle-tried = -# Ai mai încercat problema asta, așa că nu îți schimbă nici ratingul, nici seria.
puzzle-button-solution = Arată soluția

option-number = Numărul problemei (implicit: cea de azi)
puzzle-unknown = Nu am problema aceea: sunt numerotate de la 1 la { $most }. `/morris puzzle` o dă pe cea de azi.
puzzle-solution = **Soluția:** { $moves }
puzzle-goal-draw = Joci cu { $side }. **Ține remiza:** o mutare greșită pierde.
puzzle-wrong-win = ❌ **{ $mv } scapă victoria.**
puzzle-wrong-draw = ❌ **{ $mv } pierde.**
puzzle-blocked = { $side } blochează moara pe { $point } și nu mai ai nicio cale rapidă de a câștiga o piesă.
puzzle-parried = Așa { $side } are timp pentru { $mv }, după care nu mai ai nicio cale rapidă de a câștiga o piesă.
puzzle-deep = { $side } răspunde cu { $mv }. Răul se vede abia mai târziu, dar soluția jocului îl dovedește.
puzzle-also = E la fel de bine ca și continuarea la care mă gândeam: { $moves }.
puzzle-threat = Aceasta era amenințarea: { $reason }
puzzle-button-next = Problema următoare
puzzle-button-share = Distribuie rezultatul meu
puzzle-by-theme = Exersează o temă
puzzle-own-mistakes = Greșelile mele
option-theme = Exersează o idee sau greșelile din ultimele tale partide
puzzle-number-or-theme = Dă fie `number`, fie `theme`, nu pe amândouă.
puzzle-withdrawn = Problema { $number } a fost retrasă, fiind incorectă sau plictisitoare. Rezultatul tău rămâne. `/morris puzzle` o dă pe cea de azi.
puzzle-shared-solved = 🧩 🟩 **{ $player }** a rezolvat din prima problema zilei (nr. { $number }). Serie: { $streak }.
puzzle-shared-missed = 🧩 🟥 **{ $player }** nu i-a dat de capăt problemei zilei (nr. { $number }). Tu o poți rezolva?
